"""Where a program's time goes in Firebird, and which plans its queries get."""
