// A form that sends a request to the club server. The clubs' page and the workshop both use it.
import { h } from "../shell/elements";
import { say, words } from "../shell/phrases";
import { ApiError } from "./api";

export const [LONGEST_NICKNAME, LONGEST_NAME] = [24, 60];

export function messageOf(error: unknown): string {
  if (error instanceof ApiError && error.reason === "not_a_member") return say("club-signed-out");
  return (error as Error).message || say("club-unreached");
}

export function field(name: string, longest: number, value = ""): [HTMLElement, HTMLInputElement] {
  const input = h("input", {
    name,
    maxlength: longest,
    required: true,
    autocomplete: "off",
    value,
  });
  return [h("label", { class: "field" }, words(name), input), input];
}

/** `act` runs once. If it throws, the form says why, keeps what was typed and can be sent again. */
export function form(
  rows: (HTMLElement | false)[],
  submit: string,
  act: () => Promise<unknown>,
  kind = "primary",
  ...others: HTMLElement[]
): HTMLFormElement {
  const refusal = h("p", { class: "refusal", role: "alert" });
  const send = h("button", { class: `button ${kind}` }, words(submit));
  const onsubmit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (send.ariaDisabled) return;
    [send.ariaDisabled, refusal.textContent] = ["true", ""];
    await act().catch((error) => {
      [send.ariaDisabled, refusal.textContent] = [null, messageOf(error)];
    });
  };
  return h("form", { onsubmit }, ...rows, refusal, h("div", { class: "choices" }, send, ...others));
}
