// The names under which work on exercises is stored. An exercise's id follows each prefix.
export const ANSWERS = "answers-";
export const TABLE = "table-";

/** How much help every table gives. It is a preference, and no exercise's work. */
export const TABLE_HELP = "table-help";

export const isAnswerOrTable = (name) =>
  name !== TABLE_HELP && [ANSWERS, TABLE].some((prefix) => name.startsWith(prefix));
