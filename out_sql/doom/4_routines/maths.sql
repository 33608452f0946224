-- Written by `doomc build`. Do not edit: change the Python and build again.
SET TERM ^ ;

CREATE OR ALTER FUNCTION approx_distance (dx BIGINT NOT NULL, dy BIGINT NOT NULL) RETURNS INTEGER
AS
-- P_AproxDistance: the longer side plus half the shorter.
DECLARE abs_dx BIGINT;
DECLARE abs_dy BIGINT;
BEGIN
	-- abs_dx, abs_dy = abs(Fixed(dx)), abs(Fixed(dy))
	abs_dx = ABS(BIN_SHR(BIN_SHL(dx, 32), 32));
	abs_dy = ABS(BIN_SHR(BIN_SHL(dy, 32), 32));
	-- return Fixed(abs_dx + abs_dy - (min(abs_dx, abs_dy) >> 1))
	RETURN BIN_SHR(BIN_SHL(abs_dx + abs_dy - BIN_SHR(MINVALUE(abs_dx, abs_dy), 1), 32), 32);
END^

COMMENT ON FUNCTION "APPROX_DISTANCE" IS 'P_AproxDistance: the longer side plus half the shorter.'^

CREATE OR ALTER FUNCTION cosine (angle BIGINT NOT NULL) RETURNS INTEGER
AS
-- The cosine, from the same table.

DECLARE FUNCTION finesine$at (place INTEGER) RETURNS INTEGER AS
BEGIN
	RETURN IIF(place < 5333, (SELECT CAST(SUBSTRING(items FROM :place * 6 + 1 FOR 6) AS INTEGER) FROM doom$finesine$ca0aa073), (SELECT CAST(SUBSTRING(items FROM :place * 6 + -31997 FOR 6) AS INTEGER) FROM doom$finesine$2$aa3d161c));
END

BEGIN
	IF (angle < 0 OR angle > 4294967295) THEN EXCEPTION doom$error 'OverflowError: angle is out of range';
	-- return FINESINE[(angle >> ANGLETOFINESHIFT) + FINEANGLES // 4]
	RETURN finesine$at(BIN_SHR(angle, 19) + 2048);
END^

COMMENT ON FUNCTION "COSINE" IS 'The cosine, from the same table.'^

CREATE OR ALTER FUNCTION point_on_side (x INTEGER NOT NULL, y INTEGER NOT NULL, x1 INTEGER NOT NULL, y1 INTEGER NOT NULL, dx INTEGER NOT NULL, dy INTEGER NOT NULL) RETURNS BOOLEAN
AS
-- R_PointOnSide: whether (x, y) is behind the partition that runs (dx, dy) from (x1, y1).
DECLARE east INTEGER;
DECLARE north INTEGER;
DECLARE left_negative BOOLEAN;
BEGIN
	-- if dx == 0:
	IF (dx = 0) THEN
		-- return dy > 0 if x <= x1 else dy < 0
		RETURN IIF(x <= x1, dy > 0, dy < 0);
	-- if dy == 0:
	IF (dy = 0) THEN
		-- return dx < 0 if y <= y1 else dx > 0
		RETURN IIF(y <= y1, dx < 0, dx > 0);
	-- east, north = Fixed(x - x1), Fixed(y - y1)
	east = BIN_SHR(BIN_SHL(x - x1, 32), 32);
	north = BIN_SHR(BIN_SHL(y - y1, 32), 32);
	-- left_negative = (dy < 0) != (east < 0)
	left_negative = (dy < 0) <> (east < 0);
	-- if left_negative != ((dx < 0) != (north < 0)):
	IF (left_negative <> ((dx < 0) <> (north < 0))) THEN
		-- return left_negative
		RETURN left_negative;
	-- return fixed_mul(north, dx >> FRACBITS) >= fixed_mul(dy >> FRACBITS, east)
	RETURN BIN_SHR(north * CAST(BIN_SHR(dx, 16) AS INTEGER), 16) >= BIN_SHR(CAST(BIN_SHR(dy, 16) AS INTEGER) * east, 16);
END^

COMMENT ON FUNCTION "POINT_ON_SIDE" IS 'R_PointOnSide: whether (x, y) is behind the partition that runs (dx, dy) from (x1, y1).'^

CREATE OR ALTER FUNCTION point_to_angle (x1 INTEGER NOT NULL, y1 INTEGER NOT NULL, x2 INTEGER NOT NULL, y2 INTEGER NOT NULL) RETURNS BIGINT
AS
-- R_PointToAngle2: the direction from the first point to the second.
DECLARE dx INTEGER;
DECLARE dy INTEGER;
DECLARE vector_angle_result BIGINT;
DECLARE abs_dx BIGINT;
DECLARE abs_dy BIGINT;
DECLARE shallow BOOLEAN;
DECLARE run BIGINT;
DECLARE angle INTEGER;
BEGIN
	-- return vector_angle(Fixed(x2 - x1), Fixed(y2 - y1))
	dx = BIN_SHR(BIN_SHL(x2 - x1, 32), 32);
	dy = BIN_SHR(BIN_SHL(y2 - y1, 32), 32);
	-- if dx == 0 and dy == 0:  -- vector_angle
	IF (dx = 0 AND dy = 0) THEN
		-- return 0
		vector_angle_result = 0;
	ELSE
	BEGIN
		-- abs_dx, abs_dy = abs(dx), abs(dy)
		abs_dx = ABS(dx);
		abs_dy = ABS(dy);
		-- shallow = abs_dx > abs_dy
		shallow = abs_dx > abs_dy;
		-- angle = TANTOANGLE[slope_div(min(abs_dx, abs_dy), max(abs_dx, abs_dy))]
		run = MAXVALUE(abs_dx, abs_dy);
		angle = (SELECT CAST(SUBSTRING(items FROM CAST(IIF(:run < 512, 2048, MINVALUE(CAST(BIN_AND(BIN_SHL(MINVALUE(:abs_dx, :abs_dy), 3), 4294967295) / BIN_SHR(:run, 8) AS BIGINT), 2048)) AS INTEGER) * 9 + 1 FOR 9) AS INTEGER) FROM doom$tantoangle$2084a352);
		-- if dx >= 0:
		IF (dx >= 0) THEN
			-- if dy >= 0:
			vector_angle_result = IIF(dy >= 0, IIF(shallow, angle, 1073741823 - angle), IIF(shallow, BIN_AND(0 - angle, 4294967295), angle + 3221225472));
		ELSE
			-- if dy >= 0:
			vector_angle_result = IIF(dy >= 0, IIF(shallow, 2147483647 - angle, angle + 1073741824), IIF(shallow, angle + 2147483648, 3221225471 - angle));
	END
	-- return vector_angle(Fixed(x2 - x1), Fixed(y2 - y1))
	RETURN vector_angle_result;
END^

COMMENT ON FUNCTION "POINT_TO_ANGLE" IS 'R_PointToAngle2: the direction from the first point to the second.'^

CREATE OR ALTER FUNCTION sine (angle BIGINT NOT NULL) RETURNS INTEGER
AS
-- The sine, from a table of 8,192 steps.

DECLARE FUNCTION finesine$at (place INTEGER) RETURNS INTEGER AS
BEGIN
	RETURN IIF(place < 5333, (SELECT CAST(SUBSTRING(items FROM :place * 6 + 1 FOR 6) AS INTEGER) FROM doom$finesine$ca0aa073), (SELECT CAST(SUBSTRING(items FROM :place * 6 + -31997 FOR 6) AS INTEGER) FROM doom$finesine$2$aa3d161c));
END

BEGIN
	IF (angle < 0 OR angle > 4294967295) THEN EXCEPTION doom$error 'OverflowError: angle is out of range';
	-- return FINESINE[angle >> ANGLETOFINESHIFT]
	RETURN finesine$at(BIN_SHR(angle, 19));
END^

COMMENT ON FUNCTION "SINE" IS 'The sine, from a table of 8,192 steps.'^

SET TERM ; ^
COMMIT;
