import numpy as np
import pytest

from studio.audio.device import BLOCK
from studio.audio.player import AudioBuffer, Player
from studio.audio.sound import RATE, silence
from tests.music import tone
from tests.sound_card import wait_until


def level(value, frames):
    return np.full((frames, 2), value, np.float32)


def rising(frames):
    """Each frame's value says where it is."""
    return np.repeat(np.linspace(0, 0.5, frames, dtype=np.float32)[:, None], 2, 1)


def loaded(samples, **options):
    player = Player()
    player.volume = 1
    player.load(AudioBuffer("", samples, **options))
    return player


def play_out(player):
    player.play()
    wait_until(lambda: not player.playing)
    assert player.close(5)


def test_a_device_plugged_in_later_plays_at_its_own_rate(card):
    player = loaded(tone(440, 1))
    card.plugged, card.rate = False, 48_000
    play_out(player)
    assert "No sound device" in player.problem
    card.plugged = True
    play_out(player)
    assert np.abs(np.fft.rfft(card.played[:48_000])).argmax() == 440


def test_a_clip_plays_whole_and_then_rewinds(card):
    player = loaded(samples := rising(5000))
    play_out(player)
    assert card.played[:5000] == pytest.approx(samples[:, 0], abs=1e-5)
    assert np.abs(card.played[5000:]).max() < 1e-5 and player.position == 0


def test_a_loop_comes_round_on_its_frame_while_the_tail_rings_on(card):
    samples = np.concatenate([rising(5000), level(0.25, 300)])
    player = loaded(samples, loop_end=5000, loops=True)
    card.on_write = lambda: player.stop() if len(card.played) > 15_000 else None
    play_out(player)
    again = samples[:5000, 0] + np.pad(samples[5000:, 0], (0, 4700))
    assert card.played[:15_000] == pytest.approx(np.concatenate([samples[:5000, 0], again, again]), abs=1e-5)


def test_a_looped_selection_leaves_out_the_rest(card):
    player = loaded(samples := rising(9000), loop_start=1000, loop_end=4000, loops=True, rings=False)
    card.on_write = lambda: player.stop() if len(card.played) > 7000 else None
    play_out(player)
    assert card.played[4000:7000] == pytest.approx(samples[1000:4000, 0], abs=1e-5)


@pytest.mark.parametrize(("sought", "reached"), [(0.5, 0.5), (-3, 0), (99, 1)])
def test_seeking_stays_inside_the_clip(sought, reached):
    player = loaded(rising(RATE))
    player.seek(sought)
    assert player.position == reached and not player.playing


def test_seeking_while_it_plays_carries_on_from_there(card):
    player = loaded(samples := rising(RATE))
    card.on_write = lambda: player.seek(0.75) if len(card.written) == 1 else None
    player.play()
    wait_until(lambda: len(card.written) > 2 and not player.playing)
    assert card.written[1][:, 0] == pytest.approx(samples[3 * RATE // 4 :][:BLOCK, 0], abs=1e-5)


def test_a_swap_fades_over_one_block_and_keeps_its_place(card):
    player = loaded(level(0.5, 4 * BLOCK))
    other = rising(4 * BLOCK)
    card.on_write = lambda: player.swap(AudioBuffer("", other)) if len(card.written) == 1 else None
    play_out(player)
    assert np.abs(np.diff(card.played[: 4 * BLOCK])).max() < 0.001
    assert card.played[2 * BLOCK : 4 * BLOCK] == pytest.approx(other[2 * BLOCK :, 0], abs=1e-5)


def test_playback_waits_for_what_is_not_rendered_yet(card):
    player = loaded(silence(BLOCK), missing=(range(BLOCK),))
    card.on_write = lambda: player.clip.fill(0, level(0.5, BLOCK)) if len(card.written) == 3 else None
    play_out(player)
    assert np.flatnonzero(card.played > 0.4).tolist() == list(range(3 * BLOCK, 4 * BLOCK))


def test_only_what_is_rendered_can_be_read():
    clip = AudioBuffer("", silence(RATE), (range(RATE),))
    clip.fill(1000, tone(440, 1)[:500])
    assert [len(clip.read(start, start + 900)) for start in (0, 1000, 1500)] == [0, 500, 0]
