"""The layout's own geometry, against shapely's."""

import numpy as np
import pytest
from shapely import LineString, Point, affinity, box

from neonpress.layout.curves import BOW, TERMS, Chord
from neonpress.layout.shapes import Boxes, box_gap, outline_gap, overhang, segment_gap

COUNT = 400


def points(random, count=COUNT):
    return random.uniform(-60, 60, count) + 1j * random.uniform(-60, 60, count)


def boxes(random):
    half = random.uniform(2, 50, COUNT) + 1j * random.uniform(2, 20, COUNT)
    return Boxes(points(random), half, np.exp(1j * random.uniform(0, 7, COUNT)))


def polygon(one):
    x, y, w, h = one.centre.real, one.centre.imag, one.half.real, one.half.imag
    return affinity.rotate(box(x - w, y - h, x + w, y + h), np.angle(one.turn, deg=True))


def assert_gaps_agree(gaps, distances):
    distances = np.array(distances)
    assert 50 < (distances == 0).sum() < COUNT - 50
    assert ((gaps <= 0) == (distances == 0)).all()
    assert (gaps <= distances + 1e-6).all()
    assert (gaps >= distances * 0.7)[distances > 0].all()


def test_gaps_between_boxes():
    random = np.random.default_rng(1)
    a, b = boxes(random), boxes(random)
    assert_gaps_agree(box_gap(a, b), [polygon(a[i]).distance(polygon(b[i])) for i in range(COUNT)])


def test_gaps_between_segments_and_boxes():
    random = np.random.default_rng(2)
    start, end, shapes = points(random), points(random), boxes(random)
    lines = [LineString([(a.real, a.imag), (b.real, b.imag)]) for a, b in np.c_[start, end]]
    distances = [line.distance(polygon(shapes[i])) for i, line in enumerate(lines)]
    assert_gaps_agree(segment_gap(start, end, shapes), distances)


def test_overhang_is_how_far_a_box_sticks_out():
    shapes = boxes(np.random.default_rng(3))
    area = Boxes(np.array([0j]), np.array([70 + 50j]), np.array([1 + 0j]))
    bounds = np.abs([polygon(shapes[i]).bounds for i in range(COUNT)])
    assert overhang(shapes, area) == pytest.approx((bounds - (70, 50, 70, 50)).max(axis=1))


def test_distance_to_a_rounded_outline():
    offsets = points(np.random.default_rng(4))
    shape = box(-30, -10, 30, 10).buffer(10, quad_segs=64)
    spots = [Point(z.real, z.imag) for z in offsets]
    expected = [shape.exterior.distance(p) * (-1 if shape.contains(p) else 1) for p in spots]
    gaps = outline_gap(offsets, np.array(40 + 20j), np.array(10.0))
    assert gaps == pytest.approx(expected, abs=0.01)


@pytest.mark.parametrize("corner", [0, 8, 30])
@pytest.mark.parametrize("target", [400, 300j, -260 + 200j, 500 - 90j])
def test_curves_start_and_end_on_the_outlines(target, corner):
    centres, halves = np.array([0, target], complex), np.array([90 + 30j, 60 + 40j])
    corners = np.array([corner, corner], float)
    chord, random = Chord.between(centres, halves, corners), np.random.default_rng(5)
    shapes = np.zeros((50, TERMS), np.float32)
    shapes[:, :BOW] = random.uniform(-1, 1, (50, BOW)) * chord.leeway
    shapes[:, BOW] = random.uniform(-0.25, 0.25, 50) * chord.length
    ends = chord.trimmed(shapes, 12)[:, [0, -1]]
    assert np.abs(outline_gap(ends - centres, halves, corners)).max() < 1.5
