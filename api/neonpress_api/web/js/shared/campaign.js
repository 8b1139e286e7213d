// The campaign's name and logo, which go on all that the page prints.

import { keep } from "../store/store.js";
import { el } from "./dom.js";
import { field } from "./fields.js";
import { pictureField, pictureOf } from "./pictures.js";

const KIT = "/v1/kit/";

export const campaign = keep("campaign", {
  blank: { name: "" },
  valid: ({ name, logo = "" }) => typeof name === "string" && typeof logo === "string",
});

const change = (part) => campaign.change(null, (value) => ({ ...value, ...part }));

/** `rule` is the name's schema. */
export function campaignFields(id, rule) {
  const oninput = () => change({ name: name.value });
  const name = el("input", { id: `${id}-campaign`, maxlength: rule.maxLength, oninput });
  const logo = pictureField(`${id}-logo`, "Logo", (chosen) => change({ logo: chosen }));
  const summary = el("summary");
  const draw = () => {
    const { value } = campaign;
    if (name.value !== value.name) name.value = value.name;
    logo.show(value.logo);
    const set = [value.name.trim(), value.logo && "logo"].filter(Boolean).join(", ");
    summary.textContent = set ? `Campaign: ${set}` : "Campaign name and logo";
  };
  campaign.watch(draw);
  draw();
  const fields = el("div", { class: "stack" }, field("Campaign name", name), logo.node);
  return el("details", { class: "campaign" }, summary, fields);
}

/** The arguments of `request`, with the name and the logo added if they are for a print. */
export async function withCampaign(path, options) {
  const { name, logo } = campaign.value;
  if (!path.startsWith("/v1/print/") && !path.startsWith(KIT)) return [path, options];
  const query = { ...options.query, campaign: name.trim() };
  if (!logo) return [path, { ...options, query }];
  const { json, body, ...rest } = options;
  const form = new FormData();
  form.append("logo", await pictureOf(logo, "The campaign’s logo"), "logo");
  if (json !== undefined || body) {
    const [data, type, file] = json
      ? [JSON.stringify(json), "application/json", "body.json"]
      : [body, "text/plain", "body.txt"];
    form.append(path.endsWith("/poster") ? "network" : "file", new Blob([data], { type }), file);
  }
  if (!path.startsWith(KIT)) return [path, { ...rest, query, body: form }];
  return ["/v1/print/kit", { ...rest, query: { ...query, file: path.slice(KIT.length) }, body: form }];
}
