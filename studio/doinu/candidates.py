"""The tunes in hand: pages of candidates, the keepers, and which one is on the roll."""

from dataclasses import dataclass, replace

from studio.doinu.tune import Doinu

KEEPERS = -1  # As a page number.
MOST_PAGES = 30  # Of tunes that a number brings back. Pages with the singer's own work are never dropped.

Page = tuple[Doinu, ...]


@dataclass(frozen=True)
class Candidates:
    pages: tuple[Page, ...] = ()
    keepers: Page = ()
    page: int = 0
    place: int = 0
    locked: frozenset[int] = frozenset()  # Lines of the tune on the roll.

    @property
    def shown(self) -> Page:
        return self.keepers if self.page == KEEPERS else self.pages[self.page] if self.pages else ()

    @property
    def tune(self) -> Doinu | None:
        return self.shown[self.place] if self.shown else None

    def with_page(self, tunes: Page, keep_locks: bool = False) -> Candidates:
        spare = [place for place, page in enumerate(self.pages) if all(tune.number is not None for tune in page)]
        dropped = spare[: -MOST_PAGES + 1]
        pages = (*(page for place, page in enumerate(self.pages) if place not in dropped), tunes)
        return Candidates(pages, self.keepers, len(pages) - 1, 0, self.locked if keep_locks else frozenset())

    def with_more(self, tunes: Page) -> Candidates:
        """The rest of the newest page."""
        return replace(self, pages=(*self.pages[:-1], self.pages[-1] + tunes))

    def turned_to(self, page: int) -> Candidates:
        return replace(self, page=page, place=0, locked=frozenset())

    def at(self, place: int) -> Candidates:
        """A lock stays if the line is the same in both tunes, as it is among reworkings."""
        other = replace(self, place=place)
        return replace(
            other, locked=frozenset(n for n in self.locked if _pitches(self.tune, n) == _pitches(other.tune, n))
        )

    def edited(self, tune: Doinu) -> Candidates:
        """A keeper and its candidate are one tune, so both change."""
        old = self.tune

        def changed(page: Page) -> Page:
            return tuple(tune if each == old else each for each in page) if old in page else page

        locked = self.locked if old and len(old.lines) == len(tune.lines) else frozenset()
        return replace(self, pages=tuple(map(changed, self.pages)), keepers=changed(self.keepers), locked=locked)

    def with_star_toggled(self, place: int) -> Candidates:
        tune = self.shown[place]
        kept = tuple(each for each in self.keepers if each != tune)
        keepers = kept if tune in self.keepers else (*kept, tune)
        return replace(
            self, keepers=keepers, place=max(0, min(self.place, len(kept) - 1)) if self.page == KEEPERS else self.place
        )

    def with_lock_toggled(self, line: int) -> Candidates:
        return replace(self, locked=self.locked ^ {line})


def _pitches(tune: Doinu | None, line: int) -> list[int]:
    return [note.pitch for notes in (tune.lines[line : line + 1] if tune else ()) for note in notes]
