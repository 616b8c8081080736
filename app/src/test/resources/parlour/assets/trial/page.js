// A page for OfflinePageIT. It shows what it finds, and leaves the rest where the test can reach it.

import { EngineWorker, loadEngine as load } from "../engine/calls.js";
import * as data from "../engine/page-data.js";
import { say } from "../site/messages.js";

const engine = await load();
Object.assign(globalThis, { engine, worker: new EngineWorker() });
document.querySelector("h1").textContent = `${say("site.stories")} ${data.pageData("words")} </script><!--`;
