import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

import spacy_lara

ROOT = Path(__file__).parents[1]
SAMPLE = ROOT / "assets" / "reviews.jsonl"

# Tests run as on a machine with no network. Only the test of the real encoder gets this back.
ONLINE = dict(os.environ)
os.environ |= {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(ROOT / "tests" / "no-such-cache")}

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def online():
    return ONLINE


@pytest.fixture(scope="session")
def sample_path():
    return SAMPLE


@pytest.fixture(scope="session")
def sample_reviews():
    return [json.loads(line) for line in SAMPLE.read_text(encoding="utf-8").splitlines()]


@pytest.fixture(scope="session")
def trained():
    """A pipeline for each method, trained on the sample. Tests must not change them."""
    return {method: spacy_lara.train(SAMPLE, "hotel", method=method) for method in ("default", "paper")}


@pytest.fixture(params=["default", "paper"], scope="session")
def each_nlp(request, trained):
    return trained[request.param]


@pytest.fixture(scope="session")
def shared_data():
    folder = ROOT.parent / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the research data is not beside the checkout")
    return folder


@pytest.fixture
def run_python(tmp_path):
    """Runs a fresh interpreter in an empty folder, and checks how it exits."""

    def run(*arguments, fails=False, **options):
        command = [sys.executable, *map(str, arguments)]
        done = subprocess.run(command, **{"cwd": tmp_path} | options, capture_output=True, text=True)
        assert bool(done.returncode) == fails, done.stdout + done.stderr
        assert "Traceback" not in done.stderr, done.stderr
        return done

    return run
