// Requests to the API. Every failure is an ApiError that holds problems fit to show.

import { reconnected, Wait } from "./connection.js";

const TRY_AGAIN = [429, 502, 503, 504];
const LONGEST_PAUSE_SECONDS = 5;
const PATIENCE_MS = 120_000;
// A job that was refused only after this long was too big, and would be again.
const TOO_BIG_MS = 45_000;

/**
 * @typedef {object} Options
 * @property {Record<string, unknown>} [query]
 * @property {unknown} [json]
 * @property {string | Blob | ArrayBuffer | FormData} [body]
 * @property {string} [method]
 * @property {Record<string, string>} [headers]
 * @property {number} [patience] Milliseconds of silence after which the connection counts as lost.
 * @property {boolean} [quiet] A busy server is waited for without a word.
 * @property {AbortSignal} [stale]
 * @property {AbortSignal} [signal]
 */

export class ApiError extends Error {
  /** Each problem has a `message`, and perhaps a `severity`, a `rule` and a place. */
  constructor(problems, status = 0) {
    super(problems[0].message);
    this.problems = problems;
    /** That of the API's own refusal, and otherwise 0. */
    this.status = status;
  }
}

/**
 * Gives {blob, headers}. A POST if there is a `json` or a `body`.
 *
 * While the server is out of reach or busy, this waits and asks again, so a request that changes
 * anything needs an Idempotency-Key among its `headers`. The `stale` signal ends that wait but never
 * a request, whose work would be done anyway. With a `signal`, which does end it, it is asked once.
 *
 * @param {string} path
 * @param {Options} [options]
 */
export async function request(path, options = {}) {
  const { query = {}, stale, signal } = options;
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== "");
  const url = given.length ? `${path}?${new URLSearchParams(given)}` : path;
  const wait = new Wait(options.quiet);
  try {
    for (let tries = 1; ; tries++) {
      const began = performance.now();
      const { response, blob } = await exchange(url, options);
      if (response?.ok) return { blob, headers: response.headers };
      if (signal && !response) throw new ApiError([{ message: "The server cannot be reached." }]);
      const passing =
        TRY_AGAIN.includes(response?.status) && performance.now() - began < TOO_BIG_MS;
      if (response && (signal || !passing)) throw await failure(response, blob);
      const asked = Number(response?.headers.get("Retry-After"));
      const seconds = asked || Math.min(tries, LONGEST_PAUSE_SECONDS);
      await wait.pause(response ? "busy" : "unreachable", seconds, stale);
    }
  } finally {
    wait.end(stale?.aborted);
  }
}

export async function ask(path, options) {
  return JSON.parse(await (await request(path, options)).blob.text());
}

/** Every item of a list that comes in pages. */
export async function askAll(path, query = {}) {
  const items = [];
  for (;;) {
    const page = await ask(path, { query: { ...query, offset: items.length || undefined } });
    items.push(...page.items);
    if (items.length >= page.total || !page.items.length) return items;
  }
}

export function summaryOf(reply) {
  return decodeURIComponent(reply.headers.get("Neonpress-Summary") ?? "");
}

function sending(json, body) {
  const post = (type, data) => ({ method: "POST", headers: { "Content-Type": type }, body: data });
  if (json !== undefined) return post("application/json", JSON.stringify(json));
  if (body === undefined) return {};
  if (body instanceof FormData) return { method: "POST", body };
  return post(typeof body === "string" ? "text/plain" : "application/octet-stream", body);
}

async function exchange(url, { json, body, method, headers, signal, patience = PATIENCE_MS }) {
  const sent = sending(json, body);
  try {
    const response = await fetch(url, {
      ...sent,
      method: method ?? sent.method,
      headers: { ...sent.headers, ...headers },
      signal: signal ?? AbortSignal.timeout(patience),
    });
    const blob = await response.blob();
    if (response.ok) reconnected();
    return { response, blob };
  } catch {
    return {};
  }
}

async function failure(response, blob) {
  // A proxy in front of the server sends errors of its own, which are not problem documents.
  if (!blob.type.startsWith("application/problem+json")) {
    return new ApiError([{ message: `The server answered with error ${response.status}.` }]);
  }
  const { errors, detail, rule } = JSON.parse(await blob.text());
  return new ApiError(errors?.length ? errors : [{ message: detail, rule }], response.status);
}
