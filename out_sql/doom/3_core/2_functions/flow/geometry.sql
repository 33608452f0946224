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
DECLARE total BIGINT;
DECLARE current_ INTEGER;
DECLARE v INTEGER;
DECLARE has_fixed_tics BOOLEAN;
DECLARE is_idle_result BOOLEAN;
DECLARE current_tics INTEGER;
DECLARE current_action INTEGER;
DECLARE current_sprite INTEGER;
DECLARE current_next INTEGER;
DECLARE loop_tics_result BIGINT;
DECLARE loop_tics INTEGER;
DECLARE first_loop_tics INTEGER;
DECLARE left_ BIGINT;
DECLARE right_ BIGINT;
DECLARE bottom BIGINT;
DECLARE top BIGINT;
DECLARE index_ BIGINT;
DECLARE number$2 BIGINT;
DECLARE chunk$2 INTEGER;
DECLARE chosen$2 VARBINARY(5460);
DECLARE bound INTEGER;
DECLARE start_ INTEGER;
DECLARE record VARBINARY(10);
DECLARE t$9 INTEGER;
DECLARE t$10 INTEGER;
DECLARE units_result$5 INTEGER;
DECLARE t$11 INTEGER;
DECLARE t$12 INTEGER;
DECLARE units_result$6 INTEGER;
DECLARE index$5 BIGINT;
DECLARE number$3 BIGINT;
DECLARE chunk$3 INTEGER;
DECLARE chosen$3 VARBINARY(5460);
DECLARE bound$8 INTEGER;
DECLARE start$9 INTEGER;
DECLARE index$6 INTEGER;
DECLARE record$8 VARBINARY(26);
DECLARE t$13 INTEGER;
DECLARE t$14 INTEGER;
DECLARE units_result$3 INTEGER;
DECLARE t$15 INTEGER;
DECLARE t$16 INTEGER;
DECLARE units_result$4 INTEGER;
DECLARE key VARBINARY(8);
DECLARE flat INTEGER;
DECLARE chosen$4 INTEGER;
DECLARE key$2 VARBINARY(8);
DECLARE flat$2 INTEGER;
DECLARE t$17 INTEGER;
DECLARE t$18 INTEGER;
DECLARE t$19 INTEGER;
DECLARE t$20 INTEGER;
DECLARE t$21 INTEGER;
DECLARE t$22 INTEGER;
DECLARE index$7 BIGINT;
DECLARE number$4 BIGINT;
DECLARE chunk$4 INTEGER;
DECLARE chosen$6 VARBINARY(5460);
DECLARE bound$10 INTEGER;
DECLARE start$11 INTEGER;
DECLARE index$8 INTEGER;
DECLARE record$16 VARBINARY(30);
DECLARE t$23 INTEGER;
DECLARE t$24 INTEGER;
DECLARE units_result$9 INTEGER;
DECLARE t$25 INTEGER;
DECLARE t$26 INTEGER;
DECLARE units_result$10 INTEGER;
DECLARE key$3 VARBINARY(8);
DECLARE chosen$7 INTEGER;
DECLARE chosen$8 INTEGER;
DECLARE key$4 VARBINARY(8);
DECLARE chosen$9 INTEGER;
DECLARE chosen$10 INTEGER;
DECLARE key$5 VARBINARY(8);
DECLARE chosen$11 INTEGER;
DECLARE chosen$12 INTEGER;
DECLARE t$27 INTEGER;
DECLARE t$28 INTEGER;
DECLARE unsigned_result INTEGER;
DECLARE total_lines$2 BIGINT;
DECLARE index$9 BIGINT;
DECLARE number$5 BIGINT;
DECLARE chunk$5 INTEGER;
DECLARE chosen$13 VARBINARY(5460);
DECLARE bound$12 INTEGER;
DECLARE start$13 INTEGER;
DECLARE index$10 INTEGER;
DECLARE record$23 VARBINARY(14);
DECLARE t$29 INTEGER;
DECLARE t$30 INTEGER;
DECLARE unsigned_result_x INTEGER;
DECLARE unsigned_result_y INTEGER;
DECLARE t$31 INTEGER;
DECLARE t$32 INTEGER;
DECLARE unsigned_result_x$2 INTEGER;
DECLARE unsigned_result_y$2 INTEGER;
DECLARE t$33 INTEGER;
DECLARE t$34 INTEGER;
DECLARE unsigned_result$4 INTEGER;
DECLARE t$35 INTEGER;
DECLARE t$36 INTEGER;
DECLARE signed_result$6 INTEGER;
DECLARE t$37 INTEGER;
DECLARE t$38 INTEGER;
DECLARE signed_result$7 INTEGER;
DECLARE t$39 INTEGER;
DECLARE t$40 INTEGER;
DECLARE unsigned_result$5 INTEGER;
DECLARE unsigned_result_sector INTEGER;
DECLARE unsigned_result_base_offset INTEGER;
DECLARE unsigned_result_row_offset INTEGER;
DECLARE unsigned_result_top_texture INTEGER;
DECLARE unsigned_result_mid_texture INTEGER;
DECLARE unsigned_result_bottom_texture INTEGER;
DECLARE unsigned_result_scroll INTEGER;
DECLARE t$43 INTEGER;
DECLARE t$44 INTEGER;
DECLARE side_sector INTEGER;
DECLARE side$2 INTEGER;
DECLARE t$41 INTEGER;
DECLARE t$42 INTEGER;
DECLARE chosen$14 INTEGER;
DECLARE two_sided BOOLEAN;
DECLARE blocks_sound BOOLEAN;
DECLARE sector INTEGER;
DECLARE left$2 INTEGER;
DECLARE right$2 INTEGER;
DECLARE bottom$2 INTEGER;
DECLARE top$2 INTEGER;
DECLARE entry INTEGER;
DECLARE entry_line INTEGER;
DECLARE entry_line_x INTEGER;
DECLARE entry_line_y INTEGER;
DECLARE entry_line_dx INTEGER;
DECLARE entry_line_dy INTEGER;
DECLARE chosen$15 INTEGER;
DECLARE chosen$16 INTEGER;
DECLARE value_ INTEGER;
DECLARE chosen$17 INTEGER;
DECLARE chosen$18 INTEGER;
DECLARE chosen$19 INTEGER;
DECLARE chosen$20 INTEGER;
DECLARE value$2 INTEGER;
DECLARE chosen$21 INTEGER;
DECLARE chosen$22 INTEGER;
DECLARE index$11 BIGINT;
DECLARE number$6 BIGINT;
DECLARE chunk$6 INTEGER;
DECLARE chosen$23 VARBINARY(5460);
DECLARE bound$14 INTEGER;
DECLARE start$15 INTEGER;
DECLARE index$12 INTEGER;
DECLARE record$31 VARBINARY(12);
DECLARE t$45 INTEGER;
DECLARE t$46 INTEGER;
DECLARE unsigned_result_x$3 INTEGER;
DECLARE unsigned_result_y$3 INTEGER;
DECLARE t$47 INTEGER;
DECLARE t$48 INTEGER;
DECLARE unsigned_result_x$4 INTEGER;
DECLARE unsigned_result_y$4 INTEGER;
DECLARE t$49 INTEGER;
DECLARE t$50 INTEGER;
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
DECLARE t$51 INTEGER;
DECLARE t$52 INTEGER;
DECLARE unsigned_result_back_side_sector INTEGER;
DECLARE t$53 INTEGER;
DECLARE t$54 INTEGER;
DECLARE t$55 INTEGER;
DECLARE t$56 INTEGER;
DECLARE index$13 BIGINT;
DECLARE number$7 BIGINT;
DECLARE chunk$7 INTEGER;
DECLARE chosen$24 VARBINARY(5460);
DECLARE bound$16 INTEGER;
DECLARE start$17 INTEGER;
DECLARE index$14 INTEGER;
DECLARE record$38 VARBINARY(28);
DECLARE t$57 INTEGER;
DECLARE t$58 INTEGER;
DECLARE first$2 INTEGER;
DECLARE first_front INTEGER;
DECLARE t$59 INTEGER;
DECLARE t$60 INTEGER;
DECLARE index$15 BIGINT;
DECLARE number$8 BIGINT;
DECLARE chunk$8 INTEGER;
DECLARE chosen$25 VARBINARY(5460);
DECLARE bound$18 INTEGER;
DECLARE start$19 INTEGER;
DECLARE t$61 INTEGER;
DECLARE t$62 INTEGER;
DECLARE unsigned_result$10 INTEGER;
DECLARE t$63 INTEGER;
DECLARE t$64 INTEGER;
DECLARE unsigned_result$11 INTEGER;
DECLARE front_first INTEGER;
DECLARE front_last INTEGER;
DECLARE node_front_first INTEGER;
DECLARE node_front_last INTEGER;
DECLARE node_back_first INTEGER;
DECLARE node_back_last INTEGER;
DECLARE node INTEGER;
DECLARE back_first$2 INTEGER;
DECLARE back_last$2 INTEGER;
DECLARE node_front_first$2 INTEGER;
DECLARE node_front_last$2 INTEGER;
DECLARE node_back_first$2 INTEGER;
DECLARE node_back_last$2 INTEGER;
DECLARE node$2 INTEGER;
DECLARE t$65 INTEGER;
DECLARE t$66 INTEGER;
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
DECLARE t$77 INTEGER;
DECLARE t$78 INTEGER;
DECLARE t$79 INTEGER;
DECLARE t$80 INTEGER;
DECLARE t$81 INTEGER;
DECLARE t$82 INTEGER;
DECLARE t$83 INTEGER;
DECLARE t$84 INTEGER;
DECLARE t$85 INTEGER;
DECLARE t$86 INTEGER;
DECLARE t$87 INTEGER;
DECLARE t$88 INTEGER;
DECLARE t$89 INTEGER;
DECLARE t$90 INTEGER;
DECLARE t$91 INTEGER;
DECLARE t$92 INTEGER;
DECLARE index$3 BIGINT;
DECLARE number$9 BIGINT;
DECLARE chunk$9 INTEGER;
DECLARE chosen$26 VARBINARY(5460);
DECLARE bound$4 INTEGER;
DECLARE start$4 INTEGER;
DECLARE t$93 INTEGER;
DECLARE t$94 INTEGER;
DECLARE t$95 INTEGER;
DECLARE t$96 INTEGER;
DECLARE t$97 INTEGER;
DECLARE t$98 INTEGER;
DECLARE t$99 INTEGER;
DECLARE t$100 INTEGER;
DECLARE t$101 INTEGER;
DECLARE t$102 INTEGER;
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
			-- _restore_sectors(source)
			restore_sectors(source);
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
			total = 0;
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
							loop_tics_result = 0;
							LEAVE loop_tics;
						END
					END
					ELSE
					BEGIN
						loop_tics_result = 0;
						LEAVE loop_tics;
					END
					-- total += current.tics
					total = total + current_tics;
					-- current = State.get(current.next)
					IF (NOT EXISTS(SELECT id FROM state WHERE id = :current_next)) THEN EXCEPTION doom$error 'MissingRowError: state';
					current_ = current_next;
					-- if current is first:
					IF (current_next = first) THEN
					BEGIN
						-- return total
						loop_tics_result = total;
						LEAVE loop_tics;
					END
					-- _loop_tics, as above
					v = v + 1;
				END
				-- return 0
				loop_tics_result = 0;
				LEAVE loop_tics;
			END
			-- first.loop_tics = _loop_tics(first)  -- find_idle_loops in flow/idle_loops.py
			loop_tics = loop_tics_result;
			FOR SELECT loop_tics FROM state WHERE id = :first INTO first_loop_tics DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: state';
			IF (first_loop_tics <> loop_tics) THEN
			BEGIN
				UPDATE state SET loop_tics = :loop_tics WHERE id = :first AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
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
	-- CellNode.clear()
	DELETE FROM cell_node WHERE (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
	-- Node.clear()
	DELETE FROM node WHERE (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
	-- Subsector.clear()
	DELETE FROM subsector WHERE (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
	-- Seg.clear()
	DELETE FROM seg WHERE (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
	-- SectorLine.clear()
	DELETE FROM sector_line WHERE (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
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
	-- left, right, bottom, top = MAXINT, MININT, MAXINT, MININT
	left_ = 2147483647;
	right_ = -2147483648;
	bottom = 2147483647;
	top = -2147483648;
	-- index = 0  -- records in flow/lumps.py
	index_ = 0;
	-- while data := chunk_of(source, lump, index * size // CHUNK_SIZE):
	repeat: WHILE (TRUE) DO
	BEGIN
		number$2 = CAST(index_ * 4 AS BIGINT) / 5460;
		-- chunk_of, as above
		FOR SELECT id FROM chunk WHERE map = :source AND lump = 3 AND number = :number$2 PLAN (chunk ORDER chunk$map$lump$number) ORDER BY map, lump, number, id FETCH FIRST ROW ONLY INTO chunk$2 DO LEAVE;
		IF (ROW_COUNT = 0) THEN chunk$2 = NULL;
		IF (chunk$2 IS NULL) THEN chosen$2 = x'';
		ELSE
		BEGIN
			FOR SELECT data FROM chunk WHERE id = :chunk$2 INTO chosen$2 DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: chunk';
		END
		-- records, as above
		IF (OCTET_LENGTH(chosen$2) = 0) THEN LEAVE repeat;
		-- for start in range(0, len(data) - size + 1, size):
		bound = OCTET_LENGTH(chosen$2) - 3;
		start_ = 0;
		WHILE (start_ < bound) DO
		BEGIN
			-- for index, record in records(source, Lump.VERTEXES, 4):
			record = SUBSTRING(chosen$2 FROM start_ + 1 FOR 4);
			-- return signed(record, at) << FRACBITS  -- units in flow/lumps.py
			t$9 = ASCII_VAL(SUBSTRING(record FROM IIF(0 < OCTET_LENGTH(record), 0, doom$index(0, OCTET_LENGTH(record))) + 1 FOR 1));
			t$10 = BIN_SHL(ASCII_VAL(SUBSTRING(record FROM IIF(1 < OCTET_LENGTH(record), 1, doom$index(1, OCTET_LENGTH(record))) + 1 FOR 1)), 8);
			units_result$5 = BIN_SHL(BIN_SHR(BIN_SHL(BIN_OR(t$9, t$10), 48), 48), 16);
			t$11 = ASCII_VAL(SUBSTRING(record FROM IIF(2 < OCTET_LENGTH(record), 2, doom$index(2, OCTET_LENGTH(record))) + 1 FOR 1));
			t$12 = BIN_SHL(ASCII_VAL(SUBSTRING(record FROM IIF(3 < OCTET_LENGTH(record), 3, doom$index(3, OCTET_LENGTH(record))) + 1 FOR 1)), 8);
			units_result$6 = BIN_SHL(BIN_SHR(BIN_SHL(BIN_OR(t$11, t$12), 48), 48), 16);
			-- Vertex(id=index, x=x, y=y)
			INSERT INTO vertex (id, x, y) VALUES (:index_, :units_result$5, :units_result$6);
			-- left, right, bottom, top = min(left, x), max(right, x), min(bottom, y), max(top, y)
			IF (left_ > units_result$5) THEN left_ = units_result$5;
			IF (right_ < units_result$5) THEN right_ = units_result$5;
			IF (bottom > units_result$6) THEN bottom = units_result$6;
			IF (top < units_result$6) THEN top = units_result$6;
			-- index += 1  -- records in flow/lumps.py
			index_ = index_ + 1;
			-- records, as above
			start_ = start_ + 4;
		END
		-- if len(data) < CHUNK_SIZE:
		IF (OCTET_LENGTH(chosen$2) < 5460) THEN
			LEAVE repeat;
	END
	-- level.extent = max(-left, right, -bottom, top)
	level$extent = MAXVALUE(MAXVALUE(MAXVALUE(0 - left_, right_), 0 - bottom), top);
	-- records, as above
	index$5 = 0;
	repeat$3: WHILE (TRUE) DO
	BEGIN
		number$3 = CAST(index$5 * 26 AS BIGINT) / 5460;
		-- chunk_of, as above
		FOR SELECT id FROM chunk WHERE map = :source AND lump = 7 AND number = :number$3 PLAN (chunk ORDER chunk$map$lump$number) ORDER BY map, lump, number, id FETCH FIRST ROW ONLY INTO chunk$3 DO LEAVE;
		IF (ROW_COUNT = 0) THEN chunk$3 = NULL;
		IF (chunk$3 IS NULL) THEN chosen$3 = x'';
		ELSE
		BEGIN
			FOR SELECT data FROM chunk WHERE id = :chunk$3 INTO chosen$3 DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: chunk';
		END
		-- records, as above
		IF (OCTET_LENGTH(chosen$3) = 0) THEN LEAVE repeat$3;
		bound$8 = OCTET_LENGTH(chosen$3) - 25;
		start$9 = 0;
		WHILE (start$9 < bound$8) DO
		BEGIN
			-- for index, record in records(source, Lump.SECTORS, _SECTOR_SIZE):  -- _load_sectors
			index$6 = index$5;
			record$8 = SUBSTRING(chosen$3 FROM start$9 + 1 FOR 26);
			-- units, as above
			t$13 = ASCII_VAL(SUBSTRING(record$8 FROM IIF(0 < OCTET_LENGTH(record$8), 0, doom$index(0, OCTET_LENGTH(record$8))) + 1 FOR 1));
			t$14 = BIN_SHL(ASCII_VAL(SUBSTRING(record$8 FROM IIF(1 < OCTET_LENGTH(record$8), 1, doom$index(1, OCTET_LENGTH(record$8))) + 1 FOR 1)), 8);
			units_result$3 = BIN_SHL(BIN_SHR(BIN_SHL(BIN_OR(t$13, t$14), 48), 48), 16);
			t$15 = ASCII_VAL(SUBSTRING(record$8 FROM IIF(2 < OCTET_LENGTH(record$8), 2, doom$index(2, OCTET_LENGTH(record$8))) + 1 FOR 1));
			t$16 = BIN_SHL(ASCII_VAL(SUBSTRING(record$8 FROM IIF(3 < OCTET_LENGTH(record$8), 3, doom$index(3, OCTET_LENGTH(record$8))) + 1 FOR 1)), 8);
			units_result$4 = BIN_SHL(BIN_SHR(BIN_SHL(BIN_OR(t$15, t$16), 48), 48), 16);
			-- return (record[at : at + NAME_SIZE] + bytes(NAME_SIZE))[:NAME_SIZE]  -- name_key in flow/lumps.py
			key = SUBSTRING(SUBSTRING(record$8 FROM 5 FOR 8) || RPAD(CAST(x'' AS VARBINARY(1)), 8, x'00') FROM 1 FOR 8);
			-- flat = next((each for each in Flat.where(key=key)), None)  -- flat_num_for_name in flow/lumps.py
			FOR SELECT id FROM flat WHERE key = :key AND OCTET_LENGTH(key) = OCTET_LENGTH(:key) PLAN (flat ORDER flat$key) ORDER BY key, id FETCH FIRST ROW ONLY INTO flat DO LEAVE;
			IF (ROW_COUNT = 0) THEN flat = NULL;
			-- return -1 if flat is None else flat.id
			chosen$4 = IIF(flat IS NULL, -1, flat);
			-- name_key, as above
			key$2 = SUBSTRING(SUBSTRING(record$8 FROM 13 FOR 8) || RPAD(CAST(x'' AS VARBINARY(1)), 8, x'00') FROM 1 FOR 8);
			-- flat_num_for_name, as above
			FOR SELECT id FROM flat WHERE key = :key$2 AND OCTET_LENGTH(key) = OCTET_LENGTH(:key$2) PLAN (flat ORDER flat$key) ORDER BY key, id FETCH FIRST ROW ONLY INTO flat$2 DO LEAVE;
			IF (ROW_COUNT = 0) THEN flat$2 = NULL;
			-- Sector(id=index, floor_height=units(record, 0), ceiling_height=units(record, 2), floor_pic=flat_num_for_name(record, 4), ceiling_pic=flat_num_for_name(record, 12), light_level=signed(record, 20), spec...  -- _load_sectors
			t$17 = ASCII_VAL(SUBSTRING(record$8 FROM IIF(20 < OCTET_LENGTH(record$8), 20, doom$index(20, OCTET_LENGTH(record$8))) + 1 FOR 1));
			t$18 = BIN_SHL(ASCII_VAL(SUBSTRING(record$8 FROM IIF(21 < OCTET_LENGTH(record$8), 21, doom$index(21, OCTET_LENGTH(record$8))) + 1 FOR 1)), 8);
			t$19 = ASCII_VAL(SUBSTRING(record$8 FROM IIF(22 < OCTET_LENGTH(record$8), 22, doom$index(22, OCTET_LENGTH(record$8))) + 1 FOR 1));
			t$20 = BIN_SHL(ASCII_VAL(SUBSTRING(record$8 FROM IIF(23 < OCTET_LENGTH(record$8), 23, doom$index(23, OCTET_LENGTH(record$8))) + 1 FOR 1)), 8);
			t$21 = ASCII_VAL(SUBSTRING(record$8 FROM IIF(24 < OCTET_LENGTH(record$8), 24, doom$index(24, OCTET_LENGTH(record$8))) + 1 FOR 1));
			t$22 = BIN_SHL(ASCII_VAL(SUBSTRING(record$8 FROM IIF(25 < OCTET_LENGTH(record$8), 25, doom$index(25, OCTET_LENGTH(record$8))) + 1 FOR 1)), 8);
			INSERT INTO sector (id, floor_height, ceiling_height, floor_pic, ceiling_pic, light_level, special, tag) VALUES (:index$6, :units_result$3, :units_result$4, :chosen$4, IIF(:flat$2 IS NULL, -1, :flat$2), BIN_SHR(BIN_SHL(BIN_OR(:t$17, :t$18), 48), 48), BIN_SHR(BIN_SHL(BIN_OR(:t$19, :t$20), 48), 48), BIN_SHR(BIN_SHL(BIN_OR(:t$21, :t$22), 48), 48));
			-- level.sector_count = index + 1
			level$sector_count = index$6 + 1;
			-- records, as above
			index$5 = index$5 + 1;
			start$9 = start$9 + 26;
		END
		IF (OCTET_LENGTH(chosen$3) < 5460) THEN
			LEAVE repeat$3;
	END
	index$7 = 0;
	repeat$4: WHILE (TRUE) DO
	BEGIN
		number$4 = CAST(index$7 * 30 AS BIGINT) / 5460;
		-- chunk_of, as above
		FOR SELECT id FROM chunk WHERE map = :source AND lump = 2 AND number = :number$4 PLAN (chunk ORDER chunk$map$lump$number) ORDER BY map, lump, number, id FETCH FIRST ROW ONLY INTO chunk$4 DO LEAVE;
		IF (ROW_COUNT = 0) THEN chunk$4 = NULL;
		IF (chunk$4 IS NULL) THEN chosen$6 = x'';
		ELSE
		BEGIN
			FOR SELECT data FROM chunk WHERE id = :chunk$4 INTO chosen$6 DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: chunk';
		END
		-- records, as above
		IF (OCTET_LENGTH(chosen$6) = 0) THEN LEAVE repeat$4;
		bound$10 = OCTET_LENGTH(chosen$6) - 29;
		start$11 = 0;
		WHILE (start$11 < bound$10) DO
		BEGIN
			-- for index, record in records(source, Lump.SIDEDEFS, _SIDE_SIZE):  -- _load_sidedefs
			index$8 = index$7;
			record$16 = SUBSTRING(chosen$6 FROM start$11 + 1 FOR 30);
			-- units, as above
			t$23 = ASCII_VAL(SUBSTRING(record$16 FROM IIF(0 < OCTET_LENGTH(record$16), 0, doom$index(0, OCTET_LENGTH(record$16))) + 1 FOR 1));
			t$24 = BIN_SHL(ASCII_VAL(SUBSTRING(record$16 FROM IIF(1 < OCTET_LENGTH(record$16), 1, doom$index(1, OCTET_LENGTH(record$16))) + 1 FOR 1)), 8);
			units_result$9 = BIN_SHL(BIN_SHR(BIN_SHL(BIN_OR(t$23, t$24), 48), 48), 16);
			t$25 = ASCII_VAL(SUBSTRING(record$16 FROM IIF(2 < OCTET_LENGTH(record$16), 2, doom$index(2, OCTET_LENGTH(record$16))) + 1 FOR 1));
			t$26 = BIN_SHL(ASCII_VAL(SUBSTRING(record$16 FROM IIF(3 < OCTET_LENGTH(record$16), 3, doom$index(3, OCTET_LENGTH(record$16))) + 1 FOR 1)), 8);
			units_result$10 = BIN_SHL(BIN_SHR(BIN_SHL(BIN_OR(t$25, t$26), 48), 48), 16);
			-- name_key, as above
			key$3 = SUBSTRING(SUBSTRING(record$16 FROM 5 FOR 8) || RPAD(CAST(x'' AS VARBINARY(1)), 8, x'00') FROM 1 FOR 8);
			-- texture = None if key == _NO_TEXTURE else next((each for each in Texture.where(key=key)), None)  -- texture_num_for_name in flow/lumps.py
			IF (key$3 = x'2d00000000000000' AND OCTET_LENGTH(key$3) = 8) THEN chosen$7 = NULL;
			ELSE
			BEGIN
				FOR SELECT id FROM texture WHERE key = :key$3 AND OCTET_LENGTH(key) = OCTET_LENGTH(:key$3) PLAN (texture ORDER texture$key) ORDER BY key, id FETCH FIRST ROW ONLY INTO chosen$7 DO LEAVE;
				IF (ROW_COUNT = 0) THEN chosen$7 = NULL;
			END
			-- return 0 if texture is None else texture.id
			chosen$8 = IIF(chosen$7 IS NULL, 0, chosen$7);
			-- name_key, as above
			key$4 = SUBSTRING(SUBSTRING(record$16 FROM 13 FOR 8) || RPAD(CAST(x'' AS VARBINARY(1)), 8, x'00') FROM 1 FOR 8);
			-- texture_num_for_name, as above
			IF (key$4 = x'2d00000000000000' AND OCTET_LENGTH(key$4) = 8) THEN chosen$9 = NULL;
			ELSE
			BEGIN
				FOR SELECT id FROM texture WHERE key = :key$4 AND OCTET_LENGTH(key) = OCTET_LENGTH(:key$4) PLAN (texture ORDER texture$key) ORDER BY key, id FETCH FIRST ROW ONLY INTO chosen$9 DO LEAVE;
				IF (ROW_COUNT = 0) THEN chosen$9 = NULL;
			END
			chosen$10 = IIF(chosen$9 IS NULL, 0, chosen$9);
			-- name_key, as above
			key$5 = SUBSTRING(SUBSTRING(record$16 FROM 21 FOR 8) || RPAD(CAST(x'' AS VARBINARY(1)), 8, x'00') FROM 1 FOR 8);
			-- texture_num_for_name, as above
			IF (key$5 = x'2d00000000000000' AND OCTET_LENGTH(key$5) = 8) THEN chosen$11 = NULL;
			ELSE
			BEGIN
				FOR SELECT id FROM texture WHERE key = :key$5 AND OCTET_LENGTH(key) = OCTET_LENGTH(:key$5) PLAN (texture ORDER texture$key) ORDER BY key, id FETCH FIRST ROW ONLY INTO chosen$11 DO LEAVE;
				IF (ROW_COUNT = 0) THEN chosen$11 = NULL;
			END
			chosen$12 = IIF(chosen$11 IS NULL, 0, chosen$11);
			-- return record[at] | record[at + 1] << 8  -- unsigned in flow/lumps.py
			t$27 = ASCII_VAL(SUBSTRING(record$16 FROM IIF(28 < OCTET_LENGTH(record$16), 28, doom$index(28, OCTET_LENGTH(record$16))) + 1 FOR 1));
			t$28 = BIN_SHL(ASCII_VAL(SUBSTRING(record$16 FROM IIF(29 < OCTET_LENGTH(record$16), 29, doom$index(29, OCTET_LENGTH(record$16))) + 1 FOR 1)), 8);
			unsigned_result = BIN_OR(t$27, t$28);
			-- Side(id=index, base_offset=built.base_offset, row_offset=built.row_offset, top_texture=built.top_texture, bottom_texture=built.bottom_texture, mid_texture=built.mid_texture, sector=Sector.get(unsigned...  -- _load_sidedefs
			IF (unsigned_result IS DISTINCT FROM NULL) THEN
			BEGIN
				IF (NOT EXISTS(SELECT id FROM sector WHERE id = :unsigned_result)) THEN EXCEPTION doom$error 'MissingRowError: sector';
			END
			INSERT INTO side (id, base_offset, row_offset, top_texture, bottom_texture, mid_texture, sector, as_built_present, as_built_base_offset, as_built_row_offset, as_built_top_texture, as_built_mid_texture, as_built_bottom_texture, as_built_scroll) VALUES (:index$8, :units_result$9, :units_result$10, :chosen$8, :chosen$10, :chosen$12, :unsigned_result, TRUE, :units_result$9, :units_result$10, :chosen$8, :chosen$12, :chosen$10, 0);
			-- records, as above
			index$7 = index$7 + 1;
			start$11 = start$11 + 30;
		END
		IF (OCTET_LENGTH(chosen$6) < 5460) THEN
			LEAVE repeat$4;
	END
	-- total_lines = 0  -- _load_linedefs
	total_lines$2 = 0;
	-- records, as above
	index$9 = 0;
	repeat$5: WHILE (TRUE) DO
	BEGIN
		number$5 = CAST(index$9 * 14 AS BIGINT) / 5460;
		-- chunk_of, as above
		FOR SELECT id FROM chunk WHERE map = :source AND lump = 1 AND number = :number$5 PLAN (chunk ORDER chunk$map$lump$number) ORDER BY map, lump, number, id FETCH FIRST ROW ONLY INTO chunk$5 DO LEAVE;
		IF (ROW_COUNT = 0) THEN chunk$5 = NULL;
		IF (chunk$5 IS NULL) THEN chosen$13 = x'';
		ELSE
		BEGIN
			FOR SELECT data FROM chunk WHERE id = :chunk$5 INTO chosen$13 DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: chunk';
		END
		-- records, as above
		IF (OCTET_LENGTH(chosen$13) = 0) THEN LEAVE repeat$5;
		bound$12 = OCTET_LENGTH(chosen$13) - 13;
		start$13 = 0;
		WHILE (start$13 < bound$12) DO
		BEGIN
			-- for index, record in records(source, Lump.LINEDEFS, _LINE_SIZE):  -- _load_linedefs
			index$10 = index$9;
			record$23 = SUBSTRING(chosen$13 FROM start$13 + 1 FOR 14);
			-- start, end = Vertex.get(unsigned(record, 0)), Vertex.get(unsigned(record, 2))
			t$29 = ASCII_VAL(SUBSTRING(record$23 FROM IIF(0 < OCTET_LENGTH(record$23), 0, doom$index(0, OCTET_LENGTH(record$23))) + 1 FOR 1));
			t$30 = BIN_SHL(ASCII_VAL(SUBSTRING(record$23 FROM IIF(1 < OCTET_LENGTH(record$23), 1, doom$index(1, OCTET_LENGTH(record$23))) + 1 FOR 1)), 8);
			FOR SELECT x, y FROM vertex WHERE id = BIN_OR(:t$29, :t$30) INTO unsigned_result_x, unsigned_result_y DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: vertex';
			t$31 = ASCII_VAL(SUBSTRING(record$23 FROM IIF(2 < OCTET_LENGTH(record$23), 2, doom$index(2, OCTET_LENGTH(record$23))) + 1 FOR 1));
			t$32 = BIN_SHL(ASCII_VAL(SUBSTRING(record$23 FROM IIF(3 < OCTET_LENGTH(record$23), 3, doom$index(3, OCTET_LENGTH(record$23))) + 1 FOR 1)), 8);
			FOR SELECT x, y FROM vertex WHERE id = BIN_OR(:t$31, :t$32) INTO unsigned_result_x$2, unsigned_result_y$2 DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: vertex';
			-- unsigned, as above
			t$33 = ASCII_VAL(SUBSTRING(record$23 FROM IIF(4 < OCTET_LENGTH(record$23), 4, doom$index(4, OCTET_LENGTH(record$23))) + 1 FOR 1));
			t$34 = BIN_SHL(ASCII_VAL(SUBSTRING(record$23 FROM IIF(5 < OCTET_LENGTH(record$23), 5, doom$index(5, OCTET_LENGTH(record$23))) + 1 FOR 1)), 8);
			unsigned_result$4 = BIN_OR(t$33, t$34);
			-- return i16(unsigned(record, at))  -- signed in flow/lumps.py
			t$35 = ASCII_VAL(SUBSTRING(record$23 FROM IIF(6 < OCTET_LENGTH(record$23), 6, doom$index(6, OCTET_LENGTH(record$23))) + 1 FOR 1));
			t$36 = BIN_SHL(ASCII_VAL(SUBSTRING(record$23 FROM IIF(7 < OCTET_LENGTH(record$23), 7, doom$index(7, OCTET_LENGTH(record$23))) + 1 FOR 1)), 8);
			signed_result$6 = BIN_SHR(BIN_SHL(BIN_OR(t$35, t$36), 48), 48);
			t$37 = ASCII_VAL(SUBSTRING(record$23 FROM IIF(8 < OCTET_LENGTH(record$23), 8, doom$index(8, OCTET_LENGTH(record$23))) + 1 FOR 1));
			t$38 = BIN_SHL(ASCII_VAL(SUBSTRING(record$23 FROM IIF(9 < OCTET_LENGTH(record$23), 9, doom$index(9, OCTET_LENGTH(record$23))) + 1 FOR 1)), 8);
			signed_result$7 = BIN_SHR(BIN_SHL(BIN_OR(t$37, t$38), 48), 48);
			-- unsigned, as above
			t$39 = ASCII_VAL(SUBSTRING(record$23 FROM IIF(10 < OCTET_LENGTH(record$23), 10, doom$index(10, OCTET_LENGTH(record$23))) + 1 FOR 1));
			t$40 = BIN_SHL(ASCII_VAL(SUBSTRING(record$23 FROM IIF(11 < OCTET_LENGTH(record$23), 11, doom$index(11, OCTET_LENGTH(record$23))) + 1 FOR 1)), 8);
			unsigned_result$5 = BIN_OR(t$39, t$40);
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
			t$43 = ASCII_VAL(SUBSTRING(record$23 FROM IIF(12 < OCTET_LENGTH(record$23), 12, doom$index(12, OCTET_LENGTH(record$23))) + 1 FOR 1));
			t$44 = BIN_SHL(ASCII_VAL(SUBSTRING(record$23 FROM IIF(13 < OCTET_LENGTH(record$23), 13, doom$index(13, OCTET_LENGTH(record$23))) + 1 FOR 1)), 8);
			IF (BIN_OR(t$43, t$44) IS NOT DISTINCT FROM NULL) THEN
			BEGIN
				side_sector = side$sector;
				side$2 = NULL;
			END
			ELSE
			BEGIN
				t$41 = ASCII_VAL(SUBSTRING(record$23 FROM IIF(12 < OCTET_LENGTH(record$23), 12, doom$index(12, OCTET_LENGTH(record$23))) + 1 FOR 1));
				t$42 = BIN_SHL(ASCII_VAL(SUBSTRING(record$23 FROM IIF(13 < OCTET_LENGTH(record$23), 13, doom$index(13, OCTET_LENGTH(record$23))) + 1 FOR 1)), 8);
				FOR SELECT sector, id FROM side WHERE id = BIN_OR(:t$41, :t$42) INTO side_sector, side$2 DO LEAVE;
				IF (ROW_COUNT = 0) THEN side$2 = NULL;
			END
			-- front, back = front_side.sector, None if back_side is None else back_side.sector
			chosen$14 = IIF(side$2 IS NULL, NULL, side_sector);
			-- line = Line(id=index, x=start.x, y=start.y, dx=Fixed(end.x - start.x), dy=Fixed(end.y - start.y), flags=flags, special=special, tag=tag, front_side=front_side, back_side=back_side, front=front, back=b...
			INSERT INTO line (id, x, y, dx, dy, flags, special, tag, front_side, back_side, front, back, traced, as_built_present, as_built_flags, as_built_special, as_built_tag) VALUES (:index$10, :unsigned_result_x, :unsigned_result_y, BIN_SHR(BIN_SHL(:unsigned_result_x$2 - :unsigned_result_x, 32), 32), BIN_SHR(BIN_SHL(:unsigned_result_y$2 - :unsigned_result_y, 32), 32), :unsigned_result$4, :signed_result$6, :signed_result$7, :unsigned_result$5, :side$2, :unsigned_result_sector, :chosen$14, :signed_result$6 <> 0, TRUE, :unsigned_result$4, :signed_result$6, :signed_result$7);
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
			-- SectorLine(id=total_lines, sector=front, line=line, neighbour=back if two_sided else None, blocks_sound=blocks_sound, )
			INSERT INTO sector_line (id, sector, line, neighbour, blocks_sound) VALUES (:total_lines$2, :unsigned_result_sector, :index$10, IIF(:two_sided, :chosen$14, NULL), :blocks_sound);
			-- total_lines += 1
			total_lines$2 = total_lines$2 + 1;
			-- if back is not None and back is not front:
			IF (chosen$14 IS NOT NULL AND chosen$14 <> unsigned_result_sector) THEN
			BEGIN
				-- SectorLine(id=total_lines, sector=back, line=line, neighbour=front if two_sided else None, blocks_sound=blocks_sound, )
				INSERT INTO sector_line (id, sector, line, neighbour, blocks_sound) VALUES (:total_lines$2, :chosen$14, :index$10, IIF(:two_sided, :unsigned_result_sector, NULL), :blocks_sound);
				-- total_lines += 1
				total_lines$2 = total_lines$2 + 1;
			END
			-- records, as above
			index$9 = index$9 + 1;
			start$13 = start$13 + 14;
		END
		IF (OCTET_LENGTH(chosen$13) < 5460) THEN
			LEAVE repeat$5;
	END
	-- for sector in Sector.all():
	FOR SELECT id FROM sector PLAN (sector ORDER sector$id) ORDER BY id INTO sector DO
	BEGIN
		-- left, right, bottom, top = MAXINT, MININT, MAXINT, MININT  -- _set_sector_bounds
		left$2 = 2147483647;
		right$2 = -2147483648;
		bottom$2 = 2147483647;
		top$2 = -2147483648;
		-- for entry in SectorLine.where(sector=sector):
		FOR SELECT id, line FROM sector_line WHERE sector = :sector PLAN (sector_line ORDER sector_line$sector) ORDER BY sector, id INTO entry, entry_line DO
		BEGIN
			-- left, right = _add_to_box(left, right, line.x)
			FOR SELECT x, y, dx, dy FROM line WHERE id = :entry_line INTO entry_line_x, entry_line_y, entry_line_dx, entry_line_dy DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: line';
			-- return (value, high) if value < low else (low, max(high, value))  -- _add_to_box
			IF (entry_line_x < left$2) THEN
			BEGIN
				chosen$15 = entry_line_x;
				chosen$16 = right$2;
			END
			ELSE
			BEGIN
				chosen$15 = left$2;
				chosen$16 = MAXVALUE(right$2, entry_line_x);
			END
			-- left, right = _add_to_box(left, right, Fixed(line.x + line.dx))  -- _set_sector_bounds
			value_ = BIN_SHR(BIN_SHL(entry_line_x + entry_line_dx, 32), 32);
			-- _add_to_box, as above
			IF (value_ < chosen$15) THEN
			BEGIN
				chosen$17 = value_;
				chosen$18 = chosen$16;
			END
			ELSE
			BEGIN
				chosen$17 = chosen$15;
				chosen$18 = MAXVALUE(chosen$16, value_);
			END
			left$2 = chosen$17;
			right$2 = chosen$18;
			IF (entry_line_y < bottom$2) THEN
			BEGIN
				chosen$19 = entry_line_y;
				chosen$20 = top$2;
			END
			ELSE
			BEGIN
				chosen$19 = bottom$2;
				chosen$20 = MAXVALUE(top$2, entry_line_y);
			END
			-- bottom, top = _add_to_box(bottom, top, Fixed(line.y + line.dy))  -- _set_sector_bounds
			value$2 = BIN_SHR(BIN_SHL(entry_line_y + entry_line_dy, 32), 32);
			-- _add_to_box, as above
			IF (value$2 < chosen$19) THEN
			BEGIN
				chosen$21 = value$2;
				chosen$22 = chosen$20;
			END
			ELSE
			BEGIN
				chosen$21 = chosen$19;
				chosen$22 = MAXVALUE(chosen$20, value$2);
			END
			bottom$2 = chosen$21;
			top$2 = chosen$22;
		END
		-- sector.block_top = min(block_row(top + MAXRADIUS), level.blocks_high - 1)  -- _set_sector_bounds
		IF (sector IS NOT DISTINCT FROM NULL) THEN
		BEGIN
			sector$centre_x = (left$2 + right$2) / 2;
			sector$centre_y = (bottom$2 + top$2) / 2;
			sector$block_left = MAXVALUE(BIN_SHR(BIN_SHR(BIN_SHL(left$2 - 2097152 - level$blocks_x, 32), 32), 23), 0);
			sector$block_right = MINVALUE(BIN_SHR(BIN_SHR(BIN_SHL(right$2 + 2097152 - level$blocks_x, 32), 32), 23), level$blocks_wide - 1);
			sector$block_bottom = MAXVALUE(BIN_SHR(BIN_SHR(BIN_SHL(bottom$2 - 2097152 - level$blocks_y, 32), 32), 23), 0);
			sector$block_top = MINVALUE(BIN_SHR(BIN_SHR(BIN_SHL(top$2 + 2097152 - level$blocks_y, 32), 32), 23), level$blocks_high - 1);
			sector$centre_x$changed = TRUE;
			sector$centre_y$changed = TRUE;
		END
		ELSE
		BEGIN
			UPDATE sector SET centre_x = (:left$2 + :right$2) / 2, centre_y = (:bottom$2 + :top$2) / 2, block_left = MAXVALUE(BIN_SHR(BIN_SHR(BIN_SHL(:left$2 - 2097152 - :level$blocks_x, 32), 32), 23), 0), block_right = MINVALUE(BIN_SHR(BIN_SHR(BIN_SHL(:right$2 + 2097152 - :level$blocks_x, 32), 32), 23), :level$blocks_wide - 1), block_bottom = MAXVALUE(BIN_SHR(BIN_SHR(BIN_SHL(:bottom$2 - 2097152 - :level$blocks_y, 32), 32), 23), 0), block_top = MINVALUE(BIN_SHR(BIN_SHR(BIN_SHL(:top$2 + 2097152 - :level$blocks_y, 32), 32), 23), :level$blocks_high - 1) WHERE id = :sector AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
		END
	END
	-- records, as above
	index$11 = 0;
	repeat$6: WHILE (TRUE) DO
	BEGIN
		number$6 = CAST(index$11 * 12 AS BIGINT) / 5460;
		-- chunk_of, as above
		FOR SELECT id FROM chunk WHERE map = :source AND lump = 4 AND number = :number$6 PLAN (chunk ORDER chunk$map$lump$number) ORDER BY map, lump, number, id FETCH FIRST ROW ONLY INTO chunk$6 DO LEAVE;
		IF (ROW_COUNT = 0) THEN chunk$6 = NULL;
		IF (chunk$6 IS NULL) THEN chosen$23 = x'';
		ELSE
		BEGIN
			FOR SELECT data FROM chunk WHERE id = :chunk$6 INTO chosen$23 DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: chunk';
		END
		-- records, as above
		IF (OCTET_LENGTH(chosen$23) = 0) THEN LEAVE repeat$6;
		bound$14 = OCTET_LENGTH(chosen$23) - 11;
		start$15 = 0;
		WHILE (start$15 < bound$14) DO
		BEGIN
			-- for index, record in records(source, Lump.SEGS, 12):  -- _load_segs
			index$12 = index$11;
			record$31 = SUBSTRING(chosen$23 FROM start$15 + 1 FOR 12);
			-- start, end = Vertex.get(unsigned(record, 0)), Vertex.get(unsigned(record, 2))
			t$45 = ASCII_VAL(SUBSTRING(record$31 FROM IIF(0 < OCTET_LENGTH(record$31), 0, doom$index(0, OCTET_LENGTH(record$31))) + 1 FOR 1));
			t$46 = BIN_SHL(ASCII_VAL(SUBSTRING(record$31 FROM IIF(1 < OCTET_LENGTH(record$31), 1, doom$index(1, OCTET_LENGTH(record$31))) + 1 FOR 1)), 8);
			FOR SELECT x, y FROM vertex WHERE id = BIN_OR(:t$45, :t$46) INTO unsigned_result_x$3, unsigned_result_y$3 DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: vertex';
			t$47 = ASCII_VAL(SUBSTRING(record$31 FROM IIF(2 < OCTET_LENGTH(record$31), 2, doom$index(2, OCTET_LENGTH(record$31))) + 1 FOR 1));
			t$48 = BIN_SHL(ASCII_VAL(SUBSTRING(record$31 FROM IIF(3 < OCTET_LENGTH(record$31), 3, doom$index(3, OCTET_LENGTH(record$31))) + 1 FOR 1)), 8);
			FOR SELECT x, y FROM vertex WHERE id = BIN_OR(:t$47, :t$48) INTO unsigned_result_x$4, unsigned_result_y$4 DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: vertex';
			-- unsigned, as above
			t$49 = ASCII_VAL(SUBSTRING(record$31 FROM IIF(6 < OCTET_LENGTH(record$31), 6, doom$index(6, OCTET_LENGTH(record$31))) + 1 FOR 1));
			t$50 = BIN_SHL(ASCII_VAL(SUBSTRING(record$31 FROM IIF(7 < OCTET_LENGTH(record$31), 7, doom$index(7, OCTET_LENGTH(record$31))) + 1 FOR 1)), 8);
			unsigned_result$8 = BIN_OR(t$49, t$50);
			-- line = Line.get(unsigned(record, 6))  -- _load_segs
			FOR SELECT x, y, dx, dy, flags, front_side, back_side, front, back FROM line WHERE id = :unsigned_result$8 INTO unsigned_result_x$5, unsigned_result_y$5, unsigned_result_dx, unsigned_result_dy, unsigned_result_flags, side$3, unsigned_result_back_side, unsigned_result_front, unsigned_result_back DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: line';
			-- side, front, back = line.front_side, line.front, line.back
			front$2 = unsigned_result_front;
			back$2 = unsigned_result_back;
			-- if unsigned(record, 8) and back_side is not None:
			t$51 = ASCII_VAL(SUBSTRING(record$31 FROM IIF(8 < OCTET_LENGTH(record$31), 8, doom$index(8, OCTET_LENGTH(record$31))) + 1 FOR 1));
			t$52 = BIN_SHL(ASCII_VAL(SUBSTRING(record$31 FROM IIF(9 < OCTET_LENGTH(record$31), 9, doom$index(9, OCTET_LENGTH(record$31))) + 1 FOR 1)), 8);
			IF (BIN_OR(t$51, t$52) <> 0 AND unsigned_result_back_side IS NOT NULL) THEN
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
			t$53 = ASCII_VAL(SUBSTRING(record$31 FROM IIF(4 < OCTET_LENGTH(record$31), 4, doom$index(4, OCTET_LENGTH(record$31))) + 1 FOR 1));
			t$54 = BIN_SHL(ASCII_VAL(SUBSTRING(record$31 FROM IIF(5 < OCTET_LENGTH(record$31), 5, doom$index(5, OCTET_LENGTH(record$31))) + 1 FOR 1)), 8);
			t$55 = ASCII_VAL(SUBSTRING(record$31 FROM IIF(10 < OCTET_LENGTH(record$31), 10, doom$index(10, OCTET_LENGTH(record$31))) + 1 FOR 1));
			t$56 = BIN_SHL(ASCII_VAL(SUBSTRING(record$31 FROM IIF(11 < OCTET_LENGTH(record$31), 11, doom$index(11, OCTET_LENGTH(record$31))) + 1 FOR 1)), 8);
			INSERT INTO seg (id, x1, y1, x2, y2, angle, "OFFSET", line, side, front, back, flags, line_x, line_y, line_dx, line_dy) VALUES (:index$12, :unsigned_result_x$3, :unsigned_result_y$3, :unsigned_result_x$4, :unsigned_result_y$4, BIN_SHL(BIN_OR(:t$53, :t$54), 16), BIN_SHL(BIN_SHR(BIN_SHL(BIN_OR(:t$55, :t$56), 48), 48), 16), :unsigned_result$8, :side$3, :front$2, IIF(BIN_AND(:unsigned_result_flags, 4) <> 0, :back$2, NULL), :unsigned_result_flags, :unsigned_result_x$5, :unsigned_result_y$5, :unsigned_result_dx, :unsigned_result_dy);
			-- records, as above
			index$11 = index$11 + 1;
			start$15 = start$15 + 12;
		END
		IF (OCTET_LENGTH(chosen$23) < 5460) THEN
			LEAVE repeat$6;
	END
	index$13 = 0;
	repeat$7: WHILE (TRUE) DO
	BEGIN
		number$7 = CAST(index$13 * 4 AS BIGINT) / 5460;
		-- chunk_of, as above
		FOR SELECT id FROM chunk WHERE map = :source AND lump = 5 AND number = :number$7 PLAN (chunk ORDER chunk$map$lump$number) ORDER BY map, lump, number, id FETCH FIRST ROW ONLY INTO chunk$7 DO LEAVE;
		IF (ROW_COUNT = 0) THEN chunk$7 = NULL;
		IF (chunk$7 IS NULL) THEN chosen$24 = x'';
		ELSE
		BEGIN
			FOR SELECT data FROM chunk WHERE id = :chunk$7 INTO chosen$24 DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: chunk';
		END
		-- records, as above
		IF (OCTET_LENGTH(chosen$24) = 0) THEN LEAVE repeat$7;
		bound$16 = OCTET_LENGTH(chosen$24) - 3;
		start$17 = 0;
		WHILE (start$17 < bound$16) DO
		BEGIN
			-- for index, record in records(source, Lump.SSECTORS, 4):  -- _load_bsp
			index$14 = index$13;
			record$38 = SUBSTRING(chosen$24 FROM start$17 + 1 FOR 4);
			-- unsigned, as above
			t$57 = ASCII_VAL(SUBSTRING(record$38 FROM IIF(2 < OCTET_LENGTH(record$38), 2, doom$index(2, OCTET_LENGTH(record$38))) + 1 FOR 1));
			t$58 = BIN_SHL(ASCII_VAL(SUBSTRING(record$38 FROM IIF(3 < OCTET_LENGTH(record$38), 3, doom$index(3, OCTET_LENGTH(record$38))) + 1 FOR 1)), 8);
			first$2 = BIN_OR(t$57, t$58);
			-- Subsector(id=index, sector=Seg.get(first).front, first_seg=first, seg_count=unsigned(record, 0))  -- _load_bsp
			FOR SELECT front FROM seg WHERE id = :first$2 INTO first_front DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: seg';
			t$59 = ASCII_VAL(SUBSTRING(record$38 FROM IIF(0 < OCTET_LENGTH(record$38), 0, doom$index(0, OCTET_LENGTH(record$38))) + 1 FOR 1));
			t$60 = BIN_SHL(ASCII_VAL(SUBSTRING(record$38 FROM IIF(1 < OCTET_LENGTH(record$38), 1, doom$index(1, OCTET_LENGTH(record$38))) + 1 FOR 1)), 8);
			INSERT INTO subsector (id, sector, first_seg, seg_count) VALUES (:index$14, :first_front, :first$2, BIN_OR(:t$59, :t$60));
			-- records, as above
			index$13 = index$13 + 1;
			start$17 = start$17 + 4;
		END
		IF (OCTET_LENGTH(chosen$24) < 5460) THEN
			LEAVE repeat$7;
	END
	-- level.root = SUBSECTOR_BIT  -- _load_bsp
	level$root = 32768;
	-- records, as above
	index$15 = 0;
	repeat$8: WHILE (TRUE) DO
	BEGIN
		number$8 = CAST(index$15 * 28 AS BIGINT) / 5460;
		-- chunk_of, as above
		FOR SELECT id FROM chunk WHERE map = :source AND lump = 6 AND number = :number$8 PLAN (chunk ORDER chunk$map$lump$number) ORDER BY map, lump, number, id FETCH FIRST ROW ONLY INTO chunk$8 DO LEAVE;
		IF (ROW_COUNT = 0) THEN chunk$8 = NULL;
		IF (chunk$8 IS NULL) THEN chosen$25 = x'';
		ELSE
		BEGIN
			FOR SELECT data FROM chunk WHERE id = :chunk$8 INTO chosen$25 DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: chunk';
		END
		-- records, as above
		IF (OCTET_LENGTH(chosen$25) = 0) THEN LEAVE repeat$8;
		bound$18 = OCTET_LENGTH(chosen$25) - 27;
		start$19 = 0;
		WHILE (start$19 < bound$18) DO
		BEGIN
			-- for index, record in records(source, Lump.NODES, 28):  -- _load_bsp
			index$14 = index$15;
			record$38 = SUBSTRING(chosen$25 FROM start$19 + 1 FOR 28);
			-- unsigned, as above
			t$61 = ASCII_VAL(SUBSTRING(record$38 FROM IIF(24 < OCTET_LENGTH(record$38), 24, doom$index(24, OCTET_LENGTH(record$38))) + 1 FOR 1));
			t$62 = BIN_SHL(ASCII_VAL(SUBSTRING(record$38 FROM IIF(25 < OCTET_LENGTH(record$38), 25, doom$index(25, OCTET_LENGTH(record$38))) + 1 FOR 1)), 8);
			unsigned_result$10 = BIN_OR(t$61, t$62);
			t$63 = ASCII_VAL(SUBSTRING(record$38 FROM IIF(26 < OCTET_LENGTH(record$38), 26, doom$index(26, OCTET_LENGTH(record$38))) + 1 FOR 1));
			t$64 = BIN_SHL(ASCII_VAL(SUBSTRING(record$38 FROM IIF(27 < OCTET_LENGTH(record$38), 27, doom$index(27, OCTET_LENGTH(record$38))) + 1 FOR 1)), 8);
			unsigned_result$11 = BIN_OR(t$63, t$64);
			-- if child >= SUBSECTOR_BIT:  -- _subsectors_under
			IF (unsigned_result$10 >= 32768) THEN
			BEGIN
				-- return child - SUBSECTOR_BIT, child - SUBSECTOR_BIT
				front_first = unsigned_result$10 - 32768;
				front_last = unsigned_result$10 - 32768;
			END
			ELSE
			BEGIN
				-- node = Node.find(child)
				FOR SELECT front_first, front_last, back_first, back_last, id FROM node WHERE id = :unsigned_result$10 INTO node_front_first, node_front_last, node_back_first, node_back_last, node DO LEAVE;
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
			IF (unsigned_result$11 >= 32768) THEN
			BEGIN
				back_first$2 = unsigned_result$11 - 32768;
				back_last$2 = unsigned_result$11 - 32768;
			END
			ELSE
			BEGIN
				FOR SELECT front_first, front_last, back_first, back_last, id FROM node WHERE id = :unsigned_result$11 INTO node_front_first$2, node_front_last$2, node_back_first$2, node_back_last$2, node$2 DO LEAVE;
				IF (ROW_COUNT = 0) THEN node$2 = NULL;
				IF (node$2 IS NULL) THEN
				BEGIN
					back_first$2 = 0;
					back_last$2 = 0;
				END
				ELSE
				BEGIN
					back_first$2 = MINVALUE(node_front_first$2, node_back_first$2);
					back_last$2 = MAXVALUE(node_front_last$2, node_back_last$2);
				END
			END
			-- Node(id=index, x=units(record, 0), y=units(record, 2), dx=units(record, 4), dy=units(record, 6), front_top=units(record, 8), front_bottom=units(record, 10), front_left=units(record, 12), front_right=u...  -- _load_bsp
			t$65 = ASCII_VAL(SUBSTRING(record$38 FROM IIF(0 < OCTET_LENGTH(record$38), 0, doom$index(0, OCTET_LENGTH(record$38))) + 1 FOR 1));
			t$66 = BIN_SHL(ASCII_VAL(SUBSTRING(record$38 FROM IIF(1 < OCTET_LENGTH(record$38), 1, doom$index(1, OCTET_LENGTH(record$38))) + 1 FOR 1)), 8);
			t$67 = ASCII_VAL(SUBSTRING(record$38 FROM IIF(2 < OCTET_LENGTH(record$38), 2, doom$index(2, OCTET_LENGTH(record$38))) + 1 FOR 1));
			t$68 = BIN_SHL(ASCII_VAL(SUBSTRING(record$38 FROM IIF(3 < OCTET_LENGTH(record$38), 3, doom$index(3, OCTET_LENGTH(record$38))) + 1 FOR 1)), 8);
			t$69 = ASCII_VAL(SUBSTRING(record$38 FROM IIF(4 < OCTET_LENGTH(record$38), 4, doom$index(4, OCTET_LENGTH(record$38))) + 1 FOR 1));
			t$70 = BIN_SHL(ASCII_VAL(SUBSTRING(record$38 FROM IIF(5 < OCTET_LENGTH(record$38), 5, doom$index(5, OCTET_LENGTH(record$38))) + 1 FOR 1)), 8);
			t$71 = ASCII_VAL(SUBSTRING(record$38 FROM IIF(6 < OCTET_LENGTH(record$38), 6, doom$index(6, OCTET_LENGTH(record$38))) + 1 FOR 1));
			t$72 = BIN_SHL(ASCII_VAL(SUBSTRING(record$38 FROM IIF(7 < OCTET_LENGTH(record$38), 7, doom$index(7, OCTET_LENGTH(record$38))) + 1 FOR 1)), 8);
			t$73 = ASCII_VAL(SUBSTRING(record$38 FROM IIF(8 < OCTET_LENGTH(record$38), 8, doom$index(8, OCTET_LENGTH(record$38))) + 1 FOR 1));
			t$74 = BIN_SHL(ASCII_VAL(SUBSTRING(record$38 FROM IIF(9 < OCTET_LENGTH(record$38), 9, doom$index(9, OCTET_LENGTH(record$38))) + 1 FOR 1)), 8);
			t$75 = ASCII_VAL(SUBSTRING(record$38 FROM IIF(10 < OCTET_LENGTH(record$38), 10, doom$index(10, OCTET_LENGTH(record$38))) + 1 FOR 1));
			t$76 = BIN_SHL(ASCII_VAL(SUBSTRING(record$38 FROM IIF(11 < OCTET_LENGTH(record$38), 11, doom$index(11, OCTET_LENGTH(record$38))) + 1 FOR 1)), 8);
			t$77 = ASCII_VAL(SUBSTRING(record$38 FROM IIF(12 < OCTET_LENGTH(record$38), 12, doom$index(12, OCTET_LENGTH(record$38))) + 1 FOR 1));
			t$78 = BIN_SHL(ASCII_VAL(SUBSTRING(record$38 FROM IIF(13 < OCTET_LENGTH(record$38), 13, doom$index(13, OCTET_LENGTH(record$38))) + 1 FOR 1)), 8);
			t$79 = ASCII_VAL(SUBSTRING(record$38 FROM IIF(14 < OCTET_LENGTH(record$38), 14, doom$index(14, OCTET_LENGTH(record$38))) + 1 FOR 1));
			t$80 = BIN_SHL(ASCII_VAL(SUBSTRING(record$38 FROM IIF(15 < OCTET_LENGTH(record$38), 15, doom$index(15, OCTET_LENGTH(record$38))) + 1 FOR 1)), 8);
			t$81 = ASCII_VAL(SUBSTRING(record$38 FROM IIF(16 < OCTET_LENGTH(record$38), 16, doom$index(16, OCTET_LENGTH(record$38))) + 1 FOR 1));
			t$82 = BIN_SHL(ASCII_VAL(SUBSTRING(record$38 FROM IIF(17 < OCTET_LENGTH(record$38), 17, doom$index(17, OCTET_LENGTH(record$38))) + 1 FOR 1)), 8);
			t$83 = ASCII_VAL(SUBSTRING(record$38 FROM IIF(18 < OCTET_LENGTH(record$38), 18, doom$index(18, OCTET_LENGTH(record$38))) + 1 FOR 1));
			t$84 = BIN_SHL(ASCII_VAL(SUBSTRING(record$38 FROM IIF(19 < OCTET_LENGTH(record$38), 19, doom$index(19, OCTET_LENGTH(record$38))) + 1 FOR 1)), 8);
			t$85 = ASCII_VAL(SUBSTRING(record$38 FROM IIF(20 < OCTET_LENGTH(record$38), 20, doom$index(20, OCTET_LENGTH(record$38))) + 1 FOR 1));
			t$86 = BIN_SHL(ASCII_VAL(SUBSTRING(record$38 FROM IIF(21 < OCTET_LENGTH(record$38), 21, doom$index(21, OCTET_LENGTH(record$38))) + 1 FOR 1)), 8);
			t$87 = ASCII_VAL(SUBSTRING(record$38 FROM IIF(22 < OCTET_LENGTH(record$38), 22, doom$index(22, OCTET_LENGTH(record$38))) + 1 FOR 1));
			t$88 = BIN_SHL(ASCII_VAL(SUBSTRING(record$38 FROM IIF(23 < OCTET_LENGTH(record$38), 23, doom$index(23, OCTET_LENGTH(record$38))) + 1 FOR 1)), 8);
			INSERT INTO node (id, x, y, dx, dy, front_top, front_bottom, front_left, front_right, back_top, back_bottom, back_left, back_right, front, back, front_first, front_last, back_first, back_last) VALUES (:index$14, BIN_SHL(BIN_SHR(BIN_SHL(BIN_OR(:t$65, :t$66), 48), 48), 16), BIN_SHL(BIN_SHR(BIN_SHL(BIN_OR(:t$67, :t$68), 48), 48), 16), BIN_SHL(BIN_SHR(BIN_SHL(BIN_OR(:t$69, :t$70), 48), 48), 16), BIN_SHL(BIN_SHR(BIN_SHL(BIN_OR(:t$71, :t$72), 48), 48), 16), BIN_SHL(BIN_SHR(BIN_SHL(BIN_OR(:t$73, :t$74), 48), 48), 16), BIN_SHL(BIN_SHR(BIN_SHL(BIN_OR(:t$75, :t$76), 48), 48), 16), BIN_SHL(BIN_SHR(BIN_SHL(BIN_OR(:t$77, :t$78), 48), 48), 16), BIN_SHL(BIN_SHR(BIN_SHL(BIN_OR(:t$79, :t$80), 48), 48), 16), BIN_SHL(BIN_SHR(BIN_SHL(BIN_OR(:t$81, :t$82), 48), 48), 16), BIN_SHL(BIN_SHR(BIN_SHL(BIN_OR(:t$83, :t$84), 48), 48), 16), BIN_SHL(BIN_SHR(BIN_SHL(BIN_OR(:t$85, :t$86), 48), 48), 16), BIN_SHL(BIN_SHR(BIN_SHL(BIN_OR(:t$87, :t$88), 48), 48), 16), :unsigned_result$10, :unsigned_result$11, :front_first, :front_last, :back_first$2, :back_last$2);
			-- level.root = index
			level$root = index$14;
			-- level.extent = max(level.extent, abs(units(record, 0)), abs(units(record, 2)))
			t$89 = ASCII_VAL(SUBSTRING(record$38 FROM IIF(0 < OCTET_LENGTH(record$38), 0, doom$index(0, OCTET_LENGTH(record$38))) + 1 FOR 1));
			t$90 = BIN_SHL(ASCII_VAL(SUBSTRING(record$38 FROM IIF(1 < OCTET_LENGTH(record$38), 1, doom$index(1, OCTET_LENGTH(record$38))) + 1 FOR 1)), 8);
			t$91 = ASCII_VAL(SUBSTRING(record$38 FROM IIF(2 < OCTET_LENGTH(record$38), 2, doom$index(2, OCTET_LENGTH(record$38))) + 1 FOR 1));
			t$92 = BIN_SHL(ASCII_VAL(SUBSTRING(record$38 FROM IIF(3 < OCTET_LENGTH(record$38), 3, doom$index(3, OCTET_LENGTH(record$38))) + 1 FOR 1)), 8);
			level$extent = MAXVALUE(MAXVALUE(level$extent, ABS(BIN_SHL(BIN_SHR(BIN_SHL(BIN_OR(t$89, t$90), 48), 48), 16))), ABS(BIN_SHL(BIN_SHR(BIN_SHL(BIN_OR(t$91, t$92), 48), 48), 16)));
			-- records, as above
			index$15 = index$15 + 1;
			start$19 = start$19 + 28;
		END
		IF (OCTET_LENGTH(chosen$25) < 5460) THEN
			LEAVE repeat$8;
	END
	-- build_cells(left, right, bottom, top)
	build_cells(CAST(left_ AS INTEGER), CAST(right_ AS INTEGER), CAST(bottom AS INTEGER), CAST(top AS INTEGER), depth + 1);
	-- _load_blockmap(source)
	load_blockmap(source);
	-- _load_reject(source, total_lines)
	load_reject(source, total_lines$2);
	-- records, as above
	index$3 = 0;
	repeat$2: WHILE (TRUE) DO
	BEGIN
		number$9 = CAST(index$3 * 10 AS BIGINT) / 5460;
		-- chunk_of, as above
		FOR SELECT id FROM chunk WHERE map = :source AND lump = 0 AND number = :number$9 PLAN (chunk ORDER chunk$map$lump$number) ORDER BY map, lump, number, id FETCH FIRST ROW ONLY INTO chunk$9 DO LEAVE;
		IF (ROW_COUNT = 0) THEN chunk$9 = NULL;
		IF (chunk$9 IS NULL) THEN chosen$26 = x'';
		ELSE
		BEGIN
			FOR SELECT data FROM chunk WHERE id = :chunk$9 INTO chosen$26 DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: chunk';
		END
		-- records, as above
		IF (OCTET_LENGTH(chosen$26) = 0) THEN LEAVE repeat$2;
		bound$4 = OCTET_LENGTH(chosen$26) - 9;
		start$4 = 0;
		WHILE (start$4 < bound$4) DO
		BEGIN
			-- for index, record in records(source, Lump.THINGS, 10):
			record = SUBSTRING(chosen$26 FROM start$4 + 1 FOR 10);
			-- MapThing(id=index, x=units(record, 0), y=units(record, 2), degrees=signed(record, 4), doomednum=signed(record, 6), options=signed(record, 8), )
			t$93 = ASCII_VAL(SUBSTRING(record FROM IIF(0 < OCTET_LENGTH(record), 0, doom$index(0, OCTET_LENGTH(record))) + 1 FOR 1));
			t$94 = BIN_SHL(ASCII_VAL(SUBSTRING(record FROM IIF(1 < OCTET_LENGTH(record), 1, doom$index(1, OCTET_LENGTH(record))) + 1 FOR 1)), 8);
			t$95 = ASCII_VAL(SUBSTRING(record FROM IIF(2 < OCTET_LENGTH(record), 2, doom$index(2, OCTET_LENGTH(record))) + 1 FOR 1));
			t$96 = BIN_SHL(ASCII_VAL(SUBSTRING(record FROM IIF(3 < OCTET_LENGTH(record), 3, doom$index(3, OCTET_LENGTH(record))) + 1 FOR 1)), 8);
			t$97 = ASCII_VAL(SUBSTRING(record FROM IIF(4 < OCTET_LENGTH(record), 4, doom$index(4, OCTET_LENGTH(record))) + 1 FOR 1));
			t$98 = BIN_SHL(ASCII_VAL(SUBSTRING(record FROM IIF(5 < OCTET_LENGTH(record), 5, doom$index(5, OCTET_LENGTH(record))) + 1 FOR 1)), 8);
			t$99 = ASCII_VAL(SUBSTRING(record FROM IIF(6 < OCTET_LENGTH(record), 6, doom$index(6, OCTET_LENGTH(record))) + 1 FOR 1));
			t$100 = BIN_SHL(ASCII_VAL(SUBSTRING(record FROM IIF(7 < OCTET_LENGTH(record), 7, doom$index(7, OCTET_LENGTH(record))) + 1 FOR 1)), 8);
			t$101 = ASCII_VAL(SUBSTRING(record FROM IIF(8 < OCTET_LENGTH(record), 8, doom$index(8, OCTET_LENGTH(record))) + 1 FOR 1));
			t$102 = BIN_SHL(ASCII_VAL(SUBSTRING(record FROM IIF(9 < OCTET_LENGTH(record), 9, doom$index(9, OCTET_LENGTH(record))) + 1 FOR 1)), 8);
			INSERT INTO map_thing (id, x, y, degrees, doomednum, options) VALUES (:index$3, BIN_SHL(BIN_SHR(BIN_SHL(BIN_OR(:t$93, :t$94), 48), 48), 16), BIN_SHL(BIN_SHR(BIN_SHL(BIN_OR(:t$95, :t$96), 48), 48), 16), BIN_SHR(BIN_SHL(BIN_OR(:t$97, :t$98), 48), 48), BIN_SHR(BIN_SHL(BIN_OR(:t$99, :t$100), 48), 48), BIN_SHR(BIN_SHL(BIN_OR(:t$101, :t$102), 48), 48));
			-- records, as above
			index$3 = index$3 + 1;
			start$4 = start$4 + 10;
		END
		IF (OCTET_LENGTH(chosen$26) < 5460) THEN
			LEAVE repeat$2;
	END
	-- level.built_map = source.id
	level$built_map = source;
END

-- def _restore_sectors(source: Map) -> None:
DECLARE FUNCTION restore_sectors (source INTEGER) RETURNS BOOLEAN AS
DECLARE index_ BIGINT;
DECLARE number BIGINT;
DECLARE chunk INTEGER;
DECLARE chosen VARBINARY(5460);
DECLARE bound INTEGER;
DECLARE start_ INTEGER;
DECLARE index$2 INTEGER;
DECLARE record VARBINARY(26);
DECLARE index_tag INTEGER;
DECLARE t INTEGER;
DECLARE t$2 INTEGER;
DECLARE t$3 INTEGER;
DECLARE t$4 INTEGER;
DECLARE key VARBINARY(8);
DECLARE flat INTEGER;
DECLARE key$2 VARBINARY(8);
DECLARE flat$2 INTEGER;
DECLARE t$5 INTEGER;
DECLARE t$6 INTEGER;
DECLARE t$7 INTEGER;
DECLARE t$8 INTEGER;
DECLARE t$9 INTEGER;
DECLARE t$10 INTEGER;
DECLARE tag INTEGER;
BEGIN
	-- index = 0  -- records in flow/lumps.py
	index_ = 0;
	-- while data := chunk_of(source, lump, index * size // CHUNK_SIZE):
	repeat: WHILE (TRUE) DO
	BEGIN
		number = CAST(index_ * 26 AS BIGINT) / 5460;
		-- chunk = next((each for each in Chunk.where(map=source, lump=lump, number=number)), None)  -- chunk_of in flow/lumps.py
		FOR SELECT id FROM chunk WHERE map = :source AND lump = 7 AND number = :number PLAN (chunk ORDER chunk$map$lump$number) ORDER BY map, lump, number, id FETCH FIRST ROW ONLY INTO chunk DO LEAVE;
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
		bound = OCTET_LENGTH(chosen) - 25;
		start_ = 0;
		WHILE (start_ < bound) DO
		BEGIN
			-- for index, record in records(source, Lump.SECTORS, _SECTOR_SIZE):
			index$2 = index_;
			record = SUBSTRING(chosen FROM start_ + 1 FOR 26);
			-- sector = Sector.get(index)
			IF (index$2 IS NOT DISTINCT FROM sector$id) THEN index_tag = sector$tag;
			ELSE
			BEGIN
				FOR SELECT tag FROM sector WHERE id = :index$2 INTO index_tag DO LEAVE;
				IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
			END
			-- sector.ceiling_height = units(record, 2)
			IF (index$2 IS DISTINCT FROM sector$id) THEN open$sector(index$2);
			t = ASCII_VAL(SUBSTRING(record FROM IIF(0 < OCTET_LENGTH(record), 0, doom$index(0, OCTET_LENGTH(record))) + 1 FOR 1));
			t$2 = BIN_SHL(ASCII_VAL(SUBSTRING(record FROM IIF(1 < OCTET_LENGTH(record), 1, doom$index(1, OCTET_LENGTH(record))) + 1 FOR 1)), 8);
			sector$floor_height = BIN_SHL(BIN_SHR(BIN_SHL(BIN_OR(t, t$2), 48), 48), 16);
			t$3 = ASCII_VAL(SUBSTRING(record FROM IIF(2 < OCTET_LENGTH(record), 2, doom$index(2, OCTET_LENGTH(record))) + 1 FOR 1));
			t$4 = BIN_SHL(ASCII_VAL(SUBSTRING(record FROM IIF(3 < OCTET_LENGTH(record), 3, doom$index(3, OCTET_LENGTH(record))) + 1 FOR 1)), 8);
			sector$ceiling_height = BIN_SHL(BIN_SHR(BIN_SHL(BIN_OR(t$3, t$4), 48), 48), 16);
			sector$floor_height$changed = TRUE;
			sector$ceiling_height$changed = TRUE;
			-- return (record[at : at + NAME_SIZE] + bytes(NAME_SIZE))[:NAME_SIZE]  -- name_key in flow/lumps.py
			key = SUBSTRING(SUBSTRING(record FROM 5 FOR 8) || RPAD(CAST(x'' AS VARBINARY(1)), 8, x'00') FROM 1 FOR 8);
			-- flat = next((each for each in Flat.where(key=key)), None)  -- flat_num_for_name in flow/lumps.py
			FOR SELECT id FROM flat WHERE key = :key AND OCTET_LENGTH(key) = OCTET_LENGTH(:key) PLAN (flat ORDER flat$key) ORDER BY key, id FETCH FIRST ROW ONLY INTO flat DO LEAVE;
			IF (ROW_COUNT = 0) THEN flat = NULL;
			-- sector.floor_pic = flat_num_for_name(record, 4)
			sector$floor_pic = IIF(flat IS NULL, -1, flat);
			-- name_key, as above
			key$2 = SUBSTRING(SUBSTRING(record FROM 13 FOR 8) || RPAD(CAST(x'' AS VARBINARY(1)), 8, x'00') FROM 1 FOR 8);
			-- flat_num_for_name, as above
			FOR SELECT id FROM flat WHERE key = :key$2 AND OCTET_LENGTH(key) = OCTET_LENGTH(:key$2) PLAN (flat ORDER flat$key) ORDER BY key, id FETCH FIRST ROW ONLY INTO flat$2 DO LEAVE;
			IF (ROW_COUNT = 0) THEN flat$2 = NULL;
			-- sector.special = signed(record, 22)
			sector$ceiling_pic = IIF(flat$2 IS NULL, -1, flat$2);
			t$5 = ASCII_VAL(SUBSTRING(record FROM IIF(20 < OCTET_LENGTH(record), 20, doom$index(20, OCTET_LENGTH(record))) + 1 FOR 1));
			t$6 = BIN_SHL(ASCII_VAL(SUBSTRING(record FROM IIF(21 < OCTET_LENGTH(record), 21, doom$index(21, OCTET_LENGTH(record))) + 1 FOR 1)), 8);
			sector$light_level = BIN_SHR(BIN_SHL(BIN_OR(t$5, t$6), 48), 48);
			t$7 = ASCII_VAL(SUBSTRING(record FROM IIF(22 < OCTET_LENGTH(record), 22, doom$index(22, OCTET_LENGTH(record))) + 1 FOR 1));
			t$8 = BIN_SHL(ASCII_VAL(SUBSTRING(record FROM IIF(23 < OCTET_LENGTH(record), 23, doom$index(23, OCTET_LENGTH(record))) + 1 FOR 1)), 8);
			sector$special = BIN_SHR(BIN_SHL(BIN_OR(t$7, t$8), 48), 48);
			sector$light_level$changed = TRUE;
			-- sector.tag = signed(record, 24)
			t$9 = ASCII_VAL(SUBSTRING(record FROM IIF(24 < OCTET_LENGTH(record), 24, doom$index(24, OCTET_LENGTH(record))) + 1 FOR 1));
			t$10 = BIN_SHL(ASCII_VAL(SUBSTRING(record FROM IIF(25 < OCTET_LENGTH(record), 25, doom$index(25, OCTET_LENGTH(record))) + 1 FOR 1)), 8);
			tag = BIN_SHR(BIN_SHL(BIN_OR(t$9, t$10), 48), 48);
			IF (index_tag <> tag) THEN
			BEGIN
				sector$tag = tag;
				sector$tag$changed = TRUE;
			END
			-- sector.mover = None
			sector$sound_target = NULL;
			sector$mover = NULL;
			sector$sound_target$changed = TRUE;
			sector$mover$changed = TRUE;
			-- index += 1  -- records in flow/lumps.py
			index_ = index_ + 1;
			-- records, as above
			start_ = start_ + 26;
		END
		-- if len(data) < CHUNK_SIZE:
		IF (OCTET_LENGTH(chosen) < 5460) THEN
			LEAVE repeat;
	END
END

-- P_LoadBlockMap. Vanilla bug: the 0 that starts every block's list is read as line 0.
-- def _load_blockmap(source: Map) -> None:
DECLARE FUNCTION load_blockmap (source INTEGER) RETURNS BOOLEAN AS
DECLARE blocks BIGINT;
DECLARE chunk INTEGER;
DECLARE start_ BIGINT;
DECLARE entries BIGINT;
DECLARE index_ BIGINT;
DECLARE number$2 BIGINT;
DECLARE chunk$2 INTEGER;
DECLARE chosen VARBINARY(5460);
DECLARE bound INTEGER;
DECLARE start$2 INTEGER;
DECLARE record VARBINARY(2);
DECLARE block INTEGER;
DECLARE t INTEGER;
DECLARE t$2 INTEGER;
DECLARE position_ BIGINT;
DECLARE position$2 BIGINT;
DECLARE last INTEGER;
DECLARE number$3 INTEGER;
DECLARE size$2 BIGINT;
DECLARE index$2 BIGINT;
DECLARE page$2 VARBINARY(5460);
DECLARE offset_ INTEGER;
DECLARE index$4 BIGINT;
DECLARE last$2 INTEGER;
DECLARE number$4 INTEGER;
DECLARE size$3 BIGINT;
DECLARE index$5 BIGINT;
DECLARE page$4 VARBINARY(5460);
DECLARE offset$2 INTEGER;
DECLARE t$3 INTEGER;
DECLARE t$4 INTEGER;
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
	-- return next(each for each in Chunk.where(map=source, lump=lump, number=0)).id * CHUNK_SIZE  -- start_of in flow/lumps.py
	FOR SELECT id FROM chunk WHERE map = :source AND lump = 9 AND number = 0 PLAN (chunk ORDER chunk$map$lump$number) ORDER BY map, lump, number, id FETCH FIRST ROW ONLY INTO chunk DO LEAVE;
	IF (ROW_COUNT = 0) THEN chunk = NULL;
	IF (chunk IS NULL) THEN EXCEPTION doom$error 'StopIteration: the sequence is empty';
	start_ = chunk * 5460;
	-- start, entries = start_of(source, Lump.BLOCKMAP), 0
	entries = 0;
	-- index = 0  -- records in flow/lumps.py
	index_ = 0;
	-- while data := chunk_of(source, lump, index * size // CHUNK_SIZE):
	repeat: WHILE (TRUE) DO
	BEGIN
		number$2 = CAST(index_ * 2 AS BIGINT) / 5460;
		-- chunk = next((each for each in Chunk.where(map=source, lump=lump, number=number)), None)  -- chunk_of in flow/lumps.py
		FOR SELECT id FROM chunk WHERE map = :source AND lump = 9 AND number = :number$2 PLAN (chunk ORDER chunk$map$lump$number) ORDER BY map, lump, number, id FETCH FIRST ROW ONLY INTO chunk$2 DO LEAVE;
		IF (ROW_COUNT = 0) THEN chunk$2 = NULL;
		-- return b"" if chunk is None else chunk.data
		IF (chunk$2 IS NULL) THEN chosen = x'';
		ELSE
		BEGIN
			FOR SELECT data FROM chunk WHERE id = :chunk$2 INTO chosen DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: chunk';
		END
		-- records, as above
		IF (OCTET_LENGTH(chosen) = 0) THEN LEAVE repeat;
		-- for start in range(0, len(data) - size + 1, size):
		bound = OCTET_LENGTH(chosen) - 1;
		start$2 = 0;
		WHILE (start$2 < bound) DO
		BEGIN
			-- for index, record in records(source, Lump.BLOCKMAP, 2):
			record = SUBSTRING(chosen FROM start$2 + 1 FOR 2);
			-- block = index - _BLOCKMAP_HEADER_WORDS
			block = CAST(index_ AS INTEGER) - 4;
			-- if block >= blocks:
			IF (block >= blocks) THEN
				RETURN NULL;
			-- return record[at] | record[at + 1] << 8  -- unsigned in flow/lumps.py
			t = ASCII_VAL(SUBSTRING(record FROM IIF(0 < OCTET_LENGTH(record), 0, doom$index(0, OCTET_LENGTH(record))) + 1 FOR 1));
			t$2 = BIN_SHL(ASCII_VAL(SUBSTRING(record FROM IIF(1 < OCTET_LENGTH(record), 1, doom$index(1, OCTET_LENGTH(record))) + 1 FOR 1)), 8);
			position_ = BIN_OR(t, t$2);
			-- while block >= 0 and (number := word_at(start + 2 * position)) != _NONE:
			repeat$2: WHILE (TRUE) DO
			BEGIN
				IF (block >= 0) THEN
				BEGIN
					position$2 = start_ + CAST(position_ * 2 AS BIGINT);
					-- return _CHUNKS[position] | _CHUNKS[position + 1] << 8  -- word_at in flow/lumps.py
					IF (position$2 < 0) THEN
					BEGIN
						FOR SELECT MAX(id) FROM chunk INTO last DO LEAVE;
						number$3 = IIF(last IS NULL, 0, MAXVALUE(last, 0));
						IF (number$3 IS DISTINCT FROM heap$chunk$id) THEN heap$fetch_chunk(number$3);
						size$2 = IIF(heap$chunk$found IS NULL, 0, number$3 * 5460 + OCTET_LENGTH(heap$chunk$page));
					END
					ELSE size$2 = 0;
					index$2 = position$2 + size$2;
					IF (index$2 < 0) THEN EXCEPTION doom$error 'IndexError: index out of range';
					IF (CAST(index$2 / 5460 AS BIGINT) IS DISTINCT FROM heap$chunk$id) THEN heap$fetch_chunk(CAST(index$2 / 5460 AS BIGINT));
					page$2 = heap$chunk$page;
					offset_ = MOD(index$2, 5460);
					IF (heap$chunk$found IS NULL OR offset_ >= OCTET_LENGTH(page$2)) THEN EXCEPTION doom$error 'IndexError: index out of range';
					index$4 = position$2 + 1;
					IF (index$4 < 0) THEN
					BEGIN
						FOR SELECT MAX(id) FROM chunk INTO last$2 DO LEAVE;
						number$4 = IIF(last$2 IS NULL, 0, MAXVALUE(last$2, 0));
						IF (number$4 IS DISTINCT FROM heap$chunk$id) THEN heap$fetch_chunk(number$4);
						size$3 = IIF(heap$chunk$found IS NULL, 0, number$4 * 5460 + OCTET_LENGTH(heap$chunk$page));
					END
					ELSE size$3 = 0;
					index$5 = index$4 + size$3;
					IF (index$5 < 0) THEN EXCEPTION doom$error 'IndexError: index out of range';
					IF (CAST(index$5 / 5460 AS BIGINT) IS DISTINCT FROM heap$chunk$id) THEN heap$fetch_chunk(CAST(index$5 / 5460 AS BIGINT));
					page$4 = heap$chunk$page;
					offset$2 = MOD(index$5, 5460);
					IF (heap$chunk$found IS NULL OR offset$2 >= OCTET_LENGTH(page$4)) THEN EXCEPTION doom$error 'IndexError: index out of range';
					t$3 = ASCII_VAL(SUBSTRING(page$2 FROM offset_ + 1 FOR 1));
					t$4 = BIN_SHL(ASCII_VAL(SUBSTRING(page$4 FROM offset$2 + 1 FOR 1)), 8);
					number = BIN_OR(t$3, t$4);
					-- while block >= 0 and (number := word_at(start + 2 * position)) != _NONE:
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
			start$2 = start$2 + 2;
		END
		-- if len(data) < CHUNK_SIZE:
		IF (OCTET_LENGTH(chosen) < 5460) THEN
			LEAVE repeat;
	END
END

-- P_LoadReject. Vanilla bug: reading past a short lump finds the next zone block's header.
-- def _load_reject(source: Map, total_lines: int) -> None:
DECLARE FUNCTION load_reject (source INTEGER, total_lines BIGINT) RETURNS BOOLEAN AS
DECLARE size BIGINT;
DECLARE byte$5 INTEGER;
DECLARE byte$6 INTEGER;
DECLARE byte$7 INTEGER;
DECLARE byte$8 BIGINT;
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
	-- size = 4 * total_lines + 24
	size = CAST(total_lines * 4 AS BIGINT) + 24;
	-- header = bytes(bytearray([size & 255, size >> 8 & 255, size >> 16 & 255, size >> 24])) + _ZONE_HEADER_TAIL
	byte$5 = BIN_AND(size, 255);
	byte$6 = MOD(BIN_SHR(size, 8), 256);
	byte$7 = MOD(BIN_SHR(size, 16), 256);
	byte$8 = BIN_SHR(size, 24);
	IF (byte$8 > 255) THEN EXCEPTION doom$error 'ValueError: byte must be in range(0, 256)';
	header = ASCII_CHAR(byte$5) || ASCII_CHAR(byte$6) || ASCII_CHAR(byte$7) || ASCII_CHAR(byte$8) || x'0000000032000000114a1d00';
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
