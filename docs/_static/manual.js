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
