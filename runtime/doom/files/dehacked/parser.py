from .changes import Changes


def apply_patch(changes: Changes, data: bytes, source: str) -> None:
    changes.warnings.append(f"{source}: patches are not read yet")
