// Lists the visible text of under 12 px, and on a touch screen the targets of under 44 px.
// What stands in a line of code is as high as that line.
// biome-ignore lint/correctness/noUnusedVariables: tests/support/workshop.py calls it
function tooSmall() {
  const touch = matchMedia("(pointer: coarse)").matches;
  const top = document.querySelector("dialog[open]") ?? document.body;
  const faults = new Set();
  for (const element of top.querySelectorAll("*")) {
    const { width, height } = element.getBoundingClientRect();
    if (width <= 1 || !element.checkVisibility({ visibilityProperty: true })) continue;
    const name = `<${element.localName} ${element.className}> ${element.textContent.slice(0, 20)}`;
    const size = Number.parseFloat(getComputedStyle(element).fontSize);
    const hasText = [...element.childNodes].some((node) => node.data?.trim());
    if (hasText && size < 12) faults.add(`text of ${size} px: ${name}`);
    const isTarget = element.matches("button, a, input:not(label *), label, select, summary");
    if (touch && isTarget && !element.closest(".cm-line") && Math.min(width, height) < 43.5)
      faults.add(`target of ${width.toFixed()} by ${height.toFixed()} px: ${name}`);
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.add("the page scrolls sideways");
  return [...faults];
}
