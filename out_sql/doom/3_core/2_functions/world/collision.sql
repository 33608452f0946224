-- Written by `doomc build`. Do not edit: change the Python and build again.
-- The functions of world/collision.py, in doom$core. It does not load alone: see 0_index.sql.

-- Narrow the heights in `tm` to the sector at the checked point, and return that sector.
-- def include_centre_sector() -> Sector:
DECLARE FUNCTION include_centre_sector RETURNS INTEGER AS
DECLARE int$2 INTEGER;
DECLARE int$3 INTEGER;
DECLARE int$4 INTEGER;
DECLARE int$5 INTEGER;
DECLARE int$6 INTEGER;
DECLARE bool$2 BOOLEAN;
DECLARE cell_child INTEGER;
DECLARE branch_node_front_node INTEGER;
DECLARE branch_node_front_sector INTEGER;
DECLARE branch_node_front_child INTEGER;
DECLARE branch_node_back_node INTEGER;
DECLARE branch_node_back_sector INTEGER;
DECLARE branch_node_back_child INTEGER;
BEGIN
	-- mo = tm.thing
	IF (position_check$thing IS NULL) THEN EXCEPTION doom$error 'AttributeError: thing has not been set';
	-- has_not_moved = tm.x == mo.x and tm.y == mo.y and mo.block != NO_BLOCK and not mo.flags & mf.MISSILE
	IF (position_check$thing IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		int$2 = mobj$x;
		int$3 = mobj$y;
		int$4 = mobj$flags;
		int$5 = mobj$sector;
		int$6 = mobj$block;
	END
	ELSE
	BEGIN
		FOR SELECT x, y, flags, sector, block FROM mobj WHERE id = :position_check$thing INTO int$2, int$3, int$4, int$5, int$6 DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	IF (position_check$x = int$2) THEN
	BEGIN
		IF (position_check$y = int$3) THEN bool$2 = int$6 <> -1 AND BIN_AND(int$4, 65536) = 0;
		ELSE bool$2 = FALSE;
	END
	ELSE bool$2 = FALSE;
	-- sector = mo.sector if has_not_moved else sector_at(tm.x, tm.y)
	IF (NOT bool$2) THEN
	BEGIN
		-- cell = Cell.find(_cell_id(x, y))  -- sector_at in world/bsp.py
		FOR SELECT child, node, sector, id FROM cell WHERE id = CAST(BIN_SHR(:position_check$x, 23) AS INTEGER) * 512 + BIN_SHR(:position_check$y, 23) INTO cell_child, int$2, int$3, int$4 DO LEAVE;
		IF (ROW_COUNT = 0) THEN int$4 = NULL;
		-- if cell is None:
		IF (int$4 IS NULL) THEN
			-- return _descend(level.root, x, y)
			int$5 = descend(level$root, position_check$x, position_check$y);
		ELSE
		BEGIN
			-- branch = CellChild(cell.node, cell.sector, cell.child)
			int$4 = cell_child;
			-- while (node := branch.node) is not None:
			WHILE (int$2 IS NOT NULL) DO
			BEGIN
				-- branch = node.back if point_on_side(x, y, node.x, node.y, node.dx, node.dy) else node.front
				FOR SELECT x, y, dx, dy, front_node, front_sector, front_child, back_node, back_sector, back_child FROM cell_node WHERE id = :int$2 INTO int$3, int$4, int$5, int$6, branch_node_front_node, branch_node_front_sector, branch_node_front_child, branch_node_back_node, branch_node_back_sector, branch_node_back_child DO LEAVE;
				IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: cell_node';
				-- if dx == 0:  -- point_on_side in maths.py
				IF (int$5 = 0) THEN
					-- return dy > 0 if x <= x1 else dy < 0
					bool$2 = IIF(position_check$x <= int$3, int$6 > 0, int$6 < 0);
				-- if dy == 0:
				ELSE IF (int$6 = 0) THEN
					-- return dx < 0 if y <= y1 else dx > 0
					bool$2 = IIF(position_check$y <= int$4, int$5 < 0, int$5 > 0);
				ELSE
				BEGIN
					-- east, north = Fixed(x - x1), Fixed(y - y1)
					int$2 = BIN_SHR(BIN_SHL(position_check$x - int$3, 32), 32);
					int$3 = BIN_SHR(BIN_SHL(position_check$y - int$4, 32), 32);
					-- left_negative = (dy < 0) != (east < 0)
					bool$2 = (int$6 < 0) <> (int$2 < 0);
					-- if left_negative != ((dx < 0) != (north < 0)):
					bool$2 = IIF(bool$2 <> ((int$5 < 0) <> (int$3 < 0)), bool$2, BIN_SHR(int$3 * CAST(BIN_SHR(int$5, 16) AS INTEGER), 16) >= BIN_SHR(CAST(BIN_SHR(int$6, 16) AS INTEGER) * int$2, 16));
				END
				-- sector_at, as above
				IF (bool$2) THEN
				BEGIN
					int$2 = branch_node_back_node;
					int$3 = branch_node_back_sector;
					int$4 = branch_node_back_child;
				END
				ELSE
				BEGIN
					int$2 = branch_node_front_node;
					int$3 = branch_node_front_sector;
					int$4 = branch_node_front_child;
				END
			END
			-- return _descend(branch.child, x, y) if branch.sector is None else branch.sector
			IF (int$3 IS NULL) THEN int$3 = descend(int$4, position_check$x, position_check$y);
			int$5 = int$3;
		END
	END
	-- tm.floor_z = max(tm.floor_z, sector.floor_height)
	IF (int$5 IS NOT DISTINCT FROM sector$id) THEN
	BEGIN
		int$2 = sector$floor_height;
		int$3 = sector$ceiling_height;
	END
	ELSE
	BEGIN
		FOR SELECT floor_height, ceiling_height FROM sector WHERE id = :int$5 INTO int$2, int$3 DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
	END
	IF (position_check$floor_z < int$2) THEN position_check$floor_z = int$2;
	-- tm.dropoff_z = min(tm.dropoff_z, sector.floor_height)
	IF (position_check$dropoff_z > int$2) THEN position_check$dropoff_z = int$2;
	-- if sector.ceiling_height <= tm.ceiling_z:
	IF (int$3 <= position_check$ceiling_z) THEN
	BEGIN
		-- tm.ceiling_z = sector.ceiling_height
		position_check$ceiling_z = int$3;
		-- tm.ceiling_line = None
		position_check$ceiling_line = NULL;
	END
	-- return sector
	RETURN int$5;
END

-- P_CheckPosition: whether no wall or thing is in the way at (x, y). It may hit or pick up things.
-- def check_position(mo: Mobj, x: Fixed, y: Fixed) -> bool:
DECLARE FUNCTION P_CheckPosition (mo INTEGER, x INTEGER, y INTEGER, depth INTEGER) RETURNS BOOLEAN AS
DECLARE int$2 INTEGER;
DECLARE long$2 BIGINT;
DECLARE int$3 INTEGER;
DECLARE int$4 INTEGER;
DECLARE int$5 INTEGER;
DECLARE int$6 INTEGER;
DECLARE long$3 BIGINT;
DECLARE int$7 INTEGER;
DECLARE int$8 INTEGER;
DECLARE int$9 INTEGER;
DECLARE int$10 INTEGER;
DECLARE int$11 INTEGER;
DECLARE bool$2 BOOLEAN;
DECLARE before BIGINT;
DECLARE int$12 INTEGER;
DECLARE int$13 INTEGER;
DECLARE bool$3 BOOLEAN;
DECLARE int$14 INTEGER;
DECLARE int$15 INTEGER;
DECLARE int$16 INTEGER;
DECLARE upper_ BOOLEAN;
DECLARE spechit VARBINARY(704);
BEGIN
	int$2 = heap$newest;
	long$2 = heap$held;
	-- tm.thing = mo  -- _begin_check
	position_check$thing = mo;
	-- tm.x = x
	position_check$x = x;
	-- tm.y = y
	position_check$y = y;
	-- tm.left = Fixed(x - mo.radius)
	IF (mo IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		int$3 = mobj$radius;
		int$4 = mobj$flags;
		int$5 = mobj$player;
	END
	ELSE
	BEGIN
		FOR SELECT radius, flags, player FROM mobj WHERE id = :mo INTO int$3, int$4, int$5 DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	position_check$left = BIN_SHR(BIN_SHL(x - int$3, 32), 32);
	-- tm.right = Fixed(x + mo.radius)
	position_check$right = BIN_SHR(BIN_SHL(x + int$3, 32), 32);
	-- tm.bottom = Fixed(y - mo.radius)
	position_check$bottom = BIN_SHR(BIN_SHL(y - int$3, 32), 32);
	-- tm.top = Fixed(y + mo.radius)
	position_check$top = BIN_SHR(BIN_SHL(y + int$3, 32), 32);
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
	IF (BIN_AND(int$4, 4096) <> 0) THEN
		RETURN TRUE;
	-- flags = _COLLIDABLE if mo.flags & (mf.MISSILE | mf.SKULLFLY | mf.PICKUP) else mf.SOLID
	int$6 = IIF(BIN_AND(int$4, 16844800) <> 0, 7, 2);
	-- for other in things_around(ThingFilter(x, y, mo.radius, flags, except_id=mo.id), mo.radius + MAXRADIUS):
	long$3 = int$3 + 2097152;
	-- return Fixed(y - level.blocks_y) >> BLOCK_SHIFT  -- block_row in world/blockmap.py
	int$7 = BIN_SHR(BIN_SHR(BIN_SHL(y - long$3 - level$blocks_y, 32), 32), 23);
	int$4 = BIN_SHR(BIN_SHR(BIN_SHL(y + long$3 - level$blocks_y, 32), 32), 23);
	-- for column in range(block_column(wanted.x - margin), block_column(wanted.x + margin) + 1):  -- things_around in world/blockmap.py
	int$8 = BIN_SHR(BIN_SHR(BIN_SHL(x + long$3 - level$blocks_x, 32), 32), 23) + 1;
	int$9 = BIN_SHR(BIN_SHR(BIN_SHL(x - long$3 - level$blocks_x, 32), 32), 23);
	int$10 = int$4 + 1;
	WHILE (int$9 < int$8) DO
	BEGIN
		IF (heap$held > BIN_SHL(MAXVALUE(long$2, heap$survived), 1) + 2000) THEN heap$collect(int$2);
		-- for row in range(bottom, top + 1):
		int$11 = int$7;
		bool$2 = 0 <= int$9;
		WHILE (int$11 < int$10) DO
		BEGIN
			IF (heap$held > BIN_SHL(MAXVALUE(long$2, heap$survived), 1) + 2000) THEN heap$collect(int$2);
			-- if 0 <= column < level.blocks_wide and 0 <= row < level.blocks_high:  -- block_at in world/blockmap.py
			long$3 = IIF(bool$2 AND int$9 < level$blocks_wide AND 0 <= int$11 AND int$11 < level$blocks_high, int$11 * level$blocks_wide + int$9, -1);
			-- before = level.last_link + 1  -- things_in_block in world/blockmap.py
			before = level$last_link + 1;
			-- while block != NO_BLOCK:
			repeat: WHILE (long$3 <> -1) DO
			BEGIN
				IF (heap$held > BIN_SHL(MAXVALUE(long$2, heap$survived), 1) + 2000) THEN heap$collect(int$2);
				-- return max((mo for mo in Mobj.where(block=block) if abs(mo.x - x) < mo.radius + reach and abs(mo.y - y) < mo.radius + reach and mo.id != except_id and (flags == 0 or mo.flags & flags != 0) and mo.link...  -- _newest_before in world/blockmap.py
				IF (mobj$x$changed OR mobj$y$changed OR mobj$radius$changed OR mobj$flags$changed OR mobj$block$changed OR mobj$linked$changed) THEN close$mobj();
				FOR SELECT id, flags FROM mobj WHERE block = :long$3 AND ABS(x - :x) < radius + :int$3 AND ABS(y - :y) < radius + :int$3 AND id <> :mo AND BIN_AND(flags, :int$6) <> 0 AND linked < :before PLAN (mobj INDEX (mobj$block)) ORDER BY linked DESC, id FETCH FIRST ROW ONLY INTO int$12, int$13 DO LEAVE;
				IF (ROW_COUNT = 0) THEN int$12 = NULL;
				-- if mo is None:  -- things_in_block in world/blockmap.py
				IF (int$12 IS NULL) THEN
					LEAVE repeat;
				-- if mo.flags & mf.SKULLFLY:  -- _blocked_by_thing
				IF (mo IS NOT DISTINCT FROM mobj$id) THEN int$4 = mobj$flags;
				ELSE
				BEGIN
					FOR SELECT flags FROM mobj WHERE id = :mo INTO int$4 DO LEAVE;
					IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
				END
				IF (BIN_AND(int$4, 16777216) <> 0) THEN
				BEGIN
					-- _skull_slam(other, mo)
					skull_slam(int$12, mo, depth + 1);
					RETURN FALSE;
				END
				-- if mo.flags & mf.MISSILE:
				ELSE IF (BIN_AND(int$4, 65536) <> 0) THEN
				BEGIN
					-- return _missile_hits(other, mo)
					bool$3 = missile_hits(int$12, mo, depth + 1);
					-- if _blocked_by_thing(other, mo):
					IF (bool$3) THEN
						RETURN FALSE;
				END
				ELSE
				BEGIN
					-- solid = other.flags & mf.SOLID != 0  -- _blocked_by_thing
					bool$3 = BIN_AND(int$13, 2) <> 0;
					-- if other.flags & mf.SPECIAL and mo.flags & mf.PICKUP:
					IF (BIN_AND(int$13, 1) <> 0 AND BIN_AND(int$4, 2048) <> 0) THEN
						-- touch_special_thing(other, mo)
						touch_special_thing(int$12, mo);
					-- if _blocked_by_thing(other, mo):
					IF (bool$3) THEN
						RETURN FALSE;
				END
				-- before = mo.linked  -- things_in_block in world/blockmap.py
				IF (int$12 IS NOT DISTINCT FROM mobj$id) THEN
				BEGIN
					int$4 = mobj$block;
					before = mobj$linked;
					bool$3 = mobj$removed;
				END
				ELSE
				BEGIN
					FOR SELECT block, linked, removed FROM mobj WHERE id = :int$12 INTO int$4, before, bool$3 DO LEAVE;
					IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
				END
				-- if not mo.removed:
				IF (NOT bool$3) THEN
					-- block = mo.block
					long$3 = int$4;
			END
			-- things_around, as above
			int$11 = int$11 + 1;
		END
		int$9 = int$9 + 1;
	END
	-- barriers = 0  -- _check_lines
	int$2 = 0;
	-- if not mo.flags & mf.MISSILE:
	IF (mo IS NOT DISTINCT FROM mobj$id) THEN int$4 = mobj$flags;
	ELSE
	BEGIN
		FOR SELECT flags FROM mobj WHERE id = :mo INTO int$4 DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	IF (BIN_AND(int$4, 65536) = 0) THEN
		-- barriers = ml.BLOCKING if mo.player is not None else ml.BLOCKING | ml.BLOCKMONSTERS
		int$2 = IIF(int$5 IS NOT NULL, 1, 3);
	-- return Fixed(x - level.blocks_x) >> BLOCK_SHIFT  -- block_column in world/blockmap.py
	int$3 = BIN_SHR(BIN_SHR(BIN_SHL(position_check$left - level$blocks_x, 32), 32), 23);
	-- block_row, as above
	int$4 = BIN_SHR(BIN_SHR(BIN_SHL(position_check$bottom - level$blocks_y, 32), 32), 23);
	int$5 = BIN_SHR(BIN_SHR(BIN_SHL(position_check$top - level$blocks_y, 32), 32), 23);
	-- for column in range(left, right + 1):  -- _check_lines
	int$6 = BIN_SHR(BIN_SHR(BIN_SHL(position_check$right - level$blocks_x, 32), 32), 23) + 1;
	int$7 = int$3;
	check_lines: WHILE (TRUE) DO
	BEGIN
		int$8 = int$5 + 1;
		WHILE (int$7 < int$6) DO
		BEGIN
			-- for row in range(bottom, top + 1):
			int$9 = int$4;
			bool$2 = 0 <= int$7 AND int$7 < level$blocks_wide;
			WHILE (int$9 < int$8) DO
			BEGIN
				-- block_at, as above
				long$2 = IIF(bool$2 AND 0 <= int$9 AND int$9 < level$blocks_high, int$9 * level$blocks_wide + int$7, -1);
				-- if block == NO_BLOCK:  -- _check_lines
				IF (long$2 <> -1) THEN
				BEGIN
					-- for entry in BlockLine.where(block=block):
					FOR SELECT id, line, x, y, dx, dy FROM block_line WHERE block = :long$2 AND :position_check$right > "LEFT" AND :position_check$left < "RIGHT" AND :position_check$top > bottom AND :position_check$bottom < top PLAN (block_line ORDER block_line$block) ORDER BY block, id INTO int$10, int$11, int$12, int$13, int$14, int$15 DO
					BEGIN
						-- if dx == 0:  -- _box_crosses_line
						IF (int$14 = 0) THEN
							-- return (tm.right < x) != (tm.left < x)
							bool$3 = (position_check$right < int$12) <> (position_check$left < int$12);
						-- if dy == 0:
						ELSE IF (int$15 = 0) THEN
							-- return (tm.top > y) != (tm.bottom > y)
							bool$3 = (position_check$top > int$13) <> (position_check$bottom > int$13);
						ELSE
						BEGIN
							-- rising = (dx > 0) == (dy > 0)
							bool$3 = (int$14 > 0) = (int$15 > 0);
							-- upper = point_on_line_side(tm.left if rising else tm.right, tm.top, x, y, dx, dy)
							int$16 = IIF(bool$3, position_check$left, position_check$right);
							-- if dx == 0:  -- point_on_line_side in maths.py
							IF (int$14 = 0) THEN
								-- return dy > 0 if x <= x1 else dy < 0
								upper_ = IIF(int$16 <= int$12, int$15 > 0, int$15 < 0);
							-- if dy == 0:
							ELSE IF (int$15 = 0) THEN
								-- return dx < 0 if y <= y1 else dx > 0
								upper_ = IIF(position_check$top <= int$13, int$14 < 0, int$14 > 0);
							ELSE
								-- return fixed_mul(Fixed(y - y1), dx >> FRACBITS) >= fixed_mul(dy >> FRACBITS, Fixed(x - x1))
								upper_ = BIN_SHR(CAST(BIN_SHR(BIN_SHL(position_check$top - int$13, 32), 32) AS INTEGER) * CAST(BIN_SHR(int$14, 16) AS INTEGER), 16) >= BIN_SHR(CAST(BIN_SHR(int$15, 16) AS INTEGER) * CAST(BIN_SHR(BIN_SHL(int$16 - int$12, 32), 32) AS INTEGER), 16);
							-- return upper != point_on_line_side(tm.right if rising else tm.left, tm.bottom, x, y, dx, dy)  -- _box_crosses_line
							int$16 = IIF(bool$3, position_check$right, position_check$left);
							-- point_on_line_side, as above
							IF (int$14 = 0) THEN
								bool$3 = IIF(int$16 <= int$12, int$15 > 0, int$15 < 0);
							ELSE IF (int$15 = 0) THEN
								bool$3 = IIF(position_check$bottom <= int$13, int$14 < 0, int$14 > 0);
							ELSE
								bool$3 = BIN_SHR(CAST(BIN_SHR(BIN_SHL(position_check$bottom - int$13, 32), 32) AS INTEGER) * CAST(BIN_SHR(int$14, 16) AS INTEGER), 16) >= BIN_SHR(CAST(BIN_SHR(int$15, 16) AS INTEGER) * CAST(BIN_SHR(BIN_SHL(int$16 - int$12, 32), 32) AS INTEGER), 16);
							-- _box_crosses_line, as above
							bool$3 = upper_ <> bool$3;
						END
						-- if not _box_crosses_line(entry.x, entry.y, entry.dx, entry.dy):  -- _check_lines
						IF (bool$3) THEN
						BEGIN
							-- if tm.overrun and _already_checked(entry, left, bottom, top, column, row):
							bool$3 = position_check$overrun;
							IF (position_check$overrun) THEN bool$3 = already_checked(int$10, int$3, int$4, int$5, int$7, int$9);
							IF (NOT bool$3) THEN
							BEGIN
								-- if line.back is None or line.flags & barriers:
								FOR SELECT flags, special, front, back FROM line WHERE id = :int$11 INTO int$10, int$12, int$13, int$14 DO LEAVE;
								IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: line';
								IF (int$14 IS NULL OR BIN_AND(int$10, int$2) <> 0) THEN
								BEGIN
									-- return False
									bool$2 = FALSE;
									LEAVE check_lines;
								END
								-- opening.top = min(front.ceiling_height, back.ceiling_height)  -- line_opening in world/opening.py
								IF (int$13 IS NOT DISTINCT FROM sector$id) THEN
								BEGIN
									int$10 = sector$floor_height;
									int$15 = sector$ceiling_height;
								END
								ELSE
								BEGIN
									FOR SELECT floor_height, ceiling_height FROM sector WHERE id = :int$13 INTO int$10, int$15 DO LEAVE;
									IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
								END
								IF (int$14 IS NOT DISTINCT FROM sector$id) THEN
								BEGIN
									int$13 = sector$floor_height;
									int$16 = sector$ceiling_height;
								END
								ELSE
								BEGIN
									FOR SELECT floor_height, ceiling_height FROM sector WHERE id = :int$14 INTO int$13, int$16 DO LEAVE;
									IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
								END
								IF (NOT opening$is$read) THEN read$opening();
								opening$top = MINVALUE(int$15, int$16);
								-- opening.bottom = max(front.floor_height, back.floor_height)
								opening$bottom = MAXVALUE(int$10, int$13);
								-- opening.low_floor = min(front.floor_height, back.floor_height)
								opening$low_floor = MINVALUE(int$10, int$13);
								-- opening.range = Fixed(opening.top - opening.bottom)
								opening$range = BIN_SHR(BIN_SHL(opening$top - opening$bottom, 32), 32);
								-- if opening.top < tm.ceiling_z:  -- _narrow_to_opening
								IF (opening$top < position_check$ceiling_z) THEN
								BEGIN
									-- tm.ceiling_z = opening.top
									position_check$ceiling_z = opening$top;
									-- tm.ceiling_line = line
									position_check$ceiling_line = int$11;
								END
								-- tm.floor_z = max(tm.floor_z, opening.bottom)
								IF (position_check$floor_z < opening$bottom) THEN position_check$floor_z = opening$bottom;
								-- tm.dropoff_z = min(tm.dropoff_z, opening.low_floor)
								IF (position_check$dropoff_z > opening$low_floor) THEN position_check$dropoff_z = opening$low_floor;
								-- if line.special:
								IF (int$12 <> 0) THEN
								BEGIN
									-- if line not in tm.spechit and len(tm.spechit) < _MAX_SPECHIT:  -- _add_spechit
									bool$3 = FALSE;
									int$10 = 0;
									int$12 = OCTET_LENGTH(position_check$spechit);
									spechit = position_check$spechit;
									items: WHILE (int$10 < int$12 / 11) DO
									BEGIN
										IF (CAST(SUBSTRING(spechit FROM int$10 * 11 + 1 FOR 11) AS INTEGER) = int$11) THEN
										BEGIN
											bool$3 = TRUE;
											LEAVE items;
										END
										int$10 = int$10 + 1;
									END
									IF (NOT bool$3 AND OCTET_LENGTH(position_check$spechit) / 11 < 64) THEN
									BEGIN
										-- tm.spechit.append(line)
										position_check$spechit = IIF(OCTET_LENGTH(position_check$spechit) + 11 <= 704 OR doom$outgrown('position_check.spechit holds at most 64 items'), position_check$spechit || LPAD(int$11, 11), NULL);
										-- if len(tm.spechit) > _VANILLA_MAX_SPECHIT:
										IF (OCTET_LENGTH(position_check$spechit) / 11 > 8) THEN
											-- _spechit_overrun(line)
											spechit_overrun(int$11);
									END
								END
							END
						END
					END
				END
				-- _check_lines, as above
				int$9 = int$9 + 1;
			END
			int$7 = int$7 + 1;
		END
		-- return True
		bool$2 = TRUE;
		LEAVE check_lines;
	END
	-- return _check_lines(mo)
	RETURN bool$2;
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
	mobj$momx$changed = TRUE;
	mobj$momy$changed = TRUE;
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
DECLARE bool$2 BOOLEAN;
DECLARE sector INTEGER;
DECLARE mo_x INTEGER;
DECLARE mo_y INTEGER;
DECLARE int$2 INTEGER;
DECLARE int$3 INTEGER;
DECLARE mo_flags INTEGER;
DECLARE mo_shown_in INTEGER;
DECLARE mo_block INTEGER;
DECLARE chosen BIGINT;
BEGIN
	-- tm.float_ok = False
	position_check$float_ok = FALSE;
	-- if not check_position(mo, x, y):
	bool$2 = P_CheckPosition(mo, x, y, depth + 1);
	IF (NOT bool$2) THEN
		RETURN FALSE;
	-- sector = include_centre_sector()
	sector = include_centre_sector();
	-- if not mo.flags & mf.NOCLIP:
	IF (mo IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		mo_x = mobj$x;
		mo_y = mobj$y;
		int$2 = mobj$z;
		int$3 = mobj$height;
		mo_flags = mobj$flags;
		mo_shown_in = mobj$shown_in;
		mo_block = mobj$block;
		bool$2 = mobj$removed;
	END
	ELSE
	BEGIN
		FOR SELECT x, y, z, height, flags, shown_in, block, removed FROM mobj WHERE id = :mo INTO mo_x, mo_y, int$2, int$3, mo_flags, mo_shown_in, mo_block, bool$2 DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	IF (BIN_AND(mo_flags, 4096) = 0) THEN
	BEGIN
		-- if Fixed(tm.ceiling_z - tm.floor_z) < mo.height:
		IF (BIN_SHR(BIN_SHL(position_check$ceiling_z - position_check$floor_z, 32), 32) < int$3) THEN
			RETURN FALSE;
		-- tm.float_ok = True
		position_check$float_ok = TRUE;
		-- if not mo.flags & mf.TELEPORT and (Fixed(tm.ceiling_z - mo.z) < mo.height or Fixed(tm.floor_z - mo.z) > MAX_STEP ):
		IF (BIN_AND(mo_flags, 32768) = 0 AND (BIN_SHR(BIN_SHL(position_check$ceiling_z - int$2, 32), 32) < int$3 OR BIN_SHR(BIN_SHL(position_check$floor_z - int$2, 32), 32) > 1572864)) THEN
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
	mobj$sector = sector;
	mobj$floorz$changed = TRUE;
	mobj$x$changed = TRUE;
	mobj$y$changed = TRUE;
	mobj$sector$changed = TRUE;
	-- if mo.removed:
	IF (NOT bool$2) THEN
	BEGIN
		-- level.last_link += 1
		level$last_link = level$last_link + 1;
		-- mo.linked = level.last_link
		mobj$linked = level$last_link;
		mobj$linked$changed = TRUE;
		-- return NO_BLOCK if flags & mf.NOBLOCKMAP else block_at(block_column(x), block_row(y))  -- block_for in world/blockmap.py
		IF (BIN_AND(mo_flags, 16) <> 0) THEN chosen = -1;
		ELSE
		BEGIN
			int$2 = BIN_SHR(BIN_SHR(BIN_SHL(x - level$blocks_x, 32), 32), 23);
			int$3 = BIN_SHR(BIN_SHR(BIN_SHL(y - level$blocks_y, 32), 32), 23);
			-- if 0 <= column < level.blocks_wide and 0 <= row < level.blocks_high:  -- block_at in world/blockmap.py
			chosen = IIF(0 <= int$2 AND int$2 < level$blocks_wide AND 0 <= int$3 AND int$3 < level$blocks_high, int$3 * level$blocks_wide + int$2, -1);
		END
		-- mo.block = block_for(x, y, mo.flags)  -- set_thing_position in world/blockmap.py
		int$2 = chosen;
		IF (mo_block <> int$2) THEN
		BEGIN
			mobj$block = int$2;
			mobj$block$changed = TRUE;
		END
		-- if not mo.flags & mf.NOSECTOR:
		IF (BIN_AND(mo_flags, 8) = 0) THEN
		BEGIN
			-- mo.shown_in = sector
			IF (mo_shown_in IS DISTINCT FROM sector) THEN mobj$shown_in = sector;
		END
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
DECLARE floor INTEGER;
DECLARE inherited BIGINT;
DECLARE t INTEGER;
DECLARE position_ INTEGER;
DECLARE popped INTEGER;
DECLARE popped_x INTEGER;
DECLARE popped_y INTEGER;
DECLARE popped_dx INTEGER;
DECLARE popped_dy INTEGER;
DECLARE from_back BOOLEAN;
DECLARE mo_x INTEGER;
DECLARE mo_y INTEGER;
DECLARE point_on_line_side_result$2 BOOLEAN;
BEGIN
	floor = heap$newest;
	inherited = heap$held;
	-- while tm.spechit:
	WHILE (OCTET_LENGTH(position_check$spechit) <> 0) DO
	BEGIN
		IF (heap$held > BIN_SHL(MAXVALUE(inherited, heap$survived), 1) + 2000) THEN heap$collect(floor);
		-- line = tm.spechit.pop()
		t = OCTET_LENGTH(position_check$spechit) / 11;
		position_ = IIF(t + -1 >= 0, t + -1, doom$index(-1, t));
		popped = CAST(SUBSTRING(position_check$spechit FROM position_ * 11 + 1 FOR 11) AS INTEGER);
		position_check$spechit = SUBSTRING(position_check$spechit FROM 1 FOR position_ * 11);
		-- from_back = point_on_line_side(old_x, old_y, line.x, line.y, line.dx, line.dy)
		FOR SELECT x, y, dx, dy FROM line WHERE id = :popped INTO popped_x, popped_y, popped_dx, popped_dy DO LEAVE;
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
			mo_x = mobj$x;
			mo_y = mobj$y;
		END
		ELSE
		BEGIN
			FOR SELECT x, y FROM mobj WHERE id = :mo INTO mo_x, mo_y DO LEAVE;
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
			-- triggers.cross_special_line(line, from_back, mo)
			cross_special_line(popped, from_back, mo, depth + 1);
	END
END

-- P_TeleportMove, PIT_StompThing: go to (x, y), ignoring walls, and telefrag what is there if allowed.
-- def teleport_move(mo: Mobj, x: Fixed, y: Fixed) -> bool:
DECLARE FUNCTION teleport_move (mo INTEGER, x INTEGER, y INTEGER, depth INTEGER) RETURNS BOOLEAN AS
DECLARE floor INTEGER;
DECLARE inherited BIGINT;
DECLARE mo_radius INTEGER;
DECLARE mo_player INTEGER;
DECLARE margin BIGINT;
DECLARE block_row_result$3 INTEGER;
DECLARE block_row_result$4 INTEGER;
DECLARE bound INTEGER;
DECLARE column_ INTEGER;
DECLARE steady INTEGER;
DECLARE steady$2 BOOLEAN;
DECLARE row_ INTEGER;
DECLARE steady$3 BOOLEAN;
DECLARE block BIGINT;
DECLARE before BIGINT;
DECLARE mo$2 INTEGER;
DECLARE mo_block INTEGER;
DECLARE mo_removed BOOLEAN;
DECLARE sector_at_result INTEGER;
DECLARE chosen BIGINT;
DECLARE column$4 INTEGER;
DECLARE row$3 INTEGER;
DECLARE block$2 INTEGER;
BEGIN
	floor = heap$newest;
	inherited = heap$held;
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
	block_row_result$3 = BIN_SHR(BIN_SHR(BIN_SHL(y - margin - level$blocks_y, 32), 32), 23);
	block_row_result$4 = BIN_SHR(BIN_SHR(BIN_SHL(y + margin - level$blocks_y, 32), 32), 23);
	-- for column in range(block_column(wanted.x - margin), block_column(wanted.x + margin) + 1):  -- things_around in world/blockmap.py
	bound = BIN_SHR(BIN_SHR(BIN_SHL(x + margin - level$blocks_x, 32), 32), 23) + 1;
	column_ = BIN_SHR(BIN_SHR(BIN_SHL(x - margin - level$blocks_x, 32), 32), 23);
	steady = block_row_result$4 + 1;
	steady$2 = game$map <> 30;
	WHILE (column_ < bound) DO
	BEGIN
		IF (heap$held > BIN_SHL(MAXVALUE(inherited, heap$survived), 1) + 2000) THEN heap$collect(floor);
		-- for row in range(bottom, top + 1):
		row_ = block_row_result$3;
		steady$3 = 0 <= column_;
		WHILE (row_ < steady) DO
		BEGIN
			IF (heap$held > BIN_SHL(MAXVALUE(inherited, heap$survived), 1) + 2000) THEN heap$collect(floor);
			-- if 0 <= column < level.blocks_wide and 0 <= row < level.blocks_high:  -- block_at in world/blockmap.py
			block = IIF(steady$3 AND column_ < level$blocks_wide AND 0 <= row_ AND row_ < level$blocks_high, row_ * level$blocks_wide + column_, -1);
			-- before = level.last_link + 1  -- things_in_block in world/blockmap.py
			before = level$last_link + 1;
			-- while block != NO_BLOCK:
			repeat: WHILE (block <> -1) DO
			BEGIN
				IF (heap$held > BIN_SHL(MAXVALUE(inherited, heap$survived), 1) + 2000) THEN heap$collect(floor);
				-- return max((mo for mo in Mobj.where(block=block) if abs(mo.x - x) < mo.radius + reach and abs(mo.y - y) < mo.radius + reach and mo.id != except_id and (flags == 0 or mo.flags & flags != 0) and mo.link...  -- _newest_before in world/blockmap.py
				IF (mobj$x$changed OR mobj$y$changed OR mobj$radius$changed OR mobj$flags$changed OR mobj$block$changed OR mobj$linked$changed) THEN close$mobj();
				FOR SELECT id FROM mobj WHERE block = :block AND ABS(x - :x) < radius + :mo_radius AND ABS(y - :y) < radius + :mo_radius AND id <> :mo AND BIN_AND(flags, 4) <> 0 AND linked < :before PLAN (mobj INDEX (mobj$block)) ORDER BY linked DESC, id FETCH FIRST ROW ONLY INTO mo$2 DO LEAVE;
				IF (ROW_COUNT = 0) THEN mo$2 = NULL;
				-- if mo is None:  -- things_in_block in world/blockmap.py
				IF (mo$2 IS NULL) THEN
					LEAVE repeat;
				-- if mo.player is None and game.map != _ICON_OF_SIN:
				IF (mo_player IS NULL AND steady$2) THEN
					RETURN FALSE;
				-- hurt(other, mo, mo, TELEFRAG)
				hurt(mo$2, mo, mo, 10000, depth + 1);
				-- before = mo.linked  -- things_in_block in world/blockmap.py
				IF (mo$2 IS NOT DISTINCT FROM mobj$id) THEN
				BEGIN
					mo_block = mobj$block;
					before = mobj$linked;
					mo_removed = mobj$removed;
				END
				ELSE
				BEGIN
					FOR SELECT block, linked, removed FROM mobj WHERE id = :mo$2 INTO mo_block, before, mo_removed DO LEAVE;
					IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
				END
				-- if not mo.removed:
				IF (NOT mo_removed) THEN
					-- block = mo.block
					block = mo_block;
			END
			-- things_around, as above
			row_ = row_ + 1;
		END
		column_ = column_ + 1;
	END
	-- include_centre_sector()
	include_centre_sector();
	-- _complete_move(mo, x, y, sector_at(x, y))
	sector_at_result = sector_at(x, y);
	-- mo.sector = sector  -- set_thing_position in world/blockmap.py
	IF (mo IS DISTINCT FROM mobj$id) THEN open$mobj(mo);
	mobj$floorz = position_check$floor_z;
	mobj$ceilingz = position_check$ceiling_z;
	mobj$x = x;
	mobj$y = y;
	mobj$sector = sector_at_result;
	mobj$floorz$changed = TRUE;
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
		IF (BIN_AND(mobj$flags, 16) <> 0) THEN chosen = -1;
		ELSE
		BEGIN
			column$4 = BIN_SHR(BIN_SHR(BIN_SHL(x - level$blocks_x, 32), 32), 23);
			row$3 = BIN_SHR(BIN_SHR(BIN_SHL(y - level$blocks_y, 32), 32), 23);
			-- block_at, as above
			chosen = IIF(0 <= column$4 AND column$4 < level$blocks_wide AND 0 <= row$3 AND row$3 < level$blocks_high, row$3 * level$blocks_wide + column$4, -1);
		END
		-- mo.block = block_for(x, y, mo.flags)  -- set_thing_position in world/blockmap.py
		block$2 = chosen;
		IF (mobj$block <> block$2) THEN
		BEGIN
			mobj$block = block$2;
			mobj$block$changed = TRUE;
		END
		-- if not mo.flags & mf.NOSECTOR:
		IF (BIN_AND(mobj$flags, 8) = 0) THEN
		BEGIN
			-- mo.shown_in = sector
			IF (mobj$shown_in IS DISTINCT FROM sector_at_result) THEN mobj$shown_in = sector_at_result;
		END
	END
	-- if mo.id != turn.running:  -- schedule in world/clock.py
	IF (mo <> turn$running) THEN
		-- _schedule(mo)
		schedule_2(mo);
	RETURN TRUE;
END
