// A shared game's duels. This page picks the room, and keeps the seat and the socket. The game only
// says what to send, and cannot reach any room but the one in this page's address.
import { Connection, isCode, newCode } from "../online/connection";
import { config } from "./config";
import { type Files, hashOf } from "./files";
import type { Runner } from "./runner";

const LARGEST_JOURNAL = 500_000; // characters, since the arcade's saves share that storage
const ROOM = /&(?:amp;)?room=([a-z0-9]*)/i;

/** The address of the game alone: a room is not in it, and neither is a replay. */
const gamesAddress = (): string =>
  location.origin + location.pathname + (/^#[^&]*/.exec(location.hash)?.[0] ?? "");

export function hostDuels(runner: Runner, files: Files): void {
  if (config.relay === null) {
    const refuse = () => ROOM.test(location.hash) && runner.send("room", "refuse", "no-relay");
    runner.on("room", refuse);
    return;
  }
  const roomConfig = {
    game: `shared:${hashOf(files)}`,
    build: hashOf(new Map(files).set("", config.files.engine ?? "")).slice(0, 10),
    relay: config.relay || "../",
    makeSpace: () => false, // never delete the arcade's data for a stranger's game
  };
  let seated = false;
  const connection = new Connection(roomConfig, (verb, value) => {
    seated ||= verb === "enter";
    runner.send("room", verb, value);
  });
  let code = "";
  const setRoom = (room: string): void => {
    code = room;
    const { hash } = new URL(gamesAddress());
    history.replaceState(history.state, "", room ? `${hash}&room=${room}` : hash);
  };
  const invite = (): void => runner.send("room", "invite", `${gamesAddress()}&room=${code}`);
  const enter = (room: string, how: "made" | "invited"): void => {
    setRoom(room);
    invite();
    void connection.enter(room, how);
  };
  runner.on("room", ([, verb, text]) => {
    if (verb === "join" && code) {
      invite();
      connection.enterAgain();
    } else if (verb === "join") {
      const given = ROOM.exec(location.hash)?.[1]?.toLowerCase();
      if (given !== undefined && isCode(given)) enter(given, "invited");
      else if (given !== undefined) runner.send("room", "refuse", "bad-room");
    } else if (verb === "make") {
      if (!code && navigator.userActivation?.isActive !== false) enter(newCode(), "made");
    } else if (verb === "exit") {
      if (!seated) return;
      seated = false;
      connection.obey(verb, text); // which may take over another tab's seat
      if (!seated) setRoom("");
    } else if (verb === "say" || !text || connection.kept + text.length <= LARGEST_JOURNAL) {
      connection.obey(verb, text);
    }
  });
}
