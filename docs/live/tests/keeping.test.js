// No word and no game is lost.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import {
  box,
  button,
  click,
  havingKept,
  openSite,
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
  tool,
  type,
  verb,
  write,
} from "./site.js";

const site = await openSite();
after(site.close);

const RAVENS = saveOf(
  "ravens",
  'ravens.position({"Ann": 0, "Bo": 0, "Cy": 0}, pile=90, rules=ravens.GAME.recommended(3))',
);
const said = (page) => page.locator(".story q").allTextContents();
const kept = (page, game) =>
  page.evaluate((key) => localStorage.getItem(key), `ritualdice:${game}`);

test("the one box's words go with a form, a typed move and a hint, and come back with a move", (t) =>
  site.visit("play/ravens.html", havingKept("ravens", RAVENS), async (page) => {
    const ways = {
      "a form": async (words) => {
        await press(page, verb(page, "find"));
        await write(box(page), words);
        await click(page.getByRole("radio", { name: /^2/ }));
        await send(page);
      },
      "a typed move": async (words) => {
        await write(box(page), words);
        await type(page, "find 2");
      },
      "a hint": async (words) => {
        await write(box(page), words);
        await press(page, "Hint");
        await press(page, "Play it");
      },
    };
    for (const [way, play] of Object.entries(ways)) {
      await t.test(way, async () => {
        await play(`Told with ${way}.`);
        const [told, left] = [await said(page), await box(page).inputValue()];
        await press(page, "Take back");
        assert.deepEqual([told, left], [[`Told with ${way}.`], ""]);
        assert.equal(await box(page).inputValue(), `Told with ${way}.`);
      });
    }
    assert.equal(await page.locator("#table textarea").count(), 1);
  }));

test("a half-written knight outlasts Enter, Cancel, another verb, an example and a reload", (t) =>
  site.visit(
    "play/polaris.html",
    havingKept(
      "polaris",
      saveOf("polaris", 'polaris.new_game(["Ann", "Bo", "Cy", "Di"], polaris.GAME.recommended(4))'),
    ),
    async (page) => {
      const name = page.getByLabel("Name", { exact: true }).first();
      const examples = page.getByLabel(/start from an example/i).first();
      const hazards = {
        Enter: () => name.press("Enter"),
        Cancel: async () => {
          await press(page, "Cancel");
          await press(page, verb(page, "enlist"));
        },
        "another verb": async () => {
          await press(page, "Cancel");
          await press(page, verb(page, "say"));
          await press(page, "Cancel");
          await press(page, verb(page, "enlist"));
        },
        "a reload": () => page.reload(),
        "an example": async () => {
          await examples.selectOption({ index: 2 });
          assert.equal(await name.inputValue(), "Vega");
          assert.match(await examples.textContent(), /What you wrote: Sadr 5/);
          await page.getByText("This replaced “Sadr 5”, which is kept").waitFor();
          await page.reload();
          await examples.selectOption({ label: "What you wrote: Sadr 5" });
        },
      };
      for (const [n, [hazard, meet]] of Object.entries(hazards).entries()) {
        await t.test(hazard, async () => {
          await settled(page);
          if (!(await name.isVisible())) await press(page, verb(page, "enlist"));
          await write(name, `Sadr ${n + 1}`);
          await meet();
          await settled(page);
          assert.deepEqual([await story(page), await refusal(page).count()], [[], 0]);
          assert.ok(await name.isVisible());
          assert.equal(await name.inputValue(), `Sadr ${n + 1}`);
        });
      }
    },
  ));

test("a new game and an opened save keep what the person chose", (t) =>
  site.visit("play/starboard.html", {}, async (page) => {
    const players = page.getByRole("spinbutton", { name: "Players" });
    await write(players, "3");
    await write(page.getByLabel("Player 2"), "Wyn");
    await click(page.getByRole("radio", { name: "you", exact: true }).nth(1));
    await start(page, { "Turn limit": 77 });
    const [before, file] = [await kept(page, "starboard"), await savedFile(page)];

    await t.test("names, seat and switches are remembered", async () => {
      await tool(page, "New game");
      assert.equal(await page.getByLabel("Player 2").inputValue(), "Wyn");
      assert.ok(await page.getByRole("radio", { name: "you", exact: true }).nth(1).isChecked());
      await click(page.getByText("Switches ("));
      assert.equal(await page.getByRole("spinbutton", { name: "Turn limit" }).inputValue(), "77");
    });
    await t.test("an opened save asks whose seat it is", async () => {
      await page.locator("[type=file]").setInputFiles(file);
      await page.locator("dialog, .playing").waitFor();
      assert.deepEqual(await page.locator("dialog .body button").allTextContents(), [
        "Ann",
        "Wyn",
        "Cy",
      ]);
      await press(page, "Wyn");
      assert.equal(await kept(page, "starboard"), before);
    });
    await t.test("a wrong number of players starts nothing", async () => {
      await tool(page, "New game");
      for (const count of ["6", "1", ""]) {
        await write(players, count);
        await click(button(page, "Start the game"));
        await page.locator(".refusal, .playing").waitFor();
        assert.equal(await kept(page, "starboard"), before);
        assert.match(await refusal(page).textContent(), /2 to 5 players/);
      }
    });
  }));

/** A browser may put a tab to sleep, and then it hears nothing of the others. */
const ASLEEP = {
  before: (context) =>
    context.addInitScript(() =>
      addEventListener("storage", (event) => event.stopImmediatePropagation()),
    ),
};

test("Start in a tab that was left on the form does not destroy the other tab's game", () =>
  site.visit("play/starboard.html", ASLEEP, async (left) => {
    const page = await left.context().newPage();
    await page.goto(left.url());
    await start(page);
    await press(page, space(page, "A"));
    const game = await kept(page, "starboard");
    await click(button(left, "Start the game"));
    await left.locator(".playing").or(button(left, "Play it here")).waitFor();
    assert.equal(await kept(page, "starboard"), game);
    assert.equal((await story(page))[0], "Ann places a rose on A.");
  }));

const ENDED = python(`
import ritualdice as rd
from ritualdice import polaris
match = rd.Match.start(polaris.GAME, ["Ann", "Bo", "Cy", "Di"], seed=1)
print(rd.dump_match(match.extend([polaris.Stop(n, words="And so it was.") for n in range(4)])))`);

test("after Play again and a reload, a campaign's story can be read and saved", () =>
  site.visit("play/polaris.html", havingKept("polaris", ENDED), async (page) => {
    await settled(page);
    const told = await story(page);
    await press(page, "Play again");
    await page.reload();
    await settled(page);
    assert.equal(await button(page, "Read earlier").count(), 1);
    await press(page, "Read earlier");
    assert.deepEqual(await page.locator(".past li").allTextContents(), told);
    const [file] = await Promise.all([page.waitForEvent("download"), tool(page, "Save the story")]);
    assert.match(
      readFileSync(await file.path(), "utf8"),
      /^Game 1\n.*And so it was\..*\nGame 2\n/s,
    );
  }));

// tests/test_manual.py opens every sample. This one is the oldest kind, with its pace unquoted.
const OLDEST = JSON.parse(readFileSync(new URL("kept/format-2.json", import.meta.url)));

test("a release's kept game has its own switches, and a new one is the author's game", () => {
  const { kept, events } = OLDEST["ritualdice:ravens"];
  const { save, seat } = JSON.parse(kept);
  return site.visit("play/ravens.html", havingKept("ravens", save, { seat }), async (page) => {
    const inForce = () => page.locator(".story .in-force").textContent();
    await settled(page);
    assert.equal((await story(page)).length, events.length);
    assert.match(await inForce(), /Must take: yes/);
    await tool(page, "New game");
    await press(page, "Start the game");
    assert.match(await inForce(), /with no house rules/);
  });
});

const STORAGE_FAULTS = {
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        // The theme's own scripts do not expect this, and are not ours to mend.
        if (!/\/live\//.test(new Error().stack)) return sessionStorage;
        throw new DOMException("Access is denied.", "SecurityError");
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("The quota is exceeded.", "QuotaExceededError");
    };
  },
};

for (const [fault, script] of Object.entries(STORAGE_FAULTS)) {
  test(`with storage ${fault}, play goes on and the page says that the game is not kept`, () =>
    site.visit(
      "play/starboard.html",
      { before: (context) => context.addInitScript(script) },
      async (page) => {
        assert.doesNotMatch(await page.locator("#table").textContent(), /needs JavaScript/);
        await press(page, "Start the game");
        await press(page, space(page, "A"));
        assert.equal((await story(page))[0], "Ann places a rose on A.");
        assert.equal(await refusal(page).count(), 0);
        assert.match(await page.locator("#table").innerText(), /not keeping the game/);
      },
    ));
}

test("a kept game that cannot be opened is left alone, and can be saved", () =>
  site.visit("play/roses.html", havingKept("roses", '{"damaged": true}'), async (page) => {
    assert.match(await refusal(page).textContent(), /kept cannot be opened/);
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      click(button(page, "Save the game that was kept")),
    ]);
    assert.equal(`${await (await download.createReadStream()).toArray()}`, '{"damaged": true}');
  }));
