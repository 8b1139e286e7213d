// Half-typed forms, kept in this browser for the table that is open.

import { amend, openId, watch } from "../table/known.js";
import * as records from "./records.js";

/**
 * All tabs share a draft, so read `value` afresh before each `set`.
 * @param {string} name
 */
export function drafts(name) {
  const record = () => `draft.${openId}.${name}`;
  return {
    /** Undefined if there is none. Never change it in place. */
    get value() {
      return records.get(record());
    },

    /** @param {unknown} value Undefined removes it. */
    set(value) {
      if (value !== undefined) amend(openId, {});
      records.put(record(), value);
    },

    /** @param {() => void} listener Called when another tab changes it, or another table opens. */
    watch(listener) {
      records.watch("draft.", (changed) => (changed ?? record()) === record() && listener());
      watch(({ cause }) => cause === "open" && listener());
    },
  };
}
