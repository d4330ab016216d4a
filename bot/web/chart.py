"""Lays a chart of ratings out in the units of its SVG."""

from math import ceil
from typing import NamedTuple

from games.engine.picture import Chart

LEFT, RIGHT, TOP, BOTTOM = 38, 312, 10, 130
STEPS = (10, 20, 50, 100, 200, 500, 1000)
MOST_GAPS = 4


class Plot(NamedTuple):
    levels: list[tuple[int, float]]  # A round rating, and its height.
    curves: list[list[tuple[float, float]]]


def plot(chart: Chart) -> Plot:
    moments = [moment for curve in chart.curves for moment, _ in curve.points]
    ratings = [rating for curve in chart.curves for _, rating in curve.points]
    step = next((each for each in STEPS if max(ratings) - min(ratings) <= each * (MOST_GAPS - 1)), STEPS[-1])
    least = min(ratings) // step * step
    most = max(ceil(max(ratings) / step) * step, least + step)
    first, span = min(moments), max(moments) - min(moments) or 1

    def across(moment: float) -> float:
        return round(LEFT + (RIGHT - LEFT) * (moment - first) / span, 1)

    def up(rating: int) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * (rating - least) / (most - least), 1)

    return Plot(
        [(rating, up(rating)) for rating in range(least, most + 1, step)],
        [[(across(moment), up(rating)) for moment, rating in curve.points] for curve in chart.curves],
    )
