// The page at clubs/. Depending on its address, it shows a way to join, or one of the device's
// clubs.
import { startLobbyControls } from "../../lobby-controls";
import { closest, one } from "../../shell/dom";
import { h } from "../../shell/elements";
import { stayOffline } from "../../shell/offline";
import { words } from "../../shell/phrases";
import { onSettings, startSettings } from "../../shell/settings";
import { button } from "../../shell/widgets";
import { ApiError, ask, root } from "../api";
import { messageOf } from "../form";
import { viewLink } from "../links";
import { askClub, changeMemberships, type Membership, memberships } from "../memberships";
import { flush, startOutbox } from "../outbox";
import { clubView, errorView, problem } from "./club";
import { addDeviceView, joinView, welcomeView } from "./joining";
import { present, startToggles } from "./render";
import { secretIn } from "./secret-links";
import { currentView, go, refresh, site } from "./site";
import { lastErrors } from "./unsent";

const POLL = 3000; // milliseconds

interface Revision {
  revision: number;
  today: number;
}

/** The club that shows, and its revision when it was drawn, or "" if the server did not answer. */
let open: { me: Membership; seen: string } | undefined;
let shownAt = "";
let latestDraw = 0;

const revisionOf = (me: Membership): Promise<Revision> => askClub(me, "GET revision");

function chosenClub(): Membership | undefined {
  const [{ club }, mine] = [currentView(), memberships()];
  if (location.hash || new URLSearchParams(location.search).has("new")) return undefined;
  return club
    ? mine.find((each) => each.club === club)
    : (mine.find(({ lost }) => !lost) ?? mine[0]);
}

async function entryView(): Promise<HTMLElement | null> {
  const [secret, link] = [secretIn(location.hash), /^#link=([a-z\d]+)/i.exec(location.hash)?.[1]];
  if (link) {
    location.replace(root + (await ask<{ target: string }>(`GET links/${link}`)).target);
    return null;
  }
  if (secret?.kind === "device") return addDeviceView(secret);
  if (!secret && currentView().club) return problem(words("members-only"), linkToClubs());
  if (!secret)
    return location.hash ? problem(words("not-an-invitation"), linkToClubs()) : welcomeView();
  const known = memberships().find(({ club }) => club === secret.club);
  // Only the server can say whether they are still a member.
  if (known) await revisionOf(known).catch(() => {});
  if (!known || known.lost) return joinView(secret);
  go(viewLink({ club: known.club }), true);
  return null;
}

const linkToClubs = (): HTMLElement =>
  h("a", { class: "button", href: viewLink({}) }, words("to-clubs"));

function refusal(error: unknown): HTMLElement {
  const lasting = error instanceof ApiError && [403, 404].includes(error.status);
  return problem(
    messageOf(error),
    lasting ? linkToClubs() : button("try-again", refresh, "restart"),
  );
}

async function draw(): Promise<void> {
  const [mine, me, address] = [++latestDraw, chosenClub(), location.href];
  let [view, seen, failure]: [HTMLElement | null, string, unknown] = [null, "", null];
  try {
    if (me) {
      const now = await revisionOf(me);
      [view, seen] = [await clubView(me, currentView(), now.today), JSON.stringify(now)];
    } else view = await entryView();
  } catch (error) {
    failure = error;
    view = me ? errorView(me, currentView(), error) : refusal(error);
  }
  if (mine !== latestDraw || !view) return;
  // If the connection fails, keep the board that was showing.
  const stale = !!failure && !!me && !me.lost && address === shownAt;
  one("#warning").textContent = stale ? messageOf(failure) : "";
  open = me && { me, seen };
  if (stale) return;
  present(view, address !== shownAt);
  shownAt = failure ? "" : address;
  if (me && !document.hidden && document.hasFocus() && memberships()[0]?.key !== me.key)
    putFirst(me);
}

function putFirst({ key }: Membership): void {
  changeMemberships((all) => all.sort((a, b) => Number(b.key === key) - Number(a.key === key)));
}

async function poll(): Promise<void> {
  const was = open;
  if (was && !was.me.lost && !document.hidden) {
    const now = await revisionOf(was.me).then(JSON.stringify, () => "");
    if (was === open && now !== was.seen) {
      if (!was.seen) void flush();
      await draw();
    }
  }
  setTimeout(poll, POLL);
}

function followLink(event: MouseEvent): void {
  const link = closest(event, "a[href]:not([target])") as HTMLAnchorElement | null;
  if (!link?.href.startsWith(viewLink({})) || event.ctrlKey || event.metaKey || event.shiftKey)
    return;
  event.preventDefault();
  document.querySelector("dialog")?.close();
  if (link.matches(".glance")) scrollTo(0, 0);
  go(link.href, link.href === location.href);
}

/** A form is left alone, since drawing it again would lose what was typed. */
const redraw = (): void => void (open && draw());

startSettings();
startLobbyControls();
startToggles();
addEventListener("click", followLink);
addEventListener("popstate", draw);
addEventListener("storage", ({ key }) => /^pentarcade:(clubs|outbox)/.test(key ?? "") && redraw());
addEventListener("pageshow", ({ persisted }) => persisted && redraw());
onSettings(redraw);
startOutbox((key, outcome) => {
  if (outcome instanceof ApiError) lastErrors.set(key, outcome);
  redraw();
});
void draw().then(() => {
  setTimeout(poll, POLL);
  return stayOffline(site.worker, () => !open);
});
