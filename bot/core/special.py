"""SciPy's special functions, without the 17 MB of NumPy that SciPy imports and they never use."""

import sys
from importlib.util import LazyLoader, find_spec, module_from_spec

import numpy as np

__all__ = ["betaincinv", "expit", "huber", "logit", "ndtri", "stdtrit"]


def _load_on_first_use(part: str) -> None:
    name = f"numpy.{part}"
    if name not in sys.modules and (spec := find_spec(name)) and spec.loader:
        spec.loader = LazyLoader(spec.loader)
        sys.modules[name] = module = module_from_spec(spec)
        spec.loader.exec_module(module)
        setattr(np, part, module)


for _part in ("f2py", "ma", "polynomial", "random", "testing"):
    _load_on_first_use(_part)

from scipy.special import betaincinv, expit, huber, logit, ndtri, stdtrit  # noqa: E402
