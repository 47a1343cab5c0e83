// The dialog that asks for confirmation before something is lost.
import { send } from "../input/queue";
import { onCommand, one } from "./dom";
import { cancelNavigation } from "./pages";
import { closeDialog, inMatch, openDialog, pause } from "./status";

const dialog = one<HTMLDialogElement>("#arcade-confirm");

export function ask(question: string, lines: string[], accept: string, decline: string): void {
  const items = lines.map((textContent) =>
    Object.assign(document.createElement("li"), { textContent }),
  );
  one("#arcade-confirm h2").textContent = question;
  one("#arcade-confirm ul").replaceChildren(...items);
  one("#arcade-confirm [data-accept]").textContent = accept;
  one("#arcade-confirm [data-back]").textContent = decline;
  openDialog(dialog);
}

function answer(accepted: boolean): void {
  send(["answer", accepted]);
  closeDialog(dialog);
  if (!accepted) cancelNavigation();
  if (!accepted && inMatch()) pause(); // back to the pause menu, which opened the dialog
}

export function startConfirm(): void {
  onCommand("answer", (value) => answer(value === "yes"));
  // Android's Back closes a dialog without a key or a step in the history.
  dialog.addEventListener("cancel", () => answer(false));
}
