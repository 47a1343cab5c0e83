"""The clubs' API as one FastAPI application."""

import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from fastapi import FastAPI, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException

from .refusals import Refusal, Why
from .routes import boards, members, results, shares
from .routes.access import Clubs
from .settings import Settings
from .store.database import Unusable


class Refused(BaseModel):
    detail: str = Field(description="The cause, in the language of `Accept-Language`.")
    reason: str = Field(json_schema_extra={"enum": [why.name.lower() for why in Why]})


def clubs_app(settings: Settings, clock: Callable[[], float] = time.time) -> FastAPI:
    clubs = Clubs(settings, clock)

    @asynccontextmanager
    async def running(_: FastAPI) -> AsyncIterator[None]:
        with suppress(Unusable):  # it is logged, and each request tries again
            await run_in_threadpool(clubs.database.open)
        yield
        await clubs.pool.stop()
        clubs.database.close()

    app = FastAPI(
        title="Pentarcade's clubs",
        version="1",
        lifespan=running,
        openapi_url="/api/openapi.json",
        docs_url=None,  # those pages would fetch their scripts from another site
        redoc_url=None,
        redirect_slashes=False,
        responses={status: {"model": Refused} for status in ("4XX", "5XX")},
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.clubs = clubs
    for module in (members, results, boards, shares):
        app.include_router(module.router)
    for kind in (Refusal, Unusable, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, refuse)
    return app


async def refuse(request: Request, error: Exception) -> Response:
    return _as_refusal(error).response(request.headers.get("accept-language", ""))


def _as_refusal(error: Exception) -> Refusal:
    match error:
        case Refusal():
            return error
        case Unusable():
            return Refusal(Why.SERVER_FULL if error.full else Why.UNAVAILABLE)
        case RequestValidationError():  # FastAPI's own answer would repeat all that was sent
            first = error.errors()[0]
            place = ".".join(map(str, first["loc"]))
            return Refusal(Why.BAD_REQUEST, what=f"{place}: {first['msg']}")
        case HTTPException(status_code=404):
            return Refusal(Why.NOT_FOUND)
        case HTTPException(status_code=405):
            return Refusal(Why.WRONG_METHOD)
    return Refusal(Why.BAD_REQUEST, what="the body is not JSON in UTF-8")
