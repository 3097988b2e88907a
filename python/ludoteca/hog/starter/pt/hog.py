"""O jogo de dados Hog. As regras e um exemplo de cada função estão em README.md."""

import itertools
import random


def six_sided():
    """Rola um dado comum. Esta função já está pronta."""
    return random.randint(1, 6)


def make_test_dice(*faces):
    """Devolve um dado que mostra estas faces em ordem, e depois recomeça. Já está pronta."""
    proximas = itertools.cycle(faces)
    return lambda: next(proximas)


def roll_dice(num_rolls, dice=six_sided):
    """Devolve os pontos de rolar `dice` num_rolls vezes, pela regra Sow Sad."""
    # Escreva o seu código aqui.


def boar_brawl(player_score, opponent_score):
    """Devolve os pontos de quem não rola nenhum dado."""
    # Escreva o seu código aqui.


def take_turn(num_rolls, player_score, opponent_score, dice=six_sided):
    """Devolve os pontos de uma rodada com 0 a 10 dados."""
    # Escreva o seu código aqui.


def simple_update(num_rolls, player_score, opponent_score, dice=six_sided):
    """Devolve o total do jogador depois de uma rodada, sem Sus Fuss."""
    # Escreva o seu código aqui.


def num_factors(n):
    """Devolve quantos divisores n tem."""
    # Escreva o seu código aqui.


def sus_points(score):
    """Devolve como este total fica depois da regra Sus Fuss."""
    # Escreva o seu código aqui.


def sus_update(num_rolls, player_score, opponent_score, dice=six_sided):
    """Devolve o total do jogador depois de uma rodada, com Sus Fuss."""
    # Escreva o seu código aqui.


def always_roll(n):
    """Devolve uma estratégia que escolhe n dados, seja qual for o placar."""
    # Escreva o seu código aqui.


def play(strategy0, strategy1, update, score0=0, score1=0, dice=six_sided, goal=100):
    """Joga até um total atingir a meta, e devolve os dois totais."""
    # Escreva o seu código aqui.


def is_always_roll(strategy, goal=100):
    """Diz se a estratégia faz a mesma escolha em todos os placares abaixo da meta."""
    # Escreva o seu código aqui.


def make_averaged(function, samples=1000):
    """Devolve uma função que dá a média de muitas chamadas de `function`."""
    # Escreva o seu código aqui.


def max_scoring_num_rolls(dice=six_sided, samples=1000):
    """Devolve a quantidade de dados, de 1 a 10, que faz mais pontos em média."""
    # Escreva o seu código aqui.


def boar_strategy(score, opponent_score, threshold=11, num_rolls=6):
    """Devolve 0 se Boar Brawl der pelo menos `threshold` pontos, e senão num_rolls."""
    # Escreva o seu código aqui.


def sus_strategy(score, opponent_score, threshold=11, num_rolls=6):
    """Devolve 0 se rolar zero dados render `threshold` ou mais com Sus Fuss, e senão num_rolls."""
    # Escreva o seu código aqui.
