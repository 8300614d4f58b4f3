// Run and Edit, in the rulebooks and the cookbook.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { after, test } from "node:test";
import { button, openSite, SITE } from "./site.js";

const site = await openSite();
after(site.close);

const GAMES = ["starboard", "roses", "ravens", "polaris"];
const RECIPES = readdirSync(`${SITE}/cookbook`).filter((name) => name !== "index.html");

async function run(example) {
  await button(example, "Run").click();
  await example.page().locator(".example-bar progress").waitFor({ state: "detached" });
}

async function edit(example, change) {
  await button(example, "Edit").click();
  const editor = example.getByRole("textbox");
  await editor.fill(change(await editor.inputValue()));
}

const showing = (page, text) => page.locator(".example", { hasText: text }).first();
const printed = (example) => example.locator(".output").textContent();

/** Runs each example of the page in turn, by its button. Gives what the page says, and what came. */
async function runAll(page) {
  const examples = page.locator(".example:has(.run):has(.gp)");
  const results = [];
  for (const example of await examples.all()) {
    const ran = await example.evaluate(async (element) => {
      const boards = () =>
        [...document.querySelectorAll(".board text")].map((text) => text.textContent).join();
      const before = boards();
      element.querySelector(".run").click();
      while (element.querySelector("progress"))
        await new Promise((resolve) => setTimeout(resolve, 5));
      const [shown, status, output] = [".highlight pre", "[role=status]", ".output"].map(
        (part) => element.querySelector(part).textContent,
      );
      return { shown, status, output, sameBoards: boards() === before };
    });
    results.push(ran);
  }
  return results;
}

/** Whether `output` is what a doctest shows, where "..." stands for anything. */
function fits(shown, output) {
  const squeezed = (text) => text.replace(/\s+/g, " ").trim();
  const expected = shown.split("\n").filter((line) => !/^(>>>|\.\.\.)( |$)|^Traceback /.test(line));
  const parts = squeezed(expected.join("\n"))
    .split("...")
    .map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return new RegExp(`^${parts.join(".*")}$`).test(squeezed(output));
}

for (const path of [
  "index.html",
  "guides/examples.html",
  "guides/variants.html",
  ...GAMES.map((game) => `${game}/rulebook.html`),
  ...RECIPES.map((name) => `cookbook/${name}`),
]) {
  test(`each example of ${path} prints in the browser what the page says`, (t) =>
    site.visit(path, {}, async (page) => {
      const results = await runAll(page);
      assert.ok(results.length > 0);
      assert.deepEqual(
        results.filter(
          ({ shown, status, output, sameBoards }) =>
            !(status.startsWith("It ran") && fits(shown, output) && sameBoards),
        ),
        [],
      );
      t.diagnostic(`${results.length} examples`);
    }));
}

test("an example is loaded on demand, edited, built on, stopped and reset", () =>
  site.visit("starboard/rulebook.html", {}, async (page, requests) => {
    const opening = showing(page, "Ann places a rose on A.");
    const owned = (space) =>
      page.locator(".board").nth(1).locator(`[data-space=${space}][data-owner="0"]`);
    await edit(
      opening,
      () => 'table.say("Ann", "place E: <b>Mine</b>")\n1 / 0\ntable.say("Bo", "place C")',
    );
    assert.deepEqual(
      requests.filter((url) => /pyodide|worker|\.zip/.test(url)),
      [],
    );

    await button(opening, "Run").click();
    await opening.getByText(/Loading Python: [\d.]+ MB|Starting ritualdice/).waitFor();
    await opening.getByText("It ran").waitFor();
    assert.match(
      await printed(opening),
      /^Ann places a rose on E\.\n {2}"<b>Mine<\/b>"\nZeroDivisionError: .*\nBo places a rose on C\.\n$/,
    );
    assert.equal(await owned("E").count(), 1);
    assert.ok(
      requests.some((url) => url.endsWith("library.zip")),
      "The worker's requests are watched too.",
    );

    const next = showing(page, "move A AB");
    await run(next);
    assert.match(await printed(next), /move E DE/);

    await next.getByRole("button", { name: "Edit" }).click();
    await next.getByRole("textbox").fill("while True: print('again')");
    await run(next);
    assert.match(await printed(next), /may print only 20,000 characters/);

    await next.getByRole("textbox").fill("while True: pass");
    await next.getByRole("textbox").press("Control+Enter");
    await button(next, "Stop").click();
    await next.getByText("Stopped.").waitFor();

    await button(opening, "Reset").click();
    assert.equal(await owned("A").count(), 1);
    await button(next, "Reset").click();
    await run(next);
    assert.match(await printed(next), /move A AB/);
  }));

test("an edited recipe changes the example that imports it", () =>
  site.visit("cookbook/starboard.html", {}, async (page) => {
    const [recipe, example] = [showing(page, "SANCTUARY ="), showing(page, "import SANCTUARY")];
    await run(recipe);
    assert.match(await printed(example), /A rose on a point is safe/);
    await edit(recipe, (code) => code.replace("is safe", "is holy"));
    await run(recipe);
    assert.match(await printed(example), /A rose on a point is holy/);
  }));

test("an example that needs more than the package says so, and cannot be run", () =>
  site.visit("guides/laws.html", {}, async (page) => {
    const example = showing(page, "check_laws");
    assert.match(
      await example.getByRole("status").textContent(),
      /install the library with its testing extra/,
    );
    assert.equal(await button(example, "Run").count(), 0);
  }));

test("an example says so when Python cannot be loaded", () =>
  site.visit("index.html", {}, async (page) => {
    await page.context().route("**/library.zip", (route) => route.fulfill({ status: 404 }));
    await button(page, "Run").click();
    await page.getByText(/Python has stopped.*library\.zip gave 404/).waitFor();
  }));
