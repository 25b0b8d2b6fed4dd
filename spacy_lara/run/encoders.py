"""The sentence encoder that teaches the themes. It runs on this machine; only its files are fetched."""

import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import Any

import loky
import numpy as np

from ..aspects.encoder_translation import MODEL, can_translate, multilingual_encoder
from ..core.arrays import unit
from ..core.garbage_collection import release_memory
from ..errors import LaraError
from .progress import stage

logger = logging.getLogger(__name__)

ENGLISH = "Xenova/all-MiniLM-L6-v2"
WEIGHTS = "onnx/model_quantized.onnx", "onnx/model.onnx", "model.onnx"
MOST_TOKENS, BATCH_TOKENS = 48, 1024
FOREIGN_SHARE = 0.05  # of the reviews; from there on, the multilingual encoder is worth its time


class NoEncoderError(LaraError):
    """The default encoder is not at hand."""


def open_encoder(name: str | None, foreign_share: float) -> tuple[Callable[[list[str]], np.ndarray], bool]:
    """A function from texts to unit vectors, and whether it reads languages other than English."""
    if name is None and foreign_share >= FOREIGN_SHARE and can_translate():
        name = MODEL
    if name and "multilingual" in name.lower() and can_translate():
        encode = multilingual_encoder(name).encode
        return partial(_encode_multilingual, encode), True
    if name is None and foreign_share == 1:
        raise NoEncoderError('Themes in this language need a larger encoder: pip install ".[multilingual]"')
    import onnxruntime
    from tokenizers import Tokenizer

    weights, vocabulary = _files(name or ENGLISH, NoEncoderError if name is None else LaraError)
    onnxruntime.disable_telemetry_events()
    tokenizer = Tokenizer.from_file(str(vocabulary))
    tokenizer.no_padding()
    tokenizer.enable_truncation(MOST_TOKENS)
    settings = onnxruntime.SessionOptions()
    settings.intra_op_num_threads = 1  # the batches are the parallelism
    session = onnxruntime.InferenceSession(weights, settings, providers=["CPUExecutionProvider"])
    return partial(_encode, session, tokenizer), "multilingual" in (name or "").lower()


def _files(name: str, error: type[LaraError]) -> tuple[Path, Path]:
    folder = Path(name).expanduser()
    if folder.is_dir():
        found = [folder / file for file in WEIGHTS if (folder / file).is_file()]
        if not found or not (folder / "tokenizer.json").is_file():
            raise LaraError(
                f"The encoder's folder {name} needs tokenizer.json and one of {', '.join(WEIGHTS)}."
            )
        return found[0], folder / "tokenizer.json"
    from huggingface_hub import (
        constants,
        get_hf_file_metadata,
        hf_hub_download,
        hf_hub_url,
        try_to_load_from_cache,
    )

    constants.HF_HUB_DISABLE_TELEMETRY = True
    wanted = WEIGHTS[0 if name.startswith("Xenova/") else 1], "tokenizer.json"
    try:
        paths: list[Any] = [try_to_load_from_cache(name, file) for file in wanted]
        if not all(isinstance(path, str) for path in paths):
            # With no network this fails at once, where a download would retry for half a minute.
            get_hf_file_metadata(hf_hub_url(name, wanted[0]), timeout=constants.HF_HUB_ETAG_TIMEOUT)
            logger.info(
                f"Fetching the encoder {name} from the Hugging Face hub, once. No text leaves this machine."
            )
            paths = [hf_hub_download(name, file) for file in wanted]
    except Exception as cause:  # the hub's client fails in as many ways as a network can
        raise error(
            f"Themes need the encoder {name}, which could not be fetched: run once with a network, or pass "
            "--encoder FOLDER."
        ) from cause
    return Path(paths[0]), Path(paths[1])


def _encode(session: Any, tokenizer: Any, texts: list[str]) -> np.ndarray:
    """Mean pooling, in batches of equal length, so that nothing is padded."""
    inputs = [each.name for each in session.get_inputs()]

    def pooled(ids: np.ndarray) -> np.ndarray:
        given = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": 0 * ids}
        return session.run(None, {name: given[name] for name in inputs})[0].mean(1)

    tokens = [tuple(encoding.ids) for encoding in map(tokenizer.encode, texts)]
    distinct, batches, vectors = sorted(set(tokens), key=lambda ids: (len(ids), ids)), [], []
    for _, rows in groupby(distinct, len):
        ids = np.array(list(rows), np.int64)
        batches += np.array_split(ids, -(-ids.size // BATCH_TOKENS))
    with stage("Encoding", len(batches)) as advance, ThreadPoolExecutor(loky.cpu_count()) as threads:
        for batch in threads.map(pooled, batches):
            vectors.append(batch)
            advance(1)
    release_memory()
    places = {ids: place for place, ids in enumerate(distinct)}
    return unit(np.concatenate(vectors))[[places[ids] for ids in tokens]]


def _encode_multilingual(encode: Any, texts: list[str]) -> np.ndarray:
    with stage("Encoding"):
        return encode(texts, normalize_embeddings=True, batch_size=128, show_progress_bar=False)
