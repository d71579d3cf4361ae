import type { GameState } from "@explorer/core";
import type { TextWorldEnvironment } from "../environment.js";

/** A game in shorthand. A fact is `in o_0 I`; an id up to its underscore is the entity's type. */
export interface Sketch {
  readonly logic?: string;
  readonly facts?: string;
  readonly names?: Record<string, string>;
  readonly descs?: Record<string, string>;
  readonly quests?: readonly { win?: string[]; fail?: string[]; [key: string]: unknown }[];
}

function readFacts(text: string) {
  return text.split(",").map((fact) => {
    const [name = "", ...ids] = fact.trim().split(" ");
    return { name, arguments: ids.map((id) => ({ name: id, type: id.split("_")[0] ?? "" })) };
  });
}

export const LOGIC = `
type t {}
type o : t {}
type k : o {}
type s : t {}
type r {
  predicates { south_of(r, r') = north_of(r', r); }
  rules {
    go/north :: at(P, r) & $north_of(r', r) & $free(r, r') -> at(P, r');
    go/south :: at(P, r) & $south_of(r', r) & $free(r, r') -> at(P, r');
    go/east :: at(P, r) & $east_of(r', r) & $free(r, r') -> at(P, r');
  }
  inform7 { commands {
    go/north :: "go north" :: "going north"; go/south :: "go south" :: "going south";
    go/east :: "go east" :: "going east";
  } }
}
type d : t {
  rules { open/d :: $at(P, r) & $link(r, d, r') & closed(d) -> open(d) & free(r, r') & free(r', r); }
  inform7 { commands { open/d :: "open {d}" :: "opening {d}"; } }
}
type c : t {
  rules {
    open/c :: $at(P, r) & $at(c, r) & closed(c) -> open(c);
    unlock/c :: $at(P, r) & $at(c, r) & $in(k, I) & $match(k, c) & locked(c) -> closed(c);
  }
  inform7 { commands {
    open/c :: "open {c}" :: "opening the {c}"; unlock/c :: "unlock {c} with {k}" :: "unlocking the {c}";
  } }
}
type I {
  rules {
    look :: at(P, r) -> at(P, r);
    examine/t :: at(P, r) & $at(t, r) -> at(P, r);
    take :: $at(P, r) & at(o, r) -> in(o, I);
    drop :: $at(P, r) & in(o, I) -> at(o, r);
    take/c :: $at(P, r) & $at(c, r) & $open(c) & in(o, c) -> in(o, I);
    insert :: $at(P, r) & $at(c, r) & $open(c) & in(o, I) -> in(o, c);
  }
  inform7 { commands {
    look :: "look" :: "looking"; inventory :: "inventory" :: "taking inventory";
    examine/t :: "examine {t}" :: "examining the {t}";
    take :: "take {o}" :: "taking the {o}"; drop :: "drop {o}" :: "dropping the {o}";
    take/c :: "take {o} from {c}" :: "removing the {o}"; insert :: "insert {o} into {c}" :: "inserting the {o}";
  } }
}
`;

export const FACTS =
  "at P r_0, at c_0 r_0, at o_0 r_0, at o_1 r_0, at o_2 r_1, closed c_0, closed d_0, link r_0 d_0 r_1, " +
  "link r_1 d_0 r_0, north_of r_1 r_0";

const NAMES = {
  r_0: "back hall",
  r_1: "yard",
  c_0: "chest",
  d_0: "gate",
  o_0: "apple",
  o_1: "T-shirt",
  o_2: "rake",
};

const DESCS = {
  r_0: "A chest.[if c_0 is open and there is something in the c_0] It holds [a list of things in the c_0].[end if]",
  c_0: "The [noun] is [if open]open[else if locked]locked[otherwise]shut[end if].",
};

/** By default a hall with a chest, an apple and a T-shirt, and behind a gate a yard with a rake. */
export function sketch({ logic = LOGIC, facts = FACTS, names, descs, quests }: Sketch = {}) {
  const events = (conditions: string[] = []) =>
    conditions.map((text) => ({ condition: { preconditions: readFacts(text) } }));
  const texts: Record<string, string> = { ...DESCS, ...descs };
  return {
    objective: "Tidy up.",
    KB: { logic },
    world: readFacts(facts),
    infos: Object.entries({ ...NAMES, ...names }).map(([id, name]) => [
      id,
      { name, desc: texts[id] ?? null },
    ]),
    quests: (quests ?? [{ win: ["in o_2 c_0"] }]).map(({ win, fail, ...rest }) => ({
      reward: 1,
      win_events: events(win),
      fail_events: events(fail),
      ...rest,
    })),
  };
}

/** A type block with one more rule. */
export function withRule(rule: string, command: string, logic = LOGIC): string {
  const name = rule.split(" ")[0];
  return `${logic} type ${name} { rules { ${rule}; } inform7 { commands { ${name} :: "${command}" :: ""; } } }`;
}

/** The state after the commands, from a fresh start. */
export function after(game: TextWorldEnvironment, ...commands: string[]): GameState {
  return commands.reduce((_, command) => game.step(command), game.reset());
}
