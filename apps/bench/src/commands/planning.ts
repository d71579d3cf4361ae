import { join } from "node:path";
import pLimit from "p-limit";
import { checkWritable, scratchFolder } from "../files.js";
import { pick } from "../jobs/plan.js";
import {
  type Comparison,
  comparisonTable,
  faster,
  formatNumber,
  growth,
  under,
} from "../measure/comparison.js";
import { describeMachine, probe, timeTraining } from "../measure/processes.js";
import { publish } from "../output/publish.js";
import { ABSENT, type Table } from "../output/tables.js";
import { plan } from "../planning/planner.js";
import type { Attempt } from "../planning/probes.js";
import { type Domain, findDomains, SPLITS, type Split } from "../planning/problems.js";
import { log } from "../progress.js";
import { mean, sum } from "../statistics.js";
import { dataFolder, dataPath } from "../suite/sources.js";

export interface PlanningOptions {
  readonly out?: string;
  readonly json?: boolean;
  readonly data?: string;
  readonly workers: number;
  readonly domains?: readonly string[];
  readonly seeds?: readonly number[];
  readonly ilp?: string;
  /** The domains whose speed is compared. */
  readonly timed?: readonly string[];
  readonly planner?: string;
  readonly plannerTimeLimit: number;
  readonly beside?: string;
}

/** One agent with one seed in one domain. A split that was not played is absent. */
interface Row {
  readonly domain: Domain;
  readonly agent: string;
  readonly seed?: number;
  readonly training?: { policy: string; rules: number; steps: number; seconds: number; megabytes: number };
  readonly attempts: Partial<Record<Split, Attempt>>;
}

const [TRAINED, UNTRAINED, PLANNER] = ["default", "untrained", "lama-first"];
const DEFAULT_SEEDS = [21, 22, 23];
const TIMED = ["blocksworld", "ferry", "miconic", "spanner"];
/** Medium problems are in order of size, and an agent that loses so many in a row is not given the rest. */
const LOSSES = 3;

const wonIn = (attempt: Attempt | undefined): number =>
  attempt?.steps.filter((steps) => steps !== null).length ?? 0;

async function agentRow(domain: Domain, agent: string, seed: number, ilp: string | undefined): Promise<Row> {
  const training =
    agent === TRAINED ? await probe("trainOnProblems", { games: domain.training, seed, ilp }) : undefined;
  const job = { policy: training?.policy ?? "", seed };
  const easy = await probe("solveProblems", { ...job, problems: domain.tests.easy });
  const medium = await probe("solveProblems", { ...job, problems: domain.tests.medium, losses: LOSSES });
  log(`${domain.name}, ${agent}, seed ${seed}: won ${wonIn(easy)} easy and ${wonIn(medium)} medium`);
  return { domain, agent, seed, training, attempts: { easy, medium } };
}

/** A plan's steps over those of the best known plan, as a mean. In a ratio of sums a few very loose bounds would outweigh the rest. */
function lengthOf(rows: readonly Row[], split: Split): number | null {
  const ratios = rows.flatMap(({ domain, attempts }) =>
    (attempts[split]?.steps ?? []).flatMap((steps, place) => {
      const best = domain.tests[split][place]?.best;
      return steps !== null && best ? [steps / best] : [];
    }),
  );
  return ratios.length > 0 ? mean(ratios) : null;
}

function coverageTable(domains: readonly Domain[], rows: readonly Row[]): Table {
  const meanOf = (values: readonly (number | undefined)[]): string => {
    const known = values.filter((value) => value !== undefined);
    return known.length > 0 ? formatNumber(mean(known)) : ABSENT;
  };
  const of = (domain: Domain, agent: string): Row[] =>
    rows.filter((row) => row.domain === domain && row.agent === agent);
  const lines = domains.flatMap((domain) =>
    [TRAINED, UNTRAINED, PLANNER].flatMap((agent) => {
      const own = of(domain, agent);
      const splits = SPLITS.flatMap((split) => [
        meanOf(own.map(({ attempts }) => attempts[split] && wonIn(attempts[split]))),
        lengthOf(own, split)?.toFixed(2) ?? ABSENT,
        meanOf(own.map(({ attempts }) => attempts[split]?.seconds)),
      ]);
      const training = (["rules", "steps", "seconds", "megabytes"] as const).map((key) =>
        meanOf(own.map((row) => row.training?.[key])),
      );
      return own.length > 0 ? [[domain.name, agent, ...splits, ...training]] : [];
    }),
  );
  const won = ({ attempts }: Row): number => wonIn(attempts.easy) + wonIn(attempts.medium);
  const total = (agent: string): string =>
    sum(domains.map((domain) => mean(of(domain, agent).map(won)))).toFixed(1);
  const problems = domains.flatMap(({ tests }) => [...tests.easy, ...tests.medium]).length;
  const perSplit = SPLITS.flatMap(() => ["Won", "Length", "CPU s"]);
  return {
    title: "Planning problems",
    groups: [
      { name: "", span: 2 },
      ...SPLITS.map((name) => ({ name, span: 3 })),
      { name: "training", span: 4 },
    ],
    header: ["Domain", "Agent", ...perSplit, "Rules", "Steps", "CPU s", "MB"],
    textColumns: 2,
    rows: lines,
    note: `Won in all, of ${problems}: ${TRAINED} ${total(TRAINED)}, ${UNTRAINED} ${total(UNTRAINED)}. After ${LOSSES} medium problems lost in a row, the rest count as lost.`,
  };
}

/** The agent's time on the medium problems, as a mean across seeds, against the planner's. */
function solvingSpeed(name: string, rows: readonly Row[], seeds: number): Comparison {
  const secondsOf = (agent: string): number =>
    sum(rows.flatMap((row) => (row.agent === agent && row.attempts.medium?.seconds) || []));
  const [ours, theirs] = [secondsOf(TRAINED) / seeds, secondsOf(PLANNER) || null];
  return faster({ measure: `Solve medium: ${name}`, unit: "CPU s", ours, against: PLANNER, theirs }, 10);
}

/** `reference` is the time of another training to compare with. */
async function speedRows(domain: Domain, all: readonly Row[], reference?: number): Promise<Comparison[]> {
  const { name, tests } = domain;
  const rows = all.filter((row) => row.domain === domain);
  const trainings = rows.flatMap(({ training }) => training ?? []);
  const policy = trainings[0]?.policy ?? "";
  const { small, large } = await probe("stepGrowth", { policy, problems: [...tests.easy, ...tests.medium] });
  const seconds = mean(trainings.map((one) => one.seconds));
  const megabytes = Math.max(...trainings.map((one) => one.megabytes));
  const training = { measure: `Train: ${name}`, unit: "CPU s", ours: seconds, against: "cooking level 4" };
  const step = { measure: `One step: ${name}, ${large.objects} objects`, unit: "ms", ours: large.ms };
  return [
    solvingSpeed(name, rows, trainings.length),
    ...(reference === undefined ? [] : [growth({ ...training, theirs: reference }, 2)]),
    under(`Peak memory of training: ${name}`, "MB", megabytes, 600),
    growth({ ...step, against: `${small.objects} objects`, theirs: small.ms }, large.size / small.size),
  ];
}

/** Trains on each domain's easy training problems, and solves its test problems with the policy alone. */
export async function planning(folder: string | undefined, options: PlanningOptions): Promise<number> {
  const { out = join("bench-results", "planning"), seeds = DEFAULT_SEEDS, planner, beside } = options;
  const scratch = scratchFolder();
  const data = dataFolder(options.data);
  const domains = pick(await findDomains(folder, data, scratch), options.domains, "--domains");
  const timed = options.timed
    ? pick(domains, options.timed, "--timed")
    : domains.filter(({ name }) => TIMED.includes(name));
  checkWritable(out);
  if (planner !== undefined) await plan(planner, 1, { file: "" }, []);
  const limit = pLimit(options.workers);
  const cooking =
    beside === undefined
      ? undefined
      : [dataPath(data, "cooking/level4/train"), "--out", join(scratch, "run")];
  const plannerRow = async (domain: Domain, python: string): Promise<Row> => ({
    domain,
    agent: PLANNER,
    attempts: { medium: await plan(python, options.plannerTimeLimit, domain, domain.tests.medium) },
  });
  const [reference, ...rows] = await Promise.all([
    cooking && limit(() => timeTraining(cooking, join(beside as string, "apps/cli/bin/explorer.js"))),
    ...domains.flatMap((domain) => [
      ...seeds.map((seed) => limit(() => agentRow(domain, TRAINED, seed, options.ilp))),
      limit(() => agentRow(domain, UNTRAINED, seeds[0] ?? 1, undefined)),
      ...(planner !== undefined && timed.includes(domain) ? [limit(() => plannerRow(domain, planner))] : []),
    ]),
  ]);
  const speeds: Comparison[] = [];
  const timedRows = rows.filter(({ domain }) => timed.includes(domain));
  if (planner !== undefined && timed.length > 1)
    speeds.push(solvingSpeed("all of these", timedRows, seeds.length));
  for (const domain of timed) speeds.push(...(await speedRows(domain, rows, reference?.cpuSeconds)));
  const bound = `${PLANNER} had ${options.plannerTimeLimit} s for each problem, so where it leaves some unsolved its time is a lower bound.`;
  const notes = [
    `Seeds ${seeds.join(", ")}; ${UNTRAINED} has the first alone.`,
    ...(planner === undefined ? [] : [bound]),
    `Machine: ${describeMachine()}.`,
  ];
  const value = { rows: rows.map((row) => ({ ...row, domain: row.domain.name })), speeds, notes };
  const tables = [coverageTable(domains, rows), ...(speeds.length > 0 ? [comparisonTable(speeds)] : [])];
  publish(join(out, "planning"), value, tables, notes, options.json);
  return 0;
}
