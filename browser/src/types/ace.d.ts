// The part of the Ace editor that the workshop uses, for the type checker.

interface AceRule {
  regex?: RegExp;
  token?: string | string[];
  defaultToken?: string;
  next?: string;
}

interface AceSession {
  getValue(): string;
  getLine(row: number): string;
  setValue(text: string): void;
  insert(at: { row: number; column: number }, text: string): void;
  setOptions(options: Record<string, unknown>): void;
  setAnnotations(notes: { row: number; text: string; type: "error" | "warning" }[]): void;
  on(event: "change", listener: () => void): void;
}

interface AceEditor {
  session: AceSession;
  textInput: { getElement(): HTMLTextAreaElement };
  commands: { removeCommands(names: string[]): void };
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
