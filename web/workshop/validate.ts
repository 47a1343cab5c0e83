// Validates messages from the sandboxed frame, which is not trusted.
import type { FromFrame, Problem } from "./protocol";

export type Test = (value: unknown) => boolean;

export const text =
  (longest: number): Test =>
  (value) =>
    typeof value === "string" && value.length <= longest;
export const count: Test = (value) => Number.isSafeInteger(value) && Number(value) >= 0;
export const oneOf =
  (...words: string[]): Test =>
  (value) =>
    words.includes(value as string);
export const orNull =
  (test: Test): Test =>
  (value) =>
    value === null || test(value);
export const list =
  (test: Test, most: number): Test =>
  (value) =>
    Array.isArray(value) && value.length <= most && Array.from(value).every(test);
export const tuple =
  (...tests: Test[]): Test =>
  (value) =>
    Array.isArray(value) &&
    value.length === tests.length &&
    tests.every((test, n) => test(value[n]));
export const shape =
  (tests: Record<string, Test>): Test =>
  (value) =>
    value instanceof Object &&
    Object.entries(tests).every(([key, test]) => test(Reflect.get(value, key)));

const name = text(200);
const LARGEST = 5_000_000; // characters of a save, or bytes of a file

export const isProblem = shape({
  file: name,
  line: count,
  level: oneOf("error", "mistake", "note"),
  kind: name,
  text: text(4000),
  calls: list(tuple(name, count, name), 8),
}) as (value: unknown) => value is Problem;

const ROOM_MESSAGES = [
  tuple(oneOf("join", "make", "exit"), name),
  tuple(oneOf("say"), text(8192)), // the relay's own limit
  tuple(oneOf("keep"), text(100_000)),
];

const DETAILS: Record<FromFrame[0], Test> = {
  beat: tuple(),
  ran: tuple(orNull(isProblem)),
  problem: tuple(isProblem),
  checked: tuple(list(isProblem, 100)),
  print: tuple(list(text(2000), 200)),
  need: tuple(name),
  store: tuple(name, orNull(text(LARGEST))),
  timeline: tuple(
    orNull(shape({ tick: count, head: count, held: (value) => typeof value === "boolean" })),
  ),
  share: tuple(text(100_000), text(1000)),
  download: tuple(name, (value) => value instanceof Blob && value.size <= LARGEST),
  leave: tuple(),
  room: (details) => ROOM_MESSAGES.some((test) => test(details)),
  answer: tuple(count, text(50_000_000)),
};

export function isFromFrame(data: unknown): data is FromFrame {
  if (!Array.isArray(data) || typeof data[0] !== "string" || !Object.hasOwn(DETAILS, data[0]))
    return false;
  return DETAILS[data[0] as FromFrame[0]](data.slice(1));
}
