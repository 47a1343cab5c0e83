// One club: its banner, its tabs, and whatever needs its member's attention.
import { h, icon } from "../../shell/elements";
import { words } from "../../shell/phrases";
import { button } from "../../shell/widgets";
import { messageOf } from "../form";
import { type View, viewLink } from "../links";
import { askClub, type Membership, memberships, updateMembership } from "../memberships";
import type { Club } from "../responses";
import { boardsTab } from "./boards";
import { confirm, oneAtATime, popup } from "./dialogs";
import { forget, membersTab } from "./members";
import { pentathlonTab } from "./pentathlon";
import { newRecovery, showInvitation } from "./secret-links";
import { shelfTab } from "./shelf";
import { refresh, TABS } from "./site";
import { unsentNotice } from "./unsent";

const CONTENT = {
  pentathlon: pentathlonTab,
  boards: boardsTab,
  shelf: shelfTab,
  members: membersTab,
};
const SHAPES = { pentathlon: "medal", boards: "trophy", shelf: "code", members: "people" };

function chooseClub(me: Membership): void {
  const links = memberships().map(({ club, name, nickname }) =>
    h(
      "a",
      { class: "glance", href: viewLink({ club }), "aria-current": club === me.club && "true" },
      h("span", {}, h("b", {}, name), h("small", {}, nickname)),
      icon(club === me.club ? "check" : "chevron"),
    ),
  );
  const more = h(
    "a",
    { class: "button", href: `${viewLink({})}?new` },
    icon("plus"),
    words("another-club"),
  );
  popup("your-clubs", h("div", { class: "stack" }, ...links, more));
}

function clubLayout(
  me: Membership,
  view: View,
  club: Club | null,
  content: (HTMLElement | false)[],
) {
  const [count, invite] = [club?.members.length ?? 0, club?.invite];
  const banner = h(
    "section",
    { class: "banner" },
    h("h2", {}, me.name),
    h(
      "p",
      {},
      club && words(count === 1 ? "one-member" : "members-count", { count }),
      club && " · ",
      words("you-are", { nickname: me.nickname }),
    ),
    h(
      "div",
      { class: "choices" },
      invite && button("invite", () => showInvitation(me, invite), "plus", "primary"),
      button("your-clubs", () => chooseClub(me), "people"),
    ),
  );
  const tabs = TABS.map((tab) =>
    h(
      "a",
      { href: viewLink({ club: me.club, tab }), "aria-current": tab === view.tab && "page" },
      icon(SHAPES[tab]),
      words(tab),
    ),
  );
  return h(
    "div",
    { class: "club" },
    h("div", { class: "side" }, banner, !me.lost && h("nav", { class: "tabs" }, ...tabs)),
    h("div", { class: "stack content" }, unsentNotice(me), ...content),
  );
}

export async function clubView(me: Membership, view: View, today: number): Promise<HTMLElement> {
  const club = await askClub<Club>(me, "GET");
  if (club.name !== me.name || club.me.nickname !== me.nickname) {
    updateMembership(me, { name: club.name, nickname: club.me.nickname });
  }
  // A new founder has no recovery link until they ask for one.
  const recovery =
    club.me.founder &&
    !club.has_recovery &&
    h(
      "div",
      { class: "notice" },
      h("p", {}, words("no-recovery")),
      button(
        "get-recovery",
        oneAtATime(() => newRecovery(me)),
      ),
    );
  const content = await CONTENT[view.tab ?? "boards"]({ me, club, view, today });
  return clubLayout(me, view, club, [recovery, ...content]);
}

export const problem = (text: Node | string, ...ways: HTMLElement[]): HTMLElement =>
  h(
    "div",
    { class: "nothing", role: "alert" },
    icon("warning"),
    h("p", {}, text),
    h("div", { class: "choices" }, ...ways),
  );

/** The view for when a request failed: the club's stored name, and the error. */
export function errorView(me: Membership, view: View, error: unknown): HTMLElement {
  const remove = () => confirm("forget-club", { name: me.name }, async () => forget(me));
  const content = me.lost
    ? problem(words("lost"), button("forget-club", remove, "bin"))
    : problem(messageOf(error), button("try-again", refresh, "restart"));
  return clubLayout(me, view, null, [content]);
}
