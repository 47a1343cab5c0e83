// Everything that a backup holds. Saves come first, since replays are dropped when storage is full.
import { clubKeys } from "../clubs/backup";
import { pentathlonHistory, pentathlonReplays } from "../pentathlon/backup";
import { damagedSaves, lessons, replays, saves } from "./games";
import type { Part } from "./part";
import { preferences } from "./preferences";
import { projects } from "./projects";

export const PARTS: Part[] = [
  saves,
  pentathlonHistory,
  preferences,
  lessons,
  replays,
  pentathlonReplays,
  projects,
  damagedSaves,
  clubKeys,
];
