import re
from pathlib import Path

import pytest

from agent.settings import Settings
from scorers.schemas.feature_catalog import FEATURE_GROUPS

DOCS = Path(__file__).parent.parent / "docs"


def test_feature_docs_match_catalog():
    page = (DOCS / "features.md").read_text("utf-8")
    expected_rows = [
        f"| `{name}` | {feature.unit} | {feature.meaning} |"
        for group in FEATURE_GROUPS.values()
        for name, feature in group.items()
    ]
    assert [line for line in page.splitlines() if line.startswith("| `")] == expected_rows


def test_install_docs_list_every_setting():
    page = (DOCS / "install.md").read_text("utf-8")
    assert [name for name in Settings.model_fields if f"`VIVA_{name.upper()}`" not in page] == []


@pytest.mark.parametrize("page_name", ["architecture.md", "fitting.md"])
def test_cited_source_paths_exist(page_name):
    text = (DOCS / page_name).read_text("utf-8")
    paths = re.findall(
        r"`((?:agent|scorers|asr_adapters|dialogue_flows|tests|web_client)/[\w/.]+)`", text
    )
    assert paths
    assert [path for path in paths if not (DOCS.parent / path).exists()] == []
