// Where the reader was, kept with each step of the browser's history for when Back returns to it.

const PAUSE_MS = 400;

export const placeHere = () => history.state;

export function keepPlaces(part) {
  let timer;
  const keep = (more) => part.hidden || history.replaceState({ ...history.state, y: scrollY, ...more }, "");
  addEventListener("scroll", () => {
    clearTimeout(timer);
    timer = setTimeout(keep, PAUSE_MS);
  });
  addEventListener("hashchange", () => clearTimeout(timer));
  // Before any link is followed, those to the other parts too.
  addEventListener("click", ({ target }) => {
    const link = target.closest("a");
    if (link) keep({ link: [...link.closest("#one-rule, #rule-list, #rule-contents")?.querySelectorAll("a") ?? []].indexOf(link) });
  }, true);
}

/** The link by which the reader left `view` has the focus again. */
export function returnTo(place, view) {
  if (place?.y === undefined) return;
  view.querySelectorAll("a")[place.link]?.focus({ preventScroll: true });
  scrollTo(0, place.y);
}
