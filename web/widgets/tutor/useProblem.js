import { useEffect, useState } from "preact/hooks";
import { usePython } from "../kit/python.jsx";

export const PROBLEMS = "practice.tutor.problems";

/** The problem that the package's function `name` gives for `question`, unless it is `ready`. */
export function useProblem(name, question, ready) {
  const task = usePython(`${PROBLEMS}.${name}`);
  const [answer, setAnswer] = useState({});
  const asked = JSON.stringify(question);
  useEffect(() => {
    if (ready || !question) task.forget();
    else task.ask(question, (problem) => setAnswer({ asked, problem }));
  }, [asked]);
  return [ready ?? (answer.asked === asked ? answer.problem : undefined), task];
}
