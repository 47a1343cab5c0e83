"""Serves a user's game. On every save, it rebuilds the game and reloads the page."""

import sys
from pathlib import Path
from threading import Thread
from time import time_ns

from starlette.applications import Starlette
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route
from watchfiles import Change

from ..builder.pages import environment
from ..builder.project import Files
from ..builder.site import Extra
from ..kit.dev import HOME
from ..tools.catalog import describe, load, locate
from ..tools.files import files_in, is_stray
from ..tools.mistakes import mistakes_in, recording_opened_files
from ..tools.packing import own_files, read_templates
from ..tools.static import static_problems
from ..tools.watchdog import watchdog
from .build import build_site
from .serve import site_app
from .watch import saves

LONGEST_REPORT = 20_000
HELPERS = Extra({"follow.py": b"import pentarcade.kit.dev"})  # as dev.html does


class DevSite:
    def __init__(self, name: str) -> None:
        self.name = name
        self.project, self.folder = locate(name)
        self.one_file = self.folder.is_file()
        self.packed: list[Path] = []  # the files in the last good build
        self.files: Files = {}
        self.version = ""
        self.mistakes: list[str] = []
        self.terminal = {"out": sys.stdout, "error": sys.stderr}  # a rebuild mutes sys.stdout
        self.rebuild()

    def rebuild(self) -> None:
        """Serve the new page first, and then look for mistakes, which the page polls for."""
        self.mistakes, served = [], False
        try:
            with watchdog(self.project), recording_opened_files(self.project) as opened_files:
                source = load(self.name)
                files = build_site([source], offline=False, lobby=False, relay="", extra=HELPERS)
                page, self.packed = files["index.html"].decode(), list(own_files(source).values())
                self.serve(files)
                served = True
                static = [str(each) for each in static_problems(source) if each.level != "note"]
                found = [each.text for each in mistakes_in(source, page, opened_files)]
                self.mistakes = list(dict.fromkeys(static + found))
        except (Exception, SystemExit) as error:
            self.mistakes = [describe(error, self.project)]
        for mistake in self.mistakes:
            print(mistake, file=sys.stderr, flush=True)
        if not served:
            broken = environment(read_templates(), "en").get_template("arcade/broken.html")
            self.serve({"index.html": broken.render(problem=self.mistakes.pop()).encode()})

    def serve(self, files: Files) -> None:
        version = str(time_ns())
        places = [(f"{HOME}game.py", str(self.folder))] * self.one_file
        places.append((HOME.rstrip("/"), str(self.project)))
        template = environment(read_templates(), "en").get_template("arcade/dev.html")
        script = template.render(version=version, places=places).encode()
        files["index.html"] = files["index.html"].replace(b"</head>", script + b"</head>", 1)
        self.files.update(files)
        for stale in self.files.keys() - files.keys():
            del self.files[stale]
        self.version = version

    def follow_saves(self) -> None:
        for _ in saves(self.watched, self.matters, recursive=not self.one_file):
            self.rebuild()

    def watched(self) -> set[Path]:
        """The folders to watch. A one-file game may be in a huge folder, so not its subfolders."""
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
        inside = file.is_relative_to(self.project)  # or else in a folder that a link leads to
        return not is_stray(*file.relative_to(self.project).parts if inside else [file.name])

    def app(self, private: bool) -> Starlette:
        async def state(_: Request) -> Response:
            state_now = {"version": self.version, "mistakes": self.mistakes}
            return JSONResponse(state_now, headers={"cache-control": "no-store"})

        async def print_report(request: Request) -> Response:
            stream = self.terminal.get(request.path_params["stream"])
            if not stream:
                return Response(status_code=404)
            if int(request.headers.get("content-length", LONGEST_REPORT + 1)) > LONGEST_REPORT:
                return Response(status_code=413)
            report = (await request.body()).decode(errors="replace")
            printable = "".join(c for c in report if c.isprintable() or c in "\n\t")
            print(printable, file=stream, flush=True)
            return Response(status_code=204)

        Thread(target=self.follow_saves, daemon=True).start()
        routes = [
            Route("/dev/state", state),
            Route("/dev/{stream}", print_report, methods=["POST"]),
        ]
        app = site_app(self.files, routes)
        if private:  # or a website could point its own name at this computer, and read the game
            app.add_middleware(TrustedHostMiddleware, allowed_hosts=["localhost", "127.0.0.1"])
        return app
