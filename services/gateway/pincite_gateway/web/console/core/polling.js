// Keeps a screen current.

/**
 * Calls `step` now, and again `seconds` after each call has ended, until `signal` aborts. A step
 * may return another number of seconds for the next pause. It rests while the tab is hidden. The
 * returned function cuts a pause short. `step` handles its own errors.
 */
export function poll(step, seconds, signal) {
  let wake = () => {};
  let wanted = false;
  function hurry() {
    wanted = true;
    wake();
  }
  async function run() {
    while (!signal.aborted) {
      wanted = false;
      const pause = document.hidden ? seconds : ((await step()) ?? seconds);
      if (wanted) continue;
      await new Promise((resolve) => {
        wake = resolve;
        setTimeout(resolve, pause * 1000);
      });
    }
  }
  document.addEventListener("visibilitychange", hurry, { signal });
  run();
  return hurry;
}
