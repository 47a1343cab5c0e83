// Who is in the club, what a member can do for themselves, and the founder's tools.
import { dateOf } from "../../pentathlon/schedule";
import { DAY } from "../../shell/days";
import { saveFile } from "../../shell/dom";
import { h } from "../../shell/elements";
import { say, words } from "../../shell/phrases";
import { button, iconButton, toast } from "../../shell/widgets";
import { request } from "../api";
import { LONGEST_NAME, LONGEST_NICKNAME } from "../form";
import { shortLink, viewLink } from "../links";
import { askClub, changeMemberships, type Membership } from "../memberships";
import { discardAll } from "../outbox";
import type { Person, ShortLink } from "../responses";
import { bestsOnDevice, sendBests } from "./bests";
import { askName, confirm, oneAtATime, popup } from "./dialogs";
import type { TabContext } from "./rows";
import { newRecovery, replaceInvitation, showTicket } from "./secret-links";
import { gameCalled, go, refresh } from "./site";

const MB = 1_000_000;

type Tool = [phrase: string, shape: string, act: () => unknown, kind?: "danger"];

const toolList = (tools: (Tool | false)[]): HTMLElement =>
  h(
    "div",
    { class: "tools" },
    ...tools.map((tool) => tool && button(tool[0], tool[2], tool[1], tool[3] ? "warn" : "")),
  );

export function forget(me: Membership): void {
  changeMemberships((all) => all.filter(({ key }) => key !== me.key));
  discardAll(me);
  go(viewLink({}), true);
}

function rename(me: Membership, { member, nickname }: Person): void {
  askName("change-nickname", ["nickname", LONGEST_NICKNAME, nickname], (text) =>
    askClub(me, `PATCH members/${member}`, { body: { nickname: text } }),
  );
}

function manage(me: Membership, person: Person): void {
  const { member, nickname } = person;
  const makeFounder = () => askClub(me, "PUT founder", { body: { member } });
  const remove = () => askClub(me, `DELETE members/${member}`);
  const tools = toolList([
    ["new-link", "device", oneAtATime(() => showTicket(me, person))],
    ["change-nickname", "pencil", () => rename(me, person)],
    ["hand-on", "crown", () => confirm("hand-on", { nickname }, makeFounder)],
    ["remove-member", "bin", () => confirm("remove-member", { nickname }, remove), "danger"],
  ]);
  popup("manage", tools).querySelector("h2")?.replaceChildren(nickname);
}

function personLine({ me, club }: TabContext, person: Person): HTMLElement {
  const [{ member, nickname, founder }, own] = [person, person.member === me.member];
  return h(
    "li",
    { "data-key": member, style: `--hue:${(member * 67) % 360}` },
    h("i", { "aria-hidden": "true" }, [...nickname][0]),
    h(
      "span",
      { class: "who" },
      h("b", {}, nickname),
      founder && h("em", { class: "tag" }, words("founder")),
      own && h("em", { class: "tag you" }, words("you")),
    ),
    club.me.founder &&
      !own &&
      iconButton("more", "manage-member", () => manage(me, person), { nickname }),
  );
}

async function showShortLinks(me: Membership): Promise<void> {
  const { links } = await askClub<{ links: ShortLink[] }>(me, "GET links");
  const lines = links.map(({ link, page, nickname, created }) => {
    const date = dateOf(Math.floor((created * 1000) / DAY));
    const remove = () => confirm("delete-link", {}, () => askClub(me, `DELETE links/${link}`));
    const open = h(
      "a",
      { href: shortLink(link), target: "_blank" },
      h("b", {}, words(gameCalled(page)?.title ?? "from-the-workshop")),
      h("small", {}, `${nickname} · ${date} · ${link.slice(0, 6)}…`),
    );
    return h("li", {}, open, iconButton("bin", "delete-link", remove));
  });
  popup(
    "short-links",
    h("p", {}, words("short-links-about")),
    lines.length ? h("ul", { class: "links" }, ...lines) : h("p", {}, words("no-short-links")),
  );
}

async function sendDeviceBests(me: Membership): Promise<void> {
  const bests = await bestsOnDevice();
  sendBests(me, bests);
  if (!bests.length) toast(say("no-bests"));
  refresh();
}

function ownTools({ me, club }: TabContext): HTMLElement {
  const { name } = club;
  const leave = async (): Promise<void> => {
    await askClub(me, `DELETE members/${me.member}`);
    forget(me);
  };
  const signOut = () =>
    confirm(club.me.founder ? "founder-sign-out" : "sign-out", { name }, async () => forget(me));
  return toolList([
    ["add-device", "device", oneAtATime(() => showTicket(me, club.me))],
    ["change-nickname", "pencil", () => rename(me, club.me)],
    ["send-my-bests", "trophy", oneAtATime(() => sendDeviceBests(me))],
    ["short-links", "share", oneAtATime(() => showShortLinks(me))],
    ["sign-out", "lock", signOut],
    !club.me.founder && ["leave", "leave", () => confirm("leave", { name }, leave), "danger"],
  ]);
}

function foundersTools({ me, club }: TabContext): HTMLElement[] {
  const { name } = club;
  const download = async (): Promise<void> => {
    const response = await request(`GET clubs/${me.club}/results.csv`, { key: me.key });
    saveFile("results.csv", await response.blob());
  };
  const renameClub = (text: string) => askClub(me, "PATCH", { body: { name: text } });
  const erase = async (): Promise<void> => {
    await askClub(me, "DELETE");
    forget(me);
  };
  const used = {
    used: (club.bytes / MB).toFixed(1),
    most: club.most_bytes / MB,
    members: club.most_members,
  };
  return [
    h("h3", {}, words("founders-tools")),
    toolList([
      ["download-csv", "download", oneAtATime(download)],
      ["replace-invite", "restart", () => replaceInvitation(me)],
      ["new-recovery", "key", () => confirm("new-recovery", {}, () => newRecovery(me))],
      [
        "rename-club",
        "pencil",
        () => askName("rename-club", ["club-name", LONGEST_NAME, name], renameClub),
      ],
      ["delete-club", "bin", () => confirm("delete-club", { name }, erase), "danger"],
    ]),
    h("p", { class: "small" }, words("room", used), " ", words("founder-leaving")),
  ];
}

export async function membersTab(shown: TabContext): Promise<HTMLElement[]> {
  const { club } = shown;
  const people = h(
    "ul",
    { class: "people" },
    ...club.members.map((each) => personLine(shown, each)),
  );
  const tools = [
    h("h3", {}, words("you")),
    ownTools(shown),
    ...(club.me.founder ? foundersTools(shown) : []),
  ];
  return [
    h(
      "div",
      { class: "halves" },
      h(
        "section",
        { class: "stack" },
        h("h3", {}, words("members")),
        people,
        !club.me.founder && h("p", { class: "small" }, words("ask-founder")),
      ),
      h("section", { class: "stack" }, ...tools),
    ),
  ];
}
