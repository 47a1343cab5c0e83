// Gathers every part into one file, and checks a file before any of it is stored.
import { phrase } from "../shell/notices";
import { FORMAT, LARGEST_BACKUP, SAVE_FORMAT, VERSION } from "./format";
import { hasGame } from "./games";
import { checkVersion, combineImports, entriesOf, type Import, type Part, Refusal } from "./part";
import { PARTS } from "./parts";

export async function backupOf(parts: Part[]): Promise<string> {
  const found = await Promise.all(parts.map(async (part) => [part.name, await part.collect()]));
  return JSON.stringify({ format: FORMAT, version: VERSION, parts: Object.fromEntries(found) });
}

function partsIn(text: string): Map<string, unknown> {
  if (![FORMAT, SAVE_FORMAT].some((name) => text.includes(`"${name}"`))) {
    throw new Refusal("not-a-backup");
  }
  const file = JSON.parse(text);
  if (file.format === SAVE_FORMAT) {
    if (!hasGame(file.game)) throw new Refusal("other-games");
    return new Map([["saves", { [file.game]: text }]]);
  }
  if (file.format !== FORMAT) throw new Refusal("not-a-backup");
  checkVersion(file.version, VERSION);
  return new Map(entriesOf(file.parts));
}

/** Takes a backup, or one game's exported save. `leftOut` names what this site cannot import. */
export async function prepareImport(file: Blob): Promise<Import & { leftOut: string }> {
  if (file.size > LARGEST_BACKUP) throw new Refusal("too-large");
  const found = partsIn(await file.text());
  const known = PARTS.filter(({ name }) => found.has(name));
  const imports = await Promise.all(known.map(async (part) => part.prepare(found.get(part.name))));
  const unknown = [
    ...[...found.keys()].filter((name) => !known.some((part) => part.name === name)),
    ...Object.keys(found.get("saves") ?? {}).filter((id) => !hasGame(id)),
  ];
  const names = unknown.join(", ").slice(0, 200);
  return { ...combineImports(imports), leftOut: names && phrase("left-out", { names }) };
}
