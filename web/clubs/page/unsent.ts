// The results that are still on this device: those that wait, and those that were refused.
import { pageLanguage } from "../../shell/dom";
import { h, icon } from "../../shell/elements";
import { say, words } from "../../shell/phrases";
import { button, iconButton } from "../../shell/widgets";
import { type ApiError, root } from "../api";
import { messageOf } from "../form";
import type { Membership } from "../memberships";
import { deliver, discard, type QueuedResult, unsent } from "../outbox";
import { oneAtATime, popup } from "./dialogs";
import { refresh, site } from "./site";

/** Why the last try at each waiting result failed, by its key. */
export const lastErrors = new Map<string, ApiError>();

function line(me: Membership, stored: QueuedResult): HTMLElement {
  const [key, result] = stored;
  const game = site.games.find((each) => each.key === result.game);
  const names = [game?.title, game?.modes[result.mode]].map((each) => (each ? say(each) : ""));
  const why =
    result.refused?.detail ??
    (lastErrors.has(key) ? messageOf(lastErrors.get(key)) : say("on-its-way"));
  const reason = h("p", { class: "small", role: "status" }, why);
  const close = (): void => {
    element.remove();
    if (!unsent(me).length) document.querySelector("dialog")?.close();
    refresh();
  };
  const retry = async (): Promise<void> => {
    reason.textContent = say("on-its-way");
    const failure = await deliver(me, stored).then(() => null, messageOf);
    reason.textContent = failure;
    if (failure === null) close();
  };
  const remove = (): void => {
    discard(key);
    close();
  };
  const watch =
    game &&
    h(
      "a",
      { class: "button", href: `${root}${game.id}/#replay=${result.code}` },
      icon("play"),
      words("watch"),
    );
  const element = h(
    "li",
    {},
    h("b", {}, [...names, result[pageLanguage()]].filter(Boolean).join(" · ")),
    reason,
    h(
      "div",
      { class: "choices" },
      button("try-again", oneAtATime(retry), "restart"),
      watch,
      iconButton("bin", "discard", remove),
    ),
  );
  return element;
}

export function unsentNotice(me: Membership): HTMLElement | false {
  const all = unsent(me);
  const refused = all.filter(([, result]) => result.refused).length;
  const waiting = all.length - refused;
  const show = () =>
    popup("unsent", h("ul", { class: "unsent" }, ...unsent(me).map((each) => line(me, each))));
  const counts = [
    waiting && say("waiting", { count: waiting }),
    refused && say("refused", { count: refused }),
  ];
  return (
    all.length > 0 &&
    h(
      "div",
      { class: "notice" },
      h("p", {}, counts.filter(Boolean).join(" · ")),
      button("show", show),
    )
  );
}
