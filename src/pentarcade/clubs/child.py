"""A child process that answers requests over its standard input and output.

It ends when its input does, so it never outlives a server that is killed.
"""

import asyncio
import os
import pickle
import signal
import sys
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from typing import Any

HEADER = 4  # bytes that give a message's length
TIME_TO_STOP = 2  # seconds


class Died(Exception):
    """The process ended before it answered."""

    def __init__(self, code: int | None) -> None:
        super().__init__(code)
        self.code = code


class Child:
    """Runs `module` when it is first needed, and again after it has died."""

    def __init__(self, module: str, settings: object) -> None:
        self.module, self.settings = module, settings
        self.process: asyncio.subprocess.Process | None = None
        self.answers: dict[int, asyncio.Future[Any]] = {}
        self.numbers, self.starting = count(), asyncio.Lock()

    async def start(self) -> asyncio.StreamWriter:
        async with self.starting:
            if not self.process:
                pipe = asyncio.subprocess.PIPE
                # In a group of its own, Ctrl+C reaches only the server, which then stops it.
                self.process = await asyncio.create_subprocess_exec(
                    sys.executable, "-Pm", self.module, stdin=pipe, stdout=pipe, process_group=0
                )
                assert self.process.stdin
                self.process.stdin.write(_packed(self.settings))
                self.reader = asyncio.create_task(self._read(self.process))
            assert self.process.stdin
            return self.process.stdin

    async def ask(self, question: object) -> Any:
        pipe, number = await self.start(), next(self.numbers)
        answer = self.answers[number] = asyncio.get_running_loop().create_future()
        try:
            pipe.write(_packed((number, question)))
            return await answer
        finally:
            del self.answers[number]

    async def stop(self, patience: float = TIME_TO_STOP) -> None:
        if (process := self.process) and process.stdin:
            process.stdin.close()
            await asyncio.wait([self.reader], timeout=patience)
            if process.returncode is None:
                with suppress(ProcessLookupError):
                    process.kill()
            await self.reader

    async def _read(self, process: asyncio.subprocess.Process) -> None:
        assert process.stdout
        with suppress(asyncio.IncompleteReadError):
            while True:
                size = int.from_bytes(await process.stdout.readexactly(HEADER))
                number, value = pickle.loads(await process.stdout.readexactly(size))
                if (answer := self.answers.get(number)) and not answer.done():
                    answer.set_result(value)
        code = await process.wait()
        self.process = None
        for answer in self.answers.values():
            if not answer.done():
                answer.set_exception(Died(code))


class Parent:
    """The child's link to its parent. It uses standard output, so `print` goes to the log."""

    def __init__(self, niceness: int) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        if sys.platform != "win32":
            os.nice(niceness)
        self.output = os.fdopen(os.dup(1), "wb")
        os.dup2(2, 1)
        self.messages = self._read()
        self.settings = next(self.messages, None) or sys.exit()

    def answer(self, number: int, value: object) -> None:
        try:
            self.output.write(_packed((number, value)))
            self.output.flush()
        except OSError:  # the parent has gone
            os._exit(0)

    def _read(self) -> Iterator[Any]:
        read = os.fdopen(os.dup(0), "rb").read
        while (size := int.from_bytes(read(HEADER))) and len(message := read(size)) == size:
            yield pickle.loads(message)


def _packed(value: object) -> bytes:
    message = pickle.dumps(value)
    return len(message).to_bytes(HEADER) + message
