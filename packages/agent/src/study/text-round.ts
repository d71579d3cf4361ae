import { createRandom, type Perceiver } from "@explorer/core";
import { verbKey } from "../induce/coverage.js";
import type { Induction } from "../induce/induction.js";
import { type Frame, formatPolicy, TEXT_TITLE } from "../induce/policy-text.js";
import type { Play } from "../teach/judge.js";
import { type GameRecord, isWinning, type Progress } from "../teach/progress.js";
import { noteWin, Round, type TeacherOptions } from "../teach/round.js";
import { type DescriberParts, describerParts } from "../text/describer.js";
import { wordsIn } from "../text/names.js";
import { Pilot, TextPolicy } from "../text/pilot.js";
import { COMPASS, GO, OPEN } from "../text/scene.js";
import { Course } from "./course.js";
import { Experience } from "./experience.js";
import { among, curiosity, HabitTrials, unreadAmong, withReadings } from "./habits.js";
import { Logbook } from "./logbook.js";
import { areFreelyWorded, misreadAmong } from "./meanings.js";
import { play } from "./playing.js";
import { fumble, type Kit, sample, solve } from "./solving.js";
import { type Habits, startingText, type TextLesson, type TextProgress } from "./text-progress.js";
import { TUNING } from "./tuning.js";
import { Tutor } from "./tutor.js";
import { Walk } from "./walk.js";

/** A round of training on games that give only text. */
export class TextRound extends Round {
  override readonly faults = TUNING.faults;
  override readonly caution = TUNING.caution;
  /** The teacher looks around first, so what follows from that seems to be needed. */
  override readonly doubtsConditions = true;
  /** The teacher knows the way, and a rule that imitates it may only get in the way of exploring. */
  override readonly doubtedVerbs = [verbKey(GO, 1)];
  override readonly gain = TUNING.gain;
  override readonly patience = TUNING.patience;
  private readonly saved: TextProgress;
  private readonly experience: Experience;
  private readonly parts: DescriberParts;
  /** Those of the games in which changes are tried, which mostly take the same steps again. */
  private readonly walks = new Map<number, Walk>();
  private course: Course | undefined;
  /** The lessons of the demonstrations. */
  private shown: TextLesson[] = [];
  private misread: ReadonlySet<number> = new Set();
  private hasNews = false;
  private isRelearning = false;

  constructor(
    options: TeacherOptions,
    progress: Progress,
    private readonly perceiver: Perceiver,
  ) {
    super(options, progress, TUNING.round);
    this.parts = describerParts({ ...options, ...options.lifting, perceiver }, this.table);
    progress.text ??= startingText();
    this.saved = progress.text;
    this.experience = new Experience(this.saved);
    if (progress.check === null)
      progress.policy = formatPolicy([], undefined, { title: TEXT_TITLE, background: options.background });
  }

  /** Where a wrong guess costs only steps and points come one by one, it is enough that nearly all of them are earned. */
  override get isWinning(): boolean {
    const mayLose = this.experience.knowHow
      .verbsThat("help")
      .some((verb) => this.experience.knowHow.does(verb, "lose"));
    const { score = 0, won = 0 } = this.progress.check ?? {};
    return score >= (mayLose || won === score ? 1 : TUNING.verbs.always);
  }

  override get fitted(): GameRecord[] {
    return super.fitted.filter(({ game }) => !this.misread.has(game));
  }

  get frame(): Frame {
    return this.frameWith(this.saved.habits ?? this.curiosity);
  }

  async survey(): Promise<void> {
    const games = this.pick(TUNING.games);
    this.enrol(games.map((game, size) => ({ game, size })));
    for (const game of games.slice(0, TUNING.survey.games)) await fumble(this.walkOf(game), this.random);
    this.experience.update();
  }

  /** Studies the games in which the last policy had faults, and those that have no lessons yet. */
  async gather(): Promise<void> {
    const { progress, simulator, experience, saved, random } = this;
    this.shown = this.demonstrated();
    this.relearnIfUnread();
    const policy = progress.check ? await this.load(progress.current) : undefined;
    const kit = {
      parse: this.parts.texts.parse,
      random,
      maxSteps: this.options.maxSteps,
      policy,
      wants: this.wants,
    };
    if (
      policy &&
      simulator.repeats &&
      policy.knowHow.meanings.verbs.length > 0 &&
      areFreelyWorded(experience.goals)
    ) {
      await simulator.allow(TUNING.meanings.share * simulator.left, () => this.learnWords(kit));
      this.misread = misreadAmong(experience.goals, policy.knowHow.meanings);
    }
    const queue = this.fitted.sort(
      (one, other) => Number(other.isFaulty) - Number(one.isFaulty) || one.studies - other.studies,
    );
    const fresh: TextLesson[] = [];
    try {
      // A game that does not repeat is new at each visit.
      for (const record of simulator.repeats
        ? queue
        : Array.from({ length: TUNING.games.most }, () => queue).flat()) {
        if (simulator.left <= 0 || fresh.length >= TUNING.lessons.perRound) break;
        await this.study(record, kit, (lessons) =>
          fresh.push(...random.shuffle(lessons).slice(0, TUNING.lessons.perGame)),
        );
      }
    } finally {
      this.hasNews ||= fresh.length > 0;
      saved.lessons = [...saved.lessons, ...fresh].slice(-TUNING.lessons.most);
      experience.update();
      Object.assign(saved, experience.saved);
    }
  }

  async induction(): Promise<Induction | undefined> {
    const { options, parts, saved, wants } = this;
    if (this.shown.length + saved.lessons.length === 0 || (!this.hasNews && isWinning(this.progress)))
      return undefined;
    const read = saved.lessons.map((lesson) => withReadings(lesson, wants));
    this.course = await Course.of([...this.shown, ...read], this.experience, parts, options);
    this.misread = this.course.misread;
    return this.course.induction;
  }

  override async adapt(textOf: (frame: Frame) => string): Promise<void> {
    const { saved, simulator } = this;
    const records = this.random.shuffle(this.fitted).slice(0, TUNING.trials.games);
    const trials = new HabitTrials(records, (habits) => this.playerOf(textOf(this.frameWith(habits))));
    await simulator.allow(simulator.left / 2, async () => {
      if (saved.habits) await trials.adopts(saved.habits);
      if (!saved.habits || !this.isSettled) await trials.adopts(this.curiosity);
      await trials.economise(saved.lessons.some(({ knowledge }) => knowledge.rooms.length > 1));
    });
    saved.habits = trials.best ?? saved.habits;
  }

  async playerOf(text: string): Promise<(record: GameRecord) => Promise<Play>> {
    const policy = await this.load(text);
    return (record) => {
      const walk = this.walks.get(record.game) ?? this.walkOf(record.game);
      if (this.walks.size < 2 * TUNING.trials.games) this.walks.set(record.game, walk);
      return this.averaged(record, async () => {
        const { spots: _, ...played } = await play(walk, policy, this.options.maxSteps);
        return played;
      });
    };
  }

  /** What the demonstrations show of the verbs is counted once, and their lessons are made anew in each round. */
  private demonstrated(): TextLesson[] {
    const { experience, options } = this;
    const isCounted = experience.tally("demonstrations") > 0;
    const logbook = new Logbook(this.perceiver, isCounted ? new Experience() : experience);
    for (const episode of options.shown ?? []) logbook.record(episode, true);
    experience.count("demonstrations");
    return logbook.lessons(experience.knowHow);
  }

  /** A verb that is found late to inform is in no lesson. The games that have faults are then taught anew, with all readings. */
  private relearnIfUnread(): void {
    const { experience, saved, progress } = this;
    const unread = unreadAmong(experience.knowHow.verbsThat("inform"), saved.lessons).filter(
      (verb) => experience.tally("retaught", verb) === 0,
    );
    if (unread.length === 0 || (progress.check?.score ?? 1) >= TUNING.verbs.always) return;
    for (const verb of unread) experience.count("retaught", verb);
    const faulty = new Set(this.fitted.flatMap(({ game, isFaulty }) => (isFaulty ? game : [])));
    saved.lessons = saved.lessons.filter(({ game }) => !faulty.has(game));
    this.isRelearning = true;
  }

  /** A word needs more games than a rule does, so further games are solved. They give no lessons. */
  private async learnWords(kit: Kit): Promise<void> {
    const { experience, options, progress } = this;
    const enrolled = new Set(progress.records.map(({ game }) => game));
    const others = [...options.games.names.keys()].filter((game) => !enrolled.has(game));
    for (const game of createRandom(options.seed, "words").shuffle(others).slice(experience.tally("words"))) {
      experience.count("words");
      this.hasNews = true;
      await solve(this.walkOf(game), 0, kit, TUNING.meanings.steps);
    }
  }

  private async study(
    record: GameRecord,
    kit: Kit,
    keep: (lessons: readonly TextLesson[]) => void,
  ): Promise<void> {
    const walk = this.walkOf(record.game);
    const isNew = !this.saved.lessons.some(({ game }) => game === record.game);
    if (!isNew && !record.isFaulty) return;
    const sampled = this.simulator.repeats ? undefined : await sample(walk, kit);
    const plan = sampled?.plan ?? (await solve(walk, record.studies, kit));
    record.studies++;
    if (plan?.won) noteWin(record, plan.commands.length);
    if (sampled || !plan) return keep(sampled?.lessons ?? []);
    const [tutor, corrector] = [
      new Tutor(walk, plan, await walk.start(), kit.random),
      new Tutor(walk, plan, await walk.start(), kit.random),
    ];
    const told = wordsIn((await walk.start()).memory.scene.objective);
    const isWayTold = plan.commands.some((command) =>
      wordsIn(command).some((word) => COMPASS.includes(word) && told.includes(word)),
    );
    const browsing = {
      // Where a text tells the way, looking around first would leave it.
      moves: isWayTold && kit.random.next() < 0.5 ? 0 : TUNING.tour.lesson,
      containers: this.experience.knowHow.does(OPEN, "reveal"),
      wants: kit.wants,
    };
    if (isNew && (await tutor.teach(browsing))) keep(tutor.lessons);
    if (kit.policy && record.isFaulty) await corrector.correct(new Pilot(kit.policy));
    keep(corrector.lessons);
  }

  /** What the policy does not read is left unread by the teacher too, unless that has stopped a losing policy from gaining. */
  private get isSettled(): boolean {
    const { check, idle } = this.progress;
    return (
      check !== null &&
      !this.isRelearning &&
      (check.score >= TUNING.verbs.always || (idle % 2 === 0 && check.score >= TUNING.settled))
    );
  }

  private get wants(): Kit["wants"] {
    const readings = this.isSettled ? this.saved.habits?.readings : undefined;
    return readings ? among(readings) : () => true;
  }

  private get curiosity(): Habits {
    return curiosity(
      [...this.shown, ...this.saved.lessons],
      (this.course as Course).lexicon,
      this.experience,
    );
  }

  private frameWith(habits: Habits): Frame {
    return (this.course as Course).frameWith(habits);
  }

  private load(text: string): Promise<TextPolicy> {
    return TextPolicy.load(text, this.options.backgroundFile ?? "policy.lp", {
      ...this.parts,
      solver: this.options.solver,
    });
  }

  private walkOf(game: number): Walk {
    return new Walk(this.simulator, game, this.perceiver, this.experience);
  }
}
