import asyncio
import json
from dataclasses import asdict
from importlib.metadata import version

import httpx2
import pytest
from fastapi.testclient import TestClient

from raysys.essays.record import Essay
from raysys.model.pipeline import Model
from raysys.model.store import load_bundle
from raysys.serving.app import create_app
from raysys.serving.engine import Engine, Question
from raysys.serving.schemas import AdvisedRow, MinedRow, ScoredRow
from raysys.serving.settings import ServeSettings
from raysys.text.hashing import essay_hash
from tests.samples import EXAMPLES, read_table
from tests.serving.uploads import outcome_of, report_facts, upload_form

ONE = {"text": "I believe that we should pay for parks.", "prompt": "Town"}
SETTINGS = ServeSettings(max_body_bytes=1000, max_essays=4, max_queue=4)
FORM_TYPE = {"Content-Type": "multipart/form-data; boundary=cut"}
FORM_START = b'--cut\r\nContent-Disposition: form-data; name="files"; filename="a"\r\n\r\n'


@pytest.fixture
def replicas(model_folder, local):
    return local(Engine(load_bundle(model_folder), "onnx"))


def client_of(replicas, key=None, caller="127.0.0.1", settings=SETTINGS):
    return TestClient(create_app(replicas, settings, key), client=(caller, 1))


def test_answers_have_the_documented_columns(replicas, model):
    client = client_of(replicas)
    scored, mined = (client.post(f"/v1/{verb}", json=ONE | {"essay_id": "007"}).json() for verb in ("score", "mine"))
    assert (set(scored), set(mined)) == (set(ScoredRow.model_fields), set(MinedRow.model_fields))
    assert (scored["essay_id"], scored["model"], scored["graph"]) == ("007", model.hash, mined["graph"])
    origins = {(row["text_hash"], row["raysys_version"]) for row in (scored, mined)}
    assert origins == {(essay_hash(ONE["text"]), version("raysys"))}
    assert client.get("/v1/model").json()["prompts"][0] == {"name": "School", "low": 10.5, "high": 12, "step": 0.5}


def test_feedback_is_given_when_asked_for(replicas, model):
    client, (result,) = client_of(replicas), model.score([ONE["text"]], "Town", feedback=True)
    asked, plain = client.post("/v1/score", json={"essays": [ONE | {"feedback": True}, ONE]}).json()["results"]
    assert (asked["explanation"], asked["feedback"]) == (asdict(result.explanation), list(map(asdict, result.feedback)))
    assert set(asked) == set(AdvisedRow.model_fields) and "feedback" not in plain
    assert client.post("/v1/score", json={"essays": [ONE], "feedback": True}).json()["results"] == [asked]


def test_the_assignment_is_each_essays_own_or_that_of_all(starter_replicas):
    first, second = (row["essay"] for row in read_table(EXAMPLES)[5:7])
    essays = [{"text": first}, {"text": second}, {"text": second, "prompt_text": second}]
    client = client_of(starter_replicas, settings=ServeSettings())
    rows = client.post("/v1/score", json={"essays": essays, "prompt_text": first}).json()["results"]
    assert ["copied_from_prompt" in row["flags"] for row in rows] == [True, False, True]


def test_questions_of_one_kind_are_one_batch_and_keep_their_order(starter_replicas, monkeypatch):
    engine, sizes, score_batch = starter_replicas.engine, [], Model.score_batch

    def counted(model, submissions, *options, **named):
        sizes.append(len(submissions))
        return score_batch(model, submissions, *options, **named)

    verbs = ["score", "mine", "advise", "score", "score"]
    texts = [row["essay"] for row in read_table(EXAMPLES)]
    questions = [Question(verb, Essay(row, str(row), texts[row])) for row, verb in enumerate(verbs)]
    alone = [engine.answer([question])[0].row for question in questions]
    monkeypatch.setattr(Model, "score_batch", counted)
    assert [answer.row for answer in engine.answer(questions)] == alone and sizes == [3, 1]


def test_an_upload_needs_the_key_keeps_its_own_prompts_and_has_a_limit(replicas):
    form = upload_form({"a.csv": b"prompt,essay\nSchool,Parks help.\n,Buses help.\nFarm,Cows help."}, prompt="Town")
    assert client_of(replicas, key="key").post("/page/class", **form).status_code == 401
    report = report_facts(outcome_of(client_of(replicas).post("/page/class", **form))["report"])
    assert [essay["prompt"] for essay in report["essays"]] == ["School", "Town", ""]
    assert [prompt["scale"]["high"] for prompt in report["prompts"][:2]] == [12, 4]
    assert "Unknown prompt 'Farm'" in report["essays"][2]["reason"]
    small = client_of(replicas, settings=ServeSettings(max_upload_bytes=20))
    chunked = small.post("/page/class", content=iter([FORM_START]), headers=FORM_TYPE)
    assert (small.post("/page/class", **form).status_code, chunked.status_code) == (413, 413)


def test_one_bad_essay_does_not_fail_the_others(replicas):
    essays = [{"text": 5}, {"text": "a\ud800"}, {"text": "A", "prompt": "Farm"}, {"text": "A"}]
    body = json.dumps({"prompt": "Town", "essays": essays})
    rows = client_of(replicas).post("/v1/score", content=body, headers={"Content-Type": "application/json"}).json()
    assert [row["status"] for row in rows["results"]] == ["unscorable"] * 3 + ["scored"]
    assert "Unknown prompt 'Farm'" in rows["results"][2]["reason"]


@pytest.mark.parametrize(
    ("request_options", "status", "message"),
    [
        ({"json": {"essay": "SECRET"}}, 422, "text: Field required"),
        ({"json": {"text": "SECRET", "promt": "Town"}}, 422, "promt"),
        ({"json": {"text": "SECRET", "prompt": "Farm"}}, 422, "Unknown prompt"),
        ({"json": {"text": "SECRET", "id": 7}}, 422, "id: Extra inputs"),
        ({"json": ONE | {"prompt_text": "SECRET\0"}}, 422, "assignment's text cannot be used"),
        ({"json": {"text": "SECRET"}}, 422, "several prompts"),
        ({"content": "SECRET"}, 422, "application/json"),
        ({"json": {"essays": [ONE] * 5}}, 422, "4 essays"),
        ({"json": {"text": "SECRET " * 200}}, 413, "1,000 bytes"),
        ({"content": iter([b"SECRET " * 100] * 2)}, 413, "1,000 bytes"),
    ],
)
def test_refusals_name_the_cause_and_not_the_essay(replicas, request_options, status, message):
    response = client_of(replicas).post("/v1/score", **request_options)
    assert response.status_code == status and message in response.json()["detail"] and "SECRET" not in response.text


@pytest.mark.parametrize("route", ["/v1/score", "/v1/mine", "/page/result"])
def test_who_may_send_essays(replicas, route):
    def status(token=None, **options):
        headers = {"Authorization": b"Bearer " + token.encode()} if token else {}
        return client_of(replicas, **options).post(route, json=ONE, headers=headers).status_code

    afar = "192.0.2.1"  # only a label in the request's scope; nothing is sent anywhere
    assert [status(token, key="key", caller=afar) for token in (None, "other", "é", "key")] == [401, 401, 401, 200]
    assert status(caller=afar) == 403
    assert status(caller=afar, settings=ServeSettings(allow_unauthenticated=True)) == 200


def test_a_full_queue_answers_503_and_recovers(replicas):
    async def scenario():
        replicas.door = asyncio.Event()
        transport = httpx2.ASGITransport(create_app(replicas, SETTINGS, None))
        async with httpx2.AsyncClient(transport=transport, base_url="http://127.0.0.1") as client:
            accepted = asyncio.create_task(client.post("/v1/score", json={"essays": [ONE] * 4}))
            while replicas.waiting < 4:
                await asyncio.sleep(0.01)
            refused = await client.post("/v1/score", json=ONE)
            replicas.door.set()
            return refused, await accepted, await client.post("/v1/score", json=ONE)

    refused, accepted, later = asyncio.run(asyncio.wait_for(scenario(), 60))
    assert (refused.status_code, accepted.status_code, later.status_code) == (503, 200, 200)
    assert int(refused.headers["Retry-After"]) > 0


def test_stalled_uploads_count_toward_a_limit_and_end_at_their_deadline(replicas):
    settings = ServeSettings(max_upload_bytes=200_000, max_body_bytes=1000, max_arrival_seconds=1)

    async def scenario():
        begun = asyncio.Semaphore(0)

        async def stalled():
            yield FORM_START + b"x" * 190_000
            begun.release()
            await asyncio.Event().wait()

        transport = httpx2.ASGITransport(create_app(replicas, settings, None))
        async with httpx2.AsyncClient(transport=transport, base_url="http://127.0.0.1") as client:
            route, form = "/page/class", upload_form({"a.txt": b"Parks. " * 19_000}, prompt="Town")
            waiting = [asyncio.create_task(client.post(route, content=stalled(), headers=FORM_TYPE)) for _ in range(4)]
            for _ in waiting:
                await begun.acquire()
            meanwhile = [
                await client.post(route, **form),
                await client.post("/v1/score", json=ONE),
            ]
            return [*meanwhile, *await asyncio.gather(*waiting), await client.post(route, **form)]

    statuses = [answer.status_code for answer in asyncio.run(asyncio.wait_for(scenario(), 60))]
    assert statuses == [503, 200, 408, 408, 408, 408, 200]


def test_a_request_that_no_replica_takes_ends_in_503(replicas):
    replicas.door = asyncio.Event()
    client = client_of(replicas, settings=ServeSettings(max_wait_seconds=0.05, max_essays=1, max_queue=1))
    response = client.post("/v1/score", json=ONE)
    assert response.status_code == 503 and "No replica" in response.json()["detail"]


def test_with_no_replica_the_answer_is_503(replicas, monkeypatch):
    async def unreachable(*arguments):
        raise ConnectionError

    monkeypatch.setattr(replicas, "answer", unreachable)
    monkeypatch.setattr(replicas, "facts", unreachable)
    client = client_of(replicas)
    answers = client.post("/v1/score", json=ONE), client.get("/readyz"), client.get("/healthz")
    assert [answer.status_code for answer in answers] == [503, 503, 200]
