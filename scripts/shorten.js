// Shortens the names of internal members in dist/. A game's minifier cannot tell them from public ones, so it would
// have to keep them. Other names and the comments stay, and the tests run on the result.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { minify_sync } from "terser";

/** These handle other programs' objects. The main entry imports none of them. */
const LEFT_ALONE = /\b(tiled|ldtk|editors|checked)\b/;
/** What games know by name. */
const PUBLIC_TYPES = /\b(types|level|from-rows|pathing)\.d\.ts$/;
/** A member of a class or an interface, as tsc writes it. */
const MEMBER = /(?<=^ +(?:(?:readonly|static|abstract|protected|get) )*)\w+(?=\??[<(:;])/gm;

/**
 * @param {string[]} files
 * @param {RegExp} pattern
 */
function wordsIn(files, pattern) {
  return files.flatMap(
    (file) =>
      readFileSync(file, "utf8")
        .replace(/\/\*[\s\S]*?\*\/|\/\/ .*/g, "")
        .match(pattern) ?? [],
  );
}

/**
 * @param {string} folder
 * @param {string[]} kernelNames what the WebAssembly modules export
 */
export function shortenMembers(folder, kernelNames) {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).map((file) => join(folder, file));
  const files = paths.filter((file) => /\.[jt]s$/.test(file) && !file.includes("embedded")).sort();
  const ours = files.filter((file) => !LEFT_ALONE.test(file));
  const scripts = ours.filter((file) => file.endsWith(".js"));
  const kept = new Set([
    ...kernelNames,
    ...wordsIn(
      ours.filter((file) => PUBLIC_TYPES.test(file)),
      /\w+(?=\??(<.*>)?[:(])/g,
    ),
    ...wordsIn(
      files.filter((file) => LEFT_ALONE.test(file)),
      /(?<=\.)\w+/g,
    ),
    // A name in quotes may be looked up by that text.
    ...wordsIn(scripts, /(?<=")\w+(?=")/g),
  ]);
  const members = wordsIn(
    ours.filter((file) => file.endsWith(".d.ts")),
    MEMBER,
  ).filter((name) => !kept.has(name));
  // No new name may be one that stays. Terser itself leaves every name of the language and the platform alone.
  const reserved = wordsIn(files, /\b\w{1,2}\b/g);
  const properties = { regex: new RegExp(`^(${members.join("|")})$`), reserved };
  const nameCache = {};
  for (const file of scripts) {
    const { code = "" } = minify_sync(readFileSync(file, "utf8"), {
      ecma: 2022,
      compress: false,
      mangle: { reserved: wordsIn([file], /\w+/g), properties },
      nameCache,
      format: { beautify: true, comments: "all", preserve_annotations: true },
    });
    writeFileSync(file, code);
  }
}
