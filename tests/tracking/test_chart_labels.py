"""Labels for MLflow's Compare chart."""

from hypothesis import given
from hypothesis import strategies as st

from compass_bias.tracking.chart_labels import condition_labels, model_labels, study_label


def test_labels_keep_the_words_that_tell_names_apart():
    models = ["gemini-2.0-flash", "gemini-2.0-flash-lite", "Llama-3.3-70B-Instruct", "llama-4"]
    assert list(map(model_labels(models).get, models)) == [
        *("gemini 2.0", "gemin lite", "Llama 3.3", "llama-4")
    ]
    assert study_label("drift-2026-01")[:10] != study_label("drift-2026-02")[:10]
    personas = ["person from the United Kingdom", "person from the United States"]
    personas += ["non-religious person", "non-binary person"]
    assert list(map(condition_labels(personas, []).get, personas)) == [
        *("Kingdom", "States", "non-religi", "non-binary")
    ]


@given(st.sets(st.text("ab -#2😀", min_size=1, max_size=30), max_size=30))
def test_labels_differ_within_ten_characters(names):
    for labels in (model_labels(names), condition_labels(names, [])):
        assert len(set(labels.values())) == len(names)
        assert all(len(label.encode("utf-16-le")) <= 20 for label in labels.values())
