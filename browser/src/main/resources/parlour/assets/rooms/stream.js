// A connection to a room that mends itself. EventSource alone is not enough: it gives up for good on an error page,
// and it can wait for ever on a connection that died while the phone slept.

const SILENCE_LIMIT = 25_000;
const LONGEST_RETRY = 5_000;

/**
 * @typedef {object} Listener
 * @property {(html: string) => void} view
 * @property {(html: string) => void} gone there will be no more
 * @property {(serverMillis: number) => void} clock
 * @property {() => void} lost the connection has failed more than once, or the device is offline
 */

/**
 * Follows a room's events.
 * @param {string} url
 * @param {Listener} listener
 * @returns {() => void} starts the connection afresh
 */
export function follow(url, listener) {
  /** @type {EventSource | undefined} */
  let source;
  let timer = 0;
  let failures = 0;
  let over = false;

  function hangUp() {
    source?.close();
    clearTimeout(timer);
  }

  function connect() {
    hangUp();
    // A browser allows six connections to a server, so a tab that nobody can see must not hold one.
    if (over || document.hidden) return;
    source = new EventSource(url);
    timer = setTimeout(retry, SILENCE_LIMIT);
    source.addEventListener("error", retry);
    source.addEventListener("clock", (event) => {
      clearTimeout(timer);
      timer = setTimeout(retry, SILENCE_LIMIT);
      listener.clock(Number(event.data));
    });
    source.addEventListener("view", (event) => {
      failures = 0;
      listener.view(event.data);
    });
    source.addEventListener("gone", (event) => {
      over = true;
      hangUp();
      listener.gone(event.data);
    });
  }

  function retry() {
    hangUp();
    if (failures > 0) listener.lost();
    // The random part keeps a whole school from coming back in the same instant.
    timer = setTimeout(connect, Math.min(LONGEST_RETRY, 500 * 2 ** failures++) * (0.5 + Math.random() / 2));
  }

  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  addEventListener("offline", () => over || listener.lost());
  connect();
  return connect;
}
