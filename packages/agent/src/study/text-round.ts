import { createRandom, type Parser, type Perceiver } from "@explorer/core";
import { Induction } from "../induce/induction.js";
import { type Frame, formatPolicy, TEXT_TITLE } from "../induce/policy-text.js";
import type { Decision } from "../play/reasoner.js";
import { costOf, type Play } from "../teach/judge.js";
import type { GameRecord, Progress } from "../teach/progress.js";
import { noteWin, Round, type TeacherOptions } from "../teach/round.js";
import { decisionOf } from "../text/decision.js";
import { Describer, type DescriberParts } from "../text/describer.js";
import { KnowHow } from "../text/know-how.js";
import type { Memory } from "../text/memory.js";
import { momentOf, Pilot, TextPolicy } from "../text/pilot.js";
import { EVERYTHING, filterFor } from "../text/predicates.js";
import { keyOf, OPEN } from "../text/scene.js";
import { parserOf, Texts } from "../text/texts.js";
import { type Browsing, browse, isInstrument } from "./browse.js";
import { Experience } from "./experience.js";
import { curiosity, economise, frameOf, isOfKind, wordingOf } from "./habits.js";
import { languageOfText } from "./language.js";
import { type Lexicon, lexiconOf } from "./lexicon.js";
import { trim } from "./plans.js";
import { Rollouts, weighted } from "./rollouts.js";
import { type Habits, type Plan, startingText, type TextLesson, type TextProgress } from "./text-progress.js";
import { lessonsOfTrace, planOfTrace } from "./traces.js";
import { TUNING } from "./tuning.js";
import { Tutor } from "./tutor.js";
import { isHurt, type Spot, Walk } from "./walk.js";

const LOG = process.env.XLOG ? console.error : () => {};

/** A round of training on games that give only text. */
export class TextRound extends Round {
  override readonly faults = TUNING.faults;
  override readonly caution = TUNING.caution;
  private readonly saved: TextProgress;
  private readonly experience: Experience;
  private readonly parse: Parser;
  private readonly texts: Texts;
  private readonly walks = new Map<number, Walk>();
  private lexicon: Lexicon = { wording: new Set(), fixed: new Set(), values: new Set(), named: new Set() };

  constructor(
    options: TeacherOptions,
    progress: Progress,
    private readonly perceiver: Perceiver,
  ) {
    super(options, progress, TUNING.round);
    this.parse = parserOf(perceiver);
    this.texts = new Texts(this.parse);
    progress.text ??= startingText();
    this.saved = progress.text;
    this.experience = new Experience(this.saved);
    if (progress.check === null) progress.policy = formatPolicy([], undefined, { title: TEXT_TITLE, background: options.background });
  }

  get frame(): Frame {
    return this.frameWith(this.saved.habits ?? curiosity(this.saved.lessons, this.lexicon, this.experience));
  }

  async survey(): Promise<void> {
    const { simulator, random, experience } = this;
    const games = this.pick(TUNING.games);
    this.enrol(games.map((game, size) => ({ game, size })));
    for (const game of games.slice(0, TUNING.survey.games)) {
      const walk = this.walkOf(game);
      let spot = await walk.start();
      for (let step = 0; step < TUNING.survey.steps; step++) {
        if (spot.memory.sight.isOver) spot = await walk.start();
        const { acts, exits } = spot.memory.scene;
        const choices = [...acts, ...exits.flatMap(({ command }) => (command ? [{ verb: "go", command }] : []))];
        const weightOf = ({ verb }: { verb: string }): number =>
          1 / choices.filter((one) => one.verb === verb).length / Math.sqrt(1 + experience.of(verb).tries);
        const choice = weighted(choices, weightOf, random);
        if (!choice) break;
        spot = await walk.step(spot, choice.command);
      }
      if (simulator.repeats) await simulator.replay(walk.graph, spot.node.path);
    }
    experience.update();
  }

  async gather(): Promise<void> {
    const { progress, simulator, experience, saved } = this;
    const policy = progress.check ? await this.load(progress.current) : undefined;
    const queue = this.fitted.sort((one, other) => Number(other.isFaulty) - Number(one.isFaulty) || one.studies - other.studies);
    const fresh: TextLesson[] = [];
    const spent = { solve: 0, teach: 0, correct: 0, games: 0, failed: 0 };
    try {
      // A game that does not repeat is new at each visit.
      for (const record of simulator.repeats ? queue : Array.from({ length: TUNING.games.most }, () => queue).flat()) {
        if (simulator.left <= 0 || fresh.length >= TUNING.lessons.perRound) break;
        const walk = this.walkOf(record.game);
        if (!simulator.repeats) {
          fresh.push(...(await this.sample(walk, record, policy)));
          continue;
        }
        const isNew = !saved.lessons.some(({ game }) => game === record.game);
        if (!isNew && !record.isFaulty) continue;
        let at = simulator.used.steps;
        const lap = () => -at + (at = simulator.used.steps);
        const plan = await this.solve(walk, record, policy);
        spent.solve += lap(); spent.games++;
        record.studies++;
        if (!plan) continue;
        const root = await walk.start();
        const tutor = new Tutor(walk, plan, root, this.random);
        if (isNew && (await tutor.teach(this.browsing(TUNING.tour.lesson, experience.knowHow.does(OPEN, "reveal")))))
          fresh.push(...this.random.shuffle(tutor.lessons).sort((one, other) => Number(!one.only) - Number(!other.only)).slice(0, TUNING.lessons.perGame));
        else if (isNew) spent.failed++;
        spent.teach += lap();
        if (process.env.XLOG === "2") LOG(record.game, plan.won, plan.steps.map((s) => `${s.verb}(${s.args})@${s.room}`).join(" "), tutor.lessons.length);
        if (!policy || !record.isFaulty) continue;
        const corrector = new Tutor(walk, plan, root, this.random);
        await corrector.correct(new Pilot(policy));
        fresh.push(...corrector.lessons);
        spent.correct += lap();
      }
    } finally {
      LOG("gather", JSON.stringify(spent), "plans", experience.plans.size, "won", [...experience.plans.values()].filter((p) => p.won).length, "fresh", fresh.length, process.cpuUsage().user / 1e6);
      saved.lessons = [...saved.lessons, ...fresh].slice(-TUNING.lessons.most);
      experience.update();
      Object.assign(saved, experience.saved);
    }
  }

  async induction(): Promise<Induction | undefined> {
    const { options, table, experience, saved } = this;
    if (saved.lessons.length === 0) return undefined;
    const lessons = saved.lessons.map((lesson) => {
      const { answers, portable } = lesson.knowledge;
      const { wants } = this.browsing(0, false);
      const read = answers.filter((one) => !one.isReading || one.verb === "" || wants({ ...one, room: null }, portable.includes(one.args[0] ?? "")));
      return { ...lesson, knowledge: { ...lesson.knowledge, answers: read } };
    });
    this.lexicon = lexiconOf(lessons, this.parse);
    const knowHow = new KnowHow([...experience.knowHow.facts, ...wordingOf(this.lexicon)]);
    const { language, shapes } = languageOfText(lessons, new Describer(this.parts, knowHow, EVERYTHING), this.lexicon);
    const describer = new Describer(this.parts, knowHow, filterFor(shapes));
    const states = lessons.map(({ knowledge, only }) =>
      momentOf(describer.factsOf(knowledge), knowledge.options.filter((option) => only?.includes(keyOf(option)) ?? true), table),
    );
    LOG("language", shapes.length, "facts/state", Math.round(states.reduce((a, s) => a + s.facts.length, 0) / states.length), process.cpuUsage().user / 1e6);
    return Induction.over(states, lessons, language, { ...options, lifting: undefined }, table);
  }

  override async adapt(textOf: (frame: Frame) => string): Promise<void> {
    const { saved, simulator } = this;
    LOG("learned", process.cpuUsage().user / 1e6);
    const records = this.random.shuffle(this.fitted).slice(0, TUNING.trials);
    let best: { habits: Habits; costs: number[] } | undefined;
    const isBetter = async (habits: Habits, isForced = false): Promise<boolean> => {
      const play = await this.playerOf(textOf(this.frameWith(habits)));
      const costs: number[] = [];
      let lead = 0;
      for (const [place, record] of records.entries()) {
        costs.push((await play(record)).cost);
        lead += (best?.costs[place] ?? Number.POSITIVE_INFINITY) - (costs[place] as number);
        if (lead < -10 && !isForced) return false;
      }
      const isLeaner = best !== undefined && habits.readings.length < best.habits.readings.length;
      const isPlainer = best !== undefined && habits.explore + habits.revisit < best.habits.explore + best.habits.revisit;
      if (isForced || lead > (isLeaner ? -0.3 : 0) || (isPlainer && lead === 0)) best = { habits, costs };
      return best?.habits === habits;
    };
    await simulator.allow(simulator.left / 2, async () => {
      if (saved.habits) await isBetter(saved.habits);
      if (!saved.habits || !this.isSettled) await isBetter(curiosity(saved.lessons, this.lexicon, this.experience));
      if (best) await economise(best.habits, saved.lessons.some(({ knowledge }) => knowledge.rooms.length > 1), isBetter);
    });
    saved.habits = best?.habits ?? saved.habits;
    LOG("adapted", process.cpuUsage().user / 1e6, simulator.used.steps);
  }

  async playerOf(text: string): Promise<(record: GameRecord) => Promise<Play>> {
    const policy = await this.load(text);
    return (record) => {
      const walk = this.walks.get(record.game) ?? this.walkOf(record.game);
      if (this.walks.size < 2 * TUNING.trials) this.walks.set(record.game, walk);
      return this.averaged(record, async () => (await this.play(walk, policy)).play);
    };
  }

  /** What the policy does not read is left unread by the teacher too, unless that has stopped a losing policy from gaining. */
  private get isSettled(): boolean {
    const { check, idle } = this.progress;
    return check !== null && (check.score >= TUNING.verbs.always || (idle % 2 === 0 && check.score >= TUNING.settled));
  }

  private get parts(): DescriberParts {
    return { texts: this.texts, table: this.table, ...this.options.lifting };
  }

  private frameWith(habits: Habits): Frame {
    return frameOf(habits, this.experience, this.lexicon, this.options.background);
  }

  private load(text: string): Promise<TextPolicy> {
    return TextPolicy.load(text, this.options.backgroundFile ?? "policy.lp", { ...this.parts, solver: this.options.solver });
  }

  private walkOf(game: number): Walk {
    return new Walk(this.simulator, game, this.perceiver, this.experience);
  }

  private browsing(moves: number, containers: boolean): Browsing {
    const readings = this.isSettled ? this.saved.habits?.readings : undefined;
    return { moves, containers, wants: (option, isPortable) => readings?.some((one) => isOfKind(one, option, isPortable)) ?? true };
  }

  /** The known plan of a game, or one that the rules or a search find now. */
  private async solve(walk: Walk, record: GameRecord, policy: TextPolicy | undefined): Promise<Plan | undefined> {
    const { simulator, experience, options } = this;
    const root = await walk.start();
    const toured = await browse(walk, root, this.browsing(TUNING.tour.search, true));
    if (record.studies === 0) experience.notePlaces(walk.chart, root.memory.scene.objective);
    const rollouts = new Rollouts(walk, this.parse, this.random);
    rollouts.read(toured);
    rollouts.enter(root);
    const known = experience.plans.get(record.game);
    if (known?.won) {
      // The rooms that only the plan opens are charted on the way.
      if (await this.retrace(walk, known)) return known;
    }
    if (policy) {
      const { spots } = await this.play(walk, policy);
      for (const spot of spots.slice(0, spots.findIndex(isHurt) >>> 0)) rollouts.enter(spot);
    }
    const { steps, first } = TUNING.search;
    await simulator.allow(steps * 2 ** record.studies * (experience.wins === 0 ? first : 1), () => rollouts.run(TUNING.play.overrun * options.maxSteps));
    const best = rollouts.best as Spot;
    if (!best.memory.sight.won) experience.count("unsolved");
    experience.update();
    if (!best.memory.sight.won && best.memory.sight.score <= root.memory.sight.score) return undefined;
    let found: { plan: Plan; end: Spot } | undefined;
    await trim(walk, best, (plan, end) => {
      found = { plan, end };
    });
    if (!found) return undefined;
    const { events } = found.end.memory;
    const opened = events.some((event, place) => event.verb === OPEN && found?.plan.steps.some(({ source }) => source === event.args[0]) && place >= 0);
    experience.notePlan(record.game, found.plan, opened);
    experience.update();
    if (found.plan.won) noteWin(record, events.length);
    return found.plan;
  }

  /** One episode that cannot be returned to: the rules, with some choices at random. */
  private async sample(walk: Walk, record: GameRecord, policy: TextPolicy | undefined): Promise<TextLesson[]> {
    const { experience, random } = this;
    const root = await walk.start();
    const [rollouts, pilot] = [new Rollouts(walk, this.parse, random), policy && new Pilot(policy)];
    const browsing = this.browsing(TUNING.tour.lesson, experience.knowHow.does(OPEN, "reveal"));
    let spot = root;
    while (!spot.memory.sight.isOver && spot.node.depth < TUNING.play.overrun * this.options.maxSteps) {
      const { depth } = spot.node;
      spot = await browse(walk, spot, browsing);
      if (spot.node.depth > depth) rollouts.read(spot);
      if (spot.memory.sight.isOver) break;
      const heading = random.next() < TUNING.search.noise ? undefined : await pilot?.heading(spot.memory);
      const next = heading?.option ? (await walk.perform(spot, heading.option)).spot : await rollouts.roll(spot, Number.POSITIVE_INFINITY, 1);
      spot = next.node === spot.node ? await walk.step(spot, random.pick(spot.memory.sight.observation.admissibleCommands)) : next;
    }
    record.studies++;
    experience.update();
    const plan = planOfTrace(spot.memory, experience.knowHow);
    if (plan.steps.length > 0) experience.notePlan(-1 - experience.plans.size, plan, false);
    if (plan.won) noteWin(record, spot.node.depth);
    experience.update();
    const memories = [root.memory];
    for (const { action, to } of spot.node.path) memories.push((memories.at(-1) as Memory).after(action.command, to.state));
    return random.shuffle(lessonsOfTrace(this.simulator.used.episodes, memories, experience.knowHow)).slice(0, TUNING.lessons.perGame);
  }

  private async retrace(walk: Walk, plan: Plan): Promise<boolean> {
    let spot = await walk.start();
    for (const command of plan.commands) spot = await walk.step(spot, command);
    return spot.memory.sight.won;
  }

  /** Plays as evaluation does. */
  private async play(walk: Walk, policy: TextPolicy): Promise<{ play: Play; spots: Spot[] }> {
    const random = createRandom("play", walk.game, this.simulator.repeats ? 0 : this.simulator.used.steps);
    const pilot = new Pilot(policy);
    const spots = [await walk.start()];
    const decisions: Decision[] = [];
    let [spot, faults] = [spots[0] as Spot, 0];
    const plan = this.experience.plans.get(walk.game);
    let left = Math.min(this.options.maxSteps, Math.max(TUNING.play.steps, TUNING.play.overrun * (plan?.commands.length ?? 0)));
    while (!spot.memory.sight.isOver && left > 0 && faults <= TUNING.play.faults) {
      const heading = await pilot.heading(spot.memory);
      const command = heading.move?.command ?? pilot.wander(heading, random);
      if (!heading.move) faults++;
      left -= policy.knowHow.does(heading.option?.verb ?? "", "inform") ? 0.2 : 1;
      decisions.push(decisionOf(heading, command));
      spot = await walk.step(spot, command);
      spots.push(spot);
    }
    const { won, lost, score: points } = spot.memory.sight;
    const { maxScore } = walk.graph;
    const score = maxScore > 0 ? Math.min(1, points / maxScore) : Number(won);
    const steps = spot.node.path;
    const travel = walk.travel(spot);
    const isLong = plan !== undefined && spot.memory.events.filter((event) => travel.isDeed(event) && !(travel.knowHow.does(event.verb, "take") && isInstrument(event.args[0] ?? "", this.experience))).length > plan.steps.length;
    const play = {
      game: walk.game,
      steps,
      won,
      wins: Number(won),
      score,
      isFaulty: faults > 0 || score < 1 || !won || isLong,
      cost: costOf(won, steps.length, faults, score),
      episode: () => ({
        start: (spots[0] as Spot).memory.sight.observation,
        steps: steps.map(({ action, reward, to }) => ({ command: action.command, reward, observation: to.state.observation })),
        ...{ decisions, score: points, maxScore, won, lost },
      }),
    };
    return { play, spots };
  }
}
