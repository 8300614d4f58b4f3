// The built site on loopback, and a real Chromium to read it with.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const SITE = fileURLToPath(new URL("../../_build/site", import.meta.url));
export const PHONE = { viewport: { width: 360, height: 740 } };
const PYTHON = process.env.PYTHON ?? "python3";

/** What a Python program prints, outside the browser. */
export const python = (...args) =>
  execFileSync(PYTHON, ["-c", ...args], { encoding: "utf8" }).trim();

function chromiumPath() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  return (
    process.env.CHROMIUM ??
    onPath.find(existsSync) ??
    assert.fail("Install chromium, or set CHROMIUM.")
  );
}

/** Runs at the top of the worker, so that Python's seeds are the same in every run. */
function fixLuck(state) {
  crypto.getRandomValues = (view) => {
    const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
    for (let index = 0; index < bytes.length; index++) {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      bytes[index] = state >>> 24;
    }
    return view;
  };
}

export async function openSite() {
  const browser = await chromium.launch({
    executablePath: chromiumPath(),
    args: ["--disable-gpu", "--disable-quic"],
  });
  // The site is served from a subfolder, as many static hosts would serve it.
  const serving = [
    "-u",
    "-m",
    "http.server",
    "--bind",
    "127.0.0.1",
    "--directory",
    join(SITE, ".."),
    "0",
  ];
  const server = spawn(PYTHON, serving, { stdio: ["ignore", "pipe", "ignore"] });
  const [greeting] = await once(server.stdout, "data");
  const base = `http://127.0.0.1:${/port (\d+)/.exec(greeting)[1]}/site/`;

  /** Read a page as a new visitor. It fails if a script does, or if a request leaves the site. */
  async function visit(path, options, use) {
    const context = await browser.newContext(options);
    const [requests, errors] = [[], []];
    context.setDefaultTimeout(60_000);
    context.on("request", (request) => requests.push(request.url()));
    context.on("weberror", (error) => errors.push(error.error().stack));
    let workers = 0;
    await context.route(`${base}**/worker.js`, async (route) => {
      const response = await route.fetch();
      const body = `(${fixLuck})(${++workers});\n${await response.text()}`;
      await route.fulfill({ response, body });
    });
    try {
      const page = await context.newPage();
      await page.goto(base + path);
      await use(page, requests);
    } finally {
      await context.close();
      assert.deepEqual(errors, []);
    }
    const isOurs = (url) =>
      url.startsWith(base) || url.startsWith("blob:") || url.endsWith("/favicon.ico");
    assert.deepEqual(
      requests.filter((url) => !isOurs(url)),
      [],
    );
  }

  return { visit, close: () => (server.kill(), browser.close()) };
}

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });

/** Wait until the table wants something of the player. */
export const settled = (page) => page.locator('#table[aria-busy="false"] .playing').waitFor();

export async function press(page, name) {
  await button(page, name).last().click();
  await settled(page);
}

export async function type(page, line) {
  await page.getByLabel("Type a move").fill(line);
  await press(page, "Send");
}

/** Start a game from its form, with bots that do not pause. */
export async function start(page, switches = {}) {
  await page.getByText("Switches (").click();
  for (const [label, value] of Object.entries(switches)) {
    await page.getByRole("spinbutton", { name: label, exact: true }).fill(`${value}`);
  }
  await button(page, "Start the game").click();
  await page.getByLabel("The pace of the bots").selectOption("Instant bots");
  await settled(page);
}

/** Open the save of a position. `state` is a Python expression, and the seed is fixed. */
export async function sitAt(page, game, state) {
  const save = python(`
import ritualdice as rd
from ritualdice import ${game}
print(rd.dump_match(rd.Match.from_state(${game}.GAME, ${state}, seed=1)))`);
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "save.json", mimeType: "application/json", buffer: Buffer.from(save) });
  await settled(page);
}

/** Do what a hint advises, or let the bots play. */
export async function playOn(page) {
  await button(page, "Hint").click();
  await page.locator(".advice").waitFor();
  await press(page, (await button(page, "Play it").count()) ? "Play it" : "Let the others play");
}
