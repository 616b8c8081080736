// A story as cards.

import { say } from "../site/messages.js";
import { linkButton } from "../workshop/controls.js";

/**
 * @param {HTMLElement} element
 * @param {import("../workshop/workbench.js").Workbench} workshop
 */
export function mountCards(element, workshop) {
  element.append(linkButton(say("workshop.tab.ink"), () => workshop.panes.show("ink")));
  return { show: workshop.showInk.bind(workshop) };
}
