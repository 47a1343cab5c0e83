// The links that are handed to friends.

export const LONGEST_LINK = 2000; // characters, which is the most that Discord takes

/** Whether another site shows this page in a frame, as itch.io does. */
function framed(): boolean {
  try {
    return top?.location.origin !== location.origin;
  } catch {
    return true;
  }
}

/** This page as friends can open it: under the build's `--url` if it had one. A frame has no other. */
export function pageAddress(): string | null {
  const given = document.querySelector<HTMLMetaElement>('meta[property="og:url"]')?.content;
  return given ?? (framed() ? null : location.origin + location.pathname);
}

/** `tail` is what follows the page's address, such as "#replay=CODE". */
export function linkTo(tail: string): string | null {
  const page = pageAddress();
  return page === null ? null : page + tail;
}

/** What a friend can paste into the game, where there is no link to send. */
export const codeIn = (tail: string): string => tail.replace(/^(#replay|#beat|\?\w+)=/, "");
