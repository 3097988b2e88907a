import pytest

from ludoteca.console import main


@pytest.fixture
def play(monkeypatch, tmp_path, capsys):
    """Runs a command in this process, and returns its exit status and all that it showed.

    A function among the entries is called when its turn comes.
    """

    def play(arguments, entries, *, at_a_terminal=True):
        waiting = iter(entries)

        def next_entry(question):
            print(question)
            for entry in waiting:
                if isinstance(entry, str):
                    return entry
                entry()
            raise EOFError

        monkeypatch.chdir(tmp_path)
        monkeypatch.setenv("COLUMNS", "80")
        monkeypatch.setattr("builtins.input", next_entry)
        monkeypatch.setattr("sys.stdin.isatty", lambda: at_a_terminal)
        status = main([*arguments, "--lang", "en"])
        return status, " ".join("".join(capsys.readouterr()).split())

    return play
