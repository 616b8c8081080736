// The part of the Ace editor that the workshop uses, for the type checker.

interface AceRule {
  regex?: RegExp;
  token?: string | string[];
  defaultToken?: string;
  next?: string;
}

interface AcePosition {
  row: number;
  column: number;
}

interface AceSession {
  doc: { indexToPosition(index: number): AcePosition };
  selection: { moveToPosition(position: AcePosition): void };
  getValue(): string;
  getLine(row: number): string;
  insert(at: AcePosition, text: string): void;
  replace(range: { start: AcePosition; end: AcePosition }, text: string): void;
  setUndoManager(manager: null): void;
  setOptions(options: Record<string, unknown>): void;
  setAnnotations(notes: { row: number; text: string; type: "error" | "warning" }[]): void;
  on(event: "change", listener: () => void): void;
}

interface AceCompleter {
  identifierRegexps: RegExp[];
  getCompletions(
    editor: AceEditor,
    session: AceSession,
    position: AcePosition,
    prefix: string,
    done: (error: null, found: { value: string; score: number }[]) => void,
  ): void;
}

interface AceEditor {
  session: AceSession;
  textInput: { getElement(): HTMLTextAreaElement };
  container: HTMLElement;
  renderer: { scrollCursorIntoView(): void };
  commands: {
    byName: Record<string, { exec(): void }>;
    removeCommands(names: string[]): void;
    on(event: "afterExec", listener: (done: { command: { name: string }; args?: string }) => void): void;
  };
  completer?: { detach(): void; autoInsert: boolean };
  setOptions(options: Record<string, unknown>): void;
  execCommand(name: string, options: unknown): void;
  getCursorPosition(): AcePosition;
  resize(force: boolean): void;
  setSession(session: AceSession): void;
  gotoLine(line: number, column: number, animate: boolean): void;
  scrollToLine(row: number, centre: boolean, animate: boolean): void;
  focus(): void;
}

interface AceMode {
  HighlightRules: new () => object;
  lineCommentStart: string;
}

declare const ace: {
  config: { set(name: string, value: unknown): void };
  edit(element: Element, options: Record<string, unknown>): AceEditor;
  createEditSession(text: string, mode: AceMode): AceSession;
  require(name: "ace/mode/text"): { Mode: new () => AceMode };
  require(name: "ace/mode/text_highlight_rules"): {
    TextHighlightRules: new () => { $rules: Record<string, AceRule[]> };
  };
};
