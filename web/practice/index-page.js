// The index of exercises: its filters, and export, import and reset of progress.
import { count } from "../shared/numbers.js";
import { allTexts, storedText } from "../storage/store.js";
import { exportAll, importAll } from "./backup.js";
import * as progress from "./progress.js";
import { isAnswerOrTable } from "./records.js";

const LARGEST_FILE = 2e7;

export function connectIndex(index) {
  const filters = index.querySelector(".filters");
  const rows = [...index.querySelectorAll("tr[data-id]")];
  const update = (done) => {
    const { chapter, level, status } = Object.fromEntries(new FormData(filters));
    for (const row of rows) {
      const isDone = done.has(row.dataset.id);
      row.classList.toggle("is-done", isDone);
      row.hidden = !(
        ["", row.dataset.ofChapter].includes(chapter) &&
        ["", row.dataset.ofLevel].includes(level) &&
        ["", isDone ? "done" : "open"].includes(status)
      );
    }
    const shown = rows.filter((row) => !row.hidden).length;
    const finished = rows.filter((row) => done.has(row.dataset.id)).length;
    index.querySelector(".shown").textContent =
      `Showing ${shown} of ${rows.length} exercises. You have done ${finished}.`;
  };
  filters.addEventListener("change", () => update(progress.done()));
  progress.watch(update);
}

function account({ ids, added, left }) {
  const known = ids.filter((id) => document.querySelector(`tr[data-id="${id}"]`)).length;
  return [
    `Exercises marked done from the file: ${known}.`,
    known < ids.length && `It also names ${ids.length - known} that this edition does not have.`,
    added && `Added ${count(added, "piece")} of saved work.`,
    left && `In ${count(left, "place")} this browser already had other work, and keeps it.`,
  ].filter(Boolean);
}

function reset() {
  progress.unmark([...progress.done()]);
  for (const name of Object.keys(allTexts()).filter(isAnswerOrTable)) storedText(name).set(null);
}

export function connectProgress(panel) {
  const picker = panel.querySelector("input[type=file]");
  const say = (text) => {
    panel.querySelector(".feedback").textContent = text;
  };
  const on = (name, act) => panel.querySelector(`button.${name}`).addEventListener("click", act);

  on("export", exportAll);
  on("import", () => picker.click());
  on("reset", () => {
    if (!confirm("Forget your marks, answers, tables and ticks? Export first to keep a copy."))
      return;
    reset();
    say("Your progress has been reset. Your code is kept.");
  });
  picker.addEventListener("change", async () => {
    const [file] = picker.files;
    if (!file) return;
    try {
      if (file.size > LARGEST_FILE)
        throw new Error("That file is too large to be a progress file.");
      say(account(importAll(await file.text())).join(" "));
    } catch (error) {
      say(`${error.message} Nothing was changed.`);
    }
    picker.value = "";
  });
}
