"""A newcomer can tell which file to open, and what it may import."""

import ast
import re
import sys
from collections import Counter
from graphlib import TopologicalSorter
from importlib.metadata import packages_distributions, requires
from importlib.util import resolve_name
from pathlib import Path

PACKAGE = Path(__file__).parents[1] / "spacy_lara"
LAYERS = [
    "errors",
    "core",
    "text",
    "polarity",
    "aspects ratings opinions theme_finding",
    "io",
    "analysis",
    "report",
    "run",
    "components",
    "api",
    "analyzing",
    "__init__",
    "cli",
    "__main__",
]
DEPTHS = {name: depth for depth, names in enumerate(LAYERS) for name in names.split()}
TREES = {
    ".".join(path.relative_to(PACKAGE).with_suffix("").parts): ast.parse(path.read_bytes())
    for path in PACKAGE.rglob("*.py")
}


def imports(module):
    """All that a module imports, in functions too, but not for type checking alone."""
    nodes = [
        node
        for top in TREES[module].body
        if "TYPE_CHECKING" not in ast.unparse(getattr(top, "test", ast.Pass()))
        for node in ast.walk(top)
    ]
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name(
                "." * node.level + (node.module or ""), f"spacy_lara.{module}".rpartition(".")[0]
            )
            yield from (f"{base}.{alias.name}" if not node.module else base for alias in node.names)


def ours(module):
    return {name.removeprefix("spacy_lara.") for name in imports(module) if name.startswith("spacy_lara.")}


def test_imports_point_down_the_layers():
    for module in TREES:
        own = module.split(".")[0]
        for other in {name.split(".")[0] for name in ours(module)} - {own}:
            assert DEPTHS[other] < DEPTHS[own], f"{module} imports {other}"


def test_no_import_cycle():
    assert set(TopologicalSorter({module: ours(module) for module in TREES}).static_order()) >= set(TREES)


def test_the_models_know_nothing_of_spacy_or_files():
    for module in TREES:
        if module.startswith(("core", "aspects", "ratings", "opinions")):
            assert not {name.split(".")[0] for name in imports(module)} & {"spacy", "pathlib", "os"}, module


def test_no_two_files_or_public_definitions_share_a_name():
    names = Counter(module.rpartition(".")[2] for module in TREES if not module.endswith("__init__"))
    defined = Counter(
        node.name
        for module, tree in TREES.items()
        if not module.startswith("cli")
        for node in tree.body
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and not node.name.startswith("_")
    )
    assert [name for counts in (names, defined) for name, count in counts.items() if count > 1] == []


def test_all_that_is_imported_is_declared():
    declared = {re.match(r"[\w-]+", line)[0] for line in requires("spacy-lara")} | {
        "distributed"
    }  # through dask
    owners = packages_distributions()
    for name in {name.split(".")[0] for module in TREES for name in imports(module)}:
        if name not in sys.stdlib_module_names and name != "spacy_lara":
            assert declared & {owner.lower().replace("_", "-") for owner in owners.get(name, [name])}, name
