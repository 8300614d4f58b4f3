// Choose a game, send the link, sit down. The table itself is in the package's page folder.

import { button, fill, make, rendered } from "../page/dom.js";
import { awaited } from "../page/question.js";
import { Refused } from "../page/refused.js";
import { setupForm } from "../page/setup.js";
import { Table } from "../page/table.js";

const root = document.querySelector(".game-table");
const heading = document.querySelector("h1");
const link = new URLSearchParams(location.search).get("table");
const here = `tables/${encodeURIComponent(link)}`;
const UNREACHED = "The server cannot be reached.";

/** Ask the server. A request with a body is a POST. */
async function ask(path, body) {
  const headers = { "Content-Type": "application/json" };
  const post = body && { method: "POST", headers, body: JSON.stringify(body) };
  let response, answer;
  try {
    response = await fetch(`api/${path}`, {
      ...post,
      signal: AbortSignal.timeout(35_000),
    });
    answer = await response.json();
  } catch {
    const message = `${UNREACHED} Try again: nothing is ever played twice.`;
    throw new Refused({ code: "unreached", message, field: null });
  }
  if (!response.ok) throw new Refused(answer);
  return answer;
}

const field = (label, control) => make("label", { className: "field" }, label, control);
const refusal = (error) => make("p", { className: "refusal", role: "alert" }, error.message);

async function chooseGame() {
  const games = await ask("games");
  const choice = make("select", {}, ...games.map(({ title }) => new Option(title)));
  const minutes = make("input", {
    type: "number",
    min: 1,
    max: 10_080,
    value: 10,
    required: true,
  });
  const rest = make("div");
  choice.onchange = () => {
    const { name: game, fewest, most, usual } = games[choice.selectedIndex];
    const form = setupForm({
      ...{
        key: `friends:${game}`,
        fewest,
        most,
        usual,
        names: false,
        label: "Open the table",
      },
      extra: [field("Minutes for a move, before a stand-in makes it", minutes)],
      advise: (count) => ask(`setup/${count}?${new URLSearchParams({ game })}`),
      async start({ count, rules }) {
        const opened = await ask("tables", {
          game,
          count,
          rules,
          minutes: minutes.valueAsNumber,
        });
        location.search = new URLSearchParams({ table: opened.link });
      },
    });
    fill(rest, form);
  };
  choice.onchange();
  fill(root, make("div", { className: "gathering" }, field("Game", choice), rest));
}

/** The page before the start. It gives a function that shows the news. */
function gathering() {
  const [notice, seated, waiting] = [
    make("div"),
    make("ol", { className: "seated" }),
    make("p", { role: "status" }),
  ];
  const send = (path, body = {}) =>
    ask(`${here}/${path}`, body).then(
      () => fill(notice),
      (error) => fill(notice, refusal(error)),
    );
  const address = make("input", {
    readOnly: true,
    value: location.href,
    ariaLabel: "The link",
  });
  const copy = button("Copy", () => {
    address.select();
    // Unlike navigator.clipboard, this works without TLS.
    if (document.execCommand("copy")) fill(copy, "Copied");
  });
  const name = make("input", {
    required: true,
    maxLength: 32,
    autocomplete: "nickname",
  });
  const sit = make("form", { className: "gathering" }, field("Your name", name));
  sit.append(make("button", { className: "primary" }, "Sit down"));
  sit.onsubmit = (event) => (event.preventDefault(), send("sit", { name: name.value }));
  const start = button("Start the game", () => send("start"), "primary");
  const leave = button("Stand up", () => send("leave"), "quiet");
  const rules = make("details", { className: "rules" }, make("summary", {}, "How to play"));
  ask(`${here}/rules`).then(
    (html) => rules.append(...rendered(html)),
    (error) => rules.append(refusal(error)),
  );
  const invitation = make("p", {}, "Send this link to your friends. Anyone who has it may watch.");
  const row = (...children) => make("div", { className: "row" }, ...children);
  const parts = [invitation, row(address, copy), seated, waiting, sit, notice, row(start, leave)];
  fill(root, make("div", { className: "gathering" }, ...parts, rules));

  return ({ names, size, seat }) => {
    const who = (n) => (names[n] ?? "Free, or else a bot") + (n === seat ? " (you)" : "");
    fill(
      seated,
      ...Array.from({ length: size }, (_, n) => make("li", {}, make("bdi", {}, who(n)))),
    );
    const isFull = names.length === size;
    const watching = isFull && seat === null ? "Every seat is taken, so you will watch. " : "";
    fill(waiting, names.length > 0 && seat !== 0 && `${watching}${names[0]} will start the game.`);
    [sit.hidden, start.hidden, leave.hidden] = [isFull || seat !== null, seat !== 0, seat === null];
  };
}

/** The page after the start. It gives the table, and a function that shows the news on it. */
function playing({ seat, names }) {
  const send = (path, body = {}) => ask(`${here}/${path}`, body);
  const leave = {
    label: "Leave my seat to a stand-in",
    run: () => send("leave"),
  };
  let writing, latest;
  const host = {
    play: (move) => send("play", move),
    rules: () => ask(`${here}/rules`),
    playAgain: () => send("again"),
    tools: seat === null ? [] : [leave],
    onBusy(isBusy) {
      clearInterval(writing);
      const holdOn = () => send("hold_on").catch(() => {});
      writing = isBusy && setInterval(holdOn, 4000);
      if (isBusy && latest.bots_wait) holdOn();
      showBots();
    },
  };
  const table = new Table(root, host, { key: `friends:${link}` });
  const control = (label, path, body) =>
    button(label, () => send(path, body).catch((error) => table.complain(error)), "primary");
  const goOn = control("Let the others play", "let_go");
  const comeBack = control("Take my seat back", "sit", { name: names[seat] });

  /** Out of turn, the bots wait only for a moment, unless the person is writing. */
  function pause(seconds) {
    const label = `The bots pause for ${seconds} seconds. Skip the pause`;
    const skip = control(label, "let_go");
    skip.className = "pausing";
    skip.style.setProperty("--pause", `${seconds}s`);
    return skip;
  }

  function showBots() {
    const { update, bots_wait: seconds } = latest;
    const isHeldUp = !!seconds && (!!writing || awaited(update.snapshot).includes(seat));
    const waiting = isHeldUp ? goOn : seconds ? pause(seconds) : undefined;
    const isAway = update.seat_notes[seat] === "away";
    table.showBots({ control: isAway ? comeBack : waiting, isHeldUp });
  }

  function show(news) {
    table.show((latest = news).update);
    showBots();
  }
  return { table, show };
}

/** Ask for news, for ever. The server holds each request until there is some. */
async function follow() {
  let [version, game, showSeats] = [""];
  const offline = refusal({ message: `${UNREACHED} Trying again.` });
  while (true) {
    let news;
    try {
      const query = new URLSearchParams({
        version,
        since: game?.table.cursor ?? "",
      });
      news = await ask(`${here}?${query}`);
    } catch (error) {
      if (error.code === "refused") throw error;
      if (game) game.table.announce(offline.textContent);
      else root.prepend(offline);
      version = ""; // So that the next request is answered at once.
      await new Promise((resolve) => setTimeout(resolve, 1000));
      continue;
    }
    offline.remove();
    game?.table.announce("");
    if (!news) continue;
    version = news.version;
    document.title = heading.textContent = news.title;
    if (news.update) (game ??= playing(news)).show(news);
    else (showSeats ??= gathering())(news);
  }
}

(link ? follow : chooseGame)().catch((error) =>
  fill(root, refusal(error), make("a", { href: "." }, "Open a new table")),
);
