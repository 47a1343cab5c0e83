"""Stands in for the help texts that Pyodide composes for its own methods as it starts."""

from collections.abc import Callable


def get_cmeth_docstring(method: Callable[..., object]) -> str:
    return method.__name__
