// What a feature provides to have its data in the lobby's backup file. parts.ts lists them all.

export interface Part {
  /** Its key in the file, which never changes. */
  name: string;
  /** For secrets: the phrase beside a box that must be ticked to export this, or "" for no box. */
  readonly tick?: string;
  /** Plain data that carries its own version, or undefined if there is none. */
  collect(): unknown | Promise<unknown>;
  /** Checks what a file holds, and changes nothing. Any error refuses the whole file. */
  prepare(data: unknown): Import | Promise<Import>;
}

export interface Import {
  /** A line for each thing that would be lost. With none, the player is not asked. */
  losses: string[];
  /** Stores it, or throws. */
  apply(): void | Promise<void>;
}

/** Why a file is refused. Any other error from `prepare` counts as "damaged". */
export class Refusal extends Error {
  readonly reason: "damaged" | "newer" | "not-a-backup" | "other-games" | "too-large";

  constructor(reason: Refusal["reason"]) {
    super(reason);
    this.reason = reason;
  }
}

export function entriesOf(data: unknown): [string, unknown][] {
  if (!(data instanceof Object) || Array.isArray(data)) throw new Refusal("damaged");
  return Object.entries(data);
}

export function checkVersion(version: unknown, latest: number): void {
  if (!Number.isInteger(version) || Number(version) < 1) throw new Refusal("damaged");
  if (Number(version) > latest) throw new Refusal("newer");
}

/** Several imports as one. */
export function combineImports(imports: Import[]): Import {
  return {
    losses: imports.flatMap((each) => each.losses),
    async apply() {
      for (const each of imports) await each.apply();
    },
  };
}

export function mustStore(stored: boolean): void {
  if (!stored) throw new Error("storage is blocked or full");
}
