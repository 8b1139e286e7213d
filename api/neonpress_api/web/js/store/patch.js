// The difference between two JSON values. An edit is sketched with one, and typed text merged:
// a patch touches what changed, and leaves the rest of whatever it is applied to.
//
// A patch is {to} (without `to`, a removal), {keys} for an object, {items, order} for a list whose
// items have ids, or {at, cut, put} for a stretch of a long text or list.

import { same } from "../shared/values.js";

// Anything shorter is one thought, which two edits should not be spliced into.
const LONG = { text: 200, list: 16 };

const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
const idsOf = (list) => list.map((item) => item.id);
const hasIds = (list) =>
  Array.isArray(list) &&
  list.every((item) => item?.id !== undefined) &&
  new Set(idsOf(list)).size === list.length;

/** The patch that turns one value into another, or undefined if they are the same. */
export function diff(from, to) {
  if (same(from, to)) return undefined;
  if (isObject(from) && isObject(to)) {
    const [old, fresh] = [from, to].map((each) => new Map(Object.entries(each)));
    const keys = Object.keys({ ...from, ...to }).map((k) => [k, diff(old.get(k), fresh.get(k))]);
    return { keys: keys.filter(([, patch]) => patch) };
  }
  if (hasIds(from) && hasIds(to)) return diffItems(from, to);
  const texts = typeof from === "string" && typeof to === "string" && to.length > LONG.text;
  const lists = Array.isArray(from) && Array.isArray(to) && to.length > LONG.list;
  return texts || lists ? diffStretch(from, to) : { to };
}

function diffItems(from, to) {
  const [old, fresh] = [from, to].map((list) => new Map(list.map((item) => [item.id, item])));
  const items = idsOf(from)
    .filter((id) => !fresh.has(id))
    .map((id) => [id, {}]);
  to.forEach((item, index) => {
    const patch = diff(old.get(item.id), item);
    const place = old.has(item.id) ? {} : { after: to[index - 1]?.id ?? null };
    if (patch) items.push([item.id, { ...patch, ...place }]);
  });
  const kept = (list) => idsOf(list).filter((id) => old.has(id) && fresh.has(id));
  return same(kept(from), kept(to)) ? { items } : { items, order: idsOf(to) };
}

function diffStretch(from, to) {
  const shortest = Math.min(from.length, to.length);
  let [at, tail] = [0, 0];
  while (at < shortest && same(from[at], to[at])) at++;
  while (at + tail < shortest && same(from.at(-1 - tail), to.at(-1 - tail))) tail++;
  return { at, cut: from.slice(at, from.length - tail), put: to.slice(at, to.length - tail) };
}

/** A new value. A change to a part that has since been removed is dropped. */
export function apply(value, patch) {
  if (!patch) return value;
  if (patch.keys) return isObject(value) ? applyKeys(value, patch) : value;
  if (patch.items) return hasIds(value) ? applyItems(value, patch) : value;
  if (patch.cut === undefined) return patch.to;
  if (typeof value?.slice !== "function") return value;
  // If the stretch is not what it was, it is somebody's newer work, and stays.
  const { at, cut, put } = patch;
  const end = same(value.slice(at, at + cut.length), cut) ? at + cut.length : at;
  return value.slice(0, at).concat(put, value.slice(end));
}

function applyKeys(object, { keys }) {
  const fields = new Map(Object.entries(object));
  for (const [key, patch] of keys) fields.set(key, apply(fields.get(key), patch));
  return Object.fromEntries([...fields].filter(([, value]) => value !== undefined));
}

function applyItems(list, { items, order }) {
  const patches = new Map(items);
  const present = new Set(idsOf(list));
  const added = items.filter(([id, patch]) => "after" in patch && !present.has(id));
  const followers = new Map(added.map(([, { after, to }]) => [after, to]));
  const result = [];
  const follow = (id) => {
    for (let next; (next = followers.get(id)); id = next.id) {
      followers.delete(id);
      result.push(next);
    }
  };
  follow(null);
  for (const item of list) {
    const changed = apply(item, patches.get(item.id));
    if (changed) result.push(changed);
    follow(item.id);
  }
  // What followed an item that has since gone.
  result.push(...followers.values());
  if (!order) return result;
  const ranks = new Map(order.map((id, index) => [id, index]));
  const rank = (item) => ranks.get(item.id) ?? order.length;
  return result.sort((a, b) => rank(a) - rank(b));
}
