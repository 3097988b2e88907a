"""As seis funções de um jogo de dominó. Há um exemplo de cada uma em README.md."""


def soma_pecas(pecas):
    """Devolve a soma dos pontos das peças."""
    # Escreva o seu código aqui.


def verifica_ganhador(jogadores):
    """Devolve o jogador que ficou sem peças, ou -1 se todos ainda têm peças."""
    # Escreva o seu código aqui.


def cria_pecas():
    """Devolve as 28 peças, embaralhadas."""
    # Escreva o seu código aqui.


def inicia_jogo(n, pecas):
    """Dá as peças a n jogadores. Devolve um dicionário com "jogadores", "monte" e "mesa"."""
    # Escreva o seu código aqui.


def posicoes_possiveis(mesa, pecas):
    """Devolve uma lista com o índice de cada peça que encaixa na mesa."""
    # Escreva o seu código aqui.


def adiciona_na_mesa(peca, mesa):
    """Devolve a mesa com a peça colocada em uma ponta em que ela encaixa."""
    # Escreva o seu código aqui.
