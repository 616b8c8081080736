// Keeps small things in the browser, and empties all that it keeps for Parlour.

/** @typedef {"localStorage" | "sessionStorage"} Place either may be full, or may refuse to keep anything */

/** The workshop's database, which is the only one. */
export const DATABASE = "parlour-workshop";

/**
 * What was remembered under a name, if anything was and the browser will tell.
 * @param {string} name
 * @param {Place} [place]
 */
export function recall(name, place = "localStorage") {
  try {
    return window[place].getItem(name) ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * As `recall`, for JSON.
 * @param {string} name
 * @param {Place} [place]
 * @returns {any} null if there is none
 */
export function recallJson(name, place) {
  try {
    return JSON.parse(recall(name, place) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string | undefined} value undefined to forget it
 * @param {Place} [place]
 * @returns {boolean} whether the browser has done so
 */
export function remember(name, value, place = "localStorage") {
  try {
    if (value === undefined) window[place].removeItem(name);
    else window[place].setItem(name, value);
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

/** Empties what this tab alone keeps. */
export function emptyTabStorage() {
  try {
    sessionStorage.clear();
  } catch {
    // A browser that keeps nothing has nothing to forget.
  }
}

/** Empties what all tabs share. */
export async function emptyStorage() {
  try {
    localStorage.clear();
    const databases = (await indexedDB.databases?.()) ?? [{ name: DATABASE }];
    await Promise.all(databases.map(({ name }) => emptyDatabase(name ?? DATABASE)));
  } catch {
    // As above.
  }
}

/**
 * Deleting a database would wait for every tab that has it open, so its stores are cleared instead.
 * @param {string} [name]
 */
export function emptyDatabase(name = DATABASE) {
  return new Promise((done) => {
    const opening = indexedDB.open(name);
    opening.onerror = done;
    opening.onupgradeneeded = () => opening.transaction?.abort();
    opening.onsuccess = () => {
      const stores = [...opening.result.objectStoreNames];
      if (stores.length === 0) return done(undefined);
      const clearing = opening.result.transaction(stores, "readwrite");
      for (const store of stores) clearing.objectStore(store).clear();
      clearing.oncomplete = clearing.onabort = done;
    };
  });
}
