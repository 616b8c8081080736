// Has the story on the desk compiled, checked and charted after each change, in a worker that does nothing else.

import { oneAtATime } from "./asking.js";
import { hasStarted, startWorker } from "./calls.js";
import { BadInput, EngineWorker, Stopped } from "../engine/calls.js";
import { say } from "../site/messages.js";

/** @import {Desk} from "./desk.js" */
/** @import {Content} from "./store.js" */
/** @typedef {{file: string, line: number, scene: string, path: string}} Place `path` is a way there in play, or empty */
/** @typedef {Place & {kind: string, title: string, message: string, warning: boolean}} Mark */
/** @typedef {Place & {kind: string, announcement: string, choices: number}} FoundEnding */
/**
 * @typedef {object} Reviewed
 * @property {string} verdict
 * @property {"good" | "bad" | "unsure"} mood
 * @property {Mark[]} marks
 * @property {string[]} remarks
 * @property {boolean} moreTimeCanHelp
 * @property {Found} [found] for a story that compiles
 */
/** @typedef {{endings: FoundEnding[], chart: string, words: string, undecided: string[]}} Shape */
/** @typedef {Shape & {things: {name: string, title: string}[], onCards?: Shape}} Found `onCards` if some card just stops */

/** A small story is reviewed between one key and the next. The longer a review takes, the longer the wait for a lull. */
const SHORT_PAUSE = 20;
const LONG_PAUSE = 300;
/** A line that is half typed is not yet a mistake. */
const PAUSE_BEFORE_MISTAKES = 600;

/** Tells its listeners when it is "busy", and when it has new "marks", which are always for the present text. */
export class Review extends EventTarget {
  #desk;
  #ask = startWorker();
  /** A longer search is stopped by the next change, which would cost the usual worker its warmth. */
  #spare = new EngineWorker();
  #soon = oneAtATime(() => this.#run(this.#ask, false));
  #pause = SHORT_PAUSE;
  #changedAt = 0;
  #detail = "";

  /** @type {Reviewed | undefined} */
  latest;
  /** @type {(Found & {content: Content}) | undefined} the last version of this story that compiled */
  working;

  /** @param {Desk} desk */
  constructor(desk) {
    super();
    this.#desk = desk;
    desk.addEventListener("change", () => {
      this.#changedAt = performance.now();
      this.#again(this.#pause);
    });
    desk.addEventListener("opened", () => {
      this.latest = this.working = undefined;
      this.#again(0);
    });
  }

  get marks() {
    return this.latest?.marks ?? [];
  }

  /** @param {string} detail what each box of the map stands for, or empty for whatever suits the story */
  chartAt(detail) {
    this.#detail = detail;
    this.#again(0);
  }

  async searchLonger() {
    this.dispatchEvent(new Event("busy"));
    const { content } = this.#desk;
    const hasSpare = await hasStarted(this.#spare);
    if (content !== this.#desk.content) return;
    await this.#run(hasSpare ? this.#spare.call.bind(this.#spare) : this.#ask, true);
    this.#spare.stop();
  }

  /** @param {number} pause */
  #again(pause) {
    this.#spare.stop();
    this.dispatchEvent(new Event("busy"));
    this.#soon(pause);
  }

  /**
   * @param {EngineWorker["call"]} ask
   * @param {boolean} longer
   */
  async #run(ask, longer) {
    const { content } = this.#desk;
    const began = performance.now();
    const request = { files: content.files, media: content.media, detail: this.#detail, longer };
    /** @type {Reviewed | undefined} */
    const reviewed = await ask("workshop.review", request).catch(refusalAsVerdict);
    if (!longer) this.#pause = Math.min(LONG_PAUSE, Math.max(SHORT_PAUSE, (performance.now() - began) / 3));
    if (!reviewed || content !== this.#desk.content) return;
    const patience = this.#changedAt + PAUSE_BEFORE_MISTAKES - performance.now();
    if (!reviewed.found && this.latest?.found && patience > 0) return this.#soon(patience);
    this.latest = reviewed;
    if (reviewed.found) this.working = { ...reviewed.found, content };
    this.dispatchEvent(new Event("marks"));
  }
}

/**
 * @param {unknown} error
 * @returns {Reviewed | undefined}
 */
function refusalAsVerdict(error) {
  if (error instanceof Stopped) return undefined;
  if (!(error instanceof BadInput)) reportError(error);
  const verdict = error instanceof BadInput ? error.message : say("workshop.cannot-check");
  return { verdict, mood: "bad", marks: [], remarks: [], moreTimeCanHelp: false };
}
