// The kind and the rows that are being worked on. What is typed is a draft; files last for the visit.

import { drafts } from "../store/drafts.js";

/** @typedef {{id: string, title: string, source: string, sample: string}} Kind */

const PICTURE = /\.(png|jpe?g|webp|avif|hei[cf]|gif|bmp|tiff?)$/i;

/** The chosen `id`, any typed `rows`, and each kind's edited text under `sources`. */
export const draft = drafts("own-cards");

export const files = {
  /** @type {File | undefined} */
  sheet: undefined,
  /** @type {Map<string, File>} */
  pictures: new Map(),
};

/** @param {object} fields */
export const keep = (fields) => draft.set({ ...draft.value, ...fields });

/** @param {Kind[]} kinds */
export function current(kinds) {
  const { id, rows, sources } = draft.value ?? {};
  const kind = kinds.find((each) => each.id === id) ?? kinds[0];
  return { kind, rows: rows ?? kind.sample, source: sources?.[kind.id] ?? kind.source };
}

/** They are copied, since a browser cannot read a file again once it has been saved over. */
export async function take(/** @type {File[]} */ chosen) {
  for (const each of chosen) {
    const copy = new File([await each.arrayBuffer()], each.name);
    if (PICTURE.test(each.name)) files.pictures.set(each.name, copy);
    else files.sheet = copy;
  }
}

/** A request for /v1/print/cards. @type {(kinds: Kind[], query: object) => {body: FormData, query: object}} */
export function asked(kinds, query) {
  const [{ kind, rows, source }, body] = [current(kinds), new FormData()];
  body.append("file", files.sheet ?? new File([rows], "cards.csv"));
  for (const each of files.pictures.values()) body.append("picture", each);
  if (source === kind.source) return { body, query: { ...query, kind: kind.id } };
  body.append("kinds", new File([source], "kinds"));
  return { body, query };
}
