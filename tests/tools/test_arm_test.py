"""The judge of the traces. The run itself is too long for the suite."""

import sys

import pytest

if sys.platform != "linux":
    pytest.skip("the ARM test runs on Linux", allow_module_level=True)

from tools.arm_test.__main__ import Failed, compare

SAY, END = '{"t": 0, "kind": "say"}', '{"t": 9, "kind": "end"}'


@pytest.mark.parametrize(
    ("on_arm", "here", "why"),
    [([SAY], [SAY], "its end"), ([END], [SAY, END], "at line 1"), ([END], [END, SAY], "at line 2")],
)
def test_only_a_whole_game_with_the_same_trace_passes(on_arm, here, why):
    compare([SAY, END], [SAY, END])
    with pytest.raises(Failed, match=why):
        compare(on_arm, here)
