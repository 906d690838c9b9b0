"""nbgrader's own feedback pages, for an ordinary assignment."""

from nbgrader.converters import GenerateFeedback

from ..errors import LeafmarkError
from ..gradebook.converting import convert, converter_for
from ..gradebook.ordinary_book import OrdinaryBook
from ..gradebook.standing import Standing


def draw_pages(book: OrdinaryBook, standing: Standing) -> None:
    """Have nbgrader draw the pages if the marks have changed, so edited pages stay. No mark means no page."""
    course, name, student = book.course, book.assignment.name, standing.student
    pages = list(course.folder("feedback", name, student).glob("*.html"))
    if not standing.has_mark:
        for page in pages:
            page.unlink()
    elif course.folder("autograded", name, student).exists() and not (pages and book.is_drawn(standing)):
        if failure := convert(converter_for(GenerateFeedback, course, name), student, force=True):
            raise LeafmarkError(f"nbgrader cannot draw the feedback of {student}: {failure}")
        book.note_drawn(standing)
