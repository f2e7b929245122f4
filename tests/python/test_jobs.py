"""Progress, Ctrl-C, threads and the end of the interpreter."""

import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import pytest

import flambeau
from support import ENDLESS, assert_same_picture, gasket, script

JOBS: dict[str, Callable[..., object]] = {
    "render": lambda **options: flambeau.render(gasket(), **ENDLESS, **options),
    "file": lambda **options: flambeau.render_file("a.png", gasket(), **ENDLESS, **options),
    "video": lambda **options: flambeau.animate("a.mp4", gasket(), sequence=True, **ENDLESS, **options),
    "progressive": lambda backend, progress: flambeau.Progressive(gasket(), backend=backend).add_samples(
        1e11, progress=progress
    ),
    "breeding": lambda **options: flambeau.random_flames(count=10000, **options),
}


class StopError(Exception):
    pass


@pytest.mark.parametrize("job", JOBS)
def test_a_callback_that_raises_stops_the_job(job: str, backend: str) -> None:
    calls: list[int] = []

    def progress(done: float) -> None:
        assert 0 <= done < 1
        calls.append(threading.get_ident())
        if len(calls) == 3:
            raise StopError

    with pytest.raises(StopError):
        JOBS[job](backend=backend, progress=progress)
    assert calls == 3 * [threading.get_ident()]
    assert os.listdir() == []


@pytest.mark.parametrize("job", JOBS)
def test_ctrl_c_stops_the_job(job: str, backend: str) -> None:
    # A shell's background job begins with Ctrl-C ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # The timer's thread can run only if the job has released the GIL.
    threading.Timer(0.5, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        JOBS[job](backend=backend, progress=None)
    assert os.listdir() == []
    assert flambeau.render(gasket(), backend=backend).any()  # type: ignore[arg-type]


def test_a_checkpoint_is_saved_when_its_job_is_stopped(backend: Any) -> None:
    def progress(done: float) -> None:
        if done > 0:
            raise StopError

    with pytest.raises(StopError):
        flambeau.render_file(
            "a.png", gasket(), checkpoint="a.checkpoint", progress=progress, backend=backend, **ENDLESS
        )
    assert os.listdir() == ["a.checkpoint"]
    flambeau.render_file(
        "a.png", gasket(), checkpoint="a.checkpoint", time_limit=0.1, backend=backend, **ENDLESS
    )
    assert Path("a.png").exists()


def test_a_callback_may_edit_the_flame_and_draw() -> None:
    flame = gasket()
    expected = flambeau.render(flame)

    def progress(_: float) -> None:
        del flame.xforms[:]
        assert_same_picture(flambeau.render(gasket()), expected)
        flambeau.release_memory()

    assert_same_picture(flambeau.render(flame, progress=progress), expected)
    picture = flambeau.Progressive(gasket())
    with pytest.raises(flambeau.Error, match="in use by another call"):
        picture.add_samples(progress=lambda _: picture.image())
    picture.add_samples()
    assert picture.image().any()


def test_threads_draw_at_once(backend: Any) -> None:
    flame = gasket()

    def draw(seed: int) -> Any:
        return flambeau.render(flame, seed=seed, backend=backend, early_clip=seed % 3 == 0, quality=200)

    with ThreadPoolExecutor(4) as pool:
        pictures = list(pool.map(draw, range(24)))
    for seed, pixels in enumerate(pictures):
        assert_same_picture(pixels, draw(seed))


def test_python_ends_cleanly_while_daemon_threads_draw(backend: str) -> None:
    result = script(f"""
        import threading
        begun = threading.Semaphore(0)
        options = dict(size=(32, 32), backend={backend!r})
        def draw(quality):
            while True:
                flambeau.render(flame, quality=quality, progress=lambda _: begun.release(), **options)
        for quality in (1, 1, 1e11):
            threading.Thread(target=draw, args=(quality,), daemon=True).start()
        for _ in range(20):
            begun.acquire()
        kept = flambeau.Progressive(flame, **options)
        unfinished = flambeau.render_all([flame] * 50, quality=1, **options)
        next(unfinished)
    """)
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize("wait", ["threading.Event().wait()", "[time.sleep(0.001) for _ in iter(int, 1)]"])
def test_python_ends_while_a_daemon_threads_callback_waits(wait: str) -> None:
    result = script(f"""
        import threading, time
        begun = threading.Event()
        def progress(done):
            if done > 0:
                begun.set()
                {wait}
        options = dict(size=(32, 32), quality=1e9, backend="cpu", progress=progress)
        threading.Thread(target=lambda: flambeau.render(flame, **options), daemon=True).start()
        begun.wait()
    """)
    assert (result.returncode, result.stderr) == (0, "")


def test_a_forked_child_draws_or_says_why_not(backend: str) -> None:
    result = script(f"""
        import os, sys, warnings
        warnings.simplefilter("ignore")
        small = dict(size=(32, 32), quality=5)
        flambeau.render(flame, backend={backend!r}, **small)
        kept = flambeau.Progressive(flame, backend={backend!r}, **small)
        if os.fork() == 0:
            print(flambeau.render(flame, **small).any())
            try:
                kept.add_samples()
            except flambeau.Error as error:
                print(error)
        else:
            sys.exit(os.waitstatus_to_exitcode(os.wait()[1]))
    """)
    assert result.stdout == "True\na progressive render cannot go on in another process\n"
    assert (result.returncode, result.stderr) == (0, "")
