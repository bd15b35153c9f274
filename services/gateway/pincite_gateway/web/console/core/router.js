// Shows the screen that the address's fragment names, such as "#/jobs/ID?start=4&end=9".

import { failure, loading } from "../ui/states.js";
import { ApiError, withQuery } from "./api.js";
import { fill } from "./dom.js";

let visit = new AbortController();

/** The fragment's first segment, the segments after it, and its query. */
export function place() {
  const [, segments, query] = /^#?\/?([^?]*)\??(.*)/.exec(location.hash);
  const [name, ...params] = segments.split("/");
  return { name, params, query: new URLSearchParams(query) };
}

/** The screen of that name, or else the first. */
export function currentScreen(screens) {
  return screens.find(({ name }) => name === place().name) ?? screens[0];
}

export function stopScreen() {
  visit.abort();
}

export async function showScreen(screens, root) {
  visit = new AbortController();
  const { signal } = visit;
  const { params, query } = place();
  const screen = currentScreen(screens);
  setTitle(screen.title());
  fill(root, loading());
  root.focus({ preventScroll: true });
  try {
    const { default: show } = await screen.load().catch(notLoaded);
    signal.throwIfAborted();
    await show({ root, params: params.map(decodeURIComponent), query, signal });
  } catch (error) {
    if (signal.aborted) return;
    stopScreen();
    // A browser remembers that a module failed to load until the page is loaded again.
    const retry = () => (error.cause ? location.reload() : showScreen(screens, root));
    fill(root, failure(error, retry));
  }
}

function notLoaded(cause) {
  throw Object.assign(new ApiError("UNREACHABLE", cause.message), { cause });
}

export function setTitle(title) {
  document.title = `${title} · Pincite`;
}

/** Keeps a screen's state in the address, for reload and Back, without drawing it again. */
export function rememberQuery(query) {
  history.replaceState(null, "", withQuery(location.hash.split("?")[0] || "#/", query));
}
