"""argparse's own messages, for which it ships no translations."""

ARGPARSE = {
    "usage: ": "uso: ",
    "positional arguments": "argumentos",
    "options": "opções",
    "show this help message and exit": "mostrar esta ajuda e sair",
    "%(prog)s: error: %(message)s\n": "%(prog)s: erro: %(message)s\n",
    "argument %(argument_name)s: %(message)s": "argumento %(argument_name)s: %(message)s",
    "unrecognized arguments: %s": "argumentos desconhecidos: %s",
    "the following arguments are required: %s": "faltam estes argumentos: %s",
    "expected one argument": "falta o valor",
    "expected at least one argument": "falta pelo menos um valor",
    "ignored explicit argument %r": "não aceita o valor %r",
    "invalid %(type)s value: %(value)r": "não é um número inteiro: %(value)r",
    "invalid choice: %(value)r (choose from %(choices)s)": (
        "opção inválida: %(value)r (escolha entre %(choices)s)"
    ),
    "invalid choice: %(value)r, maybe you meant %(closest)r? (choose from %(choices)s)": (
        "opção inválida: %(value)r; seria %(closest)r? (escolha entre %(choices)s)"
    ),
}
