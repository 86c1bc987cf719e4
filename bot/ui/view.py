"""What a message looks like, as plain data that can wait in the database until it is sent."""

from base64 import b64decode, b64encode
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from markupsafe import Markup

from bot.core import i18n


@dataclass(frozen=True)
class Button:
    label: str
    data: str | None = None
    url: str | None = None
    style: Literal["primary", "success", "danger"] | None = None


Keyboard = tuple[tuple[Button, ...], ...]


@dataclass(frozen=True)
class Picture:
    """A chart to draw: a module of `bot.ui.charts`, and the JSON arguments of its `draw`."""

    chart: str
    data: dict[str, Any]
    language: str = field(default_factory=i18n.language)


@dataclass(frozen=True)
class File:
    name: str
    content: str
    is_base64: bool = False

    @classmethod
    def binary(cls, name: str, data: bytes) -> "File":
        return cls(name, b64encode(data).decode(), is_base64=True)

    @property
    def data(self) -> bytes:
        """What is sent. Text goes as UTF-8."""
        return b64decode(self.content) if self.is_base64 else self.content.encode()


class _StoredAsText:
    @staticmethod
    def __get_pydantic_core_schema__(*_: object) -> object:
        from pydantic_core import core_schema  # Only the serving process stores views.

        return core_schema.no_info_after_validator_function(Markup, core_schema.str_schema())


@dataclass(frozen=True)
class View:
    """A message. With a picture or a file, `html` is the caption: 1,024 characters at most."""

    html: Annotated[Markup, _StoredAsText]
    keyboard: Keyboard = ()
    picture: Picture | None = None
    """Where it cannot be drawn or sent, the caption goes alone."""
    file: File | None = None

    @property
    def button_data(self) -> Iterator[str]:
        return (button.data for row in self.keyboard for button in row if button.data)
