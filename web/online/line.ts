// The WebSocket to the relay, which comes back by itself. docs/relay.md gives the wire.

const FIRST_WAIT = 250; // milliseconds
const LONGEST_WAIT = 2000;
const LONGEST_MESSAGE = 9000;
/** A relay answers a secret at once, and a line that works empties quickly. */
const STUCK_AFTER = 5000;
const FINAL: Record<number, string> = { 4400: "refused", 4403: "origin", 4413: "large" };
const PASSING: Record<number, string> = { 4429: "many", 4503: "busy" };

type Tell = (verb: "stamp" | "hear" | "lost", value: string) => void;

export class Line {
  private socket?: WebSocket;
  private wait = FIRST_WAIT;
  private timer = 0;
  private stamped = false;

  constructor(
    private readonly address: string,
    private readonly secret: string,
    private readonly tell: Tell,
  ) {
    this.dial();
  }

  say(text: string): void {
    if (this.stamped) this.socket?.send(text);
  }

  /** A connection can die unnoticed, as when a phone changes networks. */
  redial(): void {
    if (!this.stamped) return;
    this.close();
    this.dial();
  }

  close(): void {
    clearTimeout(this.timer);
    const { socket } = this;
    this.socket = undefined;
    this.stamped = false;
    socket?.close();
  }

  private dial(): void {
    let socket: WebSocket;
    try {
      socket = new WebSocket(this.address);
    } catch {
      this.tell("lost", "insecure"); // as for a ws:// relay under an https:// page
      return;
    }
    this.socket = socket;
    this.timer = window.setTimeout(() => this.lost(0), STUCK_AFTER);
    socket.onopen = () => socket.send(this.secret);
    socket.onclose = ({ code }) => socket === this.socket && this.lost(code);
    socket.onmessage = ({ data }) => {
      if (socket !== this.socket || typeof data !== "string") return;
      if (this.stamped) return this.tell("hear", data.slice(0, LONGEST_MESSAGE));
      clearTimeout(this.timer);
      this.stamped = true;
      this.wait = FIRST_WAIT;
      this.tell("stamp", data);
    };
  }

  private lost(code: number): void {
    this.close();
    this.tell("lost", FINAL[code] ?? PASSING[code] ?? "unreachable");
    if (code in FINAL) return;
    this.timer = window.setTimeout(() => this.dial(), this.wait);
    this.wait = Math.min(LONGEST_WAIT, this.wait * 2);
  }
}
