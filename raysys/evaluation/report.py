"""The validation report: one HTML file that needs nothing else, and the same figures as JSON."""

import json
from pathlib import Path

from raysys.evaluation.checks import Figures
from raysys.evaluation.validation import CHECK_NAMES
from raysys.reports import render
from raysys.support.errors import InputError
from raysys.support.files import check_apart, check_output, whole_or_nothing


def report_files(figures: Figures, subject: str) -> dict[str, bytes]:
    """By suffix. Neither holds an essay or an id."""
    from raysys.evaluation.plots import plots

    html = render("report.html", subject=subject, plots=plots, check_names=CHECK_NAMES, **figures)
    return {".html": html.encode(), ".json": json.dumps({"subject": subject} | figures, indent=2).encode()}


def check_report(path: Path, overwrite: bool, source: Path) -> None:
    if path.suffix.lower() not in ("", ".html"):
        raise InputError(f"Cannot write {path}. Name a file that ends in .html.")
    for suffix in (".html", ".json"):
        check_apart(path.with_suffix(suffix), source)
        check_output(path.with_suffix(suffix), overwrite)


def write_report(path: Path, figures: Figures, subject: str, overwrite: bool) -> None:
    for suffix, content in report_files(figures, subject).items():
        with whole_or_nothing(path.with_suffix(suffix), overwrite) as draft:
            draft.write_bytes(content)
