// The fields and buttons that cards are made of.

import { make } from "../site/page.js";
import { button } from "../workshop/controls.js";
import { onPress } from "../workshop/news.js";

/** @typedef {[value: string, label: string]} Option */

const ICONS = {
  add: "M12 5v14M5 12h14",
  words: "M4 6h16M4 12h16M4 18h10",
  picture: "M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 5M16 9h.01",
  sound: "M4 9h4l5-4v14l-5-4H4zM17 9a4 4 0 0 1 0 6",
  fact: "M7 10a4 4 0 1 0 .01 0M10 11l9-8M16 6l3 3",
  count: "M12 3a9 9 0 1 0 .01 0M10 10l2-2v8",
  question: "M4 4h16v12h-9l-5 4v-4H4zM9 10h.01M12 10h.01M15 10h.01",
  onward: "M4 12h16M14 6l6 6-6 6",
  note: "M5 4h14v10l-6 6H5zM13 20v-6h6",
  chance: "M4 4h16v16H4zM8.5 8.5h.01M12 12h.01M15.5 15.5h.01",
  ending: "m12 3 2.7 5.8 6.3.8-4.6 4.4 1.2 6.3L12 17.2l-5.6 3.1L7.6 14 3 9.6l6.3-.8z",
  when: "M6 11h12v9H6zM9 11V7a3 3 0 0 1 6 0v4",
  more: "M5 11a1 1 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0M19 11a1 1 0 1 0 .01 0",
  up: "M12 20V4M6 10l6-6 6 6",
  down: "M12 4v16M6 14l6 6 6-6",
  remove: "M6 6l12 12M18 6 6 18",
};

/** @typedef {keyof typeof ICONS} Icon */

/** @param {Icon} name */
export function icon(name) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("class", "icon");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(svg.namespaceURI, "path")).setAttribute("d", ICONS[name]);
  return svg;
}

/**
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function box(className, ...children) {
  const element = make("div", className);
  element.append(...children);
  return element;
}

/**
 * @param {string} className
 * @param {string} label what a screen reader calls it
 * @param {(Node | string)[]} children
 */
export function group(className, label, ...children) {
  const element = box(className, ...children);
  element.setAttribute("role", "group");
  element.setAttribute("aria-label", label);
  return element;
}

/**
 * @param {string} text
 * @param {Icon | ""} picture
 * @param {() => unknown} task
 */
export function action(text, picture, task, className = "quiet small") {
  const element = button(text, className);
  if (picture) element.prepend(icon(picture));
  return onPress(element, task);
}

/**
 * A button that shows only its icon.
 * @param {string} label
 * @param {Icon} picture
 * @param {() => unknown} task
 */
export function iconAction(label, picture, task) {
  const element = action("", picture, task, "quiet bare");
  element.title = label;
  element.setAttribute("aria-label", label);
  return element;
}

/**
 * Makes a button show and hide a panel, which is filled when it is first shown.
 * @param {(task: () => void) => HTMLElement} opener makes the button
 * @param {() => HTMLElement[]} content
 * @returns {[HTMLElement, HTMLElement]} the button and the panel
 */
export function drawer(opener, content) {
  const panel = box("card-drawer");
  const show = (/** @type {boolean} */ open) => {
    if (open) panel.replaceChildren(...content());
    panel.hidden = !open;
    toggle.setAttribute("aria-expanded", String(open));
  };
  const toggle = opener(() => show(Boolean(panel.hidden)));
  panel.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    show(false);
    toggle.focus();
  });
  show(false);
  return [toggle, panel];
}

/**
 * A field for one line.
 * @param {string} label
 * @param {string} value
 * @param {(value: string) => void} onInput
 */
export function line(label, value, onInput, placeholder = "") {
  return ready(make("input"), label, value, onInput, placeholder);
}

/**
 * A field for lines, which grows to hold them. Its wrapper has an unseen copy of the text to give it its height.
 * @param {string} label
 * @param {string} value
 * @param {(value: string) => void} onInput
 */
export function lines(label, value, onInput, placeholder = "") {
  const field = ready(make("textarea"), label, value, (text) => onInput((wrapper.dataset.text = text)), placeholder);
  const wrapper = box("grows", field);
  wrapper.dataset.text = value;
  field.rows = 1;
  return wrapper;
}

/**
 * A field for one line that may be long, and so wraps.
 * @param {string} label
 * @param {string} value
 * @param {(value: string) => void} onInput
 */
export function sentence(label, value, onInput, placeholder = "") {
  const wrapper = lines(label, value, onInput, placeholder);
  wrapper.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && event.preventDefault());
  return wrapper;
}

/**
 * @template {HTMLInputElement | HTMLTextAreaElement} Field
 * @param {Field} field
 * @param {string} label
 * @param {string} value
 * @param {(value: string) => void} onInput
 * @param {string} placeholder
 */
function ready(field, label, value, onInput, placeholder) {
  Object.assign(field, { value, placeholder, spellcheck: true, dir: "auto", autocomplete: "off" });
  field.setAttribute("aria-label", label);
  field.addEventListener("input", () => onInput(field.value));
  return field;
}

/**
 * A field for a whole number.
 * @param {string} label
 * @param {number} value
 * @param {(value: number) => void} onInput
 */
export function whole(label, value, onInput) {
  const limit = 1_000_000_000;
  const read = (/** @type {string} */ text) => Math.max(-limit, Math.min(limit, Math.trunc(Number(text)) || 0));
  const field = line(label, String(value), (text) => onInput(read(text)));
  field.type = "number";
  field.addEventListener("change", () => (field.value = String(read(field.value))));
  return field;
}

/**
 * @param {string} label
 * @param {Option[]} options
 * @param {string} value
 * @param {(value: string) => void} onChange
 */
export function select(label, options, value, onChange) {
  const field = make("select");
  field.setAttribute("aria-label", label);
  fill(field, options, value);
  field.addEventListener("change", () => onChange(field.value));
  return field;
}

/**
 * Gives a menu its options. One that has them already is left alone, since it may be open.
 * @param {HTMLSelectElement} field
 * @param {Option[]} options
 * @param {string} value
 */
export function fill(field, options, value) {
  const same = (/** @type {Option} */ [key, text], /** @type {number} */ place) =>
    field.options[place].value === key && field.options[place].textContent === text;
  if (field.length !== options.length || !options.every(same)) {
    field.replaceChildren(...options.map(([key, text]) => new window.Option(text, key)));
  }
  if (field.value !== value) field.value = value;
}

/**
 * @param {string} text
 * @param {boolean} checked
 * @param {(checked: boolean) => void} onChange
 */
export function tick(text, checked, onChange, type = "checkbox", name = "") {
  const field = Object.assign(make("input"), { type, name, checked });
  field.addEventListener("change", () => onChange(field.checked));
  const label = make("label", "card-tick");
  label.append(field, text);
  return label;
}

/**
 * A field with words before it that can be seen.
 * @param {string} text
 * @param {HTMLElement} field
 */
export function labelled(text, field) {
  const label = make("label", "card-labelled");
  label.append(make("span", "", text), field);
  field.removeAttribute("aria-label");
  return label;
}
