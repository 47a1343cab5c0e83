"""Renders pages, where a `Text` becomes markup that carries both its languages."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from jinja2 import Environment, FunctionLoader, StrictUndefined, pass_context
from jinja2.loaders import split_template_path
from markupsafe import Markup

from ..engine.present.controls import Action
from ..engine.simulate.text import Language, Text
from ..tools.catalog import UserError
from . import hints
from . import text as words

TEMPLATES = Path(__file__).parent / "templates"


def text_of(file: Path) -> str:
    try:
        return file.read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        raise UserError(f"{file} is not UTF-8 text: save it as that") from error


def shown(text: Text, language: Language) -> str:
    """A text as it reads until the player picks a language."""
    return text.ko if (text.default or language) == "ko" else text.en


def environment(
    language: Language, folder: Path | None = None, actions: Mapping[str, Action] | None = None
) -> Environment:
    """Templates for one page, whose own language is `language`."""

    def template(name: str) -> tuple[str, str, None] | None:
        places = [TEMPLATES, folder] if folder else [TEMPLATES]
        files = (place.joinpath(*split_template_path(name)) for place in places)
        return next(((text_of(file), str(file), None) for file in files if file.is_file()), None)

    def both(text: Text) -> Markup:
        default = Markup(' data-default="{}"').format(text.default) if text.default else ""
        return Markup('data-en="{}" data-ko="{}"{}').format(text.en, text.ko, default)

    @pass_context  # keeps Jinja from calling this on constants, at compile time
    def finalize(_: object, value: object) -> object:
        if not isinstance(value, Text):
            return value
        if value.devices:
            return hints.markup(value, both(value), shown(value, language), actions or {})
        return Markup("<span {}>{}</span>").format(both(value), shown(value, language))

    def label(text: Text) -> Markup:
        return Markup('aria-label="{}" {}').format(shown(text, language), both(text))

    def fill(text: Text, **fields: object) -> Text:
        def filled(code: Language) -> str:
            values = {k: getattr(v, code) if isinstance(v, Text) else v for k, v in fields.items()}
            left = {name: f"{{{name}}}" for name in actions or {} if text.devices}
            return str(getattr(text, code)).format_map(left | values)

        return Text(filled("en"), filled("ko"), default=text.default, devices=text.devices)

    jinja = Environment(
        loader=FunctionLoader(template),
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
    return Markup("\n".join(map(text_of, files)).replace("</", "<\\/"))
