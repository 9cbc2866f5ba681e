// Projects outside the checkout that depend on the package, as a user's would.

import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** An expression that routes around a corner on `backend`, and what it must come to. */
export const solveOn = (backend) =>
  `({ backend: ${backend}.backend, path: ${backend}.createField(mazefield.parseLevel("S#\\n.E")).path(0) })`;
export const solvedOn = (backend) => ({ backend, path: [0, 2, 3] });

// npm and git tell the scripts that they run where the checkout is, which would lead a nested call back to it.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_config_local_prefix|GIT_(DIR|INDEX_FILE|WORK_TREE))$/.test(name),
  ),
);

/** The output of a command. Throws with all that it printed if it fails. */
export function run(cwd, command, ...args) {
  const { status, error, stdout, stderr } = spawnSync(command, args, { cwd, env, encoding: "utf8" });
  if (status !== 0) throw new Error(`${command} ${args.join(" ")} failed:\n${error ?? stdout + stderr}`);
  return stdout;
}

/** Makes a project in the new `folder`, and installs the package from `source` there. */
export function installInto(folder, source) {
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, type: "module" }));
  run(folder, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", source);
  return folder;
}

/** The value of `expression` in a fresh process in `project`, after `setup`. `node` is the command that starts it. */
export function evaluate(project, expression, options = {}) {
  const { setup = 'import * as mazefield from "mazefield";', type = "module", node = [process.execPath] } = options;
  const script = `${setup}\nconsole.log(JSON.stringify(${expression}));`;
  return JSON.parse(run(project, ...node, `--input-type=${type}`, "--eval", script));
}

/** The source files that went into some modules of a bundle. A shipped file's source map lists its own. */
export function sourcesOf(moduleIds) {
  return moduleIds.flatMap((id) =>
    id.includes("node_modules/mazefield/") && existsSync(`${id}.map`)
      ? JSON.parse(readFileSync(`${id}.map`, "utf8")).sources.map((source) => join(id, "..", source))
      : [id],
  );
}
