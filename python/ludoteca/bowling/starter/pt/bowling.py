"""A pontuação de um jogo de boliche. As regras e os dez passos estão em README.md."""


def bowling_score(jogadas):
    """Devolve a pontuação de um jogo inteiro. `jogadas` lista os pinos que cada bola derrubou."""
    # Escreva o seu código aqui.
