"""Each interface's time against the stock pass, with peak memory: python benchmarks/speed.py DATA"""

import argparse
import random
import statistics
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import msgspec
import psutil
import reading
from common import Cost, lara, python, read_rows, reviews_path, seeds_path, table
from distributed import LocalCluster

import spacy_lara

SAMPLE = Path(__file__).parents[1] / "assets" / "reviews.jsonl"
SINGLY = 20_000  # reviews
HEADS = ["Interface", "Measured", "Seconds", "Peak GB"]
TIMER = "import spacy, sys, time; start = time.perf_counter(); {}; print(time.perf_counter() - start)"
LOAD, IMPORT = TIMER.format("spacy.load(sys.argv[1])"), TIMER.format("import spacy_lara.components.factories")


def seconds(work: Callable[[], Any]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def one_pass(*arguments: Any) -> Cost:
    cost = python(Path(__file__).with_name("one_pass.py"), *arguments)
    return cost._replace(seconds=float(cost.output))


def row(name: str, cost: Cost, unit: float) -> list[str]:
    memory = f"{cost.gigabytes:.2f}" if cost.gigabytes else ""
    return [name, f"{cost.seconds / unit:.2f}", f"{cost.seconds:.1f}", memory]


def interfaces(data: Path, name: str, folder: Path) -> Iterator[list[str]]:
    """In stock passes."""
    reviews, seeds, model = reviews_path(data, name), seeds_path(data, name), folder / name
    plain = one_pass("pipe", reviews)
    stock = plain.seconds
    yield row(f"{name}: the stock pass", plain, stock)
    commands = {
        "train": [reviews, "--aspects", seeds, "--output", model],
        "analyze": [reviews, "--aspects", seeds, "--output", folder / "analysis"],
        "annotate": [folder / "analysis", reviews, "--output", folder / "rows.jsonl"],
        "find": [folder / "analysis", "--contains", "rude staff", "--output", folder / "found.csv"],
        "terms": [reviews, "--output", folder / "terms.jsonl"],
        "suggest": [reviews, "--output", folder / "aspects.yml"],
    }
    for command, arguments in commands.items():
        yield row(f"{name}: `{command}`", lara(command, *arguments), stock)
    yield row(f"{name}: `analyze --no-themes`", lara("analyze", "--no-themes", *commands["analyze"]), stock)
    yield row(f"{name}: `nlp.pipe`", one_pass("pipe", reviews, model), stock)
    stock = one_pass("pipe", reviews, "--first", SINGLY).seconds
    yield row(f"{name}: `nlp(text)`", one_pass("singly", reviews, model, "--first", SINGLY), stock)


def small(data: Path, folder: Path) -> Iterator[list[str]]:
    """As multiples of the time for the plainer job."""

    def analyze(source: Path, *options: str) -> Cost:
        return min(lara("analyze", source, *options, "--output", folder / "small") for _ in range(3))

    lean = analyze(SAMPLE, "--aspects", "hotel", "--no-themes").seconds
    yield row("`analyze` on the sample, against `--no-themes`", analyze(SAMPLE, "--aspects", "hotel"), lean)
    english, mixed = (
        analyze(data / "languages" / f"{name}.jsonl.gz", "--aspects", "restaurant", "--no-themes")
        for name in ("en", "mixed")
    )
    yield row("`analyze --no-themes`, eleven languages against English", mixed, english.seconds)


def service(data: Path, folder: Path) -> Iterator[list[str]]:
    sizes = python(Path(__file__).with_name("service.py")).output.strip()
    yield ["A service's memory after each 200,000 new words", f"{sizes} MB", "", ""]


def start_up(model: Path) -> Iterator[list[str]]:
    for name, code in (
        ("Loading a model", LOAD),
        ("Our share of `spacy.blank`", IMPORT),
    ):
        taken = statistics.median(float(python("-c", code, model).output) for _ in range(5))
        yield [name, f"{taken:.3f} s", "", ""]


def growth(data: Path, folder: Path) -> Iterator[list[str]]:
    """As multiples of the time for the plain input."""
    hotels, seeds = reviews_path(data, "hotels"), seeds_path(data, "hotels")
    reviews, tenfold, lot = read_rows(hotels), folder / "tenfold", random.Random(0)
    tenfold.mkdir()
    for copy in range(10):  # each copy has other items, another order of sentences, and a new word
        with (tenfold / f"{copy}.jsonl").open("wb") as lines:
            for review in reviews:
                sentences = [*review["text"].split(". "), f"Booking x{lot.getrandbits(32):x}"]
                lot.shuffle(sentences)
                varied = {
                    "item": f"{review['item']}-{copy}",
                    "text": ". ".join(sentences),
                    "rating": review["rating"],
                    "date": review["date"],
                }
                lines.write(msgspec.json.encode(varied) + b"\n")
    words = Counter(
        word
        for review in reviews[::20]
        for word in review["text"].split()
        if word.isalpha() and word.islower() and len(word) > 4
    )
    frequent = [word for word, _ in words.most_common(200)]
    (folder / "fifty.json").write_bytes(
        msgspec.json.encode({f"aspect_{i}": frequent[i::50] for i in range(50)})
    )

    def train(source: Path, aspects: Path) -> Cost:
        return lara("train", source, "--aspects", aspects, "--output", folder / "grown")

    def analyze(source: Path) -> tuple[Cost, Cost]:
        return (
            lara("analyze", source, "--aspects", seeds, "--output", folder / "analysis"),
            lara("find", folder / "analysis", "--contains", "rude staff", "--output", folder / "found.csv"),
        )

    plain = analyze(hotels)
    for command, once, tenfold_cost in zip(("analyze", "find"), plain, analyze(tenfold), strict=True):
        yield row(f"`{command}`, ten times the hotels", tenfold_cost, once.seconds)
    items = (review | {"item": f"item {n % 100_000}"} for n, review in enumerate(reviews))
    (folder / "items.jsonl").write_bytes(msgspec.json.Encoder().encode_lines(items))
    yield row(
        "`analyze`, the hotels' reviews as 100,000 items",
        analyze(folder / "items.jsonl")[0],
        plain[0].seconds,
    )
    yield row(
        "`train`, 50 aspects instead of 7", train(hotels, folder / "fifty.json"), train(hotels, seeds).seconds
    )
    nlp, endless = spacy_lara.load("hotel"), " ".join(review["text"] for review in reviews[:2000]).split()
    short, long = (
        min(seconds(lambda n=n: nlp(" ".join(endless[:n]))) for _ in range(3)) for n in (10_000, 100_000)
    )
    yield row("`nlp(text)`, 100,000 words instead of 10,000", Cost(long, 0, ""), short)


def cluster(data: Path, folder: Path) -> Iterator[list[str]]:
    """What the hotels cost two Dask workers on this machine: the basis for sizing a cluster."""
    hotels, seeds = reviews_path(data, "hotels"), seeds_path(data, "hotels")
    commands = {
        "train": [hotels, "--aspects", seeds, "--output", folder / "model"],
        "annotate": ["hotel", hotels, "--output", folder / "rows.jsonl"],
    }
    for command, arguments in commands.items():
        with LocalCluster(
            n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
        ) as local:
            cost = lara(command, *arguments, "--scheduler", local.scheduler_address)
            workers = [psutil.Process(worker.pid) for worker in local.workers.values()]
            busy = sum(sum(worker.cpu_times()[:2]) for worker in workers)
        measured = f"{busy:.0f} CPU s on the workers"
        yield [
            f"`{command} --scheduler`, hotels",
            measured,
            f"{cost.seconds:.1f}",
            f"{cost.gigabytes:.2f} (driver)",
        ]


def measure(data: Path, parts: list[str]) -> Iterator[list[str]]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for corpus in (part for part in parts if part in ("hotels", "yelp")):
            yield from interfaces(data, corpus, folder)
        if "start" in parts:
            yield from start_up(Path(spacy_lara.__file__).parent / "data" / "pipelines" / "hotel")
        if "reading" in parts:
            for kind, taken in reading.measure(data).items():
                yield [f"Reading the hotels from {kind}", f"{taken:.1f} s", "", ""]
        for part in small, service, growth, cluster:
            if part.__name__ in parts:
                yield from part(data, folder)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument(
        "--only",
        nargs="+",
        default=["hotels", "yelp", "start", "reading", "small", "service", "growth", "cluster"],
    )
    arguments = parser.parse_args()
    print(table(HEADS, []))
    for cells in measure(arguments.data, arguments.only):  # as they come, since the whole takes long
        print(f"| {' | '.join(cells)} |", flush=True)
