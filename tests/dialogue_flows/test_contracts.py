import subprocess
import sys

import pytest

from dialogue_flows.contracts import parse_cefr_label

# The final `load_english` call shows that the audit hook detects a read.
IMPORT_SCRIPT = """
import importlib, os, pkgutil, sys
def report_yaml(event, arguments):
    if event == "open" and str(arguments[0]).endswith(".yaml"):
        print(os.path.basename(arguments[0]))
sys.addaudithook(report_yaml)
import dialogue_flows
for module in pkgutil.walk_packages(dialogue_flows.__path__, "dialogue_flows."):
    importlib.import_module(module.name)
print("imported")
dialogue_flows.contracts.load_english()
"""


@pytest.mark.parametrize(
    ("label", "band_width", "expected_level"),
    [("B1", 0, 3), ("b1+", 0, 3.5), ("B1", 0.5, 3.25), ("B1+", 0.5, 3.75), ("B1", 1, 3.5)],
)
def test_parse_cefr_label_returns_band_midpoint(label, band_width, expected_level):
    assert parse_cefr_label(label, band_width) == expected_level


def test_parse_cefr_label_rejects_unknown_band():
    assert parse_cefr_label("B3") is None


def test_importing_modules_reads_no_yaml():
    result = subprocess.run(
        [sys.executable, "-c", IMPORT_SCRIPT], capture_output=True, text=True, check=True
    )
    assert result.stdout.splitlines() == ["imported", "language.yaml"]
