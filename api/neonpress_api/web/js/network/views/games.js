// This browser's tables, and the four ways to begin a game.

import { ask, askAll } from "../../shared/api.js";
import { bringIntoView, byId, el, onSubmit } from "../../shared/dom.js";
import { numberInput, stepperField } from "../../shared/fields.js";
import { problemsOf, showBeside, showProblems } from "../../shared/problems.js";
import { requestSchemas } from "../../shared/catalog.js";
import { working } from "../../shared/taps.js";
import { counted } from "../../shared/words.js";
import { tables } from "../../table/tables.js";
import { startTableList } from "../../table/views/list.js";
import { board } from "../game/board.js";
import { decree } from "../game/edits.js";
import { limits } from "../game/limits.js";
import { isEmpty, keyed, titleOf } from "../game/things.js";
import { button, tidied } from "../play/parts.js";
import { readFile } from "./files.js";
import { usualSize } from "./print.js";

/** Two games of one title could not be told apart. */
function freshTitle(title) {
  const taken = tables.list().flatMap(({ open, title }) => (open ? [] : title));
  let candidate = title;
  for (let number = 2; candidate && taken.includes(candidate); number++)
    candidate = `${title.slice(0, limits.title - 4)} ${number}`;
  return candidate;
}

const visit = (view = "map") => (location.hash = `#network/${view}`);

/** On the open table if that has no game, and otherwise on a new one. */
async function begin(content, view) {
  if (!board.isGm || !isEmpty(board.game)) await tables.create();
  const game = keyed({ size: usualSize(), ...content, title: freshTitle(content.title) });
  decree(`Began “${titleOf(game)}”.`, { type: "set-game" }, () => game);
  visit(view);
}

export async function startGames() {
  const [ready, { random_game: random }] = await Promise.all([
    askAll("/v1/verge/games"),
    requestSchemas("verge"),
  ]);
  const outcome = byId("games-problems");

  function fetching(control, load, place) {
    return working(control, async () => {
      showProblems(outcome, []);
      try {
        await begin(await load());
      } catch (error) {
        location.hash = "#network/games";
        showProblems(outcome, problemsOf(error), { place });
        bringIntoView(outcome);
      }
    });
  }

  function blank(playing, view) {
    const names = byId("blank-players")
      .value.split(/[,;\n]/)
      .map(tidied)
      .filter(Boolean);
    const gm = tidied(byId("blank-gm").value);
    const players = [...names.map((name) => ({ name })), ...(gm ? [{ name: gm, gm: true }] : [])];
    const game = { title: tidied(byId("blank-title").value) || undefined, players };
    if (playing && !players.length) {
      byId("blank-players").focus();
      return showBeside(byId("blank-players"), [
        { message: "Name the players, with commas between them." },
      ]);
    }
    return working(byId(playing ? "blank-play" : "blank-draw"), async () => {
      try {
        if (players.length) await ask("/v1/verge/reports", { json: { game } });
        await begin(game, view);
        byId("blank").reset();
        if (playing) decree("Started play.", { type: "start" });
      } catch (error) {
        showBeside(byId("blank-players"), problemsOf(error));
      }
    });
  }

  function openFile(file) {
    const load = async () => {
      const { content } = await readFile(file, file.name);
      return {
        title: file.name.replace(/\.\w+$/, "").slice(0, limits.title) || undefined,
        // A file has its own size, or the usual one.
        size: undefined,
        ...content,
      };
    };
    return fetching(byId("open-file"), load, ({ line }) =>
      line ? `${file.name}, line ${line}:` : `${file.name}:`,
    );
  }

  onSubmit(byId("blank"), () => blank(true));
  byId("blank-draw").addEventListener("click", () => blank(false));
  byId("blank-type").addEventListener("click", () => blank(false, "text"));

  const offer = ({ id, title, description, seats }) => {
    const words = [
      el("b", {}, title, " ", el("span", { class: "tag" }, counted(seats, "seat"))),
      " ",
      el("span", {}, description),
    ];
    return button(
      null,
      words,
      ({ currentTarget }) =>
        fetching(currentTarget, async () => (await ask(`/v1/verge/games/${id}`)).game),
      { class: "task" },
    );
  };
  byId("ready-games").append(...ready.map(offer));

  const seats = numberInput("random-seats", random.properties.seats, 4);
  byId("random").prepend(stepperField("Seats, with the GM", seats));
  onSubmit(byId("random"), () =>
    fetching(
      byId("random-go"),
      async () => (await ask("/v1/verge/random-game", { query: { seats: seats.value } })).game,
    ),
  );

  const chooser = byId("game-file");
  byId("open-file").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", async () => {
    if (chooser.files[0]) await openFile(chooser.files[0]);
    chooser.value = "";
  });
  const part = byId("part-network");
  for (const type of ["dragover", "dragleave", "drop"]) {
    addEventListener(type, (event) => {
      if (part.hidden || !event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      part.classList.toggle("dropping", type === "dragover");
      if (type === "drop") openFile(event.dataTransfer.files[0]);
    });
  }
  startTableList(byId("kept-games"), { onOpen: () => visit() });
}
