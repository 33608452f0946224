"""Names for numbers. Each module stands for one of vanilla's prefixes: `mt.SKULL` is MT_SKULL."""
