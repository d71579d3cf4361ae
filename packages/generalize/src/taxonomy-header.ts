import { canBePhysical } from "./senses.js";

const CHILD = /^(child|children|hyponym|subclass|name|thing|object|item|entity|word|term|concept)s?$/;
const PARENT = /^(parent|hypernym|superclass|is[ -]?a|kind|kind of|category|class|type)s?$/;

/** Words that say what a column holds, and not which way the relation runs. */
const NEUTRAL =
  "(?:(?:name|label|id|thing|object|item|entity|word|term|concept|node|synset|kind|category|categorie|class|type|group)(?:e?s)?)";
const heading = (words: string): RegExp => new RegExp(`^${NEUTRAL}?(?:${words})${NEUTRAL}{0,2}$`);
const BELOW = heading("child|children|hyponyms?|sub|narrower|specific|descendants?|instances?|members?");
const ABOVE = heading(
  "parents?|hypernyms?|super|broader|general|ancestors?|isa|belongsto|(?:is)?a?(?:kind|type|subclass|subtype|instance)of",
);
const PLAIN = heading(NEUTRAL);
const VAGUE =
  /^(source|target|from|to|head|tail|subject|key|value|left|right|(col|column|field|level|v|x)?\d+)$/;

const closedUp = (cell: string): string => cell.replace(/[ -]/g, "");

/** The columns of child and parent, if the row is a header. */
export function columnsOf(cells: readonly string[]): number[] | null {
  const simple = [CHILD, PARENT].map((words) => cells.findIndex((cell) => words.test(cell)));
  if (!simple.includes(-1)) return simple;
  const names = cells.map(closedUp);
  const find = (words: RegExp, taken = -1): number => {
    const places = names.flatMap((name, place) => (words.test(name) && place !== taken ? [place] : []));
    return places.find((place) => !names[place]?.endsWith("id")) ?? places[0] ?? -1;
  };
  // One heading that gives the direction is enough: "category,subcategory", "class,superclass".
  const [below, above] = [find(BELOW), find(ABOVE)];
  if (below < 0 && above < 0) {
    const short = cells.map((cell) => cell.replace(/ (name|label)$/, ""));
    return `${short}` === `${cells}` ? null : columnsOf(short);
  }
  const columns = [below < 0 ? find(PLAIN, above) : below, above < 0 ? find(PLAIN, below) : above];
  return columns.includes(-1) ? null : columns;
}

/** Whether two names could be headings that `columnsOf` does not know: one sounds like it, or neither is a thing. */
export function mayBeHeadings(names: readonly string[]): boolean {
  const sounds = (word: string): boolean => [BELOW, ABOVE, PLAIN, VAGUE].some((words) => words.test(word));
  const isThing = (name: string): boolean => canBePhysical(name.split(" ").at(-1) ?? "");
  return names.some((name) => [closedUp(name), ...name.split(" ")].some(sounds)) || !names.some(isThing);
}
