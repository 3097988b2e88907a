"""A visitor to the page with no browser. It presses the buttons that the HTML offers."""

import json
from base64 import b64decode
from html.parser import HTMLParser
from importlib import import_module

from ludoteca import page
from ludoteca.words import LANGUAGES, Words


class Visitor(HTMLParser):
    """`reply` is the latest reply, `text` what it shows, and `buttons` the actions on offer.

    The page turns an error of its own into a message, so each reply is checked for one.
    """

    def __init__(self, place, lang="en", stored=None, *, is_damaged=False):
        super().__init__()
        self._is_damaged = is_damaged
        self.place, self.lang, self.stored = place, lang, dict(stored or {})
        self.places_at_work, self.can_keep_apart = [], True
        self.send("show")

    def send(self, do, files=None, **fields):
        """Send an action, as a button or a form would. `files` gives each file's bytes by name."""
        request = {
            "action": {"do": do, **fields},
            "stored": self.stored,
            "address": f"https://example.com/games/#{self.place}",
            "language": self.stored.get("language", self.lang),
            "places_at_work": self.places_at_work,
            "can_keep_apart": self.can_keep_apart,
            "files": list(files or {}),
        }
        self.reply = json.loads(page.respond(json.dumps(request), (files or {}).values()))
        self.stored |= self.reply["store"]
        self.stored = {key: text for key, text in self.stored.items() if text is not None}
        if self.reply["html"] is not None:
            self.place = self.reply["address"].removeprefix("#")
            self.html, self.buttons, self._texts = self.reply["html"], [], []
            self.feed(self.html)
            self.text = " ".join(" ".join(self._texts).split())
        said = f"{self.text} {self.reply['announcement']}"
        for lang in LANGUAGES:
            assert Words(lang)("internal_error", cause="") not in said
            # An error in drawing a screen is put down to the stored state.
            assert self._is_damaged or Words(lang)("page_damaged_save") not in said
        return self

    def downloaded(self):
        """Return the bytes of the file that the latest reply offers."""
        return b64decode(self.reply["download"]["base64"])

    def back(self):
        """Press the browser's Back, on a screen that lies over the game."""
        self.place = self.place.partition("/")[0]
        return self.send("show", arrived="yes")

    def wait(self):
        """Let the page take each step that it takes by itself."""
        while self.reply["later"]:
            self.send(**self.reply["later"]["action"])
        return self

    def work(self):
        """Run the latest reply's errand, and send its news and its end. `screens` has each text."""
        errand, place, news = self.reply["work"], self.reply["place"], []
        answer = import_module(errand["module"]).respond(errand["request"], news.append)
        self.places_at_work = [place]
        self.screens = [self.send("news", place=place, news=each).text for each in news]
        self.places_at_work = []
        return self.send("worked", place=place, ending="answered", answer=answer)

    def offered(self, do):
        """Return the action of each enabled button that sends this one."""
        return [action for action in self.buttons if action["do"] == do]

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        if tag == "button" and "data-action" in attributes and "disabled" not in attributes:
            self.buttons.append(json.loads(attributes["data-action"]))

    def handle_data(self, text):
        self._texts.append(text)
