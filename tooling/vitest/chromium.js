import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Playwright's options for the first Chromium on the PATH. Without one, `executablePath` is undefined. */
export const CHROMIUM = {
  executablePath: (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)))
    .find(existsSync),
  // Chromium cannot use its sandbox as root.
  chromiumSandbox: process.getuid?.() !== 0,
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
};
