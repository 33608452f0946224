"""Commands that compile and test a program."""
