// The manual's small comforts. Every page reads the same without them.

// The choice to hide a rulebook's code holds from one rulebook to the next.
const hideCode = document.querySelector("#hide-code");
if (hideCode) {
  const key = "ritualdice:hide-code";
  const ifStorageAllows = (job) => {
    try {
      job();
    } catch {
      // It is blocked or full, so the choice holds for this page alone.
    }
  };
  ifStorageAllows(() => (hideCode.checked = localStorage.getItem(key) === "true"));
  hideCode.onchange = () => ifStorageAllows(() => localStorage.setItem(key, hideCode.checked));
}

// A page that a search found opens at the passage that has most of its words, a heading if it can.
const marking = new MutationObserver(() => {
  const passages = document.querySelectorAll("article :is(h1, h2, h3, h4, p, dt, pre)");
  let [best, most] = [undefined, 0];
  for (const passage of passages) {
    const marks = [...passage.querySelectorAll("span.highlighted")];
    const words = new Set(marks.map((mark) => mark.textContent.toLowerCase())).size;
    const score = words && words + (passage.matches("h1, h2, h3, h4") ? 0.5 : 0);
    if (score > most && marks[0].checkVisibility()) [best, most] = [marks[0], score];
  }
  if (!best) return;
  marking.disconnect();
  best.scrollIntoView({ block: "center", behavior: "instant" });
});
if (!location.hash && typeof Search === "undefined") {
  marking.observe(document.querySelector("article"), { childList: true, subtree: true });
  // Sphinx marks the words just after the page is ready.
  addEventListener("load", () => setTimeout(() => marking.disconnect(), 100));
}

// Each sheet can be printed alone.
for (const sheet of document.querySelectorAll(".sheet")) {
  const button = document.createElement("button");
  button.className = "print-sheet";
  button.textContent = "Print this sheet";
  button.onclick = () => {
    sheet.classList.add("chosen");
    addEventListener("afterprint", () => sheet.classList.remove("chosen"), { once: true });
    print();
  };
  sheet.before(button);
}
