// Choose a game, send the link, sit down. The table itself is in the package's page folder.

import { button, fill, make, popUp, rendered } from "../page/dom.js";
import { awaited } from "../page/question.js";
import { Refused } from "../page/refused.js";
import { setupForm } from "../page/setup.js";
import { keep, recall } from "../page/storage.js";
import { opening } from "../page/story.js";
import { Table } from "../page/table.js";

const root = document.querySelector(".game-table");
const heading = document.querySelector("h1");
const link = new URLSearchParams(location.search).get("table");
const key = `friends:${link}`;
const UNREACHED = "The server cannot be reached.";
/** Which of the link's games is on the screen. It stays there until the person moves on. */
let game = recall(`${key}:game`) ?? "";
let polling;

const here = (path, query) =>
  `tables/${encodeURIComponent(link)}${path}?${new URLSearchParams({ game, ...query })}`;
const send = (path, body = {}) => ask(here(`/${path}`), body);

function showLastGame() {
  game = "";
  polling.abort();
}

/** Ask the server. A request with a body is a POST. */
async function ask(path, body, stop = new AbortController()) {
  const headers = { "Content-Type": "application/json" };
  const post = body && { method: "POST", headers, body: JSON.stringify(body) };
  const timer = setTimeout(() => stop.abort("late"), 35_000);
  let response, answer;
  try {
    response = await fetch(`api/${path}`, { ...post, signal: stop.signal });
    answer = await response.json();
  } catch {
    throw new Refused({ code: "unreached", message: `${UNREACHED} Try again.`, field: null });
  } finally {
    clearTimeout(timer);
  }
  if (!response.ok) throw new Refused(answer);
  return answer;
}

const field = (label, control) => make("label", { className: "field" }, label, control);
const nameBox = () => make("input", { required: true, maxLength: 32, autocomplete: "nickname" });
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
  const attempt = (path, body) =>
    send(path, body).then(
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
  const name = nameBox();
  const sit = make("form", { className: "gathering" }, field("Your name", name));
  sit.append(make("button", { className: "primary" }, "Sit down"));
  sit.onsubmit = (event) => (event.preventDefault(), attempt("sit", { name: name.value }));
  const start = button("Start the game", () => attempt("start"), "primary");
  const leave = button("Stand up", () => attempt("leave"), "quiet");
  const rules = make("details", { className: "rules" }, make("summary", {}, "How to play"));
  const inForce = make("div");
  ask(here("/rules")).then(
    (told) => {
      fill(inForce, opening(told.in_force.split("\n")));
      rules.append(...rendered(told.html));
    },
    (error) => rules.append(refusal(error)),
  );
  const invitation = make("p", {}, "Send this link to your friends. Anyone who has it may watch.");
  const row = (...children) => make("div", { className: "row" }, ...children);
  const parts = [invitation, row(address, copy), seated, waiting, sit, notice, row(start, leave)];
  fill(root, make("div", { className: "gathering" }, ...parts, inForce, rules));

  return ({ names, size, seat }) => {
    const who = (n) => (names[n] ?? "Free, or else a bot") + (n === seat ? " (you)" : "");
    fill(
      seated,
      ...Array.from({ length: size }, (_, n) => make("li", {}, make("bdi", {}, who(n)))),
    );
    const isFull = names.length === size;
    const watching = isFull && seat === null ? "Every seat is taken, so you will watch. " : "";
    fill(waiting, names.length > 0 && `${watching}Anyone who is seated may start the game.`);
    [sit.hidden, start.hidden, leave.hidden] = [
      isFull || seat !== null,
      seat === null,
      seat === null,
    ];
  };
}

/** The page after the start. It gives the table, and a function that shows the news on it. */
function playing(first) {
  const { seat } = first;
  let [latest, isHolding, holding, timer] = [first, first.is_holding, Promise.resolve()];
  const host = {
    play: (move) => send("play", move),
    rules: async () => (await ask(here("/rules"))).html,
    story: (game, before) => ask(here("/story", { game, before: before ?? "" })),
    playAgain: () => send("again").then(showLastGame),
    tools:
      seat === null ? [] : [{ label: "Leave my seat to a stand-in", run: () => send("leave") }],
    onBusy(isBusy) {
      clearTimeout(timer);
      timer = setTimeout(hold, 300, isBusy); // A move that is sent at once needs no hold.
    },
  };
  const table = new Table(root, host, { key });
  const control = (label, job) =>
    button(label, () => Promise.resolve(job()).catch((error) => table.complain(error)), "primary");
  const goOn = control("Let the others play", () => send("go_on"));
  const comeBack = control("Take my seat back", () => send("come_back"));
  const watch = control("Watch the next game", showLastGame);
  const sitDown = control("Take a bot's seat", chooseSeat);
  const isAway = () => latest.update.seat_notes[seat] === "away";

  /** Keep the bots waiting while the person writes or reads, or let them go. */
  function hold(isBusy) {
    const hasBots = latest.bots.length > 0 || latest.update.seat_notes.includes("away");
    const writing = isBusy && hasBots && seat !== null && !latest.has_left;
    if (writing === isHolding) return;
    isHolding = writing;
    holding = holding.then(() => send("hold", { writing })).catch(() => {});
  }

  function chooseSeat() {
    const [name, notice] = [nameBox(), make("div")];
    const take = (seat) =>
      send("sit", { name: name.value, seat }).then(
        () => dialog.close(),
        (error) => fill(notice, refusal(error)),
      );
    const seats = latest.bots.map((n) => button(`Replace ${latest.names[n]}`, () => take(n)));
    name.onkeydown = (press) => {
      if (press.key !== "Enter" || press.isComposing) return;
      press.preventDefault();
      if (seats.length === 1) seats[0].click();
      else seats[0].focus();
    };
    const parts = [field("Your name", name), make("div", { className: "row" }, ...seats), notice];
    const dialog = popUp(
      table.element,
      { title: "Take a bot's seat", className: "more" },
      ...parts,
    );
    name.focus();
  }

  /** Out of turn, the bots wait only for a moment, unless the person is writing. */
  function pause(seconds) {
    const skip = control(`The bots pause for ${seconds} seconds. Skip the pause`, () =>
      send("go_on"),
    );
    skip.className = "pausing";
    skip.style.setProperty("--pause", `${seconds}s`);
    return skip;
  }

  function offer({ update, bots, has_next: hasNext, may_go_on: mayGoOn, bots_wait: seconds }) {
    if (update.snapshot.outcome) return seat === null && hasNext ? watch : undefined;
    if (seat === null) return bots.length ? sitDown : undefined;
    return isAway() ? comeBack : mayGoOn ? goOn : seconds ? pause(seconds) : undefined;
  }

  function show(news) {
    if (news.seat !== seat) return location.reload();
    const { snapshot, seat_notes: notes } = (latest = news).update;
    const isForBots = awaited(snapshot).every((n) => news.bots.includes(n) || notes[n]);
    table.announce(news.notices.join(" "));
    table.show(news.update);
    table.showBots({ control: offer(news), isHeldUp: news.is_holding && isForBots });
  }

  // Opening the page is a sign of life, and closing it ends any hold.
  if (isAway() && !first.has_left) send("come_back").catch(() => {});
  host.onBusy(false);
  addEventListener("pagehide", () => {
    const body = new Blob(['{"writing": false}'], { type: "application/json" });
    if (isHolding) navigator.sendBeacon(`api/${here("/hold")}`, body);
  });
  return { table, show };
}

/** Ask for news, for ever. The server holds each request until there is some. */
async function follow() {
  let [version, page, showSeats] = [""];
  const offline = refusal({ message: `${UNREACHED} Trying again.` });
  while (true) {
    let news;
    try {
      polling = new AbortController();
      news = await ask(here("", { version, since: page?.table.cursor ?? "" }), null, polling);
    } catch (error) {
      if (error.code === "refused" && game === "") throw error;
      if (error.code === "refused") game = ""; // The database has been restored from before it.
      if (version) version = version.replace(/\w*$/, ""); // The next request is answered at once.
      if (polling.signal.aborted && polling.signal.reason !== "late") continue;
      if (page) page.table.announce(offline.textContent);
      else root.prepend(offline);
      await new Promise((resolve) => setTimeout(resolve, 1000));
      continue;
    }
    offline.remove();
    if (!news || polling.signal.aborted) continue;
    version = news.version;
    if (game !== news.game) keep(`${key}:game`, (game = news.game));
    document.title = heading.textContent = news.title;
    if (news.update) (page ??= playing(news)).show(news);
    else (showSeats ??= gathering())(news);
  }
}

(link ? follow : chooseGame)().catch((error) =>
  fill(root, refusal(error), make("a", { href: "." }, "Open a new table")),
);
