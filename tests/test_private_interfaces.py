"""What Leafmark uses of other libraries without their promise to keep it. docs/architecture.md says why.

Some of these would move in silence: replacing a method that nobody calls any more raises no error.
"""

import re
import subprocess
import sys
from importlib.resources import files

import numpy as np
import pytest
from jupyter_client.kernelspec import KernelSpec
from jupyter_client.manager import KernelManager
from jupyter_client.provisioning import LocalProvisioner
from jupyter_core.utils import run_sync
from nbgrader.api import Base

from leafmark.adapter.deadlines import READERS_OF_STAMPS
from leafmark.pages.ordinary_verdicts import COLOUR, FAILING_LINE

from .kit import put

FORMGRADER = "nbgrader/server_extensions/formgrader"

# For each file of ours: a library's file, and text that it must hold. The text is read from disk, because in a running
# nbgrader our own replacement would be found under the old name.
RELIED_ON = {
    "adapter/converters.py": [
        ("nbgrader/apps/autogradeapp.py", "converter.start()"),
        ("nbgrader/apps/generateassignmentapp.py", "converter.start()"),
        ("nbgrader/apps/generatefeedbackapp.py", "converter.start()"),
        ("nbgrader/apps/generatesolutionapp.py", "converter.start()"),
        ("nbgrader/utils.py", "app.start()"),  # For formgrader's buttons.
    ],
    "gradebook/converting.py": [("nbgrader/converters/base.py", "def start(self)")],
    "adapter/ordinary.py": [
        ("nbgrader/converters/base.py", "self.convert_notebooks()"),
        ("nbgrader/converters/base.py", "self.convert_single_notebook(notebook_filename)"),
        ("nbgrader/converters/base.py", "def init_single_notebook_resources(self, notebook_filename"),
    ],
    "adapter/deadlines.py": [
        ("nbgrader/api.py", "utils.parse_utc("),
        ("nbgrader/apps/api.py", "to_numeric_tz(self.timezone)"),
    ],
    "adapter/hooks.py": [("nbgrader/coursedir.py", "def _db_url_default(self)")],
    "course/paths.py": [
        ("nbgrader/converters/base.py", "glob.glob("),
        ("nbgrader/exchange/default/collect.py", "glob.glob("),
    ],
    "gradebook/late.py": [
        ("nbgrader/preprocessors/latesubmissions.py", "def init_plugin(self)"),
        ("nbgrader/preprocessors/latesubmissions.py", "self.plugin_inst.late_submission_penalty("),
    ],
    "adapter/exchange.py": [
        ("nbgrader/exchange/default/collect.py", "self._path_to_record("),
        ("nbgrader/exchange/default/release_feedback.py", "self.src_path = "),
        ("nbgrader/exchange/default/fetch_feedback.py", "notebook_id, timestamp, feedbackpath in self.feedback_files"),
    ],
    "build/released.py": [("nbgrader/exchange/default/release_assignment.py", "self.course_path, 'outbound'")],
    "adapter/listings.py": [
        ("nbgrader/apps/api.py", "self.get_autograded_students(assignment_id)"),
        ("nbgrader/apps/api.py", "def get_notebook_submissions(self, assignment_id, notebook_id)"),
    ],
    "adapter/totals.py": [
        ("nbgrader/exchange/default/collect.py", "self.course_path, 'inbound'"),
        (f"{FORMGRADER}/apihandlers.py", "self.api.get_submissions("),
        (f"{FORMGRADER}/apihandlers.py", "self.api.get_submission("),
        (f"{FORMGRADER}/apihandlers.py", "self.api.get_student_submissions("),
        (f"{FORMGRADER}/apihandlers.py", "self.api.get_notebook_submissions("),
        (f"{FORMGRADER}/apihandlers.py", "self.api.get_student_notebook_submissions("),
        (f"{FORMGRADER}/apihandlers.py", "self.api.get_notebooks("),
        (f"{FORMGRADER}/apihandlers.py", "self.api.get_students("),
        (f"{FORMGRADER}/apihandlers.py", "self.api.get_student("),
        (f"{FORMGRADER}/static/js/gradebook_notebook_submissions.js", 'get("score")'),
        (f"{FORMGRADER}/static/js/gradebook_notebook_submissions.js", 'get("code_score")'),
        (f"{FORMGRADER}/static/js/gradebook_notebook_submissions.js", 'get("written_score")'),
        (f"{FORMGRADER}/static/js/gradebook_notebook_submissions.js", 'get("needs_manual_grade")'),
    ],
    "adapter/handlers.py": [
        (f"{FORMGRADER}/base.py", "@property\n    def api(self)"),
        (f"{FORMGRADER}/base.py", "def render(self, name, **ns)"),
        (f"{FORMGRADER}/handlers.py", "class SubmissionHandler("),
        (f"{FORMGRADER}/handlers.py", "resources=resources)\n            self.write(html)"),
        (f"{FORMGRADER}/handlers.py", "=to_numeric_tz("),
        (f"{FORMGRADER}/handlers.py", "gradebook_assignments.tpl"),
        (f"{FORMGRADER}/handlers.py", "gradebook_notebooks.tpl"),
        (f"{FORMGRADER}/apihandlers.py", "def put(self, assignment_id)"),
    ],
    "adapter/formgrader.py": [
        (f"{FORMGRADER}/handlers.py", f"'{key}': ") for key in ("student", "first_name", "last_name", "notebook_path")
    ],
    "adapter/formgrader.js": [
        (f"{FORMGRADER}/static/js/manage_submissions.js", "var views = []"),
        (f"{FORMGRADER}/static/js/manage_submissions.js", 'addClass("text-center score")'),
        (f"{FORMGRADER}/static/js/manage_submissions.js", 'addClass("text-center status")'),
        (f"{FORMGRADER}/templates/formgrade/index.html.j2", 'grade_id }}-comment"'),
    ],
    "lms/forms.py": [
        (f"{FORMGRADER}/templates/feedback/index.html.j2", '<span class="pull-right">'),
        ("nbconvert/filters/strings.py", '"anchor-link"'),
    ],
    "selfcheck/notebook.py": [("jupyter_server/services/sessions/sessionmanager.py", '"JPY_SESSION_NAME"')],
}
GRADEBOOK_COLUMNS = {
    "student": "id first_name last_name email lms_user_id",
    "submitted_assignment": "id assignment_id student_id timestamp extension",
    "submitted_notebook": "id assignment_id notebook_id flagged late_submission_penalty",
    "grade": "id notebook_id cell_id auto_score manual_score extra_credit needs_manual_grade",
    "comment": "id notebook_id cell_id auto_comment manual_comment",
}

ONE_CHECK = """
import pytest

@pytest.fixture(scope="session")
def lasting():
    pass

def test_one(lasting):
    pass
"""
RUN_TWICE = """
def pytest_fixture_setup(fixturedef):
    print("fixture", fixturedef.argname, fixturedef.func.__module__)

def pytest_pyfunc_call(pyfuncitem):
    print("called with", "lasting" in pyfuncitem.funcargs)

def pytest_runtestloop(session):
    for item in session.items * 2:
        item.ihook.pytest_runtest_protocol(item=item, nextitem=session)
    return True
"""
FAILING_CELL = """
from IPython.core.interactiveshell import InteractiveShell

shell = InteractiveShell.instance()
shell.run_cell("x = 1\\nassert x == 2", store_history=True)
print("history:", shell.history_manager.input_hist_raw)
"""


def moved(what, our_file):
    return f"{what}. Leafmark relies on that in autograder/leafmark/{our_file}: mend it, or keep the older version."


def output_of(folder, *arguments):
    """From a new Python process, which has no settings or plug-ins but those in `folder`."""
    environment = {"HOME": str(folder), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    done = subprocess.run([sys.executable, *arguments], cwd=folder, env=environment, capture_output=True, text=True)
    return done.stdout + done.stderr


@pytest.mark.parametrize("our_file", RELIED_ON)
def test_the_libraries_still_hold_what_we_use(our_file):
    for their_file, text in RELIED_ON[our_file]:
        library, _, inside = their_file.partition("/")
        path = files(library) / inside
        holds_it = path.is_file() and text in path.read_text("utf-8")
        assert holds_it, moved(f"{their_file} no longer holds {text!r}", our_file)


def test_we_know_every_module_that_imports_nbgraders_reader_of_times():
    package = files("nbgrader")
    importers = {
        ".".join(path.relative_to(package.parent).with_suffix("").parts)
        for path in package.rglob("*.py")
        if "tests" not in path.relative_to(package).parts and re.search(r"import .*parse_utc", path.read_text("utf-8"))
    }
    known = {*READERS_OF_STAMPS, "nbgrader.apps.api"}
    assert importers == known, moved("Other modules of nbgrader now import parse_utc", "adapter/deadlines.py")


@pytest.mark.parametrize("table", GRADEBOOK_COLUMNS)
def test_the_gradebooks_tables(table):
    columns = Base.metadata.tables[table].columns.keys() if table in Base.metadata.tables else []
    lost = set(GRADEBOOK_COLUMNS[table].split()) - set(columns)
    assert not lost, moved(f"nbgrader's table {table} no longer has {sorted(lost)}", "gradebook/")


def test_a_kernels_command_comes_from_format_kernel_cmd(monkeypatch):
    monkeypatch.setattr(KernelManager, "format_kernel_cmd", lambda *_, **__: ["fenced"], raising=False)
    manager = KernelManager(cache_ports=False)
    provisioner = LocalProvisioner(parent=manager, kernel_spec=KernelSpec(argv=["unfenced"]))
    launch = run_sync(provisioner.pre_launch)()
    manager.cleanup_connection_file()
    assert launch["cmd"] == ["fenced"], moved("jupyter_client does not ask format_kernel_cmd", "adapter/ordinary.py")


def test_an_unseeded_generator_takes_its_seed_from_randbits(monkeypatch):
    monkeypatch.setattr(np.random.bit_generator, "randbits", lambda bits: 1, raising=False)
    first, second = np.random.default_rng().random(), np.random.default_rng().random()
    assert first == second, moved("NumPy no longer seeds from bit_generator.randbits", "sandbox/child.py")


def test_pytest_runs_a_check_again_and_keeps_its_fixtures(tmp_path):
    put(tmp_path / "test_sample.py", ONE_CHECK)
    put(tmp_path / "conftest.py", RUN_TWICE)
    said = output_of(tmp_path, "-m", "pytest", "-qs")
    for text, times, what in [
        ("fixture lasting test_sample", 1, "A fixture has no `argname` or `func`, or did not outlive its check"),
        ("called with True", 2, "A check cannot be run twice, or its `funcargs` lacks its fixture"),
    ]:
        assert said.count(text) == times, moved(f"pytest has changed. {what}", "selfcheck/judge/suite.py") + said


def test_ipython_points_at_the_failing_line_and_keeps_each_cell(tmp_path):
    said = COLOUR.sub("", output_of(tmp_path, "-c", FAILING_CELL))
    has_arrow = FAILING_LINE.findall(said) == ["assert x == 2"]
    assert has_arrow, moved("IPython draws no arrow at the failing line", "pages/ordinary_verdicts.py") + said
    has_history = r"history: ['', 'x = 1\nassert x == 2']" in said
    assert has_history, moved("IPython's input_hist_raw has changed", "selfcheck/kernel.py") + said


def test_jsonschema_does_without_its_parser_of_addresses(tmp_path):
    said = output_of(tmp_path, "-c", "import sys; sys.modules['rfc3987_syntax'] = None; import jsonschema")
    assert not said, moved("jsonschema no longer loads without rfc3987_syntax", "cli/__init__.py") + said
