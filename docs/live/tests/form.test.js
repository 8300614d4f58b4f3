// Forms, made from the schemas that the games really give.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { button, click, openSite, python, write } from "./site.js";

const site = await openSite();
after(site.close);

/** Each game's switches, and a menu's entry for each verb that some seeded games offer. */
const SAMPLES = `
import json, random, ritualdice as rd
from ritualdice import lab
samples = {}
for name, game in rd.GAMES.items():
    rules = game.recommended(4)
    samples[name] = {"schema": rd.json_schema(type(rules)), "example": rd.to_data(rules)}
    for seed, bot in enumerate([lab.random_bot, lab.sensible_bot(game)] * 2):
        match, rng = rd.Match.start(game, "Ann Bo Cy Di".split(), rules=rules, seed=seed), random.Random(seed)
        while match.action_count < 300 and (action := lab.bot_action(match, dict.fromkeys(range(4), bot), rng)):
            if f"{name} {type(action).__name__}" not in samples:
                written = {key: value for key, value in rd.to_data(action).items() if key != "seat"}
                entry = next(e for e in match.snapshot(action.seat)["menu"] if e["verb"] == written["type"])
                samples[f"{name} {type(action).__name__}"] = {"schema": entry["schema"], "example": written}
            match = match.play(action)
print(json.dumps(samples))`;

test("a form gives back the switches or the action that it was filled in with", (t) =>
  site.visit("index.html", {}, async (page) => {
    const samples = Object.entries(JSON.parse(python(SAMPLES)));
    const answers = await page.evaluate(async (samples) => {
      const { formFor } = await import("./_static/live/form.js");
      return samples.map(([, { schema, example }]) => formFor(schema, example).read());
    }, samples);
    // Text that is left empty is left out, and boxes that are ticked have no order.
    const plain = (key, item) =>
      item === "" ? undefined : key === "traits" ? item.toSorted() : item;
    const written = (value) => JSON.parse(JSON.stringify(value, plain));
    samples.forEach(([name, { example }], index) =>
      assert.deepEqual([name, written(answers[index])], [name, written(example)]),
    );
    assert.ok(samples.length > 50);
    t.diagnostic(`${samples.length} forms`);
  }));

test("a form offers only the combinations that its schema allows", () =>
  site.visit("index.html", {}, async (page) => {
    await page.evaluate(async () => {
      const { formFor } = await import("./_static/live/form.js");
      const properties = {
        to: { enum: ["Bo", "Cy"] },
        count: { type: "integer", minimum: 1, maximum: 3 },
      };
      const anyOf = [
        { properties: { to: { enum: ["Bo"] }, count: { minimum: 1, maximum: 2 } } },
        { properties: { to: { enum: ["Cy"] }, count: { enum: [3] } } },
      ];
      window.form = formFor({ properties, anyOf }, { to: "Bo", count: 2 });
      document.querySelector("article").prepend(form.element);
    });
    assert.deepEqual(await page.locator("[name=count] label").allTextContents(), ["1", "2"]);
    await page.getByRole("radio", { name: "Cy" }).evaluate((radio) => radio.click());
    assert.deepEqual(await page.evaluate(() => form.read()), { to: "Cy", count: 3 });
  }));

test("a new table plays the author's game, until one tick adds our house rules", () =>
  site.visit("index.html", {}, async (page) => {
    const setup = JSON.parse(
      python(`
import json, ritualdice as rd
from ritualdice_examples.page_data import setup_for
print(json.dumps(setup_for(rd.ravens.GAME, 3)))`),
    );
    const show = (advice) =>
      page.evaluate(async (advice) => {
        const { setupForm } = await import("./_static/live/setup.js");
        const like = { players: ["Ann", "Bo", "Cy"], seat: 0, rules: advice.recommended };
        const start = ({ rules }) => (window.started = rules);
        const settings = { key: "test", fewest: 2, most: 9, usual: 3, like, start };
        document
          .querySelector("article")
          .replaceChildren(setupForm({ ...settings, advise: async () => advice }));
      }, advice);
    const started = async () => {
      await click(button(page, "Start the game"));
      return page.evaluate(() => started);
    };
    await show(setup);
    assert.deepEqual(await started(), setup.defaults);
    await click(page.getByLabel("Add our house rules"));
    assert.deepEqual(await started(), setup.recommended);

    await click(page.getByText("Switches ("));
    await click(page.locator("[name=fixed_pile]").getByLabel("A number"));
    await write(page.getByRole("spinbutton", { name: "Fixed pile" }), "20");
    await show({ ...setup, house_rules: ["Ravens pay a tithe."] });
    assert.deepEqual(await started(), { ...setup.recommended, fixed_pile: 20 });
    assert.match(
      await page.locator(".setup").innerText(),
      /^Ravens pay a tithe\..*with our house rules\. You have changed: Fixed pile: 20\./s,
    );
  }));
