-- Written by `doomc build`. Do not edit: change the Python and build again.
-- The functions of library/fixed.py, in doom$core. It does not load alone: see 0_index.sql.

-- The product, rounded down and wrapped to 32 bits.
-- def fixed_mul(a: Fixed, b: Fixed) -> Fixed:
DECLARE FUNCTION fixed_mul (a INTEGER, b INTEGER) RETURNS INTEGER AS
BEGIN
	-- return Fixed(a * b >> FRACBITS)
	RETURN BIN_SHR(BIN_SHL(a * b, 16), 32);
END
