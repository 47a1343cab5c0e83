// A row of tabs and their panels.
import { h, icon } from "../shell/elements";
import { words } from "../shell/phrases";

interface Panel {
  /** The phrase on its tab, and its name for `show`. */
  name: string;
  icon: string;
  element: HTMLElement;
  onShow?: () => void;
}

export class Tabs {
  private readonly row = h("div", {
    role: "tablist",
    onkeydown: (event: KeyboardEvent) => this.step(event),
  });
  private readonly panels = new Map<string, Panel & { tab: HTMLElement }>();
  showing = "";

  constructor(private readonly place: HTMLElement) {
    place.append(this.row);
  }

  add(panel: Panel): void {
    const { name, element } = panel;
    const attributes = {
      type: "button",
      role: "tab",
      id: `tab-${name}`,
      "aria-controls": `panel-${name}`,
    };
    const tab = h(
      "button",
      { ...attributes, onclick: () => this.show(name) },
      icon(panel.icon),
      words(name),
      h("b"),
    );
    Object.assign(element, { id: `panel-${name}`, role: "tabpanel" });
    element.setAttribute("aria-labelledby", tab.id);
    this.panels.set(name, { ...panel, tab });
    this.row.append(tab);
    this.place.append(element);
    this.select(this.showing || name);
  }

  show(name: string): void {
    this.select(name);
    this.panels.get(name)?.onShow?.();
  }

  /** A number on the tab. 0 shows none. */
  count(name: string, count: number): void {
    this.panels.get(name)?.tab.lastElementChild?.replaceChildren(count ? String(count) : "");
  }

  private select(name: string): void {
    this.showing = name;
    for (const [each, { tab, element }] of this.panels) {
      Object.assign(tab, { ariaSelected: String(each === name), tabIndex: each === name ? 0 : -1 });
      element.hidden = each !== name;
    }
  }

  private step({ key }: KeyboardEvent): void {
    const [names, way] = [[...this.panels.keys()], { ArrowLeft: -1, ArrowRight: 1 }[key]];
    const next = way && names.at((names.indexOf(this.showing) + way) % names.length);
    if (!next) return;
    this.show(next);
    this.panels.get(next)?.tab.focus();
  }
}
