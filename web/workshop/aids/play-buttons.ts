// A play button before each `Sound(...)` and `Music(...)`.
import type { EditorState, Extension } from "@codemirror/state";
import { Decoration, type EditorView, WidgetType } from "@codemirror/view";
import { h, icon } from "../../shell/elements";
import { say } from "../../shell/phrases";
import { toast } from "../../shell/widgets";
import type { Workbench } from "../workbench";
import { decorate, type Node, treeOf } from "./decorations";
import { listenTo } from "./sound-preview";

let playing: { button: HTMLElement; stop: AbortController } | undefined;

const makesSound = ({ name, firstChild: called }: Node, state: EditorState): boolean =>
  name === "CallExpression" &&
  !!called &&
  called.to - called.from < 30 &&
  /^(\w+\.)?(Sound|Music)$/.test(state.sliceDoc(called.from, called.to));

/** The call that starts here, with every `.layer(...)` after it. */
function expressionAt(state: EditorState, from: number): string {
  let node: Node | null = treeOf(state).resolveInner(from, 1);
  while (node && !makesSound(node, state)) node = node.parent;
  while (node?.parent?.name === "MemberExpression" && node.parent.parent?.name === "CallExpression")
    node = node.parent.parent;
  return state.sliceDoc(from, node?.to ?? from);
}

export function stopPlaying(): void {
  playing?.stop.abort();
  playing?.button.setAttribute("aria-pressed", "false");
  playing = undefined;
}

async function toggle(bench: Workbench, view: EditorView, button: HTMLElement): Promise<void> {
  const again = playing?.button === button;
  stopPlaying();
  if (again) return;
  const own = { button, stop: new AbortController() };
  const source = expressionAt(view.state, view.posAtDOM(button));
  playing = own;
  button.ariaPressed = "true";
  const ask = async (): Promise<unknown> => {
    await bench.ran;
    const { value, problem } = await bench.runner.call("previews", "sound", [bench.path, source]);
    if (problem)
      throw new Error(
        problem.kind === "NameError" ? say("sound-needs", { cause: problem.text }) : problem.text,
      );
    return value;
  };
  await listenTo(ask(), bench.project.files, own.stop.signal).catch((error) => {
    if (playing === own) toast(error.message);
  });
  if (playing === own) stopPlaying();
}

export function playButtons(bench: Workbench): Extension {
  const widget = new (class extends WidgetType {
    toDOM(view: EditorView): HTMLElement {
      const name = say("play-sound");
      const button: HTMLElement = h(
        "button",
        {
          ...{ type: "button", class: "cm-play", tabindex: -1, title: name },
          ...{ "aria-label": name, "aria-pressed": "false" },
          onmousedown: (event: Event) => event.preventDefault(),
          onclick: () => toggle(bench, view, button),
        },
        icon("play"),
        icon("M7 7h10v10H7z"),
      );
      return button;
    }
  })();
  const mark = Decoration.widget({ widget, side: 1 });
  return decorate((node, state) => (makesSound(node, state) ? [mark.range(node.from)] : []));
}
