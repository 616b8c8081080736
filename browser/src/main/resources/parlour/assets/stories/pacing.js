// The waits between a story's lines, and the ways that a player cuts them short.

import { find } from "../site/page.js";

const PREFERENCE = "story-pauses";
const game = find("#game", HTMLElement);
const box = find("#paced", HTMLInputElement);
const hint = find("#hurry", HTMLElement);

/** @type {(() => void) | null} */
let endWait = null;

/** Whether lines come one by one. */
export function isPaced() {
  return box.checked && Number(game.dataset.pace) > 0;
}

/**
 * Waits for as long as the story asks, or until the player hurries it.
 * @returns {Promise<void>}
 */
export function pause() {
  if (!isPaced()) return Promise.resolve();
  hint.hidden = false;
  hint.scrollIntoView({ block: "nearest" });
  return new Promise((resolve) => {
    const timer = setTimeout(hurry, Number(game.dataset.pace));
    endWait = () => {
      clearTimeout(timer);
      endWait = null;
      hint.hidden = true;
      resolve();
    };
  });
}

/** Ends the current wait, if there is one. */
export function hurry() {
  endWait?.();
}

document.addEventListener("keydown", (event) => {
  const typesSomething = (event.key.length === 1 || event.key === "Enter") && !event.ctrlKey && !event.metaKey;
  const onControl = event.target instanceof Element && event.target.closest("a, #tools") !== null;
  if (endWait && typesSomething && !onControl) {
    // The key is spent on the wait, and must not become part of the next answer.
    event.preventDefault();
    hurry();
  }
});
game.addEventListener("click", hurry);

box.addEventListener("change", () => {
  hurry();
  try {
    localStorage.setItem(PREFERENCE, box.checked ? "on" : "off");
  } catch {
    // A browser that stores nothing keeps the setting until the page closes.
  }
});
try {
  box.checked = localStorage.getItem(PREFERENCE) !== "off";
} catch {
  box.checked = true;
}
