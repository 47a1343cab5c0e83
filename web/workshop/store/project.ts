// An open project. Every change goes through here, and is stored at once.
import { Refused } from "../../shell/phrases";
import { askToPersist } from "../../shell/storage";
import { randomHex } from "../encoding";
import { type Changes, changed, changesBetween, type Files, faultIn } from "../files";
import { type Draft, database, type Stored, VERSION } from "./database";
import { store } from "./history";

type SaveStatus = "saving" | "saved" | "blocked" | "full";

export class Project implements Draft {
  readonly id: string;
  readonly start: string;
  readonly base: string;
  name: string;
  /** Replaced, never changed in place. */
  files: Files;
  saveStatus: SaveStatus = "saved";
  /** Settles once every change so far is stored, or has failed to be. */
  stored: Promise<void> = Promise.resolve();

  private known: Stored;
  private milestone = false;
  private readonly changeListeners: ((changes: Changes) => void)[] = [];
  private readonly saveStatusListeners: (() => void)[] = [];
  private readonly otherTabs: BroadcastChannel;

  private constructor(stored: Stored) {
    ({
      id: this.id,
      start: this.start,
      base: this.base,
      name: this.name,
      files: this.files,
    } = stored);
    this.known = stored;
    this.otherTabs = new BroadcastChannel(`pentarcade-workshop:${stored.id}`);
    this.otherTabs.onmessage = () => this.catchUp();
    addEventListener("pageshow", ({ persisted }) => persisted && this.catchUp());
    addEventListener("beforeunload", (event) => this.unstored && event.preventDefault());
  }

  /** If storage fails, it lives in this tab alone, and `saveStatus` says so. */
  static async create({ name, start, base, files }: Draft): Promise<Project> {
    const project = new Project({
      version: VERSION,
      id: randomHex(6),
      name,
      start,
      base,
      files,
      updated: Date.now(),
    });
    await project.enqueue(() => project.save(true));
    return project;
  }

  static async open(id: string): Promise<Project> {
    const stored = await database().then(
      (db) => db.get("projects", id),
      (error) =>
        Promise.reject(
          new Refused(error?.name === "VersionError" ? "newer-project" : "cannot-read"),
        ),
    );
    if (!stored) throw new Refused("no-project");
    if (stored.version > VERSION) throw new Refused("newer-project");
    return new Project(stored);
  }

  /** Also for what another tab changed, and for a new name, which comes with no changes. */
  onChange(listener: (changes: Changes) => void): void {
    this.changeListeners.push(listener);
  }

  onSaveStatus(listener: () => void): void {
    this.saveStatusListeners.push(listener);
    listener();
  }

  text(path: string): string | undefined {
    const content = this.files.get(path);
    return typeof content === "string" ? content : undefined;
  }

  /** Throws `Refused` past a limit. With `milestone`, the history gets a version just before. */
  change(changes: Changes, milestone = false): void {
    const files = changed(this.files, changes);
    const fault = faultIn(files);
    if (fault) throw new Refused(fault[0], { path: fault[1] });
    if (!changesBetween(this.files, files).size) return;
    this.milestone ||= milestone;
    if (this.saveStatus === "saved") this.setSaveStatus("saving");
    void this.enqueue(() => this.save());
    this.take(files);
  }

  rename(name: string): void {
    this.name = name;
    void this.enqueue(() => this.save());
    this.take(this.files);
  }

  private get unstored(): boolean {
    return this.name !== this.known.name || changesBetween(this.known.files, this.files).size > 0;
  }

  private enqueue(work: () => Promise<void>): Promise<void> {
    this.stored = this.stored.then(work);
    return this.stored;
  }

  private async save(isNew = false): Promise<void> {
    if (!isNew && !this.unstored)
      return void (this.saveStatus === "saving" && this.setSaveStatus("saved"));
    const { files, name, known, milestone } = this;
    const changes = changesBetween(known.files, files);
    this.milestone = false;
    try {
      const renamed = name === known.name ? {} : { name };
      const stored = await store(known, { changes, known: known.files, milestone, ...renamed });
      this.known = { ...known, files, name };
      this.merge(stored);
      this.otherTabs.postMessage("changed");
      this.setSaveStatus(this.unstored ? "saving" : "saved");
      if (changes.size) askToPersist();
    } catch (error) {
      this.milestone ||= milestone;
      this.setSaveStatus(
        (error as Error | null)?.name === "QuotaExceededError" ? "full" : "blocked",
      );
    }
  }

  private catchUp(): void {
    void this.enqueue(async () => {
      const stored = await database()
        .then((db) => db.get("projects", this.id))
        .catch(() => {});
      if (stored) this.merge(stored);
    });
  }

  /** Takes another tab's changes, except in files where this tab has unsaved ones. */
  private merge(stored: Stored): void {
    const own = changesBetween(this.known.files, this.files);
    const theirs = changesBetween(this.known.files, stored.files);
    for (const path of own.keys()) theirs.delete(path);
    const renamed = this.name === this.known.name && stored.name !== this.name;
    if (renamed) this.name = stored.name;
    this.known = { ...stored, files: changed(this.known.files, theirs) };
    if (theirs.size || renamed) this.take(changed(this.files, theirs));
  }

  private take(files: Files): void {
    const changes = changesBetween(this.files, files);
    this.files = files;
    for (const listener of this.changeListeners) listener(changes);
  }

  private setSaveStatus(saveStatus: SaveStatus): void {
    this.saveStatus = saveStatus;
    for (const listener of this.saveStatusListeners) listener();
  }
}
