// A double tap counts once, for every button on the page.
//
// The second tap is known by its time and place, not its target: by then another button may have
// moved under the finger. What is meant to be tapped quickly says so with `data-repeats`.

const DOUBLE_MS = 450;
const SAME_PLACE_PX = 24;

// A touch's click comes a moment after the finger has lifted, if it comes at all.
const CLICK_MS = 350;

let last;
let pressed = false;
let lifting;
const putOff = new Set();

/** Gives a `draw` that waits while a finger is down: what moves or is replaced loses its tap. */
export const betweenTaps = (draw) => () => (pressed ? putOff.add(draw) : draw());

// The map finds its own taps, and must follow a finger.
function onPress({ target }) {
  clearTimeout(lifting);
  pressed = !target.closest("[role=application]");
  if (!pressed) release();
}

function onLift() {
  clearTimeout(lifting);
  lifting = setTimeout(release, CLICK_MS);
}

function release() {
  pressed = false;
  setTimeout(() => {
    for (const draw of pressed ? [] : putOff) if (putOff.delete(draw)) draw();
  });
}

function onClick(event) {
  const button = event.target.closest("button");
  const near = (tap) => Math.hypot(tap.clientX - event.clientX, tap.clientY - event.clientY);
  // A key's click has no place and no count.
  const tapped = event.isTrusted && event.detail > 0;
  const again =
    tapped && last && event.timeStamp - last.timeStamp < DOUBLE_MS && near(last) < SAME_PLACE_PX;
  // Not `disabled`, which would take the keyboard's focus with it.
  if (again || button?.matches("[aria-disabled=true], [aria-busy=true]")) {
    event.preventDefault();
    event.stopPropagation();
  } else if (tapped) last = button && !button.closest("[data-repeats]") ? event : undefined;
}

function onKey(event) {
  const held = event.repeat && event.key === "Enter";
  if (held && event.target.matches("button, input")) event.preventDefault();
}

export function guardTaps() {
  addEventListener("pointerdown", onPress, true);
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, onLift, true);
  // A menu that opens keeps the pointer's lifting to itself.
  for (const type of ["click", "contextmenu", "input"]) addEventListener(type, release, true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKey, true);
  addEventListener("input", () => (last = undefined), true);
}

/** Run a job with its button marked as busy, and so deaf to more taps. */
export async function working(button, job) {
  if (button.ariaBusy) return;
  button.ariaBusy = "true";
  try {
    await job();
  } finally {
    button.ariaBusy = null;
  }
}
