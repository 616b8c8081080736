// How the workshop tells its writer what came of something.

import { Refused } from "./asking.js";
import { linkButton } from "./controls.js";
import { BadInput } from "../engine/calls.js";
import { say } from "../site/messages.js";
import { find, make } from "../site/page.js";

/**
 * Shows one piece of news above the story, in place of the last.
 * @param {string} text
 * @param {"good" | "bad" | ""} [mood]
 * @param {HTMLElement[]} more things to press, or a list of details
 */
export function tell(text, mood = "", ...more) {
  const notice = make("div", `notice row ${mood}`);
  notice.append(make("span", "", text), ...more, linkButton(say("workshop.close"), clearNews));
  find("#news", HTMLElement).replaceChildren(notice);
  notice.scrollIntoView({ block: "nearest" });
}

/**
 * Some details to add to a piece of news, if there are any.
 * @param {string[]} notes
 */
export function listOf(notes) {
  const list = make("ul", "notes");
  list.tabIndex = 0;
  list.append(...notes.map((note) => make("li", "", note)));
  return notes.length ? [list] : [];
}

export function clearNews() {
  find("#news", HTMLElement).replaceChildren();
}

/**
 * The words of a refusal. Any other error is a fault in Parlour, and is thrown again.
 * @param {unknown} error
 */
export function reasonOf(error) {
  if (error instanceof Refused || error instanceof BadInput) return error.message;
  throw error;
}

/**
 * Does something for the writer. If it is refused, says why: in the dialog that is open, or else as news.
 * @param {() => unknown} task
 */
export async function attempt(task) {
  const alert = document.querySelector("#workshop dialog[open] [role=alert]");
  alert?.replaceChildren();
  try {
    await task();
  } catch (error) {
    const reason = reasonOf(error);
    if (alert?.closest("[open]")) alert.textContent = reason;
    else tell(reason, "bad");
  }
}

/**
 * Has a button attempt a task, and ignores it until that is over.
 * @param {HTMLElement} button
 * @param {() => unknown} task
 */
export function onPress(button, task) {
  button.addEventListener("click", async () => {
    if (button.hasAttribute("aria-disabled")) return;
    button.setAttribute("aria-disabled", "true");
    await attempt(task).finally(() => button.removeAttribute("aria-disabled"));
  });
  return button;
}
