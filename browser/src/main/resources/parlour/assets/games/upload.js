// Turns away a list that is too large before it is sent, which could take minutes on a school network.

import { find } from "../site/page.js";

const input = find("#file", HTMLInputElement);

input.addEventListener("change", () => {
  const tooLarge = (input.files?.[0]?.size ?? 0) > Number(input.dataset.limit);
  input.setCustomValidity(tooLarge ? "That list is too large to upload. Add it with: parlour games import FILE" : "");
  input.reportValidity();
});
