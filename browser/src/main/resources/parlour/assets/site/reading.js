// The easy-reading menu. It fills the element marked data-reading-menu. Each setting is an attribute of the page that
// reading.css styles.

import { languageButtons } from "./language.js";
import { say } from "./messages.js";
import { make } from "./page.js";
import { recall, remember } from "./storage.js";

const PREFERENCE = "easy-reading";
const SIZES = ["usual", "large", "largest"];
const OPTIONS = ["spacing", "font", "calm", "still"];

/** The names of the settings that are on. */
let chosen = new Set(recall(PREFERENCE)?.split(" "));

function apply() {
  document.documentElement.dataset.reading = [...chosen].join(" ");
  for (const input of document.querySelectorAll(".reading-menu [data-setting]")) {
    if (!(input instanceof HTMLInputElement)) continue;
    input.checked = input.value === "usual" ? !chosen.has("large") && !chosen.has("largest") : chosen.has(input.value);
  }
}

/**
 * @param {"radio" | "checkbox"} type
 * @param {string} setting
 * @param {string} words
 */
function control(type, setting, words) {
  const input = Object.assign(make("input"), { type, name: `reading-${type}`, value: setting });
  input.dataset.setting = "";
  input.addEventListener("change", () => {
    if (type === "radio") SIZES.forEach((size) => chosen.delete(size));
    if (input.checked) chosen.add(setting);
    else chosen.delete(setting);
    remember(PREFERENCE, [...chosen].join(" "));
    apply();
    dispatchEvent(new Event("resize"));
  });
  const label = make("label");
  label.append(input, words);
  return label;
}

/** @param {Element} place */
function addMenu(place) {
  const sizes = make("fieldset");
  sizes.append(
    make("legend", "", say("reading.size")),
    ...SIZES.map((size) => control("radio", size, say(`reading.size.${size}`))),
  );
  const panel = make("div", "card");
  panel.append(sizes, ...OPTIONS.map((name) => control("checkbox", name, say(`reading.option.${name}`))));
  panel.append(...languageButtons());
  const sign = make("b", "", "Aa");
  sign.setAttribute("aria-hidden", "true");
  const summary = make("summary");
  summary.append(sign, make("span", "", say("reading.menu")));
  const menu = make("details", "reading-menu no-print");
  menu.append(summary, panel);
  place.append(menu);
  for (const type of ["pointerdown", "focusin"]) {
    document.addEventListener(type, ({ target }) => {
      if (target instanceof Node && !menu.contains(target)) menu.open = false;
    });
  }
  menu.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    menu.open = false;
    summary.focus();
  });
}

document.querySelectorAll("[data-reading-menu]").forEach(addMenu);
document.querySelector(".colophon")?.append(...languageButtons());
apply();
addEventListener("storage", ({ key }) => {
  if (key !== PREFERENCE) return;
  chosen = new Set(recall(PREFERENCE)?.split(" "));
  apply();
});
