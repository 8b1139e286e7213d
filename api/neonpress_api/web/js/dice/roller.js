// What both games' dice share: fields that are remembered, a roll at the table that lies in the tray
// until this seat's next, and odds that follow the fields.

import { announce, bringIntoView, byId, onSubmit, redraw } from "../shared/dom.js";
import { follow } from "../shared/follow.js";
import { distribute, goToFault, showProblems } from "../shared/problems.js";
import { drafts } from "../store/drafts.js";
import { table } from "../table/table.js";

/**
 * @typedef {Record<string, HTMLInputElement>} Fields By the pointer that a problem would have.
 * @typedef {(words: string, more: object, thrown?: string) => unknown} GoOn Goes on with the roll in
 *   the tray. `thrown` selects the dice that move.
 */

const ALL = ".sets";
const typed = drafts("dice");

/** @param {HTMLInputElement[]} inputs */
export function remember(...inputs) {
  for (const input of inputs) {
    input.value = typed.value?.[input.id] ?? input.value;
    input.addEventListener("input", () => typed.set({ ...typed.value, [input.id]: input.value }));
  }
}

/**
 * @param {string} game
 * @param {object} parts
 * @param {Fields} parts.fields
 * @param {() => object} parts.asked The roll that the form stands for.
 * @param {(result: any, goOn: GoOn) => unknown} parts.draw Gives the trays.
 */
export function startRoller(game, { fields, asked, draw }) {
  const [form, felt, trays, result, problems] = ["form", "table", "tray", "result", "problems"].map(
    (name) => byId(`${game}-${name}`),
  );
  const button = form.querySelector(".primary");
  /** @type {any} The event of the roll in the tray. */
  let shown;

  /** @param {{action: any}} edit */
  const isRoll = ({ action }) => action.type === "roll-dice" && action.game === game;

  /** @param {any} event */
  const isOwn = ({ game: of, result, role, seat }) =>
    of === game && result && role === table.view.role && seat === (table.view.seat ?? null);

  /** @param {{cause?: string}} news */
  function update({ cause }) {
    const pending = table.waiting.find(isRoll);
    // The view has only the end of the log.
    const roll = table.view.log.findLast(isOwn) ?? (cause === "open" ? undefined : shown);
    button.hidden = table.view.role === "watcher";
    trays.ariaBusy = button.ariaBusy = pending ? "true" : null;
    // Dice that are about to be replaced show no faces.
    trays.classList.toggle("rolling", Boolean(pending && !pending.action.roll));
    announce(result, pending ? "Rolling…" : roll?.result.summary);
    if (cause === "open" || roll?.revision !== shown?.revision)
      redraw(trays, roll && draw(roll.result, goOn));
    shown = roll;

    const refused = table.refused.find(isRoll);
    if (!refused) return;
    table.dismiss(refused.id);
    const found = refused.problem?.errors.map((each) => ({
      ...each,
      pointer: each.pointer?.replace("/action", ""),
    }));
    showProblems(problems, distribute(found, fields));
    goToFault(form);
  }

  /** @type {(...given: Parameters<GoOn>) => Promise<void>} */
  async function send(words, request, thrown) {
    if (table.waiting.some(isRoll) || button.hidden) return;
    showProblems(problems, distribute([], fields));
    const { events } = await table.act(words, { type: "roll-dice", game, ...request }).done;
    if (!events || !thrown) return;
    for (const each of trays.querySelectorAll(thrown)) each.classList.add("thrown");
    if (thrown === ALL) bringIntoView(felt, result);
  }

  /** @type {GoOn} */
  const goOn = (words, more, thrown) => send(words, { roll: shown.revision, ...more }, thrown);

  onSubmit(form, () => send("Rolled the dice.", asked(), ALL));
  form.addEventListener("input", () => showProblems(problems, []));
  table.watch(update);
  update({});
}

/**
 * @param {string} game
 * @param {object} parts
 * @param {Fields} parts.fields
 * @param {(stale: AbortSignal) => unknown} parts.load Gets the odds.
 * @param {(odds: any) => unknown[]} parts.draw Gives [the headline, the table of chances].
 */
export function startOdds(game, { load, draw, fields }) {
  /** @type {(drawn: unknown[], problems?: unknown[]) => void} */
  function show([headline, chances], problems = []) {
    announce(byId(`${game}-chance`), headline);
    redraw(byId(`${game}-chances`), chances);
    showProblems(byId(`${game}-odds-problems`), distribute(problems, fields));
  }

  const refresh = follow({
    view: byId(`${game}-odds`),
    load,
    show: (/** @type {unknown} */ odds) => show(draw(odds)),
    fail: (/** @type {unknown[]} */ problems) => show([], problems),
  });
  for (const input of Object.values(fields)) input.addEventListener("input", () => refresh());
  refresh(0);
}
