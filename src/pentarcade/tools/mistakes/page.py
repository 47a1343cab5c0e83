"""A binding to a name that is never given shows nothing, and a covered button takes no touch."""

import re
from collections.abc import Iterator
from contextlib import suppress
from html.parser import HTMLParser
from xml.etree.ElementTree import Element, SubElement

import tinycss2
from cssselect2 import ElementWrapper, Matcher, SelectorError, compile_selector_list

from ...kit.spelling import hint, nearest
from ...site.pages import text_of
from ..files import files_in
from .uses import Mistake, Uses, Weight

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


def page_mistakes(uses: Uses, page: str) -> Iterator[Mistake]:
    if not uses.source.has_page:
        return
    root, actions = ElementWrapper.from_html_root(_tree(page)), uses.source.game.actions
    own = list(root.query_all("main *"))
    for element in own:
        for attribute, value in element.etree_element.items():
            for name in _bound_by(attribute, value):
                if uses.bound and not (
                    name in uses.bound | uses.words or ENGINE_OWN.fullmatch(name)
                ):
                    # With nothing like it, the name may be one that is put together later on.
                    close = nearest(name, uses.bound) and not re.search(r"\d", name)
                    yield Mistake(
                        f'{_place(uses, attribute, name)}: hud() gives no "{name}"'
                        f"{hint(name, uses.bound)}",
                        Weight.SPOILS if close else Weight.DOUBTFUL,
                    )
    buttons, canvas = list(root.query_all("main [data-hold]")), root.query("#arcade-canvas")
    styles = _Styles(root) if buttons else None
    for button in buttons:
        action = button.etree_element.get("data-hold")
        place = _place(uses, "data-hold", action)
        if action not in actions:
            yield Mistake(f'{place}: there is no action "{action}"{hint(action, actions)}')
        if styles and canvas and (advice := styles.covering(button, canvas, own)):
            where = (
                f'the data-hold button "{action}" lies under the canvas, which takes its touches'
            )
            yield Mistake(f"{place}: {where}: {advice}")


def _bound_by(attribute: str, value: str) -> list[str]:
    expressions = [value] if attribute in ("data-text", "data-show", "data-sprite") else []
    if attribute in ("data-class", "data-style", "data-attr"):
        expressions = [pair.partition(":")[2] for pair in value.split()]
    return [re.split("[.=]", each.removeprefix("!"))[0] for each in expressions if each]


def _place(uses: Uses, attribute: str, name: str) -> str:
    """In the templates, which may have put the attribute together from parts."""
    files = files_in(uses.source.page_folder, ".html")
    word = rf"(?<![\w-]){re.escape(name)}(?![\w-])"
    for pattern in (rf"""{attribute}=["']?[^"'>]*{word}""", word):
        for file in files:
            for number, line in enumerate(text_of(file).splitlines(), 1):
                if re.search(pattern, line):
                    return f"{file}, line {number}"
    return str(uses.source.page_folder / "page.html")


def _tree(page: str) -> Element:
    """The page as a touch player in a match has it."""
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
    """Every rule counts, whatever its media query, so that only a sure fault is named."""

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
        """What would free the button, if the canvas gets its touches."""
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
