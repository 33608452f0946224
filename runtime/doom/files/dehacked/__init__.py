"""DeHackEd and BEX patches."""

from .changes import Changes
from .parser import apply_patch

__all__ = ["Changes", "apply_patch"]
