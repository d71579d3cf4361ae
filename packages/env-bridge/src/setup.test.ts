import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "@explorer/core";
import { scratchFolder } from "@explorer/test-config";
import { afterEach, expect, it, vi } from "vitest";
import { createAdapterProvider, makeTextWorldGame, measureSimulatorSpeed } from "./adapters.js";
import { findPython, type SimulatorName } from "./python.js";
import { diagnose, diagnoseExtras, setUpAdapters } from "./setup.js";

afterEach(() => void vi.unstubAllEnvs());

/** A stand-in for Python that logs its arguments, and whose pip fails where they match `failing`. */
function standIn(path: string, failing = "nothing"): string {
  mkdirSync(dirname(path), { recursive: true });
  const script = `#!/bin/sh
echo "$*" >> "$0.log"
case "$*" in
  *${failing}) echo "no compiler" >&2; exit 1;;
  "-m venv"*) /bin/mkdir -p "$4/bin" && /bin/cp "$0" "$4/bin/python";;
  *report_versions*) echo '{"python": "3.11.0", "textworld": "", "textworld-express": "1.1.0"}';;
  *) echo done;;
esac`;
  writeFileSync(path, script, { mode: 0o755 });
  return path;
}

function bareMachine(): string {
  const home = scratchFolder();
  vi.stubEnv("XDG_CACHE_HOME", home);
  vi.stubEnv("PATH", home);
  vi.stubEnv("EXPLORER_PYTHON", "");
  return home;
}

it("prefers the option, then EXPLORER_PYTHON, then its own environment, then the system's Python", () => {
  const home = bareMachine();
  expect(findPython({})).toBe("python3");
  const ours = standIn(join(home, "explorer/venv/bin/python"));
  expect(findPython({})).toBe(ours);
  vi.stubEnv("EXPLORER_PYTHON", "named");
  expect([findPython({}), findPython({ python: "given" })]).toEqual(["named", "given"]);
});

it("gives the remedy wherever Python is needed and missing", async () => {
  const home = bareMachine();
  const attempts = [
    async () => createAdapterProvider("textworld").find(["a.z8"]),
    () => measureSimulatorSpeed("textworld", "a.z8"),
    () => makeTextWorldGame(["custom"], join(home, "a.z8")),
    () => setUpAdapters(),
    () => setUpAdapters({ python: "absent" }),
  ];
  for (const attempt of attempts) {
    const error = await attempt().catch((thrown: unknown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(String(error)).toContain("Install Python");
  }
  expect((await diagnose()).map(({ ready, remedy }) => [ready, remedy?.slice(0, 12)])).toEqual([
    [false, "Install Pyth"],
    [false, "Install Java"],
    [false, "Install Pyth"],
    [false, "Install Pyth"],
  ]);
});

it("says of each simulator what it still lacks", async () => {
  standIn(join(bareMachine(), "python3"));
  expect(await diagnose()).toMatchObject([
    { name: "python", ready: true, version: "3.11.0", remedy: null },
    { name: "java", ready: false },
    { name: "textworld", ready: false, remedy: "Run `explorer setup-simulators`." },
    { name: "textworld-express", ready: false, version: "1.1.0", detail: "needs Java" },
  ]);
});

it("makes its environment once, in the cache folder", async () => {
  const home = bareMachine();
  const system = standIn(join(home, "python3"));
  let output = "";
  const { python } = await setUpAdapters({ onOutput: (text) => (output += text) });
  await setUpAdapters();
  expect([python, output]).toEqual([join(home, "explorer/venv/bin/python"), "done\ndone\n"]);
  expect(readFileSync(`${system}.log`, "utf8")).toBe(`-m venv --clear ${join(home, "explorer/venv")}\n`);
});

it("says what failed, and still installs the other simulator", async () => {
  const python = standIn(join(bareMachine(), "python"), "textworld.txt");
  await expect(setUpAdapters({ python })).rejects.toThrow(/Installing textworld for .*code 1.*no compiler/s);
  expect(readFileSync(`${python}.log`, "utf8")).toMatch(/--require-virtualenv .*textworld-express\.txt/);
});

it("installs an extra simulator only on request", async () => {
  const python = standIn(join(bareMachine(), "python"));
  await setUpAdapters({ python });
  expect(readFileSync(`${python}.log`, "utf8")).not.toContain("alfworld");
  await setUpAdapters({ python, extras: ["alfworld"] });
  expect(readFileSync(`${python}.log`, "utf8")).toContain("alfworld.txt");
  expect((await diagnoseExtras({ python }))[0]).toMatchObject({
    name: "alfworld",
    remedy: "Run `explorer setup-simulators --with alfworld`.",
  });
});

it("names the adapters when asked for another", () => {
  expect(() => createAdapterProvider("zork" as SimulatorName)).toThrow(
    "Use one of textworld, textworld-express, alfworld,",
  );
});
