"""The generators fill arrays."""

import copy
import pickle
from typing import Any

import numpy as np
import pytest

from flambeau import Error
from flambeau.rng import Generator, Streams
from support import command

each_engine = pytest.mark.parametrize("engine", ["mwc", "lfsr113", "lcg"])


@each_engine
def test_streams_are_those_of_the_command_line(engine: Any) -> None:
    printed = command("rng", "stream", "--engine", engine, "--seed", 42, "--streams", 4, "--count", 40).stdout
    expected = np.array(printed.split(), np.uint32).reshape(10, 4).T
    assert np.array_equal(Streams(engine, 42).words((4, 10)), expected)
    generator = Generator(engine, 42, 3)
    generator.discard(6)
    assert np.array_equal(generator.words(4), expected[3, 6:])


def test_a_step_of_multiply_with_carry() -> None:
    a, x, c = 4294617150, 123456789, 987
    generator = Generator.from_state("mwc", (a, x, c))
    carry, value = divmod(a * x + c, 2**32)
    assert generator.words(1)[0] == value
    assert generator.state == (a, value, carry)
    with pytest.raises(Error, match="the carry c must be below"):
        Generator.from_state("mwc", (5, 1, 9))


@each_engine
def test_a_copy_goes_on_from_the_same_place(engine: Any) -> None:
    generator = Generator(engine, 1)
    generator.words(5)
    copies = [copy.copy(generator), pickle.loads(pickle.dumps(generator))]
    expected = generator.words(9)
    assert all(np.array_equal(each.words(9), expected) for each in copies)


def test_distributions_come_from_the_words() -> None:
    count = 600_001
    words = Generator().words(2 * count).astype(np.uint64)
    assert np.array_equal(Generator().uniform(count, np.float32), (words[:count] >> 8) / 2**24)
    assert np.array_equal(Generator().uniform(count), ((words[::2] << 32 | words[1::2]) >> 11) / 2**53)
    assert np.array_equal(Generator().below(count, 16), words[:count] >> 28)
    for dtype in (np.float32, np.float64):
        values = Generator().normal(count, 3, 2, dtype)
        assert values.dtype == dtype
        assert (values.mean(), values.std()) == pytest.approx((3, 2), abs=0.01)
        assert np.array_equal(Streams().normal((2, 7), 3, 2, dtype)[0], values[:7])


def test_an_array_is_filled_in_place() -> None:
    whole = np.zeros((4, 6))
    part = whole[:, ::2]
    assert Generator().uniform(part) is part
    assert np.array_equal(part, Generator().uniform((4, 3)))
    assert not whole[:, 1::2].any()
    with pytest.raises(TypeError, match="expected uint32"):
        Generator().words(whole)
    whole.flags.writeable = False
    with pytest.raises(ValueError, match="read-only"):
        Generator().uniform(whole)
    with pytest.raises(ValueError, match="bound is 0"):
        Generator().below(1, 0)
