"""A server in a process of its own, which can be restarted on the same loopback port."""

import json
import signal
import socket
import subprocess
from urllib.error import HTTPError
from urllib.request import urlopen


class Service:
    def __init__(self, *line, log, option="--port", stop_with=signal.SIGTERM, **options):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.line, self.log = [*map(str, line), option, str(self.port)], log
        self.stop_with, self.options = stop_with, options

    def start(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(self.line, stdout=log, stderr=log, **self.options)
        return self

    def stop(self, *_):
        self.process.send_signal(self.stop_with)
        self.process.wait(30)

    def listens(self):
        assert self.process.poll() is None, self.log.read_text()
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def health(self):
        try:
            with urlopen(f"http://127.0.0.1:{self.port}/health") as response:
                return json.load(response)
        except HTTPError as error:
            return json.load(error) | {"status": error.code}

    __enter__, __exit__ = start, stop
