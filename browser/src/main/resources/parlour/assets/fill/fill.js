// Playing a fill-in: the dice, and the buttons that print a sheet and copy its link.

import { find, post } from "../site/page.js";

/**
 * Puts a word from the dictionary into a die's box without leaving the page.
 * @param {HTMLButtonElement} die
 */
async function roll(die) {
  const question = die.parentElement ?? document;
  const box = find("input", HTMLInputElement, question);
  const status = find("#rolled", HTMLElement);
  die.classList.add("rolling");
  /** @type {{word?: string, error?: string}} */
  const reply = await post("/fill/word", { label: die.dataset.label ?? "", not: box.value })
    .then((response) => response.json())
    .catch(() => ({ error: "Parlour cannot be reached just now. Try again in a moment." }));
  if (reply.word) {
    box.value = reply.word;
    box.removeAttribute("aria-invalid");
  } else {
    find(".hint", HTMLElement, question).textContent = reply.error ?? "";
  }
  status.textContent = reply.word ?? reply.error ?? "";
}

/**
 * Copies the share link. Over plain HTTP there is no clipboard API, so the old command is used.
 * @param {HTMLElement} button
 */
function copyLink(button) {
  find("#link", HTMLInputElement).select();
  button.textContent = document.execCommand("copy") ? "Copied" : "Selected";
}

document.addEventListener("click", (event) => {
  const button = event.target;
  if (!(button instanceof HTMLButtonElement)) return;
  if (button.matches(".die")) {
    event.preventDefault();
    void roll(button);
  } else if (button.matches("[data-print]")) {
    window.print();
  } else if (button.matches("#copy")) {
    copyLink(button);
  }
});

document.addEventListener("animationend", ({ target }) => {
  if (target instanceof Element) target.classList.remove("rolling");
});

// On a phone, Enter is the natural way to the next box. It sends the form only once no later box is empty.
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || !(event.target instanceof HTMLInputElement)) return;
  const boxes = [...document.querySelectorAll("input")].filter((input) => input.dataset.category);
  const next = boxes.slice(boxes.indexOf(event.target) + 1).find((box) => !box.value.trim());
  if (next) {
    event.preventDefault();
    next.focus();
  }
});
