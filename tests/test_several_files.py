"""Hand-ins of several files: no work in them is dropped in silence, and nobody is asked about a mere copy."""

import pytest

from leafmark.course.settings import Settings
from leafmark.submissions.files import Unreadable
from leafmark.submissions.incoming import Incoming, stage
from leafmark.submissions.submission import read_submission

from .kinds import CLEAN
from .kit import assignment, put, zip_of

SMALL = Settings(files=10, archive_mb=0.5)


@pytest.fixture
def read(tmp_path):
    def read_files(files, settings=None, name="trees"):
        for path, content in files.items():
            put(tmp_path / path, content)
        return read_submission(tmp_path, assignment(name), settings or Settings())

    return read_files


def test_what_is_not_read_counts_towards_no_limit_of_a_zip(read):
    unread = {f"trees/.venv/lib/{n}.py": bytes(20_000) for n in range(50)} | {"trees/data.csv": bytes(10**6)}
    found = read({"work.zip": zip_of(unread | {"trees/trees.ipynb": CLEAN})}, SMALL)
    assert (found.file, found.doubt) == ("work.zip/trees/trees.ipynb", "")


@pytest.mark.parametrize(
    ("members", "cause"),
    [
        ({f"{n}.py": "" for n in range(11)}, "more than 10 files"),
        ({f".venv/{n}": "" for n in range(201)}, "more than 200 files"),
        ({f"{n}.zip": zip_of({f".venv/{n}": "" for n in range(150)}) for n in range(2)}, "more than 200 files"),
        ({f"{n}.py": bytes(300_000) for n in range(2)}, "size limit"),
    ],
)
def test_a_zip_past_the_limits_is_refused(read, members, cause):
    with pytest.raises(Unreadable, match=cause):
        read({"work.zip": zip_of(members)}, SMALL)


def test_an_environment_crowds_nothing_out_of_a_collected_folder(tmp_path):
    names = [*(f".venv/{n}.py" for n in range(20)), "trees.ipynb", "reflection.pdf"]
    folder = stage([Incoming(name, 0, bytes) for name in names], tmp_path, SMALL)
    assert (folder / "reflection.pdf").exists()
