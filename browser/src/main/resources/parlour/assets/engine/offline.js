// Runs first in a page that is one file: it unpacks the page's classic scripts, and puts it in the reader's language.

import { inflate } from "./inflate.js";
import { bytesOf, pageData } from "./page-data.js";

/** @type {{tag: string, messages: Record<string, string>, body: string | null}[]} */
const languages = pageData("languages");
const wanted = navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]);
const language = wanted.map((tag) => languages.find((known) => known.tag === tag)).find(Boolean) ?? languages[0];

// The body may be replaced, and what it holds for scripts must outlast that.
document.head.append(...document.body.querySelectorAll("script"));
if (language.body !== null) document.body.innerHTML = language.body;
document.documentElement.lang = language.tag;
const messages = { name: "messages", content: JSON.stringify(language.messages) };
document.head.append(Object.assign(document.createElement("meta"), messages));

for (const packed of document.querySelectorAll("script")) {
  if (!packed.dataset.packed) continue;
  const script = document.createElement("script");
  script.dataset.asset = packed.dataset.packed;
  const bytes = inflate(bytesOf(packed.text), Number(packed.dataset.size));
  script.text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
  packed.replaceWith(script);
}
