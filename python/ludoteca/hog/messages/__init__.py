"""The messages of Hog. Each file holds one subject, in English and in Portuguese."""

from ludoteca.hog.messages import api, console, homework, page

_FILES = (api, console, homework, page)

EN = {key: text for file in _FILES for key, text in file.EN.items()}
PT = {key: text for file in _FILES for key, text in file.PT.items()}
