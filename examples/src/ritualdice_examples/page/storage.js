// What the browser keeps between visits. It may be blocked or full, and play goes on without it.

/** @type {(key: string) => any} */
export function recall(key) {
  let text;
  try {
    text = localStorage.getItem(key);
    return JSON.parse(text ?? "");
  } catch {
    return text ?? undefined;
  }
}

/** Whether the value could be kept. @type {(key: string, value: unknown) => boolean} */
export function keep(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
