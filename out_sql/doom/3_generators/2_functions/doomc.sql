-- Written by `doomc build`. Do not edit: change the Python and build again.
-- The compiler's own functions, in doom$generators. It does not load alone: see 0_index.sql.

DECLARE FUNCTION finesine$at (place INTEGER) RETURNS INTEGER AS
BEGIN
	RETURN IIF(place < 5333, (SELECT CAST(SUBSTRING(items FROM :place * 6 + 1 FOR 6) AS INTEGER) FROM doom$finesine$ca0aa073), (SELECT CAST(SUBSTRING(items FROM :place * 6 + -31997 FOR 6) AS INTEGER) FROM doom$finesine$2$aa3d161c));
END
