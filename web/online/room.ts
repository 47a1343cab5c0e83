// Enters the room that the address names. engine/host/online is the other side.
import { watch } from "../bindings";
import { copy, share } from "../clipboard";
import { send } from "../input/queue";
import { config } from "../page";
import { onCommand, one } from "../shell/dom";
import { notify, phrase } from "../shell/notices";
import { resume } from "../shell/status";
import { Line } from "./line";

const LETTERS = "abcdefghijkmnpqrstuvwxyz23456789";
const CODE_LENGTH = 16; // 80 bits
const KEY = `pentarcade:room:${config.id}`;
const MOST_UNREAD = 3000; // messages that may wait while a hidden tab runs no frames
const REDIAL_AFTER = 8000; // milliseconds of waiting

/** The journal is what Python needs to take the room up again after a reload. */
let here: { code: string; secret: string; journal: string[]; line: Line } | undefined;
let unread = 0;
let unkept = false;

const random = (length: number): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(length)), (n) => LETTERS[n % 32]).join("");

function recall(code: string): string[] {
  try {
    const [build, room, ...rest] = sessionStorage.getItem(KEY)?.split("\n") ?? [];
    return build === config.build && room === code ? rest : [];
  } catch {
    return []; // storage is blocked, so a reload comes as a stranger
  }
}

function keep(): void {
  unkept = false;
  try {
    if (!here) sessionStorage.removeItem(KEY);
    else
      sessionStorage.setItem(
        KEY,
        [config.build, here.code, here.secret, ...here.journal].join("\n"),
      );
  } catch {
    // As above.
  }
}

async function showLink(code: string): Promise<void> {
  const link = `${location.origin}${location.pathname}#room=${code}`;
  one<HTMLInputElement>("#arcade-link").value = link;
  one("#arcade-only-here").hidden = !/^(localhost|127\.|\[::1\])/.test(location.hostname);
  const qr: typeof import("./qr") = await import(new URL(config.qr ?? "", location.href).href);
  qr.paintCode(one<HTMLCanvasElement>("#arcade-qr"), link);
}

function enter(code: string, relay: string, made: boolean): void {
  const [secret = random(32), ...journal] = recall(code);
  const address = new URL(`${relay}relay/${code}`, location.href).href.replace(/^http/, "ws");
  resume();
  send(["room", "enter", [config.build, ...journal].join("\n")]);
  if (!made && !journal.length) send(["room", "invited", ""]);
  const line = new Line(address, secret, (verb, value) => {
    const listening = document.body.dataset.state !== "loading" && unread++ < MOST_UNREAD;
    if (verb !== "hear" || listening) send(["room", verb, value]);
  });
  here = { code, secret, journal, line };
  keep();
  showLink(code).catch(() => {}); // the link itself is there
}

function followAddress(made = false): void {
  const given = /^#room=([a-z0-9]*)/i.exec(location.hash)?.[1]?.toLowerCase();
  if (given === undefined || given === here?.code) return;
  if (here) location.reload();
  else if (config.relay === null) notify(phrase("no-relay"));
  else if (given.length < 10 || given.length > 32) notify(phrase("bad-room"));
  else enter(given, config.relay, made);
}

export function obeyRoom(verb: "keep" | "say" | "exit", text: string): void {
  if (!here) return;
  unread = 0;
  if (verb === "keep") {
    if (text) here.journal.push(text);
    else here.journal = [];
    unkept = true;
  } else if (verb === "say") {
    if (unkept) keep(); // first, so that a reload cannot unsay anything
    here.line.say(text);
  } else {
    here.line.close();
    here = undefined;
    keep();
    if (location.hash.startsWith("#room=")) {
      history.replaceState(history.state, "", location.pathname + location.search);
    }
  }
}

export function startRooms(): void {
  let redial = 0;
  watch("arcade_room.stage", (stage) => {
    document.body.dataset.room = String(stage ?? "");
    clearInterval(redial);
    if (stage === "waiting") redial = window.setInterval(() => here?.line.redial(), REDIAL_AFTER);
  });
  onCommand("friend", () => {
    if (here) return;
    history.replaceState(history.state, "", `#room=${random(CODE_LENGTH)}`);
    followAddress(true);
  });
  onCommand("room", (words) => {
    const [verb = "", ...value] = words.split(" ");
    if (verb === "copy") copy(`{page}#room=${here?.code}`);
    else if (verb === "share") share(`#room=${here?.code}`, document.title);
    else send(["room", verb, value.join(" ")]);
  });
  addEventListener("hashchange", () => followAddress());
  followAddress();
}
