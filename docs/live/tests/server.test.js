// The server for friends, on loopback, with two people and a spectator in browsers of their own.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { PHONE, box, button, click, launch, story, verb, write } from "./site.js";

const SERVE = ["-m", "ritualdice_examples", "serve"];
const MARKUP = "<img src=x onerror=alert(1)>";
const folder = mkdtempSync(join(tmpdir(), "friends-"));
const errors = [];
let browser, server, address;

async function serve(port) {
  const options = [`--port=${port}`, `--database=${join(folder, "friends.db")}`, "--pace=0.1"];
  server = spawn(process.env.PYTHON ?? "python3", [...SERVE, ...options], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [greeting] = await once(server.stdout, "data");
  address = new URL(`${greeting}`.split(" ")[1]);
}

async function stop() {
  server.kill("SIGKILL");
  await once(server, "exit");
}

before(async () => ([browser] = await Promise.all([launch(), serve(0)])));
after(async () => {
  await Promise.all([browser.close(), stop()]);
  rmSync(folder, { recursive: true });
  assert.deepEqual(errors, []);
});

async function visit(url, options) {
  const page = await browser.newPage(options);
  page.setDefaultTimeout(60_000);
  page.on("pageerror", (error) => errors.push(error.stack));
  await page.goto(`${url}`);
  return page;
}

async function sit(page, name) {
  await write(page.getByLabel("Your name"), name);
  await page.keyboard.press("Enter");
  await page.getByText(`${name} (you)`).waitFor();
}

/** Ann opens a table on her phone, Bo sits down at it, and Cy watches. */
async function gather(title, count) {
  const ann = await visit(address, PHONE);
  await ann.getByRole("combobox", { name: "Game" }).selectOption(title);
  await write(ann.getByRole("spinbutton", { name: "Players" }), `${count}`);
  await ann.getByLabel("Add our house rules").check();
  await button(ann, "Open the table").click();
  const link = await ann.getByLabel("The link").inputValue();
  const [bo, cy] = await Promise.all([visit(link), visit(link, PHONE)]);
  await sit(ann, "Ann");
  await sit(bo, "<b>Bo");
  await cy.getByText("Anyone who is seated may start the game.").waitFor();
  await button(ann, "Start the game").click();
  await Promise.all([ann, bo, cy].map((page) => page.locator(".playing").waitFor()));
  return [ann, bo, cy];
}

const heard = (page, count) =>
  page
    .locator(".story li")
    .nth(count - 1)
    .waitFor();

/** Press the first of these verbs that is on offer, and send its form as it stands. */
async function move(page, verbs) {
  const count = (await story(page)).length;
  for (const name of verbs) {
    const control = verb(page, name).first();
    if (!(await control.count())) continue;
    await box(page).fill(MARKUP);
    await click(control);
    const form = page.locator("form.answer");
    if (await form.isVisible()) {
      const unchosen = form.locator(".chips:visible:not(:has(:checked)) label").first();
      for (let fields = 0; fields < 5 && (await unchosen.count()); fields++) await click(unchosen);
      await click(form.locator(".send .primary"));
    }
    const sure = button(page, "Yes, go ahead");
    await sure.or(page.locator(".story li").nth(count)).first().waitFor();
    if (await sure.count()) await click(sure);
    return heard(page, count + 1);
  }
  assert.fail(`None of ${verbs} is on offer.`);
}

test("two people play to the end, through a crash, and a spectator hears it all", async () => {
  const pages = await gather("Thought and Memory", 2);
  const [ann, bo, cy] = pages;
  const verbs = ["ragnarok", "pass", "lay", "locate", "find", "give"];
  for (let moves = 0; !(await cy.locator(".ending").count()); moves++) {
    assert.ok(moves < 60);
    if (moves === 3) {
      await stop();
      await cy.getByText("cannot be reached").waitFor();
      await serve(address.port);
      await bo.reload();
      for (const page of pages)
        await page.getByText("cannot be reached").waitFor({ state: "hidden" });
      await heard(bo, (await story(ann)).length);
    }
    const mover = (await ann.locator(".own-turn").count()) ? ann : bo;
    await move(mover, verbs);
    const count = (await story(mover)).length;
    await Promise.all(pages.map((page) => heard(page, count)));
  }
  assert.deepEqual(await story(bo), await story(ann));
  assert.deepEqual(await story(cy), await story(ann));
  assert.ok((await story(cy)).some((line) => line.includes(MARKUP)));
  assert.equal(await cy.locator(".story img, .story b, .verbs button").count(), 0);
  const told = await story(ann);
  await button(bo, "Play again").click();
  await bo.locator(".ending").waitFor({ state: "detached" });
  await ann.reload();
  await ann.getByText("The next game has begun.").waitFor();
  assert.deepEqual(await story(ann), told);
  await button(bo, "Read earlier").click();
  await bo.locator(".story .past").getByText(MARKUP).first().waitFor();
  await button(ann, "Play again").click();
  await button(cy, "Watch the next game").click();
  for (const page of pages) await page.locator(".ending").waitFor({ state: "detached" });
  await Promise.all(pages.map((page) => page.close()));
});

test("a bot fills a seat, and a stand-in plays for one who leaves", async () => {
  const [ann, , cy] = await gather("White Roses", 3);
  await button(ann, "More").click();
  await button(ann, "Leave my seat to a stand-in").click();
  assert.match(await cy.locator(".story .stand-in").first().textContent(), /Ann places a rose/);
  await cy.locator(".seats > li", { hasText: "Bot 1" }).waitFor();
  await button(ann, "Take my seat back").click();
  await cy.getByText("away", { exact: true }).waitFor({ state: "detached" });
});

test("a latecomer is told that they are watching, and takes a bot's seat", async () => {
  const [ann, , cy] = await gather("White Roses", 3);
  await cy.getByText("You are watching.").waitFor();
  await button(cy, "Take a bot's seat").click();
  await write(cy.getByLabel("Your name"), "Cy");
  await button(cy, "Replace Bot 1").waitFor();
  await cy.keyboard.press("Enter");
  await ann.locator(".seats > li", { hasText: "Cy" }).waitFor();
  await cy.getByText("You are watching.").waitFor({ state: "detached" });
});

test("the others are told who holds the bots, until that page is closed", async () => {
  const [ann, bo] = await gather("Thought and Memory", 3);
  await write(box(ann), "Hm");
  await bo.getByText("Ann is writing, so the bots wait.").waitFor();
  await ann.goto("about:blank");
  await bo.getByText("Ann is writing").waitFor({ state: "detached" });
});

test("a speech whose reply is lost is heard once", async () => {
  const [ann, bo] = await gather("Thought and Memory", 2);
  const lose = async (route) => (await route.fetch(), route.abort());
  await ann.route("**/play?*", lose, { times: 1 });
  await write(box(ann), "Hear me.");
  await click(verb(ann, "say"));
  await ann.getByText("cannot be reached").waitFor();
  await bo.getByText("Hear me.").waitFor();
  await click(verb(ann, "say"));
  await ann.waitForFunction(() => !document.querySelector("textarea").value);
  await write(box(ann), "That is all.");
  await click(verb(ann, "say"));
  await bo.getByText("That is all.").waitFor();
  assert.equal(await bo.getByText("Hear me.").count(), 1);
});

test("a link that leads nowhere says so", async () => {
  const page = await visit(`${address}?table=nowhere`);
  await page.getByText("There is no table at this link.").waitFor();
});
