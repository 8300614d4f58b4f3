// Run, Edit and Play, in the rulebooks and the cookbook.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { after, test } from "node:test";
import { button, click, openSite, PHONE, refusal, settled, SITE, space, tool } from "./site.js";

const site = await openSite();
after(site.close);

const GAMES = ["starboard", "roses", "ravens", "polaris"];
const RECIPES = readdirSync(`${SITE}/cookbook`).filter((name) => name !== "index.html");

async function run(example, label = "Run") {
  await click(button(example, label));
  await example.page().locator(".example-bar progress").waitFor({ state: "detached" });
}

async function edit(example, change) {
  await button(example, "Edit").click();
  const editor = example.getByRole("textbox");
  await editor.fill(change(await editor.inputValue()));
}

/** Select some of the code in an open editor, and type over it. */
async function retype(example, old, typed) {
  const editor = example.getByRole("textbox");
  const start = (await editor.inputValue()).indexOf(old);
  assert.ok(start >= 0, old);
  await editor.click();
  await editor.evaluate((box, ends) => box.setSelectionRange(...ends), [start, start + old.length]);
  await example.page().keyboard.type(typed);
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

/** Start a game under a recipe. Its form and its story must both begin with its house rule. */
async function sitAt(recipe) {
  await run(recipe, "Play");
  const rule = await recipe.locator(".setup > :first-child p").first().textContent();
  await click(button(recipe, "Start the game"));
  await recipe.locator(".playing .question").waitFor();
  assert.equal(await recipe.locator(".story p").first().textContent(), rule);
  assert.equal(await recipe.page().locator(".playing").count(), 1);
  assert.deepEqual(await refusal(recipe).allTextContents(), []);
}

for (const path of [
  "index.html",
  "concepts.html",
  "guides/examples.html",
  "guides/variants.html",
  ...GAMES.map((game) => `${game}/rulebook.html`),
  ...RECIPES.map((name) => `cookbook/${name}`),
]) {
  test(`each example of ${path} prints what the page says, and each recipe has a table`, (t) =>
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
      const recipes = await page.locator(".example:not(:has(.gp))").all();
      assert.ok(recipes.length > 0 || !path.startsWith("cookbook/"));
      for (const recipe of recipes) await sitAt(recipe);
      t.diagnostic(`${results.length} examples and ${recipes.length} recipes`);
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
    await next.getByRole("textbox").fill("while True: print(1)");
    await run(next);
    assert.match(await printed(next), /may print only 20,000 characters/);
    assert.ok((await next.locator(".output").boundingBox()).height < page.viewportSize().height);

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

test("an Edit box takes real keys, opens on a double click, and outlives a reload", () =>
  site.visit("starboard/rulebook.html", {}, async (page) => {
    const example = showing(page, "Ann places a rose on A.");
    const editor = example.getByRole("textbox");
    await button(example, "Edit").dblclick({ delay: 30 });
    assert.equal(await editor.evaluate((box) => box.selectionEnd), 0);
    await page.keyboard.press("ControlOrMeta+A");
    await page.keyboard.type("x = 6 / 3\nx * 218");
    await page.keyboard.press("Backspace");
    assert.equal(await editor.inputValue(), "x = 6 / 3\nx * 21");
    await page.reload();
    await editor.press("Control+Enter");
    await example.getByText("It ran").waitFor();
    assert.equal(await printed(example), "42.0\n");

    await button(example, "Reset").click();
    await page.reload();
    await button(example, "Edit").waitFor();
    assert.ok(await editor.isHidden());
  }));

test("nothing typed in an Edit box is lost", (t) =>
  site.visit("starboard/rulebook.html", {}, async (page) => {
    const example = showing(page, "Ann places a rose on A.");
    const editor = example.locator("textarea");
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await t.test("Tab and Enter indent, and Escape lets the keyboard out", async () => {
      await edit(example, () => "");
      await page.keyboard.type("if 1:\nx = 1\n");
      await press("Tab", "y");
      assert.equal(await editor.inputValue(), "if 1:\n    x = 1\n        y");
      await press("Shift+Tab", "ControlOrMeta+a", "Tab");
      assert.equal(await editor.inputValue(), "    if 1:\n        x = 1\n        y");
      await press("ControlOrMeta+z", "Escape", "Tab");
      assert.equal(await editor.inputValue(), "if 1:\n    x = 1\n    y");
      assert.equal(await page.locator(":focus").textContent(), "Reset");
    });
    await t.test("Reset can be undone, even after a reload", async () => {
      await editor.fill("mine = 1");
      await click(button(example, "Reset"));
      await page.reload();
      await button(example, "Edit").waitFor();
      assert.equal(await button(example, "Undo reset").count(), 1);
      await click(button(example, "Undo reset"));
      assert.equal(await editor.inputValue(), "mine = 1");
    });
  }));

test("a broken example names the edit that broke it, and Reset clears what came of that", () =>
  site.visit("starboard/rulebook.html", {}, async (page) => {
    const [setUp, opening, later] = ["from lesson", "Ann places a rose on A.", "move A B"].map(
      (text) => showing(page, text),
    );
    const cause = later.locator(".cause");
    const boards = () => page.locator(".board").evaluateAll((all) => all.map((it) => it.innerHTML));
    const asPrinted = await boards();
    await edit(setUp, (code) => `${code}\nharmless = 1`);
    await run(later);
    assert.equal(await cause.textContent(), "");

    await button(opening, "Edit").click();
    await retype(opening, '"Ann", "place A', '"Ann", "plaice A');
    await run(later);
    assert.equal(await cause.locator("p").count(), 1);
    assert.match(await cause.textContent(), /you wrote table.say\("Ann", "plaice A.*NotationError/);
    await cause.getByRole("link", { name: "your edit under" }).click();
    assert.equal(await opening.locator("textarea:focus").count(), 1);

    await retype(opening, "plaice A", "place E");
    await run(later);
    assert.match(await cause.textContent(), /you wrote table.say\("Ann", "place E/);
    assert.doesNotMatch(await cause.textContent(), /raised/);
    await run(opening);
    assert.notDeepEqual(await boards(), asPrinted);

    await button(opening, "Reset").click();
    assert.deepEqual(await boards(), asPrinted);
    assert.equal(
      await page.locator(".output:visible, .cause p, .example-bar :text('It ran')").count(),
      0,
    );

    await edit(later, () => "import random; random.random()");
    await run(later);
    assert.equal(await cause.textContent(), "", "Chance is no edit's doing.");

    await edit(opening, () => "while True: pass");
    await button(later, "Run").click();
    await button(later, "Stop").click();
    await cause.getByText("while True: pass").waitFor();
  }));

test("a recipe is played with the reader's edit, and its game outlives a mistake", () =>
  site.visit("cookbook/starboard.html", PHONE, async (page) => {
    const recipe = showing(page, "SANCTUARY =");
    await button(recipe, "Edit").click();
    await retype(
      recipe,
      "    if ",
      '    if getattr(action, "space", "") == "A":\nreturn rd.Refusal("holy", "A is holy.")\nif ',
    );
    await page.keyboard.press("Shift+Tab");
    await run(recipe, "Play");
    await click(button(recipe, "Start the game"));
    await settled(page);
    await click(space(recipe, "A"));
    await refusal(recipe).getByText("A is holy.").waitFor();
    await click(space(recipe, "B"));
    await recipe.getByText("Ann places a rose on B.").waitFor();
    assert.equal(
      await page.evaluate(() => document.documentElement.scrollWidth),
      PHONE.viewport.width,
    );

    await page.reload();
    await recipe.getByText("Ann places a rose on B.").waitFor();

    await retype(recipe, '"A":', '"A"');
    await button(recipe, "Play").evaluate((one) =>
      one.scrollIntoView({ block: "end", behavior: "instant" }),
    );
    await run(recipe, "Play");
    assert.match(await printed(recipe), /SyntaxError/);
    const { y, height } = await recipe.locator(".output").boundingBox();
    assert.ok(y + height <= PHONE.viewport.height + 1, "The error is out of sight.");
    assert.equal(await page.locator(".playing").count(), 0);

    await button(recipe, "Reset").click();
    await run(recipe, "Play");
    await recipe.getByText("Ann places a rose on B.").waitFor();
    await button(recipe, "Close the table").click();
    assert.equal(await page.locator(".playing").count(), 0);
  }));

test("a recipe's table follows its edits, and outlasts its mistakes", (t) =>
  site.visit("cookbook/starboard.html", {}, async (page) => {
    const [recipe, example] = [showing(page, "SANCTUARY ="), showing(page, "import SANCTUARY")];
    await t.test("an edit changes the example that imports the recipe", async () => {
      await run(recipe);
      assert.match(await printed(example), /A rose on a point is safe/);
      await edit(recipe, (code) => code.replace("is safe", "is holy"));
      await run(recipe);
      assert.match(await printed(example), /A rose on a point is holy/);
      await button(recipe, "Reset").click();
      assert.ok(await example.locator(".output").isHidden());
    });

    await button(recipe, "Edit").click();
    const rewrite = (refuse, limit) =>
      recipe.locator("> textarea").fill(`import attrs
from ritualdice import starboard

def refuse(state, action):
    if getattr(action, "space", "") == "A":
        ${refuse}
    return starboard.GAME.refuse(state, action)

@attrs.frozen(kw_only=True)
class Rules(starboard.Rules):
    turn_limit: int | None = ${limit}

MINE = starboard.variant("mine", about="Bow first.", refuse=refuse, rules_type=Rules)`);
    const play = async (refuse, limit = 50) => {
      await rewrite(refuse, limit);
      await run(recipe, "Play");
      await recipe
        .locator(".setup .switches *, .playing, .error")
        .first()
        .waitFor({ state: "attached" });
    };
    const limit = () =>
      page.evaluate(
        () =>
          /"turn_limit": ?(\d+)/.exec(
            JSON.parse(localStorage["ritualdice:cookbook/starboard_sanctuary"]).save,
          )[1],
      );

    await t.test("the house rule is told first, in the form and in the story", async () => {
      await play("pass");
      const form = await recipe.locator(".setup").innerText();
      await click(button(recipe, "Start the game"));
      await settled(page);
      for (const text of [form, await recipe.locator(".story").innerText()])
        assert.match(text, /^.*Bow first\./);
    });
    await t.test("an edit to a switch's default reaches the table", async () => {
      await play("pass", 7);
      await recipe.locator(".setup, [aria-busy=false] > .playing").waitFor();
      const isOffered = await button(recipe, "Back to your game").isVisible();
      if (!isOffered) await tool(page, "New game");
      await click(button(recipe, "Start the game"));
      await settled(page);
      assert.deepEqual([isOffered, await limit()], [true, "7"]);
    });
    await t.test("a typo gives its line", async () => {
      await play("return refusel", 7);
      const told = await refusal(recipe).textContent();
      assert.match(told, /Line 6 of the recipe: return refusel\nNameError/);
    });
    await t.test("a loop can be stopped, and the game is kept", async () => {
      await rewrite("while True: pass", 7);
      await run(recipe, "Play");
      await button(recipe, "Stop").click({ timeout: 30_000 });
      await recipe.getByText("Stopped.").waitFor();
      assert.equal(await limit(), "7");
    });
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
    await page.getByText(/Python has stopped.*library\.zip.*404/).waitFor();
  }));
