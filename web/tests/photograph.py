"""Take the README's picture of the built page: `python web/tests/photograph.py PICTURE`."""

import json
import sys

from conftest import BUILT, CHROMIUM, QUIET, serve, settle
from playwright.sync_api import sync_playwright

from ludoteca import DominoGame
from ludoteca.dominoes import Bot
from ludoteca.dominoes.session import Session
from ludoteca.words import Words


def game_in_play():
    """Return the saved form of a game that is half played, with the person to move."""
    game, bot = DominoGame(players=3, seed=7), Bot("heaviest")
    while len(game.table) < 9 or game.current_player != 0:
        game.play(bot(game.view()))
    return Session(game, ["person", "greedy", "greedy"], Words("en")).to_save()


if __name__ == "__main__":
    address = f"http://127.0.0.1:{serve(BUILT).server_port}/"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        size = {"width": 1000, "height": 620}
        page = browser.new_page(locale="en-US", viewport=size, reduced_motion="reduce")
        page.goto(f"{address}icon.svg")
        stored = json.dumps({"save": game_in_play()})
        page.evaluate("it => localStorage.setItem('ludoteca:/:dominoes', it)", stored)
        page.goto(f"{address}#dominoes")
        settle(page)
        page.screenshot(path=sys.argv[1])
