import type { Observation } from "@explorer/core";
import { type Layer, layerOf, type Model, wordOf } from "./model.js";
import { phrasesOf } from "./tokens.js";
import { affine, dot, type Signal, signal } from "./vectors.js";

/** One step of an LSTM, kept for the backward pass. */
export interface Cell {
  /** What was read, ending with the previous cell's output. */
  readonly inputs: readonly Signal[];
  /** The values of `inputs`, end to end. */
  readonly joined: Float32Array;
  readonly previousMemory: Signal;
  readonly output: Signal;
  readonly memory: Signal;
}

type State = Pick<Cell, "output" | "memory">;

/** A text's encoding: each unit's largest output over the words, with the output that it came from. */
export interface Encoding extends Signal {
  readonly sources: readonly Signal[];
}

interface Prefix {
  readonly state: State;
  readonly next: Map<string, Prefix>;
}

const GAIN = 6;

/**
 * Maxima are nearly all positive, whatever the text. Removing their mean and widening the rest leaves what tells
 * texts apart. The map is linear and symmetric, so it also carries a gradient back.
 */
export function centre(vector: Float32Array): void {
  const mean = vector.reduce((a, b) => a + b) / vector.length;
  for (let unit = 0; unit < vector.length; unit++) vector[unit] = GAIN * ((vector[unit] as number) - mean);
}

const sigmoid = (x: number): number => 1 / (1 + Math.exp(-x));
const tanh = (x: number): number => 2 * sigmoid(2 * x) - 1;

function blankState(size: number): State {
  return { output: signal(new Float32Array(size)), memory: signal(new Float32Array(size)) };
}

function lstmStep({ weights, bias }: Layer, read: readonly Signal[], previous: State): Cell {
  const inputs = [...read, previous.output];
  const joined = new Float32Array(weights.length / bias.length);
  let offset = 0;
  for (const { value } of inputs) {
    joined.set(value, offset);
    offset += value.length;
  }
  const gates = affine(weights, bias, joined);
  const size = gates.length / 4;
  const { output, memory } = blankState(size);
  for (let unit = 0; unit < size; unit++) {
    const written = sigmoid(gates[unit] as number) * tanh(gates[3 * size + unit] as number);
    const content = sigmoid(gates[size + unit] as number) * (previous.memory.value[unit] as number) + written;
    memory.value[unit] = content;
    output.value[unit] = sigmoid(gates[2 * size + unit] as number) * tanh(content);
  }
  return { inputs, joined, previousMemory: previous.memory, output, memory };
}

/** An LSTM over words. Phrases that start alike share those cells, and a text is encoded once. */
export class Encoder {
  /** The cells by their word's place in its phrase. Those of one level do not depend on each other. */
  readonly levels: Cell[][] = [];
  readonly encodings = new Map<string, Encoding>();
  private readonly root: Prefix;
  private readonly layer: Layer;

  constructor(
    private readonly model: Model,
    name: "text" | "command",
    private readonly embed: (word: string) => Signal,
  ) {
    this.layer = layerOf(model, name);
    this.root = { state: blankState(model.settings.hiddenSize), next: new Map() };
  }

  encode(text: string): Encoding {
    const known = this.encodings.get(text);
    if (known) return known;
    const { hiddenSize, maxTokens } = this.model.settings;
    const value = new Float32Array(hiddenSize);
    const sources: Signal[] = [];
    for (const output of phrasesOf(text, maxTokens).flatMap((phrase) => this.read(phrase))) {
      for (let unit = 0; unit < hiddenSize; unit++) {
        if (unit < sources.length && (output.value[unit] as number) <= (value[unit] as number)) continue;
        value[unit] = output.value[unit] as number;
        sources[unit] = output;
      }
    }
    centre(value);
    const encoding = { value, gradient: null, sources };
    this.encodings.set(text, encoding);
    return encoding;
  }

  private read(phrase: readonly string[]): Signal[] {
    let prefix = this.root;
    return phrase.map((word, place) => {
      let next = prefix.next.get(word);
      if (!next) {
        const cell = lstmStep(this.layer, [this.embed(word)], prefix.state);
        this.levels[place] ??= [];
        this.levels[place].push(cell);
        next = { state: cell, next: new Map() };
        prefix.next.set(word, next);
      }
      prefix = next;
      return next.state.output;
    });
  }
}

/**
 * The forward pass of one episode, in plain typed arrays: acting needs one small step at a time, where a tensor
 * library's overhead would dominate. Nothing is computed until it is asked for.
 */
export class Network {
  readonly words = new Map<string, Signal>();
  readonly text: Encoder;
  readonly command: Encoder;
  /** The context LSTM's cell for each observation read so far. */
  readonly context: Cell[] = [];
  private readonly seen: { observation: Observation; command: string }[] = [];

  constructor(readonly model: Model) {
    const embed = (word: string): Signal => {
      const vector = this.words.get(word) ?? signal(wordOf(model, word).values);
      this.words.set(word, vector);
      return vector;
    };
    this.text = new Encoder(model, "text", embed);
    this.command = new Encoder(model, "command", embed);
  }

  /** Queues an observation with the command that led to it, which is empty at the start. */
  see(observation: Observation, command: string): void {
    this.seen.push({ observation, command });
  }

  /** What the context LSTM makes of the observations up to number `time`. */
  stateAt(time: number): Signal {
    for (const { observation, command } of this.seen.slice(this.context.length, time + 1)) {
      const { objective, feedback, description, inventory } = observation;
      const read = [objective, feedback, description, inventory].map((text) => this.text.encode(text));
      read.push(this.command.encode(command));
      const previous = this.context.at(-1) ?? blankState(this.model.settings.hiddenSize);
      this.context.push(lstmStep(layerOf(this.model, "context"), read, previous));
    }
    const cell = this.context[time];
    if (!cell) throw new RangeError(`Observation ${time} has not been seen.`);
    return cell.output;
  }

  /** The critic's estimate of the return. */
  valueAt(time: number): number {
    return this.head("critic", time)[0] as number;
  }

  /** The policy: a softmax over the inner products of the actor's query with the commands' encodings. */
  policyAt(time: number, commands: readonly string[]): number[] {
    const query = this.head("actor", time);
    const scores = commands.map((command) => dot(query, this.command.encode(command).value));
    const best = scores.reduce((a, b) => Math.max(a, b));
    const odds = scores.map((score) => Math.exp(score - best));
    const total = odds.reduce((a, b) => a + b);
    return odds.map((share) => share / total);
  }

  private head(name: "actor" | "critic", time: number): Float32Array {
    const { weights, bias } = layerOf(this.model, name);
    return affine(weights, bias, this.stateAt(time).value);
  }
}
