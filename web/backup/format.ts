// The backup file's name, version and size limits. docs/saves.md gives the format.

export const FORMAT = "pentarcade-backup";
export const VERSION = 1;
export const LARGEST_BACKUP = 100_000_000; // bytes
export const SAVE_FORMAT = "pentarcade-save";
export const LARGEST_SAVE = 1_000_000;

/**
 * Extracts one game's save from a backup. Any other text is returned as it is, for Python to check.
 */
export function saveWithin(text: string, game: string): string {
  try {
    const { format, version, parts } = JSON.parse(text);
    const save = format === FORMAT && version === VERSION && parts.saves[game];
    return typeof save === "string" ? save : text;
  } catch {
    return text;
  }
}
