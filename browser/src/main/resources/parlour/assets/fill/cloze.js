// A cloze's word bank. A tap puts a word into the gap that was last touched, or else the next empty one, and a second
// tap takes it out again. No gap is focused by it, as that would bring up a phone's keyboard over the text.

import { say } from "../site/messages.js";
import { boxesBeside, enter } from "./boxes.js";

/** @type {HTMLInputElement | undefined} */
let touched;
/** @type {Map<Element, HTMLInputElement>} the gap that each of the bank's words is in */
const placed = new Map();

/** Shows which words are used and which gap is next. Call it after adding a cloze to the page, or changing one. */
export function showBank() {
  const bank = document.querySelector("#cloze-bank");
  if (!bank) return;
  const gaps = boxesBeside(bank);
  const unclaimed = new Set(gaps);
  placed.clear();
  for (const word of bank.querySelectorAll("button")) {
    const gap = [...unclaimed].find((box) => box.value.trim().toLowerCase() === word.textContent?.toLowerCase());
    if (gap) placed.set(word, gap);
    if (gap) unclaimed.delete(gap);
    word.classList.toggle("used", Boolean(gap));
  }
  const next = nextGap(gaps);
  for (const gap of gaps) gap.classList.toggle("next", gap === next);
}

/** @param {HTMLInputElement[]} gaps */
function nextGap(gaps) {
  if (touched && gaps.includes(touched)) return touched;
  return gaps.find((gap) => !gap.value.trim());
}

/** @param {HTMLButtonElement} chip */
function tap(chip) {
  const word = chip.textContent ?? "";
  const gaps = boxesBeside(chip);
  const from = placed.get(chip);
  const to = nextGap(gaps);
  let said = say("cloze.full");
  if (from) enter(from, "");
  if (to && to !== from && (!from || to === touched)) {
    enter(to, word);
    said = say("cloze.placed", word, gaps.indexOf(to) + 1);
  } else if (from) {
    said = say("cloze.taken-out", word);
  }
  touched = undefined;
  showBank();
  nextGap(gaps)?.scrollIntoView({ block: "nearest" });
  const status = document.querySelector("#cloze-said");
  if (status) status.textContent = said;
}

document.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLButtonElement && target.closest("#cloze-bank")) tap(target);
});

document.addEventListener("focusin", ({ target }) => {
  if (!(target instanceof HTMLInputElement && target.closest(".gap"))) return;
  touched = target;
  showBank();
});

// A mark was for the word that has just been changed.
document.addEventListener("input", ({ target }) => {
  const gap = target instanceof HTMLInputElement ? target.closest(".gap") : null;
  if (!gap) return;
  gap.className = "gap";
  showBank();
});

// A room's page says when it has been drawn afresh.
document.addEventListener("drawn", showBank, true);
showBank();
