// Carries out what Python asked for in a frame.
import { defineSound, playSound } from "./audio";
import { showHud } from "./bindings";
import { copy, share } from "./clipboard";
import { enterResult } from "./clubs/ending";
import { showGesture } from "./coach/gestures";
import { noteLesson } from "./coach/lessons";
import { setPeople } from "./input/seats";
import { cssName } from "./kit/colors";
import { showFigures } from "./kit/default-hud";
import { measure } from "./layout";
import { addScore, playFanfare, setMusic } from "./music/player";
import { runRoomCommand } from "./online/room";
import { config } from "./page";
import type { Painter } from "./paint/list";
import { followEvent } from "./pentathlon/event";
import { noteReplay } from "./pentathlon/results";
import type { Message, Name } from "./protocol";
import { saveReplay } from "./replays/saved";
import { ask } from "./shell/confirm";
import { saveFile } from "./shell/dom";
import { findMenu } from "./shell/menus";
import { notify } from "./shell/notices";
import { offerRestore } from "./shell/settings-panel";
import { fail, pause, resume, setMatchState } from "./shell/status";
import { gameKey, handleUnreadable, recovered, replace, write } from "./shell/storage";

export const names: Name[] = [];

/** Handles one message from Python. */
export function handleMessage(message: Message, painter: Painter): void {
  switch (message[0]) {
    case "forget":
      names.length = 0;
      painter.forget();
      break;
    case "rearranged":
      painter.review?.();
      break;
    case "names":
      names.push(...message[1].map(cssName));
      break;
    case "hud":
      showFigures(message[1]);
      if (showHud(message[1])) {
        findMenu();
        measure();
      }
      break;
    case "state":
      setMatchState(message[1], message[2], message[3] ?? 0);
      break;
    case "people":
      setPeople(message[1]);
      break;
    case "ask":
      ask(message[1], message[2], message[3], message[4]);
      break;
    case "define-sound":
      defineSound(message[1]);
      break;
    case "sound":
      playSound(message[1], message[2], message[3]).catch((e) => fail("crash", e));
      break;
    case "score":
      addScore(message[1]);
      break;
    case "music":
      setMusic(message[1], message[2]);
      break;
    case "fanfare":
      playFanfare(message[1]).catch((e) => fail("crash", e));
      break;
    case "coach":
      showGesture(message[1]);
      break;
    case "learned":
      noteLesson(message[1]);
      break;
    case "notice":
      notify(message[1]);
      break;
    case "copy":
      copy(message[1]);
      break;
    case "share":
      share(message[1], message[2], message[3]);
      break;
    case "address":
      history.replaceState(history.state, "", message[1]);
      break;
    case "recorded":
      saveReplay(config.id, message[1]);
      noteReplay(message[1]);
      enterResult(message[1]);
      break;
    case "event":
      followEvent(message[1]);
      break;
    case "source":
      document.body.dataset.source = message[1];
      break;
    case "room":
      runRoomCommand(message[1], message[2]);
      break;
    case "pause":
      pause();
      break;
    case "resume":
      resume();
      break;
    case "store":
      write(gameKey(config.id), message[1]);
      break;
    case "replace":
      replace(gameKey(config.id), message[1], message[2], message[3]);
      offerRestore();
      break;
    case "unreadable":
      handleUnreadable(gameKey(config.id), message[1]);
      break;
    case "recovered":
      recovered(gameKey(config.id), message[1], message[2]);
      break;
    case "download":
      saveFile(message[1], message[2]);
      break;
  }
}
