// Carries every change from the desk to a store, by way of the outbox, and knows truthfully whether it has arrived.

import { Refused } from "./asking.js";
import { howOf } from "./desk.js";
import { Outbox } from "./outbox.js";
import { essenceOf, hashesIn, newId } from "./store.js";

/** @import {Desk} from "./desk.js" */
/** @import {Unsent} from "./outbox.js" */
/** @import {Content, Draft, Listed, Store, StoryFile, Summary} from "./store.js" */
/** @typedef {{mine: string, theirs: Draft}} Conflict `mine` is the id of the new story that has this page's version */

const PAUSE_BEFORE_SAVING = 700;
const LONGEST_UNSAVED = 5000;
const PAUSE_BEFORE_RETRYING = 4000;

/** Tells its listeners when its "state" changes, and of each "conflict", whose `detail` is a `Conflict`. */
export class Saver extends EventTarget {
  #store;
  #desk;
  #summarise;
  #otherTabs;
  /** The revision that the desk's story builds on, or 0 if the store has never had it. */
  #base = 0;
  #timer = 0;
  #dueBy = Infinity;
  #sending = Promise.resolve();
  #isStopped = false;

  /** @type {Refused | undefined} why the last try failed */
  failure;
  outbox;

  /**
   * @param {Store} store
   * @param {Desk} desk
   * @param {(files: StoryFile[]) => Promise<Summary>} summarise
   */
  constructor(store, desk, summarise) {
    super();
    this.#store = store;
    this.#desk = desk;
    // A story that the engine cannot read at all must still be saved.
    this.#summarise = (/** @type {StoryFile[]} */ files) =>
      summarise(files).catch(() => ({ title: files[0].name, opening: "" }));
    this.outbox = new Outbox(store.name);
    this.#otherTabs = new BroadcastChannel(`drafts-${store.name}`);
    this.#otherTabs.onmessage = (event) => event.data === desk.id && this.catchUp();
    desk.addEventListener("change", (event) => {
      const { by, keep = false } = howOf(event);
      if (by !== "store") this.#queue(desk.id, this.#base, desk.content, keep);
    });
  }

  /** @returns {"new" | "saved" | "saving" | "failed"} "new" is a story that nobody has changed yet */
  get state() {
    if (this.outbox.stories.length === 0) return this.#base === 0 ? "new" : "saved";
    return this.failure ? "failed" : "saving";
  }

  /**
   * Puts a story on the desk, as it was last written on this device or else as the store has it.
   * @param {string} id
   * @param {boolean} [evenIfDeleted]
   * @returns {Promise<boolean>} false if there is no such story
   */
  async open(id, evenIfDeleted = false) {
    await this.#desk.idle();
    const unsent = this.outbox.find(id);
    const draft = unsent
      ? { revision: unsent.base, content: newestOf(unsent), deleted: false }
      : await this.#store.open(id);
    if (!draft || (draft.deleted && !evenIfDeleted)) return false;
    this.#putOnDesk(id, draft.revision, draft.content);
    return true;
  }

  /** @param {Content} content a story to put on the desk, which is not saved until it is changed */
  async begin(content) {
    await this.#desk.idle();
    this.#putOnDesk(newId(), 0, content);
  }

  /**
   * Saves a new story.
   * @param {Content} content
   * @returns {string} its id
   */
  add(content) {
    const id = newId();
    this.#queue(id, 0, content, false);
    return id;
  }

  /** @returns {Promise<Listed[]>} the stories that are still on their way to the store */
  listUnsent() {
    return Promise.all(
      this.outbox.stories.map(async (unsent) => {
        const { id, base, changed } = unsent;
        return { id, revision: base, changed, deleted: false, ...(await this.#summarise(newestOf(unsent).files)) };
      }),
    );
  }

  /** Sends whatever is waiting now, and says whether everything is saved. */
  async settled() {
    await this.#desk.idle();
    clearTimeout(this.#timer);
    this.#dueBy = Infinity;
    const sendAll = () => this.#sendAll();
    await (this.#sending = this.#sending.then(sendAll, sendAll));
    return this.outbox.stories.length === 0;
  }

  /** Follows what another tab or device has saved, unless there is newer work here. */
  async catchUp() {
    const { id, content } = this.#desk;
    const draft = await this.#store.open(id).catch(() => undefined);
    const isUntouched = this.#desk.content === content && !this.#desk.isBusy && !this.outbox.find(id);
    if (!draft || !isUntouched || draft.revision <= this.#base) return;
    this.#base = draft.revision;
    this.#desk.revise(draft.content, { by: "store" });
    this.dispatchEvent(new Event("state"));
  }

  /** Writes nothing more anywhere, for a device that is being cleared. */
  stop() {
    this.#isStopped = true;
  }

  /**
   * @param {string} id
   * @param {number} base
   * @param {Content} content
   */
  #putOnDesk(id, base, content) {
    this.#base = base;
    this.#desk.open(id, content);
    this.dispatchEvent(new Event("state"));
  }

  /** @type {Outbox["add"]} */
  #queue(id, base, content, keepBase) {
    if (this.#isStopped) return;
    this.outbox.add(id, base, content, keepBase);
    this.#dueBy = Math.min(this.#dueBy, Date.now() + LONGEST_UNSAVED);
    this.#sendAfter(Math.min(PAUSE_BEFORE_SAVING, this.#dueBy - Date.now()));
    this.dispatchEvent(new Event("state"));
  }

  /** @param {number} pause */
  #sendAfter(pause) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.settled(), pause);
  }

  async #sendAll() {
    /** @type {Refused | undefined} */
    let failure;
    for (const unsent of this.outbox.stories) {
      try {
        for (let left = unsent.steps.length; left > 0 && !this.#isStopped; ) if (await this.#send(unsent)) left--;
      } catch (error) {
        // A story that the store refuses must not hold up the others.
        if (!(error instanceof Refused)) throw error;
        failure = error;
      }
    }
    this.failure = failure;
    if (failure?.passes) this.#sendAfter(PAUSE_BEFORE_RETRYING);
    this.dispatchEvent(new Event("state"));
  }

  /**
   * Sends a story's oldest step.
   * @param {Unsent} unsent
   * @returns {Promise<boolean>} false if it has to be sent again
   */
  async #send(unsent) {
    const step = unsent.steps[0];
    const summary = await this.#summarise(step.content.files);
    for (const hash of hashesIn(step.content)) {
      const blob = await this.outbox.held(hash);
      if (blob) await this.#store.putMedium(hash, blob).then(() => this.outbox.release(hash));
    }
    if (this.#isStopped) return false;
    unsent.tried = [...new Set([...unsent.tried, fingerprintOf(step.content)])];
    this.outbox.update(unsent);
    const answer = await this.#store.save({ id: unsent.id, base: unsent.base, ...step, ...summary });
    if (this.#isStopped) return false;
    if ("revision" in answer) {
      unsent.steps = unsent.steps.filter((other) => other !== step);
      this.#rebase(unsent, unsent.id, answer.revision);
      this.#otherTabs.postMessage(unsent.id);
    } else if (unsent.tried.includes(fingerprintOf(answer.conflict.content))) {
      // The version in the way is this page's own, whose answer was lost.
      this.#rebase(unsent, unsent.id, answer.conflict.revision);
    } else {
      this.#rebase(unsent, newId(), 0);
      this.dispatchEvent(new CustomEvent("conflict", { detail: { mine: unsent.id, theirs: answer.conflict } }));
    }
    return "revision" in answer;
  }

  /**
   * @param {Unsent} unsent
   * @param {string} id
   * @param {number} base
   */
  #rebase(unsent, id, base) {
    if (this.#desk.id === unsent.id && (this.outbox.find(unsent.id) ?? unsent) === unsent) {
      this.#desk.id = id;
      this.#base = base;
    }
    this.outbox.update(Object.assign(unsent, { id, base, tried: [] }));
  }
}

/** @param {Unsent} unsent */
function newestOf({ steps }) {
  return steps[steps.length - 1].content;
}

/**
 * FNV-1a, which is enough to tell one writer's versions of a story from another's.
 * @param {Content} content
 */
function fingerprintOf(content) {
  const text = essenceOf(content);
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return `${text.length}:${hash >>> 0}`;
}
