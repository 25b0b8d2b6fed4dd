"""What the components share: batching, fitting through spaCy, and saving."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict, replace
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

import numpy as np
import srsly
from spacy.language import Language
from spacy.pipeline import Pipe
from spacy.tokens import Doc
from spacy.training import Example
from spacy.util import minibatch

from ..core.garbage_collection import collector_paused
from ..errors import LaraError
from ..polarity.usage import Usage
from ..run.review_attributes import language_values
from ..text.lexicon import load_lexicon
from ..text.polyglot import Languages
from ..text.stemming import check_stems
from ..text.word_table import marked_form
from .doc_batch import DocBatch, read_docs
from .extensions import set_results
from .storage import ARRAYS, SETTINGS, pack, unpack

if TYPE_CHECKING:
    from ..run.training_corpus import Corpus

Self = TypeVar("Self", bound="Component")


class Component(Pipe):
    kinds: ClassVar[dict[str, type]]  # the model's class for each method
    knows_its_words = True  # each word of `spelt_stems` has its key there
    stemmer_version: str | None

    def __init__(self, lang: str, name: str, method: str) -> None:
        if method not in self.kinds:
            raise LaraError(f"There is no method {method!r}. Choose {' or '.join(map(repr, self.kinds))}.")
        self.lang, self.stemmer_version = lang, None
        self._languages: Languages | None = None
        self.name = name
        self.method = method
        self.model: Any = None
        self.usage = Usage()

    def fit(self, corpus: "Corpus", earlier: list["Component"]) -> None:
        """Learn from a corpus. `earlier` holds our components that come before this one."""
        raise NotImplementedError

    def fit_in(self, nlp: Language, corpus: "Corpus") -> None:
        # `nlp.components` also holds the sourced and frozen ones, which `spacy train` disables.
        ours = [component for _, component in nlp.components if isinstance(component, Component)]
        earlier = ours[: ours.index(self)]
        self.lang, self.stemmer_version = corpus.lexicon.lang, version("pystemmer")
        self._languages = corpus.languages
        self.usage = corpus.usage
        self._languages = shared_languages([*earlier, self])
        self.fit(corpus, earlier)

    def annotate(self, docs: list[Doc], batch: DocBatch) -> None:
        raise NotImplementedError

    def record(self, nlp: Language) -> None:
        """Write what the model was trained with into the pipeline's config and meta."""

    def spelt_stems(self) -> tuple[list[str], np.ndarray]:
        """Words that the model lists, and keys among which it has theirs."""
        raise NotImplementedError

    @property
    def languages(self) -> Languages:
        """Those that it reads."""
        return self._languages or Languages(load_lexicon(self.lang))

    def trained(self) -> Any:
        if self.model is None:
            raise LaraError(
                f"The component {self.name!r} is not trained. Call spacy_lara.fit(nlp, reviews), or take a "
                f'trained one with nlp.add_pipe("{self.name}", source=spacy_lara.load("hotel")).'
            )
        return self.model

    def __call__(self, doc: Doc) -> Doc:
        self.trained()
        self._read_and_annotate([doc])
        return doc

    def pipe(self, stream: Iterable[Doc], *, batch_size: int = 1000) -> Iterator[Doc]:
        for docs in minibatch(stream, batch_size):
            try:
                self.trained()
                with collector_paused():
                    self._read_and_annotate(docs)
            except Exception:  # one at a time, so that the error handler gets only the Doc at fault
                docs = super().pipe(docs)
            yield from docs

    def _read_and_annotate(self, docs: list[Doc]) -> None:
        batch = read_docs(docs, self.languages, self.usage)
        self.annotate(docs, batch)
        set_results(docs, "review_lang", language_values(batch.text))

    def initialize(  # type: ignore[override]
        self, get_examples: Callable[[], Iterable[Example]], *, nlp: Language, reviews: str | None = None
    ) -> None:
        """Fit on the training corpus, or on the file or folder `reviews` where the config names one."""
        from ..run.options import open_job
        from ..run.training_corpus import read_corpus

        docs = [] if reviews else [example.reference for example in get_examples()]
        if not reviews and len(docs) < 2:  # `spacy assemble` and a bare `nlp.initialize()` pass one dummy
            raise LaraError(
                f"The component {self.name!r} needs reviews to learn from. Call spacy_lara.fit(nlp, "
                "reviews), run `spacy train` with --paths.train, or set reviews under "
                f"[initialize.components.{self.name}]."
            )
        with open_job(reviews or docs, {}, str(nlp.lang)) as job:
            self.fit_in(nlp, read_corpus(job, Languages.all(str(nlp.lang)), user_words(nlp)))
        self.record(nlp)

    def settings(self) -> dict[str, Any]:
        """What is saved beside the model."""
        languages = self.languages
        return {
            "lang": self.lang,
            "other_langs": languages.others,
            "forced": languages.forced,
            "marked": languages.main.mark == load_lexicon(self.lang).mark,
            "method": self.method,
            "pystemmer": self.stemmer_version,
            "usage": asdict(self.usage),
        }

    def restore(self, settings: dict[str, Any]) -> None:
        self.lang, self.method = settings["lang"], settings["method"]
        self.stemmer_version = settings.get("pystemmer")
        self.usage = Usage(**settings.get("usage", {}))
        main = (
            load_lexicon(self.lang)
            if settings.get("marked") or self.lang == "en"
            else load_lexicon(self.lang, format_1=True)
        )
        others = tuple(settings.get("other_langs", ()))
        if self.model and self.stemmer_version != version("pystemmer"):
            marks = {self.lang: marked_form(main.mark, "")} | {
                lang: marked_form(lang, "") * (lang != "en") for lang in others
            }
            stemmed = check_stems(marks, *self.spelt_stems(), self.stemmer_version, self.knows_its_words)
            main = main if stemmed else replace(main, stemmed=False)
        self._languages = Languages(main, others, settings.get("forced", False))

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        return srsly.msgpack_dumps(pack(self.settings(), self.model))

    def from_bytes(self: Self, data: bytes, *, exclude: Iterable[str] = ()) -> Self:
        return self._load(lambda: srsly.msgpack_loads(data))

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        Path(path).mkdir(parents=True, exist_ok=True)
        for name, content in pack(self.settings(), self.model).items():
            Path(path, name).write_bytes(content)

    def from_disk(self: Self, path: str | Path, *, exclude: Iterable[str] = ()) -> Self:
        return self._load(lambda: {name: Path(path, name).read_bytes() for name in (SETTINGS, ARRAYS)})

    def _load(self: Self, read: Callable[[], dict[str, bytes]]) -> Self:
        try:
            settings, self.model = unpack(self.name, read(), self.kinds)
            self.restore(settings)
        except LaraError:
            raise
        except (FileNotFoundError, ValueError, KeyError, TypeError):
            raise LaraError(
                f"The saved component {self.name!r} is damaged. Copy or train it again."
            ) from None
        return self


def user_words(nlp: Language) -> dict[str, float]:
    """The opinion words that the pipeline's retriever was given. Every component hears them."""
    from ..io.read.opinion_words import read_opinion_words

    given = (
        getattr(part, "opinion_words", None) for _, part in nlp.components if isinstance(part, Component)
    )
    return read_opinion_words(next(filter(None, given), {}))


def last(components: Iterable[Any], kind: type[Self]) -> Self | None:
    return next((component for component in reversed(list(components)) if isinstance(component, kind)), None)


def shared_languages(components: list[Component]) -> Languages:
    if len({component.languages.main for component in components}) > 1:
        raise LaraError(
            "These components were trained for different languages or stemmers. Take them from one pipeline, "
            "or call spacy_lara.fit(nlp, reviews)."
        )
    return components[0].languages
