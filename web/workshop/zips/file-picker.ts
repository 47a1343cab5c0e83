// The front page's way to open a file: a button, or a drop anywhere on the page.
import { one } from "../../shell/dom";
import { h } from "../../shell/elements";
import { button } from "../../shell/widgets";
import { problemRow } from "../problem-row";
import { plainProblem } from "../protocol";
import type { Draft } from "../store/database";
import { draftFrom } from "./open";

const FOLDER = "M3 6h6l2 2h10v11H3z";

export function offerOpening(use: (draft: Draft) => Promise<void>): void {
  const open = async (file: File | undefined): Promise<void> => {
    if (!file) return;
    const refusal = one("#refusal");
    refusal.replaceChildren();
    try {
      await use(await draftFrom(file));
    } catch (error) {
      refusal.replaceChildren(problemRow(plainProblem((error as Error).message)));
      refusal.scrollIntoView({ block: "nearest" });
    }
  };
  const input = h("input", { type: "file", accept: ".zip,.py", hidden: true });
  input.onchange = () => {
    void open(input.files?.[0]);
    input.value = ""; // so that the same file can be chosen again
  };
  one("#openers").append(
    button("open-file", () => input.click(), FOLDER),
    input,
  );
  const onFront = (): boolean => document.body.dataset.view === "front";
  addEventListener("dragover", (event) => onFront() && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!onFront()) return;
    event.preventDefault();
    void open(event.dataTransfer?.files[0]);
  });
}
