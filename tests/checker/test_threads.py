"""Checking live objects while other threads are at work."""

import builtins
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

import ludoteca
from ludoteca.checker import Assignment, Exercise

WEEK = Assignment("Week", [Exercise("same", lambda n: n, [(n,) for n in range(50)])])


@pytest.mark.slow
def test_checks_from_many_threads_leave_python_as_it_was():
    before = sys.stdout, sys.stdin, builtins.input, time.sleep
    with ThreadPoolExecutor(4) as pool:
        reports = pool.map(lambda _: ludoteca.check({"same": lambda n: n}, WEEK), range(40))
        assert all(reports)
    assert (sys.stdout, sys.stdin, builtins.input, time.sleep) == before


def test_only_the_students_code_is_silenced(capsys):
    def same(n):
        print("from the student")
        if n == 1:
            thread = threading.Thread(target=print, args=["from another thread"])
            thread.start()
            thread.join()
        return n

    assert ludoteca.check(same, WEEK)
    assert capsys.readouterr().out == "from another thread\n"
