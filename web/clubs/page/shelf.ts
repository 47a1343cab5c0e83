// The members' games. They open in the workshop's sandbox, and never run in this page.
import { dateOf } from "../../pentathlon/schedule";
import { DAY } from "../../shell/days";
import { h, icon } from "../../shell/elements";
import { words } from "../../shell/phrases";
import { button, iconButton } from "../../shell/widgets";
import { root } from "../api";
import { askClub } from "../memberships";
import type { ShelfGame } from "../responses";
import { confirm, oneAtATime } from "./dialogs";
import { emptyState, type TabContext } from "./rows";

function tile({ me, club }: TabContext, { game, name, member, nickname, created }: ShelfGame) {
  const open = async (): Promise<void> => {
    const { project } = await askClub<{ project: string }>(me, `GET shelf/${game}`);
    location.assign(`${root}make/#open=${project}`);
  };
  const remove = () => confirm("unshelve", { name }, () => askClub(me, `DELETE shelf/${game}`));
  const date = dateOf(Math.floor((created * 1000) / DAY));
  return h(
    "li",
    { "data-key": game, style: `--hue:${(game * 67) % 360}` },
    h("i", { "aria-hidden": "true" }, [...name][0]),
    h("span", {}, h("b", {}, name), h("small", {}, `${nickname} · ${date}`)),
    (club.me.founder || member === me.member) && iconButton("bin", "unshelve", remove),
    button("play", oneAtATime(open), "play", "watch"),
  );
}

export async function shelfTab(shown: TabContext): Promise<HTMLElement[]> {
  const { games } = await askClub<{ games: ShelfGame[] }>(shown.me, "GET shelf");
  const make = h(
    "a",
    { class: "button primary", href: `${root}make/` },
    icon("code"),
    words("make-a-game"),
  );
  if (!games.length) return [emptyState("empty-shelf", make)];
  return [
    h("ul", { class: "shelf" }, ...games.map((game) => tile(shown, game))),
    h("div", { class: "foot" }, make, h("p", { class: "small" }, words("shelf-about"))),
  ];
}
