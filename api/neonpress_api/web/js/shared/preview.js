// A figure that shows a picture made by the server.

import { announce } from "./dom.js";

export function preview(figure) {
  const image = figure.querySelector("img");
  const caption = figure.querySelector("figcaption");
  return {
    show(blob, alt, words) {
      URL.revokeObjectURL(image.src);
      Object.assign(image, { src: URL.createObjectURL(blob), alt, hidden: false });
      figure.classList.remove("outdated");
      announce(caption, words);
    },
    /** The last good picture stays, dimmed, so that the page does not jump while one types. */
    outdate(words) {
      figure.classList.add("outdated");
      announce(caption, words);
    },
  };
}
