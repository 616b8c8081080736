// Reads part of a page aloud in the browser's own voices, picking out each sentence as it is read. A button marked
// data-read-aloud="SELECTOR, SELECTOR" reads what each selector names, in turn, in the nearest part of the page that has it.

import { say } from "./messages.js";
import { make } from "./page.js";
import { sentencesIn } from "./sentences.js";
import { allVoices, nameOf, voiceFor } from "./voices.js";

/** A little slower than a voice's own pace, for a reader who is following the words. */
const RATE = 0.9;

/** @type {AbortController | undefined} */
let reading;
/** @type {Element | undefined} the button whose reading is going on */
let pressed;
let mayGoOnline = false;

/**
 * Reads some elements, in place of whatever was being read.
 * @param {Element[]} elements
 * @returns {Promise<boolean>} once it has finished or been stopped; false if it could not read, and has said why
 */
export async function readAloud(elements) {
  stopReading();
  const mine = (reading = new AbortController());
  const sentences = sentencesIn(elements);
  if (sentences.length === 0) return tell(say("reading.nothing"));
  const voices = await allVoices();
  if (mine.signal.aborted) return true;
  if (voices.length === 0) return tell(say("reading.no-voice"));
  const { language } = sentences[0];
  const first = voiceFor(voices, language);
  if (!first) return tell(say("reading.no-voice-for", nameOf(language)));
  if (!first.localService && !(mayGoOnline ||= confirm(say("reading.online-voice", nameOf(language))))) return false;
  for (const sentence of sentences) {
    const own = voiceFor(voices, sentence.language);
    const failed = await speak(sentence, own && (own.localService || mayGoOnline) ? own : first, mine.signal);
    if (mine.signal.aborted || !sentence.element.isConnected) break;
    if (failed) return tell(say("reading.failed"));
  }
  return true;
}

/** Stops at once. */
export function stopReading() {
  document.querySelector(".reading-notice")?.remove();
  reading?.abort();
  reading = undefined;
}

/**
 * @param {import("./sentences.js").Sentence} sentence
 * @param {SpeechSynthesisVoice} voice
 * @param {AbortSignal} signal
 * @returns {Promise<boolean>} whether it failed
 */
async function speak(sentence, voice, signal) {
  const utterance = new SpeechSynthesisUtterance(sentence.text);
  Object.assign(utterance, { voice, lang: voice.lang, rate: RATE });
  const unmark = pickOut(sentence);
  const spoken = new AbortController();
  const failed = await new Promise((resolve) => {
    utterance.onend = () => resolve(false);
    utterance.onerror = ({ error }) => resolve(error !== "interrupted" && error !== "canceled");
    const stop = () => {
      speechSynthesis.cancel();
      resolve(false);
    };
    signal.addEventListener("abort", stop, { signal: spoken.signal });
    speechSynthesis.speak(utterance);
  });
  spoken.abort();
  // Chrome forgets an utterance that nothing refers to, and then never says that it has ended.
  utterance.onend = null;
  unmark();
  return failed;
}

/**
 * Lays a highlight over a sentence. Marking up the text itself would make a screen reader announce it again.
 * @param {import("./sentences.js").Sentence} sentence
 * @returns {() => void} takes the highlight away
 */
function pickOut(sentence) {
  const layer = document.body.appendChild(make("div", "being-read"));
  const draw = () =>
    layer.replaceChildren(
      ...sentence.boxes().map(({ left, top, width, height }) => {
        const box = make("div");
        Object.assign(box.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
        return box;
      }),
    );
  if (!sentence.element.closest("summary")) sentence.element.closest("details")?.setAttribute("open", "");
  sentence.element.scrollIntoView({ block: "nearest" });
  draw();
  const done = new AbortController();
  for (const type of ["scroll", "resize", "load", "change"]) {
    addEventListener(type, draw, { capture: true, passive: true, signal: done.signal });
  }
  return () => {
    done.abort();
    layer.remove();
  };
}

/** @param {string} words why nothing is being read */
function tell(words) {
  const notice = make("div", "reading-notice notice spread no-print");
  const close = make("button", "quiet small", say("reading.close"));
  close.addEventListener("click", () => notice.remove());
  notice.setAttribute("role", "alert");
  notice.append(make("p", "", words), close);
  document.body.append(notice);
  return false;
}

/**
 * @param {Element} around
 * @param {string} selector
 * @returns {Element[]}
 */
function nearest(around, selector) {
  const found = around.matches(selector) ? [around] : [...around.querySelectorAll(selector)];
  return found.length === 0 && around.parentElement ? nearest(around.parentElement, selector) : found;
}

document.addEventListener("click", async ({ target }) => {
  const button = target instanceof Element && target.closest("[data-read-aloud]");
  if (!button) return;
  if (button === pressed) return stopReading();
  const selectors = (button.getAttribute("data-read-aloud") ?? "").split(/,(?![^(]*\))/);
  button.setAttribute("data-unread", "");
  button.setAttribute("aria-pressed", "true");
  pressed = button;
  await readAloud(selectors.flatMap((selector) => nearest(button, selector)));
  if (pressed === button) pressed = undefined;
  button.setAttribute("aria-pressed", "false");
});

for (const type of ["pagehide", "forget", "hashchange"]) addEventListener(type, stopReading);
