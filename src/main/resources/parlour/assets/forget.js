// Empties what this browser keeps, drafts included, when a form marked data-forgets is sent: "I'm finished".

const otherTabs = new BroadcastChannel("forget");

function forget() {
  window.dispatchEvent(new Event("forget"));
  try {
    localStorage.clear();
    sessionStorage.clear();
  } catch {
    // A browser that keeps nothing has nothing to forget.
  }
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || !(form instanceof HTMLFormElement) || !("forgets" in form.dataset)) return;
  forget();
  otherTabs.postMessage("");
});

// Work that was handed in is often still open in a tab of its own.
otherTabs.addEventListener("message", () => {
  forget();
  location.replace("/");
});
