"""The service workers: the one that holds a release, and the one that takes it away."""

import json
from base64 import b64encode
from hashlib import sha256

from .bundle import BUILT

# Stands in each page's configuration until all of the release is known.
UNSTAMPED = "pentarcade-release-unstamped"

# A build that was once previewed at this address left its worker, which answers before the server
# is asked. A missing worker.js would leave it there, so this replaces it.
RETIRING_WORKER = """
addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil((async () => {
  await registration.unregister();
  await caches.delete(`workbox-precache-v2-${registration.scope}`);
  await caches.delete(`pentarcade-python-${registration.scope}`);
  for (const page of await clients.matchAll()) page.navigate(page.url);
})()));
"""


def with_worker(files: dict[str, bytes]) -> dict[str, bytes]:
    """The worker holds one whole release: any changed file changes the worker's own bytes."""
    hashes = {path: b64encode(sha256(files[path]).digest()).decode() for path in sorted(files)}
    release = sha256(json.dumps(hashes).encode()).hexdigest()[:16]
    pages = {
        path: content.replace(UNSTAMPED.encode(), release.encode())
        for path, content in files.items()
        if path.rpartition("/")[2] == "index.html"
    }
    entries = [
        {
            "url": path,
            "revision": None if path.startswith("static/") else release,
            "sha256": None if path in pages else digest,
        }
        for path, digest in hashes.items()
    ]
    listing = f'const RELEASE = "{release}";\nconst FILES = {json.dumps(entries)};\n'
    return files | pages | {"worker.js": listing.encode() + (BUILT / "worker.js").read_bytes()}
