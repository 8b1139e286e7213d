// Prices the draft as it changes, and puts it in the deck.

import { ask } from "../shared/api.js";
import { announce, byId, onSubmit } from "../shared/dom.js";
import { working } from "../shared/taps.js";
import { follow } from "../shared/follow.js";
import { problemsOf } from "../shared/problems.js";
import { startCard } from "./card.js";
import { entryOf } from "./deck.js";
import { startDraft } from "./draft.js";
import { reading, trackNames } from "./reading.js";

const BLANK = { upgrade: {}, line: "" };
const UNNAMED = "Your upgrade";
const REQUIRED = {
  aspect: "Give the upgrade a name. It is also its aspect.",
  effect: "Say what it does: type a line, or pick an effect from the menus.",
};

const price = (upgrade, stale) => ask("/v1/edgerunner/prices", { json: upgrade, stale });

/** Gives {edit(entry)}. */
export function startBuilder({ effects, constraints, sample }, deck) {
  const tracks = trackNames([...effects, ...constraints]);
  const showCard = startCard();
  /** The entry being edited, and the draft that it displaced. */
  let editing = null;
  /** Blanks are no fault until the user has tried to add the upgrade. */
  let insisting = false;

  function missing() {
    const { upgrade } = draft.read();
    const blanks = Object.keys(REQUIRED).filter((name) => insisting && !upgrade[name]);
    return blanks.map((name) => ({ pointer: `/${name}`, message: REQUIRED[name] }));
  }

  function show(priced) {
    const warnings = (priced?.warnings ?? []).map((message) => ({ message, severity: "warning" }));
    draft.mirror(priced);
    draft.showProblems([...missing(), ...warnings]);
    announce(byId("reading"), priced && reading(priced, tracks));
    if (priced) showCard(priced, "The card, as it will print.");
    else showCard(sample, "An example. Yours appears here as you type.");
  }

  function fail(problems) {
    draft.mirror(undefined);
    draft.showProblems([...missing(), ...problems]);
    announce(byId("reading"));
    showCard(undefined, "The card will follow once the upgrade can be read.");
  }

  function load(stale) {
    const { upgrade } = draft.read();
    return upgrade.effect && price({ ...upgrade, aspect: upgrade.aspect ?? UNNAMED }, stale);
  }

  const refresh = follow({ view: byId("reading"), load, show, fail });
  const draft = startDraft({ effects, constraints }, () => {
    announce(byId("kept"));
    refresh();
  });

  function begin(contents, edit = null) {
    editing = edit;
    insisting = false;
    byId("builder-title").textContent = edit ? "Edit upgrade" : "New upgrade";
    byId("keep").textContent = edit ? "Save changes" : "Add to deck";
    byId("cancel-edit").hidden = !edit;
    draft.fill(contents);
    refresh(0);
    byId("aspect").focus();
  }

  function refuse(problems) {
    draft.showProblems(problems);
    byId("builder").querySelector(":is(input, select, textarea)[aria-invalid]")?.focus();
  }

  async function keep() {
    insisting = true;
    if (missing().length) {
      refresh(0);
      return refuse(missing());
    }
    const [sent, edit] = [draft.read(), editing];
    try {
      const entry = entryOf(await price(sent.upgrade), sent.line);
      if (edit) {
        entry.id = edit.entry.id;
        entry.upgrade.copies = (deck.find(entry.id) ?? edit.entry).upgrade.copies;
      }
      deck.put(entry, `${edit ? "Saved" : "Added"} “${entry.upgrade.aspect}”.`);
      // What was typed while the server was answering is not thrown away.
      if (JSON.stringify(draft.read()) === JSON.stringify(sent)) begin(edit?.displaced ?? BLANK);
      announce(byId("kept"), `${edit ? "Saved" : "Added"} “${entry.upgrade.aspect}”.`);
    } catch (error) {
      refuse(problemsOf(error));
    }
  }

  onSubmit(byId("builder"), () => working(byId("keep"), keep));
  byId("cancel-edit").addEventListener("click", () => begin(editing.displaced));
  refresh(0);
  return {
    edit: (entry) => begin(entry, { entry, displaced: editing?.displaced ?? draft.read() }),
  };
}
