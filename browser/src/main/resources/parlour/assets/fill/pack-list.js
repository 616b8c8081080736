// The list of the fill-ins in an offline page, by theme.

import { say } from "../site/messages.js";
import { make } from "../site/page.js";

/**
 * @typedef {object} PackEntry
 * @property {string} id
 * @property {string} title
 * @property {string} theme
 * @property {string} language
 * @property {string} level the version of a cloze, where the pack has several
 * @property {boolean} cloze
 * @property {number} size how many words it asks for
 * @property {string} source
 */

/** @param {PackEntry} entry */
export function titleOf(entry) {
  return entry.title || (entry.cloze ? say("cloze.untitled") : say("fill.untitled"));
}

/**
 * @param {PackEntry[]} entries
 * @param {(entry: PackEntry) => string} addressOf
 * @returns {HTMLElement[]}
 */
export function listOf(entries, addressOf) {
  const themes = [...new Set(entries.map((entry) => entry.theme))].sort();
  return [
    make("h1", "", say("fill.pack")),
    ...themes.flatMap((theme) => {
      const cards = make("ul", "cards");
      cards.append(...entries.filter((entry) => entry.theme === theme).map((entry) => card(entry, addressOf(entry))));
      const heading = make("h2", themes.length > 1 ? "fill-theme" : "visually-hidden", theme || say("fill.no-theme"));
      return [heading, cards];
    }),
  ];
}

/**
 * @param {PackEntry} entry
 * @param {string} address
 */
function card(entry, address) {
  const item = make("li", "card template");
  item
    .appendChild(make("h3"))
    .append(Object.assign(make("a", "", titleOf(entry)), { href: address, lang: entry.language }));
  const size = entry.cloze ? say("fill.gaps", entry.size) : say("fill.words", entry.size);
  item.append(make("p", "hint", entry.level ? `${size} · ${say(`cloze.level.${entry.level}`)}` : size));
  return item;
}
