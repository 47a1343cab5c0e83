// The script of a hidden sandbox. It starts itself again as a worker, which is under the same policy.
import { plainProblem } from "../protocol";
import { runWorker } from "./worker";

/**
 * Tells the page once the worker has started or failed, and then passes the page's port to the
 * worker.
 */
function startWorker(): void {
  const code = encodeURIComponent(document.scripts[0]?.text ?? "");
  // Some browsers start no module worker from a blob of a frame without an origin.
  const worker = new Worker(`data:text/javascript,${code}`, { type: "module" });
  worker.onmessage = worker.onerror = (first: MessageEvent | ErrorEvent) => {
    worker.onmessage = worker.onerror = null;
    addEventListener("message", ({ source, data, ports }) => {
      if (source !== parent) return;
      if (first instanceof MessageEvent) worker.postMessage(data, [...ports]);
      else ports[0]?.postMessage(["problem", plainProblem(`Worker: ${first.message}`, "Crash")]);
    });
    parent.postMessage("hello", "*");
  };
}

if (typeof document === "undefined") runWorker();
else startWorker();
