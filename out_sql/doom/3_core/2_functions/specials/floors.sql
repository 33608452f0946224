-- Written by `doomc build`. Do not edit: change the Python and build again.
-- The functions of specials/floors.py, in doom$core. It does not load alone: see 0_index.sql.

-- EV_DoFloor. RAISE_24_AND_CHANGE copies the flat and special of `model`, the line's front sector.
-- def do_floor(tag: int, style: Floor, model: Sector) -> bool:
DECLARE FUNCTION do_floor (tag INTEGER, style INTEGER, model INTEGER) RETURNS BOOLEAN AS
DECLARE started BOOLEAN;
DECLARE speed INTEGER;
DECLARE sector INTEGER;
DECLARE sector_floor_height INTEGER;
DECLARE sector_ceiling_height INTEGER;
DECLARE sector_tag INTEGER;
DECLARE sector_mover INTEGER;
DECLARE height BIGINT;
DECLARE border INTEGER;
DECLARE border_neighbour INTEGER;
DECLARE border_neighbour_floor_height INTEGER;
DECLARE destination_height_result BIGINT;
DECLARE height$2 BIGINT;
DECLARE border$2 INTEGER;
DECLARE border_neighbour$2 INTEGER;
DECLARE border_neighbour_floor_height$2 INTEGER;
DECLARE height$3 BIGINT;
DECLARE border$3 INTEGER;
DECLARE border_neighbour$3 INTEGER;
DECLARE border_neighbour_floor_height$3 INTEGER;
DECLARE highest INTEGER;
DECLARE height$4 BIGINT;
DECLARE border$4 INTEGER;
DECLARE border_neighbour$4 INTEGER;
DECLARE border_neighbour_ceiling_height INTEGER;
DECLARE height$5 BIGINT;
DECLARE border$5 INTEGER;
DECLARE border_neighbour$5 INTEGER;
DECLARE border_neighbour_ceiling_height$2 INTEGER;
DECLARE above INTEGER;
DECLARE lowest BIGINT;
DECLARE candidates BIGINT;
DECLARE border$6 INTEGER;
DECLARE border_neighbour$6 INTEGER;
DECLARE border_neighbour_floor_height$4 INTEGER;
DECLARE shortest BIGINT;
DECLARE border$7 INTEGER;
DECLARE border_line INTEGER;
DECLARE border_line_flags INTEGER;
DECLARE border_line_front_side INTEGER;
DECLARE border_line_back_side INTEGER;
DECLARE border_line_front_side_bottom_texture INTEGER;
DECLARE chosen$2 INTEGER;
DECLARE chosen$3 INTEGER;
DECLARE border_line_back_side_bottom_texture INTEGER;
DECLARE direction INTEGER;
DECLARE last_thinker_high INTEGER;
DECLARE model_floor_pic INTEGER;
DECLARE model_special INTEGER;
DECLARE limit BIGINT;
DECLARE number BIGINT;
DECLARE item INTEGER;
DECLARE item_neighbour INTEGER;
DECLARE item_neighbour_floor_height INTEGER;
DECLARE item_neighbour_floor_pic INTEGER;
DECLARE item_neighbour_special INTEGER;
BEGIN
	-- started = False
	started = FALSE;
	-- speed = 4 * _FLOOR_SPEED if style is Floor.LOWER_TURBO or style is Floor.RAISE_TURBO else _FLOOR_SPEED
	speed = IIF(style = 4 OR style = 8, 262144, 65536);
	-- for sector in Sector.where(tag=tag):
	IF (sector$floor_height$changed OR sector$ceiling_height$changed OR sector$tag$changed) THEN close$sector();
	FOR SELECT id, floor_height, ceiling_height, tag FROM sector WHERE tag = :tag PLAN (sector ORDER sector$tag) ORDER BY tag, id INTO sector, sector_floor_height, sector_ceiling_height, sector_tag DO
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
			-- case Floor.LOWER_TO_HIGHEST:  -- _destination_height
			IF (style = 1) THEN
			BEGIN
				-- height = -500 * FRACUNIT  -- highest_floor in specials/neighbours.py
				height = -32768000;
				-- for border in Border.where(sector=sector):  -- neighbours in specials/neighbours.py
				FOR SELECT id, neighbour FROM border WHERE sector = :sector PLAN (border ORDER border$sector) ORDER BY sector, id INTO border, border_neighbour DO
				BEGIN
					-- if neighbour is not None:
					IF (border_neighbour IS NOT NULL) THEN
					BEGIN
						-- height = max(height, other.floor_height)  -- highest_floor in specials/neighbours.py
						IF (border_neighbour IS NOT DISTINCT FROM sector$id) THEN border_neighbour_floor_height = sector$floor_height;
						ELSE
						BEGIN
							FOR SELECT floor_height FROM sector WHERE id = :border_neighbour INTO border_neighbour_floor_height DO LEAVE;
							IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
						END
						IF (height < border_neighbour_floor_height) THEN height = border_neighbour_floor_height;
					END
				END
				-- return highest_floor(sector)  -- _destination_height
				destination_height_result = CAST(height AS INTEGER);
			END
			-- case Floor.LOWER_TO_LOWEST | Floor.LOWER_AND_CHANGE:
			ELSE IF (style IN (2, 3)) THEN
			BEGIN
				-- height = sector.floor_height  -- lowest_floor in specials/neighbours.py
				height$2 = sector_floor_height;
				-- neighbours, as above
				FOR SELECT id, neighbour FROM border WHERE sector = :sector PLAN (border ORDER border$sector) ORDER BY sector, id INTO border$2, border_neighbour$2 DO
				BEGIN
					IF (border_neighbour$2 IS NOT NULL) THEN
					BEGIN
						-- height = min(height, other.floor_height)  -- lowest_floor in specials/neighbours.py
						IF (border_neighbour$2 IS NOT DISTINCT FROM sector$id) THEN border_neighbour_floor_height$2 = sector$floor_height;
						ELSE
						BEGIN
							FOR SELECT floor_height FROM sector WHERE id = :border_neighbour$2 INTO border_neighbour_floor_height$2 DO LEAVE;
							IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
						END
						IF (height$2 > border_neighbour_floor_height$2) THEN height$2 = border_neighbour_floor_height$2;
					END
				END
				-- return lowest_floor(sector)  -- _destination_height
				destination_height_result = CAST(height$2 AS INTEGER);
			END
			-- case Floor.LOWER_TURBO:
			ELSE IF (style = 4) THEN
			BEGIN
				-- highest_floor, as above
				height$3 = -32768000;
				-- neighbours, as above
				FOR SELECT id, neighbour FROM border WHERE sector = :sector PLAN (border ORDER border$sector) ORDER BY sector, id INTO border$3, border_neighbour$3 DO
				BEGIN
					IF (border_neighbour$3 IS NOT NULL) THEN
					BEGIN
						-- highest_floor, as above
						IF (border_neighbour$3 IS NOT DISTINCT FROM sector$id) THEN border_neighbour_floor_height$3 = sector$floor_height;
						ELSE
						BEGIN
							FOR SELECT floor_height FROM sector WHERE id = :border_neighbour$3 INTO border_neighbour_floor_height$3 DO LEAVE;
							IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
						END
						IF (height$3 < border_neighbour_floor_height$3) THEN height$3 = border_neighbour_floor_height$3;
					END
				END
				-- return height
				highest = height$3;
				-- return highest if highest == sector.floor_height else highest + 8 * FRACUNIT  -- _destination_height
				destination_height_result = IIF(highest = sector_floor_height, highest, highest + 524288);
			END
			-- case Floor.RAISE_TO_CEILING:
			ELSE IF (style = 5) THEN
			BEGIN
				-- height = MAXINT  -- lowest_ceiling in specials/neighbours.py
				height$4 = 2147483647;
				-- neighbours, as above
				FOR SELECT id, neighbour FROM border WHERE sector = :sector PLAN (border ORDER border$sector) ORDER BY sector, id INTO border$4, border_neighbour$4 DO
				BEGIN
					IF (border_neighbour$4 IS NOT NULL) THEN
					BEGIN
						-- height = min(height, other.ceiling_height)  -- lowest_ceiling in specials/neighbours.py
						IF (border_neighbour$4 IS NOT DISTINCT FROM sector$id) THEN border_neighbour_ceiling_height = sector$ceiling_height;
						ELSE
						BEGIN
							FOR SELECT ceiling_height FROM sector WHERE id = :border_neighbour$4 INTO border_neighbour_ceiling_height DO LEAVE;
							IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
						END
						IF (height$4 > border_neighbour_ceiling_height) THEN height$4 = border_neighbour_ceiling_height;
					END
				END
				-- return min(lowest_ceiling(sector), sector.ceiling_height)  -- _destination_height
				destination_height_result = MINVALUE(CAST(height$4 AS INTEGER), sector_ceiling_height);
			END
			-- case Floor.RAISE_AND_CRUSH:
			ELSE IF (style = 6) THEN
			BEGIN
				-- lowest_ceiling, as above
				height$5 = 2147483647;
				-- neighbours, as above
				FOR SELECT id, neighbour FROM border WHERE sector = :sector PLAN (border ORDER border$sector) ORDER BY sector, id INTO border$5, border_neighbour$5 DO
				BEGIN
					IF (border_neighbour$5 IS NOT NULL) THEN
					BEGIN
						-- lowest_ceiling, as above
						IF (border_neighbour$5 IS NOT DISTINCT FROM sector$id) THEN border_neighbour_ceiling_height$2 = sector$ceiling_height;
						ELSE
						BEGIN
							FOR SELECT ceiling_height FROM sector WHERE id = :border_neighbour$5 INTO border_neighbour_ceiling_height$2 DO LEAVE;
							IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
						END
						IF (height$5 > border_neighbour_ceiling_height$2) THEN height$5 = border_neighbour_ceiling_height$2;
					END
				END
				-- return min(lowest_ceiling(sector), sector.ceiling_height) - 8 * FRACUNIT  -- _destination_height
				destination_height_result = MINVALUE(CAST(height$5 AS INTEGER), sector_ceiling_height) - 524288;
			END
			-- case Floor.RAISE_TO_NEXT | Floor.RAISE_TURBO:
			ELSE IF (style IN (7, 8)) THEN
			BEGIN
				-- above = sector.floor_height  -- next_highest_floor in specials/neighbours.py
				above = sector_floor_height;
				-- lowest = MAXINT
				lowest = 2147483647;
				-- candidates = 0
				candidates = 0;
				-- neighbours, as above
				FOR SELECT id, neighbour FROM border WHERE sector = :sector PLAN (border ORDER border$sector) ORDER BY sector, id INTO border$6, border_neighbour$6 DO
				BEGIN
					IF (border_neighbour$6 IS NOT NULL) THEN
					BEGIN
						-- if other.floor_height > above:  -- next_highest_floor in specials/neighbours.py
						IF (border_neighbour$6 IS NOT DISTINCT FROM sector$id) THEN border_neighbour_floor_height$4 = sector$floor_height;
						ELSE
						BEGIN
							FOR SELECT floor_height FROM sector WHERE id = :border_neighbour$6 INTO border_neighbour_floor_height$4 DO LEAVE;
							IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
						END
						IF (border_neighbour_floor_height$4 > above) THEN
						BEGIN
							-- lowest = min(lowest, other.floor_height)
							IF (lowest > border_neighbour_floor_height$4) THEN lowest = border_neighbour_floor_height$4;
							-- candidates += 1
							candidates = candidates + 1;
							-- if candidates == _MAX_ADJOINING_SECTORS + 2:
							IF (candidates = 22) THEN
								-- above = other.floor_height
								above = border_neighbour_floor_height$4;
						END
					END
				END
				-- return next_highest_floor(sector)  -- _destination_height
				destination_height_result = CAST(IIF(candidates <> 0, lowest, sector_floor_height) AS INTEGER);
			END
			-- case Floor.RAISE_BY_TEXTURE:
			ELSE IF (style = 9) THEN
			BEGIN
				-- shortest = MAXINT  -- _shortest_lower_texture
				shortest = 2147483647;
				-- for border in Border.where(sector=sector):
				FOR SELECT id, line FROM border WHERE sector = :sector PLAN (border ORDER border$sector) ORDER BY sector, id INTO border$7, border_line DO
				BEGIN
					-- if line.flags & ml.TWOSIDED:
					FOR SELECT flags, front_side, back_side FROM line WHERE id = :border_line INTO border_line_flags, border_line_front_side, border_line_back_side DO LEAVE;
					IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: line';
					IF (BIN_AND(border_line_flags, 4) <> 0) THEN
					BEGIN
						-- return MAXINT if side is None else Texture.get(side.bottom_texture).height  -- _lower_texture_height
						IF (border_line_front_side IS NOT DISTINCT FROM side$id) THEN border_line_front_side_bottom_texture = side$bottom_texture;
						ELSE
						BEGIN
							FOR SELECT bottom_texture FROM side WHERE id = :border_line_front_side INTO border_line_front_side_bottom_texture DO LEAVE;
							IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: side';
						END
						FOR SELECT height FROM texture WHERE id = :border_line_front_side_bottom_texture INTO chosen$2 DO LEAVE;
						IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: texture';
						IF (border_line_back_side IS NULL) THEN chosen$3 = 2147483647;
						ELSE
						BEGIN
							IF (border_line_back_side IS NOT DISTINCT FROM side$id) THEN border_line_back_side_bottom_texture = side$bottom_texture;
							ELSE
							BEGIN
								FOR SELECT bottom_texture FROM side WHERE id = :border_line_back_side INTO border_line_back_side_bottom_texture DO LEAVE;
								IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: side';
							END
							FOR SELECT height FROM texture WHERE id = :border_line_back_side_bottom_texture INTO chosen$3 DO LEAVE;
							IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: texture';
						END
						-- shortest = min(shortest, _lower_texture_height(line.front_side), _lower_texture_height(line.back_side) )  -- _shortest_lower_texture
						shortest = MINVALUE(MINVALUE(shortest, chosen$2), chosen$3);
					END
				END
				-- return sector.floor_height + _shortest_lower_texture(sector)  -- _destination_height
				destination_height_result = sector_floor_height + CAST(shortest AS INTEGER);
			END
			ELSE
				-- case Floor.RAISE_512:
				destination_height_result = IIF(style = 12, sector_floor_height + 33554432, sector_floor_height + 1572864);
			-- floor = _add_floor(sector, style, DOWN if style in _LOWERING else UP, speed, _destination_height(sector, style) )
			direction = IIF(style <= 4, -1, 1);
			-- level.last_thinker += 1  -- add_thinker in specials/thinkers.py
			level$last_thinker = level$last_thinker + 1;
			-- turn.thinkers_changed = True
			turn$thinkers_changed = TRUE;
			-- return Thinker(id=level.last_thinker, machine=machine, sector=sector, after=level.last_serial, due=due)
			INSERT INTO thinker (id, machine, sector, after, due) VALUES (:level$last_thinker, 3, :sector, :level$last_serial, -2);
			-- mover.tag = sector.tag  -- add_mover in specials/thinkers.py
			IF (level$last_thinker IS DISTINCT FROM thinker$id) THEN open$thinker(level$last_thinker);
			thinker$style = style;
			thinker$direction = direction;
			thinker$speed = speed;
			thinker$tag = sector_tag;
			thinker$tag$changed = TRUE;
			-- sector.mover = mover
			IF (sector IS DISTINCT FROM sector$id) THEN open$sector(sector);
			sector$mover = level$last_thinker;
			sector$mover$changed = TRUE;
			-- floor.high = Fixed(destination)  -- _add_floor
			last_thinker_high = BIN_SHR(BIN_SHL(destination_height_result, 32), 32);
			thinker$high = last_thinker_high;
			-- if style is Floor.RAISE_AND_CRUSH:
			IF (style = 6) THEN
				-- floor.crush = Crush.YES
				thinker$crush = 1;
			-- elif style is Floor.RAISE_24_AND_CHANGE:
			ELSE IF (style = 11) THEN
			BEGIN
				-- sector.floor_pic = model.floor_pic
				IF (model IS NOT DISTINCT FROM sector$id) THEN
				BEGIN
					model_floor_pic = sector$floor_pic;
					model_special = sector$special;
				END
				ELSE
				BEGIN
					FOR SELECT floor_pic, special FROM sector WHERE id = :model INTO model_floor_pic, model_special DO LEAVE;
					IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
				END
				-- sector.special = model.special
				sector$floor_pic = model_floor_pic;
				sector$special = model_special;
			END
			-- elif style is Floor.LOWER_AND_CHANGE:
			ELSE IF (style = 3) THEN
			BEGIN
				-- floor.new_pic = floor.sector.floor_pic  -- _copy_model_neighbour
				thinker$new_pic = sector$floor_pic;
				-- limit = MAXINT
				limit = 2147483647;
				-- for looked_at, border in enumerate(Border.where(sector=floor.sector)):
				number = 0;
				rows$9: FOR SELECT id, neighbour FROM border WHERE sector = :sector PLAN (border ORDER border$sector) ORDER BY sector, id INTO item, item_neighbour DO
				BEGIN
					-- if looked_at >= limit:
					IF (number >= limit) THEN
						LEAVE rows$9;
					-- if other is not None:
					IF (item_neighbour IS NOT NULL) THEN
					BEGIN
						-- if other.floor_height == floor.high:
						IF (item_neighbour IS NOT DISTINCT FROM sector$id) THEN
						BEGIN
							item_neighbour_floor_height = sector$floor_height;
							item_neighbour_floor_pic = sector$floor_pic;
							item_neighbour_special = sector$special;
						END
						ELSE
						BEGIN
							FOR SELECT floor_height, floor_pic, special FROM sector WHERE id = :item_neighbour INTO item_neighbour_floor_height, item_neighbour_floor_pic, item_neighbour_special DO LEAVE;
							IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
						END
						IF (item_neighbour_floor_height = last_thinker_high) THEN
						BEGIN
							-- floor.new_special = other.special
							IF (level$last_thinker IS DISTINCT FROM thinker$id) THEN open$thinker(level$last_thinker);
							thinker$new_pic = item_neighbour_floor_pic;
							thinker$new_special = item_neighbour_special;
							LEAVE rows$9;
						END
						-- limit = len(Border.where(sector=other))
						FOR SELECT COUNT(*) FROM border WHERE sector = :item_neighbour INTO limit DO LEAVE;
					END
					-- _copy_model_neighbour, as above
					number = number + 1;
				END
			END
		END
	END
	-- return started
	RETURN started;
END

-- T_MoveFloor.
-- def floor_think(floor: Thinker) -> None:
DECLARE FUNCTION floor_think (floor INTEGER, depth INTEGER) RETURNS BOOLEAN AS
DECLARE floor_sector INTEGER;
DECLARE floor_direction INTEGER;
DECLARE floor_speed INTEGER;
DECLARE floor_high INTEGER;
DECLARE floor_crush INTEGER;
DECLARE outcome INTEGER;
DECLARE floor_sector_centre_x INTEGER;
DECLARE floor_sector_centre_y INTEGER;
DECLARE floor_new_pic INTEGER;
DECLARE floor_new_special INTEGER;
BEGIN
	-- sector = floor.sector
	IF (floor IS NOT DISTINCT FROM thinker$id) THEN
	BEGIN
		floor_sector = thinker$sector;
		floor_direction = thinker$direction;
		floor_speed = thinker$speed;
		floor_high = thinker$high;
		floor_crush = thinker$crush;
	END
	ELSE
	BEGIN
		FOR SELECT sector, direction, speed, high, crush FROM thinker WHERE id = :floor INTO floor_sector, floor_direction, floor_speed, floor_high, floor_crush DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: thinker';
	END
	-- return _move_plane(sector, False, direction, speed, destination, crush)  -- move_floor in specials/planes.py
	outcome = move_plane(floor_sector, FALSE, floor_direction, floor_speed, floor_high, floor_crush, depth + 1);
	-- if level.time & 7 == 0:  -- play_move_sound in specials/planes.py
	IF (BIN_AND(level$time, 7) = 0) THEN
	BEGIN
		-- _record(sound, -1 - sector.id, sector.centre_x, sector.centre_y)  -- start_sector_sound in sound.py
		IF (floor_sector IS NOT DISTINCT FROM sector$id) THEN
		BEGIN
			floor_sector_centre_x = sector$centre_x;
			floor_sector_centre_y = sector$centre_y;
		END
		ELSE
		BEGIN
			FOR SELECT centre_x, centre_y FROM sector WHERE id = :floor_sector INTO floor_sector_centre_x, floor_sector_centre_y DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
		END
		-- sounds.count += 1  -- _record in sound.py
		sounds$count = sounds$count + 1;
		-- Sound(id=sounds.count, sound=sound, origin=origin, x=x, y=y)
		INSERT INTO sound (id, sound, origin, x, y) VALUES (:sounds$count, 22, -1 - :floor_sector, :floor_sector_centre_x, :floor_sector_centre_y);
	END
	-- if outcome is planes.MoveResult.PAST_DEST:
	IF (outcome = 3) THEN
	BEGIN
		-- pic = floor.new_pic
		IF (floor IS NOT DISTINCT FROM thinker$id) THEN
		BEGIN
			floor_new_pic = thinker$new_pic;
			floor_new_special = thinker$new_special;
		END
		ELSE
		BEGIN
			FOR SELECT new_pic, new_special FROM thinker WHERE id = :floor INTO floor_new_pic, floor_new_special DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: thinker';
		END
		-- if pic is not None:
		IF (floor_new_pic IS NOT NULL) THEN
		BEGIN
			-- sector.special = floor.new_special
			IF (floor_sector IS DISTINCT FROM sector$id) THEN open$sector(floor_sector);
			sector$floor_pic = floor_new_pic;
			sector$special = floor_new_special;
		END
		-- mover.sector.mover = None  -- remove_mover in specials/thinkers.py
		IF (floor_sector IS DISTINCT FROM sector$id) THEN open$sector(floor_sector);
		sector$mover = NULL;
		sector$mover$changed = TRUE;
		-- mover.delete()
		DELETE FROM thinker WHERE id = :floor AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: thinker';
		IF (floor IS NOT DISTINCT FROM thinker$id) THEN
		BEGIN
			thinker$id = NULL;
			thinker$due$changed = FALSE;
			thinker$tag$changed = FALSE;
			thinker$stoppable$changed = FALSE;
		END
		-- _record, as above
		sounds$count = sounds$count + 1;
		INSERT INTO sound (id, sound, origin, x, y) VALUES (:sounds$count, 19, -1 - :floor_sector, :sector$centre_x, :sector$centre_y);
	END
END
