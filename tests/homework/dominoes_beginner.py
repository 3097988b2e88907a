"""A right solution with loops. It changes its arguments, and prefers the right end."""

import random


def cria_pecas():
    pecas = []
    for a in range(7):
        for b in range(a + 1):
            pecas.append([a, b])
    random.shuffle(pecas)
    return pecas


def inicia_jogo(n, pecas):
    jogo = {"mesa": [], "jogadores": {}}
    for jogador in range(n):
        mao = []
        while len(mao) < 7:
            mao.append(pecas.pop(0))
        jogo["jogadores"][jogador] = mao
    jogo["monte"] = pecas
    return jogo


def verifica_ganhador(jogadores):
    ganhador = -1
    for jogador in jogadores:
        if len(jogadores[jogador]) == 0:
            ganhador = jogador
    return ganhador


def soma_pecas(pecas):
    soma = 0
    for peca in pecas:
        soma += peca[0] + peca[1]
    return soma


def posicoes_possiveis(mesa, pecas):
    posicoes = []
    for i in range(len(pecas)):
        if mesa == [] or mesa[0][0] in pecas[i] or mesa[-1][1] in pecas[i]:
            posicoes.insert(0, i)
    return posicoes


def adiciona_na_mesa(peca, mesa):
    if len(mesa) == 0:
        mesa.append(peca)
    elif mesa[-1][1] in peca:
        if peca[0] != mesa[-1][1]:
            peca.reverse()
        mesa.append(peca)
    else:
        if peca[1] != mesa[0][0]:
            peca.reverse()
        mesa.insert(0, peca)
    return mesa
