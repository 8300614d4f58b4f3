// A click does what the person meant, once, or says why not.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  box,
  button,
  click,
  havingKept,
  openSite,
  press,
  refusal,
  saveOf,
  settled,
  setPace,
  space,
  story,
  tool,
  type,
  verb,
  write,
} from "./site.js";

const site = await openSite();
after(site.close);

/** Two clicks on one spot. The second comes once `meanwhile` has seen the first take effect. */
async function doubleClick(page, target, meanwhile) {
  await target.hover();
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    if (clickCount === 1) await meanwhile?.();
  }
}

const PROSE =
  'ravens.position({"Ann": 3, "Bo": 0, "Cy": 0}, pile=90, rules=ravens.GAME.recommended(3))';

test("clicks among the ravens", (t) =>
  site.visit("play/ravens.html", havingKept("ravens", saveOf("ravens", PROSE)), async (page) => {
    await t.test("a double click on Freki does not go on to Fenrir", async () => {
      await settled(page);
      await doubleClick(page, verb(page, "freki"), () => verb(page, "fenrir").waitFor());
      await settled(page);
      assert.equal((await story(page)).length, 1);
      assert.equal(await page.locator("dialog").count(), 0);
    });
    await t.test("a move with a warning is played only once it is confirmed", async () => {
      await write(box(page), "He comes.");
      await press(page, verb(page, "fenrir"));
      assert.match(await page.locator(".confirm p").textContent(), /Fenrir/);
      await page.keyboard.press("Escape");
      assert.deepEqual(
        [(await story(page)).length, await box(page).inputValue()],
        [1, "He comes."],
      );
      await press(page, verb(page, "fenrir"));
      await press(page, "Yes, go ahead");
      assert.match((await story(page))[1], /Fenrir.*He comes/);
    });
    await t.test(
      "a double click takes back one move, and the last does not stop Python",
      async () => {
        for (const left of [1, 0]) {
          await doubleClick(page, button(page, "Take back"));
          await settled(page);
          assert.deepEqual([(await story(page)).length, await refusal(page).count()], [left, 0]);
        }
        await write(box(page), "");
      },
    );
  }));

test("clicks while the bots play", (t) =>
  site.visit(
    "play/ravens.html",
    havingKept(
      "ravens",
      saveOf("ravens", `ravens.position({f"R{n}": 0 for n in range(30)}, pile=100)`),
    ),
    async (page) => {
      const save = () => page.evaluate(() => localStorage.getItem("ritualdice:ravens"));
      const botMoves = async () =>
        page.waitForFunction(
          (old) => localStorage.getItem("ritualdice:ravens") !== old,
          await save(),
        );
      await type(page, "find 1");
      await setPace(page, "Brisk bots");

      await t.test("a press that spans a bot's move is not dropped", async () => {
        await click(button(page, "Let the others play"));
        await verb(page, "geri").hover();
        await page.mouse.down();
        await botMoves();
        await page.mouse.up();
        await page.locator(".story li.own", { hasText: "Geri" }).waitFor();
      });

      await t.test("New game stays open, though a bot's move arrives after it", async () => {
        await setPace(page, "Bots wait for a click");
        // Both happen in one moment, so the bot's move arrives after the form has opened.
        await page.evaluate(() => {
          for (const name of ["Let the others play", "More", "New game"])
            document.querySelector(`[data-key="${name}"]`)?.click();
        });
        await page.locator('#table[aria-busy="false"]').waitFor();
        assert.ok(await button(page, "Start the game").isVisible());
      });
    },
  ));

test("clicks on the star board", (t) =>
  site.visit("play/starboard.html", {}, async (page) => {
    const ruleLinked = () => refusal(page).getByRole("link").textContent();

    await t.test("a double click on Start places no rose", async () => {
      await doubleClick(page, button(page, "Start the game"), async () => {
        await settled(page);
        await space(page, "CD").locator("> circle").first().hover({ force: true });
      });
      await settled(page);
      assert.deepEqual(await story(page), []);
    });
    await t.test("a click out of turn has a reason and a link", async () => {
      await setPace(page, "Bots wait for a click");
      await press(page, space(page, "A"));
      await press(page, space(page, "B"));
      assert.match(await refusal(page).textContent(), /Bo.*See “The opening”/);
      assert.doesNotMatch(await refusal(page).textContent(), /move/);
      assert.match(
        await page.locator(".asking").textContent(),
        /Waiting for Bo\.The bots will play when you are ready/,
      );
    });
    await t.test("a refusal and a hint go when the game moves on", async () => {
      await type(page, "roll");
      await press(page, "Let the others play");
      await refusal(page).waitFor({ state: "detached" });
      await press(page, "Hint");
      await press(page, verb(page, "roll"));
      assert.equal(await page.locator(".advice").count(), 0);
    });
    await t.test("a taken space in the opening links to the opening", async () => {
      await tool(page, "New game");
      await click(page.getByRole("radio", { name: "you", exact: true }).nth(1));
      await press(page, "Start the game");
      await press(page, "Let the others play");
      await press(page, page.locator("[data-owner]"));
      assert.equal(await ruleLinked(), "See “The opening”.");
    });
  }));

const HIDING = `starboard.GAME.apply(starboard.GAME.apply(starboard.position({"Ann": {"A": "plain"}, "Bo": {"C": "plain"}}), starboard.Roll(0)), rd.Rolled((3,)))`;

test("a wrong click while hiding a token has a reason, and links to hiding", () =>
  site.visit(
    "play/starboard.html",
    havingKept("starboard", saveOf("starboard", HIDING)),
    async (page) => {
      await settled(page);
      await press(page, space(page, "C"));
      assert.deepEqual(await refusal(page).allTextContents(), [
        "You have no rose on C. See “If you roll an element or a moon”.",
      ]);
      await press(page, space(page, "A"));
      assert.deepEqual(
        [await refusal(page).count(), await page.locator("form.answer").count()],
        [0, 1],
      );
    },
  ));

const downloads = {
  "is cut short": async (route) => {
    const response = await route.fetch();
    const body = (await response.body()).subarray(0, 100_000);
    await route.fulfill({ body, contentType: "application/wasm" });
  },
  "is dropped": (route) => route.abort("connectionreset"),
};

for (const [fault, serve] of Object.entries(downloads)) {
  test(`a download that ${fault} is reported`, () =>
    site.visit(
      "play/roses.html",
      { before: (context) => context.route("**/*.wasm", serve) },
      async (page) => {
        assert.match(await refusal(page).textContent(), /wasm could not be downloaded.*Reload/);
        assert.equal(await page.getByText("Loading Python").count(), 0);
      },
    ));
}

test("Python loads from a server that does not know the type of .wasm", () => {
  const serve = async (route) =>
    route.fulfill({ response: await route.fetch(), contentType: "text/plain" });
  return site.visit(
    "play/starboard.html",
    { before: (context) => context.route("**/*.wasm", serve) },
    async (page) => {
      await press(page, "Start the game");
      assert.match(await page.locator(".question").textContent(), /first rose/);
    },
  );
});
