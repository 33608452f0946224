"""Which exceptions are expected, what the user is told of each, and with what status."""

from __future__ import annotations

from typing import NamedTuple

import click

from doomc.runtime.doctor import PLAY_PACKAGES

from .terminal import Fault, UsageProblem

FAULT, BAD_INPUT, COMPILER_BUG, INTERRUPTED = 1, 2, 70, 130


class Failure(NamedTuple):
    status: int
    message: str


def explain(error: Exception) -> Failure | None:
    """None for an exception that is our own bug, and deserves its traceback."""
    from doomc.codegen.diagnostics import CompileError, InternalCompilerError
    from doomc.codegen.frontend.python.program.loading import SourceNotFoundError
    from doomc.dsl import MissingRowError
    from doomc.runtime.console.errors import ConsoleError
    from doomc.runtime.deploy import DeployError
    from doomc.runtime.doom.interface import explain_missing
    from doomc.runtime.engines.base import ProgramError
    from doomc.runtime.engines.typed import MismatchError
    from doomc.runtime.errors import BadRequestError
    from doomc.runtime.firebird import DatabaseError
    from doomc.runtime.host.errors import BadFileError
    from doomc.runtime.host.transport.errors import BrokenGameError, NetworkError

    match error:
        case click.exceptions.NoArgsIsHelpError():
            return Failure(BAD_INPUT, error.format_message())
        case click.UsageError():
            command = error.ctx.command_path if error.ctx else "doomc"
            return Failure(BAD_INPUT, f"doomc: {error.format_message()} See '{command} --help'.")
        case CompileError():
            return Failure(FAULT, str(error))
        case InternalCompilerError():
            return Failure(COMPILER_BUG, f"doomc: this is a bug in the compiler; -O0 may avoid it\n{error}")
        case ProgramError():
            lines = [f"{error.traceback()}doomc: {error.kind}: {error.message}", *error.notes]
            return Failure(FAULT, "\n".join(lines))
        case Fault() | BrokenGameError() | MissingRowError():
            return Failure(FAULT, f"doomc: {error}")
        case DatabaseError():
            return Failure(BAD_INPUT, "doomc: " + str(error).replace("\n-", "; "))
        case (
            UsageProblem()
            | BadFileError()
            | BadRequestError()
            | ConsoleError()
            | DeployError()
            | MismatchError()
            | NetworkError()
            | SourceNotFoundError()
            | click.ClickException()
        ):
            return Failure(BAD_INPUT, f"doomc: {error}")
        case AttributeError() if missing := explain_missing(error):
            return Failure(BAD_INPUT, f"doomc: {missing}")
        case OSError():
            place = f"{error.filename}: " if error.filename else ""
            return Failure(BAD_INPUT, f"doomc: {place}{error.strerror or error}")
        case UnicodeEncodeError() if not error.encoding.startswith("utf"):
            character = ascii(error.object[error.start])
            advice = "set PYTHONIOENCODING=utf-8"
            return Failure(BAD_INPUT, f"doomc: the output's encoding has no {character}: {advice}")
        case ModuleNotFoundError() if error.name in PLAY_PACKAGES:
            wanted = " ".join(PLAY_PACKAGES.values())
            return Failure(BAD_INPUT, f"doomc: pictures and play need the play extra: pip install {wanted}")
    return None
