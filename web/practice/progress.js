// Which exercises are done. Format 1 is {"format": "perceptron-progress", "version": 1, "done": [ids]}.
import { parsed, storedText } from "../storage/store.js";

export const FORMAT = "perceptron-progress";
const VERSION = 1;
const ID = /^[\w-]{1,100}$/;
const NAME = "progress";
const stored = storedText(NAME);

// A newer edition's record is left alone, and then marks last only as long as the page.
const isNewer = (text) => parsed(text)?.format === FORMAT && parsed(text).version > VERSION;
const isWhole = (text) => parsed(text)?.format === FORMAT && Array.isArray(parsed(text).done);
let pageOnly = new Set();

export const validIds = (list) => list.filter((id) => typeof id === "string" && ID.test(id));

/** The ids in a stored record, or as many as can be made out in a damaged one. */
export function idsIn(text) {
  if (isWhole(text)) return validIds(parsed(text).done);
  const list = text?.split('"done"')[1] ?? "";
  return validIds([...list.matchAll(/"([^",]+)"/g)].map((found) => found[1]));
}

export const done = () => (isNewer(stored.get()) ? pageOnly : new Set(idsIn(stored.get())));

function save(ids) {
  const text = stored.get();
  if (isNewer(text)) {
    pageOnly = new Set(ids);
    dispatchEvent(new Event("course-progress"));
  } else {
    if (text !== null && !isWhole(text)) storedText("progress-damaged").set(text);
    stored.set(
      JSON.stringify({ format: FORMAT, version: VERSION, done: [...new Set(ids)].sort() }),
    );
  }
}

export const markDone = (ids) => save([...done(), ...ids]);
export const unmark = (ids) => save([...done()].filter((id) => !ids.includes(id)));

/** Calls `show` with the set of finished ids, now and after each change in any tab. */
export function watch(show) {
  const update = () => show(done());
  addEventListener("course-progress", update);
  // A handle does not hear its own changes, so each watcher has another than `stored`.
  storedText(NAME).watch(update);
  update();
}
