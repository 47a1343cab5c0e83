"""Runs a game's screen with no browser, and keeps what it told the host."""

import json

from pentarcade.engine.host.runtime import Runtime


class Headless:
    def __init__(self, game, *inputs, **query):
        start = [["layout", 400, 600, {}], ["settings", None, False, {}], *inputs]
        self.runtime = Runtime(game, {"query": query, "inputs": start})
        self.messages = []
        self.frame()

    @property
    def screen(self):
        return self.runtime.screen

    def frame(self, *inputs, elapsed=0.0):
        messages = json.loads(self.runtime.frame(elapsed, json.dumps(inputs)) or "[]")
        self.messages += messages
        return messages

    def said(self, kind):
        return [message[1] for message in self.messages if message[0] == kind]

    def shows(self, name):
        """What the page's bindings now have under this name."""
        return {key: value for hud in self.said("hud") for key, value in hud.items()}.get(name)

    def set_aside(self):
        """The first key of each part of the stored progress that could not be read."""
        return [part.path[0] for part in self.runtime.page.save.unread]
