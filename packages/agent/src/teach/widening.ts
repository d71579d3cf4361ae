import { TUNING as TEXT } from "../study/tuning.js";
import type { Progress } from "./progress.js";
import { TUNING } from "./tuning.js";

/** The most games that a training of this kind uses, whatever its budget. */
export const mostGames = ({ text }: Progress): number => (text ? TEXT : TUNING).games.most;
