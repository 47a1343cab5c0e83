// Dialogs that send one request to the server, and show its error if it fails.
import { DOUBLE_PRESS } from "../../input/shield";
import { paintCode } from "../../online/qr";
import { copyField } from "../../shell/copy-field";
import { all } from "../../shell/dom";
import { h } from "../../shell/elements";
import { type Fields, label, say, words } from "../../shell/phrases";
import { button, dialog, toast } from "../../shell/widgets";
import { field, form, messageOf } from "../form";
import { refresh } from "./site";

export function popup(title: string, ...content: (HTMLElement | false)[]): HTMLDialogElement {
  const box = dialog(title, ...content);
  box.lastElementChild?.toggleAttribute("data-back"); // for a pad's B
  return box;
}

/**
 * Wraps a button's action, so that presses are ignored while it runs and errors show as a toast.
 */
export function oneAtATime(act: () => Promise<unknown>): () => void {
  let busy = false;
  return () => {
    if (busy) return;
    busy = true;
    act()
      .catch((error) => {
        document.querySelector<HTMLDialogElement>("dialog[open]")?.close();
        toast(messageOf(error));
      })
      .finally(() => (busy = false));
  };
}

/** Disables new buttons for a moment, so that the second half of a double tap cannot press them. */
export function disableBriefly(buttons: HTMLButtonElement[]): void {
  for (const each of buttons) {
    each.disabled = true;
    setTimeout(() => (each.disabled = false), DOUBLE_PRESS);
  }
}

/**
 * `name` is the phrase for the title and the button. `name` + "-about" explains the consequence.
 */
export function confirm(name: string, fields: Fields, act: () => Promise<unknown>): void {
  const cancel = Object.assign(
    button("cancel", () => box.close()),
    { autofocus: true },
  );
  const accept = async (): Promise<void> => {
    await act();
    box.close();
    refresh();
  };
  const about = h("p", {}, words(`${name}-about`, fields));
  const question = form([], name, accept, "danger", cancel);
  const box = popup(name, about, question);
  disableBriefly(all<HTMLButtonElement>(".danger", question));
}

export function askName(
  name: string,
  given: [label: string, longest: number, now: string],
  act: (text: string) => Promise<unknown>,
): void {
  const [row, input] = field(...given);
  const save = async (): Promise<void> => {
    await act(input.value);
    box.close();
    refresh();
  };
  const box = popup(name, form([row], "save", save));
  input.select();
}

/** A link to copy, send or scan. `name` is as for `confirm`. */
export function showLink(name: string, fields: Fields, link: string): void {
  const code = label(h("canvas", { class: "qr", role: "img" }), "qr-code");
  paintCode(code, link);
  const local = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  const [text, choices] = copyField(link, say(`${name}-caption`, fields));
  popup(
    name,
    h("p", {}, words(`${name}-about`, fields)),
    h("div", { class: "link" }, code, h("div", {}, text, choices)),
    local && h("p", { class: "small" }, words("only-here")),
  );
}
