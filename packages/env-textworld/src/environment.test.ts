import { createRandom, gameStateSchema, InputError } from "@explorer/core";
import { describe, expect, it } from "vitest";
import { compileGame } from "./engine/game.js";
import { createGame } from "./environment.js";
import { generateCooking } from "./generate/index.js";
import { solve } from "./informed/play.js";
import { after, FACTS, LOGIC, type Sketch, sketch, withRule } from "./testing/games.js";

const play = (parts: Sketch, ...commands: string[]) => after(createGame(sketch(parts)), ...commands);
const WIN = ["open gate", "go north", "take rake", "go south", "open chest", "insert rake into chest"];

describe("an episode", () => {
  it("opens with the objective and the room", () => {
    const description = "-= Back Hall =-\nA chest.\n\nThere is an apple and a T-shirt on the floor.";
    expect(gameStateSchema.parse(play({}))).toMatchObject({
      feedback: `Tidy up.\n\n${description}\n`,
      description,
      inventory: "You are carrying nothing.",
      admissibleCommands: [
        ...["examine T-shirt", "examine apple", "examine chest", "look"],
        ...["open chest", "open gate", "take T-shirt", "take apple"],
      ],
      score: 0,
      maxScore: 1,
    });
  });

  it("ends when won, and then takes no step", () => {
    const game = createGame(sketch());
    expect(() => game.step("look")).toThrow(/has not begun/);
    const end = after(game, ...WIN);
    expect(end).toMatchObject({ score: 1, won: true, lost: false });
    expect(end.feedback).toMatch(
      /into the chest\.\s+Your score has just gone up by one point\.\s+\*{3} The End/,
    );
    expect(() => game.step("look")).toThrow(InputError);
  });

  it("goes on unharmed when a caller changes a state's lists", () => {
    const game = createGame(sketch());
    const start = game.reset();
    const expected = structuredClone(start.admissibleCommands);
    (start.admissibleCommands as string[]).reverse().pop();
    expect(game.step("look").admissibleCommands).toEqual(expected);
    expect(() => (start.commandTemplates as string[]).pop()).toThrow(TypeError);
  });

  it("lists what moved last first", () => {
    const moves = [
      "open chest",
      "take apple",
      "take T-shirt",
      "insert apple into chest",
      "insert T-shirt into chest",
    ];
    const state = play({}, ...moves, "examine chest");
    expect(state.description).toBe("-= Back Hall =-\nA chest. It holds a T-shirt and an apple.");
    expect(state.feedback).toBe("The chest is open.\n\nIn the chest are a T-shirt and an apple.\n\n\n");
  });

  it("leaves nothing behind: after a reset an environment plays like a new one", () => {
    const json = generateCooking({ seed: 4, split: "train", ingredients: 3, rooms: 6 });
    const [used, random] = [createGame(json), createRandom("stale")];
    for (let episode = 0; episode < 15; episode++) {
      const commands: string[] = [];
      let state = used.reset();
      while (!state.lost && commands.length < 60) {
        commands.push(random.pick(state.admissibleCommands));
        state = used.step(commands.at(-1) ?? "");
      }
      expect(state).toEqual(after(createGame(json), ...commands));
    }
  });

  it("lays out the inventory as the file's version did, unless told otherwise", () => {
    const takes = ["take apple", "take T-shirt"];
    const modern = { quests: [{ win: ["in o_2 I"], optional: false }] };
    const [list, sentence] = [
      "You are carrying:\n  a T-shirt\n  an apple",
      "You are carrying: a T-shirt and an apple.",
    ];
    expect(play({}, ...takes).inventory).toBe(list);
    expect(play(modern, ...takes).inventory).toBe(sentence);
    expect(after(createGame(sketch(), "old", { inventoryLayout: "sentence" }), ...takes).inventory).toBe(
      sentence,
    );
  });
});

describe("the file's own logic", () => {
  it("can rename commands, which keep their feedback", () => {
    const logic = LOGIC.replace('"take {o}"', '"drop {o}"')
      .replace('drop :: "drop {o}"', 'drop :: "let go of {o}"')
      .replace('"look"', '"peer"');
    expect(play({ logic }, "drop apple").feedback).toBe("You pick up the apple from the ground.\n\n\n");
    expect(play({ logic }, "drop apple", "let go of apple").feedback).toBe(
      "You drop the apple on the ground.\n\n",
    );
    expect(play({ logic }, "peer").feedback).toMatch(/^-= Back Hall =-/);
    expect(play({ logic }, "take apple").inventory).toBe("You are carrying nothing.");
  });

  it("can add a rule, with `!p` as a predicate of its own", () => {
    const parts = {
      logic: withRule("polish :: $in(o, I) & $in(o', I) & !shiny(o) -> shiny(o)", "polish {o} with {o'}"),
      facts: `${FACTS}, not_shiny o_0`,
      descs: { r_0: "[if o_0 is shiny]Something gleams.[end if]" },
      quests: [{ win: ["shiny o_0"] }],
    };
    const ready = ["take apple", "take T-shirt"];
    const polishing = play(parts, ...ready).admissibleCommands.filter((command) =>
      command.startsWith("polish"),
    );
    expect(polishing).toEqual(["polish apple with T-shirt"]);
    const end = play(parts, ...ready, ...polishing);
    expect(end.feedback).toMatch(/^You polish the apple with the T-shirt\.\n/);
    expect(end).toMatchObject({ won: true, description: "-= Back Hall =-\nSomething gleams." });
  });

  it("plays a kitchen whose things and verbs have other names", () => {
    const json = generateCooking({ seed: 2, split: "train", ingredients: 3, rooms: 1 });
    const other: Record<string, string> = { stove: "oven", oven: "stove", knife: "zax", cookbook: "scroll" };
    const verbs = (text: string) => text.replace(/"(slice|dice|chop|cook|prepare) /g, '"re$1 ');
    const renamed = {
      ...json,
      KB: { logic: verbs(json.KB.logic) },
      infos: json.infos.map(([id, info]) => [id, { ...info, name: other[info.name ?? ""] ?? info.name }]),
    };
    const plan = solve(compileGame(json, "game")).map((command) =>
      verbs(`"${command}`)
        .slice(1)
        .replace(/stove|oven|knife|cookbook/g, (name) => other[name] ?? name),
    );
    expect(plan).toContain("reprepare meal");
    expect(after(createGame(renamed), ...plan).won).toBe(true);
  });

  it("refuses a meal that is not ready, though the rules allow it", () => {
    const json = generateCooking({ seed: 2, split: "train", ingredients: 3, rooms: 1 });
    const game = createGame(json);
    const answers = new Set<string>();
    let state = game.reset();
    for (const command of solve(compileGame(json, "game")).slice(0, -2)) {
      expect(game.step("prepare meal")).toEqual({ ...state, feedback: expect.any(String) });
      answers.add(game.step("prepare meal").feedback.trim());
      state = game.step(command);
    }
    expect(answers).toContain("You still miss something.");
    expect([...answers].join()).toMatch(/Something still needs to be (cut|cooked)\./);
  });

  it("checks the ingredients in the order of the first fact about each, not of their ids", () => {
    const json = generateCooking({ seed: 3, split: "train", ingredients: 2, rooms: 1 });
    const entries = json.world.filter(({ name }) => name === "base").map((fact) => fact.arguments[1]?.name);
    const logic = `${json.KB.logic} type x { inform7 { code :: """ say "The recipe requires [a ingredient]."; """; } }`;
    const plan = solve(compileGame(json, "game"));
    const opening = plan.slice(
      0,
      plan.findIndex((command) => /^(slice|dice|chop|cook) /.test(command)),
    );
    const named = entries.map((entry) => {
      const isAbout = (fact: (typeof json.world)[number]) => Number(fact.arguments[0]?.name === entry);
      const world = [...json.world].sort((a, b) => isAbout(b) - isAbout(a));
      return after(createGame({ ...json, world, KB: { logic } }), ...opening, "prepare meal").feedback;
    });
    const foods = json.world
      .filter(({ name }) => name === "base")
      .map((fact) => json.infos.find(([id]) => id === fact.arguments[0]?.name)?.[1].name);
    expect(named).toEqual(foods.map((food) => expect.stringContaining(` ${food}.`)));
    expect(new Set(named).size).toBe(2);
  });

  it("names the missing ingredient where its Inform code does, as in the 2018 games", () => {
    const json = generateCooking({ seed: 2, split: "train", ingredients: 1, rooms: 1 });
    const answer = (code: string) => {
      const logic = `${json.KB.logic} type x { inform7 { code :: """ ${code} """; } }`;
      return after(createGame({ ...json, KB: { logic } }), "prepare meal").feedback;
    };
    const saying = 'say "The recipe requires [a ingredient].";';
    expect(answer(saying)).toMatch(/^The recipe requires an? (sliced|diced|chopped) \w+ed [\w ]+\.\n\n$/);
    expect(answer(`[${saying}]`)).toBe("You still miss something.\n\n");
  });

  it.each(["[if c_0 is open]{o}", "$& $' \\n", "__proto__", "crème brûlée d'Ève", "🍎 pie"])(
    "keeps the name %s as text",
    (name) => {
      const state = play({ names: { o_0: name } }, `take ${name}`);
      expect(state.feedback).toBe(`You pick up the ${name} from the ground.\n\n\n`);
      expect(state.inventory).toBe(`You are carrying:\n  a ${name}`);
    },
  );

  it("sorts commands by code point", () => {
    const { admissibleCommands } = play({ names: { o_0: "🍎", o_1: "ｚ" } });
    expect(admissibleCommands.slice(-2)).toEqual(["take ｚ", "take 🍎"]);
  });

  it("makes `is-are` agree with its list", () => {
    const descs = { r_0: "There [is-are a list of things in the c_0] in it." };
    const moves = ["open chest", "take apple", "take T-shirt"];
    const line = (...more: string[]) => play({ descs }, ...moves, ...more).description.split("\n")[1];
    expect(line()).toBe("There are nothing in it.");
    expect(line("insert apple into chest")).toBe("There is an apple in it.");
    expect(line("insert apple into chest", "insert T-shirt into chest")).toBe(
      "There are a T-shirt and an apple in it.",
    );
  });

  it("nests conditionals, and prints brackets that it does not know", () => {
    const r_0 =
      "[if c_0 is closed][if d_0 is open]a[else]b[end if][else]c[end if] [sic] 'tis\n [if x y z]![end if] it";
    expect(play({ descs: { r_0 } }).description).toMatch(/\nb \[sic\] "tis\nit\n/);
  });
});

describe("quests", () => {
  const last = { win: ["open d_0"] };

  it("pay once, and need not be optional ones to win", () => {
    const quests = [{ win: ["in o_0 I"], optional: true, reward: 3 }, last];
    expect(play({ quests }, "take apple").feedback).toContain("gone up by three points.");
    expect(play({ quests }, "take apple", "drop apple", "take apple")).toMatchObject({
      score: 3,
      maxScore: 4,
    });
    expect(play({ quests }, "open gate")).toMatchObject({ score: 1, won: true });
  });

  it("pay on every turn while a repeatable one holds, penalties too", () => {
    const quests = [{ win: ["in o_0 I"], optional: true, repeatable: true, reward: -2 }, last];
    const state = play({ quests }, "take apple", "look");
    expect(state).toMatchObject({ score: -4, maxScore: 1 });
    expect(state.feedback).toContain("Your score changed by minus two points.");
  });

  it("pay on a turn that the game refuses, but not for a command that it cannot read", () => {
    const quests = [{ win: ["in o_0 I"], optional: true, repeatable: true, reward: 2 }, last];
    expect(play({ quests }, "take apple", "take apple", "go east")).toMatchObject({ score: 6, maxScore: 3 });
    expect(play({ quests }, "take apple", "xyzzy", "take rake", "take apple then look").score).toBe(2);
  });

  it("pay at the reset if they are met at the start, and stay completed", () => {
    const quests = [
      { win: ["at o_0 r_0"], fail: ["in o_0 I"] },
      { win: ["in o_0 I"], reward: 5 },
    ];
    expect(play({ quests })).toMatchObject({ score: 1, maxScore: 6, won: false });
    expect(play({ quests }, "take apple")).toMatchObject({ score: 6, won: true });
    expect(solve(compileGame(sketch({ quests }), "met"))).toEqual(["take apple"]);
  });

  it("must not end the game at the start", () => {
    for (const quests of [[{ win: ["at P r_0"] }], [{ fail: ["at P r_0"] }, last]]) {
      expect(() => play({ quests })).toThrow("is over before its first command");
    }
  });

  it("lose only until they are completed", () => {
    const quests = [{ win: ["open c_0"], fail: ["in o_0 I"] }, last];
    expect(play({ quests }, "take apple")).toMatchObject({ lost: true, won: false });
    expect(play({ quests }, "open chest", "take apple").lost).toBe(false);
  });
});

describe("a typed command", () => {
  it("may have any letter case and spacing", () => {
    expect(play({}, "  TAKE \t t-Shirt\r")).toEqual(play({}, "take T-shirt"));
  });

  it.each([
    [[], "", "I beg your pardon?"],
    [[], "xyzzy", "That's not a verb I recognise."],
    [[], "take unicorn", "You can't see any such thing."],
    [[], "take rake", "You can't see any such thing."],
    [[], "take", "You have to be more specific!"],
    [[], "take chest", "That's fixed in place."],
    [[], "go east", "You can't go that way."],
    [[], "go south", "You can't go that way."],
    [[], "go north", "You have to open the gate first."],
    [[], "drop apple", "The apple is already here."],
    [["open chest", "take apple", "insert apple into chest"], "drop apple", "You haven't got that."],
    [["take apple"], "insert apple into apple", "You can't put something inside itself."],
    [["take apple"], "unlock chest with apple", "That's unlocked at the moment."],
    [[], "insert chest into apple", "The chest is fixed in place."],
    [[], "unlock chest with apple", "You need to take the apple first."],
    [[], "inventory", "You are carrying nothing."],
    [["open gate"], "open gate", "That's already open."],
    [["take apple"], "take apple", "You already have that."],
    [["take apple"], "insert apple into chest", "The chest is closed."],
    [["open chest"], "insert apple into chest", "You need to take the apple first."],
    [["open chest"], "take apple from chest", "You can't see any such thing."],
  ])("after %j, %j is refused with %j and changes nothing", (before, command, refusal) => {
    expect(play({}, ...before, command)).toEqual({ ...play({}, ...before), feedback: `${refusal}\n\n` });
  });

  it("cannot open what is locked", () => {
    const parts = {
      facts: `${FACTS.replace("closed c_0", "locked c_0")}, in k_0 I, match k_0 c_0`,
      names: { k_0: "key" },
    };
    expect(play(parts, "open chest").feedback).toBe("You have to unlock the chest with the key first.\n\n");
    expect(play(parts, "unlock chest with key").feedback).toBe("You unlock the chest.\n\n");
  });

  it("asks which thing is meant, and forgets the question after any other command", () => {
    const parts = { names: { o_0: "red ball", o_1: "blue ball" } };
    expect(play(parts, "get the ball").feedback).toBe(
      "Which do you mean, the red ball or the blue ball?\n\n",
    );
    expect(play(parts, "get the ball", "blue")).toEqual(play(parts, "take blue ball"));
    expect(play(parts, "get the ball", "look", "blue").feedback).toBe("That's not a verb I recognise.\n\n");
  });

  it("takes a turn of the game's own count when refused, unless it cannot be read", () => {
    expect(play({}, "go east", "xyzzy", ...WIN).feedback).toContain(`in ${WIN.length + 2} turn(s).`);
  });
});
