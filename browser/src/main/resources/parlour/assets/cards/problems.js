// What is amiss in the story, for the cards and for the ink, with the presses that mend it.

import { action, box } from "./fields.js";
import { say } from "../site/messages.js";
import { make } from "../site/page.js";
import { oneAtATime } from "../workshop/asking.js";
import { ask } from "../workshop/calls.js";
import { BadInput } from "../engine/calls.js";

/** @import {Desk} from "../workshop/desk.js" */
/** @import {Mark, Review} from "../workshop/review.js" */
/** @import {StoryFile} from "../workshop/store.js" */
/** @import {Workbench} from "../workshop/workbench.js" */
/** @import {Fix, Problem} from "./model.js" */

/** Tells its listeners when it has "found" what the latest check means for the cards, and what can be fixed. */
export class Mending extends EventTarget {
  /** @type {Fix[]} */
  fixes = [];
  /** @type {Problem[]} */
  problems = [];
  /** @type {Mark[]} what the check found that no fix speaks of */
  others = [];
  #desk;
  #review;
  /** @type {StoryFile[] | undefined} what the fixes were made for */
  #files;

  /**
   * @param {Desk} desk
   * @param {Review} review
   */
  constructor(desk, review) {
    super();
    this.#desk = desk;
    this.#review = review;
    const findSoon = oneAtATime(() => this.#find());
    review.addEventListener("marks", () => findSoon(0));
    desk.addEventListener("opened", () => this.#show([], [], []));
  }

  /** @param {Fix} fix one that is on the page. If the story has changed since, the same fix is looked for afresh. */
  async apply(fix) {
    await this.#desk.idle();
    if (this.#files !== this.#desk.files) await this.#find();
    const all = [...this.fixes, ...this.problems.flatMap((problem) => problem.fix ?? [])];
    const alike = all.filter(({ message, label }) => message === fix.message && label === fix.label);
    const current =
      alike.find(({ file, line }) => file === fix.file && line === fix.line) ??
      (alike.length === 1 ? alike[0] : undefined);
    if (current && this.#files === this.#desk.files) await this.#desk.busy(this.#make(current));
  }

  /** @param {Fix} fix */
  async #make({ splices }) {
    const { files } = this.#desk;
    const mended = await ask("cards.fix", { files, splices });
    if (files === this.#desk.files) this.#desk.change(mended, { by: "fix" });
  }

  async #find() {
    const { files } = this.#desk;
    const { marks } = this.#review;
    const { fixes, problems, mended } = await ask("cards.problems", { files, marks }).catch((error) => {
      // The verdict already says why a story cannot be read at all.
      if (error instanceof BadInput) return { fixes: [], problems: [], mended: [] };
      throw error;
    });
    if (files !== this.#desk.files) return;
    this.#files = files;
    this.#show(
      fixes,
      problems,
      marks.filter((_, place) => !mended[place]),
    );
  }

  /**
   * @param {Fix[]} fixes
   * @param {Problem[]} problems
   * @param {Mark[]} others
   */
  #show(fixes, problems, others) {
    this.others = others;
    this.fixes = fixes;
    this.problems = problems;
    this.dispatchEvent(new Event("found"));
  }
}

/** The problems of one card. */
export class ProblemList {
  element = box("card-problems");
  #workshop;
  #afterFix;
  /** @type {Problem[]} */
  #problems = [];

  /**
   * @param {Workbench} workshop
   * @param {() => void} afterFix gives the focus somewhere to go, since the button will not stay
   */
  constructor(workshop, afterFix) {
    this.#workshop = workshop;
    this.#afterFix = afterFix;
    this.element.setAttribute("aria-live", "polite");
  }

  /** @param {Problem[]} problems */
  show(problems) {
    const words = (/** @type {Problem[]} */ some) =>
      JSON.stringify(some.map(({ message, fix, path }) => [message, fix?.label, !path]));
    const isSame = words(problems) === words(this.#problems);
    this.#problems = problems;
    if (!isSame) this.element.replaceChildren(...problems.map((problem, place) => this.#row(problem, place)));
  }

  /**
   * @param {Problem} problem
   * @param {number} place
   */
  #row({ message, warning, fix, path }, place) {
    const row = box(`notice card-buttons ${warning ? "" : "bad"}`, make("span", "", message));
    const mend = async () => {
      const latest = this.#problems[place]?.fix;
      if (latest) await this.#workshop.mending.apply(latest);
      this.#afterFix();
    };
    if (fix) row.append(action(fix.label, "", mend, "small"));
    if (path)
      row.append(action(say("cards.show-me"), "", () => this.#workshop.play(this.#problems[place].path), "link"));
    return row;
  }
}
