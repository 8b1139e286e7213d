// Where the reader was, kept with each step of the browser's history for when Back returns to it.

const PAUSE_MS = 400;

export const placeHere = () => history.state;

export function keepPlaces(part) {
  let timer;
  const keep = (more) =>
    part.hidden || history.replaceState({ ...history.state, y: scrollY, ...more }, "");
  addEventListener("scroll", () => {
    clearTimeout(timer);
    timer = setTimeout(keep, PAUSE_MS);
  });
  addEventListener("hashchange", () => clearTimeout(timer));
  function leave({ target }) {
    const link = target.closest("a");
    const view = link?.closest("#one-rule, #rule-list, #rule-contents");
    if (link) keep({ link: [...(view?.querySelectorAll("a") ?? [])].indexOf(link) });
  }
  // Before any link is followed, those to the other parts too.
  addEventListener("click", leave, true);
}

/** The link by which the reader left `view` has the focus again. */
export function returnTo(place, view) {
  if (place?.y === undefined) return;
  view.querySelectorAll("a")[place.link]?.focus({ preventScroll: true });
  scrollTo(0, place.y);
}
