#!/usr/bin/env node
import { setFlagsFromString } from "node:v8";
import { main } from "../dist/main.js";

// Where memory is plentiful, V8 lets the heap reach four times what is live before it collects.
setFlagsFromString("--heap-growing-percent=150");

await main(process.argv.slice(2));
