// Any of our links works wherever one can be pasted.
import { config } from "../page";
import { openReplay } from "../replays/open";
import { resume } from "../shell/status";
import { pageAddress } from "./link";

const REPLAY_CODE = /PR\d+(\\*-|%2D)e/;

/** A link in the text to a page of this site, moved to the address that the site has here. */
function ownLink(text: string): URL | undefined {
  const [found = ""] = /https?:\/\/[^\s"'`<>]+/.exec(text.replaceAll("\\", "")) ?? [];
  const rootOf = (page: string): string => new URL(config.root || "./", page).href;
  const root = [pageAddress() ?? location.href, location.href]
    .map(rootOf)
    .find((each) => found.startsWith(each));
  return root ? new URL(rootOf(location.href) + found.slice(root.length)) : undefined;
}

/**
 * Opens the replay, room or page that the text links to, and returns whether there was one. A game
 * reads its own parameters from its own fields, so for those `gamesField` leaves them alone.
 */
export function followPasted(text: string, gamesField: boolean): boolean {
  const link = ownLink(text);
  const folder = (path: string): string => path.replace(/\/(index\.html)?$/, "");
  const [room] = /#room=[a-z0-9]+/i.exec(text.replaceAll("\\", "")) ?? [];
  if (link && folder(link.pathname) !== folder(location.pathname)) location.assign(link);
  else if (REPLAY_CODE.test(text)) openReplay(text);
  else if (room) {
    resume();
    location.hash = room;
  } else if (link && (!gamesField || link.searchParams.has("mode"))) location.assign(link);
  else return false;
  return true;
}
