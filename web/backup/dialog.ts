// The lobby's dialog that exports and imports everything.
import { all, onCommand, one, saveFile } from "../shell/dom";
import { phrase } from "../shell/notices";
import { backupOf, prepareImport } from "./file";
import { Refusal } from "./part";
import { PARTS } from "./parts";

const dialog = one<HTMLDialogElement>("#arcade-backup");
const question = one<HTMLDialogElement>("#arcade-confirm");
const picker = one<HTMLInputElement>("#arcade-import");

function say(text: string): void {
  one("#arcade-backup [role=status]").textContent = text;
}

function open(): void {
  const checkboxes = PARTS.flatMap(({ name, tick }) => {
    if (!tick) return [];
    const label = document.createElement("label");
    label.append(Object.assign(document.createElement("input"), { type: "checkbox", name }));
    label.append(phrase(tick));
    return [label];
  });
  one("#arcade-ticks").replaceChildren(...checkboxes);
  say("");
  dialog.showModal();
}

async function exportAll(): Promise<void> {
  const ticked = all<HTMLInputElement>("#arcade-ticks :checked").map(({ name }) => name);
  const file = `pentarcade-${new Date().toISOString().slice(0, 10)}.json`;
  try {
    saveFile(
      file,
      await backupOf(PARTS.filter(({ name, tick }) => tick === undefined || ticked.includes(name))),
    );
    say(phrase("exported", { file }));
  } catch {
    say(phrase("not-exported"));
  }
}

function confirmLosses(file: string, losses: string[]): Promise<boolean> {
  one("#arcade-question").textContent = phrase("import-question", { file });
  one("#arcade-losses").replaceChildren(
    ...losses.map((textContent) => Object.assign(document.createElement("li"), { textContent })),
  );
  question.returnValue = "";
  question.showModal();
  return new Promise((answer) => {
    question.onclose = () => answer(question.returnValue === "yes");
  });
}

async function importAll(chosen: File): Promise<void> {
  const file = chosen.name;
  say("");
  const prepared = await prepareImport(chosen).catch((error) => {
    const reason = phrase(`backup-${error instanceof Refusal ? error.reason : "damaged"}`);
    say(phrase("not-imported", { file, reason }));
  });
  if (!prepared || (prepared.losses.length && !(await confirmLosses(file, prepared.losses))))
    return;
  try {
    await prepared.apply();
    say(`${phrase("imported", { file })} ${prepared.leftOut}`.trim());
  } catch {
    say(phrase("partly-imported", { file }));
  }
}

/** `refresh` runs after an import, to show the imported data. */
export function startBackup(refresh: () => void): void {
  onCommand("backup", open);
  onCommand("export", exportAll);
  onCommand("import", () => picker.click());
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    if (file) void importAll(file).then(refresh);
    picker.value = "";
  });
}
