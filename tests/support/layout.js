// Lists what is clipped, under a notch, or overlapping, among the page's visible text and controls.
// biome-ignore lint/correctness/noUnusedVariables: tests/support/layout.py calls it
function layoutFaults(inset) {
  const faults = [];
  const shown = (e) => e.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  const name = (e) => `<${e.localName} ${e.className}> ${e.textContent.trim().slice(0, 24)}`;
  const items = [];
  for (const element of document.querySelectorAll("body *")) {
    if (!shown(element) || element.closest("svg, #arcade-notice, .arcade-loading")) continue;
    if (element.matches("button, a, input, [data-hold]")) {
      items.push([element, element.getBoundingClientRect()]);
    }
    for (const node of element.childNodes) {
      if (node.nodeType !== Node.TEXT_NODE || !node.data.trim()) continue;
      const range = document.createRange();
      range.selectNode(node);
      const trim = Number.parseFloat(getComputedStyle(element).fontSize) / 4; // a line's leading
      for (const { x, y, width, height } of range.getClientRects()) {
        items.push([element, new DOMRect(x, y + trim, width, height - 2 * trim)]);
      }
    }
  }

  const safe = new DOMRect(
    inset.left,
    inset.top,
    innerWidth - inset.left - inset.right,
    innerHeight - inset.top - inset.bottom,
  );
  const beyond = (a, b) => ({
    x: a.left < b.left - 1 || a.right > b.right + 1,
    y: a.top < b.top - 1 || a.bottom > b.bottom + 1,
  });
  const placed = [];
  for (const [element, box] of items) {
    let excused = false; // scrolled out of sight, shortened with dots, or only for screen readers
    for (let parent = element; parent !== document.body; parent = parent.parentElement) {
      const style = getComputedStyle(parent);
      const bounds = parent.getBoundingClientRect();
      const out = beyond(box, bounds);
      if (bounds.width <= 1 && style.overflowX !== "visible") excused = true;
      else if (out.x && style.textOverflow === "ellipsis") excused = true;
      else if (out.y && /auto|scroll/.test(style.overflowY)) excused = true;
      else if (!excused && (out.x || out.y) && style.overflowX !== "visible") {
        faults.push(`clipped: ${name(element)}`);
      } else if (!excused && out.x && parent.matches("button")) {
        faults.push(`wider than its button: ${name(element)}`);
      }
    }
    if (excused) continue;
    const out = beyond(box, safe);
    const scrolls = getComputedStyle(document.body).position !== "fixed";
    if (out.x || (out.y && !scrolls)) faults.push(`outside the safe area: ${name(element)}`);
    placed.push([element, box]);
  }

  const layer = (element) => element.closest("[data-menu]");
  for (const [n, [first, a]] of placed.entries()) {
    for (const [second, b] of placed.slice(n + 1)) {
      if (first.contains(second) || second.contains(first) || layer(first) !== layer(second))
        continue;
      if (!first.textContent.trim() !== !second.textContent.trim() && a.width * b.width > 0) {
        // A bare button with no picture is a hit area, and may lie under words.
        const bare = first.textContent.trim() ? second : first;
        if (!bare.firstElementChild) continue;
      }
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 2 && down > 2) faults.push(`${name(first)} overlaps ${name(second)}`);
    }
  }
  return faults;
}
