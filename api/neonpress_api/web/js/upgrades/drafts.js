// What is not a card yet. All typing is kept in this browser at once, and leaving a draft keeps it.

import { newId, same } from "../shared/values.js";
import { drafts } from "../store/drafts.js";
import { read, write } from "../store/storage.js";
import { table } from "../table/table.js";
import { ownFields } from "./deck.js";

/**
 * @import {Card, Upgrade} from "./deck.js"
 * @typedef {object} Draft
 * @property {string} id Also that of the card that it becomes, unless it is an edit.
 * @property {Upgrade} upgrade As the form holds it. What has no field is its `rest`.
 * @property {string} [line] If what it does is typed.
 * @property {{id: string, upgrade: Upgrade, line?: string}} [card] What it edits, as that was then.
 * @property {boolean} [untouched] An edit that has changed nothing.
 * @property {string} [displaced] The draft to go back to.
 * @property {boolean} [adding] It has left the form for the deck, and the server has yet to read it.
 * @property {string} [fault] Why it is not in the deck.
 * @property {string} [source] Where it was imported from.
 * @property {string} [row] Its text there.
 * @property {{upgrade: Upgrade}} [ready] The card that it will be once its picture has come.
 */

const TAB = "sessionStorage";
const kept = drafts("deck");
/** @type {(() => void)[]} */
const listeners = [];

/** @returns {Draft[]} */
export const allDrafts = () => kept.value ?? [];

/** @param {string | null | undefined} id */
export const findDraft = (id) => allDrafts().find((draft) => draft.id === id);

/** @param {() => void} listener Also called when the table changes, or another tab's drafts. */
export function watchDrafts(listener) {
  listeners.push(listener);
  table.watch(listener);
  kept.watch(listener);
}

/** @param {Draft[]} all */
function keepAll(all) {
  kept.set(all.length ? all : undefined);
  for (const listener of listeners) listener();
}

/** @param {Draft[]} some Each is added, or replaces the one with its id. */
export const putDrafts = (...some) =>
  keepAll([...new Map([...allDrafts(), ...some].map((each) => [each.id, each])).values()]);

/** @param {string[]} ids */
export const dropDrafts = (...ids) => keepAll(allDrafts().filter(({ id }) => !ids.includes(id)));

/** @type {Draft[]} For Bring back, the latest last. */
export const discarded = [];

/** @param {Draft} draft */
export function discard(draft) {
  discarded.push(draft);
  dropDrafts(draft.id);
}

/** @type {(card: Card, changes?: Upgrade) => Draft} */
export function editOf(card, changes = {}) {
  const changed = { ...card, ...changes };
  const was = { id: card.id, upgrade: ownFields(card), line: card.line };
  return { id: newId(), card: was, upgrade: ownFields(changed), line: changed.line ?? undefined };
}

/** @param {Draft} draft The owner alone is no work: it is carried from card to card. */
function isBlank({ card, source, upgrade: { owner, constraints, ...rest } }) {
  return !card && !source && !constraints?.length && Object.values(rest).every((all) => !all);
}

/** @type {Draft} The draft in this tab's form. */
export let current;

/** @param {(draft: Draft) => void} onOpen Called when the form must show another draft. */
export function startDrafts(onOpen) {
  /** @type {Draft | undefined} The current draft as this tab last found it in storage. */
  let stored;

  /** @param {Draft} draft */
  function store(draft) {
    current = draft;
    write("draft", draft.id, TAB);
    if (isBlank(draft)) dropDrafts(draft.id);
    else putDrafts(draft);
    stored = findDraft(draft.id);
  }

  /** @param {Draft} draft */
  function open(draft) {
    if (current?.untouched && current.id !== draft.id) dropDrafts(current.id);
    store({ ...draft, adding: undefined });
    onOpen(current);
  }

  /** @param {string | null | undefined} id That draft, if it still waits, or else a blank. */
  function goTo(id) {
    const [found, owner] = [findDraft(id), read("owner", TAB) || undefined];
    open(found && !found.adding ? found : { id: newId(), upgrade: { owner }, line: "" });
  }

  /** @param {Partial<Draft>} changes */
  function change(changes) {
    // If another tab has typed in it, or finished it, the two part ways.
    const id = same(findDraft(current.id), stored) ? current.id : newId();
    store({ ...current, id, untouched: undefined, ...changes });
  }

  /** @param {Draft} draft */
  function resume(draft) {
    if (draft.id === current.id) return;
    const displaced = current.untouched || current.source ? current.displaced : current.id;
    open({ ...draft, displaced: displaced === draft.id ? draft.displaced : displaced });
  }

  table.watch(({ cause }) => {
    if (cause !== "open") return;
    discarded.length = 0;
    goTo(undefined);
  });

  return {
    resume,
    begin: () => goTo(read("draft", TAB)),

    /** @param {Pick<Draft, "upgrade" | "line">} contents */
    typed(contents) {
      if (!current.card) write("owner", contents.upgrade.owner ?? "", TAB);
      change({ ...contents, ready: undefined, fault: current.source && current.fault });
    },

    /** @param {Card} card A card has one edit at a time. */
    edit: (card) =>
      resume(
        allDrafts().find((each) => each.card?.id === card.id && !each.untouched) ?? {
          ...editOf(card),
          untouched: true,
        },
      ),

    /**
     * Free the form for the next card, and give the draft that has left it.
     * @param {Pick<Draft, "upgrade" | "line">} contents
     */
    submit(contents) {
      change({ ...contents, adding: true });
      const sent = current;
      goTo(sent.displaced);
      return sent;
    },

    /** An edit is discarded. A row that needs mending only goes back to the list. */
    cancel() {
      if (current.card && !current.untouched) discard(current);
      goTo(current.displaced);
    },
  };
}
