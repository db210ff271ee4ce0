"""Make tidy prose look like an exam script. Each change keeps every offset, so the labels still hold."""

import random
import re

_SLIP_SHARE, _RUN_ON_SHARE = 0.07, 0.15


def without_line_breaks(text: str) -> str:
    return re.sub(r"\s", " ", text)


def carelessly_written(text: str, seed: int) -> str:
    """In lower case, with some words misspelt and some sentences run together."""
    pick = random.Random(seed)

    def slip(match: re.Match[str]) -> str:
        word = match[0]
        if pick.random() > _SLIP_SHARE:
            return word
        at = pick.randrange(len(word) - 1)
        pair = pick.choice([word[at + 1] + word[at], word[at] + pick.choice("aeiou"), word[at] * 2])
        return word[:at] + pair + word[at + 2 :]

    text = re.sub("[a-z]{3,}", slip, re.sub("[A-Z]", lambda match: match[0].lower(), text))
    return re.sub(r"\.(?= [a-z])", lambda _: pick.choice(", ") if pick.random() < _RUN_ON_SHARE else ".", text)
