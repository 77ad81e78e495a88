import pytest

from tests.support.stored_data import FIRST_FORMAT_DIRECTORY, install_database, install_recordings


@pytest.fixture
def first_format(tmp_path):
    """The raw rows of revision 0001. Request it before any fixture that opens `tmp_path`."""
    rows = install_database(FIRST_FORMAT_DIRECTORY, tmp_path)
    install_recordings(rows["turns"], tmp_path)
    return rows
