// A classmate's story, from the shelf or for review.

import { play } from "./playing.js";

play({});
