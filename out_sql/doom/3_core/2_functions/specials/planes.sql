-- Written by `doomc build`. Do not edit: change the Python and build again.
-- The functions of specials/planes.py, in doom$core. It does not load alone: see 0_index.sql.

-- T_MovePlane. Vanilla bug: a blocked last step is undone, and still counts as arriving.
-- def _move_plane(sector: Sector, is_ceiling: bool, direction: int, speed: Fixed, destination: Fixed, crush: Crush ) -> MoveResult:
DECLARE FUNCTION move_plane (sector INTEGER, is_ceiling BOOLEAN, direction INTEGER, speed INTEGER, destination INTEGER, crush INTEGER, depth INTEGER) RETURNS INTEGER AS
DECLARE chosen INTEGER;
DECLARE height INTEGER;
DECLARE arrives BOOLEAN;
DECLARE change_sector_result BOOLEAN;
BEGIN
	-- before = sector.ceiling_height if is_ceiling else sector.floor_height
	IF (is_ceiling) THEN
	BEGIN
		IF (sector IS NOT DISTINCT FROM sector$id) THEN chosen = sector$ceiling_height;
		ELSE
		BEGIN
			FOR SELECT ceiling_height FROM sector WHERE id = :sector INTO chosen DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
		END
	END
	ELSE IF (sector IS NOT DISTINCT FROM sector$id) THEN chosen = sector$floor_height;
	ELSE
	BEGIN
		FOR SELECT floor_height FROM sector WHERE id = :sector INTO chosen DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
	END
	-- height = Fixed(before + direction * speed)
	height = BIN_SHR(BIN_SHL(chosen + direction * speed, 32), 32);
	-- arrives = height > destination if direction == UP else height < destination
	arrives = IIF(direction = 1, height > destination, height < destination);
	-- if change_sector(sector, is_ceiling, destination if arrives else height, crush):
	change_sector_result = change_sector(sector, is_ceiling, IIF(arrives, destination, height), crush, depth + 1);
	IF (change_sector_result) THEN
		-- return MoveResult.PAST_DEST if arrives else MoveResult.OK
		RETURN IIF(arrives, 3, 1);
	-- if not arrives:
	IF (NOT arrives) THEN
	BEGIN
		-- if is_ceiling and direction == UP:
		IF (is_ceiling AND direction = 1) THEN
			-- return MoveResult.OK
			RETURN 1;
		-- if crush is Crush.YES and is_ceiling == (direction == DOWN):
		IF (crush = 1 AND is_ceiling = (direction = -1)) THEN
			-- return MoveResult.CRUSHED
			RETURN 2;
	END
	-- change_sector(sector, is_ceiling, before, crush)
	change_sector(sector, is_ceiling, chosen, crush, depth + 1);
	-- return MoveResult.PAST_DEST if arrives else MoveResult.CRUSHED
	RETURN IIF(arrives, 3, 2);
END

-- P_ChangeSector: set a floor's or ceiling's height, and adjust the things near the sector.
-- def change_sector(sector: Sector, is_ceiling: bool, height: Fixed, crush: Crush) -> bool:
DECLARE FUNCTION change_sector (sector INTEGER, is_ceiling BOOLEAN, height INTEGER, crush INTEGER, depth INTEGER) RETURNS BOOLEAN AS
DECLARE sector_floor_height INTEGER;
DECLARE sector_ceiling_height INTEGER;
DECLARE sector_block_left INTEGER;
DECLARE sector_block_right INTEGER;
DECLARE sector_block_bottom INTEGER;
DECLARE sector_block_top INTEGER;
DECLARE border INTEGER;
DECLARE border_neighbour INTEGER;
DECLARE border_neighbour_floor_height INTEGER;
DECLARE border_neighbour_ceiling_height INTEGER;
DECLARE border$2 INTEGER;
DECLARE border_neighbour$2 INTEGER;
DECLARE border_neighbour_floor_height$2 INTEGER;
DECLARE border_neighbour_ceiling_height$2 INTEGER;
DECLARE bound BIGINT;
DECLARE column_ BIGINT;
DECLARE steady BIGINT;
DECLARE steady$2 BOOLEAN;
DECLARE steady$3 BOOLEAN;
DECLARE row_ BIGINT;
DECLARE steady$4 BOOLEAN;
DECLARE block BIGINT;
DECLARE before BIGINT;
DECLARE total BIGINT;
DECLARE newest BIGINT;
DECLARE mobj INTEGER;
DECLARE newest_before_result INTEGER;
DECLARE newest_before_result_type INTEGER;
DECLARE newest_before_result_x INTEGER;
DECLARE newest_before_result_y INTEGER;
DECLARE newest_before_result_z INTEGER;
DECLARE newest_before_result_floorz INTEGER;
DECLARE newest_before_result_spawn_point INTEGER;
DECLARE on_floor BOOLEAN;
DECLARE thing_x INTEGER;
DECLARE thing_y INTEGER;
DECLARE thing_flags INTEGER;
DECLARE thing_sector INTEGER;
DECLARE thing_block INTEGER;
DECLARE chosen$2 INTEGER;
DECLARE chosen_floor_height INTEGER;
DECLARE chosen_ceiling_height INTEGER;
DECLARE newest_before_result_ceilingz INTEGER;
DECLARE newest_before_result_height INTEGER;
DECLARE newest_before_result_flags INTEGER;
DECLARE newest_before_result_health INTEGER;
DECLARE newest_before_result_block INTEGER;
DECLARE newest_before_result_linked BIGINT;
DECLARE newest_before_result_removed BOOLEAN;
DECLARE z$2 INTEGER;
DECLARE oldest INTEGER;
DECLARE newest_before_result_due INTEGER;
DECLARE blood INTEGER;
DECLARE first INTEGER;
DECLARE blood_momx INTEGER;
DECLARE first$2 INTEGER;
DECLARE rndtable$page CURSOR FOR (SELECT items FROM doom$rndtable$908b5291);
BEGIN
	-- if is_ceiling:
	IF (is_ceiling) THEN
	BEGIN
		-- invalidate_noise_for_heights(sector, sector.floor_height, height)
		IF (sector IS NOT DISTINCT FROM sector$id) THEN
		BEGIN
			sector_floor_height = sector$floor_height;
			sector_ceiling_height = sector$ceiling_height;
			sector_block_left = sector$block_left;
			sector_block_right = sector$block_right;
			sector_block_bottom = sector$block_bottom;
			sector_block_top = sector$block_top;
		END
		ELSE
		BEGIN
			FOR SELECT floor_height, ceiling_height, block_left, block_right, block_bottom, block_top FROM sector WHERE id = :sector INTO sector_floor_height, sector_ceiling_height, sector_block_left, sector_block_right, sector_block_bottom, sector_block_top DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
		END
		-- if not noise.maker:  -- invalidate_noise_for_heights in monsters/noise.py
		IF (noise$maker <> 0) THEN
		BEGIN
			-- for border in Border.where(sector=sector):
			rows_: FOR SELECT id, neighbour FROM border WHERE sector = :sector PLAN (border ORDER border$sector) ORDER BY sector, id INTO border, border_neighbour DO
			BEGIN
				-- if neighbour is None or neighbour is sector:
				IF (NOT (border_neighbour IS NULL OR border_neighbour = sector)) THEN
				BEGIN
					-- return Fixed(min(ceiling, neighbour.ceiling_height) - max(floor, neighbour.floor_height)) > 0  -- _is_open_to in monsters/noise.py
					IF (border_neighbour IS NOT DISTINCT FROM sector$id) THEN
					BEGIN
						border_neighbour_floor_height = sector$floor_height;
						border_neighbour_ceiling_height = sector$ceiling_height;
					END
					ELSE
					BEGIN
						FOR SELECT floor_height, ceiling_height FROM sector WHERE id = :border_neighbour INTO border_neighbour_floor_height, border_neighbour_ceiling_height DO LEAVE;
						IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
					END
					-- if _is_open_to(floor, ceiling, neighbour) != _is_open_to(sector.floor_height, sector.ceiling_height, neighbour ):  -- invalidate_noise_for_heights in monsters/noise.py
					IF ((BIN_SHR(BIN_SHL(MINVALUE(height, border_neighbour_ceiling_height) - MAXVALUE(sector_floor_height, border_neighbour_floor_height), 32), 32) > 0) <> (BIN_SHR(BIN_SHL(MINVALUE(sector_ceiling_height, border_neighbour_ceiling_height) - MAXVALUE(sector_floor_height, border_neighbour_floor_height), 32), 32) > 0)) THEN
					BEGIN
						-- noise.maker = 0
						noise$maker = 0;
						LEAVE rows_;
					END
				END
			END
		END
		-- sector.ceiling_height = height
		IF (sector IS NOT DISTINCT FROM sector$id) THEN
		BEGIN
			sector$ceiling_height = height;
			sector$ceiling_height$changed = TRUE;
		END
		ELSE
		BEGIN
			UPDATE sector SET ceiling_height = :height WHERE id = :sector AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
		END
	END
	ELSE
	BEGIN
		-- invalidate_noise_for_heights(sector, height, sector.ceiling_height)
		IF (sector IS NOT DISTINCT FROM sector$id) THEN
		BEGIN
			sector_floor_height = sector$floor_height;
			sector_ceiling_height = sector$ceiling_height;
			sector_block_left = sector$block_left;
			sector_block_right = sector$block_right;
			sector_block_bottom = sector$block_bottom;
			sector_block_top = sector$block_top;
		END
		ELSE
		BEGIN
			FOR SELECT floor_height, ceiling_height, block_left, block_right, block_bottom, block_top FROM sector WHERE id = :sector INTO sector_floor_height, sector_ceiling_height, sector_block_left, sector_block_right, sector_block_bottom, sector_block_top DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
		END
		-- invalidate_noise_for_heights, as above
		IF (noise$maker <> 0) THEN
		BEGIN
			rows$2: FOR SELECT id, neighbour FROM border WHERE sector = :sector PLAN (border ORDER border$sector) ORDER BY sector, id INTO border$2, border_neighbour$2 DO
			BEGIN
				IF (NOT (border_neighbour$2 IS NULL OR border_neighbour$2 = sector)) THEN
				BEGIN
					-- _is_open_to, as above
					IF (border_neighbour$2 IS NOT DISTINCT FROM sector$id) THEN
					BEGIN
						border_neighbour_floor_height$2 = sector$floor_height;
						border_neighbour_ceiling_height$2 = sector$ceiling_height;
					END
					ELSE
					BEGIN
						FOR SELECT floor_height, ceiling_height FROM sector WHERE id = :border_neighbour$2 INTO border_neighbour_floor_height$2, border_neighbour_ceiling_height$2 DO LEAVE;
						IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
					END
					-- invalidate_noise_for_heights, as above
					IF ((BIN_SHR(BIN_SHL(MINVALUE(sector_ceiling_height, border_neighbour_ceiling_height$2) - MAXVALUE(height, border_neighbour_floor_height$2), 32), 32) > 0) <> (BIN_SHR(BIN_SHL(MINVALUE(sector_ceiling_height, border_neighbour_ceiling_height$2) - MAXVALUE(sector_floor_height, border_neighbour_floor_height$2), 32), 32) > 0)) THEN
					BEGIN
						noise$maker = 0;
						LEAVE rows$2;
					END
				END
			END
		END
		-- sector.floor_height = height
		IF (sector IS NOT DISTINCT FROM sector$id) THEN
		BEGIN
			sector$floor_height = height;
			sector$floor_height$changed = TRUE;
		END
		ELSE
		BEGIN
			UPDATE sector SET floor_height = :height WHERE id = :sector AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
		END
	END
	-- collision.tm.no_fit = False
	position_check$no_fit = FALSE;
	-- collision.tm.crush_change = crush is not Crush.NO
	position_check$crush_change = crush <> 0;
	-- for column in range(sector.block_left, sector.block_right + 1):
	bound = sector_block_right + 1;
	column_ = sector_block_left;
	steady = sector_block_top + 1;
	steady$2 = game$mode = 2;
	steady$3 = BIN_AND(level$time, 3) = 0;
	OPEN rndtable$page; FETCH rndtable$page;
	WHILE (column_ < bound) DO
	BEGIN
		-- for row in range(sector.block_bottom, sector.block_top + 1):
		row_ = sector_block_bottom;
		steady$4 = 0 <= column_;
		WHILE (row_ < steady) DO
		BEGIN
			-- for mo in things_in_block(block_at(column, row)):
			block = IIF(steady$4 AND column_ < level$blocks_wide AND 0 <= row_ AND row_ < level$blocks_high, CAST(row_ AS INTEGER) * level$blocks_wide + column_, -1);
			-- before = level.last_link + 1  -- things_in_block in world/blockmap.py
			before = level$last_link + 1;
			-- while block != NO_BLOCK:
			repeat: WHILE (block <> -1) DO
			BEGIN
				-- newest = max((mo.linked for mo in Mobj.where(block=block) if mo.id != except_id and (flags == 0 or mo.flags & flags != 0) and abs(mo.x - x) < mo.radius + reach and abs(mo.y - y) < mo.radius + reach an...  -- _newest_before in world/blockmap.py
				IF (mobj$block$changed OR mobj$linked$changed) THEN close$mobj();
				FOR SELECT MAX(linked) FROM mobj WHERE block = :block AND id <> -1 AND linked < :before INTO total DO LEAVE;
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
				-- on_floor = mo.z == mo.floorz  -- _thing_height_clip
				IF (newest_before_result IS NOT DISTINCT FROM mobj$id) THEN
				BEGIN
					newest_before_result_type = mobj$type;
					newest_before_result_x = mobj$x;
					newest_before_result_y = mobj$y;
					newest_before_result_z = mobj$z;
					newest_before_result_floorz = mobj$floorz;
					newest_before_result_spawn_point = mobj$spawn_point;
				END
				ELSE
				BEGIN
					FOR SELECT type, x, y, z, floorz, spawn_point FROM mobj WHERE id = :newest_before_result INTO newest_before_result_type, newest_before_result_x, newest_before_result_y, newest_before_result_z, newest_before_result_floorz, newest_before_result_spawn_point DO LEAVE;
					IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
				END
				on_floor = newest_before_result_z = newest_before_result_floorz;
				-- collision.check_position(mo, mo.x, mo.y)
				P_CheckPosition(newest_before_result, newest_before_result_x, newest_before_result_y, depth + 1);
				-- mo = tm.thing  -- include_centre_sector in world/collision.py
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
				-- z = mo.z  -- _thing_height_clip
				IF (newest_before_result IS NOT DISTINCT FROM mobj$id) THEN
				BEGIN
					newest_before_result_z = mobj$z;
					newest_before_result_floorz = mobj$floorz;
					newest_before_result_ceilingz = mobj$ceilingz;
					newest_before_result_height = mobj$height;
					newest_before_result_flags = mobj$flags;
					newest_before_result_health = mobj$health;
					newest_before_result_block = mobj$block;
					newest_before_result_linked = mobj$linked;
					newest_before_result_removed = mobj$removed;
				END
				ELSE
				BEGIN
					FOR SELECT z, floorz, ceilingz, height, flags, health, block, linked, removed FROM mobj WHERE id = :newest_before_result INTO newest_before_result_z, newest_before_result_floorz, newest_before_result_ceilingz, newest_before_result_height, newest_before_result_flags, newest_before_result_health, newest_before_result_block, newest_before_result_linked, newest_before_result_removed DO LEAVE;
					IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
				END
				z$2 = newest_before_result_z;
				-- if on_floor:
				IF (on_floor) THEN
					-- z = floor
					z$2 = position_check$floor_z;
				-- elif Fixed(z + mo.height) > ceiling:
				ELSE IF (BIN_SHR(BIN_SHL(newest_before_result_z + newest_before_result_height, 32), 32) > position_check$ceiling_z) THEN
					-- z = Fixed(ceiling - mo.height)
					z$2 = BIN_SHR(BIN_SHL(position_check$ceiling_z - newest_before_result_height, 32), 32);
				-- if mo.z != z or mo.floorz != floor or mo.ceilingz != ceiling:
				IF (NOT (newest_before_result_z = z$2 AND newest_before_result_floorz = position_check$floor_z) OR newest_before_result_ceilingz <> position_check$ceiling_z) THEN
				BEGIN
					-- mo.ceilingz = ceiling
					IF (newest_before_result IS DISTINCT FROM mobj$id) THEN open$mobj(newest_before_result);
					mobj$z = z$2;
					mobj$floorz = position_check$floor_z;
					mobj$ceilingz = position_check$ceiling_z;
					-- if mo.id != turn.running:  -- schedule in world/clock.py
					IF (newest_before_result <> turn$running) THEN
						-- _schedule(mo)
						schedule_2(newest_before_result);
				END
				-- if not _thing_height_clip(mo):
				IF (BIN_SHR(BIN_SHL(position_check$ceiling_z - position_check$floor_z, 32), 32) < newest_before_result_height) THEN
				BEGIN
					-- if mo.health <= 0:  -- _crush_thing
					IF (newest_before_result_health <= 0) THEN
					BEGIN
						-- set_state(mo, st.GIBS)
						set_state(newest_before_result, 895, depth + 1);
						-- mo.flags &= ~mf.SOLID
						IF (newest_before_result IS NOT DISTINCT FROM mobj$id) THEN
						BEGIN
							newest_before_result_flags = mobj$flags;
							newest_before_result_block = mobj$block;
							newest_before_result_linked = mobj$linked;
							newest_before_result_removed = mobj$removed;
						END
						ELSE
						BEGIN
							FOR SELECT flags, block, linked, removed FROM mobj WHERE id = :newest_before_result INTO newest_before_result_flags, newest_before_result_block, newest_before_result_linked, newest_before_result_removed DO LEAVE;
							IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
						END
						-- mo.radius = 0
						IF (newest_before_result IS DISTINCT FROM mobj$id) THEN open$mobj(newest_before_result);
						mobj$flags = BIN_AND(newest_before_result_flags, -3);
						mobj$height = 0;
						mobj$radius = 0;
						mobj$flags$changed = TRUE;
						mobj$radius$changed = TRUE;
					END
					-- elif mo.flags & mf.DROPPED:
					ELSE IF (BIN_AND(newest_before_result_flags, 131072) <> 0) THEN
					BEGIN
						-- if mo.removed:  -- remove in world/lifecycle.py
						IF (NOT newest_before_result_removed) THEN
						BEGIN
							-- if game.mode is Mode.ALTDEATH and mo.flags & (mf.SPECIAL | mf.DROPPED) == mf.SPECIAL:
							IF (steady$2 AND BIN_AND(newest_before_result_flags, 131073) = 1) THEN
							BEGIN
								-- if spawn_point is None or mo.type == mt.INV or mo.type == mt.INS:  -- _queue_item in world/lifecycle.py
								IF (newest_before_result_spawn_point IS NOT NULL AND newest_before_result_type <> 56 AND newest_before_result_type <> 58) THEN
								BEGIN
									-- newest = TakenItem(spawn_point=spawn_point, taken_at=level.time)
									taken_item$last$id = taken_item$last$id + 1;
									INSERT INTO taken_item (id, spawn_point, taken_at) VALUES (:taken_item$last$id, :newest_before_result_spawn_point, :level$time);
									-- oldest = TakenItem.find(newest.id - _ITEM_QUEUE_SIZE)
									FOR SELECT id FROM taken_item WHERE id = :taken_item$last$id - 127 INTO oldest DO LEAVE;
									IF (ROW_COUNT = 0) THEN oldest = NULL;
									-- if oldest is not None:
									IF (oldest IS NOT NULL) THEN
									BEGIN
										-- oldest.delete()
										DELETE FROM taken_item WHERE id = :oldest AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
										IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: taken_item';
									END
								END
							END
							-- if mo.due <= IDLING:  -- wake in world/clock.py
							IF (newest_before_result IS NOT DISTINCT FROM mobj$id) THEN newest_before_result_due = mobj$due;
							ELSE
							BEGIN
								FOR SELECT due FROM mobj WHERE id = :newest_before_result INTO newest_before_result_due DO LEAVE;
								IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
							END
							IF (newest_before_result_due <= -4) THEN
								-- _stop_idling(mo)
								stop_idling(newest_before_result);
							-- mo.removed = True  -- remove in world/lifecycle.py
							newest_before_result_removed = TRUE;
							IF (newest_before_result IS DISTINCT FROM mobj$id) THEN open$mobj(newest_before_result);
							mobj$removed = TRUE;
							mobj$removed$changed = TRUE;
							-- if mo.due != due:  -- set_due in world/clock.py
							IF (mobj$due <> -3) THEN
							BEGIN
								-- mo.due = due
								mobj$due = -3;
								mobj$due$changed = TRUE;
								-- if mo.id > turn.counted and mo.id != turn.running:
								IF (newest_before_result > turn$counted AND newest_before_result <> turn$running) THEN
									-- turn.things_changed = True
									turn$things_changed = TRUE;
							END
							-- mo.block = NO_BLOCK  -- remove in world/lifecycle.py
							newest_before_result_block = -1;
							-- mo.shown_in = None
							mobj$block = -1;
							mobj$shown_in = NULL;
							mobj$block$changed = TRUE;
						END
					END
					-- elif mo.flags & mf.SHOOTABLE:  -- _crush_thing
					ELSE IF (BIN_AND(newest_before_result_flags, 4) <> 0) THEN
					BEGIN
						-- collision.tm.no_fit = True
						position_check$no_fit = TRUE;
						-- if collision.tm.crush_change and level.time & 3 == 0:
						IF (position_check$crush_change AND steady$3) THEN
						BEGIN
							-- hurt(mo, None, None, 10)
							hurt(newest_before_result, NULL, NULL, 10, depth + 1);
							-- blood = spawn(mo.x, mo.y, Fixed(mo.z + cdiv(mo.height, 2)), mt.BLOOD)
							IF (newest_before_result IS NOT DISTINCT FROM mobj$id) THEN
							BEGIN
								newest_before_result_x = mobj$x;
								newest_before_result_y = mobj$y;
								newest_before_result_z = mobj$z;
								newest_before_result_height = mobj$height;
								newest_before_result_block = mobj$block;
								newest_before_result_linked = mobj$linked;
								newest_before_result_removed = mobj$removed;
							END
							ELSE
							BEGIN
								FOR SELECT x, y, z, height, block, linked, removed FROM mobj WHERE id = :newest_before_result INTO newest_before_result_x, newest_before_result_y, newest_before_result_z, newest_before_result_height, newest_before_result_block, newest_before_result_linked, newest_before_result_removed DO LEAVE;
								IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
							END
							blood = spawn$2(newest_before_result_x, newest_before_result_y, BIN_SHR(BIN_SHL(newest_before_result_z + newest_before_result_height / 2, 32), 32), 38);
							-- game.random_index = (game.random_index + 1) & 255  -- random in randomness.py
							game$random_index = MOD(game$random_index + 1, 256);
							-- return RNDTABLE[game.random_index]
							first = ASCII_VAL(SUBSTRING(rndtable$page.items FROM game$random_index + 1 FOR 1));
							-- random, as above
							game$random_index = MOD(game$random_index + 1, 256);
							-- blood.momx = sub_random() << 12  -- _crush_thing
							blood_momx = BIN_SHL(first - ASCII_VAL(SUBSTRING(rndtable$page.items FROM game$random_index + 1 FOR 1)), 12);
							-- random, as above
							game$random_index = MOD(game$random_index + 1, 256);
							first$2 = ASCII_VAL(SUBSTRING(rndtable$page.items FROM game$random_index + 1 FOR 1));
							game$random_index = MOD(game$random_index + 1, 256);
							-- blood.momy = sub_random() << 12  -- _crush_thing
							IF (blood IS DISTINCT FROM mobj$id) THEN open$mobj(blood);
							mobj$momx = blood_momx;
							mobj$momy = BIN_SHL(first$2 - ASCII_VAL(SUBSTRING(rndtable$page.items FROM game$random_index + 1 FOR 1)), 12);
							-- schedule, as above
							IF (blood <> turn$running) THEN
								schedule_2(blood);
						END
					END
				END
				-- before = mo.linked  -- things_in_block in world/blockmap.py
				before = newest_before_result_linked;
				-- if not mo.removed:
				IF (NOT newest_before_result_removed) THEN
					-- block = mo.block
					block = newest_before_result_block;
			END
			-- for row in range(sector.block_bottom, sector.block_top + 1):
			row_ = row_ + 1;
		END
		-- for column in range(sector.block_left, sector.block_right + 1):
		column_ = column_ + 1;
	END
	-- return not collision.tm.no_fit
	RETURN NOT position_check$no_fit;
END
