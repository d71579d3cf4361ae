// For the ablation in docs/results.md. Preloaded, it makes training keep the first rules that it learns, untried in play:
//   NODE_OPTIONS="--import ./scripts/without-play.mjs" explorer-bench run wild --agents search --force
import { TUNING as TEXT } from "../packages/agent/dist/study/tuning.js";
import { TUNING } from "../packages/agent/dist/teach/tuning.js";

TUNING.trials.games = 0;
TEXT.patience = { winning: 0, losing: 0 };
