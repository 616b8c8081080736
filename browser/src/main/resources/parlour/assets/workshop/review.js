// Keeps everything beside the editor up to date with the story: mistakes, verdict, play pane, endings and map.

import { ask, oneAtATime, Refused, tellOf } from "./asking.js";
import { toJson } from "./drafts.js";
import { find } from "../site/page.js";
import { showMarks, showVerdict } from "./report.js";
import { Viewer } from "../map/viewer.js";

/** @typedef {import("./report.js").Mark} Mark */
/** @typedef {{compiles: boolean, marks: Mark[], pane: string, journal: string}} Played */
/**
 * @typedef {object} Checked
 * @property {string} verdict
 * @property {boolean} passed
 * @property {boolean} complete
 * @property {string[]} remarks
 * @property {Mark[]} marks
 * @property {string} endings
 * @property {string} map
 */

const PAUSE_BEFORE_COMPILING = 300;
const PAUSE_BEFORE_CHECKING = 400;
const PAUSE_BEFORE_RETRYING = 5000;

/** Tells its listeners when the writer has "moved" in the play pane. */
export class Review extends EventTarget {
  #editor;
  #pane = find("#play", HTMLElement);
  #report = find("#report", HTMLElement);
  #longer = find("#longer", HTMLElement);
  #detail = find("#detail", HTMLSelectElement);
  #compile = oneAtATime(() => this.#retrying(() => this.#compileNow()));
  #check = oneAtATime(() => this.#retrying(() => this.#checkNow()));
  /** @type {Mark[]} */
  #warnings = [];
  // An answer or a path means what it meant in the story that it was shown for, whatever has been typed since.
  #shown = { story: "", journal: "" };
  #checked = "";
  #searchesLonger = false;
  #moving = false;

  /** The writer's last move and those before it. An edit that spoils them for a moment does not lose them. */
  journal = "";
  viewer = new Viewer(find(".viewer", HTMLElement));

  /** @param {import("./editor.js").Editor} editor */
  constructor(editor) {
    super();
    this.#editor = editor;
    editor.addEventListener("change", () => this.refresh(PAUSE_BEFORE_COMPILING));
    this.#detail.addEventListener("change", () => {
      this.viewer.forgetPlace();
      this.#check(0);
    });
    this.#longer.addEventListener("click", () => {
      this.#searchesLonger = true;
      showVerdict("Searching…", "unsure");
      this.#check(0);
    });
  }

  /** @param {number} pause in milliseconds */
  refresh(pause) {
    this.#report.ariaBusy = "true";
    this.#compile(pause);
  }

  /** @param {string} journal the game to carry on with in a story that has just been opened */
  begin(journal) {
    this.journal = journal;
    this.#shown = { story: "", journal: "" };
    for (const pane of ["#play", "#endings", "#outline", ".window"]) find(pane, HTMLElement).replaceChildren();
    this.viewer.forgetPlace();
    showMarks([], [], false);
    showVerdict("Reading your story…", "unsure");
    this.refresh(0);
  }

  /** @param {string} answer a choice's number, some text, or a command such as :undo */
  answer(answer) {
    return this.#move(this.#shown.story, { journal: this.#shown.journal, answer });
  }

  /** @param {string} path as the check gave it */
  replay(path) {
    return this.#move(this.#checked, { path });
  }

  get #newestTurn() {
    return [...this.#pane.querySelectorAll("div")].filter((element) => element.matches(".turn")).pop();
  }

  get #story() {
    return toJson(this.#editor.files);
  }

  /**
   * @param {string} story
   * @param {Record<string, string>} fields
   */
  async #move(story, fields) {
    if (this.#moving) return;
    this.#moving = true;
    try {
      /** @type {Played} */
      const played = await ask("/workshop/play", { draft: story, ...fields });
      this.journal = played.journal;
      this.#showPane(story, played);
      const newest = this.#pane.querySelector("input") ?? this.#newestTurn;
      newest?.focus({ preventScroll: true });
      this.#pane.scrollIntoView({ block: "nearest" });
      this.dispatchEvent(new Event("moved"));
      if (story !== this.#story) this.refresh(0);
    } catch (error) {
      tellOf(error);
    } finally {
      this.#moving = false;
    }
  }

  async #compileNow() {
    const [story, journal] = [this.#story, this.journal];
    /** @type {Played} */
    const played = await ask("/workshop/play", { draft: story, journal });
    if (story !== this.#story) return;
    if (!played.compiles) {
      const mistakes = played.marks.filter((mark) => !mark.warning).length;
      const verdict = mistakes === 1 ? "There is a mistake to mend." : `There are ${mistakes} mistakes to mend.`;
      this.#conclude(verdict, "bad", played.marks, []);
      return;
    }
    if (journal === this.journal) {
      // Keeping the first journal keeps its luck, so that the pane does not roll new dice at every key.
      this.journal ||= played.journal;
      this.#showPane(story, played);
    }
    this.#warnings = played.marks;
    this.#check(this.#checked ? PAUSE_BEFORE_CHECKING : 0);
  }

  async #checkNow() {
    const story = this.#shown.story;
    if (story !== this.#story) return;
    const fields = { draft: story, detail: this.#detail.value, ...(this.#searchesLonger && { longer: "yes" }) };
    this.#searchesLonger = false;
    /** @type {Checked} */
    const checked = await ask("/workshop/check", fields);
    if (story !== this.#story) return;
    this.#checked = story;
    // The compiler guesses at loose ends. Where the check has proved one, its word is the better.
    const said = (/** @type {Mark} */ warning) =>
      checked.marks.some((mark) => !mark.warning && mark.file === warning.file && mark.line === warning.line);
    const mood = !checked.passed ? "bad" : checked.complete ? "good" : "unsure";
    // Text that nobody can reach is often the effect of a slip, so the slips come before it.
    const marks = [...this.#warnings.filter((warning) => !said(warning)), ...checked.marks];
    this.#conclude(checked.verdict, mood, marks, checked.remarks);
    this.#longer.hidden = checked.complete || "longer" in fields;
    find("#endings", HTMLElement).innerHTML = checked.endings;
    const outline = find("#outline", HTMLElement);
    outline.innerHTML = checked.map;
    this.viewer.show(find("svg", SVGSVGElement, outline));
  }

  /**
   * @param {string} verdict
   * @param {"good" | "bad" | "unsure"} mood
   * @param {Mark[]} marks
   * @param {string[]} remarks
   */
  #conclude(verdict, mood, marks, remarks) {
    showVerdict(verdict, mood);
    showMarks(marks, remarks, this.#editor.names.length > 1);
    this.#editor.mark(marks);
    this.#longer.hidden = true;
    this.#report.ariaBusy = "false";
  }

  /**
   * @param {string} story
   * @param {Played} played
   */
  #showPane(story, played) {
    const variables = () => [...this.#pane.querySelectorAll("[data-variable]")];
    const before = new Set(variables().map((variable) => variable.textContent));
    this.#shown = { story, journal: played.journal };
    this.#pane.innerHTML = played.pane;
    for (const variable of before.size ? variables() : []) {
      variable.classList.toggle("changed", !before.has(variable.textContent));
    }
    this.scrollToNewest();
  }

  /** Brings the start of the newest turn into view. */
  scrollToNewest() {
    const newest = this.#newestTurn;
    newest?.parentElement?.scrollTo(0, newest.offsetTop);
  }

  /** @param {() => Promise<void>} task */
  async #retrying(task) {
    try {
      await task();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.#conclude(error.message, error.passes ? "unsure" : "bad", [], []);
      if (error.passes) {
        this.#compile(PAUSE_BEFORE_RETRYING);
      } else if (error.status === 400 && this.journal) {
        // The fault may lie in the kept game, which must never stand between a writer and their story.
        this.journal = "";
        this.#compile(0);
      }
    }
  }
}
