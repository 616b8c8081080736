// The boxes of a fill-in or a cloze, served or offline: the dice, and Enter.

import { find } from "../site/page.js";

/**
 * Lets each die put a word into its box without leaving the page.
 * @param {(die: {label: string, language: string, not: string}) => Promise<{word?: string, error?: string}>} roll
 */
export function listenForDice(roll) {
  document.addEventListener("click", async (event) => {
    const die = event.target;
    if (!(die instanceof HTMLButtonElement && die.matches(".questions .die") && die.parentElement)) return;
    event.preventDefault();
    const box = find("input", HTMLInputElement, die.parentElement);
    const hint = find(".hint", HTMLElement, die.parentElement);
    const status = find("#rolled", HTMLElement);
    die.classList.add("rolling");
    const { word, error } = await roll({ label: die.dataset.label ?? "", language: box.lang, not: box.value });
    if (word) enter(box, word);
    if (error) hint.textContent = error;
    status.textContent = word ?? error ?? "";
  });
}

/**
 * Puts a word into a box as if it had been typed.
 * @param {HTMLInputElement} box
 * @param {string} word
 */
export function enter(box, word) {
  box.value = word;
  for (const type of ["input", "change"]) box.dispatchEvent(new Event(type, { bubbles: true }));
}

/**
 * The boxes that share a form with an element.
 * @param {Element} element
 */
export function boxesBeside(element) {
  return [...(element.closest("form")?.querySelectorAll("input") ?? [])].filter((input) => input.dataset.category);
}

document.addEventListener("animationend", ({ target }) => {
  if (target instanceof Element) target.classList.remove("rolling");
});

document.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement && target.dataset.category) target.removeAttribute("aria-invalid");
});

// On a phone, Enter is the natural way to the next box. It sends the form only once no later box is empty.
document.addEventListener("keydown", (event) => {
  const box = event.target;
  if (event.key !== "Enter" || event.isComposing || !(box instanceof HTMLInputElement) || !box.dataset.category) return;
  const boxes = boxesBeside(box);
  const next = boxes.slice(boxes.indexOf(box) + 1).find((later) => !later.value.trim());
  if (next) {
    event.preventDefault();
    next.focus();
  }
});
