// Keeps a room's page live, and sends its forms without leaving it.

import { reconnected } from "../site/connection.js";
import { discard, restoreForms } from "../site/kept.js";
import { say } from "../site/messages.js";
import { morph } from "../site/morph.js";
import { find, post } from "../site/page.js";
import { follow } from "./stream.js";

const SEND_PATIENCE = 15_000;
const CATCH_UP_PATIENCE = 3_000;
const NOBODY_CAME = 40_000;

document.querySelector("[data-print]")?.addEventListener("click", () => print());

const liveRoom = document.getElementById("room");
if (liveRoom) keepLive(liveRoom);

/** @param {HTMLElement} room */
function keepLive(room) {
  const problem = find("#room-problem", HTMLElement);
  const news = find("#room-news", HTMLElement);
  /** @type {Set<string>} */
  const sending = new Set();
  let clockError = 0;
  let views = 0;
  let problemTimer = 0;
  /** @type {Element | null} */
  let focused = null;

  const reconnect = follow(room.dataset.events ?? "", {
    view: show,
    gone: show,
    clock(serverMillis) {
      clockError = serverMillis - Date.now();
    },
    lost: () => void reconnected().then(() => complain("")),
  });

  /** @param {string} html */
  function show(html) {
    views++;
    morph(room, html);
    restoreForms();
    countDown();
    const headline = room.querySelector("[data-announce]")?.textContent?.trim() ?? "";
    if (news.textContent !== headline) news.textContent = headline;
    const wanted = room.querySelector("[data-focus]");
    if (wanted !== focused && wanted instanceof HTMLElement) wanted.focus();
    focused = wanted;
    room.dispatchEvent(new Event("drawn"));
  }

  function countDown() {
    for (const timer of room.querySelectorAll("[data-deadline]")) {
      const left = Number(timer.getAttribute("data-deadline")) - Date.now() - clockError;
      timer.textContent = String(Math.max(0, Math.ceil(left / 1000)));
    }
  }

  /** @param {string} message empty to say nothing */
  function complain(message) {
    problem.textContent = message;
    problem.hidden = !message;
    clearTimeout(problemTimer);
    problemTimer = setTimeout(() => (problem.hidden = true), 10_000);
  }

  /**
   * @param {string} url
   * @param {URLSearchParams} fields
   * @returns {Promise<boolean>} whether the server took it
   */
  async function send(url, fields) {
    const viewsBefore = views;
    const patience = new AbortController();
    setTimeout(() => patience.abort(), SEND_PATIENCE);
    complain("");
    try {
      const response = await post(url, fields, patience.signal);
      if (!response.ok) complain((await response.json()).error);
      // The server has answered, so a page that does not change may have lost its stream without noticing.
      if (response.ok || response.status === 409) {
        setTimeout(() => views === viewsBefore && reconnect(), CATCH_UP_PATIENCE);
      }
      return response.ok;
    } catch {
      complain(say("live.not-sent"));
      return false;
    }
  }

  document.addEventListener("submit", async (event) => {
    const form = event.target;
    if (event.defaultPrevented || !(form instanceof HTMLFormElement && "live" in form.dataset)) return;
    event.preventDefault();
    const fields = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
    const button = event.submitter;
    if (button instanceof HTMLButtonElement && button.name) fields.set(button.name, button.value);
    // The second half of a double click would only be refused as out of turn.
    const press = `${form.action}?${fields}`;
    if (sending.has(press)) return;
    sending.add(press);
    if (await send(form.action, fields)) discard(form);
    sending.delete(press);
  });

  setInterval(countDown, 250);
  setTimeout(() => document.body.classList.add("has-waited"), NOBODY_CAME);
}
