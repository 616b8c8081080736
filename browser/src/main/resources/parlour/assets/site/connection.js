// Says that Parlour cannot be reached, from when a request fails until the server answers again.

import { find } from "./page.js";

const RETRY_MILLIS = 2_000;
const PATIENCE_MILLIS = 5_000;

/** @type {Promise<void> | undefined} */
let outage;

/**
 * Waits until the server is back, for a script that wants to send again. The notice shows meanwhile.
 * @returns {Promise<void>}
 */
export function reconnected() {
  outage ??= awaitServer().finally(() => (outage = undefined));
  return outage;
}

async function awaitServer() {
  const notice = find("#unreachable", HTMLElement);
  notice.hidden = false;
  do {
    // The random part keeps a whole school from coming back in the same instant.
    await new Promise((resolve) => setTimeout(resolve, RETRY_MILLIS * (0.5 + Math.random() / 2)));
  } while (!(await isReachable()));
  notice.hidden = true;
}

function isReachable() {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PATIENCE_MILLIS);
  return fetch("/healthz", { cache: "no-store", signal: patience.signal }).then(
    (response) => response.ok,
    () => false,
  );
}

addEventListener("unreachable", reconnected);
