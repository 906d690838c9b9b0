from leafmark.adapter import plug_in

c = get_config()  # noqa: F821

c.CourseDirectory.course_id = "leafmark"

# c.Exchange.root = "/srv/nbgrader/exchange"  # By default, exchange/ in this folder.
# c.Leafmark.late_percent_per_day = 10        # By default, late work loses nothing.
# c.Leafmark.call_seconds = 2                 # Leafmark's docs/safety.md lists every limit.

plug_in(c, __file__)
