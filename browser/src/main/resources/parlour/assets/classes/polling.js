// Asks the server for news every few seconds, while anyone is there to see it.

/**
 * Runs a task now and then: after each pause, and at once when the page comes back into view.
 * @param {number} seconds
 * @param {() => Promise<unknown>} task
 */
export function every(seconds, task) {
  let timer = 0;
  let running = false;
  const run = async () => {
    clearTimeout(timer);
    if (running) return;
    running = true;
    try {
      if (!document.hidden && !document.body.hidden) await task();
    } finally {
      running = false;
      timer = setTimeout(run, seconds * 1000);
    }
  };
  document.addEventListener("visibilitychange", run);
  timer = setTimeout(run, seconds * 1000);
}

/**
 * Fetches without keeping a pupil signed in. A lost connection gives nothing, and brings up the site's notice.
 * @param {string} address
 * @param {string} [type] what to ask for
 */
export function peek(address, type = "application/json") {
  const [path, query] = address.split("?");
  return fetch(`${path}?idle${query ? `&${query}` : ""}`, { headers: { Accept: type } }).catch(
    () => void dispatchEvent(new Event("unreachable")),
  );
}
