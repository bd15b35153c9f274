// Calls to the REST API, under the session's cookie and CSRF token.

const signOuts = new EventTarget();
// All tabs share one cookie, so each tells the others when it signs in or out.
const tabs = new BroadcastChannel("session");
tabs.onmessage = () => followCookie();
const PAGE_SIZE = 100;
const ROLES = ["ROLE_SUBMIT", "ROLE_REVIEW", "ROLE_ADMIN"];

/** `current` is `{ tenant, role, name, operator, model }`, or null before sign-in. */
export const session = { current: null };

export class ApiError extends Error {
  constructor(reason, message) {
    super(message);
    this.reason = reason;
  }
}

/** Whether the signed-in key has at least this role, such as "ROLE_REVIEW". */
export function may(role) {
  return ROLES.indexOf(session.current.role) >= ROLES.indexOf(role);
}

/** A template tag that escapes its values: path`/v1/jobs/${id}`. */
export function path(parts, ...values) {
  return String.raw(parts, ...values.map(encodeURIComponent));
}

/** Adds a query, without its empty values. An array repeats its name. */
export function withQuery(address, query = {}) {
  const pairs = Object.entries(query)
    .flatMap(([name, values]) => [values].flat().map((value) => [name, value]))
    .filter(([, value]) => value != null && value !== "" && value !== false);
  return pairs.length ? `${address}?${new URLSearchParams(pairs)}` : address;
}

/** The `Response` of a call that succeeded. `body` is FormData, or anything to send as JSON. */
export async function request(method, address, options = {}) {
  let { query, body, signal } = options;
  const token = session.current?.csrf_token;
  const person = session.current?.key_id;
  const headers = token ? { "X-CSRF-Token": token } : {};
  if (body !== undefined && !(body instanceof FormData)) {
    headers["Content-Type"] = "application/json";
    body = JSON.stringify(body);
  }
  const response = await fetch(withQuery(address, query), { method, headers, body, signal }).catch(
    (error) => Promise.reject(signal?.aborted ? error : new ApiError("UNREACHABLE", "")),
  );
  if (response.ok) return response;
  if (token && [401, 403].includes(response.status)) {
    await followCookie();
    const now = session.current;
    if (now && now.key_id === person && now.csrf_token !== token) {
      return request(method, address, options);
    }
  }
  // A proxy in front of the gateway answers in its own way.
  const { error } = await response.json().catch(() => ({}));
  throw new ApiError(error?.reason ?? "UNAVAILABLE", error?.message ?? `HTTP ${response.status}`);
}

export async function get(address, query, signal) {
  return (await request("GET", address, { query, signal })).json();
}

/** The first `pages` pages of a listing, and whether more follow. */
export async function listed(address, name, query, pages, signal) {
  const items = [];
  let page_token = "";
  do {
    const page = await get(address, { ...query, page_size: PAGE_SIZE, page_token }, signal);
    items.push(...page[name]);
    page_token = page.next_page_token;
  } while (page_token && --pages > 0);
  return { items, more: Boolean(page_token) };
}

export async function post(address, body = {}, signal) {
  return (await request("POST", address, { body, signal })).json();
}

export async function remove(address, query) {
  await request("DELETE", address, { query });
}

/** The messages of a response in JSON lines, as they come. */
export async function* lines(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    const whole = (unfinished + piece.value).split("\n");
    unfinished = whole.pop();
    for (const message of whole.filter(Boolean).map((line) => JSON.parse(line))) {
      if (message.error && Object.keys(message).length === 1) {
        throw new ApiError(message.error.reason, message.error.message);
      }
      yield message;
    }
  }
}

/** Saves a file under the server's name for it. Unlike a link, it throws the server's error. */
export async function download(address, { method = "GET", ...options } = {}) {
  const response = await request(method, address, options);
  const disposition = response.headers.get("Content-Disposition") ?? "";
  const link = document.createElement("a");
  link.download = decodeURIComponent(/filename\*=UTF-8''([^;]+)/i.exec(disposition)?.[1] ?? "");
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  URL.revokeObjectURL(link.href);
}

export async function resumeSession() {
  try {
    session.current = await get("/v1/session");
  } catch (error) {
    if (error.reason !== "KEY_INVALID") throw error;
  }
}

export async function signIn(key) {
  session.current = await post("/v1/session", { key });
  tabs.postMessage("in");
}

export async function signOut() {
  await remove("/v1/session");
  tabs.postMessage("out");
  forgetSession();
}

export function whenSignedOut(listener) {
  signOuts.addEventListener("out", listener);
}

/** Takes over a newer sign-in of the same key. If the cookie is another's or nobody's, signs out. */
async function followCookie() {
  const asked = session.current;
  if (!asked) return;
  const response = await fetch("/v1/session").catch(() => null);
  const found = response?.ok ? await response.json() : null;
  if (session.current !== asked) return;
  if (found?.key_id === asked.key_id) session.current = found;
  else if (found || response?.status === 401) forgetSession();
}

function forgetSession() {
  session.current = null;
  signOuts.dispatchEvent(new Event("out"));
}
