// Offers the names of scenes after an arrow in the ink.

import { ask } from "../workshop/calls.js";

/** @import {Desk} from "../workshop/desk.js" */

const AFTER_ARROW = /(->|<-)\s+[\p{L}\p{M}\p{N}_.]*$|->[\p{L}_]+$/u;

/**
 * @param {AceEditor} editor
 * @param {Desk} desk
 * @param {() => string} showing the name of the file in the editor
 */
export function completeScenes(editor, desk, showing) {
  const typed = () => {
    const { row, column } = editor.getCursorPosition();
    return { line: row + 1, typed: editor.session.getLine(row).slice(0, column) };
  };
  /** @type {AceCompleter} */
  const scenes = {
    identifierRegexps: [/[\p{L}\p{M}\p{N}_.]/u],
    async getCompletions(_editor, _session, _position, prefix, done) {
      /** @type {string[]} */
      const names = await ask("cards.complete", { files: desk.files, file: showing(), ...typed() });
      // Once a name is whole, Enter must start a new line and not pick a longer name.
      done(null, names.includes(prefix) ? [] : names.map((value, place) => ({ value, score: -place })));
    },
  };
  editor.setOptions({ enableBasicAutocompletion: [scenes] });
  editor.commands.on("afterExec", ({ command, args }) => {
    if (command.name !== "insertstring" || args?.length !== 1) return;
    editor.completer?.detach();
    if (AFTER_ARROW.test(typed().typed)) editor.execCommand("startAutocomplete", undefined);
  });
}
