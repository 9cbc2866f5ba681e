import { accessSync, constants, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"];

function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function findChromium() {
  const { MAZEFIELD_CHROMIUM: named, PATH = "" } = process.env;
  if (named) {
    if (isProgram(named)) return named;
    throw new Error(`MAZEFIELD_CHROMIUM is ${named}, which is not a program. Set it to the full path of Chromium.`);
  }
  const found = NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name))).find(isProgram);
  if (found) return found;
  throw new Error(
    `The browser tests need Chromium. Put one of ${NAMES.join(", ")} on PATH, or set MAZEFIELD_CHROMIUM to its path.`,
  );
}

export function launchChromium() {
  return chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] });
}

/** A page in a context of its own, and a live list of its warnings, errors and failed requests. */
export async function openPage(browser, url, options = {}) {
  const page = await browser.newPage(options);
  const complaints = [];
  page.setDefaultTimeout(90_000);
  page.on("console", (message) => ["warning", "error"].includes(message.type()) && complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(String(error)));
  page.on("requestfailed", (request) => complaints.push(`failed to load ${request.url()}`));
  await page.goto(url);
  return { page, complaints };
}
