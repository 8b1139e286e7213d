// The list of kept games, and the four ways to begin another.

import { ask, askAll } from "../../shared/api.js";
import { bringIntoView, byId, el, onSubmit, redraw } from "../../shared/dom.js";
import { numberInput, stepperField } from "../../shared/fields.js";
import { problemsOf, showBeside, showProblems } from "../../shared/problems.js";
import { requestSchemas } from "../../shared/catalog.js";
import { working } from "../../shared/taps.js";
import { capitalised, counted } from "../../shared/words.js";
import { store } from "../../store/store.js";
import { decree } from "../game/edits.js";
import { read } from "../game/journal.js";
import { limits } from "../game/limits.js";
import { discard, gameNamed, gameNames, shelf, shelve } from "../game/shelf.js";
import { titleOf } from "../game/things.js";
import { button, hint, tidied } from "../play/parts.js";
import { readFile } from "./files.js";

const gameOf = (name) => read(gameNamed(name).value).game;

/** Two games of one title could not be told apart. */
function freshTitle(title) {
  const taken = gameNames().map((name) => gameOf(name).title);
  let candidate = title;
  for (let number = 2; candidate && taken.includes(candidate); number++)
    candidate = `${title.slice(0, limits.title - 4)} ${number}`;
  return candidate;
}

/** `visit(name, view)` opens a game. Gives the function that draws the list. */
export async function startGames(visit) {
  const [ready, { random_game: random }] = await Promise.all([
    askAll("/v1/verge/games"),
    requestSchemas("verge"),
  ]);
  const outcome = byId("games-problems");
  const begin = (game, view) => visit(shelve({ ...game, title: freshTitle(game.title) }), view);

  function fetching(control, load, place) {
    return working(control, async () => {
      showProblems(outcome, []);
      try {
        begin(await load());
      } catch (error) {
        location.hash = "#network/games";
        showProblems(outcome, problemsOf(error), { place });
        bringIntoView(outcome);
      }
    });
  }

  function row(name, index) {
    const game = gameOf(name);
    const about = [
      game.turn && `${capitalised(game.phase)}, ${game.turn}’s turn`,
      counted(game.players.length, "seat"),
      counted(game.nodes.length, "node"),
      counted(game.edges.length, "edge"),
    ];
    const title = titleOf(game);
    const remove = () => {
      discard(name, title);
      byId("undelete").focus();
    };
    return el(
      "li",
      {},
      button(
        `game-${index}`,
        [el("b", {}, title), " ", el("span", {}, about.filter(Boolean).join(" · "))],
        () => visit(name),
        { class: "task" },
      ),
      button(null, "Delete", remove, { class: "quiet", "aria-label": `Delete ${title}` }),
    );
  }

  function draw() {
    if (byId("games").hidden) return;
    const { deleted } = shelf.value;
    const gone = deleted && !gameNamed(deleted.name).value && gameNamed(deleted.name).lastDone;
    const back =
      gone &&
      el(
        "li",
        {},
        hint(gone),
        button("undelete", "Undo", () => gameNamed(deleted.name).undo(), { class: "quiet" }),
      );
    redraw(byId("kept-games"), back, gameNames().map(row));
    byId("shelf").hidden = !byId("kept-games").children.length;
  }

  function blank(playing, view) {
    const names = byId("blank-players")
      .value.split(/[,;\n]/)
      .map(tidied)
      .filter(Boolean);
    const gm = tidied(byId("blank-gm").value);
    const players = [...names.map((name) => ({ name })), ...(gm ? [{ name: gm, gm: true }] : [])];
    const game = { title: tidied(byId("blank-title").value) || undefined, players };
    if (!playing && !players.length) return begin(game, view);
    if (!players.length) {
      byId("blank-players").focus();
      return showBeside(byId("blank-players"), [
        { message: "Name the players, with commas between them." },
      ]);
    }
    return working(byId(playing ? "blank-play" : "blank-draw"), async () => {
      try {
        await ask("/v1/verge/reports", { json: { game } });
        byId("blank").reset();
        begin(game, view);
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
  store.addEventListener("change", draw);
  return draw;
}
