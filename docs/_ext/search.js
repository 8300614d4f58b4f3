// Sphinx adds this to the search page. A word finds the rules first, and a name finds the API.

Scorer.score = ([page, title, , , score, , kind]) => {
  const query = new URLSearchParams(location.search).get("q").trim();
  const isCoreClass = /^[A-Z]/.test(query) && title === `ritualdice.${query}`;
  const isName = isCoreClass || /\w[_.]\w|[a-z][A-Z]/.test(query);
  if (kind === "object" || page.startsWith("api/"))
    return score + (isName ? 100 : -100);
  // A word in a rulebook's text just outranks one in another page's heading.
  if (page.endsWith("/rulebook")) return score + Scorer.title - Scorer.term + 1;
  return /^glossary$|\/(reference|table)$/.test(page) ? score + 1 : score;
};

// A snippet is of the prose alone. Pictures go, and so does what only stands in for hidden code.
const textOf = Search.htmlToText;
Search.htmlToText = (html, anchor) => {
  const page = new DOMParser().parseFromString(html, "text/html");
  for (const part of page.querySelectorAll("svg, .drawn, .told, .code-switch")) part.remove();
  for (const part of page.querySelectorAll("dt, dd, td, th")) part.append(" ");
  return textOf(page.body.innerHTML, anchor);
};

// Sphinx gives the words only to the first result that is opened, so each link carries them too.
for (const type of ["click", "auxclick", "contextmenu"]) {
  addEventListener(type, ({ target }) => {
    const link = target.closest("ul.search > li > a");
    const highlight = new URLSearchParams(location.search).get("q");
    if (link && !link.hash) link.search = new URLSearchParams({ highlight });
  });
}

// Sphinx's search stores its words to highlight, and finds nothing if it cannot.
try {
  localStorage.setItem("sphinx_highlight_terms", "");
} catch {
  const nowhere = { getItem: () => null, setItem() {}, removeItem() {} };
  Object.defineProperty(window, "localStorage", { value: nowhere });
}
