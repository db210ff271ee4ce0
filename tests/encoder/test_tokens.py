import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from tokenizers import Tokenizer

from raysys.encoder.tokens import window_bounds
from raysys.text.layout import lay_out

CLS, SEP = 2, 3


def test_windows_prefer_passage_ends_then_sentence_ends():
    bounds = window_bounds(40, 10, np.array([0, 6]), np.array([0, 3, 6, 9, 14, 38]))
    assert bounds.tolist() == [0, 6, 14, 24, 34, 40]


@given(st.lists(st.sampled_from(["gardens", "help", "xyzzyqq", ".", "\n", "😀", "[SEP]", "don't"]), max_size=300))
def test_every_piece_is_read_once_and_no_window_is_too_long(encoder, words):
    text = " ".join([*words, "end"])
    tokens = encoder.tokenize(lay_out(text))
    tokenizer = Tokenizer.from_file(str(encoder.checkpoint.folder / "tokenizer.json"))
    whole = tokenizer.encode(text.replace("[SEP]", "[ SEP ]"), add_special_tokens=False).ids
    windows = [tokens.ids[window].tolist() for window in tokens.slices()]
    assert all(window[0] == CLS and window[-1] == SEP and len(window) <= 64 for window in windows)
    assert [piece for window in windows for piece in window[1:-1]] == whole
    assert tokens.word_of_token[tokens.token_of_word].tolist() == list(range(len(tokens.token_of_word)))
