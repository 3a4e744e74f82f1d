"""Summaries of the saved games. Judging thousands is slow, so the summaries are cached until a game's file changes."""

import marshal
import os
from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import closing, suppress
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from narrator.engine.messages import Message
from narrator.errors import NarratorError
from narrator.parsing import yaml_tree
from narrator.system.atomic import write_bytes
from narrator.system.os_errors import cause
from narrator.system.paths import cache_folder
from narrator.system.reporter import Reporter
from narrator.text import inert
from narrator.userdata import result_notes, saved_games, waiting_games
from narrator.wording import current

_WORTH_A_PROCESS = 250  # games, which take a few times as long to judge as a process takes to start


class Summary(NamedTuple):
    """The result of one saved game. It holds no secret of a game that is still being played."""

    name: str
    played: str = ""
    game: str = ""  # empty if the file is damaged
    players: Sequence[str] = ()
    winners: Sequence[str] | None = None
    parts: Sequence[Sequence[str]] = ()  # once it is over: each player, with their role and team
    resumable: bool = False  # for a damaged file: whether it seems to be an unfinished game
    damage: str = ""  # the first error in a damaged file
    cards: Sequence[str] = ()  # the cards of its role set, sorted
    called: Mapping[str, str] = {}  # the aliases that it gave its roles

    @property
    def path(self) -> Path:
        return saved_games.latest_path_of(self.name)


class _File(NamedTuple):
    name: str
    path: str
    stamp: list[int]  # the time of saving, and whatever else changes with the file


def newest_first(
    reporter: Reporter, since: float | None = None, on_every_core: bool = False
) -> Generator[Summary, None, None]:
    """Yield the summaries, most recently saved first. With `since`, skip games saved before that timestamp.

    Waiting games are included. New summaries are written to the cache when the generator ends or is closed.
    Only a command that wants all the games should ask for `on_every_core`.
    """
    waiting_games.deliver()
    files, cache = _files(reporter), _read_cache()
    code = current.language().code  # a damaged game's error is cached as text, so its stamp includes the language
    known = {
        name: cache[name] for name, _, stamp in files if name in cache and cache[name][0] in (stamp, [*stamp, code])
    }
    files = [file for file in files if since is None or file.stamp[0] >= since * 1e9]
    unknown = [file for file in files if file.name not in known]
    found = _on_every_core(unknown) if on_every_core else (_noted(file) or _summary(file.name) for file in unknown)
    judging = reporter.track(found, len(unknown), Message("progress.history"))
    changed = len(known) != len(cache)
    try:
        for name, _, stamp in files:
            if name in known:
                yield Summary(*known[name][1:])
                continue
            summary, is_cacheable = next(judging)
            if is_cacheable:
                known[name], changed = [[*stamp, code] if summary.damage else stamp, *summary], True
            yield summary
        next(judging, None)  # finishes the progress bar
    finally:
        if changed:
            _write_cache(known)
        found.close()


def latest(wanted: Callable[[Summary], bool], reporter: Reporter) -> Summary | None:
    """Return the most recently saved game for which `wanted` is true, or None."""
    with closing(newest_first(reporter)) as summaries:
        return next(filter(wanted, summaries), None)


def _files(reporter: Reporter) -> list[_File]:
    """Return each game's file, newest first."""
    found: dict[str, _File] = {}
    try:
        found = _files_in(saved_games.folder())
    except (FileNotFoundError, NotADirectoryError):
        pass
    except OSError as error:
        reporter.notice(Message("history.unreadable", folder=inert(saved_games.folder()), why=cause(error)))
    with suppress(OSError):
        for name, file in _files_in(saved_games.waiting_folder()).items():
            found[name] = file
            if saved_games.latest_path_of(name) == saved_games.path_of(name):  # the game waits to be removed
                del found[name]
    return sorted(found.values(), key=lambda file: (file.stamp[0], file.name), reverse=True)


def _files_in(folder: Path) -> dict[str, _File]:
    found = {}
    with os.scandir(folder) as entries:
        for entry in (entry for entry in entries if entry.name.endswith(".yaml")):
            try:
                stat = entry.stat()
                stamp = [stat.st_mtime_ns, stat.st_ctime_ns, stat.st_size, stat.st_ino]
            except OSError:
                stamp = [0]
            name = entry.name.removesuffix(".yaml")
            found[name] = _File(name, entry.path, stamp)
    return found


def _on_every_core(files: Sequence[_File]) -> Generator[tuple[Summary, bool], None, None]:
    """Yield each file's summary, and share the judging of those that have no note if they are many."""
    from narrator.formats import languages
    from narrator.system import cores

    noted = [_noted(file) for file in files]
    names = [file.name for file, found in zip(files, noted, strict=True) if not found]
    in_this_language = partial(languages.choose, current.language().source)
    with closing(cores.shared(_summary, names, _WORTH_A_PROCESS, in_this_language)) as judged:
        compacted = ((_compact(summary), is_cacheable) for summary, is_cacheable in judged)
        yield from (found or next(compacted) for found in noted)


def _noted(file: _File) -> tuple[Summary, bool] | None:
    note = result_notes.read(file.path)
    return (_compact(Summary(file.name, **note)), True) if note else None


def _summary(name: str) -> tuple[Summary, bool]:
    """Judge a game. Return its summary, and whether that may be cached.

    A file that cannot be opened is not cached, because a virus scanner may have locked it for a moment.
    """
    entry = saved_games.read(saved_games.latest_path_of(name))
    if entry.judged:
        outcome, called = entry.judged.outcome, entry.judged.called
        resumable = outcome.winners is None and yaml_tree.part(entry.root, "pending") is not None
        facts = result_notes.facts(outcome)
        summary = Summary(name, entry.played, resumable=resumable, cards=_cards(entry), called=dict(called), **facts)
        return _compact(summary), True
    try:
        return Summary(name, resumable=b"pending:" in entry.path.read_bytes(), damage=entry.damage), True
    except OSError:
        return Summary(name, damage=entry.damage), False


def _cards(entry: saved_games.SavedGame) -> list[str]:
    setup = yaml_tree.part(entry.root, "setup")
    cards = setup and yaml_tree.part(setup, "roles")
    return sorted(str(card.value) for card in cards.value) if cards and isinstance(cards.value, list) else []


def _compact(summary: Summary) -> Summary:
    """Return an equal summary that shares its lists with others, since the same people play with the same cards."""
    return summary._replace(
        game=_shared_text(summary.game),
        players=_shared(*summary.players),
        winners=None if summary.winners is None else _shared(*summary.winners),
        parts=[_shared(*part) for part in summary.parts],
        cards=_shared(*summary.cards),
    )


@lru_cache(maxsize=4096)
def _shared(*texts: str) -> Sequence[str]:
    return list(map(_shared_text, texts))


@lru_cache(maxsize=4096)
def _shared_text(text: str) -> str:
    return str(text)  # marshal refuses a subclass


def _cache_file() -> Path:
    return cache_folder() / "history-index"


def _read_cache() -> dict[str, list[Any]]:
    with suppress(OSError, ValueError, EOFError, TypeError):  # another version of Python may have written it
        checksum, _, body = _cache_file().read_bytes().partition(b"\n")
        if checksum == result_notes.checksum(body).encode():
            return dict(marshal.loads(body))
    return {}


def _write_cache(known: dict[str, list[Any]]) -> None:
    body = marshal.dumps(known)  # unlike JSON, it keeps what is shared
    with suppress(NarratorError, OSError):
        write_bytes(_cache_file(), b"\n".join((result_notes.checksum(body).encode(), body)))
