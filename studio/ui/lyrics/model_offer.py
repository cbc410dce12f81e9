"""The offer to download a large model. Nothing is fetched until it is accepted."""

from collections.abc import Callable
from functools import partial

from studio.lyrics.models.catalogue import short_name
from studio.runtime import hub
from studio.runtime.i18n import tr
from studio.ui.services import Services
from studio.ui.widgets import Notice, button
from studio.ui.worker import Scope


class ModelOffer(Notice):
    def __init__(self, services: Services) -> None:
        download = button(tr("Download"), lambda: self._download(), primary=True)
        decline = button(tr("Not now"), lambda: self._decline())
        super().__init__(download, decline)
        self.download_button, self.decline_button = download, decline
        self._services = services
        self._offer: hub.Offer | None = None
        self._suggested_for = ""  # The language, if the offer was not asked for.
        self._on_arrival: Callable[[], None] = lambda: None

    def suggest(self, offer: hub.Offer, language: str) -> None:
        """Unless it has been declined before, or another offer is open or under way."""
        if self._services.settings.value(_declined(offer)) or self._offer or self._services.workers.downloads.tasks:
            return
        self._suggested_for, self._on_arrival = language, lambda: None
        self._present(offer, tr("A larger model writes better lines. You can keep writing while it downloads."))

    def require(self, offer: hub.Offer, on_arrival: Callable[[], None]) -> None:
        """For a model that the user has chosen."""
        self._suggested_for, self._on_arrival = "", on_arrival
        self._present(offer, tr("This needs a model that has to be downloaded."))

    def withdraw_unless(self, language: str) -> None:
        if self._suggested_for not in ("", language):
            self._close()

    def _present(self, offer: hub.Offer, reason: str) -> None:
        self._offer = offer
        privacy = tr("It runs on this machine, and your words are never sent.")
        room = tr("A faster copy takes about half as much room again.")
        self.say(f"{reason}\n{short_name(offer.name)} ({offer.terms}). {room} {privacy}")

    def _close(self) -> None:
        self._offer, self._suggested_for = None, ""
        self.hide()

    def _decline(self) -> None:
        if self._offer:
            self._services.settings.setValue(_declined(self._offer), True)
        self._close()

    def _download(self) -> None:
        offer, on_arrival = self._offer, self._on_arrival
        self._close()
        if not offer:
            return

        def arrived(folder: object) -> None:
            on_arrival()
            self._services.notice.say(tr("{0} is ready, and writes your next lines.", short_name(offer.name)))

        self._services.workers.downloads.call(
            offer.name, tr("Downloading"), partial(hub.download, offer), arrived, scope=Scope.PROTECTED
        )


def _declined(offer: hub.Offer) -> str:
    """The setting's key."""
    return f"declined-models/{offer.name}"
