/** Runs in place of a method; `call` runs the method itself. */
export type Around = (call: () => unknown, method: string) => unknown;

/** The methods of core's interfaces that return an object with methods of its own. */
const OPENING = new Set(["open", "begin", "load"]);

/** Continues with a value at once, or with a promise when it settles, so that synchronous parts stay so. */
export function whenSettled(
  call: () => unknown,
  onValue: (value: unknown) => unknown,
  onError: (error: unknown) => unknown,
): unknown {
  let result: unknown;
  try {
    result = call();
  } catch (error) {
    return onError(error);
  }
  return result instanceof Promise ? result.then(onValue, onError) : onValue(result);
}

/** A part whose every method goes through `around`, as do those of the episodes and programs that it opens. */
export function intercept<Part extends object>(part: Part, around: Around): Part {
  const inner = (value: unknown): unknown =>
    typeof value === "object" && value !== null ? intercept(value, around) : value;
  // The target is a blank object because a proxy may not replace the methods of a frozen one.
  return new Proxy({} as Part, {
    has: (_, key) => key in part,
    get(_, key) {
      const member: unknown = Reflect.get(part, key);
      if (typeof member !== "function" || typeof key !== "string") return member;
      return (...args: unknown[]) => {
        const result = around(() => Reflect.apply(member, part, args), key);
        if (!OPENING.has(key)) return result;
        return result instanceof Promise ? result.then(inner) : inner(result);
      };
    },
  });
}
