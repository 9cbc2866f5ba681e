// Playwright drives only a Firefox of its own making. Puppeteer drives the one that people have.

import puppeteer from "puppeteer-core";
import { findProgram } from "../../support/programs.js";
import { Player } from "./player.js";

function launchFirefox() {
  const executablePath = findProgram("Firefox", "MAZEFIELD_FIREFOX", ["firefox-esr", "firefox", "firefox.exe"]);
  return puppeteer.launch({ browser: "firefox", executablePath, timeout: 120_000 });
}

/** A page, and a live list of its warnings and errors. */
async function openFirefoxPage(browser, url, { viewport }, initScript) {
  const page = await browser.newPage();
  const complaints = [];
  page.setDefaultTimeout(90_000);
  page.on("console", (message) => ["warn", "error"].includes(message.type()) && complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(String(error)));
  await page.setViewport(viewport);
  await page.evaluateOnNewDocument(initScript);
  await page.goto(url);
  return { page, complaints };
}

/** The few moves that the two drivers spell differently. */
class FirefoxPlayer extends Player {
  openLevel(name, contents) {
    const choose = (input, name, contents) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([contents], name));
      input.files = transfer.files;
      input.dispatchEvent(new Event("change"));
    };
    return this.page.$eval("#level-file", choose, name, contents);
  }

  doubleClick(x, y) {
    return this.page.mouse.click(x, y, { count: 2 });
  }
}

export const FIREFOX = {
  launch: launchFirefox,
  open: openFirefoxPage,
  resize: (page, size) => page.setViewport(size),
  Player: FirefoxPlayer,
};
