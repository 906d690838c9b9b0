"""An error whose message says it all."""


class Stop(Exception):
    """Jupyter shows it without a traceback."""

    def _render_traceback_(self) -> list[str]:
        return str(self).split("\n")
