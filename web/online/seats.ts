// The seats that this browser holds in rooms. They are stored, so that they outlive a closed tab.

const VERSION = 1;
const PREFIX = "pentarcade:seat:";
const KEPT_FOR = 24 * 60 * 60 * 1000; // milliseconds
const UNLOADING = 1000; // milliseconds for a reloading page to release its lock
const LETTERS = "abcdefghijkmnpqrstuvwxyz23456789";

export const random = (length: number): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(length)), (n) => LETTERS[n % 32]).join("");

const TAB = random(12);

/** Identifies the game, and the relay that it uses. */
export interface RoomConfig {
  game: string;
  build: string;
  relay: string;
  /** Called when storage is full. Returns whether it freed anything. */
  makeSpace(): boolean;
}

export interface Seat {
  version: number;
  game: string;
  code: string;
  /** The relay derives this page's id, its "stamp", from this. */
  secret: string;
  how: "made" | "invited";
  entered: number;
  used: number;
  /** The tab that plays it, or "" once that has closed. */
  tab: string;
  /** What Python needs to resume the room after a reload. It is valid only for the same build. */
  journal: string[];
  build: string;
}

/** In sessionStorage, which is this tab's alone. */
const ownKey = (game: string): string => `pentarcade:room:${game}`;
const keyOf = (seat: Seat): string => PREFIX + seat.secret;

/** Where storage is blocked, a seat lasts as long as its page. */
function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

function read(key: string): Seat | undefined {
  return attempt(() => {
    const seat: Seat = JSON.parse(localStorage.getItem(key) ?? "");
    const whole = keyOf(seat) === key && Number.isFinite(seat.entered + seat.used);
    return seat.version === VERSION && whole && Array.isArray(seat.journal) ? seat : undefined;
  });
}

/** The latest first. Old seats, in any room, are dropped on the way. */
function seatsIn(game: string, code: string): Seat[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  const seats = keys.flatMap((key) => (key.startsWith(PREFIX) && read(key)) || []);
  const here = (seat: Seat): boolean => seat.game === game && seat.code === code;
  for (const seat of seats) {
    if (!here(seat) && Date.now() - seat.used > KEPT_FOR) localStorage.removeItem(keyOf(seat));
  }
  return seats.filter(here).sort((a, b) => b.used - a.used);
}

/**
 * Whether a live tab has this seat. A lock is released even by a crash. Plain HTTP has no locks.
 */
async function isOpen(seat: Seat, ownBefore: boolean): Promise<boolean> {
  if (!seat.tab) return false;
  if (!navigator.locks) return !ownBefore;
  const how = ownBefore ? { signal: AbortSignal.timeout(UNLOADING) } : { ifAvailable: true };
  return navigator.locks.request(seat.tab, how, (lock) => !lock).catch(() => true);
}

/** This tab's own seat, or else one whose tab has closed, or else a new one. */
export async function findSeat(
  { game, build }: RoomConfig,
  code: string,
  how: Seat["how"],
): Promise<{ seat: Seat; openElsewhere?: Seat }> {
  const own = attempt(() => sessionStorage.getItem(ownKey(game)));
  const isOwn = (seat: Seat): boolean => seat.secret === own;
  const seats = seatsIn(game, code).sort((a, b) => Number(isOwn(b)) - Number(isOwn(a)));
  for (const seat of seats) if (!(await isOpen(seat, isOwn(seat)))) return { seat };
  const now = Date.now();
  const seat = { version: VERSION, game, code, secret: random(32), how, build };
  return {
    seat: { ...seat, entered: now, used: now, tab: "", journal: [] },
    openElsewhere: seats[0],
  };
}

/** A seat that this tab is using. A seat belongs to the last tab that stored its id in it. */
export class HeldSeat {
  readonly seat: Seat;
  private readonly held = new AbortController();

  constructor(
    private readonly roomConfig: RoomConfig,
    found: Seat,
    private readonly moved: () => void,
  ) {
    const seat = read(keyOf(found)) ?? found;
    const journal = seat.build === roomConfig.build ? seat.journal : [];
    this.seat = { ...seat, journal, build: roomConfig.build, tab: TAB };
    const { signal } = this.held;
    const letGo = new Promise((done) => signal.addEventListener("abort", done));
    navigator.locks?.request(TAB, () => letGo).catch(() => {});
    attempt(() => sessionStorage.setItem(ownKey(roomConfig.game), seat.secret));
    this.write();
    addEventListener("storage", ({ key }) => key === keyOf(seat) && this.isOurs(), { signal });
    addEventListener("pagehide", () => this.store(""), { signal });
    addEventListener("pageshow", () => this.store(), { signal });
  }

  /** Returns whether the seat is still this tab's. */
  store(tab = TAB): boolean {
    if (!this.isOurs()) return false;
    this.seat.tab = tab;
    this.write();
    return true;
  }

  /** The player has left the room. */
  giveUp(): void {
    if (!this.held.signal.aborted) attempt(() => localStorage.removeItem(keyOf(this.seat)));
    this.held.abort();
  }

  private isOurs(): boolean {
    if (this.held.signal.aborted) return false;
    if ([TAB, "", undefined].includes(read(keyOf(this.seat))?.tab)) return true;
    this.held.abort();
    this.moved();
    return false;
  }

  private write(): void {
    this.seat.used = Date.now();
    try {
      localStorage.setItem(keyOf(this.seat), JSON.stringify(this.seat));
    } catch {
      if (this.roomConfig.makeSpace()) this.write();
    }
  }
}
