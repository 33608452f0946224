-- Written by `doomc build`. Do not edit: change the Python and build again.
-- The functions of specials/plats.py, in doom$core. It does not load alone: see 0_index.sql.

-- T_PlatRaise.
-- def plat_think(lift: Thinker) -> None:
DECLARE FUNCTION plat_think (lift INTEGER, depth INTEGER) RETURNS BOOLEAN AS
DECLARE lift_sector INTEGER;
DECLARE lift_style INTEGER;
DECLARE lift_direction INTEGER;
DECLARE lift_speed INTEGER;
DECLARE lift_low INTEGER;
DECLARE lift_count INTEGER;
DECLARE move_floor_result INTEGER;
DECLARE lift_wait INTEGER;
DECLARE lift_sector_centre_x INTEGER;
DECLARE lift_sector_centre_y INTEGER;
DECLARE lift_sector_floor_height INTEGER;
BEGIN
	-- sector = lift.sector
	IF (lift IS NOT DISTINCT FROM thinker$id) THEN
	BEGIN
		lift_sector = thinker$sector;
		lift_style = thinker$style;
		lift_direction = thinker$direction;
		lift_speed = thinker$speed;
		lift_low = thinker$low;
		lift_count = thinker$count;
	END
	ELSE
	BEGIN
		FOR SELECT sector, style, direction, speed, low, "COUNT" FROM thinker WHERE id = :lift INTO lift_sector, lift_style, lift_direction, lift_speed, lift_low, lift_count DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: thinker';
	END
	-- if lift.direction == UP:
	IF (lift_direction = 1) THEN
	BEGIN
		-- _rise(lift, Lift(lift.style))
		IF (NOT (lift_style >= 1 AND lift_style <= 6)) THEN EXCEPTION doom$error 'ValueError: not a valid Lift';
		rise(lift, lift_style, depth + 1);
	END
	-- elif lift.direction == DOWN:
	ELSE IF (lift_direction = -1) THEN
	BEGIN
		-- return _move_plane(sector, False, direction, speed, destination, crush)  -- move_floor in specials/planes.py
		move_floor_result = move_plane(lift_sector, FALSE, -1, lift_speed, lift_low, 0, depth + 1);
		-- if planes.move_floor(sector, DOWN, lift.speed, lift.low) is planes.MoveResult.PAST_DEST:
		IF (move_floor_result = 3) THEN
		BEGIN
			-- lift.count = lift.wait  -- _set_direction
			IF (lift IS NOT DISTINCT FROM thinker$id) THEN lift_wait = thinker$wait;
			ELSE
			BEGIN
				FOR SELECT wait FROM thinker WHERE id = :lift INTO lift_wait DO LEAVE;
				IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: thinker';
			END
			-- lift.direction = direction
			IF (lift IS DISTINCT FROM thinker$id) THEN open$thinker(lift);
			thinker$count = lift_wait;
			thinker$direction = 0;
			-- _record(sound, -1 - sector.id, sector.centre_x, sector.centre_y)  -- start_sector_sound in sound.py
			IF (lift_sector IS NOT DISTINCT FROM sector$id) THEN
			BEGIN
				lift_sector_centre_x = sector$centre_x;
				lift_sector_centre_y = sector$centre_y;
			END
			ELSE
			BEGIN
				FOR SELECT centre_x, centre_y FROM sector WHERE id = :lift_sector INTO lift_sector_centre_x, lift_sector_centre_y DO LEAVE;
				IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
			END
			-- sounds.count += 1  -- _record in sound.py
			sounds$count = sounds$count + 1;
			-- Sound(id=sounds.count, sound=sound, origin=origin, x=x, y=y)
			INSERT INTO sound (id, sound, origin, x, y) VALUES (:sounds$count, 19, -1 - :lift_sector, :lift_sector_centre_x, :lift_sector_centre_y);
		END
	END
	ELSE
	BEGIN
		-- lift.count -= 1
		lift_count = lift_count - 1;
		IF (lift IS DISTINCT FROM thinker$id) THEN open$thinker(lift);
		thinker$count = lift_count;
		-- if lift.count == 0:
		IF (lift_count = 0) THEN
		BEGIN
			-- lift.direction = UP if sector.floor_height == lift.low else DOWN
			IF (lift_sector IS NOT DISTINCT FROM sector$id) THEN
			BEGIN
				lift_sector_floor_height = sector$floor_height;
				lift_sector_centre_x = sector$centre_x;
				lift_sector_centre_y = sector$centre_y;
			END
			ELSE
			BEGIN
				FOR SELECT floor_height, centre_x, centre_y FROM sector WHERE id = :lift_sector INTO lift_sector_floor_height, lift_sector_centre_x, lift_sector_centre_y DO LEAVE;
				IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
			END
			thinker$direction = IIF(lift_sector_floor_height = lift_low, 1, -1);
			-- _record, as above
			sounds$count = sounds$count + 1;
			INSERT INTO sound (id, sound, origin, x, y) VALUES (:sounds$count, 18, -1 - :lift_sector, :lift_sector_centre_x, :lift_sector_centre_y);
		END
	END
END

-- def _rise(lift: Thinker, style: Lift) -> None:
DECLARE FUNCTION rise (lift INTEGER, style INTEGER, depth INTEGER) RETURNS BOOLEAN AS
DECLARE lift_sector INTEGER;
DECLARE lift_speed INTEGER;
DECLARE lift_high INTEGER;
DECLARE outcome INTEGER;
DECLARE lift_sector_centre_x INTEGER;
DECLARE lift_sector_centre_y INTEGER;
DECLARE lift_wait INTEGER;
BEGIN
	-- outcome = planes.move_floor(lift.sector, UP, lift.speed, lift.high)
	IF (lift IS NOT DISTINCT FROM thinker$id) THEN
	BEGIN
		lift_sector = thinker$sector;
		lift_speed = thinker$speed;
		lift_high = thinker$high;
	END
	ELSE
	BEGIN
		FOR SELECT sector, speed, high FROM thinker WHERE id = :lift INTO lift_sector, lift_speed, lift_high DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: thinker';
	END
	-- return _move_plane(sector, False, direction, speed, destination, crush)  -- move_floor in specials/planes.py
	outcome = move_plane(lift_sector, FALSE, 1, lift_speed, lift_high, 0, depth + 1);
	-- if style not in _DOWN_UP_SPEEDS:
	IF (style > 3) THEN
	BEGIN
		-- if level.time & 7 == 0:  -- play_move_sound in specials/planes.py
		IF (BIN_AND(level$time, 7) = 0) THEN
		BEGIN
			-- _record(sound, -1 - sector.id, sector.centre_x, sector.centre_y)  -- start_sector_sound in sound.py
			IF (lift_sector IS NOT DISTINCT FROM sector$id) THEN
			BEGIN
				lift_sector_centre_x = sector$centre_x;
				lift_sector_centre_y = sector$centre_y;
			END
			ELSE
			BEGIN
				FOR SELECT centre_x, centre_y FROM sector WHERE id = :lift_sector INTO lift_sector_centre_x, lift_sector_centre_y DO LEAVE;
				IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
			END
			-- sounds.count += 1  -- _record in sound.py
			sounds$count = sounds$count + 1;
			-- Sound(id=sounds.count, sound=sound, origin=origin, x=x, y=y)
			INSERT INTO sound (id, sound, origin, x, y) VALUES (:sounds$count, 22, -1 - :lift_sector, :lift_sector_centre_x, :lift_sector_centre_y);
		END
	END
	-- if outcome is planes.MoveResult.CRUSHED:
	IF (outcome = 2) THEN
	BEGIN
		-- lift.count = lift.wait  -- _set_direction
		IF (lift IS NOT DISTINCT FROM thinker$id) THEN lift_wait = thinker$wait;
		ELSE
		BEGIN
			FOR SELECT wait FROM thinker WHERE id = :lift INTO lift_wait DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: thinker';
		END
		-- lift.direction = direction
		IF (lift IS NOT DISTINCT FROM thinker$id) THEN
		BEGIN
			thinker$count = lift_wait;
			thinker$direction = -1;
		END
		ELSE
		BEGIN
			UPDATE thinker SET "COUNT" = :lift_wait, direction = -1 WHERE id = :lift AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: thinker';
		END
		-- start_sector_sound, as above
		IF (lift_sector IS NOT DISTINCT FROM sector$id) THEN
		BEGIN
			lift_sector_centre_x = sector$centre_x;
			lift_sector_centre_y = sector$centre_y;
		END
		ELSE
		BEGIN
			FOR SELECT centre_x, centre_y FROM sector WHERE id = :lift_sector INTO lift_sector_centre_x, lift_sector_centre_y DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
		END
		-- _record, as above
		sounds$count = sounds$count + 1;
		INSERT INTO sound (id, sound, origin, x, y) VALUES (:sounds$count, 18, -1 - :lift_sector, :lift_sector_centre_x, :lift_sector_centre_y);
	END
	-- elif outcome is planes.MoveResult.PAST_DEST:
	ELSE IF (outcome = 3) THEN
	BEGIN
		-- _set_direction, as above
		IF (lift IS NOT DISTINCT FROM thinker$id) THEN lift_wait = thinker$wait;
		ELSE
		BEGIN
			FOR SELECT wait FROM thinker WHERE id = :lift INTO lift_wait DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: thinker';
		END
		IF (lift IS NOT DISTINCT FROM thinker$id) THEN
		BEGIN
			thinker$count = lift_wait;
			thinker$direction = 0;
		END
		ELSE
		BEGIN
			UPDATE thinker SET "COUNT" = :lift_wait, direction = 0 WHERE id = :lift AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: thinker';
		END
		-- start_sector_sound, as above
		IF (lift_sector IS NOT DISTINCT FROM sector$id) THEN
		BEGIN
			lift_sector_centre_x = sector$centre_x;
			lift_sector_centre_y = sector$centre_y;
		END
		ELSE
		BEGIN
			FOR SELECT centre_x, centre_y FROM sector WHERE id = :lift_sector INTO lift_sector_centre_x, lift_sector_centre_y DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
		END
		-- _record, as above
		sounds$count = sounds$count + 1;
		INSERT INTO sound (id, sound, origin, x, y) VALUES (:sounds$count, 19, -1 - :lift_sector, :lift_sector_centre_x, :lift_sector_centre_y);
		-- if style is not Lift.PERPETUAL:
		IF (style <> 3) THEN
		BEGIN
			-- mover.sector.mover = None  -- remove_mover in specials/thinkers.py
			IF (lift_sector IS DISTINCT FROM sector$id) THEN open$sector(lift_sector);
			sector$mover = NULL;
			sector$mover$changed = TRUE;
			-- mover.delete()
			DELETE FROM thinker WHERE id = :lift AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: thinker';
			IF (lift IS NOT DISTINCT FROM thinker$id) THEN
			BEGIN
				thinker$id = NULL;
				thinker$due$changed = FALSE;
				thinker$tag$changed = FALSE;
				thinker$stoppable$changed = FALSE;
			END
		END
	END
END
