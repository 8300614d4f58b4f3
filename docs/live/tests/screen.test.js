// The table under a scripted host, with no Python in the page: how it looks, and what it survives.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import axe from "axe-core";
import { push, sit, updatesOf, visitScripted } from "./scripted.js";
import { box, button, click, openSite, PHONE, python, story, verb, write } from "./site.js";

const site = await openSite();
after(site.close);
const visit = (...rest) => visitScripted(site, ...rest);

const PHASES = JSON.parse(python(readFileSync(new URL("phases.py", import.meta.url), "utf8")));
const SMALL = { viewport: { width: 320, height: 568 } };
const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** What cannot be scrolled to, is covered or is cut off, and each control too low for a finger. */
function misfits() {
  const shown = (selector) =>
    [...document.querySelectorAll(`#table :is(${selector})`)].filter((one) =>
      one.checkVisibility(),
    );
  const isOnTop = (element) => {
    const { x, y, width, height } = element.getClientRects()[0];
    const owner = element.closest("g, label") ?? element;
    return owner.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  const start = scrollY;
  /** Only the page is scrolled, and no pane inside it. */
  const isInReach = (element) => {
    for (const top of [start, 0]) {
      scrollTo({ top, behavior: "instant" });
      const { y, height } = element.getClientRects()[0];
      scrollBy({ top: y + height / 2 - innerHeight * 0.6, behavior: "instant" });
      if (isOnTop(element)) return true;
    }
  };
  const unseen = shown(".fields > p b").filter((head) => !isOnTop(head));
  const needed = shown(
    ".tools button, [data-space] > circle:first-child, .turn :is(.question, button, input, select, textarea, legend)",
  );
  const cut = shown(".turn, .turn div").filter(
    (one) => getComputedStyle(one).overflowY !== "visible" && one.scrollHeight > one.clientHeight,
  );
  const low = shown("button:not(.name), select, textarea").filter((one) => one.offsetHeight < 44);
  const isTooWide = document.documentElement.scrollWidth > innerWidth;
  return [...unseen, ...needed.filter((one) => !isInReach(one)), ...cut, ...low]
    .map((one) => one.outerHTML.slice(0, 80))
    .concat(isTooWide ? "the page" : []);
}

const violations = (page) =>
  page.evaluate(async () => {
    const { violations } = await axe.run("#table", { resultTypes: ["violations"] });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  });

// axe-core is slow, so it looks at one screen in each colour scheme.
for (const [name, { hasAxe, ...options }] of Object.entries({
  "a small phone": { ...SMALL, hasAxe: true },
  "a phone held sideways": { viewport: { width: 640, height: 360 } },
  "a desktop in the dark": { ...DESKTOP, colorScheme: "dark", hasAxe: true },
})) {
  test(`on ${name}, all of each phase and each form is in reach`, (t) =>
    visit({ ...options, reducedMotion: "reduce" }, async (page) => {
      await page.evaluate(axe.source);
      const [faults, forms] = [[], new Set()];
      const check = async (where) => {
        const found = [await page.evaluate(misfits), hasAxe ? await violations(page) : []];
        faults.push(...found.flat().map((fault) => `${where}: ${fault}`));
      };
      for (const [phase, update] of Object.entries(PHASES)) {
        await sit(page, update);
        await check(phase);
        for (const entry of update.snapshot.menu) {
          const form = `${update.snapshot.game} ${entry.verb}`;
          if (forms.has(form) || !(await verb(page, entry.verb).textContent()).includes("…"))
            continue;
          forms.add(form);
          await verb(page, entry.verb).press("Enter");
          await check(form);
          await page.keyboard.press("Escape");
          assert.equal(await page.evaluate(() => document.activeElement.dataset.key), entry.verb);
        }
      }
      assert.deepEqual(faults, []);
      assert.ok(Object.keys(PHASES).length > 30 && forms.size > 15);
      t.diagnostic(`${Object.keys(PHASES).length} phases and ${forms.size} forms`);
    }));
}

test("on a bare page", (t) =>
  visit(
    PHONE,
    async (page) => {
      await t.test(
        "there are only the controls that the host offers, and help needs no hover",
        async () => {
          const update = PHASES["ravens Scavenging"];
          await sit(page, update);
          assert.deepEqual(await page.locator(".tools button").allTextContents(), [
            "Rules",
            "More",
          ]);
          assert.deepEqual(await page.evaluate(misfits), []);
          await click(button(page, "Explain the moves"));
          const shown = await page.locator("#table").innerText();
          for (const text of [update.snapshot.goal, update.snapshot.menu[0].help])
            assert.ok(shown.includes(text));
        },
      );

      await t.test("a choice that matters opens unmade", async () => {
        for (const [phase, name] of [
          ["roses Staking", "stake"],
          ["roses Telling", "guess"],
        ]) {
          await sit(page, PHASES[phase]);
          await click(verb(page, name));
          await click(page.locator(".send .primary"));
          assert.deepEqual(await page.evaluate(() => played[0].answer), { type: name });
        }
      });

      await t.test("a full box still says that its words are public", async () => {
        await sit(page, PHASES["roses Creating"]);
        await write(box(page), "Osric is a ferryman.");
        await click(verb(page, "create"));
        assert.match(await page.locator(".box label").innerText(), /everyone hears this/);
      });

      const colourOf = (trait) =>
        page
          .locator(".chips label", { hasText: trait })
          .getByRole("img")
          .getAttribute("aria-label");

      await t.test("a trait shows the colour of its Rose", async () => {
        await sit(page, PHASES["roses Creating"]);
        await click(verb(page, "create"));
        assert.deepEqual([await colourOf("honest"), await colourOf("cunning")], ["white", "red"]);
      });

      await t.test("under a high Moon, each trait shows the other Rose", async () => {
        const [update] = updatesOf(`
match = rd.Match.start(roses.GAME, ["Ann", "Bo", "Cy", "Di"], rules=roses.Rules(moon="high"), seed=1)
send(0)`);
        await sit(page, update);
        await click(verb(page, "create"));
        assert.deepEqual([await colourOf("honest"), await colourOf("cunning")], ["red", "white"]);
        assert.match(await page.locator(".story").textContent(), /Moon: high/);
      });

      await t.test("a rival that two roses can reach has the odds of the chosen one", async () => {
        const [update] = updatesOf(`
board = {"Ann": {"A": "fire", "B": "plain"}, "Bo": {"AB": "plain"}}
match = rd.Match.from_state(starboard.GAME, starboard.position(board))
send(0)`);
        await sit(page, update);
        await click(verb(page, "move"));
        const odds = page.locator("[name=target] label", { hasText: /^AB/ }).locator("small");
        for (const { action, sentence } of update.snapshot.odds) {
          await click(page.locator("[name=source] label", { hasText: action.source }));
          assert.deepEqual(await odds.allTextContents(), [sentence]);
        }
        assert.equal(update.snapshot.odds.length, 2);
      });

      await t.test("the rules in force are seen at the start, though lots were drawn", async () => {
        await sit(page, { ...PHASES["ravens Laying"], in_force: ["A tithe.\n".repeat(40)] });
        assert.equal(await page.locator(".story").evaluate((one) => one.scrollTop), 0);
        assert.ok((await page.locator(".in-force").boundingBox()).y >= 0);
      });

      await t.test("a game of the user's own is shown in its own words", async () => {
        const update = Object.values(PHASES).at(-1);
        await sit(page, update);
        assert.equal(await page.locator(".picture").textContent(), update.snapshot.summary);
      });

      await t.test("a Lover and a knight are in reach while a trait is chosen", async () => {
        for (const [phase, name, title, shown] of [
          ["roses Telling", "invoke", "Your Lover", /You play/],
          ["polaris Bidding", "bid", "The knight", /Ice.*Offices/s],
        ]) {
          await sit(page, PHASES[phase]);
          await click(verb(page, name));
          await click(button(page, title).last());
          assert.match(await page.locator("dialog").innerText(), shown);
        }
      });

      await t.test("a question stays whole while the bots wait", async () => {
        const [update] = updatesOf(`
match = rd.Match.from_state(ravens.GAME, ravens.position({"Dr. No": 0, "Bo": 0}, pile=9))
send(1)`);
        await sit(page, update);
        await page.evaluate(() => table.showBots({ isHeldUp: true }));
        assert.equal(await page.locator(".question").textContent(), update.snapshot.prompt);
        assert.ok(await page.getByText("The bots will play when you are ready.").isVisible());
      });

      await t.test("a knight shows a recipe's modifiers, and no trait that is lost", async () => {
        const [spring, whole, burnt] = updatesOf(`
from polaris_burning import BURNING, Burn
from polaris_seasons import SEASONS
seats = {"Ann": polaris.parse_knight("veteran"), "Bo": None, "Cy": None, "Di": None}
match = rd.Match.from_state(SEASONS, polaris.position(seats, scene=0))
match = match.play(SEASONS.parse_action(match.view(0), "declare"))
send(0)
match = rd.Match.from_state(BURNING, polaris.position(seats, scene=0, declarer="heart"))
send(0)
match = match.play(Burn(0, "Starlight Sword"))
send(0)`);
        const knight = page.locator(".knight");
        await sit(page, spring);
        assert.match(await knight.innerText(), /-1\s*the spring/);
        await sit(page, whole);
        assert.match(await knight.textContent(), /Starlight Sword/);
        await sit(page, burnt);
        assert.match(await knight.innerText(), /\+3\s*a burnt trait/);
        assert.doesNotMatch(await knight.textContent(), /Starlight Sword/);
      });

      await t.test("the end says who won, with the sums", async () => {
        const { snapshot } = PHASES["ravens Over"];
        await sit(page, PHASES["ravens Over"]);
        for (const seat of snapshot.outcome.winners)
          assert.match(
            await page.locator(".ending").textContent(),
            new RegExp(seat ? snapshot.players[seat] : "You"),
          );
        const cards = await page.locator(".seats > li").allInnerTexts();
        snapshot.outcome.totals.forEach((total, seat) =>
          assert.match(cards[seat], new RegExp(`total ${total}`)),
        );
      });

      const [first, talked, longer, takenBack, watched] = updatesOf(`
state = ravens.position({"Ann": 0, "Bo": 0, "Cy": 0}, pile=90, rules=ravens.GAME.recommended(3))
match = start = rd.Match.from_state(ravens.GAME, state, seed=1)
send(0)
for count in 30, 5:
    match = match.extend([ravens.Say(1, words=f"Line {n} of {count}") for n in range(count)])
    send(0, sent[-1]["snapshot"]["cursor"])
match = start.play(ravens.Geri(2))
send(0, sent[-1]["snapshot"]["cursor"])
send(None)`);

      await t.test(
        "all since the last move is shown, and the moves stay where they were",
        async () => {
          await sit(page, first);
          const before = await verb(page, "find").boundingBox();
          await push(page, talked);
          const { y } = await verb(page, "find").boundingBox();
          assert.ok(Math.abs(y - before.y) < 2);
          const hidden = await page
            .locator(".story")
            .evaluate((one) => one.scrollHeight - one.clientHeight);
          assert.deepEqual([hidden, (await story(page)).length], [0, 30]);
        },
      );

      await t.test("an update disturbs neither typing nor reading", async () => {
        await page.setViewportSize(DESKTOP.viewport);
        await sit(page, first);
        await click(verb(page, "find"));
        await click(page.getByRole("radio", { name: /^2/ }));
        await write(box(page), "A jarl");
        await push(page, talked);
        await page.keyboard.type(", face down.");
        await click(page.locator(".send .primary"));
        const [{ answer, words }] = await page.evaluate(() => played);
        assert.deepEqual([answer.count, words], [2, "A jarl, face down."]);

        const scroller = page.locator(".story");
        await scroller.press("Home");
        await page.waitForFunction(() => document.querySelector(".story").scrollTop === 0);
        await push(page, longer);
        await button(page, "Latest ↓").waitFor();
        assert.deepEqual(
          [await scroller.evaluate((one) => one.scrollTop), (await story(page)).length],
          [0, 35],
        );
      });

      await t.test("the story follows a take-back, and marks a stand-in's move", async () => {
        await push(page, { ...takenBack, stand_ins: [0] });
        assert.deepEqual(await story(page), [`stand-in ${takenBack.snapshot.events[0].text}`]);
      });

      await t.test("a press is answered as it began, whatever comes meanwhile", async () => {
        await sit(page, first);
        await verb(page, "freki").hover();
        await page.mouse.down();
        await push(page, takenBack);
        await page.mouse.up();
        await verb(page, "geri").waitFor({ state: "detached" });
        assert.deepEqual(await page.evaluate(() => played.map(({ answer }) => answer.type)), [
          "freki",
        ]);
      });

      await t.test("a spectator has no moves and no box", async () => {
        await sit(page, watched);
        assert.equal(await page.locator(".turn :is(button, textarea, input):visible").count(), 0);
        assert.equal((await story(page)).length, 1);
      });

      await t.test("names that are written from the right leave a sentence in order", async () => {
        const [update] = updatesOf(`
state = ravens.position({"אבי": 3, "דנה": 0})
match = rd.Match.from_state(ravens.GAME, state).play(ravens.Give(0, 1, 1))
send(0)`);
        await sit(page, update);
        const lefts = await page
          .locator(".story li")
          .first()
          .evaluate((line) =>
            [...line.childNodes].map((node) => {
              const range = new Range();
              range.setStart(node, 0);
              range.setEnd(node, node instanceof Text ? 2 : 1);
              return range.getBoundingClientRect().right;
            }),
          );
        assert.equal(lefts.length, 4);
        assert.deepEqual(
          lefts,
          lefts.toSorted((a, b) => a - b),
        );
      });
    },
    true,
  ));
