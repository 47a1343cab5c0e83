// A connection can die silently, as when a phone changes networks. So a silent one is reconnected.
import { RelaySocket } from "./socket";

// All in milliseconds.
const SILENCE_AFTER_MESSAGE = 2500; // the other page sends a message twice a second
const SILENCE_AFTER_CONNECTING = 10_000;
const QUICK_RECONNECT = 1000; // one that takes longer shows that the fault is on this side

type SocketListener = ConstructorParameters<typeof RelaySocket>[2];

export class WatchedSocket {
  private readonly socket: RelaySocket;
  private readonly open = new AbortController();
  private timer = 0;
  private stamped = false;

  constructor(
    address: string,
    secret: string,
    private readonly emit: SocketListener,
  ) {
    this.socket = new RelaySocket(address, secret, (verb, value) => {
      clearTimeout(this.timer);
      this.stamped = verb !== "lost";
      if (this.stamped) {
        const wait = verb === "hear" ? SILENCE_AFTER_MESSAGE : SILENCE_AFTER_CONNECTING;
        this.timer = window.setTimeout(() => this.reconnect(), wait);
      }
      emit(verb, value);
    });
    addEventListener("offline", () => this.reconnect(), { signal: this.open.signal });
  }

  say(text: string): void {
    this.socket.say(text);
  }

  close(): void {
    clearTimeout(this.timer);
    this.open.abort();
    this.socket.close();
  }

  private reconnect(): void {
    if (!this.stamped) return;
    this.stamped = false;
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.emit("lost", "unreachable"), QUICK_RECONNECT);
    this.socket.reconnect();
  }
}
