"""Renders pages, where a `Text` becomes markup that carries both its languages."""

from collections.abc import Mapping
from typing import Any

from jinja2 import Environment, FunctionLoader, StrictUndefined, pass_context
from jinja2.loaders import split_template_path
from markupsafe import Markup

from ..engine.present.controls import Action
from ..engine.simulate.text import Language, Text
from . import clubs_text, hints, pentathlon_text
from . import text as words
from .project import Parts, Project


def shown(text: Text, language: Language) -> str:
    """A text as it reads until the player picks a language."""
    return text.ko if (text.default or language) == "ko" else text.en


def environment(
    parts: Parts,
    language: Language,
    actions: Mapping[str, Action] | None = None,
    project: Project | None = None,
) -> Environment:
    """Templates for one page, whose own language is `language`: ours, and then the project's."""

    def template(name: str) -> tuple[str, str, None] | None:
        name = "/".join(split_template_path(name))
        if f"templates/{name}" in parts:
            return parts[f"templates/{name}"].decode(), name, None
        if project and (own := project.page_folder + name) in project.files:
            return project.text(own), project.place(own), None
        return None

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
    helpers |= {"pentathlon_words": pentathlon_text, "clubs_words": clubs_text}
    jinja.globals.update(helpers, language=language, shown=lambda text: shown(text, language))
    return jinja


def stylesheet(*styles: str) -> Markup:
    """Styles go in the page itself, so that its first paint waits for no second request."""
    return Markup("\n".join(styles).replace("</", "<\\/"))
