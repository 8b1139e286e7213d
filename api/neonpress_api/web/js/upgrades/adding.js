// A draft's way into the deck, once it has left the form, and back out if the table refuses it.

import { problemsOf } from "../shared/problems.js";
import { same } from "../shared/values.js";
import { table } from "../table/table.js";
import { addCards, changesTo, editCard, findCard, ownFields } from "./deck.js";
import { allDrafts, dropDrafts, editOf, findDraft, putDrafts } from "./drafts.js";
import { judge } from "./judge.js";

/**
 * @import {Card, Upgrade} from "./deck.js"
 * @import {Draft} from "./drafts.js"
 * @typedef {{words?: string, priced?: Upgrade, back?: Draft}} Outcome
 */

const CLASH =
  "Someone changed the same thing on this card meanwhile. Save again to replace theirs.";

/** @type {Set<Promise<unknown>>} */
const underWay = new Set();

/** Resolves once every draft that has left the form is in the outbox, or back among the drafts. */
export const allAdded = () => Promise.allSettled(underWay);

/**
 * @param {string} id
 * @param {Promise<unknown>} [picture] Its picture, if that is still being shrunk.
 * @returns {Promise<Outcome>} The `words` for what was done, or the draft that has come `back`.
 */
export function add(id, picture) {
  const outcome = Promise.resolve(picture).then(() => finish(id));
  underWay.add(outcome);
  return outcome.finally(() => underWay.delete(outcome));
}

/** @type {(id: string) => Promise<Outcome>} */
async function finish(id) {
  const draft = findDraft(id);
  if (!draft?.adding) return { back: draft };
  const { priced, problems } = await judge(draft, true).catch((error) => ({
    priced: undefined,
    problems: problemsOf(error),
  }));
  // It was taken back meanwhile, another tab has added it, or another table is open.
  if (!same(findDraft(id), draft)) return {};
  if (!priced || problems.length) return giveBack({ ...draft, fault: problems[0].message });

  const [was, now] = [draft.card?.upgrade, findCard(draft.card?.id)];
  const words = `${now ? "Saved" : "Added"} “${priced.aspect}”.`;
  if (was && now) {
    const changes = changesTo(was, priced);
    // The table cannot tell: this device may have seen the other's change before sending its own.
    const clash = Object.keys(changesTo(was, now)).some(
      (name) => name in changes && name in changesTo(now, priced),
    );
    if (clash) return giveBack({ ...editOf(now, changes), id, fault: CLASH });
    if (Object.keys(changes).length) editCard(words, now, changes, priced);
  } else addCards(words, [{ ...priced, id }]);
  dropDrafts(id);
  return { words, priced: { ...priced, id: now?.id ?? id } };
}

/** @param {Draft} draft */
function giveBack(draft) {
  const back = { ...draft, adding: undefined };
  putDrafts(back);
  return { back };
}

/** @type {(edit: {id: string, action: any, local?: any}) => Draft[] | undefined} */
function draftsOf({ id, action: { type, ...given }, local }) {
  /** @param {Card} card */
  const anew = (card) => ({ id: card.id, upgrade: ownFields(card), line: card.line ?? undefined });
  if (type === "put-upgrades") return given.upgrades.map(anew);
  if (type !== "edit-upgrade") return undefined;
  const card = findCard(given.id);
  // With the edit's id, so that two tabs make one draft of it.
  return [card ? { ...editOf(card, given), id } : anew({ ...local?.was, ...given, id })];
}

function takeBack() {
  const edit = table.refused.find(draftsOf);
  if (!edit) return;
  const fault = `Not saved. ${edit.problem?.message}`;
  putDrafts(...(draftsOf(edit) ?? []).map((draft) => ({ ...draft, fault })));
  // Which is news, and so brings the next.
  table.dismiss(edit.id);
}

export function startAdding() {
  function carryOn() {
    for (const { id, adding } of allDrafts()) if (adding) add(id);
  }
  table.watch(({ cause }) => (cause === "open" ? carryOn() : takeBack()));
  takeBack();
  carryOn();
}
