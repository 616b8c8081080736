// Empties what this browser keeps, drafts included, when a form marked data-forgets is sent: "I'm finished".

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || !(form instanceof HTMLFormElement) || !("forgets" in form.dataset)) return;
  window.dispatchEvent(new Event("forget"));
  try {
    localStorage.clear();
    sessionStorage.clear();
  } catch {
    // A browser that keeps nothing has nothing to forget.
  }
});
