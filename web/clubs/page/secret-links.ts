// Links that let someone in. Their secrets are in the fragment, which a browser never sends.
import { copyField } from "../../shell/copy-field";
import { all, saveFile } from "../../shell/dom";
import { h } from "../../shell/elements";
import { say, words } from "../../shell/phrases";
import { button } from "../../shell/widgets";
import { root } from "../api";
import { askClub, type Membership } from "../memberships";
import type { Person } from "../responses";
import { confirm, disableBriefly, popup, showLink } from "./dialogs";

export interface Secret {
  kind: "join" | "device";
  club: string;
  secret: string;
}

const linkWith = ({ kind, club, secret }: Secret): string =>
  `${root}clubs/#${kind}=${club}-${secret}`;

/** Chat apps add punctuation and backslashes. */
export function secretIn(text: string): Secret | undefined {
  const [, kind, club = "", secret = ""] =
    /#(join|device)(?:=|%3D)([a-z\d]+)-([a-z\d]+)/i.exec(text.replace(/\\|%5C/gi, "")) ?? [];
  return kind ? { kind: kind === "join" ? "join" : "device", club, secret } : undefined;
}

export function showInvitation(me: Membership, invite: string): void {
  const { club, name } = me;
  showLink("invite", { name }, linkWith({ kind: "join", club, secret: invite }));
}

export function replaceInvitation(me: Membership): void {
  confirm("replace-invite", {}, async () =>
    showInvitation(me, (await askClub<{ invite: string }>(me, "POST invite")).invite),
  );
}

/** With no QR code, and the link folded away, since a teacher's screen may be on the wall. */
export function showRecovery({ club, name }: Membership, secret: string): HTMLDialogElement {
  const [link, caption] = [
    linkWith({ kind: "device", club, secret }),
    say("recovery-caption", { name }),
  ];
  const file = new Blob([`${caption}\n${link}\n`]);
  const save = button(
    "save-file",
    () => saveFile("club-recovery.txt", file),
    "download",
    "primary",
  );
  const box = popup(
    "recovery",
    h("p", {}, words("recovery-about", { name })),
    h("details", {}, h("summary", {}, words("show-link")), ...copyField(link, caption)),
    h(
      "div",
      { class: "choices" },
      save,
      button("kept-it", () => box.close(), "check"),
    ),
  );
  // The link is shown only once, so no stray press may close it.
  box.setAttribute("closedby", "closerequest");
  disableBriefly(all<HTMLButtonElement>("button", box).filter((each) => each !== save));
  save.focus();
  return box;
}

export async function newRecovery(me: Membership): Promise<void> {
  showRecovery(me, (await askClub<{ ticket: string }>(me, "POST recovery")).ticket);
}

/** For the member's own second device, or from the founder for anyone's. */
export async function showTicket(me: Membership, { member, nickname }: Person): Promise<void> {
  const { ticket } = await askClub<{ ticket: string }>(me, `POST members/${member}/tickets`);
  const link = linkWith({ kind: "device", club: me.club, secret: ticket });
  showLink(member === me.member ? "add-device" : "new-link", { nickname, name: me.name }, link);
}
