// Text that the server has no font for, found as it is typed rather than when it is printed.

import { ask } from "./api.js";

// Not worth a request: the bundled fonts have these.
const PLAIN = /[\s -~À-ÿ‘’“”–—]/u;
const MOST_ASKED = 2000;
const MOST_NAMED = 5;
const printable = new Map();

/** Gives `fault(text)`, for any of these texts: a message, or undefined if it prints. */
export async function printFaults(texts, stale) {
  const unusual = (text) =>
    [...new Set(text.replace(/\p{Cs}/gu, "\ufffd").normalize())].filter((each) => !PLAIN.test(each));
  const unknown = unusual(texts.join(" ")).filter((each) => !printable.has(each));
  while (unknown.length) {
    const asked = unknown.splice(0, MOST_ASKED);
    const { unprintable } = await ask("/v1/print/text", { json: { text: asked.join(" ") }, stale });
    for (const each of asked) printable.set(each, !unprintable.includes(each));
  }
  return (text) => {
    const bad = unusual(text).filter((each) => printable.get(each) === false);
    if (!bad.length) return undefined;
    const named = bad
      .slice(0, MOST_NAMED)
      .map((each) => (/\p{C}/u.test(each) ? "An invisible character" : `“${each}”`));
    const more = bad.length > MOST_NAMED ? " and more" : "";
    return `${named.join(", ")}${more} cannot be printed. Take ${bad.length > 1 ? "them" : "it"} out.`;
  };
}
