// The four tables, as a player meets them.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  button,
  openSite,
  PHONE,
  playOn,
  press,
  python,
  settled,
  sitAt,
  start,
  type,
} from "./site.js";

const site = await openSite();
after(site.close);

const story = (page) => page.locator(".story li").allTextContents();
const space = (page, name) => page.locator(`[data-space=${name}] > circle`).first();
const refusal = (page) => page.locator(".refusal");

/** Play to the end on hints. Python must then open the save, and tell the same story. */
async function finish(page, game) {
  for (let moves = 0; !(await button(page, "Play again").isVisible()); moves++) {
    assert.ok(moves < 500, "The game does not end.");
    await playOn(page);
    assert.deepEqual(await refusal(page).allTextContents(), []);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  }
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save").click(),
  ]);
  const opened = python(
    `import json, sys, pathlib, ritualdice as rd
match = rd.load_match(rd.GAMES[sys.argv[1]], pathlib.Path(sys.argv[2]).read_bytes())
assert match.outcome is not None
print(json.dumps([match.game.describe(e, match.players) + e.words for e in match.events(0)]))`,
    game,
    await download.path(),
  );
  assert.deepEqual(await story(page), JSON.parse(opened));
}

test("White Roses is one click from the front page, survives a reload, and is played to its end", () =>
  site.visit("index.html", {}, async (page) => {
    await page
      .locator(".game", { hasText: "White Roses" })
      .getByRole("link", { name: "Play" })
      .click();
    await page.getByRole("spinbutton", { name: "Players" }).fill("3");
    await page.getByLabel("Player 2").fill("ann");
    await button(page, "Start the game").click();
    assert.match(await refusal(page).textContent(), /ann/i);
    await page.getByLabel("Player 2").fill("<i>Bo</i>");
    await start(page, { "Turn limit": 12 });
    await space(page, "A").click({ force: true });
    await settled(page);
    const told = await story(page);
    assert.equal(told[0], "Ann places a rose on A.");
    assert.match(told[1], /^<i>Bo<\/i> places/);
    assert.match(await page.locator(".summary").textContent(), /Turn 1 of 12/);

    await page.reload();
    await settled(page);
    assert.deepEqual(await story(page), told);
    await finish(page, "starboard");
    await press(page, "Play again");
    assert.ok((await story(page)).length < 3);
  }));

test("the star board shows odds, refuses with a rule, takes back, and needs no mouse", () =>
  site.visit("play/starboard.html", {}, async (page) => {
    await page.locator("[type=file]").setInputFiles({
      name: "save.json",
      mimeType: "application/json",
      buffer: Buffer.from("{}"),
    });
    await refusal(page).waitFor();
    await sitAt(
      page,
      "starboard",
      'starboard.position({"Ann": {"A": "fire"}, "Bo": {"AB": "earth"}})',
    );

    await space(page, "A").click({ force: true });
    // Fire beats earth, fire and air, and loses to water.
    assert.equal(await page.locator("[data-odds=AB]").textContent(), "win 75%");
    await space(page, "C").click({ force: true });
    assert.match(await refusal(page).textContent(), /not next to C/);
    const [rule] = await Promise.all([
      page.context().waitForEvent("page"),
      refusal(page).getByRole("link").click(),
    ]);
    assert.match(
      await rule.locator(":target").evaluate((target) => target.closest("section").textContent),
      /^\s*Moving/,
    );
    await rule.close();

    await type(page, "mvoe A AB");
    assert.match(await refusal(page).textContent(), /Did you mean/);
    await type(page, "move A AB");
    assert.match((await story(page)).join(" "), /fire against earth.*wins/);
    await press(page, "Take back");
    assert.deepEqual(await story(page), []);

    const tabTo = async (name) => {
      for (
        let tabs = 0;
        (await page.evaluate(() => document.activeElement.dataset.key)) !== name;
        tabs++
      ) {
        assert.ok(tabs < 100, `The keyboard cannot reach ${name}.`);
        await page.keyboard.press("Shift+Tab");
      }
      await page.keyboard.press("Enter");
    };
    await tabTo("A");
    await tabTo("AB");
    await settled(page);
    assert.match((await story(page))[0], /^Ann attacks Bo from A to AB/);
    assert.ok(
      await page.evaluate(() => document.querySelector("#table").contains(document.activeElement)),
    );

    const second = await page.context().newPage();
    await second.goto(page.url());
    await press(second, "Take back");
    await page.getByText("This game has gone on in another tab.").waitFor();
  }));

test("a Lover is made in a form, and Priestesses and Lovers is played to its end, in the dark", () =>
  site.visit("play/roses.html", { colorScheme: "dark" }, async (page) => {
    await start(page);
    await press(page, "Create");
    await page.getByRole("checkbox", { name: "courageous" }).check();
    await page.getByLabel("Lover", { exact: true }).fill("<img src=x>Wyn");
    await press(page, "Create");
    assert.match(await refusal(page).textContent(), /Virtues/);
    await page.getByRole("checkbox", { name: "honest" }).uncheck();
    await press(page, "Create");
    assert.match(await page.locator(".seats").textContent(), /plays <img src=x>Wyn/);

    await page.getByLabel("Narration").fill("<script>Hush</script>\n| and listen");
    await press(page, "Say");
    assert.ok(
      (await page.locator(".story q").allTextContents()).includes(
        "<script>Hush</script>\n| and listen",
      ),
    );
    assert.equal(await page.locator("#table :is(img, script)").count(), 0);
    await finish(page, "roses");
  }));

test("Thought and Memory is played to its end, on a phone", () =>
  site.visit("play/ravens.html", PHONE, async (page) => {
    await start(page);
    await finish(page, "ravens");
  }));

test("a knight is made in a form, and Polaris is played to its end", () =>
  site.visit("play/polaris.html", {}, async (page) => {
    await start(page, { "Scene limit": 2 });
    await press(page, "Enlist");
    await page.getByLabel("Name", { exact: true }).first().fill("Sadr");
    const ice = page.getByRole("spinbutton", { name: "Ice", exact: true });
    const given = await ice.inputValue();
    await ice.fill("1");
    await press(page, "Enlist");
    assert.match(await refusal(page).textContent(), /Ice/);
    await ice.fill(given);
    await press(page, "Enlist");
    assert.match(await page.locator(".seats li").first().textContent(), /Sadr, a /);
    await finish(page, "polaris");
  }));
