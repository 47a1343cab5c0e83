// The WebSocket to the relay, which reconnects by itself. docs/relay.md gives the protocol. SHA-256
// comes from a library, since browsers have none on plain HTTP, as on a home network.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import ReconnectingWebSocket from "partysocket/ws";

const FIRST_WAIT = 250; // milliseconds
const LONGEST_WAIT = 2000;
const LONGEST_MESSAGE = 9000;
/** A relay that works accepts a socket, and answers its first message, well within this. */
const STUCK_AFTER = 5000;
const FATAL_CLOSE_CODES: Record<number, string> = {
  4400: "refused",
  4403: "origin",
  4413: "large",
};
const TEMPORARY_CLOSE_CODES: Record<number, string> = { 4429: "many", 4503: "busy" };

type SocketListener = (verb: "stamp" | "hear" | "lost", value: string) => void;

export class RelaySocket {
  private readonly socket: ReconnectingWebSocket;
  private timer = 0;
  private stamped = false;

  /** `address` ends in the room's code. Proxies log paths, so the URL has only the code's hash. */
  constructor(
    address: string,
    secret: string,
    private readonly emit: SocketListener,
  ) {
    const code = address.slice(address.lastIndexOf("/") + 1);
    const hash = bytesToHex(sha256(utf8ToBytes(code))).slice(0, 32);
    const socket = new ReconnectingWebSocket(address.slice(0, -code.length) + hash, [], {
      minReconnectionDelay: FIRST_WAIT,
      maxReconnectionDelay: LONGEST_WAIT,
      reconnectionDelayGrowFactor: 2,
      connectionTimeout: STUCK_AFTER,
      maxEnqueuedMessages: 0, // a page resends what was lost
    });
    this.socket = socket;
    socket.onopen = () => {
      socket.send(`${code} ${secret}`);
      this.timer = window.setTimeout(() => socket.reconnect(), STUCK_AFTER);
    };
    socket.onmessage = ({ data }) => this.receive(data);
    socket.onclose = (event) =>
      this.lost(FATAL_CLOSE_CODES[event.code], TEMPORARY_CLOSE_CODES[event.code]);
    socket.onerror = ({ message }) => {
      // The browser refused to connect at all, as for a ws:// relay under an https:// page.
      if (message && message !== "TIMEOUT") this.lost("insecure");
    };
  }

  say(text: string): void {
    if (this.stamped) this.socket.send(text);
  }

  /** A connection can die unnoticed, as when a phone changes networks. */
  reconnect(): void {
    if (!this.stamped) return;
    this.stamped = false;
    this.withoutCloseEvent(() => this.socket.reconnect());
  }

  close(): void {
    clearTimeout(this.timer);
    this.stamped = false;
    this.withoutCloseEvent(() => this.socket.close());
  }

  /** Runs `action` without `onclose`, which would otherwise fire for a close that we asked for. */
  private withoutCloseEvent(action: () => void): void {
    const { onclose } = this.socket;
    this.socket.onclose = null;
    action();
    this.socket.onclose = onclose;
  }

  private receive(data: unknown): void {
    if (typeof data !== "string" || !this.socket.shouldReconnect) return;
    if (this.stamped) {
      this.emit("hear", data.slice(0, LONGEST_MESSAGE));
    } else {
      clearTimeout(this.timer);
      this.stamped = true;
      this.emit("stamp", data);
    }
  }

  private lost(fatal?: string, temporary = "unreachable"): void {
    if (!this.socket.shouldReconnect) return;
    clearTimeout(this.timer);
    this.stamped = false;
    if (fatal) this.close();
    this.emit("lost", fatal ?? temporary);
  }
}
