// The ways that a story leaves the workshop for other people: the library, and any form with a field for the draft.

import { ask, Refused, tell, tellOf } from "./asking.js";
import { titleOf, toJson } from "./drafts.js";
import { find, make } from "../site/page.js";

/** @param {import("./editor.js").Editor} editor */
export function offerSharing(editor) {
  if (document.querySelector("#publish")) offerLibrary(editor);
  document.addEventListener("submit", (event) => {
    const form = event.target;
    const field = form instanceof HTMLFormElement && form.elements.namedItem("draft");
    if (!(form instanceof HTMLFormElement) || !(field instanceof HTMLInputElement)) return;
    field.value = toJson(editor.files);
    if (!("inPlace" in form.dataset)) return;
    event.preventDefault();
    const fields = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
    ask(form.action, fields).then((answer) => tell(answer.message, "good"), tellOf);
  });
}

/** @param {import("./editor.js").Editor} editor */
function offerLibrary(editor) {
  const dialog = find("#publishing", HTMLDialogElement);
  const name = find("#library-name", HTMLInputElement);
  const fault = find("[role=alert]", HTMLElement, dialog);
  const replace = find("#replace", HTMLElement);
  const clear = () => (fault.hidden = replace.hidden = true);

  /** @param {Record<string, string>} consent */
  const save = async (consent) => {
    try {
      const saved = await ask("/workshop/publish", { draft: toJson(editor.files), name: name.value, ...consent });
      const link = make("a", "", "Play it");
      link.href = saved.link;
      dialog.close();
      tell(`Saved to the library as ${saved.name}.`, "good", link);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      fault.textContent = error.message;
      fault.hidden = false;
      replace.hidden = error.status !== 409;
    }
  };
  find("#publish", HTMLElement).addEventListener("click", () => {
    name.value = titleOf(editor.files);
    clear();
    dialog.showModal();
  });
  // Leave to replace is only ever for the name that was refused.
  name.addEventListener("input", clear);
  replace.addEventListener("click", () => save({ replace: "yes" }));
  dialog.addEventListener("submit", (event) => {
    event.preventDefault();
    save({});
  });
}
