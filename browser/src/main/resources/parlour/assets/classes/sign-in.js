// Signs in with a scanned card, whose QR code has the pupil's code after the "#".

import "../site/revisit.js";
import { find } from "../site/page.js";

function useScannedCode() {
  const code = location.hash.slice(1);
  if (!/^\w{4}-\w{4}-\w{4}$/.test(code)) return;
  history.replaceState(history.state, "", location.pathname);
  find("#code", HTMLInputElement).value = code;
  find("#sign-in", HTMLFormElement).submit();
}

addEventListener("hashchange", useScannedCode);
useScannedCode();
