import pytest

from raysys.essays.readers import Source
from raysys.feedback.roster import headings_of
from raysys.reports.wording import Wording
from tests.samples import write_table


def headings(path):
    return headings_of(list(Source(path).read()), Wording.load())


@pytest.mark.parametrize(
    ("cells", "heading"),
    [
        ({"NAME ": " Ann  Lee"}, "Ann Lee"),
        ({"Student": "Lee, Ann"}, "Lee, Ann"),
        ({"Last name": "Lee", "first_name": "Ann"}, "Ann Lee"),
        ({"Name": "Ann", "Surname": "Lee"}, "Ann Lee"),
        ({"Nom": "Lee", "Prénom": "Ann"}, "Ann Lee"),
        ({"Student": "1043", "First Name": "Ann", "Last Name": "Lee"}, "Ann Lee"),
        ({"RecipientFirstName": "", "RecipientLastName": "", "Pupil": "Ann"}, "Ann"),
        ({"First": "Parks help. " * 20, "Pupil": "Ann"}, "Ann"),
        ({"Name": ""}, "Essay 007"),
        ({"School name": "Hill", "File name": "a.docx"}, "Essay 007"),
    ],
)
def test_a_column_of_names_is_used_and_the_id_stays(tmp_path, cells, heading):
    table = write_table(tmp_path / "a.csv", [["id", *cells, "essay"], ["007", *cells.values(), "Parks help."]])
    assert headings(table) == [heading] and next(Source(table).read()).id == "007"


@pytest.mark.parametrize(
    "names",
    [
        {"Ann Lee_71_assignsubmission_file_/My essay": "Ann Lee", "Bo_72_assignsubmission_onlinetext/text": "Bo"},
        {"7A/Ann Lee_71_assignsubmission_file_essay": "Ann Lee"},
        {"leeann_4410_99812_essay": "leeann", "li_bo_LATE_4411_99813_a": "li bo", "mosscy_4412_text": "mosscy"},
        {"ann_2026_001_essay": "ann 2026 001", "bo_2026_002_essay": "bo 2026 002"},
        {"Week 3/Ann Lee/Buses": "Ann Lee", "Week 3/Bo/Parks": "Bo"},
        {"7A/Ann Lee": "Ann Lee", "7B/Bo": "Bo"},
        {"Ann": "Ann", "Bo": "Bo", "Late/Cy": "Cy"},
        {"Ann Lee - Free buses": "Ann Lee", "Bo Lee - Free buses": "Bo Lee", "Cy_Lee_final_essay": "Cy Lee"},
        {"a1/essay": "a1", "a2/essay": "a2"},
        {"essay01": "essay01", "essay02": "essay02"},
        {"7A/Ann": "Ann (7A/Ann)", "7A/Bo": "Bo", "7B/Ann": "Ann (7B/Ann)", "7B/Cy": "Cy"},
    ],
)
def test_names_come_out_of_paths(tmp_path, names):
    for path in names:
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / f"{path}.txt").write_text("Parks help.")
    ids = [essay.id for essay in Source(tmp_path).read()]
    assert dict(zip(ids, headings(tmp_path), strict=True)) == names
