"""The captions and headings of tables."""

# In English, a heading is its record's key.
_COLUMNS_PT = {
    "average": "média",
    "best": "melhor",
    "best_dice": "melhor escolha",
    "bot": "bot",
    "bowler": "jogador",
    "chance": "chance",
    "cost": "custo",
    "dice": "dados",
    "end": "ponta",
    "exact": "exato",
    "first": "começando",
    "games": "jogos",
    "handicap": "handicap",
    "high": "máximo",
    "high_game": "melhor jogo",
    "high_series": "melhor série",
    "line": "jogadas",
    "line_number": "linha",
    "loss": "perda",
    "losses": "derrotas",
    "low": "mínimo",
    "mean": "média",
    "mean_win_rate": "taxa média de vitória",
    "move": "jogada",
    "name": "nome",
    "night": "noite",
    "number": "número",
    "opponent_score": "pontos do adversário",
    "pins": "pinos",
    "pins_with_handicap": "pinos com handicap",
    "played": "jogada",
    "points": "pontos",
    "problem": "problema",
    "rank": "posição",
    "reach": "frequência",
    "recorded": "anotado",
    "score": "pontos",
    "seat": "assento",
    "second": "em segundo",
    "share": "parcela",
    "spare_rate": "taxa de spares",
    "strike_rate": "taxa de strikes",
    "tab": "aba",
    "team": "equipe",
    "ties": "empates",
    "tile": "peça",
    "value": "saldo",
    "wins": "vitórias",
}

EN = {
    **{f"column_{key}": key.replace("_", " ") for key in _COLUMNS_PT},
    "rows_omitted": "... and {count:,} more",
    "caption_sheet": "Rows: {rows:,}. With a problem: {problems:,}.",
    "caption_hog_tournament": "Hog tournament: every pair of strategies, solved exactly",
    "caption_win_rate": "The exact chance of winning at Hog",
    "caption_mistakes": "Hog mistakes, worst first",
    "caption_costliest": "The costliest positions. In all, the strategy gives away {total:.2%}.",
    "caption_solution": (
        "The best move, and how many more points its side will score than the other"
    ),
    "caption_games": (
        "{games:,} games from seed {seed}: {blocked:,} blocked, {ties:,} tied, {starter_wins:,} "
        "won by the starter's side ({low:.1%} to {high:.1%}). Shares split ties."
    ),
    "caption_matches": (
        "{games:,} matches to {target:,} from seed {seed}, in {deals:,} games: {blocked:,} of "
        "those blocked. Shares split ties."
    ),
    "cell_yes": "yes",
    "cell_no": "no",
    "solution_left": "left",
    "solution_right": "right",
    "solution_up": "up",
    "solution_down": "down",
}

PT = {
    **{f"column_{key}": heading for key, heading in _COLUMNS_PT.items()},
    "rows_omitted": "... e mais {count:,}",
    "caption_sheet": "Linhas: {rows:,}. Com problema: {problems:,}.",
    "caption_hog_tournament": "Torneio de Hog: cada par de estratégias, com cálculo exato",
    "caption_win_rate": "A chance exata de vitória no Hog",
    "caption_mistakes": "Erros no Hog, a começar pelo pior",
    "caption_costliest": "As posições que mais custam. Ao todo, a estratégia perde {total:.2%}.",
    "caption_solution": (
        "A melhor jogada, e quantos pontos o seu lado ainda marca a mais que o outro"
    ),
    "caption_games": (
        "{games:,} {games:mão|mãos} com a semente {seed}. Fechadas: {blocked:,}; empatadas: "
        "{ties:,}; vencidas pelo lado que saiu: {starter_wins:,} (de {low:.1%} a {high:.1%}). As "
        "parcelas dividem os empates."
    ),
    "caption_matches": (
        "{games:,} {games:partida|partidas} até {target:,} com a semente {seed}. Mãos: {deals:,};"
        " fechadas: {blocked:,}. As parcelas dividem os empates."
    ),
    "cell_yes": "sim",
    "cell_no": "não",
    "solution_left": "esquerda",
    "solution_right": "direita",
    "solution_up": "cima",
    "solution_down": "baixo",
}
