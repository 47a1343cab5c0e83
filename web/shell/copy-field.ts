// A field that shows a text or a link, with buttons to copy and share it.
import { h } from "./elements";
import { label, say } from "./phrases";
import { button } from "./widgets";

export function copyField(
  text: string,
  caption: string,
): [field: HTMLElement, choices: HTMLElement] {
  const field: HTMLTextAreaElement = label(
    h("textarea", { readonly: true, rows: 3, onfocus: () => field.select() }),
    "link",
  );
  field.value = text;
  const status = h("p", { role: "status", class: "done" });
  const copy = async (): Promise<void> => {
    field.select();
    // Plain HTTP has no `clipboard`.
    const copied = await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    status.textContent = say(copied || document.execCommand("copy") ? "copied" : "copy-by-hand");
  };
  const data = /^https?:\S+$/.test(text) ? { text: caption, url: text } : { text };
  const send =
    navigator.canShare?.(data) &&
    button("send", () => navigator.share(data).catch(() => {}), "share");
  const first = Object.assign(button("copy", copy, "copy", "primary"), { autofocus: true });
  return [field, h("div", { class: "choices" }, first, send, status)];
}
