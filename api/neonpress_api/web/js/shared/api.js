// Requests to the API. Every failure is an ApiError that holds problems fit to show.

const MOST_RETRIES = 4;
const DEFAULT_RETRY_SECONDS = 5;
const PATIENCE_MS = 120_000;
const UNREACHABLE = "The server cannot be reached. Check that it is running, then try again.";

export class ApiError extends Error {
  /** Each problem has a `message`, and perhaps a `severity`, a `rule` and a place. */
  constructor(problems) {
    super(problems[0].message);
    this.problems = problems;
  }
}

/**
 * Gives {blob, headers}. A POST if there is a `json` or a `body`.
 *
 * A busy server is asked again when it says to, after a call of `onBusy(seconds)`. The `stale`
 * signal ends that wait but never a request: the server would do the work all the same.
 */
export async function request(path, { query = {}, json, body, stale, onBusy } = {}) {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== "");
  const url = given.length ? `${path}?${new URLSearchParams(given)}` : path;
  for (let retries = 0; ; retries++) {
    const { response, blob } = await exchange(url, sending(json, body));
    if (response.ok) return { blob, headers: response.headers };
    if (response.status !== 503 || retries === MOST_RETRIES) throw await failure(response, blob);
    const seconds = Number(response.headers.get("Retry-After")) || DEFAULT_RETRY_SECONDS;
    stale?.throwIfAborted();
    onBusy?.(seconds);
    await pause(seconds, stale);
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
  return post(typeof body === "string" ? "text/plain" : "application/octet-stream", body);
}

async function exchange(url, options) {
  try {
    const response = await fetch(url, { ...options, signal: AbortSignal.timeout(PATIENCE_MS) });
    return { response, blob: await response.blob() };
  } catch {
    throw new ApiError([{ message: UNREACHABLE }]);
  }
}

async function failure(response, blob) {
  // A proxy in front of the server sends errors of its own, which are not problem documents.
  if (!blob.type.startsWith("application/problem+json")) {
    return new ApiError([{ message: `The server answered with error ${response.status}.` }]);
  }
  const { errors, detail, rule } = JSON.parse(await blob.text());
  return new ApiError(errors?.length ? errors : [{ message: detail, rule }]);
}

function pause(seconds, stale) {
  return new Promise((resolve, reject) => {
    setTimeout(resolve, seconds * 1000);
    stale?.addEventListener("abort", () => reject(stale.reason));
  });
}
