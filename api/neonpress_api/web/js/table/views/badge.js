// In the bar of every part: which table this is, as whom, and whether it is connected.

import { announce, byId, el } from "../../shared/dom.js";
import { table } from "../table.js";
import { isDue, openTitle, whoIs } from "./terms.js";

function state() {
  const { id, seat } = table.view;
  if (table.ended) return ["lost", "Shut out"];
  if (!table.online) return ["lost", "Not connected"];
  if (isDue(seat)) return ["due-now", "Your turn"];
  return [id ? "here" : ""];
}

function draw() {
  const badge = byId("badge");
  const [sort, news] = state();
  const made = Boolean(table.view.id || table.waiting.length);
  const facts = [made ? whoIs(table.view) : "Play together", news].filter(Boolean).join(" · ");
  const title = el("b", {}, made ? openTitle() : "No table yet");
  badge.className = sort;
  announce(badge, el("span", {}, title, " ", el("small", {}, facts)));
}

export function startBadge() {
  table.watch(draw);
  draw();
}
