// Picks one of the browser's voices for a language.

const LIST_PATIENCE_MS = 1500;

/**
 * The browser's voices. Some browsers list them only a moment after the first asking.
 * @returns {Promise<SpeechSynthesisVoice[]>}
 */
export async function allVoices() {
  if (!("speechSynthesis" in window)) return [];
  if (speechSynthesis.getVoices().length === 0) {
    await new Promise((resolve) => {
      speechSynthesis.addEventListener?.("voiceschanged", resolve, { once: true });
      setTimeout(resolve, LIST_PATIENCE_MS);
    });
  }
  return speechSynthesis.getVoices();
}

/**
 * The best voice for a language: one that works on the device, then one of the region that the text or the reader has.
 * @param {SpeechSynthesisVoice[]} voices
 * @param {string} language a tag such as `es` or `en-GB`
 */
export function voiceFor(voices, language) {
  const wanted = tidy(language);
  const readers = navigator.languages.map(tidy);
  /** @param {SpeechSynthesisVoice} voice */
  const merit = (voice) =>
    (voice.localService ? 16 : 0) +
    // Apple lists its joke voices, such as Bubbles, among the others and before most of them.
    (/speech\.synthesis\.voice|eloquence/.test(voice.voiceURI) ? 0 : 8) +
    (tidy(voice.lang) === wanted ? 4 : 0) +
    (readers.includes(tidy(voice.lang)) ? 2 : 0) +
    (voice.default ? 1 : 0);
  return voices
    .filter((voice) => tidy(voice.lang).split("-")[0] === wanted.split("-")[0])
    .sort((one, other) => merit(other) - merit(one))
    .at(0);
}

/**
 * What the page's reader calls a language.
 * @param {string} language
 */
export function nameOf(language) {
  try {
    return new Intl.DisplayNames([document.documentElement.lang], { type: "language" }).of(language) ?? language;
  } catch {
    return language;
  }
}

/** @param {string} tag which Android writes with an underscore */
function tidy(tag) {
  return tag.toLowerCase().replace("_", "-");
}
