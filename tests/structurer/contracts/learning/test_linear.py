import numpy as np
import pytest

from pincite.statements import StatementReader
from pincite.text.lexicon import default_lexicon
from pincite.values import Values
from pincite_structurer.contracts.learning.features import sentence_features
from pincite_structurer.contracts.learning.linear import BATCH, LinearModel, keys_of


def features_of(text):
    return sentence_features(StatementReader(Values(text), default_lexicon(), {}).sentences[0])


@pytest.fixture
def model():
    _, keys = keys_of([["late"]])
    ones = np.ones(1, np.float32)
    return LinearModel(np.array(["x"]), keys, 5 * ones, np.array([[3]], np.int8), ones, -ones)


def test_a_sentence_has_the_same_features_for_either_party_and_any_figure():
    assert features_of("甲方应在30日内支付20%。") == features_of("乙方应在五个月内支付百分之七。")
    assert features_of("甲方应付款。") != features_of("双方应付款。")


def test_a_feature_counts_once_and_an_unknown_one_not_at_all(model):
    scores = model.log_odds([["late"], ["late", "late", "other"], ["other"], []])
    assert scores[:, 0].tolist() == pytest.approx([0, 0, -1, -1], abs=1e-6)


def test_samples_keep_their_order_across_batches(model):
    scores = model.log_odds([[]] * BATCH + [["late"]])[:, 0]
    assert np.flatnonzero(scores > -1).tolist() == [BATCH]
    assert model.log_odds([]).shape == (0, 1)
