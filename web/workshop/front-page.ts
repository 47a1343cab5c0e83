// The workshop's front page: your projects, what to start from, and the bin.
import { one } from "../shell/dom";
import { h, icon } from "../shell/elements";
import { dateAndTime, say, words } from "../shell/phrases";
import { button, dialog, iconButton, toast } from "../shell/widgets";
import { botsName } from "./bots/project";
import { config, type Start } from "./config";
import { withOwnSaveKey } from "./downloads";
import { LONGEST_NAME } from "./files";
import { allProjects, erase, type Stored, setDeleted } from "./store/database";
import { Project } from "./store/project";
import { downloadProject } from "./zips/save";

/** This page with these parameters. Those for scripts, such as `debug`, are kept. */
export function addressWith(parameters: Record<string, string>): string {
  const query = new URLSearchParams(location.search);
  for (const name of ["from", "project"]) query.delete(name);
  return `?${new URLSearchParams([...Object.entries(parameters), ...query])}`.replace(
    /=(?=&|$)/g,
    "",
  );
}

function cover(start: Start | undefined): HTMLElement {
  const drawn = document.querySelector<HTMLTemplateElement>(`#cover-${start?.name ?? "other"}`);
  const picture = start?.cover
    ? h("img", { src: start.cover, alt: "" })
    : drawn?.content.cloneNode(true);
  return h("div", { class: "cover" }, picture);
}

function startCard(start: Start): HTMLElement {
  const about = [h("h3", {}, words(start.title)), h("p", {}, words(start.about))];
  return h("a", { class: "card", href: addressWith({ from: start.name }) }, cover(start), ...about);
}

function botCard(start: Start): HTMLElement {
  const href = addressWith({ from: botsName(start) });
  return h(
    "a",
    { class: "card", href },
    cover(start),
    h("h3", {}, words(start.title), " ", words("bot")),
  );
}

function projectCard(project: Stored): HTMLElement {
  const { id, name } = project;
  const setInBin = async (deleted: boolean): Promise<void> => {
    await setDeleted(id, deleted);
    await showProjects();
    if (deleted) toast(say("deleted", { name }), ["undo", () => setInBin(false)]);
  };
  const duplicate = async (): Promise<void> => {
    const copy = await Project.create(
      withOwnSaveKey({ ...project, name: say("copy-of", { name }).slice(0, LONGEST_NAME) }),
    );
    if (copy.saveStatus !== "saved") toast(say(`storage-${copy.saveStatus}`));
    await showProjects();
  };
  const askToErase = (): void => {
    const yes = button(
      "erase",
      () =>
        erase(id)
          .then(showProjects)
          .then(() => box.close()),
      "bin",
      "danger",
    );
    const choices = h(
      "div",
      { class: "choices" },
      button("keep", () => box.close()),
      yes,
    );
    const box = dialog("erase", h("p", {}, words("erase-about", { name })), choices);
  };
  if (project.deleted) {
    return h(
      "li",
      {},
      h("b", {}, name),
      button("restore", () => setInBin(false), "undo"),
      button("erase", askToErase),
    );
  }
  const start = config.starts.find((each) => each.name === project.start);
  const about = [h("h3", {}, name), h("p", {}, words(dateAndTime(project.updated)))];
  const tools = [
    iconButton("copy", "duplicate", duplicate, { name }),
    iconButton("download", "download-named", () => downloadProject(project), { name }),
    iconButton("bin", "delete-named", () => setInBin(true), { name }),
  ];
  return h(
    "article",
    {},
    h("a", { class: "card", href: addressWith({ project: id }) }, cover(start), ...about),
    h("div", {}, ...tools),
  );
}

async function showProjects(): Promise<void> {
  const projects = await allProjects().catch(() => {
    one("#warning").replaceChildren(icon("warning"), words("cannot-read"));
    return [];
  });
  for (const [place, deleted] of [
    ["#projects", false],
    ["#bin", true],
  ] as const) {
    const cards = projects.filter((each) => !!each.deleted === deleted).map(projectCard);
    one(`${place} > :last-child`).replaceChildren(...cards);
    one(place).hidden = !cards.length;
  }
}

export async function showFront(): Promise<void> {
  document.body.dataset.view = "front";
  one("#small-starts").replaceChildren(
    ...config.starts.filter((each) => !each.cover).map(startCard),
  );
  one("#game-starts").replaceChildren(...config.starts.filter((each) => each.cover).map(startCard));
  one("#bot-starts").replaceChildren(...config.starts.filter((each) => each.bot).map(botCard));
  addEventListener("pageshow", ({ persisted }) => persisted && showProjects());
  document.addEventListener("visibilitychange", () => document.hidden || showProjects());
  await showProjects();
}
