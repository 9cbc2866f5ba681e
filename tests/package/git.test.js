import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, inject, it } from "vitest";
import { evaluate, installInto, ROOT, run, solvedOn, solveOn } from "./consumer.js";

/** npm builds in a clone that it then deletes. This has the clone write the path of each of its files to `listing`. */
function addListingHook(folder, listing) {
  const script = `import fs from "node:fs";
    fs.writeFileSync(${JSON.stringify(listing)}, JSON.stringify(fs.readdirSync(".", { recursive: true })));`;
  writeFileSync(join(folder, "list-files.js"), script);
  run(folder, "npm", "pkg", "set", "scripts.postprepare=node list-files.js");
}

/** A repository of the working tree as it is now, so that changes are tested before they are committed. */
function snapshotInto(folder, listing) {
  const files = run(ROOT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const file of files) if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(folder, file));
  addListingHook(folder, listing);
  const settings = ["user.name=Test", "user.email=test@example.com", "commit.gpgsign=false"];
  run(folder, "git", "init");
  run(folder, "git", "add", "--all");
  run(folder, "git", ...settings.flatMap((setting) => ["-c", setting]), "commit", "--message", "Snapshot");
  return folder;
}

it("builds itself when installed from a git URL, and fetches no Phaser to do so", () => {
  const listing = join(inject("scratch"), "listing.json");
  const repository = snapshotInto(join(inject("scratch"), "repository"), listing);
  expect(existsSync(join(repository, "dist"))).toBe(false);
  const project = installInto(join(inject("scratch"), "from-git"), `git+${pathToFileURL(repository)}`);
  expect(evaluate(project, solveOn("mazefield.pathing"))).toEqual(solvedOn("wasm"));
  const files = JSON.parse(readFileSync(listing, "utf8"));
  const fetched = (name) => files.some((file) => file.endsWith(join("node_modules", name)));
  expect({ assemblyscript: fetched("assemblyscript"), phaser: fetched("phaser") }).toEqual({
    assemblyscript: true,
    phaser: false,
  });
});
