// The served fill-in pages: the dice, the maker, and the buttons that print a sheet and copy its link.

import "../site/revisit.js";
import { say } from "../site/messages.js";
import { find, post } from "../site/page.js";
import { listenForDice } from "./boxes.js";
import "./cloze.js";
import { makeClickable } from "./make.js";

/**
 * Copies the share link. Over plain HTTP there is no clipboard API, so the old command is used.
 * @param {HTMLElement} button
 */
function copyLink(button) {
  find("#link", HTMLInputElement).select();
  button.textContent = document.execCommand("copy") ? say("fill.copied") : say("fill.selected");
}

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  if (target.matches("[data-print]")) window.print();
  if (target.matches("#copy")) copyLink(target);
});

// A lost connection has a notice of its own, for the whole site.
listenForDice((die) =>
  post("/fill/word", die)
    .then((response) => response.json())
    .catch(() => ({})),
);
if (document.querySelector("#passage")) makeClickable();
