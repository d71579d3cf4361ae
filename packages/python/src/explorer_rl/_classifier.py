import datetime
import warnings
from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import (
    check_array,
    check_consistent_length,
    check_is_fitted,
    column_or_1d,
    validate_data,
)

from ._errors import ExplorerWarning, InputError
from ._host import shared_host
from ._runs import Record, given


class RuleClassifier(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """Learns an ordered list of rules with exceptions, from numbers, dates, text and missing values.

    `ilp` names a back end as `--ilp` does, and `time_limit` is in seconds. A column that seems only to name
    or number the rows is left out with a warning, unless `keep` names it. After `fit`, `rules_` has a
    record for each rule, `text_` is the list in English, and `program_` is the logic program.
    """

    def __init__(
        self,
        *,
        exceptions: bool = True,
        ilp: str | None = None,
        time_limit: float | None = None,
        keep: Sequence[str] = (),
    ) -> None:
        self.exceptions = exceptions
        self.ilp = ilp
        self.time_limit = time_limit
        self.keep = keep

    def fit(self, X: Any, y: Any) -> "RuleClassifier":
        # A fit that fails must not leave the rules of an earlier one beside its own columns and classes.
        self.__dict__.pop("program_", None)
        target = str(getattr(y, "name", None) or "class")
        table = self._table(X, reset=True)
        labels = column_or_1d(y, warn=True)
        check_consistent_length(table["rows"], labels)
        if pd.isna(labels).any():
            raise InputError("y contains NaN or another missing value.", "Leave those rows out.")
        check_classification_targets(labels)
        self.classes_, codes = np.unique(labels, return_inverse=True)
        names = [str(name) or "''" for name in self.classes_]
        while target in table["names"]:
            target += "_"

        self._host = shared_host()
        found = self._host.ask(
            {
                "op": "fit",
                "names": [*table["names"], target],
                "rows": [
                    [*row, names[code]] for row, code in zip(table["rows"], codes.tolist(), strict=True)
                ],
                "text": [*table["text"], target],
                "target": target,
                "keep": [self.keep] if isinstance(self.keep, str) else list(self.keep),
                "settings": given(
                    {"exceptions": self.exceptions, "ilp": self.ilp, "ilpTimeLimit": self.time_limit}
                ),
            }
        )
        for warning in found["warnings"]:
            advice = warning.replace("--keep keeps", "keep=[...] keeps").replace(
                "--ignore leaves it out", "if so, drop it"
            )
            warnings.warn(advice, ExplorerWarning, stacklevel=2)
        self.text_: str = found["text"]
        self.rules_: list[Record] = []
        self._shares = np.ones((len(found["rules"]), len(names)))
        for shares, rule in zip(self._shares, found["rules"], strict=True):
            own, rows = names.index(rule["class"]), {one["class"]: one["rows"] for one in rule["counts"]}
            # Laplace's estimate. The rule's own class must come out first, as it does in `predict`.
            shares += [rows.get(name, 0) for name in names]
            shares[own] = max(shares[own], np.delete(shares, own).max(initial=0) + 0.5)
            shares /= shares.sum()
            support = {"rows": sum(rows.values()), "right": rows.get(rule["class"], 0)}
            self.rules_.append(
                {"class": self.classes_[own], "reading": rule["reading"], "text": rule["text"], **support}
            )
        self.program_: str = found["program"]
        return self

    def predict_proba(self, X: Any) -> NDArray[np.float64]:
        """The smoothed share of each class among the training rows that a row's rule decided."""
        deciding = self._predict(X)["rules"]
        shares: NDArray[np.float64] = self._shares[deciding]
        return shares

    def predict(self, X: Any) -> NDArray[Any]:
        likeliest = self.predict_proba(X).argmax(axis=1)
        labels: NDArray[Any] = self.classes_[likeliest]
        return labels

    def explain(self, X: Any) -> list[str]:
        """For each row, the rule that decided it and the values that the rule tests."""
        return list(self._predict(X, explain=True)["reasons"])

    def __sklearn_is_fitted__(self) -> bool:
        return hasattr(self, "program_")

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = tags.input_tags.string = tags.input_tags.categorical = True
        return tags

    def _predict(self, X: Any, explain: bool = False) -> Any:
        check_is_fitted(self)
        table = self._table(X, reset=False)
        found = self._host.ask({"op": "predict", "program": self.program_, "explain": explain, **table})
        for warning in found["warnings"]:
            warnings.warn(warning, ExplorerWarning, stacklevel=3)
        return found

    def _table(self, X: Any, reset: bool) -> Record:
        if not isinstance(X, pd.DataFrame):
            # A list that mixes numbers with text would otherwise become all text.
            X = check_array(X, dtype=object if isinstance(X, list) else None, ensure_all_finite="allow-nan")
        validate_data(self, X, reset=reset, skip_check_array=True)
        frame = pd.DataFrame(X).infer_objects()
        names = list(getattr(self, "feature_names_in_", [f"x{place}" for place in range(frame.shape[1])]))
        columns = [column for _, column in frame.items()]
        text = [name for name, column in zip(names, columns, strict=True) if column.dtype == "category"]
        cells = [_cells(name, column) for name, column in zip(names, columns, strict=True)]
        return {"names": names, "rows": list(zip(*cells, strict=True)), "text": text}


def _cells(name: str, column: Any) -> list[object]:
    values = column.astype(object).where(column.notna(), None).tolist()
    if float("inf") in values or float("-inf") in values:
        raise InputError(f"The column {name!r} contains infinity.", "Replace it with a number, or with NaN.")
    return [
        value if value is None or isinstance(value, str | int | float) else _plain(value) for value in values
    ]


def _plain(value: object) -> str | float:
    """A duration as seconds, and all else as text, which for a date is ISO 8601."""
    if isinstance(value, datetime.timedelta):
        return value.total_seconds()
    return str(value.start_time if isinstance(value, pd.Period) else value)
