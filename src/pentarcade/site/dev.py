"""Serves an author's game, rebuilds it on every save, and has its page follow."""

import sys
from pathlib import Path
from threading import Thread
from time import time_ns

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route
from watchfiles import Change, watch

from ..tools.catalog import describe, load
from ..tools.files import is_stray
from .build import Files, build_site
from .pages import environment
from .serve import site_app

LONGEST_REPORT = 20_000


class DevSite:
    def __init__(self, name: str) -> None:
        self.name = name
        self.project = Path(name).resolve()
        self.files: Files = {}
        self.version = ""
        self.rebuild()

    def rebuild(self) -> None:
        jinja, version = environment("en"), str(time_ns())
        try:
            files = build_site([load(self.name)], offline=False, lobby=False, relay="")
        except Exception as error:
            problem = describe(error, self.project)
            print(problem, file=sys.stderr, flush=True)
            page = jinja.get_template("arcade/broken.html").render(problem=problem)
            files = {"index.html": page.encode()}
        follower = jinja.get_template("arcade/follow.html").render(version=version)
        files["index.html"] = files["index.html"].replace(
            b"</head>", follower.encode() + b"</head>"
        )
        self.files.update(files)
        for stale in self.files.keys() - files.keys():
            del self.files[stale]
        self.version = version

    def follow_saves(self) -> None:
        for _ in watch(self.project, watch_filter=self.matters, debounce=300, step=20):
            self.rebuild()

    def matters(self, _: Change, path: str) -> bool:
        return not is_stray(*Path(path).relative_to(self.project).parts)

    def app(self) -> Starlette:
        async def version(_: Request) -> Response:
            return PlainTextResponse(self.version, headers={"cache-control": "no-store"})

        async def error(request: Request) -> Response:
            if int(request.headers.get("content-length", LONGEST_REPORT + 1)) > LONGEST_REPORT:
                return Response(status_code=413)
            report = (await request.body()).decode(errors="replace")
            report = report.replace("/home/pyodide", str(self.project))
            print("".join(c for c in report if c.isprintable() or c == "\n"), file=sys.stderr)
            return Response(status_code=204)

        Thread(target=self.follow_saves, daemon=True).start()
        routes = [Route("/dev/version", version), Route("/dev/error", error, methods=["POST"])]
        return site_app(self.files, routes)
