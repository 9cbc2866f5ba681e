import { chromium } from "playwright-core";
import { findProgram } from "../../support/programs.js";

// The headless shell is the same engine with no window round it, and opens a page for under half the work.
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome.exe",
];

export function launchChromium() {
  const executablePath = findProgram("Chromium", "MAZEFIELD_CHROMIUM", NAMES);
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** A page in a context of its own, and a live list of its warnings, errors and failed requests. */
export async function openPage(browser, url, options = {}, initScript) {
  const page = await (await browser.newContext(options)).newPage();
  const complaints = [];
  page.setDefaultTimeout(90_000);
  page.on("console", (message) => ["warning", "error"].includes(message.type()) && complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(String(error)));
  page.on("requestfailed", (request) => {
    // A worker may be ended, or its page left, before its script has arrived.
    const isCalledOff = request.url().includes("worker") && request.failure().errorText === "net::ERR_ABORTED";
    if (!isCalledOff) complaints.push(`failed to load ${request.url()}`);
  });
  if (initScript) await page.addInitScript(initScript);
  await page.goto(url);
  return { page, complaints };
}
