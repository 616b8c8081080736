// Keeps each element marked data-live up to date, from the element of the same id at that address.

import { morph } from "../site/morph.js";
import { every, peek } from "./polling.js";

for (const element of document.querySelectorAll("[data-live]")) {
  if (!(element instanceof HTMLElement)) continue;
  every(Number(element.dataset.every), async () => {
    const response = await peek(element.dataset.live ?? "", "text/html");
    if (!response || response.status === 429 || response.status >= 500) return;
    const html = await response.text().catch(() => undefined);
    if (html === undefined) return;
    const fresh = new DOMParser().parseFromString(html, "text/html").getElementById(element.id);
    // Without it, the reader has been shut out or the thing deleted, and the page itself will say which.
    if (fresh) morph(element, fresh.innerHTML);
    else location.reload();
  });
}
