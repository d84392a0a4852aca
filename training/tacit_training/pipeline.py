"""One seeded run: encoder and scorer side by side, export, the student, calibration and a card."""

import hashlib
import json
import logging
import shutil
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from joblib import Parallel, delayed

from tacit_core.calibration import Caution, Thresholds
from tacit_core.errors import TacitError
from tacit_core.locale import READ
from tacit_core.model import bundle
from tacit_core.model.bundle import Odds
from tacit_core.model.readers import Readers
from tacit_core.model.runtime import Model

from .calibrate import calibrate, collect, odds
from .calibrate_purposes import weigh_purposes
from .calibrate_reader import calibrate_reader
from .calibrate_student import calibrate_student
from .card import CARD, model_card
from .corpus.public import Labelled
from .corpus.stage import Stage
from .corpus.texts import Corpus, Split, split_of
from .export import append, export, gate_of, meanings, seal
from .fit_encoder import Fitted, fit_encoder
from .fit_scorer import fit_scorer
from .fit_student import fit_student
from .networks import Scorer, Student
from .progress import Checkpoint
from .recipe import Recipe
from .trial import Trial, trials

_LOGGER = logging.getLogger(__name__)

CHECKPOINTS = "checkpoints"


def train(
    out: Path,
    corpora: Mapping[Split, Corpus],
    recipe: Recipe,
    public: Mapping[str, Sequence[Labelled]],
) -> None:
    """Write a calibrated bundle to `out`. Until then the folder gains only checkpoints."""
    corpus = corpora[Split.TRAIN]
    people = [s for group in public.values() for s in group if split_of(s.text) is Split.TRAIN]
    kept = out / f"{CHECKPOINTS}-{_fingerprint(corpus, people, recipe)}"
    try:
        kept.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=kept).close()  # fail now rather than after the run
        _LOGGER.info("Training. If it is stopped, the same command resumes from %s", kept)
        encoding = delayed(fit_encoder)(corpus, people, recipe, Checkpoint(kept / "encoder.pt"))
        scoring = delayed(fit_scorer)(corpus, recipe, Checkpoint(kept / "scorer.pt"))
        # With no scorer to fit, the encoder has every core.
        fitted, scorer = Parallel(n_jobs=2 if recipe.scorer_epochs else 1)([encoding, scoring])
        index = _export(kept, fitted, scorer, corpus, recipe) | {"public_data": list(public)}
        if recipe.student_epochs:
            teacher = bundle.load_bundle(kept)
            student = fit_student(teacher, corpus, people, recipe, Checkpoint(kept / "student.pt"))
            _add_student(kept, index, student, corpora[Split.CALIBRATION])
        _calibrate(kept, index, corpora, recipe)
        for name in (*bundle.FILES, CARD, bundle.INDEX):
            (kept / name).replace(out / name)
        shutil.rmtree(kept)
    except OSError as error:
        raise TacitError(f"Cannot write to {out}: {error.strerror}") from error
    _LOGGER.info("Wrote %s", out)


def _export(
    folder: Path, fitted: Fitted, scorer: Scorer, corpus: Corpus, recipe: Recipe
) -> dict[str, Any]:
    """Write a bundle whose gates are not set, and return its index."""
    _LOGGER.info("Exporting")
    (folder / bundle.VOCABULARY).write_bytes("\n".join(fitted.pieces.vocabulary).encode())
    index = export(folder, fitted.encoder, scorer, fitted.heads, fitted.pieces.scores)
    unset = dict.fromkeys(Caution, Thresholds(0, 0))
    index |= meanings(corpus) | {"recipe": _settings(recipe)} | gate_of(unset, unset, Odds())
    if recipe.languages:
        index["languages"] = dict.fromkeys(recipe.languages, gate_of(unset, unset, Odds()))
    seal(folder, index)
    return index


def _add_student(folder: Path, index: dict[str, Any], student: Student, held_out: Corpus) -> None:
    """Put a student into a bundle and its index, with how sure it must be."""
    weights = student.state_dict(prefix="student.")
    index["tensors"] |= append(folder, {name: own.numpy() for name, own in weights.items()})
    seal(folder, index)
    index["sureness"] = calibrate_student(Model.load(folder), held_out)
    seal(folder, index)


def _calibrate(
    folder: Path, index: dict[str, Any], corpora: Mapping[Split, Corpus], recipe: Recipe
) -> None:
    _LOGGER.info("Calibrating")
    model, held_out = Model.load(folder), corpora[Split.CALIBRATION]
    model_for = Readers(model).of
    stage = Stage(held_out, recipe.calibration_homes, recipe.seed)
    # What devices are for is written in English alone, so every language shares its calibration.
    first = model_for(recipe.languages[0] if recipe.languages else READ)
    examples = list(
        trials(first, stage, 1 if recipe.languages else recipe.calibration_homes_per_wording)
    )
    purpose = weigh_purposes(first, examples)
    for own in held_out.others:
        stage = Stage(own, recipe.calibration_homes, recipe.seed)
        examples = list(trials(first, stage, recipe.calibration_homes_per_wording))
        index["languages"][own.language] = _gate(model_for(own.language), own, examples, purpose)
    gate = index["languages"][first.bundle.language] if recipe.languages else None
    seal(folder, index | (gate or _gate(model, held_out, examples, purpose)))
    _LOGGER.info("Evaluating")
    (folder / CARD).write_text(model_card(Model.load(folder), corpora, index), encoding="utf-8")


def _gate(
    model: Model, corpus: Corpus, examples: Sequence[Trial], purpose: Sequence[float]
) -> dict[str, object]:
    scores = collect(model, examples)
    return gate_of(calibrate(scores), calibrate_reader(model, corpus, 0), odds(scores, purpose))


def _settings(recipe: Recipe) -> dict[str, object]:
    """Return a recipe with the model that it starts from as a checksum, since paths are private."""
    start = recipe.start and json.loads(Path(recipe.start, bundle.INDEX).read_bytes())["sha256"]
    return {**asdict(recipe), "start": start}


def _fingerprint(corpus: Corpus, people: Sequence[Labelled], recipe: Recipe) -> str:
    """Return what tells this run's checkpoints from those of other data or settings."""
    inputs = [asdict(corpus), [*map(asdict, people)], _settings(recipe)]
    return hashlib.sha256(json.dumps(inputs, default=sorted).encode()).hexdigest()[:8]
