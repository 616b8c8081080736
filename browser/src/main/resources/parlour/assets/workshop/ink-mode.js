// Teaches Ace to colour ink. A token's name becomes a class, such as ace_knot, which editor.css colours.

const { Mode } = ace.require("ace/mode/text");
const { TextHighlightRules } = ace.require("ace/mode/text_highlight_rules");

/** @type {AceRule[]} */
const COMMENTS = [
  { regex: /\/\/.*$/, token: "note" },
  { regex: /\/\*/, token: "note", next: "comment" },
];

// Ace's patterns know nothing of Unicode, so a name is taken to be anything that is not ink's own punctuation.
const DIVERT = { regex: /(?:->->|->|<-)\s*[^\s(){}|#[\]<>,/-]*/, token: "divert" };

/** @type {AceRule[]} */
const PROSE = [
  ...COMMENTS,
  { regex: /\\./, token: "text" },
  DIVERT,
  { regex: /<>/, token: "divert" },
  { regex: /#(?:[^#\]}|/-]|\/(?![/*])|-(?!>))*/, token: "tag" },
  { regex: /\{[^{}|:]*(?:\|\|[^{}|:]*)*:|\{[^{}|]*\}|\{[~&!]?|[|}]/, token: "logic" },
];

const END_OF_LINE = { regex: /$/, token: "text", next: "start" };

class InkRules extends TextHighlightRules {
  /** @type {Record<string, AceRule[]>} */
  $rules = {
    start: [
      { regex: /^\s*=(?:[^/]|\/(?![/*]))*/, token: "knot" },
      { regex: /^\s*TODO\b.*$/, token: "note" },
      { regex: /^\s*INCLUDE\b/, token: "keyword" },
      { regex: /^\s*(?:(?:VAR|CONST|LIST|EXTERNAL)\b|~)/, token: "keyword", next: "logic" },
      { regex: /^\s*[*+][*+\s]*(?:\([^\s()]+\))?/, token: "choice", next: "choice" },
      { regex: /^\s*-\s*else\s*:/, token: "logic" },
      { regex: /^\s*(?:-(?!>)\s*)+(?:\([^\s()]+\))?/, token: "choice" },
      ...PROSE,
    ],
    choice: [{ regex: /[[\]]/, token: "choice" }, ...PROSE, END_OF_LINE],
    logic: [
      ...COMMENTS,
      { regex: /"(?:[^"\\]|\\.)*"/, token: "value" },
      { regex: /\b(?:\d+(?:\.\d+)?|true|false)\b/, token: "value" },
      { regex: /\b(?:temp|return|not|and|or|mod|has|hasnt)\b/, token: "keyword" },
      DIVERT,
      END_OF_LINE,
      { defaultToken: "logic" },
    ],
    comment: [{ regex: /\*\//, token: "note", next: "start" }, { defaultToken: "note" }],
  };
}

/** The mode for a file of ink. */
export const inkMode = new Mode();
inkMode.HighlightRules = InkRules;
inkMode.lineCommentStart = "//";
