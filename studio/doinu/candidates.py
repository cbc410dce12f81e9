"""The tunes in hand: pages of candidates, the keepers, and which one is on the roll."""

from dataclasses import dataclass, replace

from studio.doinu.tune import Doinu

KEEPERS = -1  # As a page number.
MOST_PAGES = 30  # Of tunes that a number brings back. Pages with the singer's own work are never dropped.

type Page = tuple[Doinu, ...]


@dataclass(frozen=True)
class Candidates:
    """However it is made, `page`, `place` and `locked` name things that exist: any that do not are moved or dropped."""

    pages: tuple[Page, ...] = ()
    keepers: Page = ()
    page: int = 0
    place: int = 0  # Of the tune on the roll, in its page.
    locked: frozenset[int] = frozenset()  # Lines of the tune on the roll.

    def __post_init__(self) -> None:
        object.__setattr__(self, "pages", tuple(page for page in self.pages if page))
        if self.page != KEEPERS:
            object.__setattr__(self, "page", _nearest_index(self.page, len(self.pages)))
        object.__setattr__(self, "place", _nearest_index(self.place, len(self.shown)))
        lines = range(len(self.tune.lines)) if self.tune else ()
        object.__setattr__(self, "locked", self.locked.intersection(lines))

    @property
    def shown(self) -> Page:
        if self.page == KEEPERS:
            return self.keepers
        return self.pages[self.page] if self.pages else ()

    @property
    def tune(self) -> Doinu | None:
        return self.shown[self.place] if self.shown else None

    def with_page(self, tunes: Page, keep_locks: bool = False) -> Candidates:
        untouched = [index for index, page in enumerate(self.pages) if all(tune.number is not None for tune in page)]
        dropped = untouched[: -(MOST_PAGES - 1)]
        older = tuple(page for index, page in enumerate(self.pages) if index not in dropped)
        locked = self.locked if keep_locks else frozenset()
        return Candidates((*older, tunes), self.keepers, page=len(older), locked=locked)

    def with_more(self, tunes: Page) -> Candidates:
        """The rest of the newest page."""
        newest = self.pages[-1] if self.pages else ()
        return replace(self, pages=(*self.pages[:-1], newest + tunes))

    def turned_to(self, page: int) -> Candidates:
        return replace(self, page=page, place=0, locked=frozenset())

    def at(self, place: int) -> Candidates:
        return self._followed_by(replace(self, place=place))

    def edited(self, tune: Doinu) -> Candidates:
        """A keeper and its candidate are one tune, so both change."""
        old = self.tune

        def changed(page: Page) -> Page:
            return tuple(tune if each == old else each for each in page) if old in page else page

        locked = self.locked if old and len(old.lines) == len(tune.lines) else frozenset()
        return replace(self, pages=tuple(map(changed, self.pages)), keepers=changed(self.keepers), locked=locked)

    def with_star_toggled(self, place: int) -> Candidates:
        tune = self.shown[place]
        if tune not in self.keepers:
            return replace(self, keepers=(*self.keepers, tune))
        keepers = tuple(each for each in self.keepers if each != tune)
        if self.page == KEEPERS and self.tune in keepers:
            return replace(self, keepers=keepers, place=keepers.index(self.tune))
        return self._followed_by(replace(self, keepers=keepers))

    def with_lock_toggled(self, line: int) -> Candidates:
        return replace(self, locked=self.locked ^ {line})

    def _followed_by(self, other: Candidates) -> Candidates:
        """A lock stays if the line is the same in both tunes, as it is among reworkings."""
        alike = (line for line in other.locked if _pitches(self.tune, line) == _pitches(other.tune, line))
        return replace(other, locked=frozenset(alike))


def _nearest_index(index: int, count: int) -> int:
    return max(0, min(index, count - 1))


def _pitches(tune: Doinu | None, line: int) -> list[int]:
    return [note.pitch for note in tune.lines[line]] if tune else []
