// The deck to and from the server: imports, downloads, and a check of what was stored.

import { ApiError, ask, askAll } from "../shared/api.js";
import { byId } from "../shared/dom.js";
import { download } from "../shared/downloads.js";
import { working } from "../shared/taps.js";
import { settings } from "../shared/print-settings.js";
import { isError, problemsOf, showProblems } from "../shared/problems.js";
import { counted } from "../shared/words.js";
import { entryOf } from "./deck.js";

const FILE_NAME = "deck.json";
const FIRST_LINE = 2;

export function startDeckFiles(deck, mark) {
  const outcome = byId("deck-outcome");
  const picker = byId("import-file");

  /** Show each problem in its card's row, and give back what to say of the deck as a whole. */
  function place(entries, problems) {
    const owner = (problem) => entries[problem.line - FIRST_LINE];
    for (const entry of entries) mark(entry.id, problems.filter((each) => owner(each) === entry));
    const names = new Set(problems.filter(isError).map((each) => owner(each)?.upgrade.aspect));
    names.delete(undefined);
    const pointers = [...names].map((name) => ({ message: `Mend “${name}” in the deck first.` }));
    return [...problems.filter((problem) => !owner(problem)), ...pointers];
  }

  function offer(button, path, query) {
    button.addEventListener("click", () => {
      const { entries } = deck;
      if (!entries.length) return showProblems(outcome, [{ message: "Add a card first." }]);
      const options = { body: asFile(entries), query: { name: FILE_NAME, ...query() } };
      download(button, outcome, path, options, (problems) => place(entries, problems));
    });
  }

  function add(button, source, load) {
    const box = byId("import-problems");
    return working(button, async () => {
      showProblems(box, []);
      try {
        const { upgrades, warnings = [] } = await load();
        const words = `Added ${counted(upgrades.length, "upgrade")} from ${source}.`;
        deck.addAll(upgrades.map((upgrade) => entryOf(upgrade)), words);
        showProblems(box, warnings, { place: placeInFile });
      } catch (error) {
        showProblems(box, problemsOf(error), { place: placeInFile });
      }
    });
  }

  /** The server's packs may have changed since the deck was stored. */
  async function check(entries) {
    try {
      const options = { body: asFile(entries), query: { name: FILE_NAME } };
      const { upgrades } = (await ask("/v1/files", options)).content;
      deck.reprice(new Map(entries.map((entry, index) => [entry.id, upgrades[index]])));
    } catch (error) {
      showProblems(outcome, place(entries, problemsOf(error)));
    }
  }

  offer(byId("deck-pdf"), "/v1/print/cards", () => settings("paper", "layout", "size", "theme"));
  offer(byId("deck-yaml"), "/v1/files", () => ({ format: "yaml" }));
  byId("import").addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    const [file] = picker.files;
    if (file) await add(byId("import"), file.name, () => upgradesIn(file));
    // Or choosing the same file again, once it is mended, would not count as a change.
    picker.value = "";
  });
  byId("add-starters").addEventListener("click", ({ currentTarget }) => {
    const load = async () => ({ upgrades: await askAll("/v1/edgerunner/upgrades") });
    add(currentTarget, "the starter deck", load);
  });
  deck.kept.watch(() => showProblems(outcome, []));
  if (deck.entries.length) check(deck.entries);
}

/** One upgrade a line, so that a problem's line says which card it is about. */
function asFile(entries) {
  return `{"upgrades": [\n${entries.map((entry) => JSON.stringify(entry.upgrade)).join(",\n")}\n]}`;
}

async function upgradesIn(file) {
  const options = { body: file, query: { name: file.name } };
  const { kind, content, warnings } = await ask("/v1/files", options);
  const ownedBy = ({ name, upgrades }) => upgrades.map((upgrade) => ({ owner: name, ...upgrade }));
  const upgrades = content.upgrades ?? content.characters?.flatMap(ownedBy) ?? [];
  if (upgrades.length) return { upgrades, warnings };
  const message = `This ${kind} file holds no upgrades, so nothing was added.`;
  throw new ApiError([{ file: file.name, message }]);
}

function placeInFile({ file, line }) {
  const unit = /\.(xlsx|csv|tsv)\b/i.test(file) ? "row" : "line";
  return file && (line ? `${file}, ${unit} ${line}:` : `${file}:`);
}
