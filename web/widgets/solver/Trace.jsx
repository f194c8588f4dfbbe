import { CopyButton, Scroller } from "../kit/controls.jsx";
import { count, minus, sentence } from "../kit/numbers.js";
import { Heading, StepTable } from "../kit/StepTable.jsx";
import { Verdict } from "../kit/Verdict.jsx";

const FORMATS = { markdown: "Markdown", latex: "LaTeX", csv: "CSV" };

export function Notes({ notes }) {
  return notes.map((note) => (
    <div key={note} class="hint">
      {sentence(note)}
    </div>
  ));
}

/** A small table. With `bars`, a count for each row, it is a histogram too. */
function Rows({ table: { headings, rows }, bars, label }) {
  return (
    <Scroller label={label}>
      <table class="rows brief">
        <thead>
          <tr>
            {headings.map((name, j) => (
              <th key={j}>
                <Heading name={name} />
              </th>
            ))}
            {bars && <td />}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, i) => (
            <tr key={i}>
              {row.map((cell, j) => (
                <td key={j}>{cell}</td>
              ))}
              {bars && (
                <td class="bar">
                  <div style={{ width: `${(100 * bars[i]) / Math.max(...bars)}%` }} />
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

export function Trace({ run }) {
  return (
    <div class="trace">
      <div role="status">
        {run.results.map((result) => (
          <Verdict key={result.name} run={result}>
            {result.ending.map((line) => (
              <div key={line} class={line.endsWith(".") ? undefined : "ending"}>
                {minus(line)}
              </div>
            ))}
          </Verdict>
        ))}
        <Notes notes={run.notes} />
        {!run.whole && (
          <div class="hint">
            The table and its copies hold the first {count(run.table.rows.length, "line")} only. The
            command <code>perceptron trace</code> prints them all.
          </div>
        )}
      </div>
      {run.extras.map(({ sentence, tables, bars, notes = [] }) => (
        <div key={sentence} class="extra">
          {sentence}
          <Notes notes={notes} />
          {tables.map((table, i) => (
            <Rows key={i} table={table} bars={bars} label={`${sentence} Table ${i + 1}`} />
          ))}
        </div>
      ))}
      <StepTable table={run.table} />
      <p class="hint">{minus(run.legend.map(sentence).join(" "))}</p>
      <div class="controls">
        {Object.entries(FORMATS).map(([format, name]) => (
          <CopyButton key={format} text={run.copies[format]}>
            Copy {name}
          </CopyButton>
        ))}
      </div>
    </div>
  );
}
