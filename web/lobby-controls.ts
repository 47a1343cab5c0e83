// Arrows and pads, for the pages that hold no game: the lobby, the pentathlon's card and clubs.
import { isDirection, pollPads } from "./input/gamepads";
import { left } from "./lobby-ahead";
import { all, closest, TEXT_FIELD, topLayer, visible } from "./shell/dom";
import { type Direction, moveFocus } from "./shell/menus";

function move(direction: Direction): void {
  if (document.activeElement === document.body) all("[data-primary]").find(visible)?.focus();
  else moveFocus(direction, topLayer());
}

function followPads(): void {
  const pressed = new Set<string>();
  let first = true;
  const poll = (): void => {
    if (left) return;
    requestAnimationFrame(poll);
    pollPads((button, down) => {
      document.body.dataset.device = "pad";
      if (down && isDirection(button)) move(button);
      else if (down && button === "b") all("dialog[open] [data-back]").pop()?.click();
      // A button that was down already was pressed on the page before, or only to wake the pad.
      else if (down && !first) pressed.add(button);
      // Click on release. Otherwise the game would find the button held, and start a match.
      else if (!down && pressed.delete(button) && button === "a") {
        (document.activeElement as HTMLElement).click();
      }
    });
    first = false;
  };
  poll();
}

export function startLobbyControls(): void {
  addEventListener("gamepadconnected", followPads, { once: true });
  addEventListener("keydown", (event) => {
    if (!event.code.startsWith("Arrow") || event.altKey || event.metaKey) return;
    if (closest(event, TEXT_FIELD) && /Left|Right/.test(event.code)) return;
    event.preventDefault();
    move(event.code.slice(5).toLowerCase() as Direction);
  });
}
