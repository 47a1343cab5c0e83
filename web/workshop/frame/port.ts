// The frame's end of the message channel to the editor's page.
import type { FromFrame, Setup, ToFrame } from "../protocol";

let port: MessagePort | undefined;

export const sendToPage = (...message: FromFrame): void => port?.postMessage(message);

export function usePort(given: MessagePort, onMessage: (message: ToFrame) => void): void {
  port = given;
  port.onmessage = (event) => onMessage(event.data);
}

/** A port, since the window's listeners are lost whenever the document is written anew. */
export function connect(onMessage: (message: ToFrame) => void): Promise<Setup> {
  return new Promise((connected) => {
    addEventListener("message", ({ source, data, ports }) => {
      if (source !== parent || port || !ports[0]) return;
      usePort(ports[0], onMessage);
      connected(data);
    });
    parent.postMessage("hello", "*");
  });
}
