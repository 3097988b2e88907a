"""The steps of judging, which `ludoteca.checker.judge` takes in order."""
