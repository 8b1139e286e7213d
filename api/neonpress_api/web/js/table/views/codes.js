// The codes that let others in. The server keeps no key, so the GM's browser keeps those that it
// has given out: showing one again then shuts nobody out.

import { ApiError } from "../../shared/api.js";
import { el } from "../../shared/dom.js";
import { amend, known } from "../known.js";
import { table } from "../table.js";

/** @typedef {{seat?: string, watch?: true, gm?: true}} Guest As a request names one. */
/** @typedef {{key: string, link: string, qr: string, advice?: string, role: string, seat?: string}} Code */

const ENDED = 409;

/** @type {(json: object) => Promise<Code>} */
const invite = (json) => table.ask("/invitations", { json });

/** @type {(guest: Guest) => string} */
const labelOf = ({ seat, watch }) => (seat ? `seat ${seat}` : watch ? "watcher" : "gm");

/**
 * For a seat, this ends the code before it.
 * @param {Guest} guest
 */
export async function newCode(guest) {
  const { id } = table;
  const code = await invite(guest);
  amend(id, { given: { ...known(id)?.given, [labelOf(guest)]: code.key } });
  return code;
}

/**
 * At the address that the server has today. Undefined if the key has ended.
 * @param {string | undefined} key
 */
export const codeAgain = (key) =>
  invite({ again: key }).catch((error) => {
    if (!(error instanceof ApiError && error.status === ENDED)) throw error;
  });

/**
 * The guest's code, made if there is none. Undefined for a seat whose code another device made.
 * @param {Guest} guest
 * @returns {Promise<Code | undefined>}
 */
export async function codeFor(guest) {
  const { [labelOf(guest)]: own, ...others } = known(table.id)?.given ?? {};
  const kept = own && (await codeAgain(own));
  if (kept && (!guest.seat || kept.seat === guest.seat)) return kept;
  /** @type {typeof table.view} Asked afresh, since another device may just have invited her. */
  const { seats } = await table.ask("");
  if (!seats.some(({ name, invited }) => invited && name === guest.seat)) return newCode(guest);
  // A key follows its seat through a change of name.
  const codes = await Promise.all(Object.values(others).map(codeAgain));
  return codes.find((code) => code?.seat === guest.seat) ?? undefined;
}

/**
 * @param {Code} code
 * @param {string} alt
 */
export function qrImage({ qr }, alt) {
  const src = URL.createObjectURL(new Blob([qr], { type: "image/svg+xml" }));
  return el("img", { class: "qr", src, alt, onload: () => URL.revokeObjectURL(src) });
}
