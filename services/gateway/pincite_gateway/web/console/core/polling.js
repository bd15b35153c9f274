// Keeps a screen current.

/**
 * Calls `step` now, unless `now` is false, and again `seconds` after each call has ended, until
 * `signal` aborts. A step may return another number of seconds for the next pause, and handles its
 * own errors. It rests while the tab is hidden. The returned function cuts a pause short.
 */
export function poll(step, seconds, signal, { now = true } = {}) {
  let wake = () => {};
  let wanted = false;
  function hurry() {
    wanted = true;
    wake();
  }
  function rest(pause) {
    return new Promise((resolve) => {
      wake = resolve;
      setTimeout(resolve, pause * 1000);
    });
  }
  async function run() {
    if (!now) await rest(seconds);
    while (!signal.aborted) {
      wanted = false;
      const pause = document.hidden ? seconds : ((await step()) ?? seconds);
      if (!wanted) await rest(pause);
    }
  }
  document.addEventListener("visibilitychange", hurry, { signal });
  run();
  return hurry;
}
