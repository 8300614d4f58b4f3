// Python, away from the page's own thread. Everything is fetched from this folder.

/** @param {string} path */
const here = (path) => new URL(path, import.meta.url).href;

// Pyodide reports no progress of its own, so count the bytes that it fetches.
let bytes = 0;
const plainFetch = fetch;
globalThis.fetch = async (...request) => {
  const response = await plainFetch(...request);
  if (!response.ok) {
    postMessage({ broken: `${response.url} gave ${response.status}.` });
    return response;
  }
  const write = (/** @type {Uint8Array} */ chunk) => {
    bytes += chunk.length;
    postMessage({ progress: `Loading Python: ${(bytes / 1e6).toFixed(1)} MB` });
  };
  response.clone().body?.pipeTo(new WritableStream({ write }));
  return response;
};

async function start() {
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await import(here("pyodide/pyodide.mjs"));
  const [pyodide, library] = await Promise.all([
    loadPyodide({ indexURL: here("pyodide/") }),
    fetch(here("library.zip")).then((response) => response.arrayBuffer()),
  ]);
  postMessage({ progress: "Starting ritualdice" });
  pyodide.unpackArchive(library, "zip");
  return pyodide.runPython("from bridge import answer; answer");
}

const ready = start();
ready.then(
  () => postMessage({ progress: "" }),
  (error) => postMessage({ broken: String(error) }),
);

onmessage = async ({ data: { name, json } }) => {
  const answer = await ready;
  try {
    postMessage(JSON.parse(answer(name, json)));
  } catch (error) {
    postMessage({ broken: String(error).trim().split("\n").at(-1) });
  }
};
