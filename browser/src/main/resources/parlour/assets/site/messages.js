// The words that scripts show, in the language of the page. The page carries the wording of the parts that it needs.

import { find } from "./page.js";

/** @type {Record<string, string> | undefined} */
let wordings;

/**
 * The words of a message. The wording is written as for `parlour.text.Wording`.
 * @param {string} key
 * @param {...(string | number)} values
 * @returns {string}
 */
export function say(key, ...values) {
  wordings ??= JSON.parse(find("meta[name=messages]", HTMLMetaElement).content);
  const wording = wordings?.[key];
  if (wording === undefined) throw new Error(`The page has no message called ${key}`);
  return wording.replace(/\{(\d)(?:(,n)|\|([^|}]*)\|([^}]*))?\}/g, (whole, number, grouped, one, many) => {
    const value = values[number];
    if (value === undefined) return whole;
    if (one !== undefined) return value === 1 ? one : many;
    return grouped ? value.toLocaleString(document.documentElement.lang) : String(value);
  });
}
