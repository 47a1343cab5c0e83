// What site/clubs wrote into the page, and the view that its address names.
import { isDay } from "../../pentathlon/schedule";
import { one } from "../../shell/dom";
import type { Words } from "../../shell/phrases";
import type { View } from "../links";

export interface SiteGame {
  id: string;
  /** What its replays are stored under. */
  key: string;
  title: Words;
  cover: string;
  modes: Record<string, Words>;
}

interface Site {
  games: SiteGame[];
  pentathlon: boolean;
  workshop: boolean;
  worker: string | null;
}

export const site: Site = JSON.parse(one("#arcade-config").textContent ?? "");
export const gameCalled = (id = ""): SiteGame | undefined => site.games.find((g) => g.id === id);

export const TABS = (["pentathlon", "boards", "shelf", "members"] as const).filter(
  (tab) => (tab !== "pentathlon" || site.pentathlon) && (tab !== "shelf" || site.workshop),
);

export function currentView(): View {
  const query = new URLSearchParams(location.search);
  const day = Number(query.get("day") ?? -1);
  return {
    club: query.get("club") ?? "",
    tab: TABS.find((tab) => tab === query.get("tab")) ?? TABS[0] ?? "boards",
    game: gameCalled(query.get("game") ?? "")?.id,
    mode: query.get("mode") ?? undefined,
    day: isDay(day) ? day : undefined,
    span: (["week", "ever"] as const).find((span) => span === query.get("span")),
    bots: query.has("bots"),
    row: query.get("row") ?? undefined,
  };
}

/** Shows what the address now names, as after a step in the history. */
export const refresh = (): void => void dispatchEvent(new Event("popstate"));

export function go(address: string, replace = false): void {
  history[replace ? "replaceState" : "pushState"](null, "", address);
  refresh();
}
