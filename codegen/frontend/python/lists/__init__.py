"""Lists and bytearrays. Each is an array of the IR, or is packed into bytes where a field holds it."""
