"""The button on an empty Mashup panel that fills both decks with an example."""

from functools import partial

from studio.mashup.arrangement.plan import SIDES
from studio.runtime.i18n import tr
from studio.song.example_mashup import example_band, example_voice
from studio.ui.mashup.panel import MashupPanel
from studio.ui.widgets import STRETCH, button, column, row

BOTTOM_MARGIN = 24


def offer_example(panel: MashupPanel) -> None:
    services = panel.services

    def make() -> None:
        for side, song in zip(SIDES, (example_voice, example_band), strict=True):
            services.workers.synth.call(f"example {side}", tr("Making an example"), song, partial(panel.put, side))

    offer = button(tr("Hear an example"), make)
    offer.setObjectName("example")
    panel.result.view.viewport().setLayout(column(STRETCH, row(STRETCH, offer, STRETCH), margin=BOTTOM_MARGIN))
    services.store.observe(lambda change: offer.setVisible(not change.after.pairing.sources))
