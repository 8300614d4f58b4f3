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

// Sphinx's search stores its words to highlight, and finds nothing if it cannot.
try {
  localStorage.setItem("sphinx_highlight_terms", "");
} catch {
  const nowhere = { getItem: () => null, setItem() {}, removeItem() {} };
  Object.defineProperty(window, "localStorage", { value: nowhere });
}
