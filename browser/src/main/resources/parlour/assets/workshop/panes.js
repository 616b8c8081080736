// The two rows of tabs: ways to write the story, and ways to see it. A wide screen shows one pane of each, and a narrow
// one only the pane that was chosen last.

import { find } from "../site/page.js";

/** @typedef {"cards" | "ink" | "gallery" | "map" | "play" | "endings"} Pane */

const SIDE_BY_SIDE = matchMedia("(min-width: 52rem)");

/** Tells its listeners whenever other panes are "shown". */
export class Panes extends EventTarget {
  #rows = [...find("#workshop", HTMLElement).querySelectorAll(".bench > [role=tablist]")].map((row) => [
    ...row.querySelectorAll("button"),
  ]);
  #chosen = this.#rows.map((tabs) => tabs[0]);
  #last = this.#chosen[0];
  /** @type {Map<Element, number>} */
  #scrolls = new Map();

  constructor() {
    super();
    for (const tabs of this.#rows) {
      tabs.forEach((tab, place) => {
        tab.addEventListener("click", () => this.show(paneOf(tab)));
        tab.addEventListener("keydown", (event) => {
          const step = { ArrowLeft: -1, ArrowRight: 1, Home: -place, End: -place - 1 }[event.key];
          if (step === undefined) return;
          event.preventDefault();
          const next = tabs[(place + step + tabs.length) % tabs.length];
          this.show(paneOf(next));
          next.focus();
        });
      });
    }
    SIDE_BY_SIDE.addEventListener("change", () => this.#draw());
    // Side by side, the panes fill what is left of the screen under a masthead whose height varies.
    const root = find("#workshop", HTMLElement);
    const measure = () => root.style.setProperty("--above", `${root.offsetTop}px`);
    new ResizeObserver(() => requestAnimationFrame(measure)).observe(document.body);
    this.#draw();
  }

  /** The way of writing that was chosen last, whether or not it shows. */
  get writing() {
    return paneOf(this.#chosen[0]);
  }

  /** @param {Pane} pane */
  show(pane) {
    const earlier = this.#last;
    this.#scrolls.set(earlier, scrollY);
    this.#rows.forEach((tabs, row) => {
      const tab = tabs.find((each) => paneOf(each) === pane);
      if (tab) this.#last = this.#chosen[row] = tab;
    });
    this.#draw();
    if (SIDE_BY_SIDE.matches || this.#last === earlier) return;
    // The panes share the page's scrolling, so each way of writing is given its own place back.
    const place = this.#rows[0].includes(this.#last) ? this.#scrolls.get(this.#last) : undefined;
    if (place === undefined) find(`#${pane}`, HTMLElement).scrollIntoView();
    else scrollTo(0, place);
  }

  /** @param {Pane} pane */
  isShowing(pane) {
    return (SIDE_BY_SIDE.matches ? this.#chosen : [this.#last]).some((tab) => paneOf(tab) === pane);
  }

  #draw() {
    for (const tab of this.#rows.flat()) {
      const isShowing = this.isShowing(paneOf(tab));
      tab.setAttribute("aria-selected", String(isShowing));
      tab.tabIndex = this.#chosen.includes(tab) ? 0 : -1;
      find(`#${paneOf(tab)}`, HTMLElement).hidden = !isShowing;
    }
    find("#workshop", HTMLElement).dataset.writing = this.writing;
    this.dispatchEvent(new Event("shown"));
  }
}

/** @param {Element} tab */
function paneOf(tab) {
  return /** @type {Pane} */ (tab.getAttribute("aria-controls"));
}
