// Manages a page's seat in a room, and its socket to the relay. It uses no DOM, so the workshop's
// page can keep one for a game in its sandbox.
import { findSeat, HeldSeat, type RoomConfig, random, type Seat } from "./seats";
import { WatchedSocket } from "./watched-socket";

const CODE_LENGTH = 16; // 80 bits

/** The first five are for Python. `elsewhere` is "" unless another tab plays a seat in this room. */
export type RoomEvent = "enter" | "moved" | "stamp" | "hear" | "lost" | "elsewhere";

/** What Python asks. `exit` is "take-over" to go on in the other tab's seat. */
export type RoomCommand = "keep" | "say" | "exit";

export const newCode = (): string => random(CODE_LENGTH);
export const isCode = (code: string): boolean => /^[a-z0-9]{10,32}$/.test(code);

export class Connection {
  private here: { held: HeldSeat; line: WatchedSocket } | undefined;
  private openElsewhere: Seat | undefined;
  private journalChanged = false;

  constructor(
    private readonly roomConfig: RoomConfig,
    private readonly emit: (verb: RoomEvent, value: string) => void,
  ) {}

  /** The size of the seat's journal, in characters. */
  get kept(): number {
    return this.here?.held.seat.journal.reduce((sum, line) => sum + line.length + 3, 0) ?? 0;
  }

  async enter(code: string, how: Seat["how"]): Promise<void> {
    const found = await findSeat(this.roomConfig, code, how);
    this.offer(found.openElsewhere);
    this.takeSeat(found.seat);
  }

  /** Enters the room again, for when the game has restarted but its page has not. */
  enterAgain(): void {
    const seat = this.here?.held.seat;
    if (!this.here || !seat || !this.here.held.store()) return;
    this.leave();
    this.takeSeat(seat);
  }

  obey(verb: RoomCommand, text: string): void {
    if (!this.here) return;
    if (verb === "keep") {
      const { seat } = this.here.held;
      if (text) seat.journal.push(text);
      else seat.journal = [];
      this.journalChanged = true;
      queueMicrotask(() => this.storeJournal());
    } else if (verb === "say") {
      this.storeJournal(); // store first, so that a reload cannot lose what was sent
      this.here.line.say(text);
    } else {
      const next = text === "take-over" && this.openElsewhere;
      this.leave();
      this.offer(undefined);
      if (next) this.takeSeat(next);
    }
  }

  private takeSeat(found: Seat): void {
    const held = new HeldSeat(this.roomConfig, found, () => {
      line.close();
      this.emit("moved", "");
      this.offer(found);
    });
    const { code, secret, how, entered, journal } = held.seat;
    const age = Math.max(0, Date.now() - entered) / 1000;
    this.emit("enter", [`${this.roomConfig.build} ${how} ${age}`, ...journal].join("\n"));
    const address = new URL(`${this.roomConfig.relay}relay/${code}`, location.href).href;
    const line = new WatchedSocket(address.replace(/^http/, "ws"), secret, this.emit);
    this.here = { held, line };
  }

  private leave(): void {
    this.here?.line.close();
    this.here?.held.giveUp();
    this.here = undefined;
  }

  private offer(seat: Seat | undefined): void {
    this.openElsewhere = seat;
    this.emit("elsewhere", seat ? "open" : "");
  }

  private storeJournal(): void {
    if (this.journalChanged) this.here?.held.store();
    this.journalChanged = false;
  }
}
