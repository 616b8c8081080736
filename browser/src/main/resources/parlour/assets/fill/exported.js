// The page that `parlour.offline.FillPack` writes.

import { pageData } from "../engine/page-data.js";
import { find } from "../site/page.js";
import "../site/read-aloud.js";
import "../site/reading.js";
import { showPack } from "./pack.js";

await showPack(find("#fill", HTMLElement), pageData("fill"), "#fill/", true);
