import { checkIlpBackend } from "@explorer/core/conformance";
import createBackend from "./index.js";

console.log(await checkIlpBackend(createBackend));
