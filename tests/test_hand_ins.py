"""When work came, and from whom: time zones, and nbgrader's real exchange."""

import logging
import os
import pwd
from datetime import UTC, datetime, timedelta

import pytest
from nbgrader.api import Gradebook
from nbgrader.auth import Authenticator
from nbgrader.coursedir import CourseDirectory

from leafmark.adapter import exchange
from leafmark.course.course import open_course
from leafmark.lms.importing import import_download
from leafmark.submissions.times import UnclearTime, parse_time

from .kit import configure, grade_all, put, run
from .test_standing import STORED, by_hand, old, set_points, stands  # noqa: F401

WORK = STORED["files"]["submitted/unmarked/trees/trees.ipynb"].replace("x * x", "x + x")
OTHER = WORK.replace("x + x", "x * 2")
NOW = datetime.now(UTC).replace(tzinfo=None)
DAY = timedelta(days=1)
as_root = pytest.mark.skipif(os.geteuid() != 0, reason="Only root can make a file of another account's")


@pytest.mark.parametrize(
    ("zone", "hours"),
    [(zone, -5) for zone in ("EST", "UTC-5", "GMT-5", "-0500", "-05:00", "-5", "America/New_York")]
    + [("UTC+5:30", 5.5), ("+0530", 5.5), ("asia/kolkata", 5.5), ("CET", 1), ("Z", 0), ("utc", 0), ("", 0)],
)
def test_a_zone_is_read_exactly(zone, hours):
    for clock in ("2030-01-31T23:59", "2030-01-31 23:59:00"):
        assert parse_time(f"{clock} {zone}") == datetime(2030, 1, 31, 23, 59) - timedelta(hours=hours)


@pytest.mark.parametrize(
    "text",
    [f"2030-01-31T23:59 {zone}" for zone in ("CST", "IST", "EDT", "nonsense", "Mars/Base", "+25", "500", "/etc/hosts")]
    + ["2030-11-03T01:30 America/New_York", "2030-03-10T02:30 America/New_York", "soon", "2030-02-31T23:59 UTC"],
)
def test_an_unclear_time_is_refused(text):
    with pytest.raises(UnclearTime):
        parse_time(text)


@pytest.fixture
def course(old):  # noqa: F811
    configure(old, "c.Leafmark.late_percent_per_day = 10")
    (old / "exchange/old/inbound").mkdir(parents=True)
    return old


def set_deadline(course, due):
    with Gradebook(f"sqlite:///{course}/gradebook.db", "old") as gradebook:
        gradebook.update_or_create_assignment("trees", duedate=due)


def hand_in(course, student, work, time=NOW, account=None, zone="UTC"):
    folder = course / f"exchange/old/inbound/{student}+trees+{time:%Y-%m-%d %H:%M:%S.%f} {zone}+{account}"
    put(folder / "trees.ipynb", work)
    put(folder / "submission_secret.txt", f"{student} {time}")
    if account:
        os.chown(folder, account, -1)


def step(course, kind, **options):
    config, log = open_course(course).config, logging.getLogger("exchange")
    directory = CourseDirectory(config=config, assignment_id="trees")
    kind(coursedir=directory, authenticator=Authenticator(config=config), config=config, log=log, **options).start()


def collect(course):
    step(course, exchange.Collect, update=True)


def collected(course, student):
    return (course / f"submitted/{student}/trees/trees.ipynb").read_text()


@pytest.mark.parametrize("collects_between", [False, True])
def test_the_same_bytes_sent_again_late_are_not_late(course, collects_between):
    set_deadline(course, NOW + timedelta(minutes=1))
    for student in ("again", "changed"):
        hand_in(course, student, WORK)
    if collects_between:
        collect(course)
    for student, work in {"again": WORK, "changed": OTHER}.items():
        hand_in(course, student, work, NOW + timedelta(minutes=2))
    collect(course)
    collect(course)
    grade_all(course)
    assert (stands(course, "again")[1], stands(course, "changed")[1]) == (10, 9)
    assert len(list(course.glob("attempts/again/trees/*"))) == collects_between


@pytest.mark.parametrize("options", [{"update": True}, {"before_duedate": True}])
def test_collecting_again_keeps_imported_work_until_newer_work_comes(course, tmp_path, options):
    set_deadline(course, NOW + DAY)
    hand_in(course, "both", WORK)
    collect(course)
    put(tmp_path / "download/both/trees.ipynb", OTHER)
    import_download(open_course(course), "trees", tmp_path / "download")
    step(course, exchange.Collect, **options)
    assert collected(course, "both") == OTHER
    hand_in(course, "both", WORK, NOW + timedelta(minutes=1))
    step(course, exchange.Collect, **options)
    assert collected(course, "both") == WORK


def test_before_duedate_goes_by_each_students_own_deadline(course):
    set_deadline(course, NOW + DAY)
    for student in ("extended", "late"):
        hand_in(course, student, WORK)
        hand_in(course, student, OTHER, NOW + 2 * DAY)
    hand_in(course, "only_late", OTHER, NOW + 2 * DAY)
    collect(course)
    run(course, "leafmark extend trees extended --days 2")
    step(course, exchange.Collect, before_duedate=True)
    assert [collected(course, student) for student in ("extended", "late", "only_late")] == [OTHER, WORK, OTHER]


def test_a_hand_in_that_cannot_be_read_stops_nobody_elses(course, monkeypatch):
    walk = os.fwalk

    def walk_unless_closed(folder):  # A folder's mode would not stop root.
        if folder.name.startswith("closed+"):
            raise PermissionError(13, "Permission denied")
        return walk(folder)

    monkeypatch.setattr(os, "fwalk", walk_unless_closed)
    for student in ("closed", "open"):
        hand_in(course, student, WORK)
    collect(course)
    assert "its folder cannot be read (Permission denied)" in collected(course, "closed")
    assert collected(course, "open") == WORK


def test_a_backdated_hand_in_is_held_until_it_is_settled(course):
    set_deadline(course, NOW - DAY / 2)
    hand_in(course, "a", WORK, NOW - DAY)
    collect(course)
    assert "other side of the deadline" in grade_all(course)
    by_hand(course, "a", "reflection", 0)
    assert stands(course, "a") == ("awaiting_manual_mark", 10)
    assert "a: graded." in run(course, "leafmark settle trees a --time arrived")
    collect(course)
    assert stands(course, "a") == ("graded", 9)


@pytest.mark.parametrize("zone", ["+03", "CST"])
def test_no_hand_in_is_lost_over_its_zone(course, zone):
    hand_in(course, "a", WORK, zone=zone)
    collect(course)
    assert collected(course, "a") == WORK


@as_root
@pytest.mark.parametrize(("student", "account"), [("nobody", pwd.getpwnam("nobody").pw_uid), ("no-account", None)])
def test_another_accounts_hand_in_is_set_aside(course, student, account):
    hand_in(course, student, WORK, account=account)
    hand_in(course, student, OTHER, NOW + DAY, account=4321)
    collect(course)
    assert collected(course, student) == WORK
    assert (course / f"attempts/{student}/trees/set-aside-from-account-4321/trees.ipynb").read_text() == OTHER
    assert f"{student}: " not in grade_all(course)


@as_root
def test_two_accounts_with_equal_claims_are_held_until_one_is_chosen(course):
    hand_in(course, "a", OTHER, NOW + DAY, account=4321)
    collect(course)
    hand_in(course, "a", WORK, account=1234)
    collect(course)
    assert "a: It came from account 4321" in grade_all(course)
    run(course, "leafmark settle trees a --account 1234")
    collect(course)
    assert collected(course, "a") == WORK and "a: It came" not in grade_all(course)


def test_only_current_pages_are_released(course):
    hand_in(course, "a", WORK)
    collect(course)
    grade_all(course)
    by_hand(course, "a", "reflection", 4)
    set_deadline(course, NOW - DAY / 2)
    step(course, exchange.ReleaseFeedback)
    [page] = course.glob("exchange/old/feedback/*.html")
    assert "14 − 1.4 = 12.6" in page.read_text()
    page.unlink()
    put(course / ".leafmark-seed", "another")
    step(course, exchange.ReleaseFeedback)
    assert not page.exists()


def test_formgrader_reads_zones_and_shows_no_stale_mark(course, jupyter, page):
    def save_deadline(zone):
        page.goto(f"{address}/formgrader/manage_assignments")
        page.locator("td.edit a").click()
        page.locator(".modal-duedate").fill("2030-01-31T23:59")
        page.locator(".modal-timezone").fill(zone)
        page.locator("button.save").dispatch_event("click")  # A real click would wait for the alert to close.

    def listed(what):
        return {row["student"]: row for row in page.request.get(f"{address}/formgrader/api/{what}").json()}["final"]

    with jupyter(course) as address:
        with page.expect_response(lambda response: response.request.method == "PUT") as saved:
            save_deadline("America/New_York")
        assert saved.value.json()["duedate"] == "2030-02-01T04:59:00"
        with page.expect_event("dialog") as refusal:
            save_deadline("CST")
        assert "was not saved. 'CST' could be UTC-06:00 or" in refusal.value.message
        refusal.value.accept()

        assert (listed("submissions/trees")["autograded"], listed("submissions/trees")["score"]) == (True, 14)
        set_points(course, "reflection", 20)
        notebook = listed("submitted_notebooks/trees/trees")
        assert (notebook["code_score"], notebook["needs_manual_grade"]) == (0, True)
        assert not listed("submissions/trees")["autograded"]

        page.goto(f"{address}/formgrader/submissions/{notebook['id']}/?index=0", wait_until="domcontentloaded")
        assert "/ 20.0" in page.locator("body").text_content()
        with page.expect_response(lambda response: response.request.method == "PUT"):
            page.locator("button:visible", has_text="Resolve").last.click()
    grade_all(course)
    assert stands(course) == ("graded", 14)
