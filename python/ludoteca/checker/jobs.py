"""A job is something to do in a worker process.

It ends in one of three ways: with its answer, with a CheckError that is the student's fault, or
with a CheckError that is not, which carries a traceback.
"""

from abc import ABC, abstractmethod
from dataclasses import asdict, dataclass
from importlib import import_module
from typing import Any, Generic, TypeVar

from ludoteca.checker.denials import Denials, watching_for_denials
from ludoteca.checker.failures import CheckError, blame, explain
from ludoteca.checker.guard import Guard
from ludoteca.checker.sandbox import usage
from ludoteca.checker.sandbox.channel import Ending
from ludoteca.checker.sandbox.launcher import NoWorkerError
from ludoteca.checker.sandbox.supervisor import NoAnswerError, Supervisor
from ludoteca.checker.sandbox.worker import TaskGuard
from ludoteca.checker.sandbox.workspace import Workspace
from ludoteca.checker.silence import silence_process
from ludoteca.files import as_text
from ludoteca.words import Words, load_all_messages

Answer = TypeVar("Answer")


@dataclass(frozen=True, kw_only=True)
class Job(ABC, Generic[Answer]):
    """A job goes to its worker as a pickle. Its answer comes back as JSON, which runs no code."""

    words: Words

    def prepare(self) -> list[str]:
        """Do what needs the teacher's own files, in the worker, before it is confined.

        Return the paths that the student's code must still be able to read.
        """
        return []

    @abstractmethod
    def run(self, guard: Guard) -> Answer:
        """Do the job, in the worker's own folder. The student's code must run under the guard."""

    def encode(self, answer: Answer) -> Any:
        """Return the answer as values that JSON can hold."""
        return answer

    def decode(self, data: Any) -> Answer:
        """Return the answer that `encode` was given."""
        answer: Answer = data
        return answer

    def __call__(self, guard: TaskGuard) -> dict[str, Any]:
        """Run the job, and return its answer or its error. This is what the worker calls."""
        load_all_messages()
        denials = Denials()
        with silence_process():
            try:
                readable = guard.run_task(self.prepare)
                with watching_for_denials(denials, *guard.confine(readable), self.words):
                    answer = guard.run_task(lambda: self.run(guard))
                return {"answer": self.encode(answer), **asdict(denials)}
            except BaseException as error:
                return {"error": asdict(explain(error, self.words)), **asdict(denials)}


def run_job(
    job: Job[Answer], supervisor: Supervisor, workspace: Workspace, denials: Denials
) -> Answer:
    """Return the job's answer from a worker, or raise CheckError.

    What the student's code could not do is added to `denials`.
    """
    words = job.words
    supervisor.launcher.prepare_later(_WarmUp(type(job).__module__))
    try:
        reply = supervisor.run(job, workspace)
    except NoAnswerError as error:
        raise CheckError("student", _why_no_answer(error.ending, words)) from None
    except NoWorkerError as error:
        raise CheckError("machine", words("worker_did_not_start"), str(error)) from None
    except OSError as error:
        raise blame("machine", error, words) from None
    # The student's code shared a process with this reply, so it may hold anything.
    try:
        denials.notes += map(str, reply["notes"])
        denials.missing_files += map(str, reply["missing_files"])
        if "error" not in reply:
            return job.decode(reply["answer"])
        failure = CheckError(**reply["error"])
        failure.message(words)
    except Exception:
        failure = CheckError("student", words("garbled_answer"))
    raise failure


def _why_no_answer(ending: Ending, words: Words) -> str:
    match ending:
        case Ending.TOO_MANY_PROCESSES:
            return words("too_many_processes", most=usage.MOST_PROCESSES)
        case Ending.TOO_MUCH_DISK:
            megabytes = usage.MOST_NEW_BYTES // 1_000_000
            return words("too_much_disk", megabytes=megabytes, most=usage.MOST_NEW_FILES)
        case Ending.ANSWERED:
            return words("garbled_answer")
        case _:
            return words("could_not_finish")


@dataclass(frozen=True)
class _WarmUp:
    """A preparation: load a job's module, the messages, and the slow library that reads text."""

    module: str

    def __call__(self) -> None:
        import_module(self.module)
        load_all_messages()
        as_text("peça".encode())
