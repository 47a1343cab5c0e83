// How much a number changes in one step. A whole number stays whole, and others keep their
// decimals.

export const isPlainNumber = (text: string): boolean =>
  /^-?(\d{1,12}|\d{0,9}\.\d{1,6})$/.test(text);

/** A step changes the second digit, so 280 moves by 10, 34 by 1 and 0.5 by 0.1. */
export function stepped(text: string, steps: number): string {
  if (!steps) return text;
  const decimals = text.split(".")[1]?.length ?? 0;
  const units = Math.round(Number(text) * 10 ** decimals);
  const size = 10 ** Math.max(0, String(Math.abs(units)).length - 2);
  return ((units + steps * size) / 10 ** decimals).toFixed(decimals);
}

/** Numbers of one digit change more slowly when dragged, since each step changes them so much. */
export const pixelsPerStep = (text: string): number => (/^[-0.]*\d$/.test(text) ? 16 : 6);
