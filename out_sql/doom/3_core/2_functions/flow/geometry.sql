-- Written by `doomc build`. Do not edit: change the Python and build again.
-- The functions of flow/geometry.py, in doom$core. It does not load alone: see 0_index.sql.

-- The loading half of P_SetupLevel: fill the tables with the map as it is before play.
-- def prepare_geometry(source: Map) -> None:
DECLARE FUNCTION prepare_geometry (source INTEGER, depth INTEGER) RETURNS BOOLEAN AS
DECLARE chunk INTEGER;
DECLARE chosen VARBINARY(5460);
DECLARE header VARBINARY(8);
DECLARE t INTEGER;
DECLARE t$2 INTEGER;
DECLARE t$3 INTEGER;
DECLARE t$4 INTEGER;
DECLARE t$5 INTEGER;
DECLARE t$6 INTEGER;
DECLARE t$7 INTEGER;
DECLARE t$8 INTEGER;
DECLARE line_as_built_present BOOLEAN;
DECLARE index$5 BIGINT;
DECLARE number$2 BIGINT;
DECLARE chunk$2 INTEGER;
DECLARE chosen$2 VARBINARY(5460);
DECLARE bound$8 INTEGER;
DECLARE start$9 INTEGER;
DECLARE index$6 INTEGER;
DECLARE record$6 VARBINARY(26);
DECLARE t$9 INTEGER;
DECLARE t$10 INTEGER;
DECLARE t$11 INTEGER;
DECLARE t$12 INTEGER;
DECLARE key VARBINARY(8);
DECLARE flat INTEGER;
DECLARE key$2 VARBINARY(8);
DECLARE flat$2 INTEGER;
DECLARE t$13 INTEGER;
DECLARE t$14 INTEGER;
DECLARE t$15 INTEGER;
DECLARE t$16 INTEGER;
DECLARE t$17 INTEGER;
DECLARE t$18 INTEGER;
DECLARE line INTEGER;
DECLARE line_as_built_present$2 BOOLEAN;
DECLARE line_as_built_flags INTEGER;
DECLARE line_as_built_special INTEGER;
DECLARE line_as_built_tag INTEGER;
DECLARE side INTEGER;
DECLARE side_as_built_present BOOLEAN;
DECLARE side_as_built_base_offset INTEGER;
DECLARE side_as_built_row_offset INTEGER;
DECLARE side_as_built_top_texture INTEGER;
DECLARE side_as_built_mid_texture INTEGER;
DECLARE side_as_built_bottom_texture INTEGER;
DECLARE side_as_built_scroll INTEGER;
DECLARE first INTEGER;
DECLARE first_sprite INTEGER;
DECLARE first_action INTEGER;
DECLARE total$5 BIGINT;
DECLARE current_ INTEGER;
DECLARE v INTEGER;
DECLARE has_fixed_tics BOOLEAN;
DECLARE is_idle_result BOOLEAN;
DECLARE current_tics INTEGER;
DECLARE current_action INTEGER;
DECLARE current_sprite INTEGER;
DECLARE current_next INTEGER;
DECLARE tics$3 BIGINT;
DECLARE first_loop_tics INTEGER;
DECLARE index_ BIGINT;
DECLARE number$3 BIGINT;
DECLARE chunk$3 INTEGER;
DECLARE chosen$5 VARBINARY(5460);
DECLARE bound INTEGER;
DECLARE start_ INTEGER;
DECLARE record VARBINARY(10);
DECLARE t$19 INTEGER;
DECLARE t$20 INTEGER;
DECLARE units_result$3 INTEGER;
DECLARE t$21 INTEGER;
DECLARE t$22 INTEGER;
DECLARE units_result$4 INTEGER;
DECLARE index$7 BIGINT;
DECLARE number$4 BIGINT;
DECLARE chunk$4 INTEGER;
DECLARE chosen$6 VARBINARY(5460);
DECLARE bound$10 INTEGER;
DECLARE start$11 INTEGER;
DECLARE index$8 INTEGER;
DECLARE record$16 VARBINARY(26);
DECLARE t$23 INTEGER;
DECLARE t$24 INTEGER;
DECLARE units_result$7 INTEGER;
DECLARE t$25 INTEGER;
DECLARE t$26 INTEGER;
DECLARE units_result$8 INTEGER;
DECLARE key$3 VARBINARY(8);
DECLARE flat$3 INTEGER;
DECLARE chosen$7 INTEGER;
DECLARE key$4 VARBINARY(8);
DECLARE flat$4 INTEGER;
DECLARE t$27 INTEGER;
DECLARE t$28 INTEGER;
DECLARE t$29 INTEGER;
DECLARE t$30 INTEGER;
DECLARE t$31 INTEGER;
DECLARE t$32 INTEGER;
DECLARE index$9 BIGINT;
DECLARE number$5 BIGINT;
DECLARE chunk$5 INTEGER;
DECLARE chosen$9 VARBINARY(5460);
DECLARE bound$12 INTEGER;
DECLARE start$13 INTEGER;
DECLARE index$10 INTEGER;
DECLARE record$24 VARBINARY(30);
DECLARE t$33 INTEGER;
DECLARE t$34 INTEGER;
DECLARE units_result$9 INTEGER;
DECLARE t$35 INTEGER;
DECLARE t$36 INTEGER;
DECLARE units_result$10 INTEGER;
DECLARE key$5 VARBINARY(8);
DECLARE chosen$10 INTEGER;
DECLARE chosen$11 INTEGER;
DECLARE key$6 VARBINARY(8);
DECLARE chosen$12 INTEGER;
DECLARE chosen$13 INTEGER;
DECLARE key$7 VARBINARY(8);
DECLARE chosen$14 INTEGER;
DECLARE chosen$15 INTEGER;
DECLARE t$37 INTEGER;
DECLARE t$38 INTEGER;
DECLARE unsigned_result INTEGER;
DECLARE borders$2 BIGINT;
DECLARE index$11 BIGINT;
DECLARE number$6 BIGINT;
DECLARE chunk$6 INTEGER;
DECLARE chosen$16 VARBINARY(5460);
DECLARE bound$14 INTEGER;
DECLARE start$15 INTEGER;
DECLARE index$12 INTEGER;
DECLARE record$31 VARBINARY(14);
DECLARE t$39 INTEGER;
DECLARE t$40 INTEGER;
DECLARE unsigned_result_x INTEGER;
DECLARE unsigned_result_y INTEGER;
DECLARE t$41 INTEGER;
DECLARE t$42 INTEGER;
DECLARE unsigned_result_x$2 INTEGER;
DECLARE unsigned_result_y$2 INTEGER;
DECLARE t$43 INTEGER;
DECLARE t$44 INTEGER;
DECLARE unsigned_result$4 INTEGER;
DECLARE t$45 INTEGER;
DECLARE t$46 INTEGER;
DECLARE signed_result$6 INTEGER;
DECLARE t$47 INTEGER;
DECLARE t$48 INTEGER;
DECLARE signed_result$7 INTEGER;
DECLARE t$49 INTEGER;
DECLARE t$50 INTEGER;
DECLARE unsigned_result$5 INTEGER;
DECLARE unsigned_result_sector INTEGER;
DECLARE unsigned_result_base_offset INTEGER;
DECLARE unsigned_result_row_offset INTEGER;
DECLARE unsigned_result_top_texture INTEGER;
DECLARE unsigned_result_mid_texture INTEGER;
DECLARE unsigned_result_bottom_texture INTEGER;
DECLARE unsigned_result_scroll INTEGER;
DECLARE t$53 INTEGER;
DECLARE t$54 INTEGER;
DECLARE side_sector INTEGER;
DECLARE side$2 INTEGER;
DECLARE t$51 INTEGER;
DECLARE t$52 INTEGER;
DECLARE chosen$17 INTEGER;
DECLARE two_sided BOOLEAN;
DECLARE blocks_sound BOOLEAN;
DECLARE sector INTEGER;
DECLARE left_ INTEGER;
DECLARE right_ INTEGER;
DECLARE bottom INTEGER;
DECLARE top INTEGER;
DECLARE border INTEGER;
DECLARE border_line$2 INTEGER;
DECLARE border_line_x INTEGER;
DECLARE border_line_y INTEGER;
DECLARE border_line_dx INTEGER;
DECLARE border_line_dy INTEGER;
DECLARE chosen$18 INTEGER;
DECLARE chosen$19 INTEGER;
DECLARE value_ INTEGER;
DECLARE chosen$20 INTEGER;
DECLARE chosen$21 INTEGER;
DECLARE chosen$22 INTEGER;
DECLARE chosen$23 INTEGER;
DECLARE value$2 INTEGER;
DECLARE chosen$24 INTEGER;
DECLARE chosen$25 INTEGER;
DECLARE index$13 BIGINT;
DECLARE number$7 BIGINT;
DECLARE chunk$7 INTEGER;
DECLARE chosen$26 VARBINARY(5460);
DECLARE bound$16 INTEGER;
DECLARE start$17 INTEGER;
DECLARE index$14 INTEGER;
DECLARE record$39 VARBINARY(12);
DECLARE t$55 INTEGER;
DECLARE t$56 INTEGER;
DECLARE unsigned_result_x$3 INTEGER;
DECLARE unsigned_result_y$3 INTEGER;
DECLARE t$57 INTEGER;
DECLARE t$58 INTEGER;
DECLARE unsigned_result_x$4 INTEGER;
DECLARE unsigned_result_y$4 INTEGER;
DECLARE t$59 INTEGER;
DECLARE t$60 INTEGER;
DECLARE unsigned_result$8 INTEGER;
DECLARE unsigned_result_x$5 INTEGER;
DECLARE unsigned_result_y$5 INTEGER;
DECLARE unsigned_result_dx INTEGER;
DECLARE unsigned_result_dy INTEGER;
DECLARE unsigned_result_flags INTEGER;
DECLARE side$3 INTEGER;
DECLARE unsigned_result_back_side INTEGER;
DECLARE unsigned_result_front INTEGER;
DECLARE unsigned_result_back INTEGER;
DECLARE front$2 INTEGER;
DECLARE back$2 INTEGER;
DECLARE t$61 INTEGER;
DECLARE t$62 INTEGER;
DECLARE unsigned_result_back_side_sector INTEGER;
DECLARE t$63 INTEGER;
DECLARE t$64 INTEGER;
DECLARE t$65 INTEGER;
DECLARE t$66 INTEGER;
DECLARE total INTEGER;
DECLARE total$2 INTEGER;
DECLARE total$3 INTEGER;
DECLARE total$4 INTEGER;
DECLARE west BIGINT;
DECLARE south BIGINT;
DECLARE steady BIGINT;
DECLARE child INTEGER;
DECLARE left$3 INTEGER;
DECLARE bottom$3 INTEGER;
DECLARE child_x INTEGER;
DECLARE child_y INTEGER;
DECLARE child_dx INTEGER;
DECLARE child_dy INTEGER;
DECLARE child_front INTEGER;
DECLARE child_back INTEGER;
DECLARE dx$4 INTEGER;
DECLARE dy$4 INTEGER;
DECLARE centre BIGINT;
DECLARE bound$18 INTEGER;
DECLARE x$11 BIGINT;
DECLARE steady$2 BIGINT;
DECLARE bound$19 INTEGER;
DECLARE y$11 BIGINT;
DECLARE fork INTEGER;
DECLARE sector$5 INTEGER;
DECLARE child$2 INTEGER;
DECLARE index$3 BIGINT;
DECLARE number$8 BIGINT;
DECLARE chunk$8 INTEGER;
DECLARE chosen$28 VARBINARY(5460);
DECLARE bound$4 INTEGER;
DECLARE start$4 INTEGER;
DECLARE t$67 INTEGER;
DECLARE t$68 INTEGER;
DECLARE t$69 INTEGER;
DECLARE t$70 INTEGER;
DECLARE t$71 INTEGER;
DECLARE t$72 INTEGER;
DECLARE t$73 INTEGER;
DECLARE t$74 INTEGER;
DECLARE t$75 INTEGER;
DECLARE t$76 INTEGER;
BEGIN
	-- level.loads += 1
	level$loads = level$loads + 1;
	-- chunk = next((each for each in Chunk.where(map=source, lump=lump, number=number)), None)  -- chunk_of in flow/lumps.py
	FOR SELECT id FROM chunk WHERE map = :source AND lump = 9 AND number = 0 PLAN (chunk ORDER chunk$map$lump$number) ORDER BY map, lump, number, id FETCH FIRST ROW ONLY INTO chunk DO LEAVE;
	IF (ROW_COUNT = 0) THEN chunk = NULL;
	-- return b"" if chunk is None else chunk.data
	IF (chunk IS NULL) THEN chosen = x'';
	ELSE
	BEGIN
		FOR SELECT data FROM chunk WHERE id = :chunk INTO chosen DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: chunk';
	END
	-- return chunk_of(source, lump, index * size // CHUNK_SIZE)[start : start + size]  -- record_of in flow/lumps.py
	header = SUBSTRING(chosen FROM 1 FOR 8);
	-- level.blocks_x = units(header, 0)
	t = ASCII_VAL(SUBSTRING(header FROM IIF(0 < OCTET_LENGTH(header), 0, doom$index(0, OCTET_LENGTH(header))) + 1 FOR 1));
	t$2 = BIN_SHL(ASCII_VAL(SUBSTRING(header FROM IIF(1 < OCTET_LENGTH(header), 1, doom$index(1, OCTET_LENGTH(header))) + 1 FOR 1)), 8);
	level$blocks_x = BIN_SHL(BIN_SHR(BIN_SHL(BIN_OR(t, t$2), 48), 48), 16);
	-- level.blocks_y = units(header, 2)
	t$3 = ASCII_VAL(SUBSTRING(header FROM IIF(2 < OCTET_LENGTH(header), 2, doom$index(2, OCTET_LENGTH(header))) + 1 FOR 1));
	t$4 = BIN_SHL(ASCII_VAL(SUBSTRING(header FROM IIF(3 < OCTET_LENGTH(header), 3, doom$index(3, OCTET_LENGTH(header))) + 1 FOR 1)), 8);
	level$blocks_y = BIN_SHL(BIN_SHR(BIN_SHL(BIN_OR(t$3, t$4), 48), 48), 16);
	-- level.blocks_wide = signed(header, 4)
	t$5 = ASCII_VAL(SUBSTRING(header FROM IIF(4 < OCTET_LENGTH(header), 4, doom$index(4, OCTET_LENGTH(header))) + 1 FOR 1));
	t$6 = BIN_SHL(ASCII_VAL(SUBSTRING(header FROM IIF(5 < OCTET_LENGTH(header), 5, doom$index(5, OCTET_LENGTH(header))) + 1 FOR 1)), 8);
	level$blocks_wide = BIN_SHR(BIN_SHL(BIN_OR(t$5, t$6), 48), 48);
	-- level.blocks_high = signed(header, 6)
	t$7 = ASCII_VAL(SUBSTRING(header FROM IIF(6 < OCTET_LENGTH(header), 6, doom$index(6, OCTET_LENGTH(header))) + 1 FOR 1));
	t$8 = BIN_SHL(ASCII_VAL(SUBSTRING(header FROM IIF(7 < OCTET_LENGTH(header), 7, doom$index(7, OCTET_LENGTH(header))) + 1 FOR 1)), 8);
	level$blocks_high = BIN_SHR(BIN_SHL(BIN_OR(t$7, t$8), 48), 48);
	-- if level.built_map == source.id and Line.get(0).as_built is not None:
	IF (level$built_map = source) THEN
	BEGIN
		FOR SELECT as_built_present FROM line WHERE id = 0 INTO line_as_built_present DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: line';
		IF (line_as_built_present IS NOT NULL) THEN
		BEGIN
			-- index = 0  -- records in flow/lumps.py
			index$5 = 0;
			-- while data := chunk_of(source, lump, index * size // CHUNK_SIZE):
			repeat$3: WHILE (TRUE) DO
			BEGIN
				number$2 = CAST(index$5 * 26 AS BIGINT) / 5460;
				-- chunk_of, as above
				FOR SELECT id FROM chunk WHERE map = :source AND lump = 7 AND number = :number$2 PLAN (chunk ORDER chunk$map$lump$number) ORDER BY map, lump, number, id FETCH FIRST ROW ONLY INTO chunk$2 DO LEAVE;
				IF (ROW_COUNT = 0) THEN chunk$2 = NULL;
				IF (chunk$2 IS NULL) THEN chosen$2 = x'';
				ELSE
				BEGIN
					FOR SELECT data FROM chunk WHERE id = :chunk$2 INTO chosen$2 DO LEAVE;
					IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: chunk';
				END
				-- records, as above
				IF (OCTET_LENGTH(chosen$2) = 0) THEN LEAVE repeat$3;
				-- for start in range(0, len(data) - size + 1, size):
				bound$8 = OCTET_LENGTH(chosen$2) - 25;
				start$9 = 0;
				WHILE (start$9 < bound$8) DO
				BEGIN
					-- for index, record in records(source, Lump.SECTORS, _SECTOR_SIZE):  -- _restore_sectors
					index$6 = index$5;
					record$6 = SUBSTRING(chosen$2 FROM start$9 + 1 FOR 26);
					-- sector = Sector.get(index)
					IF (index$6 IS DISTINCT FROM sector$id) THEN
					BEGIN
						IF (NOT EXISTS(SELECT id FROM sector WHERE id = :index$6)) THEN EXCEPTION doom$error 'MissingRowError: sector';
					END
					-- sector.ceiling_height = units(record, 2)
					IF (index$6 IS DISTINCT FROM sector$id) THEN open$sector(index$6);
					t$9 = ASCII_VAL(SUBSTRING(record$6 FROM IIF(0 < OCTET_LENGTH(record$6), 0, doom$index(0, OCTET_LENGTH(record$6))) + 1 FOR 1));
					t$10 = BIN_SHL(ASCII_VAL(SUBSTRING(record$6 FROM IIF(1 < OCTET_LENGTH(record$6), 1, doom$index(1, OCTET_LENGTH(record$6))) + 1 FOR 1)), 8);
					sector$floor_height = BIN_SHL(BIN_SHR(BIN_SHL(BIN_OR(t$9, t$10), 48), 48), 16);
					t$11 = ASCII_VAL(SUBSTRING(record$6 FROM IIF(2 < OCTET_LENGTH(record$6), 2, doom$index(2, OCTET_LENGTH(record$6))) + 1 FOR 1));
					t$12 = BIN_SHL(ASCII_VAL(SUBSTRING(record$6 FROM IIF(3 < OCTET_LENGTH(record$6), 3, doom$index(3, OCTET_LENGTH(record$6))) + 1 FOR 1)), 8);
					sector$ceiling_height = BIN_SHL(BIN_SHR(BIN_SHL(BIN_OR(t$11, t$12), 48), 48), 16);
					sector$floor_height$changed = TRUE;
					sector$ceiling_height$changed = TRUE;
					-- return (record[at : at + NAME_SIZE] + bytes(NAME_SIZE))[:NAME_SIZE]  -- name_key in flow/lumps.py
					key = SUBSTRING(SUBSTRING(record$6 FROM 5 FOR 8) || RPAD(CAST(x'' AS VARBINARY(1)), 8, x'00') FROM 1 FOR 8);
					-- flat = next((each for each in Flat.where(key=key)), None)  -- flat_num_for_name in flow/lumps.py
					FOR SELECT id FROM flat WHERE key = :key AND OCTET_LENGTH(key) = OCTET_LENGTH(:key) PLAN (flat ORDER flat$key) ORDER BY key, id FETCH FIRST ROW ONLY INTO flat DO LEAVE;
					IF (ROW_COUNT = 0) THEN flat = NULL;
					-- sector.floor_pic = flat_num_for_name(record, 4)  -- _restore_sectors
					sector$floor_pic = IIF(flat IS NULL, -1, flat);
					-- name_key, as above
					key$2 = SUBSTRING(SUBSTRING(record$6 FROM 13 FOR 8) || RPAD(CAST(x'' AS VARBINARY(1)), 8, x'00') FROM 1 FOR 8);
					-- flat_num_for_name, as above
					FOR SELECT id FROM flat WHERE key = :key$2 AND OCTET_LENGTH(key) = OCTET_LENGTH(:key$2) PLAN (flat ORDER flat$key) ORDER BY key, id FETCH FIRST ROW ONLY INTO flat$2 DO LEAVE;
					IF (ROW_COUNT = 0) THEN flat$2 = NULL;
					-- sector.mover = None  -- _restore_sectors
					sector$ceiling_pic = IIF(flat$2 IS NULL, -1, flat$2);
					t$13 = ASCII_VAL(SUBSTRING(record$6 FROM IIF(20 < OCTET_LENGTH(record$6), 20, doom$index(20, OCTET_LENGTH(record$6))) + 1 FOR 1));
					t$14 = BIN_SHL(ASCII_VAL(SUBSTRING(record$6 FROM IIF(21 < OCTET_LENGTH(record$6), 21, doom$index(21, OCTET_LENGTH(record$6))) + 1 FOR 1)), 8);
					sector$light_level = BIN_SHR(BIN_SHL(BIN_OR(t$13, t$14), 48), 48);
					t$15 = ASCII_VAL(SUBSTRING(record$6 FROM IIF(22 < OCTET_LENGTH(record$6), 22, doom$index(22, OCTET_LENGTH(record$6))) + 1 FOR 1));
					t$16 = BIN_SHL(ASCII_VAL(SUBSTRING(record$6 FROM IIF(23 < OCTET_LENGTH(record$6), 23, doom$index(23, OCTET_LENGTH(record$6))) + 1 FOR 1)), 8);
					sector$special = BIN_SHR(BIN_SHL(BIN_OR(t$15, t$16), 48), 48);
					t$17 = ASCII_VAL(SUBSTRING(record$6 FROM IIF(24 < OCTET_LENGTH(record$6), 24, doom$index(24, OCTET_LENGTH(record$6))) + 1 FOR 1));
					t$18 = BIN_SHL(ASCII_VAL(SUBSTRING(record$6 FROM IIF(25 < OCTET_LENGTH(record$6), 25, doom$index(25, OCTET_LENGTH(record$6))) + 1 FOR 1)), 8);
					sector$tag = BIN_SHR(BIN_SHL(BIN_OR(t$17, t$18), 48), 48);
					sector$sound_target = NULL;
					sector$mover = NULL;
					sector$light_level$changed = TRUE;
					sector$tag$changed = TRUE;
					sector$sound_target$changed = TRUE;
					sector$mover$changed = TRUE;
					-- index += 1  -- records in flow/lumps.py
					index$5 = index$5 + 1;
					-- records, as above
					start$9 = start$9 + 26;
				END
				-- if len(data) < CHUNK_SIZE:
				IF (OCTET_LENGTH(chosen$2) < 5460) THEN
					LEAVE repeat$3;
			END
			-- for line in changed_lines():  -- _restore_lines_and_sides
			FOR SELECT id, as_built_present, as_built_flags, as_built_special, as_built_tag FROM line WHERE NOT (as_built_present IS NOT NULL AND flags = as_built_flags AND special = as_built_special AND tag = as_built_tag) PLAN (line ORDER line$id) ORDER BY id INTO line, line_as_built_present$2, line_as_built_flags, line_as_built_special, line_as_built_tag DO
			BEGIN
				-- assert line.as_built is not None
				IF (line_as_built_present$2 IS NULL) THEN EXCEPTION doom$error 'AssertionError: ';
				-- line.flags, line.special, line.tag = line.as_built
				UPDATE line SET flags = :line_as_built_flags, special = :line_as_built_special, tag = :line_as_built_tag WHERE id = :line AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
				IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: line';
			END
			-- for side in changed_sides():
			IF (side$base_offset$changed OR side$row_offset$changed OR side$top_texture$changed OR side$mid_texture$changed OR side$bottom_texture$changed OR side$scroll$changed OR side$as_built_present$changed OR side$as_built_base_offset$changed OR side$as_built_row_offset$changed OR side$as_built_top_texture$changed OR side$as_built_mid_texture$changed OR side$as_built_bottom_texture$changed OR side$as_built_scroll$changed) THEN close$side();
			FOR SELECT id, as_built_present, as_built_base_offset, as_built_row_offset, as_built_top_texture, as_built_mid_texture, as_built_bottom_texture, as_built_scroll FROM side WHERE NOT (as_built_present IS NOT NULL AND base_offset = as_built_base_offset AND row_offset = as_built_row_offset AND top_texture = as_built_top_texture AND mid_texture = as_built_mid_texture AND bottom_texture = as_built_bottom_texture AND "SCROLL" = as_built_scroll) PLAN (side ORDER side$id) ORDER BY id INTO side, side_as_built_present, side_as_built_base_offset, side_as_built_row_offset, side_as_built_top_texture, side_as_built_mid_texture, side_as_built_bottom_texture, side_as_built_scroll DO
			BEGIN
				-- assert built is not None
				IF (side_as_built_present IS NULL) THEN EXCEPTION doom$error 'AssertionError: ';
				-- side.scroll = built.scroll
				IF (side IS NOT DISTINCT FROM side$id) THEN
				BEGIN
					side$base_offset = side_as_built_base_offset;
					side$row_offset = side_as_built_row_offset;
					side$top_texture = side_as_built_top_texture;
					side$mid_texture = side_as_built_mid_texture;
					side$bottom_texture = side_as_built_bottom_texture;
					side$scroll = side_as_built_scroll;
					side$base_offset$changed = TRUE;
					side$row_offset$changed = TRUE;
					side$top_texture$changed = TRUE;
					side$mid_texture$changed = TRUE;
					side$bottom_texture$changed = TRUE;
					side$scroll$changed = TRUE;
				END
				ELSE
				BEGIN
					UPDATE side SET base_offset = :side_as_built_base_offset, row_offset = :side_as_built_row_offset, top_texture = :side_as_built_top_texture, mid_texture = :side_as_built_mid_texture, bottom_texture = :side_as_built_bottom_texture, "SCROLL" = :side_as_built_scroll WHERE id = :side AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
					IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: side';
				END
			END
			RETURN NULL;
		END
	END
	-- if level.built_map < 0:  # The first map since the game's files were loaded.
	IF (level$built_map < 0) THEN
	BEGIN
		-- for first in State.all():  -- find_idle_loops in flow/idle_loops.py
		FOR SELECT id, sprite, action FROM state PLAN (state ORDER state$id) ORDER BY id INTO first, first_sprite, first_action DO
		BEGIN
			-- total, current = 0, first  -- _loop_tics in flow/idle_loops.py
			total$5 = 0;
			current_ = first;
			-- for _ in range(_MAX_STATES):
			v = 0;
			loop_tics: WHILE (TRUE) DO
			BEGIN
				WHILE (v < 16) DO
				BEGIN
					-- has_fixed_tics = not st.SARG_RUN1 <= state.id <= st.SARG_PAIN2  # Fast demons take half as many.  -- _is_idle in flow/idle_loops.py
					has_fixed_tics = NOT (477 <= current_ AND current_ <= 489);
					-- if state.id == st.NULL or not has_fixed_tics:
					IF (current_ = 0 OR NOT has_fixed_tics) THEN
						-- return False
						is_idle_result = FALSE;
					ELSE
					BEGIN
						-- if state.action is None:
						FOR SELECT tics, action FROM state WHERE id = :current_ INTO current_tics, current_action DO LEAVE;
						IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: state';
						IF (current_action IS NULL) THEN
							-- return 0 < state.tics <= _MAX_TICS
							is_idle_result = 0 < current_tics AND current_tics <= 1000;
						ELSE
							-- return state.action is look and state.tics == LOOK_TICS
							is_idle_result = current_action = 853852712 AND current_tics = 10;
					END
					-- if not _is_idle(current) or current.sprite != first.sprite or current.action is not first.action:  -- _loop_tics in flow/idle_loops.py
					IF (is_idle_result) THEN
					BEGIN
						FOR SELECT sprite, tics, next, action FROM state WHERE id = :current_ INTO current_sprite, current_tics, current_next, current_action DO LEAVE;
						IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: state';
						IF (current_sprite <> first_sprite OR current_action IS DISTINCT FROM first_action) THEN
						BEGIN
							-- return 0
							tics$3 = 0;
							LEAVE loop_tics;
						END
					END
					ELSE
					BEGIN
						tics$3 = 0;
						LEAVE loop_tics;
					END
					-- total += current.tics
					total$5 = total$5 + current_tics;
					-- current = State.get(current.next)
					IF (NOT EXISTS(SELECT id FROM state WHERE id = :current_next)) THEN EXCEPTION doom$error 'MissingRowError: state';
					current_ = current_next;
					-- if current is first:
					IF (current_next = first) THEN
					BEGIN
						-- return total
						tics$3 = total$5;
						LEAVE loop_tics;
					END
					-- _loop_tics, as above
					v = v + 1;
				END
				-- return 0
				tics$3 = 0;
				LEAVE loop_tics;
			END
			-- if first.loop_tics != tics:  -- find_idle_loops in flow/idle_loops.py
			FOR SELECT loop_tics FROM state WHERE id = :first INTO first_loop_tics DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: state';
			IF (first_loop_tics <> tics$3) THEN
			BEGIN
				-- first.loop_tics = tics
				UPDATE state SET loop_tics = :tics$3 WHERE id = :first AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
				IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: state';
			END
		END
	END
	-- MapThing.clear()  -- _clear
	DELETE FROM map_thing WHERE (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
	-- Reject.clear()
	DELETE FROM reject WHERE (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
	-- BlockLine.clear()
	DELETE FROM block_line WHERE (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
	-- Cell.clear()
	DELETE FROM cell WHERE (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
	-- Fork.clear()
	DELETE FROM fork WHERE (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
	-- Node.clear()
	DELETE FROM node WHERE (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
	-- Subsector.clear()
	DELETE FROM subsector WHERE (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
	-- Seg.clear()
	DELETE FROM seg WHERE (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
	-- Border.clear()
	DELETE FROM border WHERE (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
	-- Line.clear()
	DELETE FROM line WHERE (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
	-- Side.clear()
	DELETE FROM side WHERE (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
	side$id = NULL;
	side$base_offset$changed = FALSE;
	side$row_offset$changed = FALSE;
	side$top_texture$changed = FALSE;
	side$mid_texture$changed = FALSE;
	side$bottom_texture$changed = FALSE;
	side$scroll$changed = FALSE;
	side$as_built_present$changed = FALSE;
	side$as_built_base_offset$changed = FALSE;
	side$as_built_row_offset$changed = FALSE;
	side$as_built_top_texture$changed = FALSE;
	side$as_built_mid_texture$changed = FALSE;
	side$as_built_bottom_texture$changed = FALSE;
	side$as_built_scroll$changed = FALSE;
	-- Sector.clear()
	DELETE FROM sector WHERE (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
	sector$id = NULL;
	sector$floor_height$changed = FALSE;
	sector$ceiling_height$changed = FALSE;
	sector$light_level$changed = FALSE;
	sector$tag$changed = FALSE;
	sector$sound_target$changed = FALSE;
	sector$mover$changed = FALSE;
	sector$centre_x$changed = FALSE;
	sector$centre_y$changed = FALSE;
	-- Vertex.clear()
	DELETE FROM vertex WHERE (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
	-- level.extent = 0
	level$extent = 0;
	-- records, as above
	index_ = 0;
	repeat: WHILE (TRUE) DO
	BEGIN
		number$3 = CAST(index_ * 4 AS BIGINT) / 5460;
		-- chunk_of, as above
		FOR SELECT id FROM chunk WHERE map = :source AND lump = 3 AND number = :number$3 PLAN (chunk ORDER chunk$map$lump$number) ORDER BY map, lump, number, id FETCH FIRST ROW ONLY INTO chunk$3 DO LEAVE;
		IF (ROW_COUNT = 0) THEN chunk$3 = NULL;
		IF (chunk$3 IS NULL) THEN chosen$5 = x'';
		ELSE
		BEGIN
			FOR SELECT data FROM chunk WHERE id = :chunk$3 INTO chosen$5 DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: chunk';
		END
		-- records, as above
		IF (OCTET_LENGTH(chosen$5) = 0) THEN LEAVE repeat;
		bound = OCTET_LENGTH(chosen$5) - 3;
		start_ = 0;
		WHILE (start_ < bound) DO
		BEGIN
			-- for index, record in records(source, Lump.VERTEXES, 4):
			record = SUBSTRING(chosen$5 FROM start_ + 1 FOR 4);
			-- return signed(record, at) << FRACBITS  -- units in flow/lumps.py
			t$19 = ASCII_VAL(SUBSTRING(record FROM IIF(0 < OCTET_LENGTH(record), 0, doom$index(0, OCTET_LENGTH(record))) + 1 FOR 1));
			t$20 = BIN_SHL(ASCII_VAL(SUBSTRING(record FROM IIF(1 < OCTET_LENGTH(record), 1, doom$index(1, OCTET_LENGTH(record))) + 1 FOR 1)), 8);
			units_result$3 = BIN_SHL(BIN_SHR(BIN_SHL(BIN_OR(t$19, t$20), 48), 48), 16);
			t$21 = ASCII_VAL(SUBSTRING(record FROM IIF(2 < OCTET_LENGTH(record), 2, doom$index(2, OCTET_LENGTH(record))) + 1 FOR 1));
			t$22 = BIN_SHL(ASCII_VAL(SUBSTRING(record FROM IIF(3 < OCTET_LENGTH(record), 3, doom$index(3, OCTET_LENGTH(record))) + 1 FOR 1)), 8);
			units_result$4 = BIN_SHL(BIN_SHR(BIN_SHL(BIN_OR(t$21, t$22), 48), 48), 16);
			-- Vertex(id=index, x=x, y=y)
			INSERT INTO vertex (id, x, y) VALUES (:index_, :units_result$3, :units_result$4);
			-- level.extent = max(level.extent, abs(x), abs(y))
			level$extent = MAXVALUE(MAXVALUE(level$extent, ABS(units_result$3)), ABS(units_result$4));
			-- records, as above
			index_ = index_ + 1;
			start_ = start_ + 4;
		END
		IF (OCTET_LENGTH(chosen$5) < 5460) THEN
			LEAVE repeat;
	END
	index$7 = 0;
	repeat$4: WHILE (TRUE) DO
	BEGIN
		number$4 = CAST(index$7 * 26 AS BIGINT) / 5460;
		-- chunk_of, as above
		FOR SELECT id FROM chunk WHERE map = :source AND lump = 7 AND number = :number$4 PLAN (chunk ORDER chunk$map$lump$number) ORDER BY map, lump, number, id FETCH FIRST ROW ONLY INTO chunk$4 DO LEAVE;
		IF (ROW_COUNT = 0) THEN chunk$4 = NULL;
		IF (chunk$4 IS NULL) THEN chosen$6 = x'';
		ELSE
		BEGIN
			FOR SELECT data FROM chunk WHERE id = :chunk$4 INTO chosen$6 DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: chunk';
		END
		-- records, as above
		IF (OCTET_LENGTH(chosen$6) = 0) THEN LEAVE repeat$4;
		bound$10 = OCTET_LENGTH(chosen$6) - 25;
		start$11 = 0;
		WHILE (start$11 < bound$10) DO
		BEGIN
			-- for index, record in records(source, Lump.SECTORS, _SECTOR_SIZE):  -- _load_sectors
			index$8 = index$7;
			record$16 = SUBSTRING(chosen$6 FROM start$11 + 1 FOR 26);
			-- units, as above
			t$23 = ASCII_VAL(SUBSTRING(record$16 FROM IIF(0 < OCTET_LENGTH(record$16), 0, doom$index(0, OCTET_LENGTH(record$16))) + 1 FOR 1));
			t$24 = BIN_SHL(ASCII_VAL(SUBSTRING(record$16 FROM IIF(1 < OCTET_LENGTH(record$16), 1, doom$index(1, OCTET_LENGTH(record$16))) + 1 FOR 1)), 8);
			units_result$7 = BIN_SHL(BIN_SHR(BIN_SHL(BIN_OR(t$23, t$24), 48), 48), 16);
			t$25 = ASCII_VAL(SUBSTRING(record$16 FROM IIF(2 < OCTET_LENGTH(record$16), 2, doom$index(2, OCTET_LENGTH(record$16))) + 1 FOR 1));
			t$26 = BIN_SHL(ASCII_VAL(SUBSTRING(record$16 FROM IIF(3 < OCTET_LENGTH(record$16), 3, doom$index(3, OCTET_LENGTH(record$16))) + 1 FOR 1)), 8);
			units_result$8 = BIN_SHL(BIN_SHR(BIN_SHL(BIN_OR(t$25, t$26), 48), 48), 16);
			-- name_key, as above
			key$3 = SUBSTRING(SUBSTRING(record$16 FROM 5 FOR 8) || RPAD(CAST(x'' AS VARBINARY(1)), 8, x'00') FROM 1 FOR 8);
			-- flat_num_for_name, as above
			FOR SELECT id FROM flat WHERE key = :key$3 AND OCTET_LENGTH(key) = OCTET_LENGTH(:key$3) PLAN (flat ORDER flat$key) ORDER BY key, id FETCH FIRST ROW ONLY INTO flat$3 DO LEAVE;
			IF (ROW_COUNT = 0) THEN flat$3 = NULL;
			-- return -1 if flat is None else flat.id
			chosen$7 = IIF(flat$3 IS NULL, -1, flat$3);
			-- name_key, as above
			key$4 = SUBSTRING(SUBSTRING(record$16 FROM 13 FOR 8) || RPAD(CAST(x'' AS VARBINARY(1)), 8, x'00') FROM 1 FOR 8);
			-- flat_num_for_name, as above
			FOR SELECT id FROM flat WHERE key = :key$4 AND OCTET_LENGTH(key) = OCTET_LENGTH(:key$4) PLAN (flat ORDER flat$key) ORDER BY key, id FETCH FIRST ROW ONLY INTO flat$4 DO LEAVE;
			IF (ROW_COUNT = 0) THEN flat$4 = NULL;
			-- Sector(id=index, floor_height=units(record, 0), ceiling_height=units(record, 2), floor_pic=flat_num_for_name(record, 4), ceiling_pic=flat_num_for_name(record, 12), light_level=signed(record, 20), spec...  -- _load_sectors
			t$27 = ASCII_VAL(SUBSTRING(record$16 FROM IIF(20 < OCTET_LENGTH(record$16), 20, doom$index(20, OCTET_LENGTH(record$16))) + 1 FOR 1));
			t$28 = BIN_SHL(ASCII_VAL(SUBSTRING(record$16 FROM IIF(21 < OCTET_LENGTH(record$16), 21, doom$index(21, OCTET_LENGTH(record$16))) + 1 FOR 1)), 8);
			t$29 = ASCII_VAL(SUBSTRING(record$16 FROM IIF(22 < OCTET_LENGTH(record$16), 22, doom$index(22, OCTET_LENGTH(record$16))) + 1 FOR 1));
			t$30 = BIN_SHL(ASCII_VAL(SUBSTRING(record$16 FROM IIF(23 < OCTET_LENGTH(record$16), 23, doom$index(23, OCTET_LENGTH(record$16))) + 1 FOR 1)), 8);
			t$31 = ASCII_VAL(SUBSTRING(record$16 FROM IIF(24 < OCTET_LENGTH(record$16), 24, doom$index(24, OCTET_LENGTH(record$16))) + 1 FOR 1));
			t$32 = BIN_SHL(ASCII_VAL(SUBSTRING(record$16 FROM IIF(25 < OCTET_LENGTH(record$16), 25, doom$index(25, OCTET_LENGTH(record$16))) + 1 FOR 1)), 8);
			INSERT INTO sector (id, floor_height, ceiling_height, floor_pic, ceiling_pic, light_level, special, tag) VALUES (:index$8, :units_result$7, :units_result$8, :chosen$7, IIF(:flat$4 IS NULL, -1, :flat$4), BIN_SHR(BIN_SHL(BIN_OR(:t$27, :t$28), 48), 48), BIN_SHR(BIN_SHL(BIN_OR(:t$29, :t$30), 48), 48), BIN_SHR(BIN_SHL(BIN_OR(:t$31, :t$32), 48), 48));
			-- level.sector_count = index + 1
			level$sector_count = index$8 + 1;
			-- records, as above
			index$7 = index$7 + 1;
			start$11 = start$11 + 26;
		END
		IF (OCTET_LENGTH(chosen$6) < 5460) THEN
			LEAVE repeat$4;
	END
	index$9 = 0;
	repeat$5: WHILE (TRUE) DO
	BEGIN
		number$5 = CAST(index$9 * 30 AS BIGINT) / 5460;
		-- chunk_of, as above
		FOR SELECT id FROM chunk WHERE map = :source AND lump = 2 AND number = :number$5 PLAN (chunk ORDER chunk$map$lump$number) ORDER BY map, lump, number, id FETCH FIRST ROW ONLY INTO chunk$5 DO LEAVE;
		IF (ROW_COUNT = 0) THEN chunk$5 = NULL;
		IF (chunk$5 IS NULL) THEN chosen$9 = x'';
		ELSE
		BEGIN
			FOR SELECT data FROM chunk WHERE id = :chunk$5 INTO chosen$9 DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: chunk';
		END
		-- records, as above
		IF (OCTET_LENGTH(chosen$9) = 0) THEN LEAVE repeat$5;
		bound$12 = OCTET_LENGTH(chosen$9) - 29;
		start$13 = 0;
		WHILE (start$13 < bound$12) DO
		BEGIN
			-- for index, record in records(source, Lump.SIDEDEFS, _SIDE_SIZE):  -- _load_sidedefs
			index$10 = index$9;
			record$24 = SUBSTRING(chosen$9 FROM start$13 + 1 FOR 30);
			-- units, as above
			t$33 = ASCII_VAL(SUBSTRING(record$24 FROM IIF(0 < OCTET_LENGTH(record$24), 0, doom$index(0, OCTET_LENGTH(record$24))) + 1 FOR 1));
			t$34 = BIN_SHL(ASCII_VAL(SUBSTRING(record$24 FROM IIF(1 < OCTET_LENGTH(record$24), 1, doom$index(1, OCTET_LENGTH(record$24))) + 1 FOR 1)), 8);
			units_result$9 = BIN_SHL(BIN_SHR(BIN_SHL(BIN_OR(t$33, t$34), 48), 48), 16);
			t$35 = ASCII_VAL(SUBSTRING(record$24 FROM IIF(2 < OCTET_LENGTH(record$24), 2, doom$index(2, OCTET_LENGTH(record$24))) + 1 FOR 1));
			t$36 = BIN_SHL(ASCII_VAL(SUBSTRING(record$24 FROM IIF(3 < OCTET_LENGTH(record$24), 3, doom$index(3, OCTET_LENGTH(record$24))) + 1 FOR 1)), 8);
			units_result$10 = BIN_SHL(BIN_SHR(BIN_SHL(BIN_OR(t$35, t$36), 48), 48), 16);
			-- name_key, as above
			key$5 = SUBSTRING(SUBSTRING(record$24 FROM 5 FOR 8) || RPAD(CAST(x'' AS VARBINARY(1)), 8, x'00') FROM 1 FOR 8);
			-- texture = None if key == _NO_TEXTURE else next((each for each in Texture.where(key=key)), None)  -- texture_num_for_name in flow/lumps.py
			IF (key$5 = x'2d00000000000000' AND OCTET_LENGTH(key$5) = 8) THEN chosen$10 = NULL;
			ELSE
			BEGIN
				FOR SELECT id FROM texture WHERE key = :key$5 AND OCTET_LENGTH(key) = OCTET_LENGTH(:key$5) PLAN (texture ORDER texture$key) ORDER BY key, id FETCH FIRST ROW ONLY INTO chosen$10 DO LEAVE;
				IF (ROW_COUNT = 0) THEN chosen$10 = NULL;
			END
			-- return 0 if texture is None else texture.id
			chosen$11 = IIF(chosen$10 IS NULL, 0, chosen$10);
			-- name_key, as above
			key$6 = SUBSTRING(SUBSTRING(record$24 FROM 13 FOR 8) || RPAD(CAST(x'' AS VARBINARY(1)), 8, x'00') FROM 1 FOR 8);
			-- texture_num_for_name, as above
			IF (key$6 = x'2d00000000000000' AND OCTET_LENGTH(key$6) = 8) THEN chosen$12 = NULL;
			ELSE
			BEGIN
				FOR SELECT id FROM texture WHERE key = :key$6 AND OCTET_LENGTH(key) = OCTET_LENGTH(:key$6) PLAN (texture ORDER texture$key) ORDER BY key, id FETCH FIRST ROW ONLY INTO chosen$12 DO LEAVE;
				IF (ROW_COUNT = 0) THEN chosen$12 = NULL;
			END
			chosen$13 = IIF(chosen$12 IS NULL, 0, chosen$12);
			-- name_key, as above
			key$7 = SUBSTRING(SUBSTRING(record$24 FROM 21 FOR 8) || RPAD(CAST(x'' AS VARBINARY(1)), 8, x'00') FROM 1 FOR 8);
			-- texture_num_for_name, as above
			IF (key$7 = x'2d00000000000000' AND OCTET_LENGTH(key$7) = 8) THEN chosen$14 = NULL;
			ELSE
			BEGIN
				FOR SELECT id FROM texture WHERE key = :key$7 AND OCTET_LENGTH(key) = OCTET_LENGTH(:key$7) PLAN (texture ORDER texture$key) ORDER BY key, id FETCH FIRST ROW ONLY INTO chosen$14 DO LEAVE;
				IF (ROW_COUNT = 0) THEN chosen$14 = NULL;
			END
			chosen$15 = IIF(chosen$14 IS NULL, 0, chosen$14);
			-- return record[at] | record[at + 1] << 8  -- unsigned in flow/lumps.py
			t$37 = ASCII_VAL(SUBSTRING(record$24 FROM IIF(28 < OCTET_LENGTH(record$24), 28, doom$index(28, OCTET_LENGTH(record$24))) + 1 FOR 1));
			t$38 = BIN_SHL(ASCII_VAL(SUBSTRING(record$24 FROM IIF(29 < OCTET_LENGTH(record$24), 29, doom$index(29, OCTET_LENGTH(record$24))) + 1 FOR 1)), 8);
			unsigned_result = BIN_OR(t$37, t$38);
			-- Side(id=index, base_offset=built.base_offset, row_offset=built.row_offset, top_texture=built.top_texture, bottom_texture=built.bottom_texture, mid_texture=built.mid_texture, sector=Sector.get(unsigned...  -- _load_sidedefs
			IF (unsigned_result IS DISTINCT FROM NULL) THEN
			BEGIN
				IF (NOT EXISTS(SELECT id FROM sector WHERE id = :unsigned_result)) THEN EXCEPTION doom$error 'MissingRowError: sector';
			END
			INSERT INTO side (id, base_offset, row_offset, top_texture, bottom_texture, mid_texture, sector, as_built_present, as_built_base_offset, as_built_row_offset, as_built_top_texture, as_built_mid_texture, as_built_bottom_texture, as_built_scroll) VALUES (:index$10, :units_result$9, :units_result$10, :chosen$11, :chosen$13, :chosen$15, :unsigned_result, TRUE, :units_result$9, :units_result$10, :chosen$11, :chosen$15, :chosen$13, 0);
			-- records, as above
			index$9 = index$9 + 1;
			start$13 = start$13 + 30;
		END
		IF (OCTET_LENGTH(chosen$9) < 5460) THEN
			LEAVE repeat$5;
	END
	-- borders = 0  -- _load_linedefs
	borders$2 = 0;
	-- records, as above
	index$11 = 0;
	repeat$6: WHILE (TRUE) DO
	BEGIN
		number$6 = CAST(index$11 * 14 AS BIGINT) / 5460;
		-- chunk_of, as above
		FOR SELECT id FROM chunk WHERE map = :source AND lump = 1 AND number = :number$6 PLAN (chunk ORDER chunk$map$lump$number) ORDER BY map, lump, number, id FETCH FIRST ROW ONLY INTO chunk$6 DO LEAVE;
		IF (ROW_COUNT = 0) THEN chunk$6 = NULL;
		IF (chunk$6 IS NULL) THEN chosen$16 = x'';
		ELSE
		BEGIN
			FOR SELECT data FROM chunk WHERE id = :chunk$6 INTO chosen$16 DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: chunk';
		END
		-- records, as above
		IF (OCTET_LENGTH(chosen$16) = 0) THEN LEAVE repeat$6;
		bound$14 = OCTET_LENGTH(chosen$16) - 13;
		start$15 = 0;
		WHILE (start$15 < bound$14) DO
		BEGIN
			-- for index, record in records(source, Lump.LINEDEFS, _LINE_SIZE):  -- _load_linedefs
			index$12 = index$11;
			record$31 = SUBSTRING(chosen$16 FROM start$15 + 1 FOR 14);
			-- start, end = Vertex.get(unsigned(record, 0)), Vertex.get(unsigned(record, 2))
			t$39 = ASCII_VAL(SUBSTRING(record$31 FROM IIF(0 < OCTET_LENGTH(record$31), 0, doom$index(0, OCTET_LENGTH(record$31))) + 1 FOR 1));
			t$40 = BIN_SHL(ASCII_VAL(SUBSTRING(record$31 FROM IIF(1 < OCTET_LENGTH(record$31), 1, doom$index(1, OCTET_LENGTH(record$31))) + 1 FOR 1)), 8);
			FOR SELECT x, y FROM vertex WHERE id = BIN_OR(:t$39, :t$40) INTO unsigned_result_x, unsigned_result_y DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: vertex';
			t$41 = ASCII_VAL(SUBSTRING(record$31 FROM IIF(2 < OCTET_LENGTH(record$31), 2, doom$index(2, OCTET_LENGTH(record$31))) + 1 FOR 1));
			t$42 = BIN_SHL(ASCII_VAL(SUBSTRING(record$31 FROM IIF(3 < OCTET_LENGTH(record$31), 3, doom$index(3, OCTET_LENGTH(record$31))) + 1 FOR 1)), 8);
			FOR SELECT x, y FROM vertex WHERE id = BIN_OR(:t$41, :t$42) INTO unsigned_result_x$2, unsigned_result_y$2 DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: vertex';
			-- unsigned, as above
			t$43 = ASCII_VAL(SUBSTRING(record$31 FROM IIF(4 < OCTET_LENGTH(record$31), 4, doom$index(4, OCTET_LENGTH(record$31))) + 1 FOR 1));
			t$44 = BIN_SHL(ASCII_VAL(SUBSTRING(record$31 FROM IIF(5 < OCTET_LENGTH(record$31), 5, doom$index(5, OCTET_LENGTH(record$31))) + 1 FOR 1)), 8);
			unsigned_result$4 = BIN_OR(t$43, t$44);
			-- return i16(unsigned(record, at))  -- signed in flow/lumps.py
			t$45 = ASCII_VAL(SUBSTRING(record$31 FROM IIF(6 < OCTET_LENGTH(record$31), 6, doom$index(6, OCTET_LENGTH(record$31))) + 1 FOR 1));
			t$46 = BIN_SHL(ASCII_VAL(SUBSTRING(record$31 FROM IIF(7 < OCTET_LENGTH(record$31), 7, doom$index(7, OCTET_LENGTH(record$31))) + 1 FOR 1)), 8);
			signed_result$6 = BIN_SHR(BIN_SHL(BIN_OR(t$45, t$46), 48), 48);
			t$47 = ASCII_VAL(SUBSTRING(record$31 FROM IIF(8 < OCTET_LENGTH(record$31), 8, doom$index(8, OCTET_LENGTH(record$31))) + 1 FOR 1));
			t$48 = BIN_SHL(ASCII_VAL(SUBSTRING(record$31 FROM IIF(9 < OCTET_LENGTH(record$31), 9, doom$index(9, OCTET_LENGTH(record$31))) + 1 FOR 1)), 8);
			signed_result$7 = BIN_SHR(BIN_SHL(BIN_OR(t$47, t$48), 48), 48);
			-- unsigned, as above
			t$49 = ASCII_VAL(SUBSTRING(record$31 FROM IIF(10 < OCTET_LENGTH(record$31), 10, doom$index(10, OCTET_LENGTH(record$31))) + 1 FOR 1));
			t$50 = BIN_SHL(ASCII_VAL(SUBSTRING(record$31 FROM IIF(11 < OCTET_LENGTH(record$31), 11, doom$index(11, OCTET_LENGTH(record$31))) + 1 FOR 1)), 8);
			unsigned_result$5 = BIN_OR(t$49, t$50);
			-- front_side, back_side = Side.get(unsigned(record, 10)), Side.find(unsigned(record, 12))  -- _load_linedefs
			IF (unsigned_result$5 IS NOT DISTINCT FROM NULL) THEN
			BEGIN
				unsigned_result_sector = side$sector;
				unsigned_result_base_offset = side$base_offset;
				unsigned_result_row_offset = side$row_offset;
				unsigned_result_top_texture = side$top_texture;
				unsigned_result_mid_texture = side$mid_texture;
				unsigned_result_bottom_texture = side$bottom_texture;
				unsigned_result_scroll = side$scroll;
			END
			ELSE
			BEGIN
				FOR SELECT sector, base_offset, row_offset, top_texture, mid_texture, bottom_texture, "SCROLL" FROM side WHERE id = :unsigned_result$5 INTO unsigned_result_sector, unsigned_result_base_offset, unsigned_result_row_offset, unsigned_result_top_texture, unsigned_result_mid_texture, unsigned_result_bottom_texture, unsigned_result_scroll DO LEAVE;
				IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: side';
			END
			t$53 = ASCII_VAL(SUBSTRING(record$31 FROM IIF(12 < OCTET_LENGTH(record$31), 12, doom$index(12, OCTET_LENGTH(record$31))) + 1 FOR 1));
			t$54 = BIN_SHL(ASCII_VAL(SUBSTRING(record$31 FROM IIF(13 < OCTET_LENGTH(record$31), 13, doom$index(13, OCTET_LENGTH(record$31))) + 1 FOR 1)), 8);
			IF (BIN_OR(t$53, t$54) IS NOT DISTINCT FROM NULL) THEN
			BEGIN
				side_sector = side$sector;
				side$2 = NULL;
			END
			ELSE
			BEGIN
				t$51 = ASCII_VAL(SUBSTRING(record$31 FROM IIF(12 < OCTET_LENGTH(record$31), 12, doom$index(12, OCTET_LENGTH(record$31))) + 1 FOR 1));
				t$52 = BIN_SHL(ASCII_VAL(SUBSTRING(record$31 FROM IIF(13 < OCTET_LENGTH(record$31), 13, doom$index(13, OCTET_LENGTH(record$31))) + 1 FOR 1)), 8);
				FOR SELECT sector, id FROM side WHERE id = BIN_OR(:t$51, :t$52) INTO side_sector, side$2 DO LEAVE;
				IF (ROW_COUNT = 0) THEN side$2 = NULL;
			END
			-- front, back = front_side.sector, None if back_side is None else back_side.sector
			chosen$17 = IIF(side$2 IS NULL, NULL, side_sector);
			-- line = Line(id=index, x=start.x, y=start.y, dx=Fixed(end.x - start.x), dy=Fixed(end.y - start.y), flags=flags, special=special, tag=tag, front_side=front_side, back_side=back_side, front=front, back=b...
			INSERT INTO line (id, x, y, dx, dy, flags, special, tag, front_side, back_side, front, back, traced, as_built_present, as_built_flags, as_built_special, as_built_tag) VALUES (:index$12, :unsigned_result_x, :unsigned_result_y, BIN_SHR(BIN_SHL(:unsigned_result_x$2 - :unsigned_result_x, 32), 32), BIN_SHR(BIN_SHL(:unsigned_result_y$2 - :unsigned_result_y, 32), 32), :unsigned_result$4, :signed_result$6, :signed_result$7, :unsigned_result$5, :side$2, :unsigned_result_sector, :chosen$17, :signed_result$6 <> 0, TRUE, :unsigned_result$4, :signed_result$6, :signed_result$7);
			-- if special == SCROLLING:
			IF (signed_result$6 = 48) THEN
			BEGIN
				-- front_side.scroll += 1
				unsigned_result_scroll = unsigned_result_scroll + 1;
				-- front_side.as_built = front_side.values
				IF (unsigned_result$5 IS NOT DISTINCT FROM NULL) THEN
				BEGIN
					side$scroll = unsigned_result_scroll;
					side$as_built_present = TRUE;
					side$as_built_base_offset = unsigned_result_base_offset;
					side$as_built_row_offset = unsigned_result_row_offset;
					side$as_built_top_texture = unsigned_result_top_texture;
					side$as_built_mid_texture = unsigned_result_mid_texture;
					side$as_built_bottom_texture = unsigned_result_bottom_texture;
					side$as_built_scroll = unsigned_result_scroll;
					side$scroll$changed = TRUE;
					side$as_built_present$changed = TRUE;
					side$as_built_base_offset$changed = TRUE;
					side$as_built_row_offset$changed = TRUE;
					side$as_built_top_texture$changed = TRUE;
					side$as_built_mid_texture$changed = TRUE;
					side$as_built_bottom_texture$changed = TRUE;
					side$as_built_scroll$changed = TRUE;
				END
				ELSE
				BEGIN
					UPDATE side SET "SCROLL" = :unsigned_result_scroll, as_built_present = TRUE, as_built_base_offset = :unsigned_result_base_offset, as_built_row_offset = :unsigned_result_row_offset, as_built_top_texture = :unsigned_result_top_texture, as_built_mid_texture = :unsigned_result_mid_texture, as_built_bottom_texture = :unsigned_result_bottom_texture, as_built_scroll = :unsigned_result_scroll WHERE id = :unsigned_result$5 AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
					IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: side';
				END
			END
			-- two_sided, blocks_sound = flags & ml.TWOSIDED != 0, flags & ml.SOUNDBLOCK != 0
			two_sided = BIN_AND(unsigned_result$4, 4) <> 0;
			blocks_sound = BIN_AND(unsigned_result$4, 64) <> 0;
			-- Border(id=borders, sector=front, line=line, neighbour=back if two_sided else None, blocks_sound=blocks_sound, )
			INSERT INTO border (id, sector, line, neighbour, blocks_sound) VALUES (:borders$2, :unsigned_result_sector, :index$12, IIF(:two_sided, :chosen$17, NULL), :blocks_sound);
			-- borders += 1
			borders$2 = borders$2 + 1;
			-- if back is not None and back is not front:
			IF (chosen$17 IS NOT NULL AND chosen$17 <> unsigned_result_sector) THEN
			BEGIN
				-- Border(id=borders, sector=back, line=line, neighbour=front if two_sided else None, blocks_sound=blocks_sound, )
				INSERT INTO border (id, sector, line, neighbour, blocks_sound) VALUES (:borders$2, :chosen$17, :index$12, IIF(:two_sided, :unsigned_result_sector, NULL), :blocks_sound);
				-- borders += 1
				borders$2 = borders$2 + 1;
			END
			-- records, as above
			index$11 = index$11 + 1;
			start$15 = start$15 + 14;
		END
		IF (OCTET_LENGTH(chosen$16) < 5460) THEN
			LEAVE repeat$6;
	END
	-- for sector in Sector.all():
	FOR SELECT id FROM sector PLAN (sector ORDER sector$id) ORDER BY id INTO sector DO
	BEGIN
		-- left, right, bottom, top = MAXINT, MININT, MAXINT, MININT  -- _set_sector_bounds
		left_ = 2147483647;
		right_ = -2147483648;
		bottom = 2147483647;
		top = -2147483648;
		-- for border in Border.where(sector=sector):
		FOR SELECT id, line FROM border WHERE sector = :sector PLAN (border ORDER border$sector) ORDER BY sector, id INTO border, border_line$2 DO
		BEGIN
			-- left, right = _add_to_box(left, right, line.x)
			FOR SELECT x, y, dx, dy FROM line WHERE id = :border_line$2 INTO border_line_x, border_line_y, border_line_dx, border_line_dy DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: line';
			-- return (value, high) if value < low else (low, max(high, value))  -- _add_to_box
			IF (border_line_x < left_) THEN
			BEGIN
				chosen$18 = border_line_x;
				chosen$19 = right_;
			END
			ELSE
			BEGIN
				chosen$18 = left_;
				chosen$19 = MAXVALUE(right_, border_line_x);
			END
			-- left, right = _add_to_box(left, right, Fixed(line.x + line.dx))  -- _set_sector_bounds
			value_ = BIN_SHR(BIN_SHL(border_line_x + border_line_dx, 32), 32);
			-- _add_to_box, as above
			IF (value_ < chosen$18) THEN
			BEGIN
				chosen$20 = value_;
				chosen$21 = chosen$19;
			END
			ELSE
			BEGIN
				chosen$20 = chosen$18;
				chosen$21 = MAXVALUE(chosen$19, value_);
			END
			left_ = chosen$20;
			right_ = chosen$21;
			IF (border_line_y < bottom) THEN
			BEGIN
				chosen$22 = border_line_y;
				chosen$23 = top;
			END
			ELSE
			BEGIN
				chosen$22 = bottom;
				chosen$23 = MAXVALUE(top, border_line_y);
			END
			-- bottom, top = _add_to_box(bottom, top, Fixed(line.y + line.dy))  -- _set_sector_bounds
			value$2 = BIN_SHR(BIN_SHL(border_line_y + border_line_dy, 32), 32);
			-- _add_to_box, as above
			IF (value$2 < chosen$22) THEN
			BEGIN
				chosen$24 = value$2;
				chosen$25 = chosen$23;
			END
			ELSE
			BEGIN
				chosen$24 = chosen$22;
				chosen$25 = MAXVALUE(chosen$23, value$2);
			END
			bottom = chosen$24;
			top = chosen$25;
		END
		-- sector.block_top = min(block_row(top + MAXRADIUS), level.blocks_high - 1)  -- _set_sector_bounds
		IF (sector IS NOT DISTINCT FROM NULL) THEN
		BEGIN
			sector$centre_x = (left_ + right_) / 2;
			sector$centre_y = (bottom + top) / 2;
			sector$block_left = MAXVALUE(BIN_SHR(BIN_SHR(BIN_SHL(left_ - 2097152 - level$blocks_x, 32), 32), 23), 0);
			sector$block_right = MINVALUE(BIN_SHR(BIN_SHR(BIN_SHL(right_ + 2097152 - level$blocks_x, 32), 32), 23), level$blocks_wide - 1);
			sector$block_bottom = MAXVALUE(BIN_SHR(BIN_SHR(BIN_SHL(bottom - 2097152 - level$blocks_y, 32), 32), 23), 0);
			sector$block_top = MINVALUE(BIN_SHR(BIN_SHR(BIN_SHL(top + 2097152 - level$blocks_y, 32), 32), 23), level$blocks_high - 1);
			sector$centre_x$changed = TRUE;
			sector$centre_y$changed = TRUE;
		END
		ELSE
		BEGIN
			UPDATE sector SET centre_x = (:left_ + :right_) / 2, centre_y = (:bottom + :top) / 2, block_left = MAXVALUE(BIN_SHR(BIN_SHR(BIN_SHL(:left_ - 2097152 - :level$blocks_x, 32), 32), 23), 0), block_right = MINVALUE(BIN_SHR(BIN_SHR(BIN_SHL(:right_ + 2097152 - :level$blocks_x, 32), 32), 23), :level$blocks_wide - 1), block_bottom = MAXVALUE(BIN_SHR(BIN_SHR(BIN_SHL(:bottom - 2097152 - :level$blocks_y, 32), 32), 23), 0), block_top = MINVALUE(BIN_SHR(BIN_SHR(BIN_SHL(:top + 2097152 - :level$blocks_y, 32), 32), 23), :level$blocks_high - 1) WHERE id = :sector AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
		END
	END
	-- records, as above
	index$13 = 0;
	repeat$7: WHILE (TRUE) DO
	BEGIN
		number$7 = CAST(index$13 * 12 AS BIGINT) / 5460;
		-- chunk_of, as above
		FOR SELECT id FROM chunk WHERE map = :source AND lump = 4 AND number = :number$7 PLAN (chunk ORDER chunk$map$lump$number) ORDER BY map, lump, number, id FETCH FIRST ROW ONLY INTO chunk$7 DO LEAVE;
		IF (ROW_COUNT = 0) THEN chunk$7 = NULL;
		IF (chunk$7 IS NULL) THEN chosen$26 = x'';
		ELSE
		BEGIN
			FOR SELECT data FROM chunk WHERE id = :chunk$7 INTO chosen$26 DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: chunk';
		END
		-- records, as above
		IF (OCTET_LENGTH(chosen$26) = 0) THEN LEAVE repeat$7;
		bound$16 = OCTET_LENGTH(chosen$26) - 11;
		start$17 = 0;
		WHILE (start$17 < bound$16) DO
		BEGIN
			-- for index, record in records(source, Lump.SEGS, 12):  -- _load_segs
			index$14 = index$13;
			record$39 = SUBSTRING(chosen$26 FROM start$17 + 1 FOR 12);
			-- start, end = Vertex.get(unsigned(record, 0)), Vertex.get(unsigned(record, 2))
			t$55 = ASCII_VAL(SUBSTRING(record$39 FROM IIF(0 < OCTET_LENGTH(record$39), 0, doom$index(0, OCTET_LENGTH(record$39))) + 1 FOR 1));
			t$56 = BIN_SHL(ASCII_VAL(SUBSTRING(record$39 FROM IIF(1 < OCTET_LENGTH(record$39), 1, doom$index(1, OCTET_LENGTH(record$39))) + 1 FOR 1)), 8);
			FOR SELECT x, y FROM vertex WHERE id = BIN_OR(:t$55, :t$56) INTO unsigned_result_x$3, unsigned_result_y$3 DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: vertex';
			t$57 = ASCII_VAL(SUBSTRING(record$39 FROM IIF(2 < OCTET_LENGTH(record$39), 2, doom$index(2, OCTET_LENGTH(record$39))) + 1 FOR 1));
			t$58 = BIN_SHL(ASCII_VAL(SUBSTRING(record$39 FROM IIF(3 < OCTET_LENGTH(record$39), 3, doom$index(3, OCTET_LENGTH(record$39))) + 1 FOR 1)), 8);
			FOR SELECT x, y FROM vertex WHERE id = BIN_OR(:t$57, :t$58) INTO unsigned_result_x$4, unsigned_result_y$4 DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: vertex';
			-- unsigned, as above
			t$59 = ASCII_VAL(SUBSTRING(record$39 FROM IIF(6 < OCTET_LENGTH(record$39), 6, doom$index(6, OCTET_LENGTH(record$39))) + 1 FOR 1));
			t$60 = BIN_SHL(ASCII_VAL(SUBSTRING(record$39 FROM IIF(7 < OCTET_LENGTH(record$39), 7, doom$index(7, OCTET_LENGTH(record$39))) + 1 FOR 1)), 8);
			unsigned_result$8 = BIN_OR(t$59, t$60);
			-- line = Line.get(unsigned(record, 6))  -- _load_segs
			FOR SELECT x, y, dx, dy, flags, front_side, back_side, front, back FROM line WHERE id = :unsigned_result$8 INTO unsigned_result_x$5, unsigned_result_y$5, unsigned_result_dx, unsigned_result_dy, unsigned_result_flags, side$3, unsigned_result_back_side, unsigned_result_front, unsigned_result_back DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: line';
			-- side, front, back = line.front_side, line.front, line.back
			front$2 = unsigned_result_front;
			back$2 = unsigned_result_back;
			-- if unsigned(record, 8) and back_side is not None:
			t$61 = ASCII_VAL(SUBSTRING(record$39 FROM IIF(8 < OCTET_LENGTH(record$39), 8, doom$index(8, OCTET_LENGTH(record$39))) + 1 FOR 1));
			t$62 = BIN_SHL(ASCII_VAL(SUBSTRING(record$39 FROM IIF(9 < OCTET_LENGTH(record$39), 9, doom$index(9, OCTET_LENGTH(record$39))) + 1 FOR 1)), 8);
			IF (BIN_OR(t$61, t$62) <> 0 AND unsigned_result_back_side IS NOT NULL) THEN
			BEGIN
				-- side, front, back = back_side, back_side.sector, line.front
				IF (unsigned_result_back_side IS NOT DISTINCT FROM NULL) THEN unsigned_result_back_side_sector = side$sector;
				ELSE
				BEGIN
					FOR SELECT sector FROM side WHERE id = :unsigned_result_back_side INTO unsigned_result_back_side_sector DO LEAVE;
					IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: side';
				END
				side$3 = unsigned_result_back_side;
				front$2 = unsigned_result_back_side_sector;
				back$2 = unsigned_result_front;
			END
			-- Seg(id=index, x1=start.x, y1=start.y, x2=end.x, y2=end.y, angle=Angle(unsigned(record, 4) << FRACBITS), offset=units(record, 10), line=line, side=side, front=front, back=back if line.flags & ml.TWOSID...
			t$63 = ASCII_VAL(SUBSTRING(record$39 FROM IIF(4 < OCTET_LENGTH(record$39), 4, doom$index(4, OCTET_LENGTH(record$39))) + 1 FOR 1));
			t$64 = BIN_SHL(ASCII_VAL(SUBSTRING(record$39 FROM IIF(5 < OCTET_LENGTH(record$39), 5, doom$index(5, OCTET_LENGTH(record$39))) + 1 FOR 1)), 8);
			t$65 = ASCII_VAL(SUBSTRING(record$39 FROM IIF(10 < OCTET_LENGTH(record$39), 10, doom$index(10, OCTET_LENGTH(record$39))) + 1 FOR 1));
			t$66 = BIN_SHL(ASCII_VAL(SUBSTRING(record$39 FROM IIF(11 < OCTET_LENGTH(record$39), 11, doom$index(11, OCTET_LENGTH(record$39))) + 1 FOR 1)), 8);
			INSERT INTO seg (id, x1, y1, x2, y2, angle, "OFFSET", line, side, front, back, flags, line_x, line_y, line_dx, line_dy) VALUES (:index$14, :unsigned_result_x$3, :unsigned_result_y$3, :unsigned_result_x$4, :unsigned_result_y$4, BIN_SHL(BIN_OR(:t$63, :t$64), 16), BIN_SHL(BIN_SHR(BIN_SHL(BIN_OR(:t$65, :t$66), 48), 48), 16), :unsigned_result$8, :side$3, :front$2, IIF(BIN_AND(:unsigned_result_flags, 4) <> 0, :back$2, NULL), :unsigned_result_flags, :unsigned_result_x$5, :unsigned_result_y$5, :unsigned_result_dx, :unsigned_result_dy);
			-- records, as above
			index$13 = index$13 + 1;
			start$17 = start$17 + 12;
		END
		IF (OCTET_LENGTH(chosen$26) < 5460) THEN
			LEAVE repeat$7;
	END
	-- _load_bsp(source)
	load_bsp(source);
	-- build_cells(min(vertex.x for vertex in Vertex.all()), max(vertex.x for vertex in Vertex.all()), min(vertex.y for vertex in Vertex.all()), max(vertex.y for vertex in Vertex.all()), )
	FOR SELECT MIN(x) FROM vertex INTO total DO LEAVE;
	IF (total IS NULL) THEN EXCEPTION doom$error 'ValueError: the sequence is empty';
	FOR SELECT MAX(x) FROM vertex INTO total$2 DO LEAVE;
	IF (total$2 IS NULL) THEN EXCEPTION doom$error 'ValueError: the sequence is empty';
	FOR SELECT MIN(y) FROM vertex INTO total$3 DO LEAVE;
	IF (total$3 IS NULL) THEN EXCEPTION doom$error 'ValueError: the sequence is empty';
	FOR SELECT MAX(y) FROM vertex INTO total$4 DO LEAVE;
	IF (total$4 IS NULL) THEN EXCEPTION doom$error 'ValueError: the sequence is empty';
	-- if 2 * (level.extent + _GROUP_SIZE) > MAXINT:  -- build_cells in world/bsp.py
	IF (CAST((level$extent + 33554432) * 2 AS BIGINT) <= 2147483647) THEN
	BEGIN
		-- for west in range(left - left % _CELL_SIZE, right, _GROUP_SIZE):
		west = total - BIN_AND(total, 8388607);
		WHILE (west < total$2) DO
		BEGIN
			-- for south in range(bottom - bottom % _CELL_SIZE, top, _GROUP_SIZE):
			south = total$3 - BIN_AND(total$3, 8388607);
			steady = west + 33554432;
			WHILE (south < total$4) DO
			BEGIN
				-- start = _deepest_containing(level.root, west, south, _GROUP_SIZE)
				child = level$root;
				left$3 = west;
				bottom$3 = south;
				-- while child < SUBSECTOR_BIT:  -- _deepest_containing in world/bsp.py
				repeat$8: WHILE (child < 32768) DO
				BEGIN
					-- node = Node.get(child)
					FOR SELECT x, y, dx, dy, front, back FROM node WHERE id = :child INTO child_x, child_y, child_dx, child_dy, child_front, child_back DO LEAVE;
					IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: node';
					-- dx, dy = node.dx >> FRACBITS, node.dy >> FRACBITS
					dx$4 = BIN_SHR(child_dx, 16);
					dy$4 = BIN_SHR(child_dy, 16);
					-- centre = (bottom + half - 1 - node.y) * dx - (left + half - 1 - node.x) * dy
					centre = CAST((bottom$3 + 16777215 - child_y) * dx$4 AS BIGINT) - CAST((left$3 + 16777215 - child_x) * dy$4 AS BIGINT);
					-- if abs(centre) <= half * (abs(dx) + abs(dy)) + (_ROUNDING if dx and dy else 0):
					IF (ABS(centre) <= CAST(ABS(dx$4) + ABS(dy$4) AS INTEGER) * 16777216 + IIF(dx$4 <> 0 AND dy$4 <> 0, 131072, 0)) THEN
						LEAVE repeat$8;
					-- child = node.back if centre > 0 else node.front
					child = IIF(centre > 0, child_back, child_front);
				END
				-- for x in range(west, min(west + _GROUP_SIZE, right), _CELL_SIZE):  -- build_cells in world/bsp.py
				bound$18 = MINVALUE(steady, total$2);
				x$11 = west;
				steady$2 = south + 33554432;
				WHILE (x$11 < bound$18) DO
				BEGIN
					-- for y in range(south, min(south + _GROUP_SIZE, top), _CELL_SIZE):
					bound$19 = MINVALUE(steady$2, total$4);
					y$11 = south;
					WHILE (y$11 < bound$19) DO
					BEGIN
						-- fork, sector, child = _build_cell_tree(start, x, y, 1)
						fork = build_cell_tree(child, CAST(x$11 AS INTEGER), CAST(y$11 AS INTEGER), 1, depth + 1);
						sector$5 = build_cell_tree$result2;
						child$2 = build_cell_tree$result3;
						-- Cell(id=_cell_id(x, y), fork=fork, sector=sector, child=child)
						INSERT INTO cell (id, fork, sector, child) VALUES (CAST(BIN_SHR(:x$11, 23) AS INTEGER) * 512 + BIN_SHR(:y$11, 23), :fork, :sector$5, :child$2);
						-- build_cells, as above
						y$11 = y$11 + 8388608;
					END
					x$11 = x$11 + 8388608;
				END
				south = south + 33554432;
			END
			west = west + 33554432;
		END
	END
	-- _load_blockmap(source)
	load_blockmap(source);
	-- _load_reject(source, borders)
	load_reject(source, borders$2);
	-- records, as above
	index$3 = 0;
	repeat$2: WHILE (TRUE) DO
	BEGIN
		number$8 = CAST(index$3 * 10 AS BIGINT) / 5460;
		-- chunk_of, as above
		FOR SELECT id FROM chunk WHERE map = :source AND lump = 0 AND number = :number$8 PLAN (chunk ORDER chunk$map$lump$number) ORDER BY map, lump, number, id FETCH FIRST ROW ONLY INTO chunk$8 DO LEAVE;
		IF (ROW_COUNT = 0) THEN chunk$8 = NULL;
		IF (chunk$8 IS NULL) THEN chosen$28 = x'';
		ELSE
		BEGIN
			FOR SELECT data FROM chunk WHERE id = :chunk$8 INTO chosen$28 DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: chunk';
		END
		-- records, as above
		IF (OCTET_LENGTH(chosen$28) = 0) THEN LEAVE repeat$2;
		bound$4 = OCTET_LENGTH(chosen$28) - 9;
		start$4 = 0;
		WHILE (start$4 < bound$4) DO
		BEGIN
			-- for index, record in records(source, Lump.THINGS, 10):
			record = SUBSTRING(chosen$28 FROM start$4 + 1 FOR 10);
			-- MapThing(id=index, x=units(record, 0), y=units(record, 2), degrees=signed(record, 4), doomednum=signed(record, 6), options=signed(record, 8), )
			t$67 = ASCII_VAL(SUBSTRING(record FROM IIF(0 < OCTET_LENGTH(record), 0, doom$index(0, OCTET_LENGTH(record))) + 1 FOR 1));
			t$68 = BIN_SHL(ASCII_VAL(SUBSTRING(record FROM IIF(1 < OCTET_LENGTH(record), 1, doom$index(1, OCTET_LENGTH(record))) + 1 FOR 1)), 8);
			t$69 = ASCII_VAL(SUBSTRING(record FROM IIF(2 < OCTET_LENGTH(record), 2, doom$index(2, OCTET_LENGTH(record))) + 1 FOR 1));
			t$70 = BIN_SHL(ASCII_VAL(SUBSTRING(record FROM IIF(3 < OCTET_LENGTH(record), 3, doom$index(3, OCTET_LENGTH(record))) + 1 FOR 1)), 8);
			t$71 = ASCII_VAL(SUBSTRING(record FROM IIF(4 < OCTET_LENGTH(record), 4, doom$index(4, OCTET_LENGTH(record))) + 1 FOR 1));
			t$72 = BIN_SHL(ASCII_VAL(SUBSTRING(record FROM IIF(5 < OCTET_LENGTH(record), 5, doom$index(5, OCTET_LENGTH(record))) + 1 FOR 1)), 8);
			t$73 = ASCII_VAL(SUBSTRING(record FROM IIF(6 < OCTET_LENGTH(record), 6, doom$index(6, OCTET_LENGTH(record))) + 1 FOR 1));
			t$74 = BIN_SHL(ASCII_VAL(SUBSTRING(record FROM IIF(7 < OCTET_LENGTH(record), 7, doom$index(7, OCTET_LENGTH(record))) + 1 FOR 1)), 8);
			t$75 = ASCII_VAL(SUBSTRING(record FROM IIF(8 < OCTET_LENGTH(record), 8, doom$index(8, OCTET_LENGTH(record))) + 1 FOR 1));
			t$76 = BIN_SHL(ASCII_VAL(SUBSTRING(record FROM IIF(9 < OCTET_LENGTH(record), 9, doom$index(9, OCTET_LENGTH(record))) + 1 FOR 1)), 8);
			INSERT INTO map_thing (id, x, y, degrees, doomednum, options) VALUES (:index$3, BIN_SHL(BIN_SHR(BIN_SHL(BIN_OR(:t$67, :t$68), 48), 48), 16), BIN_SHL(BIN_SHR(BIN_SHL(BIN_OR(:t$69, :t$70), 48), 48), 16), BIN_SHR(BIN_SHL(BIN_OR(:t$71, :t$72), 48), 48), BIN_SHR(BIN_SHL(BIN_OR(:t$73, :t$74), 48), 48), BIN_SHR(BIN_SHL(BIN_OR(:t$75, :t$76), 48), 48));
			-- records, as above
			index$3 = index$3 + 1;
			start$4 = start$4 + 10;
		END
		IF (OCTET_LENGTH(chosen$28) < 5460) THEN
			LEAVE repeat$2;
	END
	-- level.built_map = source.id
	level$built_map = source;
END

-- P_LoadSubsectors and P_LoadNodes.
-- def _load_bsp(source: Map) -> None:
DECLARE FUNCTION load_bsp (source INTEGER) RETURNS BOOLEAN AS
DECLARE index_ BIGINT;
DECLARE number BIGINT;
DECLARE chunk INTEGER;
DECLARE chosen VARBINARY(5460);
DECLARE bound INTEGER;
DECLARE start_ INTEGER;
DECLARE index$2 INTEGER;
DECLARE record VARBINARY(28);
DECLARE t INTEGER;
DECLARE t$2 INTEGER;
DECLARE first INTEGER;
DECLARE first_front INTEGER;
DECLARE t$3 INTEGER;
DECLARE t$4 INTEGER;
DECLARE index$3 BIGINT;
DECLARE number$2 BIGINT;
DECLARE chunk$2 INTEGER;
DECLARE chosen$2 VARBINARY(5460);
DECLARE bound$4 INTEGER;
DECLARE start$4 INTEGER;
DECLARE t$5 INTEGER;
DECLARE t$6 INTEGER;
DECLARE unsigned_result$3 INTEGER;
DECLARE t$7 INTEGER;
DECLARE t$8 INTEGER;
DECLARE unsigned_result$4 INTEGER;
DECLARE front_first INTEGER;
DECLARE front_last INTEGER;
DECLARE node_front_first INTEGER;
DECLARE node_front_last INTEGER;
DECLARE node_back_first INTEGER;
DECLARE node_back_last INTEGER;
DECLARE node INTEGER;
DECLARE back_first INTEGER;
DECLARE back_last INTEGER;
DECLARE node_front_first$2 INTEGER;
DECLARE node_front_last$2 INTEGER;
DECLARE node_back_first$2 INTEGER;
DECLARE node_back_last$2 INTEGER;
DECLARE node$2 INTEGER;
DECLARE t$9 INTEGER;
DECLARE t$10 INTEGER;
DECLARE t$11 INTEGER;
DECLARE t$12 INTEGER;
DECLARE t$13 INTEGER;
DECLARE t$14 INTEGER;
DECLARE t$15 INTEGER;
DECLARE t$16 INTEGER;
DECLARE t$17 INTEGER;
DECLARE t$18 INTEGER;
DECLARE t$19 INTEGER;
DECLARE t$20 INTEGER;
DECLARE t$21 INTEGER;
DECLARE t$22 INTEGER;
DECLARE t$23 INTEGER;
DECLARE t$24 INTEGER;
DECLARE t$25 INTEGER;
DECLARE t$26 INTEGER;
DECLARE t$27 INTEGER;
DECLARE t$28 INTEGER;
DECLARE t$29 INTEGER;
DECLARE t$30 INTEGER;
DECLARE t$31 INTEGER;
DECLARE t$32 INTEGER;
DECLARE t$33 INTEGER;
DECLARE t$34 INTEGER;
DECLARE t$35 INTEGER;
DECLARE t$36 INTEGER;
BEGIN
	-- index = 0  -- records in flow/lumps.py
	index_ = 0;
	-- while data := chunk_of(source, lump, index * size // CHUNK_SIZE):
	repeat: WHILE (TRUE) DO
	BEGIN
		number = CAST(index_ * 4 AS BIGINT) / 5460;
		-- chunk = next((each for each in Chunk.where(map=source, lump=lump, number=number)), None)  -- chunk_of in flow/lumps.py
		FOR SELECT id FROM chunk WHERE map = :source AND lump = 5 AND number = :number PLAN (chunk ORDER chunk$map$lump$number) ORDER BY map, lump, number, id FETCH FIRST ROW ONLY INTO chunk DO LEAVE;
		IF (ROW_COUNT = 0) THEN chunk = NULL;
		-- return b"" if chunk is None else chunk.data
		IF (chunk IS NULL) THEN chosen = x'';
		ELSE
		BEGIN
			FOR SELECT data FROM chunk WHERE id = :chunk INTO chosen DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: chunk';
		END
		-- records, as above
		IF (OCTET_LENGTH(chosen) = 0) THEN LEAVE repeat;
		-- for start in range(0, len(data) - size + 1, size):
		bound = OCTET_LENGTH(chosen) - 3;
		start_ = 0;
		WHILE (start_ < bound) DO
		BEGIN
			-- for index, record in records(source, Lump.SSECTORS, 4):
			index$2 = index_;
			record = SUBSTRING(chosen FROM start_ + 1 FOR 4);
			-- return record[at] | record[at + 1] << 8  -- unsigned in flow/lumps.py
			t = ASCII_VAL(SUBSTRING(record FROM IIF(2 < OCTET_LENGTH(record), 2, doom$index(2, OCTET_LENGTH(record))) + 1 FOR 1));
			t$2 = BIN_SHL(ASCII_VAL(SUBSTRING(record FROM IIF(3 < OCTET_LENGTH(record), 3, doom$index(3, OCTET_LENGTH(record))) + 1 FOR 1)), 8);
			first = BIN_OR(t, t$2);
			-- Subsector(id=index, sector=Seg.get(first).front, first_seg=first, seg_count=unsigned(record, 0))
			FOR SELECT front FROM seg WHERE id = :first INTO first_front DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: seg';
			t$3 = ASCII_VAL(SUBSTRING(record FROM IIF(0 < OCTET_LENGTH(record), 0, doom$index(0, OCTET_LENGTH(record))) + 1 FOR 1));
			t$4 = BIN_SHL(ASCII_VAL(SUBSTRING(record FROM IIF(1 < OCTET_LENGTH(record), 1, doom$index(1, OCTET_LENGTH(record))) + 1 FOR 1)), 8);
			INSERT INTO subsector (id, sector, first_seg, seg_count) VALUES (:index$2, :first_front, :first, BIN_OR(:t$3, :t$4));
			-- index += 1  -- records in flow/lumps.py
			index_ = index_ + 1;
			-- records, as above
			start_ = start_ + 4;
		END
		-- if len(data) < CHUNK_SIZE:
		IF (OCTET_LENGTH(chosen) < 5460) THEN
			LEAVE repeat;
	END
	-- level.root = SUBSECTOR_BIT
	level$root = 32768;
	-- records, as above
	index$3 = 0;
	repeat$2: WHILE (TRUE) DO
	BEGIN
		number$2 = CAST(index$3 * 28 AS BIGINT) / 5460;
		-- chunk_of, as above
		FOR SELECT id FROM chunk WHERE map = :source AND lump = 6 AND number = :number$2 PLAN (chunk ORDER chunk$map$lump$number) ORDER BY map, lump, number, id FETCH FIRST ROW ONLY INTO chunk$2 DO LEAVE;
		IF (ROW_COUNT = 0) THEN chunk$2 = NULL;
		IF (chunk$2 IS NULL) THEN chosen$2 = x'';
		ELSE
		BEGIN
			FOR SELECT data FROM chunk WHERE id = :chunk$2 INTO chosen$2 DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: chunk';
		END
		-- records, as above
		IF (OCTET_LENGTH(chosen$2) = 0) THEN LEAVE repeat$2;
		bound$4 = OCTET_LENGTH(chosen$2) - 27;
		start$4 = 0;
		WHILE (start$4 < bound$4) DO
		BEGIN
			-- for index, record in records(source, Lump.NODES, 28):
			index$2 = index$3;
			record = SUBSTRING(chosen$2 FROM start$4 + 1 FOR 28);
			-- unsigned, as above
			t$5 = ASCII_VAL(SUBSTRING(record FROM IIF(24 < OCTET_LENGTH(record), 24, doom$index(24, OCTET_LENGTH(record))) + 1 FOR 1));
			t$6 = BIN_SHL(ASCII_VAL(SUBSTRING(record FROM IIF(25 < OCTET_LENGTH(record), 25, doom$index(25, OCTET_LENGTH(record))) + 1 FOR 1)), 8);
			unsigned_result$3 = BIN_OR(t$5, t$6);
			t$7 = ASCII_VAL(SUBSTRING(record FROM IIF(26 < OCTET_LENGTH(record), 26, doom$index(26, OCTET_LENGTH(record))) + 1 FOR 1));
			t$8 = BIN_SHL(ASCII_VAL(SUBSTRING(record FROM IIF(27 < OCTET_LENGTH(record), 27, doom$index(27, OCTET_LENGTH(record))) + 1 FOR 1)), 8);
			unsigned_result$4 = BIN_OR(t$7, t$8);
			-- if child >= SUBSECTOR_BIT:  -- _subsectors_under
			IF (unsigned_result$3 >= 32768) THEN
			BEGIN
				-- return child - SUBSECTOR_BIT, child - SUBSECTOR_BIT
				front_first = unsigned_result$3 - 32768;
				front_last = unsigned_result$3 - 32768;
			END
			ELSE
			BEGIN
				-- node = Node.find(child)
				FOR SELECT front_first, front_last, back_first, back_last, id FROM node WHERE id = :unsigned_result$3 INTO node_front_first, node_front_last, node_back_first, node_back_last, node DO LEAVE;
				IF (ROW_COUNT = 0) THEN node = NULL;
				-- if node is None:
				IF (node IS NULL) THEN
				BEGIN
					-- return 0, 0
					front_first = 0;
					front_last = 0;
				END
				ELSE
				BEGIN
					-- return min(node.front_first, node.back_first), max(node.front_last, node.back_last)
					front_first = MINVALUE(node_front_first, node_back_first);
					front_last = MAXVALUE(node_front_last, node_back_last);
				END
			END
			-- _subsectors_under, as above
			IF (unsigned_result$4 >= 32768) THEN
			BEGIN
				back_first = unsigned_result$4 - 32768;
				back_last = unsigned_result$4 - 32768;
			END
			ELSE
			BEGIN
				FOR SELECT front_first, front_last, back_first, back_last, id FROM node WHERE id = :unsigned_result$4 INTO node_front_first$2, node_front_last$2, node_back_first$2, node_back_last$2, node$2 DO LEAVE;
				IF (ROW_COUNT = 0) THEN node$2 = NULL;
				IF (node$2 IS NULL) THEN
				BEGIN
					back_first = 0;
					back_last = 0;
				END
				ELSE
				BEGIN
					back_first = MINVALUE(node_front_first$2, node_back_first$2);
					back_last = MAXVALUE(node_front_last$2, node_back_last$2);
				END
			END
			-- Node(id=index, x=units(record, 0), y=units(record, 2), dx=units(record, 4), dy=units(record, 6), front_top=units(record, 8), front_bottom=units(record, 10), front_left=units(record, 12), front_right=u...
			t$9 = ASCII_VAL(SUBSTRING(record FROM IIF(0 < OCTET_LENGTH(record), 0, doom$index(0, OCTET_LENGTH(record))) + 1 FOR 1));
			t$10 = BIN_SHL(ASCII_VAL(SUBSTRING(record FROM IIF(1 < OCTET_LENGTH(record), 1, doom$index(1, OCTET_LENGTH(record))) + 1 FOR 1)), 8);
			t$11 = ASCII_VAL(SUBSTRING(record FROM IIF(2 < OCTET_LENGTH(record), 2, doom$index(2, OCTET_LENGTH(record))) + 1 FOR 1));
			t$12 = BIN_SHL(ASCII_VAL(SUBSTRING(record FROM IIF(3 < OCTET_LENGTH(record), 3, doom$index(3, OCTET_LENGTH(record))) + 1 FOR 1)), 8);
			t$13 = ASCII_VAL(SUBSTRING(record FROM IIF(4 < OCTET_LENGTH(record), 4, doom$index(4, OCTET_LENGTH(record))) + 1 FOR 1));
			t$14 = BIN_SHL(ASCII_VAL(SUBSTRING(record FROM IIF(5 < OCTET_LENGTH(record), 5, doom$index(5, OCTET_LENGTH(record))) + 1 FOR 1)), 8);
			t$15 = ASCII_VAL(SUBSTRING(record FROM IIF(6 < OCTET_LENGTH(record), 6, doom$index(6, OCTET_LENGTH(record))) + 1 FOR 1));
			t$16 = BIN_SHL(ASCII_VAL(SUBSTRING(record FROM IIF(7 < OCTET_LENGTH(record), 7, doom$index(7, OCTET_LENGTH(record))) + 1 FOR 1)), 8);
			t$17 = ASCII_VAL(SUBSTRING(record FROM IIF(8 < OCTET_LENGTH(record), 8, doom$index(8, OCTET_LENGTH(record))) + 1 FOR 1));
			t$18 = BIN_SHL(ASCII_VAL(SUBSTRING(record FROM IIF(9 < OCTET_LENGTH(record), 9, doom$index(9, OCTET_LENGTH(record))) + 1 FOR 1)), 8);
			t$19 = ASCII_VAL(SUBSTRING(record FROM IIF(10 < OCTET_LENGTH(record), 10, doom$index(10, OCTET_LENGTH(record))) + 1 FOR 1));
			t$20 = BIN_SHL(ASCII_VAL(SUBSTRING(record FROM IIF(11 < OCTET_LENGTH(record), 11, doom$index(11, OCTET_LENGTH(record))) + 1 FOR 1)), 8);
			t$21 = ASCII_VAL(SUBSTRING(record FROM IIF(12 < OCTET_LENGTH(record), 12, doom$index(12, OCTET_LENGTH(record))) + 1 FOR 1));
			t$22 = BIN_SHL(ASCII_VAL(SUBSTRING(record FROM IIF(13 < OCTET_LENGTH(record), 13, doom$index(13, OCTET_LENGTH(record))) + 1 FOR 1)), 8);
			t$23 = ASCII_VAL(SUBSTRING(record FROM IIF(14 < OCTET_LENGTH(record), 14, doom$index(14, OCTET_LENGTH(record))) + 1 FOR 1));
			t$24 = BIN_SHL(ASCII_VAL(SUBSTRING(record FROM IIF(15 < OCTET_LENGTH(record), 15, doom$index(15, OCTET_LENGTH(record))) + 1 FOR 1)), 8);
			t$25 = ASCII_VAL(SUBSTRING(record FROM IIF(16 < OCTET_LENGTH(record), 16, doom$index(16, OCTET_LENGTH(record))) + 1 FOR 1));
			t$26 = BIN_SHL(ASCII_VAL(SUBSTRING(record FROM IIF(17 < OCTET_LENGTH(record), 17, doom$index(17, OCTET_LENGTH(record))) + 1 FOR 1)), 8);
			t$27 = ASCII_VAL(SUBSTRING(record FROM IIF(18 < OCTET_LENGTH(record), 18, doom$index(18, OCTET_LENGTH(record))) + 1 FOR 1));
			t$28 = BIN_SHL(ASCII_VAL(SUBSTRING(record FROM IIF(19 < OCTET_LENGTH(record), 19, doom$index(19, OCTET_LENGTH(record))) + 1 FOR 1)), 8);
			t$29 = ASCII_VAL(SUBSTRING(record FROM IIF(20 < OCTET_LENGTH(record), 20, doom$index(20, OCTET_LENGTH(record))) + 1 FOR 1));
			t$30 = BIN_SHL(ASCII_VAL(SUBSTRING(record FROM IIF(21 < OCTET_LENGTH(record), 21, doom$index(21, OCTET_LENGTH(record))) + 1 FOR 1)), 8);
			t$31 = ASCII_VAL(SUBSTRING(record FROM IIF(22 < OCTET_LENGTH(record), 22, doom$index(22, OCTET_LENGTH(record))) + 1 FOR 1));
			t$32 = BIN_SHL(ASCII_VAL(SUBSTRING(record FROM IIF(23 < OCTET_LENGTH(record), 23, doom$index(23, OCTET_LENGTH(record))) + 1 FOR 1)), 8);
			INSERT INTO node (id, x, y, dx, dy, front_top, front_bottom, front_left, front_right, back_top, back_bottom, back_left, back_right, front, back, front_first, front_last, back_first, back_last) VALUES (:index$2, BIN_SHL(BIN_SHR(BIN_SHL(BIN_OR(:t$9, :t$10), 48), 48), 16), BIN_SHL(BIN_SHR(BIN_SHL(BIN_OR(:t$11, :t$12), 48), 48), 16), BIN_SHL(BIN_SHR(BIN_SHL(BIN_OR(:t$13, :t$14), 48), 48), 16), BIN_SHL(BIN_SHR(BIN_SHL(BIN_OR(:t$15, :t$16), 48), 48), 16), BIN_SHL(BIN_SHR(BIN_SHL(BIN_OR(:t$17, :t$18), 48), 48), 16), BIN_SHL(BIN_SHR(BIN_SHL(BIN_OR(:t$19, :t$20), 48), 48), 16), BIN_SHL(BIN_SHR(BIN_SHL(BIN_OR(:t$21, :t$22), 48), 48), 16), BIN_SHL(BIN_SHR(BIN_SHL(BIN_OR(:t$23, :t$24), 48), 48), 16), BIN_SHL(BIN_SHR(BIN_SHL(BIN_OR(:t$25, :t$26), 48), 48), 16), BIN_SHL(BIN_SHR(BIN_SHL(BIN_OR(:t$27, :t$28), 48), 48), 16), BIN_SHL(BIN_SHR(BIN_SHL(BIN_OR(:t$29, :t$30), 48), 48), 16), BIN_SHL(BIN_SHR(BIN_SHL(BIN_OR(:t$31, :t$32), 48), 48), 16), :unsigned_result$3, :unsigned_result$4, :front_first, :front_last, :back_first, :back_last);
			-- level.root = index
			level$root = index$2;
			-- level.extent = max(level.extent, abs(units(record, 0)), abs(units(record, 2)))
			t$33 = ASCII_VAL(SUBSTRING(record FROM IIF(0 < OCTET_LENGTH(record), 0, doom$index(0, OCTET_LENGTH(record))) + 1 FOR 1));
			t$34 = BIN_SHL(ASCII_VAL(SUBSTRING(record FROM IIF(1 < OCTET_LENGTH(record), 1, doom$index(1, OCTET_LENGTH(record))) + 1 FOR 1)), 8);
			t$35 = ASCII_VAL(SUBSTRING(record FROM IIF(2 < OCTET_LENGTH(record), 2, doom$index(2, OCTET_LENGTH(record))) + 1 FOR 1));
			t$36 = BIN_SHL(ASCII_VAL(SUBSTRING(record FROM IIF(3 < OCTET_LENGTH(record), 3, doom$index(3, OCTET_LENGTH(record))) + 1 FOR 1)), 8);
			level$extent = MAXVALUE(MAXVALUE(level$extent, ABS(BIN_SHL(BIN_SHR(BIN_SHL(BIN_OR(t$33, t$34), 48), 48), 16))), ABS(BIN_SHL(BIN_SHR(BIN_SHL(BIN_OR(t$35, t$36), 48), 48), 16)));
			-- records, as above
			index$3 = index$3 + 1;
			start$4 = start$4 + 28;
		END
		IF (OCTET_LENGTH(chosen$2) < 5460) THEN
			LEAVE repeat$2;
	END
END

-- P_LoadBlockMap. Vanilla bug: the 0 that starts every block's list is read as line 0.
-- def _load_blockmap(source: Map) -> None:
DECLARE FUNCTION load_blockmap (source INTEGER) RETURNS BOOLEAN AS
DECLARE blocks BIGINT;
DECLARE entries BIGINT;
DECLARE index_ BIGINT;
DECLARE number$2 BIGINT;
DECLARE chunk INTEGER;
DECLARE chosen VARBINARY(5460);
DECLARE bound INTEGER;
DECLARE start_ INTEGER;
DECLARE record VARBINARY(2);
DECLARE block INTEGER;
DECLARE t$2 INTEGER;
DECLARE t$3 INTEGER;
DECLARE position_ BIGINT;
DECLARE t BIGINT;
DECLARE number$3 BIGINT;
DECLARE start$4 INTEGER;
DECLARE chunk$2 INTEGER;
DECLARE chosen$2 VARBINARY(5460);
DECLARE t$4 INTEGER;
DECLARE t$5 INTEGER;
DECLARE number INTEGER;
DECLARE number_x INTEGER;
DECLARE number_y INTEGER;
DECLARE number_dx INTEGER;
DECLARE number_dy INTEGER;
DECLARE x2 INTEGER;
DECLARE y2 INTEGER;
BEGIN
	-- blocks = level.blocks_wide * level.blocks_high
	blocks = level$blocks_wide * level$blocks_high;
	-- entries = 0
	entries = 0;
	-- index = 0  -- records in flow/lumps.py
	index_ = 0;
	-- while data := chunk_of(source, lump, index * size // CHUNK_SIZE):
	repeat: WHILE (TRUE) DO
	BEGIN
		number$2 = CAST(index_ * 2 AS BIGINT) / 5460;
		-- chunk = next((each for each in Chunk.where(map=source, lump=lump, number=number)), None)  -- chunk_of in flow/lumps.py
		FOR SELECT id FROM chunk WHERE map = :source AND lump = 9 AND number = :number$2 PLAN (chunk ORDER chunk$map$lump$number) ORDER BY map, lump, number, id FETCH FIRST ROW ONLY INTO chunk DO LEAVE;
		IF (ROW_COUNT = 0) THEN chunk = NULL;
		-- return b"" if chunk is None else chunk.data
		IF (chunk IS NULL) THEN chosen = x'';
		ELSE
		BEGIN
			FOR SELECT data FROM chunk WHERE id = :chunk INTO chosen DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: chunk';
		END
		-- records, as above
		IF (OCTET_LENGTH(chosen) = 0) THEN LEAVE repeat;
		-- for start in range(0, len(data) - size + 1, size):
		bound = OCTET_LENGTH(chosen) - 1;
		start_ = 0;
		WHILE (start_ < bound) DO
		BEGIN
			-- for index, record in records(source, Lump.BLOCKMAP, 2):
			record = SUBSTRING(chosen FROM start_ + 1 FOR 2);
			-- block = index - _BLOCKMAP_HEADER_WORDS
			block = CAST(index_ AS INTEGER) - 4;
			-- if block >= blocks:
			IF (block >= blocks) THEN
				RETURN NULL;
			-- return record[at] | record[at + 1] << 8  -- unsigned in flow/lumps.py
			t$2 = ASCII_VAL(SUBSTRING(record FROM IIF(0 < OCTET_LENGTH(record), 0, doom$index(0, OCTET_LENGTH(record))) + 1 FOR 1));
			t$3 = BIN_SHL(ASCII_VAL(SUBSTRING(record FROM IIF(1 < OCTET_LENGTH(record), 1, doom$index(1, OCTET_LENGTH(record))) + 1 FOR 1)), 8);
			position_ = BIN_OR(t$2, t$3);
			-- while block >= 0 and (number := blockmap_word(source, position)) != _NONE:
			repeat$2: WHILE (TRUE) DO
			BEGIN
				IF (block >= 0) THEN
				BEGIN
					-- number, start = divmod(2 * index, CHUNK_SIZE)  -- blockmap_word in flow/lumps.py
					t = position_ * 2;
					number$3 = t / 5460;
					start$4 = MOD(t, 5460);
					-- if blockmap_cache.number != number:
					IF (blockmap_cache$number <> number$3) THEN
					BEGIN
						-- blockmap_cache.number = number
						blockmap_cache$number = number$3;
						-- chunk_of, as above
						FOR SELECT id FROM chunk WHERE map = :source AND lump = 9 AND number = :number$3 PLAN (chunk ORDER chunk$map$lump$number) ORDER BY map, lump, number, id FETCH FIRST ROW ONLY INTO chunk$2 DO LEAVE;
						IF (ROW_COUNT = 0) THEN chunk$2 = NULL;
						IF (chunk$2 IS NULL) THEN chosen$2 = x'';
						ELSE
						BEGIN
							FOR SELECT data FROM chunk WHERE id = :chunk$2 INTO chosen$2 DO LEAVE;
							IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: chunk';
						END
						-- blockmap_cache.data = chunk_of(source, Lump.BLOCKMAP, number)  -- blockmap_word in flow/lumps.py
						blockmap_cache$data = chosen$2;
					END
					-- return blockmap_cache.data[start] | blockmap_cache.data[start + 1] << 8
					t$4 = ASCII_VAL(SUBSTRING(blockmap_cache$data FROM IIF(start$4 < OCTET_LENGTH(blockmap_cache$data), start$4, doom$index(start$4, OCTET_LENGTH(blockmap_cache$data))) + 1 FOR 1));
					t$5 = BIN_SHL(ASCII_VAL(SUBSTRING(blockmap_cache$data FROM IIF(start$4 + 1 < OCTET_LENGTH(blockmap_cache$data), start$4 + 1, doom$index(start$4 + 1, OCTET_LENGTH(blockmap_cache$data))) + 1 FOR 1)), 8);
					number = BIN_OR(t$4, t$5);
					-- while block >= 0 and (number := blockmap_word(source, position)) != _NONE:
					IF (number = 65535) THEN LEAVE repeat$2;
				END
				ELSE LEAVE repeat$2;
				-- line = Line.get(number)
				FOR SELECT x, y, dx, dy FROM line WHERE id = :number INTO number_x, number_y, number_dx, number_dy DO LEAVE;
				IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: line';
				-- x2, y2 = Fixed(line.x + line.dx), Fixed(line.y + line.dy)
				x2 = BIN_SHR(BIN_SHL(number_x + number_dx, 32), 32);
				y2 = BIN_SHR(BIN_SHL(number_y + number_dy, 32), 32);
				-- BlockLine(id=entries, block=block, line=line, x=line.x, y=line.y, dx=line.dx, dy=line.dy, left=min(line.x, x2), right=max(line.x, x2), bottom=min(line.y, y2), top=max(line.y, y2), )
				INSERT INTO block_line (id, block, line, x, y, dx, dy, "LEFT", "RIGHT", bottom, top) VALUES (:entries, :block, :number, :number_x, :number_y, :number_dx, :number_dy, MINVALUE(:number_x, :x2), MAXVALUE(:number_x, :x2), MINVALUE(:number_y, :y2), MAXVALUE(:number_y, :y2));
				-- entries += 1
				entries = entries + 1;
				-- position += 1
				position_ = position_ + 1;
			END
			-- index += 1  -- records in flow/lumps.py
			index_ = index_ + 1;
			-- records, as above
			start_ = start_ + 2;
		END
		-- if len(data) < CHUNK_SIZE:
		IF (OCTET_LENGTH(chosen) < 5460) THEN
			LEAVE repeat;
	END
END

-- P_LoadReject. Vanilla bug: reading past a short lump finds the next zone block's header.
-- def _load_reject(source: Map, borders: int) -> None:
DECLARE FUNCTION load_reject (source INTEGER, borders BIGINT) RETURNS BOOLEAN AS
DECLARE size BIGINT;
DECLARE byte INTEGER;
DECLARE byte$2 INTEGER;
DECLARE byte$3 INTEGER;
DECLARE byte$4 BIGINT;
DECLARE header VARBINARY(16);
DECLARE number BIGINT;
DECLARE chunk INTEGER;
DECLARE chosen VARBINARY(5460);
DECLARE data VARBINARY(5476);
DECLARE is_last BOOLEAN;
DECLARE bound INTEGER;
DECLARE start_ INTEGER;
DECLARE bits VARBINARY(105);
BEGIN
	-- size = 4 * borders + 24
	size = CAST(borders * 4 AS BIGINT) + 24;
	-- header = bytes(bytearray([size & 255, size >> 8 & 255, size >> 16 & 255, size >> 24])) + _ZONE_HEADER_TAIL
	byte = BIN_AND(size, 255);
	byte$2 = MOD(BIN_SHR(size, 8), 256);
	byte$3 = MOD(BIN_SHR(size, 16), 256);
	byte$4 = BIN_SHR(size, 24);
	IF (byte$4 > 255) THEN EXCEPTION doom$error 'ValueError: byte must be in range(0, 256)';
	header = ASCII_CHAR(byte) || ASCII_CHAR(byte$2) || ASCII_CHAR(byte$3) || ASCII_CHAR(byte$4) || x'0000000032000000114a1d00';
	-- number = 0
	number = 0;
	-- while True:
	WHILE (TRUE) DO
	BEGIN
		-- chunk = next((each for each in Chunk.where(map=source, lump=lump, number=number)), None)  -- chunk_of in flow/lumps.py
		FOR SELECT id FROM chunk WHERE map = :source AND lump = 8 AND number = :number PLAN (chunk ORDER chunk$map$lump$number) ORDER BY map, lump, number, id FETCH FIRST ROW ONLY INTO chunk DO LEAVE;
		IF (ROW_COUNT = 0) THEN chunk = NULL;
		-- return b"" if chunk is None else chunk.data
		IF (chunk IS NULL) THEN chosen = x'';
		ELSE
		BEGIN
			FOR SELECT data FROM chunk WHERE id = :chunk INTO chosen DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: chunk';
		END
		data = chosen;
		-- is_last = len(data) < CHUNK_SIZE
		is_last = OCTET_LENGTH(chosen) < 5460;
		-- if is_last:
		IF (is_last) THEN
			-- data += header
			data = chosen || header;
		-- for start in range(0, len(data), REJECT_PIECE):
		bound = OCTET_LENGTH(data);
		start_ = 0;
		WHILE (start_ < bound) DO
		BEGIN
			-- bits = (data[start : start + REJECT_PIECE] + _BLANK_PIECE)[:REJECT_PIECE]
			bits = SUBSTRING(SUBSTRING(data FROM start_ + 1 FOR 105) || RPAD(x'', 105, x'00') FROM 1 FOR 105);
			-- if bits != _BLANK_PIECE:
			IF (bits <> RPAD(x'', 105, x'00') OR OCTET_LENGTH(bits) <> 105) THEN
				-- Reject(id=(number * CHUNK_SIZE + start) // REJECT_PIECE, bits=bits)
				INSERT INTO reject (id, bits) VALUES ((CAST(:number * 5460 AS BIGINT) + :start_) / 105, :bits);
			-- for start in range(0, len(data), REJECT_PIECE):
			start_ = start_ + 105;
		END
		-- if is_last:
		IF (is_last) THEN
			RETURN NULL;
		-- number += 1
		number = number + 1;
	END
END
