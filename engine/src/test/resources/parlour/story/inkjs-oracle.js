// Plays stories with inkjs, for DifferentialTest.
// Usage: node inkjs-oracle.js INKJS_FOLDER IN.json OUT.json
// IN is a list of {source, json, walks}. OUT gives for each inkjs's errors or its own JSON, and the transcripts of each
// walk from the source and from the JSON that was sent.
const fs = require("node:fs");
const vm = require("node:vm");
const [folder, input, output] = process.argv.slice(2);
const ink = require(`${folder}/dist/ink-full.js`);

function transcript(json, picks) {
  let failed = false;
  let text = "";
  try {
    const story = new ink.Story(json);
    story.allowExternalFunctionFallbacks = true;
    story.onError = (message) => (failed ||= !message.includes("WARNING"));
    for (const pick of picks) {
      while (story.canContinue && !failed) {
        text += story.Continue();
        text += story.currentTags.map((tag) => `[#${tag}]`).join("");
      }
      const choices = story.currentChoices;
      if (failed || choices.length === 0) break;
      text += choices.map((choice) => `\n* ${choice.text}${(choice.tags ?? []).map((tag) => `[#${tag}]`).join("")}`).join("") + "\n> ";
      story.ChooseChoiceIndex(pick % choices.length);
    }
  } catch {
    failed = true;
  }
  return failed ? `${text}FAILED` : text;
}

function judge({ source, json, walks }) {
  const errors = [];
  let own = "";
  try {
    const errorHandler = (message) => message.startsWith("ERROR") && errors.push(message);
    own = new ink.Compiler(source, { errorHandler, countAllVisits: false }).Compile().ToJson();
  } catch (thrown) {
    errors.push(thrown.message);
  }
  const play = (story) => (story ? walks.map((picks) => transcript(story, picks)) : []);
  return { errors, json: own, fromSource: play(own), fromJson: play(json) };
}

// inkjs has no limit on a turn, so a story that loops would hang the test.
const context = vm.createContext({ judge });
function judgeInTime(question) {
  context.question = question;
  try {
    return vm.runInContext("judge(question)", context, { timeout: 60_000 });
  } catch {
    return { errors: ["inkjs did not finish"], json: "", fromSource: [], fromJson: [] };
  }
}

fs.writeFileSync(output, JSON.stringify(JSON.parse(fs.readFileSync(input, "utf8")).map(judgeInTime)));
