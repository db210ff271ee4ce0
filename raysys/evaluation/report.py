"""The validation report: one HTML file that needs nothing else, and the same figures as JSON."""

import json
from pathlib import Path

from raysys.evaluation.checks import CHECK_NAMES, standing
from raysys.evaluation.decision import HEADINGS
from raysys.evaluation.figures import Figures, in_words
from raysys.evaluation.paired import LEAST_LEAD
from raysys.reports import render
from raysys.support.errors import InputError
from raysys.support.files import check_apart, check_output, whole_or_nothing


def report_files(figures: Figures, subject: str) -> dict[str, bytes]:
    """The contents of the two files, by suffix. Neither holds an essay or an id."""
    from raysys.evaluation import plots

    wording = {"check_names": CHECK_NAMES, "headings": HEADINGS, "standing": standing, "in_words": in_words}
    html = render("report.html", subject=subject, report=figures, plots=plots, least_lead=LEAST_LEAD, **wording)
    return {".html": html.encode(), ".json": json.dumps({"subject": subject} | figures, indent=2).encode()}


def check_report(path: Path, overwrite: bool, source: Path) -> None:
    """Raise unless both files can be written here."""
    if path.suffix.lower() not in ("", ".html"):
        raise InputError(f"Cannot write {path}. Name a file that ends in .html.")
    for suffix in (".html", ".json"):
        check_apart(path.with_suffix(suffix), source)
        check_output(path.with_suffix(suffix), overwrite)


def write_report(path: Path, files: dict[str, bytes], overwrite: bool) -> None:
    """Write each of the `report_files` at this path, with its suffix."""
    for suffix, content in files.items():
        with whole_or_nothing(path.with_suffix(suffix), overwrite) as draft:
            draft.write_bytes(content)
