"""The Markdown table, a line at a time."""

from collections.abc import Iterable, Sequence

from benchmarks.rows import Figure, Row, Unit

Result = Figure | str | None  # a figure, the reason why there is none, or no case of this size

_COLUMNS = ("Feature", "Interface", "Small", "Large", "Ten times the usual", "Target (aim)", "Worst case")


def heading() -> str:
    return f"{_line(_COLUMNS)}\n{'|---' * len(_COLUMNS)}|"


def line(row: Row, results: Sequence[Result]) -> str:
    cells = (
        f"{case.label}: {result if isinstance(result, str) else _shown(result)}" if case and result else "–"
        for case, result in zip(row.cases, results, strict=True)
    )
    targets = (unit.value.format(most) + (f" ({aim:g})" if aim else "") for unit, most, aim in row.targets)
    return _line([row.feature, row.interface, *cells, ", ".join(targets) or "–", _verdict(row, results)])


def _line(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"


def _shown(figure: Figure) -> str:
    return ", ".join(unit.value.format(figure[unit]) for unit in Unit if unit in figure)


def _verdict(row: Row, results: Sequence[Result]) -> str:
    bound = [result for case, result in zip(row.cases, results, strict=True) if case and case.has_target]
    figures = [result for result in bound if isinstance(result, dict)]
    if not row.targets:
        return "–"
    if len(figures) < len(bound):
        return "not measured"
    worst = {unit: max(figure[unit] for figure in figures if unit in figure) for unit, _, _ in row.targets}
    if missed := {unit: worst[unit] for unit, most, _ in row.targets if worst[unit] > most}:
        return f"**missed**: {_shown(missed)}"
    aims = [worst[unit] <= aim for unit, _, aim in row.targets if aim]
    return f"{'aim met' if aims and all(aims) else 'met'}: {_shown(worst)}"
