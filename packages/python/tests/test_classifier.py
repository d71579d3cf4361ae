import pickle

import numpy as np
import pandas as pd
import pytest
from sklearn.datasets import load_wine
from sklearn.exceptions import NotFittedError
from sklearn.model_selection import cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils.estimator_checks import check_estimator

from explorer_rl import ExplorerWarning, RuleClassifier


@pytest.mark.filterwarnings("ignore")
def test_passes_scikit_learns_checks():
    # A model that stays alive lets the many short-lived ones share its process.
    kept = RuleClassifier().fit([[0], [1]], [0, 1])
    check_estimator(kept)


def test_works_in_a_pipeline_under_cross_validation():
    X, y = load_wine(return_X_y=True, as_frame=True)
    assert cross_val_score(make_pipeline(StandardScaler(), RuleClassifier()), X, y, cv=3).mean() > 0.8


@pytest.mark.parametrize("ilp", [None, "fold"])
def test_takes_a_frame_as_it_is(ilp):
    rows = [
        (kind, size, zone, wet)
        for kind in ("bird", 'c"at. :- x', None)
        for size in (0.5, 2.5, 40.0, np.nan)
        for zone in (10, 20, 30)
        for wet in (True, False)
    ]
    X = pd.DataFrame(rows * 2, columns=["Kind of thing", "class", "zone", "wet"]).astype({"zone": "category"})
    y = np.where((X["Kind of thing"] == "bird") & (X["class"] < 10), "?", np.where(X["zone"] == 20, "A", "a"))
    model = pickle.loads(pickle.dumps(RuleClassifier(ilp=ilp).fit(X, y)))
    assert model.predict(X).tolist() == y.tolist()
    assert "zone is" in model.text_
    assert pd.DataFrame(model.rules_)["right"].sum() == len(X)
    assert "class = 0.5" in model.explain(X[:1])[0]
    with pytest.raises(ValueError, match="feature names should match"):
        model.predict(X.drop(columns="zone"))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "values",
    [["NA", "null", "None", "?", "", None], [1.5, "none", "?", "", None, 2.5]],
)
def test_only_the_frames_own_missing_values_are_missing(values):
    X = pd.DataFrame({"x": values * 4}, dtype=object)
    y = ["NA", "n/a", "nan", "?", "", "None"] * 4
    assert RuleClassifier().fit(X, y).predict(X).tolist() == y


DAYS = pd.Series(pd.date_range("1969-12-20", periods=24))
LATE = DAYS.gt(DAYS[9])


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("column", "respelled"),
    [
        (LATE, LATE.astype(float)),
        (LATE.astype(int), LATE),
        (DAYS, DAYS.dt.strftime("%d %B %Y")),
        (DAYS.dt.to_period("D"), DAYS.dt.date),
        (DAYS.dt.tz_localize("Asia/Tokyo"), DAYS.dt.tz_localize("Asia/Tokyo").dt.tz_convert("UTC")),
        (DAYS - DAYS[0], DAYS - DAYS[0] + pd.Timedelta(minutes=1)),
        (pd.Series(["?"] * 10 + [*range(14)]), pd.Series([None] * 10 + [*range(14)])),
    ],
)
def test_predicts_the_same_from_another_dtype(column, respelled):
    y = LATE
    assert RuleClassifier().fit(column.to_frame("x"), y).score(respelled.to_frame("x"), y) == 1


def test_a_failed_fit_leaves_it_unfitted():
    model = RuleClassifier().fit([[0], [1]], ["a", "b"])
    with pytest.raises(ValueError, match="no column"):
        model.set_params(keep=["absent"]).fit([[0], [1]], ["c", "d"])
    with pytest.raises(NotFittedError):
        model.predict([[0]])


def test_leaves_out_a_column_that_numbers_the_rows_unless_it_is_kept():
    X = pd.DataFrame({"day": range(1, 61), "shift": [0, 1] * 30})
    y = X["day"] > 30
    with pytest.warns(ExplorerWarning, match=r'"day" seems to number the rows and is left out; keep='):
        assert RuleClassifier().fit(X, y).score(X, y) == 0.5
    assert RuleClassifier(keep=["day"]).fit(X, y).score(X, y) == 1
