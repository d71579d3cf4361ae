/** What is known of a thing besides its name. */
export interface SenseContext {
  /** The room where it was found. */
  readonly place?: string;
  /** True if it can be carried, false for furniture and fittings. */
  readonly portable?: boolean;
}

/** The meaning chosen for a name. Concepts are written as lower-case words, such as `edible fruit`. */
export interface Sense {
  readonly concept: string;
  readonly gloss: string;
  /** The concept itself at distance 0, then each ancestor once, nearest first. `child` is the step below it. */
  readonly hypernyms: readonly { concept: string; distance: number; child: string | null }[];
  /** Concepts that the name's other words and the gloss speak of, such as what a container is for. */
  readonly mentions: readonly string[];
}

export interface Ontology {
  readonly interfaceVersion: "ontology-v1";
  readonly name: string;
  /** What in its source may have been meant otherwise than it was read. */
  readonly warnings?: readonly string[];
  /** Null for a name that it does not know. The same arguments always give the same sense. */
  lookup(name: string, context?: SenseContext): Sense | null;
}

/** The chain from a sense's concept up to one of its hypernyms; empty if it is not one. */
export function hypernymPath(sense: Sense, hypernym: string): string[] {
  const path: string[] = [];
  let step = sense.hypernyms.find(({ concept }) => concept === hypernym);
  while (step && !path.includes(step.concept)) {
    const { concept, child } = step;
    path.unshift(concept);
    step = sense.hypernyms.find((other) => other.concept === child);
  }
  return path;
}
