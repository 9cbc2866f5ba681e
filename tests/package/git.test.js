import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, inject, it } from "vitest";
import { evaluate, installInto, ROOT, run, solvedOn, solveOn } from "./consumer.js";

/** A repository of the working tree as it is now, so that changes are tested before they are committed. */
function snapshotInto(folder) {
  const files = run(ROOT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const file of files) if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(folder, file));
  const settings = ["user.name=Test", "user.email=test@example.com", "commit.gpgsign=false"];
  run(folder, "git", "init");
  run(folder, "git", "add", "--all");
  run(folder, "git", ...settings.flatMap((setting) => ["-c", setting]), "commit", "--message", "Snapshot");
  return folder;
}

it("builds itself when installed from a git URL", () => {
  const repository = snapshotInto(join(inject("scratch"), "repository"));
  expect(existsSync(join(repository, "dist"))).toBe(false);
  const project = installInto(join(inject("scratch"), "from-git"), `git+${pathToFileURL(repository)}`);
  expect(evaluate(project, solveOn("mazefield.pathing"))).toEqual(solvedOn("wasm"));
});
