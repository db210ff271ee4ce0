"""`raysys appeal`."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from raysys.batch.record import read_record
from raysys.batch.tasks import ScoreTask, rows_of
from raysys.encoder.exports import Backend
from raysys.essays.writers import Row
from raysys.feedback.adviser import Advice
from raysys.feedback.sheets import Sheet, sheet_page
from raysys.model.pipeline import Model, advice_for
from raysys.model.store import RELEASE_OF_STARTER, STARTERS, Bundle, load_bundle, read_manifest
from raysys.review.appeal import StoredRow, describe, differences, find_essay, find_row
from raysys.support.errors import InputError, ModelError
from raysys.support.files import check_apart, check_output, whole_or_nothing
from raysys.support.versions import scoring_versions
from raysys.workflows import given


@dataclass(frozen=True)
class Appeal:
    """A stored row that was scored again. `path` is the student's sheet."""

    reproduced: bool
    path: Path
    summary: str

    def __str__(self) -> str:
        return self.summary


def appeal(
    scores: given.Data,
    data: given.Data,
    output: given.Place,
    *,
    overwrite: bool = False,
    id: str | int | None = None,
    row: int | None = None,
    model: Model | given.Place | None = None,
    id_column: str | None = None,
    text_column: str | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
    prompt_text: given.PromptText = None,
    wording: given.Place | None = None,
    backend: Backend | None = None,
) -> Appeal:
    """Score one essay of a stored batch again, write that student's sheet, and say whether the score was reproduced.

    `scores` is an output of `score_file` or `merge`, and `data` holds the essay. The model, and the options that are
    not given, come from the record beside `scores`.
    """
    if id is None and row is None:
        raise InputError("Say whose appeal it is, with --id or --row.")
    table = given.source_of(scores)
    source = given.source_of(data, encoding or "utf-8", sheet, id=id_column, text=text_column)
    path = given.path_of(output)
    if path.suffix.lower() != ".html":
        raise InputError(f"Cannot write {path}. Name a file that ends in .html.")
    check_apart(path, table.path, source.path)
    check_output(path, overwrite)

    stored = find_row(table, None if id is None else str(id), row)
    record = read_record(table.path) if table.frame is None else {}
    if record.get("model") != stored.cells["model"]:  # then it is of another run
        record = {}
    options = record.get("options", {})
    if source.path.name == record.get("input"):  # it is read as it was then
        source = given.source_of(
            data,
            encoding or options.get("encoding", "utf-8"),
            sheet or options.get("sheet"),
            id=id_column or options.get("id_column"),
            text=text_column or options.get("text_column"),
        )
    bundle = _bundle_that_scored(stored, model, record, table.path).solved_by(options.get("solver"))
    advice = advice_for(bundle, True, wording, options.get("narrative", False)) or Advice()
    prompt_texts = given.texts_by_prompt(prompt_text, bundle.scorer.names) or options.get("prompt_text") or {}
    task = ScoreTask.of(bundle, graphs=True, advice=advice, prompt_texts=prompt_texts)

    essay = replace(find_essay(source, stored), id=stored.id, prompt=stored.cells["prompt"])
    essay = task.admit(bundle, essay)
    (today,) = rows_of(task, Model(bundle, backend or record.get("backend", "onnx")), [essay])
    prompt = next((prompt for prompt in bundle.scorer.prompts if prompt.name == essay.prompt), None)
    changes = list(differences(stored, today, prompt.scale if prompt else None))

    if changes:
        verdict = f"Not reproduced: {'; '.join(changes)}."
    else:
        verdict = f"Reproduced: the essay was {describe(stored.cells)}, and is again."
        # Some flags came from the batch around the essay, so they cannot be raised again.
        today["flags"] = list(dict.fromkeys([*stored.cells.get("flags", ()), *today["flags"]]))
    notices = [verdict, *_final_score(stored), _provenance(stored, record)]
    with whole_or_nothing(path, overwrite) as draft:
        draft.write_text(sheet_page(Sheet(today, essay, prompt, advice), notices), encoding="utf-8")
    causes = _likely_causes(stored, today, record) if changes else ()
    return Appeal(not changes, path, "\n".join([*notices, *causes, f"Wrote {path}"]))


def _bundle_that_scored(
    stored: StoredRow, model: Model | given.Place | None, record: dict[str, Any], scores: Path
) -> Bundle:
    """Load the model that was given, or else find the row's own. Raises unless it has the row's hash."""
    wanted = stored.cells["model"]
    needed = f"Row {stored.number} was scored by the model with the hash {wanted}"
    cure = "Name that model with --model."
    if wanted in RELEASE_OF_STARTER:
        cure = f"It is a starter of the release {RELEASE_OF_STARTER[wanted]}. Give --model its folder from there."
    location = model or _recorded_location(wanted, record, scores)
    if not location:
        raise ModelError(f"{needed}, and no record beside {scores.name} says where that is. {cure}")
    try:
        bundle = given.bundle_of(location) if model else load_bundle(str(location))
    except ModelError as error:
        if model:
            raise
        raise ModelError(f"{needed}, which is no longer at {location}. {cure}") from error
    if bundle.manifest.hash != wanted:
        name = "the one given" if isinstance(location, Model) else location
        raise ModelError(f"{needed}, but {name} has the hash {bundle.manifest.hash}. {cure}")
    return bundle


def _recorded_location(model_hash: str, record: dict[str, Any], scores: Path) -> str | None:
    """Where the model should be: among the built-in starter models, or where the run's record says."""
    for folder in map(str, STARTERS.values()):
        if read_manifest(folder).hash == model_hash:
            return folder
    location = record.get("registry_version") or record.get("options", {}).get("model")
    return str(scores.parent / location) if location and location.startswith("./") else location


def _final_score(stored: StoredRow) -> Iterator[str]:
    """A line for a merged row whose final score is not simply the machine's."""
    source = stored.cells.get("score_source")
    final = stored.cells.get("final_score")
    if source and source != "machine":
        outcome = "It has no final score" if final is None else f"Its final score is {final:g}"
        yield f"{outcome} (score_source: {source}). This sheet explains the machine's score alone."


def _provenance(stored: StoredRow, record: dict[str, Any]) -> str:
    """A line that names the row, the model, and the versions of raysys then and now."""
    registered = f" ({record['registry_version']})" if record.get("registry_version") else ""
    return (
        f"Row {stored.number}, id {stored.id!r}; model {stored.cells['model']}{registered}; "
        f"raysys {_version_then(stored, record) or 'of an earlier release'} then, {scoring_versions()['raysys']} now."
    )


def _version_then(stored: StoredRow, record: dict[str, Any]) -> str | None:
    """The version of raysys that scored the row, if the row or the run's record says."""
    return stored.cells.get("raysys_version") or record.get("versions", {}).get("raysys")


def _likely_causes(stored: StoredRow, today: Row, record: dict[str, Any]) -> Iterator[str]:
    """Say what to look into, when a score was not reproduced."""
    if not stored.text_hash:
        yield "The row has no hash of its text, so check that this is the essay that was scored."
    elif stored.text_hash != today["text_hash"]:
        yield "Find the essay as it was handed in: its words have changed since, or it is another's."
    else:
        yield "The words are the same. Their case, punctuation or paragraphs may not be."
    if "options" not in record:
        yield "The run's options were not recorded here. Give the --prompt-text and --backend that it had."
    if _version_then(stored, record) != scoring_versions()["raysys"] or not stored.cells.get("raysys_version"):
        yield "Another release scored it. The changelog names each reading of text that has been corrected since."
