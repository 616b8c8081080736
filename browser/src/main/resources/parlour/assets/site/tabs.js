// A row of tabs that shows one panel at a time, by click or by arrow key.

/**
 * @param {HTMLElement} list an element with the role tablist, whose tabs name their panels in aria-controls
 * @returns {(panel: string) => void} shows the panel with an id
 */
export function tabsIn(list) {
  const tabs = [...list.querySelectorAll("button")];
  const panelOf = (/** @type {HTMLElement} */ tab) => tab.getAttribute("aria-controls") ?? "";
  const show = (/** @type {string} */ panel) => {
    for (const tab of tabs) {
      const selected = panelOf(tab) === panel;
      tab.setAttribute("aria-selected", String(selected));
      tab.tabIndex = selected ? 0 : -1;
      document.getElementById(panelOf(tab))?.toggleAttribute("hidden", !selected);
    }
  };
  tabs.forEach((tab, place) => {
    tab.addEventListener("click", () => show(panelOf(tab)));
    tab.addEventListener("keydown", (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!step) return;
      const next = tabs[(place + step + tabs.length) % tabs.length];
      next.click();
      next.focus();
    });
  });
  show(panelOf(tabs[0]));
  return show;
}
