// Enters the room that the address names. engine/host/online is the other side.
import { watch } from "../bindings";
import { copy, share } from "../clipboard";
import { type Embedder, embedder } from "../embedder";
import { send } from "../input/queue";
import { config } from "../page";
import { dropOldestReplay } from "../replays/saved";
import { linkTo } from "../share/link";
import { all, closest, onCommand, one } from "../shell/dom";
import { notify, phrase } from "../shell/notices";
import { closeDialog, resume } from "../shell/status";
import { Connection, isCode, newCode, type RoomCommand, type RoomEvent } from "./connection";

const MOST_UNREAD = 3000; // messages that may wait while a hidden tab runs no frames
const LONGEST_IN_QR = 600; // characters, past which its squares are too small to scan
const LOBBY_LINK = '#arcade-pause a[href="../"]';

let code: string | undefined;
let seated = false;
let openElsewhere = false; // a seat in this room, which another tab plays
let takingOver = false;
let unread = 0;

const loading = (): boolean => document.body.dataset.state === "loading";

function onRoomEvent(verb: RoomEvent, value: string): void {
  seated ||= verb === "enter";
  if (verb === "elsewhere") {
    openElsewhere = !!value;
    one("#arcade-take-over").hidden = !openElsewhere;
  } else if (verb !== "hear" || (!loading() && unread++ < MOST_UNREAD)) send(["room", verb, value]);
}

const connection = new Connection(
  {
    game: config.id,
    build: config.build,
    relay: config.relay ?? "",
    makeSpace: () => dropOldestReplay(false),
  },
  onRoomEvent,
);

/** In the workshop, the page outside the frame keeps the connection. */
const runCommand = (verb: RoomCommand, text: string): void =>
  embedder ? embedder.room.say(verb, text) : connection.obey(verb, text);

async function showLink(link: string | null): Promise<void> {
  one<HTMLInputElement>("#arcade-link").value = link ?? `#room=${code}`;
  one("#arcade-qr").hidden = link === null || link.length > LONGEST_IN_QR;
  one('#arcade-room [data-value="share"]').hidden = !navigator.share; // it would only copy too
  if (link === null) return;
  one("#arcade-only-here").hidden = !/^(localhost|127\.|\[::1\])/.test(new URL(link).hostname);
  const qr: typeof import("./qr") = await import(new URL(config.qr ?? "", location.href).href);
  qr.paintCode(one<HTMLCanvasElement>("#arcade-qr"), link);
}

function showRoom(given: string, link: string | null): void {
  code = given;
  resume();
  showLink(link).catch(() => {}); // only the QR code can fail, and the link still shows
}

function exit(goesTo: string): void {
  const stays = takingOver && openElsewhere;
  seated = takingOver = false;
  runCommand("exit", stays ? "take-over" : "");
  if (stays) return;
  code = undefined;
  // An open confirmation has its own history entry, and the entry under it also names the room.
  if (history.state?.arcadePages)
    addEventListener("popstate", () => finishExit(goesTo), { once: true });
  else finishExit(goesTo);
}

function finishExit(goesTo: string): void {
  if (location.hash.startsWith("#room=")) {
    history.replaceState(history.state, "", location.pathname + location.search);
  }
  if (goesTo === "lobby") location.assign(one<HTMLAnchorElement>(LOBBY_LINK).href);
}

function followAddress(how: "made" | "invited" = "invited"): void {
  const given = /^#room=([a-z0-9]*)/i.exec(location.hash)?.[1]?.toLowerCase();
  if (given === undefined || given === code) return;
  if (code) location.reload();
  else if (config.relay === null) notify(phrase("no-relay"));
  else if (!isCode(given)) notify(phrase("bad-room"));
  else {
    showRoom(given, linkTo(`#room=${given}`));
    void connection.enter(given, how);
  }
}

function followEmbedder({ room }: Embedder): void {
  room.onMessage = (verb, value) => {
    if (verb === "invite") showRoom(value.slice(value.lastIndexOf("=") + 1), value);
    else if (verb === "refuse") notify(phrase(value));
    else onRoomEvent(verb, value);
  };
  room.say("join", "");
}

export function runRoomCommand(verb: RoomCommand, text: string): void {
  if (!seated) return;
  unread = 0;
  if (verb === "exit") exit(text);
  else runCommand(verb, text);
}

function showStage(stage: unknown): void {
  const { dataset } = document.body;
  const wasLive = /countdown|playing|waiting/.test(dataset.room ?? "");
  dataset.room = String(stage ?? "");
  if (wasLive && (stage === "over" || stage === "broken")) {
    closeDialog(one("#arcade-confirm"));
    resume();
  }
}

export function startRooms(): void {
  document.querySelector("#arcade-game-picks")?.append(...all("main [data-in-room]"));
  watch("arcade_room.stage", showStage);
  onCommand("friend", () => {
    if (code) return;
    if (embedder) return embedder.room.say("make", "");
    history.replaceState(history.state, "", `#room=${newCode()}`);
    followAddress("made");
  });
  onCommand("room", (words) => {
    const [verb = "", ...value] = words.split(" ");
    if (verb === "copy") copy(`{page}#room=${code}`);
    else if (verb === "share") share(`#room=${code}`, document.title);
    else if (verb === "take-over") {
      if (openElsewhere && !takingOver) send(["room", "leave", ""]);
      takingOver = openElsewhere;
    } else send(["room", verb, value.join(" ")]);
  });
  addEventListener("click", (event) => {
    if (!seated || loading() || !closest(event, LOBBY_LINK)) return;
    event.preventDefault(); // until the friend has been told
    send(["room", "leave", "lobby"]);
  });
  if (embedder) followEmbedder(embedder);
  else {
    addEventListener("hashchange", () => followAddress());
    followAddress();
  }
}
