// Keeps stories, their history and their pictures in this browser.

import { Refused } from "./asking.js";
import { getBlob, putBlob, resultOf, transact } from "./database.js";
import { say } from "../site/messages.js";
import { essenceOf, hashesIn } from "./store.js";

/** @import {Change, Content, Draft, Stamp, Store, Summary} from "./store.js" */
/** @typedef {Stamp & {pinned: boolean}} Kept a revision in the history; a pinned one came just before a big change */
/** @typedef {Draft & {history: Kept[]}} Row the history is oldest first, and ends with the present revision */

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** @implements {Store} */
export class BrowserStore {
  name = "browser";
  where = say("workshop.kept-in-browser");
  saved = say("workshop.saved-in-browser");

  /** @returns {Promise<Row[]>} */
  list() {
    return transact(["stories"], "readonly", (stories) => resultOf(stories.getAll()));
  }

  /**
   * @param {string} id
   * @returns {Promise<Row | undefined>}
   */
  open(id) {
    return transact(["stories"], "readonly", (stories) => resultOf(stories.get(id)));
  }

  /** @param {Change & Summary} change */
  save({ id, base, content, keepBase, title, opening }) {
    return transact(["stories", "revisions"], "readwrite", async (stories, revisions) => {
      /** @type {Row | undefined} */
      const old = await resultOf(stories.get(id));
      if (old && old.revision !== base) {
        return essenceOf(old.content) === essenceOf(content) ? { revision: old.revision } : { conflict: old };
      }
      const stamp = { revision: (old?.revision ?? 0) + 1, changed: Date.now() };
      const earlier = (old?.history ?? []).map((kept) =>
        keepBase && kept.revision === base ? { ...kept, pinned: true } : kept,
      );
      const history = thinned([...earlier, { ...stamp, pinned: false }], stamp.changed);
      for (const kept of earlier) if (!history.includes(kept)) revisions.delete([id, kept.revision]);
      revisions.put({ id, revision: stamp.revision, content });
      stories.put({ id, ...stamp, title, opening, deleted: false, content, history });
      return { revision: stamp.revision };
    });
  }

  /** @param {string} id */
  async history(id) {
    return (await this.open(id))?.history.reverse() ?? [];
  }

  /**
   * @param {string} id
   * @param {number} revision
   * @returns {Promise<Content>}
   */
  async revision(id, revision) {
    const kept = await transact(["revisions"], "readonly", (revisions) => resultOf(revisions.get([id, revision])));
    if (!kept) throw new Refused(say("workshop.no-such-version"), 404);
    return kept.content;
  }

  /**
   * @param {string} id
   * @param {boolean} deleted
   */
  setDeleted(id, deleted) {
    return transact(["stories"], "readwrite", async (stories) => {
      const row = await resultOf(stories.get(id));
      if (row) stories.put({ ...row, deleted });
    });
  }

  /** @param {string} id */
  erase(id) {
    return transact(["stories", "revisions", "media"], "readwrite", async (stories, revisions, media) => {
      /** @param {IDBKeyRange} [range] */
      const hashes = async (range) => (await resultOf(revisions.getAll(range))).flatMap((row) => hashesIn(row.content));
      const own = IDBKeyRange.bound([id, 0], [id, Infinity]);
      const used = new Set(await hashes(own));
      stories.delete(id);
      revisions.delete(own);
      if (used.size) (await hashes()).forEach((hash) => used.delete(hash));
      used.forEach((hash) => media.delete(hash));
    });
  }

  /**
   * @param {string} hash
   * @param {Blob} blob
   */
  putMedium(hash, blob) {
    return putBlob("media", hash, blob);
  }

  /** @param {string} hash */
  async medium(hash) {
    const blob = await getBlob("media", hash);
    if (!blob) throw new Refused(say("workshop.medium-lost"), 404);
    return blob;
  }
}

/**
 * The revisions worth keeping: the first, the last of every two minutes for a day, of every hour for a month, and of
 * every day after that. Pinned ones stay for the month.
 * @param {Kept[]} history oldest first
 * @param {number} now
 */
function thinned(history, now) {
  return history.filter((kept, place) => {
    const age = now - kept.changed;
    const period = age < DAY ? 2 * MINUTE : age < 30 * DAY ? HOUR : DAY;
    const next = history[place + 1];
    const endsPeriod = !next || Math.floor(next.changed / period) !== Math.floor(kept.changed / period);
    return place === 0 || endsPeriod || (kept.pinned && period < DAY);
  });
}
