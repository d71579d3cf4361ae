/** A rule of TextWorld's logic language, with the command that applies it. */
interface Action {
  readonly name: string;
  readonly command: string;
  /** Conditions that stay true. */
  readonly keeps: readonly string[];
  readonly removes?: readonly string[];
  readonly adds?: readonly string[];
}

export const COOKING_METHODS = [
  { verb: "fry", result: "fried", appliance: "stove" },
  { verb: "roast", result: "roasted", appliance: "oven" },
  { verb: "grill", result: "grilled", appliance: "toaster" },
] as const;

export const CUTS = [
  { verb: "slice", result: "sliced" },
  { verb: "dice", result: "diced" },
  { verb: "chop", result: "chopped" },
] as const;

export const MAX_INGREDIENTS = 5;

const HERE = "at(P, r)";
const AT_DOOR = [HERE, "link(r, d, r')", "link(r', d, r)"];
const AT_CONTAINER = [HERE, "at(c, r)"];
const PASSABLE = ["free(r, r')", "free(r', r)"];

function typeBlock(declaration: string, actions: readonly Action[] = []): string {
  if (actions.length === 0) return `type ${declaration} {\n}\n`;
  const rules = actions.map(({ name, keeps, removes = [], adds = [] }) => {
    const conditions = [...keeps.map((fact) => `$${fact}`), ...removes];
    return `    ${name} :: ${conditions.join(" & ")} -> ${adds.join(" & ")};`;
  });
  const commands = actions.map(({ name, command }) => `      ${name} :: "${command}" :: "${command}";`);
  const lines = ["  rules {", ...rules, "  }", "  inform7 {", "    commands {", ...commands, "    }", "  }"];
  return `type ${declaration} {\n${lines.join("\n")}\n}\n`;
}

/** An action that changes nothing. The language wants a postcondition, so the player is put back. */
function observation(name: string, command: string, ...keeps: string[]): Action {
  return { name, command, keeps, removes: [HERE], adds: [HERE] };
}

/** With a carrying limit, the action also fills or empties one of the player's slots. */
function withSlot(limited: boolean, change: "fills" | "empties", action: Action): Action {
  if (!limited) return action;
  const [before, after] = change === "fills" ? ["free", "used"] : ["used", "free"];
  const { removes = [], adds = [] } = action;
  return { ...action, removes: [...removes, `${before}(slot)`], adds: [...adds, `${after}(slot)`] };
}

function carrying(limited: boolean): Action[] {
  const places = [
    { names: ["take", "drop"], commands: ["take {o}", "drop {o}"], fact: "at(o, r)", keeps: [HERE] },
    {
      names: ["take/c", "insert"],
      commands: ["take {o} from {c}", "insert {o} into {c}"],
      fact: "in(o, c)",
      keeps: [...AT_CONTAINER, "open(c)"],
    },
    {
      names: ["take/s", "put"],
      commands: ["take {o} from {s}", "put {o} on {s}"],
      fact: "on(o, s)",
      keeps: [HERE, "at(s, r)"],
    },
  ] as const;
  return places.flatMap(({ names, commands, fact, keeps }) => [
    withSlot(limited, "fills", {
      name: names[0],
      command: commands[0],
      keeps,
      removes: [fact],
      adds: ["in(o, I)"],
    }),
    withSlot(limited, "empties", {
      name: names[1],
      command: commands[1],
      keeps,
      removes: ["in(o, I)"],
      adds: [fact],
    }),
  ]);
}

/** Opening and closing a container or a door. `whileOpen` holds just as long as it is open. */
function hinges(type: string, keeps: readonly string[], whileOpen: readonly string[] = []): Action[] {
  const [open, closed] = [[`open(${type})`, ...whileOpen], [`closed(${type})`]];
  return [
    { name: `open/${type}`, command: `open {${type}}`, keeps, removes: closed, adds: open },
    { name: `close/${type}`, command: `close {${type}}`, keeps, removes: open, adds: closed },
  ];
}

function houseTypes(limited: boolean, ofInventory: readonly Action[]): string[] {
  const moves = ["north", "south", "east", "west"].map(
    (direction): Action => ({
      name: `go/${direction}`,
      command: `go ${direction}`,
      keeps: [`${direction}_of(r', r)`, ...PASSABLE],
      removes: [HERE],
      adds: ["at(P, r')"],
    }),
  );
  return [
    typeBlock("t", [observation("examine/t", "examine {t}", "at(t, r)")]),
    typeBlock("o : t"),
    typeBlock("s : t", [observation("examine/s", "examine {o}", "at(s, r)", "on(o, s)")]),
    typeBlock("c : t", [
      ...hinges("c", AT_CONTAINER),
      observation("examine/c", "examine {o}", "at(c, r)", "open(c)", "in(o, c)"),
    ]),
    typeBlock("d : t", hinges("d", AT_DOOR, PASSABLE)),
    typeBlock("r", moves),
    typeBlock("P", [observation("look", "look")]),
    typeBlock("I", [...ofInventory, ...carrying(limited)]),
    ...(limited ? [typeBlock("slot")] : []),
  ];
}

function heating({ appliance, result }: (typeof COOKING_METHODS)[number]): Action[] {
  const outcomes = [
    { name: "cooked/raw", removes: ["raw(f)"], adds: [`${result}(f)`, "cooked(f)"] },
    {
      name: "cooked/needs_cooking",
      removes: ["needs_cooking(f)", "inedible(f)"],
      adds: [`${result}(f)`, "cooked(f)", "edible(f)"],
    },
    { name: "burned", removes: ["cooked(f)", "edible(f)"], adds: ["burned(f)", "inedible(f)"] },
  ];
  return outcomes.map((outcome) => ({
    ...outcome,
    name: `cook/${appliance}/${outcome.name}`,
    command: `cook {f} with {${appliance}}`,
    keeps: [HERE, `at(${appliance}, r)`, "in(f, I)"],
  }));
}

/** Making the meal from the first `count` ingredients. The meal stays in the slot of one of them. */
function preparing(count: number, limited: boolean): Action {
  const primes = Array.from({ length: count }, (_, place) => "'".repeat(place));
  const emptied = limited ? primes.slice(1) : [];
  return {
    name: `make/recipe/${count}`,
    command: "prepare meal",
    keeps: [
      HERE,
      "cooking_location(r, RECIPE)",
      "out(meal, RECIPE)",
      ...primes.map((mark, place) => `ingredient_${place + 1}(f${mark})`),
    ],
    removes: [...primes.map((mark) => `in(f${mark}, I)`), ...emptied.map((mark) => `used(slot${mark})`)],
    adds: [
      "in(meal, I)",
      "edible(meal)",
      "raw(meal)",
      ...primes.map((mark) => `used(f${mark})`),
      ...emptied.map((mark) => `free(slot${mark})`),
    ],
  };
}

export function tidyLogic(): string {
  return houseTypes(false, []).join("\n");
}

export function cookingLogic(limited: boolean): string {
  const consuming = (name: string, quality: string): Action =>
    withSlot(limited, "empties", {
      name,
      command: `${name} {f}`,
      keeps: [],
      removes: ["in(f, I)", `${quality}(f)`],
      adds: ["consumed(f)"],
    });
  const cutting = CUTS.map(
    ({ verb, result }): Action => ({
      name: verb,
      command: `${verb} {f} with {o}`,
      keeps: ["in(f, I)", "in(o, I)", "sharp(o)"],
      removes: ["uncut(f)"],
      adds: [`${result}(f)`],
    }),
  );
  return [
    ...houseTypes(limited, [observation("inventory", "inventory")]),
    typeBlock("f : o", [consuming("eat", "edible"), consuming("drink", "drinkable"), ...cutting]),
    typeBlock("meal : f"),
    typeBlock("ingredient : t"),
    ...COOKING_METHODS.map((method) =>
      typeBlock(`${method.appliance} : ${method.appliance === "stove" ? "s" : "c"}`, heating(method)),
    ),
    typeBlock(
      "RECIPE",
      Array.from({ length: MAX_INGREDIENTS }, (_, place) => preparing(place + 1, limited)),
    ),
  ].join("\n");
}
