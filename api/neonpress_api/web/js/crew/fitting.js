// A character's upgrades while she is being made: from the deck, or typed as a line.

import { ask } from "../shared/api.js";
import { announce, byId, el, onSubmit } from "../shared/dom.js";
import { follow } from "../shared/follow.js";
import { problemsOf, showBeside } from "../shared/problems.js";
import { lang } from "../table/server.js";
import { button } from "../table/views/rows.js";
import { cards, ownFields } from "../upgrades/deck.js";
import { hint, menuField, show } from "./parts.js";
import { edit } from "./people.js";
import { upgradeRow } from "./sheet.js";

/** @import {Character, Sheet} from "./people.js" */

/** @type {(id: string, card: Record<string, any>) => void} */
function fit(id, card) {
  const { owner, copies, ...upgrade } = ownFields(card);
  edit(id, "upgrades", (now) => ({ upgrades: [...(now.upgrades ?? []), upgrade] }));
}

/** @param {() => Character} shown */
export function startFitting(shown) {
  /** @type {HTMLInputElement[]} */
  const [name, line] = [byId("fit-name"), byId("fit-line")];
  /** @type {(json: object, stale?: AbortSignal) => Promise<any>} */
  const price = (json, stale) => ask("/v1/edgerunner/prices", { json, query: { lang }, stale });
  const refresh = follow({
    view: byId("fit-reading"),
    load: (/** @type {AbortSignal} */ stale) =>
      line.value.trim() && price({ effect: line.value }, stale),
    show: (/** @type {any} */ priced) =>
      announce(byId("fit-reading"), priced && hint(priced.summary)),
    fail(/** @type {any[]} */ problems) {
      announce(byId("fit-reading"));
      showBeside(line, problems);
    },
  });
  line.addEventListener("input", () => refresh());
  onSubmit(byId("fit"), async () => {
    const [{ id }, aspect, effect] = [shown(), name.value.trim(), line.value.trim()];
    const blank = [name, line].find(({ value }) => !value.trim());
    if (blank) {
      blank.focus();
      // Enter twice: the second finds a blank form, and is no mistake.
      if (aspect || effect)
        showBeside(blank, [
          {
            message:
              blank === name ? "Give it a name. That is also its aspect." : "Say what it does.",
          },
        ]);
      return;
    }
    // The next may be typed while this one is read.
    [name.value, line.value] = ["", ""];
    refresh(0);
    try {
      fit(id, await price({ aspect, effect }));
    } catch (error) {
      if (!name.value && !line.value) [name.value, line.value] = [aspect, effect];
      const told = problemsOf(error).map((/** @type {any} */ each) => ({
        ...each,
        message:
          line.value === effect
            ? each.message
            : `“${aspect}: ${effect}” was not added. ${each.message}`,
      }));
      showBeside(line, told);
    }
  });
}

/** @type {(who: Character, sheet: Sheet) => void} */
export function drawFitting(who, sheet) {
  /** @type {(fitted: any, at: number) => HTMLElement} */
  const row = (fitted, at) => {
    const { aspect } = fitted;
    const remove = () =>
      edit(who.id, "upgrades", (now) => ({
        upgrades: now.upgrades.filter((/** @type {any} */ each) => each.aspect !== aspect),
      }));
    return upgradeRow(
      who,
      fitted,
      button("Remove", remove, {
        id: `unfit-${at}`,
        class: "quiet",
        "aria-label": `Remove ${aspect}`,
      }),
    );
  };
  show(byId("fitted"), [who.id, who.name, sheet.upgrades, who.upgrades], () =>
    sheet.upgrades.map(row),
  );
  const spare = cards().filter(
    ({ aspect }) => !who.upgrades?.some((/** @type {any} */ each) => each.aspect === aspect),
  );
  const choices = spare.map(({ id, aspect, sentence }) => ({
    value: id,
    label: `${aspect}: ${sentence}`,
  }));
  /** @param {string} id */
  function take(id) {
    for (const card of spare) if (card.id === id) fit(who.id, card);
  }
  const builder = el("a", { href: "#upgrades" }, "Upgrades");
  show(byId("fit-deck"), [who.id, spare], () => [
    spare.length > 0 &&
      menuField(
        "fit-card",
        "From the table’s deck",
        [{ value: "", label: "Choose…" }, ...choices],
        "",
        take,
      ),
    hint([
      "Cards that you build under ",
      builder,
      ", with its menus and its starter deck, can be chosen here.",
    ]),
  ]);
}
