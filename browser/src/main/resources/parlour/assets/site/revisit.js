// Makes Back and reload find a page as it was, and never offer to post a form again. A form says how, in data-revisit.
// "address": its action shows the same page, though this one may have been picked at random or be a refusal.
// "copy": it answered a post, and the server keeps nothing, so a copy stays with this step of the tab's history.

import { keepWithStep, keptWithStep, restoreForms } from "./kept.js";
import { find } from "./page.js";

const main = find("main", HTMLElement);
const copy = keptWithStep("page");
const form = main.querySelector("form[data-revisit]");

if (copy) {
  const { title, html } = JSON.parse(copy);
  document.title = title;
  main.innerHTML = html;
  restoreForms();
} else if (form instanceof HTMLFormElement) {
  if (form.dataset.revisit === "copy") {
    keepWithStep("page", JSON.stringify({ title: document.title, html: main.innerHTML }));
  }
  // This also stops the browser from offering to post the form again.
  history.replaceState(history.state, "", form.getAttribute("action"));
}
