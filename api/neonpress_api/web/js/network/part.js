// The board. The address names its view: #network/map, /list, /text or /games.

import { byId } from "../shared/dom.js";
import { undoBar } from "../store/undo-bar.js";
import { table } from "../table/table.js";
import { board, draw, look, onDraw } from "./game/board.js";
import { learnLimits } from "./game/limits.js";
import { isEmpty, titleOf } from "./game/things.js";
import { startMap } from "./map/map.js";
import { startCoach } from "./play/coach.js";
import { startPanel } from "./play/panel.js";
import { putAway } from "./play/parts.js";
import { startRemarks } from "./play/remarks.js";
import { startGames } from "./views/games.js";
import { startList } from "./views/list.js";
import { startPrint } from "./views/print.js";
import { startTable } from "./views/table.js";
import { startText, typed } from "./views/text.js";

const VIEWS = ["map", "list", "text", "games"];

export async function start() {
  const part = byId("part-network");

  function showView(asked) {
    const views = board.isGm ? VIEWS : VIEWS.filter((view) => view !== "text");
    const begun = !board.isGm || !isEmpty(board.game) || typed().text;
    const view = views.includes(asked) ? asked : begun ? "map" : "games";
    // So that Back, from the game that is chosen next, comes here again.
    if (view !== asked) history.replaceState(history.state, "", `#network/${view}`);
    board.view = part.dataset.view = view;
    byId("games").hidden = view !== "games";
    byId("board").hidden = view === "games";
    for (const link of byId("views").children)
      link.ariaCurrent = link.hash === `#network/${view}` ? "page" : null;
    draw();
  }

  await learnLimits();
  // They draw in this order: the map needs to know its size, and the others its layout.
  startTabs();
  startMap();
  await Promise.all([startGames(), startPrint()]);
  for (const each of [startPanel, startCoach, startRemarks, startList, startText, startTable])
    each();
  undoBar(byId("board-undo"));
  part.addEventListener("keydown", ({ key }) => key === "Escape" && putAway());
  onDraw(() => {
    byId("game-title").textContent = titleOf(board.game);
    part.dataset.role = table.view.role;
  });
  return showView;
}

function startTabs() {
  const [panel, tabs] = [byId("panel"), [...byId("tabs").querySelectorAll("[data-tab]")]];
  const fold = (folded) => {
    panel.classList.toggle("folded", folded);
    byId("fold").ariaExpanded = !folded;
  };
  for (const tab of tabs) {
    tab.addEventListener("click", () => {
      look({ tab: tab.dataset.tab });
      fold(false);
    });
  }
  byId("fold").addEventListener("click", () => fold(!panel.classList.contains("folded")));
  let focus;
  onDraw(() => {
    for (const tab of tabs) {
      tab.ariaPressed = tab.dataset.tab === board.tab;
      byId(`tab-${tab.dataset.tab}`).hidden = tab.dataset.tab !== board.tab;
    }
    if (board.focus && board.focus !== focus) fold(false);
    focus = board.focus;
  });
}
