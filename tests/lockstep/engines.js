// Each runs a classic script that defines `game`, and returns the text of `game.report()`. `folder` is scratch space.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { findProgram } from "../support/programs.js";

const PATIENCE_MS = 200_000;

function inShell(program, print, script, folder) {
  const file = join(folder, "game.js");
  writeFileSync(file, `${script}\n${print}(game.report());`);
  return execFileSync(program, [file], { encoding: "utf8", timeout: PATIENCE_MS });
}

/** A profile that calls nobody: all but the page's own requests go to the test's server, as a proxy that drops them. */
function writeProfile(folder, port) {
  const preferences = {
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": port,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": port,
    "network.proxy.allow_bypass": false,
    "network.proxy.failover_direct": false,
    "network.dns.disabled": true,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
    "dom.max_script_run_time": 0,
  };
  const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`);
  mkdirSync(folder);
  writeFileSync(join(folder, "user.js"), lines.join("\n"));
  return folder;
}

/** The page is a single file with no charset, which only an ASCII script survives. */
async function inFirefox(script, folder) {
  const program = findProgram("Firefox", "MAZEFIELD_FIREFOX", ["firefox-esr", "firefox", "firefox.exe"]);
  const page = `<!doctype html><script>${script}</script>
    <script>fetch("/report", { method: "POST", body: game.report() });</script>`;
  const server = createServer(async (request, response) => {
    if (request.url === "/report") server.emit("report", await text(request));
    response.writeHead(request.url === "/" ? 200 : 404, { "Content-Type": "text/html" });
    response.end(request.url === "/" ? page : "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  const profile = writeProfile(join(folder, "profile"), port);
  const firefox = spawn(program, ["--headless", "--no-remote", "--profile", profile, `http://127.0.0.1:${port}/`], {
    env: { ...process.env, HOME: folder },
    stdio: "ignore",
    timeout: PATIENCE_MS,
  });
  const exited = once(firefox, "exit");
  try {
    const failed = exited.then(([code, signal]) => {
      throw new Error(`Firefox ended (${signal ?? code}) before the page reported`);
    });
    const [report] = await Promise.race([once(server, "report"), failed]);
    return report;
  } finally {
    firefox.kill();
    server.close().closeAllConnections();
    await exited;
  }
}

export const ENGINES = {
  Node: (script, folder) => inShell(process.execPath, "console.log", script, folder),
  Firefox: inFirefox,
  // Its shell has no TextDecoder, nor even a console.
  JavaScriptCore: (script, folder) =>
    inShell(findProgram("JavaScriptCore", "MAZEFIELD_JSC", ["jsc"]), "print", script, folder),
};
