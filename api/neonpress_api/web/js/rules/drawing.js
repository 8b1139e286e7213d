// A rule's figure. What is parsed never joins the page: only its shapes and words are copied.

import { svg } from "../shared/dom.js";

const DRAWN = new Set(["svg", "title", "g", "clipPath", "path", "rect", "text"]);
const NOT_COPIED = /^on|^xmlns|^style$|href$/i;

export const drawing = (source) =>
  copy(new DOMParser().parseFromString(source, "image/svg+xml").documentElement);

function copy(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.data;
  if (!DRAWN.has(node.localName)) return null;
  const made = svg(node.localName, {}, [...node.childNodes].map(copy));
  for (const { namespaceURI, name, value } of node.attributes)
    if (!NOT_COPIED.test(name)) made.setAttributeNS(namespaceURI, name, value);
  return made;
}
