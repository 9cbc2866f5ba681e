import { execFileSync, execSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, viteBuild } from "./site.js";

/** Builds tests/browser/app in `folder` against the npm tarball, with no Vite configuration. Returns the site. */
export function buildPackedApp(folder) {
  const installed = join(folder, "node_modules/mazefield");
  cpSync(join(ROOT, "tests/browser/app"), folder, { recursive: true });
  mkdirSync(installed, { recursive: true });
  execSync(`npm pack --ignore-scripts --silent --pack-destination "${folder}"`, { cwd: ROOT });
  const { name, version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  execFileSync("tar", ["-xzf", `${name}-${version}.tgz`, "-C", installed, "--strip-components=1"], { cwd: folder });

  // Only what the tarball declares is copied in, which needs no network and still shows up a missing dependency.
  const { dependencies = {} } = JSON.parse(readFileSync(join(installed, "package.json"), "utf8"));
  for (const dependency of Object.keys(dependencies)) {
    const path = join("node_modules", dependency);
    cpSync(join(ROOT, path), join(folder, path), { recursive: true, dereference: true });
  }
  viteBuild(folder);
  return join(folder, "dist");
}
