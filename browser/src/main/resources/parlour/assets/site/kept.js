// Keeps what is typed into a form marked data-keep="NAME", so that Back and reload find it again. The work belongs to
// one step of one tab's history: opening the page afresh gives the server's own form. A hidden field is kept only if
// it is marked data-keep too, and the script that sets it sends it an "input" event.

import { keysStarting, recall, remember } from "./storage.js";

const PREFIX = "parlour.form.";
const NEVER_KEPT = ["file", "password", "submit", "button"];

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Field */

/** @type {WeakMap<HTMLFormElement, string>} the name under which each form was last restored */
const restored = new WeakMap();
const step = history.state?.step ?? Math.random().toString(36).slice(2);

/** Fills in the forms that have not been filled in yet. Call it again after adding one to the page. */
export function restoreForms() {
  for (const form of document.forms) {
    const name = form.dataset.keep;
    if (name === undefined || restored.get(form) === name) continue;
    restored.set(form, name);
    // The browser's own memory would race with this one, and would offer one child's words to the next.
    form.autocomplete = "off";
    /** @type {Record<string, unknown>} */
    const values = JSON.parse(keptWithStep(name) ?? "{}");
    for (const [key, field] of fieldsOf(form)) {
      const value = values[key];
      if (typeof value === "string") field.value = value;
      else if (typeof value === "boolean" && field instanceof HTMLInputElement) field.checked = value;
    }
  }
}

/**
 * Lets go of a form's work, once a script has sent it for good.
 * @param {HTMLFormElement} form
 */
export function discard(form) {
  remember(keyOf(form.dataset.keep ?? ""), undefined, "sessionStorage");
}

/** @param {Event} event */
function keep({ target }) {
  const form = target instanceof HTMLFormElement ? target : isField(target) ? target.form : null;
  if (form?.dataset.keep === undefined) return;
  const values = fieldsOf(form).map(([key, field]) => [key, isTicked(field) ? field.checked : field.value]);
  keepWithStep(form.dataset.keep, JSON.stringify(Object.fromEntries(values)));
}

/**
 * Keeps any text with this step of the tab's history.
 * @param {string} name
 * @param {string} text
 */
export function keepWithStep(name, text) {
  if (history.state?.step !== step) history.replaceState({ ...history.state, step }, "");
  if (remember(keyOf(name), text, "sessionStorage")) return;
  // The tab is full, and the work in hand matters more than that of earlier pages.
  for (const old of keysStarting(PREFIX, "sessionStorage")) {
    if (!old.startsWith(PREFIX + step)) remember(old, undefined, "sessionStorage");
  }
  remember(keyOf(name), text, "sessionStorage");
}

/**
 * What was kept with this step under a name, if anything.
 * @param {string} name
 */
export function keptWithStep(name) {
  return recall(keyOf(name), "sessionStorage");
}

/**
 * A tab that was on another site at "I'm finished" still has its storage, which the next sitting must not find.
 * @param {string} name
 */
function keyOf(name) {
  return `${PREFIX}${step}.${document.querySelector("meta[name=sitting]")?.getAttribute("content")}.${name}`;
}

/**
 * @param {HTMLFormElement} form
 * @returns {[string, Field][]} each field under its name and its place among those of that name
 */
function fieldsOf(form) {
  /** @type {Map<string, number>} */
  const seen = new Map();
  return [...form.elements]
    .filter(isField)
    .filter((field) => field.name && !NEVER_KEPT.includes(field.type))
    .filter((field) => field.type !== "hidden" || "keep" in field.dataset)
    .map((field) => {
      const place = seen.get(field.name) ?? 0;
      seen.set(field.name, place + 1);
      return [`${field.name} ${place}`, field];
    });
}

/**
 * @param {unknown} thing
 * @returns {thing is Field}
 */
function isField(thing) {
  return (
    thing instanceof HTMLInputElement || thing instanceof HTMLTextAreaElement || thing instanceof HTMLSelectElement
  );
}

/**
 * @param {Field} field
 * @returns {field is HTMLInputElement}
 */
function isTicked(field) {
  return field.type === "checkbox" || field.type === "radio";
}

/**
 * A link to the page that is open would take the place of this step, and find its work again. With a step of its own it
 * opens the page afresh, and Back still leads to the work.
 * @param {MouseEvent} click
 */
function stepOnwards(click) {
  const link = click.target instanceof Element ? click.target.closest("a") : null;
  const staysHere = !click.ctrlKey && !click.metaKey && !click.shiftKey && !click.altKey && !link?.target;
  if (link?.href === location.href && !link.hash && staysHere && !click.defaultPrevented && history.state?.step) {
    history.pushState(null, "");
  }
}

addEventListener("click", stepOnwards);
for (const type of ["input", "change", "submit"]) document.addEventListener(type, keep, true);
