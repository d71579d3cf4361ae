import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { hypernymPath, InputError, type Ontology } from "@explorer/core";
import { scratchFolder } from "@explorer/test-config";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { loadTaxonomy } from "./taxonomy.js";
import { createWordNet } from "./wordnet.js";

const wordNet = createWordNet();

function load(text: string, base?: Ontology, folder = scratchFolder()): Ontology {
  writeFileSync(join(folder, "kinds.csv"), text);
  return loadTaxonomy(join(folder, "kinds.csv"), base);
}

function path(ontology: Ontology, name: string, hypernym: string): string[] {
  const sense = ontology.lookup(name, { portable: true });
  return sense ? hypernymPath(sense, hypernym) : [];
}

describe("a taxonomy", () => {
  it("stands alone, with plurals, modifiers and several parents", () => {
    const ontology = load("zorp,gadget\nzorp,toy\ngadget,gear\n");
    expect(path(ontology, "box of Red Zorps", "gear")).toEqual(["zorp", "gadget", "gear"]);
    expect(ontology.lookup("zorp")?.gloss).toBe("a kind of gadget and toy");
    expect(ontology.lookup("gear")?.concept).toBe("gear");
    expect(ontology.lookup("apple")).toBeNull();
  });

  it("continues into the base, under the base's names", () => {
    const ontology = load("Q-tip,toiletries\njeggings,couch\n", wordNet);
    expect(path(ontology, "box of Q-tips", "instrumentality")).toEqual([
      "q-tip",
      "toiletry",
      "instrumentality",
    ]);
    expect(path(ontology, "jeggings", "seat")).toEqual(["jeggings", "couch", "sofa", "seat"]);
    expect(ontology.lookup("Q-tip drawer")?.mentions).toContain("q-tip");
  });

  it("replaces the parents of a child, also for the things below it", () => {
    const ontology = load("tomato,edible fruit\ncitrus,zorp\n", wordNet);
    expect(path(ontology, "rotten tomato", "produce")).toEqual(["tomato", "edible fruit", "produce"]);
    expect(path(ontology, "tomato", "vegetable")).toEqual([]);
    expect(path(ontology, "lemon", "zorp")).toEqual(["lemon", "citrus", "zorp"]);
  });

  it("keeps an ancestor that another path still reaches", () => {
    expect(path(wordNet, "apple", "fruit")).toEqual(["apple", "edible fruit", "fruit"]);
    expect(path(load("edible fruit,snack\n", wordNet), "apple", "fruit")).toEqual(["apple", "pome", "fruit"]);
  });

  it("leaves the rest of the base as it is", () => {
    const ontology = load("zorp,gadget\n", wordNet);
    for (const name of ["wardrobe", "pear", "chicken leg"]) {
      const [ours, theirs] = [ontology.lookup(name), wordNet.lookup(name)];
      expect(new Set(ours?.hypernyms)).toEqual(new Set(theirs?.hypernyms));
      expect(ours?.mentions).toEqual(theirs?.mentions);
    }
  });

  it("accepts a synonym as a parent", () => {
    expect(path(load("sofa,couch\n", wordNet), "sofa", "furniture")).toEqual([
      "sofa",
      "couch",
      "seat",
      "furniture",
    ]);
  });

  it.each([
    "child,parent\nzorp,gadget\ngadget,gear",
    '\uFEFFChild;Parent\r\nZorp ; Gadget\r\n;\r\n"gadget";"gear"\r\n',
    "note;child;parent\nred, round;zorp;gadget\n;gadget;gear\n",
    "child\tparent\tnote\nzorp\tgadget\tred; round, small\ngadget\tgear\n",
    "zorp\tgadget\rgadget\tgear\r",
    "My kinds,\n\nparent,child,note\ngadget,zorp,new\ngear,gadget,\n",
    "sep=;\n# kinds, mine\nzorp;gadget # a comment\ngadget;gear;\n",
  ])("reads %j as the plain file", (text) => {
    expect(load(text).lookup("zorp")).toEqual(load("zorp,gadget\ngadget,gear\n").lookup("zorp"));
  });

  it.each([
    ["", /has no pairs/],
    ["a,b\nzorp\n", /line 2: expected a child and a parent, found "zorp"/],
    ["a,b,c\n", /line 1/],
    ["a,b\nis_a(zorp, gadget).\n", /line 2: this is a logic fact/],
    ['a,"b\n', /cannot be read/],
    ["a,b\nb,c\nc,a\n", /line 3: "a" is a kind of itself \(a > b > c > a\)/],
    ["produce,apple\n", /produce > apple > edible fruit > produce/],
  ])("refuses %j", (text, message) => {
    expect(() => load(text, wordNet)).toThrow(InputError);
    expect(() => load(text, wordNet)).toThrow(message);
  });

  it.each([
    "parent_name,child_name\nfruit,zorp",
    "supertype,subtype\nfruit,zorp",
    "Category;Sub-category\nfruit;zorp",
    "ParentClass,ChildClass\nfruit,zorp",
    "broader term,narrower term\nfruit,zorp",
    "superclass,class\nfruit,zorp",
    "subClassOf,label\nfruit,zorp",
    "category name,item name\nfruit,zorp",
    "parent_id,parent_name,child_id,child_name\n1,fruit,2,zorp",
  ])("takes the direction from the header of %j", (text) => {
    const ontology = load(text);
    expect(path(ontology, "zorp", "fruit")).toEqual(["zorp", "fruit"]);
    expect(ontology.warnings).toEqual([]);
  });

  it.each([
    "child,parent\ngadget,\nzorp,gadget",
    "child,parent\ngadget\nzorp,gadgets",
    "parent,child\nNULL,gadget\ngadget,zorp",
    "gadget,\nzorp,gadget",
    "gadget,N/A\nzorp,gadget",
  ])("gives the root of %j no parent, not even the base's", (text) => {
    const ontology = load(text, wordNet);
    expect(ontology.lookup("zorp")?.hypernyms.map(({ concept }) => concept)).toEqual(["zorp", "gadget"]);
    expect(ontology.warnings).toEqual([]);
  });

  it("takes a quoted name that starts with #, and skips a comment that a spreadsheet has quoted", () => {
    const ontology = load('child,parent\n"# pens, and such",\n"#2 pencil",fruit\n', wordNet);
    expect(path(ontology, "#2 pencil", "fruit")).toEqual(["2 pencil", "fruit"]);
    expect(ontology.warnings).toEqual([]);
  });

  it.each([
    ["source,target\nfruit,zorp", /line 1: "source,target" is read as a pair/],
    ["Oberbegriff;Unterbegriff\nfruit;zorp", /line 1: .* If it is a header/],
    ["child,parent\n#2 pencil,fruit\nzorp,fruit", /line 2: what follows # is skipped/],
    ["zorp,pencil #2", /line 1: what follows #/],
    ["# parent,child\nfruit,zorp", /line 1: what follows #/],
    ["zorp,fruit\napple,", /line 2: "apple" has no parent and no child/],
  ])("warns of %j", (text, message) => {
    expect(load(text).warnings).toEqual([expect.stringMatching(message)]);
  });

  it.each(["zorp,fruit\nblick,tool", "# child,parent\n# Kinds, by me\nzorp,fruit # new, and red"])(
    "has nothing to say of %j",
    (text) => expect(load(text).warnings).toEqual([]),
  );

  it("matches irregular plurals, and those inside a compound", () => {
    const ontology = load("larva,bait\nbags of holding,gear\n");
    expect(path(ontology, "larvae", "bait")).toEqual(["larva", "bait"]);
    expect(path(ontology, "bag of holding", "gear")).toEqual(["bags of holding", "gear"]);
  });

  it("matches a closed-up, numbered name", () => {
    expect(path(load("soap bar,gear\n"), "soapbar 2", "gear")).toEqual(["soap bar", "gear"]);
  });

  it("follows a chain longer than the call stack", () => {
    const text = Array.from({ length: 15_000 }, (_, n) => `k${n},k${n + 1}\n`).join("");
    expect(load(text).lookup("k0")?.hypernyms).toHaveLength(15_001);
  });

  it("gives damaged files a result or our own error", () => {
    const folder = scratchFolder();
    const piece = fc.oneof(
      fc.constantFrom(",", ";", "\n", "\r", '"', "#", "apple", "food", "child", "parent"),
      fc.string({ unit: "binary", maxLength: 3 }),
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
        try {
          expect(load(`zorp,gadget\n${pieces.join("")}`, wordNet, folder).lookup("zorp")?.concept).toBe(
            "zorp",
          );
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});
