// The inkjs side of bench/check.
//   node check.js compile STORY.ink OUT.json
//   node check.js play STORY.json GAMES      prints the seconds that so many random games took, loading aside
const fs = require("node:fs");
const { Compiler, Story } = require("inkjs/full");
const [task, file, argument] = process.argv.slice(2);
const text = fs.readFileSync(file, "utf8").replace(/^\uFEFF/, "");

if (task === "compile") {
  fs.writeFileSync(argument, new Compiler(text).Compile().ToJson());
} else {
  const story = new Story(text);
  const start = performance.now();
  let random = 1;
  for (let game = 0; game < Number(argument); game++) {
    story.ResetState();
    for (story.ContinueMaximally(); story.currentChoices.length > 0; story.ContinueMaximally()) {
      random = (random * 48271) % 2147483647;
      story.ChooseChoiceIndex(random % story.currentChoices.length);
    }
  }
  console.log((performance.now() - start) / 1000);
}
