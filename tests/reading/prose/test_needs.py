import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bookings.vocabulary.needs import characters, needs_of

ATOMS = st.sampled_from(
    ["a", "B", "晚", ".", r"\d", r"\D", r"\b", "[ab]", "[^a]", "[a-c晚]", r"[\d晚]", "(?<!a)", "(?<=b)"]
)
SHAPES = ["{}{}", "(?:{}|{})", "({})?{}", "(?:{})++{}", "(?:{})*?{}", "(?={}){}", "(?!{}){}", "(?>{}){}", "(?i:{}){}"]
PATTERNS = st.recursive(ATOMS, lambda inner: st.builds(str.format, st.sampled_from(SHAPES), inner, inner), max_leaves=6)


def is_tried(pattern, text):
    return not any(map(characters(text).isdisjoint, needs_of(re.compile(pattern))))


@pytest.mark.parametrize(("text", "tried"), [("3晚", True), ("٣ nights", True), ("三晚", False), ("3天", False)])
def test_a_pattern_is_tried_only_on_a_text_with_what_it_needs(text, tried):
    assert is_tried(r"共?(\d+) ?(?:晚|nights?)", text) == tried


@settings(derandomize=True, max_examples=500, deadline=None, database=None)
@given(PATTERNS, st.lists(st.text("abcAB晚3٣ ", max_size=4), min_size=10, max_size=10))
def test_no_match_is_lost(pattern, texts):
    assert all(is_tried(pattern, text) for text in texts if re.search(pattern, text))
