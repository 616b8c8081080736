// Fails if a script or style sheet uses something that the oldest supported browsers lack, going by MDN's data.
// Run it from the project's folder. TypeScript says whose member each name is, so `form.requestSubmit` is found too.

const fs = require("node:fs");
const data = require("@mdn/browser-compat-data");
const csstree = require("css-tree");
const ts = require("typescript");

const OLDEST = { safari_ios: "15.4", chrome: "103" };
const ASSETS = "browser/src/main/resources/parlour/assets";

/** What is used although it is newer, and what an old browser does without it. */
const HARMLESS = {
  cursor: "a touch screen has none",
  resize: "a box keeps its size",
  "@page": "printing takes the printer's margins",
  size: "the paper's direction is chosen by hand",
  ":-moz-progress-bar": "it has rules of its own, beside WebKit's",
  "font-size-adjust": "handwriting keeps its font's own size",
  "@media (forced-colors)": "iOS has no such mode",
  "forced-color-adjust": "likewise",
  "text-wrap": "lines break as usual",
  "scrollbar-width": "a scroll bar is as wide as usual",
  "justify-content: safe": "the projector's content starts at the top",
  "@media (scripting)": "with scripts off, buttons that need them still show; use noscript for the reverse",
};

const problems = new Set();

function isAtMost(version, oldest) {
  return version.replace("≤", "").localeCompare(oldest, "en", { numeric: true }) <= 0;
}

/** The oldest browsers that lack a feature. One that the data does not know is taken to be old. */
function lacking(feature, prefix) {
  const support = feature?.__compat?.support;
  const works = (browser) => (entry) =>
    entry.version_added &&
    isAtMost(entry.version_added, OLDEST[browser]) &&
    !(entry.version_removed && isAtMost(entry.version_removed, OLDEST[browser])) &&
    !entry.flags &&
    !entry.alternative_name &&
    (!entry.prefix || entry.prefix === prefix);
  return Object.keys(OLDEST).filter((browser) => support && ![support[browser]].flat().some(works(browser)));
}

function need(place, name, feature, prefix) {
  const browsers = lacking(feature, prefix).map((browser) => `${browser} ${OLDEST[browser]}`);
  if (browsers.length && ![name, name.split(": ")[0]].some((key) => Object.hasOwn(HARMLESS, key)))
    problems.add(`${place}: ${name} is not in ${browsers.join(" or ")}`);
}

function named(tree, name) {
  if (Object.hasOwn(tree, name)) return tree[name];
  const branches = Object.keys(tree).filter((key) => key !== "__compat");
  return branches.map((key) => named(tree[key], name)).find(Boolean);
}

function unitFeature(unit) {
  const { length } = data.css.types;
  if (/^[dsl]v/.test(unit)) return length.viewport_percentage_units_dynamic;
  return unit.startsWith("cq") ? length.container_query_length_units : length[unit];
}

function checkStyles(file) {
  const { properties, selectors, types, "at-rules": rules } = data.css;
  csstree.walk(
    csstree.parse(fs.readFileSync(file, "utf8"), { positions: true, parseCustomProperty: true }),
    function (node) {
      const place = `${file}:${node.loc?.start.line}`;
      const siblings = this.block?.children.toArray() ?? [];
      const before = siblings.slice(0, siblings.indexOf(this.declaration ?? node)).map((other) => other.property);
      const property = this.declaration?.property;
      // A browser that does not understand a declaration keeps the one before it.
      if (property && before.includes(property)) return;
      switch (node.type) {
        case "Declaration":
          // The data counts Chrome's unprefixed mask, which before 120 did nothing outside SVG.
          if (node.property === "mask" && !before.includes("-webkit-mask"))
            problems.add(`${place}: mask needs -webkit-mask`);
          return need(
            place,
            node.property,
            properties[node.property],
            before.includes(`-webkit-${node.property}`) && "-webkit-",
          );
        case "Identifier":
          return (
            property &&
            need(
              place,
              `${property}: ${node.name}`,
              properties[property]?.[node.name] ?? types.global_keywords[node.name],
            )
          );
        case "Function":
          return need(place, `${node.name}()`, named(types, node.name));
        case "Dimension":
          return need(place, `the unit ${node.unit}`, unitFeature(node.unit));
        case "PseudoClassSelector":
        case "PseudoElementSelector":
          return need(place, `:${node.name}`, selectors[node.name]);
        case "Atrule":
          if (this.rule) need(place, "nesting", selectors.nesting);
          return need(place, `@${node.name}`, rules[node.name]);
        case "Rule":
        case "Raw":
          return this.rule && !property && need(place, "nesting", selectors.nesting);
        case "Feature":
          return need(place, `@media (${node.name})`, rules.media[node.name]);
        case "FeatureRange":
          return need(place, "a range in a media query", rules.media.range_syntax);
      }
    },
  );
}

/** The name and data of something that the browser provides. */
function builtIn(checker, node) {
  const declaration = checker.getSymbolAtLocation(node)?.declarations?.[0];
  if (!declaration?.getSourceFile().hasNoDefaultLib) return [];
  const { api, javascript } = data;
  const name = node.text;
  if (!ts.isTypeElement(declaration)) {
    return [name, api[name] ?? api.Window[name] ?? javascript.builtins[name] ?? javascript.builtins.Intl[name]];
  }
  if (!ts.isPropertyAccessExpression(node.parent)) return [];
  // A mixin's members are listed under each interface that has them, and a static one under its class.
  const lineage = (type) => [type, ...((type.isClassOrInterface() && type.getBaseTypes()) || []).flatMap(lineage)];
  const receiver = checker.getNonNullableType(checker.getTypeAtLocation(node.parent.expression));
  const owners = [
    ...lineage(receiver).map((type) => type.symbol?.name),
    declaration.parent.name?.text,
    node.parent.expression.text,
  ];
  for (const owner of owners.filter(Boolean).map((each) => each.replace(/^Readonly|Constructor$/, ""))) {
    const members = api[owner] ?? javascript.builtins[owner];
    const feature = members?.[name] ?? members?.[`${name}_static`];
    if (feature) return [`${owner}.${name}`, feature];
  }
  return [];
}

function checkScripts(files) {
  const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
  const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, ".");
  const program = ts.createProgram(fileNames, options);
  const checker = program.getTypeChecker();
  const { classes, regular_expressions: patterns } = data.javascript;
  for (const file of files) {
    const source = program.getSourceFile(file);
    const visit = (node) => {
      const place = `${file}:${source.getLineAndCharacterOfPosition(node.getStart()).line + 1}`;
      if (ts.isIdentifier(node)) need(place, ...builtIn(checker, node));
      if (ts.isClassStaticBlockDeclaration(node)) need(place, "a static block", classes.static.initialization_blocks);
      if (/\(\?<[=!]/.test(node.text ?? "") && node !== source)
        need(place, "lookbehind", patterns.lookbehind_assertion);
      ts.forEachChild(node, visit);
    };
    visit(source);
  }
}

const files = fs.readdirSync(ASSETS, { recursive: true }).map((file) => `${ASSETS}/${file}`);
files.filter((file) => file.endsWith(".css")).forEach(checkStyles);
checkScripts(files.filter((file) => file.endsWith(".js")));
problems.forEach((problem) => console.error(problem));
process.exitCode = problems.size ? 1 : 0;
