// Prints a map so that it can be read: upright or sideways, whichever suits it, and over several pages if it must.

import { make } from "../site/page.js";

/** What fits on both A4 and Letter inside their margins, in pixels. */
const PAGE = { short: 700, long: 960 };
/** At this scale, the smallest writing is 5.5 points. */
const LEAST_SCALE = 2 / 3;
const OVERLAP = 30;

/** @param {HTMLElement} holder an element that may have a map in it, which is printed if it is on the screen */
export function printOnPages(holder) {
  const pages = make("div", "map-pages");
  window.addEventListener("beforeprint", () => {
    const map = holder.querySelector("svg.chart");
    if (!(map instanceof SVGSVGElement) || map.getClientRects().length === 0) return;
    const { width, height } = map.viewBox.baseVal;
    const [upright, sideways] = [
      tiling(width, height, PAGE.short, PAGE.long),
      tiling(width, height, PAGE.long, PAGE.short),
    ];
    const isWide = (sideways.tiles.length - upright.tiles.length || upright.scale - sideways.scale) < 0;
    const { tiles, scale } = isWide ? sideways : upright;
    pages.classList.toggle("sideways", isWide);
    pages.replaceChildren(...tiles.map((tile) => partOf(map, tile, scale)));
    document.body.append(pages);
    document.body.classList.add("printing-map");
  });
  window.addEventListener("afterprint", () => {
    pages.remove();
    document.body.classList.remove("printing-map");
  });
}

/**
 * Cuts a map into the fewest parts that are each readable on a page. Neighbours overlap, for gluing together.
 * @param {number} width
 * @param {number} height
 * @param {number} pageWidth
 * @param {number} pageHeight
 */
function tiling(width, height, pageWidth, pageHeight) {
  /** @type {(whole: number, page: number) => {starts: number[], size: number}} */
  const cut = (whole, page) => {
    const count = Math.max(1, Math.ceil((whole - OVERLAP) / (page / LEAST_SCALE - OVERLAP)));
    const step = (whole - OVERLAP) / count;
    return { starts: Array.from({ length: count }, (_, place) => place * step), size: step + OVERLAP };
  };
  const [across, down] = [cut(width, pageWidth), cut(height, pageHeight)];
  return {
    scale: Math.min(1.5, pageWidth / across.size, pageHeight / down.size),
    tiles: down.starts.flatMap((y) => across.starts.map((x) => [x, y, across.size, down.size])),
  };
}

/**
 * @param {SVGSVGElement} map
 * @param {number[]} tile
 * @param {number} scale
 */
function partOf(map, tile, scale) {
  const part = /** @type {SVGSVGElement} */ (map.cloneNode(true));
  part.setAttribute("viewBox", tile.join(" "));
  part.setAttribute("width", String(tile[2] * scale));
  part.setAttribute("height", String(tile[3] * scale));
  return part;
}
