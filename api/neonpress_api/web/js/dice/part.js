// Dice and odds for both games.

import { requestSchemas } from "../shared/catalog.js";
import { byId } from "../shared/dom.js";
import { read, write } from "../store/storage.js";
import { diceOf, startLog } from "../table/views/log.js";
import { startEdgerunner } from "./edgerunner.js";
import { startVerge } from "./verge.js";

const MOST_LOGGED = 10;

export async function start() {
  const [verge, edgerunner] = await Promise.all(["verge", "edgerunner"].map(requestSchemas));
  startVerge(verge);
  startEdgerunner(edgerunner);
  startLog(byId("dice-log"), { only: diceOf, most: MOST_LOGGED });
  return showGame;
}

/** A narrow screen shows one game at a time: the one in the address, or else the last shown. */
function showGame(game) {
  const links = [...byId("dice-games").children];
  const chosen =
    links.find((link) => link.hash === `#dice/${game}`) ??
    links.find((link) => link.hash === read("dice-game", "sessionStorage")) ??
    links[0];
  write("dice-game", chosen.hash, "sessionStorage");
  for (const link of links) {
    link.ariaCurrent = link === chosen ? "true" : null;
    byId(`${link.hash.split("/")[1]}-dice`).classList.toggle("other-game", link !== chosen);
  }
}
