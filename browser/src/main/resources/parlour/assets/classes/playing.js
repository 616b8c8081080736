// Plays a pupil's story in this browser alone. Nothing of the game is stored anywhere.

import { BadInput, EngineWorker } from "../engine/calls.js";
import { say } from "../site/messages.js";
import { find, make } from "../site/page.js";
import { LocalPlayer } from "../stories/local-player.js";

/**
 * Opens the story that the element with the id "play" carries.
 * @param {Omit<import("../stories/local-player.js").PlayerOptions, "call">} options
 */
export async function play(options) {
  const element = find("#play", HTMLElement);
  // In a worker, a story that runs away cannot freeze the page.
  const engine = new EngineWorker();
  const player = new LocalPlayer(element, { ...options, call: (name, request) => engine.call(name, request) });
  try {
    await player.open(JSON.parse(element.dataset.story ?? ""), "");
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    element.replaceChildren(make("p", "notice", say("classes.cannotPlay")));
  }
}
