// The body that makes a load's table, and what to leave out of it if the server refuses a part.

import { ask } from "../shared/api.js";
import { pictureData } from "../shared/pictures.js";

/** @type {(name?: string) => Promise<string | undefined>} Undefined too if the picture is lost. */
const inlined = (name) => pictureData(name).catch(() => undefined);

/**
 * @param {import("./earlier.js").Load} load
 * @param {Record<string, any>} settings
 */
export async function fieldsOf(load, settings) {
  const { cards = [], back } = load.deck ?? {};
  const upgrades = [];
  for (const { id, upgrade, line } of cards) {
    const picture = await inlined(upgrade?.picture);
    // A card that has lost its picture becomes a draft, which says so.
    if (picture || !upgrade?.picture) upgrades.push({ ...upgrade, id, line, picture });
  }
  return {
    game: await gameOf(load),
    keep_faulty: true,
    upgrades,
    settings: { ...settings, logo: await inlined(settings.logo), back: await inlined(back) },
  };
}

/**
 * Version 1 kept only a text. One with a fault stays a text.
 * @param {import("./earlier.js").Load} load
 */
async function gameOf({ game, unanswered, typed }) {
  if (!isBlank(game) || unanswered?.length || !typed?.text.trim()) return game;
  const query = { name: "network.txt", kind: "network" };
  const { content } = await ask("/v1/files", { body: typed.text, query }).catch(() => ({}));
  return content ? { size: game?.size, ...content } : game;
}

/** @param {any} game */
export const isBlank = (game) => !game?.nodes?.length && !game?.players?.length;

/**
 * The fields less each card, setting or game that a problem points at. Undefined if there is none.
 * @param {any} fields
 * @param {{pointer?: string}[]} problems
 */
export function without(fields, problems) {
  /** @param {string} part */
  const isSound = (part) => !problems.some(({ pointer }) => `${pointer}/`.startsWith(`${part}/`));
  const settings = Object.entries(fields.settings).filter(([name]) => isSound(`/settings/${name}`));
  const rest = {
    ...fields,
    game: isSound("/game") ? fields.game : undefined,
    upgrades: fields.upgrades.filter((/** @type {any} */ _, at = 0) => isSound(`/upgrades/${at}`)),
    settings: Object.fromEntries(settings),
  };
  return JSON.stringify(rest) === JSON.stringify(fields) ? undefined : rest;
}
