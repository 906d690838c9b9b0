# Each student's ~/.jupyter/nbgrader_config.py. It needs nbgrader, but not Leafmark.
from pathlib import Path

from nbgrader.exchange.default import ExchangeFetchFeedback
from nbgrader.utils import notebook_hash

c = get_config()  # noqa: F821

c.CourseDirectory.course_id = "ml101"
c.Exchange.root = "/srv/ml101/exchange"  # Wherever your course is.


class FetchFeedback(ExchangeFetchFeedback):
    """nbgrader looks for feedback on notebooks only. This finds it for a script or a zip too."""

    def init_src(self):
        super().init_src()
        for secret in Path(self.cache_path).glob(f"*+{self.coursedir.assignment_id or '*'}+*/submission_secret.txt"):
            _, name, time = secret.parent.name.split("+")
            page = Path(self.outbound_path, notebook_hash(secret=secret.read_text(), notebook_id=name) + ".html")
            if page.exists() and not any(secret.parent.glob("*.ipynb")):
                self.feedback_files.append((name, time, str(page)))


c.ExchangeFactory.fetch_feedback = FetchFeedback
