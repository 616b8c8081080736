// Makes a room fit a screen that nobody is standing at, and lets a presentation clicker turn the lines.

import { find } from "../site/page.js";

const SMALLEST = 0.55;
const KEYS = new Map([
  ["ArrowRight", "next-line"],
  ["PageDown", "next-line"],
  ["ArrowLeft", "last-line"],
  ["PageUp", "last-line"],
]);

const room = find("#room", HTMLElement);

function fit() {
  for (const box of room.querySelectorAll("[data-fit]")) {
    if (!(box instanceof HTMLElement)) continue;
    box.style.fontSize = "";
    for (let size = 0.95; size >= SMALLEST && box.scrollHeight > box.clientHeight + 1; size -= 0.05) {
      box.style.fontSize = `${size}em`;
    }
  }
  const sheet = room.querySelector("[data-follow]");
  sheet?.scrollTo({ top: sheet.scrollHeight });
}

room.addEventListener("drawn", fit);
room.addEventListener("load", fit, true);
addEventListener("resize", fit);
addEventListener("keydown", (event) => {
  const button = document.getElementById(KEYS.get(event.key) ?? "");
  if (button && !event.repeat && !event.altKey) {
    event.preventDefault();
    button.click();
  }
});
