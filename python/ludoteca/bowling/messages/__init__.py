"""The messages of bowling. Each file holds one subject, in English and in Portuguese."""

from ludoteca.bowling.messages import api, console, homework, league, page, steps

_FILES = (api, console, homework, league, page, steps)

EN = {key: text for file in _FILES for key, text in file.EN.items()}
PT = {key: text for file in _FILES for key, text in file.PT.items()}
