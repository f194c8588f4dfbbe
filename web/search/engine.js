import MiniSearch from "minisearch";
import { SYNONYMS } from "./synonyms.js";
import { indexedTerms, termsOf, wordsOf } from "./words.js";

const MOST_RESULTS = 30;
const MOST_WORDS = 12;
// What defines or names a thing comes before what mentions it.
const WEIGHTS = { page: 2.4, term: 2, section: 1.6, box: 1.4, text: 1, exercise: 0.8, api: 0.4 };
const SYNONYM_WORDS = SYNONYMS.map((names) => names.map(wordsOf));

const phrase = (terms) => ` ${terms.join(" ")} `;
const sameWord = (one = "", other) => one.replace(/s$/, "") === other.replace(/s$/, "");

/** The query as typed, with two words run together, and with the course's names for things. */
function readings(typed) {
  // Small words alone can only be gates: "or".
  const words = termsOf(typed).length ? typed : wordsOf(typed.join(" ").toUpperCase());
  const joined = words.slice(1).map((word, i) => words.toSpliced(i, 2, words[i] + word));
  const renamed = SYNONYM_WORDS.flatMap(([own, ...others]) =>
    others.flatMap((name) => {
      const at = words.findIndex((_, i) => name.every((word, j) => sameWord(words[i + j], word)));
      return at < 0 ? [] : [words.toSpliced(at, name.length, ...own)];
    }),
  );
  const all = [words, ...joined, ...renamed].map(termsOf);
  // The course's own titles do not begin "Perceptron ...", as other books' do.
  const untitled = all.filter(([first]) => first === "perceptron").map((terms) => terms.slice(1));
  return [...all, ...untitled].filter((terms) => terms.length);
}

/** How much better it is to hold the terms as they stand than scattered. */
function closeness({ title, text }, terms) {
  const [wanted, named] = [
    phrase(terms),
    phrase(termsOf(wordsOf(title.replace(/^Chapter \S+/, "")))),
  ];
  if (named === wanted) return 4;
  if (terms.length === 1) return 1;
  if (phrase(termsOf(wordsOf(title))).startsWith(wanted)) return 4;
  if (named.includes(wanted)) return 2.5;
  return phrase(termsOf(wordsOf(text))).includes(wanted) ? 1.8 : 1;
}

/** Index the site's passages, and return `find(query)`, which gives the best, each with its `terms`. */
export async function finder(pages) {
  const passages = pages.flatMap(({ url, title: page, passages }) =>
    passages.map(([kind, anchor, opening, section, title, text]) => ({
      url,
      page,
      kind,
      anchor,
      opening,
      section,
      title,
      text,
    })),
  );
  const index = new MiniSearch({
    fields: ["title", "text", "section"],
    tokenize: indexedTerms,
    processTerm: (term) => term,
    searchOptions: {
      tokenize: (terms) => terms.split(" "),
      combineWith: "AND",
      boost: { title: 3, section: 0.2 },
      boostDocument: (id) => WEIGHTS[passages[id].kind],
      weights: { prefix: 0.15, fuzzy: 0.3 },
    },
  });
  await index.addAllAsync(
    passages.map((passage, id) => ({
      ...passage,
      id,
      section: `${passage.page} ${passage.section}`,
    })),
    { chunkSize: 200 },
  );

  function search(query, options) {
    // A phone turns the two hyphens of an option into a dash.
    const option = /^\s*\p{Pd}+([\w-]+)/u.exec(query)?.[1];
    const hits = readings(wordsOf(query).slice(0, MOST_WORDS)).flatMap((terms) =>
      index
        .search(terms.join(" "), options)
        .filter(({ match }) =>
          Object.values(match)
            .flat()
            .some((field) => field !== "section"),
        )
        .slice(0, 5 * MOST_RESULTS)
        .map(({ id, score, terms: found }) => {
          const passage = passages[id];
          const isOption = passage.title.split(/[\s,]/).includes(`--${option}`);
          return {
            ...passage,
            terms: found,
            score: (score / terms.length) * closeness(passage, terms) * (isOption ? 100 : 1),
          };
        }),
    );
    const best = new Map();
    for (const hit of hits.sort((one, other) => other.score - one.score)) {
      const place = `${hit.url}#${hit.anchor} ${hit.kind === "api" ? hit.title : ""}`;
      if (!best.has(place)) best.set(place, hit);
    }
    return [...best.values()].slice(0, MOST_RESULTS);
  }

  // The last word may be unfinished. Failing that, any may be unfinished or misspelt.
  const unfinished = (term, i, terms) => i === terms.length - 1 && /^\D{2}/.test(term);
  const misspelt = (term) => /^\D{4}/.test(term) && 0.25;
  return (query) => {
    for (const options of [{ prefix: unfinished }, { prefix: true, fuzzy: misspelt }]) {
      const hits = search(query, options);
      if (hits.length) return hits;
    }
    return [];
  };
}
