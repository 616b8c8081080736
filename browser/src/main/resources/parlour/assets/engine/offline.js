// Runs first in a page that is one file, and puts it in the reader's language.

import { chosenLanguage } from "../site/language.js";
import { pageData } from "./page-data.js";

/** @type {{tag: string, name: string, messages: Record<string, string>, body: string | null}[]} */
const languages = pageData("languages");
const wanted = [chosenLanguage(), ...navigator.languages].map((tag) => tag?.toLowerCase().split("-")[0]);
const language = wanted.map((tag) => languages.find((known) => known.tag === tag)).find(Boolean) ?? languages[0];

// The body may be replaced, and what it holds for scripts must outlast that.
document.head.append(...document.body.querySelectorAll("script"));
if (language.body !== null) document.body.innerHTML = language.body;
document.documentElement.lang = language.tag;
const names = Object.fromEntries(languages.map(({ tag, name }) => [tag, name]));
for (const [name, value] of Object.entries({ messages: language.messages, languages: names })) {
  document.head.append(Object.assign(document.createElement("meta"), { name, content: JSON.stringify(value) }));
}
