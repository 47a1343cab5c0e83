"""The service workers: one keeps a site for offline play, and the other removes that one."""

import json
from base64 import b64encode
from collections.abc import Collection, Iterable
from hashlib import sha256

from .project import Files

# Each page has this in place of the release's hash, until all of the files are known.
RELEASE_PLACEHOLDER = "pentarcade-release-unstamped"

# A site that was once served at this address may have left its worker, which would keep showing the
# old pages. The server sends this in place of a missing worker.js, to uninstall it.
UNINSTALLING_WORKER = """
addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil((async () => {
  await registration.unregister();
  await caches.delete(`workbox-precache-v2-${registration.scope}`);
  await caches.delete(`pentarcade-python-${registration.scope}`);
  for (const page of await clients.matchAll()) page.navigate(page.url);
})()));
"""


def with_worker(files: Files, script: bytes, on_demand: Collection[str]) -> Files:
    """Add worker.js. It lists every file's hash, so the browser updates it when any file changes.

    It leaves out the files in `on_demand`, which few visitors need.
    """
    hashes = {path: b64encode(sha256(files[path]).digest()).decode() for path in sorted(files)}
    release = sha256(json.dumps(hashes).encode()).hexdigest()[:16]
    pages = {
        path: content.replace(RELEASE_PLACEHOLDER.encode(), release.encode())
        for path, content in files.items()
        if path.rpartition("/")[2] == "index.html"
    }
    entries = [
        {
            "url": path,
            "revision": None if "static/" in path else release,
            "sha256": None if path in pages else digest,
        }
        for path, digest in hashes.items()
        if path not in on_demand
    ]
    listing = f'const RELEASE = "{release}";\nconst FILES = {json.dumps(entries)};\n'
    return files | pages | {"worker.js": listing.encode() + script}


def with_own_worker(
    files: Files, site: Files, borrowed: Iterable[str], script: bytes, on_demand: Collection[str]
) -> Files:
    """Add a worker for one folder's `files`. It also keeps the `site` files that they borrow.

    Paths in `borrowed` are as that folder writes them, so they begin with "../".
    """
    outside = {path: site[path.removeprefix("../")] for path in borrowed}
    kept = with_worker(files | outside, script, on_demand)
    return {path: content for path, content in kept.items() if path not in outside}
