// A one-line question in the text. It is marked like an exercise, and kept in the same format.
import { storedRecord } from "../storage/store.js";
import { check, fill, say, showState, typedIn } from "./answer-form.js";
import { ANSWERS } from "./records.js";

export function connectCheckpoint(element) {
  const form = element.querySelector("form");
  const stored = storedRecord(ANSWERS + element.dataset.checkpoint, 1);
  const save = (isChecked) =>
    stored.set({ shown: 0, sets: { 0: { typed: typedIn(form), isChecked, ticks: [] } } });
  const mark = () => {
    if (check(form) === "right") element.querySelector(".reason").open = true;
  };
  const restore = () => {
    const work = stored.get()?.sets?.[0];
    fill(form, work?.typed);
    if (work?.isChecked) mark();
  };

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    mark();
    save(true);
  });
  form.addEventListener("input", ({ target }) => {
    showState(target.closest(".box"), "");
    say(form, "", "");
    save(false);
  });
  stored.watch(restore);
  if (stored.get()) restore();
}
