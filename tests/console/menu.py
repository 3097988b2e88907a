"""The numbers of the menu's entries, which move when a game is added."""

from ludoteca.games import GAMES

_OF_GAMES = [key for game in GAMES for key in game.load("console").MENU]

DOMINOES = 1
HOG = _OF_GAMES.index("menu_hog") + 1
HOUSE_RULES = len(_OF_GAMES) + 1
QUIT = HOUSE_RULES + 1
