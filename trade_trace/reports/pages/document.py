"""The frame around a page's content, and the file that it goes to."""

import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from trade_trace.core.drafts import replacing, require_replaceable
from trade_trace.core.errors import invalid

# A file that begins so is an earlier page, which may be replaced.
_OPENING = """\
<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="generator" content="Trade Trace {tool}">
"""


@dataclass(frozen=True)
class Document:
    """One kind of page: the tool that writes it, and the package that holds its `templates`."""

    tool: str
    package: str

    def destination(self, given: str, field: str) -> str:
        """A new file, an empty one or an earlier page, so that nothing of the user's is lost."""
        if "\0" in given:
            raise invalid(field, "holds a NUL character, which no path can.")
        dest = os.path.realpath(os.path.expanduser(given))
        if not (dest.lower().endswith(".html") or os.path.isdir(dest)):
            raise invalid(field, "must end in .html.", value=dest)
        opening, kind = _OPENING.format(tool=self.tool).encode(), f"a page from {self.tool}"
        require_replaceable(dest, field, opening=opening, kind=kind, example="report.html")
        return dest

    def draw(
        self, filters: Iterable[Callable[..., Any]], template: str = "page.html", /, **values: Any
    ) -> str:
        """Fills one of the package's templates. Everything that it prints is escaped."""
        from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined

        environment = Environment(
            loader=ChoiceLoader([PackageLoader(self.package), PackageLoader(__package__)]),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
        )
        environment.filters |= {"number": "{:,}".format, "percent": "{:.0%}".format}
        environment.filters |= {function.__name__: function for function in filters}
        page = environment.get_template(template).render(values)
        return _OPENING.format(tool=self.tool) + page


def save(dest: str, text: str) -> None:
    with replacing(dest) as file:
        file.write(text)
