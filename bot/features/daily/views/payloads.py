"""The buttons of the daily puzzle."""

from bot.ui.payloads import Payload


class Today(Payload, code="dt"):
    is_independent = True


class Where(Payload, code="dw"):
    is_independent = True
    region: str = ""


class WhatTime(Payload, code="dc"):
    is_independent = True


class When(Payload, code="dz"):
    is_independent = True
    zone: str


class TurnOn(Payload, code="d1"):
    is_independent = True
    minute: int
    zone: str


class TurnOff(Payload, code="d0"):
    is_independent = True
