// Characters from a file, brought to the table whole.

import { isData, keepPicture } from "../shared/pictures.js";
import { newId } from "../shared/values.js";
import { counted } from "../shared/words.js";
import { act, characters, isReferee, plays } from "./people.js";

/** @type {(entry: any) => Promise<any>} */
const pictured = async (entry) => ({
  ...entry,
  picture: isData(entry.picture ?? "") ? await keepPicture(entry.picture) : undefined,
});

/**
 * One whose name is here already takes that one's place. Gives what to say of it.
 * @param {any[]} given In their full form.
 * @param {string} source
 */
export async function bringIn(given, source) {
  const here = new Map(
    characters()
      .filter(({ id }) => plays(id))
      .map((who) => [who.name.toLowerCase(), who]),
  );
  const all = [];
  for (const each of given) {
    const old = here.get(each.name.toLowerCase());
    const upgrades = await Promise.all(each.upgrades.map(pictured));
    // A player's are hers, whoever played them before.
    const player = isReferee() ? (each.player ?? old?.player) : undefined;
    all.push({ ...(await pictured(each)), id: old?.id ?? newId(), player, upgrades });
  }
  const replaced = given.filter(({ name }) => here.has(name.toLowerCase())).map(({ name }) => name);
  const words = `Added ${counted(all.length, "character")} from ${source}.`;
  const { problem } = await act(words, { type: "put-characters", characters: all }).done;
  const instead = replaced.length
    ? ` ${replaced.join(", ")} replaced what was here; Undo takes that back.`
    : "";
  return problem ?? { severity: "advice", message: `${words}${instead} They are under Crew.` };
}
