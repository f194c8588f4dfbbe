import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Button, binder, Fold, Select, TextArea, TextField } from "../kit/controls.jsx";
import { PythonProblem, PythonProgress, usePython } from "../kit/python.jsx";
import { isStored, useStored } from "../kit/stored.js";
import { BookMenu, blankForm, same } from "./form.jsx";
import { CLAIM, Matcher } from "./Matcher.jsx";
import { NotationFields } from "./NotationFields.jsx";
import { ReadingFields, Remedies } from "./ReadingFields.jsx";
import {
  DEFAULT_RULE,
  DEFAULT_VARIANT,
  RuleFields,
  VARIANTS,
  VariantFields,
} from "./RuleFields.jsx";
import { TableField } from "./TableField.jsx";
import { Trace } from "./Trace.jsx";

export function SolverWidget({ table, run, books }) {
  const example = useMemo(() => blankForm(table), []);
  const [form, setForm] = useStored("solver", example);
  const [aside, setAside] = useStored("solver-aside", example);
  const [answer, setAnswer] = useState({});
  const task = usePython("practice.browser.solver.solve");
  const field = binder(form, setForm);

  // An answer or a message is shown only beside the form that it is about.
  const shown = same(form, example) ? run : same(form, answer.form) && answer.run;
  const asked = useRef();
  useLayoutEffect(() => {
    if (!same(form, asked.current)) task.forget();
  }, [form]);

  function trace(next) {
    setForm(next);
    asked.current = next;
    if (same(next, example)) task.forget();
    else task.ask(next, (run) => setAnswer({ form: next, run }));
  }

  // A choice from a menu or a box is complete, so a trace that is showing follows it.
  const choose = (changes) => (shown ? trace : setForm)({ ...form, ...changes });

  function submit(event) {
    event.preventDefault();
    trace(form);
  }

  function swap(inForm, putAside) {
    setForm(inForm);
    setAside(putAside);
  }

  // What no field is to blame for is shown by the button.
  const blamed = task.error && (task.error.field ?? "max_epochs");
  const problemIn = (name) =>
    blamed === name && (
      <PythonProblem task={task}>
        <Remedies error={task.error} form={form} onChoose={trace} />
      </PythonProblem>
    );

  return (
    <>
      <form onSubmit={submit}>
        <TableField form={form} invalid={blamed === "table"} onChange={setForm} onOpen={trace} />
        {problemIn("table")}
        <ReadingFields error={task.error} {...field("selection")} />
        <div class="fields menus">
          <BookMenu {...{ books, form }} onChange={choose} />
          <Select
            label="Learner"
            options={VARIANTS}
            value={form.variant.name}
            onChange={(name) => choose({ variant: { ...form.variant, name } })}
          />
        </div>
        <VariantFields {...field("variant")} />
        <RuleFields
          wanted={blamed === "convention"}
          classic={!form.variant.name}
          {...field("convention")}
        />
        {problemIn("convention")}
        <NotationFields value={form.notation} onChange={(notation) => choose({ notation })} />
        <Fold title="New rows" hint="to classify or test on" startOpen={form.test !== ""}>
          <TextArea
            label="Rows like those above, with or without their labels"
            rows="3"
            wrap="off"
            spellcheck={false}
            aria-invalid={blamed === "test"}
            {...field("test")}
          />
        </Fold>
        {problemIn("test")}
        <div class="controls">
          <Button primary type="submit">
            Trace
          </Button>
          <TextField
            label="Limit on epochs"
            placeholder="automatic"
            inputmode="numeric"
            size="9"
            {...field("max_epochs")}
          />
          {form.table === table && !same(aside, example) ? (
            <Button onClick={() => swap(aside, example)}>Back to my table</Button>
          ) : (
            !same(form, example) && (
              <Button onClick={() => swap(example, form)}>Show the example</Button>
            )
          )}
        </div>
        {problemIn("max_epochs")}
      </form>
      <Fold
        title="Match my slides"
        hint="find the convention behind a result"
        startOpen={isStored(CLAIM)}
      >
        <Matcher
          table={form.table}
          selection={form.selection}
          convention={form.convention}
          notation={form.notation}
          book={form.book}
          onUse={({ convention, ...chosen }) =>
            trace({
              ...form,
              book: "",
              variant: DEFAULT_VARIANT,
              convention: { ...DEFAULT_RULE, ...convention },
              ...chosen,
            })
          }
        />
      </Fold>
      <PythonProgress task={task} />
      {shown ? (
        <Trace run={shown} />
      ) : (
        !task.busy && !task.error && <div class="readout">Press Trace to see the steps.</div>
      )}
    </>
  );
}
