"""Making, fitting, loading and saving whole spaCy pipelines."""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

import spacy
from spacy.language import Language
from thinc.api import Config, ConfigValidationError

from ..errors import LaraError
from ..run.progress import stage
from ..run.trained_models import Models
from ..text.lexicon import load_lexicon
from . import factories  # noqa: F401 (registers them in a checkout that is not installed)
from .base import Component, last, shared_languages
from .rater import AspectRater
from .retriever import OpinionRetriever
from .segmenter import AspectSegmenter
from .theme_finder import ThemeFinder

if TYPE_CHECKING:
    from ..run.training_corpus import Corpus

PRETRAINED = Path(__file__).parents[1] / "data" / "pipelines"
FACTORIES = ("lara_segmenter", "lara_rater", "lara_retriever")
TOKENIZER = {"@tokenizers": "spacy_lara.Tokenizer.v1"}

Location = str | PathLike[str]
OpinionWords = Location | Mapping[str, float]


def load(model: Language | Location) -> Language:
    """Open a pipeline by its folder or package name, or "hotel", which ships with the package."""
    if isinstance(model, Language):
        return model
    path = Path(model).expanduser()
    if not (path / "config.cfg").exists():
        if str(model) in {shipped.name for shipped in PRETRAINED.glob("*")}:
            path = PRETRAINED / model
        elif (path / "model" / "config.cfg").exists():  # the output of `analyze`
            path /= "model"
        elif str(model).isidentifier() and spacy.util.is_package(str(model)):
            return spacy.load(str(model))
        else:
            raise LaraError(
                f'{model} is not a saved model. Give a folder that `spacy-lara train` wrote, or "hotel".'
            )
    try:
        return spacy.load(path)
    except LaraError:
        raise
    except Exception as error:  # spaCy's files fail in as many ways as they can be damaged
        raise LaraError(
            f"The model in {model} is damaged ({one_line(error)}). Copy or train it again."
        ) from error


def blank(
    lang: str | None = None,
    method: str | None = None,
    config: Location | None = None,
    opinion_words: OpinionWords | None = None,
) -> Language:
    """An untrained pipeline: the three components, or what a spaCy config says. The other arguments win."""
    try:
        nlp = spacy.util.load_model_from_config(_settings(lang, method, config), auto_fill=True)
    except LaraError:
        raise
    except ImportError as error:
        raise LaraError(f"spaCy cannot tokenise this language yet: {one_line(error)}") from error
    except (OSError, ValueError, KeyError, ConfigValidationError) as error:
        raise LaraError(
            f"The config {config} cannot be used ({one_line(error)}). Start from configs/default.cfg."
        ) from error
    if opinion_words and (retriever := last(components_of(nlp), OpinionRetriever)):
        retriever.opinion_words = opinion_words
    return nlp


def _settings(lang: str | None, method: str | None, config: Location | None) -> Config:
    usual = {
        "nlp": {"pipeline": list(FACTORIES)},
        # For `spacy train` on the saved config. All is learnt before its first step.
        "training": {"max_steps": 1, "before_to_disk": {"@callbacks": "spacy_lara.forget_words.v1"}},
        "components": {name: {"factory": name} for name in FACTORIES},
    }
    settings = spacy.util.load_config(Path(config)) if config else Config(usual)
    code = settings["nlp"]["lang"] = language_code(lang or settings["nlp"].get("lang") or "en")
    settings["nlp"].setdefault("tokenizer", TOKENIZER)
    if settings["nlp"]["tokenizer"] == TOKENIZER and not load_lexicon(code).spaced:
        del settings["nlp"]["tokenizer"]  # the language has its own
    for component in settings["components"].values():
        if method and component.get("factory") in FACTORIES:
            component["method"] = method
    return settings


def language_code(lang: str) -> str:
    try:
        return str(spacy.util.get_lang_class(lang).lang)
    except (ImportError, ValueError, AttributeError):
        raise LaraError(
            f"spaCy has no language {lang!r}. Give --lang a code such as en, de, fr or es."
        ) from None


def one_line(error: Exception) -> str:
    return " ".join(str(error).split())[:300]


def components_of(nlp: Language) -> list[Component]:
    """Our components that the pipeline runs, in order."""
    ours = [component for _, component in nlp.pipeline if isinstance(component, Component)]
    if not ours:
        raise LaraError(
            f"The pipeline has no spacy-lara component. Add {', '.join(FACTORIES)} with nlp.add_pipe."
        )
    return ours


def models_of(nlp: Language) -> Models:
    """The pipeline's trained models, to run on arrays without making Docs."""
    ours = components_of(nlp)
    models = Models(shared_languages(ours), usage=ours[0].usage)
    if segmenter := last(ours, AspectSegmenter):
        models.segmenter = segmenter.trained()
    if rater := last(ours, AspectRater):
        models.rater, models.scale = rater.trained(), rater.scale
        before = last(ours[: ours.index(rater)], AspectSegmenter)
        rater.check_aspects(list(before.labels) if before else None)
    if retriever := last(ours, OpinionRetriever):
        models.retriever, models.retriever_usage = retriever.trained(), retriever.usage
    if finder := last(ours, ThemeFinder):
        models.themes, models.scale = finder.trained(), models.scale or finder.scale
    return models


def fit_components(nlp: Language, corpus: "Corpus") -> None:
    """Fit our components in order. If one fails, all stay as they were."""
    components = components_of(nlp)
    before = [dict(vars(component)) for component in components]
    try:
        with stage("Training", len(components)) as advance:
            for component in components:
                component.fit_in(nlp, corpus)
                advance(1)
    except BaseException:
        for component, state in zip(components, before, strict=True):
            vars(component).update(state)
        raise
    for component in components:
        component.record(nlp)
