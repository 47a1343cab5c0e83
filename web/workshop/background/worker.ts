// Runs a project's Python in a worker, with no drawing. It uses the same messages as the game's
// frame.
import { receive } from "../frame/files";
import { sendToPage, usePort } from "../frame/port";
import { type Python, startPython } from "../frame/python";
import { plainProblem, type Setup, type ToFrame } from "../protocol";

async function handle({ bench, attempt }: Python, message: ToFrame): Promise<void> {
  if (message[0] === "run") {
    for (const [path, content] of message[1]) bench.write(path, content ?? undefined);
    sendToPage("ran", (await attempt(() => bench.load())).problem ?? null);
  } else if (message[0] === "part") {
    bench.add_part(message[1], new Uint8Array(await message[2].arrayBuffer()));
  } else if (message[0] === "call") {
    const [, id, module, name, argument] = message;
    sendToPage(
      "answer",
      id,
      JSON.stringify(await attempt(() => bench.call(module, name, argument))),
    );
  }
}

export function runWorker(): void {
  const start = ({ data, ports: [port] }: MessageEvent<Setup>): void => {
    for (const [name, file] of data.files) receive(name, file);
    const python = startPython(() => {});
    let queue: Promise<unknown> = Promise.resolve();
    usePort(port as MessagePort, (message) => {
      if (message[0] === "give") return receive(message[1], message[2]);
      queue = queue
        .then(async () => handle(await python, message))
        .catch((error) =>
          sendToPage("problem", plainProblem(String(error?.message ?? error), "Crash")),
        );
    });
  };
  addEventListener("message", start, { once: true });
  postMessage("ready");
}
