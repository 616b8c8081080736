// The language that a reader has picked in place of their browser's. A server is told by a cookie, and a page that is
// one file, which can have none, looks in the browser's storage.

import { make } from "./page.js";
import { recall, remember } from "./storage.js";

const PREFERENCE = "parlour-language";
const YEAR = 365 * 24 * 60 * 60;

/** The tag that was picked, if any. */
export function chosenLanguage() {
  return recall(PREFERENCE);
}

/** Leaves the language to the browser again, for the next person. */
export function forgetLanguage() {
  setCookie("", 0);
}

/** A button for each of the page's other languages, named in that language. */
export function languageButtons() {
  /** @type {Record<string, string>} */
  const names = JSON.parse(document.querySelector("meta[name=languages]")?.getAttribute("content") ?? "{}");
  return Object.entries(names)
    .filter(([tag]) => tag !== document.documentElement.lang)
    .map(([tag, name]) => {
      const button = Object.assign(make("button", "quiet small", name), { type: "button", lang: tag });
      button.addEventListener("click", () => {
        remember(PREFERENCE, tag);
        setCookie(tag, YEAR);
        location.reload();
      });
      return button;
    });
}

/**
 * @param {string} tag
 * @param {number} seconds
 */
function setCookie(tag, seconds) {
  try {
    document.cookie = `${PREFERENCE}=${tag}; Path=/; Max-Age=${seconds}; SameSite=Lax`;
  } catch {
    // A page in a sandbox has no cookies, and no server to tell.
  }
}
