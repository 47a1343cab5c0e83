"""Stands in for the terminal's colour themes, which `traceback` imports and a page cannot show."""


class _Plain:
    def __getattr__(self, color: str) -> str:
        return ""


class _Theme:
    traceback = _Plain()


def can_colorize(**_: object) -> bool:
    return False


def get_theme(**_: object) -> _Theme:
    return _Theme()
