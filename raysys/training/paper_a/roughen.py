"""Make tidy prose look like an exam script. Each change keeps every offset, so the labels still hold."""

import random
import re

_MISSPELT_SHARE = 0.07
_RUN_ON_SHARE = 0.15


def without_line_breaks(text: str) -> str:
    return re.sub(r"\s", " ", text)


def carelessly_written(text: str, seed: int) -> str:
    """The text in lower case, with some words misspelt and some sentences run together."""
    pick = random.Random(seed)

    def maybe_misspell(match: re.Match[str]) -> str:
        word = match[0]
        if pick.random() > _MISSPELT_SHARE:
            return word
        place = pick.randrange(len(word) - 1)
        first = word[place]
        second = word[place + 1]
        slip = pick.choice([second + first, first + pick.choice("aeiou"), first + first])
        return word[:place] + slip + word[place + 2 :]

    def maybe_run_on(full_stop: re.Match[str]) -> str:
        return pick.choice([",", " "]) if pick.random() < _RUN_ON_SHARE else "."

    text = re.sub("[A-Z]", lambda match: match[0].lower(), text)  # other letters may change length
    text = re.sub("[a-z]{3,}", maybe_misspell, text)
    return re.sub(r"\.(?= [a-z])", maybe_run_on, text)
