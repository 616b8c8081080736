// Plays a library story without leaving the page. The server keeps the game.

import { reconnected } from "../site/connection.js";
import { find, post } from "../site/page.js";
import { Player } from "./player.js";

const PATIENCE_MS = 10_000;

let turn = find("[name=turn]", HTMLInputElement).value;

/**
 * Posts an answer until it gets through. Sending one twice is safe, as it names the question that it is for.
 * @type {import("./player.js").Send}
 */
async function send(answer) {
  for (let tries = 0; ; tries++) {
    const giveUp = new AbortController();
    const timer = setTimeout(() => giveUp.abort(), PATIENCE_MS);
    const reply = await post(location.pathname, answer === null ? { resume: "" } : { turn, answer }, giveUp.signal)
      .then(async (response) => ({ response, body: await response.json() }))
      .catch(() => undefined);
    clearTimeout(timer);
    if (reply?.response.ok) {
      turn = reply.body.turn;
      return tries > 0 && reply.body.passed ? { ...reply.body, notice: "" } : reply.body;
    }
    // A new page brings a new token.
    if (reply?.response.status === 403) location.reload();
    if (reply) throw new Error(reply.body.error);
    await reconnected();
  }
}

/** Offers a gamebook, or says that the story is too large for one. */
async function checkBook() {
  const offer = document.getElementById("book");
  if (!offer) return;
  const answer = await fetch(`${location.pathname.replace(/\/$/, "")}/printable`)
    .then((response) => response.json())
    .catch(() => undefined);
  // With no answer it is offered, and a download that is refused says why.
  offer.hidden = answer?.printable === false;
  find("#no-book", HTMLElement).hidden = !offer.hidden;
}

const player = new Player(find(".player", HTMLElement), send, true);
for (const link of document.querySelectorAll(".looks a")) {
  if (link.matches("[href$=book]") === player.isBook) link.setAttribute("aria-current", "true");
  else link.removeAttribute("aria-current");
}
void player.begin();
void checkBook();
