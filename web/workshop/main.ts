// The workshop's page. Its address says what shows: the front page, a project or a shared game.
import { one } from "../shell/dom";
import { stayOffline } from "../shell/offline";
import { Refused } from "../shell/phrases";
import { startSettings } from "../shell/settings";
import { playForReplay } from "./bots/matches";
import { botsName, newBot } from "./bots/project";
import { config } from "./config";
import { baseFiles, copyOf } from "./downloads";
import { addressWith, showFront } from "./front-page";
import { PANELS } from "./panels/index";
import { problemRow } from "./problem-row";
import { plainProblem } from "./protocol";
import { linkTo } from "./share";
import { playShared } from "./shared-game";
import { setState } from "./state";
import { allProjects, type Draft } from "./store/database";
import { Project } from "./store/project";
import { Workbench } from "./workbench";
import { offerOpening } from "./zips/file-picker";

/** Whether the page has already said why no game can run here. */
declare const unfit: boolean;

const query = new URLSearchParams(location.search);
const sharedCode = (): string | undefined => /^#open(?:\\*=|%3D)(.*)/is.exec(location.hash)?.[1];

/** `window.workshop`, which `?debug` offers to scripts and tests. */
function offerDebug(draft: Draft, write?: (path: string, text: string) => Promise<void>): void {
  const files = () =>
    Object.fromEntries([...draft.files].filter(([, text]) => typeof text === "string"));
  const replay = (mode: string, seed: number) => playForReplay(draft, mode, seed);
  if (query.has("debug"))
    Object.assign(window, { workshop: { files, write, link: () => linkTo(draft), replay } });
}

async function newCopy(name: string): Promise<Project> {
  const start = config.starts.find(
    (each) => each.name === name || (each.bot && botsName(each) === name),
  );
  if (!start) throw new Refused("no-start", { name: name.slice(0, 40) });
  return newProject(await (start.name === name ? copyOf(start) : newBot(start)));
}

async function newProject(draft: Draft): Promise<Project> {
  const [first, others] = [draft.name, await allProjects().catch(() => [])];
  const taken = new Set(others.map((each) => each.name));
  for (let n = 2; taken.has(draft.name); n++) draft.name = `${first} ${n}`;
  const project = await Project.create(draft);
  const nameIt = () =>
    project.saveStatus === "saved" &&
    history.replaceState(history.state, "", addressWith({ project: project.id }));
  project.onSaveStatus(() => !location.search.includes("project=") && nameIt());
  return project;
}

async function edit(opening: Promise<Project>): Promise<void> {
  document.body.dataset.view = "editor";
  const project = await opening;
  const bench = new Workbench(
    project,
    project.base ? await baseFiles(project.base).catch(() => null) : null,
  );
  for (const add of PANELS) add(bench);
  bench.begin();
  offerDebug(project, (path, text) => {
    project.change(new Map([[path, text]]));
    if (project.saveStatus === "saving") setState("loading");
    return bench.ran;
  });
  await bench.ran;
}

/** In this page, so that a file opens even where storage is blocked. Back leads to the front page. */
async function editOpened(draft: Draft): Promise<void> {
  history.pushState(null, "", addressWith({}));
  addEventListener("popstate", () => location.reload());
  one("#warning").replaceChildren();
  setState("loading");
  await edit(newProject(draft));
}

async function main(): Promise<void> {
  const [code, from, id] = [sharedCode(), query.get("from"), query.get("project")];
  try {
    if (code !== undefined) {
      const [draft, runner] = await playShared(code);
      offerDebug(draft);
      await new Promise((ran) => runner.on("ran", ran));
    } else if (from !== null) await edit(newCopy(from));
    else if (id !== null) await edit(Project.open(id));
    else await showFront().then(() => setState("running"));
  } catch (error) {
    one("#refusal").replaceChildren(problemRow(plainProblem((error as Error).message)));
    await showFront();
    setState("error");
  }
}

startSettings(/^ko\b/.test(navigator.language) ? "ko" : null);
offerOpening(editOpened);
addEventListener("hashchange", () => location.reload());
// The offline copy waits, so that it does not slow the first start.
if (!unfit)
  void main().then(() => stayOffline(config.worker, () => document.body.dataset.view !== "front"));
