// The four tables, as a player meets them.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import axe from "axe-core";
import {
  box,
  button,
  click,
  openSite,
  PHONE,
  playOn,
  press,
  python,
  refusal,
  savedFile,
  saveOf,
  send,
  settled,
  space,
  start,
  story,
  type,
  verb,
  write,
} from "./site.js";

const site = await openSite();
after(site.close);

const openSave = (page, text) =>
  page
    .locator("[type=file]")
    .setInputFiles({ name: "save.json", mimeType: "application/json", buffer: Buffer.from(text) });
const isFocusAtTable = (page) =>
  page.evaluate(() => document.querySelector("#table").contains(document.activeElement));

async function checkWithAxe(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => axe.run("#table"));
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
}

/** Play to the end on hints. Python must then open the save, and tell the same story. */
async function finish(page, game) {
  for (let moves = 0; !(await button(page, "Play again").isVisible()); moves++) {
    assert.ok(moves < 500, "The game does not end.");
    await playOn(page);
    assert.deepEqual(await refusal(page).allTextContents(), []);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  }
  const opened = python(
    `import json, sys, pathlib, ritualdice as rd
match = rd.load_match(rd.GAMES[sys.argv[1]], pathlib.Path(sys.argv[2]).read_bytes())
assert match.outcome is not None
print(json.dumps([match.game.describe(e, match.players) + e.words for e in match.events(0)]))`,
    game,
    await savedFile(page),
  );
  assert.deepEqual(await story(page), JSON.parse(opened));
}

test("White Roses is one click from the front page, survives a reload, and is played to its end", () =>
  site.visit("index.html", {}, async (page) => {
    await page
      .locator(".game", { hasText: "White Roses" })
      .getByRole("link", { name: "Play" })
      .click();
    await write(page.getByRole("spinbutton", { name: "Players" }), "3");
    await write(page.getByLabel("Player 2"), "ann");
    await click(button(page, "Start the game"));
    assert.match(await refusal(page).textContent(), /ann/i);
    await write(page.getByLabel("Player 2"), "<i>Bo</i>");
    await click(page.getByLabel("Harder opponents"));

    await click(page.getByText("Switches ("));
    const table = page.getByRole("table", { name: "Attack table" });
    await table.getByLabel("Plain, Plain").selectOption("win");
    assert.ok((await table.boundingBox()).height < 500);
    await checkWithAxe(page);
    await click(page.getByText("Switches ("));
    await start(page, { "Turn limit": 12 });
    await press(page, "Rules");
    assert.match(await page.locator("dialog").innerText(), /How to win.*\b12\b/s);
    await checkWithAxe(page);
    await page.keyboard.press("Escape");

    await press(page, space(page, "A"));
    const told = await story(page);
    assert.equal(told[0], "Ann places a rose on A.");
    assert.match(told[1], /^<i>Bo<\/i> places/);

    await page.reload();
    await settled(page);
    assert.deepEqual(await story(page), told);
    assert.ok(await isFocusAtTable(page));
    await finish(page, "starboard");
    await press(page, "Play again");
    assert.ok((await story(page)).length < 3);
  }));

test("the star board shows odds, refuses with a rule, takes back, and needs no mouse", () =>
  site.visit("play/starboard.html", {}, async (page) => {
    await openSave(page, "{}");
    await refusal(page).waitFor();
    const position =
      'starboard.position({"Ann": {"A": "fire", "D": "plain"}, "Bo": {"AB": "earth"}})';
    await openSave(page, saveOf("starboard", position));
    await press(page, "Ann");
    assert.match(
      await space(page, "A").getByRole("button").getAttribute("aria-label"),
      /your rose.*fire/,
    );

    await press(page, space(page, "A"));
    // Fire beats earth, fire and air, and loses to water.
    assert.equal(await page.locator("[data-odds=AB]").textContent(), "75%");
    await press(page, space(page, "C"));
    assert.match(await refusal(page).textContent(), /not next to C.*See “Moving/);
    await type(page, "attack D AB");
    const [rule] = await Promise.all([
      page.context().waitForEvent("page", { timeout: 20_000 }),
      click(refusal(page).getByRole("link")),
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
    await verb(page, "roll").focus();
    await tabTo("A");
    await tabTo("AB");
    await settled(page);
    assert.match((await story(page))[0], /^Ann attacks Bo from A to AB/);
    assert.ok(await isFocusAtTable(page));

    const second = await page.context().newPage();
    await second.goto(page.url());
    await press(second, "Take back");
    await page.getByText("This game has gone on in another tab.").waitFor();
  }));

test("a Lover is made in a form, and Priestesses and Lovers is played to its end, in the dark", () =>
  site.visit("play/roses.html", { colorScheme: "dark" }, async (page) => {
    await start(page);
    await press(page, verb(page, "create"));
    const trait = (name) => page.getByRole("checkbox", { name });
    for (const name of "honest faithful courageous cunning crafty eyes beard".split(" "))
      await click(trait(new RegExp(`^(white |red )?${name}`)));
    await trait("beard").press("Enter");
    await write(page.getByLabel("His name"), "<img src=x>Wyn");
    assert.equal(await refusal(page).count(), 0);
    await send(page);
    const { y, height } = await refusal(page).boundingBox();
    assert.ok(y >= 0 && y + height <= page.viewportSize().height);
    assert.equal(await page.locator(".at-fault").getAttribute("name"), "traits");
    await click(trait("honest"));
    await send(page);
    assert.match(await page.locator(".seats").textContent(), /<img src=x>Wyn/);

    await write(box(page), "<script>Hush</script>\n| and listen");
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
    await click(page.getByLabel("Add our house rules"));
    await start(page);
    await finish(page, "ravens");
  }));

test("a knight is made in a form, and Polaris is played to its end", () =>
  site.visit("play/polaris.html", {}, async (page) => {
    await start(page, { "Scene limit": 2 });
    await press(page, verb(page, "enlist"));
    const score = (name) => page.getByRole("spinbutton", { name, exact: true });
    await write(page.getByLabel("Name", { exact: true }), "Sadr");
    await write(score("Ice"), "2");
    await write(score("Light"), "1");
    await click(score("Glacier"));
    await page.keyboard.type("1");
    await write(score("Ice"), "3");
    const scores = ["Snow", "Glacier", "Star", "Dawn"].map((name) => score(name).inputValue());
    assert.deepEqual(await Promise.all(scores), ["3", "1", "1", "1"]);
    await send(page);
    assert.equal(await refusal(page).count(), 1);

    for (const [shelf, trait] of [
      ["Offices", "Matriarch of Yildun"],
      ["Blessings", "Memory Crystal"],
      ["Techniques", "Ability: Musician"],
    ]) {
      await click(page.getByText(`${shelf} from the catalogue`).first());
      await click(page.getByRole("button", { name: trait }).first());
      await refusal(page).waitFor({ state: "detached" });
    }
    await send(page);
    await press(page, page.locator(".seats .name").first());
    assert.match(
      await page.locator("dialog .knight").innerText(),
      /Sadr.*Ice\s3.*Offices.*Matriarch/s,
    );
    await press(page, "Close");
    await finish(page, "polaris");
  }));
