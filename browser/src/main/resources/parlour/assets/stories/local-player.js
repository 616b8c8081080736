// A player whose game is kept by the engine in this browser, in the page or in a worker. It stores nothing itself.

import { find } from "../site/page.js";
import { Player } from "./player.js";

/**
 * @typedef {object} PlayableStory
 * @property {{name: string, text: string}[]} files its ink, the main file first
 * @property {Record<string, string>} media the address of each picture and sound, by its file's name
 * @property {boolean} [webPictures] whether a picture at a web address is shown
 * @property {string[]} [undecided] the cards that just stop, which a writer is not told are endings
 */

/**
 * Where a game stands.
 * @typedef {object} GameState
 * @property {string} saved what `open` needs to carry on from here
 * @property {string} scene the knot or stitch that it is in
 * @property {number} moves
 * @property {Record<string, string>} variables only in a rehearsal
 * @property {{file: string, line: number, message: string} | null} failure
 */

/**
 * @typedef {object} PlayerOptions
 * @property {(name: string, request: unknown) => any} call the engine, answering at once or with a promise
 * @property {(state: GameState, answered: boolean) => void} [onMove] told after an answer, and after opening
 * @property {(saved: string) => void} [onUnreadable] given a saved game that could not be read
 * @property {boolean} [rehearsal] for a writer: no pauses or tally of endings, and a slow replay is given up
 * @property {boolean} [wholePage] whether the page is there for the player alone
 */

let players = 0;

export class LocalPlayer {
  /** The game so far, which is empty until one is open. */
  saved = "";
  #id = ++players;
  #element;
  #options;
  #openings = 0;
  /** @type {PlayableStory | undefined} */
  #story;
  /** @type {Player | undefined} */
  #player;

  /**
   * @param {HTMLElement} element which the player fills
   * @param {PlayerOptions} options
   */
  constructor(element, options) {
    this.#element = element;
    this.#options = options;
  }

  /**
   * Shows a story, carrying on from a saved game as far as that still fits. If the story does not compile, this rejects
   * and the game on show goes on.
   * @param {PlayableStory} story
   * @param {string} [saved] the present game if left out; empty for a new one
   */
  open(story, saved = this.saved) {
    return this.#open(story, { saved });
  }

  /** @param {string} path through the story that is open, as the checker prints it */
  async replay(path) {
    if (this.#story) await this.#open(this.#story, { path });
  }

  /** Silences the player and takes it off the page. */
  close() {
    this.#openings++;
    this.#player?.close();
    this.#player = undefined;
    this.#element.replaceChildren();
  }

  /**
   * @param {PlayableStory} story
   * @param {{saved?: string, path?: string}} from
   */
  async #open(story, from) {
    const mine = ++this.#openings;
    const { rehearsal = false, wholePage = false } = this.#options;
    const reply = await this.#load(story, from);
    if (mine !== this.#openings) return;
    if (reply.unreadable && from.saved) this.#options.onUnreadable?.(from.saved);
    const isFirst = !this.#player;
    this.#story = story;
    this.#player?.close();
    this.#element.innerHTML = reply.player;
    const root = find(".player", HTMLElement, this.#element);
    root.classList.toggle("rehearsal", rehearsal);
    if (rehearsal) find(".game", HTMLElement, root).dataset.pace = "0";
    this.#player = new Player(root, (answer) => this.#answer(answer), wholePage);
    void this.#player.begin(rehearsal || !isFirst);
    this.#moved(reply.state, false);
  }

  /**
   * @param {PlayableStory | undefined} story
   * @param {{saved?: string, path?: string}} from
   */
  async #load(story, from) {
    const seed = Math.floor(Math.random() * 2 ** 31);
    return this.#options.call("player.open", {
      id: this.#id,
      story,
      seed,
      rehearsal: this.#options.rehearsal,
      ...from,
    });
  }

  /** @type {import("./player.js").Send} */
  async #answer(answer) {
    const request = { id: this.#id, answer, rehearsal: this.#options.rehearsal };
    let reply = await this.#options.call("player.answer", request);
    if (!reply) {
      // The worker that had the game has been replaced.
      await this.#load(this.#story, { saved: this.saved });
      reply = await this.#options.call("player.answer", request);
    }
    this.#moved(reply.state, true);
    return reply.update;
  }

  /**
   * @param {GameState} state
   * @param {boolean} answered
   */
  #moved(state, answered) {
    this.saved = state.saved;
    this.#options.onMove?.(state, answered);
  }
}
