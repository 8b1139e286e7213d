// The rules' little Markdown as elements: paragraphs, lists, bold and italic.

import { el } from "../shared/dom.js";

const ITEM = /^\s*(?:-|(\d{1,2})\.)\s+(?=\S)/;
const EMPHASIS = /\*\*(.+?)\*\*|\*(\S.*?)\*/s;

export function prose(text) {
  const blocks = [];
  for (const { list, start, words } of text.trim().split(/\n\s*\n/).flatMap(paragraphs)) {
    if (!list) {
      blocks.push(el("p", {}, spans(words)));
      continue;
    }
    if (blocks.at(-1)?.localName !== list) blocks.push(el(list, { start }));
    blocks.at(-1).append(el("li", {}, spans(words)));
  }
  return blocks;
}

/** A line that starts no item continues the one before. */
function paragraphs(chunk) {
  const found = [];
  for (const line of chunk.split("\n")) {
    const item = line.match(ITEM);
    const words = line.replace(ITEM, "").trim();
    if (item) found.push({ list: item[1] ? "ol" : "ul", start: item[1], words });
    else if (found.length) found.at(-1).words += ` ${words}`;
    else found.push({ words });
  }
  return found;
}

function spans(text) {
  // Splitting on two groups gives plain, bold and italic pieces in turn.
  const tags = [null, "strong", "em"];
  const span = (part, index) => (part && tags[index % 3] ? el(tags[index % 3], {}, part) : part);
  return text.split(EMPHASIS).map(span);
}
