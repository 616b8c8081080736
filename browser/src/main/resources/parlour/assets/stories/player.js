// Brings to life the player that `parlour.story.view.PlayerHtml` writes. It sends answers and shows the replies, and
// does not know whether the game is kept by a server or by the engine in this browser.

import { find, make } from "../site/page.js";
import "../site/presses.js";
import { readAloud, stopReading } from "../site/read-aloud.js";
import { Pacing } from "./pacing.js";
import { Sound } from "./sound.js";

/**
 * What `parlour.story.view.ScreenHtml` says has changed.
 * @typedef {object} Update
 * @property {string} log HTML to add to the story so far or, if it `replaces`, to stand in its place
 * @property {boolean} replaces
 * @property {boolean} fresh whether its lines are new to the player, and so come one by one, with their sounds
 * @property {string} choices
 * @property {boolean} wantsText
 * @property {string} endings
 * @property {string} notice
 * @property {string} background
 * @property {string} loop
 */

/**
 * Gives an answer, or null to see the game afresh. What it rejects with is shown to the player.
 * @typedef {(answer: string | null) => Promise<Update>} Send
 */

export class Player {
  #root;
  #send;
  #wholePage;
  #closing = new AbortController();
  #sound = new Sound(this.#closing.signal);
  #pacing;
  #game;
  #log;
  #choices;
  #typing;
  #input;
  #readButton;
  #sending = false;
  /** Counts tellings, so that one which an undo or a restart has overtaken knows to stop. */
  #telling = 0;
  /** @type {Element[]} */
  #untold = [];

  /**
   * @param {HTMLElement} root the element of the class `player`
   * @param {Send} send
   * @param {boolean} wholePage whether the page is there for it alone, so that it may take focus, keys and colours
   */
  constructor(root, send, wholePage) {
    this.#root = root;
    this.#send = send;
    this.#wholePage = wholePage;
    this.#pacing = new Pacing(root, this.#closing.signal);
    this.#game = find(".game", HTMLElement, root);
    this.#log = find(".log", HTMLElement, root);
    this.#choices = find(".choices", HTMLElement, root);
    this.#typing = find(".typing", HTMLFormElement, root);
    this.#input = find("input[type=text]", HTMLInputElement, this.#typing);
    this.#readButton = find(".read", HTMLElement, root);
    root.classList.add("scripted");
    if (root.dataset.look === "desk" && !matchMedia("(min-width: 40rem) and (not (pointer: coarse))").matches) {
      this.#game.classList.replace("as-terminal", "as-book");
    }
    if (wholePage && this.#game.dataset.theme) document.documentElement.dataset.theme = this.#game.dataset.theme;
    this.#sound.muteWith(root.querySelector(".mute"));
    this.#listen();
  }

  get isBook() {
    return this.#game.classList.contains("as-book");
  }

  /**
   * Starts from what the page came with.
   * @param {boolean} quietly whether to leave the focus, the scrolling and the sounds alone
   */
  async begin(quietly = false) {
    const isOpening = this.#game.dataset.opening !== undefined;
    delete this.#game.dataset.opening;
    if (quietly) return;
    if (isOpening) {
      const lines = [...this.#log.children];
      this.#log.replaceChildren();
      if (this.#wholePage && !this.isBook) this.#input.focus({ preventScroll: true });
      if (!(await this.#tell(lines, true))) return;
    }
    this.#sound.repeat(this.#root.dataset.loop ?? "");
    if (this.#wholePage && (!isOpening || this.#pacing.isOn)) this.#reveal();
  }

  /** Silences it, and stops it listening to the page. */
  close() {
    this.#telling++;
    this.#closing.abort();
    if (this.#isReading) stopReading();
    if (this.#wholePage) delete document.documentElement.dataset.theme;
  }

  get #isReading() {
    return this.#readButton.getAttribute("aria-pressed") === "true";
  }

  get #showsBox() {
    return !this.isBook || this.#typing.classList.contains("wanted");
  }

  #listen() {
    const { signal } = this.#closing;
    this.#root.addEventListener("submit", (event) => {
      event.preventDefault();
      event.stopPropagation();
      void this.#answer(event.target === this.#typing ? null : event.submitter);
    });
    this.#readButton.addEventListener("click", () => {
      this.#readButton.setAttribute("aria-pressed", String(!this.#isReading));
      this.#pacing.hurry();
      if (!this.#isReading) stopReading();
      else if (this.#untold.length === 0) void this.#read();
    });
    /** @type {GlobalEventHandlers} */
    const keys = this.#wholePage ? document : this.#root;
    keys.addEventListener("keydown", (event) => this.#pickByKey(event), { signal });
    this.#game.addEventListener("click", (event) => {
      const onControl = event.target instanceof Element && event.target.closest("a, button, summary") !== null;
      if (!this.isBook && !onControl && getSelection()?.isCollapsed) this.#input.focus({ preventScroll: true });
    });
    addEventListener("forget", () => this.close(), { signal });
  }

  /**
   * A book has no box to type in, but its choices have numbers. Past nine, one digit might be the start of two.
   * @param {KeyboardEvent} event
   */
  #pickByKey(event) {
    const options = [...this.#choices.querySelectorAll("button")];
    const isPlain = !event.repeat && !event.ctrlKey && !event.metaKey && !event.altKey && !event.defaultPrevented;
    const isTyping = event.target instanceof Element && event.target.matches("input[type=text], textarea, select");
    if (isPlain && !isTyping && !this.#showsBox && options.length <= 9 && this.#untold.length === 0) {
      options.find((option) => option.value === event.key.toLowerCase())?.click();
    }
  }

  /** @param {HTMLElement | null} button the one that was pressed, or null for what is in the box */
  async #answer(button) {
    if (this.#sending || (!button && this.#input.readOnly)) {
      button?.animate({ opacity: [1, 0.3, 1] }, 300);
      return;
    }
    const answer = button ? button.getAttribute("value") : this.#input.value;
    this.#sending = true;
    button?.setAttribute("aria-busy", "true");
    try {
      const update = await this.#send(answer);
      if (!button && this.#input.value === answer) this.#input.value = "";
      if (!this.#closing.signal.aborted) void this.#show(update);
    } catch (failure) {
      find(".game-notice", HTMLElement, this.#root).textContent = failure instanceof Error ? failure.message : "";
    } finally {
      this.#sending = false;
      button?.removeAttribute("aria-busy");
    }
  }

  /** @param {Update} update */
  async #show(update) {
    if (this.#isReading) stopReading();
    find(".game-notice", HTMLElement, this.#root).textContent = update.notice;
    this.#choices.replaceChildren();
    if (update.replaces) {
      this.#log.replaceChildren();
      this.#untold = [];
    }
    const parsed = make("template");
    parsed.innerHTML = update.log;
    const lines = [...parsed.content.children];
    if (!(await this.#tell(lines, update.fresh, update))) return;
    const isPaced = this.#pacing.isOn && !this.#isReading;
    this.#reveal(update.fresh && !isPaced ? lines.find((line) => line.clientHeight > 0) : undefined);
  }

  /**
   * Adds lines to the story, with the prompt out of reach until the last has come.
   * @param {Element[]} lines
   * @param {boolean} fresh
   * @param {Update} [ending] what stands once they are told
   * @returns {Promise<boolean>} whether it got to the end
   */
  async #tell(lines, fresh, ending) {
    const mine = ++this.#telling;
    this.#pacing.hurry();
    this.#game.classList.add("telling");
    this.#input.readOnly = true;
    this.#untold = [...this.#untold, ...lines];
    let waits = false;
    for (const line of [...this.#untold]) {
      if (waits) await this.#pacing.pause();
      if (mine !== this.#telling) return false;
      this.#log.append(line);
      this.#untold.shift();
      if (fresh && line instanceof HTMLAudioElement) this.#sound.play(line.src);
      if (fresh && line instanceof HTMLElement) this.#setScene(line.dataset);
      waits = fresh && this.#pacing.isOn && !this.#isReading && line.matches(".told:not(img, hr)");
    }
    if (ending) {
      this.#setScene(ending);
      this.#choices.innerHTML = ending.choices;
      find(".endings", HTMLElement, this.#root).innerHTML = ending.endings;
      this.#typing.classList.toggle("wanted", ending.wantsText);
    }
    this.#game.classList.remove("telling");
    this.#input.readOnly = false;
    if (this.#isReading) void this.#read();
    return true;
  }

  /** @param {{background?: string, loop?: string}} scene */
  #setScene({ background, loop }) {
    const backdrop = find(".backdrop", HTMLElement, this.#root);
    const picture = find("img", HTMLImageElement, backdrop);
    if (background !== undefined) backdrop.hidden = !background;
    if (background && picture.getAttribute("src") !== background) picture.src = background;
    if (loop !== undefined) this.#sound.repeat(loop);
  }

  /** Reads from the last answer on, and then the choices. */
  async #read() {
    const lines = [...this.#log.children];
    const from = lines.map((line) => line.matches(".said")).lastIndexOf(true) + 1;
    const spoke = await readAloud([...lines.slice(from), this.#choices]);
    if (!spoke) this.#readButton.setAttribute("aria-pressed", "false");
  }

  /**
   * Brings the prompt into view, unless that would push the start of the new lines off the top.
   * @param {Element} [firstNew]
   */
  #reveal(firstNew) {
    const now = find(".now", HTMLElement, this.#root);
    const scroll = () => {
      now.scrollIntoView({ block: "nearest" });
      firstNew?.scrollIntoView({ block: "nearest" });
    };
    (this.#showsBox ? this.#input : now).focus({ preventScroll: true });
    scroll();
    // A picture takes its room only once it has loaded.
    const mine = this.#telling;
    for (const picture of this.#log.querySelectorAll("img")) {
      if (!picture.complete) picture.addEventListener("load", () => mine === this.#telling && scroll());
    }
  }
}
