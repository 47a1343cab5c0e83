"""Renders pages, where a `Text` becomes markup that carries both its languages."""

from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined, pass_context
from markupsafe import Markup

from ..engine.simulate.text import Language, Text
from . import text as words

TEMPLATES = Path(__file__).parent / "templates"


def shown(text: Text, language: Language) -> str:
    """A text as it reads until the player picks a language."""
    return text.ko if (text.default or language) == "ko" else text.en


def environment(language: Language, folder: Path | None = None) -> Environment:
    """Templates for one page, whose own language is `language`."""

    def both(text: Text) -> Markup:
        default = Markup(' data-default="{}"').format(text.default) if text.default else ""
        return Markup('data-en="{}" data-ko="{}"{}').format(text.en, text.ko, default)

    @pass_context  # keeps Jinja from calling this on constants, at compile time
    def finalize(_: object, value: object) -> object:
        if not isinstance(value, Text):
            return value
        return Markup("<span {}>{}</span>").format(both(value), shown(value, language))

    def label(text: Text) -> Markup:
        return Markup('aria-label="{}" {}').format(shown(text, language), both(text))

    def fill(text: Text, **fields: object) -> Text:
        def filled(code: Language) -> str:
            values = {k: getattr(v, code) if isinstance(v, Text) else v for k, v in fields.items()}
            return str(getattr(text, code)).format_map(values)

        return Text(filled("en"), filled("ko"), default=text.default)

    jinja = Environment(
        loader=FileSystemLoader([TEMPLATES, folder] if folder else TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=finalize,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    helpers: dict[str, Any] = {"label": label, "fill": fill, "both": both, "words": words}
    jinja.globals.update(helpers, language=language, shown=lambda text: shown(text, language))
    return jinja


def stylesheet(*files: Path) -> Markup:
    """Styles go in the page itself, so that its first paint waits for no second request."""
    return Markup("\n".join(file.read_text("utf-8") for file in files).replace("</", "<\\/"))
