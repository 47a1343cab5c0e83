// Everything that plugs into an open project, in the order of its tabs.
import type { Workbench } from "../workbench";
import { aids } from "./aids";
import { assets } from "./assets";
import { bots } from "./bots";
import { consolePanel } from "./console";
import { files } from "./files";
import { header } from "./header";
import { problems } from "./problems";
import { search } from "./search";
import { timeline } from "./timeline";
import { tryThis } from "./try-this";
import { versions } from "./versions";

export const PANELS: ((bench: Workbench) => void)[] = [
  header,
  timeline,
  files,
  search,
  versions,
  problems,
  consolePanel,
  bots,
  aids,
  assets,
  tryThis,
];
