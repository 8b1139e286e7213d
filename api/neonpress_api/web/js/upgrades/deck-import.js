// Adding many cards at once. A row that cannot be read becomes a draft to mend.

import { bringIn } from "../crew/import.js";
import { ApiError, askAll } from "../shared/api.js";
import { announce, bringIntoView, byId, el } from "../shared/dom.js";
import { groupBy } from "../shared/lists.js";
import { awaitedPath, awaiting, isData, keepPicture, lacking } from "../shared/pictures.js";
import { settings } from "../shared/print-settings.js";
import { problemNodes, problemsOf } from "../shared/problems.js";
import { working } from "../shared/taps.js";
import { counted } from "../shared/words.js";
import { newId, same } from "../shared/values.js";
import { table } from "../table/table.js";
import { back, setBack } from "./back.js";
import { addCards } from "./deck.js";
import { readFile } from "./deck-file.js";
import { allDrafts, current, dropDrafts, putDrafts } from "./drafts.js";
import { draftOf } from "./row-draft.js";
import { unprintable } from "./unprintable.js";

const NO_PATHS = "A picture here cannot be a path";
const SPREADSHEET = /\.(xlsx?|ods|csv|tsv)$/i;
const STARTERS = "the starter deck";
const NOT_NAMED = { message: "No draft names it. To put it on a card, choose it under Picture." };

/** `setPicture(name)` gives the draft in the form a picture. */
export function startImport(kinds, setPicture) {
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
      await add(byId("import"), counted(pictures.length, "picture"), () => takePictures(pictures, setPicture));
    // Or choosing the same file again, once it is mended, would not count as a change.
    picker.value = "";
  });
  byId("add-starters").addEventListener("click", ({ currentTarget }) =>
    add(currentTarget, STARTERS, takeStarters),
  );
  byId("builder").addEventListener("submit", () => announce(box));
}

const cardOf = (priced) => ({ ...priced, id: newId() });

function put(source, cards, drafts) {
  const left = drafts.length ? ` Kept ${counted(drafts.length, "draft")} to mend.` : "";
  putDrafts(...drafts);
  if (cards.length) addCards(`Added ${counted(cards.length, "upgrade")} from ${source}.${left}`, cards);
  // Once the rest has been said, which moves them.
  if (drafts.length) setTimeout(() => bringIntoView(byId("drafts-box"), byId("drafts-title")));
}

async function takeStarters() {
  const starters = await askAll("/v1/edgerunner/upgrades", settings());
  put(STARTERS, starters.map(cardOf), []);
  return [];
}

async function takeFile(file, pictures, kinds) {
  const { replies, lifted } = await readFile(file, { name: file.name, skip_bad: true, ...settings() });
  const all = (part) => replies.flatMap((reply) => part(reply) ?? []);
  const characters = all(({ content }) => content.characters);
  const sound = [...all(({ content }) => content.upgrades), ...characters.flatMap(ownedBy)];
  const [skipped, places] = [all((reply) => reply.skipped), all(({ origins }) => origins.upgrades)];
  if (!sound.length && !skipped.length && !characters.length) refuse(`This ${replies[0].kind} file holds no upgrades.`);
  const faults = await unprintable(sound);
  const rows = [
    ...skipped.flatMap(({ typed, title, problems, ...place }) => {
      const all = Array.isArray(typed.upgrades) ? ownedBy(typed) : [{ aspect: title, ...typed }];
      return all.map((upgrade) => ({ upgrade, place, problems }));
    }),
    ...sound.map((each, at) => {
      const { picture, ...place } = places[at];
      return { upgrade: { picture, ...each }, place, problems: faults[at], priced: true };
    }),
  ];
  const [named] = table.view.role === "gm" ? all(({ content, origins }) => content.back ?? origins.back) : [];
  const kept = await keepNamed([named, ...rows.map(({ upgrade }) => upgrade.picture)], pictures, lifted);
  const unit = SPREADSHEET.test(file.name) ? "row" : "entry";
  const source = ({ sheet, row, line }) =>
    `${sheet ? `${sheet} ` : ""}${row ? `${unit} ${row}` : `line ${line}`} of ${file.name}`;
  const [cards, drafts] = [[], []];
  for (const { upgrade: given, place, problems, priced } of rows) {
    const { name: picture, fault } = kept.get(given.picture) ?? {};
    const upgrade = { ...given, picture };
    const ready = priced && !problems.length ? { upgrade } : undefined;
    if (ready && !fault) cards.push(cardOf(upgrade));
    else drafts.push({ ...draftOf(upgrade, source(place), ready ? [fault] : problems, kinds), ready });
  }
  const chosen = kept.get(named);
  if (chosen) setBack(chosen.name);
  put(file.name, cards, drafts);
  const said = all(({ warnings }) => warnings).filter(({ message }) => !message.startsWith(NO_PATHS));
  if (chosen?.fault) said.push({ message: lacking(chosen.name, "The deck’s back") });
  if (characters.length) said.push(await bringIn(characters, file.name));
  return said;
}

function ownedBy({ name, upgrades }) {
  const fields = (upgrade) => (typeof upgrade === "string" ? { effect: upgrade } : upgrade);
  return upgrades.map((upgrade) => ({ owner: name, ...fields(upgrade) }));
}

/** Pictures that come after the file that names them, as they must on most phones. */
async function takePictures(pictures, setPicture) {
  const paths = [back(), ...allDrafts().map(({ upgrade }) => upgrade.picture)].map(awaitedPath);
  const kept = [...(await keepNamed(paths, pictures))];
  const found = kept.filter(([, { fault }]) => !fault);
  const faults = kept.flatMap(([, { fault }]) => fault ?? []);
  if (!found.length) throw new ApiError(faults.length ? faults : [NOT_NAMED]);
  const names = new Map(found.map(([path, { name }]) => [awaiting(path), name]));
  const pictured = ({ upgrade }) => ({ ...upgrade, picture: names.get(upgrade.picture) });
  if (names.has(back())) setBack(names.get(back()));
  if (names.has(current.upgrade.picture)) setPicture(pictured(current).picture);
  const supplied = allDrafts().filter(({ upgrade }) => names.has(upgrade.picture));
  const done = supplied.filter(({ ready }) => ready);
  putDrafts(...supplied.map((draft) => ({ ...draft, upgrade: pictured(draft) })));
  const cards = done.map(({ ready }) => cardOf(pictured(ready)));
  if (done.length) addCards(`Added ${counted(done.length, "upgrade")} whose pictures have come.`, cards);
  dropDrafts(...done.map(({ id }) => id));
  return faults;
}

/** For each of a file's `picture`s, {name} here. One that is not to be had also has a `fault`. */
async function keepNamed(named, pictures, lifted = new Map()) {
  const all = new Set(named.filter((given) => given && typeof given === "string"));
  const carried = (given) => (isData(given) ? given : lifted.get(given));
  const paths = [...all].filter((given) => !carried(given));
  const parts = (path) => path.normalize("NFKC").toLowerCase().match(/[^\\/"'“”]+/g) ?? [];
  const namesakes = groupBy(paths, (path) => parts(path).at(-1));
  const files = groupBy(pictures, ({ name }) => parts(name).at(-1));
  async function keepOne(given) {
    if (carried(given)) return keepPicture(carried(given));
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
    const awaited = awaiting(carried(given) ? "from the file" : given);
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
