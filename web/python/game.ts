// Gets Python for a game's page, from the lobby or afresh, and starts the game's Runtime in it.
import { query } from "../address";
import { embedder } from "../embedder";
import type { Config, Input } from "../protocol";
import { inherited } from "./handover";
import { nameOf, type Starting, startInterpreter } from "./interpreter";
import { Python, type Runtime } from "./runtime";

const HOME = "/home/pyodide"; // on Python's path
const GAME = "/game.zip";

export function fetchGame(
  config: Config,
  painted: Promise<unknown>,
  progress: (share: number) => void,
) {
  if (embedder) {
    Object.assign(query, embedder.query);
    return Promise.resolve([embedder.pyodide, new ArrayBuffer(0)] as const);
  }
  const { wasm, stdlib, engine } = config.python;
  const expected = wasm.bytes + stdlib.bytes + engine.bytes + config.game.bytes;
  const withGame = ({ downloads, arrived, ready }: Starting) => {
    downloads.onProgress = (bytes) => progress(Math.min(1, bytes / expected));
    return Promise.all([ready, arrived.then(() => downloads.zip(config.game))]);
  };
  const lobbys = inherited(nameOf(config.python));
  const afresh = () => withGame(startInterpreter(config.python, painted));
  return lobbys ? withGame(lobbys).catch(afresh) : afresh(); // retry if the lobby's download failed
}

type Fetched = Awaited<ReturnType<typeof fetchGame>>;

export function bootGame(config: Config, [pyodide, game]: Fetched, inputs: () => Input[]): Python {
  const start = (): string => JSON.stringify({ query, inputs: inputs() });
  if (embedder) return new Python(embedder.boot(start()), pyodide);
  pyodide.FS.writeFile(GAME, new Uint8Array(game));
  pyodide.pyimport("_bundle").install(GAME, HOME); // from scripts/slim
  dispatchEvent(new CustomEvent("arcade-python", { detail: pyodide })); // for `dev`
  const boot: (start: string) => Runtime = pyodide.pyimport(
    `pentarcade.engine.host.${config.boot}`,
  ).boot;
  return new Python(boot(start()), pyodide);
}
