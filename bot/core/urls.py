"""Passwords in URLs, read as people paste them: with `@`, `/`, `#` or `?` left unescaped."""

import re
from base64 import b64encode
from urllib.parse import quote, unquote

_LOGIN = re.compile(
    r"""
    (?> [\w+]+:// | )                         # Not `?+`, which Python 3.11.2 gets wrong.
    (?P<user> [^:/]* ) :
    (?! \d+/[^@?]*\?\w+= )                    # That would be a port, a path and a query.
    (?P<password> .*? ) @
    (?P<place> [^@/?]* (?: /[^@?]* )? )
    (?: \?\w+=.* )?                           # After the host, only a query may hold an @.
    """,
    re.VERBOSE | re.DOTALL,
)


class AmbiguousPasswordError(ValueError):
    def __init__(self) -> None:
        super().__init__("write every @ as %40, except the one before the host")


def escape_password(url: str) -> str:
    """Percent-encodes the password, so that any parser reads the URL as it was meant."""
    if not (login := _LOGIN.fullmatch(url)):
        return url
    if re.search("@.*/", login["password"]) and not re.search("[:/]", login["place"]):
        raise AmbiguousPasswordError  # The last @ could as well be part of the path.
    start, end = login.span("password")
    return url[:start] + quote(unquote(login["password"]), safe="") + url[end:]


def secrets(url: str) -> set[str]:
    """The passwords in a URL's login and query, and the login as a Basic header would carry it."""
    found = {*re.findall(r"password=([^&]+)", url), *re.findall(r"://[^:/]*:(.+)@", url)}
    if login := _LOGIN.fullmatch(url):
        basic = b64encode(unquote(f"{login['user']}:{login['password']}").encode())
        found |= {login["password"], basic.decode()}
    return found
