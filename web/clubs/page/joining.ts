// The views for starting a club, accepting an invitation, and signing in on another device.
import { h, icon } from "../../shell/elements";
import { Refused, say, words } from "../../shell/phrases";
import { button } from "../../shell/widgets";
import { ask, server } from "../api";
import { field, form, LONGEST_NAME, LONGEST_NICKNAME } from "../form";
import { viewLink } from "../links";
import {
  activeMemberships,
  allMemberships,
  changeMemberships,
  type Membership,
  memberships,
  sameClub,
} from "../memberships";
import { flush } from "../outbox";
import type { SignedIn } from "../responses";
import { bestsOnDevice, sendBests } from "./bests";
import { type Secret, secretIn, showInvitation, showRecovery } from "./secret-links";
import { go, site } from "./site";

type SignIn = <T extends SignedIn>(route: string, body: object) => Promise<[Membership, T]>;

/**
 * Returns a checkbox that offers to send the device's best results, and a function that signs in
 * and then sends them if it is ticked.
 */
async function prepareSignIn(): Promise<[offer: HTMLElement | false, SignIn]> {
  const bests = await bestsOnDevice();
  const box = h("input", { type: "checkbox", checked: true });
  const offer = h("label", { class: "tick" }, box, words("send-bests", { count: bests.length }));
  const signIn = async <T extends SignedIn>(
    route: string,
    body: object,
  ): Promise<[Membership, T]> => {
    // Check that storage works first, since the server gives out a key only once.
    if (!changeMemberships((all) => all)) throw new Refused("no-storage");
    const answer = await ask<T>(route, { body });
    const { club, name, member, nickname, key } = answer;
    const me = { server, club, name, member, nickname, key };
    if (!changeMemberships((all) => [me, ...all.filter((each) => !sameClub(each, me))])) {
      throw new Refused("no-storage");
    }
    if (box.checked) sendBests(me, bests);
    else void flush();
    go(viewLink({ club }), true);
    return [me, answer];
  };
  return [bests.length > 0 && offer, signIn];
}

const covers = (): HTMLElement =>
  h(
    "div",
    { class: "covers" },
    ...site.games.slice(0, 5).map(({ cover }) => cover && h("img", { src: cover, alt: "" })),
  );

function pasteForm(): HTMLElement {
  const [row, input] = field("paste", 1000);
  const open = async (): Promise<void> => {
    const found = secretIn(input.value);
    if (!found) throw new Refused("not-an-invitation");
    go(`${viewLink({})}#${found.kind}=${found.club}-${found.secret}`);
  };
  return form([row], "open", open, "");
}

/** Keys from a backup, or from before the site's server moved. Only their owner may send them here. */
function otherServersClubs(): HTMLElement[] {
  const others = allMemberships().filter(
    (each) => each.server !== server && !memberships().some(({ club }) => club === each.club),
  );
  return others.map((other) => {
    const moved = { ...other, server, lost: false };
    const adopt = (): void => {
      changeMemberships((all) => [moved, ...all]);
      go(viewLink({ club: moved.club }));
    };
    const about = words("elsewhere", { name: other.name, server: other.server });
    return h("div", { class: "notice" }, h("p", {}, about), button("moved-here", adopt));
  });
}

export async function welcomeView(): Promise<HTMLElement> {
  const [offer, signIn] = await prepareSignIn();
  const [nameRow, name] = field("club-name", LONGEST_NAME);
  const [nickRow, nickname] = field("your-nickname", LONGEST_NICKNAME, memberships()[0]?.nickname);
  name.placeholder = say("club-name-example");
  const start = async (): Promise<void> => {
    const [me, { invite, recovery }] = await signIn<
      SignedIn & { invite: string; recovery: string }
    >("POST clubs", { name: name.value, nickname: nickname.value });
    showRecovery(me, recovery).addEventListener("close", () => showInvitation(me, invite));
  };
  const points = [
    ["trophy", "point-boards"],
    ["play", "point-replays"],
    ["lock", "point-private"],
  ].map(([shape = "", phrase = ""]) => h("li", {}, icon(shape), words(phrase)));
  const back = h("a", { class: "button", href: viewLink({}) }, icon("back"), words("your-clubs"));
  return h(
    "div",
    { class: "welcome" },
    h("section", { class: "pitch" }, covers(), h("h2", {}, words("pitch")), h("ul", {}, ...points)),
    h(
      "div",
      { class: "stack" },
      h(
        "section",
        { class: "panel" },
        h("h2", {}, words("start")),
        form([nameRow, nickRow, offer], "start", start),
      ),
      h("section", { class: "panel paste" }, pasteForm()),
      ...otherServersClubs(),
      memberships().length > 0 && back,
    ),
  );
}

const card = (...content: (HTMLElement | false)[]): HTMLElement =>
  h("section", { class: "panel alone" }, covers(), ...content);

export async function joinView({ club, secret: invite }: Secret): Promise<HTMLElement> {
  const [{ name, members }, [offer, signIn]] = await Promise.all([
    ask<{ name: string; members: number }>(`POST clubs/${club}/preview`, { body: { invite } }),
    prepareSignIn(),
  ]);
  const [row, nickname] = field("your-nickname", LONGEST_NICKNAME, memberships()[0]?.nickname);
  const join = () => signIn(`POST clubs/${club}/members`, { invite, nickname: nickname.value });
  return card(
    h("p", { class: "small" }, words("invited")),
    h("h2", { class: "name" }, name),
    h("p", {}, words(members === 1 ? "one-member" : "members-count", { count: members })),
    form([row, offer], "join", join),
    h("p", { class: "small" }, words("joined-before")),
  );
}

/** Waits for a button press, since the link works only once and a chat's preview may open it. */
export async function addDeviceView({ club, secret: ticket }: Secret): Promise<HTMLElement> {
  const [offer, signIn] = await prepareSignIn();
  const now = activeMemberships().find((each) => each.club === club);
  const stay = now ? [h("a", { class: "button", href: viewLink({ club }) }, words("cancel"))] : [];
  const add = () => signIn(`POST clubs/${club}/keys`, { ticket });
  return card(
    h("h2", {}, words("sign-in")),
    h(
      "p",
      {},
      now
        ? words("already-in", { name: now.name, nickname: now.nickname })
        : words("sign-in-about"),
    ),
    form([offer], "sign-in", add, "primary", ...stay),
  );
}
