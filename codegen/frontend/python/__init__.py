"""The Python front end. `lowering.lower_program` is the way in."""
