// Makes elements and icons. Text is only ever set as text, never as HTML.

export type Child = Node | string | false | null | undefined;

/** A function is a listener, as in `onclick`. True is an empty attribute, and false is none. */
export function h<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Record<string, string | number | boolean | ((event: never) => unknown)> = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function")
      element.addEventListener(name.slice(2), value as EventListener);
    else if (value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...children.filter((child): child is Node | string => !!child));
  return element;
}

/** One of the symbols in page.html, by its name, or else any outline on a 24 by 24 grid. */
export function icon(shape: string): SVGElement {
  const make = (tag: string) => document.createElementNS("http://www.w3.org/2000/svg", tag);
  const [svg, named] = [make("svg"), /^[a-z-]+$/.test(shape)];
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg
    .appendChild(make(named ? "use" : "path"))
    .setAttribute(named ? "href" : "d", named ? `#i-${shape}` : shape);
  return svg;
}
