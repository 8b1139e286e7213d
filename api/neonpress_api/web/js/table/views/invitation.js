// The dialog in which the GM shows one guest her code.

import { announce, byId, el, redraw } from "../../shared/dom.js";
import { follow } from "../../shared/follow.js";
import { problemNodes } from "../../shared/problems.js";
import { table } from "../table.js";
import { codeFor, newCode, qrImage } from "./codes.js";
import { button } from "./rows.js";

/** @typedef {import("./codes.js").Guest} Guest */
/** @typedef {import("./codes.js").Code} Code */

/** @type {HTMLDialogElement} */
const dialog = byId("invitation");
const body = byId("invitation-body");
/** @type {Guest} */
let guest = {};
let getCode = codeFor;

function words() {
  if (guest.seat) return [`${guest.seat}’s seat`, `Whoever scans this plays as ${guest.seat}.`];
  if (guest.watch)
    return ["Watchers", "Anyone may scan this. They see no secret, and change nothing."];
  return [
    "Another device of yours",
    "Keep this to yourself: it shows the secrets, and can do all that you can.",
  ];
}

/** @param {string} link */
function linkField(link) {
  const field = el("input", {
    id: "invitation-link",
    readonly: true,
    value: link,
    "aria-label": "Link",
  });
  const told = el("p", { class: "hint", role: "status" });
  const copy = () => {
    field.focus();
    field.setSelectionRange(0, link.length);
    // A page that is served over plain HTTP has no `navigator.clipboard`.
    const copied = document.execCommand("copy");
    told.textContent = copied ? "Copied." : "The link is selected: copy it from the field.";
  };
  return el("div", {}, el("div", { class: "joined" }, field, button("Copy link", copy)), told);
}

/** @param {string} advice It may end in a command. */
function adviceNote(advice) {
  const [text, command] = advice.split(/ (?=neonpress serve)/);
  const then = command && "Your tables are kept. Then show the code again.";
  return el("p", { class: "warning" }, text, command && el("code", {}, command), then);
}

function newPhone() {
  const box = el("div", { class: "new-phone" });
  const offer = button(
    "Give the seat to a new phone…",
    () => {
      const keep = button("Keep it", back, { "aria-describedby": "invitation-question" });
      const end = button("End it, and make a new code", () => load(newCode), { class: "danger" });
      const question = `This ends ${guest.seat}’s old code, and the phone that has it is shut out.`;
      const asked = el("p", { id: "invitation-question" }, question);
      redraw(
        box,
        el("div", { class: "question" }, asked, el("div", { class: "actions" }, end, keep)),
      );
      keep.focus();
    },
    { class: "quiet" },
  );
  function back() {
    redraw(box, offer);
    offer.focus();
  }
  box.append(offer);
  return box;
}

/** @param {Code | undefined} code */
function show(code) {
  const [title, meaning] = words();
  const elsewhere = `${guest.seat}’s code was made on another device, and can be shown only there.`;
  const shown = code
    ? [
        code.advice && adviceNote(code.advice),
        // A code that no phone can open would only be scanned in vain.
        !code.advice && qrImage(code, `QR code: ${title}`),
        el("p", {}, code.advice ? "On this machine, the link works as it is." : meaning),
        code.advice && guest.gm && el("p", {}, meaning),
        linkField(code.link),
      ]
    : [el("p", {}, elsewhere)];
  redraw(body, shown.filter(Boolean), guest.seat && newPhone());
}

const refresh = follow({
  view: body,
  load: () => getCode(guest),
  show,
  fail: (/** @type {object[]} */ problems) => redraw(body, problemNodes(problems)),
});

/** @param {typeof codeFor} how */
function load(how) {
  getCode = how;
  const heading = byId("invitation-title");
  heading.textContent = words()[0];
  heading.focus();
  redraw(body, el("p", { class: "qr hint" }, "Getting the code…"));
  drawFoot();
  refresh(0);
}

/** The seat after this one that nobody has taken, so that one pass seats everybody. */
function nextSeat() {
  const { seats } = table.view;
  const at = seats.findIndex(({ name }) => name === guest.seat);
  return at < 0 ? undefined : seats.slice(at + 1).find(({ gm, present }) => !gm && !present)?.name;
}

function drawFoot() {
  const here = table.view.seats.some(({ name, present }) => present && name === guest.seat);
  announce(byId("invitation-status"), here && `${guest.seat} is here.`);
  const next = byId("invitation-next");
  next.hidden = !nextSeat();
  next.textContent = `Next: ${nextSeat()}`;
}

/** @param {Guest} whom */
export function showInvitation(whom) {
  guest = whom;
  if (!dialog.open) {
    // Its button may be drawn anew meanwhile, and the browser would then drop the focus.
    const opener = document.activeElement?.id ?? "";
    // The event comes late, by when the user may be in a field.
    const back = () =>
      document.activeElement?.matches("body, dialog, dialog *") && byId(opener)?.focus();
    dialog.addEventListener("close", back, { once: true });
    dialog.showModal();
  }
  load(codeFor);
}

byId("invitation-next").addEventListener("click", () => showInvitation({ seat: nextSeat() }));
byId("invitation-close").addEventListener("click", () => dialog.close());
// An open dialog in a part that is hidden would leave the whole page deaf.
addEventListener("hashchange", () => dialog.close());
table.watch(({ cause }) => (cause === "open" ? dialog.close() : drawFoot()));
