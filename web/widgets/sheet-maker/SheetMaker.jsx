import { useEffect, useState } from "preact/hooks";
import { TIES } from "../kit/ConventionFields.jsx";
import { Button, binder, Checkbox, Fold, Select, TextArea, TextField } from "../kit/controls.jsx";
import { PythonStatus, usePython } from "../kit/python.jsx";
import { useStored } from "../kit/stored.js";
import { Made } from "./Made.jsx";

const FORMATS = {
  html: "HTML, to print",
  latex: "LaTeX",
  markdown: "Markdown",
  moodle: "Moodle bank",
  qti: "Canvas bank (QTI)",
};
const FREQUENCIES = { "": "as usual", never: "never", sometimes: "sometimes", always: "always" };
const TYPED = ["title", "students", "count", "seed", "book", "tie", "rate", "weights", "bias"];
const EMPTY = Object.fromEntries([...TYPED, "non_separable"].map((name) => [name, ""]));
const SEEDS = 1e9;

const newSeed = () => `${crypto.getRandomValues(new Uint32Array(1))[0] % SEEDS}`;

export function SheetMaker({ topics, usual, books }) {
  const [form, setForm] = useStored("sheet-maker", { ...EMPTY, topics: usual, format: "html" });
  const [made, setMade] = useState();
  const task = usePython("practice.browser.sheet_maker.make");
  const field = binder(form, setForm);
  const isBank = ["moodle", "qti"].includes(form.format);

  // A week's link names its topics. Another week's seed would set its problems again.
  useEffect(() => {
    function follow(event) {
      const link = event.target.closest("a[data-topics]");
      if (!link) return;
      const { topics: names, noLine = "" } = link.dataset;
      setForm({ ...form, count: "", seed: "", topics: names.split(","), non_separable: noLine });
    }
    addEventListener("click", follow);
    return () => removeEventListener("click", follow);
  }, [form]);

  const tick = (name) => (wanted) => {
    const isKept = (each) => (each === name ? wanted : form.topics.includes(each));
    setForm({ ...form, topics: topics.map(([each]) => each).filter(isKept) });
  };

  function make() {
    const asked = { ...form, seed: form.seed.trim() || newSeed() };
    setForm(asked);
    task.ask({ form: asked }, (result) => setMade({ result, from: JSON.stringify(asked) }));
  }

  return (
    <div class="sheet-maker">
      <fieldset>
        <legend>Topics</legend>
        {topics.map(([name, title]) => (
          <Checkbox
            key={name}
            label={title}
            value={form.topics.includes(name)}
            onChange={tick(name)}
          />
        ))}
      </fieldset>
      <div class="fields">
        <Select label="Book" options={{ "": "This course", ...books }} {...field("book")} />
        <Select label="Format" options={FORMATS} {...field("format")} />
        <TextField label="Problems" placeholder="one a topic" {...field("count")} />
        <TextField label="Seed" placeholder="a new one" {...field("seed")} />
        <div class="wide">
          <TextField
            label="Title"
            placeholder="The perceptron: problem sheet"
            {...field("title")}
          />
        </div>
        <TextArea
          wide
          label={
            isBank ? "Versions of each topic" : "Students: a count, or your class list, pasted"
          }
          rows="3"
          placeholder={isBank ? "as usual" : "one sheet for everybody"}
          {...field("students")}
        />
      </div>
      <Fold title="Rule and rows">
        <div class="fields">
          <Select label="A tie is" options={{ "": "as in the book", ...TIES }} {...field("tie")} />
          <TextField label="Rate η" placeholder="1" {...field("rate")} />
          <TextField label="Starting weights" placeholder="zeros" {...field("weights")} />
          <TextField label="Starting bias" placeholder="0" {...field("bias")} />
          <Select label="Rows have no line" options={FREQUENCIES} {...field("non_separable")} />
        </div>
      </Fold>
      <div class="controls">
        <Button primary onClick={make}>
          {isBank ? "Make the bank" : "Make the sheets"}
        </Button>
        <Button onClick={() => setForm({ ...form, seed: newSeed() })}>New seed</Button>
      </div>
      <PythonStatus task={task} />
      {made?.from === JSON.stringify(form) && <Made {...made.result} />}
    </div>
  );
}
