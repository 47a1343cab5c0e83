"""Stands in for inspect, which brings dis and more. Dataclasses and Pyodide ask little of it."""

Parameter = Signature = object


def unwrap(function: object) -> object:
    while hasattr(function, "__wrapped__"):
        function = function.__wrapped__
    return function


def signature(*_: object, **__: object) -> object:
    raise ValueError("inspect is not in the trimmed standard library")


def iscoroutinefunction(function: object) -> bool:
    flags = getattr(getattr(function, "__code__", None), "co_flags", 0)
    return bool(flags & 0x80)  # CO_COROUTINE
