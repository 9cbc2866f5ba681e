import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { preview } from "vite";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const DEMO = join(ROOT, "examples/demo");

/** `vite build` in a process of its own, so that the test runner's NODE_ENV does not make it a development build. */
export function viteBuild(folder, ...args) {
  const env = { ...process.env, NODE_ENV: "production" };
  execFileSync(process.execPath, [join(ROOT, "node_modules/vite/bin/vite.js"), "build", ...args], { cwd: folder, env });
}

/** Serves a folder of static files on a free local port, under a sub-path if `base` names one. */
export async function serve(folder, { base = "/", headers = {} } = {}) {
  const server = await preview({
    configFile: false,
    logLevel: "error",
    appType: "mpa",
    root: folder,
    base,
    build: { outDir: folder },
    preview: { host: "127.0.0.1", port: 0, headers },
  });
  return { url: `http://127.0.0.1:${server.httpServer.address().port}${base}`, close: () => server.close() };
}
