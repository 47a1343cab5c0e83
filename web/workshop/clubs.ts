// What a club's member can do from the workshop: add a game to the club's shelf, and enter a bot in
// today's event. Club keys stay in this page. The game's frame and the bot's worker never get them.
import { ask } from "../clubs/api";
import { field, form, LONGEST_NAME, LONGEST_NICKNAME } from "../clubs/form";
import { type View, viewLink } from "../clubs/links";
import { activeMemberships, askClub, type Membership } from "../clubs/memberships";
import { RESULT_TIMEOUT } from "../clubs/outbox";
import type { AcceptedResult, Modes } from "../clubs/responses";
import { ordinal } from "../clubs/standing";
import { EVENT_MODE } from "../pentathlon/schedule";
import { h } from "../shell/elements";
import { Refused, say, words } from "../shell/phrases";
import { button, dialog } from "../shell/widgets";
import { playForReplay } from "./bots/matches";
import type { Draft } from "./store/database";

const TROPHY =
  "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3v1a4 4 0 0 0 4 4M17 6h4v1a4 4 0 0 1-4 4M12 15v5M8 20h8";

type ClubAction = (
  me: Membership,
  name: string,
  signal: AbortSignal,
  tell: (phrase: string) => void,
) => Promise<[said: HTMLElement, View]>;

/** Asks which club and under what name, and then says how `act` went. */
function sendToClub(title: string, given: Parameters<typeof field>, act: ClubAction): void {
  const clubs = activeMemberships();
  const choice = h("select", {}, ...clubs.map(({ name }) => h("option", {}, name)));
  const [row, input] = field(...given);
  const [status, closed] = [h("p", { role: "status" }), new AbortController()];
  const send = async (): Promise<void> => {
    const me = clubs[choice.selectedIndex];
    if (!me) throw new Refused("club-signed-out");
    const tell = (phrase: string): void => status.replaceChildren(words(phrase));
    const [said, view] = await act(me, input.value, closed.signal, tell).finally(() =>
      status.replaceChildren(),
    );
    const see = h(
      "a",
      { class: "button primary", href: viewLink({ club: me.club, ...view }) },
      words("see-in-club"),
    );
    asking.replaceWith(
      h("p", { class: "done", role: "status" }, said),
      h("div", { class: "choices" }, see),
    );
    see.focus();
  };
  const asking = form(
    [h("label", { class: "field" }, words("club"), choice), row, status],
    title,
    send,
  );
  const box = dialog(title, h("p", {}, words(`${title}-about`)), asking);
  box.addEventListener("close", () => closed.abort());
}

/** `link` is the project's whole link. */
export function shelfButton(draft: Draft, link: string): HTMLElement | false {
  const addToShelf: ClubAction = async (me, name) => {
    await askClub(me, "POST shelf", { body: { name, project: link.split("#open=")[1] } });
    return [words("shelved", { club: me.name }), { tab: "shelf" }];
  };
  const name = draft.name.slice(0, LONGEST_NAME);
  const open = () => sendToClub("shelve", ["game-name", LONGEST_NAME, name], addToShelf);
  return activeMemberships().length > 0 && button("shelve", open, TROPHY);
}

export function entryButtons(draft: Draft): HTMLElement[] {
  const enter: ClubAction = async (me, bot, signal, tell) => {
    const { today, modes } = await ask<Modes>("GET modes");
    if (!modes.some(({ game, mode }) => game === draft.start && mode === EVENT_MODE)) {
      throw new Refused("no-event");
    }
    tell("bot-playing");
    const { code } = await playForReplay(draft, EVENT_MODE, today, signal);
    tell("bot-checking");
    const asking = { body: { replay: code, bot }, timeout: RESULT_TIMEOUT };
    const { game, label, best, standing } = await askClub<AcceptedResult>(
      me,
      "POST results",
      asking,
    );
    const fields = { label, place: ordinal(standing.place), of: standing.of };
    const said = h("span", {}, say(best ? "bot-entered" : "bot-best-stands", fields));
    return [said, { tab: "pentathlon", game, bots: true }];
  };
  const open = () =>
    sendToClub(
      "enter-bot",
      ["bot-name", LONGEST_NICKNAME, draft.name.slice(0, LONGEST_NICKNAME)],
      enter,
    );
  return activeMemberships().length ? [button("enter-bot", open, TROPHY)] : [];
}
