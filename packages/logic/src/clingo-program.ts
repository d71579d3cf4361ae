import { type Atom, formatAtom, InputError, LimitError, type LoadedProgram } from "@explorer/core";
import { type Clingo, RejectedError } from "./clingo.js";
import { checkFact } from "./facts.js";
import { locate } from "./lexer.js";
import { outOfTime } from "./limits.js";
import { type Statement, unsafeError } from "./parser.js";
import { isCosmetic } from "./strata.js";
import { excerpt } from "./tokeniser.js";

/** Has clingo check a program, and returns it ready to solve. */
export async function loadClingo(
  clingo: Clingo,
  statements: readonly Statement[],
  file: string,
  timeLimitMs: number,
): Promise<LoadedProgram> {
  const run = async (parts: readonly Statement[], before: string, after: string, args: string[]) => {
    try {
      const result = await clingo.run(`${before}${parts.map(({ text }) => text).join("\n")}\n${after}`, {
        timeLimitMs,
        args,
      });
      if (!result.timedOut) return result;
    } catch (error) {
      if (error instanceof RejectedError) throw explain(error, parts, file);
      throw error instanceof LimitError ? new LimitError(`${file}: ${error.problem}`, error.remedy) : error;
    }
    throw outOfTime(file, timeLimitMs);
  };
  // The parser has checked normal rules in full. clingo checks the others without grounding them, in a part that is not used.
  if (statements.some(({ kind }) => kind === "other")) {
    await run(statements, "#program unused. ", "", []);
  }
  const effective = statements.filter((statement) => !isCosmetic(statement));
  return {
    async solve(facts: readonly Atom[]) {
      facts.forEach(checkFact);
      const given = new Set(facts.map(formatAtom));
      const text = Array.from(given, (fact) => `${fact}.`).join("\n");
      const { models } = await run(effective, "", `#program base.\n${text}`, ["--quiet=1"]);
      return models.at(-1)?.atoms.filter((atom) => !given.has(formatAtom(atom))) ?? null;
    },
  };
}

/** clingo's first error, at the statement of the user's file that it is about. */
function explain(error: RejectedError, statements: readonly Statement[], file: string): InputError {
  const [first = ""] = error.report.slice(error.report.search(/^.*error: /m)).split("\n\n");
  const [, place, problem = ""] = /:(\d+):[\d:-]+ error: (.*)/.exec(first) ?? [];
  let line = Number(place);
  const statement = statements.find(({ text }) => {
    line -= text.split("\n").length;
    return line <= 0;
  });
  if (!statement) return new InputError(`${file}: ${error.problem}`, error.remedy);
  const where = `${locate(file, statement)}: ${excerpt(statement.text)}`;
  if (!problem.startsWith("unsafe")) {
    return new InputError(
      `${where} is rejected by clingo: ${problem.replace(/:$/, "")}.`,
      "Correct the statement.",
    );
  }
  const names = Array.from(first.matchAll(/note: '(.*)' is unsafe/g), ([, name = ""]) =>
    name.replace(/^#Anon.*/, "_"),
  );
  return unsafeError(
    statement,
    file,
    names.filter((name) => !name.startsWith("#")),
  );
}
