"""`leafmark settle`: the instructor's word on when a hand-in came, or from whom."""

from typing import Literal

from ..errors import LeafmarkError
from ..gradebook.book import Book
from ..gradebook.flags import deserves_flag
from ..pages.feedback import write_feedback
from ..submissions.receipt import read_receipt
from ..submissions.times import parse_stamp


def settle(book: Book, student: str, time: Literal["claimed", "arrived"] | None, account: int | None) -> str:
    """Record the choice, and say where the student then stands."""
    folder = book.course.folder("submitted", book.assignment.name, student)
    if (receipt := read_receipt(folder)) is None:
        raise LeafmarkError(f"No work of {student}'s on {book.assignment.name} was collected from the exchange.")
    if time:
        receipt.count_from(parse_stamp(receipt.arrived if time == "arrived" else receipt.claimed), folder)
    if account is not None:
        if account not in (senders := [receipt.account, *receipt.rivals]):
            raise LeafmarkError(f"The work of {student} came from account {' or '.join(map(str, senders))}.")
        receipt.chosen = account
    receipt.save(folder)
    standing = book.standing(student)
    book.flag(student, deserves_flag(standing))
    write_feedback(book, standing)
    return " ".join([f"{standing.status.words}.", *standing.doubts])
