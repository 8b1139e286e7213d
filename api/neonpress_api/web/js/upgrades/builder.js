// Prices the draft as it changes, and puts it in the deck.

import { ApiError, ask } from "../shared/api.js";
import { announce, bringIntoView, byId, onSubmit } from "../shared/dom.js";
import { follow } from "../shared/follow.js";
import { pictureOf } from "../shared/pictures.js";
import { settings } from "../shared/print-settings.js";
import { goToFault, problemsOf } from "../shared/problems.js";
import { working } from "../shared/taps.js";
import { same } from "../store/patch.js";
import { startCard } from "./card.js";
import { BAD_COPIES, cardOf, deck, finishDraft, isCount } from "./deck.js";
import { mending } from "./draft-list.js";
import { current, startDrafts } from "./drafts.js";
import { startForm } from "./form.js";
import { reading } from "./reading.js";
import { unprintable } from "./unprintable.js";

const UNNAMED = "Your upgrade";
const NO_NAME = { pointer: "/aspect", message: "Give the upgrade a name. It is also its aspect." };
const NO_EFFECT = {
  pointer: "/effect",
  message: "Say what it does, or pick an effect from the menus.",
};
const LEFT_OVER = {
  pointer: "/rest",
  message: "This would not be printed. Move it to the field where it belongs, or delete it.",
};

/** A card's line is read again only once it is changed: it may be in another language. */
function meant({ upgrade, line }, card) {
  if (!line || line !== card?.typed?.line || card.typed.note !== card.upgrade.note) return upgrade;
  return { ...upgrade, effect: card.upgrade.effect, constraints: card.upgrade.constraints };
}

/** Gives {priced, named, problems}. A blank is a fault only if `insisting`. */
async function judge({ picture, rest, ...upgrade }, insisting, stale) {
  const problems = [];
  // A file may switch a row off with 0, but here that would be a card that never prints.
  if (!isCount(upgrade.copies ?? 1)) throw new ApiError([BAD_COPIES]);
  const query = settings();
  const asked = upgrade.effect && ask("/v1/edgerunner/prices", { json: upgrade, query, stale });
  const note = (error) => {
    if (!(error instanceof ApiError)) throw error;
    problems.push(...error.problems);
  };
  const [priced, [faults]] = await Promise.all([
    asked?.catch(note),
    unprintable([upgrade], stale),
    picture && pictureOf(picture, "The picture").catch(note),
  ]);
  if (rest) problems.push(LEFT_OVER);
  // A line may start with the name. With none at all, the server names it by what it does.
  const bare = (text) => `${text}`.normalize().replace(/\s/g, "");
  const byEffect =
    priced && [priced.sentence, upgrade.effect].map(bare).includes(bare(priced.aspect));
  const named = upgrade.aspect || (priced && !byEffect);
  if (insisting && !named && !problems.length) problems.push(NO_NAME);
  if (insisting && !upgrade.effect) problems.push(NO_EFFECT);
  problems.unshift(...faults);
  return { priced: priced && { ...priced, picture, lang: query.lang }, named, problems };
}

/**
 * Gives {edit(card), resume(draft), translate()}, the last for when `kinds` has changed language.
 * `onOpen` is called when another draft is opened.
 */
export function startBuilder(kinds, onOpen) {
  const showCard = startCard();
  /** Blanks are no fault until the user has tried to add the upgrade. */
  let insisting = false;
  /** The upgrade that has just gone into the deck, which stays on show until the next is begun. */
  let finished;
  /** A row has just been opened for its fault, which may be in any field. */
  let sentToMend = false;

  function show({ priced, named, problems }) {
    if (problems.length) return fail(problems, priced);
    const { warnings = [] } = priced ?? {};
    form.mirror(priced);
    announce(byId("reading"), priced && reading(priced, kinds));
    form.showProblems(warnings.map((message) => ({ message, severity: "advice" })));
    if (priced) showCard(named ? priced : { ...priced, aspect: UNNAMED }, "As it will print.");
    else if (finished) showCard(finished, "In your deck.");
    else showCard(kinds.sample, "An example. Yours appears here as you type.");
  }

  function fail(problems, priced) {
    form.mirror(priced);
    announce(byId("reading"));
    form.showProblems(problems);
    showCard(undefined, "The card will follow once this is mended.");
    if (sentToMend) goToFault(byId("builder"));
    sentToMend = false;
  }

  function confirm(words, priced) {
    announce(byId("kept"), words);
    finished = priced;
  }

  const load = (stale) => judge(meant(form.read(), current.card), insisting, stale);
  const refresh = follow({ view: byId("reading"), load, show, fail });
  const form = startForm(kinds, () => {
    sentToMend = false;
    confirm();
    drafts.typed(form.read());
    refresh();
  });
  const drafts = startDrafts((draft) => {
    const title = draft.source ? `Mend ${draft.source}` : "New upgrade";
    insisting = sentToMend = Boolean(draft.source);
    byId("builder-title").textContent = draft.card ? "Edit upgrade" : title;
    byId("keep").textContent = draft.card ? "Save changes" : "Add to deck";
    byId("cancel-edit").textContent = draft.card ? "Cancel" : "Later";
    byId("cancel-edit").hidden = !draft.card && !draft.source;
    announce(byId("mending"), mending(draft));
    form.fill(draft);
    form.showProblems([]);
    announce(byId("reading"));
    refresh(0);
    onOpen();
  });

  /** A phone's keyboard would cover the card and what is said of it. */
  function goToForm() {
    const thumbs = matchMedia("(pointer: coarse)").matches;
    byId(thumbs ? "builder-title" : "aspect").focus({ preventScroll: true });
    bringIntoView(byId("builder-title"));
    bringIntoView(byId("proof"), byId("aspect"));
  }

  async function keep() {
    insisting = true;
    const [draft, sent] = [current, form.read()];
    const unchanged = () => current.id === draft.id && same(form.read(), sent);
    try {
      const { priced, problems } = await judge(meant(sent, draft.card), true);
      if (problems.length) throw new ApiError(problems);
      // A line that gave the name would not be read again beside a name.
      const typed = sent.line &&
        sent.upgrade.aspect && { line: sent.line, note: sent.upgrade.note };
      const done = unchanged();
      const words = finishDraft(draft, cardOf(priced, typed));
      if (!done) return;
      confirm(words, priced);
      goToForm();
    } catch (error) {
      if (!unchanged()) return;
      refresh(0);
      fail(problemsOf(error));
      goToFault(byId("builder"));
    }
  }

  function translate() {
    form.drawKinds();
    confirm();
    refresh(0);
  }

  const goingToForm = (action) => (what) => {
    confirm();
    action(what);
    goToForm();
  };
  onSubmit(byId("builder"), () => working(byId("keep"), keep));
  byId("cancel-edit").addEventListener("click", goingToForm(drafts.cancel));
  deck.watch(({ words }) => {
    if (!words || !finished) return;
    confirm();
    refresh(0);
  });
  drafts.begin();
  return { edit: goingToForm(drafts.edit), resume: goingToForm(drafts.resume), translate };
}
