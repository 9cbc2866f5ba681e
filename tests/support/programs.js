import { accessSync, constants, statSync } from "node:fs";
import { delimiter, join } from "node:path";

function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The program that an environment variable names, or else the first of `names` on PATH. */
export function findProgram(title, variable, names) {
  const { [variable]: named, PATH = "" } = process.env;
  if (named) {
    if (isProgram(named)) return named;
    throw new Error(`${variable} is ${named}, which is not a program. Set it to the full path of ${title}.`);
  }
  const found = names.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name))).find(isProgram);
  if (found) return found;
  throw new Error(`These tests need ${title}. Put ${names.join(" or ")} on PATH, or set ${variable} to its path.`);
}
