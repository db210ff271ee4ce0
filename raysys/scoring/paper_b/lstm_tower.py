"""The one base tower that is not pretrained: the LSTM of Taghipour and Ng (2016)."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from raysys.graph import Graph
from raysys.text.hashing import word_hashes
from raysys.text.layout import Layout

_WORD_BUCKETS = 1 << 14
_EMBEDDING_WIDTH = 50
_EMBEDDING_SPREAD = 0.05
_CONVOLUTION_WORDS = 3
_HIDDEN_WIDTH = 300
_LONGEST_MEMORY = 500  # words
_PADDING = -1


class LstmTower(nn.Module):
    """Embeddings, an optional convolution, an LSTM, and its mean over time. A bundle holds only hashes of words."""

    width = _HIDDEN_WIDTH

    def __init__(self, convolution: bool) -> None:
        super().__init__()
        self.words = nn.Embedding(_WORD_BUCKETS, _EMBEDDING_WIDTH)
        self.convolution: nn.Module = nn.Identity()
        if convolution:
            self.convolution = nn.Conv1d(_EMBEDDING_WIDTH, _EMBEDDING_WIDTH, _CONVOLUTION_WORDS, padding="same")
        self.lstm = nn.LSTM(_EMBEDDING_WIDTH, _HIDDEN_WIDTH)
        # As torch starts them, the word vectors are too large for training to move, and the cells forget within a
        # few words. These gates start with memories as long as an essay (Tallec and Ollivier, 2018).
        nn.init.normal_(self.words.weight, std=_EMBEDDING_SPREAD)
        input_gate, forget_gate, _, _ = self.lstm.get_parameter("bias_ih_l0").detach().chunk(4)
        log_memory = torch.empty(_HIDDEN_WIDTH).uniform_(1, _LONGEST_MEMORY).log()
        input_gate -= log_memory
        forget_gate += log_memory

    def read(self, layout: Layout, graph: Graph) -> Tensor:
        """This tower's input for one essay: each word's bucket. It has no use for the graph."""
        return torch.from_numpy((word_hashes(layout.lower) % _WORD_BUCKETS).astype(int))

    def forward(self, essays: Sequence[Tensor]) -> Tensor:
        """A vector for each essay that was `read`, [essays, width]."""
        device = self.words.weight.device
        ids = pad_sequence(list(essays), padding_value=_PADDING).to(device)  # [words, essays]
        is_word = (ids != _PADDING)[..., None]
        with torch.autocast(device.type, enabled=False):  # bf16 drifts over hundreds of steps
            words = self.words(ids.clip(min=0)) * is_word
            words = self.convolution(words.permute(1, 2, 0)).permute(2, 0, 1)
            states, _ = self.lstm(words)
            return (states * is_word).sum(0) / is_word.sum(0)
