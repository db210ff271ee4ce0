"""Five ways to get through the same real essays, in one run, each on one thread; then Ray against bare processes.

    python benchmarks/throughput.py DATA [--no-ray]

The first four take turns essay by essay, so a change in the machine's speed reaches them all.
"""

import random
import sys
import time
from collections import Counter
from pathlib import Path

import numpy as np
import onnxruntime
import torch
from common import asap_essays, machine, publish
from onnx import TensorProto, helper, numpy_helper
from transformers import AutoModel, AutoTokenizer
from workers import compare

import raysys
from raysys.encoder.files import EncoderSettings
from raysys.format1.encoder.checkpoint import open_checkpoint
from raysys.format1.encoder.runtime import Encoder
from raysys.mining.decode import solve_program
from raysys.text.layout import lay_out

ESSAYS, SLOW_PATH_SHARE, RAY_ESSAYS = 120, 8, 5000


class Stock:
    """One pass through `transformers`, in windows of 512 tokens so that the whole essay is read."""

    def __init__(self, name):
        self.tokenizer, self.model = AutoTokenizer.from_pretrained(name), AutoModel.from_pretrained(name).eval()

    @torch.inference_mode()
    def __call__(self, text, masked=False):
        for ids in self.tokenizer(text, max_length=512, truncation=True, return_overflowing_tokens=True)["input_ids"]:
            mask = torch.zeros(1, 1, len(ids), len(ids)) if masked else None
            self.model(torch.tensor([ids]), attention_mask=mask)


class Literal:
    """The papers' cost: a BERT-base miner, a solver call a paragraph, and two BERT-base towers. Untrained
    weights cost the same. Its classifiers are left out, and long paragraphs are cut as ours are, which flatters it."""

    def __init__(self):
        self.bert, self.random = Stock("google-bert/bert-base-uncased"), np.random.default_rng(0)

    def __call__(self, text, graph):
        self.bert(text)
        layout = lay_out(text)
        for size in Counter(
            layout.passage_of_word[layout.words_in(c.start, c.end)[0]] for c in graph.components
        ).values():
            solve_program(self.random.dirichlet(np.full(size, 0.2), size))
        self.bert(text)
        self.bert(text, masked=True)


def int8_operations_a_second():
    """Of ONNX Runtime's int8 kernel alone, on one core, at the best of several shapes."""
    options, best = onnxruntime.SessionOptions(), 0
    options.intra_op_num_threads = 1
    for rows, depth, columns in [(256, 384, 1536), (256, 1536, 384), (1024, 1024, 1024)]:
        graph = helper.make_graph(
            [helper.make_node("MatMulInteger", ["a", "b"], ["c"])],
            "product",
            [helper.make_tensor_value_info("a", TensorProto.UINT8, [rows, depth])],
            [helper.make_tensor_value_info("c", TensorProto.INT32, None)],
            [numpy_helper.from_array(np.ones((depth, columns), np.int8), "b")],
        )
        model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 18)], ir_version=9)
        session, inputs = onnxruntime.InferenceSession(model.SerializeToString(), options), np.ones((rows, depth), "u1")
        best = max(
            best, 2 * rows * depth * columns / np.median([timed(session.run, None, {"a": inputs}) for _ in range(99)])
        )
    return best


def int8_operations(texts):
    """Twelve squares of the width a token, in eight whole layers: trunk 4, miner 2, and each tower's first."""
    checkpoint = open_checkpoint(EncoderSettings())
    tokenize = Encoder(checkpoint).tokenize
    tokens = sum(len(tokenize(lay_out(text)).ids) for text in texts)
    return 2 * 12 * checkpoint.width**2 * 8 * tokens


def timed(function, *arguments):
    started = time.perf_counter()
    function(*arguments)
    return time.perf_counter() - started


def one_core(texts):
    torch.set_num_threads(1)
    tuned, plain, literal, stock = raysys.load(), raysys.load(backend="torch"), Literal(), Stock(EncoderSettings().name)
    paths = {"b_torch_fp32": lambda t: plain.score([t]), "c_stock_minilm": stock, "d_tuned": lambda t: tuned.score([t])}
    for path in paths.values():
        path(texts[0])
    seconds = {name: [] for name in ("a_literal", *paths)}
    for at, text in enumerate(texts):
        if at % SLOW_PATH_SHARE == 0:
            seconds["a_literal"].append(timed(literal, text, tuned.mine(text)))
        for name, path in paths.items():
            seconds[name].append(timed(path, text))
    ours, peak = seconds["d_tuned"], int8_operations_a_second()
    return {
        "essays": len(texts),
        "mean_words": np.mean([len(text.split()) for text in texts]),
        "ms_an_essay": {name: 1000 * np.mean(times) for name, times in seconds.items()},
        "tuned_over_a": sum(seconds["a_literal"]) / sum(ours[::SLOW_PATH_SHARE]),
        "tuned_over_b": sum(seconds["b_torch_fp32"]) / sum(ours),
        "tuned_over_c": sum(seconds["c_stock_minilm"]) / sum(ours),
        "int8_billion_operations_a_second": peak / 1e9,
        "share_of_int8_speed": int8_operations(texts) / sum(ours) / peak,
    }


if __name__ == "__main__":
    essays, pick = asap_essays(Path(sys.argv[1])), random.Random(0)
    texts = [essay.text for essay in pick.sample(essays, ESSAYS)]
    figures = {"model": raysys.load().hash, "machine": machine(), "one_core": one_core(texts)}
    print(figures)
    if "--no-ray" not in sys.argv:
        # The answers to a source text are the short ones, beside which Ray's own cost is largest.
        short = pick.sample([essay.text for essay in essays if essay.prompt in "3456"], RAY_ESSAYS)
        publish("throughput", figures | {"ray": compare(short)})
