"""Serves an author's game, rebuilds it on every save, and has its page follow."""

import sys
from pathlib import Path
from threading import Thread
from time import time_ns

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route
from watchfiles import Change, watch

from ..kit.dev import HOME
from ..tools.catalog import describe, load, locate
from ..tools.files import files_in, is_stray
from ..tools.mistakes import mistakes_in, overheard
from ..tools.watchdog import watchdog
from .build import Files, build_site
from .bundle import own_files
from .pages import environment
from .serve import site_app

LONGEST_REPORT = 20_000


class DevSite:
    def __init__(self, name: str) -> None:
        self.name = name
        self.project, self.folder = locate(name)
        self.one_file = self.folder.is_file()
        self.packed: list[Path] = []  # what the last good build took
        self.files: Files = {}
        self.version = ""
        self.mistakes: list[str] = []
        self.terminal = {"out": sys.stdout, "error": sys.stderr}  # a rebuild mutes sys.stdout
        self.rebuild()

    def rebuild(self) -> None:
        """The page is served before the search for mistakes, which it then hears of."""
        self.mistakes, served = [], False
        try:
            with watchdog(self.project), overheard(self.project) as heard:
                source = load(self.name)
                files = build_site([source], offline=False, lobby=False, relay="")
                page, self.packed = files["index.html"].decode(), list(own_files(source).values())
                self.serve(files)
                served = True
                self.mistakes = [each.text for each in mistakes_in(source, page, heard)]
        except (Exception, SystemExit) as error:
            self.mistakes = [describe(error, self.project)]
        for mistake in self.mistakes:
            print(mistake, file=sys.stderr, flush=True)
        if not served:
            broken = environment("en").get_template("arcade/broken.html")
            self.serve({"index.html": broken.render(problem=self.mistakes.pop()).encode()})

    def serve(self, files: Files) -> None:
        version = str(time_ns())
        places = [(f"{HOME}game.py", str(self.folder))] * self.one_file
        places.append((HOME.rstrip("/"), str(self.project)))
        follow = environment("en").get_template("arcade/follow.html")
        follower = follow.render(version=version, places=places).encode()
        files["index.html"] = files["index.html"].replace(b"</head>", follower + b"</head>", 1)
        self.files.update(files)
        for stale in self.files.keys() - files.keys():
            del self.files[stale]
        self.version = version

    def follow_saves(self) -> None:
        while True:
            folders = self.watched()
            for _ in watch(
                *folders,
                watch_filter=self.matters,
                recursive=not self.one_file,
                debounce=300,
                step=20,
            ):
                self.rebuild()
                if self.watched() != folders:
                    break

    def watched(self) -> set[Path]:
        """A one-file game may lie in a home folder, which is too much to watch in depth."""
        if not self.one_file:
            return {self.project}
        assets = self.project / "assets"
        folders = {self.project, assets, *(f.parent for f in (*self.packed, *files_in(assets)))}
        return {folder for folder in folders if folder.is_dir()}

    def matters(self, _: Change, path: str) -> bool:
        file = Path(path)
        beside = self.one_file and file.parent == self.project
        if beside and file.suffix != ".py" and file.name != "assets":
            return False
        return not is_stray(*file.relative_to(self.project).parts)

    def app(self) -> Starlette:
        async def state(_: Request) -> Response:
            news = {"version": self.version, "mistakes": self.mistakes}
            return JSONResponse(news, headers={"cache-control": "no-store"})

        async def say(request: Request) -> Response:
            stream = self.terminal.get(request.path_params["stream"])
            if not stream:
                return Response(status_code=404)
            if int(request.headers.get("content-length", LONGEST_REPORT + 1)) > LONGEST_REPORT:
                return Response(status_code=413)
            report = (await request.body()).decode(errors="replace")
            harmless = "".join(c for c in report if c.isprintable() or c in "\n\t")
            print(harmless, file=stream, flush=True)
            return Response(status_code=204)

        Thread(target=self.follow_saves, daemon=True).start()
        routes = [Route("/dev/state", state), Route("/dev/{stream}", say, methods=["POST"])]
        return site_app(self.files, routes)
