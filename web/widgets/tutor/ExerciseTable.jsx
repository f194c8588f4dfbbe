import { TABLE, TABLE_HELP } from "../../practice/records.js";
import { Select } from "../kit/controls.jsx";
import { useStored } from "../kit/stored.js";
import { HELP, NO_WORK, wasShown } from "./filling.js";
import { Worksheet } from "./Worksheet.jsx";
import { useWork } from "./work.js";

const COUNTING = {
  false: "What the table shows is now in the boxes below.",
  true: "An answer was shown, so start again, or fill in the boxes below yourself.",
};

/** The trace of the exercise `id`. `onSolved()` hears that it was finished with no answer shown. */
export function ExerciseTable({ id, sheet, onSolved }) {
  const [work, onWork] = useWork(TABLE + id, sheet.id, NO_WORK);
  const [{ help }, choose] = useStored(TABLE_HELP, { help: "formulas" });
  return (
    <div class="tutor">
      <Worksheet
        {...{ sheet, help, work, onWork }}
        name={`Your table: ${id.replaceAll("-", " ")}`}
        onFinish={(finished) => wasShown(finished) || onSolved?.()}
      >
        <div class="wide">
          {onSolved ? COUNTING[wasShown(work)] : "Now use the table to answer the question."}
        </div>
      </Worksheet>
      <div class="fields menus">
        <Select label="Help" options={HELP} value={help} onChange={(help) => choose({ help })} />
      </div>
    </div>
  );
}
