"""One seeded run: corpus, encoder, scorer, export, calibration."""

import logging
import shutil
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

import torch

from tacit_core.calibration import Caution, Thresholds
from tacit_core.errors import TacitError
from tacit_core.estimator import bundle
from tacit_core.estimator.runtime import Model
from tacit_core.estimator.tokenizer import Tokenizer

from .calibrate import calibrate, collect
from .calibrate_reader import calibrate_reader
from .contexts import draw_contexts
from .corpus.public import Labelled
from .corpus.stage import Stage
from .corpus.texts import Corpus, Split, split_of
from .export import export, seal
from .fit_encoder import fit_encoder
from .fit_scorer import fit_scorer
from .pretrained import load_pretrained
from .recipe import Recipe
from .trial import trials

_LOGGER = logging.getLogger(__name__)


def train(
    out: Path,
    corpora: Mapping[Split, Corpus],
    recipe: Recipe,
    public: Mapping[str, Sequence[Labelled]],
) -> None:
    """Write a calibrated bundle to `out`, which is left as it was if the run fails."""
    _check_destination(out)
    torch.manual_seed(recipe.seed)
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    corpus = corpora[Split.TRAIN]
    people = [s for group in public.values() for s in group if split_of(s.text) is Split.TRAIN]

    _LOGGER.info("Fine-tuning %s on %s", recipe.encoder, device)
    encoder, vocabulary = load_pretrained(recipe.encoder)
    tokenize = Tokenizer(vocabulary)
    heads = fit_encoder(encoder.to(device), tokenize, corpus, people, recipe)
    encoder.quantize()

    _LOGGER.info("Fitting the scorer")
    torch.manual_seed(recipe.seed)
    contexts = draw_contexts(Stage(corpus, recipe.homes, recipe.seed), recipe.contexts)
    scorer = fit_scorer(contexts, len(corpus.situations), recipe, device)

    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        _LOGGER.info("Exporting")
        (folder / bundle.VOCABULARY).write_bytes("\n".join(vocabulary).encode())
        index = export(folder, encoder.cpu(), scorer, heads)
        index["situations"] = [situation.name for situation in corpus.situations]
        index |= {"recipe": vars(recipe), "public_data": list(public)}
        unset = dict.fromkeys(Caution, Thresholds(0, 0))
        seal(folder, index, unset, unset)  # opens it for calibration
        _LOGGER.info("Calibrating")
        model = Model.load(folder)
        stage = Stage(corpora[Split.CALIBRATION], recipe.calibration_homes, recipe.seed)
        scores = collect(model, trials(model, stage, recipe.calibration_homes_per_wording))
        commands = calibrate_reader(model, corpora[Split.CALIBRATION], recipe.seed)
        seal(folder, index, calibrate(scores), commands)
        for name in (*bundle.FILES, bundle.INDEX):
            shutil.copyfile(folder / name, out / name)
    _LOGGER.info("Wrote %s", out)


def _check_destination(out: Path) -> None:
    """Fail now rather than after the run."""
    try:
        out.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=out).close()
    except OSError as error:
        raise TacitError(f"Cannot write to {out}: {error.strerror}") from error
