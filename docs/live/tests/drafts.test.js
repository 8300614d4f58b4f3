// What a person has written is never lost, sent with another move, or posted twice.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { push, sit, updatesOf, visitScripted } from "./scripted.js";
import { box, button, click, openSite, PHONE, refusal, story, verb, write } from "./site.js";

const site = await openSite();
after(site.close);

const [ravens, spoken, roses, long, ...pages] = updatesOf(`
match = rd.Match.from_state(ravens.GAME, ravens.position({"Ann": 0, "Bo": 0, "Cy": 0}, pile=90))
send(0)
old = match = match.play(ravens.Say(0, words="Hark."))
send(0, sent[-1]["snapshot"]["cursor"])
match = rd.Match.start(roses.GAME, ["Ann", "Bo", "Cy", "Di"], seed=1)
send(0)
match = old.at(0).extend([ravens.Say(1, words=f"Line {n}") for n in range(250)])
send(0)
sent += [[0, None, story_page(old, 0, None)], [1, None, story_page(match, 0, None)]]
sent.append([1, sent[3]["earlier"], story_page(match, 0, sent[3]["earlier"])])`);

test("under a scripted host", (t) =>
  visitScripted(
    site,
    PHONE,
    async (page) => {
      const submit = () => click(page.locator(".send .primary"));
      const played = () => page.evaluate(() => played);
      const field = (name) => page.getByRole("textbox", { name, exact: true });
      const hinting = (answer) =>
        page.evaluate((answer) => (window.offers = { hint: async () => ({ answer }) }), answer);

      await t.test(
        "the words of a cancelled form go with no other verb, and come back",
        async () => {
          await sit(page, ravens);
          await click(verb(page, "find"));
          await write(box(page), "A jarl.");
          await click(button(page, "Cancel"));
          await click(verb(page, "freki"));
          assert.deepEqual(
            (await played()).map(({ words }) => words),
            [""],
          );
          await sit(page, ravens, true);
          assert.match(await page.locator(".kept").innerText(), /Find a body.*A jarl/);
          await click(verb(page, "find"));
          assert.equal(await box(page).inputValue(), "A jarl.");
        },
      );

      await t.test("nor do they go with a hint for another verb", async () => {
        await hinting({ type: "geri" });
        await sit(page, ravens);
        await click(verb(page, "find"));
        await write(box(page), "A jarl.");
        await click(button(page, "Hint"));
        await click(button(page, "Play it"));
        assert.deepEqual(
          (await played()).map(({ words }) => words),
          [""],
        );
      });

      await t.test("a hint names its move by the form's labels", async () => {
        await hinting({ type: "find", count: 3, facts: [] });
        await sit(page, ravens);
        await click(button(page, "Hint"));
        assert.equal(
          await page.locator(".advice span").textContent(),
          "A bot would choose Find a body. How many baubles do you take? 3.",
        );
      });

      await t.test("a hint's Play it keeps a name and ticks", async () => {
        const { example } = roses.snapshot.menu[0];
        await hinting(example);
        await sit(page, roses);
        await click(verb(page, "create"));
        await write(field("His name"), "Wyn");
        await click(button(page, "Hint"));
        await click(button(page, "Play it"));
        await click(verb(page, "create"));
        await click(page.getByRole("checkbox", { name: /temperate/ }));
        await click(button(page, "Hint"));
        assert.match(await page.locator(".advice").textContent(), new RegExp(example.traits[0]));
        await click(button(page, "Play it"));
        const [named, ticked] = (await played()).map(({ answer }) => answer);
        assert.deepEqual([named.lover, named.traits], ["Wyn", example.traits]);
        assert.deepEqual(ticked.traits, ["temperate"]);
      });

      await t.test("Take back puts a move's facts back in its form", async () => {
        await page.evaluate(() => {
          const action = {
            type: "find",
            seat: 0,
            count: 2,
            facts: [["age", "old"]],
            words: "A jarl.",
          };
          window.offers = { takeBack: async () => action };
        });
        await sit(page, ravens);
        await click(button(page, "Take back"));
        await click(verb(page, "find"));
        await submit();
        const [{ answer, words }] = await played();
        assert.deepEqual(
          [answer, words],
          [{ type: "find", count: 2, facts: [["age", "old"]] }, "A jarl."],
        );
      });

      await t.test("a field shows its limit before it is passed", async () => {
        await sit(page, roses);
        await click(verb(page, "create"));
        await field("His name").fill("W".repeat(80));
        await box(page).fill("W".repeat(9000));
        assert.deepEqual(await page.locator(".limit:visible").allTextContents(), [
          "80 of at most 100 characters",
          "9,000 of at most 10,000 characters",
        ]);
      });

      await t.test(
        "words whose reply was lost go again with their ticket, or not at all",
        async () => {
          await page.evaluate(async () => {
            const { Refused } = await import("../_static/live/refused.js");
            const lost = new Refused({ code: "unreached", message: "No reply." });
            window.offers = { play: async (move) => (played.push(move), Promise.reject(lost)) };
          });
          await sit(page, ravens);
          await write(box(page), "Hark.");
          await click(verb(page, "say"));
          await refusal(page).waitFor();
          // The page is opened again, and the game has gone on.
          await sit(page, { ...ravens, snapshot: { ...ravens.snapshot, ticket: "later" } }, true);
          await click(verb(page, "say"));
          await push(page, spoken);
          await click(verb(page, "say"));
          assert.deepEqual(
            (await played()).map(({ ticket }) => ticket),
            [ravens.snapshot.ticket],
          );
          assert.deepEqual([await box(page).inputValue(), await refusal(page).count()], ["", 0]);
        },
      );

      await t.test("a long story and an earlier game are read in pages, and saved", async () => {
        await page.evaluate((pages) => {
          const story = async (game, before) =>
            pages.find(([g, b]) => g === game && b === before)[2];
          window.offers = { story };
        }, pages);
        await sit(page, { ...long, earlier_games: 1 });
        const said = () => page.locator(".story q").allTextContents();
        const whole = ["Hark.", ...Array.from({ length: 250 }, (_, n) => `Line ${n}`)];
        for (const count of [200, 250]) {
          assert.equal((await story(page)).length, count);
          await click(button(page, "Read earlier"));
        }
        assert.deepEqual([await said(), await button(page, "Read earlier").count()], [whole, 0]);
        await click(button(page, "More"));
        const [file] = await Promise.all([
          page.waitForEvent("download"),
          click(button(page, "Save the story")),
        ]);
        const text = (await (await file.createReadStream()).toArray()).join("");
        assert.deepEqual(text.match(/Game \d|Hark\.|Line \d+/g), [
          "Game 1",
          "Hark.",
          "Game 2",
          ...whole.slice(1),
        ]);
      });
    },
    true,
  ));
