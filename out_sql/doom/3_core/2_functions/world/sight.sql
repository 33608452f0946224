-- Written by `doomc build`. Do not edit: change the Python and build again.
-- The functions of world/sight.py, in doom$core. It does not load alone: see 0_index.sql.

-- P_CheckSight: whether any of `other` shows from the looker's eyes.
-- def can_see(looker: Mobj, other: Mobj) -> bool:
DECLARE FUNCTION can_see (looker INTEGER, other INTEGER) RETURNS BOOLEAN AS
DECLARE looker_sector INTEGER;
DECLARE other_sector INTEGER;
DECLARE t BIGINT;
DECLARE bit BIGINT;
DECLARE piece_bits VARBINARY(105);
DECLARE piece INTEGER;
DECLARE t$2 INTEGER;
DECLARE holds BOOLEAN;
BEGIN
	-- return not is_rejected(looker.sector, other.sector) and has_line_of_sight(looker, other)
	IF (looker IS NOT DISTINCT FROM mobj$id) THEN looker_sector = mobj$sector;
	ELSE
	BEGIN
		FOR SELECT sector FROM mobj WHERE id = :looker INTO looker_sector DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	IF (other IS NOT DISTINCT FROM mobj$id) THEN other_sector = mobj$sector;
	ELSE
	BEGIN
		FOR SELECT sector FROM mobj WHERE id = :other INTO other_sector DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	-- bit = u32(here.id * level.sector_count + there.id)  -- is_rejected
	t = looker_sector * level$sector_count + other_sector;
	bit = BIN_AND(t, 4294967295);
	-- piece = Reject.find((bit >> 3) // REJECT_PIECE)
	FOR SELECT bits, id FROM reject WHERE id = CAST(BIN_SHR(:bit, 3) AS INTEGER) / 105 INTO piece_bits, piece DO LEAVE;
	IF (ROW_COUNT = 0) THEN piece = NULL;
	-- return piece is not None and piece.bits[(bit >> 3) % REJECT_PIECE] >> (bit & 7) & 1 != 0
	IF (piece IS NOT NULL) THEN
	BEGIN
		-- return not is_rejected(looker.sector, other.sector) and has_line_of_sight(looker, other)
		t$2 = MOD(BIN_SHR(bit, 3), 105);
		IF (MOD(BIN_SHR(ASCII_VAL(SUBSTRING(piece_bits FROM IIF(t$2 < OCTET_LENGTH(piece_bits), t$2, doom$index(t$2, OCTET_LENGTH(piece_bits))) + 1 FOR 1)), BIN_AND(bit, 7)), 2) = 0) THEN holds = has_line_of_sight(looker, other);
		ELSE holds = FALSE;
	END
	ELSE holds = has_line_of_sight(looker, other);
	RETURN holds;
END

-- def has_line_of_sight(looker: Mobj, other: Mobj) -> bool:
DECLARE FUNCTION has_line_of_sight (looker INTEGER, other INTEGER) RETURNS BOOLEAN AS
DECLARE looker_x INTEGER;
DECLARE looker_y INTEGER;
DECLARE looker_z INTEGER;
DECLARE looker_height INTEGER;
DECLARE looker_blind_spot INTEGER;
DECLARE eye INTEGER;
DECLARE other_x INTEGER;
DECLARE other_y INTEGER;
DECLARE other_z INTEGER;
DECLARE other_height INTEGER;
DECLARE blocked_in INTEGER;
BEGIN
	-- eye = Fixed(looker.z + looker.height - (looker.height >> 2))
	IF (looker IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		looker_x = mobj$x;
		looker_y = mobj$y;
		looker_z = mobj$z;
		looker_height = mobj$height;
		looker_blind_spot = mobj$blind_spot;
	END
	ELSE
	BEGIN
		FOR SELECT x, y, z, height, blind_spot FROM mobj WHERE id = :looker INTO looker_x, looker_y, looker_z, looker_height, looker_blind_spot DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	eye = BIN_SHR(BIN_SHL(looker_z + looker_height - BIN_SHR(looker_height, 2), 32), 32);
	-- top, bottom = Fixed(other.z + other.height - eye), Fixed(other.z - eye)
	IF (other IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		other_x = mobj$x;
		other_y = mobj$y;
		other_z = mobj$z;
		other_height = mobj$height;
	END
	ELSE
	BEGIN
		FOR SELECT x, y, z, height FROM mobj WHERE id = :other INTO other_x, other_y, other_z, other_height DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	-- blocked_in = _cross_bsp(looker.x, looker.y, other.x, other.y, eye, top, bottom, looker.blind_spot)
	blocked_in = cross_bsp(looker_x, looker_y, other_x, other_y, eye, BIN_SHR(BIN_SHL(other_z + other_height - eye, 32), 32), BIN_SHR(BIN_SHL(other_z - eye, 32), 32), looker_blind_spot);
	-- if looker.blind_spot != blocked_in:
	IF (looker_blind_spot <> blocked_in) THEN
	BEGIN
		-- looker.blind_spot = blocked_in
		IF (looker IS NOT DISTINCT FROM mobj$id) THEN mobj$blind_spot = blocked_in;
		ELSE
		BEGIN
			UPDATE mobj SET blind_spot = :blocked_in WHERE id = :looker AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
		END
	END
	-- return blocked_in == _NOWHERE
	RETURN blocked_in = -1;
END

-- P_CrossBSPNode, P_CrossSubsector: narrow the slopes `top` and `bottom` at each line crossed.
-- def _cross_bsp(x1: Fixed, y1: Fixed, x2: Fixed, y2: Fixed, eye_z: Fixed, top: Fixed, bottom: Fixed, hint: i32 ) -> i32:
DECLARE FUNCTION cross_bsp (x1 INTEGER, y1 INTEGER, x2 INTEGER, y2 INTEGER, eye_z INTEGER, top INTEGER, bottom INTEGER, hint INTEGER) RETURNS INTEGER AS
DECLARE dx INTEGER;
DECLARE dy INTEGER;
DECLARE east INTEGER;
DECLARE north INTEGER;
DECLARE offset_ BIGINT;
DECLARE far_sides VARBINARY(2000);
DECLARE child INTEGER;
DECLARE steady BOOLEAN;
DECLARE steady$2 BOOLEAN;
DECLARE steady$3 BOOLEAN;
DECLARE steady$4 BOOLEAN;
DECLARE steady$5 INTEGER;
DECLARE steady$6 INTEGER;
DECLARE steady$7 BOOLEAN;
DECLARE steady$8 BOOLEAN;
DECLARE child_x INTEGER;
DECLARE child_y INTEGER;
DECLARE child_dx INTEGER;
DECLARE child_dy INTEGER;
DECLARE child_front INTEGER;
DECLARE child_back INTEGER;
DECLARE child_front_first INTEGER;
DECLARE child_front_last INTEGER;
DECLARE child_back_first INTEGER;
DECLARE child_back_last INTEGER;
DECLARE divline_side_result INTEGER;
DECLARE left_ INTEGER;
DECLARE right_ INTEGER;
DECLARE side INTEGER;
DECLARE divline_side_result$2 INTEGER;
DECLARE left$2 INTEGER;
DECLARE right$2 INTEGER;
DECLARE subsector INTEGER;
DECLARE subsector_first_seg INTEGER;
DECLARE subsector_seg_count INTEGER;
DECLARE t BIGINT;
DECLARE seg INTEGER;
DECLARE seg_front INTEGER;
DECLARE seg_back INTEGER;
DECLARE seg_line_x INTEGER;
DECLARE seg_line_y INTEGER;
DECLARE seg_line_dx INTEGER;
DECLARE seg_line_dy INTEGER;
DECLARE divline_side_result$3 INTEGER;
DECLARE left$3 INTEGER;
DECLARE right$3 INTEGER;
DECLARE x$7 INTEGER;
DECLARE y$7 INTEGER;
DECLARE divline_side_result$4 INTEGER;
DECLARE left$4 INTEGER;
DECLARE right$4 INTEGER;
DECLARE divline_side_result$5 INTEGER;
DECLARE left$5 INTEGER;
DECLARE right$5 INTEGER;
DECLARE divline_side_result$6 INTEGER;
DECLARE left$6 INTEGER;
DECLARE right$6 INTEGER;
DECLARE seg_front_floor_height INTEGER;
DECLARE seg_front_ceiling_height INTEGER;
DECLARE seg_back_floor_height INTEGER;
DECLARE seg_back_ceiling_height INTEGER;
DECLARE floors_differ BOOLEAN;
DECLARE ceilings_differ BOOLEAN;
DECLARE open_bottom INTEGER;
DECLARE open_top INTEGER;
DECLARE divisor INTEGER;
DECLARE fraction INTEGER;
DECLARE a INTEGER;
DECLARE a$2 INTEGER;
DECLARE fixed_div_result INTEGER;
DECLARE a$3 INTEGER;
DECLARE fixed_div_result$2 INTEGER;
DECLARE t$2 INTEGER;
DECLARE position_ INTEGER;
DECLARE popped INTEGER;
BEGIN
	-- dx, dy = Fixed(x2 - x1), Fixed(y2 - y1)
	dx = BIN_SHR(BIN_SHL(x2 - x1, 32), 32);
	dy = BIN_SHR(BIN_SHL(y2 - y1, 32), 32);
	-- east: i16 = 0
	east = 0;
	-- north: i16 = 0
	north = 0;
	-- if dx and dy and max(abs(x1), abs(y1), level.extent) + level.extent <= MAXINT:
	IF (dx <> 0 AND dy <> 0 AND MAXVALUE(MAXVALUE(ABS(x1), ABS(y1)), level$extent) + level$extent <= 2147483647) THEN
	BEGIN
		-- east, north = dy >> FRACBITS, dx >> FRACBITS
		east = BIN_SHR(dy, 16);
		north = BIN_SHR(dx, 16);
	END
	-- offset = east * (-x1 >> FRACBITS << FRACBITS) - north * (-y1 >> FRACBITS << FRACBITS)
	offset_ = CAST(east * BIN_SHL(BIN_SHR(0 - x1, 16), 16) AS BIGINT) - CAST(north * BIN_SHL(BIN_SHR(0 - y1, 16), 16) AS BIGINT);
	-- far_sides: Annotated[list[u16], MaxLen(_MAX_TREE_DEPTH)] = []
	far_sides = x'';
	-- child = level.root
	child = level$root;
	-- while True:
	steady = dy > 0;
	steady$2 = dy < 0;
	steady$3 = dx < 0;
	steady$4 = dx > 0;
	steady$5 = BIN_SHR(dy, 16);
	steady$6 = BIN_SHR(dx, 16);
	steady$7 = dy = 0;
	steady$8 = dx = 0;
	WHILE (TRUE) DO
	BEGIN
		-- while child < SUBSECTOR_BIT:
		WHILE (child < 32768) DO
		BEGIN
			-- node = Node.get(child)
			FOR SELECT x, y, dx, dy, front, back, front_first, front_last, back_first, back_last FROM node WHERE id = :child INTO child_x, child_y, child_dx, child_dy, child_front, child_back, child_front_first, child_front_last, child_back_first, child_back_last DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: node';
			-- if dx == 0:  -- _divline_side
			IF (child_dx = 0) THEN
				-- if x == x1:
				divline_side_result = IIF(x1 = child_x, 2, IIF(IIF(x1 < child_x, child_dy > 0, child_dy < 0), 1, 0));
			-- if dy == 0:
			ELSE IF (child_dy = 0) THEN
				-- if x == y1:  # Vanilla bug: it compares x, not y.
				divline_side_result = IIF(x1 = child_y, 2, IIF(IIF(y1 <= child_y, child_dx < 0, child_dx > 0), 1, 0));
			ELSE
			BEGIN
				-- left = (dy >> FRACBITS) * (Fixed(x - x1) >> FRACBITS)
				left_ = CAST(BIN_SHR(child_dy, 16) AS INTEGER) * CAST(BIN_SHR(BIN_SHR(BIN_SHL(x1 - child_x, 32), 32), 16) AS INTEGER);
				-- right = (Fixed(y - y1) >> FRACBITS) * (dx >> FRACBITS)
				right_ = CAST(BIN_SHR(BIN_SHR(BIN_SHL(y1 - child_y, 32), 32), 16) AS INTEGER) * CAST(BIN_SHR(child_dx, 16) AS INTEGER);
				-- if right < left:
				divline_side_result = IIF(right_ < left_, 0, IIF(right_ = left_, 2, 1));
			END
			-- side = _divline_side(x1, y1, node.x, node.y, node.dx, node.dy) & _BACK
			side = BIN_AND(divline_side_result, 1);
			-- _divline_side, as above
			IF (child_dx = 0) THEN
				divline_side_result$2 = IIF(x2 = child_x, 2, IIF(IIF(x2 < child_x, child_dy > 0, child_dy < 0), 1, 0));
			ELSE IF (child_dy = 0) THEN
				divline_side_result$2 = IIF(x2 = child_y, 2, IIF(IIF(y2 <= child_y, child_dx < 0, child_dx > 0), 1, 0));
			ELSE
			BEGIN
				left$2 = CAST(BIN_SHR(child_dy, 16) AS INTEGER) * CAST(BIN_SHR(BIN_SHR(BIN_SHL(x2 - child_x, 32), 32), 16) AS INTEGER);
				right$2 = CAST(BIN_SHR(BIN_SHR(BIN_SHL(y2 - child_y, 32), 32), 16) AS INTEGER) * CAST(BIN_SHR(child_dx, 16) AS INTEGER);
				divline_side_result$2 = IIF(right$2 < left$2, 0, IIF(right$2 = left$2, 2, 1));
			END
			-- if side != _divline_side(x2, y2, node.x, node.y, node.dx, node.dy):
			IF (side <> divline_side_result$2) THEN
			BEGIN
				-- if node.front_first <= hint <= node.front_last:
				IF (child_front_first <= hint AND hint <= child_front_last) THEN
					-- side = _FRONT
					side = 0;
				-- elif node.back_first <= hint <= node.back_last:
				ELSE IF (child_back_first <= hint AND hint <= child_back_last) THEN
					-- side = _BACK
					side = 1;
				-- far_sides.append(node.front if side else node.back)
				far_sides = IIF(OCTET_LENGTH(far_sides) + 5 <= 2000 OR doom$overflow(), far_sides || LPAD(IIF(side <> 0, child_front, child_back), 5), NULL);
			END
			-- child = node.back if side else node.front
			child = IIF(side <> 0, child_back, child_front);
		END
		-- subsector = Subsector.get(child - SUBSECTOR_BIT)
		subsector = child - 32768;
		FOR SELECT first_seg, seg_count FROM subsector WHERE id = :subsector INTO subsector_first_seg, subsector_seg_count DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: subsector';
		-- for seg in Seg.between(subsector.first_seg, subsector.first_seg + subsector.seg_count):
		t = subsector_first_seg + subsector_seg_count;
		FOR SELECT id, front, back, line_x, line_y, line_dx, line_dy FROM seg WHERE id >= :subsector_first_seg AND id < :t PLAN (seg ORDER seg$id) ORDER BY id INTO seg, seg_front, seg_back, seg_line_x, seg_line_y, seg_line_dx, seg_line_dy DO
		BEGIN
			-- if abs(2 * (east * seg.line_x - north * seg.line_y + offset) + east * seg.line_dx - north * seg.line_dy ) > abs(east * seg.line_dx - north * seg.line_dy):
			IF (ABS(CAST((east * seg_line_x - north * seg_line_y + offset_) * 2 AS BIGINT) + east * seg_line_dx - north * seg_line_dy) <= ABS(east * seg_line_dx - north * seg_line_dy)) THEN
			BEGIN
				-- _divline_side, as above
				IF (steady$8) THEN
					divline_side_result$3 = IIF(seg_line_x = x1, 2, IIF(IIF(seg_line_x < x1, steady, steady$2), 1, 0));
				ELSE IF (steady$7) THEN
					divline_side_result$3 = IIF(seg_line_x = y1, 2, IIF(IIF(seg_line_y <= y1, steady$3, steady$4), 1, 0));
				ELSE
				BEGIN
					left$3 = steady$5 * CAST(BIN_SHR(BIN_SHR(BIN_SHL(seg_line_x - x1, 32), 32), 16) AS INTEGER);
					right$3 = CAST(BIN_SHR(BIN_SHR(BIN_SHL(seg_line_y - y1, 32), 32), 16) AS INTEGER) * steady$6;
					divline_side_result$3 = IIF(right$3 < left$3, 0, IIF(right$3 = left$3, 2, 1));
				END
				-- if _divline_side(x, y, x1, y1, dx, dy) == _divline_side(Fixed(x + line_dx), Fixed(y + line_dy), x1, y1, dx, dy ):
				x$7 = BIN_SHR(BIN_SHL(seg_line_x + seg_line_dx, 32), 32);
				y$7 = BIN_SHR(BIN_SHL(seg_line_y + seg_line_dy, 32), 32);
				-- _divline_side, as above
				IF (steady$8) THEN
					divline_side_result$4 = IIF(x$7 = x1, 2, IIF(IIF(x$7 < x1, steady, steady$2), 1, 0));
				ELSE IF (steady$7) THEN
					divline_side_result$4 = IIF(x$7 = y1, 2, IIF(IIF(y$7 <= y1, steady$3, steady$4), 1, 0));
				ELSE
				BEGIN
					left$4 = steady$5 * CAST(BIN_SHR(BIN_SHR(BIN_SHL(x$7 - x1, 32), 32), 16) AS INTEGER);
					right$4 = CAST(BIN_SHR(BIN_SHR(BIN_SHL(y$7 - y1, 32), 32), 16) AS INTEGER) * steady$6;
					divline_side_result$4 = IIF(right$4 < left$4, 0, IIF(right$4 = left$4, 2, 1));
				END
				-- if _divline_side(x, y, x1, y1, dx, dy) == _divline_side(Fixed(x + line_dx), Fixed(y + line_dy), x1, y1, dx, dy ):
				IF (divline_side_result$3 <> divline_side_result$4) THEN
				BEGIN
					-- _divline_side, as above
					IF (seg_line_dx = 0) THEN
						divline_side_result$5 = IIF(x1 = seg_line_x, 2, IIF(IIF(x1 < seg_line_x, seg_line_dy > 0, seg_line_dy < 0), 1, 0));
					ELSE IF (seg_line_dy = 0) THEN
						divline_side_result$5 = IIF(x1 = seg_line_y, 2, IIF(IIF(y1 <= seg_line_y, seg_line_dx < 0, seg_line_dx > 0), 1, 0));
					ELSE
					BEGIN
						left$5 = CAST(BIN_SHR(seg_line_dy, 16) AS INTEGER) * CAST(BIN_SHR(BIN_SHR(BIN_SHL(x1 - seg_line_x, 32), 32), 16) AS INTEGER);
						right$5 = CAST(BIN_SHR(BIN_SHR(BIN_SHL(y1 - seg_line_y, 32), 32), 16) AS INTEGER) * CAST(BIN_SHR(seg_line_dx, 16) AS INTEGER);
						divline_side_result$5 = IIF(right$5 < left$5, 0, IIF(right$5 = left$5, 2, 1));
					END
					IF (seg_line_dx = 0) THEN
						divline_side_result$6 = IIF(x2 = seg_line_x, 2, IIF(IIF(x2 < seg_line_x, seg_line_dy > 0, seg_line_dy < 0), 1, 0));
					ELSE IF (seg_line_dy = 0) THEN
						divline_side_result$6 = IIF(x2 = seg_line_y, 2, IIF(IIF(y2 <= seg_line_y, seg_line_dx < 0, seg_line_dx > 0), 1, 0));
					ELSE
					BEGIN
						left$6 = CAST(BIN_SHR(seg_line_dy, 16) AS INTEGER) * CAST(BIN_SHR(BIN_SHR(BIN_SHL(x2 - seg_line_x, 32), 32), 16) AS INTEGER);
						right$6 = CAST(BIN_SHR(BIN_SHR(BIN_SHL(y2 - seg_line_y, 32), 32), 16) AS INTEGER) * CAST(BIN_SHR(seg_line_dx, 16) AS INTEGER);
						divline_side_result$6 = IIF(right$6 < left$6, 0, IIF(right$6 = left$6, 2, 1));
					END
					-- if _divline_side(x1, y1, x, y, line_dx, line_dy) == _divline_side(x2, y2, x, y, line_dx, line_dy):
					IF (divline_side_result$5 <> divline_side_result$6) THEN
					BEGIN
						-- if back is None:
						IF (seg_back IS NULL) THEN
							-- return subsector.id
							RETURN subsector;
						-- floors_differ = front.floor_height != back.floor_height
						IF (seg_front IS NOT DISTINCT FROM sector$id) THEN
						BEGIN
							seg_front_floor_height = sector$floor_height;
							seg_front_ceiling_height = sector$ceiling_height;
						END
						ELSE
						BEGIN
							FOR SELECT floor_height, ceiling_height FROM sector WHERE id = :seg_front INTO seg_front_floor_height, seg_front_ceiling_height DO LEAVE;
							IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
						END
						IF (seg_back IS NOT DISTINCT FROM sector$id) THEN
						BEGIN
							seg_back_floor_height = sector$floor_height;
							seg_back_ceiling_height = sector$ceiling_height;
						END
						ELSE
						BEGIN
							FOR SELECT floor_height, ceiling_height FROM sector WHERE id = :seg_back INTO seg_back_floor_height, seg_back_ceiling_height DO LEAVE;
							IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
						END
						floors_differ = seg_front_floor_height <> seg_back_floor_height;
						-- ceilings_differ = front.ceiling_height != back.ceiling_height
						ceilings_differ = seg_front_ceiling_height <> seg_back_ceiling_height;
						-- if not floors_differ and not ceilings_differ:
						IF (NOT (NOT floors_differ AND NOT ceilings_differ)) THEN
						BEGIN
							-- open_bottom = max(front.floor_height, back.floor_height)
							open_bottom = MAXVALUE(seg_front_floor_height, seg_back_floor_height);
							-- open_top = min(front.ceiling_height, back.ceiling_height)
							open_top = MINVALUE(seg_front_ceiling_height, seg_back_ceiling_height);
							-- if open_bottom >= open_top:
							IF (open_bottom >= open_top) THEN
								-- return subsector.id
								RETURN subsector;
							-- divisor = Fixed(fixed_mul(line_dy >> 8, dx) - fixed_mul(line_dx >> 8, dy))  -- intercept_vector in maths.py
							divisor = BIN_SHR(BIN_SHL(BIN_SHR(CAST(BIN_SHR(seg_line_dy, 8) AS INTEGER) * dx, 16) - BIN_SHR(CAST(BIN_SHR(seg_line_dx, 8) AS INTEGER) * dy, 16), 32), 32);
							-- if divisor == 0:
							IF (divisor = 0) THEN
								-- return 0
								fraction = 0;
							ELSE
							BEGIN
								-- return fixed_div(Fixed(offset), divisor)
								a = BIN_SHR(BIN_SHL(BIN_SHR(CAST(BIN_SHR(BIN_SHR(BIN_SHL(seg_line_x - x1, 32), 32), 8) AS INTEGER) * seg_line_dy, 16) + BIN_SHR(CAST(BIN_SHR(BIN_SHR(BIN_SHL(y1 - seg_line_y, 32), 32), 8) AS INTEGER) * seg_line_dx, 16), 32), 32);
								fraction = IIF(BIN_SHR(ABS(a), 14) >= ABS(divisor), IIF((a < 0) <> (divisor < 0), -2147483648, 2147483647), BIN_SHR(BIN_SHL(CAST(BIN_SHL(a, 16) / divisor AS BIGINT), 32), 32));
							END
							-- if floors_differ:
							IF (floors_differ) THEN
							BEGIN
								-- bottom = max(bottom, fixed_div(Fixed(open_bottom - eye_z), fraction))
								a$2 = BIN_SHR(BIN_SHL(open_bottom - eye_z, 32), 32);
								-- if abs(a) >> 14 >= abs(b):  -- fixed_div in library/fixed.py
								fixed_div_result = IIF(BIN_SHR(ABS(a$2), 14) >= ABS(fraction), IIF((a$2 < 0) <> (fraction < 0), -2147483648, 2147483647), BIN_SHR(BIN_SHL(CAST(BIN_SHL(a$2, 16) / fraction AS BIGINT), 32), 32));
								-- bottom = max(bottom, fixed_div(Fixed(open_bottom - eye_z), fraction))
								IF (bottom < fixed_div_result) THEN bottom = fixed_div_result;
							END
							-- if ceilings_differ:
							IF (ceilings_differ) THEN
							BEGIN
								-- top = min(top, fixed_div(Fixed(open_top - eye_z), fraction))
								a$3 = BIN_SHR(BIN_SHL(open_top - eye_z, 32), 32);
								-- fixed_div, as above
								fixed_div_result$2 = IIF(BIN_SHR(ABS(a$3), 14) >= ABS(fraction), IIF((a$3 < 0) <> (fraction < 0), -2147483648, 2147483647), BIN_SHR(BIN_SHL(CAST(BIN_SHL(a$3, 16) / fraction AS BIGINT), 32), 32));
								-- top = min(top, fixed_div(Fixed(open_top - eye_z), fraction))
								IF (top > fixed_div_result$2) THEN top = fixed_div_result$2;
							END
							-- if top <= bottom:
							IF (top <= bottom) THEN
								-- return subsector.id
								RETURN subsector;
						END
					END
				END
			END
		END
		-- if not far_sides:
		IF (OCTET_LENGTH(far_sides) = 0) THEN
			-- return _NOWHERE
			RETURN -1;
		-- child = far_sides.pop()
		t$2 = OCTET_LENGTH(far_sides) / 5;
		position_ = IIF(t$2 + -1 >= 0, t$2 + -1, doom$index(-1, t$2));
		popped = CAST(SUBSTRING(far_sides FROM position_ * 5 + 1 FOR 5) AS INTEGER);
		far_sides = SUBSTRING(far_sides FROM 1 FOR position_ * 5);
		child = popped;
	END
END
