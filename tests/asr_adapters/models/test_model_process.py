import os
from functools import partial

import pytest

from asr_adapters.models.model_process import ModelProcess


@pytest.mark.skipif(not hasattr(os, "SCHED_IDLE"), reason="Only Linux has SCHED_IDLE.")
@pytest.mark.parametrize("is_low_priority", [False, True])
def test_child_has_the_idle_policy_only_with_low_priority(is_low_priority):
    get_policy = ModelProcess(partial(partial, os.sched_getscheduler), is_low_priority)
    assert (get_policy(0) == os.SCHED_IDLE) is is_low_priority
