import * as Plot from "@observablehq/plot";
import { Card } from "../parts/controls.js";
import { Plots } from "../parts/plot.js";
import { Proof } from "../parts/proof.js";
import { Answered } from "../parts/states.js";
import { counted, rounded } from "../parts/words.js";
import { type OpenRun, type Output, useAnswer } from "../server.js";

/** What a finding shows, as lists of lines that stand side by side, each with its title. */
function evidenceOf(finding: Output<"report">["findings"][number]): [string, readonly string[]][] {
  const shown: [string, readonly string[]][] = [];
  if (finding.kind === "unrepeatable" && finding.replay) {
    const { commands, first, second } = finding.replay;
    shown.push(["The commands", commands], ["The first time", first], ["The second time", second]);
  } else if (finding.kind === "unread") {
    shown.push([
      "Sentences",
      finding.sentences.map((one) => `“${one.text}”, in ${counted(one.games, "game")}`),
    ]);
  } else if (finding.kind === "indistinct") {
    for (const { game, label, text } of [finding.right, finding.wrong])
      shown.push([
        `${finding.choice} is ${label}${game ? ` in ${game}` : ""}`,
        text[0] ? text : finding.facts,
      ]);
  } else if (finding.kind === "overfit") {
    shown.push(["Rules that name a training thing", finding.rules.map(({ text }) => text)]);
  }
  if ("loss" in finding && finding.loss) {
    const { game, step, command, state, explanation } = finding.loss;
    shown.push([`${game}, before step ${step}`, state], [`It played “${command}”`, explanation]);
  }
  return shown.filter(([, lines]) => lines.length > 0);
}

function Bars({ title, amounts }: { title: string; amounts: Output<"report">["steps"] | null }) {
  const bars = Object.entries(amounts ?? {});
  if (bars.length === 0) return null;
  const place = { y: "0", x: "1", fill: "var(--accent)" };
  const text = ([, amount]: [string, number]) => (amount > 1 ? Math.round(amount) : rounded(amount));
  const marks = [
    // A score is drawn against its maximum.
    Plot.ruleX([0, 1], { opacity: 0 }),
    Plot.barX(bars, { ...place, sort: { y: "-x" } }),
    Plot.text(bars, { ...place, text, textAnchor: "start", dx: 4 }),
  ];
  const layout = { marks, marginLeft: 100, marginRight: 70, x: { axis: null }, y: { label: null } };
  return (
    <Card title={title}>
      <Plots draw={(width, height) => [Plot.plot({ ...layout, width, height, ariaLabel: title })]} />
    </Card>
  );
}

export function ReportView({ run }: { run: OpenRun }) {
  const report = useAnswer("report", { run: run.id }, { stamp: run.isTraining || run.stamps.log });
  return (
    <Answered query={report} busy="Reading the run…">
      {({ worked, verdict, check, findings, steps, times }) => (
        <div className="columns learn">
          <Card title="Report">
            <div className="scroll">
              <p className={`notice ${worked ? "good" : "warning"}`}>{verdict}</p>
              {findings.map((finding) => (
                <section key={finding.kind}>
                  <p className="reading">{finding.summary}</p>
                  <p>{finding.advice}</p>
                  <div className="evidence">
                    {evidenceOf(finding).map(([title, lines]) => (
                      <div key={title} className="program">
                        <h3>{title}</h3>
                        <Proof lines={lines} />
                      </div>
                    ))}
                  </div>
                </section>
              ))}
            </div>
          </Card>
          <div className="stack">
            <Bars title="Score" amounts={check && { policy: check.score, untrained: check.untrained }} />
            <Bars title="Steps" amounts={steps} />
            <Bars title="Milliseconds" amounts={times} />
          </div>
        </div>
      )}
    </Answered>
  );
}
