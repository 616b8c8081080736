// Plays a story without leaving the page. The server keeps the game; this only sends answers and shows the replies.

import { find, make, post } from "../site/page.js";
import { hurry, isPaced, pause } from "./pacing.js";

/**
 * @typedef {object} Update
 * @property {string} turn
 * @property {string} log
 * @property {boolean} replaces
 * @property {boolean} paced
 * @property {boolean} passed
 * @property {string} choices
 * @property {boolean} wantsText
 * @property {string} endings
 * @property {string} notice
 */

const PATIENCE_MS = 10_000;
const RETRY_MS = 2_000;

const game = find("#game", HTMLElement);
const log = find("#log", HTMLElement);
const now = find("#now", HTMLElement);
const notice = find("#notice", HTMLElement);
const choices = find("#choices", HTMLElement);
const typing = find("#typing", HTMLFormElement);
const input = find("#answer", HTMLInputElement);
const endings = find("#endings", HTMLElement);
const isBook = game.classList.contains("as-book");

let turn = find("[name=turn]", HTMLInputElement).value;
let sending = false;
/** Counts tellings, so that one which an undo or a restart has overtaken knows to stop. */
let telling = 0;
/** @type {Element[]} */
let untold = [];

/**
 * Posts an answer until it gets through. Sending one twice is safe, as it names the question that it is for.
 * @param {string} answer
 * @returns {Promise<Update | null>} null if it was refused
 */
async function send(answer) {
  for (let tries = 0; ; tries++) {
    const giveUp = new AbortController();
    const timer = setTimeout(() => giveUp.abort(), PATIENCE_MS);
    try {
      const response = await post(location.pathname, { turn, answer }, giveUp.signal);
      const body = await response.json();
      if (response.ok) return tries > 0 && body.passed ? { ...body, notice: "" } : body;
      // A new page brings a new token.
      if (response.status === 403) location.reload();
      notice.textContent = body.error;
      return null;
    } catch {
      notice.textContent = "The connection is lost. Your game is safe, and will carry on when it comes back.";
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    } finally {
      clearTimeout(timer);
    }
  }
}

/**
 * Adds lines to the story, with the prompt out of reach until the last has come.
 * @param {Element[]} lines
 * @param {boolean} paced
 * @returns {Promise<boolean>} whether it got to the end
 */
async function tell(lines, paced) {
  const mine = ++telling;
  hurry();
  game.classList.add("telling");
  input.readOnly = true;
  untold = [...untold, ...lines];
  let waits = false;
  for (const line of [...untold]) {
    if (waits) await pause();
    if (mine !== telling) return false;
    log.append(line);
    untold.shift();
    waits = paced && isPaced() && line.matches("p.told");
  }
  game.classList.remove("telling");
  input.readOnly = false;
  return true;
}

/**
 * Brings the prompt into view, unless that would push the start of the new lines off the top.
 * @param {Element | undefined} firstNew
 */
function reveal(firstNew) {
  (typing.hidden ? now : input).focus({ preventScroll: true });
  now.scrollIntoView({ block: "nearest" });
  if (firstNew && firstNew.getBoundingClientRect().top < 0) firstNew.scrollIntoView({ block: "start" });
}

/** @param {Update} update */
async function show(update) {
  turn = update.turn;
  notice.textContent = update.notice;
  choices.replaceChildren();
  if (update.replaces) {
    log.replaceChildren();
    untold = [];
  }
  const parsed = make("template");
  parsed.innerHTML = update.log;
  const lines = [...parsed.content.children];
  if (await tell(lines, update.paced)) {
    choices.innerHTML = update.choices;
    endings.innerHTML = update.endings;
    typing.hidden = isBook && !update.wantsText;
    reveal(update.paced && !isPaced() ? lines[0] : undefined);
  }
}

document.addEventListener("submit", async (event) => {
  event.preventDefault();
  const typed = event.target === typing;
  if (sending || (typed && input.readOnly)) return;
  const answer = !typed && event.submitter instanceof HTMLButtonElement ? event.submitter.value : input.value;
  sending = true;
  const update = await send(answer);
  sending = false;
  if (update) {
    if (typed && input.value === answer) input.value = "";
    await show(update);
  }
});

// The second click of a double click may land on a choice for the next question, which the player has not read.
choices.addEventListener("click", (event) => {
  if (event.detail > 1) event.preventDefault();
});

// A book has no box to type in, but its choices have numbers. Past nine, one digit might be the start of two.
game.addEventListener("keydown", (event) => {
  const options = [...choices.querySelectorAll("button")];
  const isPlain = !event.repeat && !event.ctrlKey && !event.metaKey && !event.altKey;
  if (typing.hidden && isPlain && options.length <= 9 && !game.classList.contains("telling")) {
    options.find((option) => option.value === event.key.toLowerCase())?.click();
  }
});

game.addEventListener("click", (event) => {
  const onControl = event.target instanceof Element && event.target.closest("a, button") !== null;
  if (!isBook && !onControl && getSelection()?.isCollapsed) input.focus({ preventScroll: true });
});

if (game.dataset.opening === undefined) {
  reveal(undefined);
} else {
  const lines = [...log.children];
  log.replaceChildren();
  delete game.dataset.opening;
  if (!typing.hidden) input.focus({ preventScroll: true });
  tell(lines, true).then((finished) => finished && isPaced() && reveal(undefined));
}
