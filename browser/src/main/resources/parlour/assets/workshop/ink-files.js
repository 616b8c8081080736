// The row of a story's files above the ink: showing, adding, renaming and removing them.

import { edit } from "./calls.js";
import { button, openDialog } from "./controls.js";
import { attempt, onPress } from "./news.js";
import { remove } from "./removed.js";
import { find } from "../site/page.js";

/** @import {Desk} from "./desk.js" */
/** @import {Editor} from "./editor.js" */

/**
 * @param {Desk} desk
 * @param {Editor} editor
 */
export function offerFiles(desk, editor) {
  const dialog = find("#naming", HTMLDialogElement);
  const input = find("#file-name", HTMLInputElement);
  const removal = find("#remove-file", HTMLElement);
  let renaming = "";

  /** @param {string} name the file to rename, or empty for a new one */
  const askName = (name) => {
    renaming = input.value = name;
    removal.hidden = !name || name === desk.files[0].name;
    openDialog(dialog);
    input.select();
  };
  editor.addEventListener("files", () => showTabs(desk, editor));
  find("#add-file", HTMLElement).addEventListener("click", () => askName(""));
  find("#change-file", HTMLElement).addEventListener("click", () => askName(editor.showing));
  dialog.addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(async () => {
      const change = renaming ? { rename: renaming, to: input.value } : { add: input.value, text: "" };
      const { files, name } = await edit(desk.files, change);
      if (!dialog.open) return;
      dialog.close();
      desk.change(files);
      editor.goTo(name, 1);
    });
  });
  onPress(removal, async () => {
    const file = desk.files.find(({ name }) => name === renaming);
    if (file) await remove(desk, file);
    dialog.close();
  });
}

/**
 * @param {Desk} desk
 * @param {Editor} editor
 */
function showTabs(desk, editor) {
  const row = find("#files", HTMLElement);
  const hadFocus = row.contains(document.activeElement);
  row.replaceChildren();
  for (const { name } of desk.files) {
    const tab = row.appendChild(button(name, "chip"));
    tab.addEventListener("click", () => editor.show(name));
    if (name !== editor.showing) continue;
    tab.setAttribute("aria-current", "true");
    if (hadFocus) tab.focus();
    row.scrollLeft = tab.offsetLeft - row.offsetLeft - row.clientWidth / 2;
  }
}
