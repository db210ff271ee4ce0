from raysys.training import loop


def saved_steps(tmp_path, monkeypatch, seconds_a_save):
    """The steps that are saved when one is offered every ten seconds, on a clock that only this test moves."""
    now = 0
    write = loop.torch.save

    def slow_write(state, path):
        nonlocal now
        now += seconds_a_save
        write(state, path)

    monkeypatch.setattr(loop.time, "monotonic", lambda: now)
    monkeypatch.setattr(loop.torch, "save", slow_write)
    checkpoint = loop._Checkpoint(tmp_path / "state.pt")
    steps = set()
    for step in range(25):
        checkpoint.save({"step": step})
        steps.add(checkpoint.read()["step"])
        now += 10
    return sorted(steps)


def test_a_small_network_is_saved_whenever_it_is_due(tmp_path, monkeypatch):
    assert saved_steps(tmp_path, monkeypatch, seconds_a_save=0.9) == list(range(25))


def test_a_large_network_spends_a_twentieth_of_its_time_on_saving(tmp_path, monkeypatch):
    assert saved_steps(tmp_path, monkeypatch, seconds_a_save=5) == [0, 10, 20]
