// Gives the projector the sounds and colours of a room's story, as each turn is drawn.

import { find } from "../site/page.js";
import { Sound } from "./sound.js";

const room = find("#room", HTMLElement);
const mute = find("#mute", HTMLElement);
const sound = new Sound(new AbortController().signal);
/** @type {string | undefined} */
let heard;

function follow() {
  const stage = room.querySelector(".screen-story");
  document.documentElement.dataset.theme = stage?.getAttribute("data-story-theme") ?? "readers";
  mute.hidden = !stage?.hasAttribute("data-sound");
  sound.repeat(stage?.getAttribute("data-loop") ?? "");
  const last = [...(stage?.querySelectorAll("audio") ?? [])].at(-1);
  if (last && stage?.id !== heard) sound.play(last.src);
  heard = stage?.id;
}

sound.muteWith(mute);
room.addEventListener("drawn", follow);
follow();
