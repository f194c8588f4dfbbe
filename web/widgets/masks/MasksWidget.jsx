import { range, sum } from "d3-array";
import { useState } from "preact/hooks";
import { Button, Select, Slider } from "../kit/controls.jsx";
import { grouped, output, score, show, working } from "../kit/numbers.js";
import { Balance } from "./Balance.jsx";
import { PREDICATES } from "./predicates.js";

const OPENING = { name: "connected", side: 3, figure: [0, 1, 3, 6, 7] };
const QUESTIONS = Object.fromEntries(
  Object.entries(PREDICATES).map(([name, { question }]) => [name, question]),
);

const yesOrNo = (answer) => (answer ? "yes" : "no");
const figuresIn = (groups) => grouped(sum(groups, (group) => group.size));

function Retina({ side, figure, onChange }) {
  const toggled = (point) =>
    figure.includes(point) ? figure.filter((other) => other !== point) : [...figure, point];
  return (
    <div class="small-retina" style={{ "--side": side }}>
      {range(side * side).map((point) => (
        <Button
          key={point}
          aria-label={`Row ${Math.floor(point / side) + 1}, column ${(point % side) + 1}`}
          aria-pressed={figure.includes(point)}
          onClick={() => onChange(toggled(point))}
        />
      ))}
    </div>
  );
}

/** `puzzles[predicate][side]` holds every figure, in groups that look alike to the masks. */
export function MasksWidget({ puzzles, limit }) {
  const [state, setState] = useState({ ...OPENING, unit: PREDICATES[OPENING.name].start });
  const { name, side, figure, unit, hasAsked } = state;
  const change = (changes) => setState({ ...state, ...changes });
  const predicate = PREDICATES[name];
  const { groups, unit: answer, balance } = puzzles[name][side];

  const counts = predicate.counts(figure, side);
  const z = score(unit, counts);
  const truth = predicate.truth(figure, side);
  const fooling = groups.filter((group) => output(score(unit, group.counts)) !== group.truth);
  function fool() {
    const here = fooling.findIndex((group) => `${group.figure}` === `${figure}`);
    if (fooling.length) change({ figure: fooling[(here + 1) % fooling.length].figure });
  }

  return (
    <>
      <div class="columns">
        <div>
          <div class="controls">
            <Select
              label="Question"
              value={name}
              options={QUESTIONS}
              onChange={(to) => change({ name: to, unit: PREDICATES[to].start, hasAsked: false })}
            />
            <Select
              label="Retina"
              value={side}
              options={Object.fromEntries(
                Object.keys(puzzles[name]).map((n) => [n, `${n} × ${n}`]),
              )}
              onChange={(to) => change({ side: Number(to), figure: [], hasAsked: false })}
            />
          </div>
          <Retina side={side} figure={figure} onChange={(drawn) => change({ figure: drawn })} />
          <div class="readout tall" role="status">
            <var>z</var> = {working(unit, counts)} = {show(z)}
            <br />
            It says {yesOrNo(output(z))},{" "}
            {output(z) === truth ? <b class="right">rightly</b> : <b class="wrong">wrongly</b>}: the
            figure has {predicate.fact(figure, side)}.
            {name === "connected" && figure.length === 0 && " That counts as connected."}
          </div>
        </div>
        <div class="mask-weights">
          <div class="hint">The weight of each kind of mask, and how many lie in your figure</div>
          {predicate.kinds.map((kind, j) => (
            <Slider
              key={kind}
              label={
                <>
                  {kind} <span class="hint">({grouped(counts[j])})</span>
                </>
              }
              value={unit.weights[j]}
              limit={limit}
              step="1"
              onChange={(to) => change({ unit: { ...unit, weights: unit.weights.with(j, to) } })}
            />
          ))}
          <Slider
            label="bias"
            value={unit.bias}
            limit={limit}
            step="1"
            onChange={(bias) => change({ unit: { ...unit, bias } })}
          />
          <div class={`verdict tally ${fooling.length ? "limit" : "converged"}`} role="status">
            {fooling.length ? (
              <>
                Wrong on <b>{figuresIn(fooling)}</b> of the {figuresIn(groups)} figures.
              </>
            ) : (
              <>
                <b>Right on all {figuresIn(groups)} figures.</b> Try a larger retina.
              </>
            )}
          </div>
          <div class="controls">
            <Button aria-disabled={fooling.length === 0} onClick={fool}>
              Fool it
            </Button>
            <Button onClick={() => change({ unit: answer ?? unit, hasAsked: true })}>
              Show an answer
            </Button>
          </div>
        </div>
      </div>
      <div role="status">
        {hasAsked && balance && (
          <Balance
            balance={balance}
            side={side}
            kinds={predicate.kinds}
            onChoose={(chosen) => change({ figure: chosen })}
          />
        )}
      </div>
    </>
  );
}
