// Finds the sentences that some elements show, and where on the page each one is.

/**
 * @typedef {object} Sentence
 * @property {string} text
 * @property {string} language
 * @property {Element} element that holds its beginning
 * @property {() => DOMRect[]} boxes where it is now
 */

/** @typedef {{node: Text, start: number}} Piece a text node, and where it starts in its paragraph */

const UNREAD = "[data-unread], [aria-hidden=true], .visually-hidden, script, style, select, audio";

/**
 * @param {Element[]} elements
 * @returns {Sentence[]}
 */
export function sentencesIn(elements) {
  /** @type {Sentence[]} */
  const found = [];
  /** @type {Piece[]} */
  let pieces = [];
  let text = "";
  const endParagraph = () => {
    if (text.trim()) found.push(...inText(text, pieces));
    pieces = [];
    text = "";
  };
  /** @param {Node} node */
  const visit = (node) => {
    if (node instanceof Text) {
      pieces.push({ node, start: text.length });
      text += node.data.replace(/\s/g, " ");
    } else if (node instanceof Element && isShown(node)) {
      // A choice's number and its words are laid out apart, but belong in one breath.
      const isBlock = !getComputedStyle(node).display.startsWith("inline") && !node.parentElement?.closest("button");
      const own = wordsOf(node);
      if (isBlock || own || node.matches("br")) endParagraph();
      if (own) found.push(...own);
      else if (node.matches("details:not([open])")) [...node.querySelectorAll(":scope > summary")].forEach(visit);
      else node.childNodes.forEach(visit);
      if (isBlock) endParagraph();
      else if (node.matches(".number")) text += ":";
    }
  };
  for (const element of elements) {
    visit(element);
    endParagraph();
  }
  return found;
}

/** @param {Element} element */
function isShown(element) {
  return !element.matches(UNREAD) && getComputedStyle(element).display !== "none";
}

/**
 * The words of a text box or a picture, which are not in text nodes.
 * @param {Element} element
 * @returns {Sentence[] | undefined}
 */
function wordsOf(element) {
  const language = languageOf(element);
  const boxes = () => [element.getBoundingClientRect()];
  if (element instanceof HTMLImageElement) return element.alt ? [{ text: element.alt, language, element, boxes }] : [];
  if (element instanceof HTMLInputElement) {
    return element.type === "text" && element.value.trim() ? [{ text: element.value, language, element, boxes }] : [];
  }
  if (!(element instanceof HTMLTextAreaElement)) return undefined;
  return split(element.value, language).map(([from, to]) => ({
    text: element.value.slice(from, to),
    language,
    element,
    boxes: () => boxesInTextArea(element, from, to),
  }));
}

/**
 * A text area does not say where its words are, so they are measured in an unseen copy laid over it.
 * @param {HTMLTextAreaElement} area
 * @param {number} from
 * @param {number} to
 */
function boxesInTextArea(area, from, to) {
  const { left, top } = area.getBoundingClientRect();
  const { font, letterSpacing, wordSpacing, lineHeight, padding, direction } = getComputedStyle(area);
  const copy = document.body.appendChild(document.createElement("div"));
  Object.assign(copy.style, { font, letterSpacing, wordSpacing, lineHeight, padding, direction });
  Object.assign(copy.style, {
    position: "fixed",
    visibility: "hidden",
    whiteSpace: "pre-wrap",
    left: `${left + area.clientLeft}px`,
    top: `${top + area.clientTop - area.scrollTop}px`,
    width: `${area.clientWidth}px`,
  });
  const text = copy.appendChild(new Text(area.value));
  const range = new Range();
  range.setStart(text, Math.min(from, text.length));
  range.setEnd(text, Math.min(to, text.length));
  const boxes = [...range.getClientRects()];
  copy.remove();
  return boxes;
}

/**
 * @param {string} text
 * @param {Piece[]} pieces
 * @returns {Sentence[]}
 */
function inText(text, pieces) {
  const worded = pieces.find((piece) => /\p{L}/u.test(piece.node.data)) ?? pieces[0];
  const language = languageOf(worded.node.parentElement ?? document.body);
  return split(text, language).map(([from, to]) => {
    const within = pieces.filter(({ node, start }) => start < to && start + node.length > from);
    const ranges = within.map(({ node, start }) => {
      const range = new Range();
      range.setStart(node, Math.max(0, from - start));
      range.setEnd(node, Math.min(node.length, to - start));
      return range;
    });
    return {
      text: text.slice(from, to),
      language,
      element: within[0]?.node.parentElement ?? document.body,
      boxes: () => ranges.flatMap((range) => [...range.getClientRects()]),
    };
  });
}

/**
 * Where each sentence starts and ends. A title such as "Mrs." does not end one.
 * @param {string} text
 * @param {string} language
 * @returns {[number, number][]}
 */
function split(text, language) {
  const titles = language.startsWith("es") ? /\b(Sr|Sra|Srta|Dr|Dra)\.$/ : /\b(Mr|Mrs|Ms|Dr|St|[A-HJ-Z])\.$/;
  /** @type {[number, number][]} */
  const spans = [];
  let from = 0;
  for (const stop of text.matchAll(/[.!?…]+["'”’»)]*(?=\s+[^\s\p{Ll}])|[。！？\n]|$/gu)) {
    const to = stop.index + stop[0].length;
    const sentence = text.slice(from, to);
    if (to < text.length && titles.test(sentence)) continue;
    if (/[\p{L}\p{N}]/u.test(sentence)) {
      spans.push([to - sentence.trimStart().length, from + sentence.trimEnd().length]);
    }
    from = to;
  }
  return spans;
}

/** @param {Element} element */
function languageOf(element) {
  return element.closest("[lang]")?.getAttribute("lang") || "en";
}
