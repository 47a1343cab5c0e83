// The interface that the host uses when it runs in the workshop's sandboxed frame, which has no
// address or network, and where Python has already started. web/workshop/frame implements it.
import type { PyodideAPI } from "pyodide";
import type { RoomCommand, RoomEvent } from "./online/connection";
import type { Runtime } from "./python/runtime";

/** `join` asks for the room that the page's address names, if any, and `make` for a new one. */
export type ToRoom = RoomCommand | "join" | "make";
/** `invite` has the room's link, which ends in its code. `refuse` has the name of a phrase. */
export type FromRoom = RoomEvent | "invite" | "refuse";

export interface Embedder {
  pyodide: PyodideAPI;
  /** In place of the address's parameters. */
  query: Record<string, string>;
  /** The player is switching between the game and its code, so losing focus opens no pause menu. */
  editing: boolean;
  /** The page outside keeps a duel's seat and socket. The host sets `onMessage`. */
  room: { say(verb: ToRoom, text: string): void; onMessage?(verb: FromRoom, value: string): void };
  /** Whether to skip this frame, because the match is paused and was painted recently. */
  resting(): boolean;
  boot(start: string): Runtime;
  /** The game has had its first frame. `refresh` runs another, in which no time passes. */
  started(refresh: () => void): void;
}

export const embedder = (window as { arcadeEmbedder?: Embedder }).arcadeEmbedder;
