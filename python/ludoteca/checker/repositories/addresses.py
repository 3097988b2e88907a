"""Turning what a student pasted into the address of a repository."""

import os
import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote, urlsplit

PROTOCOLS = ("https", "http", "ssh", "git", "file")
# On these sites the case of a name does not matter.
_SITES = ("github.com", "gitlab.com", "bitbucket.org")
_HOST = re.compile(r"[a-z0-9][a-z0-9.-]*")
_SSH_USER = re.compile(r"\w[\w.-]*")
_SHORT_SSH = re.compile(r"(?P<login>[\w.-]+@[\w.-]+):(?P<path>[\w~/][^@]*)")
_NO_PROTOCOL = re.compile(r"([a-z0-9-]+\.)+[a-z]{2,}/.+", re.IGNORECASE)
# To look at \\server\folder, Windows would log the teacher in to a server that a student chose.
_SHARED_FOLDER = re.compile(r"[\\/]{2}")
_PAGE = re.compile(r"(?P<repository>[^/]*(/[^/]+){2,}?)/(-|tree|blob|commits?)(/.*)?")
_PAGE_OF_A_VERSION = re.compile(r"(/-)?/(?P<kind>tree|blob|src|commits?)/(?P<place>.+)")


@dataclass(frozen=True)
class Address:
    """Where a repository is. Only `with_password` may hold a password."""

    url: str
    key: str
    """It is the same for each way to write the address of one repository."""
    name: str
    """The owner and the repository, as in "student-a/dominoes", or the name of a folder."""
    with_password: str | None = None
    place: str = ""
    """The branch, tag or commit that it names, and any folder in that, as in "main/week1"."""


def parse_address(text: str, folder: Path) -> Address | None:
    """Return the address in the text, or None if it is not one. A path starts from `folder`."""
    # To get past a form, a student may type ".". As a path, that is the teacher's own folder.
    if not re.search(r"\w", text) or not text.isprintable():
        return None
    try:
        if text.lower().startswith("file://"):
            # This is slow to import, and few lists need it.
            from urllib.request import url2pathname

            text = url2pathname(text[len("file://") :])
            if not Path(text).root:
                return None
        if _SHARED_FOLDER.match(text):
            return None
        if Path(text).is_absolute() or os.path.isdir(folder / _relative_path(text)):  # noqa: PTH112
            return _on_this_machine(folder / text)
        return _on_a_server(text)
    # On Windows, url2pathname gives IndexError for a colon with no drive before it.
    except (ValueError, OSError, IndexError):
        return None


def without_passwords(text: str) -> str:
    """Return the text with whatever comes before the @ of an address left out."""
    return re.sub(r"(?<=//)\S*@", "", text)


def rejected_without_password(text: str) -> str:
    """Return a text that is no address, fit to be shown. All before an @ may be a password."""
    return "..." + text[text.rindex("@") :] if "@" in text else text


def _relative_path(text: str) -> str:
    """Return the text without an end such as /tree/main, in case it is a relative path."""
    return text.partition("/tree/")[0]


def _on_this_machine(path: Path) -> Address:
    whole = path.as_posix()
    # A folder may itself be called "tree".
    repository = whole if os.path.isdir(path) else _without_page(whole)  # noqa: PTH112
    plain = repository.removesuffix(".git")
    spellings = [Path(repository), Path(plain), Path(f"{plain}.git")]
    found = Path(os.path.realpath(next(filter(os.path.isdir, spellings), path)))
    if found.name == ".git":
        found = found.parent
    name, place = found.name.removesuffix(".git"), _place(whole.removeprefix(repository))
    return Address(str(found), key=str(found), name=name, place=place)


def _on_a_server(text: str) -> Address | None:
    if short := _SHORT_SSH.fullmatch(text):
        parts = urlsplit(f"ssh://{short['login']}/{short['path']}")
    else:
        parts = urlsplit(f"https://{text}" if _NO_PROTOCOL.fullmatch(text) else text)
    host, port = parts.hostname or "", f":{parts.port}" if parts.port else ""
    if parts.scheme not in PROTOCOLS or not _HOST.fullmatch(host) or " " in text:
        return None
    if "@" in parts.path + parts.query + parts.fragment:
        # A password with a / or a ? in it has cut the address in the wrong place.
        return None
    if host.removeprefix("www.") in _SITES:
        host = host.removeprefix("www.")
    path = _without_page(parts.path.rstrip("/"))
    if host in ("github.com", "bitbucket.org"):
        # There, all that follows the owner and the name is a page of the repository.
        path = "/".join(path.split("/")[:3])
    name = path.strip("/").removesuffix(".git")
    if not name:
        return None
    key = f"{host}{port}/{name.lower() if host in _SITES else name}"
    location = f"{host}{port}{path}"
    place = _place(unquote(parts.path.removeprefix(path)))
    if parts.scheme == "ssh" and parts.username:
        if not _SSH_USER.fullmatch(parts.username):
            return None
        user = parts.username
        url = f"{user}@{host}:{path[1:]}" if short else f"ssh://{user}@{location}"
        return Address(url, key, name, place=place)
    # A token may stand in the place of the user's name, so that is kept out of `url` too.
    login = parts.netloc.rpartition("@")[0]
    with_password = (
        f"{parts.scheme}://{login}@{location}" if login and "http" in parts.scheme else None
    )
    return Address(f"{parts.scheme}://{location}", key, name, with_password, place)


def _without_page(path: str) -> str:
    """Return the path without an end such as /tree/main, which a browser adds."""
    page = _PAGE.fullmatch(path)
    return page["repository"] if page else path


def _place(page: str) -> str:
    """Return "main/week1" for a page such as /tree/main/week1 or /blob/main/week1/game.py."""
    found = _PAGE_OF_A_VERSION.fullmatch(page.rstrip("/"))
    if found is None or not page.isprintable():
        return ""
    return found["place"].rpartition("/")[0] if found["kind"] == "blob" else found["place"]
