from neonpress.core.seeds import seeded


def test_a_reported_seed_replays_and_fits_a_javascript_number():
    seed, source = seeded()
    assert float(seed) == seed
    assert source.random() == seeded(seed)[1].random()
    assert seeded()[0] != seed


def test_zero_is_a_seed():
    assert seeded(0)[0] == 0
