// Plays a project from a shared link, under a bar that the game cannot cover or change.
import { onCommand, one } from "../shell/dom";
import { h } from "../shell/elements";
import { Refused, words } from "../shell/phrases";
import { button, dialog } from "../shell/widgets";
import { BOT, botsMode } from "./bots/project";
import { config } from "./config";
import { baseFiles, withOwnSaveKey } from "./downloads";
import { hostDuels } from "./duels";
import { hashOf } from "./files";
import { addressWith } from "./front-page";
import { BadLink, decode } from "./link";
import { problemRow } from "./problem-row";
import { Runner } from "./runner";
import { passOnSharing, shareProject } from "./share";
import type { Draft } from "./store/database";
import { Project } from "./store/project";
import { downloadProject } from "./zips/save";

async function seeInside(draft: Draft): Promise<void> {
  const project = await Project.create(withOwnSaveKey(draft));
  if (project.saveStatus === "saved") return location.assign(addressWith({ project: project.id }));
  const download = button("download", () => downloadProject(draft), "download", "primary");
  dialog(
    "see-inside",
    h("p", {}, words(`storage-${project.saveStatus}`)),
    h("div", { class: "choices" }, download),
  );
}

/** `fragment` is what follows `#open=`: the project's code, and perhaps a replay's or a room's. */
export async function playShared(fragment: string): Promise<[Draft, Runner]> {
  document.body.dataset.view = "player";
  const [, code = "", replay = ""] =
    /^([^&]*)(?:&(?:amp;)?(?:replay|beat)=(.*))?/s.exec(fragment) ?? [];
  const draft = await decode(code, baseFiles).catch((error) => {
    throw error instanceof BadLink ? new Refused(error.reason, { path: error.path }) : error;
  });
  document.title = one("#shared-name").textContent = draft.name;
  const runner = new Runner({
    owner: `shared:${hashOf(draft.files)}`,
    editing: false,
    replay,
    relay: config.relay,
  });
  runner.onProblems(() => {
    const errors = runner.problems.filter(({ level }) => level === "error");
    const again = button("run", () => runner.restart(), "play", "primary");
    one("#veil").replaceChildren(
      ...(errors.length ? [...errors.map((each) => problemRow(each)), again] : []),
    );
  });
  let copying: Promise<void> | undefined; // a double tap makes one copy
  onCommand(
    "see-inside",
    () =>
      (copying ??= seeInside(draft).finally(() => setTimeout(() => (copying = undefined), 2000))),
  );
  onCommand("share", () => shareProject(draft));
  hostDuels(runner, draft.files);
  passOnSharing(runner, () => draft);
  void runner.open(draft.files).then(() => {
    runner.sandbox?.frame.focus();
    if (draft.files.has(BOT) && !fragment.includes("&"))
      void runner.call("own_bot", "seat", { mode: botsMode(draft), fight: false });
  });
  return [draft, runner];
}
