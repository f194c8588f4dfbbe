import { useEffect, useMemo, useState } from "preact/hooks";
import { fieldsOf } from "../kit/ConventionFields.jsx";
import { plain } from "../kit/numbers.js";
import { frameFor } from "./frame.js";
import { isClassic, spellings } from "./LearnerFields.jsx";
import { readLink, writeLink } from "./link.js";
import { useOwnProblems } from "./useOwnProblems.js";
import { storedRun, useRuns } from "./useRuns.js";

// Browsers limit how often a page may rewrite its address.
const LINK_DELAY_MS = 300;

const problemOf = ({ points, labels, run }) => ({
  points: points.map((point) => point.map(plain)),
  labels,
  convention: fieldsOf(run.convention),
});

function opening(preset, step, learners) {
  const [problem, run] = [problemOf(preset), storedRun(preset, learners)];
  const [position, frame] = [step ?? run.last, frameFor(problem.points)];
  return { problem, learners, run, position, frame, untouched: true };
}

/**
 * The playground's state. A `problem` is `{ points, labels, convention }`; its `run` is missing
 * until Python has answered, and `earlier` is the run before it.
 */
export function usePlayground({ presets, step, learners, menu, name }, onLink) {
  const [state, setState] = useState(() => opening(presets[0], step, learners));
  const [linkFault, setLinkFault] = useState();
  const { task, find } = useRuns(state.learners);
  const change = (part) => setState((old) => ({ ...old, ...part, untouched: false }));
  const links = useMemo(() => presets.map((preset) => writeLink(problemOf(preset), 0)), []);
  const presetOf = (problem) => links.indexOf(writeLink(problem, 0));
  const own = useOwnProblems(state.problem, (problem) => presetOf(problem) >= 0);

  /** Show `problem` at a step, or at its end. Only what is not a preset needs Python. */
  function pose(problem, position = Infinity, learners = state.learners) {
    setLinkFault();
    setState((old) => ({
      ...old,
      earlier: old.learners === learners ? (old.run ?? old.earlier) : undefined,
    }));
    change({ problem, learners, run: undefined, position });
    find(problem, learners, presets[presetOf(problem)], (run) =>
      change({ run, position: Math.min(position, run.last) }),
    );
  }

  function open(problem, position, learners) {
    pose(problem, position, learners);
    change({ frame: frameFor(problem.points), earlier: undefined });
  }

  useEffect(() => {
    function follow() {
      try {
        const link = readLink(location.hash, name, spellings(menu));
        if (!link) return;
        open(link.problem, link.position, link.learners);
      } catch (error) {
        setLinkFault(
          `This link cannot be opened: ${error.message}. Ask for it again, or go on from here.`,
        );
      }
      onLink();
    }
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  const link = writeLink(state.problem, state.position, state.learners, name);
  useEffect(() => {
    if (state.untouched || linkFault) return;
    const timer = setTimeout(() => history.replaceState(history.state, "", link), LINK_DELAY_MS);
    return () => clearTimeout(timer);
  }, [link, state.untouched, linkFault]);

  return {
    ...state,
    task,
    link,
    linkFault,
    // The reader's own problems are numbered −1, −2, and so on.
    choice: own.place < 0 ? presetOf(state.problem) : -1 - own.place,
    titles: {
      ...presets.map(({ title }) => title),
      ...Object.fromEntries(own.titles.map((title, i) => [-1 - i, title])),
    },
    choose(choice) {
      own.keep(state.problem);
      if (choice < 0) open(own.problems[-1 - choice]);
      else open(problemOf(presets[choice]), isClassic(state.learners) ? 0 : Infinity);
    },
    edit(part) {
      const problem = { ...state.problem, ...part };
      own.keep(problem);
      pose(problem);
    },
    compare: (learners) => pose(state.problem, Infinity, learners),
    fit: (points) => change({ frame: frameFor(points) }),
    go(position) {
      setLinkFault();
      change({ position });
    },
  };
}
