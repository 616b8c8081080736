// The workshop's database in this browser, with promises in place of IndexedDB's events.

import { Refused } from "./asking.js";
import { say } from "../site/messages.js";
import { DATABASE } from "../site/storage.js";

/** @typedef {"stories" | "revisions" | "media" | "unsent-media"} Table */

const VERSION = 1;

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/**
 * Runs some work as one transaction, and resolves once it has been committed.
 * @template T
 * @param {Table[]} tables
 * @param {IDBTransactionMode} mode
 * @param {(...tables: IDBObjectStore[]) => T | Promise<T>} work which must wait for nothing but its own requests
 * @returns {Promise<T>}
 */
export async function transact(tables, mode, work) {
  try {
    const transaction = (await (connection ??= connect())).transaction(tables, mode);
    const committed = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new DOMException("", "AbortError"));
    });
    const [result] = await Promise.all([work(...tables.map((name) => transaction.objectStore(name))), committed]);
    return result;
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    // Safari drops the connection of a tab that has been in the background, so the next try makes another.
    connection?.then((database) => database.close()).catch(() => {});
    connection = undefined;
    throw new Refused(say("workshop.cannot-keep"), 507);
  }
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Keeps a file as plain bytes, since Safari's private windows refuse to store a Blob.
 * @param {Table} table
 * @param {string} hash
 * @param {Blob} blob
 */
export async function putBlob(table, hash, blob) {
  const kept = { type: blob.type, bytes: await blob.arrayBuffer() };
  await transact([table], "readwrite", (files) => files.put(kept, hash));
}

/**
 * @param {Table} table
 * @param {string} hash
 */
export async function getBlob(table, hash) {
  const kept = await transact([table], "readonly", (files) => resultOf(files.get(hash)));
  return kept ? new Blob([kept.bytes], { type: kept.type }) : undefined;
}

async function connect() {
  if (!window.indexedDB) throw new DOMException("", "NotSupportedError");
  const request = indexedDB.open(DATABASE, VERSION);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("stories", { keyPath: "id" });
    request.result.createObjectStore("revisions", { keyPath: ["id", "revision"] });
    request.result.createObjectStore("media");
    request.result.createObjectStore("unsent-media");
  };
  const database = await resultOf(request);
  // A newer Parlour, or a browser that is clearing its data, has to wait for every tab to let go.
  database.onversionchange = () => {
    database.close();
    connection = undefined;
  };
  return database;
}
