// The helpers that a goal could have, each a tap away.

import { el } from "../../shared/dom.js";

/** @typedef {{node: string, willing?: boolean, permission?: boolean}} Helper */
/** @typedef {{helper?: Helper, holder?: string | null, dice: number}} Candidate */

/**
 * A row for each node, with a button for each way in which it could help.
 * @param {Candidate[]} candidates  As a quote gives them.
 * @param {Helper | undefined} chosen
 * @param {(helper: Helper | undefined) => void} choose
 */
export function helperChoice(candidates, chosen, choose) {
  /** @param {Candidate} candidate */
  function way(candidate) {
    const { helper, dice } = candidate;
    const asked = [helper?.permission && "lent", helper?.willing && "willing"].filter(Boolean);
    const how = asked.length ? `if ${asked.join(", ")}` : helper ? "as a tool" : "alone";
    const pool = `${dice} ${dice === 1 ? "die" : "dice"}`;
    const inHand = helper?.node === chosen?.node && helper?.willing === chosen?.willing;
    const attributes = {
      type: "button",
      id: `helper-${candidates.indexOf(candidate)}`,
      "aria-label": `${helper?.node ?? "Nobody"}: ${pool} ${how}`,
      "aria-pressed": String(inHand),
      onclick: () => choose(helper),
    };
    return el("button", attributes, el("b", {}, pool), " ", el("small", {}, how));
  }

  /** @param {string | undefined} node */
  function row(node) {
    const ways = candidates.filter(({ helper }) => helper?.node === node).reverse();
    const [{ helper, holder }] = ways;
    const whose = helper && (helper.permission ? `Ask ${holder ?? "the GM"}` : "Yours");
    const name = el("p", {}, el("b", {}, node ?? "Nobody"), " ", el("small", {}, whose));
    return el("li", {}, name, ways.map(way));
  }

  const nodes = new Set([undefined, ...candidates.map(({ helper }) => helper?.node)]);
  return el(
    "div",
    { class: "helpers" },
    el("h4", {}, "Who helps?"),
    el("ul", {}, [...nodes].map(row)),
  );
}
