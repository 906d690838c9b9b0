"""What `collect` saw of a hand-in that its sender cannot choose: when it arrived, and from which account."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from datetime import datetime, timedelta
from pathlib import Path

from ..course.files import write
from ..course.records import DAMAGED
from .files import TIMESTAMP, sidecar
from .times import parse_stamp, stamp

RECEIPT = ".leafmark-receipt.json"  # Hidden, so it is no part of the work.
FORMAT = 1
SLACK = timedelta(minutes=5)  # Copying takes time, and a file server has a clock of its own.


@dataclass
class Receipt:
    claimed: str  # The time that counts, as in timestamp.txt.
    arrived: str  # That time by the file system.
    newest: str  # The time of the last hand-in, which is later if the same work came again.
    account: int
    rivals: list[int] = field(default_factory=list)  # Other accounts that have as good a claim to the student's id.
    chosen: int | None = None  # The account that the instructor says is the student's.

    def doubts(self, timestamp: datetime | None, due: datetime | None) -> list[str]:
        """Why a person must look. A timestamp.txt that the instructor has changed is not doubted."""
        doubts = []
        claimed, arrived = parse_stamp(self.claimed), parse_stamp(self.arrived)
        if due and timestamp == claimed and (claimed > due) != (arrived > due) and abs(arrived - claimed) > SLACK:
            doubts.append(
                f"It is dated {claimed:%Y-%m-%d %H:%M} UTC, but the file system says {arrived:%Y-%m-%d %H:%M}, on the "
                "other side of the deadline. Choose with `leafmark settle --time`."
            )
        if self.chosen not in (None, self.account):
            doubts.append(f"This is not the work of account {self.chosen}. Run `nbgrader collect` to fetch that.")
        elif self.rivals and self.chosen is None:
            doubts.append(
                f"It came from account {self.account}, and other work under this id came from account "
                f"{', '.join(map(str, self.rivals))}. Choose with `leafmark settle --account`."
            )
        return doubts

    def save(self, folder: Path) -> None:
        write(folder / RECEIPT, json.dumps({"format": FORMAT} | asdict(self)))

    def count_from(self, moment: datetime, folder: Path) -> None:
        """Take this as the true time of the work in `folder`."""
        self.claimed = self.arrived = stamp(moment)
        write(folder / TIMESTAMP, self.claimed)


def read_receipt(folder: Path) -> Receipt | None:
    """The receipt in a folder. None for work that did not come through the exchange."""
    with suppress(*DAMAGED):
        data = json.loads(sidecar(folder, RECEIPT) or "")
        if data.pop("format") == FORMAT:
            receipt = Receipt(**data)
            # A download could hold any file of this name. This call raises unless its times can be read.
            receipt.doubts(parse_stamp(receipt.newest), None)
            return receipt
    return None


def newest_in(folder: Path) -> datetime | None:
    """When the work in this folder was last handed in."""
    receipt = read_receipt(folder)
    return parse_stamp(receipt.newest) if receipt else submitted_at(folder)


def submitted_at(folder: Path) -> datetime | None:
    with suppress(ValueError):
        return parse_stamp(sidecar(folder, TIMESTAMP) or "")
    return None
