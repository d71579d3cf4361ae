import { bundle } from "./packaging/bundle.mjs";

bundle(process.cwd());
