// The dialog for what cannot simply be copied or sent. Its markup is `common.share_dialog()`.
import { one } from "../shell/dom";
import { phrase } from "../shell/notices";

export type Choice = [label: string, choose: () => void];

/** `why` and the choices' labels name phrases. `text` is shown whole, with a button to copy it. */
export function showShareDialog(
  why: string,
  text: string,
  choices: Choice[] = [],
  note = "",
): void {
  const dialog = one<HTMLDialogElement>("#arcade-share");
  const field = one<HTMLTextAreaElement>("#arcade-share textarea");
  const showStatus = (name: string): void => {
    one("#arcade-share [role=status]").textContent = `${phrase(name)} ${note}`.trim();
  };
  const copy = (): void => {
    field.select();
    // Unlike the clipboard's own interface, this works over plain HTTP and in a frame.
    if (document.execCommand("copy")) showStatus(copiedPhrase(text));
  };
  const offered: Choice[] = text ? [["copy", copy], ...choices] : choices;
  const buttons = offered.map(([label, choose], place) => {
    const button = Object.assign(document.createElement("button"), { onclick: choose });
    button.toggleAttribute("data-primary", place === 0);
    button.append(phrase(label));
    return button;
  });
  showStatus(why);
  Object.assign(field, { value: text, hidden: !text });
  one("#arcade-share div").replaceChildren(...buttons);
  if (!dialog.open) dialog.showModal();
  field.select();
  buttons[0]?.focus();
}

export const copiedPhrase = (text: string): string =>
  /^https?:\S+$/.test(text) ? "link-copied" : "copied";
