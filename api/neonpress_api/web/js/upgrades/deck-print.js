// The deck as a download: a PDF of everyone's cards or one owner's, or all of it as YAML.

import { ApiError, summaryOf } from "../shared/api.js";
import { announce, byId, el } from "../shared/dom.js";
import { fetchFile } from "../shared/downloads.js";
import { groupBy } from "../shared/lists.js";
import { awaitedPath, lacking } from "../shared/pictures.js";
import { settings } from "../shared/print-settings.js";
import { problemNodes } from "../shared/problems.js";
import { counted } from "../shared/words.js";
import { table } from "../table/table.js";
import { back } from "./back.js";
import { cards, copiesIn } from "./deck.js";
import { deckFile } from "./deck-file.js";

/**
 * @import {Card} from "./deck.js"
 * @import {Problem} from "./judge.js"
 */

const EVERYONE = "";
const LEFT_OUT = {
  severity: "advice",
  message: "A card that you were typing is not finished, so this file is without it.",
};

/** @param {Card} card */
const ownerKey = ({ owner }) => `of ${owner?.toLowerCase() ?? ""}`;

/** @type {(message: string) => never} */
function refuse(message) {
  throw new ApiError([{ message }]);
}

/**
 * @param {(id: string, problems: Problem[]) => void} mark Shows problems in a card's row.
 * @param {(waits: boolean) => Promise<boolean>} finish Saves the form's card, and gives whether it could not.
 * @param {number} mostPrinted The cards that one PDF holds.
 */
export function startDeckPrint(mark, finish, mostPrinted) {
  const [outcome, whose] = [byId("deck-outcome"), byId("whose")];

  /** @param {Problem} problem One about a card is also shown in its row, and names it. */
  function place(problem) {
    const card = table.view.upgrades[Number(problem.pointer?.match(/^\/upgrades\/(\d+)/)?.[1])];
    if (!card) return problem;
    mark(card.id, [problem]);
    return { ...problem, message: `“${card.aspect}”: ${problem.message}` };
  }

  /** @type {(button: HTMLElement, make: (stale: AbortSignal) => Promise<object>) => void} */
  function offer(button, make) {
    button.addEventListener("click", async () => {
      let unfinished = false;
      /** @param {AbortSignal} stale */
      async function whole(stale) {
        // The YAML needs no server: without one, it has the edits that wait in the outbox.
        const waits = table.online || make === print;
        unfinished = await finish(waits);
        if (waits) await table.settled();
        if (!cards().length) refuse("Add a card first.");
        if (awaitedPath(back())) refuse(lacking(back(), "The deck’s back"));
        return make(stale);
      }
      await fetchFile(button, outcome, (/** @type {Problem[]} */ all) => all.map(place), whole);
      if (unfinished && outcome.querySelector(".done")) outcome.append(...problemNodes([LEFT_OUT]));
    });
  }

  /** @param {AbortSignal} stale */
  async function print(stale) {
    const owned = groupBy(cards(), ownerKey).get(whose.value);
    const count = copiesIn(owned ?? cards());
    if (count > mostPrinted)
      refuse(
        `One PDF holds at most ${mostPrinted} cards, and this would be ${count}. Print one ` +
          "owner’s cards at a time, or fewer copies. Download YAML still saves them all.",
      );
    // In a list, since a blank value is not sent, and a blank owner means those with none.
    const owner = owned && [owned[0].owner ?? ""];
    const query = { ...settings("paper", "layout", "size", "theme"), owner };
    const reply = await table.request("/print/cards", { query, stale });
    return { blob: reply.blob, name: "cards.pdf", words: summaryOf(reply) };
  }

  function drawOwners() {
    const groups = groupBy(cards(), ownerKey);
    /** @type {(value: string, name: string, held: Card[]) => HTMLElement} */
    const option = (value, name, held) =>
      el("option", { value }, `${name}: ${counted(copiesIn(held), "card")}`);
    const own = [...groups].map(([key, held]) => option(key, held[0].owner ?? "No owner", held));
    const names = [...groups.values()].map(([card]) => card.owner).filter(Boolean);
    const chosen = groups.has(whose.value) && names.length ? whose.value : EVERYONE;
    announce(whose, option(EVERYONE, "Everyone", cards()), own);
    announce(
      byId("owners"),
      names.map((value) => el("option", { value })),
    );
    whose.value = chosen;
    byId("whose-field").hidden = !names.length;
  }

  offer(byId("deck-pdf"), print);
  offer(byId("deck-yaml"), async () => ({
    blob: await deckFile(cards(), back()),
    name: "upgrades.yaml",
  }));
  // What was said of the last download does not hold for other cards or other settings.
  const clear = () => outcome.parentNode.querySelector("[aria-busy]") || announce(outcome);
  outcome.parentNode.addEventListener("change", clear);
  table.watch(({ cause }) => {
    if (["change", "undo", "redo", "open"].includes(cause)) clear();
    drawOwners();
  });
  drawOwners();
}
