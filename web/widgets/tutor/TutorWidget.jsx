import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { python } from "../../python/client.js";
import { Button, binder, Fold, Select, TextField } from "../kit/controls.jsx";
import { PythonProblem, PythonProgress } from "../kit/python.jsx";
import { useStored } from "../kit/stored.js";
import { BookMenu, blankForm, following, same } from "../solver/form.jsx";
import { NotationFields } from "../solver/NotationFields.jsx";
import { ReadingFields, Remedies } from "../solver/ReadingFields.jsx";
import { RuleFields } from "../solver/RuleFields.jsx";
import { TableField } from "../solver/TableField.jsx";
import { Drill, NO_ANSWER } from "./Drill.jsx";
import { PLACES } from "./Entry.jsx";
import { faded, HELP, NO_WORK } from "./filling.js";
import { nextTopic, standing } from "./schedule.js";
import { PROBLEMS, useProblem } from "./useProblem.js";
import { Worksheet } from "./Worksheet.jsx";
import { useWork } from "./work.js";

const MODES = { trace: "Trace", drill: "Drills", own: "My table" };
const MOST_RESULTS = 200;
// `numbers` holds the problem reached in each topic, `isTried` says that the drill in hand has a
// result, and `own` is the form whose table is in hand.
const START = {
  mode: "trace",
  help: "worked",
  topic: "",
  numbers: null,
  history: [],
  dropped: [],
  isTried: false,
  own: null,
};

function Posed({ problem, help, onResult, onNext, nextWords }) {
  const isTrace = problem.kind === "trace";
  const [work, setWork] = useWork("tutor-work", problem.id, isTrace ? NO_WORK : NO_ANSWER);
  function onWork(next) {
    setWork(next);
    // Python starts while the student works, so that the next problem does not wait for it.
    python.prepare(PROBLEMS);
  }
  const next = (
    <Button primary onClick={() => onNext(work)}>
      {nextWords}
    </Button>
  );
  return isTrace ? (
    <Worksheet
      sheet={problem}
      {...{ help, work, onWork }}
      onFinish={({ faults }) => onResult?.(faults.length === 0)}
    >
      {next}
    </Worksheet>
  ) : (
    <Drill drill={problem} {...{ work, onWork, onResult }}>
      {next}
    </Drill>
  );
}

function Topics({ topics, history, dropped, current, onChoose }) {
  return (
    <div class="controls topics">
      {Object.entries(topics).map(([topic, title]) => {
        const { tried, streak } = standing(history, topic);
        return (
          <Button
            key={topic}
            class={dropped.includes(topic) ? "dropped" : undefined}
            aria-pressed={topic === current}
            onClick={() => onChoose(topic)}
          >
            {title}
            {tried && (
              <b
                class={streak ? "right" : "wrong"}
                role="img"
                aria-label={streak ? "right" : "due"}
              >
                {streak ? ` ${"✓".repeat(Math.min(streak, 3))}` : " ↻"}
              </b>
            )}
          </Button>
        );
      })}
    </div>
  );
}

function OwnTable({ form, task, onChange, onTrace }) {
  const field = binder(form, onChange);
  function submit(event) {
    event.preventDefault();
    onTrace(form);
  }
  return (
    <form onSubmit={submit}>
      <TableField form={form} onChange={onChange} onOpen={onChange} />
      <ReadingFields error={task.error} {...field("selection")} />
      <RuleFields {...field("convention")} />
      <NotationFields {...field("notation")} />
      <div class="controls">
        <Button primary type="submit">
          Work it
        </Button>
        <TextField label="Limit on epochs" placeholder="none" size="9" {...field("max_epochs")} />
      </div>
    </form>
  );
}

export function TutorWidget({ stock, topics, books, table }) {
  const example = useMemo(() => blankForm(table), []);
  const [form, setForm] = useStored("solver", example);
  const [state, setState] = useStored("tutor", START);
  const change = (changes) => setState({ ...state, ...changes });
  const { history, dropped, own } = state;
  const mode = state.mode in MODES ? state.mode : START.mode;
  const help = state.help in HELP ? state.help : START.help;
  const names = Object.keys(topics);
  const topic = mode !== "drill" ? "trace" : state.topic in topics ? state.topic : names[0];
  const number = state.numbers?.[topic] ?? 0;

  const { book, convention, notation } = form;
  const isTheBooks =
    !convention.threshold && same({ convention, notation }, following(books[book], convention));
  const fresh = useProblem(
    "fresh",
    mode !== "own" && { topic, number, convention, notation },
    (mode !== "own" && isTheBooks && stock[`${book} ${topic} ${number}`]) || undefined,
  );
  const pasted = useProblem("own", mode === "own" && own);
  const [problem, task] = mode === "own" ? pasted : fresh;

  // A problem that was asked for is brought into view, with the focus in it.
  const stage = useRef();
  const isAwaited = useRef(false);
  useLayoutEffect(() => {
    if (!problem || !isAwaited.current) return;
    isAwaited.current = false;
    stage.current.scrollIntoView({ block: "start" });
    stage.current.querySelector(`${PLACES}, .primary`)?.focus({ preventScroll: true });
  }, [problem?.id]);

  function moveOn(changes, isUsed = true) {
    isAwaited.current = true;
    change({ numbers: { ...state.numbers, [topic]: number + isUsed }, ...changes });
  }

  const upNext = nextTopic(
    names.filter((name) => name === topic || !dropped.includes(name)),
    history,
    topic,
  );
  const drill = (next, isUsed, without = dropped) =>
    moveOn(
      { topic: next, isTried: false, dropped: without.filter((name) => name !== next) },
      isUsed,
    );

  function traceOwn(next) {
    const { table, selection, convention, notation, max_epochs } = next;
    isAwaited.current = true;
    setForm(next);
    change({ own: { table, selection, convention, notation, max_epochs } });
  }

  const onward = {
    trace: { nextWords: "Next problem", onNext: (work) => moveOn({ help: faded(help, work) }) },
    drill: {
      nextWords: "Next drill",
      onNext: () => drill(upNext, true),
      help: "formulas",
      onResult: (isRight) =>
        change({ isTried: true, history: [...history, [topic, isRight]].slice(-MOST_RESULTS) }),
    },
    own: { nextWords: "Change the table", onNext: () => change({ own: null }) },
  }[mode];
  const isEditing = mode === "own" && !problem;

  function chooseBook(next) {
    if (mode === "own" && own) traceOwn(next);
    else setForm(next);
  }

  return (
    <div class="tutor">
      <div class="modes">
        {Object.entries(MODES).map(([name, words]) => (
          <Button key={name} aria-pressed={name === mode} onClick={() => change({ mode: name })}>
            {words}
          </Button>
        ))}
      </div>
      <div class="fields menus">
        <BookMenu {...{ books, form }} onChange={chooseBook} />
        {mode !== "drill" && (
          <Select label="Help" options={HELP} value={help} onChange={(help) => change({ help })} />
        )}
      </div>
      {isEditing && <OwnTable {...{ form, task }} onChange={setForm} onTrace={traceOwn} />}
      <div class="stage" ref={stage}>
        {problem && <Posed key={problem.id} {...{ problem, help }} {...onward} />}
        {!problem && !isEditing && !task.error && <div class="readout">Setting a problem…</div>}
      </div>
      <PythonProgress task={task} />
      <PythonProblem task={task}>
        <Remedies error={task.error} form={form} onChoose={traceOwn} />
      </PythonProblem>
      {mode === "drill" && upNext !== topic && (
        <Button onClick={() => drill(upNext, state.isTried, [...dropped, topic])}>
          Not in my course
        </Button>
      )}
      {mode === "drill" && (
        <Topics
          {...{ topics, history, dropped }}
          current={topic}
          onChoose={(next) => drill(next, state.isTried)}
        />
      )}
      {mode !== "own" && (
        <Fold title="Another convention" hint="if your course is not listed">
          <RuleFields {...binder(form, setForm)("convention")} />
          <NotationFields {...binder(form, setForm)("notation")} />
        </Fold>
      )}
      {problem && mode !== "drill" && (
        <Button onClick={() => (mode === "own" ? onward.onNext() : moveOn())}>
          {mode === "own" ? "Edit my table" : "Skip this problem"}
        </Button>
      )}
    </div>
  );
}
