import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DEMO, serve, viteBuild } from "./support/site.js";

/** Builds and serves the demo once for all the test files, under a sub-path as on a project's web pages. */
export default async function setup({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), "mazefield-demo-"));
  viteBuild(DEMO, "--outDir", folder);
  const server = await serve(folder, { base: "/games/demo/" });
  provide("demoUrl", server.url);
  return async () => {
    await server.close();
    rmSync(folder, { recursive: true });
  };
}
