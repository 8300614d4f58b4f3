// Python, away from the page's own thread. Everything is fetched from this folder.

/** @param {string} path */
const here = (path) => new URL(path, import.meta.url).href;

/** A download that has brought nothing for so many milliseconds has failed. */
const PATIENCE = 60_000;

/** @param {unknown} why */
const giveUp = (why) => postMessage({ broken: String(why) });

// Pyodide reports no progress, and waits for ever if a file fails. So each is fetched whole here.
let bytes = 0;
const plainFetch = fetch;
globalThis.fetch = async (url, options) => {
  const name = String(url).split("/").pop();
  let timer = 0;
  const wait = () => {
    clearTimeout(timer);
    timer = setTimeout(giveUp, PATIENCE, `The download of ${name} has stalled.`);
  };
  const counter = new TransformStream({
    transform(chunk, onward) {
      wait();
      bytes += chunk.length;
      postMessage({ progress: `Loading Python: ${(bytes / 1e6).toFixed(1)} MB` });
      onward.enqueue(chunk);
    },
  });
  try {
    wait();
    const response = await plainFetch(url, options);
    if (!response.ok) throw new Error(`The server answered ${response.status}.`);
    const body = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
    if (!name?.endsWith(".wasm")) return new Response(body);
    if (!WebAssembly.validate(body)) throw new Error("It is damaged.");
    // Some servers do not know this type, and the browser insists on it.
    return new Response(body, { headers: { "Content-Type": "application/wasm" } });
  } catch (error) {
    giveUp(`${name} could not be downloaded. ${/** @type {Error} */ (error).message}`);
    return new Promise(() => {}); // The page now ends this worker.
  } finally {
    clearTimeout(timer);
  }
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
ready.then(() => postMessage({ progress: "" }), giveUp);
onunhandledrejection = ({ reason }) => giveUp(reason);

onmessage = async ({ data: { name, json } }) => {
  const answer = await ready;
  try {
    postMessage(JSON.parse(answer(name, json)));
  } catch (error) {
    giveUp(String(error).trim().split("\n").at(-1));
  }
};
