import { atomSchema, type Interfaces } from "@explorer/core";
import { z } from "zod";

const method = z.custom((value) => typeof value === "function", "expected a method");

/** Whether JSON keeps all of a value. It would turn a Map into `{}` and NaN into null without a word. */
function survivesJson(value: unknown): boolean {
  let survives = true;
  try {
    JSON.stringify(value, (_, part: unknown) => {
      const kind = Object.prototype.toString.call(part).slice("[object ".length, -1);
      survives &&= Number.isFinite(part) || /^(Object|Array|String|Boolean|Null|Undefined)$/.test(kind);
      return part;
    });
  } catch {
    return false;
  }
  return survives;
}

/** What a plug-in's methods must return. Back ends and environments have fuller checks of their own. */
export const RESULTS: { readonly [Kind in keyof Interfaces]?: Readonly<Record<string, z.ZodType>> } = {
  Solver: { load: z.object({ solve: method }), solve: z.array(atomSchema).nullable() },
  Explorer: {
    begin: z.object({ choose: method, observe: method, end: method }),
    save: z.custom(
      survivesJson,
      "expected JSON, which has no Map, Set, typed array, BigInt, NaN, infinity or cycle",
    ),
  },
  Ontology: {
    lookup: z
      .object({
        concept: z.string(),
        gloss: z.string(),
        hypernyms: z.array(
          z.object({ concept: z.string(), distance: z.int().min(0), child: z.string().nullable() }),
        ),
        mentions: z.array(z.string()),
      })
      .nullable(),
  },
  EnvironmentProvider: {
    find: z.object({
      games: z.array(z.object({ id: z.string(), name: z.string(), hash: z.string() })),
      warnings: z.array(z.string()),
    }),
  },
};
