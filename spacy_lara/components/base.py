"""What the three components share: batching, fitting through spaCy, and saving."""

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
from ..text.lexicon import Lexicon, load_lexicon
from ..text.stemming import check_stems
from .doc_batch import DocBatch, read_docs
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
        self.lang, self.stemmed, self.stemmer_version = lang, True, None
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
        self.lang, self.stemmed, self.stemmer_version = corpus.lexicon.lang, True, version("pystemmer")
        self.usage = corpus.usage
        shared_lexicon(ours[: ours.index(self) + 1])
        self.fit(corpus, ours[: ours.index(self)])

    def annotate(self, docs: list[Doc], batch: DocBatch) -> None:
        raise NotImplementedError

    def record(self, nlp: Language) -> None:
        """Write what the model was trained with into the pipeline's config and meta."""

    def spelt_stems(self) -> tuple[list[str], np.ndarray]:
        """Words that the model lists, and keys among which it has theirs."""
        raise NotImplementedError

    @property
    def lexicon(self) -> Lexicon:
        return load_lexicon(self.lang) if self.stemmed else replace(load_lexicon(self.lang), stemmed=False)

    def trained(self) -> Any:
        if self.model is None:
            raise LaraError(
                f"The component {self.name!r} is not trained. Call spacy_lara.fit(nlp, reviews), or take a "
                f'trained one with nlp.add_pipe("{self.name}", source=spacy_lara.load("hotel")).'
            )
        return self.model

    def __call__(self, doc: Doc) -> Doc:
        self.trained()
        self.annotate([doc], read_docs([doc], self.lexicon, self.usage))
        return doc

    def pipe(self, stream: Iterable[Doc], *, batch_size: int = 1000) -> Iterator[Doc]:
        for docs in minibatch(stream, batch_size):
            try:
                self.trained()
                with collector_paused():
                    self.annotate(docs, read_docs(docs, self.lexicon, self.usage))
            except Exception:  # one at a time, so that the error handler gets only the Doc at fault
                docs = super().pipe(docs)
            yield from docs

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
            self.fit_in(nlp, read_corpus(job, str(nlp.lang), user_words(nlp)))
        self.record(nlp)

    def settings(self) -> dict[str, Any]:
        """What is saved beside the model."""
        return {
            "lang": self.lang,
            "method": self.method,
            "pystemmer": self.stemmer_version,
            "usage": asdict(self.usage),
        }

    def restore(self, settings: dict[str, Any]) -> None:
        self.lang, self.method = settings["lang"], settings["method"]
        self.stemmer_version = settings.get("pystemmer")
        self.usage = Usage(**settings.get("usage", {}))
        if self.model:
            words, keys = self.spelt_stems()
            self.stemmed = check_stems(self.lang, words, keys, self.stemmer_version, self.knows_its_words)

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


def shared_lexicon(components: list[Component]) -> Lexicon:
    if len({(component.lang, component.stemmed) for component in components}) > 1:
        raise LaraError(
            "These components were trained for different languages or stemmers. Take them from one pipeline, "
            "or call spacy_lara.fit(nlp, reviews)."
        )
    return components[0].lexicon
