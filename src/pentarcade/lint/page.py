"""Checks a game's page for values that `hud` never gives, and for buttons under the canvas."""

import re
from collections.abc import Collection, Iterator, Mapping, Set
from contextlib import suppress
from html.parser import HTMLParser
from xml.etree.ElementTree import Element, SubElement

import tinycss2
from cssselect2 import ElementWrapper, Matcher, SelectorError, compile_selector_list

from ..kit.spelling import hint, nearest
from .problem import Problem

ENGINE_OWN = re.compile(r"state|mode|outcome|record|new_record|arcade_.*")
VOID = ("area", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "wbr")
# Any of these, at another value, lifts an element to the layer that the canvas is in.
FLAT = {
    "position": "static",
    "opacity": "1",
    "z-index": "auto",
    "isolation": "auto",
} | dict.fromkeys(
    ("transform", "translate", "scale", "rotate", "filter", "backdrop-filter", "clip-path"), "none"
)


def page_problems(
    page: str,
    templates: Mapping[str, str],
    actions: Collection[str],
    bound: Set[str],
    words: Set[str],
) -> Iterator[Problem]:
    """`page` is built from `templates`. `hud` gave the names in `bound`; the source has `words`."""
    root = ElementWrapper.from_html_root(_tree(page))
    own = list(root.query_all("main *"))
    for element in own:
        for attribute, value in element.etree_element.items():
            for name in _bound_by(attribute, value):
                if bound and not (name in bound or name in words or ENGINE_OWN.fullmatch(name)):
                    # If no known name is similar, this one may be computed later, so it is only a
                    # note.
                    close = nearest(name, bound) and not re.search(r"\d", name)
                    text = f'hud() gives no "{name}"{hint(name, bound)}'
                    place = _place(templates, attribute, name)
                    yield Problem(*place, text, "mistake" if close else "note")
    buttons, canvas = list(root.query_all("main [data-hold]")), root.query("#arcade-canvas")
    styles = _Styles(root) if buttons else None
    for button in buttons:
        action = button.etree_element.get("data-hold")
        wrong = []
        if action not in actions:
            wrong.append(f'there is no action "{action}"{hint(action, actions)}')
        if styles and canvas and (advice := styles.covering(button, canvas, own)):
            where = "lies under the canvas, which takes its touches"
            wrong.append(f'the data-hold button "{action}" {where}: {advice}')
        for text in wrong:
            yield Problem(*_place(templates, "data-hold", action), text, "mistake")


def _bound_by(attribute: str, value: str) -> list[str]:
    expressions = [value] if attribute in ("data-text", "data-show", "data-sprite") else []
    if attribute in ("data-class", "data-style", "data-attr"):
        expressions = [pair.partition(":")[2] for pair in value.split()]
    return [re.split("[.=]", each.removeprefix("!"))[0] for each in expressions if each]


def _place(templates: Mapping[str, str], attribute: str, name: str) -> tuple[str, int]:
    """The template and line where an attribute is written, perhaps in pieces."""
    word = rf"(?<![\w-]){re.escape(name)}(?![\w-])"
    for pattern in (rf"""{attribute}=["']?[^"'>]*{word}""", word):
        for file, text in templates.items():
            for number, line in enumerate(text.splitlines(), 1):
                if re.search(pattern, line):
                    return file, number
    return min(templates, key=lambda file: not file.endswith("page.html")), 1


def _tree(page: str) -> Element:
    """Parse the page, as it would be during a match on a touch screen."""
    opened = [Element("page")]

    class Parser(HTMLParser):
        def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
            element = SubElement(opened[-1], tag, {name: value or "" for name, value in attrs})
            if tag == "body":
                element.attrib |= {
                    "data-device": "touch",
                    "data-state": "playing",
                    "data-bound": "",
                }
            if tag not in VOID:
                opened.append(element)

        def handle_endtag(self, tag: str) -> None:
            while any(each.tag == tag for each in opened) and opened.pop().tag != tag:
                pass

        def handle_data(self, data: str) -> None:
            opened[-1].text = (opened[-1].text or "") + data

    Parser().feed(page)
    return opened[0][0]


class _Styles:
    """The page's CSS. Media queries are ignored, so that only certain mistakes are reported."""

    def __init__(self, root: ElementWrapper) -> None:
        self.matcher = Matcher()
        for sheet in root.query_all("style"):
            self._add(sheet.etree_element.text or "", "")

    def _add(self, css: object, outer: str) -> None:
        parts = tinycss2.parse_blocks_contents(css, skip_comments=True, skip_whitespace=True)
        for part in parts:
            if part.type == "qualified-rule":
                selector = tinycss2.serialize(part.prelude)
                if outer:
                    selector = (selector if "&" in selector else f"& {selector}").replace(
                        "&", outer
                    )
                self._add(part.content, f":is({selector})")
            elif part.type == "at-rule" and part.content and "keyframes" not in part.at_keyword:
                self._add(part.content, outer)
        with suppress(SelectorError):
            for selector in compile_selector_list(outer) if outer else ():
                self.matcher.add_selector(selector, parts)

    def values(self, element: ElementWrapper, name: str) -> set[str]:
        inline = tinycss2.parse_blocks_contents(element.etree_element.get("style", ""))
        parts = [*inline, *(part for *_, rule in self.matcher.match(element) for part in rule)]
        own = (p for p in parts if p.type == "declaration" and p.lower_name == name)
        return {tinycss2.serialize(part.value).strip() for part in own}

    def covering(
        self, button: ElementWrapper, canvas: ElementWrapper, order: list[ElementWrapper]
    ) -> str:
        """How to fix a button that is under the canvas, or "" if it is not."""
        if self.values(canvas, "position") != {"absolute"} or self.values(canvas, "z-index"):
            return ""  # the game has laid its canvas out in a way of its own
        line = [button, *reversed(button.ancestors)]
        apart = [each for each in line if each not in canvas.ancestors]
        if not any(self.values(each, name) - {FLAT[name]} for each in apart for name in FLAT):
            return "give it `position: absolute` and a place, such as `right: 16px; bottom: 16px`"
        raised = any(self.values(each, "z-index") - {"auto", "0"} for each in apart)
        if order.index(button) < order.index(canvas) and not raised:
            return "put it after arcade.canvas()"
        touches = next(filter(None, (self.values(each, "pointer-events") for each in line)), None)
        return "give it `pointer-events: auto`" if touches == {"none"} else ""
