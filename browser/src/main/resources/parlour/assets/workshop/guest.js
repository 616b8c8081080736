// The workshop of someone who is not in a class, whose stories are kept in the browser.

import { openWorkshop } from "./workshop.js";

openWorkshop();
