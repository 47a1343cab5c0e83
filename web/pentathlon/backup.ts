// The pentathlon's history and replays, as parts of a backup. Importing keeps the better of each.
import { perGamePart } from "../backup/games";
import { checkVersion, mustStore, Refusal } from "../backup/part";
import { parseReplayList, REPLAY_LIST_VERSION } from "../replays/saved";
import { changeHistory, merge, PREFIX, parseHistory } from "./history";
import { type EventReplay, keepReplays, replaysKey, replaysOf } from "./replays";

export const pentathlonHistory = perGamePart(
  "pentathlon",
  (game) => PREFIX + game,
  (text, { dataset: { backupGame = "" } }) => {
    const { history, fault } = parseHistory(text);
    if (fault) throw new Refusal(fault);
    return {
      losses: [],
      apply() {
        mustStore(changeHistory(backupGame, (mine) => merge(mine, history)));
      },
    };
  },
);

export const pentathlonReplays = perGamePart(
  "pentathlon-replays",
  replaysKey,
  (text, { dataset: { backupGame = "" } }) => {
    const { version, recent } = parseReplayList(text);
    checkVersion(version, REPLAY_LIST_VERSION);
    return {
      losses: [],
      apply() {
        const mine = replaysOf(backupGame).map(({ day }) => day);
        keepReplays(backupGame, recent as EventReplay[], mine);
      },
    };
  },
);
