// The open table: its name, who is there and who is due, its log, and this browser's other tables.

import { announce, byId, onSubmit } from "../shared/dom.js";
import { problemsOf, showBeside } from "../shared/problems.js";
import { working } from "../shared/taps.js";
import { capitalised } from "../shared/words.js";
import { table } from "./table.js";
import { tables } from "./tables.js";
import { newCode } from "./views/codes.js";
import { exportTable, importTable } from "./views/files.js";
import { showInvitation } from "./views/invitation.js";
import { startTableList } from "./views/list.js";
import { startLog } from "./views/log.js";
import { button, keepRows } from "./views/rows.js";
import { guestRow, seatRow } from "./views/seats.js";
import { isDue, openTitle } from "./views/terms.js";

const FIRST_STEPS = 8;

/** @param {string} name */
const the = (name) => byId(`table-${name}`);

const runsIt = () => table.view.role === "gm" && !table.ended;

function drawHead() {
  const { game, next, role, seat } = table.view;
  const you = { gm: "You are the GM", player: `You play as ${seat}`, watcher: "You are watching" };
  const phase = game?.turn && capitalised(game.phase);
  announce(the("you"), [you[role], phase].filter(Boolean).join(" · "));
  announce(the("name"), openTitle());
  const idle = game
    ? "Play has not begun."
    : "No game of Verge yet. Edgerunner is played under Crew.";
  announce(the("due"), game?.turn && next ? next.text : idle);
  the("play").hidden = !game && !runsIt();
  the("play").textContent = isDue(seat) ? "Make your move" : game ? "Open the map" : "Begin a game";
  for (const name of ["rename", "add", "export"]) the(name).hidden = !runsIt();
}

/**
 * @param {import("./views/codes.js").Guest} guest
 * @param {string} words
 * @param {string} whom
 */
function inviter(guest, words, whom) {
  const attributes = {
    id: `invite-${encodeURIComponent(JSON.stringify(guest))}`,
    "aria-label": `${words}: ${whom}`,
  };
  return runsIt() && button(words, () => showInvitation(guest), attributes);
}

function drawGuests() {
  const { seats, watchers } = table.view;
  const rows = seats.map((seat) => {
    const words = seat.invited ? "Show code" : "Invite";
    return seatRow(seat, !seat.gm && inviter({ seat: seat.name }, words, seat.name));
  });
  keepRows(the("seats"), rows);
  the("no-seats").hidden = seats.length > 0 || !runsIt();
  const watching = {
    name: "Watchers",
    here: watchers > 0,
    facts: [watchers ? `${watchers} watching` : "Friends, or a television"],
  };
  const own = { name: "Another device of yours", here: false, facts: ["With all the GM’s rights"] };
  const others = [guestRow(watching, inviter({ watch: true }, "Show code", watching.name))];
  if (runsIt()) others.push(guestRow(own, inviter({ gm: true }, "Show code", own.name)));
  keepRows(the("others"), others);
}

function startRenaming() {
  /** @type {[HTMLFormElement, HTMLInputElement]} */
  const [form, field] = [the("renaming"), the("new-name")];
  /** @param {boolean} on */
  function renaming(on) {
    form.hidden = !on;
    the("heading").hidden = on;
    (on ? field : the("rename")).focus();
  }
  the("rename").addEventListener("click", () => {
    field.value = openTitle();
    renaming(true);
    field.select();
  });
  field.addEventListener("keydown", ({ key }) => key === "Escape" && renaming(false));
  table.watch(({ cause }) => cause === "open" && !form.hidden && renaming(false));
  onSubmit(form, () => {
    const title = field.value.trim();
    if (title && title !== openTitle()) {
      table.act(
        `Named the table “${title}”.`,
        { type: "set-title", title },
        { local: { notice: true } },
      );
    }
    renaming(false);
  });
}

/**
 * A game's seats are its players. Without one, a seat is whoever has a code.
 * @param {string} name
 * @returns {Promise<object[]>} What was wrong.
 */
async function addSeat(name) {
  if (!name) return [{ message: "Type the player’s name." }];
  if (table.view.seats.some((seat) => seat.name.toLowerCase() === name.toLowerCase())) {
    return [{ message: `${name} has a seat already.` }];
  }
  if (!table.view.game) return newCode({ seat: name }).then(() => [], problemsOf);
  const { id, done } = table.act(`Seated ${name}.`, { type: "add-player", name });
  const { problem } = await done;
  table.dismiss(id);
  return problem ? [problem] : [];
}

function startAdding() {
  const field = the("newcomer");
  onSubmit(the("add"), async () => {
    const name = field.value.trim().replace(/\s+/g, " ");
    // The next name may be typed while this one is on its way.
    field.value = "";
    field.focus();
    const problems = await addSeat(name);
    if (problems.length) field.value ||= name;
    showBeside(field, problems);
  });
}

function startShelf() {
  const [chooser, outcome] = [the("file"), the("outcome")];
  startTableList(the("list"), { onOpen: () => the("name").focus() });
  the("new").addEventListener("click", async () => {
    await tables.create();
    announce(outcome);
    the("rename").click();
  });
  the("export").addEventListener("click", () => exportTable(the("export"), outcome));
  the("import").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", async () => {
    const file = chooser.files?.[0];
    if (file) await working(the("import"), () => importTable(file, outcome));
    chooser.value = "";
  });
}

export function start() {
  const draw = () => {
    drawHead();
    drawGuests();
  };
  table.watch(draw);
  draw();
  startRenaming();
  startAdding();
  startShelf();
  startLog(the("log"), { most: FIRST_STEPS });
}
