// Runs first in a page that is one file: it unpacks the page's classic scripts, and puts it in the reader's language.

import { chosenLanguage } from "../site/language.js";
import { inflate } from "./inflate.js";
import { bytesOf, pageData } from "./page-data.js";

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

for (const packed of document.querySelectorAll("script")) {
  if (!packed.dataset.packed) continue;
  const script = document.createElement("script");
  script.dataset.asset = packed.dataset.packed;
  const bytes = inflate(bytesOf(packed.text), Number(packed.dataset.size));
  script.text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
  packed.replaceWith(script);
}
