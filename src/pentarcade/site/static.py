"""Serves the site's files from memory, without holding up the duels on the same event loop."""

import asyncio
import gzip
import mimetypes
import re
from collections.abc import AsyncIterator, Sized
from functools import lru_cache
from hashlib import sha256
from pathlib import PurePosixPath

import brotli
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import RedirectResponse, Response, StreamingResponse
from starlette.staticfiles import NotModifiedResponse, StaticFiles
from starlette.types import Scope

from ..builder.offline import UNINSTALLING_WORKER
from ..builder.project import Files
from ..tools.packing import BUILT

# Windows takes its types from the registry, where these are often missing or wrong.
TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}
COMPRESSIBLE = (".html", ".js", ".svg", ".txt", ".wasm", ".webmanifest")
CHUNK = 64 * 1024
CHUNK_DELAY = 0.001  # seconds between chunks during duels, to leave them some CPU time
BROTLI_QUALITY = 5  # as quick as gzip; the higher ones would add many seconds to each start


class SiteFiles(StaticFiles):
    """`files` may be changed while they are served, unless they are compressed."""

    def __init__(self, files: Files, compress: bool, rooms: Sized = ()) -> None:
        super().__init__()
        self.files, self.rooms = files, rooms
        self.compressed = {
            name: {
                "br": in_brotli(content),
                "gzip": gzip.compress(content, compresslevel=6, mtime=0),
            }
            for name, content in files.items()
            if compress and name.endswith(COMPRESSIBLE)
        }
        self.turn = asyncio.Lock()

    def get_path(self, scope: Scope) -> str:
        return str(scope["path"]).removeprefix("/")

    async def get_response(self, path: str, scope: Scope) -> Response:
        if scope["method"] not in ("GET", "HEAD"):
            raise HTTPException(405, headers={"allow": "GET, HEAD"})
        await self.wait_for_turn()
        request = Headers(scope=scope)
        if f"{path}/index.html" in self.files:
            # Relative, since a proxy may give the site another scheme, host and path.
            query = scope["query_string"].decode("latin-1")
            return RedirectResponse(f"{PurePosixPath(path).name}/{query and '?'}{query}")
        name = path if path in self.files else f"{path}index.html"
        if (content := self.files.get(name)) is not None:
            return self.response_for(name, content, request)
        if "service-worker" in request:
            return Response(UNINSTALLING_WORKER, media_type="text/javascript")
        raise HTTPException(404)

    def response_for(self, name: str, content: bytes, request: Headers) -> Response:
        headers = {"cache-control": "max-age=31536000, immutable", "vary": "accept-encoding"}
        if not name.startswith("static/"):
            tag = etag(content)
            headers |= {"cache-control": "no-cache", "etag": f"W/{tag}"}
            if self.is_not_modified(Headers({"etag": tag}), request):
                return NotModifiedResponse(Headers(headers))
        accepted = accepted_encodings(request)
        for encoding, smaller in self.compressed.get(name, {}).items():
            if encoding in accepted:
                content, headers["content-encoding"] = smaller, encoding
                break
        headers["content-length"] = str(len(content))
        kind = TYPES.get(PurePosixPath(name).suffix) or mimetypes.guess_type(name)[0]
        if len(content) <= CHUNK:
            return Response(content, headers=headers, media_type=kind)
        return StreamingResponse(self.chunks(content), headers=headers, media_type=kind)

    async def chunks(self, content: bytes) -> AsyncIterator[bytes]:
        """Send a file in pieces, so that a slow reader's buffer never holds all of it."""
        for start in range(0, len(content), CHUNK):
            await self.wait_for_turn()
            yield content[start : start + CHUNK]

    async def wait_for_turn(self) -> None:
        """One download goes on in each pass of the loop, so a duel's message waits for only one."""
        async with self.turn:
            await asyncio.sleep(CHUNK_DELAY if self.rooms else 0)


def in_brotli(content: bytes) -> bytes:
    """The interpreter comes with the package at the best quality: see scripts/trim/brotli.mjs."""
    ready = BUILT / f"{sha256(content).hexdigest()}.br"
    if ready.exists():
        return ready.read_bytes()
    return bytes(brotli.compress(content, quality=BROTLI_QUALITY, lgwin=24))


@lru_cache(maxsize=32)
def etag(content: bytes) -> str:
    """A tag made from the content, so that it is the same on every server and after a restart."""
    return f'"{sha256(content).hexdigest()[:16]}"'


def accepted_encodings(request: Headers) -> set[str]:
    offers = request.get("accept-encoding", "").lower().replace(" ", "").split(",")
    return {offer.partition(";")[0] for offer in offers if not re.search(r";q=0\.?0*$", offer)}
