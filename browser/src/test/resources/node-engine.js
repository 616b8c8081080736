// The other end of NodeEngine: node node-engine.js COMPILED.js, which is the trials or the engine that pages get.
// Each line in is [name, input], and each line out is a result. Both are JSON, with bytes in Base64.
const fs = require("node:fs");
const path = require("node:path");
const compiled = process.argv[2];
require("node:vm").runInThisContext(fs.readFileSync(compiled, "utf8"), compiled);
const { trial, parlourEngine } = globalThis;

globalThis.parlourResource = (name) =>
  [`src/main/resources/parlour/${name}`, path.join(path.dirname(compiled), path.basename(name))]
    .filter(fs.existsSync)
    .map((file) => fs.readFileSync(file))[0];

const base64 = (_, value) => (value instanceof Uint8Array ? Buffer.from(value).toString("base64") : value);
const call = (name, input) => JSON.stringify(parlourEngine(name, JSON.parse(input)), base64);

require("node:readline")
  .createInterface({ input: process.stdin })
  .on("line", (line) => {
    try {
      console.log((trial ?? call)(...JSON.parse(line)));
    } catch (failure) {
      console.log(JSON.stringify({ crashed: String(failure.stack).slice(0, 2000) }));
    }
  });
