// Colours that Python gave as (r, g, b) or (r, g, b, a), each from 0 to 255.
import type { Name, Style } from "../protocol";

/** Such a colour as CSS. Anything else is left as it is. */
function css<T>(value: T): T | string {
  if (!Array.isArray(value) || typeof value[0] !== "number") return value;
  const [red, green, blue, alpha = 255] = value;
  return `rgb(${red} ${green} ${blue} / ${alpha / 255})`;
}

export const cssName = (name: Name): Name => css(name);

export function cssStyle(style: Style): Style {
  let fill = css(style.fill);
  if (Array.isArray(fill)) fill = [fill[0].map(css), fill[1], fill[2], fill[3]];
  return { ...style, fill, stroke: css(style.stroke), glow_color: css(style.glow_color) };
}
