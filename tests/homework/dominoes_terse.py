"""A right solution with tuples and sets. It changes nothing, and prefers the left end."""

import itertools
import random


def cria_pecas():
    return random.sample(list(itertools.combinations_with_replacement(range(7), 2)), 28)


def inicia_jogo(n, pecas):
    maos = {i: tuple(pecas[i * 7 : (i + 1) * 7]) for i in range(n)}
    return {"jogadores": maos, "monte": pecas[n * 7 :], "mesa": ()}


def verifica_ganhador(jogadores):
    return next((jogador for jogador, mao in jogadores.items() if not mao), -1)


def soma_pecas(pecas):
    return sum(map(sum, pecas))


def posicoes_possiveis(mesa, pecas):
    pontas = {mesa[0][0], mesa[-1][-1]} if mesa else set(range(7))
    return {i for i, peca in enumerate(pecas) if pontas & set(peca)}


def adiciona_na_mesa(peca, mesa):
    a, b = peca
    if not mesa:
        return [(b, a)]
    esquerda, direita = mesa[0][0], mesa[-1][1]
    if esquerda in peca:
        return [(a + b - esquerda, esquerda), *mesa]
    return (*mesa, (direita, a + b - direita))
