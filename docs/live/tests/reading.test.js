// The manual as something to read: without scripts, without code, on a phone and on paper.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { button, openSite, PHONE } from "./site.js";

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
      const marks = page.getByRole("link", { name: "†", exact: true });
      const marked = await marks.count();
      assert.ok(marked > 0);
      await page.getByLabel("Hide the code").check();
      await page.reload();
      const text = await page.locator("article").innerText();
      assert.doesNotMatch(text, />>>|Refused \(/);
      assert.doesNotMatch(text, /(?<! tries “.*”\.\n)^Refused:/m);
      assert.equal(await marks.count(), marked);
      assert.ok(await page.locator(".told").first().isVisible());
    }));
}

test("with the code hidden, a refusal follows the one move of several that was refused", () =>
  site.visit("ravens/rulebook.html", {}, async (page) => {
    await page.getByLabel("Hide the code").check();
    assert.match(
      await page.locator("article").innerText(),
      /\nBo tries “give Ann 3”\.\nRefused: .*\nBo gives Ann 2 baubles\./,
    );
  }));

/** Search as a reader does. Gives the pages that were found, the best first. */
async function search(page, words) {
  await page.getByRole("textbox", { name: "Search" }).click();
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.type(`${words}\n`);
  await page.waitForURL((url) => url.searchParams.get("q") === words);
  await page.getByText("Search finished").waitFor();
  return page
    .locator("ul.search > li > a")
    .evaluateAll((links) => links.map((link) => link.getAttribute("href")));
}

test("a search for a word finds the rules first, and one for a name finds the API", () =>
  site.visit("index.html", {}, async (page) => {
    for (const [words, best] of Object.entries({
      stalemate: "starboard/rulebook.html",
      Fenrir: "ravens/rulebook.html",
      champion: "roses/rulebook.html",
      weariness: "polaris/rulebook.html",
      load_match: "api/core.html#ritualdice.load_match",
      polaris: "polaris/rulebook.html",
      Match: "api/core.html#ritualdice.Match",
    })) {
      const [first] = await search(page, words);
      assert.ok(first.startsWith(best), `${words} finds ${first}`);
    }
  }));

test("a search opens each page at the match, and shows no text of pictures", (t) =>
  site.visit("index.html", PHONE, async (page) => {
    const find = (words) => page.goto(new URL(`search.html?q=${words}`, page.url()).href);
    const result = (path) => page.locator(`ul.search > li:has(> a[href="${path}"])`);
    await t.test("snippets", async () => {
      await find("rose");
      assert.doesNotMatch(
        await result("starboard/rulebook.html").locator("p").textContent(),
        /Hide the code/,
      );
      await find("veto");
      const snippet = await result("polaris/rulebook.html").locator("p").textContent();
      assert.match(snippet, /veto/i);
      assert.doesNotMatch(snippet, /[a-z][A-Z]/, "The words of a picture run together.");
    });
    await t.test("the match", async () => {
      await find("veto");
      await result("polaris/rulebook.html").locator("> a").click();
      await page.locator("article span.highlighted").first().waitFor({ state: "attached" });
      const tops = await page
        .locator("article span.highlighted:visible")
        .evaluateAll((marks) => marks.map((mark) => mark.getBoundingClientRect().top));
      assert.ok(tops.some((top) => top > 60 && top < PHONE.viewport.height));
    });
  }));

test("with storage blocked, the code can be hidden and the search finds the rules", () =>
  site.visit("glossary.html", {}, async (page) => {
    // The theme's scripts fail too, so only the failures of ours are let through to be counted.
    await page.addInitScript(() => {
      addEventListener(
        "error",
        (event) => /manual\.js/.test(event.filename) || event.preventDefault(),
      );
      const get = () => {
        throw new DOMException("Access is denied.", "SecurityError");
      };
      Object.defineProperty(window, "localStorage", { get, configurable: true });
    });
    const [best] = await search(page, "stalemate");
    await page.locator(`ul.search a[href="${best}"]`).click();
    await page.waitForURL("**/starboard/rulebook.html*");
    await page.getByLabel("Hide the code").check();
    assert.ok(await page.locator(".told").first().isVisible());
  }));

test("on the smallest screens, the manual neither covers a table nor squeezes it", () =>
  site.visit("cookbook/ravens.html", {}, async (page) => {
    await page
      .locator(".seat-here")
      .first()
      .evaluate((seat) => {
        seat.innerHTML = `<div class="game-table" style="height: 300vh"><p style="position: sticky; top: var(--above)">Stuck</p></div>`;
      });
    for (const size of [
      { width: 320, height: 568 },
      { width: 640, height: 360 },
    ]) {
      await page.setViewportSize(size);
      const seen = await page.locator(".game-table").evaluate((table) => {
        table.scrollIntoView({ block: "center", behavior: "instant" });
        const isOnTop = (y) => table.contains(document.elementFromPoint(innerWidth / 2, y));
        const isClear = [5, 70, innerHeight - 5].every(isOnTop);
        return [table.offsetWidth, isClear, table.firstChild.getBoundingClientRect().top];
      });
      assert.deepEqual(seen, [size.width - 16, true, 0]);
    }
  }));

test("a search marks a diagram's words without hiding them", () =>
  site.visit("starboard/rulebook.html?highlight=rose", {}, async (page) => {
    const mark = page.locator("svg.steps rect.highlighted").first();
    assert.ok((await mark.evaluate((rect) => getComputedStyle(rect).fillOpacity)) < 0.5);
  }));

/** How many pages come out on A4 and on Letter. `before` is done before each printing. */
async function pagesOf(page, before) {
  const counts = [];
  for (const format of ["A4", "Letter"]) {
    await before?.();
    counts.push((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length);
  }
  return counts;
}

for (const path of ["glossary.html", ...GAMES.map((game) => `${game}/table.html`)]) {
  test(`each sheet of ${path} prints with no page to spare, alone or with the others`, () =>
    site.visit(path, {}, async (page) => {
      // The browser's own dialog cannot be driven, so a PDF stands in for it.
      await page.evaluate(() => (window.print = () => {}));
      let total = 0;
      for (const [index, print] of (await button(page, "Print this sheet").all()).entries()) {
        const pages = path === "polaris/table.html" && index === 0 ? 2 : 1;
        assert.deepEqual(await pagesOf(page, () => print.click()), [pages, pages]);
        total += pages;
      }
      assert.deepEqual(await pagesOf(page), [total, total]);

      await page.emulateMedia({ media: "print" });
      const clipping = await page
        .locator(":has(.sheet)")
        .evaluateAll(
          (all) => all.filter((it) => getComputedStyle(it).overflow !== "visible").length,
        );
      assert.equal(clipping, 0);
    }));
}

for (const game of GAMES) {
  test(`the sheets of ${game} fit a phone, and a † on them leads to the rulings`, () =>
    site.visit(`${game}/table.html`, PHONE, async (page) => {
      assert.equal(
        await page.evaluate(() => document.documentElement.scrollWidth),
        PHONE.viewport.width,
      );
      const marks = page.locator(".sheet").getByRole("link", { name: "†", exact: true });
      await marks.first().click();
      await page.waitForURL(`**/${game}/reference.html#${game}-rulings`);
      assert.equal(await page.locator(":target").count(), 1);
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
