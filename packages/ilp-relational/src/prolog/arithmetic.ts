import { Failure } from "./failures.js";
import { argsOf, isNumeric, type Numeric, resolve, signatureOf, spell, type Value } from "./values.js";

type Operation = (one: number, other: number) => number;

const round = (value: number): number => Math.sign(value) * Math.round(Math.abs(value));

/** By the type of their results: that of the operands, an integer from integers, an integer from any number, a float. */
const LIKE: Record<string, Operation> = {
  "+/2": (one, other) => one + other,
  "-/2": (one, other) => one - other,
  "*/2": (one, other) => one * other,
  "//2": (one, other) => one / other,
  "**/2": Math.pow,
  "^/2": Math.pow,
  "-/1": (one) => -one,
  "+/1": (one) => one,
  "abs/1": Math.abs,
  "sign/1": Math.sign,
};
const WHOLE: Record<string, Operation> = {
  "///2": (one, other) => Math.trunc(one / other),
  "div/2": (one, other) => Math.floor(one / other),
  "mod/2": (one, other) => ((one % other) + other) % other,
  "rem/2": (one, other) => one % other,
};
const ROUNDING: Record<string, Operation> = {
  "integer/1": round,
  "round/1": round,
  "truncate/1": Math.trunc,
  "floor/1": Math.floor,
  "ceiling/1": Math.ceil,
};
const REAL: Record<string, Operation> = {
  "float/1": (one) => one,
  "sqrt/1": Math.sqrt,
  "exp/1": Math.exp,
  "log/1": Math.log,
  "sin/1": Math.sin,
  "cos/1": Math.cos,
  "pi/0": () => Math.PI,
  "e/0": () => Math.E,
};

/** The value of a ground expression, as SWI-Prolog's `is` gives it. */
export function evaluate(expression: Value): Numeric {
  const own = resolve(expression);
  if (isNumeric(own)) return own;
  if (own.kind === "long") throw new Failure(`${own.value} is too large to compute with`);
  const signature = signatureOf(own);
  const operation = LIKE[signature] ?? WHOLE[signature] ?? ROUNDING[signature] ?? REAL[signature];
  if (!operation && signature !== "min/2" && signature !== "max/2")
    throw new Failure(
      own.kind === "function"
        ? `the function ${signature} is not supported`
        : `${spell(own)} is not a number`,
    );
  const args = argsOf(own).map(evaluate);
  const [one, other] = args as [Numeric, Numeric];
  if (!operation) {
    const gap = one.value - other.value;
    if (gap === 0) return one.kind === "float" ? one : other;
    return gap < 0 === (signature === "min/2") ? one : other;
  }
  const whole = args.every(({ kind }) => kind === "integer");
  const value = operation(one?.value, other?.value);
  const isInteger = signature in ROUNDING || (whole && !(signature in REAL) && Number.isInteger(value));
  const problem =
    (signature in WHOLE && !whole) || (signature === "^/2" && whole && !isInteger)
      ? "needs integers"
      : !Number.isFinite(value)
        ? "has no value"
        : isInteger && !Number.isSafeInteger(value)
          ? "is too large to compute with"
          : "";
  if (problem) throw new Failure(`${spell(own)} ${problem}`);
  return isInteger ? { kind: "integer", value: value + 0 } : { kind: "float", value };
}
