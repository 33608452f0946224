"""What a pass over one function may know about the rest of the program."""

from __future__ import annotations

import attrs

from .. import ir
from ..analysis.effects import Effects, EffectsByFunction, clobbered, effects_of, effects_of_module
from ..ir import walk


@attrs.frozen
class Environment:
    module: ir.Module
    effects: EffectsByFunction

    @classmethod
    def of(cls, module: ir.Module) -> Environment:
        return cls(module, effects_of_module(module))

    def effects_of(self, *body: ir.Stmt) -> Effects:
        if len(body) == 1 and isinstance(body[0], ir.Call):
            return self.effects[body[0].function]
        return effects_of(body, self.effects)

    def clobbered_by(self, *body: ir.Stmt) -> set[str]:
        if (
            len(body) == 1
            and not isinstance(body[0], ir.Yield | ir.Invoke | ir.Attempt)
            and not walk.bodies(body[0])
        ):
            own = {var.name for var in walk.targets(body[0])}
            return (
                own | self.effects[body[0].function].globals_written if isinstance(body[0], ir.Call) else own
            )
        return clobbered(self.module, body, self.effects)
