// The story that is open. Cards, ink and files all change it here, and so share one undo history.

import { contentOf } from "./store.js";

/** @import {Content, StoryFile} from "./store.js" */
/**
 * @typedef {object} How
 * @property {string} [by] who made the change, so that they need not redraw for it
 * @property {string} [group] changes of one group that follow each other closely are undone together
 * @property {boolean} [keep] whether the story as it was before must stay in its history
 */

const GROUP_PAUSE = 2000;
const LONGEST_GROUP = 15_000;
const MOST_UNDOS = 300;
/** Each step back holds a copy of the file that was changed, so a long story has fewer. */
const MOST_CHARACTERS_KEPT = 40_000_000;
/** Losing this many characters at a stroke may be an accident. */
const BIG_DELETION = 120;

/** Tells its listeners of each "change", whose `detail` is a `How`, and when another story has been "opened". */
export class Desk extends EventTarget {
  id = "";
  #content = contentOf([{ name: "story.ink", text: "" }]);
  /** @type {Content[]} */
  #past = [];
  /** @type {Content[]} */
  #future = [];
  #group = { name: "", began: 0, last: 0 };
  /** @type {Set<Promise<unknown>>} */
  #edits = new Set();

  get content() {
    return this.#content;
  }

  /** The main file first. The array is a new one after each change to the text. */
  get files() {
    return this.#content.files;
  }

  get media() {
    return this.#content.media;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /**
   * @param {string} id
   * @param {Content} content
   */
  open(id, content) {
    this.id = id;
    this.#content = content;
    this.#past = [];
    this.#future = [];
    this.#group.name = "";
    this.dispatchEvent(new Event("opened"));
  }

  /**
   * Changes the story's text.
   * @param {StoryFile[]} files
   * @param {How} [how]
   */
  change(files, how) {
    const same = (/** @type {StoryFile} */ file, /** @type {number} */ place) =>
      file.name === this.files[place].name && file.text === this.files[place].text;
    if (files.length !== this.files.length || !files.every(same)) this.revise({ files }, how);
  }

  /**
   * Changes any parts of the story.
   * @param {Partial<Content>} parts
   * @param {How} [how]
   */
  revise(parts, { by = "", group = "", keep = false } = {}) {
    const content = { ...this.#content, ...parts };
    const now = Date.now();
    const isDrastic = keep || lengthOf(this.#content) - lengthOf(content) > BIG_DELETION;
    const { name, began, last } = this.#group;
    const continues = !isDrastic && group && group === name && now - last < GROUP_PAUSE && now - began < LONGEST_GROUP;
    const most = Math.min(MOST_UNDOS, Math.ceil(MOST_CHARACTERS_KEPT / lengthOf(this.#content)));
    if (!continues) this.#past = [...this.#past, this.#content].slice(-most);
    this.#group = { name: group, began: continues ? began : now, last: now };
    this.#future = [];
    this.#become(content, { by, keep: isDrastic });
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  /**
   * Says that a change is on its way, so that whatever takes the story away waits for it.
   * @template T
   * @param {Promise<T>} edit
   */
  busy(edit) {
    const done = () => this.#edits.delete(edit);
    this.#edits.add(edit);
    edit.then(done, done);
    return edit;
  }

  /** Whether a change is on its way. */
  get isBusy() {
    return this.#edits.size > 0;
  }

  /** Resolves when no change is on its way. */
  async idle() {
    while (this.isBusy) await Promise.allSettled(this.#edits);
  }

  /**
   * @param {Content[]} from
   * @param {Content[]} to
   */
  #travel(from, to) {
    const content = from.pop();
    if (!content) return;
    to.push(this.#content);
    this.#group.name = "";
    this.#become(content, { by: "undo", keep: lengthOf(this.#content) - lengthOf(content) > BIG_DELETION });
  }

  /**
   * @param {Content} content
   * @param {How} how
   */
  #become(content, how) {
    this.#content = content;
    this.dispatchEvent(new CustomEvent("change", { detail: how }));
  }
}

/**
 * How a "change" was made.
 * @param {Event} event
 * @returns {How}
 */
export function howOf(event) {
  return event instanceof CustomEvent ? event.detail : {};
}

/** @param {Content} content */
function lengthOf(content) {
  return content.files.reduce((sum, file) => sum + file.text.length, 0);
}
