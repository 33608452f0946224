-- Written by `doomc build`. Do not edit: change the Python and build again.
-- The functions of specials/triggers.py, in doom$core. It does not load alone: see 0_index.sql.

-- def _can_trigger(line: Line, trigger: Trigger, mo: Mobj) -> bool:
DECLARE FUNCTION can_trigger (line INTEGER, trigger_ INTEGER, mo INTEGER) RETURNS BOOLEAN AS
DECLARE line_special INTEGER;
DECLARE position_ INTEGER;
DECLARE mo_player INTEGER;
BEGIN
	-- number = line.special
	FOR SELECT special FROM line WHERE id = :line INTO line_special DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: line';
	-- if number not in SPECIALS or SPECIALS[number].trigger is not trigger:
	IF (line_special IN (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 79, 80, 81, 82, 83, 84, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115, 116, 117, 118, 119, 120, 121, 122, 123, 124, 125, 126, 127, 128, 129, 130, 131, 132, 133, 134, 135, 136, 137, 138, 139, 140, 141)) THEN
	BEGIN
		position_ = (SELECT ASCII_VAL(SUBSTRING(items FROM :line_special - 1 + 1 FOR 1)) FROM doom$specials_keys$b09be7f1) + -1;
		IF (position_ < 0) THEN EXCEPTION doom$error 'KeyError: no such key in SPECIALS';
		IF ((SELECT ASCII_VAL(SUBSTRING(items FROM :position_ + 1 FOR 1)) FROM doom$specials_trigger$374d1eca) + 1 <> 1) THEN
			RETURN FALSE;
	END
	ELSE RETURN FALSE;
	-- return number in MONSTERS_TOO if mo.player is None else number not in MONSTERS_ONLY
	IF (mo IS NOT DISTINCT FROM mobj$id) THEN mo_player = mobj$player;
	ELSE
	BEGIN
		FOR SELECT player FROM mobj WHERE id = :mo INTO mo_player DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	RETURN IIF(mo_player IS NULL, line_special IN (1, 4, 10, 32, 33, 34, 39, 46, 88, 97, 125, 126), NOT (line_special IN (125, 126)));
END

-- P_UseSpecialLine. True tells a monster that it has found a door, even a locked one.
-- def use_special_line(line: Line, from_back: bool, mo: Mobj) -> bool:
DECLARE FUNCTION use_special_line (line INTEGER, from_back BOOLEAN, mo INTEGER) RETURNS BOOLEAN AS
DECLARE holds$2 BOOLEAN;
DECLARE mo_player INTEGER;
DECLARE line_flags INTEGER;
DECLARE holds BOOLEAN;
DECLARE line_special INTEGER;
DECLARE line_back INTEGER;
DECLARE position$2 INTEGER;
DECLARE position_ INTEGER;
DECLARE special_trigger INTEGER;
DECLARE special_repeats BOOLEAN;
DECLARE special_effect INTEGER;
DECLARE special_style INTEGER;
DECLARE check_key_result BOOLEAN;
DECLARE position$3 INTEGER;
DECLARE lock_keys INTEGER;
DECLARE lock_message VARCHAR(10) CHARACTER SET UTF8;
DECLARE mo_player_cards INTEGER;
DECLARE line_back_tag INTEGER;
DECLARE line_back_mover INTEGER;
DECLARE line_back_centre_x INTEGER;
DECLARE line_back_centre_y INTEGER;
DECLARE may_close BOOLEAN;
DECLARE line_back_mover_machine INTEGER;
DECLARE line_back_mover_direction INTEGER;
DECLARE line_back_mover_speed INTEGER;
DECLARE line_back_mover_wait INTEGER;
DECLARE line_back_mover_new_special INTEGER;
DECLARE speed INTEGER;
DECLARE height BIGINT;
DECLARE border INTEGER;
DECLARE border_neighbour INTEGER;
DECLARE border_neighbour_ceiling_height INTEGER;
DECLARE start_result BOOLEAN;
BEGIN
	-- if from_back or (mo.player is None and line.flags & ml.SECRET) or not _can_trigger(line, Trigger.USE, mo):
	holds$2 = from_back;
	IF (NOT from_back) THEN
	BEGIN
		IF (mo IS NOT DISTINCT FROM mobj$id) THEN mo_player = mobj$player;
		ELSE
		BEGIN
			FOR SELECT player FROM mobj WHERE id = :mo INTO mo_player DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
		END
		IF (mo_player IS NULL) THEN
		BEGIN
			FOR SELECT flags FROM line WHERE id = :line INTO line_flags DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: line';
			holds = BIN_AND(line_flags, 32) <> 0;
		END
		ELSE holds = FALSE;
		holds$2 = holds;
	END
	IF (NOT holds$2) THEN
	BEGIN
		-- number = line.special  -- _can_trigger
		FOR SELECT special, back FROM line WHERE id = :line INTO line_special, line_back DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: line';
		-- if number not in SPECIALS or SPECIALS[number].trigger is not trigger:
		IF (line_special IN (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 79, 80, 81, 82, 83, 84, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115, 116, 117, 118, 119, 120, 121, 122, 123, 124, 125, 126, 127, 128, 129, 130, 131, 132, 133, 134, 135, 136, 137, 138, 139, 140, 141)) THEN
		BEGIN
			position$2 = (SELECT ASCII_VAL(SUBSTRING(items FROM :line_special - 1 + 1 FOR 1)) FROM doom$specials_keys$b09be7f1) + -1;
			IF (position$2 < 0) THEN EXCEPTION doom$error 'KeyError: no such key in SPECIALS';
			IF ((SELECT ASCII_VAL(SUBSTRING(items FROM :position$2 + 1 FOR 1)) FROM doom$specials_trigger$374d1eca) + 1 <> 2) THEN
				RETURN FALSE;
			ELSE
			BEGIN
				-- return number in MONSTERS_TOO if mo.player is None else number not in MONSTERS_ONLY
				IF (mo IS NOT DISTINCT FROM mobj$id) THEN mo_player = mobj$player;
				ELSE
				BEGIN
					FOR SELECT player FROM mobj WHERE id = :mo INTO mo_player DO LEAVE;
					IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
				END
				-- if from_back or (mo.player is None and line.flags & ml.SECRET) or not _can_trigger(line, Trigger.USE, mo):
				IF (NOT IIF(mo_player IS NULL, line_special IN (1, 4, 10, 32, 33, 34, 39, 46, 88, 97, 125, 126), NOT (line_special IN (125, 126)))) THEN
					RETURN FALSE;
			END
		END
		ELSE RETURN FALSE;
	END
	ELSE RETURN FALSE;
	-- special = SPECIALS[line.special]
	position_ = (SELECT ASCII_VAL(SUBSTRING(items FROM :line_special - 1 + 1 FOR 1)) FROM doom$specials_keys$b09be7f1) + -1;
	IF (position_ < 0) THEN EXCEPTION doom$error 'KeyError: no such key in SPECIALS';
	special_trigger = (SELECT ASCII_VAL(SUBSTRING(items FROM :position_ + 1 FOR 1)) FROM doom$specials_trigger$374d1eca) + 1;
	special_repeats = (SELECT ASCII_VAL(SUBSTRING(items FROM :position_ + 1 FOR 1)) FROM doom$specials_repeats$efc92ce2) <> 0;
	special_effect = (SELECT ASCII_VAL(SUBSTRING(items FROM :position_ + 1 FOR 1)) FROM doom$specials_effect$195b9ed2) + 1;
	special_style = (SELECT ASCII_VAL(SUBSTRING(items FROM :position_ + 1 FOR 1)) FROM doom$specials_style$374d82af);
	-- if line.special not in LOCKS:  -- _check_key
	IF (NOT (line_special IN (26, 27, 28, 32, 33, 34, 99, 133, 134, 135, 136, 137))) THEN
		-- return True
		check_key_result = TRUE;
	ELSE
	BEGIN
		-- player = mo.player
		IF (mo IS NOT DISTINCT FROM mobj$id) THEN mo_player = mobj$player;
		ELSE
		BEGIN
			FOR SELECT player FROM mobj WHERE id = :mo INTO mo_player DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
		END
		-- if player is None:
		IF (mo_player IS NULL) THEN
			-- return False
			check_key_result = FALSE;
		ELSE
		BEGIN
			-- lock = LOCKS[line.special]
			position$3 = (SELECT ASCII_VAL(SUBSTRING(items FROM :line_special - 26 + 1 FOR 1)) FROM doom$locks_keys$9b3208c7) + -1;
			IF (position$3 < 0) THEN EXCEPTION doom$error 'KeyError: no such key in LOCKS';
			lock_keys = ASCII_VAL(SUBSTRING(x'000009091b1b000009091b1b' FROM position$3 + 1 FOR 1)) + 9;
			lock_message = CASE position$3 WHEN 2 THEN CAST('PD_YELLOWK' AS VARCHAR(10) CHARACTER SET UTF8) WHEN 3 THEN CAST('PD_YELLOWK' AS VARCHAR(10) CHARACTER SET UTF8) WHEN 4 THEN CAST('PD_REDK' AS VARCHAR(7) CHARACTER SET UTF8) WHEN 5 THEN CAST('PD_REDK' AS VARCHAR(7) CHARACTER SET UTF8) WHEN 6 THEN CAST('PD_BLUEO' AS VARCHAR(8) CHARACTER SET UTF8) WHEN 7 THEN CAST('PD_BLUEO' AS VARCHAR(8) CHARACTER SET UTF8) WHEN 8 THEN CAST('PD_YELLOWO' AS VARCHAR(10) CHARACTER SET UTF8) WHEN 9 THEN CAST('PD_YELLOWO' AS VARCHAR(10) CHARACTER SET UTF8) WHEN 10 THEN CAST('PD_REDO' AS VARCHAR(7) CHARACTER SET UTF8) WHEN 11 THEN CAST('PD_REDO' AS VARCHAR(7) CHARACTER SET UTF8) ELSE CAST('PD_BLUEK' AS VARCHAR(8) CHARACTER SET UTF8) END;
			-- if player.cards & lock.keys:
			IF (mo_player IS NOT DISTINCT FROM player$id) THEN mo_player_cards = player$cards;
			ELSE
			BEGIN
				FOR SELECT cards FROM player WHERE id = :mo_player INTO mo_player_cards DO LEAVE;
				IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: player';
			END
			IF (BIN_AND(mo_player_cards, lock_keys) <> 0) THEN
				-- return True
				check_key_result = TRUE;
			ELSE
			BEGIN
				-- player.message = lock.message
				IF (mo_player IS NOT DISTINCT FROM player$id) THEN player$message = lock_message;
				ELSE
				BEGIN
					UPDATE player SET message = :lock_message WHERE id = :mo_player AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
					IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: player';
				END
				-- sounds.count += 1  -- _record in sound.py
				sounds$count = sounds$count + 1;
				-- Sound(id=sounds.count, sound=sound, origin=origin, x=x, y=y)
				INSERT INTO sound (id, sound, origin, x, y) VALUES (:sounds$count, 34, 0, 0, 0);
				-- return False  -- _check_key
				check_key_result = FALSE;
			END
		END
	END
	-- if _check_key(line, mo):
	IF (check_key_result) THEN
	BEGIN
		-- if special.effect is Effect.MANUAL_DOOR:
		IF (special_effect = 2) THEN
		BEGIN
			-- doors.manual_door(line, Door(special.style), special.repeats, mo)
			IF (NOT (special_style >= 1 AND special_style <= 8)) THEN EXCEPTION doom$error 'ValueError: not a valid Door';
			-- if sector is None:  -- manual_door in specials/doors.py
			IF (line_back IS NOT NULL) THEN
			BEGIN
				-- mover = sector.mover
				IF (line_back IS NOT DISTINCT FROM sector$id) THEN
				BEGIN
					line_back_tag = sector$tag;
					line_back_mover = sector$mover;
					line_back_centre_x = sector$centre_x;
					line_back_centre_y = sector$centre_y;
				END
				ELSE
				BEGIN
					FOR SELECT tag, mover, centre_x, centre_y FROM sector WHERE id = :line_back INTO line_back_tag, line_back_mover, line_back_centre_x, line_back_centre_y DO LEAVE;
					IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
				END
				-- if mover is not None and repeats:
				IF (line_back_mover IS NOT NULL AND special_repeats) THEN
				BEGIN
					-- _reverse(mover, mo.player is not None)
					IF (mo IS NOT DISTINCT FROM mobj$id) THEN mo_player = mobj$player;
					ELSE
					BEGIN
						FOR SELECT player FROM mobj WHERE id = :mo INTO mo_player DO LEAVE;
						IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
					END
					may_close = mo_player IS NOT NULL;
					-- match mover.machine:  -- _reverse in specials/doors.py
					IF (line_back_mover IS NOT DISTINCT FROM thinker$id) THEN
					BEGIN
						line_back_mover_machine = thinker$machine;
						line_back_mover_direction = thinker$direction;
						line_back_mover_speed = thinker$speed;
						line_back_mover_wait = thinker$wait;
						line_back_mover_new_special = thinker$new_special;
					END
					ELSE
					BEGIN
						FOR SELECT machine, direction, speed, wait, new_special FROM thinker WHERE id = :line_back_mover INTO line_back_mover_machine, line_back_mover_direction, line_back_mover_speed, line_back_mover_wait, line_back_mover_new_special DO LEAVE;
						IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: thinker';
					END
					-- case Machine.DOOR:
					IF (line_back_mover_machine = 1) THEN
					BEGIN
						-- mover.direction = _reversed(mover.direction, may_close)
						IF (line_back_mover IS NOT DISTINCT FROM thinker$id) THEN thinker$direction = IIF(line_back_mover_direction = -1, 1, IIF(may_close, -1, line_back_mover_direction));
						ELSE
						BEGIN
							UPDATE thinker SET direction = IIF(:line_back_mover_direction = -1, 1, IIF(:may_close, -1, :line_back_mover_direction)) WHERE id = :line_back_mover AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
							IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: thinker';
						END
					END
					-- case Machine.LIFT:
					ELSE IF (line_back_mover_machine = 2) THEN
					BEGIN
						-- mover.wait = _reversed(mover.wait, may_close)
						IF (line_back_mover IS NOT DISTINCT FROM thinker$id) THEN thinker$wait = IIF(line_back_mover_wait = -1, 1, IIF(may_close, -1, line_back_mover_wait));
						ELSE
						BEGIN
							UPDATE thinker SET wait = IIF(:line_back_mover_wait = -1, 1, IIF(:may_close, -1, :line_back_mover_wait)) WHERE id = :line_back_mover AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
							IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: thinker';
						END
					END
					-- case Machine.CEILING:
					ELSE IF (line_back_mover_machine = 4) THEN
					BEGIN
						-- mover.speed = _reversed(mover.speed, may_close)
						IF (line_back_mover IS NOT DISTINCT FROM thinker$id) THEN thinker$speed = IIF(line_back_mover_speed = -1, 1, IIF(may_close, -1, line_back_mover_speed));
						ELSE
						BEGIN
							UPDATE thinker SET speed = IIF(:line_back_mover_speed = -1, 1, IIF(:may_close, -1, :line_back_mover_speed)) WHERE id = :line_back_mover AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
							IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: thinker';
						END
					END
					-- case Machine.FLOOR:
					ELSE IF (line_back_mover_machine = 3) THEN
					BEGIN
						-- mover.new_special = _reversed(mover.new_special, may_close)
						IF (line_back_mover IS NOT DISTINCT FROM thinker$id) THEN thinker$new_special = IIF(line_back_mover_new_special = -1, 1, IIF(may_close, -1, line_back_mover_new_special));
						ELSE
						BEGIN
							UPDATE thinker SET new_special = IIF(:line_back_mover_new_special = -1, 1, IIF(:may_close, -1, :line_back_mover_new_special)) WHERE id = :line_back_mover AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
							IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: thinker';
						END
					END
				END
				ELSE
				BEGIN
					-- _record, as above
					sounds$count = sounds$count + 1;
					INSERT INTO sound (id, sound, origin, x, y) VALUES (:sounds$count, IIF(:special_style >= 6, 88, 20), -1 - :line_back, :line_back_centre_x, :line_back_centre_y);
					-- door = add_mover(Machine.DOOR, sector, style, direction, 4 * _DOOR_SPEED if style in _BLAZING else _DOOR_SPEED )  -- _add_door in specials/doors.py
					speed = IIF(special_style >= 6, 524288, 131072);
					-- level.last_thinker += 1  -- add_thinker in specials/thinkers.py
					level$last_thinker = level$last_thinker + 1;
					-- turn.thinkers_changed = True
					turn$thinkers_changed = TRUE;
					-- return Thinker(id=level.last_thinker, machine=machine, sector=sector, after=level.last_serial, due=due)
					INSERT INTO thinker (id, machine, sector, after, due) VALUES (:level$last_thinker, 1, :line_back, :level$last_serial, -2);
					-- mover.tag = sector.tag  -- add_mover in specials/thinkers.py
					IF (level$last_thinker IS DISTINCT FROM thinker$id) THEN open$thinker(level$last_thinker);
					thinker$style = special_style;
					thinker$direction = 1;
					thinker$speed = speed;
					thinker$tag = line_back_tag;
					thinker$tag$changed = TRUE;
					-- sector.mover = mover
					IF (line_back IS NOT DISTINCT FROM sector$id) THEN
					BEGIN
						sector$mover = level$last_thinker;
						sector$mover$changed = TRUE;
					END
					ELSE
					BEGIN
						UPDATE sector SET mover = :level$last_thinker WHERE id = :line_back AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
						IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
					END
					-- height = MAXINT  -- lowest_ceiling in specials/neighbours.py
					height = 2147483647;
					-- for border in Border.where(sector=sector):  -- neighbours in specials/neighbours.py
					FOR SELECT id, neighbour FROM border WHERE sector = :line_back PLAN (border ORDER border$sector) ORDER BY sector, id INTO border, border_neighbour DO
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
					-- door.high = Fixed(lowest_ceiling(sector) - 4 * FRACUNIT)  -- _add_door in specials/doors.py
					thinker$high = BIN_SHR(BIN_SHL(CAST(height AS INTEGER) - 262144, 32), 32);
					-- if not repeats:  -- manual_door in specials/doors.py
					IF (NOT special_repeats) THEN
					BEGIN
						-- line.special = 0
						UPDATE line SET special = 0 WHERE id = :line AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
						IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: line';
					END
				END
			END
		END
		ELSE
		BEGIN
			-- elif _start(special, line):
			start_result = start_(special_trigger, special_repeats, special_effect, special_style, line);
			IF (start_result) THEN
				-- change_switch_texture(line, special.repeats)
				change_switch_texture(line, special_repeats);
		END
	END
	RETURN TRUE;
END

-- Start an effect in the sectors with the line's tag. False if they were all busy.
-- def _start(special: Special, line: Line) -> bool:
DECLARE FUNCTION start_ (special_trigger INTEGER, special_repeats BOOLEAN, special_effect INTEGER, special_style INTEGER, line INTEGER) RETURNS BOOLEAN AS
DECLARE line_tag INTEGER;
DECLARE line_front INTEGER;
DECLARE do_door_result BOOLEAN;
DECLARE mover INTEGER;
DECLARE mover_machine INTEGER;
DECLARE mover_tag INTEGER;
DECLARE started BOOLEAN;
DECLARE sector INTEGER;
DECLARE sector_floor_height INTEGER;
DECLARE sector_tag INTEGER;
DECLARE sector_centre_x INTEGER;
DECLARE sector_centre_y INTEGER;
DECLARE sector_mover INTEGER;
DECLARE position_ INTEGER;
DECLARE speed INTEGER;
DECLARE height BIGINT;
DECLARE border INTEGER;
DECLARE border_neighbour INTEGER;
DECLARE border_neighbour_floor_height INTEGER;
DECLARE height$2 BIGINT;
DECLARE border$2 INTEGER;
DECLARE border_neighbour$2 INTEGER;
DECLARE border_neighbour_floor_height$2 INTEGER;
DECLARE line_front_floor_pic INTEGER;
DECLARE above INTEGER;
DECLARE lowest BIGINT;
DECLARE candidates BIGINT;
DECLARE border$3 INTEGER;
DECLARE border_neighbour$3 INTEGER;
DECLARE border_neighbour_floor_height$3 INTEGER;
DECLARE do_floor_result BOOLEAN;
DECLARE started$2 BOOLEAN;
DECLARE last INTEGER;
DECLARE first INTEGER;
DECLARE first_floor_height INTEGER;
DECLARE first_mover INTEGER;
DECLARE step INTEGER;
DECLARE chosen$2 INTEGER;
DECLARE chosen$3 INTEGER;
DECLARE height$3 BIGINT;
DECLARE step_tag INTEGER;
DECLARE start_ INTEGER;
DECLARE border$4 INTEGER;
DECLARE border_line INTEGER;
DECLARE border_neighbour$4 INTEGER;
DECLARE border_line_front INTEGER;
DECLARE border_neighbour_floor_pic INTEGER;
DECLARE border_neighbour_mover INTEGER;
DECLARE step_floor_pic INTEGER;
DECLARE started$3 BOOLEAN;
DECLARE pillar INTEGER;
DECLARE pillar_tag INTEGER;
DECLARE pillar_mover INTEGER;
DECLARE edge INTEGER;
DECLARE edge_neighbour INTEGER;
DECLARE chosen$4 INTEGER;
DECLARE border$5 INTEGER;
DECLARE border_line$2 INTEGER;
DECLARE border_line_back INTEGER;
DECLARE height$4 INTEGER;
DECLARE pic INTEGER;
DECLARE flat INTEGER;
DECLARE chosen_tag INTEGER;
DECLARE do_ceiling_result BOOLEAN;
DECLARE mover$6 INTEGER;
DECLARE mover_machine$2 INTEGER;
DECLARE mover_tag$2 INTEGER;
DECLARE mover_stoppable BOOLEAN;
DECLARE mover$7 INTEGER;
DECLARE mover_machine$3 INTEGER;
DECLARE mover_tag$3 INTEGER;
DECLARE mover_stoppable$2 BOOLEAN;
DECLARE brightness BIGINT;
DECLARE sector$2 INTEGER;
DECLARE border$6 INTEGER;
DECLARE border_neighbour$5 INTEGER;
DECLARE border_neighbour_light_level INTEGER;
DECLARE sector$3 INTEGER;
DECLARE light BIGINT;
DECLARE border$7 INTEGER;
DECLARE border_neighbour$6 INTEGER;
DECLARE border_neighbour_light_level$2 INTEGER;
DECLARE sector$4 INTEGER;
DECLARE sector_light_level$3 INTEGER;
DECLARE sector_mover$2 INTEGER;
DECLARE light$2 BIGINT;
DECLARE border$8 INTEGER;
DECLARE border_neighbour$7 INTEGER;
DECLARE border_neighbour_light_level$3 INTEGER;
DECLARE last_thinker_low INTEGER;
DECLARE name VARCHAR(5) CHARACTER SET UTF8;
DECLARE find_map_result INTEGER;
DECLARE holds$3 BOOLEAN;
BEGIN
	-- tag = line.tag
	FOR SELECT tag, front FROM line WHERE id = :line INTO line_tag, line_front DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: line';
	-- case Effect.DOOR:
	IF (special_effect = 1) THEN
	BEGIN
		-- return doors.do_door(tag, Door(special.style))
		IF (NOT (special_style >= 1 AND special_style <= 8)) THEN EXCEPTION doom$error 'ValueError: not a valid Door';
		do_door_result = do_door(line_tag, special_style);
		RETURN do_door_result;
	END
	-- case Effect.LIFT:
	IF (special_effect = 3) THEN
	BEGIN
		-- return plats.do_plat(tag, Lift(special.style), line.front)
		IF (NOT (special_style >= 1 AND special_style <= 6)) THEN EXCEPTION doom$error 'ValueError: not a valid Lift';
		-- if style is Lift.PERPETUAL:  -- do_plat in specials/plats.py
		IF (special_style = 3) THEN
		BEGIN
			-- for mover in Thinker.where(due=NEVER):  -- activate_in_stasis in specials/thinkers.py
			IF (thinker$due$changed OR thinker$tag$changed) THEN close$thinker();
			FOR SELECT id, machine, tag FROM thinker WHERE due = -1 PLAN (thinker ORDER thinker$due) ORDER BY due, id INTO mover, mover_machine, mover_tag DO
			BEGIN
				-- if mover.machine is machine and mover.tag == tag:
				IF (mover_machine = 2 AND mover_tag = line_tag) THEN
				BEGIN
					-- mover.due = EVERY_TIC
					IF (mover IS NOT DISTINCT FROM thinker$id) THEN
					BEGIN
						thinker$due = -2;
						thinker$due$changed = TRUE;
					END
					ELSE
					BEGIN
						UPDATE thinker SET due = -2 WHERE id = :mover AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
						IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: thinker';
					END
					-- turn.thinkers_changed = True
					turn$thinkers_changed = TRUE;
				END
			END
		END
		-- started = False  -- do_plat in specials/plats.py
		started = FALSE;
		-- for sector in Sector.where(tag=tag):
		IF (sector$floor_height$changed OR sector$tag$changed OR sector$centre_x$changed OR sector$centre_y$changed) THEN close$sector();
		FOR SELECT id, floor_height, tag, centre_x, centre_y FROM sector WHERE tag = :line_tag PLAN (sector ORDER sector$tag) ORDER BY tag, id INTO sector, sector_floor_height, sector_tag, sector_centre_x, sector_centre_y DO
		BEGIN
			-- if sector.mover is None:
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
				-- if style in _DOWN_UP_SPEEDS:
				IF (special_style <= 3) THEN
				BEGIN
					-- lift = add_mover(Machine.LIFT, sector, style, DOWN, _DOWN_UP_SPEEDS[style])  -- _start_down_up in specials/plats.py
					position_ = CASE special_style WHEN 3 THEN 0 WHEN 1 THEN 1 WHEN 2 THEN 2 ELSE -1 END;
					IF (position_ < 0) THEN EXCEPTION doom$error 'KeyError: no such key in _DOWN_UP_SPEEDS';
					speed = CASE position_ WHEN 1 THEN 262144 WHEN 2 THEN 524288 ELSE 65536 END;
					-- level.last_thinker += 1  -- add_thinker in specials/thinkers.py
					level$last_thinker = level$last_thinker + 1;
					-- turn.thinkers_changed = True
					turn$thinkers_changed = TRUE;
					-- return Thinker(id=level.last_thinker, machine=machine, sector=sector, after=level.last_serial, due=due)
					INSERT INTO thinker (id, machine, sector, after, due) VALUES (:level$last_thinker, 2, :sector, :level$last_serial, -2);
					-- mover.tag = sector.tag  -- add_mover in specials/thinkers.py
					IF (level$last_thinker IS DISTINCT FROM thinker$id) THEN open$thinker(level$last_thinker);
					thinker$style = special_style;
					thinker$direction = -1;
					thinker$speed = speed;
					thinker$tag = sector_tag;
					thinker$tag$changed = TRUE;
					-- sector.mover = mover
					IF (sector IS DISTINCT FROM sector$id) THEN open$sector(sector);
					sector$mover = level$last_thinker;
					sector$mover$changed = TRUE;
					-- lift.stoppable = True  -- _start_down_up in specials/plats.py
					thinker$stoppable = TRUE;
					thinker$stoppable$changed = TRUE;
					-- height = sector.floor_height  -- lowest_floor in specials/neighbours.py
					height = sector_floor_height;
					-- for border in Border.where(sector=sector):  -- neighbours in specials/neighbours.py
					FOR SELECT id, neighbour FROM border WHERE sector = :sector PLAN (border ORDER border$sector) ORDER BY sector, id INTO border, border_neighbour DO
					BEGIN
						-- if neighbour is not None:
						IF (border_neighbour IS NOT NULL) THEN
						BEGIN
							-- height = min(height, other.floor_height)  -- lowest_floor in specials/neighbours.py
							IF (border_neighbour IS NOT DISTINCT FROM sector$id) THEN border_neighbour_floor_height = sector$floor_height;
							ELSE
							BEGIN
								FOR SELECT floor_height FROM sector WHERE id = :border_neighbour INTO border_neighbour_floor_height DO LEAVE;
								IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
							END
							IF (height > border_neighbour_floor_height) THEN height = border_neighbour_floor_height;
						END
					END
					-- lift.wait = _PLAT_WAIT  -- _start_down_up in specials/plats.py
					thinker$low = height;
					thinker$high = sector_floor_height;
					thinker$wait = 105;
					-- if style is Lift.PERPETUAL:
					IF (special_style = 3) THEN
					BEGIN
						-- height = -500 * FRACUNIT  -- highest_floor in specials/neighbours.py
						height$2 = -32768000;
						-- neighbours, as above
						FOR SELECT id, neighbour FROM border WHERE sector = :sector PLAN (border ORDER border$sector) ORDER BY sector, id INTO border$2, border_neighbour$2 DO
						BEGIN
							IF (border_neighbour$2 IS NOT NULL) THEN
							BEGIN
								-- height = max(height, other.floor_height)  -- highest_floor in specials/neighbours.py
								IF (border_neighbour$2 IS NOT DISTINCT FROM sector$id) THEN border_neighbour_floor_height$2 = sector$floor_height;
								ELSE
								BEGIN
									FOR SELECT floor_height FROM sector WHERE id = :border_neighbour$2 INTO border_neighbour_floor_height$2 DO LEAVE;
									IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
								END
								IF (height$2 < border_neighbour_floor_height$2) THEN height$2 = border_neighbour_floor_height$2;
							END
						END
						-- game.random_index = (game.random_index + 1) & 255  -- random in randomness.py
						game$random_index = MOD(game$random_index + 1, 256);
						-- lift.direction = DOWN if random() & 1 else UP  -- _start_down_up in specials/plats.py
						thinker$high = MAXVALUE(CAST(height$2 AS INTEGER), sector_floor_height);
						thinker$direction = IIF(MOD((SELECT ASCII_VAL(SUBSTRING(items FROM :game$random_index + 1 FOR 1)) FROM doom$rndtable$908b5291), 2) <> 0, -1, 1);
					END
					-- sounds.count += 1  -- _record in sound.py
					sounds$count = sounds$count + 1;
					-- Sound(id=sounds.count, sound=sound, origin=origin, x=x, y=y)
					INSERT INTO sound (id, sound, origin, x, y) VALUES (:sounds$count, 18, -1 - :sector, :sector_centre_x, :sector_centre_y);
				END
				ELSE
				BEGIN
					-- add_thinker, as above
					level$last_thinker = level$last_thinker + 1;
					turn$thinkers_changed = TRUE;
					INSERT INTO thinker (id, machine, sector, after, due) VALUES (:level$last_thinker, 2, :sector, :level$last_serial, -2);
					-- add_mover, as above
					IF (level$last_thinker IS DISTINCT FROM thinker$id) THEN open$thinker(level$last_thinker);
					thinker$style = special_style;
					thinker$direction = 1;
					thinker$speed = 32768;
					thinker$tag = sector_tag;
					thinker$tag$changed = TRUE;
					IF (sector IS DISTINCT FROM sector$id) THEN open$sector(sector);
					sector$mover = level$last_thinker;
					sector$mover$changed = TRUE;
					-- lift.stoppable = True  -- _start_rising in specials/plats.py
					thinker$stoppable = TRUE;
					thinker$stoppable$changed = TRUE;
					-- sector.floor_pic = model.floor_pic
					IF (line_front IS NOT DISTINCT FROM sector$id) THEN line_front_floor_pic = sector$floor_pic;
					ELSE
					BEGIN
						FOR SELECT floor_pic FROM sector WHERE id = :line_front INTO line_front_floor_pic DO LEAVE;
						IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
					END
					sector$floor_pic = line_front_floor_pic;
					-- if style is Lift.RAISE_TO_NEXT_AND_CHANGE:
					IF (special_style = 6) THEN
					BEGIN
						-- above = sector.floor_height  -- next_highest_floor in specials/neighbours.py
						above = sector_floor_height;
						-- lowest = MAXINT
						lowest = 2147483647;
						-- candidates = 0
						candidates = 0;
						-- neighbours, as above
						FOR SELECT id, neighbour FROM border WHERE sector = :sector PLAN (border ORDER border$sector) ORDER BY sector, id INTO border$3, border_neighbour$3 DO
						BEGIN
							IF (border_neighbour$3 IS NOT NULL) THEN
							BEGIN
								-- if other.floor_height > above:  -- next_highest_floor in specials/neighbours.py
								IF (border_neighbour$3 IS NOT DISTINCT FROM sector$id) THEN border_neighbour_floor_height$3 = sector$floor_height;
								ELSE
								BEGIN
									FOR SELECT floor_height FROM sector WHERE id = :border_neighbour$3 INTO border_neighbour_floor_height$3 DO LEAVE;
									IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
								END
								IF (border_neighbour_floor_height$3 > above) THEN
								BEGIN
									-- lowest = min(lowest, other.floor_height)
									IF (lowest > border_neighbour_floor_height$3) THEN lowest = border_neighbour_floor_height$3;
									-- candidates += 1
									candidates = candidates + 1;
									-- if candidates == _MAX_ADJOINING_SECTORS + 2:
									IF (candidates = 22) THEN
										-- above = other.floor_height
										above = border_neighbour_floor_height$3;
								END
							END
						END
						-- lift.high = next_highest_floor(sector)  -- _start_rising in specials/plats.py
						thinker$high = IIF(candidates <> 0, lowest, sector_floor_height);
						-- sector.special = 0
						sector$special = 0;
					END
					ELSE
						-- lift.high = Fixed(sector.floor_height + (24 if style is Lift.RAISE_24_AND_CHANGE else 32) * FRACUNIT)
						thinker$high = BIN_SHR(BIN_SHL(sector_floor_height + IIF(special_style = 4, 24, 32) * 65536, 32), 32);
					-- _record, as above
					sounds$count = sounds$count + 1;
					INSERT INTO sound (id, sound, origin, x, y) VALUES (:sounds$count, 22, -1 - :sector, :sector_centre_x, :sector_centre_y);
				END
			END
		END
		-- return plats.do_plat(tag, Lift(special.style), line.front)
		RETURN started;
	END
	-- case Effect.FLOOR:
	IF (special_effect = 5) THEN
	BEGIN
		-- return floors.do_floor(tag, Floor(special.style), line.front)
		IF (NOT (special_style >= 1 AND special_style <= 15)) THEN EXCEPTION doom$error 'ValueError: not a valid Floor';
		do_floor_result = do_floor(line_tag, special_style, line_front);
		RETURN do_floor_result;
	END
	-- case Effect.STAIRS:
	IF (special_effect = 6) THEN
	BEGIN
		-- return floors.build_stairs(tag, Floor(special.style))
		IF (NOT (special_style >= 1 AND special_style <= 15)) THEN EXCEPTION doom$error 'ValueError: not a valid Floor';
		-- started = False  -- build_stairs in specials/floors.py
		started$2 = FALSE;
		-- last = -1
		last = -1;
		-- while True:
		repeat$2: WHILE (TRUE) DO
		BEGIN
			-- first = next((sector for sector in Sector.where(tag=tag) if sector.id > last), None)
			IF (sector$floor_height$changed OR sector$tag$changed OR sector$mover$changed) THEN close$sector();
			FOR SELECT id, floor_height, mover FROM sector WHERE tag = :line_tag AND id > :last PLAN (sector ORDER sector$tag) ORDER BY tag, id FETCH FIRST ROW ONLY INTO first, first_floor_height, first_mover DO LEAVE;
			IF (ROW_COUNT = 0) THEN first = NULL;
			-- if first is None:
			IF (first IS NULL) THEN
				LEAVE repeat$2;
			-- last = first.id
			last = first;
			-- if first.mover is None:
			IF (first_mover IS NULL) THEN
			BEGIN
				-- started = True
				started$2 = TRUE;
				-- last = _build_flight(first, style).id
				step = first;
				-- speed, rise = ((_FLOOR_SPEED // 4, 8 * FRACUNIT) if style is Floor.STAIRS else (4 * _FLOOR_SPEED, 16 * FRACUNIT) )  -- _build_flight in specials/floors.py
				IF (special_style = 13) THEN
				BEGIN
					chosen$2 = 16384;
					chosen$3 = 524288;
				END
				ELSE
				BEGIN
					chosen$2 = 262144;
					chosen$3 = 1048576;
				END
				-- height = step.floor_height + rise
				height$3 = first_floor_height + chosen$3;
				-- while True:
				repeat: WHILE (TRUE) DO
				BEGIN
					-- add_thinker, as above
					level$last_thinker = level$last_thinker + 1;
					turn$thinkers_changed = TRUE;
					INSERT INTO thinker (id, machine, sector, after, due) VALUES (:level$last_thinker, 3, :step, :level$last_serial, -2);
					-- mover.speed = speed  -- add_mover in specials/thinkers.py
					IF (level$last_thinker IS DISTINCT FROM thinker$id) THEN open$thinker(level$last_thinker);
					thinker$style = special_style;
					thinker$direction = 1;
					thinker$speed = chosen$2;
					-- add_mover, as above
					IF (step IS NOT DISTINCT FROM sector$id) THEN step_tag = sector$tag;
					ELSE
					BEGIN
						FOR SELECT tag FROM sector WHERE id = :step INTO step_tag DO LEAVE;
						IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
					END
					thinker$tag = step_tag;
					thinker$tag$changed = TRUE;
					IF (step IS NOT DISTINCT FROM sector$id) THEN
					BEGIN
						sector$mover = level$last_thinker;
						sector$mover$changed = TRUE;
					END
					ELSE
					BEGIN
						UPDATE sector SET mover = :level$last_thinker WHERE id = :step AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
						IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
					END
					-- _add_floor(step, style, UP, speed, height).crush = Crush.UNSET  -- _build_flight in specials/floors.py
					thinker$high = BIN_SHR(BIN_SHL(height$3, 32), 32);
					thinker$crush = 10;
					-- for border in Border.where(sector=step):
					start_ = step;
					FOR SELECT id, line, neighbour FROM border WHERE sector = :start_ PLAN (border ORDER border$sector) ORDER BY sector, id INTO border$4, border_line, border_neighbour$4 DO
					BEGIN
						-- if above is None or border.line.front is not step or above.floor_pic != step.floor_pic:
						IF (border_neighbour$4 IS NOT NULL) THEN
						BEGIN
							FOR SELECT front FROM line WHERE id = :border_line INTO border_line_front DO LEAVE;
							IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: line';
							IF (border_line_front = step) THEN
							BEGIN
								IF (border_neighbour$4 IS NOT DISTINCT FROM sector$id) THEN
								BEGIN
									border_neighbour_floor_pic = sector$floor_pic;
									border_neighbour_mover = sector$mover;
								END
								ELSE
								BEGIN
									FOR SELECT floor_pic, mover FROM sector WHERE id = :border_neighbour$4 INTO border_neighbour_floor_pic, border_neighbour_mover DO LEAVE;
									IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
								END
								IF (step IS NOT DISTINCT FROM sector$id) THEN step_floor_pic = sector$floor_pic;
								ELSE
								BEGIN
									FOR SELECT floor_pic FROM sector WHERE id = :step INTO step_floor_pic DO LEAVE;
									IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
								END
								IF (border_neighbour_floor_pic = step_floor_pic) THEN
								BEGIN
									-- height += rise  # Vanilla bug: this grows even if the step is busy and is skipped.
									height$3 = height$3 + chosen$3;
									-- if above.mover is None:
									IF (border_neighbour_mover IS NULL) THEN
									BEGIN
										-- step = above
										step = border_neighbour$4;
										CONTINUE repeat;
									END
								END
							END
						END
					END
					-- return step
					last = step;
					LEAVE repeat;
				END
			END
		END
		-- return floors.build_stairs(tag, Floor(special.style))
		RETURN started$2;
	END
	-- case Effect.DONUT:
	IF (special_effect = 7) THEN
	BEGIN
		-- started = False  -- do_donut in specials/floors.py
		started$3 = FALSE;
		-- for pillar in Sector.where(tag=tag):
		IF (sector$tag$changed) THEN close$sector();
		rows$7: FOR SELECT id, tag FROM sector WHERE tag = :line_tag PLAN (sector ORDER sector$tag) ORDER BY tag, id INTO pillar, pillar_tag DO
		BEGIN
			-- if pillar.mover is not None:
			IF (pillar IS NOT DISTINCT FROM sector$id) THEN pillar_mover = sector$mover;
			ELSE
			BEGIN
				FOR SELECT mover FROM sector WHERE id = :pillar INTO pillar_mover DO LEAVE;
				IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
			END
			IF (pillar_mover IS NULL) THEN
			BEGIN
				-- started = True
				started$3 = TRUE;
				-- edge = next((border for border in Border.where(sector=pillar)), None)
				FOR SELECT id, neighbour FROM border WHERE sector = :pillar PLAN (border ORDER border$sector) ORDER BY sector, id FETCH FIRST ROW ONLY INTO edge, edge_neighbour DO LEAVE;
				IF (ROW_COUNT = 0) THEN edge = NULL;
				-- pool = None if edge is None else edge.neighbour
				chosen$4 = IIF(edge IS NULL, NULL, edge_neighbour);
				-- if pool is None:
				IF (chosen$4 IS NULL) THEN
					LEAVE rows$7;
				-- for border in Border.where(sector=pool):
				rows$8: FOR SELECT id, line FROM border WHERE sector = :chosen$4 PLAN (border ORDER border$sector) ORDER BY sector, id INTO border$5, border_line$2 DO
				BEGIN
					-- if border.line.back is not pillar:
					FOR SELECT back FROM line WHERE id = :border_line$2 INTO border_line_back DO LEAVE;
					IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: line';
					IF (border_line_back IS DISTINCT FROM pillar) THEN
					BEGIN
						-- if outer is not None:  -- _start_donut in specials/floors.py
						IF (border_line_back IS NOT NULL) THEN
						BEGIN
							-- height, pic = outer.floor_height, outer.floor_pic
							IF (border_line_back IS NOT DISTINCT FROM sector$id) THEN
							BEGIN
								height$4 = sector$floor_height;
								pic = sector$floor_pic;
							END
							ELSE
							BEGIN
								FOR SELECT floor_height, floor_pic FROM sector WHERE id = :border_line_back INTO height$4, pic DO LEAVE;
								IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
							END
						END
						ELSE
						BEGIN
							-- height, pic = _NULL_FLOOR_HEIGHT, 0 if Flat.find(_NULL_FLOOR_PIC) is None else _NULL_FLOOR_PIC
							FOR SELECT id FROM flat WHERE id = 22 INTO flat DO LEAVE;
							IF (ROW_COUNT = 0) THEN flat = NULL;
							height$4 = 0;
							pic = IIF(flat IS NULL, 0, 22);
						END
						-- add_thinker, as above
						level$last_thinker = level$last_thinker + 1;
						turn$thinkers_changed = TRUE;
						INSERT INTO thinker (id, machine, sector, after, due) VALUES (:level$last_thinker, 3, :chosen$4, :level$last_serial, -2);
						-- add_mover, as above
						IF (level$last_thinker IS DISTINCT FROM thinker$id) THEN open$thinker(level$last_thinker);
						thinker$style = 15;
						thinker$direction = 1;
						thinker$speed = 32768;
						IF (chosen$4 IS NOT DISTINCT FROM sector$id) THEN chosen_tag = sector$tag;
						ELSE
						BEGIN
							FOR SELECT tag FROM sector WHERE id = :chosen$4 INTO chosen_tag DO LEAVE;
							IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
						END
						thinker$tag = chosen_tag;
						thinker$tag$changed = TRUE;
						IF (chosen$4 IS DISTINCT FROM sector$id) THEN open$sector(chosen$4);
						sector$mover = level$last_thinker;
						sector$mover$changed = TRUE;
						-- _add_floor(pool, Floor.DONUT, UP, _FLOOR_SPEED // 2, height).new_pic = pic  -- _start_donut in specials/floors.py
						thinker$high = height$4;
						thinker$new_pic = pic;
						-- add_thinker, as above
						level$last_thinker = level$last_thinker + 1;
						turn$thinkers_changed = TRUE;
						INSERT INTO thinker (id, machine, sector, after, due) VALUES (:level$last_thinker, 3, :pillar, :level$last_serial, -2);
						-- add_mover, as above
						IF (level$last_thinker IS DISTINCT FROM thinker$id) THEN open$thinker(level$last_thinker);
						thinker$style = 15;
						thinker$direction = -1;
						thinker$speed = 32768;
						thinker$tag = pillar_tag;
						thinker$tag$changed = TRUE;
						IF (pillar IS DISTINCT FROM sector$id) THEN open$sector(pillar);
						sector$mover = level$last_thinker;
						sector$mover$changed = TRUE;
						-- floor.high = Fixed(destination)  -- _add_floor in specials/floors.py
						thinker$high = height$4;
						LEAVE rows$8;
					END
				END
			END
		END
		-- return floors.do_donut(tag)
		RETURN started$3;
	END
	-- case Effect.CEILING:
	IF (special_effect = 8) THEN
	BEGIN
		-- return ceilings.do_ceiling(tag, Ceiling(special.style))
		IF (NOT (special_style >= 1 AND special_style <= 6)) THEN EXCEPTION doom$error 'ValueError: not a valid Ceiling';
		do_ceiling_result = do_ceiling(line_tag, special_style);
		RETURN do_ceiling_result;
	END
	-- case Effect.RAISE_CEILING_LOWER_FLOOR:
	IF (special_effect = 10) THEN
		-- ceilings.do_ceiling(tag, Ceiling.RAISE_TO_HIGHEST)
		do_ceiling(line_tag, 3);
	-- case Effect.STOP_LIFT:
	ELSE IF (special_effect = 4) THEN
	BEGIN
		-- for mover in Thinker.where(due=EVERY_TIC):  -- put_in_stasis in specials/thinkers.py
		IF (thinker$due$changed OR thinker$tag$changed OR thinker$stoppable$changed) THEN close$thinker();
		FOR SELECT id, machine, tag, stoppable FROM thinker WHERE due = -2 PLAN (thinker ORDER thinker$due) ORDER BY due, id INTO mover$6, mover_machine$2, mover_tag$2, mover_stoppable DO
		BEGIN
			-- if mover.machine is machine and mover.tag == tag and mover.stoppable:
			IF (mover_machine$2 = 2 AND mover_tag$2 = line_tag AND mover_stoppable) THEN
			BEGIN
				-- mover.due = NEVER
				IF (mover$6 IS NOT DISTINCT FROM thinker$id) THEN
				BEGIN
					thinker$due = -1;
					thinker$due$changed = TRUE;
				END
				ELSE
				BEGIN
					UPDATE thinker SET due = -1 WHERE id = :mover$6 AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
					IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: thinker';
				END
				-- turn.thinkers_changed = True
				turn$thinkers_changed = TRUE;
			END
		END
	END
	-- case Effect.STOP_CEILING:
	ELSE IF (special_effect = 9) THEN
	BEGIN
		-- put_in_stasis, as above
		IF (thinker$due$changed OR thinker$tag$changed OR thinker$stoppable$changed) THEN close$thinker();
		FOR SELECT id, machine, tag, stoppable FROM thinker WHERE due = -2 PLAN (thinker ORDER thinker$due) ORDER BY due, id INTO mover$7, mover_machine$3, mover_tag$3, mover_stoppable$2 DO
		BEGIN
			IF (mover_machine$3 = 4 AND mover_tag$3 = line_tag AND mover_stoppable$2) THEN
			BEGIN
				IF (mover$7 IS NOT DISTINCT FROM thinker$id) THEN
				BEGIN
					thinker$due = -1;
					thinker$due$changed = TRUE;
				END
				ELSE
				BEGIN
					UPDATE thinker SET due = -1 WHERE id = :mover$7 AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
					IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: thinker';
				END
				turn$thinkers_changed = TRUE;
			END
		END
	END
	-- case Effect.LIGHT:
	ELSE IF (special_effect = 11) THEN
	BEGIN
		-- lights.light_turn_on(tag, special.style)
		brightness = special_style;
		-- for sector in Sector.where(tag=tag):  -- light_turn_on in specials/lights.py
		IF (sector$tag$changed) THEN close$sector();
		FOR SELECT id FROM sector WHERE tag = :line_tag PLAN (sector ORDER sector$tag) ORDER BY tag, id INTO sector$2 DO
		BEGIN
			-- if brightness == BRIGHTEST_NEIGHBOUR:
			IF (brightness = 0) THEN
			BEGIN
				-- neighbours, as above
				FOR SELECT id, neighbour FROM border WHERE sector = :sector$2 PLAN (border ORDER border$sector) ORDER BY sector, id INTO border$6, border_neighbour$5 DO
				BEGIN
					IF (border_neighbour$5 IS NOT NULL) THEN
					BEGIN
						-- brightness = max(brightness, other.light_level)  -- light_turn_on in specials/lights.py
						IF (border_neighbour$5 IS NOT DISTINCT FROM sector$id) THEN border_neighbour_light_level = sector$light_level;
						ELSE
						BEGIN
							FOR SELECT light_level FROM sector WHERE id = :border_neighbour$5 INTO border_neighbour_light_level DO LEAVE;
							IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
						END
						IF (brightness < border_neighbour_light_level) THEN brightness = border_neighbour_light_level;
					END
				END
			END
			-- sector.light_level = brightness
			IF (sector$2 IS NOT DISTINCT FROM sector$id) THEN
			BEGIN
				sector$light_level = IIF(brightness <= 32767 OR doom$overflow(), brightness, NULL);
				sector$light_level$changed = TRUE;
			END
			ELSE
			BEGIN
				UPDATE sector SET light_level = IIF(:brightness <= 32767 OR doom$overflow(), :brightness, NULL) WHERE id = :sector$2 AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
				IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
			END
		END
	END
	-- case Effect.DIM_LIGHT:
	ELSE IF (special_effect = 12) THEN
	BEGIN
		-- for sector in Sector.where(tag=tag):  -- turn_tag_lights_off in specials/lights.py
		IF (sector$tag$changed) THEN close$sector();
		FOR SELECT id FROM sector WHERE tag = :line_tag PLAN (sector ORDER sector$tag) ORDER BY tag, id INTO sector$3 DO
		BEGIN
			-- light = sector.light_level  -- min_surrounding_light in specials/neighbours.py
			IF (sector$3 IS NOT DISTINCT FROM sector$id) THEN light = sector$light_level;
			ELSE
			BEGIN
				FOR SELECT light_level FROM sector WHERE id = :sector$3 INTO light DO LEAVE;
				IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
			END
			-- neighbours, as above
			FOR SELECT id, neighbour FROM border WHERE sector = :sector$3 PLAN (border ORDER border$sector) ORDER BY sector, id INTO border$7, border_neighbour$6 DO
			BEGIN
				IF (border_neighbour$6 IS NOT NULL) THEN
				BEGIN
					-- light = min(light, other.light_level)  -- min_surrounding_light in specials/neighbours.py
					IF (border_neighbour$6 IS NOT DISTINCT FROM sector$id) THEN border_neighbour_light_level$2 = sector$light_level;
					ELSE
					BEGIN
						FOR SELECT light_level FROM sector WHERE id = :border_neighbour$6 INTO border_neighbour_light_level$2 DO LEAVE;
						IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
					END
					IF (light > border_neighbour_light_level$2) THEN light = border_neighbour_light_level$2;
				END
			END
			-- sector.light_level = min_surrounding_light(sector)  -- turn_tag_lights_off in specials/lights.py
			IF (sector$3 IS NOT DISTINCT FROM sector$id) THEN
			BEGIN
				sector$light_level = IIF(light >= -32768 OR doom$overflow(), light, NULL);
				sector$light_level$changed = TRUE;
			END
			ELSE
			BEGIN
				UPDATE sector SET light_level = IIF(:light >= -32768 OR doom$overflow(), :light, NULL) WHERE id = :sector$3 AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
				IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
			END
		END
	END
	-- case Effect.STROBE:
	ELSE IF (special_effect = 13) THEN
	BEGIN
		-- for sector in Sector.where(tag=tag):  -- start_light_strobing in specials/lights.py
		IF (sector$light_level$changed OR sector$tag$changed OR sector$mover$changed) THEN close$sector();
		FOR SELECT id, light_level, mover FROM sector WHERE tag = :line_tag PLAN (sector ORDER sector$tag) ORDER BY tag, id INTO sector$4, sector_light_level$3, sector_mover$2 DO
		BEGIN
			-- if sector.mover is None:
			IF (sector_mover$2 IS NULL) THEN
			BEGIN
				-- random, as above
				game$random_index = MOD(game$random_index + 1, 256);
				-- add_thinker, as above
				level$last_thinker = level$last_thinker + 1;
				turn$thinkers_changed = TRUE;
				INSERT INTO thinker (id, machine, sector, after, due) VALUES (:level$last_thinker, 7, :sector$4, :level$last_serial, :level$time + MOD(rndtable$at(:game$random_index), 8));
				-- min_surrounding_light, as above
				light$2 = sector_light_level$3;
				-- neighbours, as above
				FOR SELECT id, neighbour FROM border WHERE sector = :sector$4 PLAN (border ORDER border$sector) ORDER BY sector, id INTO border$8, border_neighbour$7 DO
				BEGIN
					IF (border_neighbour$7 IS NOT NULL) THEN
					BEGIN
						-- min_surrounding_light, as above
						IF (border_neighbour$7 IS NOT DISTINCT FROM sector$id) THEN border_neighbour_light_level$3 = sector$light_level;
						ELSE
						BEGIN
							FOR SELECT light_level FROM sector WHERE id = :border_neighbour$7 INTO border_neighbour_light_level$3 DO LEAVE;
							IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
						END
						IF (light$2 > border_neighbour_light_level$3) THEN light$2 = border_neighbour_light_level$3;
					END
				END
				-- light.low = min_surrounding_light(sector)  -- _add_light in specials/lights.py
				last_thinker_low = light$2;
				-- light.high = sector.light_level
				IF (level$last_thinker IS DISTINCT FROM thinker$id) THEN open$thinker(level$last_thinker);
				thinker$low = last_thinker_low;
				thinker$high = sector_light_level$3;
				-- sector.special = 0
				IF (sector$4 IS NOT DISTINCT FROM sector$id) THEN sector$special = 0;
				ELSE
				BEGIN
					UPDATE sector SET special = 0 WHERE id = :sector$4 AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
					IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
				END
				-- light.wait = dark_tics  -- spawn_strobe_flash in specials/lights.py
				thinker$wait = 35;
				-- if light.low == light.high:
				IF (last_thinker_low = sector_light_level$3) THEN
					-- light.low = 0
					thinker$low = 0;
			END
		END
	END
	-- case Effect.EXIT:
	ELSE IF (special_effect = 15) THEN
	BEGIN
		-- game.secret_exit = False  -- exit_level in flow/exits.py
		game$secret_exit = FALSE;
		-- game.pending = Pending.COMPLETE_LEVEL
		game$pending = 2;
	END
	-- case Effect.SECRET_EXIT:
	ELSE IF (special_effect = 16) THEN
	BEGIN
		-- game.secret_exit = not rules.commercial or find_map(1, 31) is not None  -- secret_exit_level in flow/exits.py
		IF (rules$edition = 3 OR rules$edition = 4) THEN
		BEGIN
			-- if rules.commercial:  -- map_name in flow/exits.py
			IF (rules$edition = 3 OR rules$edition = 4) THEN
				-- return f"MAP0{number}" if number < 10 else f"MAP{number}"
				name = 'MAP31';
			ELSE
				-- return f"E{episode}M{number}"
				name = 'E1M31';
			-- return next((each for each in Map.where(name=name)), None)  -- find_map in flow/exits.py
			FOR SELECT id FROM map WHERE name = :name AND name COLLATE UTF8 = :name COLLATE UTF8 AND CHAR_LENGTH(name) = CHAR_LENGTH(:name) PLAN (map ORDER map$name) ORDER BY name, id FETCH FIRST ROW ONLY INTO find_map_result DO LEAVE;
			IF (ROW_COUNT = 0) THEN find_map_result = NULL;
			-- secret_exit_level, as above
			holds$3 = find_map_result IS NOT NULL;
		END
		ELSE holds$3 = TRUE;
		game$secret_exit = holds$3;
		-- game.pending = Pending.COMPLETE_LEVEL
		game$pending = 2;
	END
	RETURN TRUE;
END
