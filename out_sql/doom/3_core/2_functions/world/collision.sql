-- Written by `doomc build`. Do not edit: change the Python and build again.
-- The functions of world/collision.py, in doom$core. It does not load alone: see 0_index.sql.

-- Narrow the heights in `tm` to the sector at the checked point, and return that sector.
-- def include_centre_sector() -> Sector:
DECLARE FUNCTION include_centre_sector RETURNS INTEGER AS
DECLARE thing_x INTEGER;
DECLARE thing_y INTEGER;
DECLARE thing_flags INTEGER;
DECLARE thing_sector INTEGER;
DECLARE thing_block INTEGER;
DECLARE chosen INTEGER;
DECLARE chosen_floor_height INTEGER;
DECLARE chosen_ceiling_height INTEGER;
BEGIN
	-- mo = tm.thing
	IF (position_check$thing IS NULL) THEN EXCEPTION doom$error 'AttributeError: thing has not been set';
	-- has_not_moved = tm.x == mo.x and tm.y == mo.y and mo.block != NO_BLOCK and not mo.flags & mf.MISSILE
	IF (position_check$thing IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		thing_x = mobj$x;
		thing_y = mobj$y;
		thing_flags = mobj$flags;
		thing_sector = mobj$sector;
		thing_block = mobj$block;
	END
	ELSE
	BEGIN
		FOR SELECT x, y, flags, sector, block FROM mobj WHERE id = :position_check$thing INTO thing_x, thing_y, thing_flags, thing_sector, thing_block DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	IF (position_check$x = thing_x AND position_check$y = thing_y) THEN
	BEGIN
		-- sector = mo.sector if has_not_moved else sector_at(tm.x, tm.y)
		IF (thing_block <> -1 AND BIN_AND(thing_flags, 65536) = 0) THEN chosen = thing_sector;
		ELSE chosen = sector_at(position_check$x, position_check$y);
	END
	ELSE chosen = sector_at(position_check$x, position_check$y);
	-- tm.floor_z = max(tm.floor_z, sector.floor_height)
	IF (chosen IS NOT DISTINCT FROM sector$id) THEN
	BEGIN
		chosen_floor_height = sector$floor_height;
		chosen_ceiling_height = sector$ceiling_height;
	END
	ELSE
	BEGIN
		FOR SELECT floor_height, ceiling_height FROM sector WHERE id = :chosen INTO chosen_floor_height, chosen_ceiling_height DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
	END
	IF (position_check$floor_z < chosen_floor_height) THEN position_check$floor_z = chosen_floor_height;
	-- tm.dropoff_z = min(tm.dropoff_z, sector.floor_height)
	IF (position_check$dropoff_z > chosen_floor_height) THEN position_check$dropoff_z = chosen_floor_height;
	-- if sector.ceiling_height <= tm.ceiling_z:
	IF (chosen_ceiling_height <= position_check$ceiling_z) THEN
	BEGIN
		-- tm.ceiling_z = sector.ceiling_height
		position_check$ceiling_z = chosen_ceiling_height;
		-- tm.ceiling_line = None
		position_check$ceiling_line = NULL;
	END
	-- return sector
	RETURN chosen;
END

-- P_CheckPosition: whether no wall or thing is in the way at (x, y). It may hit or pick up things.
-- def check_position(mo: Mobj, x: Fixed, y: Fixed) -> bool:
DECLARE FUNCTION P_CheckPosition (mo INTEGER, x INTEGER, y INTEGER, depth INTEGER) RETURNS BOOLEAN AS
DECLARE mo_radius INTEGER;
DECLARE mo_flags INTEGER;
DECLARE mo_player INTEGER;
DECLARE margin BIGINT;
DECLARE block_row_result INTEGER;
DECLARE block_row_result$2 INTEGER;
DECLARE bound INTEGER;
DECLARE column_ INTEGER;
DECLARE steady INTEGER;
DECLARE row_ INTEGER;
DECLARE steady$2 BOOLEAN;
DECLARE block BIGINT;
DECLARE before BIGINT;
DECLARE total BIGINT;
DECLARE newest BIGINT;
DECLARE mobj INTEGER;
DECLARE newest_before_result INTEGER;
DECLARE blocked_by_thing_result BOOLEAN;
DECLARE newest_before_result_flags INTEGER;
DECLARE solid BOOLEAN;
DECLARE newest_before_result_block INTEGER;
DECLARE newest_before_result_removed BOOLEAN;
DECLARE barriers INTEGER;
DECLARE block_column_result$3 INTEGER;
DECLARE block_row_result$3 INTEGER;
DECLARE block_row_result$4 INTEGER;
DECLARE bound$2 INTEGER;
DECLARE column$4 INTEGER;
DECLARE steady$3 INTEGER;
DECLARE row$3 INTEGER;
DECLARE steady$4 BOOLEAN;
DECLARE block$3 BIGINT;
DECLARE entry INTEGER;
DECLARE entry_line INTEGER;
DECLARE entry_x INTEGER;
DECLARE entry_y INTEGER;
DECLARE entry_dx INTEGER;
DECLARE entry_dy INTEGER;
DECLARE entry_left INTEGER;
DECLARE entry_right INTEGER;
DECLARE entry_bottom INTEGER;
DECLARE entry_top INTEGER;
DECLARE box_crosses_line_result BOOLEAN;
DECLARE rising BOOLEAN;
DECLARE x$6 INTEGER;
DECLARE upper_ BOOLEAN;
DECLARE x$7 INTEGER;
DECLARE point_on_line_side_result BOOLEAN;
DECLARE holds$2 BOOLEAN;
DECLARE entry_line_flags INTEGER;
DECLARE entry_line_special INTEGER;
DECLARE entry_line_front INTEGER;
DECLARE entry_line_back INTEGER;
DECLARE check_lines_result BOOLEAN;
DECLARE entry_line_front_floor_height INTEGER;
DECLARE entry_line_front_ceiling_height INTEGER;
DECLARE entry_line_back_floor_height INTEGER;
DECLARE entry_line_back_ceiling_height INTEGER;
BEGIN
	-- tm.thing = mo  -- _begin_check
	position_check$thing = mo;
	-- tm.x = x
	position_check$x = x;
	-- tm.y = y
	position_check$y = y;
	-- tm.left = Fixed(x - mo.radius)
	IF (mo IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		mo_radius = mobj$radius;
		mo_flags = mobj$flags;
		mo_player = mobj$player;
	END
	ELSE
	BEGIN
		FOR SELECT radius, flags, player FROM mobj WHERE id = :mo INTO mo_radius, mo_flags, mo_player DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	position_check$left = BIN_SHR(BIN_SHL(x - mo_radius, 32), 32);
	-- tm.right = Fixed(x + mo.radius)
	position_check$right = BIN_SHR(BIN_SHL(x + mo_radius, 32), 32);
	-- tm.bottom = Fixed(y - mo.radius)
	position_check$bottom = BIN_SHR(BIN_SHL(y - mo_radius, 32), 32);
	-- tm.top = Fixed(y + mo.radius)
	position_check$top = BIN_SHR(BIN_SHL(y + mo_radius, 32), 32);
	-- tm.floor_z = MININT
	position_check$floor_z = -2147483648;
	-- tm.dropoff_z = MAXINT
	position_check$dropoff_z = 2147483647;
	-- tm.ceiling_z = MAXINT
	position_check$ceiling_z = 2147483647;
	-- tm.ceiling_line = None
	position_check$ceiling_line = NULL;
	-- tm.spechit.clear()
	position_check$spechit = x'';
	-- tm.overrun = False
	position_check$overrun = FALSE;
	-- if mo.flags & mf.NOCLIP:
	IF (BIN_AND(mo_flags, 4096) <> 0) THEN
		RETURN TRUE;
	-- for other in things_around(ThingFilter(x, y, mo.radius, _COLLIDABLE, except_id=mo.id), mo.radius + MAXRADIUS ):
	margin = mo_radius + 2097152;
	-- return Fixed(y - level.blocks_y) >> BLOCK_SHIFT  -- block_row in world/blockmap.py
	block_row_result = BIN_SHR(BIN_SHR(BIN_SHL(y - margin - level$blocks_y, 32), 32), 23);
	block_row_result$2 = BIN_SHR(BIN_SHR(BIN_SHL(y + margin - level$blocks_y, 32), 32), 23);
	-- for column in range(block_column(wanted.x - margin), block_column(wanted.x + margin) + 1):  -- things_around in world/blockmap.py
	bound = BIN_SHR(BIN_SHR(BIN_SHL(x + margin - level$blocks_x, 32), 32), 23) + 1;
	column_ = BIN_SHR(BIN_SHR(BIN_SHL(x - margin - level$blocks_x, 32), 32), 23);
	steady = block_row_result$2 + 1;
	WHILE (column_ < bound) DO
	BEGIN
		-- for row in range(bottom, top + 1):
		row_ = block_row_result;
		steady$2 = 0 <= column_;
		WHILE (row_ < steady) DO
		BEGIN
			-- for mo in things_in_block(block_at(column, row), wanted):  # noqa: UP028
			block = IIF(steady$2 AND column_ < level$blocks_wide AND 0 <= row_ AND row_ < level$blocks_high, row_ * level$blocks_wide + column_, -1);
			-- before = level.last_link + 1  -- things_in_block in world/blockmap.py
			before = level$last_link + 1;
			-- while block != NO_BLOCK:
			repeat: WHILE (block <> -1) DO
			BEGIN
				-- newest = max((mo.linked for mo in Mobj.where(block=block) if mo.id != except_id and (flags == 0 or mo.flags & flags != 0) and abs(mo.x - x) < mo.radius + reach and abs(mo.y - y) < mo.radius + reach an...  -- _newest_before in world/blockmap.py
				IF (mobj$x$changed OR mobj$y$changed OR mobj$radius$changed OR mobj$flags$changed OR mobj$block$changed OR mobj$linked$changed) THEN close$mobj();
				FOR SELECT MAX(linked) FROM mobj WHERE block = :block AND id <> :mo AND BIN_AND(flags, 7) <> 0 AND ABS(x - :x) < radius + :mo_radius AND ABS(y - :y) < radius + :mo_radius AND linked < :before INTO total DO LEAVE;
				newest = IIF(total IS NULL, 0, total);
				-- return next(mo for mo in Mobj.where(block=block) if mo.linked == newest) if newest else None
				IF (newest <> 0) THEN
				BEGIN
					IF (mobj$block$changed OR mobj$linked$changed) THEN close$mobj();
					FOR SELECT id FROM mobj WHERE block = :block AND linked = :newest PLAN (mobj ORDER mobj$block) ORDER BY block, id FETCH FIRST ROW ONLY INTO mobj DO LEAVE;
					IF (ROW_COUNT = 0) THEN mobj = NULL;
					IF (mobj IS NULL) THEN
					BEGIN
						error$text = 'the sequence is empty';
						error$site = 1;
						newest_before_result = NULL;
					END
					ELSE newest_before_result = mobj;
				END
				ELSE newest_before_result = NULL;
				-- mo = _newest_before(block, before, wanted)  -- things_in_block in world/blockmap.py
				IF (error$site <> 0) THEN
				BEGIN
					error$site = 0;
					EXCEPTION doom$error 'RuntimeError: generator raised StopIteration';
				END
				-- if mo is None:
				IF (newest_before_result IS NULL) THEN
					LEAVE repeat;
				-- if mo.flags & mf.SKULLFLY:  -- _blocked_by_thing
				IF (mo IS NOT DISTINCT FROM mobj$id) THEN mo_flags = mobj$flags;
				ELSE
				BEGIN
					FOR SELECT flags FROM mobj WHERE id = :mo INTO mo_flags DO LEAVE;
					IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
				END
				IF (BIN_AND(mo_flags, 16777216) <> 0) THEN
				BEGIN
					-- _skull_slam(other, mo)
					skull_slam(newest_before_result, mo, depth + 1);
					RETURN FALSE;
				END
				-- if mo.flags & mf.MISSILE:
				ELSE IF (BIN_AND(mo_flags, 65536) <> 0) THEN
				BEGIN
					-- return _missile_hits(other, mo)
					blocked_by_thing_result = missile_hits(newest_before_result, mo, depth + 1);
					-- if _blocked_by_thing(other, mo):
					IF (blocked_by_thing_result) THEN
						RETURN FALSE;
				END
				ELSE
				BEGIN
					-- solid = other.flags & mf.SOLID != 0  -- _blocked_by_thing
					IF (newest_before_result IS NOT DISTINCT FROM mobj$id) THEN newest_before_result_flags = mobj$flags;
					ELSE
					BEGIN
						FOR SELECT flags FROM mobj WHERE id = :newest_before_result INTO newest_before_result_flags DO LEAVE;
						IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
					END
					solid = BIN_AND(newest_before_result_flags, 2) <> 0;
					-- if other.flags & mf.SPECIAL and mo.flags & mf.PICKUP:
					IF (BIN_AND(newest_before_result_flags, 1) <> 0 AND BIN_AND(mo_flags, 2048) <> 0) THEN
						-- touch_special_thing(other, mo)
						touch_special_thing(newest_before_result, mo);
					-- if _blocked_by_thing(other, mo):
					IF (solid) THEN
						RETURN FALSE;
				END
				-- before = mo.linked  -- things_in_block in world/blockmap.py
				IF (newest_before_result IS NOT DISTINCT FROM mobj$id) THEN
				BEGIN
					newest_before_result_block = mobj$block;
					before = mobj$linked;
					newest_before_result_removed = mobj$removed;
				END
				ELSE
				BEGIN
					FOR SELECT block, linked, removed FROM mobj WHERE id = :newest_before_result INTO newest_before_result_block, before, newest_before_result_removed DO LEAVE;
					IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
				END
				-- if not mo.removed:
				IF (NOT newest_before_result_removed) THEN
					-- block = mo.block
					block = newest_before_result_block;
			END
			-- things_around, as above
			row_ = row_ + 1;
		END
		column_ = column_ + 1;
	END
	-- barriers = 0  -- _check_lines
	barriers = 0;
	-- if not mo.flags & mf.MISSILE:
	IF (mo IS NOT DISTINCT FROM mobj$id) THEN mo_flags = mobj$flags;
	ELSE
	BEGIN
		FOR SELECT flags FROM mobj WHERE id = :mo INTO mo_flags DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	IF (BIN_AND(mo_flags, 65536) = 0) THEN
		-- barriers = ml.BLOCKING if mo.player is not None else ml.BLOCKING | ml.BLOCKMONSTERS
		barriers = IIF(mo_player IS NOT NULL, 1, 3);
	-- return Fixed(x - level.blocks_x) >> BLOCK_SHIFT  -- block_column in world/blockmap.py
	block_column_result$3 = BIN_SHR(BIN_SHR(BIN_SHL(position_check$left - level$blocks_x, 32), 32), 23);
	-- block_row, as above
	block_row_result$3 = BIN_SHR(BIN_SHR(BIN_SHL(position_check$bottom - level$blocks_y, 32), 32), 23);
	block_row_result$4 = BIN_SHR(BIN_SHR(BIN_SHL(position_check$top - level$blocks_y, 32), 32), 23);
	-- for column in range(left, right + 1):  -- _check_lines
	bound$2 = BIN_SHR(BIN_SHR(BIN_SHL(position_check$right - level$blocks_x, 32), 32), 23) + 1;
	column$4 = block_column_result$3;
	check_lines: WHILE (TRUE) DO
	BEGIN
		steady$3 = block_row_result$4 + 1;
		WHILE (column$4 < bound$2) DO
		BEGIN
			-- for row in range(bottom, top + 1):
			row$3 = block_row_result$3;
			steady$4 = 0 <= column$4 AND column$4 < level$blocks_wide;
			WHILE (row$3 < steady$3) DO
			BEGIN
				-- if 0 <= column < level.blocks_wide and 0 <= row < level.blocks_high:  -- block_at in world/blockmap.py
				block$3 = IIF(steady$4 AND 0 <= row$3 AND row$3 < level$blocks_high, row$3 * level$blocks_wide + column$4, -1);
				-- if block == NO_BLOCK:  -- _check_lines
				IF (block$3 <> -1) THEN
				BEGIN
					-- for entry in BlockLine.where(block=block):
					FOR SELECT id, line, x, y, dx, dy, "LEFT", "RIGHT", bottom, top FROM block_line WHERE block = :block$3 PLAN (block_line ORDER block_line$block) ORDER BY block, id INTO entry, entry_line, entry_x, entry_y, entry_dx, entry_dy, entry_left, entry_right, entry_bottom, entry_top DO
					BEGIN
						-- if tm.right <= entry.left or tm.left >= entry.right:
						IF (position_check$right > entry_left AND position_check$left < entry_right) THEN
						BEGIN
							-- if tm.top <= entry.bottom or tm.bottom >= entry.top:
							IF (position_check$top > entry_bottom AND position_check$bottom < entry_top) THEN
							BEGIN
								-- if dx == 0:  -- _box_crosses_line
								IF (entry_dx = 0) THEN
									-- return (tm.right < x) != (tm.left < x)
									box_crosses_line_result = (position_check$right < entry_x) <> (position_check$left < entry_x);
								-- if dy == 0:
								ELSE IF (entry_dy = 0) THEN
									-- return (tm.top > y) != (tm.bottom > y)
									box_crosses_line_result = (position_check$top > entry_y) <> (position_check$bottom > entry_y);
								ELSE
								BEGIN
									-- rising = (dx > 0) == (dy > 0)
									rising = (entry_dx > 0) = (entry_dy > 0);
									-- upper = point_on_line_side(tm.left if rising else tm.right, tm.top, x, y, dx, dy)
									x$6 = IIF(rising, position_check$left, position_check$right);
									-- if dx == 0:  -- point_on_line_side in maths.py
									IF (entry_dx = 0) THEN
										-- return dy > 0 if x <= x1 else dy < 0
										upper_ = IIF(x$6 <= entry_x, entry_dy > 0, entry_dy < 0);
									-- if dy == 0:
									ELSE IF (entry_dy = 0) THEN
										-- return dx < 0 if y <= y1 else dx > 0
										upper_ = IIF(position_check$top <= entry_y, entry_dx < 0, entry_dx > 0);
									ELSE
										-- return fixed_mul(Fixed(y - y1), dx >> FRACBITS) >= fixed_mul(dy >> FRACBITS, Fixed(x - x1))
										upper_ = BIN_SHR(CAST(BIN_SHR(BIN_SHL(position_check$top - entry_y, 32), 32) AS INTEGER) * CAST(BIN_SHR(entry_dx, 16) AS INTEGER), 16) >= BIN_SHR(CAST(BIN_SHR(entry_dy, 16) AS INTEGER) * CAST(BIN_SHR(BIN_SHL(x$6 - entry_x, 32), 32) AS INTEGER), 16);
									-- return upper != point_on_line_side(tm.right if rising else tm.left, tm.bottom, x, y, dx, dy)  -- _box_crosses_line
									x$7 = IIF(rising, position_check$right, position_check$left);
									-- point_on_line_side, as above
									IF (entry_dx = 0) THEN
										point_on_line_side_result = IIF(x$7 <= entry_x, entry_dy > 0, entry_dy < 0);
									ELSE IF (entry_dy = 0) THEN
										point_on_line_side_result = IIF(position_check$bottom <= entry_y, entry_dx < 0, entry_dx > 0);
									ELSE
										point_on_line_side_result = BIN_SHR(CAST(BIN_SHR(BIN_SHL(position_check$bottom - entry_y, 32), 32) AS INTEGER) * CAST(BIN_SHR(entry_dx, 16) AS INTEGER), 16) >= BIN_SHR(CAST(BIN_SHR(entry_dy, 16) AS INTEGER) * CAST(BIN_SHR(BIN_SHL(x$7 - entry_x, 32), 32) AS INTEGER), 16);
									-- _box_crosses_line, as above
									box_crosses_line_result = upper_ <> point_on_line_side_result;
								END
								-- if not _box_crosses_line(entry.x, entry.y, entry.dx, entry.dy):  -- _check_lines
								IF (box_crosses_line_result) THEN
								BEGIN
									-- if tm.overrun and _already_checked(entry, left, bottom, top, column, row):
									holds$2 = position_check$overrun;
									IF (position_check$overrun) THEN holds$2 = already_checked(entry, block_column_result$3, block_row_result$3, block_row_result$4, column$4, row$3);
									IF (NOT holds$2) THEN
									BEGIN
										-- if line.back is None or line.flags & barriers:
										FOR SELECT flags, special, front, back FROM line WHERE id = :entry_line INTO entry_line_flags, entry_line_special, entry_line_front, entry_line_back DO LEAVE;
										IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: line';
										IF (entry_line_back IS NULL OR BIN_AND(entry_line_flags, barriers) <> 0) THEN
										BEGIN
											-- return False
											check_lines_result = FALSE;
											LEAVE check_lines;
										END
										-- opening.top = min(front.ceiling_height, back.ceiling_height)  -- line_opening in world/opening.py
										IF (entry_line_front IS NOT DISTINCT FROM sector$id) THEN
										BEGIN
											entry_line_front_floor_height = sector$floor_height;
											entry_line_front_ceiling_height = sector$ceiling_height;
										END
										ELSE
										BEGIN
											FOR SELECT floor_height, ceiling_height FROM sector WHERE id = :entry_line_front INTO entry_line_front_floor_height, entry_line_front_ceiling_height DO LEAVE;
											IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
										END
										IF (entry_line_back IS NOT DISTINCT FROM sector$id) THEN
										BEGIN
											entry_line_back_floor_height = sector$floor_height;
											entry_line_back_ceiling_height = sector$ceiling_height;
										END
										ELSE
										BEGIN
											FOR SELECT floor_height, ceiling_height FROM sector WHERE id = :entry_line_back INTO entry_line_back_floor_height, entry_line_back_ceiling_height DO LEAVE;
											IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
										END
										opening$top = MINVALUE(entry_line_front_ceiling_height, entry_line_back_ceiling_height);
										-- opening.bottom = max(front.floor_height, back.floor_height)
										opening$bottom = MAXVALUE(entry_line_front_floor_height, entry_line_back_floor_height);
										-- opening.low_floor = min(front.floor_height, back.floor_height)
										opening$low_floor = MINVALUE(entry_line_front_floor_height, entry_line_back_floor_height);
										-- opening.range = Fixed(opening.top - opening.bottom)
										opening$range = BIN_SHR(BIN_SHL(opening$top - opening$bottom, 32), 32);
										-- if opening.top < tm.ceiling_z:  -- _narrow_to_opening
										IF (opening$top < position_check$ceiling_z) THEN
										BEGIN
											-- tm.ceiling_z = opening.top
											position_check$ceiling_z = opening$top;
											-- tm.ceiling_line = line
											position_check$ceiling_line = entry_line;
										END
										-- tm.floor_z = max(tm.floor_z, opening.bottom)
										IF (position_check$floor_z < opening$bottom) THEN position_check$floor_z = opening$bottom;
										-- tm.dropoff_z = min(tm.dropoff_z, opening.low_floor)
										IF (position_check$dropoff_z > opening$low_floor) THEN position_check$dropoff_z = opening$low_floor;
										-- if line.special:
										IF (entry_line_special <> 0) THEN
											-- _add_spechit(line)
											add_spechit(entry_line);
									END
								END
							END
						END
					END
				END
				-- _check_lines, as above
				row$3 = row$3 + 1;
			END
			column$4 = column$4 + 1;
		END
		-- return True
		check_lines_result = TRUE;
		LEAVE check_lines;
	END
	-- return _check_lines(mo)
	RETURN check_lines_result;
END

-- def _skull_slam(other: Mobj, skull: Mobj) -> None:
DECLARE FUNCTION skull_slam (other INTEGER, skull INTEGER, depth INTEGER) RETURNS BOOLEAN AS
DECLARE roll_result INTEGER;
DECLARE skull_type INTEGER;
DECLARE skull_type_damage INTEGER;
DECLARE thing_type INTEGER;
DECLARE thing_flags INTEGER;
DECLARE thing_type_spawnstate INTEGER;
BEGIN
	-- game.random_index = (game.random_index + 1) & 255  -- random in randomness.py
	game$random_index = MOD(game$random_index + 1, 256);
	-- return random() % sides + 1  -- roll in randomness.py
	roll_result = MOD((SELECT ASCII_VAL(SUBSTRING(items FROM :game$random_index + 1 FOR 1)) FROM doom$rndtable$908b5291), 8) + 1;
	-- return info.MobjInfo.get(self.type)  -- info in schema/things.py
	IF (skull IS NOT DISTINCT FROM mobj$id) THEN skull_type = mobj$type;
	ELSE
	BEGIN
		FOR SELECT type FROM mobj WHERE id = :skull INTO skull_type DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	FOR SELECT damage FROM mobj_info WHERE id = :skull_type INTO skull_type_damage DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj_info';
	-- hurt(other, skull, skull, i32(roll(8) * skull.info.damage))
	hurt(other, skull, skull, BIN_SHR(BIN_SHL(roll_result * skull_type_damage, 32), 32), depth + 1);
	-- tm.thing.flags &= ~mf.SKULLFLY
	IF (position_check$thing IS NULL) THEN EXCEPTION doom$error 'AttributeError: thing has not been set';
	IF (position_check$thing IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		thing_type = mobj$type;
		thing_flags = mobj$flags;
	END
	ELSE
	BEGIN
		FOR SELECT type, flags FROM mobj WHERE id = :position_check$thing INTO thing_type, thing_flags DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	-- mo.momz = 0  -- halt in world/damage.py
	IF (position_check$thing IS DISTINCT FROM mobj$id) THEN open$mobj(position_check$thing);
	mobj$flags = BIN_AND(thing_flags, -16777217);
	mobj$momx = 0;
	mobj$momy = 0;
	mobj$momz = 0;
	mobj$flags$changed = TRUE;
	-- info, as above
	FOR SELECT spawnstate FROM mobj_info WHERE id = :thing_type INTO thing_type_spawnstate DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj_info';
	-- set_state(tm.thing, tm.thing.info.spawnstate)
	set_state(position_check$thing, thing_type_spawnstate, depth + 1);
END

-- def _missile_hits(other: Mobj, missile: Mobj) -> bool:
DECLARE FUNCTION missile_hits (other INTEGER, missile INTEGER, depth INTEGER) RETURNS BOOLEAN AS
DECLARE missile_type INTEGER;
DECLARE missile_z INTEGER;
DECLARE missile_height INTEGER;
DECLARE missile_target INTEGER;
DECLARE other_type INTEGER;
DECLARE other_z INTEGER;
DECLARE other_height INTEGER;
DECLARE other_flags INTEGER;
DECLARE missile_target_type INTEGER;
DECLARE roll_result INTEGER;
DECLARE missile_type_damage INTEGER;
BEGIN
	-- if missile.z > Fixed(other.z + other.height) or Fixed(missile.z + missile.height) < other.z:
	IF (missile IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		missile_type = mobj$type;
		missile_z = mobj$z;
		missile_height = mobj$height;
		missile_target = mobj$target;
	END
	ELSE
	BEGIN
		FOR SELECT type, z, height, target FROM mobj WHERE id = :missile INTO missile_type, missile_z, missile_height, missile_target DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	IF (other IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		other_type = mobj$type;
		other_z = mobj$z;
		other_height = mobj$height;
		other_flags = mobj$flags;
	END
	ELSE
	BEGIN
		FOR SELECT type, z, height, flags FROM mobj WHERE id = :other INTO other_type, other_z, other_height, other_flags DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	IF (missile_z > BIN_SHR(BIN_SHL(other_z + other_height, 32), 32) OR BIN_SHR(BIN_SHL(missile_z + missile_height, 32), 32) < other_z) THEN
		RETURN FALSE;
	-- if shooter is not None and _species(shooter.type) == _species(other.type):
	IF (missile_target IS NOT NULL) THEN
	BEGIN
		IF (missile_target IS NOT DISTINCT FROM mobj$id) THEN missile_target_type = mobj$type;
		ELSE
		BEGIN
			FOR SELECT type FROM mobj WHERE id = :missile_target INTO missile_target_type DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
		END
		IF (IIF(missile_target_type = 17, 15, missile_target_type) = IIF(other_type = 17, 15, other_type)) THEN
		BEGIN
			-- if other is shooter:
			IF (other = missile_target) THEN
				RETURN FALSE;
			-- if other.type != mt.PLAYER and not rules.monsters_infight:
			IF (other_type <> 0 AND NOT rules$monsters_infight) THEN
				RETURN TRUE;
		END
	END
	-- if not other.flags & mf.SHOOTABLE:
	IF (BIN_AND(other_flags, 4) = 0) THEN
		-- return other.flags & mf.SOLID != 0
		RETURN BIN_AND(other_flags, 2) <> 0;
	-- game.random_index = (game.random_index + 1) & 255  -- random in randomness.py
	game$random_index = MOD(game$random_index + 1, 256);
	-- return random() % sides + 1  -- roll in randomness.py
	roll_result = MOD((SELECT ASCII_VAL(SUBSTRING(items FROM :game$random_index + 1 FOR 1)) FROM doom$rndtable$908b5291), 8) + 1;
	-- return info.MobjInfo.get(self.type)  -- info in schema/things.py
	FOR SELECT damage FROM mobj_info WHERE id = :missile_type INTO missile_type_damage DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj_info';
	-- hurt(other, missile, shooter, i32(roll(8) * missile.info.damage))
	hurt(other, missile, missile_target, BIN_SHR(BIN_SHL(roll_result * missile_type_damage, 32), 32), depth + 1);
	RETURN TRUE;
END

-- def _add_spechit(line: Line) -> None:
DECLARE FUNCTION add_spechit (line INTEGER) RETURNS BOOLEAN AS
DECLARE found BOOLEAN;
DECLARE items VARBINARY(704);
DECLARE position_ INTEGER;
DECLARE items_length INTEGER;
BEGIN
	-- if line not in tm.spechit and len(tm.spechit) < _MAX_SPECHIT:
	found = FALSE;
	items = position_check$spechit;
	position_ = 0;
	items_length = OCTET_LENGTH(items);
	items$2: WHILE (position_ < items_length / 11) DO
	BEGIN
		IF (CAST(SUBSTRING(items FROM position_ * 11 + 1 FOR 11) AS INTEGER) = line) THEN
		BEGIN
			found = TRUE;
			LEAVE items$2;
		END
		position_ = position_ + 1;
	END
	IF (NOT found AND OCTET_LENGTH(position_check$spechit) / 11 < 64) THEN
	BEGIN
		-- tm.spechit.append(line)
		position_check$spechit = IIF(OCTET_LENGTH(position_check$spechit) + 11 <= 704 OR doom$outgrown('position_check.spechit holds at most 704 bytes'), position_check$spechit || LPAD(line, 11), NULL);
		-- if len(tm.spechit) > _VANILLA_MAX_SPECHIT:
		IF (OCTET_LENGTH(position_check$spechit) / 11 > 8) THEN
			-- _spechit_overrun(line)
			spechit_overrun(line);
	END
END

-- Vanilla bug: special lines past the eighth overflow spechit, and overwrite the globals after it.
-- def _spechit_overrun(line: Line) -> None:
DECLARE FUNCTION spechit_overrun (line INTEGER) RETURNS BOOLEAN AS
DECLARE address BIGINT;
DECLARE subject INTEGER;
BEGIN
	-- address = _DOS_LINES_ADDRESS + line.id * _DOS_LINE_SIZE
	address = line * 62 + 29400216;
	-- tm.overrun = True
	position_check$overrun = TRUE;
	-- match len(tm.spechit) - _VANILLA_MAX_SPECHIT:
	subject = OCTET_LENGTH(position_check$spechit) / 11 - 8;
	-- case 1:
	IF (subject = 1) THEN
		-- tm.top = address
		position_check$top = address;
	-- case 2:
	ELSE IF (subject = 2) THEN
		-- tm.bottom = address
		position_check$bottom = address;
	-- case 3:
	ELSE IF (subject = 3) THEN
		-- tm.left = address
		position_check$left = address;
	-- case 4:
	ELSE IF (subject = 4) THEN
		-- tm.right = address
		position_check$right = address;
	-- case 5:
	ELSE IF (subject = 5) THEN
		-- tm.crush_change = True
		position_check$crush_change = TRUE;
	-- case 6:
	ELSE IF (subject = 6) THEN
		-- tm.no_fit = True
		position_check$no_fit = TRUE;
END

-- Whether this check has already tested the line.
-- def _already_checked(entry: BlockLine, left: int, bottom: int, top: int, column: int, row: int) -> bool:
DECLARE FUNCTION already_checked (entry INTEGER, left_ INTEGER, bottom INTEGER, top INTEGER, column_ INTEGER, row_ INTEGER) RETURNS BOOLEAN AS
DECLARE bound$2 INTEGER;
DECLARE earlier_column INTEGER;
DECLARE bound$4 INTEGER;
DECLARE earlier_row INTEGER;
DECLARE steady BOOLEAN;
DECLARE block_at_result BIGINT;
DECLARE other INTEGER;
DECLARE other_line INTEGER;
DECLARE entry_line INTEGER;
BEGIN
	-- for earlier_column in range(left, column + 1):  # pragma: no branch
	bound$2 = column_ + 1;
	earlier_column = left_;
	WHILE (earlier_column < bound$2) DO
	BEGIN
		-- for earlier_row in range(bottom, (row if earlier_column == column else top) + 1):
		bound$4 = IIF(earlier_column = column_, row_, top) + 1;
		earlier_row = bottom;
		steady = 0 <= earlier_column AND earlier_column < level$blocks_wide;
		WHILE (earlier_row < bound$4) DO
		BEGIN
			-- if 0 <= column < level.blocks_wide and 0 <= row < level.blocks_high:  -- block_at in world/blockmap.py
			block_at_result = IIF(steady AND 0 <= earlier_row AND earlier_row < level$blocks_high, earlier_row * level$blocks_wide + earlier_column, -1);
			-- for other in BlockLine.where(block=block_at(earlier_column, earlier_row)):
			FOR SELECT id, line FROM block_line WHERE block = :block_at_result PLAN (block_line ORDER block_line$block) ORDER BY block, id INTO other, other_line DO
			BEGIN
				-- if other.line is entry.line:
				FOR SELECT line FROM block_line WHERE id = :entry INTO entry_line DO LEAVE;
				IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: block_line';
				IF (other_line = entry_line) THEN
					-- return other is not entry
					RETURN other <> entry;
			END
			-- for earlier_row in range(bottom, (row if earlier_column == column else top) + 1):
			earlier_row = earlier_row + 1;
		END
		-- for earlier_column in range(left, column + 1):  # pragma: no branch
		earlier_column = earlier_column + 1;
	END
	RETURN FALSE;
END

-- P_TryMove: move to (x, y) if the thing fits and can take the step, triggering the lines crossed.
-- def try_move(mo: Mobj, x: Fixed, y: Fixed) -> bool:
DECLARE FUNCTION P_TryMove (mo INTEGER, x INTEGER, y INTEGER, depth INTEGER) RETURNS BOOLEAN AS
DECLARE P_CheckPosition_result BOOLEAN;
DECLARE thing_x INTEGER;
DECLARE thing_y INTEGER;
DECLARE thing_flags INTEGER;
DECLARE thing_sector INTEGER;
DECLARE thing_block INTEGER;
DECLARE chosen INTEGER;
DECLARE chosen_floor_height INTEGER;
DECLARE chosen_ceiling_height INTEGER;
DECLARE mo_x INTEGER;
DECLARE mo_y INTEGER;
DECLARE mo_z INTEGER;
DECLARE mo_height INTEGER;
DECLARE mo_flags INTEGER;
DECLARE mo_shown_in INTEGER;
DECLARE mo_block INTEGER;
DECLARE mo_removed BOOLEAN;
DECLARE chosen$2 BIGINT;
DECLARE column_ INTEGER;
DECLARE row_ INTEGER;
BEGIN
	IF (depth > 2000) THEN EXCEPTION doom$error 'RecursionError: maximum recursion depth exceeded';
	-- tm.float_ok = False
	position_check$float_ok = FALSE;
	-- if not check_position(mo, x, y):
	P_CheckPosition_result = P_CheckPosition(mo, x, y, depth + 1);
	IF (NOT P_CheckPosition_result) THEN
		RETURN FALSE;
	-- mo = tm.thing  -- include_centre_sector
	IF (position_check$thing IS NULL) THEN EXCEPTION doom$error 'AttributeError: thing has not been set';
	-- has_not_moved = tm.x == mo.x and tm.y == mo.y and mo.block != NO_BLOCK and not mo.flags & mf.MISSILE
	IF (position_check$thing IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		thing_x = mobj$x;
		thing_y = mobj$y;
		thing_flags = mobj$flags;
		thing_sector = mobj$sector;
		thing_block = mobj$block;
	END
	ELSE
	BEGIN
		FOR SELECT x, y, flags, sector, block FROM mobj WHERE id = :position_check$thing INTO thing_x, thing_y, thing_flags, thing_sector, thing_block DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	IF (position_check$x = thing_x AND position_check$y = thing_y AND thing_block <> -1) THEN
	BEGIN
		-- sector = mo.sector if has_not_moved else sector_at(tm.x, tm.y)
		IF (BIN_AND(thing_flags, 65536) = 0) THEN chosen = thing_sector;
		ELSE chosen = sector_at(position_check$x, position_check$y);
	END
	ELSE chosen = sector_at(position_check$x, position_check$y);
	-- tm.floor_z = max(tm.floor_z, sector.floor_height)
	IF (chosen IS NOT DISTINCT FROM sector$id) THEN
	BEGIN
		chosen_floor_height = sector$floor_height;
		chosen_ceiling_height = sector$ceiling_height;
	END
	ELSE
	BEGIN
		FOR SELECT floor_height, ceiling_height FROM sector WHERE id = :chosen INTO chosen_floor_height, chosen_ceiling_height DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
	END
	IF (position_check$floor_z < chosen_floor_height) THEN position_check$floor_z = chosen_floor_height;
	-- tm.dropoff_z = min(tm.dropoff_z, sector.floor_height)
	IF (position_check$dropoff_z > chosen_floor_height) THEN position_check$dropoff_z = chosen_floor_height;
	-- if sector.ceiling_height <= tm.ceiling_z:
	IF (chosen_ceiling_height <= position_check$ceiling_z) THEN
	BEGIN
		-- tm.ceiling_z = sector.ceiling_height
		position_check$ceiling_z = chosen_ceiling_height;
		-- tm.ceiling_line = None
		position_check$ceiling_line = NULL;
	END
	-- if not mo.flags & mf.NOCLIP:
	IF (mo IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		mo_x = mobj$x;
		mo_y = mobj$y;
		mo_z = mobj$z;
		mo_height = mobj$height;
		mo_flags = mobj$flags;
		mo_shown_in = mobj$shown_in;
		mo_block = mobj$block;
		mo_removed = mobj$removed;
	END
	ELSE
	BEGIN
		FOR SELECT x, y, z, height, flags, shown_in, block, removed FROM mobj WHERE id = :mo INTO mo_x, mo_y, mo_z, mo_height, mo_flags, mo_shown_in, mo_block, mo_removed DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	IF (BIN_AND(mo_flags, 4096) = 0) THEN
	BEGIN
		-- if Fixed(tm.ceiling_z - tm.floor_z) < mo.height:
		IF (BIN_SHR(BIN_SHL(position_check$ceiling_z - position_check$floor_z, 32), 32) < mo_height) THEN
			RETURN FALSE;
		-- tm.float_ok = True
		position_check$float_ok = TRUE;
		-- if not mo.flags & mf.TELEPORT and (Fixed(tm.ceiling_z - mo.z) < mo.height or Fixed(tm.floor_z - mo.z) > MAX_STEP ):
		IF (BIN_AND(mo_flags, 32768) = 0 AND (BIN_SHR(BIN_SHL(position_check$ceiling_z - mo_z, 32), 32) < mo_height OR BIN_SHR(BIN_SHL(position_check$floor_z - mo_z, 32), 32) > 1572864)) THEN
			RETURN FALSE;
		-- if not mo.flags & (mf.DROPOFF | mf.FLOAT) and Fixed(tm.floor_z - tm.dropoff_z) > MAX_STEP:
		IF (BIN_AND(mo_flags, 17408) = 0 AND BIN_SHR(BIN_SHL(position_check$floor_z - position_check$dropoff_z, 32), 32) > 1572864) THEN
			RETURN FALSE;
	END
	-- mo.sector = sector  -- set_thing_position in world/blockmap.py
	IF (mo IS DISTINCT FROM mobj$id) THEN open$mobj(mo);
	mobj$floorz = position_check$floor_z;
	mobj$ceilingz = position_check$ceiling_z;
	mobj$x = x;
	mobj$y = y;
	mobj$sector = chosen;
	mobj$x$changed = TRUE;
	mobj$y$changed = TRUE;
	mobj$sector$changed = TRUE;
	-- if mo.removed:
	IF (NOT mo_removed) THEN
	BEGIN
		-- level.last_link += 1
		level$last_link = level$last_link + 1;
		-- mo.linked = level.last_link
		mobj$linked = level$last_link;
		mobj$linked$changed = TRUE;
		-- return NO_BLOCK if flags & mf.NOBLOCKMAP else block_at(block_column(x), block_row(y))  -- block_for in world/blockmap.py
		IF (BIN_AND(mo_flags, 16) <> 0) THEN chosen$2 = -1;
		ELSE
		BEGIN
			column_ = BIN_SHR(BIN_SHR(BIN_SHL(x - level$blocks_x, 32), 32), 23);
			row_ = BIN_SHR(BIN_SHR(BIN_SHL(y - level$blocks_y, 32), 32), 23);
			-- if 0 <= column < level.blocks_wide and 0 <= row < level.blocks_high:  -- block_at in world/blockmap.py
			chosen$2 = IIF(0 <= column_ AND column_ < level$blocks_wide AND 0 <= row_ AND row_ < level$blocks_high, row_ * level$blocks_wide + column_, -1);
		END
		-- if mo.block != block:  -- set_thing_position in world/blockmap.py
		IF (mo_block <> chosen$2) THEN
		BEGIN
			-- mo.block = block
			mobj$block = chosen$2;
			mobj$block$changed = TRUE;
		END
		-- if mo.shown_in is not sector and not mo.flags & mf.NOSECTOR:
		IF (mo_shown_in IS DISTINCT FROM chosen AND BIN_AND(mo_flags, 8) = 0) THEN
			-- mo.shown_in = sector
			mobj$shown_in = chosen;
	END
	-- if mo.id != turn.running:  -- schedule in world/clock.py
	IF (mo <> turn$running) THEN
		-- _schedule(mo)
		schedule_2(mo);
	-- if tm.spechit and not mo.flags & (mf.TELEPORT | mf.NOCLIP):
	IF (OCTET_LENGTH(position_check$spechit) <> 0 AND BIN_AND(mo_flags, 36864) = 0) THEN
		-- _cross_specials(mo, old_x, old_y)
		cross_specials(mo, mo_x, mo_y, depth + 1);
	RETURN TRUE;
END

-- def _cross_specials(mo: Mobj, old_x: Fixed, old_y: Fixed) -> None:
DECLARE FUNCTION cross_specials (mo INTEGER, old_x INTEGER, old_y INTEGER, depth INTEGER) RETURNS BOOLEAN AS
DECLARE t INTEGER;
DECLARE position_ INTEGER;
DECLARE popped INTEGER;
DECLARE popped_x INTEGER;
DECLARE popped_y INTEGER;
DECLARE popped_dx INTEGER;
DECLARE popped_dy INTEGER;
DECLARE popped_special INTEGER;
DECLARE popped_tag INTEGER;
DECLARE from_back BOOLEAN;
DECLARE mo_type INTEGER;
DECLARE mo_x INTEGER;
DECLARE mo_y INTEGER;
DECLARE point_on_line_side_result$2 BOOLEAN;
DECLARE can_trigger_result BOOLEAN;
DECLARE position$2 INTEGER;
DECLARE special_trigger INTEGER;
DECLARE special_repeats BOOLEAN;
DECLARE special_effect INTEGER;
DECLARE special_style INTEGER;
BEGIN
	-- while tm.spechit:
	WHILE (OCTET_LENGTH(position_check$spechit) <> 0) DO
	BEGIN
		-- line = tm.spechit.pop()
		t = OCTET_LENGTH(position_check$spechit) / 11;
		position_ = IIF(t + -1 >= 0, t + -1, doom$index(-1, t));
		popped = CAST(SUBSTRING(position_check$spechit FROM position_ * 11 + 1 FOR 11) AS INTEGER);
		position_check$spechit = SUBSTRING(position_check$spechit FROM 1 FOR position_ * 11);
		-- from_back = point_on_line_side(old_x, old_y, line.x, line.y, line.dx, line.dy)
		FOR SELECT x, y, dx, dy, special, tag FROM line WHERE id = :popped INTO popped_x, popped_y, popped_dx, popped_dy, popped_special, popped_tag DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: line';
		-- if dx == 0:  -- point_on_line_side in maths.py
		IF (popped_dx = 0) THEN
			-- return dy > 0 if x <= x1 else dy < 0
			from_back = IIF(old_x <= popped_x, popped_dy > 0, popped_dy < 0);
		-- if dy == 0:
		ELSE IF (popped_dy = 0) THEN
			-- return dx < 0 if y <= y1 else dx > 0
			from_back = IIF(old_y <= popped_y, popped_dx < 0, popped_dx > 0);
		ELSE
			-- return fixed_mul(Fixed(y - y1), dx >> FRACBITS) >= fixed_mul(dy >> FRACBITS, Fixed(x - x1))
			from_back = BIN_SHR(CAST(BIN_SHR(BIN_SHL(old_y - popped_y, 32), 32) AS INTEGER) * CAST(BIN_SHR(popped_dx, 16) AS INTEGER), 16) >= BIN_SHR(CAST(BIN_SHR(popped_dy, 16) AS INTEGER) * CAST(BIN_SHR(BIN_SHL(old_x - popped_x, 32), 32) AS INTEGER), 16);
		-- if from_back != point_on_line_side(mo.x, mo.y, line.x, line.y, line.dx, line.dy):
		IF (mo IS NOT DISTINCT FROM mobj$id) THEN
		BEGIN
			mo_type = mobj$type;
			mo_x = mobj$x;
			mo_y = mobj$y;
		END
		ELSE
		BEGIN
			FOR SELECT type, x, y FROM mobj WHERE id = :mo INTO mo_type, mo_x, mo_y DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
		END
		-- point_on_line_side, as above
		IF (popped_dx = 0) THEN
			point_on_line_side_result$2 = IIF(mo_x <= popped_x, popped_dy > 0, popped_dy < 0);
		ELSE IF (popped_dy = 0) THEN
			point_on_line_side_result$2 = IIF(mo_y <= popped_y, popped_dx < 0, popped_dx > 0);
		ELSE
			point_on_line_side_result$2 = BIN_SHR(CAST(BIN_SHR(BIN_SHL(mo_y - popped_y, 32), 32) AS INTEGER) * CAST(BIN_SHR(popped_dx, 16) AS INTEGER), 16) >= BIN_SHR(CAST(BIN_SHR(popped_dy, 16) AS INTEGER) * CAST(BIN_SHR(BIN_SHL(mo_x - popped_x, 32), 32) AS INTEGER), 16);
		-- if from_back != point_on_line_side(mo.x, mo.y, line.x, line.y, line.dx, line.dy):
		IF (from_back <> point_on_line_side_result$2) THEN
		BEGIN
			-- if mo.type in _NON_TRIGGERING_MISSILES or not _can_trigger(line, Trigger.WALK, mo):  -- cross_special_line in specials/triggers.py
			IF (NOT (mo_type IN (16, 31, 32, 33, 34, 35))) THEN
			BEGIN
				can_trigger_result = can_trigger(popped, 1, mo);
				IF (can_trigger_result) THEN
				BEGIN
					-- special = SPECIALS[line.special]
					position$2 = IIF(popped_special >= 1 AND popped_special <= 141, (SELECT ASCII_VAL(SUBSTRING(items FROM :popped_special - 1 + 1 FOR 1)) FROM doom$specials_keys$b09be7f1) + -1, -1);
					IF (position$2 < 0) THEN EXCEPTION doom$error 'KeyError: no such key in SPECIALS';
					special_trigger = (SELECT ASCII_VAL(SUBSTRING(items FROM :position$2 + 1 FOR 1)) FROM doom$specials_trigger$374d1eca) + 1;
					special_repeats = (SELECT ASCII_VAL(SUBSTRING(items FROM :position$2 + 1 FOR 1)) FROM doom$specials_repeats$efc92ce2) <> 0;
					special_effect = (SELECT ASCII_VAL(SUBSTRING(items FROM :position$2 + 1 FOR 1)) FROM doom$specials_effect$195b9ed2) + 1;
					special_style = (SELECT ASCII_VAL(SUBSTRING(items FROM :position$2 + 1 FOR 1)) FROM doom$specials_style$374d82af);
					-- if special.effect is not Effect.TELEPORT:
					IF (special_effect <> 14) THEN
						-- _start(special, line)
						start_(special_trigger, special_repeats, special_effect, special_style, popped);
					-- elif not from_back:
					ELSE IF (NOT from_back) THEN
						-- teleports.teleport(mo, line.tag)
						teleport$2(mo, popped_tag, depth + 1);
					-- if not special.repeats:
					IF (NOT special_repeats) THEN
					BEGIN
						-- line.special = 0
						UPDATE line SET special = 0 WHERE id = :popped AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
						IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: line';
					END
				END
			END
		END
	END
END

-- P_TeleportMove, PIT_StompThing: go to (x, y), ignoring walls, and telefrag what is there if allowed.
-- def teleport_move(mo: Mobj, x: Fixed, y: Fixed) -> bool:
DECLARE FUNCTION teleport_move (mo INTEGER, x INTEGER, y INTEGER, depth INTEGER) RETURNS BOOLEAN AS
DECLARE mo_radius INTEGER;
DECLARE mo_player INTEGER;
DECLARE margin BIGINT;
DECLARE block_row_result INTEGER;
DECLARE block_row_result$2 INTEGER;
DECLARE bound INTEGER;
DECLARE column_ INTEGER;
DECLARE steady INTEGER;
DECLARE steady$2 BOOLEAN;
DECLARE row_ INTEGER;
DECLARE steady$3 BOOLEAN;
DECLARE block BIGINT;
DECLARE before BIGINT;
DECLARE total BIGINT;
DECLARE newest BIGINT;
DECLARE mobj INTEGER;
DECLARE newest_before_result INTEGER;
DECLARE newest_before_result_block INTEGER;
DECLARE newest_before_result_removed BOOLEAN;
DECLARE thing_x INTEGER;
DECLARE thing_y INTEGER;
DECLARE thing_flags INTEGER;
DECLARE thing_sector INTEGER;
DECLARE thing_block INTEGER;
DECLARE chosen$2 INTEGER;
DECLARE chosen_floor_height INTEGER;
DECLARE chosen_ceiling_height INTEGER;
DECLARE sector_at_result INTEGER;
DECLARE chosen$3 BIGINT;
DECLARE column$4 INTEGER;
DECLARE row$3 INTEGER;
BEGIN
	-- tm.thing = mo  -- _begin_check
	position_check$thing = mo;
	-- tm.x = x
	position_check$x = x;
	-- tm.y = y
	position_check$y = y;
	-- tm.left = Fixed(x - mo.radius)
	IF (mo IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		mo_radius = mobj$radius;
		mo_player = mobj$player;
	END
	ELSE
	BEGIN
		FOR SELECT radius, player FROM mobj WHERE id = :mo INTO mo_radius, mo_player DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	position_check$left = BIN_SHR(BIN_SHL(x - mo_radius, 32), 32);
	-- tm.right = Fixed(x + mo.radius)
	position_check$right = BIN_SHR(BIN_SHL(x + mo_radius, 32), 32);
	-- tm.bottom = Fixed(y - mo.radius)
	position_check$bottom = BIN_SHR(BIN_SHL(y - mo_radius, 32), 32);
	-- tm.top = Fixed(y + mo.radius)
	position_check$top = BIN_SHR(BIN_SHL(y + mo_radius, 32), 32);
	-- tm.floor_z = MININT
	position_check$floor_z = -2147483648;
	-- tm.dropoff_z = MAXINT
	position_check$dropoff_z = 2147483647;
	-- tm.ceiling_z = MAXINT
	position_check$ceiling_z = 2147483647;
	-- tm.ceiling_line = None
	position_check$ceiling_line = NULL;
	-- tm.spechit.clear()
	position_check$spechit = x'';
	-- tm.overrun = False
	position_check$overrun = FALSE;
	-- for other in things_around(ThingFilter(x, y, mo.radius, mf.SHOOTABLE, except_id=mo.id), mo.radius + MAXRADIUS ):
	margin = mo_radius + 2097152;
	-- return Fixed(y - level.blocks_y) >> BLOCK_SHIFT  -- block_row in world/blockmap.py
	block_row_result = BIN_SHR(BIN_SHR(BIN_SHL(y - margin - level$blocks_y, 32), 32), 23);
	block_row_result$2 = BIN_SHR(BIN_SHR(BIN_SHL(y + margin - level$blocks_y, 32), 32), 23);
	-- for column in range(block_column(wanted.x - margin), block_column(wanted.x + margin) + 1):  -- things_around in world/blockmap.py
	bound = BIN_SHR(BIN_SHR(BIN_SHL(x + margin - level$blocks_x, 32), 32), 23) + 1;
	column_ = BIN_SHR(BIN_SHR(BIN_SHL(x - margin - level$blocks_x, 32), 32), 23);
	steady = block_row_result$2 + 1;
	steady$2 = game$map <> 30;
	WHILE (column_ < bound) DO
	BEGIN
		-- for row in range(bottom, top + 1):
		row_ = block_row_result;
		steady$3 = 0 <= column_;
		WHILE (row_ < steady) DO
		BEGIN
			-- for mo in things_in_block(block_at(column, row), wanted):  # noqa: UP028
			block = IIF(steady$3 AND column_ < level$blocks_wide AND 0 <= row_ AND row_ < level$blocks_high, row_ * level$blocks_wide + column_, -1);
			-- before = level.last_link + 1  -- things_in_block in world/blockmap.py
			before = level$last_link + 1;
			-- while block != NO_BLOCK:
			repeat: WHILE (block <> -1) DO
			BEGIN
				-- newest = max((mo.linked for mo in Mobj.where(block=block) if mo.id != except_id and (flags == 0 or mo.flags & flags != 0) and abs(mo.x - x) < mo.radius + reach and abs(mo.y - y) < mo.radius + reach an...  -- _newest_before in world/blockmap.py
				IF (mobj$x$changed OR mobj$y$changed OR mobj$radius$changed OR mobj$flags$changed OR mobj$block$changed OR mobj$linked$changed) THEN close$mobj();
				FOR SELECT MAX(linked) FROM mobj WHERE block = :block AND id <> :mo AND BIN_AND(flags, 4) <> 0 AND ABS(x - :x) < radius + :mo_radius AND ABS(y - :y) < radius + :mo_radius AND linked < :before INTO total DO LEAVE;
				newest = IIF(total IS NULL, 0, total);
				-- return next(mo for mo in Mobj.where(block=block) if mo.linked == newest) if newest else None
				IF (newest <> 0) THEN
				BEGIN
					IF (mobj$block$changed OR mobj$linked$changed) THEN close$mobj();
					FOR SELECT id FROM mobj WHERE block = :block AND linked = :newest PLAN (mobj ORDER mobj$block) ORDER BY block, id FETCH FIRST ROW ONLY INTO mobj DO LEAVE;
					IF (ROW_COUNT = 0) THEN mobj = NULL;
					IF (mobj IS NULL) THEN
					BEGIN
						error$text = 'the sequence is empty';
						error$site = 1;
						newest_before_result = NULL;
					END
					ELSE newest_before_result = mobj;
				END
				ELSE newest_before_result = NULL;
				-- mo = _newest_before(block, before, wanted)  -- things_in_block in world/blockmap.py
				IF (error$site <> 0) THEN
				BEGIN
					error$site = 0;
					EXCEPTION doom$error 'RuntimeError: generator raised StopIteration';
				END
				-- if mo is None:
				IF (newest_before_result IS NULL) THEN
					LEAVE repeat;
				-- if mo.player is None and game.map != _ICON_OF_SIN:
				IF (mo_player IS NULL AND steady$2) THEN
					RETURN FALSE;
				-- hurt(other, mo, mo, TELEFRAG)
				hurt(newest_before_result, mo, mo, 10000, depth + 1);
				-- before = mo.linked  -- things_in_block in world/blockmap.py
				IF (newest_before_result IS NOT DISTINCT FROM mobj$id) THEN
				BEGIN
					newest_before_result_block = mobj$block;
					before = mobj$linked;
					newest_before_result_removed = mobj$removed;
				END
				ELSE
				BEGIN
					FOR SELECT block, linked, removed FROM mobj WHERE id = :newest_before_result INTO newest_before_result_block, before, newest_before_result_removed DO LEAVE;
					IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
				END
				-- if not mo.removed:
				IF (NOT newest_before_result_removed) THEN
					-- block = mo.block
					block = newest_before_result_block;
			END
			-- things_around, as above
			row_ = row_ + 1;
		END
		column_ = column_ + 1;
	END
	-- mo = tm.thing  -- include_centre_sector
	IF (position_check$thing IS NULL) THEN EXCEPTION doom$error 'AttributeError: thing has not been set';
	-- has_not_moved = tm.x == mo.x and tm.y == mo.y and mo.block != NO_BLOCK and not mo.flags & mf.MISSILE
	IF (position_check$thing IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		thing_x = mobj$x;
		thing_y = mobj$y;
		thing_flags = mobj$flags;
		thing_sector = mobj$sector;
		thing_block = mobj$block;
	END
	ELSE
	BEGIN
		FOR SELECT x, y, flags, sector, block FROM mobj WHERE id = :position_check$thing INTO thing_x, thing_y, thing_flags, thing_sector, thing_block DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	IF (position_check$x = thing_x AND position_check$y = thing_y AND thing_block <> -1) THEN
	BEGIN
		-- sector = mo.sector if has_not_moved else sector_at(tm.x, tm.y)
		IF (BIN_AND(thing_flags, 65536) = 0) THEN chosen$2 = thing_sector;
		ELSE chosen$2 = sector_at(position_check$x, position_check$y);
	END
	ELSE chosen$2 = sector_at(position_check$x, position_check$y);
	-- tm.floor_z = max(tm.floor_z, sector.floor_height)
	IF (chosen$2 IS NOT DISTINCT FROM sector$id) THEN
	BEGIN
		chosen_floor_height = sector$floor_height;
		chosen_ceiling_height = sector$ceiling_height;
	END
	ELSE
	BEGIN
		FOR SELECT floor_height, ceiling_height FROM sector WHERE id = :chosen$2 INTO chosen_floor_height, chosen_ceiling_height DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
	END
	IF (position_check$floor_z < chosen_floor_height) THEN position_check$floor_z = chosen_floor_height;
	-- tm.dropoff_z = min(tm.dropoff_z, sector.floor_height)
	IF (position_check$dropoff_z > chosen_floor_height) THEN position_check$dropoff_z = chosen_floor_height;
	-- if sector.ceiling_height <= tm.ceiling_z:
	IF (chosen_ceiling_height <= position_check$ceiling_z) THEN
	BEGIN
		-- tm.ceiling_z = sector.ceiling_height
		position_check$ceiling_z = chosen_ceiling_height;
		-- tm.ceiling_line = None
		position_check$ceiling_line = NULL;
	END
	-- _complete_move(mo, x, y, sector_at(x, y))
	sector_at_result = sector_at(x, y);
	-- mo.sector = sector  -- set_thing_position in world/blockmap.py
	IF (mo IS DISTINCT FROM mobj$id) THEN open$mobj(mo);
	mobj$floorz = position_check$floor_z;
	mobj$ceilingz = position_check$ceiling_z;
	mobj$x = x;
	mobj$y = y;
	mobj$sector = sector_at_result;
	mobj$x$changed = TRUE;
	mobj$y$changed = TRUE;
	mobj$sector$changed = TRUE;
	-- if mo.removed:
	IF (NOT mobj$removed) THEN
	BEGIN
		-- level.last_link += 1
		level$last_link = level$last_link + 1;
		-- mo.linked = level.last_link
		mobj$linked = level$last_link;
		mobj$linked$changed = TRUE;
		-- return NO_BLOCK if flags & mf.NOBLOCKMAP else block_at(block_column(x), block_row(y))  -- block_for in world/blockmap.py
		IF (BIN_AND(mobj$flags, 16) <> 0) THEN chosen$3 = -1;
		ELSE
		BEGIN
			column$4 = BIN_SHR(BIN_SHR(BIN_SHL(x - level$blocks_x, 32), 32), 23);
			row$3 = BIN_SHR(BIN_SHR(BIN_SHL(y - level$blocks_y, 32), 32), 23);
			-- if 0 <= column < level.blocks_wide and 0 <= row < level.blocks_high:  -- block_at in world/blockmap.py
			chosen$3 = IIF(0 <= column$4 AND column$4 < level$blocks_wide AND 0 <= row$3 AND row$3 < level$blocks_high, row$3 * level$blocks_wide + column$4, -1);
		END
		-- if mo.block != block:  -- set_thing_position in world/blockmap.py
		IF (mobj$block <> chosen$3) THEN
		BEGIN
			-- mo.block = block
			mobj$block = chosen$3;
			mobj$block$changed = TRUE;
		END
		-- if mo.shown_in is not sector and not mo.flags & mf.NOSECTOR:
		IF (mobj$shown_in IS DISTINCT FROM sector_at_result AND BIN_AND(mobj$flags, 8) = 0) THEN
			-- mo.shown_in = sector
			mobj$shown_in = sector_at_result;
	END
	-- if mo.id != turn.running:  -- schedule in world/clock.py
	IF (mo <> turn$running) THEN
		-- _schedule(mo)
		schedule_2(mo);
	RETURN TRUE;
END
