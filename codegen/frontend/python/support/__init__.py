"""Parts of Python's library, written in the language itself and compiled with the programs that use them."""
