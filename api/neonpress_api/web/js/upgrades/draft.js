// The builder's form. The line and the menus say the same: whichever was touched last is sent,
// and the other follows the server's reading of it.

import { byId, el } from "../shared/dom.js";
import { distribute, isError, showBeside } from "../shared/problems.js";
import { startMenus } from "./menus.js";

const TEXTS = ["aspect", "flavor", "category", "owner"];
const EXAMPLES_SHOWN = 4;

export function startDraft(kinds, onChange) {
  const line = byId("line");
  const menus = startMenus(kinds, () => touch(false));
  let typed = true;

  function touch(byTyping = typed) {
    typed = byTyping;
    byId("examples").hidden = !typed || line.value !== "";
    onChange();
  }

  /** The sentence of such an effect is only its text, which would not be read back as a line. */
  function hasFreeText({ type }) {
    const kind = kinds.effects.find(({ id }) => id === type);
    return kind?.parameters.some((parameter) => parameter.type === "text");
  }

  function exampleButton(example) {
    const onclick = () => {
      line.value = example;
      line.focus();
      touch(true);
    };
    return el("button", { type: "button", onclick }, example);
  }

  const examples = kinds.effects.map((kind) => kind.example).filter(Boolean);
  byId("examples").append(
    el("span", { class: "hint" }, "Try"),
    ...examples.slice(0, EXAMPLES_SHOWN).map(exampleButton),
  );
  line.addEventListener("input", () => touch(true));
  for (const name of TEXTS) byId(name).addEventListener("input", () => touch());

  return {
    /** Gives {upgrade, line}, as `fill` takes them. There is a `line` only if it was typed. */
    read() {
      const texts = TEXTS.map((name) => [name, byId(name).value.trim() || undefined]);
      const what = typed ? { effect: line.value.trim() || undefined } : menus.read();
      const upgrade = { ...Object.fromEntries(texts), ...what };
      return { upgrade, line: typed ? line.value : undefined };
    },

    fill({ upgrade, line: text }) {
      for (const name of TEXTS) byId(name).value = upgrade[name] ?? "";
      if (TEXTS.slice(1).some((name) => upgrade[name])) byId("extras").open = true;
      line.value = text ?? "";
      menus.fill(text === undefined ? upgrade : {});
      touch(text !== undefined);
    },

    /** Bring the side that was not touched into step with a reading, or with none. */
    mirror(priced) {
      if (!typed) line.value = priced && !hasFreeText(priced.effect) ? priced.sentence : "";
      // While a line is half typed, the menus keep its last good reading.
      else if (priced || !line.value.trim()) menus.fill(priced ?? {});
    },

    showProblems(problems) {
      const texts = Object.fromEntries(TEXTS.map((name) => [`/${name}`, byId(name)]));
      const unplaced = distribute(problems, { ...texts, ...(!typed && menus.fields()) });
      if (typed) distribute([], menus.fields());
      showBeside(line, unplaced);
      if (!problems.some(isError)) return;
      for (const field of byId("builder").querySelectorAll("details [aria-invalid]")) {
        field.closest("details").open = true;
      }
    },
  };
}
