// The texts of upgrades that would stop a deck from printing.

import { printFaults } from "../shared/printable.js";
import { ownFields } from "./deck.js";

/** For each upgrade, its problems. */
export async function unprintable(upgrades, stale) {
  const texts = upgrades.map((upgrade) => textsIn(ownFields(upgrade), ""));
  const fault = await printFaults(
    texts.flat().map(([, text]) => text),
    stale,
  );
  const problem = ([pointer, text]) => ({ pointer, message: fault(text) });
  return texts.map((each) => each.map(problem).filter(({ message }) => message));
}

function textsIn(value, pointer) {
  if (typeof value === "string") return [[pointer, value]];
  return Object.entries(value ?? {}).flatMap(([key, part]) => textsIn(part, `${pointer}/${key}`));
}
