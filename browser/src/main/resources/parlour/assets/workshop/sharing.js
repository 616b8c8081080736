// The ways that a story leaves the workshop for other people: the library, and any form with a field for the draft.

import { answered, Refused } from "./asking.js";
import { edit, summarise } from "./calls.js";
import { openDialog } from "./controls.js";
import { attempt, onPress, tell } from "./news.js";
import { say } from "../site/messages.js";
import { find, make, post } from "../site/page.js";

/** @import {Workbench} from "./workbench.js" */

/** @param {Workbench} workshop */
export function offerSharing(workshop) {
  const { desk, media } = workshop;
  const dialog = document.querySelector("#sharing");
  if (dialog instanceof HTMLDialogElement) {
    if (dialog.querySelector("#library-title")) offerLibrary(workshop, dialog);
    else find("#share", HTMLElement).addEventListener("click", () => openDialog(dialog));
  }

  let isSending = false;
  find("#workshop", HTMLElement).addEventListener("submit", (event) => {
    const form = event.target;
    const field = form instanceof HTMLFormElement && form.elements.namedItem("draft");
    if (!(form instanceof HTMLFormElement) || !(field instanceof HTMLInputElement)) return;
    event.preventDefault();
    if (isSending) return;
    isSending = true;
    attempt(async () => {
      await desk.idle();
      field.value = await media.json(desk.content);
      const fields = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
      if ("inPlace" in form.dataset) tell((await (await answered(post(form.action, fields))).json()).message, "good");
      else form.submit();
    }).finally(() => (isSending = false));
  });
}

/**
 * @param {Workbench} workshop
 * @param {HTMLDialogElement} dialog
 */
function offerLibrary({ desk, media, review }, dialog) {
  const title = find("#library-title", HTMLInputElement);
  const author = find("#library-author", HTMLInputElement);
  const replace = find("#replace", HTMLElement);
  const update = find("#update", HTMLElement);
  const saveAnew = find("#save-anew", HTMLElement);

  /** @param {Record<string, string>} consent which of the library's stories may be replaced */
  const save = async (consent) => {
    if (!title.reportValidity()) return;
    const { files } = await edit(desk.files, { title: title.value, author: author.value });
    const draft = await media.json({ ...desk.content, files });
    try {
      const saved = await (await answered(post("/workshop/publish", { draft, name: title.value, ...consent }))).json();
      desk.revise({ files, library: saved.name });
      dialog.close();
      const link = Object.assign(make("a", "", say("drafts.play-it")), { href: saved.link });
      const problems = saved.warning ? [make("b", "", saved.warning)] : [];
      tell(say("drafts.saved-to-library", title.value), problems.length ? "" : "good", ...problems, link);
    } catch (error) {
      replace.hidden = !(error instanceof Refused && error.status === 409);
      throw error;
    }
  };
  onPress(find("#share", HTMLElement), async () => {
    const { library = "" } = desk.content;
    ({ title: title.value, author: author.value } = await summarise(desk.files));
    replace.hidden = true;
    update.hidden = !library;
    update.textContent = say("drafts.update-library", library);
    saveAnew.textContent = library ? say("drafts.save-as-new") : say("drafts.save");
    saveAnew.classList.toggle("quiet", Boolean(library));
    const warning = find(".problems", HTMLElement, dialog);
    warning.hidden = !review.latest?.found || review.marks.length === 0;
    warning.textContent = say("drafts.has-problems", review.latest?.verdict ?? "");
    openDialog(dialog);
  });
  // Leave to replace is only ever for the name that was refused.
  title.addEventListener("input", () => {
    replace.hidden = true;
    openDialog(dialog);
  });
  onPress(saveAnew, () => save({}));
  onPress(replace, () => save({ replace: "yes" }));
  onPress(update, () => save({ name: desk.content.library ?? "", replace: "yes" }));
  // Enter presses the form's first button, which never replaces anything.
  dialog.addEventListener("submit", (event) => event.preventDefault());
}
