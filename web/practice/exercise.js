// One exercise: its work is kept as it is typed, and it is done when every part of it is.
// Answers 1 is {"version": 1, "shown": n, "sets": {n: {typed, isChecked, ticks}}}, where n counts
// the sets of "New numbers" from 0.
import { button, load } from "../shared/elements.js";
import { storedRecord } from "../storage/store.js";
import { check, fill, keyOf, say, showState, typedIn } from "./answer-form.js";
import { markDone, unmark } from "./progress.js";
import { ANSWERS, TABLE } from "./records.js";

globalThis.courseVariants = {};

// Each part that an exercise may have, what shows that it is unfinished, and what to do then.
const PARTS = [
  ["form.answer .feedback:not([data-verdict=right])", "answer the boxes, and press Check"],
  [".runnable:has(script) > .feedback:not([data-verdict=right])", "pass the tests"],
  [".points input:not(:checked)", "open the solution, and tick each point that you made"],
];

export class Exercise {
  #shown = 0;
  #original;

  constructor(element) {
    this.element = element;
    this.id = element.dataset.exercise;
    this.stored = storedRecord(ANSWERS + this.id, 1);
    this.undo = this.#smallButton("Undo", "undo", () => unmark([this.id]));
    this.clear = this.#smallButton("Clear my answers", "clear", () => {
      this.stored.set(null);
      storedRecord(TABLE + this.id, 1).set(null);
      this.#restore();
    });
    element.querySelector(".about").append(this.undo);
    // At the end, so that its appearance does not move the box being typed in.
    element.append(this.clear);
    element.addEventListener("submit", (event) => this.#onSubmit(event));
    element.addEventListener("input", ({ target }) => this.#onInput(target));
    element.addEventListener("traced", ({ detail }) => this.#onTraced(detail));
    element.addEventListener("tested", () => this.#finish());
    element.addEventListener("click", ({ target }) => target.matches(".another") && this.#next());
    this.stored.watch(() => this.#restore());
    if (this.stored.get()) this.#restore();
  }

  get form() {
    return this.element.querySelector("form.answer");
  }

  get ticks() {
    return [...this.element.querySelectorAll(".points input")];
  }

  showDone(isDone) {
    this.element.classList.toggle("is-done", isDone);
    this.undo.hidden = !isDone;
  }

  #smallButton(words, name, act) {
    const added = button(words, () => {
      act();
      // The button is about to be hidden, and would drop the focus.
      this.element.querySelector("input, .actions button, summary").focus();
    });
    Object.assign(added, { className: `${name} small-button interactive`, hidden: true });
    return added;
  }

  #onSubmit(event) {
    if (event.target !== this.form) return;
    event.preventDefault();
    this.#check();
  }

  /** A finished table gives the answers that can be read off it. */
  #onTraced(answers) {
    if (!this.form) return;
    fill(this.form, { ...typedIn(this.form), ...answers });
    this.#check();
  }

  #check() {
    check(this.form);
    this.#save();
    this.#finish();
  }

  #onInput(target) {
    if (target.closest("form.answer")) {
      showState(target.closest(".box"), "");
      say(this.form, "", "");
      this.#save();
    } else if (target.closest(".points")) {
      this.#save();
      if (!target.checked) unmark([this.id]);
      this.#finish();
    }
  }

  /** Mark the exercise done, or say beside each finished part what is left. */
  #finish() {
    const left = PARTS.filter(([unfinished]) => this.element.querySelector(unfinished));
    if (!left.length) markDone([this.id]);
    const words = left.length ? `To finish, ${left[0][1]}.` : "";
    for (const old of this.element.querySelectorAll(".feedback > .to-finish")) old.remove();
    for (const passed of this.element.querySelectorAll(".feedback[data-verdict=right]")) {
      passed.insertAdjacentHTML("beforeend", `<span class="to-finish"> ${words}</span>`);
    }
    const note = this.element.querySelector(".points > .to-finish");
    if (note) note.textContent = this.ticks.every((tick) => tick.checked) ? words : "";
  }

  #save() {
    const verdict = this.form?.querySelector(".feedback").dataset.verdict;
    const work = {
      typed: this.form && typedIn(this.form),
      isChecked: Boolean(verdict) && verdict !== "note",
      ticks: this.ticks.map((tick) => tick.checked),
    };
    const sets = { ...this.stored.get()?.sets, [this.#shown]: work };
    this.stored.set({ shown: this.#shown, sets });
    this.clear.hidden = false;
  }

  async #restore() {
    const shown = this.stored.get()?.shown ?? 0;
    if (shown !== this.#shown) await this.#show(shown);
    this.#fill();
  }

  #fill() {
    const record = this.stored.get();
    const work = record?.sets?.[this.#shown];
    if (this.form) fill(this.form, work?.typed);
    if (this.form && work?.isChecked) check(this.form);
    this.ticks.forEach((tick, i) => {
      tick.checked = work?.ticks?.[i] === true;
    });
    this.clear.hidden = !record;
  }

  async #next() {
    const sets = await this.#show(this.#shown + 1);
    if (!sets) return;
    this.#fill();
    this.#save();
    this.form.querySelector(".another").focus();
    say(this.form, "note", `Set ${this.#shown + 1} of ${sets}.`);
  }

  /** Show another set of numbers, here and in the page's table of answers. Returns how many. */
  async #show(index) {
    const { variants } = this.element.dataset;
    if (!variants || !(index >= 0)) return 0;
    try {
      if (!courseVariants[this.id]) await load("script", { src: variants });
    } catch {
      say(this.form, "note", "The other numbers could not be loaded. Try again.");
      return 0;
    }
    const version = this.element.querySelector(".version");
    this.#original ??= version.innerHTML;
    const sets = [this.#original, ...courseVariants[this.id]];
    this.#shown = Math.floor(index) % sets.length;
    version.innerHTML = sets[this.#shown];
    for (const box of version.querySelectorAll("details")) box.open = false;
    const cells = document.querySelectorAll(`[data-answers-to="${this.id}"] td > b`);
    keyOf(this.form).answers.forEach(({ written }, i) => {
      cells[i]?.replaceChildren(written);
    });
    return sets.length;
  }
}
