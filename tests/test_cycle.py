"""The whole cycle through nbgrader's real commands, exchange, gradebook and formgrader."""

import base64

from playwright.sync_api import expect

from .kit import (
    TREES_CODE,
    TWO_CLASSES,
    WALK_POINTS,
    book_of,
    cell_of,
    configure,
    exported,
    grade_all,
    gradebook_of,
    notebook,
    put,
    result_of,
    run,
    submit,
)

PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=="
SCRIPT = "<script>window.ran = 1</script><img src=x onerror='window.ran = 1'>"


def test_releasing_opens_only_the_exchange_to_other_accounts(course):
    others, may_pass_through = 0o077, 0o011
    put(course / "download.zip", "").chmod(0o644)
    assert course.stat().st_mode & others == 0
    run(course, "nbgrader release_assignment trees")
    assert course.stat().st_mode & others == may_pass_through
    assert [path.name for path in course.iterdir() if path.stat().st_mode & others] == ["exchange"]


def test_a_link_that_is_handed_in_is_not_followed(course):
    run(course, "nbgrader release_assignment trees")
    links = {"a-dangling": "nowhere", "a-link": "source/trees/trees.ipynb"}
    for student, target in links.items():
        (folder := course / f"exchange/course/inbound/{student}+trees+2030-01-01 00:00:00.0 UTC+x").mkdir()
        (folder / "trees.ipynb").symlink_to(course / target)
    run(course, "nbgrader collect trees")
    assert b"SOLUTION" not in (course / "submitted/a-link/trees/trees.ipynb").read_bytes()
    for line in ("autograde trees", "generate_feedback trees --force", "release_feedback trees"):
        run(course, f"nbgrader {line}")
    found = {student: (row["score"], row["status"]) for student, row in exported(course).items()}
    assert found == dict.fromkeys(links, ("", "needs_attention"))


def test_release_to_export(course, tmp_path):
    config = f"c.CourseDirectory.course_id = 'course'\nc.Exchange.root = '{course}/exchange'\n"
    config += f"c.Exchange.cache = '{tmp_path}/cache'"
    home = put(tmp_path / "home" / "nbgrader_config.py", config).parent  # A student's nbgrader knows no Leafmark.
    run(course, "nbgrader release_assignment trees")
    run(home, "nbgrader fetch_assignment trees")
    (home / "trees" / "trees.ipynb").unlink()
    put(home / "trees" / "trees (1).ipynb", notebook("trees", TWO_CLASSES))
    run(home, "nbgrader submit trees --student sample")
    run(course, "nbgrader collect trees")
    run(course, "nbgrader autograde trees")

    by_hand = 3
    with gradebook_of(course) as gradebook:
        gradebook.add_student("absent", last_name='=Sample, "A"')
        grade = gradebook.find_grade("reflection", "trees", "trees", "sample")
        assert grade.needs_manual_grade
        grade.manual_score, grade.needs_manual_grade = by_hand, False
        gradebook.db.commit()
        total = round(gradebook.find_submission("trees", "sample").score, 2)
    assert total == round(result_of(course, "sample").score + by_hand, 2)

    run(course, "nbgrader generate_feedback trees --force")
    run(course, "nbgrader release_feedback trees")
    run(home, "nbgrader fetch_feedback trees")
    [page] = [path.read_text() for path in home.glob("trees/feedback/*/*.html")]
    assert f"{total:g} <span" in page and "only classes 0 and 1 are counted" in page
    assert "reference." not in page and "return_counts=True)\n    shares" not in page
    rows = exported(course)
    found = {student: (row["score"], row["status"]) for student, row in rows.items()}
    assert found == {"sample": (str(total), "graded"), "absent": ("0.0", "not_submitted")}
    assert rows["absent"]["last_name"] == '\'=Sample, "A"'


def test_formgrader_grades_marks_and_runs_nothing_of_the_students(course, jupyter, page):
    made = notebook(reflection=SCRIPT, walk=f"def walk(node, row):\n    raise ValueError({SCRIPT!r})")
    svg = "<svg xmlns='http://www.w3.org/2000/svg' onload='window.ran = 1'/>"
    shown = [
        {"text/html": SCRIPT},
        {"application/javascript": "window.ran = 1"},
        {"image/svg+xml": svg},
        {"image/png": PIXEL},
    ]
    cell_of(made, "check_gini")["outputs"] = [
        {"output_type": "display_data", "data": data, "metadata": {}} for data in shown
    ]
    made["cells"].append({"cell_type": "markdown", "source": "```\n" + SCRIPT, "metadata": {}})
    submit(course, "sample", made)
    with jupyter(course) as address:
        page.goto(f"{address}/formgrader/manage_submissions/trees")
        page.locator("td.autograde a").click()
        expect(page.locator("#success-modal")).to_be_visible(timeout=60_000)
        assert result_of(course, "sample").score == TREES_CODE - WALK_POINTS
        with gradebook_of(course) as gradebook:
            submission = gradebook.find_submission_notebook("trees", "trees", "sample").id
        page.goto(f"{address}/formgrader/submissions/{submission}/?index=0", wait_until="domcontentloaded")
        expect(page.locator(f"img[src*='{PIXEL[:40]}']")).to_have_count(1)
        expect(page.locator(f"img[src*='{base64.b64encode(svg.encode()).decode()[:40]}']")).to_have_count(1)
        expect(page.locator("#check_gini")).to_have_attribute("placeholder", "4")
        with page.expect_response(lambda response: response.request.method == "PUT"):
            page.locator("#reflection").fill("2")
            page.locator("#reflection").blur()
        assert page.evaluate("window.ran") is None
    grade_all(course)
    run(course, "leafmark report trees")
    page.goto((course / "reports/trees.html").as_uri())
    assert SCRIPT[:20] in page.locator("body").text_content() and not page.locator("script, img").count()
    page.goto((course / "feedback/sample/trees/trees.html").as_uri())
    expect(page.locator(".big")).to_have_text("38 / 45")
    assert SCRIPT in page.locator("body").text_content() and not page.locator("script, img").count()


def test_the_late_penalty_follows_the_current_total(course):
    for student in ("late", "extended"):
        put(submit(course, student, notebook()).with_name("timestamp.txt"), "2030-01-02 01:00:00.0 UTC")
    run(course, "nbgrader db assignment add trees --duedate", "2029-12-31 19:00:00 -0500")
    grade_all(course)
    with book_of(course) as book:
        assert (book.standing("late").seconds_late, book.standing("late").score) == (25 * 3600, TREES_CODE)
        book.mark_by_hand("late", "reflection", 5, "")
    configure(course, "c.Leafmark.late_percent_per_day = 10")
    with gradebook_of(course) as gradebook:
        gradebook.grant_extension("trees", "extended", days=2)
    assert "0 graded" in grade_all(course)
    assert {student: row["score"] for student, row in exported(course).items()} == {"late": "36.0", "extended": "40.0"}
    assert "45 − 9 = 36" in (course / "feedback/late/trees/trees.html").read_text()
