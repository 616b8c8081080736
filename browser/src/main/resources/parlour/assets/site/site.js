// What every served page does, whatever else it loads.

import "./forget.js";
import "./presses.js";
import "./connection.js";
import "./reading.js";
import "./read-aloud.js";
import { restoreForms } from "./kept.js";

restoreForms();
