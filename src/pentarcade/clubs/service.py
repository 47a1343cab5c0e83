"""The API's process: it gives the gateway's requests to the application."""

import asyncio
import logging
from contextlib import suppress
from typing import Any

from starlette.types import ASGIApp, Message, Scope

from .child import Parent

NICENESS = 2  # a lower priority than the duels', and higher than the workers'
log = logging.getLogger("pentarcade.clubs")


async def call(app: ASGIApp, scope: Scope, body: bytes) -> tuple[int, dict[str, str], bytes]:
    """The response's status, headers and body."""
    sent: list[Message] = []

    async def receive() -> Message:
        return {"type": "http.request", "body": body}

    async def send(message: Message) -> None:
        sent.append(message)

    try:
        await app(scope, receive, send)
    except Exception:  # the application has answered 500
        log.exception("a request to the clubs failed")
    start, *parts = sent
    headers = {name.decode(): value.decode("latin-1") for name, value in start["headers"]}
    return start["status"], headers, b"".join(part["body"] for part in parts)


async def serve(parent: Parent) -> None:
    from .app import clubs_app  # slow, so it is imported after the priority is lowered

    app, tasks = clubs_app(parent.settings), set[asyncio.Task[None]]()

    async def answer(number: int, request: Any) -> None:
        parent.answer(number, await call(app, *request))

    def begin(message: Any) -> None:
        tasks.add(task := asyncio.create_task(answer(*message)))
        task.add_done_callback(tasks.discard)

    def listen(loop: asyncio.AbstractEventLoop) -> None:
        for message in parent.messages:
            loop.call_soon_threadsafe(begin, message)

    async with app.router.lifespan_context(app):
        await asyncio.to_thread(listen, asyncio.get_running_loop())
        for task in list(tasks):
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task


if __name__ == "__main__":
    logging.basicConfig(format="%(asctime)s %(message)s")
    log.setLevel(logging.INFO)
    asyncio.run(serve(Parent(NICENESS)))
