-- Written by `doomc build`. Do not edit: change the Python and build again.
-- The functions of maths.py, in doom$core. It does not load alone: see 0_index.sql.

-- The sine, from a table of 8,192 steps.
-- def sine(angle: Angle) -> Fixed:
DECLARE FUNCTION sine (angle BIGINT) RETURNS INTEGER AS
BEGIN
	-- return FINESINE[angle >> ANGLETOFINESHIFT]
	RETURN finesine$at(BIN_SHR(angle, 19));
END

-- The cosine, from the same table.
-- def cosine(angle: Angle) -> Fixed:
DECLARE FUNCTION cosine (angle BIGINT) RETURNS INTEGER AS
BEGIN
	-- return FINESINE[(angle >> ANGLETOFINESHIFT) + FINEANGLES // 4]
	RETURN finesine$at(BIN_SHR(angle, 19) + 2048);
END

-- R_PointToAngle: the direction of a vector.
-- def vector_angle(dx: Fixed, dy: Fixed) -> Angle:
DECLARE FUNCTION vector_angle (dx INTEGER, dy INTEGER) RETURNS BIGINT AS
DECLARE abs_dx BIGINT;
DECLARE abs_dy BIGINT;
DECLARE shallow BOOLEAN;
DECLARE run BIGINT;
DECLARE angle INTEGER;
BEGIN
	-- if dx == 0 and dy == 0:
	IF (dx = 0 AND dy = 0) THEN
		RETURN 0;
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
	BEGIN
		-- if dy >= 0:
		IF (dy >= 0) THEN
			-- return angle if shallow else ANG90 - 1 - angle
			RETURN IIF(shallow, angle, 1073741823 - angle);
		-- return Angle(-angle) if shallow else ANG270 + angle
		RETURN IIF(shallow, BIN_AND(0 - angle, 4294967295), angle + 3221225472);
	END
	-- if dy >= 0:
	IF (dy >= 0) THEN
		-- return ANG180 - 1 - angle if shallow else ANG90 + angle
		RETURN IIF(shallow, 2147483647 - angle, angle + 1073741824);
	-- return ANG180 + angle if shallow else ANG270 - 1 - angle
	RETURN IIF(shallow, angle + 2147483648, 3221225471 - angle);
END

-- R_PointToAngle2: the direction from the first point to the second.
-- def point_to_angle(x1: Fixed, y1: Fixed, x2: Fixed, y2: Fixed) -> Angle:
DECLARE FUNCTION point_to_angle (x1 INTEGER, y1 INTEGER, x2 INTEGER, y2 INTEGER) RETURNS BIGINT AS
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
END
