"""Uploads as the page sends them, and what comes back."""

import io
import json
import re
import zipfile


def upload_form(files, **choices):
    choices = {"title": next(iter(files)), "paths": list(files)} | choices
    return {"data": {"choices": json.dumps(choices)}, "files": [("files", ("blob", data)) for data in files.values()]}


def outcome_of(response):
    return json.loads(response.text.splitlines()[-1])


def report_facts(html):
    return json.loads(re.search(r'id="report">([^<]*)', html)[1])


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return packed.getvalue()
