import { useEffect, useRef, useState } from "preact/hooks";
import { fieldsOf } from "../kit/ConventionFields.jsx";
import { Button, binder, TextArea, TextField } from "../kit/controls.jsx";
import { sentence } from "../kit/numbers.js";
import { PythonStatus, usePython } from "../kit/python.jsx";
import { useStored } from "../kit/stored.js";
import { Notes } from "./Trace.jsx";

export const CLAIM = "solver-claim";
const EMPTY_CLAIM = { shown: "", updates: "", epochs: "" };

function Match({ match, notation, onUse }) {
  const books = Object.values(match.books);
  const folded = notation.fold === "last" ? "last" : "";
  const form = {
    convention: fieldsOf(match.convention),
    notation: {
      ...notation,
      show_threshold: match.threshold,
      fold: match.bias_first ? "first" : folded,
    },
    max_epochs: `${match.max_epochs ?? ""}`,
  };
  return (
    <li>
      <b>{match.conventions}</b>: {match.how}. {books.length > 0 && `As in ${books.join("; ")}. `}
      {match.floats ? (
        "The solver is exact, so it cannot repeat that rounding."
      ) : (
        <Button onClick={() => onUse(form)}>Trace it</Button>
      )}
    </li>
  );
}

/** Finds the conventions that give a result, or a list of steps, from someone's slides. */
export function Matcher({ table, selection, convention, notation, book, onUse }) {
  const [claim, setClaim] = useStored(CLAIM, EMPTY_CLAIM);
  const [findings, setFindings] = useState();
  const task = usePython("practice.browser.solver.match");
  const field = binder(claim, setClaim);
  // Tracing one explanation changes the convention, but the others must stay on offer.
  const traced = useRef();
  useEffect(() => {
    if (traced.current) traced.current = false;
    else {
      task.forget();
      setFindings();
    }
  }, [table, selection, convention, notation, claim]);
  const listed = findings ? [...findings.matches, ...findings.near] : [];

  function use(form) {
    traced.current = true;
    onUse(form);
  }

  function submit(event) {
    event.preventDefault();
    task.ask({ table, selection, convention, notation, book, ...claim }, setFindings);
  }

  return (
    <form onSubmit={submit}>
      <TextArea
        label="The final weights and bias, or those of each step, one step to a line"
        rows="2"
        placeholder="2, 2, -1"
        {...field("shown")}
      />
      <div class="fields">
        <TextField label="Their number of updates" placeholder="not stated" {...field("updates")} />
        <TextField label="Their number of epochs" placeholder="not stated" {...field("epochs")} />
      </div>
      <p class="hint">
        If the slides state a start, a rate or a rule, set it under Convention above. What you
        change there is used, and the rest is searched.
      </p>
      <div class="controls">
        <Button type="submit">Find the convention</Button>
      </div>
      <PythonStatus task={task} />
      <div role="status">
        {findings && (
          <div class={findings.matched ? "verdict converged findings" : "verdict findings"}>
            {sentence(findings.verdict)}
            {listed.length > 0 && (
              <ul>
                {listed.map((match, i) => (
                  <Match key={i} match={match} notation={notation} onUse={use} />
                ))}
              </ul>
            )}
            <Notes notes={findings.notes} />
          </div>
        )}
      </div>
    </form>
  );
}
