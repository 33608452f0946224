-- Written by `doomc build`. Do not edit: change the Python and build again.
-- The functions of world/sliding.py, in doom$core. It does not load alone: see 0_index.sql.

-- P_SlideMove: go up to the first wall in the way, then spend the rest of the move along it.
-- def slide_move(mo: Mobj) -> None:
DECLARE FUNCTION slide_move (mo INTEGER, depth INTEGER) RETURNS BOOLEAN AS
DECLARE v INTEGER;
DECLARE mo_x INTEGER;
DECLARE mo_y INTEGER;
DECLARE mo_z INTEGER;
DECLARE mo_momx INTEGER;
DECLARE mo_momy INTEGER;
DECLARE mo_radius INTEGER;
DECLARE mo_height INTEGER;
DECLARE chosen BIGINT;
DECLARE chosen$2 BIGINT;
DECLARE wall$2 INTEGER;
DECLARE nearest INTEGER;
DECLARE corner INTEGER;
DECLARE steady BIGINT;
DECLARE steady$2 BIGINT;
DECLARE steady$3 BIGINT;
DECLARE steady$4 BIGINT;
DECLARE x$3 INTEGER;
DECLARE y$3 INTEGER;
DECLARE path_traverse_result VARBINARY(4347);
DECLARE position_ INTEGER;
DECLARE start_ INTEGER;
DECLARE hit_fraction INTEGER;
DECLARE hit_id INTEGER;
DECLARE hit_id_x INTEGER;
DECLARE hit_id_y INTEGER;
DECLARE hit_id_dx INTEGER;
DECLARE hit_id_dy INTEGER;
DECLARE hit_id_flags INTEGER;
DECLARE hit_id_front INTEGER;
DECLARE hit_id_back INTEGER;
DECLARE point_on_line_side_result BOOLEAN;
DECLARE blocks_result BOOLEAN;
DECLARE hit_id_front_floor_height INTEGER;
DECLARE hit_id_front_ceiling_height INTEGER;
DECLARE hit_id_back_floor_height INTEGER;
DECLARE hit_id_back_ceiling_height INTEGER;
DECLARE holds$3 BOOLEAN;
DECLARE approach BIGINT;
DECLARE step_result BOOLEAN;
DECLARE rest BIGINT;
DECLARE fixed_mul_result$3 INTEGER;
DECLARE fixed_mul_result$4 INTEGER;
DECLARE dx$3 INTEGER;
DECLARE dy$3 INTEGER;
DECLARE wall_x INTEGER;
DECLARE wall_y INTEGER;
DECLARE wall_dx INTEGER;
DECLARE wall_dy INTEGER;
DECLARE line_angle BIGINT;
DECLARE abs_dx BIGINT;
DECLARE abs_dy BIGINT;
DECLARE shallow BOOLEAN;
DECLARE run BIGINT;
DECLARE angle INTEGER;
DECLARE point_on_line_side_result$2 BOOLEAN;
DECLARE vector_angle_result BIGINT;
DECLARE abs_dx$2 BIGINT;
DECLARE abs_dy$2 BIGINT;
DECLARE shallow$2 BOOLEAN;
DECLARE run$2 BIGINT;
DECLARE angle$2 INTEGER;
DECLARE delta BIGINT;
DECLARE abs_dx$3 BIGINT;
DECLARE abs_dy$3 BIGINT;
DECLARE place INTEGER;
DECLARE length INTEGER;
DECLARE place$2 INTEGER;
DECLARE place$3 INTEGER;
DECLARE step_result$2 BOOLEAN;
DECLARE step_result$3 BOOLEAN;
DECLARE tantoangle$page CURSOR FOR (SELECT items FROM doom$tantoangle$2084a352);
DECLARE finesine$2$page CURSOR FOR (SELECT items FROM doom$finesine$2$aa3d161c);
DECLARE finesine$page CURSOR FOR (SELECT items FROM doom$finesine$ca0aa073);
BEGIN
	-- for _ in range(_ATTEMPTS):
	v = 0;
	OPEN tantoangle$page; FETCH tantoangle$page;
	OPEN finesine$2$page; FETCH finesine$2$page;
	OPEN finesine$page; FETCH finesine$page;
	count_: WHILE (v < 2) DO
	BEGIN
		-- lead_x = mo.radius if mo.momx > 0 else -mo.radius  -- _first_wall
		IF (mo IS NOT DISTINCT FROM mobj$id) THEN
		BEGIN
			mo_x = mobj$x;
			mo_y = mobj$y;
			mo_z = mobj$z;
			mo_momx = mobj$momx;
			mo_momy = mobj$momy;
			mo_radius = mobj$radius;
			mo_height = mobj$height;
		END
		ELSE
		BEGIN
			FOR SELECT x, y, z, momx, momy, radius, height FROM mobj WHERE id = :mo INTO mo_x, mo_y, mo_z, mo_momx, mo_momy, mo_radius, mo_height DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
		END
		chosen = IIF(mo_momx > 0, mo_radius, 0 - mo_radius);
		-- lead_y = mo.radius if mo.momy > 0 else -mo.radius
		chosen$2 = IIF(mo_momy > 0, mo_radius, 0 - mo_radius);
		-- wall: Line | None = None
		wall$2 = NULL;
		-- nearest = FRACUNIT + 1
		nearest = 65537;
		-- for corner in range(3):
		corner = 0;
		steady = mo_x - chosen;
		steady$2 = mo_x + chosen;
		steady$3 = mo_y - chosen$2;
		steady$4 = mo_y + chosen$2;
		WHILE (corner < 3) DO
		BEGIN
			-- x = Fixed(mo.x - lead_x if corner == 1 else mo.x + lead_x)
			x$3 = BIN_SHR(BIN_SHL(IIF(corner = 1, steady, steady$2), 32), 32);
			-- y = Fixed(mo.y - lead_y if corner == 2 else mo.y + lead_y)
			y$3 = BIN_SHR(BIN_SHL(IIF(corner = 2, steady$3, steady$4), 32), 32);
			-- for hit in path_traverse(x, y, Fixed(x + mo.momx), Fixed(y + mo.momy), False):
			path_traverse_result = path_traverse(x$3, y$3, BIN_SHR(BIN_SHL(x$3 + mo_momx, 32), 32), BIN_SHR(BIN_SHL(y$3 + mo_momy, 32), 32), FALSE);
			position_ = 0;
			items: WHILE (position_ < OCTET_LENGTH(path_traverse_result) / 23) DO
			BEGIN
				start_ = position_ * 23;
				hit_fraction = CAST(SUBSTRING(path_traverse_result FROM start_ + 1 FOR 11) AS INTEGER);
				hit_id = CAST(SUBSTRING(path_traverse_result FROM start_ + 13 FOR 11) AS INTEGER);
				-- return Line.get(self.id)  -- line in world/traversal.py
				FOR SELECT x, y, dx, dy, flags, front, back FROM line WHERE id = :hit_id INTO hit_id_x, hit_id_y, hit_id_dx, hit_id_dy, hit_id_flags, hit_id_front, hit_id_back DO LEAVE;
				IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: line';
				-- if not line.flags & ml.TWOSIDED:  -- _blocks
				IF (BIN_AND(hit_id_flags, 4) = 0) THEN
				BEGIN
					-- if dx == 0:  -- point_on_line_side in maths.py
					IF (hit_id_dx = 0) THEN
						-- return dy > 0 if x <= x1 else dy < 0
						point_on_line_side_result = IIF(mo_x <= hit_id_x, hit_id_dy > 0, hit_id_dy < 0);
					-- if dy == 0:
					ELSE IF (hit_id_dy = 0) THEN
						-- return dx < 0 if y <= y1 else dx > 0
						point_on_line_side_result = IIF(mo_y <= hit_id_y, hit_id_dx < 0, hit_id_dx > 0);
					ELSE
						-- return fixed_mul(Fixed(y - y1), dx >> FRACBITS) >= fixed_mul(dy >> FRACBITS, Fixed(x - x1))
						point_on_line_side_result = BIN_SHR(CAST(BIN_SHR(BIN_SHL(mo_y - hit_id_y, 32), 32) AS INTEGER) * CAST(BIN_SHR(hit_id_dx, 16) AS INTEGER), 16) >= BIN_SHR(CAST(BIN_SHR(hit_id_dy, 16) AS INTEGER) * CAST(BIN_SHR(BIN_SHL(mo_x - hit_id_x, 32), 32) AS INTEGER), 16);
					-- return not point_on_line_side(mo.x, mo.y, line.x, line.y, line.dx, line.dy)  -- _blocks
					blocks_result = NOT point_on_line_side_result;
				END
				ELSE
				BEGIN
					-- if back is None:  -- line_opening in world/opening.py
					IF (hit_id_back IS NULL) THEN
						-- opening.range = 0
						opening$range = 0;
					ELSE
					BEGIN
						-- opening.top = min(front.ceiling_height, back.ceiling_height)
						IF (hit_id_front IS NOT DISTINCT FROM sector$id) THEN
						BEGIN
							hit_id_front_floor_height = sector$floor_height;
							hit_id_front_ceiling_height = sector$ceiling_height;
						END
						ELSE
						BEGIN
							FOR SELECT floor_height, ceiling_height FROM sector WHERE id = :hit_id_front INTO hit_id_front_floor_height, hit_id_front_ceiling_height DO LEAVE;
							IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
						END
						IF (hit_id_back IS NOT DISTINCT FROM sector$id) THEN
						BEGIN
							hit_id_back_floor_height = sector$floor_height;
							hit_id_back_ceiling_height = sector$ceiling_height;
						END
						ELSE
						BEGIN
							FOR SELECT floor_height, ceiling_height FROM sector WHERE id = :hit_id_back INTO hit_id_back_floor_height, hit_id_back_ceiling_height DO LEAVE;
							IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
						END
						opening$top = MINVALUE(hit_id_front_ceiling_height, hit_id_back_ceiling_height);
						-- opening.bottom = max(front.floor_height, back.floor_height)
						opening$bottom = MAXVALUE(hit_id_front_floor_height, hit_id_back_floor_height);
						-- opening.low_floor = min(front.floor_height, back.floor_height)
						opening$low_floor = MINVALUE(hit_id_front_floor_height, hit_id_back_floor_height);
						-- opening.range = Fixed(opening.top - opening.bottom)
						opening$range = BIN_SHR(BIN_SHL(opening$top - opening$bottom, 32), 32);
					END
					-- return (opening.range < mo.height or Fixed(opening.top - mo.z) < mo.height or Fixed(opening.bottom - mo.z) > MAX_STEP )  -- _blocks
					IF (opening$range >= mo_height) THEN holds$3 = BIN_SHR(BIN_SHL(opening$top - mo_z, 32), 32) < mo_height OR BIN_SHR(BIN_SHL(opening$bottom - mo_z, 32), 32) > 1572864;
					ELSE holds$3 = TRUE;
					blocks_result = holds$3;
				END
				-- if _blocks(hit.line, mo):  -- _first_wall
				IF (blocks_result) THEN
				BEGIN
					-- if hit.fraction < nearest:
					IF (hit_fraction < nearest) THEN
					BEGIN
						-- line, as above
						wall$2 = hit_id;
						-- wall, nearest = hit.line, hit.fraction  -- _first_wall
						nearest = hit_fraction;
					END
					LEAVE items;
				END
				-- _first_wall, as above
				position_ = position_ + 1;
			END
			corner = corner + 1;
		END
		-- if wall is None:
		IF (wall$2 IS NULL) THEN
			LEAVE count_;
		-- approach = fraction - _FUDGE
		approach = nearest - 2048;
		-- if approach > 0 and not _step(mo, fixed_mul(mo.momx, approach), fixed_mul(mo.momy, approach)):
		IF (approach > 0) THEN
		BEGIN
			-- return try_move(mo, Fixed(mo.x + dx), Fixed(mo.y + dy))  -- _step
			step_result = P_TryMove(mo, BIN_SHR(BIN_SHL(mo_x + BIN_SHR(mo_momx * CAST(approach AS INTEGER), 16), 32), 32), BIN_SHR(BIN_SHL(mo_y + BIN_SHR(mo_momy * CAST(approach AS INTEGER), 16), 32), 32), depth + 1);
			-- if approach > 0 and not _step(mo, fixed_mul(mo.momx, approach), fixed_mul(mo.momy, approach)):
			IF (NOT step_result) THEN
				LEAVE count_;
		END
		-- rest = FRACUNIT - fraction
		rest = 65536 - nearest;
		-- if rest <= 0:
		IF (rest <= 0) THEN
			RETURN NULL;
		-- _hit_slide_line(mo, wall, fixed_mul(mo.momx, rest), fixed_mul(mo.momy, rest))
		IF (mo IS NOT DISTINCT FROM mobj$id) THEN
		BEGIN
			mo_x = mobj$x;
			mo_y = mobj$y;
			mo_momx = mobj$momx;
			mo_momy = mobj$momy;
		END
		ELSE
		BEGIN
			FOR SELECT x, y, momx, momy FROM mobj WHERE id = :mo INTO mo_x, mo_y, mo_momx, mo_momy DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
		END
		-- return Fixed(a * b >> FRACBITS)  -- fixed_mul in library/fixed.py
		fixed_mul_result$3 = BIN_SHR(BIN_SHL(mo_momx * CAST(rest AS INTEGER), 16), 32);
		fixed_mul_result$4 = BIN_SHR(BIN_SHL(mo_momy * CAST(rest AS INTEGER), 16), 32);
		-- _hit_slide_line(mo, wall, fixed_mul(mo.momx, rest), fixed_mul(mo.momy, rest))
		dx$3 = fixed_mul_result$3;
		dy$3 = fixed_mul_result$4;
		-- if wall.dx == 0:  -- _hit_slide_line
		FOR SELECT x, y, dx, dy FROM line WHERE id = :wall$2 INTO wall_x, wall_y, wall_dx, wall_dy DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: line';
		IF (wall_dx = 0) THEN
			-- dx = 0
			dx$3 = 0;
		-- elif wall.dy == 0:
		ELSE IF (wall_dy = 0) THEN
			-- dy = 0
			dy$3 = 0;
		ELSE
		BEGIN
			-- if dx == 0 and dy == 0:  -- vector_angle in maths.py
			IF (wall_dx = 0 AND wall_dy = 0) THEN
				-- return 0
				line_angle = 0;
			ELSE
			BEGIN
				-- abs_dx, abs_dy = abs(dx), abs(dy)
				abs_dx = ABS(wall_dx);
				abs_dy = ABS(wall_dy);
				-- shallow = abs_dx > abs_dy
				shallow = abs_dx > abs_dy;
				-- angle = TANTOANGLE[slope_div(min(abs_dx, abs_dy), max(abs_dx, abs_dy))]
				run = MAXVALUE(abs_dx, abs_dy);
				angle = CAST(SUBSTRING(tantoangle$page.items FROM CAST(IIF(run < 512, 2048, MINVALUE(CAST(BIN_AND(BIN_SHL(MINVALUE(abs_dx, abs_dy), 3), 4294967295) / BIN_SHR(run, 8) AS BIGINT), 2048)) AS INTEGER) * 9 + 1 FOR 9) AS INTEGER);
				-- if dx >= 0:
				IF (wall_dx >= 0) THEN
					-- if dy >= 0:
					line_angle = IIF(wall_dy >= 0, IIF(shallow, angle, 1073741823 - angle), IIF(shallow, BIN_AND(0 - angle, 4294967295), angle + 3221225472));
				ELSE
					-- if dy >= 0:
					line_angle = IIF(wall_dy >= 0, IIF(shallow, 2147483647 - angle, angle + 1073741824), IIF(shallow, angle + 2147483648, 3221225471 - angle));
			END
			-- point_on_line_side, as above
			IF (wall_dx = 0) THEN
			BEGIN
				-- if point_on_line_side(mo.x, mo.y, wall.x, wall.y, wall.dx, wall.dy):  -- _hit_slide_line
				IF (IIF(mo_x <= wall_x, wall_dy > 0, wall_dy < 0)) THEN
					-- line_angle = Angle(line_angle + ANG180)
					line_angle = BIN_AND(line_angle + 2147483648, 4294967295);
			END
			-- point_on_line_side, as above
			ELSE IF (wall_dy = 0) THEN
			BEGIN
				-- _hit_slide_line, as above
				IF (IIF(mo_y <= wall_y, wall_dx < 0, wall_dx > 0)) THEN
					line_angle = BIN_AND(line_angle + 2147483648, 4294967295);
			END
			ELSE
			BEGIN
				-- point_on_line_side, as above
				point_on_line_side_result$2 = BIN_SHR(CAST(BIN_SHR(BIN_SHL(mo_y - wall_y, 32), 32) AS INTEGER) * CAST(BIN_SHR(wall_dx, 16) AS INTEGER), 16) >= BIN_SHR(CAST(BIN_SHR(wall_dy, 16) AS INTEGER) * CAST(BIN_SHR(BIN_SHL(mo_x - wall_x, 32), 32) AS INTEGER), 16);
				-- _hit_slide_line, as above
				IF (point_on_line_side_result$2) THEN
					line_angle = BIN_AND(line_angle + 2147483648, 4294967295);
			END
			-- vector_angle, as above
			IF (fixed_mul_result$3 = 0 AND fixed_mul_result$4 = 0) THEN
				vector_angle_result = 0;
			ELSE
			BEGIN
				abs_dx$2 = ABS(fixed_mul_result$3);
				abs_dy$2 = ABS(fixed_mul_result$4);
				shallow$2 = abs_dx$2 > abs_dy$2;
				run$2 = MAXVALUE(abs_dx$2, abs_dy$2);
				angle$2 = CAST(SUBSTRING(tantoangle$page.items FROM CAST(IIF(run$2 < 512, 2048, MINVALUE(CAST(BIN_AND(BIN_SHL(MINVALUE(abs_dx$2, abs_dy$2), 3), 4294967295) / BIN_SHR(run$2, 8) AS BIGINT), 2048)) AS INTEGER) * 9 + 1 FOR 9) AS INTEGER);
				IF (fixed_mul_result$3 >= 0) THEN
					vector_angle_result = IIF(fixed_mul_result$4 >= 0, IIF(shallow$2, angle$2, 1073741823 - angle$2), IIF(shallow$2, BIN_AND(0 - angle$2, 4294967295), angle$2 + 3221225472));
				ELSE
					vector_angle_result = IIF(fixed_mul_result$4 >= 0, IIF(shallow$2, 2147483647 - angle$2, angle$2 + 1073741824), IIF(shallow$2, angle$2 + 2147483648, 3221225471 - angle$2));
			END
			-- delta = Angle(vector_angle(dx, dy) - line_angle)  -- _hit_slide_line
			delta = BIN_AND(vector_angle_result - line_angle, 4294967295);
			-- if delta > ANG180:
			IF (delta > 2147483648) THEN
				-- delta = Angle(delta + ANG180)
				delta = BIN_AND(delta + 2147483648, 4294967295);
			-- abs_dx, abs_dy = abs(Fixed(dx)), abs(Fixed(dy))  -- approx_distance in maths.py
			abs_dx$3 = ABS(fixed_mul_result$3);
			abs_dy$3 = ABS(fixed_mul_result$4);
			-- fixed_mul, as above
			place = BIN_SHR(delta, 19) + 2048;
			length = BIN_SHR(CAST(BIN_SHR(BIN_SHL(abs_dx$3 + abs_dy$3 - BIN_SHR(MINVALUE(abs_dx$3, abs_dy$3), 1), 32), 32) AS INTEGER) * IIF(place < 5333, CAST(SUBSTRING(finesine$page.items FROM place * 6 + 1 FOR 6) AS INTEGER), CAST(SUBSTRING(finesine$2$page.items FROM place * 6 + -31997 FOR 6) AS INTEGER)), 16);
			-- dx, dy = fixed_mul(length, cosine(line_angle)), fixed_mul(length, sine(line_angle))  -- _hit_slide_line
			place$2 = BIN_SHR(line_angle, 19) + 2048;
			dx$3 = BIN_SHR(length * IIF(place$2 < 5333, CAST(SUBSTRING(finesine$page.items FROM place$2 * 6 + 1 FOR 6) AS INTEGER), CAST(SUBSTRING(finesine$2$page.items FROM place$2 * 6 + -31997 FOR 6) AS INTEGER)), 16);
			place$3 = BIN_SHR(line_angle, 19);
			dy$3 = BIN_SHR(length * IIF(place$3 < 5333, CAST(SUBSTRING(finesine$page.items FROM place$3 * 6 + 1 FOR 6) AS INTEGER), CAST(SUBSTRING(finesine$2$page.items FROM place$3 * 6 + -31997 FOR 6) AS INTEGER)), 16);
		END
		-- mo.momy = dy
		IF (mo IS DISTINCT FROM mobj$id) THEN open$mobj(mo);
		mobj$momx = dx$3;
		mobj$momy = dy$3;
		-- _step, as above
		step_result$2 = P_TryMove(mo, BIN_SHR(BIN_SHL(mo_x + dx$3, 32), 32), BIN_SHR(BIN_SHL(mo_y + dy$3, 32), 32), depth + 1);
		-- if _step(mo, mo.momx, mo.momy):
		IF (step_result$2) THEN
			RETURN NULL;
		-- for _ in range(_ATTEMPTS):
		v = v + 1;
	END
	-- if not _step(mo, 0, mo.momy):
	IF (mo IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		mo_x = mobj$x;
		mo_y = mobj$y;
		mo_momy = mobj$momy;
	END
	ELSE
	BEGIN
		FOR SELECT x, y, momy FROM mobj WHERE id = :mo INTO mo_x, mo_y, mo_momy DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	-- _step, as above
	step_result$3 = P_TryMove(mo, mo_x, BIN_SHR(BIN_SHL(mo_y + mo_momy, 32), 32), depth + 1);
	-- if not _step(mo, 0, mo.momy):
	IF (NOT step_result$3) THEN
	BEGIN
		-- _step(mo, mo.momx, 0)
		IF (mo IS NOT DISTINCT FROM mobj$id) THEN
		BEGIN
			mo_x = mobj$x;
			mo_y = mobj$y;
			mo_momx = mobj$momx;
		END
		ELSE
		BEGIN
			FOR SELECT x, y, momx FROM mobj WHERE id = :mo INTO mo_x, mo_y, mo_momx DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
		END
		-- _step, as above
		P_TryMove(mo, BIN_SHR(BIN_SHL(mo_x + mo_momx, 32), 32), mo_y, depth + 1);
	END
END
