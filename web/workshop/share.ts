// The Share dialog for a project, and for the links and files that the running game shares.
import { canShorten, shorten } from "../clubs/links";
import { LONGEST_LINK } from "../share/link";
import { copyField } from "../shell/copy-field";
import { saveFile } from "../shell/dom";
import { h } from "../shell/elements";
import { words } from "../shell/phrases";
import { button, dialog } from "../shell/widgets";
import { shelfButton } from "./clubs";
import { config } from "./config";
import { baseFiles } from "./downloads";
import { encode } from "./link";
import type { Runner } from "./runner";
import type { Draft } from "./store/database";
import { downloadProject, playableButton } from "./zips/save";

/** The download buttons of the Share dialog. */
const downloadButtons: ((draft: Draft) => HTMLElement)[] = [
  (draft) => button("download", () => downloadProject(draft), "download"),
  playableButton,
];

/** Null if no link can hold it. If its base cannot be downloaded, the link holds every file. */
export async function linkTo(draft: Draft): Promise<string | null> {
  const base = draft.base ? await baseFiles(draft.base).catch(() => null) : null;
  const code = await encode(draft, base);
  return code && `${location.origin}${location.pathname}#open=${code}`;
}

/** Only a project that is the player's `own` can go on their club's shelf. */
export async function shareProject(draft: Draft, own = false): Promise<void> {
  const link = await linkTo(draft);
  const kept = link && canShorten(link) ? await shorten(link) : null;
  const short = kept ?? (link && link.length <= LONGEST_LINK ? link : null);
  const shelve = own && link && shelfButton(draft, link);
  dialog(
    "share-title",
    h("p", {}, words(kept ? "share-kept" : short ? "share-about" : "share-too-long")),
    ...(short ? copyField(short, draft.name) : []),
    shelve && h("div", { class: "choices" }, shelve),
    h("h3", {}, words("take-away")),
    h("div", { class: "choices" }, ...downloadButtons.map((make) => make(draft))),
    short !== link &&
      link &&
      h(
        "details",
        {},
        h("summary", {}, words("long-link", { length: link.length })),
        ...copyField(link, draft.name),
      ),
  );
}

/**
 * Handles the game's own Share and downloads, but only during a press. Its links get the project's
 * code.
 */
export function passOnSharing(runner: Runner, draft: () => Draft): void {
  const mayAsk = (): boolean =>
    navigator.userActivation?.isActive !== false &&
    document.activeElement === runner.sandbox?.frame &&
    !document.querySelector("dialog[open]");
  runner.on("share", async ([, text, caption]) => {
    if (!mayAsk()) return;
    const link = await linkTo(draft());
    const [page, fragment] = (link ?? "").split("#");
    const carried = text.replace(/\S+/g, (word) => {
      if (!word.startsWith(config.address)) return word;
      const [query, own] = word.slice(config.address.length).split("#");
      return link ? `${page}${query}#${fragment}${own ? `&${own}` : ""}` : (own ?? "");
    });
    const long = carried.length > LONGEST_LINK || !link;
    // Only on a press here, since the game may be a stranger's and the club would store it.
    const makeShort = async (): Promise<void> => {
      const short = await shorten(carried);
      dialog(
        "from-the-game",
        h("p", {}, words(short ? "share-kept" : "no-short-link")),
        ...copyField(short ?? carried, caption),
      );
    };
    const shortens = !!link && /^\S+$/.test(carried) && canShorten(carried);
    dialog(
      "from-the-game",
      long && h("p", {}, words("game-link-long")),
      ...copyField(carried, caption),
      shortens && h("div", { class: "choices" }, button("short-link", makeShort)),
    );
  });
  runner.on("download", ([, given, file]) => {
    if (!mayAsk()) return;
    // Saves and replays are all that a game has to give.
    const name =
      given.replace(/[^\p{L}\p{N}.-]+/gu, "-") + (/\.(json|replay)$/.test(given) ? "" : ".txt");
    const save = button(
      "download",
      () => {
        saveFile(name, new Blob([file]));
        box.close();
      },
      "download",
      "primary",
    );
    const box = dialog("from-the-game", h("p", {}, name), h("div", { class: "choices" }, save));
  });
}
