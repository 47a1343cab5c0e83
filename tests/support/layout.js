// Lists what is clipped, under a notch, covered, overlapping or too small, among the page's visible text and controls.
// biome-ignore lint/correctness/noUnusedVariables: tests/support/layout.py calls it
function layoutFaults(inset) {
  const SMALLEST_TEXT = 12;
  const SMALLEST_TARGET = 44;
  const SMALLEST_MARKED_TEXT = 10; // within `data-small`, whose words the page also shows larger
  const faults = [];
  const shown = (e) => e.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  const name = (e) => `<${e.localName} ${e.className}> ${e.textContent.trim().slice(0, 24)}`;
  const scaleOf = (element) => {
    let scale = element.currentCSSZoom;
    for (let parent = element; parent; parent = parent.parentElement) {
      const style = getComputedStyle(parent);
      const { c, d } = new DOMMatrix(style.transform);
      scale *= Math.hypot(c, d) * Math.abs(Number(style.scale.split(" ").pop()) || 1);
    }
    return scale;
  };
  const items = [];
  const top = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  for (const element of top.querySelectorAll("*")) {
    if (!shown(element) || element.closest("svg, #arcade-notice, .arcade-loading")) continue;
    if (element.matches("button, a, input, [data-hold]")) {
      const box = element.getBoundingClientRect();
      items.push([element, box]);
      const side = Math.min(box.width, box.height);
      const touchable =
        getComputedStyle(element).pointerEvents !== "none" && !element.closest("[inert]");
      if (
        touchable &&
        side > 1 &&
        side < SMALLEST_TARGET - 0.5 &&
        !element.closest("[data-small]")
      ) {
        faults.push(`target of ${side.toFixed(0)} px: ${name(element)}`);
      }
    }
    for (const node of element.childNodes) {
      if (node.nodeType !== Node.TEXT_NODE || !node.data.trim()) continue;
      const range = document.createRange();
      range.selectNode(node);
      const size = Number.parseFloat(getComputedStyle(element).fontSize);
      const trim = size / 4; // a line's leading
      const pixels = size * scaleOf(element);
      const least = element.closest("[data-small]") ? SMALLEST_MARKED_TEXT : SMALLEST_TEXT;
      if (pixels > 0 && pixels < least - 0.05 && range.getBoundingClientRect().width > 1) {
        faults.push(`text of ${pixels.toFixed(1)} px: ${name(element)}`);
      }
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
  // What is placed absolutely is not clipped by the unplaced boxes around it.
  const holder = (element) =>
    (getComputedStyle(element).position === "absolute" && element.offsetParent) ||
    element.parentElement;
  const placed = [];
  for (const [element, box] of items) {
    let excused = false; // scrolled out of sight, shortened with dots, or only for screen readers
    for (let parent = element; parent !== document.body; parent = holder(parent)) {
      const style = getComputedStyle(parent);
      const bounds = parent.getBoundingClientRect();
      const out = beyond(box, bounds);
      if (bounds.width <= 1 && style.overflowX !== "visible") excused = true;
      else if (out.x && style.textOverflow === "ellipsis") excused = true;
      else if (out.x && style.overflowX === "auto" && style.overflowY === "hidden") excused = true;
      else if (out.y && /auto|scroll/.test(style.overflowY)) {
        excused = true;
        if (element.matches("[data-primary]") && !parent.scrollTop) {
          faults.push(`below the fold: ${name(element)}`);
        }
      } else if (!excused && (out.x || out.y) && style.overflowX !== "visible") {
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
  // A menu may cover what is behind it. Nothing may cover the menu, or the HUD while none shows.
  const menu = [...document.querySelectorAll("[data-menu]")].filter(shown).pop() ?? null;
  const opaque = (element) => {
    const { backgroundColor, backgroundImage } = getComputedStyle(element);
    const alpha = /^rgba.* ([\d.]+)\)|\/ ([\d.]+)\)/.exec(backgroundColor)?.slice(1).join("") ?? 1;
    return shown(element) && (alpha > 0.5 || backgroundImage !== "none");
  };
  const everythingIsHit = new CSSStyleSheet();
  everythingIsHit.replaceSync("* { pointer-events: auto !important }");
  document.adoptedStyleSheets.push(everythingIsHit);
  for (const [element, { x, y, width, height }] of placed) {
    if (layer(element) !== menu) continue;
    for (const share of [0.2, 0.5, 0.8]) {
      const stack = document.elementsFromPoint(x + width * share, y + height * share);
      const own = element.closest("button") ?? element;
      const cover = stack
        .slice(0, Math.max(0, stack.indexOf(element)))
        .find((other) => !own.contains(other) && other.id !== "arcade-notice" && opaque(other));
      if (cover) faults.push(`${name(cover)} covers ${name(element)}`);
    }
  }
  document.adoptedStyleSheets.pop();

  for (const [n, [first, a]] of placed.entries()) {
    for (const [second, b] of placed.slice(n + 1)) {
      if (first.contains(second) || second.contains(first) || layer(first) !== layer(second))
        continue;
      if (!first.textContent.trim() !== !second.textContent.trim() && a.width * b.width > 0) {
        // A bare button with no picture is a hit area, and may lie under words.
        const bare = first.textContent.trim() ? second : first;
        if (!bare.firstElementChild) continue;
      }
      // A link may be laid on a corner of a larger one.
      const [link, out] = [second.closest("a"), beyond(b, a)];
      const laidOn = link && getComputedStyle(link).position === "absolute" && !out.x && !out.y;
      if (laidOn && first.matches("a")) continue;
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 2 && down > 2) faults.push(`${name(first)} overlaps ${name(second)}`);
    }
  }
  return faults;
}
