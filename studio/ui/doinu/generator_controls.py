"""The controls that say what to ask the GAN for."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from studio.audio.keys import NOTE_NAMES, note_title
from studio.doinu.generation.request import USUAL_FORMS, VOICES, TuneRequest, parse_compass, parse_tune_form
from studio.doinu.generation.tokens import SIGNATURES_BY_NAME
from studio.prosody.neurri import NAMED_NEURRIS, Neurri, parse_neurri
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr
from studio.ui.binding import bind
from studio.ui.services import Services
from studio.ui.widgets import STRETCH, button, choice, label, row, slider, typed_choice


class GeneratorControls(QWidget):
    asked = Signal()

    def __init__(self, services: Services) -> None:
        super().__init__()
        names = [name.replace("-", " ") for name in NAMED_NEURRIS]
        self.neurri = typed_choice(tr("Neurri"), tr("Choose one, or type your own, such as 8a/8a/10/8a"), names, 14)
        self.new_button = button(tr("New"), self.asked.emit, "Ctrl+Enter", primary=True)
        self.mode = choice(tr("Mode"), {tr("Any mode"): None, tr("Major"): False, tr("Minor"): True})
        self.key = choice(tr("Key"), {tr("Any key"): None} | {note_title(name): n for n, name in enumerate(NOTE_NAMES)})
        self._voices = {tr(name): name for name in VOICES}
        self.compass = typed_choice(tr("Any range"), tr("A voice, or two notes such as A2-E4"), ["", *self._voices], 10)
        self.time = choice(tr("Time signature"), {tr("Any time"): ""} | {name: name for name in SIGNATURES_BY_NAME})
        self.form = typed_choice(tr("Free form"), tr("A letter for each puntu, such as AABA. A' is A varied."), [], 8)
        self.daring = slider(tr("Daring"), 50, 90)
        menus = self.mode, self.key, self.compass, self.time, self.form
        self.setLayout(row(self.neurri, self.new_button, *menus, label(tr("Daring"), "muted"), self.daring, STRETCH))
        for menu in (self.neurri, self.compass, self.form):
            if field := menu.lineEdit():
                field.returnPressed.connect(self.asked)
        self.neurri.currentTextChanged.connect(self._list_forms)
        bound = {
            "neurri": self.neurri,
            "minor": self.mode,
            "tonic": self.key,
            "compass": self.compass,
            "time_signature": self.time,
            "form": self.form,
            "daring": self.daring,
        }
        for name, control in bound.items():
            bind(services, control, f"composing.{name}")
        self._list_forms()

    def show_neurri(self, neurri: Neurri) -> None:
        self.neurri.setCurrentText(neurri.name.replace("-", " "))

    def chosen_neurri(self) -> Neurri | None:
        try:
            return parse_neurri(self.neurri.currentText())
        except Refusal:
            return None

    def request(self) -> TuneRequest:
        neurri, compass = parse_neurri(self.neurri.currentText()), self.compass.currentText().strip()
        return TuneRequest(
            neurri,
            minor=self.mode.currentData(),
            tonic=self.key.currentData(),
            compass=parse_compass(self._voices.get(compass, compass)) if compass else None,
            time_signature=SIGNATURES_BY_NAME.get(self.time.currentData()),
            form=parse_tune_form(self.form.currentText(), neurri),
            daring=self.daring.value() / 100,
        )

    def _list_forms(self) -> None:
        """A form stays only while the neurri has as many puntus."""
        if not (neurri := self.chosen_neurri()):
            return
        forms = ["", *USUAL_FORMS.get(len(neurri.puntus), ())]
        if forms != [self.form.itemText(place) for place in range(self.form.count())]:
            self.form.clear()
            self.form.addItems(forms)
