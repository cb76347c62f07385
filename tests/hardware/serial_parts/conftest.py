import pytest

from tests.hardware.serial_parts.rig import Rig


@pytest.fixture
def make_rig():
    rigs = []

    def make_rig(**how):
        rigs.append(Rig(**how))
        return rigs[-1]

    yield make_rig
    for rig in rigs:
        rig.loop.close()
