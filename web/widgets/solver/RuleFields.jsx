import { ConventionFields, DEFAULT_CONVENTION, ORDERS } from "../kit/ConventionFields.jsx";
import { binder, Checkbox, TextArea, TextField } from "../kit/controls.jsx";

export const DEFAULT_RULE = {
  ...DEFAULT_CONVENTION,
  threshold: "",
  fixed_bias: false,
  undecided: false,
  rows: "",
  seed: "0",
  runs: "",
};
export const DEFAULT_VARIANT = { name: "", starts: "", degree: "", offset: "" };

const RANDOM_ORDERS = {
  shuffle: "shuffled once",
  reshuffle: "reshuffled",
  random: "at random",
};
const EVERY_ORDER = { ...ORDERS, given: "as listed", ...RANDOM_ORDERS };

export const VARIANTS = {
  "": "Classic rule",
  hebb: "Hebb net",
  adaline: "ADALINE",
  multiclass: "Multiclass rule",
  dual: "Dual form",
  kernel: "Polynomial kernel",
  pocket: "Pocket",
  averaged: "Averaged",
  voted: "Voted",
  "passive-aggressive": "Passive-aggressive",
  winnow: "Winnow",
};

/** The playground's convention, and the choices that only the solver has. */
export function RuleFields({ value, wanted, classic, onChange }) {
  const field = binder(value, onChange);
  const isRandom = value.order in RANDOM_ORDERS;
  const afterOrder = (
    <>
      {value.order === "given" && (
        <TextField label="Order of the rows" placeholder="3, 1, 2" {...field("rows")} />
      )}
      {isRandom && <TextField label="Seed" inputmode="numeric" {...field("seed")} />}
      {isRandom && classic && (
        <TextField label="Runs to average" placeholder="1" inputmode="numeric" {...field("runs")} />
      )}
    </>
  );
  return (
    <ConventionFields
      {...{ value, wanted, onChange, afterOrder }}
      orders={EVERY_ORDER}
      afterBias={<TextField label="Or a threshold θ" placeholder="none" {...field("threshold")} />}
    >
      {value.use_bias && (
        <Checkbox label="The bias or threshold is fixed" {...field("fixed_bias")} />
      )}
      {value.band.trim() && (
        <Checkbox label="Within the band, the output is undecided" {...field("undecided")} />
      )}
    </ConventionFields>
  );
}

/** The settings that one variant alone has. */
export function VariantFields({ value, onChange }) {
  const field = binder(value, onChange);
  if (value.name === "kernel")
    return (
      <div class="fields">
        <TextField label="Degree n" placeholder="2" inputmode="numeric" {...field("degree")} />
        <TextField label="c in (x·x′ + c)ⁿ" placeholder="1" {...field("offset")} />
      </div>
    );
  return (
    value.name === "multiclass" && (
      <TextArea
        label="Starting units, a class on each line; the others start from zero"
        rows="2"
        placeholder="b = (0, 0; 1)"
        {...field("starts")}
      />
    )
  );
}
