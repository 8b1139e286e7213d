// Building elements. Text only ever becomes text nodes, so nothing typed can become markup.

// A browser that asks where to save reads the blob only after the answer.
const KEEP_BLOB_MS = 600_000;

/** @type {(id: string) => any} */
export const byId = (id) => document.getElementById(id);

/** `onclick` and the like are listeners. False, null and undefined are left out, children too. */
export function el(tag, attributes = {}, ...children) {
  return dress(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

const present = (value) => value !== false && value !== null && value !== undefined;

function dress(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (present(value)) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...children.flat().filter(present));
  return node;
}

/** Replace what a box holds. Focus and caret pass to the new element with the old one's id. */
export function redraw(box, ...children) {
  const focused = box.contains(document.activeElement) && document.activeElement.id;
  const { selectionStart, selectionEnd } = document.activeElement;
  box.replaceChildren(...children.flat().filter(present));
  const next = focused ? byId(focused) : null;
  next?.focus({ preventScroll: true });
  if (present(selectionStart)) next?.setSelectionRange(selectionStart, selectionEnd);
}

/** As `redraw`, but a live region is left alone if it would only say the same again. */
export function announce(box, ...children) {
  const next = box.cloneNode();
  next.append(...children.flat().filter(present));
  if (!next.isEqualNode(box)) redraw(box, [...next.childNodes]);
}

export function onSubmit(form, action) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

/** A button that is not available ignores taps (see taps.js), but keeps the keyboard's focus. */
export function setAvailable(button, available) {
  button.ariaDisabled = available ? null : "true";
}

/** Scroll no further than it takes to see these, clear of the bars. The last matters most. */
export function bringIntoView(...nodes) {
  for (const node of nodes) node?.scrollIntoView({ block: "nearest" });
}

export function save(blob, name) {
  const href = URL.createObjectURL(blob);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_BLOB_MS);
}
