// The inkjs side of bench/simulate: node simulate.js STORY.ink OUT.json
// Compiles the story to OUT.json, then prints the length of the first games' text and each round's games a second.
// The choices come from the same generator as in parlour.bench.Playthroughs.
const fs = require("node:fs");
const { Compiler, Story } = require("inkjs/full");
const [COMPARED, WARM_UP_MS, ROUND_MS, ROUNDS] = [100, 10_000, 2_000, 5];

const json = new Compiler(fs.readFileSync(process.argv[2], "utf8").replace(/^\uFEFF/, "")).Compile().ToJson();
fs.writeFileSync(process.argv[3], json);
const story = new Story(json);
let random = 1;

function play() {
  let length = 0;
  for (story.ResetState(); ; ) {
    const text = story.ContinueMaximally();
    const choices = story.currentChoices;
    length += (text + choices.map((choice) => choice.text).join("")).length;
    if (choices.length === 0) return length;
    random = (random * 48271) % 2147483647;
    story.ChooseChoiceIndex(random % choices.length);
  }
}

function rate(milliseconds) {
  const start = performance.now();
  let games = 0;
  for (; performance.now() - start < milliseconds; games++) play();
  return (games * 1000) / (performance.now() - start);
}

console.log(Array.from({ length: COMPARED }, play).reduce((sum, length) => sum + length));
rate(WARM_UP_MS);
for (let round = 0; round < ROUNDS; round++) console.log(rate(ROUND_MS));
