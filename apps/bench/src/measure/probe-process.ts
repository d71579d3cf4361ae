// Runs one probe and sends back what it measured.
import { InputError, messageOf } from "@explorer/core";
import { dieWithParent } from "../jobs/watchdog.js";
import { PROBES } from "./probes.js";

dieWithParent(Number(process.argv[2]));

process.once("message", async ({ name, given }: { name: keyof typeof PROBES; given: never }) => {
  try {
    process.send?.({ value: await PROBES[name](given) });
  } catch (error) {
    process.send?.({ message: messageOf(error), theirs: error instanceof InputError });
  }
});
