// Keeps small things in the browser, and empties all that it keeps for Parlour.

/** The one database of a browser that cannot list them. */
const DATABASE = "parlour-workshop";

/**
 * What was remembered under a name, if anything was and the browser will tell.
 * @param {string} name
 */
export function recall(name) {
  try {
    return localStorage.getItem(name) ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} name
 * @param {string} value
 * @returns {boolean} whether the browser has kept it
 */
export function remember(name, value) {
  try {
    localStorage.setItem(name, value);
    return true;
  } catch {
    return false;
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
