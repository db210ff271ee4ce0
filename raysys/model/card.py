"""The model card, which is written from the manifest."""

import re

from raysys.mining.settings import NoMiner, ReaderSettings
from raysys.model.manifest import Manifest, MinerEntry, ScorerEntry, language_of
from raysys.scoring.settings import LSTM, ScorerSettings
from raysys.text.languages import ENGLISH


def model_card(manifest: Manifest) -> str:
    """The bundle's README, in Markdown."""
    miner = manifest.miner.settings
    sections = [f"# raysys model `{manifest.hash}`", _introduction(manifest.miner)]
    if manifest.scorer:
        sections += _scorer_sections(manifest.scorer)
    if not isinstance(miner, NoMiner):
        sections += _miner_sections(manifest.miner, miner.data_note)
    if manifest.scorer:
        sections += ["## Terms", _terms(manifest.scorer, has_miner=not isinstance(miner, NoMiner))]
    return "\n\n".join(section for section in sections if section) + "\n"


def figure_text(value: float | None) -> str:
    """A figure as it is printed."""
    return "undefined" if value is None else f"{value:.3f}"


def _introduction(miner: MinerEntry) -> str:
    language = language_of(miner.settings)
    encoder = miner.settings.encoder
    if isinstance(miner.settings, NoMiner):
        mining = "It has no miner, and gives no graphs."
    elif encoder:
        revision = f" at revision `{encoder.revision}`" if encoder.revision else ""
        is_tuned = isinstance(miner.settings, ReaderSettings) and miner.settings.tune_encoder
        tuned = ", tuned" if is_tuned else ""
        mining = f"Its miner reads `{encoder.name}`{revision}{tuned}."
    else:
        mining = "Its miner reads no transformer."
    essays = "English" if language == ENGLISH else f"the language `{language}`"
    return f"For essays in {essays}. {mining} This folder holds no essay text and no code."


def _terms(scorer: ScorerEntry, has_miner: bool) -> str:
    """Whose terms of use apply to the model."""
    settings = scorer.settings
    encoders = "".join(f" The licence of `{name}` applies too." for name in _encoders(settings) if name != LSTM)
    if settings.inherits:
        origin = "So do those of the bundle that it was trained on top of. A starter is for non-commercial research."
    elif has_miner:
        origin = "So do those of the essays that its miner was trained on."
    else:
        origin = "It holds nothing that was learnt from any other essays."
    return f"The terms of the essays that it was trained on apply. {origin}{encoders}"


def _encoders(settings: ScorerSettings) -> list[str]:
    """The names of the scorer's encoders or towers, each once."""
    if settings.encoder:
        return [settings.encoder.name]
    towers = settings.tower_names if settings.preset == "paper" else []
    return list(dict.fromkeys(getattr(settings.paper, tower) for tower in towers))


def _scorer_sections(scorer: ScorerEntry) -> list[str]:
    rows = ["| prompt | scale | training essays | held-out essays | QWK | exact agreement |", "|---" * 6 + "|"]
    traits = []
    for prompt in scorer.prompts:
        figures = scorer.figures[prompt.name]
        name = _escaped(prompt.name)
        counts = f"{figures['train_essays']:.0f} | {figures['test_essays']:.0f}"
        agreement = f"{figure_text(figures['qwk'])} | {figure_text(figures['exact'])}"
        rows.append(f"| {name} | {prompt.scale} | {counts} | {agreement} |")
        for trait in prompt.traits:
            qwk = figure_text(figures[f"trait_qwk.{trait.name}"])
            traits.append(f"- {_escaped(trait.name)} on prompt {name}, {trait.scale}: QWK {qwk}.")
    settings = scorer.settings
    encoders = "".join(f", with `{name}`" for name in _encoders(settings))
    return [
        "## Scorer",
        f"Preset `{settings.preset}`{encoders}{', tuned' if settings.tune_encoder else ''}.",
        settings.data_note,
        "\n".join(rows),
        "\n".join(traits),
        f"{_method(scorer)} The figures hold only for essays like them. "
        "The model does not check facts, and does not screen for disclosures of harm.",
        f"It was made from the model `{scorer.parent.hash}`. {_escaped(scorer.parent.summary)}"
        if scorer.parent
        else "",
    ]


def _method(scorer: ScorerEntry) -> str:
    """Where the figures come from."""
    if scorer.calibrated_from:
        return f"This is the model `{scorer.calibrated_from}`, mapped to new marks. The figures are cross-validated."
    retrained = ", ".join(_escaped(name) for name in scorer.figures if scorer.is_cross_validated(name))
    if retrained:
        return (
            f"For {retrained}, the latest marks were cross-validated. No score was fitted to the essay that tests it."
        )
    return "The held-out essays took no part in fitting, stopping or rescaling."


def _escaped(text: str) -> str:
    """The text on one line, with nothing that Markdown would act on."""
    return re.sub(r"([|<>\[\]`*\\])", r"\\\1", " ".join(text.split()))


def _miner_sections(miner: MinerEntry, data_note: str) -> list[str]:
    figures = ", ".join(f"{name} {value:.3f}" for name, value in miner.figures.items())
    spans = "spans that overlap by half" if "element_f1" in miner.figures else "exact spans"
    tested = f"On {miner.test_essays} others, from raw text and with {spans}: {figures}."
    return [
        "## Miner",
        data_note,
        f"Trained on {miner.train_essays} essays. {tested if figures else 'None were held out.'}",
    ]
