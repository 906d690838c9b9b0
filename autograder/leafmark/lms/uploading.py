"""A filled sheet in a form that its LMS takes, whatever a spreadsheet made of it, and how to upload it."""

import csv
import io

from .returning import MOODLE_ORDER
from .sheet import WESTERN, Sheet, folded

SIS = ["SIS User ID", "SIS Login ID"]
AFTER_SIS = ["Integration ID", "Root Account"]
SEPARATORS = {",": "Comma", ";": "Semicolon", "\t": "Tab"}
ENCODINGS = {WESTERN: "WINDOWS-1252", "utf_16": "UTF-16LE"}


def for_canvas(sheet: Sheet) -> tuple[bytes, list[str]]:
    """The file to upload to Canvas, and advice.

    It is UTF-8 without tabs, with the headings first and rows of one length, by which Canvas tells the separator.
    """
    identity = _canvas_identity(sheet)
    known = [sheet.column(folded(heading)) for heading in identity]
    width = max(len(row.cells) for row in [sheet.header, *sheet.rows])
    rest = [i for i in range(width) if i not in known and any(row[i] for row in [sheet.header, *sheet.rows])]
    rows = [[*identity, *(sheet.header[column] for column in rest)]]
    for row in sheet.rows:
        cells = row.cells + [""] * width
        rows.append(["" if column is None else cells[column] for column in [*known, *rest]])
        if folded(rows[-1][0]) == "points possible":
            rows[-1][0] = "    Points Possible"
    text = io.StringIO()
    csv.writer(text, delimiter=sheet.delimiter.replace("\t", ","), lineterminator="\n").writerows(rows)
    advice = ["Upload it in Canvas with Grades > Import."]
    if sheet.encoding == WESTERN:
        advice.append(f"{sheet.path} is not UTF-8, and was read as Windows Western: check any accents in its notes.")
    return text.getvalue().encode(), advice


def for_moodle(sheet: Sheet) -> tuple[bytes, list[str]]:
    """The file to upload to Moodle, and advice. It stays as it was saved, since Moodle's form asks how that is."""
    encoding, separator = ENCODINGS.get(sheet.encoding, "UTF-8"), SEPARATORS[sheet.delimiter]
    return sheet.to_bytes(), [
        'In the assignment\'s settings, under Feedback types, tick "Offline grading worksheet" and "Feedback files".',
        f'Use "Upload grading worksheet", with the encoding {encoding} and the separator {separator}.',
        MOODLE_ORDER,
        'If feedback is up already, tick "Allow updating records that have been modified more recently in Moodle than '
        'in the spreadsheet".',
    ]


def _canvas_identity(sheet: Sheet) -> list[str]:
    """The headings that Canvas wants first, in its order and spelling."""

    def present(headings: list[str]) -> list[str]:
        return [heading for heading in headings if folded(heading) in sheet.headings]

    names = ["LastName", "FirstName"] if present(["LastName"]) else ["Student"]
    logins = SIS + present(AFTER_SIS) if present([SIS[0], *AFTER_SIS]) else present(SIS)
    return [*names, "ID", *logins, "Section"]
