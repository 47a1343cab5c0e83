// Buttons, toasts and dialogs for the workshop and the clubs' page.
import { DOUBLE_PRESS } from "../input/shield";
import { one } from "./dom";
import { type Child, h, icon } from "./elements";
import { type Fields, label, words } from "./phrases";

export const button = (
  phrase: string,
  onclick: () => unknown,
  shape = "",
  kind = "",
): HTMLButtonElement =>
  h(
    "button",
    { type: "button", class: `button ${kind}`, onclick },
    shape && icon(shape),
    words(phrase),
  );

export const iconButton = (
  shape: string,
  phrase: string,
  onclick: () => unknown,
  fields: Fields = {},
) => label(h("button", { type: "button", class: "tool", onclick }, icon(shape)), phrase, fields);

let toastTimer = 0;

/** A temporary message, perhaps with a button such as Undo. */
export function toast(text: string, action?: [phrase: string, act: () => unknown]): void {
  const element = one("#toast");
  const hide = (): void => element.replaceChildren();
  element.replaceChildren(h("span", {}, text));
  if (action)
    element.append(
      button(action[0], () => {
        hide();
        action[1]();
      }),
    );
  clearTimeout(toastTimer);
  toastTimer = setTimeout(hide, action ? 12_000 : 3000 + 50 * text.length);
}

/** Opens at once, and is removed when it closes. */
export function dialog(title: string, ...content: Child[]): HTMLDialogElement {
  const close = iconButton("close", "close", () => element.close());
  const heading = h("h2", { id: "dialog-title" }, words(title));
  const element = h("dialog", { "aria-labelledby": "dialog-title" }, heading, ...content, close);
  element.onclose = () => element.remove();
  // A press outside closes it, but not the second half of the double press that opened it.
  setTimeout(() => {
    if (!element.hasAttribute("closedby")) element.setAttribute("closedby", "any");
  }, DOUBLE_PRESS);
  document.querySelector<HTMLDialogElement>("body > dialog")?.close();
  document.body.appendChild(element).showModal();
  return element;
}
