// The small questions that cards ask, one at a time, in a dialog.

import { box, labelled, line } from "./fields.js";
import { say } from "../site/messages.js";
import { find, make } from "../site/page.js";
import { button } from "../workshop/controls.js";
import { attempt } from "../workshop/news.js";

/**
 * Asks something, and acts on the answer. A refusal is shown in the dialog, which stays open.
 * @template T
 * @param {string} title
 * @param {HTMLElement[]} content
 * @param {string} confirmation the words of the button that goes ahead
 * @param {() => Promise<T>} task
 * @returns {Promise<T | undefined>} undefined if the writer thinks better of it
 */
export function askAbout(title, content, confirmation, task) {
  const dialog = make("dialog", "card");
  const form = make("form", "stack card-question");
  const alert = make("p", "notice bad");
  const [confirm, cancel] = [make("button", "", confirmation), button(say("cards.cancel"), "quiet")];
  alert.setAttribute("role", "alert");
  dialog.setAttribute("aria-label", title);
  form.append(make("h2", "", title), alert, ...content, box("row", confirm, cancel));
  dialog.append(form);
  find("#workshop", HTMLElement).append(dialog);
  dialog.showModal();

  return new Promise((resolve) => {
    /** @type {T | undefined} */
    let answer;
    let isBusy = false;
    cancel.addEventListener("click", () => dialog.close());
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(answer);
    });
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      if (isBusy) return;
      isBusy = true;
      await attempt(async () => {
        answer = await task();
        dialog.close();
      }).finally(() => (isBusy = false));
    });
  });
}

/**
 * A field that must have some words in it.
 * @param {string} example
 */
export function needed(example, value = "") {
  return Object.assign(
    line("", value, () => {}, example),
    { required: true, pattern: ".*\\S.*", maxLength: 200 },
  );
}

/**
 * Asks for a name.
 * @template T
 * @param {string} title
 * @param {string} question
 * @param {string} example
 * @param {(name: string) => Promise<T>} task
 * @param {string[]} [known] names that a press fills in
 */
export function askName(title, question, example, task, known = []) {
  const field = needed(example);
  const chips = known.map((name) => {
    const chip = button(name, "chip");
    chip.addEventListener("click", () => {
      field.value = name;
      field.form?.dispatchEvent(new Event("submit", { cancelable: true }));
    });
    return chip;
  });
  const content = [labelled(question, field), ...(chips.length ? [box("chips", ...chips)] : [])];
  return askAbout(title, content, say("cards.ok"), () => task(field.value));
}
