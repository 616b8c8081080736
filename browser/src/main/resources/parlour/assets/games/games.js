// Completes tags in the search box, and shows each new search without loading the whole page again.

import { find } from "../site/page.js";

const MOST_COMPLETIONS = 12;
const MOST_WORDS_IN_A_TAG = 5;

const finder = find("#finder", HTMLDivElement);
const completions = find("#known-tags", HTMLDataListElement);
const tags = [...completions.options].map((option) => ({ label: option.value, key: keyOf(option.value) }));
let loading = new AbortController();
let shown = location.search;

/** @param {string} text */
function keyOf(text) {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f\s_"-]/g, "");
}

/**
 * A datalist can only replace the whole line, so each option is the line so far with its last words finished.
 * @param {string} line
 */
function complete(line) {
  const starts = [...line.matchAll(/[^\s,|-][^\s,|]*/g)].map((word) => word.index).slice(-MOST_WORDS_IN_A_TAG);
  const lines = (line.trim() ? starts : [line.length]).flatMap((start) => {
    const typed = keyOf(line.slice(start));
    return tags.filter((tag) => tag.key.startsWith(typed)).map((tag) => line.slice(0, start) + tag.label);
  });
  // Browsers hide an option unless its label holds what was typed, accents and hyphens and all.
  const options = [...new Set(lines)].slice(0, MOST_COMPLETIONS).map((whole) => {
    return new Option(whole.toLowerCase().includes(line.toLowerCase()) ? "" : line, whole);
  });
  completions.replaceChildren(...options);
}

/**
 * Shows the search at an address. If anything goes wrong, the browser loads it in the ordinary way.
 * @param {URL} address
 * @param {boolean} isNew whether it belongs in the history
 */
async function show(address, isNew) {
  loading.abort();
  const { signal } = (loading = new AbortController());
  finder.setAttribute("aria-busy", "true");
  try {
    const response = await fetch(address, { signal });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    replace(find("#finder", HTMLDivElement, page));
    shown = address.search;
    if (isNew) history.pushState(null, "", address);
  } catch {
    if (!signal.aborted) location.assign(address);
  }
}

/**
 * Puts a new search in place, keeping the focus where it can and the same panels open.
 * @param {HTMLDivElement} next
 */
function replace(next) {
  const focused = document.activeElement?.id ?? "";
  if (find("#more-ways", HTMLDetailsElement).open) find("#more-ways", HTMLDetailsElement, next).open = true;
  finder.replaceChildren(...next.children);
  finder.removeAttribute("aria-busy");
  const outcome = find("#outcome", HTMLElement);
  (document.getElementById(focused) ?? outcome).focus({ preventScroll: true });
  if (outcome.getBoundingClientRect().top < 0) finder.scrollIntoView();
  const picked = finder.querySelector(".picked h3")?.textContent ?? "";
  find("#announcer", HTMLElement).textContent = `${outcome.textContent} ${picked}`;
}

finder.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement && target.id === "q") complete(target.value);
});

finder.addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  if (link?.pathname !== "/games" || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  show(new URL(link.href), true);
});

finder.addEventListener("submit", (event) => {
  event.preventDefault();
  const fields = new FormData(find("form", HTMLFormElement, finder));
  const unused = fields.get("value") ? [] : ["column", "is"];
  const address = new URL("/games", location.href);
  fields.forEach((value, name) => {
    if (value && !unused.includes(name)) address.searchParams.append(name, String(value));
  });
  show(address, true).then(() => {
    // On a phone the form fills the screen, and the answer would be out of sight.
    const outcome = find("#outcome", HTMLElement);
    if (outcome.getBoundingClientRect().top > innerHeight * 0.7) outcome.scrollIntoView({ block: "center" });
  });
});

addEventListener("popstate", () => {
  if (location.search !== shown) show(new URL(location.href), false);
});
