// The card as it will print.

import { request, summaryOf } from "../shared/api.js";
import { campaign, withCampaign } from "../shared/campaign.js";
import { bringIntoView, byId } from "../shared/dom.js";
import { follow } from "../shared/follow.js";
import { pictureData } from "../shared/pictures.js";
import { preview } from "../shared/preview.js";
import { onSetting, settings } from "../shared/print-settings.js";
import { showProblems, withAdvice } from "../shared/problems.js";
import { same } from "../shared/values.js";
import { ownFields } from "./deck.js";

const DPI = 220;

/** Gives `show(priced, caption)`. With no upgrade, the last card is dimmed. */
export function startCard() {
  const figure = preview(byId("card"));
  const problems = byId("card-problems");
  let wanted = {};

  const refresh = follow({
    view: byId("card"),
    async load(stale) {
      const { priced } = wanted;
      if (!priced) return undefined;
      const picture = await pictureData(priced.picture, "This card’s picture");
      const json = { upgrades: [{ ...ownFields(priced), picture, copies: 1 }] };
      const query = { format: "png", dpi: DPI, ...settings("size", "theme") };
      return request(...(await withCampaign("/v1/print/cards", { json, query, stale })));
    },
    show(reply) {
      const { priced, caption } = wanted;
      showProblems(problems, reply ? withAdvice(summaryOf(reply))[1] : []);
      if (!reply) return figure.outdate(caption);
      const alt = `Card: ${priced.aspect}. ${priced.sentence}. Stress ${priced.stress}.`;
      figure.show(reply.blob, alt, caption);
    },
    fail(found) {
      figure.outdate("This card cannot be drawn.");
      showProblems(problems, found);
    },
  });

  byId("enlarge").addEventListener("click", ({ currentTarget: button }) => {
    button.ariaPressed = String(byId("proof").classList.toggle("enlarged"));
    bringIntoView(button);
  });
  for (const name of ["size", "theme"]) onSetting(name, () => refresh());
  campaign.watch(() => refresh());
  return (priced, caption) => {
    if (same(wanted, { priced, caption })) return;
    wanted = { priced, caption };
    refresh(0);
  };
}
