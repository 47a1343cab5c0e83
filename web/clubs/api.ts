// Sends requests to the club server. docs/club-server.md lists its routes.

const given: { root: string; server: string } | null = JSON.parse(
  document.querySelector("#arcade-clubs")?.textContent ?? "null",
);
// Resolved at load, since the address changes when the lobby turns into a game's page.
const absolute = (path = ""): string => (given ? new URL(path || "./", location.href).href : "");

/** Both are empty where the site has no clubs. */
export const [root, server] = [absolute(given?.root), absolute(given?.server)];

const LONGEST_WAIT = 30_000; // milliseconds

/** With `status` 0, the server was not reached, and there is no message. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly reason: string,
    detail: string,
  ) {
    super(detail);
  }
}

export interface RequestOptions {
  key?: string;
  body?: object;
  timeout?: number;
}

/** `route` is a method and what follows `api/`, as in "GET modes". Throws `ApiError`. */
export async function request(
  route: string,
  { key, body, timeout }: RequestOptions,
): Promise<Response> {
  const [method = "", path = ""] = route.split(" ");
  const response = await fetch(`${server}api/${path}`, {
    method,
    headers: {
      "accept-language": document.documentElement.lang,
      ...(key && { authorization: `Bearer ${key}` }),
      ...(body && { "content-type": "application/json" }),
    },
    body: body ? JSON.stringify(body) : null,
    signal: AbortSignal.timeout(timeout ?? LONGEST_WAIT),
  }).catch(throwUnreachable);
  if (response.ok) return response;
  const { reason, detail } = Object(await response.json().catch(() => null));
  if (typeof reason === "string" && typeof detail === "string")
    throw new ApiError(response.status, reason, detail);
  // Any other response came from a proxy, or from a network's sign-in page.
  throw response.status === 413 ? new ApiError(413, "too_large", "HTTP 413") : throwUnreachable();
}

export async function ask<T = void>(route: string, options: RequestOptions = {}): Promise<T> {
  const response = await request(route, options);
  return response.status === 204 ? (undefined as T) : response.json().catch(throwUnreachable);
}

function throwUnreachable(): never {
  throw new ApiError(0, "unreached", "");
}
