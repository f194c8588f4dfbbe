import { History } from "../kit/History.jsx";
import { At, Boundary, Legend, Normal } from "../kit/marks.jsx";
import { count, floatScore, minus, unitOf } from "../kit/numbers.js";
import { Player } from "../kit/Player.jsx";
import { Regions } from "../kit/Regions.jsx";
import { Board } from "./Board.jsx";
import { nameOf } from "./LearnerFields.jsx";

const KERNELS = {
  polynomial: (degree) => (a, b) => (a[0] * b[0] + a[1] * b[1] + 1) ** degree,
  gaussian: (width) => (a, b) =>
    Math.exp(-((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2) / (2 * width ** 2)),
};

function crosses([w1, w2, bias], { corner: [x, y], size }) {
  const atCentre = floatScore([w1, w2, bias], [x + size / 2, y + size / 2]);
  return Math.abs(atCentre) < ((Math.abs(w1) + Math.abs(w2)) * size) / 2;
}

/** The boundary of a kernel's vote, and a halo on each row that has a say in it. */
function Vote({ track, counts, points }) {
  const kernel = KERNELS[track.name](track.setting);
  const voters = points.map((point, i) => [point.map(Number), counts[i]]).filter(([, c]) => c);
  const score = (x) => voters.reduce((z, [point, c]) => z + c * (kernel(point, x) + 1), 0);
  return (
    <>
      <Regions score={score} />
      {voters.map(([point, c], i) => (
        <At key={i} point={point}>
          <circle class="voter" r={9 + 4 * Math.sqrt(Math.abs(c))} />
        </At>
      ))}
    </>
  );
}

function Lines({ track, frame: { unit, working } }) {
  return (
    <>
      <Boundary unit={unitOf(unit)} />
      <g class="levels">
        {track.levels.map((level) => (
          <Boundary key={level} unit={unitOf(unit.with(2, unit[2] - level))} ghost />
        ))}
      </g>
      {working && <Boundary unit={unitOf(working)} ghost />}
      <Normal unit={unitOf(unit)} />
    </>
  );
}

function Score({ frame: { wrong, updates, unit, rounded, room, counts }, done, sight }) {
  const [w1, w2, bias] = unit?.map((value) => minus(`${value}`)) ?? [];
  return (
    <>
      <b class={wrong.length ? "wrong" : "right"}>{count(wrong.length, "row")} wrong</b> after{" "}
      {count(updates, "update")}
      {done && ", and it has settled"}.
      <div>
        {unit
          ? `Unit ${rounded ? "≈ " : ""}(${w1}, ${w2}; ${bias})`
          : `Votes from ${count(counts.filter(Boolean).length, "row")}`}
      </div>
      {unit && !crosses(unit, sight) && <div>It has no line within the picture.</div>}
      {room !== undefined && <div>Distance to the nearest row: {room}</div>}
    </>
  );
}

function Side({ learner, track, position, last, waiting, board }) {
  const frame = track?.frames.findLast(({ step }) => step <= position);
  const values = track?.frames.map(({ step, wrong }) => [step, wrong.length]);
  return (
    <div class="side">
      <div class="title">{learner.title}</div>
      <div class="hint summary">{learner.summary}</div>
      <Board {...board} label={learner.title} isWrong={(i) => frame?.wrong.includes(i)}>
        {frame?.unit && <Lines track={track} frame={frame} />}
        {frame?.counts && (
          <Vote track={track} counts={frame.counts} points={board.problem.points} />
        )}
      </Board>
      {track && (
        <History
          name="Rows wrong"
          values={values}
          position={Math.min(position, last)}
          last={last}
          most={board.problem.points.length}
        />
      )}
      <div class="readout result" role={position >= last ? "status" : undefined}>
        {frame ? (
          <Score frame={frame} sight={board.frame} done={track.settled && position >= track.last} />
        ) : (
          waiting
        )}
      </div>
    </div>
  );
}

/** One or two learners on the same rows, played on one clock. */
export function Comparison({ state, menu, waiting, board }) {
  const { problem, learners, run, earlier, position } = state;
  const rows = problem.points.length;
  // While a row is dragged, the last answer stays on show until the next arrives.
  const shown = run ?? (earlier?.rows === rows && !state.task.error ? earlier : undefined);
  const row = run && position > 0 ? ((position - 1) % rows) + 1 : undefined;
  return (
    <div class="comparison" aria-busy={!run}>
      <div class="clock">
        <Player
          run={run}
          noun="Step"
          position={run ? position : 0}
          last={run?.last ?? 0}
          onChange={state.go}
        />
        <div class="hint">
          {row
            ? `Step ${position} of ${run.last}: row ${row}, in epoch ${Math.ceil(position / rows)}`
            : "Before the first step"}
        </div>
      </div>
      <div class="columns">
        {learners.map((learner, i) => (
          <Side
            key={i}
            learner={menu[nameOf(learner)]}
            track={shown?.tracks[i]}
            position={position}
            last={shown?.last}
            waiting={waiting}
            board={{ ...board, row: position < run?.last ? row : undefined }}
          />
        ))}
      </div>
      <Legend items={["class 1", "class 0", "wrong", "output 1", "weights", "presented"]} />
    </div>
  );
}
