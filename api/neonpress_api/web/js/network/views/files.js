// A game to and from files and text, by way of the server's readers.

import { ask, request } from "../../shared/api.js";
import { plain, titleOf } from "../game/things.js";

const LONGEST_FILE_NAME = 80;

export const readFile = (body, name, stale) =>
  ask("/v1/files", { body, query: { name, kind: "network" }, stale });

const converting = (game, query, stale) => ({
  body: JSON.stringify(plain(game)),
  query: { name: "network.json", kind: "network", ...query },
  stale,
});

/** Gives {text, left_out}. */
export const asText = (game, stale) => ask("/v1/files", converting(game, { text: true }, stale));

export const asYaml = async (game, stale) =>
  (await request("/v1/files", converting(game, { format: "yaml" }, stale))).blob;

/** The game's title, as any system will take it. */
export function fileName(game, ending) {
  const stem = titleOf(game)
    .replace(/[\\/:*?"<>|\p{C}]+/gu, " ")
    .replace(/\s+/g, " ")
    .slice(0, LONGEST_FILE_NAME)
    .replace(/^[. ]+|[. ]+$/g, "");
  return `${stem || "network"}${ending}`;
}
