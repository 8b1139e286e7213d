// Adding many cards at once. A row that cannot be read becomes a draft to mend.

import { ApiError, ask, askAll } from "../shared/api.js";
import { announce, bringIntoView, byId, el } from "../shared/dom.js";
import { isData, keepPicture } from "../shared/pictures.js";
import { isError, problemNodes, problemsOf } from "../shared/problems.js";
import { working } from "../shared/taps.js";
import { counted } from "../shared/words.js";
import { newId } from "../store/store.js";
import { addAll, cardOf, deck, ownFields } from "./deck.js";
import { unprintable } from "./unprintable.js";

const NO_PATHS = "A picture here cannot be a path";
const SPREADSHEET = /\.(xlsx?|ods|csv|tsv)$/i;

export function startImport(effects) {
  const [picker, box] = [byId("import-file"), byId("import-problems")];

  function add(button, source, load) {
    return working(button, async () => {
      announce(box, el("p", { class: "hint" }, `Reading ${source}…`));
      try {
        const { upgrades, drafts = [], warnings = [], back } = await load();
        const left = drafts.length ? ` Kept ${counted(drafts.length, "draft")} to mend.` : "";
        const words = `Added ${counted(upgrades.length, "upgrade")} from ${source}.${left}`;
        addAll(
          upgrades.map((upgrade) => cardOf(upgrade)),
          drafts,
          words,
          back,
        );
        announce(box, problemNodes(warnings, placeInFile));
        if (drafts.length) bringIntoView(byId("drafts-box"), byId("drafts-title"));
      } catch (error) {
        const nothing = { message: `Nothing was added from ${source}.` };
        announce(box, problemNodes([nothing, ...problemsOf(error)], placeInFile));
        bringIntoView(box, box.firstChild);
      }
    });
  }

  byId("import").addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    const chosen = [...picker.files];
    const pictures = chosen.filter(({ type }) => type.startsWith("image/"));
    const files = chosen.filter((file) => !pictures.includes(file));
    for (const file of files.length ? files : pictures.slice(0, 1))
      await add(byId("import"), file.name, () => readFile(file, pictures, effects));
    // Or choosing the same file again, once it is mended, would not count as a change.
    picker.value = "";
  });
  byId("add-starters").addEventListener("click", ({ currentTarget }) => {
    const load = async () => ({ upgrades: await askAll("/v1/edgerunner/upgrades") });
    add(currentTarget, "the starter deck", load);
  });
  deck.watch(({ words }) => words && announce(box));
}

async function readFile(file, pictures, effects) {
  if (pictures.includes(file))
    refuse("To put it on a card, choose it under Picture. Or select it with a file that names it.");
  // Read first: a file that cannot be read would otherwise look like a lost connection.
  const body = await file.arrayBuffer().catch(() => refuse("The file could not be opened."));
  const query = { name: file.name, skip_bad: true };
  const reply = await ask("/v1/files", { body, query });
  const { kind, content, skipped, origins } = reply;
  // The server opens no path, and warns of each. Here they are looked for among those selected.
  const warnings = reply.warnings.filter(({ message }) => !message.startsWith(NO_PATHS));
  const ownedBy = ({ name, upgrades }) => upgrades.map((upgrade) => ({ owner: name, ...upgrade }));
  const sound = content.upgrades ?? content.characters?.flatMap(ownedBy) ?? [];
  const kept = keeper(pictures, warnings);
  const read = [];
  for (const [index, each] of sound.entries())
    read.push({ ...each, picture: await kept(each.picture ?? origins.upgrades[index].picture) });
  for (const { typed } of skipped) typed.picture = await kept(typed.picture);
  if (content.characters?.some((each) => each.kind)) {
    const message = "Extras, goons and mobs were left out. Print them with: neonpress cards";
    warnings.push({ severity: "warning", message });
  }
  if (!read.length && !skipped.length) refuse(`This ${kind} file holds no upgrades.`);
  const faults = await unprintable(read);
  const unit = SPREADSHEET.test(file.name) ? "row" : "entry";
  const source = ({ sheet, row, line }) =>
    `${sheet ? `${sheet} ` : ""}${row ? `${unit} ${row}` : `line ${line}`} of ${file.name}`;
  const drafts = [
    ...skipped.map(({ typed, title, problems, ...place }) =>
      draftOf({ aspect: title || undefined, ...typed }, source(place), problems, effects),
    ),
    ...read.flatMap((each, at) =>
      faults[at].length ? [draftOf(each, source(origins.upgrades[at]), faults[at], effects)] : [],
    ),
  ];
  const upgrades = read.filter((_, index) => !faults[index].length);
  return { upgrades, drafts, warnings, back: await kept(content.back ?? origins.back) };
}

/** Gives a function from a file's `picture` to its name here. One that is not to be had warns. */
function keeper(pictures, warnings) {
  const names = new Map();
  async function keepOne(given) {
    const name = given.split(/[\\/]/).at(-1);
    const file = pictures.find((each) => each.name.toLowerCase() === name.toLowerCase());
    if (!isData(given) && !file)
      refuse(`The picture “${name}” was not selected with the file, so it is left off.`);
    return keepPicture(isData(given) ? given : file);
  }
  const warn = ({ message }) => void warnings.push({ severity: "warning", message });
  return (given) => {
    if (!given || typeof given !== "string") return undefined;
    if (!names.has(given)) names.set(given, keepOne(given).catch(warn));
    return names.get(given);
  };
}

function refuse(message) {
  throw new ApiError([{ message }]);
}

/** What is all in parts goes to the menus. Anything else, whatever its shape, becomes text. */
function draftOf(typed, source, problems, effects) {
  const { effect, constraints, ...rest } = ownFields(typed);
  const parts = [effect, constraints ?? []].flat();
  const text = (value) =>
    typeof value === "object"
      ? Object.values(value ?? {})
          .map(text)
          .join(" ")
      : `${value ?? ""}`;
  const texts = Object.fromEntries(
    Object.entries(rest).map(([name, value]) => [name, text(value) || undefined]),
  );
  const draft = { id: newId(), source, fault: problems.find(isError)?.message };
  const known = effects.some(({ id }) => id === effect?.type);
  const inParts = known && parts.every((part) => typeof part?.type === "string");
  if (inParts)
    return { ...draft, upgrade: { ...texts, effect: parts[0], constraints: parts.slice(1) } };
  return { ...draft, upgrade: texts, line: parts.map(text).filter(Boolean).join(", ") };
}

function placeInFile({ file, line, row, title }) {
  const number = row ?? line;
  const unit = row || SPREADSHEET.test(file) ? "Row" : "Line";
  return number && `${unit} ${number}${title ? `, “${title}”` : ""}:`;
}
