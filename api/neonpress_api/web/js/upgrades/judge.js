// What a draft would be as a card, and what keeps it out of the deck.

import { ApiError, ask } from "../shared/api.js";
import { pictureOf } from "../shared/pictures.js";
import { settings } from "../shared/print-settings.js";
import { BAD_COPIES, isCount } from "./deck.js";
import { unprintable } from "./unprintable.js";

/**
 * @import {Upgrade} from "./deck.js"
 * @import {Draft} from "./drafts.js"
 * @typedef {{message: string, pointer?: string, severity?: string}} Problem
 */

const NO_NAME = { pointer: "/aspect", message: "Give the upgrade a name. It is also its aspect." };
const NO_EFFECT = {
  pointer: "/effect",
  message: "Say what it does, or pick an effect from the menus.",
};
const LEFT_OVER = {
  pointer: "/rest",
  message: "This would not be printed. Move it to the field where it belongs, or delete it.",
};

/**
 * A card's line is read again only once it is changed: it may be in another language.
 * @type {(draft: Draft) => Upgrade}
 */
function meant({ upgrade, line, card }) {
  if (!line || line !== card?.line) return upgrade;
  return { ...upgrade, effect: card.upgrade.effect, constraints: card.upgrade.constraints };
}

/** @param {unknown} text */
const bare = (text) => `${text}`.normalize().replace(/\s/g, "");

/**
 * @param {Draft} draft
 * @param {boolean} insisting Whether a blank is a fault.
 * @param {AbortSignal} [stale]
 * @returns {Promise<{priced?: Upgrade, named?: boolean, problems: Problem[]}>}
 */
export async function judge(draft, insisting, stale) {
  const { picture, rest, ...upgrade } = meant(draft);
  // A file may switch a row off with 0, but here that would be a card that never prints.
  if (!isCount(upgrade.copies ?? 1)) return { problems: [BAD_COPIES] };
  /** @type {Problem[]} */
  const problems = [];
  /** @param {unknown} error */
  const note = (error) => {
    if (!(error instanceof ApiError)) throw error;
    problems.push(...error.problems);
  };
  const query = settings();
  const [priced, [faults]] = await Promise.all([
    upgrade.effect && ask("/v1/edgerunner/prices", { json: upgrade, query, stale }).catch(note),
    unprintable([upgrade], stale),
    picture && pictureOf(picture, "The picture").catch(note),
  ]);
  if (rest) problems.push(LEFT_OVER);
  // A line may start with the name. With none at all, the server names it by what it does.
  const byEffect =
    priced && [priced.sentence, upgrade.effect].map(bare).includes(bare(priced.aspect));
  const named = Boolean(upgrade.aspect || (priced && !byEffect));
  if (insisting && !named && !problems.length) problems.push(NO_NAME);
  if (insisting && !upgrade.effect) problems.push(NO_EFFECT);
  // A line that gave the name or a note would say it again, beside that one's own field.
  const line = (upgrade.aspect && priced?.note === upgrade.note && draft.line) || undefined;
  return {
    priced: priced && { ...priced, picture, line, lang: query.lang },
    named,
    problems: [...faults, ...problems],
  };
}
