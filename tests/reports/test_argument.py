import re

from click.testing import CliRunner

from raysys import Component, Graph, Relation
from raysys.cli import main
from tests.samples import made_up_essay, write_table

TEXT = "Pay <b>up</b>. It helps. It costs. Towns do it."
PARTS = [(0, 13, "major_claim"), (15, 23, "claim"), (25, 33, "claim"), (35, 46, "premise")]
GRAPH = Graph(
    tuple(Component(*part, 0) for part in PARTS), (Relation(1, 0), Relation(2, 0, "attack"), Relation(3, 1)), TEXT
)


def test_a_graph_draws_itself():
    html = GRAPH._repr_html_()
    assert "Pay &lt;b&gt;up&lt;/b&gt;" in html and "<script" not in html
    outline = " ".join(re.sub("<[^>]*>", " ", html.partition('class="tree">')[2].partition("</section>")[0]).split())
    assert outline.replace(" Find it in the essay", "") == (
        "Position Pay &lt;b&gt;up&lt;/b&gt; Reason Evidence: 1 It helps Evidence Towns do it "
        "Reason against the point above It costs"
    )
    assert "found no argument" in Graph(text="Hello")._repr_html_()
    assert Graph.from_dict(GRAPH.to_dict())._repr_html_() is None  # without its text, a notebook shows the repr


def test_mine_writes_the_same_picture_to_a_file(model_folder, tmp_path):
    essays = write_table(tmp_path / "in.csv", [["id", "essay"], ["<i>", made_up_essay(1)[0]], ["2", ""]])
    command = ["mine", str(essays), "-o", str(tmp_path / "out.html"), "--model", str(model_folder)]
    assert CliRunner().invoke(main, command, catch_exceptions=False).exit_code == 0
    html = (tmp_path / "out.html").read_text()
    assert "&lt;i&gt;</h2>" in html and 'id="e1-text0"' in html and "Not mined: empty" in html and "http" not in html
