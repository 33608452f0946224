-- Written by `doomc build`. Do not edit: change the Python and build again.
-- The functions of specials/doors.py, in doom$core. It does not load alone: see 0_index.sql.

-- def _add_door(sector: Sector, style: Door, direction: int) -> Thinker:
DECLARE FUNCTION add_door (sector INTEGER, style INTEGER, direction INTEGER) RETURNS INTEGER AS
DECLARE sector_tag INTEGER;
DECLARE height BIGINT;
DECLARE border INTEGER;
DECLARE border_neighbour INTEGER;
DECLARE border_neighbour_ceiling_height INTEGER;
BEGIN
	-- level.last_thinker += 1  -- add_thinker in specials/thinkers.py
	level$last_thinker = level$last_thinker + 1;
	-- turn.thinkers_changed = True
	turn$thinkers_changed = TRUE;
	-- return Thinker(id=level.last_thinker, machine=machine, sector=sector, after=level.last_serial, due=due)
	INSERT INTO thinker (id, machine, sector, after, due) VALUES (:level$last_thinker, 1, :sector, :level$last_serial, -2);
	-- mover.speed = speed  -- add_mover in specials/thinkers.py
	IF (level$last_thinker IS DISTINCT FROM thinker$id) THEN open$thinker(level$last_thinker);
	thinker$style = style;
	thinker$direction = direction;
	thinker$speed = 131072;
	-- mover.tag = sector.tag
	IF (sector IS NOT DISTINCT FROM sector$id) THEN sector_tag = sector$tag;
	ELSE
	BEGIN
		FOR SELECT tag FROM sector WHERE id = :sector INTO sector_tag DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
	END
	thinker$tag = sector_tag;
	thinker$tag$changed = TRUE;
	-- sector.mover = mover
	IF (sector IS NOT DISTINCT FROM sector$id) THEN
	BEGIN
		sector$mover = level$last_thinker;
		sector$mover$changed = TRUE;
	END
	ELSE
	BEGIN
		UPDATE sector SET mover = :level$last_thinker WHERE id = :sector AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
	END
	-- height = MAXINT  -- lowest_ceiling in specials/neighbours.py
	height = 2147483647;
	-- for border in Border.where(sector=sector):  -- neighbours in specials/neighbours.py
	FOR SELECT id, neighbour FROM border WHERE sector = :sector PLAN (border ORDER border$sector) ORDER BY sector, id INTO border, border_neighbour DO
	BEGIN
		-- if neighbour is not None:
		IF (border_neighbour IS NOT NULL) THEN
		BEGIN
			-- height = min(height, other.ceiling_height)  -- lowest_ceiling in specials/neighbours.py
			IF (border_neighbour IS NOT DISTINCT FROM sector$id) THEN border_neighbour_ceiling_height = sector$ceiling_height;
			ELSE
			BEGIN
				FOR SELECT ceiling_height FROM sector WHERE id = :border_neighbour INTO border_neighbour_ceiling_height DO LEAVE;
				IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
			END
			IF (height > border_neighbour_ceiling_height) THEN height = border_neighbour_ceiling_height;
		END
	END
	-- door.high = Fixed(lowest_ceiling(sector) - 4 * FRACUNIT)
	thinker$high = BIN_SHR(BIN_SHL(CAST(height AS INTEGER) - 262144, 32), 32);
	-- return door
	RETURN level$last_thinker;
END

-- EV_DoDoor.
-- def do_door(tag: int, style: Door) -> bool:
DECLARE FUNCTION do_door (tag INTEGER, style INTEGER) RETURNS BOOLEAN AS
DECLARE started BOOLEAN;
DECLARE sector INTEGER;
DECLARE sector_ceiling_height INTEGER;
DECLARE sector_tag INTEGER;
DECLARE sector_centre_x INTEGER;
DECLARE sector_centre_y INTEGER;
DECLARE sector_mover INTEGER;
DECLARE speed INTEGER;
DECLARE height BIGINT;
DECLARE border INTEGER;
DECLARE border_neighbour INTEGER;
DECLARE border_neighbour_ceiling_height INTEGER;
DECLARE speed$2 INTEGER;
DECLARE height$2 BIGINT;
DECLARE border$2 INTEGER;
DECLARE border_neighbour$2 INTEGER;
DECLARE border_neighbour_ceiling_height$2 INTEGER;
DECLARE last_thinker_high INTEGER;
BEGIN
	-- started = False
	started = FALSE;
	-- for sector in Sector.where(tag=tag):
	IF (sector$ceiling_height$changed OR sector$tag$changed OR sector$centre_x$changed OR sector$centre_y$changed) THEN close$sector();
	FOR SELECT id, ceiling_height, tag, centre_x, centre_y FROM sector WHERE tag = :tag PLAN (sector ORDER sector$tag) ORDER BY tag, id INTO sector, sector_ceiling_height, sector_tag, sector_centre_x, sector_centre_y DO
	BEGIN
		-- if sector.mover is not None:
		IF (sector IS NOT DISTINCT FROM sector$id) THEN sector_mover = sector$mover;
		ELSE
		BEGIN
			FOR SELECT mover FROM sector WHERE id = :sector INTO sector_mover DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
		END
		IF (sector_mover IS NULL) THEN
		BEGIN
			-- started = True
			started = TRUE;
			-- if style is Door.CLOSE or style is Door.BLAZE_CLOSE or style is Door.CLOSE_FOR_30_SECONDS:
			IF (style = 3 OR style = 8 OR style = 4) THEN
			BEGIN
				-- door = add_mover(Machine.DOOR, sector, style, direction, 4 * _DOOR_SPEED if style in _BLAZING else _DOOR_SPEED )  -- _add_door
				speed = IIF(style >= 6, 524288, 131072);
				-- level.last_thinker += 1  -- add_thinker in specials/thinkers.py
				level$last_thinker = level$last_thinker + 1;
				-- turn.thinkers_changed = True
				turn$thinkers_changed = TRUE;
				-- return Thinker(id=level.last_thinker, machine=machine, sector=sector, after=level.last_serial, due=due)
				INSERT INTO thinker (id, machine, sector, after, due) VALUES (:level$last_thinker, 1, :sector, :level$last_serial, -2);
				-- mover.tag = sector.tag  -- add_mover in specials/thinkers.py
				IF (level$last_thinker IS DISTINCT FROM thinker$id) THEN open$thinker(level$last_thinker);
				thinker$style = style;
				thinker$direction = -1;
				thinker$speed = speed;
				thinker$tag = sector_tag;
				thinker$tag$changed = TRUE;
				-- sector.mover = mover
				IF (sector IS NOT DISTINCT FROM sector$id) THEN
				BEGIN
					sector$mover = level$last_thinker;
					sector$mover$changed = TRUE;
				END
				ELSE
				BEGIN
					UPDATE sector SET mover = :level$last_thinker WHERE id = :sector AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
					IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
				END
				-- height = MAXINT  -- lowest_ceiling in specials/neighbours.py
				height = 2147483647;
				-- for border in Border.where(sector=sector):  -- neighbours in specials/neighbours.py
				FOR SELECT id, neighbour FROM border WHERE sector = :sector PLAN (border ORDER border$sector) ORDER BY sector, id INTO border, border_neighbour DO
				BEGIN
					-- if neighbour is not None:
					IF (border_neighbour IS NOT NULL) THEN
					BEGIN
						-- height = min(height, other.ceiling_height)  -- lowest_ceiling in specials/neighbours.py
						IF (border_neighbour IS NOT DISTINCT FROM sector$id) THEN border_neighbour_ceiling_height = sector$ceiling_height;
						ELSE
						BEGIN
							FOR SELECT ceiling_height FROM sector WHERE id = :border_neighbour INTO border_neighbour_ceiling_height DO LEAVE;
							IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
						END
						IF (height > border_neighbour_ceiling_height) THEN height = border_neighbour_ceiling_height;
					END
				END
				-- door.high = Fixed(lowest_ceiling(sector) - 4 * FRACUNIT)  -- _add_door
				thinker$high = BIN_SHR(BIN_SHL(CAST(height AS INTEGER) - 262144, 32), 32);
				-- if style is Door.CLOSE_FOR_30_SECONDS:
				IF (style = 4) THEN
					-- door.high = sector.ceiling_height
					thinker$high = sector_ceiling_height;
				-- sounds.count += 1  -- _record in sound.py
				sounds$count = sounds$count + 1;
				-- Sound(id=sounds.count, sound=sound, origin=origin, x=x, y=y)
				INSERT INTO sound (id, sound, origin, x, y) VALUES (:sounds$count, IIF(:style >= 6, 89, 21), -1 - :sector, :sector_centre_x, :sector_centre_y);
			END
			ELSE
			BEGIN
				-- _add_door, as above
				speed$2 = IIF(style >= 6, 524288, 131072);
				-- add_thinker, as above
				level$last_thinker = level$last_thinker + 1;
				turn$thinkers_changed = TRUE;
				INSERT INTO thinker (id, machine, sector, after, due) VALUES (:level$last_thinker, 1, :sector, :level$last_serial, -2);
				-- add_mover, as above
				IF (level$last_thinker IS DISTINCT FROM thinker$id) THEN open$thinker(level$last_thinker);
				thinker$style = style;
				thinker$direction = 1;
				thinker$speed = speed$2;
				thinker$tag = sector_tag;
				thinker$tag$changed = TRUE;
				IF (sector IS NOT DISTINCT FROM sector$id) THEN
				BEGIN
					sector$mover = level$last_thinker;
					sector$mover$changed = TRUE;
				END
				ELSE
				BEGIN
					UPDATE sector SET mover = :level$last_thinker WHERE id = :sector AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
					IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
				END
				-- lowest_ceiling, as above
				height$2 = 2147483647;
				-- neighbours, as above
				FOR SELECT id, neighbour FROM border WHERE sector = :sector PLAN (border ORDER border$sector) ORDER BY sector, id INTO border$2, border_neighbour$2 DO
				BEGIN
					IF (border_neighbour$2 IS NOT NULL) THEN
					BEGIN
						-- lowest_ceiling, as above
						IF (border_neighbour$2 IS NOT DISTINCT FROM sector$id) THEN border_neighbour_ceiling_height$2 = sector$ceiling_height;
						ELSE
						BEGIN
							FOR SELECT ceiling_height FROM sector WHERE id = :border_neighbour$2 INTO border_neighbour_ceiling_height$2 DO LEAVE;
							IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
						END
						IF (height$2 > border_neighbour_ceiling_height$2) THEN height$2 = border_neighbour_ceiling_height$2;
					END
				END
				-- _add_door, as above
				last_thinker_high = BIN_SHR(BIN_SHL(CAST(height$2 AS INTEGER) - 262144, 32), 32);
				thinker$high = last_thinker_high;
				-- elif _add_door(sector, style, UP).high != sector.ceiling_height:
				IF (last_thinker_high <> sector_ceiling_height) THEN
				BEGIN
					-- _record, as above
					sounds$count = sounds$count + 1;
					INSERT INTO sound (id, sound, origin, x, y) VALUES (:sounds$count, IIF(:style >= 6, 88, 20), -1 - :sector, :sector_centre_x, :sector_centre_y);
				END
			END
		END
	END
	-- return started
	RETURN started;
END

-- T_VerticalDoor.
-- def door_think(door: Thinker) -> None:
DECLARE FUNCTION door_think (door INTEGER, depth INTEGER) RETURNS BOOLEAN AS
DECLARE door_style INTEGER;
DECLARE door_direction INTEGER;
DECLARE door_count INTEGER;
BEGIN
	-- if door.direction == DOWN:
	IF (door IS NOT DISTINCT FROM thinker$id) THEN
	BEGIN
		door_style = thinker$style;
		door_direction = thinker$direction;
		door_count = thinker$count;
	END
	ELSE
	BEGIN
		FOR SELECT style, direction, "COUNT" FROM thinker WHERE id = :door INTO door_style, door_direction, door_count DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: thinker';
	END
	IF (door_direction = -1) THEN
	BEGIN
		-- _close(door, Door(door.style))
		IF (NOT (door_style >= 1 AND door_style <= 8)) THEN EXCEPTION doom$error 'ValueError: not a valid Door';
		close_(door, door_style, depth + 1);
	END
	-- elif door.direction == UP:
	ELSE IF (door_direction = 1) THEN
	BEGIN
		-- _open(door, Door(door.style))
		IF (NOT (door_style >= 1 AND door_style <= 8)) THEN EXCEPTION doom$error 'ValueError: not a valid Door';
		open_(door, door_style, depth + 1);
	END
	ELSE
	BEGIN
		-- door.count -= 1
		door_count = door_count - 1;
		IF (door IS DISTINCT FROM thinker$id) THEN open$thinker(door);
		thinker$count = door_count;
		-- if door.count == 0:
		IF (door_count = 0) THEN
		BEGIN
			-- _end_wait(door, Door(door.style))
			IF (NOT (door_style >= 1 AND door_style <= 8)) THEN EXCEPTION doom$error 'ValueError: not a valid Door';
			end_wait(door, door_style);
		END
	END
END

-- def _end_wait(door: Thinker, style: Door) -> None:
DECLARE FUNCTION end_wait (door INTEGER, style INTEGER) RETURNS BOOLEAN AS
DECLARE sound INTEGER;
DECLARE door_sector_centre_x INTEGER;
DECLARE door_sector_centre_y INTEGER;
BEGIN
	-- if style is Door.NORMAL or style is Door.BLAZE_NORMAL:
	IF (style = 1 OR style = 6) THEN
	BEGIN
		-- door.direction = DOWN
		IF (door IS DISTINCT FROM thinker$id) THEN open$thinker(door);
		thinker$direction = -1;
		-- start_sector_sound(door.sector, _closing_sound(style))
		sound = IIF(style >= 6, 89, 21);
		-- _record(sound, -1 - sector.id, sector.centre_x, sector.centre_y)  -- start_sector_sound in sound.py
		IF (thinker$sector IS NOT DISTINCT FROM sector$id) THEN
		BEGIN
			door_sector_centre_x = sector$centre_x;
			door_sector_centre_y = sector$centre_y;
		END
		ELSE
		BEGIN
			FOR SELECT centre_x, centre_y FROM sector WHERE id = :thinker$sector INTO door_sector_centre_x, door_sector_centre_y DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
		END
		-- sounds.count += 1  -- _record in sound.py
		sounds$count = sounds$count + 1;
		-- Sound(id=sounds.count, sound=sound, origin=origin, x=x, y=y)
		INSERT INTO sound (id, sound, origin, x, y) VALUES (:sounds$count, :sound, -1 - :thinker$sector, :door_sector_centre_x, :door_sector_centre_y);
		RETURN NULL;
	END
	-- if style is Door.OPEN_AFTER_5_MINUTES:
	IF (style = 5) THEN
	BEGIN
		-- door.style = Door.NORMAL
		IF (door IS DISTINCT FROM thinker$id) THEN open$thinker(door);
		thinker$style = 1;
	END
	-- door.direction = UP
	IF (door IS DISTINCT FROM thinker$id) THEN open$thinker(door);
	thinker$direction = 1;
	-- start_sector_sound, as above
	IF (thinker$sector IS NOT DISTINCT FROM sector$id) THEN
	BEGIN
		door_sector_centre_x = sector$centre_x;
		door_sector_centre_y = sector$centre_y;
	END
	ELSE
	BEGIN
		FOR SELECT centre_x, centre_y FROM sector WHERE id = :thinker$sector INTO door_sector_centre_x, door_sector_centre_y DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
	END
	-- _record, as above
	sounds$count = sounds$count + 1;
	INSERT INTO sound (id, sound, origin, x, y) VALUES (:sounds$count, 20, -1 - :thinker$sector, :door_sector_centre_x, :door_sector_centre_y);
END

-- def _close(door: Thinker, style: Door) -> None:
DECLARE FUNCTION close_ (door INTEGER, style INTEGER, depth INTEGER) RETURNS BOOLEAN AS
DECLARE door_sector INTEGER;
DECLARE door_speed INTEGER;
DECLARE door_sector_floor_height INTEGER;
DECLARE door_sector_centre_x INTEGER;
DECLARE door_sector_centre_y INTEGER;
DECLARE outcome INTEGER;
BEGIN
	-- sector = door.sector
	IF (door IS NOT DISTINCT FROM thinker$id) THEN
	BEGIN
		door_sector = thinker$sector;
		door_speed = thinker$speed;
	END
	ELSE
	BEGIN
		FOR SELECT sector, speed FROM thinker WHERE id = :door INTO door_sector, door_speed DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: thinker';
	END
	-- outcome = planes.move_ceiling(sector, DOWN, door.speed, sector.floor_height)
	IF (door_sector IS NOT DISTINCT FROM sector$id) THEN
	BEGIN
		door_sector_floor_height = sector$floor_height;
		door_sector_centre_x = sector$centre_x;
		door_sector_centre_y = sector$centre_y;
	END
	ELSE
	BEGIN
		FOR SELECT floor_height, centre_x, centre_y FROM sector WHERE id = :door_sector INTO door_sector_floor_height, door_sector_centre_x, door_sector_centre_y DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
	END
	-- return _move_plane(sector, True, direction, speed, destination, crush)  -- move_ceiling in specials/planes.py
	outcome = move_plane(door_sector, TRUE, -1, door_speed, door_sector_floor_height, 0, depth + 1);
	-- if outcome is planes.MoveResult.CRUSHED and style is not Door.CLOSE and style is not Door.BLAZE_CLOSE:
	IF (outcome = 2 AND style <> 3 AND style <> 8) THEN
	BEGIN
		-- door.direction = UP
		IF (door IS NOT DISTINCT FROM thinker$id) THEN thinker$direction = 1;
		ELSE
		BEGIN
			UPDATE thinker SET direction = 1 WHERE id = :door AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: thinker';
		END
		-- sounds.count += 1  -- _record in sound.py
		sounds$count = sounds$count + 1;
		-- Sound(id=sounds.count, sound=sound, origin=origin, x=x, y=y)
		INSERT INTO sound (id, sound, origin, x, y) VALUES (:sounds$count, 20, -1 - :door_sector, :door_sector_centre_x, :door_sector_centre_y);
	END
	-- elif outcome is planes.MoveResult.PAST_DEST:
	ELSE IF (outcome = 3) THEN
	BEGIN
		-- case Door.BLAZE_NORMAL | Door.BLAZE_CLOSE:
		IF (style IN (6, 8)) THEN
		BEGIN
			-- mover.sector.mover = None  -- remove_mover in specials/thinkers.py
			IF (door_sector IS DISTINCT FROM sector$id) THEN open$sector(door_sector);
			sector$mover = NULL;
			sector$mover$changed = TRUE;
			-- mover.delete()
			DELETE FROM thinker WHERE id = :door AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: thinker';
			IF (door IS NOT DISTINCT FROM thinker$id) THEN
			BEGIN
				thinker$id = NULL;
				thinker$due$changed = FALSE;
				thinker$tag$changed = FALSE;
				thinker$stoppable$changed = FALSE;
			END
			-- _record, as above
			sounds$count = sounds$count + 1;
			INSERT INTO sound (id, sound, origin, x, y) VALUES (:sounds$count, 89, -1 - :door_sector, :sector$centre_x, :sector$centre_y);
		END
		-- case Door.NORMAL | Door.CLOSE:
		ELSE IF (style IN (1, 3)) THEN
		BEGIN
			-- remove_mover, as above
			IF (door_sector IS DISTINCT FROM sector$id) THEN open$sector(door_sector);
			sector$mover = NULL;
			sector$mover$changed = TRUE;
			DELETE FROM thinker WHERE id = :door AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: thinker';
			IF (door IS NOT DISTINCT FROM thinker$id) THEN
			BEGIN
				thinker$id = NULL;
				thinker$due$changed = FALSE;
				thinker$tag$changed = FALSE;
				thinker$stoppable$changed = FALSE;
			END
		END
		-- case Door.CLOSE_FOR_30_SECONDS:
		ELSE IF (style = 4) THEN
		BEGIN
			-- door.count = 30 * TICRATE
			IF (door IS NOT DISTINCT FROM thinker$id) THEN
			BEGIN
				thinker$direction = 0;
				thinker$count = 1050;
			END
			ELSE
			BEGIN
				UPDATE thinker SET direction = 0, "COUNT" = 1050 WHERE id = :door AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
				IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: thinker';
			END
		END
	END
END

-- def _open(door: Thinker, style: Door) -> None:
DECLARE FUNCTION open_ (door INTEGER, style INTEGER, depth INTEGER) RETURNS BOOLEAN AS
DECLARE door_sector INTEGER;
DECLARE door_speed INTEGER;
DECLARE door_high INTEGER;
DECLARE move_ceiling_result INTEGER;
BEGIN
	-- if planes.move_ceiling(door.sector, UP, door.speed, door.high) is not planes.MoveResult.PAST_DEST:
	IF (door IS NOT DISTINCT FROM thinker$id) THEN
	BEGIN
		door_sector = thinker$sector;
		door_speed = thinker$speed;
		door_high = thinker$high;
	END
	ELSE
	BEGIN
		FOR SELECT sector, speed, high FROM thinker WHERE id = :door INTO door_sector, door_speed, door_high DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: thinker';
	END
	-- return _move_plane(sector, True, direction, speed, destination, crush)  -- move_ceiling in specials/planes.py
	move_ceiling_result = move_plane(door_sector, TRUE, 1, door_speed, door_high, 0, depth + 1);
	-- if planes.move_ceiling(door.sector, UP, door.speed, door.high) is not planes.MoveResult.PAST_DEST:
	IF (move_ceiling_result <> 3) THEN
		RETURN NULL;
	-- case Door.NORMAL | Door.BLAZE_NORMAL:
	IF (style IN (1, 6)) THEN
	BEGIN
		-- door.count = _DOOR_WAIT
		IF (door IS NOT DISTINCT FROM thinker$id) THEN
		BEGIN
			thinker$direction = 0;
			thinker$count = 150;
		END
		ELSE
		BEGIN
			UPDATE thinker SET direction = 0, "COUNT" = 150 WHERE id = :door AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: thinker';
		END
	END
	-- case Door.OPEN | Door.BLAZE_OPEN | Door.CLOSE_FOR_30_SECONDS:
	ELSE IF (style IN (2, 4, 7)) THEN
	BEGIN
		-- mover.sector.mover = None  -- remove_mover in specials/thinkers.py
		IF (door_sector IS DISTINCT FROM sector$id) THEN open$sector(door_sector);
		sector$mover = NULL;
		sector$mover$changed = TRUE;
		-- mover.delete()
		DELETE FROM thinker WHERE id = :door AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: thinker';
		IF (door IS NOT DISTINCT FROM thinker$id) THEN
		BEGIN
			thinker$id = NULL;
			thinker$due$changed = FALSE;
			thinker$tag$changed = FALSE;
			thinker$stoppable$changed = FALSE;
		END
	END
END
