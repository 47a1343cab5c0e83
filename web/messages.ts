// Carries out what Python asked for in a frame.
import { addVoice, playSound } from "./audio";
import { showHud } from "./bindings";
import { copy, share } from "./clipboard";
import { showGesture } from "./coach/gestures";
import { noteLesson } from "./coach/lessons";
import { setPeople } from "./input/seats";
import { cssName } from "./kit/colors";
import { showFigures } from "./kit/figures";
import { measure } from "./layout";
import { addScore, playFanfare, setMusic } from "./music/player";
import { obeyRoom } from "./online/room";
import { config } from "./page";
import type { Painter } from "./paint/list";
import type { Message, Name } from "./protocol";
import { showReplays } from "./replays/list";
import { shelve } from "./replays/shelf";
import { ask } from "./shell/confirm";
import { findMenu } from "./shell/menus";
import { notify } from "./shell/notices";
import { offerRestore } from "./shell/settings-panel";
import { fail, pause, setMatchState } from "./shell/status";
import { gameKey, replace, unreadable, write } from "./shell/storage";

export const names: Name[] = [];

function saveFile(file: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: file }).click();
}

export function obey(message: Message, painter: Painter): void {
  switch (message[0]) {
    case "forget":
      names.length = 0;
      painter.forget();
      break;
    case "rearranged":
      painter.review?.();
      break;
    case "names":
      names.push(...(KIT ? message[1].map(cssName) : message[1]));
      break;
    case "hud":
      if (KIT) showFigures(message[1]);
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
      ask(message[1], message[2], message[3]);
      break;
    case "voice":
      addVoice(message[1]);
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
      share(message[1], message[2]);
      break;
    case "too-long":
      showReplays(true);
      break;
    case "recorded":
      shelve(config.id, message[1]);
      break;
    case "source":
      document.body.dataset.source = message[1];
      break;
    case "room":
      obeyRoom(message[1], message[2]);
      break;
    case "pause":
      pause();
      break;
    case "store":
      write(gameKey(config.id), message[1]);
      break;
    case "replace":
      replace(gameKey(config.id), message[1], message[2], message[3]);
      offerRestore();
      break;
    case "unreadable":
      unreadable(gameKey(config.id), message[1]);
      break;
    case "download":
      saveFile(message[1], message[2]);
      break;
  }
}
