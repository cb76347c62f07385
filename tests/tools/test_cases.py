import struct
from collections import Counter

import pytest

from tools.make_cases import HEADER_BYTES, file_of, header_of

# Millimetres.
SIZES = {
    ("seat_box", "shell"): (64, 40, 22),
    ("seat_box", "floor"): (60.5, 36.5, 5.5),
    ("pod", "shell"): (88, 80, 52.6),
    ("pod", "floor"): (84.5, 76.5, 7),
    ("pod", "hood"): (41, 32, 50),
}


@pytest.mark.parametrize(("case", "part"), SIZES)
def test_each_stl_file_is_up_to_date_closed_and_of_its_size(case, part):
    data = file_of(case, part).read_bytes()
    assert data[:HEADER_BYTES] == header_of(case), "run: python -m tools.make_cases"
    faces = [(it[3:6], it[6:9], it[9:12]) for it in struct.iter_unpack("<12fH", data[HEADER_BYTES + 4 :])]
    assert len(faces) == int.from_bytes(data[HEADER_BYTES : HEADER_BYTES + 4], "little")
    edges = Counter((face[n - 1], face[n]) for face in faces for n in range(3))
    assert all(edges[end, start] == count for (start, end), count in edges.items())
    along = list(zip(*(corner for face in faces for corner in face), strict=True))
    assert [max(it) - min(it) for it in along] == pytest.approx(SIZES[case, part], abs=0.1)
    assert min(along[2]) == pytest.approx(0, abs=0.01), "it must stand on the printer's bed"
