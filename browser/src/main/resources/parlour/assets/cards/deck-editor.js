// Has the engine read the story on the desk as cards, and make each edit to it, one after another.

import { ask } from "../workshop/calls.js";

/** @import {Desk, How} from "../workshop/desk.js" */
/** @import {StoryFile} from "../workshop/store.js" */
/** @import {Deck, Splice} from "./model.js" */
/** @typedef {{edit: string, id?: string, [field: string]: unknown}} Edit as `CardCalls` takes it */
/** @typedef {{edit: string, id?: string, name: string}} Made an edit, and the ink name of what it made or renamed */

export class DeckEditor {
  /** @type {Deck} */
  deck = { title: "", author: "", start: "", things: [], cards: [] };
  #desk;
  #onDeck;
  /** @type {StoryFile[] | undefined} what the cards on the page were read from */
  #files;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {Desk} desk
   * @param {(made?: Made) => void} onDeck
   */
  constructor(desk, onDeck) {
    this.#desk = desk;
    this.#onDeck = onDeck;
  }

  /** Whether the story has been changed elsewhere since it was read. */
  get isStale() {
    return this.#files !== this.#desk.files;
  }

  read() {
    return this.#inTurn(async () => {
      for (let files; files !== this.#desk.files; ) {
        files = this.#desk.files;
        this.deck = await ask("cards.read", { files });
      }
      this.#files = this.#desk.files;
      this.#onDeck();
    });
  }

  /**
   * Makes an edit, unless the story changes elsewhere first: the edit was then meant for cards that have gone.
   * @param {Edit | (() => Edit)} wanted a function is asked when the edit's turn comes, so it can say what is true by then
   * @param {How} [how]
   * @returns {Promise<string | undefined>} the ink name of what it made or renamed
   */
  edit(wanted, how) {
    return this.#inTurn(async () => {
      const edit = typeof wanted === "function" ? wanted() : wanted;
      if (this.isStale) return undefined;
      const { files, deck, name } = await ask("cards.edit", { ...edit, files: this.#files });
      if (this.isStale) return undefined;
      this.#change(files, how);
      this.deck = deck;
      this.#onDeck({ edit: edit.edit, id: edit.id, name });
      return name;
    });
  }

  /**
   * Changes ink that is being typed as ink. The cards are not read again, since half a line may cut them up anew.
   * @param {() => Splice} wanted
   * @param {How} how
   */
  type(wanted, how) {
    return this.#inTurn(async () => {
      if (this.isStale) return;
      const { file, start, end, text } = wanted();
      const typed = (/** @type {string} */ old) => old.slice(0, start) + text + old.slice(end);
      this.#change(
        this.#desk.files.map((each) => (each.name === file ? { ...each, text: typed(each.text) } : each)),
        how,
      );
    });
  }

  /**
   * @param {StoryFile[]} files
   * @param {How} [how]
   */
  #change(files, how) {
    this.#desk.change(files, { ...how, by: "cards" });
    this.#files = this.#desk.files;
  }

  /**
   * @template T
   * @param {() => Promise<T>} task
   */
  #inTurn(task) {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => {});
    return this.#desk.busy(done);
  }
}
