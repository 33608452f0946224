-- Written by `doomc build`. Do not edit: change the Python and build again.
SET TERM ^ ;

CREATE OR ALTER FUNCTION fixed_div (a INTEGER NOT NULL, b INTEGER NOT NULL) RETURNS INTEGER
AS
-- The quotient, rounded toward zero. From 16,384.0 up, and for a zero divisor, it saturates.
BEGIN
	-- if abs(a) >> 14 >= abs(b):
	IF (BIN_SHR(ABS(a), 14) >= ABS(b)) THEN
		-- return _LOWEST if (a < 0) != (b < 0) else _HIGHEST
		RETURN IIF((a < 0) <> (b < 0), -2147483648, 2147483647);
	-- return Fixed(cdiv(a << FRACBITS, b))
	RETURN BIN_SHR(BIN_SHL(CAST(BIN_SHL(a, 16) / b AS BIGINT), 32), 32);
END^

COMMENT ON FUNCTION "FIXED_DIV" IS 'The quotient, rounded toward zero. From 16,384.0 up, and for a zero divisor, it saturates.'^

CREATE OR ALTER FUNCTION fixed_mul (a INTEGER NOT NULL, b INTEGER NOT NULL) RETURNS INTEGER
AS
-- The product, rounded down and wrapped to 32 bits.
BEGIN
	-- return Fixed(a * b >> FRACBITS)
	RETURN BIN_SHR(BIN_SHL(a * b, 16), 32);
END^

COMMENT ON FUNCTION "FIXED_MUL" IS 'The product, rounded down and wrapped to 32 bits.'^

SET TERM ; ^
COMMIT;
