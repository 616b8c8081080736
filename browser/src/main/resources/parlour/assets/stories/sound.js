// A story's sounds: one that plays once, one that repeats, and the button that mutes both.

import { recall, remember } from "../site/storage.js";

const PREFERENCE = "story-sound";

export class Sound {
  // A phone lets a page play only through an element that a tap has touched, so these two are used for everything.
  #once = new Audio();
  #loop = new Audio();
  #looping = "";
  #muted = recall(PREFERENCE) === "off";
  /** @type {Set<HTMLAudioElement>} those that the browser would not start before a tap */
  #refused = new Set();

  /** @param {AbortSignal} signal silences it for good */
  constructor(signal) {
    this.#loop.loop = true;
    for (const type of ["click", "keydown"]) {
      document.addEventListener(type, () => this.#unlock(), { capture: true, signal });
    }
    document.addEventListener("visibilitychange", () => this.#keepLooping(), { signal });
    signal.addEventListener("abort", () => [this.#once, this.#loop].forEach((audio) => audio.pause()));
  }

  /** @param {Element | null} button which turns the sound off and on */
  muteWith(button) {
    button?.setAttribute("aria-pressed", String(this.#muted));
    button?.addEventListener("click", () => {
      this.#muted = !this.#muted;
      button.setAttribute("aria-pressed", String(this.#muted));
      remember(PREFERENCE, this.#muted ? "off" : "on");
      this.#once.pause();
      this.#keepLooping();
    });
  }

  /** @param {string} address of a sound to play now, in place of the last */
  play(address) {
    if (this.#muted) return;
    this.#once.src = address;
    this.#start(this.#once);
  }

  /** @param {string} address of the sound to repeat, which carries on if it is playing; empty for none */
  repeat(address) {
    if (address === this.#looping) return;
    this.#looping = address;
    if (address) this.#loop.src = address;
    this.#keepLooping();
  }

  #keepLooping() {
    if (this.#looping && !this.#muted && !document.hidden) {
      this.#start(this.#loop);
    } else {
      this.#refused.delete(this.#loop);
      this.#loop.pause();
    }
  }

  /** @param {HTMLAudioElement} audio */
  #start(audio) {
    audio.play().catch((failure) => failure.name === "NotAllowedError" && this.#refused.add(audio));
  }

  #unlock() {
    for (const audio of [this.#once, this.#loop]) {
      if (this.#refused.delete(audio) && !this.#muted) this.#start(audio);
      else if (!audio.src) audio.load();
    }
  }
}
