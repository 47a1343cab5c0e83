// Interrupts Python that has run too long without returning, and sends heartbeats to the page.
import type { PyodideAPI } from "pyodide";
import { sendToPage } from "./port";

const DEFAULT_LIMIT = 3000; // milliseconds, as in workshop/time_limit.py
const HEARTBEAT_EVERY = 500;
const TO_UNWIND = 250; // milliseconds until the next interrupt, in case the loop caught this one
const CHECK_EVERY = 16; // signal checks for each reading of the clock, which is slow
const SIGINT = 2;

let deadline: number | null = null;
let lastHeartbeat = 0;
let asked = 0;

function sendHeartbeat(): void {
  lastHeartbeat = performance.now();
  sendToPage("beat");
}

/**
 * Sets the time limit for the current call into Python. The microtask clears it once Python
 * returns.
 */
export function setTimeLimit(seconds: number): void {
  if (deadline === null) queueMicrotask(() => (deadline = null));
  deadline = performance.now() + seconds * 1000;
}

export function startWatchdog(pyodide: PyodideAPI): void {
  setInterval(sendHeartbeat, HEARTBEAT_EVERY);
  const signals = {
    get 0() {
      if (++asked % CHECK_EVERY) return 0;
      if (deadline === null) setTimeLimit(DEFAULT_LIMIT / 1000);
      const now = performance.now();
      if (now < (deadline ?? 0)) {
        if (now - lastHeartbeat > HEARTBEAT_EVERY && (deadline ?? 0) - now > TO_UNWIND)
          sendHeartbeat();
        return 0;
      }
      deadline = now + TO_UNWIND;
      return SIGINT;
    },
    set 0(_: number) {},
  };
  pyodide.setInterruptBuffer(signals as unknown as Int32Array);
}
