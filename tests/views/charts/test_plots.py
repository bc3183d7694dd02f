import pytest
from hypothesis import given
from hypothesis import strategies as st

from pressbox.views.charts import plots
from tests.views.charts.samples import AWKWARD, EVERYDAY

SAMPLES = EVERYDAY | AWKWARD


@pytest.mark.parametrize("name", SAMPLES)
def test_alt_text_fits_discords_limit(name):
    assert 30 < len(SAMPLES[name].alt) < 1000


@given(st.floats(0, 1))
def test_an_unproven_chance_never_reads_as_certain(chance):
    assert plots.SeedPlot("", (chance,), 0, 0, 0).shown(1) not in ("0%", "100%")


def test_only_what_is_ruled_out_reads_as_no_chance():
    plot = plots.SeedPlot("Ada", (1, 0, 0), 0, 0, 1, ruled_out=frozenset({0, 3}))
    assert list(map(plot.shown, (1, 2, 3))) == [">99%", "<1%", "0%"]
    assert plot.alt == "Ada. Seed 1: >99%. Misses the playoffs: 0%."


def test_strength_alt_gives_the_course_and_the_best_game():
    games = (
        plots.StrengthGame("Girard", 12.34, 6, 30, plots.GameOutcome.WIN),
        plots.StrengthGame("Niles", 9.5, 5, -4, plots.GameOutcome.LOSS),
    )
    assert plots.StrengthPlot("Ada", "points", 8, 7, games).alt == (
        "Ada. The rating, in points, opened at 8 and is now 9.5, give or take 5. "
        "Results in order: W L. Best performance: 30 (Girard)."
    )


def test_race_alt_puts_the_leader_first():
    lines = (
        plots.RaceLine("A", (1, -2)),
        plots.RaceLine("B", (None, 0)),
        plots.RaceLine("C", (3, None)),
    )
    assert plots.RacePlot("Race", (1, 2), lines).alt.endswith(
        "C is 3 ahead. B is level. A is 2 behind."
    )


def test_residual_alt_gives_the_mean_and_spread():
    plot = plots.ResidualPlot("Errors", (plots.ResidualGroup("All", (-1.0, 3.0)),))
    assert plot.alt.endswith("All: 2 games, mean 1.00, spread 2.00.")
