// The built site on loopback, and a real Chromium to read it with.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const SITE = fileURLToPath(new URL("../../_build/site", import.meta.url));
const COOKBOOK = fileURLToPath(new URL("../../cookbook", import.meta.url));
export const PHONE = { viewport: { width: 360, height: 740 } };
const PATIENCE = 180_000;
/** How many milliseconds a person holds a button down. */
const HOLD = 60;
const PYTHON = process.env.PYTHON ?? "python3";

/** What a Python program prints, outside the browser. It starts where a reader's does. */
export const python = (...args) =>
  execFileSync(PYTHON, ["-c", ...args], {
    encoding: "utf8",
    maxBuffer: 1e8,
    cwd: COOKBOOK,
  }).trim();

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

export const launch = () =>
  chromium.launch({ executablePath: chromiumPath(), args: ["--disable-gpu", "--disable-quic"] });

export async function openSite() {
  const browser = await launch();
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

  /**
   * Read a page as a new visitor, after `options.before(context)`. It fails if a script does, or
   * if a request leaves the site.
   */
  async function visit(path, { before, ...options }, use) {
    const context = await browser.newContext(options);
    const [requests, errors] = [[], []];
    context.setDefaultTimeout(PATIENCE);
    context.on("request", (request) => requests.push(request.url()));
    context.on("weberror", (error) => errors.push(error.error().stack));
    let workers = 0;
    await context.route(`${base}**/worker.js`, async (route) => {
      const response = await route.fetch();
      const body = `(${fixLuck})(${++workers});\n${await response.text()}`;
      await route.fulfill({ response, body });
    });
    try {
      await before?.(context);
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
export const verb = (page, name) => page.locator(`.turn button[data-key="${name}"]`);
export const space = (page, name) => page.locator(`[data-space=${name}]`);
export const box = (page) => page.locator("textarea.words");
export const refusal = (page) => page.locator(".refusal");
export const story = (page) => page.locator(".story li").allTextContents();

/** Wait until the table wants something of the player. */
export const settled = (page) =>
  page.locator('[aria-busy="false"] > .playing:not(:has(dialog:not([open])))').waitFor();

/** Click as a person does, with time between down and up. A space is clicked at its centre. */
export async function click(target, options = {}) {
  const isSpace = await target.evaluate((element) => element.matches("[data-space]"));
  const settings = { delay: HOLD, force: isSpace, ...options };
  await (isSpace ? target.locator("> circle").first() : target).click(settings);
}

/** Click a button, by its name or its locator, and wait for the table. */
export async function press(page, target, options = {}) {
  await click(typeof target === "string" ? button(page, target).last() : target, options);
  await settled(page);
}

/** Replace what a field holds, with real keys. */
export async function write(field, text) {
  await click(field);
  await field.press("ControlOrMeta+a");
  await (text ? field.pressSequentially(text) : field.press("Backspace"));
}

/** Send the open form. */
export const send = (page) => press(page, page.locator("form.answer .send .primary"));

/** Press one of the buttons in the More drawer. */
export async function tool(page, name) {
  await click(button(page, "More"));
  await click(button(page, name));
}

export async function type(page, line) {
  const field = page.getByLabel("Type a move");
  if (!(await field.isVisible())) {
    await click(button(page, "More"));
    await click(page.getByLabel("Let me type my moves"));
    await page.keyboard.press("Escape");
  }
  await write(field, line);
  await field.press("Enter");
  await settled(page);
}

export async function setPace(page, pace) {
  await click(button(page, "More"));
  await page.getByLabel("The pace of the bots").selectOption(pace);
  await press(page, "Close");
}

/** Start a game from its form, with bots that do not pause. */
export async function start(page, switches = {}) {
  await click(page.getByText("Switches ("));
  for (const [label, value] of Object.entries(switches))
    await write(page.getByRole("spinbutton", { name: label, exact: true }), `${value}`);
  await click(button(page, "Start the game"));
  await setPace(page, "Instant bots");
}

/** The save of a position. `state` is a Python expression, and the seed is fixed. */
export const saveOf = (game, state) =>
  python(`
import ritualdice as rd
from ritualdice import ${game}
print(rd.dump_match(rd.Match.from_state(${game}.GAME, ${state}, seed=1)))`);

/** Options for a visit by someone whose browser has kept a game, just as release 1.1 kept it. */
export const havingKept = (game, save, { seat = 0, pace = "Bots wait for a click" } = {}) => ({
  before: (context) =>
    context.addInitScript(
      ([key, kept, pace]) => {
        if (!location.host || localStorage.getItem(key)) return;
        localStorage.setItem(key, kept);
        localStorage.setItem("ritualdice:pace", pace);
      },
      [`ritualdice:${game}`, JSON.stringify({ save, seat }), pace],
    ),
});

export async function savedFile(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), tool(page, "Save")]);
  return download.path();
}

/** Do what a hint advises, or let the bots play. */
export async function playOn(page) {
  await button(page, "Hint").click();
  await page.locator(".advice").waitFor();
  const advised = button(page, "Play it").or(button(page, "Let the others play")).first();
  await press(page, advised, { delay: 0 });
  if (await page.locator(".confirm").count()) await press(page, "Yes, go ahead");
}
