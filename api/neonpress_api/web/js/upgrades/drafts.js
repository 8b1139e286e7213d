// Which draft this tab's form holds. All typing is stored at once, and leaving a draft keeps it.

import { same } from "../store/patch.js";
import { read, write } from "../store/storage.js";
import { newId } from "../store/store.js";
import { deck, dropDraft, findDraft, putDraft } from "./deck.js";

const TAB = "sessionStorage";

/** The draft in the form. */
export let current;

/** The owner alone is no work: it is carried from card to card. */
function isBlank({ upgrade: { owner, constraints, ...rest } }) {
  return !constraints?.length && Object.values(rest).every((value) => value === undefined);
}

/** `onOpen(draft)` is called when the form must show another. */
export function startDrafts(onOpen) {
  /** The current draft as the store last had it. */
  let stored;
  let writing = false;

  function open(draft) {
    if (current?.untouched && current.id !== draft.id) dropDraft(current.id);
    hold(draft);
    stored = findDraft(draft.id);
    onOpen(draft);
  }

  function hold(draft) {
    current = draft;
    write("draft", draft.id, TAB);
  }

  function store(draft) {
    hold(draft);
    const worthKeeping = draft.card || draft.source || !isBlank(draft);
    stored = worthKeeping ? draft : undefined;
    writing = true;
    if (worthKeeping) putDraft(draft);
    else dropDraft(draft.id);
    writing = false;
  }

  const blank = () => ({
    id: newId(),
    upgrade: { owner: read("owner", TAB) || undefined },
    line: "",
  });
  /** Go back to the draft that this one displaced. */
  const leave = () => open(findDraft(current.displaced) ?? blank());
  /** An edit that has changed nothing is not worth coming back to. */
  const toReturnTo = () => (current.untouched ? current.displaced : current.id);

  deck.watch(({ cause }) => {
    const found = findDraft(current.id);
    if (writing || same(found, stored)) return;
    // It was finished, discarded or undone.
    if (!found) leave();
    // Another tab is typing in it, so the two part ways.
    else if (cause === "elsewhere") store({ ...current, id: newId() });
    else open(found);
  });

  return {
    begin: () => open(findDraft(read("draft", TAB)) ?? blank()),

    typed(contents) {
      if (!current.card) write("owner", contents.upgrade.owner ?? "", TAB);
      store({ ...current, ...contents, untouched: undefined, ready: undefined });
    },

    /** Take up a draft from the list. */
    resume(draft) {
      const displaced = toReturnTo();
      open(draft);
      if (draft.source) store({ ...draft, displaced });
    },

    edit(card) {
      if (current.card?.id === card.id && !current.untouched) return;
      const { upgrade, typed } = card;
      // A line that holds a note would say it again, beside the note's own field.
      const line = typed?.note === upgrade.note ? typed?.line : undefined;
      open({ id: newId(), card, upgrade, line, displaced: toReturnTo(), untouched: true });
      store(current);
    },

    /** Drop an edit, which can be undone; a row that needs mending only goes back to the list. */
    cancel() {
      if (!current.card || current.untouched) leave();
      else dropDraft(current.id, `Dropped the changes to “${current.card.upgrade.aspect}”.`);
    },
  };
}
