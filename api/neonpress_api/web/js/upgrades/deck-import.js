// Adding many cards at once. A row that cannot be read becomes a draft to mend.

import { ApiError, ask, askAll } from "../shared/api.js";
import { announce, bringIntoView, byId, el } from "../shared/dom.js";
import { groupBy } from "../shared/lists.js";
import { awaitedPath, awaiting, isData, keepPicture, lacking } from "../shared/pictures.js";
import { settings } from "../shared/print-settings.js";
import { problemNodes, problemsOf } from "../shared/problems.js";
import { working } from "../shared/taps.js";
import { counted } from "../shared/words.js";
import { same } from "../store/patch.js";
import { addAll, cardOf, deck, supply } from "./deck.js";
import { draftOf } from "./row-draft.js";
import { unprintable } from "./unprintable.js";

const NO_PATHS = "A picture here cannot be a path";
const SPREADSHEET = /\.(xlsx?|ods|csv|tsv)$/i;
const STARTERS = "the starter deck";
const NOT_NAMED = { message: "No draft names it. To put it on a card, choose it under Picture." };
const ONLY_UPGRADES = {
  severity: "advice",
  message: "A deck holds upgrades, so extras, goons and mobs have no cards of their own here.",
};

export function startImport(kinds) {
  const [picker, box] = [byId("import-file"), byId("import-problems")];

  /** `take()` changes the deck, and gives what more there is to say. */
  function add(button, source, take) {
    return working(button, async () => {
      announce(box, el("p", { class: "hint" }, `Reading ${source}…`));
      try {
        announce(box, problemNodes(await take(), placeInFile));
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
    for (const file of files)
      await add(byId("import"), file.name, () => takeFile(file, pictures, kinds));
    if (pictures.length && !files.length)
      await add(byId("import"), counted(pictures.length, "picture"), () => takePictures(pictures));
    // Or choosing the same file again, once it is mended, would not count as a change.
    picker.value = "";
  });
  byId("add-starters").addEventListener("click", ({ currentTarget }) =>
    add(currentTarget, STARTERS, takeStarters),
  );
  deck.watch(({ words }) => words && announce(box));
}

function put(source, cards, drafts, back) {
  const left = drafts.length ? ` Kept ${counted(drafts.length, "draft")} to mend.` : "";
  addAll(cards, drafts, `Added ${counted(cards.length, "upgrade")} from ${source}.${left}`, back);
  // Once the rest has been said, which moves them.
  if (drafts.length) setTimeout(() => bringIntoView(byId("drafts-box"), byId("drafts-title")));
}

async function takeStarters() {
  const { lang } = settings();
  const starters = await askAll("/v1/edgerunner/upgrades", { lang });
  const cards = starters.map((each) => cardOf({ ...each, lang }));
  put(STARTERS, cards, []);
  return [];
}

async function takeFile(file, pictures, kinds) {
  // Read first: a file that cannot be read would otherwise look like a lost connection.
  const body = await file.arrayBuffer().catch(() => refuse("The file could not be opened."));
  const query = { name: file.name, skip_bad: true, ...settings() };
  const { kind, content, skipped, origins, warnings } = await ask("/v1/files", { body, query });
  const sound = content.upgrades ?? content.characters?.flatMap(ownedBy) ?? [];
  if (!sound.length && !skipped.length) refuse(`This ${kind} file holds no upgrades.`);
  const faults = await unprintable(sound);
  const rows = [
    ...skipped.flatMap(({ typed, title, problems, ...place }) => {
      const all = Array.isArray(typed.upgrades) ? ownedBy(typed) : [{ aspect: title, ...typed }];
      return all.map((upgrade) => ({ upgrade, place, problems }));
    }),
    ...sound.map((each, at) => {
      const { picture, ...place } = origins.upgrades[at];
      return { upgrade: { picture, ...each }, place, problems: faults[at], priced: true };
    }),
  ];
  const named = content.back ?? origins.back;
  const kept = await keepNamed([named, ...rows.map(({ upgrade }) => upgrade.picture)], pictures);
  const unit = SPREADSHEET.test(file.name) ? "row" : "entry";
  const source = ({ sheet, row, line }) =>
    `${sheet ? `${sheet} ` : ""}${row ? `${unit} ${row}` : `line ${line}`} of ${file.name}`;
  const [cards, drafts] = [[], []];
  for (const { upgrade: given, place, problems, priced } of rows) {
    const { name: picture, fault } = kept.get(given.picture) ?? {};
    const upgrade = { ...given, picture };
    const ready = priced && !problems.length ? cardOf({ ...upgrade, lang: query.lang }) : undefined;
    if (ready && !fault) cards.push(ready);
    else drafts.push({ ...draftOf(upgrade, source(place), ready ? [fault] : problems, kinds), ready });
  }
  const back = kept.get(named);
  put(file.name, cards, drafts, back?.name);
  const said = warnings.filter(({ message }) => !message.startsWith(NO_PATHS));
  if (back?.fault) said.push({ message: lacking(back.name, "The deck’s back") });
  if (content.characters?.some((each) => each.kind)) said.push(ONLY_UPGRADES);
  return said;
}

function ownedBy({ name, upgrades }) {
  const fields = (upgrade) => (typeof upgrade === "string" ? { effect: upgrade } : upgrade);
  return upgrades.map((upgrade) => ({ owner: name, ...fields(upgrade) }));
}

/** Pictures that come after the file that names them, as they must on most phones. */
async function takePictures(pictures) {
  const { drafts, back } = deck.value;
  const paths = [back, ...drafts.map(({ upgrade }) => upgrade.picture)].map(awaitedPath);
  const kept = [...(await keepNamed(paths, pictures))];
  const found = kept.filter(([, { fault }]) => !fault);
  const faults = kept.flatMap(([, { fault }]) => fault ?? []);
  if (!found.length) throw new ApiError(faults.length ? faults : [NOT_NAMED]);
  const names = new Map(found.map(([path, { name }]) => [awaiting(path), name]));
  supply(names, `Added ${counted(names.size, "picture")}.`);
  return faults;
}

/** For each of a file's `picture`s, {name} here. One that is not to be had also has a `fault`. */
async function keepNamed(named, pictures) {
  const all = new Set(named.filter((given) => given && typeof given === "string"));
  const paths = [...all].filter((given) => !isData(given));
  const parts = (path) => path.normalize("NFKC").toLowerCase().match(/[^\\/"'“”]+/g) ?? [];
  const namesakes = groupBy(paths, (path) => parts(path).at(-1));
  const files = groupBy(pictures, ({ name }) => parts(name).at(-1));
  async function keepOne(given) {
    if (isData(given)) return keepPicture(given);
    const name = parts(given).at(-1);
    const [file, another] = files.get(name) ?? [];
    if (!file) refuse(`The picture “${given}” was not selected. Import it, or press Mend.`);
    // A browser does not say which folder a file is from.
    if (another || namesakes.get(name).some((path) => !same(parts(path), parts(given))))
      refuse(`More than one picture is called “${file.name}”. Press Mend, and choose “${given}”.`);
    return keepPicture(file);
  }
  const kept = new Map();
  for (const given of all) {
    const awaited = awaiting(isData(given) ? "from the file" : given);
    const failed = (error) => ({ name: awaited, fault: problemsOf(error)[0] });
    kept.set(given, await keepOne(given).then((name) => ({ name }), failed));
  }
  return kept;
}

function refuse(message) {
  throw new ApiError([{ message }]);
}

function placeInFile({ file, line, row, title }) {
  const number = row ?? line;
  const unit = row || SPREADSHEET.test(file) ? "Row" : "Line";
  return number && `${unit} ${number}${title ? `, “${title}”` : ""}:`;
}
