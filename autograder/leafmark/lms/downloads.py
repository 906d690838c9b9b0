"""Telling from the names in a download which file is whose, and which files are one attempt."""

import math
import re
import unicodedata
from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath
from statistics import median
from typing import NamedTuple

from ..submissions.attempts import System
from ..submissions.entry import could_hold_work, is_clutter
from ..submissions.incoming import Incoming
from .forms import FORMS, suffix_of

MOODLE_NAME = re.compile(r"(?:[^/]*/)*?((([^/]*?)_(\d+)_assignsubmission_)([a-z]+)_?)/?(.+)")
CANVAS_IDS = re.compile(r"_(?=([1-9]\d{0,19})_([1-9]\d{0,19})_(.+))")
CANVAS_ANONYMOUS = re.compile(r"(?:LATE_)?anon_(?!LATE_)([A-Za-z0-9]+)_([1-9]\d{0,19})_(.+)")
CANVAS_TYPED = re.compile(r"(\w*?)(?:_LATE)?_([1-9]\d*)_((?:text|link)\.html)")
CANVAS_REPEAT = re.compile(r"-(\d+|[0-9a-f-]{36})$")
COPY_NUMBER = r"( ?\(\d+\)|-copy\d*|-\d)"
SYSTEM_FILES = {"thumbs.db", "desktop.ini"}
LONGEST_NAME = 240  # Bytes, which every file system takes.


class CanvasName(NamedTuple):
    """The parts of a file's name in a download from Canvas."""

    person: str
    user: str  # Their id.
    attachment: int  # The upload's id, which grows with time. Typed text has 0.
    file: str  # The student's own name for it.


class Upload(NamedTuple):
    """One file from Canvas, under the student's own name for it."""

    order: int  # Its attachment id.
    prefix: str  # What Canvas put before that name.
    file: Incoming


@dataclass
class Attempt:
    """The files that one person handed in together. The fields mean what they do in an Origin."""

    key: str
    name: str
    prefix: str = ""
    order: int = 0
    file: str = ""  # The student's name for the file that `prefix` stands for.
    files: list[Incoming] = field(default_factory=list)
    digest: str = ""  # Of the files as they would lie in submitted/.


@dataclass
class Download:
    system: System = System.PLAIN
    attempts: list[Attempt] = field(default_factory=list)  # A student's earlier ones come first.
    unplaced: list[str] = field(default_factory=list)


def sort_download(files: list[Incoming], titles: list[str], known: set[str]) -> Download:
    """Sort a download's files into attempts.

    `titles` are the assignment's name, then any others that its notebooks have. `known` are students' names.
    """
    download = Download()
    usable, download.unplaced = usable_files(files)
    if any(MOODLE_NAME.fullmatch(file.name) for file in usable):
        _sort_moodle(usable, download)
        return download
    usable = _unwrapped(usable, titles, {name.casefold() for name in known})
    from_canvas = [file for file in usable if _canvas_names(file.name)]
    if len(from_canvas) * 2 >= len(usable) > 0:
        _sort_canvas(usable, titles, download)
    else:
        _sort_plain(usable, titles, download)
    return download


def usable_files(files: list[Incoming]) -> tuple[list[Incoming], list[str]]:
    """Those that are no clutter and can be written safely, and a line about each that cannot."""
    usable, refused = [], []
    for file in sorted(files, key=lambda file: file.name):
        file = replace(file, name=unicodedata.normalize("NFC", file.name.encode(errors="replace").decode()))
        path = PurePosixPath(file.name)
        if path.is_absolute() or ".." in path.parts or any(len(part.encode()) > LONGEST_NAME for part in path.parts):
            refused.append(f"{file.name}: its name is too long, or leads out of the download")
        elif not is_clutter(file.name) and path.name.lower() not in SYSTEM_FILES:
            usable.append(replace(file, name=path.as_posix()))
    return usable, refused


def without_copy_number(stem: str) -> str:
    return re.sub(rf"(?i){COPY_NUMBER}$", "", stem)


def _sort_moodle(files: list[Incoming], download: Download) -> None:
    download.system = System.MOODLE
    people: dict[tuple[str, str], Attempt] = {}
    for file in files:
        if found := MOODLE_NAME.fullmatch(file.name):
            folder, start, name, key, plugin, rest = found.groups()
            attempt = people.setdefault((key, name), Attempt(key, name, start + "file"))
            if plugin == "file":
                attempt.prefix = folder
            attempt.files.append(replace(file, name=rest if plugin == "file" else f"{plugin}/{rest}"))
        else:
            download.unplaced.append(f"{file.name}: Moodle did not name it")
    download.attempts = list(people.values())


def _canvas_names(name: str) -> list[CanvasName]:
    """Each way to take a file's name apart, if Canvas made it."""
    if found := CANVAS_ANONYMOUS.fullmatch(name):
        return [] if "/" in name else [CanvasName("anon", found[1], int(found[2]), found[3])]
    if found := CANVAS_TYPED.fullmatch(name):
        return [CanvasName(found[1], found[2], 0, found[3])]
    ways = []
    for found in CANVAS_IDS.finditer(name):
        person = name[: found.start()]
        # Canvas writes no space, dot or dash into a person's name, and no folder.
        if re.fullmatch(r"[^\s./-]*", person) and "/" not in name:
            way = CanvasName(person.removesuffix("_LATE"), found[1], int(found[2]), found[3])
            if person.endswith("_LATE"):
                return [way]
            ways.append(way)
    return ways


def _likeliest(ways: list[CanvasName], usual_attachment: float | None) -> CanvasName:
    """Choose one, since a person's name or a file's may hold a number too."""
    if usual_attachment:  # One assignment's attachment ids lie close together.
        return min(ways, key=lambda way: abs(math.log((way.attachment or 1) / usual_attachment)))
    return next((way for way in ways if len(way.user) >= 3), ways[0])


def _sort_canvas(files: list[Incoming], titles: list[str], download: Download) -> None:
    download.system = System.CANVAS
    named = [(file, _canvas_names(file.name)) for file in files]
    certain = [ways[0].attachment for _, ways in named if len(ways) == 1 and ways[0].attachment]
    usual = median(certain) if certain else None
    people: defaultdict[tuple[str, str], list[Upload]] = defaultdict(list)
    for file, ways in named:
        if not ways:
            download.unplaced.append(f"{file.name}: Canvas did not name it")
            continue
        way = _likeliest(ways, usual)
        prefix = file.name.removesuffix(way.file)
        people[way.user, way.person].append(Upload(way.attachment, prefix, replace(file, name=way.file)))
    for (key, name), uploads in people.items():
        download.attempts += [_canvas_attempt(key, name, together) for together in _cut(uploads, titles)]


def _cut(uploads: list[Upload], titles: list[str]) -> list[list[Upload]]:
    """Cut one person's uploads into attempts. A new one begins when the work comes again, or lateness changes.

    Other files prove nothing, since plot-2.png may be the student's own name and not Canvas's for a repeat.
    """
    names = {upload: _without_repeat(upload.file.name, titles) for upload in uploads}
    best = max(_likeness_to_work(name, titles) for name in names.values())
    work = {name for name in names.values() if _likeness_to_work(name, titles) == best and could_hold_work(name)}
    attempts: list[list[Upload]] = []
    for upload in sorted(uploads, key=lambda upload: upload.order):
        name = names[upload]
        if not attempts or ("LATE_" in upload.prefix) != ("LATE_" in attempts[-1][-1].prefix):
            attempts.append([])
        elif name in work and name in (earlier := [names[other] for other in attempts[-1]]):
            start = _start_of_repeats(earlier, work)
            attempts[-1:] = attempts[-1][:start], attempts[-1][start:]
        attempts[-1].append(upload)
    return attempts


def _without_repeat(name: str, titles: list[str]) -> str:
    """A file's name without the number that Canvas gives a repeat."""
    path = PurePosixPath(name)
    return name if path.stem in titles else CANVAS_REPEAT.sub("", path.stem) + path.suffix


def _likeness_to_work(name: str, titles: list[str]) -> tuple[bool, bool, bool]:
    return _is_notebook(name), could_hold_work(name), _names_nobody(name, titles)


def _start_of_repeats(names: list[str], work: set[str]) -> int:
    """Where the files begin that were sent again just ahead of the work, and so belong to its new attempt."""
    after_work = max(index for index, name in enumerate(names) if name in work) + 1
    return next((index for index in range(after_work, len(names)) if names[index] in names[:after_work]), len(names))


def _canvas_attempt(key: str, name: str, uploads: list[Upload]) -> Attempt:
    attempt = Attempt(key, name, order=uploads[-1].order, files=[upload.file for upload in uploads])
    for _, prefix, file in uploads:
        is_first_upload = not attempt.file or attempt.prefix.endswith(f"_{key}_")  # Typed text has no file id.
        if is_first_upload or _rank(file.name) <= _rank(attempt.file):
            attempt.prefix, attempt.file = prefix, file.name
    return attempt


def _rank(name: str) -> int:
    """How well a file of this name can carry feedback; the lower the better."""
    return list(FORMS).index(suffix_of(name)) if suffix_of(name) in FORMS else len(FORMS)


def _sort_plain(files: list[Incoming], titles: list[str], download: Download) -> None:
    entries: defaultdict[str, list[Incoming]] = defaultdict(list)
    for file in files:
        top, slash, rest = file.name.partition("/")
        if not slash and (not could_hold_work(top) or _names_nobody(top, titles)):
            download.unplaced.append(f"{top}: it is neither a student's folder nor a notebook named after one")
        elif not slash and (owner := _without(titles[1:], stem := PurePosixPath(top).stem)) != stem:
            entries[f"{owner}.ipynb"].append(file)  # sam_part1.ipynb and sam_part2.ipynb are one student's.
        else:
            entries[top + slash].append(replace(file, name=rest or top))
    for entry, own in entries.items():
        notebooks = [PurePosixPath(file.name) for file in own if _is_notebook(file.name)]
        twins = Counter(path.name for path in notebooks if path.parts[0].lower() != titles[0].lower())
        if max(twins.values(), default=0) > 1 and all(len(path.parts) > 1 for path in notebooks):
            download.unplaced.append(f"{entry}: it seems to hold several students' folders, so import it on its own")
            continue
        name = entry[:-1] if entry.endswith("/") else PurePosixPath(entry).stem
        download.attempts.append(Attempt(entry, _without(titles[:1], name), files=own))


def _without(titles: list[str], name: str) -> str:
    """A name without any of the titles at its start or end, so that sam_trees gives sam."""
    for title in map(re.escape, sorted(titles, key=len, reverse=True)):
        name = re.sub(rf"(?i)^{title}[ _-]+(?=\w)|(?<=\w)[ _-]+{title}$", "", name)
    return name


def _unwrapped(files: list[Incoming], titles: list[str], known: set[str]) -> list[Incoming]:
    """The files without the folders that hold everything, unless such a folder is a lone student's."""
    while len({file.name.partition("/")[0] for file in files}) == 1 and all("/" in file.name for file in files):
        inner = [replace(file, name=file.name.partition("/")[2]) for file in files]
        parts = [part for file in inner if _is_notebook(file.name) for part in file.name.split("/")]
        is_named_after_a_student = files[0].name.partition("/")[0].casefold() in known
        names_nobody_inside = bool(parts) and all(_names_nobody(part, titles) for part in parts)
        if is_named_after_a_student or names_nobody_inside:
            break
        files = inner
    return files


def _names_nobody(name: str, titles: list[str]) -> bool:
    return any(re.fullmatch(rf"(?i){re.escape(title)}{COPY_NUMBER}?(\.\w+)?", name) for title in titles)


def _is_notebook(name: str) -> bool:
    return name.lower().endswith(".ipynb")
