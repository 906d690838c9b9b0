"""What `import selfcheck` finds where no released copy lies nearer: the self-check for a source notebook."""

from leafmark.course.drafting import load_self_check

load_self_check()
