// The deck to the server: as a PDF, as YAML, and for a check of what was stored.

import { ask } from "../shared/api.js";
import { announce, bringIntoView, byId, el } from "../shared/dom.js";
import { download } from "../shared/downloads.js";
import { pictureData, pictureField } from "../shared/pictures.js";
import { settings, wish } from "../shared/print-settings.js";
import { isError, problemsOf, showProblems } from "../shared/problems.js";
import { counted } from "../shared/words.js";
import { copiesIn, deck, reprice, setBack } from "./deck.js";
import { unprintable } from "./unprintable.js";

const FILE_NAME = "deck.json";
const FIRST_LINE = 2;
const EVERYONE = "";

/** `mark(id, problems)` shows problems in a card's row. One PDF holds `mostPrinted` cards. */
export function startDeckPrint(mark, mostPrinted) {
  const [outcome, whose] = [byId("deck-outcome"), byId("whose")];

  /** Show each problem in its card's row, and give back what to say of the deck as a whole. */
  function place(cards, problems) {
    const about = (problem) => cards[problem.line - FIRST_LINE];
    const errors = problems.filter(isError);
    for (const card of cards)
      mark(
        card.id,
        errors.filter((each) => about(each) === card),
      );
    const named = (problem) =>
      about(problem)
        ? { message: `“${about(problem).upgrade.aspect}”: ${problem.message}` }
        : problem;
    return errors.map(named);
  }

  function offer(button, path, chosen, query, most = Infinity) {
    button.addEventListener("click", () => {
      const cards = chosen();
      const count = copiesIn(cards);
      if (count > 0 && count <= most) {
        const options = async () => ({
          body: await withPictures(cards, deck.value.back),
          query: { name: FILE_NAME, ...query() },
        });
        return download(button, outcome, path, options, (found) => place(cards, found));
      }
      const tooMany =
        `One PDF holds at most ${most} cards, and this would be ${count}. Print one owner’s ` +
        "cards at a time, or fewer copies. Download YAML still saves them all.";
      showProblems(outcome, [{ message: count ? tooMany : "Add a card first." }]);
      bringIntoView(outcome);
    });
  }

  /** The server's packs and fonts may have changed since the deck was stored. */
  async function check(stored) {
    const { cards } = stored;
    try {
      const { content } = await ask("/v1/files", {
        body: asFile(cards.map(({ upgrade }) => ({ ...upgrade, picture: undefined }))),
        query: { name: FILE_NAME },
      });
      reprice(stored, content.upgrades);
      const faults = await unprintable(content.upgrades);
      faults.forEach((problems, index) => problems.length && mark(cards[index].id, problems));
    } catch (error) {
      if (deck.value.cards === cards) showProblems(outcome, place(cards, problemsOf(error)));
    }
  }

  function drawOwners() {
    const { cards } = deck.value;
    const groups = Map.groupBy(cards, ownerKey);
    const option = (value, name, held) =>
      el("option", { value }, `${name}: ${counted(copiesIn(held), "card")}`);
    const own = [...groups].map(([key, held]) =>
      option(key, held[0].upgrade.owner ?? "No owner", held),
    );
    const names = [...groups.values()].map(([card]) => card.upgrade.owner).filter(Boolean);
    const chosen = groups.has(whose.value) && names.length ? whose.value : EVERYONE;
    announce(whose, option(EVERYONE, "Everyone", cards), own);
    announce(
      byId("owners"),
      names.map((value) => el("option", { value })),
    );
    whose.value = chosen;
    byId("whose-field").hidden = !names.length;
  }

  const back = pictureField("back", "Picture for the backs", (name) => {
    setBack(name);
    if (name && settings("layout").layout === "grid") wish("layout", "duplex");
  });
  byId("back-field").append(back.node);
  back.show(deck.value.back);

  const all = () => deck.value.cards;
  const owned = () => all().filter((card) => [EVERYONE, ownerKey(card)].includes(whose.value));
  const chosenSettings = () => settings("paper", "layout", "size", "theme");
  offer(byId("deck-pdf"), "/v1/print/cards", owned, chosenSettings, mostPrinted);
  offer(byId("deck-yaml"), "/v1/files", all, () => ({ format: "yaml" }));
  // What was said of the last download does not hold for other cards or other settings.
  const clear = () => outcome.parentNode.querySelector("[aria-busy]") || announce(outcome);
  outcome.parentNode.addEventListener("change", clear);
  deck.watch(({ words, cause }) => {
    if (words || cause === "elsewhere") clear();
    back.show(deck.value.back);
    drawOwners();
  });
  drawOwners();
  if (all().length) check(deck.value);
}

const ownerKey = ({ upgrade }) => `of ${upgrade.owner?.toLowerCase() ?? ""}`;

/** One upgrade a line, so that a problem's line says which card it is about. */
function asFile(upgrades, back) {
  const lines = upgrades.map((upgrade) => JSON.stringify(upgrade)).join(",\n");
  return `{${back ? `"back": "${back}", ` : ""}"upgrades": [\n${lines}\n]}`;
}

async function withPictures(cards, back) {
  const whole = async ({ upgrade }) => ({
    ...upgrade,
    picture: await pictureData(upgrade.picture, `The picture of “${upgrade.aspect}”`),
  });
  return asFile(await Promise.all(cards.map(whole)), await pictureData(back, "The deck’s back"));
}
