"""Gives the assertions of the helper modules pytest's detailed failure messages."""

import pytest

pytest.register_assert_rewrite("tests.lifecycle.invariants", "tests.lifecycle.school_driver")
