"""Updates a program that doomc 0.1.0 loaded, whose registry recorded less about its types."""
