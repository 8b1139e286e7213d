// Dice and odds for both games.

import { requestSchemas } from "../shared/catalog.js";
import { startEdgerunner } from "./edgerunner.js";
import { startVerge } from "./verge.js";

export async function start() {
  const [verge, edgerunner] = await Promise.all(["verge", "edgerunner"].map(requestSchemas));
  startVerge(verge);
  startEdgerunner(edgerunner);
}
