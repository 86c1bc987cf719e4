"""The buttons that lead to a class from elsewhere."""

from bot.ui.payloads import Payload


class MyClasses(Payload, code="k"):
    pass


class AssignUpload(Payload, code="ku"):
    """Asks which of the teacher's classes is to get this upload."""

    upload: int


class ClassControl(Payload):
    """A button that only a class's teacher may use."""

    class_id: int


class OpenClass(ClassControl, code="kc"):
    pass


class SendClass(ClassControl, code="kv"):
    """Like `OpenClass`, in a new message, so that a report stays in the chat."""


class RenameClass(ClassControl, code="kr"):
    pass


class OpenMembership(Payload, code="km"):
    """Shows a student their class."""

    is_independent = True
    class_id: int
