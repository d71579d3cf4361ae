import pickle

import numpy as np
import pandas as pd
import pytest
from sklearn.datasets import load_wine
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


def test_leaves_out_a_column_that_numbers_the_rows_unless_it_is_kept():
    X = pd.DataFrame({"day": range(1, 61), "shift": [0, 1] * 30})
    y = X["day"] > 30
    with pytest.warns(ExplorerWarning, match=r'"day" seems to number the rows and is left out; keep='):
        assert RuleClassifier().fit(X, y).score(X, y) == 0.5
    assert RuleClassifier(keep=["day"]).fit(X, y).score(X, y) == 1
