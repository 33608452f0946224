"""The edge at which Python code passes and gets a program's own objects, where engines have plain data."""
