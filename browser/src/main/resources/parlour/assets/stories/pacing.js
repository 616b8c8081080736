// The waits between a story's lines, and the ways that a player cuts them short.

import { find } from "../site/page.js";
import { recall, remember } from "../site/storage.js";

const PREFERENCE = "story-pauses";

export class Pacing {
  #game;
  #box;
  #hint;
  /** @type {(() => void) | null} */
  #endWait = null;

  /**
   * @param {HTMLElement} player
   * @param {AbortSignal} signal stops it listening
   */
  constructor(player, signal) {
    this.#game = find(".game", HTMLElement, player);
    this.#box = find(".pauses input", HTMLInputElement, player);
    this.#hint = find(".hurry", HTMLElement, player);
    this.#box.checked = recall(PREFERENCE) !== "off";
    this.#box.addEventListener("change", () => {
      this.hurry();
      remember(PREFERENCE, this.#box.checked ? "on" : "off");
    });
    this.#game.addEventListener("click", () => this.hurry());
    document.addEventListener("keydown", (event) => this.#spend(event), { signal });
  }

  /** Whether lines come one by one. */
  get isOn() {
    return this.#box.checked && Number(this.#game.dataset.pace) > 0;
  }

  /**
   * Waits for as long as the story asks, or until the player hurries it.
   * @returns {Promise<void>}
   */
  pause() {
    if (!this.isOn) return Promise.resolve();
    this.#hint.hidden = false;
    this.#hint.scrollIntoView({ block: "nearest" });
    return new Promise((resolve) => {
      const timer = setTimeout(() => this.hurry(), Number(this.#game.dataset.pace));
      this.#endWait = () => {
        clearTimeout(timer);
        this.#endWait = null;
        this.#hint.hidden = true;
        resolve();
      };
    });
  }

  /** Ends the current wait, if there is one. */
  hurry() {
    this.#endWait?.();
  }

  /** @param {KeyboardEvent} event */
  #spend(event) {
    const typesSomething = (event.key.length === 1 || event.key === "Enter") && !event.ctrlKey && !event.metaKey;
    const control = event.target instanceof Element && event.target.closest("a, button, summary, input, textarea");
    if (this.#endWait && typesSomething && (!control || control.closest(".typing"))) {
      // The key is spent on the wait, and must not become part of the next answer.
      event.preventDefault();
      this.hurry();
    }
  }
}
