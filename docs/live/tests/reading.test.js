// The manual as something to read: without scripts, without code, on a phone and on paper.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { openSite, PHONE } from "./site.js";

const site = await openSite();
after(site.close);

const GAMES = ["starboard", "roses", "ravens", "polaris"];

test("without JavaScript a rulebook is whole, and a table says what it needs", async () => {
  await site.visit("starboard/rulebook.html", { javaScriptEnabled: false }, async (page) => {
    assert.match(await page.locator("article").innerText(), />>> table\.say/);
    assert.ok(await page.locator(".board svg").first().isVisible());
    assert.equal(await page.locator("article button").count(), 0);
  });
  await site.visit("play/roses.html", { javaScriptEnabled: false }, async (page) => {
    assert.match(await page.locator("#table").innerText(), /needs JavaScript/);
  });
});

for (const game of GAMES) {
  test(`the rulebook of ${game} fits a phone, and can be read with its code hidden`, () =>
    site.visit(`${game}/rulebook.html`, PHONE, async (page) => {
      assert.equal(
        await page.evaluate(() => document.documentElement.scrollWidth),
        PHONE.viewport.width,
      );
      await page.getByLabel("Hide the code").check();
      await page.reload();
      assert.doesNotMatch(await page.locator("article").innerText(), />>>|Refused \(/);
      assert.ok(await page.locator(".told").first().isVisible());
    }));
}

test("a search marks a diagram's words without hiding them", () =>
  site.visit("starboard/rulebook.html?highlight=rose", {}, async (page) => {
    const mark = page.locator("svg.steps rect.highlighted").first();
    assert.ok((await mark.evaluate((rect) => getComputedStyle(rect).fillOpacity)) < 0.5);
  }));

for (const path of ["glossary.html", ...GAMES.map((game) => `${game}/table.html`)]) {
  test(`each sheet of ${path} prints on one page`, () =>
    site.visit(path, {}, async (page) => {
      for (const format of ["A4", "Letter"]) {
        const pages = (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g);
        assert.equal(pages.length, await page.locator(".sheet").count(), format);
      }
    }));
}

test("the API is grouped by job, links to its source, and says what is for authors", async () => {
  await site.visit("api/polaris.html", {}, async (page) => {
    const jobs = {
      GAME: "start-here",
      Rules: "rules",
      Bid: "actions",
      Vetoed: "events",
      Bidding: "phases",
      win_odds: "odds",
    };
    for (const [name, job] of Object.entries(jobs)) {
      assert.equal(
        await page.locator(`#${job} [id="ritualdice.polaris.${name}"]`).count(),
        1,
        name,
      );
    }
    await page.locator('[id="ritualdice.polaris.win_odds"]').getByText("[source]").click();
    assert.match(await page.locator(":target").textContent(), /def win_odds\(/);
  });
  await site.visit("api/core.html", {}, async (page) => {
    for (const name of ["options", "refuse", "perform"]) {
      assert.match(
        await page.locator(`[id="ritualdice.Game.${name}"] + dd`).textContent(),
        /For authors of rules/,
      );
    }
  });
});
