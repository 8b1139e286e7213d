// Biome on every JavaScript file that unchecked.txt does not list, and tsc on those that are source.
// Then, for all the source and its CSS, that Safari 16 has what it uses.
// With --write, Biome first mends what it can.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { tooNewIn } from "./safari.js";

const HERE = fileURLToPath(new URL(".", import.meta.url));
const ROOT = join(HERE, "../..");
const FOLDERS = ["api", "generator", "tests"];

const unchecked = readFileSync(join(HERE, "unchecked.txt"), "utf8").split("\n");

/** @param {string} path */
const isChecked = (path) => !unchecked.includes(relative(ROOT, path));

/** @returns {boolean} */
function passesBiome() {
  const files = ts.sys.readDirectory(ROOT, [".js", ".mjs"], [], FOLDERS).filter(isChecked);
  const args = ["check", "--error-on-warnings", ...process.argv.slice(2), ...files];
  const biome = join(HERE, "../node_modules/.bin/biome");
  const { error, status } = spawnSync(biome, args, { cwd: HERE, stdio: "inherit" });
  if (error) throw error;
  return status === 0;
}

/**
 * The `tsc` command reports on every file that is imported, so the compiler is asked file by file.
 * @returns {boolean}
 */
function passesTsc() {
  const { config } = ts.readConfigFile(join(HERE, "tsconfig.json"), ts.sys.readFile);
  const { fileNames, options, errors } = ts.parseJsonConfigFileContent(config, ts.sys, HERE);
  const files = fileNames.filter(isChecked);
  const host = ts.createCompilerHost(options);
  const program = ts.createProgram(files, options, host);
  /** @param {string} path */
  const faultsIn = (path) => ts.getPreEmitDiagnostics(program, program.getSourceFile(path));
  const faults = [...errors, ...files.flatMap(faultsIn)];
  console.log(`${ts.formatDiagnostics(faults, host)}Checked the types of ${files.length} files.`);
  return faults.length === 0;
}

/** @returns {boolean} */
function suitsSafari() {
  const files = ts.sys.readDirectory(ROOT, [".js", ".css"], [], ["api", "generator"]);
  const faults = tooNewIn(files);
  console.log([...faults, `Checked ${files.length} files for Safari 16.`].join("\n"));
  return faults.length === 0;
}

process.exitCode = [passesBiome(), passesTsc(), suitsSafari()].every(Boolean) ? 0 : 1;
