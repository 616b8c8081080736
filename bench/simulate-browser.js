// The browser engine's side of bench/simulate: node simulate-browser.js STORY.ink TRIALS.js
// Prints what simulate.js does. Each batch of games includes compiling the story, which inkjs does only once.
const fs = require("node:fs");
require("node:vm").runInThisContext(fs.readFileSync(process.argv[3], "utf8"));
const { trial } = globalThis;
const [COMPARED, BATCH, WARM_UP_MS, ROUND_MS, ROUNDS] = [100, 2_000, 10_000, 2_000, 5];

const text = fs.readFileSync(process.argv[2], "utf8").replace(/^\uFEFF/, "").replace(/\r\n/g, "\n");
const story = JSON.stringify({ version: 2, files: [{ name: "story.ink", text }] });
const play = (games) => trial("race", JSON.stringify({ story, games }));

function rate(milliseconds) {
  const start = performance.now();
  let games = 0;
  for (; performance.now() - start < milliseconds; games += BATCH) play(BATCH);
  return (games * 1000) / (performance.now() - start);
}

console.log(play(COMPARED));
rate(WARM_UP_MS);
for (let round = 0; round < ROUNDS; round++) console.log(rate(ROUND_MS));
