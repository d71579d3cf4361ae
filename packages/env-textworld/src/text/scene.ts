import type { Action } from "../engine/action.js";
import type { Machine } from "../engine/machine.js";
import { COOKINGS, CUTS } from "../engine/recipe.js";
import { type Entity, type Fact, isPlacement, type World } from "../engine/world.js";
import { joinList, titleCase, withArticle } from "./english.js";
import { compileProse, type Prose, render, type View } from "./prose.js";

export type InventoryLayout = "list" | "sentence";

/** An entity's place, and the texts about it that are still current. */
interface Node {
  readonly entity: Entity;
  holder: Node | undefined;
  /** In the order of printing. */
  contents: Node[];
  /** Its name with article and prefixes. */
  phrase: string | undefined;
  list: string | undefined;
  /** A room's description, or the inventory's text. */
  text: string | undefined;
  /** What follows a room's description in the answer to `look`. */
  spacing: string;
  prose: Prose | undefined;
  title: string | undefined;
  /** The rooms whose prose shows it. */
  readonly shownIn: Node[];
}

/** Where things are and how that reads. A text is made again only after something in it changed. */
export class Scene implements View {
  private readonly nodes: Node[];
  /** Things with their first holders, in the order in which the file first speaks of them. */
  private readonly start: [Node, Node][];

  constructor(
    private readonly world: World,
    private readonly machine: Machine,
    private readonly layout: InventoryLayout,
  ) {
    this.nodes = world.entities.map((entity) => ({
      entity,
      holder: undefined,
      contents: [],
      phrase: undefined,
      list: undefined,
      text: undefined,
      spacing: "",
      prose: undefined,
      title: undefined,
      shownIn: [],
    }));
    const holders = new Map(world.initial.filter(isPlacement).map(({ args }) => args));
    this.start = [...new Set(world.initial.flatMap(({ args }) => args[0] ?? []))].flatMap((thing) => {
      const holder = holders.get(thing);
      return holder ? [[this.node(thing), this.node(holder)] as [Node, Node]] : [];
    });
  }

  reset(): void {
    for (const node of this.nodes) {
      node.holder = node.phrase = node.list = node.text = undefined;
      if (node.contents.length > 0) node.contents = [];
    }
    for (const [thing, holder] of this.start) {
      thing.holder = holder;
      if (thing.entity !== this.world.player) holder.contents.push(thing);
    }
  }

  apply(action: Action): void {
    for (const fact of action.removes) this.change(fact, false);
    for (const fact of action.adds) this.change(fact, true);
  }

  is(entity: Entity, state: string): boolean {
    return this.machine.holds(entity.traits.get(state));
  }

  holderOf(entity: Entity): Entity | undefined {
    return this.node(entity).holder?.entity;
  }

  contentsOf(holder: Entity): Entity[] {
    return this.node(holder).contents.map(({ entity }) => entity);
  }

  countIn(holder: Entity): number {
    return this.node(holder).contents.length;
  }

  listOf(holder: Entity): string {
    const node = this.node(holder);
    node.list ??= joinList(node.contents.map((thing) => this.phrase(thing)));
    return node.list;
  }

  /** The name with what has been done to it: `sliced raw potato`. */
  nameOf(entity: Entity): string {
    if (entity.traits.size === 0) return entity.name;
    const has = (state: string) => this.is(entity, state);
    const cut = CUTS.find(has);
    const cooking = has("needs_cooking") ? "raw" : has("burned") ? "burned" : COOKINGS.find(has);
    return `${cut ? `${cut} ` : ""}${cooking ? `${cooking} ` : ""}${entity.name}`;
  }

  description(): string {
    const room = this.node(this.world.player).holder;
    if (!room) return "";
    room.text ??= this.describe(room);
    return room.text;
  }

  look(): string {
    return this.description() + (this.node(this.world.player).holder?.spacing ?? "");
  }

  inventory(): string {
    const node = this.node(this.world.inventory);
    if (node.contents.length === 0) return "You are carrying nothing.";
    // Joining gives a flat string; `+` would leave that work to the reader.
    node.text ??=
      this.layout === "list"
        ? ["You are carrying:", ...node.contents.map((thing) => this.phrase(thing))].join("\n  ")
        : ["You are carrying: ", this.listOf(node.entity), "."].join("");
    return node.text;
  }

  examine(entity: Entity): string {
    const node = this.node(entity);
    const text = render(this.prose(node), this);
    const { length } = node.contents;
    const supports = entity.kinds.has("s");
    if (length === 0 || !(supports || this.is(entity, "open"))) {
      return (
        text || `You see nothing special about ${entity.kinds.has("d") ? "" : "the "}${this.nameOf(entity)}.`
      );
    }
    const contents = `${supports ? "On" : "In"} the ${entity.name} ${length > 1 ? "are" : "is"} ${this.listOf(entity)}.`;
    return text ? `${text}\n\n${contents}` : contents;
  }

  private describe(room: Node): string {
    room.title ??= `-= ${titleCase(room.entity.name)} =-\n`;
    const text = room.title + render(this.prose(room), this);
    const floor: string[] = [];
    for (const thing of room.contents) if (thing.entity.kinds.has("o")) floor.push(this.phrase(thing));
    if (floor.length > 0) {
      room.spacing = "\n\n";
      return [text, "\n\nThere is ", joinList(floor), " on the floor."].join("");
    }
    room.spacing = text.endsWith("\n\n") ? "\n\n\n\n\n" : "\n\n\n";
    return text.trimEnd();
  }

  private prose(node: Node): Prose {
    if (!node.prose) {
      node.prose = compileProse(node.entity, this.world);
      if (node.prose.unindent) for (const shown of node.prose.shows) this.node(shown).shownIn.push(node);
    }
    return node.prose;
  }

  private phrase(node: Node): string {
    node.phrase ??= withArticle(this.nameOf(node.entity), node.entity.article);
    return node.phrase;
  }

  private change(fact: Fact, holds: boolean): void {
    if (isPlacement(fact)) {
      const thing = this.node(fact.args[0]);
      const holder = this.node(fact.args[1]);
      if (holds) this.move(thing, holder);
      else if (thing.holder === holder) this.move(thing, undefined);
    } else if (fact.args.length === 1) {
      const node = this.node(fact.args[0] as Entity);
      node.phrase = undefined;
      this.outdate(node);
      if (node.holder) this.outdate(node.holder);
    }
  }

  /** Inform puts whatever moves at the front of its new holder. */
  private move(thing: Node, to: Node | undefined): void {
    const from = thing.holder;
    thing.holder = to;
    if (thing.entity === this.world.player) return;
    if (from) {
      from.contents.splice(from.contents.indexOf(thing), 1);
      this.outdate(from);
    }
    if (to) {
      to.contents.unshift(thing);
      this.outdate(to);
    }
  }

  private outdate(node: Node): void {
    node.list = node.text = undefined;
    for (const room of node.shownIn) room.text = undefined;
  }

  private node(entity: Entity): Node {
    return this.nodes[entity.index] as Node;
  }
}
