// What several parts need to know from the server, asked for once.

import { ask } from "./api.js";

const asked = new Map();

function once(path) {
  if (!asked.has(path)) {
    const reply = ask(path);
    asked.set(path, reply);
    reply.catch(() => asked.delete(path));
  }
  return asked.get(path);
}

export const kit = () => once("/v1/kit");

/** Each game's title, by its id. */
export async function gameTitles() {
  return new Map((await kit()).credits.map((credit) => [credit.game, credit.title]));
}

/** The schemas of a group of requests, by name. Menus and bounds are read from these. */
export async function requestSchemas(group) {
  return (await once(`/schemas/${group}-requests.json`)).$defs;
}
