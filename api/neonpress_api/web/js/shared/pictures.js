// The user's pictures: shrunk here, kept with the table, and known by a short name.

import { ApiError, request } from "./api.js";
import { table } from "../table/table.js";
import { el } from "./dom.js";
import { field } from "./fields.js";
import { problemsOf, showProblems } from "./problems.js";
import { working } from "./taps.js";

// 300 dpi across a card four inches wide.
const LONGEST_SIDE = 1200;
// A request holds 12 MB, so that is some sixty pictures.
const LIGHT_ENOUGH = 150_000;
const QUALITIES = [0.85, 0.7, 0.5];
const PRINTABLE = /^image\/(png|jpeg|webp)$/;
const ACCEPT = "image/png,image/jpeg,image/webp,image/avif";
const AWAITED = "awaited:";

export const isData = (text) => /^data:[\w/+.-]*;base64,/.test(text);

/** The name of a picture that a file asks for and the page lacks. What has it does not print. */
export const awaiting = (path) => AWAITED + path;
export const awaitedPath = (name) => (name?.startsWith(AWAITED) ? name.slice(AWAITED.length) : "");

export function lacking(name, whose) {
  const path = awaitedPath(name);
  return path
    ? `${whose}, “${path}”, has not been chosen yet. Choose it, or remove it.`
    : `${whose} can no longer be found. Choose it again, or remove it.`;
}

/** Gives the name under which a file, or a data: URI, is kept. */
export async function keepPicture(source) {
  try {
    // What is light already stays as it is, so that a deck loses nothing by travelling.
    const blob = typeof source === "string" ? decoded(source) : source;
    const image = await createImageBitmap(blob);
    // What a deck's file carries would lose a little more at each import.
    const light = (blob !== source || blob.size <= LIGHT_ENOUGH) && PRINTABLE.test(blob.type);
    const small = Math.max(image.width, image.height) <= LONGEST_SIDE;
    return await table.keepPicture(light && small ? blob : await shrunk(image));
  } catch {
    const what = source.name ? `“${source.name}”` : "This";
    throw new ApiError([{ message: `${what} cannot be read as a picture. Use a PNG, JPEG or WebP.` }]);
  }
}

function decoded(uri) {
  const bytes = Uint8Array.from(atob(uri.split(",")[1]), (each) => each.charCodeAt(0));
  return new Blob([bytes], { type: uri.slice("data:".length, uri.indexOf(";")) });
}

async function shrunk(image) {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * scale));
  const canvas = el("canvas", { width, height });
  const ink = Object.assign(canvas.getContext("2d"), { imageSmoothingQuality: "high" });
  ink.drawImage(image, 0, 0, width, height);
  image.close();
  const { data } = ink.getImageData(0, 0, width, height);
  const type = data.some((value, at) => at % 4 === 3 && value < 255) ? "image/webp" : "image/jpeg";
  let blob;
  for (const quality of QUALITIES) {
    blob = await new Promise((resolve) => canvas.toBlob(resolve, type, quality));
    if (blob.size <= LIGHT_ENOUGH) break;
    if (blob.type !== type) return lightened(canvas, blob);
  }
  return blob;
}

/** Safari cannot write WebP, and gives a heavy PNG. That will do if the server is away. */
function lightened(canvas, png) {
  const asked = { json: { picture: canvas.toDataURL() }, stale: AbortSignal.abort() };
  return request("/v1/print/picture", asked).then(({ blob }) => blob, () => png);
}

/** The picture of a name. `whose` begins the message if it is lost. */
export async function pictureOf(name, whose) {
  const blob = await table.picture(name);
  if (blob) return blob;
  throw new ApiError([{ pointer: "/picture", message: lacking(name, whose) }]);
}

/** As a file or a request carries it. No name gives undefined. */
export async function pictureData(name, whose) {
  if (!name) return undefined;
  const [blob, reader] = [await pictureOf(name, whose), new FileReader()];
  return new Promise((resolve, reject) => {
    Object.assign(reader, { onload: () => resolve(reader.result), onerror: reject });
    reader.readAsDataURL(blob);
  });
}

/**
 * Gives {node, show(name)}. `onChoice` gets the name of a new picture, or undefined for none.
 * Shrinking takes a while: a form that may move on meanwhile takes the promised name, in `onWait`.
 */
export function pictureField(id, label, onChoice, onWait) {
  const thumb = el("img", { alt: "", hidden: true });
  const file = el("input", { id: `${id}-file`, type: "file", accept: ACCEPT, hidden: true });
  const choose = el("button", { id, type: "button", onclick: () => file.click() });
  const remove = el("button", { type: "button", class: "quiet" }, "Remove");
  const node = field(label, choose, el("div", { class: "chooser" }, thumb, choose, remove, file));
  const problems = node.lastChild;
  let shown;

  async function show(name) {
    const verb = name && !awaitedPath(name) ? "Change" : "Choose";
    choose.textContent = `${verb}…`;
    choose.ariaLabel = `${verb} ${label.toLowerCase()}`;
    remove.hidden = !name;
    if (name === shown) return;
    shown = name;
    showProblems(problems, []);
    const blob = name && (await table.picture(name));
    if (name !== shown) return;
    URL.revokeObjectURL(thumb.src);
    thumb.hidden = !blob;
    if (blob) thumb.src = URL.createObjectURL(blob);
    else if (name) showProblems(problems, [{ message: lacking(name, "The picture") }]);
  }

  file.addEventListener("change", async () => {
    const [chosen] = file.files;
    if (!chosen) return;
    const name = keepPicture(chosen).catch((error) => showProblems(problems, problemsOf(error)));
    if (onWait) onWait(name);
    else name.then((kept) => kept && onChoice(kept));
    await working(choose, () => name);
    file.value = "";
  });
  remove.ariaLabel = `Remove ${label.toLowerCase()}`;
  remove.addEventListener("click", () => {
    onChoice(undefined);
    choose.focus();
  });
  show(undefined);
  return { node, show };
}
