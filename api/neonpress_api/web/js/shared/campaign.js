// The campaign's name and logo, which go on all that the page prints.

import { drafts } from "../store/drafts.js";
import { changeSettings, tableSettings } from "../table/settings.js";
import { table } from "../table/table.js";
import { el } from "./dom.js";
import { field } from "./fields.js";
import { pictureField, pictureOf } from "./pictures.js";
import { same } from "./values.js";

const KIT = "/v1/kit/";

/** The name while it is being typed. It becomes the table's when its field is left. */
const typed = drafts("campaign");
const listeners = [];

function current() {
  const { campaign: name = "", logo } = tableSettings();
  return { name: typed.value ?? name, logo };
}

export const campaign = { value: current(), watch: (listener) => listeners.push(listener) };

function refresh() {
  if (same(campaign.value, current())) return;
  campaign.value = current();
  for (const listener of listeners) listener();
}
table.watch(refresh);
typed.watch(refresh);

function keepName() {
  const name = typed.value?.trim();
  if (name !== undefined && name !== (tableSettings().campaign ?? "")) {
    const words = name ? `Named the campaign “${name}”.` : "Removed the campaign’s name.";
    changeSettings(words, { campaign: name || null });
  }
  typed.set(undefined);
  refresh();
}

const keepLogo = (logo = null) =>
  changeSettings(logo ? "Chose a logo." : "Removed the logo.", { logo });

/** `rule` is the name's schema. */
export function campaignFields(id, rule) {
  const oninput = () => {
    typed.set(name.value);
    refresh();
  };
  const name = el("input", { id: `${id}-campaign`, maxlength: rule.maxLength, oninput, onchange: keepName });
  const logo = pictureField(`${id}-logo`, "Logo", keepLogo);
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
  const details = el("details", { class: "campaign" }, summary, fields);
  const offer = () => (details.hidden = table.view.role !== "gm");
  table.watch(offer);
  offer();
  // A name that was being typed when the page was closed.
  keepName();
  return details;
}

/** The arguments of `request`, with the name and the logo added if they are for a print. */
export async function withCampaign(path, options) {
  const { name, logo } = campaign.value;
  if (!path.startsWith("/v1/print/") && !path.startsWith(KIT)) return [path, options];
  const query = { ...options.query, campaign: name.trim() };
  if (!logo) return [path, { ...options, query }];
  const { json, body, ...rest } = options;
  const form = body instanceof FormData ? body : new FormData();
  form.append("logo", await pictureOf(logo, "The campaign’s logo"), "logo");
  if (json !== undefined || (body && body !== form)) {
    const [data, type, file] = json
      ? [JSON.stringify(json), "application/json", "body.json"]
      : [body, "text/plain", "body.txt"];
    form.append(path.endsWith("/poster") ? "network" : "file", new Blob([data], { type }), file);
  }
  if (!path.startsWith(KIT)) return [path, { ...rest, query, body: form }];
  return ["/v1/print/kit", { ...rest, query: { ...query, file: path.slice(KIT.length) }, body: form }];
}
