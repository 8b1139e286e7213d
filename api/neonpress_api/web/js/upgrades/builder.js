// Prices the draft as it changes, and sends it to the deck.

import { announce, bringIntoView, byId, onSubmit } from "../shared/dom.js";
import { follow } from "../shared/follow.js";
import { goToFault } from "../shared/problems.js";
import { table } from "../table/table.js";
import { add, allAdded } from "./adding.js";
import { startCard } from "./card.js";
import { findCard } from "./deck.js";
import { mending } from "./draft-list.js";
import { allDrafts, current, findDraft, putDrafts, startDrafts } from "./drafts.js";
import { startForm } from "./form.js";
import { judge } from "./judge.js";
import { reading } from "./reading.js";

/**
 * @import {Upgrade} from "./deck.js"
 * @import {Draft} from "./drafts.js"
 * @import {Problem} from "./judge.js"
 */

const UNNAMED = "Your upgrade";

/** @param {any} kinds The effects and constraints, and a sample. `translate` is for their change. */
export function startBuilder(kinds) {
  const showCard = startCard();
  /** Blanks are no fault until the user has tried to add the upgrade. */
  let insisting = false;
  /** @type {Upgrade | undefined} What has just gone into the deck stays on show for a while. */
  let finished;
  /** A draft has just been opened for its fault, which may be in any field. */
  let sentToMend = false;
  /** @type {Draft | undefined} What the form held once the last draft had left it. */
  let afterAdding;
  /** @type {Map<string, Promise<unknown>>} Pictures that are being shrunk, by their drafts' ids. */
  const shrinking = new Map();

  /** @param {Awaited<ReturnType<typeof judge>>} verdict */
  function show({ priced, named, problems }) {
    if (problems.length) return fail(problems, priced);
    /** @type {string[]} */
    const warnings = priced?.warnings ?? [];
    form.mirror(priced);
    announce(byId("reading"), priced && reading(priced, kinds));
    form.showProblems(warnings.map((message) => ({ message, severity: "advice" })));
    if (priced) showCard(named ? priced : { ...priced, aspect: UNNAMED }, "As it will print.");
    else if (finished) showCard(finished, "In your deck.");
    else showCard(kinds.sample, "An example. Yours appears here as you type.");
  }

  /** @type {(problems: Problem[], priced?: Upgrade) => void} */
  function fail(problems, priced) {
    form.mirror(priced);
    announce(byId("reading"));
    form.showProblems(problems);
    showCard(undefined, "The card will follow once this is mended.");
    if (sentToMend) goToFault(byId("builder"));
    sentToMend = false;
  }

  /** @type {(words?: string, priced?: Upgrade) => void} */
  function confirm(words, priced) {
    announce(byId("kept"), words);
    finished = priced;
  }

  function typed() {
    sentToMend = false;
    confirm();
    drafts.typed(form.read());
    refresh();
  }

  /** @param {Promise<string | undefined>} chosen It is for this draft, whichever is open by then. */
  function takePicture(chosen) {
    typed();
    const [{ id }, asChosen] = [current, current];
    const taken = chosen.then((picture) => {
      const draft = findDraft(id) ?? asChosen;
      if (id === current.id) picture && form.setPicture(picture);
      else if (picture) putDrafts({ ...draft, upgrade: { ...draft.upgrade, picture } });
      else putDrafts({ ...draft, adding: undefined, fault: "Its picture could not be read." });
      shrinking.delete(id);
    });
    shrinking.set(id, taken);
  }

  /** @param {AbortSignal} stale */
  const load = (stale) => judge({ ...current, ...form.read() }, insisting, stale);
  const refresh = follow({ view: byId("reading"), load, show, fail });
  const form = startForm(kinds, typed, takePicture);
  const drafts = startDrafts((draft) => {
    const title = draft.source ? `Mend ${draft.source}` : "New upgrade";
    insisting = sentToMend = Boolean(draft.source || draft.fault);
    byId("builder-title").textContent = draft.card ? "Edit upgrade" : title;
    byId("keep").textContent = draft.card ? "Save changes" : "Add to deck";
    byId("cancel-edit").textContent = draft.card ? "Cancel" : "Later";
    byId("cancel-edit").hidden = !draft.card && !draft.source;
    announce(byId("mending"), mending(draft));
    form.fill(draft);
    form.showProblems([]);
    announce(byId("reading"));
    refresh(0);
  });

  /** A phone's keyboard would cover the card and what is said of it. */
  function goToForm() {
    const thumbs = matchMedia("(pointer: coarse)").matches;
    byId(thumbs ? "builder-title" : "aspect").focus({ preventScroll: true });
    bringIntoView(byId("builder-title"));
    bringIntoView(byId("proof"), byId("aspect"));
  }

  /** The form is free at once. A draft with a fault comes back to it only if it is still unused. */
  async function keep() {
    const { upgrade } = form.read();
    const faulty = !byId("reading").ariaBusy && byId("builder").querySelector("[aria-invalid]");
    if (faulty || !upgrade.effect) {
      // Enter twice: the second finds a blank form, and is no mistake.
      if (current === afterAdding && !findDraft(current.id)) return;
      insisting = sentToMend = true;
      return refresh(0);
    }
    const { id } = drafts.submit(form.read());
    confirm();
    goToForm();
    const [next, focused] = [current, document.activeElement];
    afterAdding = next;
    const { words, priced, back } = await add(id, shrinking.get(id));
    const unused = current === next && document.activeElement === focused;
    if (back && unused) return drafts.resume(back);
    if (back)
      return confirm(`“${back.upgrade.aspect ?? back.line}” has a fault, and waits under Drafts.`);
    confirm(words, unused ? priced : undefined);
    if (unused) refresh(0);
  }

  /** @type {<T>(action: (what: T) => void) => (what: T) => void} */
  const goingToForm = (action) => (what) => {
    confirm();
    action(what);
    goToForm();
  };
  onSubmit(byId("builder"), keep);
  byId("cancel-edit").addEventListener("click", goingToForm(drafts.cancel));
  table.watch(() => {
    if (!finished || findCard(finished.id)) return;
    confirm();
    refresh(0);
  });
  drafts.begin();

  return {
    edit: goingToForm(drafts.edit),
    resume: goingToForm(drafts.resume),
    setPicture: form.setPicture,

    translate() {
      form.drawKinds();
      confirm();
      refresh(0);
    },

    /**
     * Before a download, what the preview shows goes into the deck. Gives whether work is left out.
     * @param {boolean} waits For the server to read it.
     */
    async finish(waits) {
      const begun = () => !current.untouched && Boolean(findDraft(current.id));
      if (!waits) return begun() || allDrafts().some(({ adding }) => adding);
      const sent = allDrafts().filter(({ adding }) => adding);
      await Promise.all([shrinking.get(current.id), allAdded()]);
      const asked = current;
      if (
        begun() &&
        !(await judge({ ...asked, ...form.read() }, true)).problems.length &&
        current === asked
      ) {
        sent.push(drafts.submit(form.read()));
        confirm((await add(sent[sent.length - 1].id)).words);
      }
      return (current === asked && begun()) || sent.some(({ id }) => findDraft(id));
    },
  };
}
