"""Small made-up essays, and a tiny encoder to read them."""

import csv
import json
import random
import re
import shutil
import socket
import string
import subprocess
import sys
import time
from pathlib import Path

import numpy as np

import raysys
from raysys.metrics.agreement import quadratic_weighted_kappa
from raysys.training.scorer.splits import TEST

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "examples" / "essays.csv"
TOPICS = ["gardens", "libraries", "buses", "museums", "parks", "trains"]
GOODS = ["help children learn", "save families money", "keep people healthy", "bring neighbours together"]
FACTS = ["my cousin visits every week", "many towns have tried them", "the costs fell last year", "teachers like them"]


def made_up_essay(seed, reasons=2):
    """A text, and the lines of its brat file."""
    pick = random.Random(seed)
    topic = pick.choice(TOPICS)
    text, lines = f"Essay {seed} on {topic}\n\nPeople often discuss this. ", []

    def add(lead, kind, words, end):
        nonlocal text
        text += lead
        name = f"T{len(lines) + 1}"
        lines.append(f"{name}\t{kind} {len(text)} {len(text) + len(words)}\t{words}")
        text += words + end
        return name

    add("I believe that ", "MajorClaim", f"we should pay for {topic}", ".")
    for _ in range(reasons):
        claim = add("\nFirst, ", "Claim", f"{topic} {pick.choice(GOODS)} in town {len(lines)}", ".")
        lines.append(f"A{len(lines)}\tStance {claim} For")
        for lead, stance in [(" For example, ", "supports")] * pick.randint(1, 2) + [(" However, ", "attacks")]:
            premise = add(lead, "Premise", f"{pick.choice(FACTS)} in town {len(lines)}", ".")
            lines.append(f"R{len(lines)}\t{stance} Arg1:{premise} Arg2:{claim}\t")
    return text + "\nThank you for reading.", lines


def write_corpus(folder, count=24, held_out=4):
    for number in range(count):
        text, lines = made_up_essay(number, 1 + number % 3)
        (folder / f"essay{number:03}.txt").write_text(text)
        (folder / f"essay{number:03}.ann").write_text("\n".join(lines) + "\n")
    rows = [f'"essay{n:03}";"{"TEST" if n < held_out else "TRAIN"}"' for n in range(count)]
    (folder / "train-test-split.csv").write_text("\r".join(['"ID";"SET"', *rows]))
    return folder


def marked_elements(text):
    """(start, end, role, effectiveness) of each sentence of a made-up essay that has a role."""
    roles = {"People": "Lead", "I": "Position", "First,": "Claim", "For": "Evidence", "However,": "Counterclaim"}
    for sentence in re.finditer(r"(People|I|First,|For|However,|Thank) [^.]*\.", text):
        rating = "Effective" if "teachers" in sentence[0] else "Adequate"
        yield *sentence.span(), roles.get(sentence[1], "Concluding Statement"), rating


def write_spans(path, count=60, held_out=8):
    """In the shape that PERSUADE's authors publish."""
    rows = [["essay_id_comp", "full_text", "discourse_start", "discourse_end", "discourse_type"]]
    rows[0] += ["discourse_effectiveness", "competition_set"]
    for number in range(count):
        text = made_up_essay(1000 + number, 1 + number % 4)[0]
        rows += [[number, text, *own, "test" if number < held_out else "train"] for own in marked_elements(text)]
    return write_table(path, rows)


def scored_rows():
    """Two prompts on different scales. The score follows the number of reasons."""
    rows = [["essay_id", "prompt", "essay", "score"]]
    for number in range(120):
        reasons = 1 + number // 2 % 4
        prompt, score = ("Town", reasons) if number % 2 else ("School", 10 + reasons / 2)
        rows.append([f"{number:03}", prompt, made_up_essay(number, reasons)[0], score])
    return rows


def write_table(path, rows, **dialect):
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file, **dialect).writerows(rows)
    return path


def read_table(path):
    with path.open(newline="", encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def write_encoder(folder):
    import torch
    from tokenizers import BertWordPieceTokenizer
    from transformers import BertConfig, BertModel

    words = {word.strip(".,").lower() for seed in range(30) for word in made_up_essay(seed)[0].split()}
    characters = string.ascii_lowercase + string.digits + string.punctuation
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *sorted({*words, *characters})]
    pieces += [f"##{character}" for character in characters]
    BertWordPieceTokenizer({piece: at for at, piece in enumerate(pieces)}).save(str(folder / "tokenizer.json"))
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "num_hidden_layers": 3, "num_attention_heads": 4, "intermediate_size": 64}
    model = BertModel(BertConfig(vocab_size=len(pieces), max_position_embeddings=128, initializer_range=0.1, **sizes))
    for name, parameter in model.named_parameters():
        if name.endswith("bias"):  # they start at zero, which would hide a misplaced one
            torch.nn.init.normal_(parameter, std=0.1)
    model.save_pretrained(folder)
    return folder


def tiny_model(family, checkpoint, folder):
    from transformers import AutoConfig, AutoModel, PreTrainedTokenizerFast

    tokenizer = PreTrainedTokenizerFast(tokenizer_file=str(checkpoint.folder / "tokenizer.json"))
    sizes = {"vocab_size": len(tokenizer), "max_position_embeddings": 260, "hidden_size": 16, "embedding_size": 16}
    sizes |= {"num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 16, "hidden_dim": 16}
    sizes |= dict.fromkeys(["pad_token_id", "bos_token_id", "eos_token_id", "cls_token_id", "sep_token_id"], 0)
    AutoModel.from_config(AutoConfig.for_model(family, **sizes)).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    shutil.copy(checkpoint.folder / "tokenizer.json", folder)
    return str(folder)


def assert_reproduces_its_figures(folder, dataset):
    """The saved model, scoring raw text, agrees with people exactly as its report says."""
    report, model = json.loads((folder / "report.json").read_text()), raysys.load(folder)
    for prompt, name in enumerate(dataset.scales):
        rows = np.flatnonzero((dataset.split == TEST) & (dataset.prompts == prompt))
        scores = [result.score for result in model.score([dataset.texts[at] for at in rows], name)]
        assert np.isclose(
            quadratic_weighted_kappa(dataset.scores[rows], scores), report["prompts"][name]["qwk"], atol=1e-4
        )


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_for(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.2)
    return result


def run_raysys(*arguments, **options):
    command = [sys.executable, "-m", "raysys", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=300, **options)
