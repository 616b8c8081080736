// Small pieces that several parts of the workshop draw.

import { find, make } from "../site/page.js";

/**
 * @param {string} text
 * @param {string} [className]
 * @param {string} [label] a fuller name, where a list has many buttons with the same text
 */
export function button(text, className = "quiet small", label = "") {
  const element = make("button", className, text);
  element.type = "button";
  if (label) element.setAttribute("aria-label", label);
  return element;
}

/**
 * A button that looks like a link.
 * @param {string} text
 * @param {() => void} [action]
 */
export function linkButton(text, action) {
  const element = button(text, "link");
  if (action) element.addEventListener("click", action);
  return element;
}

/** @param {number} time in milliseconds since 1970 */
export function dateOf(time) {
  const wanted = document.documentElement.lang;
  // The reader's own region says how dates are written, if it is one of the page's language.
  const locale = navigator.languages.find((tag) => tag.startsWith(wanted)) ?? wanted;
  return new Date(time).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}

/**
 * Opens a dialog, without the last refusal that it showed.
 * @param {HTMLDialogElement} dialog
 */
export function openDialog(dialog) {
  find("[role=alert]", HTMLElement, dialog).replaceChildren();
  if (!dialog.open) dialog.showModal();
}

/**
 * Hands each choice from a file input to a task. The same file can be chosen twice running.
 * @param {HTMLInputElement} input
 * @param {(files: File[]) => Promise<unknown>} task
 */
export function onChosen(input, task) {
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    if (files.length) task(files).finally(() => (input.value = ""));
  });
}
