// Pans and zooms a map. Its window is an ordinary scrolling box, so keys, wheels and fingers already move it.

import { find } from "../site/page.js";

const STEP = 1.3;
const MOST_ZOOM = 3;
const LEAST_READABLE = 0.62;
const DRAG_SLACK = 4;

export class Viewer {
  #window;
  /** @type {number | undefined} undefined until the reader has zoomed, so that the map suits its window */
  #chosen;
  #zoom = 1;
  #placed = false;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#window = find(".window", HTMLElement, element);
    /** @type {Record<string, () => void>} */
    const actions = {
      in: () => this.#zoomBy(STEP),
      out: () => this.#zoomBy(1 / STEP),
      fit: () => this.#zoomBy(this.#whole() / this.#zoom),
    };
    for (const [name, action] of Object.entries(actions)) {
      find(`[data-zoom=${name}]`, HTMLElement, element).addEventListener("click", action);
    }
    this.#window.addEventListener("keydown", (event) => {
      const action = { "+": actions.in, "=": actions.in, "-": actions.out, 0: actions.fit }[event.key];
      if (!event.ctrlKey && !event.metaKey) action?.();
    });
    this.#window.addEventListener("pointerover", (event) => this.#lightArrows(event.target));
    this.#followWheel();
    this.#followDrags();
    this.#followPinches();
    new ResizeObserver(() => this.#settle()).observe(this.#window, { box: "border-box" });
  }

  /** @param {SVGSVGElement} map one to show in place of the last, at the same zoom and with its start where that was */
  show(map) {
    const before = this.#placed ? this.#map?.querySelector(".start")?.getBoundingClientRect() : undefined;
    const { scrollTop } = this.#window;
    this.#window.replaceChildren(map);
    this.#resize(this.#zoom);
    this.#window.scrollTop = scrollTop;
    this.#settle();
    const after = map.querySelector(".start")?.getBoundingClientRect();
    if (before && after) this.#window.scrollBy(after.left - before.left, 0);
  }

  /** Has the next map open at its start. */
  forgetPlace() {
    this.#chosen = undefined;
    this.#placed = false;
  }

  get #map() {
    return this.#window.querySelector("svg");
  }

  /** A small map shows whole. A big one opens at its start, at a size that can be read. */
  #settle() {
    const start = this.#map?.querySelector(".start");
    if (!start || !this.#window.clientWidth) return;
    const fitting = this.#whole() >= LEAST_READABLE ? this.#whole() : this.#across();
    this.#resize(this.#chosen ?? Math.max(LEAST_READABLE, Math.min(1, fitting)));
    if (this.#placed) return;
    this.#placed = true;
    const [box, frame] = [start.getBoundingClientRect(), this.#window.getBoundingClientRect()];
    this.#window.scrollTo(this.#window.scrollLeft + (box.left + box.right - frame.left - frame.right) / 2, 0);
  }

  #across() {
    return (this.#window.clientWidth - 1) / (this.#map?.viewBox.baseVal.width ?? 1);
  }

  #whole() {
    return Math.min(this.#across(), (this.#window.clientHeight - 1) / (this.#map?.viewBox.baseVal.height ?? 1));
  }

  /** @param {number} zoom */
  #resize(zoom) {
    this.#zoom = zoom;
    this.#map?.style.setProperty("--width", `${this.#map.viewBox.baseVal.width * zoom}px`);
  }

  /**
   * Zooms so that one point of the screen, by default the window's middle, stays where it is.
   * @param {number} factor
   * @param {{clientX: number, clientY: number}} [about]
   */
  #zoomBy(factor, about) {
    const map = this.#map;
    if (!map) return;
    const frame = this.#window.getBoundingClientRect();
    const x = about?.clientX ?? frame.left + frame.width / 2;
    const y = about?.clientY ?? frame.top + frame.height / 2;
    const before = map.getBoundingClientRect();
    this.#chosen = Math.min(MOST_ZOOM, Math.max(Math.min(this.#whole(), LEAST_READABLE), this.#zoom * factor));
    this.#resize(this.#chosen);
    const after = map.getBoundingClientRect();
    const grown = after.width / before.width;
    this.#window.scrollBy(after.left + (x - before.left) * grown - x, after.top + (y - before.top) * grown - y);
  }

  #followWheel() {
    const turn = (/** @type {WheelEvent} */ event) => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      this.#zoomBy(Math.min(STEP, Math.max(1 / STEP, Math.exp(-event.deltaY / 100))), event);
    };
    this.#window.addEventListener("wheel", turn, { passive: false });
  }

  #followDrags() {
    /** @type {PointerEvent | undefined} */
    let last;
    this.#window.addEventListener("pointerdown", (event) => {
      const onMap = event.target !== this.#window;
      last = onMap && event.pointerType === "mouse" && event.button === 0 ? event : undefined;
    });
    this.#window.addEventListener("pointermove", (event) => {
      if (!last || !event.buttons) return;
      const [across, down] = [last.clientX - event.clientX, last.clientY - event.clientY];
      if (!this.#window.hasPointerCapture(event.pointerId) && Math.hypot(across, down) < DRAG_SLACK) return;
      // Capturing the pointer also keeps the end of a drag from being a click on a box.
      this.#window.setPointerCapture(event.pointerId);
      this.#window.scrollBy(across, down);
      last = event;
    });
    window.addEventListener("pointerup", () => (last = undefined));
  }

  #followPinches() {
    let gap = 0;
    const pinch = (/** @type {TouchEvent} */ event) => {
      if (event.touches.length !== 2) return;
      event.preventDefault();
      const [one, other] = [event.touches[0], event.touches[1]];
      const now = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
      const middle = { clientX: (one.clientX + other.clientX) / 2, clientY: (one.clientY + other.clientY) / 2 };
      if (event.type === "touchmove" && gap) this.#zoomBy(now / gap, middle);
      gap = now;
    };
    this.#window.addEventListener("touchstart", pinch, { passive: false });
    this.#window.addEventListener("touchmove", pinch, { passive: false });
  }

  /** @param {EventTarget | null} target picks out the arrows of the box that it is in, which helps on a big map */
  #lightArrows(target) {
    const id = target instanceof Element ? target.closest(".box")?.getAttribute("data-box") : undefined;
    for (const arrow of this.#window.querySelectorAll(".arrow")) {
      arrow.classList.toggle("lit", arrow.getAttribute("data-from") === id || arrow.getAttribute("data-to") === id);
    }
  }
}
