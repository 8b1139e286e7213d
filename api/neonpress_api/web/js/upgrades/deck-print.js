// The deck to the server: as a PDF, as YAML, and for a check of what was stored.

import { ApiError, ask, request } from "../shared/api.js";
import { announce, bringIntoView, byId, el } from "../shared/dom.js";
import { download, fetchFile } from "../shared/downloads.js";
import { follow } from "../shared/follow.js";
import { groupBy } from "../shared/lists.js";
import { pictureData, pictureField } from "../shared/pictures.js";
import { onSetting, settings, wish } from "../shared/print-settings.js";
import { problemsOf, showProblems } from "../shared/problems.js";
import { counted } from "../shared/words.js";
import { copiesIn, deck, reprice, setBack } from "./deck.js";
import { unprintable } from "./unprintable.js";

const FILE_NAME = "deck.json";
const FIRST_LINE = 2;
const EVERYONE = "";
// What a request holds, without and with pictures. In characters, so with room for wide ones.
const [PART_TEXT, PART_IN_ALL] = [300_000, 8_000_000];
const LIST = "upgrades:\n";
const TOO_LARGE = "The body is larger";
const TOO_HEAVY = {
  message:
    "These cards and their pictures are too much for one PDF. Print one owner’s cards at a " +
    "time, or take some pictures off. Download YAML still saves them all.",
};

/** `mark(id, problems)` shows problems in a card's row. One PDF holds `mostPrinted` cards. */
export function startDeckPrint(mark, mostPrinted) {
  const [outcome, whose] = [byId("deck-outcome"), byId("whose")];

  /** Show each problem in its card's row, and give back what to say of the deck as a whole. */
  function place(cards, problems) {
    const about = (problem) => cards[problem.line - FIRST_LINE];
    for (const card of cards)
      mark(
        card.id,
        problems.filter((each) => about(each) === card),
      );
    const named = (problem) =>
      about(problem)
        ? { ...problem, message: `“${about(problem).upgrade.aspect}”: ${problem.message}` }
        : problem;
    return problems.map((each) => (each.message.startsWith(TOO_LARGE) ? TOO_HEAVY : named(each)));
  }

  function offer(button, chosen, make, most = Infinity) {
    button.addEventListener("click", () => {
      const cards = chosen();
      const count = copiesIn(cards);
      if (count > 0 && count <= most) return make(button, cards, (found) => place(cards, found));
      const tooMany =
        `One PDF holds at most ${most} cards, and this would be ${count}. Print one owner’s ` +
        "cards at a time, or fewer copies. Download YAML still saves them all.";
      showProblems(outcome, [{ message: count ? tooMany : "Add a card first." }]);
      bringIntoView(outcome);
    });
  }

  function print(button, cards, fail) {
    const options = async () => ({
      body: asFile(...(await withPictures(cards, deck.value.back))),
      query: { name: FILE_NAME, ...settings("paper", "layout", "size", "theme") },
    });
    return download(button, outcome, "/v1/print/cards", options, fail);
  }

  const save = (button, cards, fail) =>
    fetchFile(button, outcome, fail, async (stale) => {
      const query = { name: FILE_NAME, format: "yaml" };
      const send = async (body) => (await request("/v1/files", { body, query, stale })).blob.text();
      const [first, ...rest] = await inParts(send, ...(await withPictures(cards, deck.value.back)));
      const more = rest.map((text) => text.slice(text.indexOf(LIST) + LIST.length));
      const blob = new Blob([first, ...more], { type: "application/yaml" });
      return { blob, name: "upgrades.yaml" };
    });

  /** The language, and the server's packs and fonts, may have changed since the deck was stored. */
  let checked;
  const check = follow({
    view: byId("deck-count"),
    async load(stale) {
      const query = { name: FILE_NAME, ...settings() };
      const send = (body) => ask("/v1/files", { body, query, stale });
      checked = deck.value;
      const bare = checked.cards.map(({ upgrade }) => ({ ...upgrade, picture: undefined }));
      const upgrades = (await inParts(send, bare)).flatMap(({ content }) => content.upgrades);
      return { upgrades, lang: query.lang, faults: await unprintable(upgrades, stale) };
    },
    show({ upgrades, lang, faults }) {
      reprice(checked, upgrades, lang);
      faults.forEach((found, index) => found.length && mark(checked.cards[index].id, found));
    },
    fail(problems) {
      if (all() === checked.cards) showProblems(outcome, place(checked.cards, problems));
    },
  });

  function drawOwners() {
    const { cards } = deck.value;
    const groups = groupBy(cards, ownerKey);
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
  offer(byId("deck-pdf"), owned, print, mostPrinted);
  offer(byId("deck-yaml"), all, save);
  // What was said of the last download does not hold for other cards or other settings.
  const clear = () => outcome.parentNode.querySelector("[aria-busy]") || announce(outcome);
  outcome.parentNode.addEventListener("change", clear);
  deck.watch(({ words, cause }) => {
    if (words || cause === "elsewhere") clear();
    // Such as a card that Undo has brought back.
    if (words && all().some(({ lang }) => lang !== settings().lang)) check();
    back.show(deck.value.back);
    drawOwners();
  });
  drawOwners();
  onSetting("lang", () => check(0));
  check(0);
}

const ownerKey = ({ upgrade }) => `of ${upgrade.owner?.toLowerCase() ?? ""}`;

/** One upgrade a line, so that a problem's line says which card it is about. */
function asFile(upgrades, back) {
  const lines = upgrades.map((upgrade) => JSON.stringify(upgrade)).join(",\n");
  return `{${back ? `"back": "${back}", ` : ""}"upgrades": [\n${lines}\n]}`;
}

/** The replies to `send(file)`, for a deck in as many files as it takes. The last has the back. */
async function inParts(send, upgrades, back) {
  const replies = [];
  for (let start = 0, end = 0; start < upgrades.length; start = end) {
    for (let text = 0, all = 0; end < upgrades.length && text < PART_TEXT && all < PART_IN_ALL; ) {
      const { picture = "", ...rest } = upgrades[end++];
      const { length } = JSON.stringify(rest);
      [text, all] = [text + length, all + length + picture.length];
    }
    const file = asFile(upgrades.slice(start, end), end === upgrades.length && back);
    const inDeck = (problem) => ({ ...problem, line: problem.line && problem.line + start });
    const refused = (error) => Promise.reject(new ApiError(problemsOf(error).map(inDeck)));
    replies.push(await send(file).catch(refused));
  }
  return replies;
}

async function withPictures(cards, back) {
  const whole = async ({ upgrade }) => ({
    ...upgrade,
    picture: await pictureData(upgrade.picture, `The picture of “${upgrade.aspect}”`),
  });
  return [await Promise.all(cards.map(whole)), await pictureData(back, "The deck’s back")];
}
