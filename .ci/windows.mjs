// Tries the Windows package as a teacher would, through its own starters, from a path with spaces and accents.
// On Windows: node .ci/windows.mjs ZIP. On Linux, .ci/wine runs this under Wine.

import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { on } from "node:events";
import { closeSync, cpSync, mkdirSync, mkdtempSync, openSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";

const onWine = process.platform !== "win32";
const zip = resolve(process.argv[2]);
const folder = join(mkdtempSync(join(tmpdir(), "parlour-")), "Mes programmes (école & niños)");
mkdirSync(folder);
execFileSync(onWine ? "unzip" : join(process.env.SystemRoot, "System32", "tar.exe"), [onWine ? "-q" : "-xf", zip], { cwd: folder });
const unpacked = join(folder, readdirSync(folder)[0]);

const env = {
  ...process.env,
  JAVA_HOME: "C:\\nowhere",
  PARLOUR_HOME: "Données de Zoë",
  PARLOUR_JAVA_OPTS: "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC",
  LIST: "Jeux préférés.csv",
};
writeFileSync(join(unpacked, env.LIST), Buffer.from("Title,Genres,Age\r\nPokémon,RPG,7\r\nCafé Chaos,Co-op,10\r\n", "latin1"));

let lines = 0;

/** The program and arguments that run a line as if it were typed at the Command Prompt. */
function prompt(line, cwd = unpacked) {
  const file = `line${++lines}.cmd`;
  writeFileSync(join(cwd, file), `@${line}\r\n`);
  return onWine ? ["wine", ["cmd", "/c", file]] : ["cmd", ["/c", file]];
}

function typed(line, input = "", cwd = unpacked) {
  // Wine cannot read from the socket that Node would make.
  writeFileSync(join(cwd, "keys.txt"), input);
  const stdio = [openSync(join(cwd, "keys.txt")), "pipe", "pipe"];
  const { stdout, stderr, status } = spawnSync(...prompt(line, cwd), { cwd, env, stdio, encoding: "utf8" });
  closeSync(stdio[0]);
  return { said: stdout + stderr, status };
}

function succeeds(line, expected, input) {
  const { said, status } = typed(line, input);
  assert.match(said, expected);
  assert.doesNotMatch(said, /warning|exception|went wrong/i);
  assert.equal(status, 0);
}

test("the package is at most 110 MB", () => assert.ok(statSync(zip).size <= 110e6));

test("a list is imported, and searched with a quoted comparison", () => {
  succeeds('bin\\parlour.cmd games import "%LIST%"', /Imported 2 games/);
  succeeds('bin\\parlour.cmd games find --where "age>=8"', /1 game matches[^]*Café Chaos/);
});

test("a story is saved and resumed", () => {
  typed("bin\\parlour.cmd story play grannys-garden", "y\r\nl\r\n");
  succeeds("bin\\parlour.cmd story play grannys-garden --resume", /YOU WIN/, "2\r\n2\r\nn\r\n");
});

test("a worksheet is printed, and a backup is made and put back", () => {
  writeFileSync(join(unpacked, "text.txt"), "The hungry fox crept quietly into the café.\r\n");
  succeeds("bin\\parlour.cmd fill print text.txt --cloze -o sheet.pdf", /Wrote sheet.pdf/);
  assert.match(readFileSync(join(unpacked, "sheet.pdf"), "latin1"), /^%PDF[^]*%%EOF\s*$/);
  succeeds("bin\\parlour.cmd backup -o all.zip", /all.zip/);
  succeeds("bin\\parlour.cmd restore all.zip", /Restored/);
});

test("a mistake's exit status comes through", () => {
  const { said, status } = typed("bin\\parlour.cmd games find --nonsense");
  assert.equal(status, 2, said);
});

test("a starter that was opened inside the zip says to extract it", () => {
  cpSync(join(unpacked, "Start on Windows.cmd"), join(folder, "Start on Windows.cmd"));
  assert.match(typed('"Start on Windows.cmd"', "\r\n", folder).said, /Extract All/);
});

const powerShell = onWine ? process.env.WINDOWS_POWERSHELL : "powershell";
test("PowerShell passes a comparison as typed", { skip: !powerShell }, () => {
  const line = ".\\parlour.ps1 games find --where 'age>=8' | Set-Content -Encoding UTF8 found.txt";
  writeFileSync(join(unpacked, "typed.ps1"), `${line}; exit $LASTEXITCODE`);
  const [program, args] = prompt(`"${powerShell}" -NoProfile -ExecutionPolicy Bypass -File typed.ps1`);
  // Under Wine, PowerShell runs only in a console, which "script" provides.
  const inConsole = onWine ? ["script", ["-qec", [program, ...args].join(" "), "/dev/null"]] : [program, args];
  execFileSync(...inConsole, { cwd: unpacked, env, stdio: "ignore" });
  assert.match(readFileSync(join(unpacked, "found.txt"), "utf8"), /1 game matches[^]*Café Chaos/);
});

test("a double click serves every part, and a second opens the same Parlour", { timeout: 300_000 }, async (context) => {
  const starter = spawn(...prompt('"Start on Windows.cmd"'), { cwd: unpacked, env, stdio: ["ignore", "pipe", "inherit"] });
  context.after(() => (onWine ? spawnSync("wineserver", ["-k"]) : spawnSync("taskkill", ["/t", "/f", "/pid", `${starter.pid}`])));
  let link;
  for await (const [line] of on(createInterface(starter.stdout), "line", { close: ["close"] })) {
    if ((link = /http:\S+\?key=\w+/.exec(line)?.[0])) break;
  }
  const { origin, searchParams } = new URL(link);
  const headers = { Authorization: `Bearer ${searchParams.get("key")}` };
  async function visit(path, fields, accept = "text/html") {
    const posting = fields && { method: "POST", body: new URLSearchParams(fields) };
    const response = await fetch(origin + path, { ...posting, headers: { ...headers, Accept: accept } });
    assert.ok(response.ok, `${path} gave ${response.status}`);
    return response.text();
  }

  for (const page of ["/", "/host", "/games", "/stories/grannys-garden", "/fill", "/workshop", "/pocket"]) await visit(page);
  assert.match(await visit("/rooms", {}), /projector/);
  const made = JSON.parse(await visit("/classes", { name: "Year 5", pupils: "Zoë" }, "application/json"));
  // Only under Wine is the network one that was made for this.
  if (onWine) {
    assert.match(await visit("/host/network", { open: "yes" }), /10\.1\.1\.5:8080[^]*Windows Firewall/);
    assert.equal((await fetch("http://10.1.1.5:8080/healthz")).status, 200);
  }
  assert.match(await visit(`/classes/${made.id}/cards`), /Zoë/);
  succeeds('"Start on Windows.cmd"', new RegExp(`already running, at ${origin}`));
});
