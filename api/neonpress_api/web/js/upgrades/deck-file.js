// The deck as a YAML file of any size. A request holds far less than a table, so the file is
// written here, and is read in parts with its pictures lifted out.

import { ApiError, ask } from "../shared/api.js";
import { pictureData } from "../shared/pictures.js";
import { problemsOf } from "../shared/problems.js";

/** @import {Card} from "./deck.js" */

const DATA = /data:image\/[\w+.-]+;base64,[A-Za-z0-9+/=]+/g;
const TEXT_FILE = /\.(ya?ml|json)$/i;
// In characters: a request holds 1 MB, and a character may take three bytes.
const PART = 300_000;

/** @type {(value: any) => string} */
function flow(value) {
  if (Array.isArray(value)) return `[${value.map(flow).join(", ")}]`;
  return typeof value === "object" ? `{${pairs(value).join(", ")}}` : JSON.stringify(value);
}

/** @param {object} fields */
const pairs = (fields) =>
  Object.entries(fields).flatMap(([key, all]) => (all == null ? [] : `${key}: ${flow(all)}`));

/** @type {(cards: Card[], back?: string) => Promise<Blob>} */
export async function deckFile(cards, back) {
  const lines = pairs({ format: 1, back: await pictureData(back, "The deck’s back") });
  lines.push("upgrades:");
  for (const { id, line, seat, warnings, problem, ...card } of cards) {
    const picture = await pictureData(card.picture, `The picture of “${card.aspect}”`);
    lines.push(`- ${pairs({ ...card, picture }).join("\n  ")}`);
  }
  return new Blob([lines.join("\n"), "\n"], { type: "application/yaml" });
}

/**
 * @param {File} file
 * @param {Record<string, unknown>} query
 * @returns {Promise<{replies: any[], lifted: Map<string, string>}>} What /v1/files makes of each
 *   part, and each picture that the file carried, by the path that stands for it in the replies.
 */
export async function readFile(file, query) {
  // Read first: a file that cannot be read would otherwise look like a lost connection.
  const bytes = await file.arrayBuffer().catch(() => {
    throw new ApiError([{ message: "The file could not be opened." }]);
  });
  const lifted = new Map();
  const text = bytes.byteLength > PART && TEXT_FILE.test(file.name) && deckIn(bytes);
  /** @param {string} data */
  const lift = (data) => {
    const path = `carried-picture-${lifted.size}.png`;
    lifted.set(path, data);
    return path;
  };
  const replies = [];
  for (const { body, before = {} } of text
    ? partsOf(text.replace(DATA, lift))
    : [{ body: bytes }]) {
    /** @type {(value: any) => any} A place in a part, as a place in the file. */
    const placed = (value) => {
      const moved = Object.entries(before).filter(([unit]) => value[unit]);
      return { ...value, ...Object.fromEntries(moved.map(([unit, n]) => [unit, value[unit] + n])) };
    };
    const reply = await ask("/v1/files", { body, query }).catch((error) => {
      throw new ApiError(problemsOf(error).map(placed));
    });
    for (const list of [reply.skipped, reply.warnings, reply.origins.upgrades])
      list.splice(0, Infinity, ...list.map(placed));
    replies.push(reply);
  }
  return { replies, lifted };
}

/** @param {ArrayBuffer} bytes Characters, and any encoding but UTF-8, go to the server whole. */
function deckIn(bytes) {
  const text = new TextDecoder().decode(bytes);
  return !/\ufffd|^\W*characters"?:/m.test(text) && text;
}

/**
 * Cut between the entries of `upgrades`, where they start at the margin as ours do.
 * @type {(text: string) => {body: string, before?: Record<string, number>}[]}
 */
function partsOf(text) {
  const [head, ...entries] = text.split(/^(?=- )/m);
  if (!/(^|\n)upgrades:\s*$/.test(head) || new Blob([text]).size < 3 * PART)
    return [{ body: text }];
  const parts = [{ body: head, before: {} }];
  let lines = head.split("\n").length - 1;
  for (const [row, entry] of entries.entries()) {
    if (parts[0].body.length > PART)
      parts.unshift({ body: "upgrades:\n", before: { line: lines - 1, row } });
    parts[0].body += entry;
    lines += entry.split("\n").length - 1;
  }
  return parts.reverse();
}
