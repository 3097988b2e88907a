"""The six functions of a game of dominoes. README.md has an example of each."""


def soma_pecas(tiles):
    """Return how many pips the tiles have in all."""
    # Write your code here.


def verifica_ganhador(hands):
    """Return the player who has no tiles, or -1 if every player has some."""
    # Write your code here.


def cria_pecas():
    """Return the 28 tiles, shuffled."""
    # Write your code here.


def inicia_jogo(n, tiles):
    """Deal to n players. Return a dict with the keys "jogadores", "monte" and "mesa"."""
    # Write your code here.


def posicoes_possiveis(table, tiles):
    """Return a list with the index of each tile that fits the table."""
    # Write your code here.


def adiciona_na_mesa(tile, table):
    """Return the table with the tile added at an end that it fits."""
    # Write your code here.
