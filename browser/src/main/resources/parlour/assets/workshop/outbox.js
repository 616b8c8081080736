// Work that its store has not yet acknowledged. Text is written down at every key, before the tab can close.

import { Refused } from "./asking.js";
import { getBlob, putBlob, transact } from "./database.js";
import { keysStarting, recallJson, remember } from "../site/storage.js";
import { newId } from "./store.js";

/** @import {Content} from "./store.js" */
/**
 * @typedef {object} Unsent
 * @property {number} version
 * @property {string} id
 * @property {number} base
 * @property {number} changed
 * @property {{content: Content, keepBase: boolean}[]} steps oldest first: the newest, and any that history must keep
 * @property {string[]} tried fingerprints of what was sent with no answer, and so may have been saved after all
 */

const KEYS = "parlour.unsent.";
const VERSION = 1;
const MOST_STEPS = 5;

export class Outbox {
  #prefix;
  /** @type {Map<Unsent, string>} each story's key, which no other tab writes to */
  #keys = new Map();
  /** @type {Set<Unsent | string>} the stories and hashes that the browser would not write down */
  #onlyInMemory = new Set();
  /** @type {Map<string, Blob>} */
  #media = new Map();

  /** @param {string} owner the name of the store; whatever earlier pages left for it is taken up */
  constructor(owner) {
    this.#prefix = `${KEYS}${owner}.`;
    for (const key of keysStarting(this.#prefix)) {
      const unsent = recallJson(key);
      if (unsent?.version !== VERSION) continue;
      // The page that wrote it may still be open, and go on to put newer work under that key.
      const own = this.#prefix + newId();
      const isMoved = remember(own, JSON.stringify(unsent)) && remember(key, undefined);
      this.#keys.set(unsent, isMoved ? own : key);
    }
  }

  /** Oldest first. */
  get stories() {
    return [...this.#keys.keys()].sort((one, other) => one.changed - other.changed);
  }

  /** Whether all of it would outlast this page. */
  get isWrittenDown() {
    return this.#onlyInMemory.size === 0;
  }

  /** Whether this browser holds work for another store, such as that of a pupil whose sign-in ended first. */
  get hasOthersWork() {
    return keysStarting(KEYS).some((key) => !key.startsWith(this.#prefix));
  }

  /** @param {string} id */
  find(id) {
    return this.stories.filter((unsent) => unsent.id === id).pop();
  }

  /**
   * @param {string} id
   * @param {number} base
   * @param {Content} content
   * @param {boolean} keepBase
   */
  add(id, base, content, keepBase) {
    const unsent = this.find(id) ?? { version: VERSION, id, base, changed: 0, steps: [], tried: [] };
    const replaced = keepBase && unsent.steps.length < MOST_STEPS ? undefined : unsent.steps.pop();
    unsent.steps.push({ content, keepBase: replaced?.keepBase ?? keepBase });
    unsent.changed = Date.now();
    this.update(unsent);
  }

  /** @param {Unsent} unsent one that has changed; with no steps left, it leaves the outbox */
  update(unsent) {
    const key = this.#keys.get(unsent) ?? this.#prefix + newId();
    const isDone = unsent.steps.length === 0;
    if (isDone) this.#keys.delete(unsent);
    else this.#keys.set(unsent, key);
    if (remember(key, isDone ? undefined : JSON.stringify(unsent)) || isDone) this.#onlyInMemory.delete(unsent);
    else this.#onlyInMemory.add(unsent);
  }

  /**
   * @param {string} hash
   * @param {Blob} blob
   */
  async hold(hash, blob) {
    this.#media.set(hash, blob);
    await orElse(putBlob("unsent-media", this.#prefix + hash, blob), () => void this.#onlyInMemory.add(hash));
  }

  /** @param {string} hash */
  async held(hash) {
    return this.#media.get(hash) ?? orElse(getBlob("unsent-media", this.#prefix + hash), () => undefined);
  }

  /** @param {string} hash one that the store now has */
  async release(hash) {
    this.#media.delete(hash);
    this.#onlyInMemory.delete(hash);
    const deleted = transact(["unsent-media"], "readwrite", (media) => void media.delete(this.#prefix + hash));
    await orElse(deleted, () => undefined);
  }
}

/**
 * @template T
 * @param {Promise<T>} request
 * @param {() => T} otherwise for when the browser refuses
 */
async function orElse(request, otherwise) {
  try {
    return await request;
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return otherwise();
  }
}
