// Finds what scripts and style sheets use that the oldest Safari we support lacks, by MDN's data.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import ts from "typescript";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const OLDEST = 16;
// A browser without one of these shows a page that is only plainer.
const HARMLESS = new Set([
  "break-after",
  "corner-shape",
  "cursor",
  "field-sizing",
  "forced-color-adjust",
  "imageSmoothingQuality",
  "resize",
]);
// Syntax that has no name to look up.
const CSS_SYNTAX = {
  "a nested rule": /&/,
  "a range in a media query": /@media[^{]*[<>]/,
  "`not (` or `or` in a media query": /@media[^{]*(\bnot \(|\) or \()/,
  "alternative text with no plain `content` before it": /(?<!content: [^;]+; )content: [^;]+ \/ "/,
};
const NEW_REGEX = /\(\?<[=!]|\/\w*v\w*$/;
const PAGE_TYPES = { ...api, ...javascript.builtins };

/** MDN lists Safari's releases newest first. A feature that it does not know is not too new. */
function isTooNew(feature) {
  const releases = [feature?.__compat?.support.safari_ios ?? []].flat();
  const has = ({ version_added: since, flags }) =>
    since && !flags && Number.parseFloat(since.replace("≤", "")) <= OLDEST;
  return releases.length > 0 && !releases.some(has);
}

/** What `name` may be on a value of the type `owner`, or if that is unknown, of any type. */
function meanings(name, owner = "") {
  const type = owner.replace(/^Readonly|Constructor$/, "").replace("IteratorObject", "Iterator");
  const owners = PAGE_TYPES[type] ? [PAGE_TYPES[type]] : Object.values(PAGE_TYPES);
  return owners.map((each) => each[name] ?? each[`${name}_static`]).filter(Boolean);
}

function* descendants(node) {
  yield node;
  for (const child of node.getChildren()) if (!ts.isJSDoc(child)) yield* descendants(child);
}

function* inScripts(paths) {
  const options = { allowJs: true, target: ts.ScriptTarget.ESNext, types: [] };
  const program = ts.createProgram(paths, options);
  const checker = program.getTypeChecker();
  const nodes = paths.flatMap((path) => [...descendants(program.getSourceFile(path))]);
  const members = nodes.filter(
    (node) => ts.isClassElement(node) || ts.isObjectLiteralElement(node),
  );
  const ours = new Set(members.map((member) => member.name?.text));

  function features(node) {
    const { parent, text } = node;
    const declared = checker.getSymbolAtLocation(node)?.declarations?.[0];
    if (declared && !program.isSourceFileDefaultLibrary(declared.getSourceFile())) return [];
    if (!ts.isPropertyAccessExpression(parent) || parent.name !== node) {
      return [PAGE_TYPES[text] ?? api.Window[text] ?? api[text]];
    }
    if (declared)
      return meanings(text, (declared.parent.name ?? declared.parent.parent.name)?.text);
    // On a value with no type, only a call can be told from a field of the server's JSON.
    const called = ts.isCallExpression(parent.parent) && parent.parent.expression === parent;
    return called && !ours.has(text) ? meanings(text) : [];
  }

  for (const node of nodes) {
    const found = ts.isIdentifier(node) ? features(node) : [];
    const regex = ts.isRegularExpressionLiteral(node) && NEW_REGEX.test(node.text);
    if (!regex && !(found.length > 0 && found.every(isTooNew))) continue;
    const file = node.getSourceFile();
    const { line } = file.getLineAndCharacterOfPosition(node.getStart());
    yield [file.fileName, line, regex ? "a lookbehind, or the flag v" : node.text];
  }
}

function* inStyles(line) {
  for (const [what, pattern] of Object.entries(CSS_SYNTAX)) if (pattern.test(line)) yield what;
  const named = [
    [/:([a-z-]+)/g, css.selectors],
    [/@([a-z-]+)/g, css["at-rules"]],
    [/([a-z-]+)\(/g, { ...css.types, ...css.types.color }],
    [/\d([a-z]+)/g, css.types.length],
  ];
  for (const [pattern, known] of named) {
    for (const [, name] of line.matchAll(pattern)) if (isTooNew(known[name])) yield name;
  }
  for (const [, name, value] of line.matchAll(/([a-z-]+): ([^;}]+)/g)) {
    const property = css.properties[name];
    if (isTooNew(property) || HARMLESS.has(name)) yield name;
    else yield* value.split(/[ ,]+/).filter((word) => isTooNew(property?.[word]));
  }
}

function* inSheets(paths) {
  for (const path of paths) {
    const code = readFileSync(path, "utf8").replace(/\/\*.*?\*\//gs, (all) =>
      all.replace(/./g, ""),
    );
    for (const [index, line] of code.split("\n").entries()) {
      for (const what of inStyles(line)) yield [path, index, what];
    }
  }
}

/** @returns {string[]} a message for each use */
export function tooNewIn(paths) {
  const ending = (suffix) => paths.filter((path) => path.endsWith(suffix));
  return [...inScripts(ending(".js")), ...inSheets(ending(".css"))]
    .filter(([, , what]) => !HARMLESS.has(what))
    .map(([path, index, what]) => `${path}:${index + 1}: Safari ${OLDEST} lacks ${what}`);
}
