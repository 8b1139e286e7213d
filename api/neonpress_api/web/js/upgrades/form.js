// The builder's fields. The line and the menus say the same: whichever was touched last is sent,
// and the other follows the server's reading of it.

import { announce, bringIntoView, byId, el } from "../shared/dom.js";
import { pictureField } from "../shared/pictures.js";
import { distribute, isError, showBeside } from "../shared/problems.js";
import { betweenTaps } from "../shared/taps.js";
import { startMenus } from "./menus.js";
import { stressChip } from "./reading.js";

const EXTRAS = ["note", "flavor", "category", "copies"];
const TEXTS = ["aspect", "owner", "rest", ...EXTRAS];
const FIELDS = [...TEXTS, "picture"];
const EXAMPLES_SHOWN = 4;

/** `onChange` is called when the user changes anything, and `onPicture` with one's promised name. */
export function startForm(kinds, onChange, onPicture) {
  const line = byId("line");
  const menus = startMenus(kinds, () => {
    // The line is about to be written afresh, and a note that it held would go with it.
    if (typed && reading?.note) byId("note").value = reading.note;
    touch(false);
  });
  let typed = true;
  let reading;
  let picture;
  const chooser = pictureField("picture", "Picture", () => setPicture(undefined), onPicture);
  byId("picture-field").append(chooser.node);

  function setPicture(name) {
    chooser.show((picture = name));
    touch();
  }

  function touch(byTyping = typed) {
    typed = byTyping;
    offerExamples();
    onChange();
  }

  // While a line is half typed, the menus keep its last good reading.
  const mirrorInMenus = betweenTaps(() => {
    if (typed && (reading || !line.value.trim())) menus.fill(reading ?? {});
  });

  const offerExamples = () => (byId("examples").hidden = !typed || line.value !== "");

  /** The sentence of such an effect is only its text, which would not be read back as a line. */
  function hasFreeText({ type }) {
    const kind = kinds.effects.find(({ id }) => id === type);
    return kind?.parameters.some((parameter) => parameter.type === "text" && parameter.required);
  }

  function lineButton(text, attributes, ...children) {
    const onclick = () => {
      line.focus({ preventScroll: true });
      // As if typed, so that the field's own undo brings back the user's words.
      line.select();
      document.execCommand("insertText", false, text);
      if (line.value === text) return;
      line.value = text;
      touch(true);
    };
    return el("button", { type: "button", ...attributes, onclick }, children);
  }

  function suggestion({ line: text, stress, text: why }) {
    const words = el("span", {}, el("b", {}, text), " ", el("span", { class: "hint" }, why));
    return lineButton(text, { class: "suggestion" }, stressChip(stress), " ", words);
  }

  function drawKinds() {
    const examples = kinds.effects.map((kind) => kind.example).filter(Boolean);
    byId("examples").replaceChildren(
      el("span", { class: "hint" }, "Try"),
      ...examples.slice(0, EXAMPLES_SHOWN).map((text) => lineButton(text, {}, text)),
    );
    menus.fill(menus.read());
  }

  drawKinds();
  line.addEventListener("input", () => {
    announce(byId("suggestions"));
    touch(true);
  });
  for (const name of TEXTS) byId(name).addEventListener("input", () => touch());

  return {
    drawKinds,
    setPicture,

    /** Gives {upgrade, line}, as `fill` takes them. There is a `line` only if it was typed. */
    read() {
      const texts = Object.fromEntries(
        TEXTS.map((name) => [name, byId(name).value.trim() || undefined]),
      );
      if (/^\d{1,9}$/.test(texts.copies)) texts.copies = Number(texts.copies);
      const what = typed ? { effect: line.value.trim() || undefined } : menus.read();
      return { upgrade: { ...texts, ...what, picture }, line: typed ? line.value : undefined };
    },

    fill(draft) {
      const { upgrade, line: text } = draft;
      for (const name of TEXTS) byId(name).value = upgrade[name] ?? "";
      if (EXTRAS.some((name) => upgrade[name] && upgrade[name] !== 1)) byId("extras").open = true;
      byId("rest-field").hidden = !upgrade.rest;
      chooser.show((picture = upgrade.picture));
      line.value = text ?? "";
      [typed, reading] = [text !== undefined, undefined];
      menus.fill(typed ? {} : upgrade);
      offerExamples();
    },

    /** Bring the side that was not touched into step with a reading, or with none. */
    mirror(priced) {
      reading = priced;
      if (!typed) line.value = priced && !hasFreeText(priced.effect) ? priced.sentence : "";
      else mirrorInMenus();
    },

    showProblems(problems) {
      const offered = typed ? problems.flatMap((problem) => problem.suggestions ?? []) : [];
      const distinct = new Map(offered.map((each) => [each.line, each]));
      announce(byId("suggestions"), [...distinct.values()].map(suggestion));
      const texts = Object.fromEntries(FIELDS.map((name) => [`/${name}`, byId(name)]));
      const unplaced = distribute(problems, { ...texts, ...(!typed && menus.fields()) });
      if (typed) distribute([], menus.fields());
      showBeside(line, unplaced);
      if (reading && document.activeElement === line)
        bringIntoView(byId("proof"), line);
      if (!problems.some(isError)) return;
      for (const field of byId("builder").querySelectorAll("details [aria-invalid]")) {
        field.closest("details").open = true;
      }
    },
  };
}
