// Runs trials for NodeEngine: node trials.js COMPILED.js. Each line in is [name, input], and each line out is a result.
const { trial } = require(process.argv[2]);

require("node:readline")
  .createInterface({ input: process.stdin })
  .on("line", (line) => {
    const [name, input] = JSON.parse(line);
    try {
      console.log(trial(name, input));
    } catch (failure) {
      console.log(JSON.stringify({ crashed: String(failure.stack).slice(0, 2000) }));
    }
  });
