"""What every game uses to meet people: the terminal, commands, markup and the page's controls."""
