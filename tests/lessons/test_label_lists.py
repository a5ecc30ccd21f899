"""Lists of labels, as they stand in a sentence."""

import pytest

from proximity.lessons.clustering.lists import read_labels


@pytest.mark.parametrize(
    "text", ["True labels: 1, 1, 2", "y' = [1, 1, 2]", "1, 1 and 2", "<1, 1, 2>"]
)
def test_what_stands_around_the_labels_is_no_label(text):
    assert read_labels(text) == ["1", "1", "2"]
