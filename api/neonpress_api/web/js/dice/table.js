// What both games' dice share: fields that are remembered, a roll that lies on the table until the
// next, and odds that follow the fields.

import { announce, bringIntoView, byId, onSubmit, redraw } from "../shared/dom.js";
import { follow } from "../shared/follow.js";
import { distribute, goToFault, showProblems } from "../shared/problems.js";
import { same } from "../store/patch.js";
import { keep } from "../store/store.js";

const ALL = ".sets";

/** `fields` holds what is typed, by id. Each game's roll, {asked, reply}, is under its name. */
export const dice = keep("dice", {
  blank: { fields: {} },
  valid: ({ fields, ...rolls }) =>
    fields.constructor === Object && Object.values(rolls).every(({ reply }) => reply.summary),
});

export function remember(...inputs) {
  for (const input of inputs) {
    input.value = dice.value.fields[input.id] ?? input.value;
    input.addEventListener("input", () => {
      dice.change(null, (all) => ({ ...all, fields: { ...all.fields, [input.id]: input.value } }));
    });
  }
}

/**
 * `asked()` is the request that the form stands for, `send(asked, stale)` gets its reply,
 * `draw(reply)` gives the trays, and `words(reply)` names the step. `fields` are by pointer.
 * Gives `replay(asked, words, thrown)`, where `thrown` selects the dice that move.
 */
export function startTable(game, { asked, send, draw, words, fields }) {
  const [form, table, trays, result, problems] = [
    "form",
    "table",
    "tray",
    "result",
    "problems",
  ].map((name) => byId(`${game}-${name}`));
  const button = form.querySelector(".primary");
  /** The throw that is waiting for the server, and the roll that is drawn. */
  let pending;
  let shown;

  const refresh = follow({
    load: (stale) => pending && send(pending.asked, stale),
    show(reply) {
      if (!reply) return;
      const { asked, thrown, told = words(reply) } = pending;
      settle([]);
      dice.change(told, (all) => ({ ...all, [game]: { asked, reply } }));
      for (const each of thrown ? trays.querySelectorAll(thrown) : []) each.classList.add("thrown");
      if (thrown === ALL) bringIntoView(table, result);
    },
    fail(found) {
      settle(found);
      goToFault(form);
    },
  });

  function settle(found) {
    pending = undefined;
    showProblems(problems, distribute(found, fields));
    update();
  }

  function update() {
    const roll = dice.value[game];
    trays.ariaBusy = button.ariaBusy = pending ? "true" : null;
    // Dice that are about to be replaced show no faces.
    trays.classList.toggle("rolling", pending?.thrown === ALL);
    announce(result, pending ? "Rolling…" : roll?.reply.summary);
    if (!same(roll, shown)) redraw(trays, roll && draw(roll.reply));
    shown = roll;
  }

  function replay(asked, told, thrown) {
    if (pending) return;
    pending = { asked, told, thrown };
    update();
    refresh(0);
  }

  onSubmit(form, () => replay(asked(), undefined, ALL));
  form.addEventListener("input", () => showProblems(problems, []));
  dice.watch(() => {
    // The throw that was pending was meant for dice that are no longer there.
    if (pending && !same(dice.value[game], shown)) {
      pending = undefined;
      refresh(0);
    }
    update();
  });
  update();
  return replay;
}

/** `load(stale)` gets the odds, and `draw(odds)` gives [the headline, the table of chances]. */
export function startOdds(game, { load, draw, fields }) {
  function show([headline, chances], problems = []) {
    announce(byId(`${game}-chance`), headline);
    redraw(byId(`${game}-chances`), chances);
    showProblems(byId(`${game}-odds-problems`), distribute(problems, fields));
  }

  const refresh = follow({
    view: byId(`${game}-odds`),
    load,
    show: (odds) => show(draw(odds)),
    fail: (problems) => show([], problems),
  });
  for (const input of Object.values(fields)) input.addEventListener("input", () => refresh());
  refresh(0);
}
