// Empties what this browser keeps, drafts included, when a form marked data-forgets is sent: "I'm finished".

const otherTabs = new BroadcastChannel("forget");

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || !(form instanceof HTMLFormElement) || !("forgets" in form.dataset)) return;
  window.dispatchEvent(new Event("forget"));
  otherTabs.postMessage("");
  try {
    localStorage.clear();
    sessionStorage.clear();
  } catch {
    // A browser that keeps nothing has nothing to forget.
  }
});

// Work that lives only in a form, marked data-unsaved, is often still open in the tab that it was handed in from.
otherTabs.addEventListener("message", () => document.querySelector("[data-unsaved]") && location.replace("/"));
