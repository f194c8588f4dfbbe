// The two places where texts can be put. Each has `ready`, `get`, `keys` and `put`, calls
// `onChange()` when another tab may have changed it, and `onPut(key, text, isSaved)` after a put.
import { create } from "../shared/elements.js";

const ASSETS = document.currentScript.src;
const PATIENCE = 5000;

function attempt(action, otherwise) {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

/** The storage of this document, which may be full or refused. */
export const local = {
  get: (key) => attempt(() => localStorage.getItem(key), null),
  keys: () => attempt(() => Object.keys(localStorage), []),
  put: (key, text) =>
    attempt(() => {
      if (text === null) localStorage.removeItem(key);
      else localStorage.setItem(key, text);
      return true;
    }, false),
};

export function localShelf({ onChange, onPut }) {
  for (const event of ["storage", "pageshow"]) addEventListener(event, onChange);
  const put = (key, text) => onPut(key, text, local.put(key, text));
  return { ...local, put, ready: Promise.resolve() };
}

export const IS_FIREFOX = navigator.userAgent.includes("Firefox");

/** Firefox gives each file of a folder its own storage, so all pages borrow that of one file. */
export const NEEDS_FRAME = location.protocol === "file:" && IS_FIREFOX;

export function frameShelf({ onChange, onPut }) {
  const frame = create("iframe", { hidden: true, src: new URL("storage.html", ASSETS) });
  document.body.append(frame);
  const send = (message) => frame.contentWindow.postMessage(message, "*");
  let texts = null;
  const ready = new Promise((resolve) => {
    setTimeout(resolve, PATIENCE);
    addEventListener("message", ({ source, data }) => {
      if (source !== frame.contentWindow) return;
      texts = data.texts;
      if (data.put) onPut(...data.put);
      onChange();
      resolve();
    });
  });
  addEventListener("pageshow", () => send({}));
  return {
    ready,
    get: (key) => texts?.[key] ?? null,
    keys: () => Object.keys(texts ?? {}),
    put: (key, text) => (texts ? send({ key, text }) : onPut(key, text, false)),
  };
}

/** The frame's side: it does each put, and reports all that it holds after every change. */
export function lendStorage() {
  const report = (put) => {
    const texts = Object.fromEntries(local.keys().map((key) => [key, local.get(key)]));
    parent.postMessage({ texts, put }, "*");
  };
  addEventListener("message", ({ source, data: { key, text } }) => {
    if (source === parent) report(key && [key, text, local.put(key, text)]);
  });
  addEventListener("storage", () => report());
  report();
}
