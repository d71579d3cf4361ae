import { atomSchema, type Interfaces } from "@explorer/core";
import { z } from "zod";

const method = z.custom((value) => typeof value === "function", "expected a method");

/** What a plug-in's methods must return. Back ends and environments have fuller checks of their own. */
export const RESULTS: { readonly [Kind in keyof Interfaces]?: Readonly<Record<string, z.ZodType>> } = {
  Solver: { load: z.object({ solve: method }), solve: z.array(atomSchema).nullable() },
  Explorer: { begin: z.object({ choose: method, observe: method, end: method }) },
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
