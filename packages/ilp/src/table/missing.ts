/** What R, pandas, SQL and spreadsheets write for a missing value. */
const WRITTEN = /^(na|n\/a|n\.a\.?|#n\/?a|<na>|-?nan|null|\(null\)|\\n)$/i;

/** What can be a class, but stands for no number. */
const TYPED =
  /^(none|nil|missing|unknown|undefined|not available|nd|n\.d\.|[-–—.?]+|#(div\/0|value|num|null|ref)!)$/i;

export function isMissingClass(text: string): boolean {
  return WRITTEN.test(text);
}

/** Whether a cell among numbers says that there is no value. */
export function isMissingNumber(text: string): boolean {
  return WRITTEN.test(text) || TYPED.test(text);
}

/** Likewise among answers of yes and no, where `unknown` may be a third answer. */
export function isMissingAnswer(text: string): boolean {
  return isMissingNumber(text) && !/^unknown$/i.test(text);
}
