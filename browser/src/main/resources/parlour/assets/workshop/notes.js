// Small notes in the browser's own storage, which may be full or may refuse to keep anything.

/** @typedef {"localStorage" | "sessionStorage"} Place */

/**
 * @param {string} key
 * @param {Place} [place]
 * @returns {any} null if there is no such note
 */
export function readNote(key, place = "localStorage") {
  try {
    return JSON.parse(window[place].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value undefined to remove the note
 * @param {Place} [place]
 * @returns {boolean} whether it worked
 */
export function writeNote(key, value, place = "localStorage") {
  try {
    if (value === undefined) window[place].removeItem(key);
    else window[place].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} prefix
 * @param {Place} [place]
 */
export function keysStarting(prefix, place = "localStorage") {
  try {
    return Object.keys(window[place]).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}
