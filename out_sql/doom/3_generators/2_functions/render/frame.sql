-- Written by `doomc build`. Do not edit: change the Python and build again.
-- The functions of render/frame.py, in doom$generators. It does not load alone: see 0_index.sql.

-- def _begin(target: Target, screenblocks: int, low_detail: bool, fuzz: int) -> None:
DECLARE FUNCTION begin_ (target INTEGER, screenblocks INTEGER, low_detail BOOLEAN, fuzz INTEGER) RETURNS BOOLEAN AS
DECLARE position_ INTEGER;
DECLARE t INTEGER;
DECLARE remainder INTEGER;
DECLARE t$3 INTEGER;
DECLARE done INTEGER;
DECLARE t$2 VARBINARY(4000);
DECLARE at_ INTEGER;
DECLARE t$5 INTEGER;
DECLARE done$2 INTEGER;
DECLARE t$4 VARBINARY(4000);
DECLARE at$2 INTEGER;
BEGIN
	-- if game.phase is not Phase.LEVEL:
	IF (NOT game$is$read) THEN read$game();
	IF (game$phase <> 1) THEN
		EXCEPTION doom$error 'ValueError: there is no frame, as no level is being played';
	-- if loaded_graphics.digest == "":
	IF (NOT loaded_graphics$is$read) THEN read$loaded_graphics();
	IF (loaded_graphics$digest COLLATE UTF8 = _utf8 '' COLLATE UTF8 AND CHAR_LENGTH(loaded_graphics$digest) = 0) THEN
		EXCEPTION doom$error 'ValueError: the graphics are not loaded: run doomc load with an IWAD';
	-- if not SMALLEST_SIZE <= screenblocks <= FULL_SCREEN:  -- set_view_size in render/camera.py
	IF (NOT (3 <= screenblocks AND screenblocks <= 11)) THEN
		-- raise ValueError(f"screenblocks is {screenblocks}, but must be from 3 to 11")
		EXCEPTION doom$error 'ValueError: ' || SUBSTRING('screenblocks is ' || CAST(screenblocks AS VARCHAR(20) CHARACTER SET UTF8) || ', but must be from 3 to 11' FROM 1 FOR 900);
	-- if screenblocks == FULL_SCREEN:
	IF (screenblocks = 11) THEN
	BEGIN
		-- window.pixel_width = SCREEN_WIDTH
		window$pixel_width = 320;
		-- window.height = SCREEN_HEIGHT
		window$height = 200;
		-- window.top = 0
		window$top = 0;
	END
	ELSE
	BEGIN
		-- window.pixel_width = screenblocks * 32
		window$pixel_width = screenblocks * 32;
		-- window.height = screenblocks * HEIGHT_ABOVE_STATUS_BAR // 10 // 8 * 8
		window$height = CAST(BIN_SHR(CAST(screenblocks * 168 AS INTEGER) / 10, 3) AS INTEGER) * 8;
		-- window.top = (HEIGHT_ABOVE_STATUS_BAR - window.height) // 2
		window$top = BIN_SHR(168 - window$height, 1);
	END
	-- window.left = (SCREEN_WIDTH - window.pixel_width) // 2
	window$left = BIN_SHR(320 - window$pixel_width, 1);
	-- window.detail = 1 if low_detail else 0
	window$detail = IIF(low_detail, 1, 0);
	-- window.width = window.pixel_width >> window.detail
	window$width = BIN_SHR(window$pixel_width, window$detail);
	-- window.horizon = window.height // 2
	window$horizon = BIN_SHR(window$height, 1);
	-- window.centre_column = window.width // 2
	window$centre_column = BIN_SHR(window$width, 1);
	-- window.centre_x = window.centre_column * FRACUNIT
	window$centre_x = window$centre_column * 65536;
	-- window.centre_y = window.horizon * FRACUNIT
	window$centre_y = window$horizon * 65536;
	-- window.focal_length = fixed_div(window.centre_x, _EDGE_TANGENT)
	window$focal_length = BIN_SHL(window$centre_x, 16) / 65586;
	-- window.first_column = FIRST_COLUMNS[window.width]
	position_ = (SELECT ASCII_VAL(SUBSTRING(items FROM :window$width - 48 + 1 FOR 1)) FROM doom$first_columns_keys$2ff9ee78) + -1;
	IF (position_ < 0) THEN EXCEPTION doom$error 'KeyError: no such key in FIRST_COLUMNS';
	window$first_column = CAST(SUBSTRING(_octets '   0  48 112 192 288 400 528 672 8321024124815041792' FROM position_ * 4 + 1 FOR 4) AS INTEGER);
	-- window.clip_angle = column_angle(0)
	t = BIN_SHL((SELECT CAST(SUBSTRING(items FROM :window$first_column * 5 + 1 FOR 5) AS INTEGER) FROM doom$column_angles$27db1e51), 19);
	window$clip_angle = BIN_AND(t, 4294967295);
	-- output.for_painter = target is Target.PAINTER
	output$for_painter = target = 0;
	-- trace.enabled = target is Target.TRACE
	frame_trace$enabled = target = 2;
	-- canvas.fuzz_position = fuzz % FUZZ_PERIOD
	remainder = MOD(fuzz, 50);
	canvas$fuzz_position = remainder + IIF(remainder < 0, 50, 0);
	-- if target is Target.PIXELS:
	IF (target = 1) THEN
	BEGIN
		-- if not loaded_graphics.has_texels:  -- clear_canvas in render/pixels/canvas.py
		IF (NOT loaded_graphics$has_texels) THEN
			EXCEPTION doom$error 'ValueError: the texels are not loaded: run doomc load with an IWAD';
		-- canvas.columns = bytearray(SCREEN_BYTES)
		IF (64000 <> canvas$columns$length) THEN
		BEGIN
			t$3 = canvas$columns$length - canvas$columns$length + 64000;
			canvas$columns$length = IIF(t$3 <= 64000 OR doom$outgrown('canvas.columns holds at most 64000 items'), t$3, NULL);
		END
		done = 0;
		WHILE (done < 64000) DO
		BEGIN
			t$2 = RPAD(CAST(x'' AS VARBINARY(1)), MINVALUE(64000 - done, 4000), x'00');
			at_ = done - canvas$columns$base;
			IF (at_ >= 0 AND at_ + OCTET_LENGTH(t$2) <= 4000) THEN canvas$columns$chunk = SUBSTRING(canvas$columns$chunk FROM 1 FOR at_) || t$2;
			ELSE
			BEGIN
				canvas$columns$chunk = heap$write_canvas$columns_range(canvas$columns$handle, canvas$columns$base, canvas$columns$chunk, canvas$columns$is_dirty, 4000, 1, done, t$2);
				canvas$columns$handle = heap$write_canvas$columns_range$result2;
				canvas$columns$base = heap$write_canvas$columns_range$result3;
			END
			canvas$columns$is_dirty = TRUE;
			done = done + 4000;
		END
		-- canvas.flats = bytearray(SCREEN_BYTES)
		IF (64000 <> canvas$flats$length) THEN
		BEGIN
			t$5 = canvas$flats$length - canvas$flats$length + 64000;
			canvas$flats$length = IIF(t$5 <= 64000 OR doom$outgrown('canvas.flats holds at most 64000 items'), t$5, NULL);
		END
		done$2 = 0;
		WHILE (done$2 < 64000) DO
		BEGIN
			t$4 = RPAD(CAST(x'' AS VARBINARY(1)), MINVALUE(64000 - done$2, 4000), x'00');
			at$2 = done$2 - canvas$flats$base;
			IF (at$2 >= 0 AND at$2 + OCTET_LENGTH(t$4) <= 4000) THEN canvas$flats$chunk = SUBSTRING(canvas$flats$chunk FROM 1 FOR at$2) || t$4;
			ELSE
			BEGIN
				canvas$flats$chunk = heap$write_canvas$flats_range(canvas$flats$handle, canvas$flats$base, canvas$flats$chunk, canvas$flats$is_dirty, 4000, 1, done$2, t$4);
				canvas$flats$handle = heap$write_canvas$flats_range$result2;
				canvas$flats$base = heap$write_canvas$flats_range$result3;
			END
			canvas$flats$is_dirty = TRUE;
			done$2 = done$2 + 4000;
		END
	END
END

-- def _draw_world() -> None:
DECLARE FUNCTION draw_world RETURNS BOOLEAN AS
DECLARE t$2 VARBINARY(32765);
DECLARE items$3 VARBINARY(11776);
DECLARE int$2 INTEGER;
DECLARE int$3 INTEGER;
DECLARE int$4 INTEGER;
DECLARE int$5 INTEGER;
DECLARE int$6 INTEGER;
DECLARE long$2 BIGINT;
DECLARE long$3 BIGINT;
DECLARE int$7 INTEGER;
DECLARE int$8 INTEGER;
DECLARE int$9 INTEGER;
DECLARE int$10 INTEGER;
DECLARE steady BIGINT;
DECLARE int$11 INTEGER;
DECLARE int$12 INTEGER;
DECLARE int$13 INTEGER;
DECLARE long$4 BIGINT;
DECLARE angle$2 BIGINT;
DECLARE clip_angle BIGINT;
DECLARE int$14 INTEGER;
DECLARE int$15 INTEGER;
DECLARE steady$4 BIGINT;
DECLARE int$16 INTEGER;
DECLARE int$17 INTEGER;
DECLARE steady$5 BIGINT;
DECLARE int$18 INTEGER;
DECLARE int$19 INTEGER;
DECLARE int$20 INTEGER;
DECLARE int$21 INTEGER;
DECLARE int$22 INTEGER;
DECLARE bool$2 BOOLEAN;
DECLARE steady$10 BIGINT;
DECLARE int$23 INTEGER;
DECLARE marks_lines_seen BOOLEAN;
DECLARE int$24 INTEGER;
DECLARE int$25 INTEGER;
DECLARE int$26 INTEGER;
DECLARE int$27 INTEGER;
DECLARE int$28 INTEGER;
DECLARE int$29 INTEGER;
DECLARE int$30 INTEGER;
DECLARE int$31 INTEGER;
DECLARE int$32 INTEGER;
DECLARE int$33 INTEGER;
DECLARE int$34 INTEGER;
DECLARE int$35 INTEGER;
DECLARE int$36 INTEGER;
DECLARE int$37 INTEGER;
DECLARE bool$3 BOOLEAN;
DECLARE bool$4 BOOLEAN;
DECLARE bool$5 BOOLEAN;
DECLARE bool$6 BOOLEAN;
DECLARE bool$7 BOOLEAN;
DECLARE long$5 BIGINT;
DECLARE long$6 BIGINT;
DECLARE int$38 INTEGER;
DECLARE int$39 INTEGER;
DECLARE int$40 INTEGER;
DECLARE int$41 INTEGER;
DECLARE long$7 BIGINT;
DECLARE long$8 BIGINT;
DECLARE long$9 BIGINT;
DECLARE int$42 INTEGER;
DECLARE patch_width INTEGER;
DECLARE patch_left_offset INTEGER;
DECLARE patch_top_offset INTEGER;
DECLARE int$43 INTEGER;
DECLARE int$44 INTEGER;
DECLARE long$10 BIGINT;
DECLARE long$11 BIGINT;
DECLARE long$12 BIGINT;
DECLARE long$13 BIGINT;
DECLARE front_ceiling INTEGER;
DECLARE steady$16 BOOLEAN;
DECLARE steady$17 BOOLEAN;
DECLARE steady$18 BOOLEAN;
DECLARE int$45 INTEGER;
DECLARE int$46 INTEGER;
DECLARE int$47 INTEGER;
DECLARE right$3 INTEGER;
DECLARE one_sided BOOLEAN;
DECLARE int$48 INTEGER;
DECLARE int$49 INTEGER;
DECLARE int$50 INTEGER;
DECLARE int$51 INTEGER;
DECLARE int$52 INTEGER;
DECLARE int$53 INTEGER;
DECLARE int$54 INTEGER;
DECLARE int$55 INTEGER;
DECLARE bool$8 BOOLEAN;
DECLARE int$56 INTEGER;
DECLARE bool$9 BOOLEAN;
DECLARE marks_floor BOOLEAN;
DECLARE closed_above BOOLEAN;
DECLARE closed_below BOOLEAN;
DECLARE centre_angle BIGINT;
DECLARE long$14 BIGINT;
DECLARE projection_centre_angle INTEGER;
DECLARE old_tops VARBINARY(320);
DECLARE old_bottoms VARBINARY(320);
DECLARE tops VARBINARY(320);
DECLARE bottoms VARBINARY(320);
DECLARE int$57 INTEGER;
DECLARE int$58 INTEGER;
DECLARE bool$10 BOOLEAN;
DECLARE items$4 VARBINARY(320);
DECLARE int$59 INTEGER;
DECLARE int$60 INTEGER;
DECLARE int$61 INTEGER;
DECLARE run$4 VARBINARY(320);
DECLARE t$12 VARBINARY(640);
DECLARE items$5 VARBINARY(320);
DECLARE int$62 INTEGER;
DECLARE int$63 INTEGER;
DECLARE run$10 VARBINARY(320);
DECLARE int$64 INTEGER;
DECLARE items$6 VARBINARY(320);
DECLARE run$5 VARBINARY(320);
DECLARE t$13 VARBINARY(640);
DECLARE items$7 VARBINARY(320);
DECLARE run$11 VARBINARY(320);
DECLARE ends VARBINARY(320);
DECLARE items$8 VARBINARY(320);
DECLARE run$6 VARBINARY(320);
DECLARE t$14 VARBINARY(640);
DECLARE starts VARBINARY(320);
DECLARE items$9 VARBINARY(320);
DECLARE run$7 VARBINARY(320);
DECLARE t$15 VARBINARY(640);
DECLARE rows_ VARBINARY(320);
DECLARE rows$2 VARBINARY(320);
DECLARE t$16 VARBINARY(959);
DECLARE t$17 VARBINARY(959);
DECLARE t$18 VARBINARY(32765);
DECLARE chosen$12 VARBINARY(320);
DECLARE chosen$13 VARBINARY(320);
DECLARE rows$3 VARBINARY(320);
DECLARE t$19 VARBINARY(639);
DECLARE part VARBINARY(320);
DECLARE t$20 VARBINARY(959);
DECLARE columns VARBINARY(320);
DECLARE wall_tops VARBINARY(320);
DECLARE tops$4 VARBINARY(320);
DECLARE wall_bottoms VARBINARY(320);
DECLARE bottoms$4 VARBINARY(320);
DECLARE t$25 VARBINARY(960);
DECLARE tops$5 VARBINARY(320);
DECLARE bottoms$5 VARBINARY(320);
DECLARE drawseg_tops VARBINARY(320);
DECLARE drawseg_bottoms VARBINARY(320);
DECLARE part$2 VARBINARY(320);
DECLARE t$26 VARBINARY(960);
DECLARE part$3 VARBINARY(320);
DECLARE t$27 VARBINARY(960);
DECLARE t$28 VARBINARY(320);
DECLARE wall_tops$2 VARBINARY(320);
DECLARE tops$8 VARBINARY(320);
DECLARE wall_bottoms$2 VARBINARY(320);
DECLARE bottoms$8 VARBINARY(320);
DECLARE t$29 VARBINARY(960);
DECLARE tantoangle$page CURSOR FOR (SELECT items FROM doom$tantoangle$2084a352);
DECLARE finetangent$2$page CURSOR FOR (SELECT items FROM doom$finetangent$2$d4a08921);
DECLARE finetangent$page CURSOR FOR (SELECT items FROM doom$finetangent$7ad3c6d9);
DECLARE finesine$page CURSOR FOR (SELECT items FROM doom$finesine$ca0aa073);
DECLARE column_angles$page CURSOR FOR (SELECT items FROM doom$column_angles$27db1e51);
DECLARE finesine$2$page CURSOR FOR (SELECT items FROM doom$finesine$2$aa3d161c);
BEGIN
	-- clip.columns = OPEN * window.width  -- clear_clip in render/clipping.py
	clip$columns = RPAD(CAST(x'' AS VARBINARY(1)), window$width, x'00');
	-- clip.corners = bytearray(STRAIGHT * window.width + CORNER)
	clip$corners = RPAD(CAST(x'' AS VARBINARY(1)), window$width, x'00') || x'01';
	-- clip.tops = uniform_rows(0, window.width)
	clip$tops = RPAD(CAST(x'' AS VARBINARY(1)), window$width, x'00');
	-- clip.bottoms = uniform_rows(window.height, window.width)
	clip$bottoms = RPAD(CAST(x'' AS VARBINARY(1)), window$width, ASCII_CHAR(window$height));
	-- visited.sectors = bytearray(b"\0" * (sector_count // 8 + 1))  -- clear_sprites in render/sprites.py
	IF (NOT level$is$read) THEN read$level();
	t$2 = RPAD(CAST(x'' AS VARBINARY(1)), IIF(MAXVALUE(BIN_SHR(level$sector_count, 3) + 1, 0) <= 32765 OR doom$overflow(), MAXVALUE(BIN_SHR(level$sector_count, 3) + 1, 0), NULL), x'00');
	visited_sectors$sectors = IIF(OCTET_LENGTH(t$2) <= 4096 OR doom$outgrown('visited_sectors.sectors holds at most 4096 items'), t$2, NULL);
	-- far_sides: Annotated[list[FarSide], MaxLen(MAX_DEPTH)] = []  -- render_bsp in render/bsp.py
	items$3 = x'';
	-- child = level.root
	int$2 = level$root;
	-- while True:
	int$3 = camera$x;
	int$4 = camera$y;
	int$5 = camera$cos;
	int$6 = camera$sin;
	long$2 = camera$depth;
	long$3 = camera$across;
	int$7 = window$centre_column;
	int$8 = window$width;
	int$9 = OCTET_LENGTH(visited_sectors$sectors);
	int$10 = camera$extra_light;
	steady = level$time + 1;
	int$11 = level$time;
	int$12 = window$centre_x;
	int$13 = window$detail;
	long$4 = window$clip_angle * 2;
	angle$2 = camera$angle;
	clip_angle = window$clip_angle;
	int$14 = window$centre_x + 65535;
	int$15 = window$focal_length;
	steady$4 = BIN_AND(0 - window$clip_angle, 4294967295);
	int$16 = camera$z;
	IF (NOT game$is$read) THEN read$game();
	int$17 = game$sky_flat;
	steady$5 = camera$angle + 1073741824;
	int$18 = window$first_column;
	int$19 = window$first_column - 1;
	int$20 = BIN_SHL(window$horizon, 12) + 4095;
	int$21 = window$height;
	int$22 = BIN_SHL(window$horizon, 12) + 4096;
	bool$2 = level$time = 0;
	steady$10 = level$time - 1;
	int$23 = OCTET_LENGTH(clip$corners);
	marks_lines_seen = camera$marks_lines_seen;
	OPEN tantoangle$page; FETCH tantoangle$page;
	OPEN finetangent$2$page; FETCH finetangent$2$page;
	OPEN finetangent$page; FETCH finetangent$page;
	OPEN finesine$page; FETCH finesine$page;
	OPEN column_angles$page; FETCH column_angles$page;
	OPEN finesine$2$page; FETCH finesine$2$page;
	repeat$8: WHILE (TRUE) DO
	BEGIN
		-- while child < SUBSECTOR_BIT:
		WHILE (int$2 < 32768) DO
		BEGIN
			-- node = Node.get(child)
			FOR SELECT x, y, dx, dy, front, back, front_top, front_bottom, front_left, front_right, back_top, back_bottom, back_left, back_right FROM node WHERE id = :int$2 INTO int$24, int$25, int$26, int$27, int$28, int$29, int$30, int$31, int$32, int$33, int$34, int$35, int$36, int$37 DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: node';
			-- if dx == 0:  -- point_on_side in maths.py
			IF (int$26 = 0) THEN
				-- return dy > 0 if x <= x1 else dy < 0
				bool$3 = IIF(int$3 <= int$24, int$27 > 0, int$27 < 0);
			-- if dy == 0:
			ELSE IF (int$27 = 0) THEN
				-- return dx < 0 if y <= y1 else dx > 0
				bool$3 = IIF(int$4 <= int$25, int$26 < 0, int$26 > 0);
			ELSE
			BEGIN
				-- east, north = Fixed(x - x1), Fixed(y - y1)
				int$24 = BIN_SHR(BIN_SHL(int$3 - int$24, 32), 32);
				int$25 = BIN_SHR(BIN_SHL(int$4 - int$25, 32), 32);
				-- left_negative = (dy < 0) != (east < 0)
				bool$3 = (int$27 < 0) <> (int$24 < 0);
				-- if left_negative != ((dx < 0) != (north < 0)):
				bool$3 = IIF(bool$3 <> ((int$26 < 0) <> (int$25 < 0)), bool$3, BIN_SHR(int$25 * CAST(BIN_SHR(int$26, 16) AS INTEGER), 16) >= BIN_SHR(CAST(BIN_SHR(int$27, 16) AS INTEGER) * int$24, 16));
			END
			-- if is_front:  -- _box_of in render/bsp.py
			IF (NOT bool$3) THEN
			BEGIN
				-- return Box(node.back_left, node.back_right, node.back_bottom, node.back_top)
				int$32 = int$36;
				int$33 = int$37;
				int$31 = int$35;
				int$30 = int$34;
			END
			-- if box.left >= box.right or box.bottom >= box.top or box.holds_eye():  -- _rough_columns in render/bsp.py
			IF (int$32 >= int$33 OR int$31 >= int$30 OR int$32 < int$3 AND int$3 < int$33 AND int$31 < int$4 AND int$4 < int$30) THEN
			BEGIN
				-- return UNKNOWN, UNKNOWN
				int$24 = 1001;
				int$25 = 1001;
			END
			ELSE
			BEGIN
				-- west, north = camera.x <= self.left, camera.y >= self.top  -- outline in render/bsp.py
				bool$4 = int$3 <= int$32;
				bool$5 = int$4 >= int$30;
				-- east, south = not west and camera.x >= self.right, not north and camera.y <= self.bottom
				bool$6 = NOT bool$4 AND int$3 >= int$33;
				bool$7 = NOT bool$5 AND int$4 <= int$31;
				-- return (self.right if north or (east and not south) else self.left, self.top if west or (north and not east) else self.bottom, self.right if south or (east and not north) else self.left, self.top if e...
				int$24 = IIF(bool$7 OR bool$6 AND NOT bool$5, int$33, int$32);
				int$25 = IIF(bool$6 OR bool$5 AND NOT bool$4, int$30, int$31);
				-- return rough_column(x1, y1), rough_column(x2, y2)  -- _rough_columns in render/bsp.py
				int$26 = IIF(bool$5 OR bool$6 AND NOT bool$7, int$33, int$32);
				int$27 = IIF(bool$4 OR bool$5 AND NOT bool$6, int$30, int$31);
				-- depth = x * camera.cos + y * camera.sin - camera.depth >> FRACBITS + _DROPPED_BITS  -- rough_column in render/culling.py
				int$30 = BIN_SHR(int$26 * int$5 + int$27 * int$6 - long$2, 24);
				-- across = x * camera.sin - y * camera.cos - camera.across >> FRACBITS + _DROPPED_BITS
				int$26 = BIN_SHR(int$26 * int$6 - int$27 * int$5 - long$3, 24);
				-- if -_FARTHEST < across < _FARTHEST:
				IF (-2048000 < int$26 AND int$26 < 2048000) THEN
					-- if _NEAREST < depth < _FARTHEST:
					int$26 = IIF(4096 < int$30 AND int$30 < 2048000, MAXVALUE(-2, MINVALUE(CAST(CAST(int$30 + int$26 AS INTEGER) * int$7 AS INTEGER) / int$30, int$8)), IIF(-2048000 < int$30 AND int$30 < -4096, 1000, 1001));
				ELSE
					-- return UNKNOWN
					int$26 = 1001;
				-- rough_column, as above
				int$27 = BIN_SHR(int$24 * int$5 + int$25 * int$6 - long$2, 24);
				int$24 = BIN_SHR(int$24 * int$6 - int$25 * int$5 - long$3, 24);
				IF (-2048000 < int$24 AND int$24 < 2048000) THEN
					int$25 = IIF(4096 < int$27 AND int$27 < 2048000, MAXVALUE(-2, MINVALUE(CAST(CAST(int$27 + int$24 AS INTEGER) * int$7 AS INTEGER) / int$27, int$8)), IIF(-2048000 < int$27 AND int$27 < -4096, 1000, 1001));
				ELSE
					int$25 = 1001;
				-- _rough_columns, as above
				int$24 = int$26;
			END
			-- if first >= BEHIND or second >= BEHIND:  -- is_surely_hidden in render/culling.py
			IF (int$24 >= 1000 OR int$25 >= 1000) THEN
				-- return first == BEHIND and second == BEHIND
				bool$4 = int$24 = 1000 AND int$25 = 1000;
			ELSE
			BEGIN
				-- return not has_open_column(first, second + SLACK)
				int$26 = int$25 + 2;
				-- return stop > 0 and OPEN in clip.columns[max(start, 0) : stop]  -- has_open_column in render/clipping.py
				IF (int$26 > 0) THEN
				BEGIN
					int$27 = MAXVALUE(int$24, 0);
					bool$4 = POSITION(x'00', SUBSTRING(clip$columns FROM int$27 + 1 FOR MAXVALUE(int$26 - int$27, 0))) > 0;
				END
				ELSE bool$4 = FALSE;
				-- is_surely_hidden, as above
				bool$4 = NOT bool$4;
			END
			-- if not is_surely_hidden(first, second):  -- render_bsp in render/bsp.py
			IF (NOT bool$4) THEN
				-- far_sides.append(FarSide(node.front if is_behind else node.back, child, is_behind, first, second) )
				items$3 = IIF(OCTET_LENGTH(items$3) + 23 <= 11776 OR doom$outgrown('a list holds at most 512 items'), items$3 || (LPAD(IIF(bool$3, int$28, int$29), 5) || LPAD(IIF(int$2 >= 0 OR doom$overflow(), int$2, NULL), 5) || ASCII_CHAR(IIF(bool$3, 1, 0)) || LPAD(int$24, 6) || LPAD(int$25, 6)), NULL);
			-- child = node.back if is_behind else node.front
			int$2 = IIF(bool$3, int$29, int$28);
		END
		-- subsector = Subsector.get(number)  -- _draw_subsector in render/bsp.py
		FOR SELECT sector, first_seg, seg_count FROM subsector WHERE id = BIN_AND(:int$2, 32767) INTO int$24, int$25, int$26 DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: subsector';
		-- current.floor_plane = NO_PLANE  -- enter_subsector in render/walls.py
		current_subsector$floor_plane_plane = NULL;
		current_subsector$floor_plane_left = 0;
		current_subsector$floor_plane_right = 0;
		-- current.ceiling_plane = NO_PLANE
		current_subsector$ceiling_plane_plane = NULL;
		current_subsector$ceiling_plane_left = 0;
		current_subsector$ceiling_plane_right = 0;
		-- if sector.id == current.sector:
		IF (int$24 <> current_subsector$sector) THEN
		BEGIN
			-- current.sector = sector.id
			current_subsector$sector = int$24;
			-- return SectorView(sector.floor_height, sector.ceiling_height, sector.floor_pic, sector.ceiling_pic, sector.light_level )  -- view_of in render/walls.py
			FOR SELECT floor_height, ceiling_height, floor_pic, ceiling_pic, light_level FROM sector WHERE id = :int$24 INTO int$2, int$27, int$28, int$29, int$30 DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
			-- current.front = view_of(sector)  -- enter_subsector in render/walls.py
			current_subsector$front_floor = int$2;
			current_subsector$front_ceiling = int$27;
			current_subsector$front_floor_pic = int$28;
			current_subsector$front_ceiling_pic = int$29;
			current_subsector$front_light_level = int$30;
			-- bits = visited.sectors[sector.id >> 3]  -- add_sprites in render/sprites.py
			int$2 = ASCII_VAL(SUBSTRING(visited_sectors$sectors FROM IIF(BIN_SHR(int$24, 3) BETWEEN 0 AND int$9 - 1, BIN_SHR(int$24, 3), doom$index(BIN_SHR(int$24, 3), int$9)) + 1 FOR 1));
			-- bit = 1 << (sector.id & 7)
			int$27 = BIN_SHL(1, BIN_AND(int$24, 7));
			-- if bits & bit:
			IF (BIN_AND(int$2, int$27) = 0) THEN
			BEGIN
				-- visited.sectors[sector.id >> 3] = bits | bit
				visited_sectors$sectors = OVERLAY(visited_sectors$sectors PLACING ASCII_CHAR(BIN_OR(int$2, int$27)) FROM IIF(BIN_SHR(int$24, 3) BETWEEN 0 AND int$9 - 1, BIN_SHR(int$24, 3), doom$index(BIN_SHR(int$24, 3), int$9)) + 1);
				-- visited.count += 1
				visited_sectors$count = visited_sectors$count + 1;
				-- for thing in Mobj.where(shown_in=sector):
				FOR SELECT id, x, y, z, angle, flags, next_state, sprite, frame, state_ends, due, linked FROM mobj WHERE shown_in = :int$24 PLAN (mobj ORDER mobj$shown_in) ORDER BY shown_in, id INTO int$2, int$27, int$28, int$29, long$5, int$31, int$32, int$33, int$34, int$35, int$36, long$6 DO
				BEGIN
					-- east, north = Fixed(thing.x - camera.x), Fixed(thing.y - camera.y)
					int$37 = BIN_SHR(BIN_SHL(int$27 - int$3, 32), 32);
					int$38 = BIN_SHR(BIN_SHL(int$28 - int$4, 32), 32);
					-- depth = Fixed(fixed_mul(east, camera.cos) + fixed_mul(north, camera.sin))
					int$39 = BIN_SHR(BIN_SHL(BIN_SHR(int$37 * int$5, 16) + BIN_SHR(int$38 * int$6, 16), 32), 32);
					-- if depth >= MIN_Z:
					IF (int$39 >= 262144) THEN
					BEGIN
						-- across = Fixed(fixed_mul(east, camera.sin) - fixed_mul(north, camera.cos))
						int$37 = BIN_SHR(BIN_SHL(BIN_SHR(int$37 * int$6, 16) - BIN_SHR(int$38 * int$5, 16), 32), 32);
						-- if abs(across) <= Fixed(depth * 4):
						IF (ABS(int$37) <= BIN_SHR(BIN_SHL(int$39 * 4, 32), 32)) THEN
						BEGIN
							-- _project_sprite(thing, depth, across, light_number(light_level))
							int$38 = MAXVALUE(0, MINVALUE(BIN_SHR(int$30, 4) + int$10, 15));
							-- return vector_angle(Fixed(x2 - x1), Fixed(y2 - y1))  -- point_to_angle in maths.py
							int$40 = BIN_SHR(BIN_SHL(int$27 - int$3, 32), 32);
							int$41 = BIN_SHR(BIN_SHL(int$28 - int$4, 32), 32);
							-- if dx == 0 and dy == 0:  -- vector_angle in maths.py
							IF (int$40 = 0 AND int$41 = 0) THEN
								-- return 0
								long$7 = 0;
							ELSE
							BEGIN
								-- abs_dx, abs_dy = abs(dx), abs(dy)
								long$7 = ABS(int$40);
								long$8 = ABS(int$41);
								-- shallow = abs_dx > abs_dy
								bool$3 = long$7 > long$8;
								-- angle = TANTOANGLE[slope_div(min(abs_dx, abs_dy), max(abs_dx, abs_dy))]
								long$9 = MAXVALUE(long$7, long$8);
								int$42 = CAST(SUBSTRING(tantoangle$page.items FROM CAST(IIF(long$9 < 512, 2048, MINVALUE(CAST(BIN_AND(BIN_SHL(MINVALUE(long$7, long$8), 3), 4294967295) / BIN_SHR(long$9, 8) AS BIGINT), 2048)) AS INTEGER) * 9 + 1 FOR 9) AS INTEGER);
								-- if dx >= 0:
								IF (int$40 >= 0) THEN
									-- if dy >= 0:
									long$7 = IIF(int$41 >= 0, IIF(bool$3, int$42, 1073741823 - int$42), IIF(bool$3, BIN_AND(0 - int$42, 4294967295), int$42 + 3221225472));
								ELSE
									-- if dy >= 0:
									long$7 = IIF(int$41 >= 0, IIF(bool$3, 2147483647 - int$42, int$42 + 1073741824), IIF(bool$3, int$42 + 2147483648, 3221225471 - int$42));
							END
							-- turn = Angle(point_to_angle(camera.x, camera.y, thing.x, thing.y) - thing.angle + ANG45 // 2 * 9)  -- _project_sprite in render/sprites.py
							long$5 = long$7 - long$5 + 2415919104;
							long$5 = BIN_AND(long$5, 4294967295);
							-- if mo.due <= IDLING and mo.state_ends < next_countdown(mo):  -- pose_of in world/clock.py
							IF (int$36 <= -4 AND int$35 < IIF(int$2 <= turn$counted, steady, int$11)) THEN
							BEGIN
								-- return _pose_in_loop(State.get(mo.next_state), mo.state_ends, next_countdown(mo))
								IF (NOT EXISTS(SELECT id FROM state WHERE id = :int$32)) THEN EXCEPTION doom$error 'MissingRowError: state';
								int$32 = pose_in_loop(int$32, int$35, IIF(int$2 <= turn$counted, steady, int$11));
								int$34 = pose_in_loop$result2;
								int$32 = pose_in_loop$result3;
							END
							-- number = frame & FULLBRIGHT - 1  -- _find_patch in render/sprites.py
							int$32 = BIN_AND(int$34, 32767);
							-- return SpritePatch.find(sprite_patch_id(sprite, number, rotation) if number < FRAMES_PER_SPRITE else -1)
							FOR SELECT width, left_offset, top_offset, flipped, id FROM sprite_patch WHERE id = IIF(:int$32 < 32, CAST(:int$33 * 32 + :int$32 AS INTEGER) * 8 + BIN_SHR(:long$5, 29), -1) INTO patch_width, patch_left_offset, patch_top_offset, bool$3, int$35 DO LEAVE;
							IF (ROW_COUNT = 0) THEN int$35 = NULL;
							-- if patch is None:  -- _project_sprite in render/sprites.py
							IF (int$35 IS NOT NULL) THEN
							BEGIN
								-- return Fixed(cdiv(a << FRACBITS, b))  -- fixed_div in library/fixed.py
								int$32 = BIN_SHL(int$12, 16) / int$39;
								-- edge = Fixed(across - (patch.left_offset << FRACBITS))  -- _columns_of in render/sprites.py
								int$33 = BIN_SHR(BIN_SHL(int$37 - BIN_SHL(patch_left_offset, 16), 32), 32);
								-- return left >> FRACBITS, right >> FRACBITS
								int$36 = BIN_SHR(BIN_SHR(BIN_SHL(int$12 + BIN_SHR(int$33 * int$32, 16), 32), 32), 16);
								int$33 = BIN_SHR(BIN_SHR(BIN_SHL(int$12 + BIN_SHR(CAST(BIN_SHR(BIN_SHL(int$33 + BIN_SHL(patch_width, 16), 32), 32) AS INTEGER) * int$32, 16), 32), 32), 16);
								-- if max(left, 0) >= min(right, window.width):  -- _project_sprite in render/sprites.py
								IF (MAXVALUE(int$36, 0) < MINVALUE(int$33, int$8)) THEN
								BEGIN
									-- scale = Fixed(column_scale << window.detail)
									int$37 = BIN_SHL(int$32, int$13);
									-- if thing.flags & mf.SHADOW:
									IF (BIN_AND(int$31, 262144) <> 0) THEN
										-- shade = FUZZ
										int$31 = 255;
									ELSE
									BEGIN
										-- colour = (thing.flags & mf.TRANSLATION) >> mf.TRANSLATION_SHIFT
										int$31 = BIN_SHR(BIN_AND(int$31, 201326592), 26);
										-- return camera.fixed_colormap if frame & FULLBRIGHT else shade_at_scale(light, scale)  -- _shade in render/sprites.py
										IF (BIN_AND(int$34, 32768) <> 0) THEN int$34 = camera$fixed_colormap;
										ELSE
											-- if camera.fixed_colormap:  -- shade_at_scale in render/lighting.py
											int$34 = IIF(camera$fixed_colormap <> 0, camera$fixed_colormap, MAXVALUE(0, MINVALUE(CAST(15 - int$38 AS INTEGER) * 4 - CAST(CAST(BIN_SHR(MINVALUE(int$37, 192512), 12) AS INTEGER) * 160 AS INTEGER) / window$pixel_width, 31)));
										-- shade = _shade(frame, light, scale) + colour * PLAYER_COLOUR  -- _project_sprite in render/sprites.py
										int$31 = int$34 + int$31 * 64;
									END
									-- if abs(a) >> 14 >= abs(b):  -- fixed_div in library/fixed.py
									int$32 = IIF(4 >= int$32, 2147483647, CAST(4294967296 / int$32 AS BIGINT));
									-- skipped = max(-left, 0) * step  -- _stepping in render/sprites.py
									long$5 = CAST(MAXVALUE(0 - int$36, 0) AS INTEGER) * int$32;
									-- if patch.flipped:
									IF (bool$3) THEN
									BEGIN
										-- return Fixed((patch.width << FRACBITS) - 1 - skipped), -step
										int$34 = BIN_SHR(BIN_SHL(BIN_SHL(patch_width, 16) - 1 - long$5, 32), 32);
										int$32 = 0 - int$32;
									END
									ELSE
										-- return Fixed(skipped), step
										int$34 = BIN_SHR(BIN_SHL(long$5, 32), 32);
									-- VisSprite(thing=thing.id, patch=patch, x=thing.x, y=thing.y, z=thing.z, top_z=Fixed(thing.z + (patch.top_offset << FRACBITS)), left=max(left, 0), right=min(right, window.width), scale=scale, first_col...  -- _project_sprite in render/sprites.py
									vis_sprite$last$id = vis_sprite$last$id + 1;
									int$33 = MINVALUE(int$33, int$8);
									INSERT INTO vis_sprite (id, thing, patch, x, y, z, top_z, "LEFT", "RIGHT", scale, first_column, column_step, shade, sector_rank, link_rank) VALUES (:vis_sprite$last$id, :int$2, :int$35, :int$27, :int$28, :int$29, BIN_SHR(BIN_SHL(:int$29 + BIN_SHL(:patch_top_offset, 16), 32), 32), MAXVALUE(:int$36, 0), IIF(:int$33 >= 0 OR doom$overflow(), :int$33, NULL), :int$37, :int$34, :int$32, IIF(:int$31 <= 255 OR doom$overflow(), :int$31, NULL), :visited_sectors$count, 0 - :long$6);
								END
							END
						END
					END
				END
			END
		END
		-- x, y, last_column = camera.x, camera.y, UNKNOWN  -- _draw_subsector in render/bsp.py
		int$2 = int$3;
		int$24 = int$4;
		int$27 = 1001;
		-- last_angle: Angle | None = None
		long$5 = NULL;
		-- for seg in Seg.between(first_seg, first_seg + seg_count):
		long$6 = int$25 + int$26;
		rows$5: FOR SELECT id, x1, y1, x2, y2, angle, "OFFSET", line, side, back, flags FROM seg WHERE id >= :int$25 AND id < :long$6 PLAN (seg ORDER seg$id) ORDER BY id INTO int$26, int$28, int$29, int$30, int$31, long$7, int$32, int$33, int$34, int$35, int$36 DO
		BEGIN
			-- if seg.x1 != x or seg.y1 != y:
			IF (int$28 <> int$2 OR int$29 <> int$24) THEN
			BEGIN
				-- rough_column, as above
				int$2 = BIN_SHR(int$28 * int$5 + int$29 * int$6 - long$2, 24);
				int$24 = BIN_SHR(int$28 * int$6 - int$29 * int$5 - long$3, 24);
				IF (-2048000 < int$24 AND int$24 < 2048000) THEN
					int$27 = IIF(4096 < int$2 AND int$2 < 2048000, MAXVALUE(-2, MINVALUE(CAST(CAST(int$2 + int$24 AS INTEGER) * int$7 AS INTEGER) / int$2, int$8)), IIF(-2048000 < int$2 AND int$2 < -4096, 1000, 1001));
				ELSE
					int$27 = 1001;
				-- last_column, last_angle = rough_column(seg.x1, seg.y1), None  -- _draw_subsector in render/bsp.py
				long$5 = NULL;
			END
			-- first_column, first_angle = last_column, last_angle
			int$37 = int$27;
			long$8 = long$5;
			-- x, y = seg.x2, seg.y2
			int$2 = int$30;
			int$24 = int$31;
			-- rough_column, as above
			int$27 = BIN_SHR(int$30 * int$5 + int$31 * int$6 - long$2, 24);
			int$38 = BIN_SHR(int$30 * int$6 - int$31 * int$5 - long$3, 24);
			IF (-2048000 < int$38 AND int$38 < 2048000) THEN
				int$27 = IIF(4096 < int$27 AND int$27 < 2048000, MAXVALUE(-2, MINVALUE(CAST(CAST(int$27 + int$38 AS INTEGER) * int$7 AS INTEGER) / int$27, int$8)), IIF(-2048000 < int$27 AND int$27 < -4096, 1000, 1001));
			ELSE
				int$27 = 1001;
			-- last_column, last_angle = rough_column(x, y), None  -- _draw_subsector in render/bsp.py
			long$5 = NULL;
			-- is_surely_hidden, as above
			IF (int$37 >= 1000 OR int$27 >= 1000) THEN
				bool$3 = int$37 = 1000 AND int$27 = 1000;
			ELSE
			BEGIN
				int$38 = int$27 + 2;
				-- has_open_column, as above
				IF (int$38 > 0) THEN
				BEGIN
					int$37 = MAXVALUE(int$37, 0);
					bool$3 = POSITION(x'00', SUBSTRING(clip$columns FROM int$37 + 1 FOR MAXVALUE(int$38 - int$37, 0))) > 0;
				END
				ELSE bool$3 = FALSE;
				-- is_surely_hidden, as above
				bool$3 = NOT bool$3;
			END
			-- if is_surely_hidden(first_column, last_column):  -- _draw_subsector in render/bsp.py
			IF (bool$3) THEN
				CONTINUE rows$5;
			-- back, is_solid = NO_BACK_SECTOR, True
			int$37 = 0;
			int$38 = 0;
			int$39 = 0;
			int$40 = 0;
			int$41 = 0;
			bool$3 = TRUE;
			-- if seg.back is not None:
			IF (int$35 IS NOT NULL) THEN
			BEGIN
				-- view_of, as above
				FOR SELECT floor_height, ceiling_height, floor_pic, ceiling_pic, light_level FROM sector WHERE id = :int$35 INTO int$37, int$38, int$39, int$40, int$41 DO LEAVE;
				IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
				-- is_solid = back.ceiling <= current.front.floor or back.floor >= current.front.ceiling  -- _draw_subsector in render/bsp.py
				bool$3 = int$38 <= current_subsector$front_floor OR int$37 >= current_subsector$front_ceiling;
				-- if not is_solid and back == current.front and seg.side.mid_texture == 0:
				IF (NOT bool$3 AND int$37 = current_subsector$front_floor AND int$38 = current_subsector$front_ceiling AND int$39 = current_subsector$front_floor_pic AND int$40 = current_subsector$front_ceiling_pic AND int$41 = current_subsector$front_light_level) THEN
				BEGIN
					FOR SELECT mid_texture FROM side WHERE id = :int$34 INTO int$42 DO LEAVE;
					IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: side';
					IF (int$42 = 0) THEN
						CONTINUE rows$5;
				END
			END
			-- if first_angle is None:
			IF (long$8 IS NULL) THEN
			BEGIN
				-- point_to_angle, as above
				int$42 = BIN_SHR(BIN_SHL(int$28 - int$3, 32), 32);
				int$43 = BIN_SHR(BIN_SHL(int$29 - int$4, 32), 32);
				-- vector_angle, as above
				IF (int$42 = 0 AND int$43 = 0) THEN
					long$8 = 0;
				ELSE
				BEGIN
					long$5 = ABS(int$42);
					long$8 = ABS(int$43);
					bool$4 = long$5 > long$8;
					long$9 = MAXVALUE(long$5, long$8);
					int$44 = CAST(SUBSTRING(tantoangle$page.items FROM CAST(IIF(long$9 < 512, 2048, MINVALUE(CAST(BIN_AND(BIN_SHL(MINVALUE(long$5, long$8), 3), 4294967295) / BIN_SHR(long$9, 8) AS BIGINT), 2048)) AS INTEGER) * 9 + 1 FOR 9) AS INTEGER);
					IF (int$42 >= 0) THEN
						long$8 = IIF(int$43 >= 0, IIF(bool$4, int$44, 1073741823 - int$44), IIF(bool$4, BIN_AND(0 - int$44, 4294967295), int$44 + 3221225472));
					ELSE
						long$8 = IIF(int$43 >= 0, IIF(bool$4, 2147483647 - int$44, int$44 + 1073741824), IIF(bool$4, int$44 + 2147483648, 3221225471 - int$44));
				END
			END
			-- point_to_angle, as above
			int$42 = BIN_SHR(BIN_SHL(int$30 - int$3, 32), 32);
			int$43 = BIN_SHR(BIN_SHL(int$31 - int$4, 32), 32);
			-- vector_angle, as above
			IF (int$42 = 0 AND int$43 = 0) THEN
				long$5 = 0;
			ELSE
			BEGIN
				long$5 = ABS(int$42);
				long$9 = ABS(int$43);
				bool$4 = long$5 > long$9;
				long$10 = MAXVALUE(long$5, long$9);
				int$44 = CAST(SUBSTRING(tantoangle$page.items FROM CAST(IIF(long$10 < 512, 2048, MINVALUE(CAST(BIN_AND(BIN_SHL(MINVALUE(long$5, long$9), 3), 4294967295) / BIN_SHR(long$10, 8) AS BIGINT), 2048)) AS INTEGER) * 9 + 1 FOR 9) AS INTEGER);
				IF (int$42 >= 0) THEN
					long$5 = IIF(int$43 >= 0, IIF(bool$4, int$44, 1073741823 - int$44), IIF(bool$4, BIN_AND(0 - int$44, 4294967295), int$44 + 3221225472));
				ELSE
					long$5 = IIF(int$43 >= 0, IIF(bool$4, 2147483647 - int$44, int$44 + 1073741824), IIF(bool$4, int$44 + 2147483648, 3221225471 - int$44));
			END
			-- if Angle(first_angle - last_angle) < ANG180:  -- _draw_subsector in render/bsp.py
			IF (BIN_AND(long$8 - long$5, 4294967295) < 2147483648) THEN
			BEGIN
				-- span = Angle(first - second)  -- columns_between in render/bsp.py
				long$9 = BIN_AND(long$8 - long$5, 4294967295);
				-- left = Angle(first - camera.angle)
				long$10 = BIN_AND(long$8 - angle$2, 4294967295);
				-- right = Angle(second - camera.angle)
				long$11 = BIN_AND(long$5 - angle$2, 4294967295);
				-- past_left = Angle(left + window.clip_angle) - view
				long$12 = BIN_AND(long$10 + clip_angle, 4294967295) - long$4;
				-- past_right = Angle(window.clip_angle - right) - view
				long$13 = BIN_AND(clip_angle - long$11, 4294967295) - long$4;
				-- if (past_left > 0 and past_left >= span) or (past_right > 0 and past_right >= span):
				IF (long$12 > 0 AND long$12 >= long$9 OR long$13 > 0 AND long$13 >= long$9) THEN
				BEGIN
					-- return 0, 0
					int$42 = 0;
					int$43 = 0;
				END
				ELSE
				BEGIN
					-- start = 0 if past_left > 0 else column_at(left)
					IF (long$12 > 0) THEN int$42 = 0;
					ELSE
					BEGIN
						-- return max(0, min(_project(tangent, window.centre_x, window.focal_length), window.width))  -- column_at in render/camera.py
						int$42 = BIN_SHR(BIN_AND(long$10 + 1073741824, 4294967295), 19);
						int$42 = IIF(int$42 < 4096, int$42, doom$index(int$42, 4096));
						int$42 = MAXVALUE(0, MINVALUE(BIN_SHR(int$14 - BIN_SHR(BIN_SHL(IIF(int$42 < 3200, CAST(SUBSTRING(finetangent$page.items FROM int$42 * 10 + 1 FOR 10) AS INTEGER), CAST(SUBSTRING(finetangent$2$page.items FROM int$42 * 10 + -31999 FOR 10) AS INTEGER)) * int$15, 16), 32), 16), int$8));
					END
					-- return (centre - fixed_mul(tangent, focal_length) + FRACUNIT - 1) >> FRACBITS  -- _project in render/camera.py
					long$9 = IIF(long$13 > 0, steady$4, long$11) + 1073741824;
					int$43 = BIN_SHR(BIN_AND(long$9, 4294967295), 19);
					int$43 = IIF(int$43 < 4096, int$43, doom$index(int$43, 4096));
					int$43 = BIN_SHR(int$14 - BIN_SHR(BIN_SHL(IIF(int$43 < 3200, CAST(SUBSTRING(finetangent$page.items FROM int$43 * 10 + 1 FOR 10) AS INTEGER), CAST(SUBSTRING(finetangent$2$page.items FROM int$43 * 10 + -31999 FOR 10) AS INTEGER)) * int$15, 16), 32), 16);
					-- return start, stop  -- columns_between in render/bsp.py
					int$43 = MAXVALUE(0, MINVALUE(int$43, int$8));
				END
				-- found = clip.columns[start:stop].find(kind)  -- next_column in render/clipping.py
				int$44 = POSITION(x'00', SUBSTRING(clip$columns FROM int$42 + 1 FOR MAXVALUE(int$43 - int$42, 0)), 1) - 1;
				-- return stop if found < 0 else start + found
				int$44 = IIF(int$44 < 0, int$43, int$42 + int$44);
				-- while left < stop:  -- _clip_wall_segment in render/bsp.py
				long$9 = BIN_SHR(current_subsector$front_light_level, 4) + int$10;
				bool$4 = BIN_AND(int$36, 16) <> 0;
				front_ceiling = current_subsector$front_ceiling;
				bool$5 = current_subsector$front_ceiling > int$16 OR current_subsector$front_ceiling_pic = int$17;
				bool$6 = current_subsector$front_floor < int$16;
				bool$7 = int$37 >= current_subsector$front_ceiling;
				steady$16 = int$38 <= current_subsector$front_floor;
				steady$17 = current_subsector$front_ceiling_pic = int$17 AND int$40 = int$17;
				steady$18 = int$37 <> current_subsector$front_floor OR int$39 <> current_subsector$front_floor_pic;
				long$7 = BIN_AND(long$7 + 1073741824, 4294967295);
				int$39 = BIN_SHR(BIN_SHL(int$28 - int$3, 32), 32);
				int$45 = BIN_SHR(BIN_SHL(int$29 - int$4, 32), 32);
				int$46 = BIN_SHR(BIN_SHR(BIN_SHL(current_subsector$front_floor - int$16, 32), 32), 4);
				int$47 = BIN_SHL(1, BIN_AND(int$33, 7));
				WHILE (int$44 < int$43) DO
				BEGIN
					-- next_column, as above
					int$42 = POSITION(x'01', SUBSTRING(clip$columns FROM int$44 + 1 FOR MAXVALUE(int$43 - int$44, 0)), 1) - 1;
					right$3 = IIF(int$42 < 0, int$43, int$44 + int$42);
					-- front, side, line, one_sided = current.front, seg.side, seg.line, seg.back is None  -- store_wall_range in render/walls.py
					one_sided = int$35 IS NULL;
					-- middle, row_offset = side.mid_texture, side.row_offset
					FOR SELECT base_offset, row_offset, top_texture, mid_texture, bottom_texture, "SCROLL" FROM side WHERE id = :int$34 INTO int$48, int$49, int$50, int$42, int$51, int$52 DO LEAVE;
					IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: side';
					-- return max(0, min((light_level >> 4) + camera.extra_light + contrast, LIGHTLEVELS - 1))  -- light_number in render/lighting.py
					int$53 = MAXVALUE(0, MINVALUE(long$9 + IIF(int$29 = int$31, -1, IIF(int$28 = int$30, 1, 0)), 15));
					-- ceiling = front.ceiling  -- store_wall_range in render/walls.py
					int$54 = front_ceiling;
					-- upper, lower = NO_TIER, NO_TIER
					int$55 = 0;
					long$10 = 0;
					bool$8 = FALSE;
					int$56 = 0;
					long$11 = 0;
					-- marks_ceiling = front.ceiling > camera.z or front.ceiling_pic == game.sky_flat
					bool$9 = bool$5;
					-- marks_floor = front.floor < camera.z
					marks_floor = bool$6;
					-- closed_above = one_sided or back.floor >= front.ceiling
					closed_above = one_sided OR bool$7;
					-- closed_below = one_sided or back.ceiling <= front.floor
					closed_below = one_sided OR steady$16;
					-- if one_sided:
					IF (one_sided) THEN
					BEGIN
						-- upper = Tier(middle, (front.floor if bottom_unpegged else ceiling) + row_offset, bottom_unpegged)
						int$55 = int$42;
						long$10 = IIF(bool$4, current_subsector$front_floor, front_ceiling) + int$49;
						bool$8 = bool$4;
					END
					ELSE
					BEGIN
						-- if front.ceiling_pic == game.sky_flat and back.ceiling_pic == game.sky_flat:
						IF (steady$17) THEN
							-- ceiling = back.ceiling
							int$54 = int$38;
						-- if back.ceiling < ceiling:
						IF (int$38 < int$54) THEN
						BEGIN
							-- stands = seg.flags & ml.DONTPEGTOP == 0
							bool$8 = BIN_AND(int$36, 8) = 0;
							-- upper = Tier(side.top_texture, (back.ceiling if stands else ceiling) + row_offset, stands)
							int$55 = int$50;
							long$10 = IIF(bool$8, int$38, int$54) + int$49;
						END
						-- if back.floor > front.floor:
						IF (int$37 > current_subsector$front_floor) THEN
						BEGIN
							-- lower = Tier(side.bottom_texture, (ceiling if bottom_unpegged else back.floor) + row_offset, False )
							int$56 = int$51;
							long$11 = IIF(bool$4, int$54, int$37) + int$49;
						END
						-- if not (closed_above or closed_below) and back.light_level == front.light_level:
						IF (NOT (closed_above OR closed_below) AND int$41 = current_subsector$front_light_level) THEN
						BEGIN
							-- marks_ceiling = marks_ceiling and (back.ceiling != ceiling or back.ceiling_pic != front.ceiling_pic )
							bool$9 = bool$9 AND (int$38 <> int$54 OR int$40 <> current_subsector$front_ceiling_pic);
							-- marks_floor = marks_floor and (back.floor != front.floor or back.floor_pic != front.floor_pic)
							marks_floor = marks_floor AND steady$18;
						END
					END
					-- offset = seg.offset + side.texture_offset
					long$12 = int$32 + BIN_SHR(BIN_SHL(int$48 + CAST(int$52 * int$11 * 65536 AS BIGINT), 32), 32);
					-- turn = Angle(normal - direction)  -- project_seg in render/projection.py
					long$13 = BIN_AND(long$7 - long$8, 4294967295);
					-- offset_angle: Angle = min(turn if turn < ANG180 else Angle(-turn), ANG90)
					int$48 = MINVALUE(IIF(long$13 < 2147483648, long$13, BIN_AND(0 - long$13, 4294967295)), 1073741824);
					-- longer, shorter = Fixed(max(abs(dx), abs(dy))), Fixed(min(abs(dx), abs(dy)))  -- vector_length in maths.py
					int$49 = BIN_SHR(BIN_SHL(MAXVALUE(ABS(int$39), ABS(int$45)), 32), 32);
					int$50 = BIN_SHR(BIN_SHL(MINVALUE(ABS(int$39), ABS(int$45)), 32), 32);
					-- slope = fixed_div(shorter, longer) if longer > 0 else 0
					int$50 = IIF(int$49 > 0, IIF(BIN_SHR(ABS(int$50), 14) >= int$49, IIF(int$50 < 0, -2147483648, 2147483647), BIN_SHR(BIN_SHL(CAST(BIN_SHL(int$50, 16) / int$49 AS BIGINT), 32), 32)), 0);
					-- return fixed_div(longer, cosine(TANTOANGLE[min(slope >> _SLOPE_SHIFT, SLOPERANGE)]))
					int$50 = MINVALUE(BIN_SHR(int$50, 5), 2048);
					int$50 = CAST(SUBSTRING(finesine$page.items FROM CAST(BIN_SHR(CAST(SUBSTRING(tantoangle$page.items FROM CAST(IIF(int$50 BETWEEN 0 AND 2048, int$50, doom$index(int$50, 2049)) AS INTEGER) * 9 + 1 FOR 9) AS INTEGER), 19) + 2048 AS INTEGER) * 6 + 1 FOR 6) AS INTEGER);
					-- fixed_div, as above
					int$49 = IIF(BIN_SHR(ABS(int$49), 14) >= ABS(int$50), IIF((int$49 < 0) <> (int$50 < 0), -2147483648, 2147483647), BIN_SHR(BIN_SHL(CAST(BIN_SHL(int$49, 16) / int$50 AS BIGINT), 32), 32));
					-- return Fixed(a * b >> FRACBITS)  -- fixed_mul in library/fixed.py
					int$50 = BIN_SHR(int$49 * CAST(SUBSTRING(finesine$page.items FROM CAST(BIN_SHR(1073741824 - int$48, 19) AS INTEGER) * 6 + 1 FOR 6) AS INTEGER), 16);
					int$48 = BIN_SHR(int$49 * CAST(SUBSTRING(finesine$page.items FROM CAST(BIN_SHR(int$48, 19) AS INTEGER) * 6 + 1 FOR 6) AS INTEGER), 16);
					-- centre_angle = Angle(ANG90 + camera.angle - normal)  -- project_seg in render/projection.py
					centre_angle = BIN_AND(steady$5 - long$7, 4294967295);
					-- return Angle(COLUMN_ANGLES[window.first_column + x] << ANGLETOFINESHIFT)  -- column_angle in render/camera.py
					int$49 = BIN_SHL(CAST(SUBSTRING(column_angles$page.items FROM CAST(int$18 + int$44 AS INTEGER) * 5 + 1 FOR 5) AS INTEGER), 19);
					long$14 = BIN_AND(int$49, 4294967295);
					-- numerator = Fixed(fixed_mul(window.centre_x, sine(Angle(centre_angle + ray))) << window.detail)  -- _scale_from_global_angle in render/projection.py
					int$49 = BIN_SHR(BIN_AND(centre_angle + long$14, 4294967295), 19);
					int$49 = BIN_SHL(BIN_SHR(int$12 * IIF(int$49 < 5333, CAST(SUBSTRING(finesine$page.items FROM int$49 * 6 + 1 FOR 6) AS INTEGER), CAST(SUBSTRING(finesine$2$page.items FROM int$49 * 6 + -31997 FOR 6) AS INTEGER)), 16), int$13);
					-- fixed_mul, as above
					int$51 = BIN_SHR(BIN_AND(long$14 + 1073741824, 4294967295), 19);
					int$51 = BIN_SHR(int$50 * IIF(int$51 < 5333, CAST(SUBSTRING(finesine$page.items FROM int$51 * 6 + 1 FOR 6) AS INTEGER), CAST(SUBSTRING(finesine$2$page.items FROM int$51 * 6 + -31997 FOR 6) AS INTEGER)), 16);
					-- if denominator <= numerator >> FRACBITS:  -- _scale_from_global_angle in render/projection.py
					IF (int$51 <= BIN_SHR(int$49, 16)) THEN
						-- return MAX_SCALE
						int$49 = 4194304;
					ELSE
					BEGIN
						-- fixed_div, as above
						int$49 = IIF(BIN_SHR(ABS(int$49), 14) >= ABS(int$51), IIF((int$49 < 0) <> (int$51 < 0), -2147483648, 2147483647), BIN_SHR(BIN_SHL(CAST(BIN_SHL(int$49, 16) / int$51 AS BIGINT), 32), 32));
						-- return max(MIN_SCALE, min(fixed_div(numerator, denominator), MAX_SCALE))  -- _scale_from_global_angle in render/projection.py
						int$49 = MAXVALUE(256, MINVALUE(int$49, 4194304));
					END
					-- last_scale = scale  -- project_seg in render/projection.py
					int$51 = int$49;
					-- step = 0
					int$52 = 0;
					-- if right - left > 1:
					IF (right$3 - int$44 > 1) THEN
					BEGIN
						-- column_angle, as above
						int$51 = BIN_SHL(CAST(SUBSTRING(column_angles$page.items FROM CAST(IIF(int$19 + right$3 BETWEEN 0 AND 2111, int$19 + right$3, doom$index(int$19 + right$3, 2112)) AS INTEGER) * 5 + 1 FOR 5) AS INTEGER), 19);
						long$14 = BIN_AND(int$51, 4294967295);
						-- _scale_from_global_angle, as above
						int$51 = BIN_SHR(BIN_AND(centre_angle + long$14, 4294967295), 19);
						int$51 = BIN_SHL(BIN_SHR(int$12 * IIF(int$51 < 5333, CAST(SUBSTRING(finesine$page.items FROM int$51 * 6 + 1 FOR 6) AS INTEGER), CAST(SUBSTRING(finesine$2$page.items FROM int$51 * 6 + -31997 FOR 6) AS INTEGER)), 16), int$13);
						-- fixed_mul, as above
						int$52 = BIN_SHR(BIN_AND(long$14 + 1073741824, 4294967295), 19);
						int$52 = BIN_SHR(int$50 * IIF(int$52 < 5333, CAST(SUBSTRING(finesine$page.items FROM int$52 * 6 + 1 FOR 6) AS INTEGER), CAST(SUBSTRING(finesine$2$page.items FROM int$52 * 6 + -31997 FOR 6) AS INTEGER)), 16);
						-- _scale_from_global_angle, as above
						IF (int$52 <= BIN_SHR(int$51, 16)) THEN
							int$51 = 4194304;
						ELSE
						BEGIN
							-- fixed_div, as above
							int$51 = IIF(BIN_SHR(ABS(int$51), 14) >= ABS(int$52), IIF((int$51 < 0) <> (int$52 < 0), -2147483648, 2147483647), BIN_SHR(BIN_SHL(CAST(BIN_SHL(int$51, 16) / int$52 AS BIGINT), 32), 32));
							-- _scale_from_global_angle, as above
							int$51 = MAXVALUE(256, MINVALUE(int$51, 4194304));
						END
						-- step = cdiv(last_scale - scale, right - left - 1)  -- project_seg in render/projection.py
						int$52 = CAST(int$51 - int$49 AS INTEGER) / CAST(right$3 - int$44 - 1 AS INTEGER);
					END
					-- return Projection(scale, step, distance, Fixed(offset), centre_angle >> ANGLETOFINESHIFT), last_scale
					int$48 = BIN_SHR(BIN_SHL(IIF(long$13 < 2147483648, long$12 - int$48, long$12 + int$48), 32), 32);
					projection_centre_angle = BIN_SHR(centre_angle, 19);
					-- old_tops, old_bottoms = clip.tops[left : wall.right], clip.bottoms[left : wall.right]  -- _render_seg_loop in render/walls.py
					old_tops = SUBSTRING(clip$tops FROM int$44 + 1 FOR MAXVALUE(right$3 - int$44, 0));
					old_bottoms = SUBSTRING(clip$bottoms FROM int$44 + 1 FOR MAXVALUE(right$3 - int$44, 0));
					-- tops, bottoms = old_tops, old_bottoms
					tops = old_tops;
					bottoms = old_bottoms;
					-- if wall.one_sided or wall.marks_ceiling or wall.upper.texture != 0:
					IF (one_sided OR bool$9 OR int$55 <> 0) THEN
					BEGIN
						-- above = Fixed(height - camera.z) >> FRACBITS - HEIGHTBITS  -- edge_at in render/edges.py
						int$57 = BIN_SHR(BIN_SHR(BIN_SHL(int$54 - int$16, 32), 32), 4);
						-- return Edge(left, frac, Fixed(-fixed_mul(above, projection.scale_step)))
						long$12 = int$20 - BIN_SHR(BIN_SHL(int$57 * int$49, 16), 32);
						int$57 = BIN_SHR(BIN_SHL(0 - BIN_SHR(int$57 * int$52, 16), 32), 32);
						-- count = len(tops)  -- lower_tops in render/edges.py
						int$58 = OCTET_LENGTH(old_tops);
						-- if edge.row_at(0) <= 0 and edge.row_at(count) <= 0:
						IF (BIN_SHR(long$12, 12) <= 0 AND BIN_SHR(long$12 + int$57 * int$58, 12) <= 0) THEN
						BEGIN
							-- return tops, False
							tops = old_tops;
							bool$10 = FALSE;
						END
						ELSE
						BEGIN
							-- lowered: MutableRows = bytearray(tops)
							items$4 = old_tops;
							-- closes = False
							bool$10 = FALSE;
							-- n: i32 = 0
							int$59 = 0;
							-- while n < count:
							int$60 = OCTET_LENGTH(old_tops);
							WHILE (int$59 < int$58) DO
							BEGIN
								-- return self.frac + self.step * n >> HEIGHTBITS  -- row_at in render/edges.py
								int$61 = BIN_SHR(long$12 + int$57 * int$59, 12);
								-- if row <= tops[n]:  -- lower_tops in render/edges.py
								IF (int$61 <= ASCII_VAL(SUBSTRING(old_tops FROM IIF(int$59 < int$60, int$59, doom$index(int$59, int$60)) + 1 FOR 1))) THEN
									-- n += 1
									int$59 = int$59 + 1;
								-- elif row < bottoms[n]:
								ELSE IF (int$61 < ASCII_VAL(SUBSTRING(old_bottoms FROM IIF(int$59 < OCTET_LENGTH(old_bottoms), int$59, doom$index(int$59, OCTET_LENGTH(old_bottoms))) + 1 FOR 1))) THEN
								BEGIN
									-- run = _clear_run(edge, n, tops, bottoms)
									run$4 = clear_run(int$44, long$12, int$57, int$59, old_tops, old_bottoms);
									-- lowered[n : n + len(run)] = run
									int$61 = MINVALUE(int$59, OCTET_LENGTH(items$4));
									t$12 = OVERLAY(items$4 PLACING run$4 FROM int$61 + 1 FOR MAXVALUE(MINVALUE(int$59 + OCTET_LENGTH(run$4), OCTET_LENGTH(items$4)) - int$61, 0));
									items$4 = IIF(OCTET_LENGTH(t$12) <= 320 OR doom$outgrown('a list holds at most 320 items'), t$12, NULL);
									-- n += len(run)
									int$59 = int$59 + OCTET_LENGTH(run$4);
								END
								ELSE
								BEGIN
									-- lowered[n], closes = max(tops[n], bottoms[n]), True
									items$4 = OVERLAY(items$4 PLACING ASCII_CHAR(MAXVALUE(ASCII_VAL(SUBSTRING(old_tops FROM IIF(int$59 < int$60, int$59, doom$index(int$59, int$60)) + 1 FOR 1)), ASCII_VAL(SUBSTRING(old_bottoms FROM IIF(int$59 < OCTET_LENGTH(old_bottoms), int$59, doom$index(int$59, OCTET_LENGTH(old_bottoms))) + 1 FOR 1)))) FROM IIF(int$59 < OCTET_LENGTH(items$4), int$59, doom$index(int$59, OCTET_LENGTH(items$4))) + 1);
									bool$10 = TRUE;
									-- n += 1
									int$59 = int$59 + 1;
								END
							END
							-- return bytes(lowered), closes
							tops = items$4;
						END
						-- if wall.marks_ceiling:  -- _render_seg_loop in render/walls.py
						IF (bool$9) THEN
						BEGIN
							-- current.ceiling_plane = mark_plane(current.ceiling_plane, ceiling, left, old_tops, tops)
							int$58 = mark_plane(current_subsector$ceiling_plane_plane, current_subsector$ceiling_plane_left, current_subsector$ceiling_plane_right, front_ceiling, current_subsector$front_ceiling_pic, current_subsector$front_light_level, int$44, old_tops, tops);
							int$59 = mark_plane$result2;
							int$60 = mark_plane$result3;
							current_subsector$ceiling_plane_plane = int$58;
							current_subsector$ceiling_plane_left = int$59;
							current_subsector$ceiling_plane_right = int$60;
						END
						-- if closes and not wall.one_sided:
						IF (bool$10 AND NOT one_sided) THEN
						BEGIN
							-- lowered: MutableRows = bytearray(tops)  -- pass_bottoms in render/edges.py
							items$5 = tops;
							-- for n in range(len(tops)):
							int$58 = OCTET_LENGTH(tops);
							int$59 = 0;
							int$60 = OCTET_LENGTH(items$5);
							int$61 = OCTET_LENGTH(tops);
							IF (int$59 < int$58 AND int$59 >= 0 AND int$59 < int$60) THEN
							BEGIN
								int$62 = int$59;
								int$63 = MINVALUE(int$58, int$59 + (int$60 - int$62));
								run$10 = x'';
								int$64 = int$63 - 3;
								IF (int$59 < int$64) THEN
								BEGIN
									WHILE (int$59 < int$64) DO
									BEGIN
										-- lowered[n] = max(tops[n], min(edge.row_at(n), window.height))
										run$10 = run$10 || (ASCII_CHAR(MAXVALUE(ASCII_VAL(SUBSTRING(tops FROM IIF(int$59 < int$61, int$59, doom$index(int$59, int$61)) + 1 FOR 1)), MINVALUE(BIN_SHR(long$12 + int$57 * int$59, 12), int$21))) || ASCII_CHAR(MAXVALUE(ASCII_VAL(SUBSTRING(tops FROM IIF(int$59 + 1 < int$61, int$59 + 1, doom$index(int$59 + 1, int$61)) + 1 FOR 1)), MINVALUE(BIN_SHR(long$12 + int$57 * CAST(int$59 + 1 AS INTEGER), 12), int$21))) || ASCII_CHAR(MAXVALUE(ASCII_VAL(SUBSTRING(tops FROM IIF(int$59 + 2 < int$61, int$59 + 2, doom$index(int$59 + 2, int$61)) + 1 FOR 1)), MINVALUE(BIN_SHR(long$12 + int$57 * CAST(int$59 + 2 AS INTEGER), 12), int$21))) || ASCII_CHAR(MAXVALUE(ASCII_VAL(SUBSTRING(tops FROM IIF(int$59 + 3 < int$61, int$59 + 3, doom$index(int$59 + 3, int$61)) + 1 FOR 1)), MINVALUE(BIN_SHR(long$12 + int$57 * CAST(int$59 + 3 AS INTEGER), 12), int$21))));
										-- pass_bottoms, as above
										int$59 = int$59 + 4;
									END
								END
								WHILE (int$59 < int$63) DO
								BEGIN
									run$10 = run$10 || ASCII_CHAR(MAXVALUE(ASCII_VAL(SUBSTRING(tops FROM IIF(int$59 < int$61, int$59, doom$index(int$59, int$61)) + 1 FOR 1)), MINVALUE(BIN_SHR(long$12 + int$57 * int$59, 12), int$21)));
									int$59 = int$59 + 1;
								END
								items$5 = OVERLAY(items$5 PLACING run$10 FROM int$62 + 1);
							END
							WHILE (int$59 < int$58) DO
							BEGIN
								items$5 = OVERLAY(items$5 PLACING ASCII_CHAR(MAXVALUE(ASCII_VAL(SUBSTRING(tops FROM IIF(int$59 < int$61, int$59, doom$index(int$59, int$61)) + 1 FOR 1)), MINVALUE(BIN_SHR(long$12 + int$57 * int$59, 12), int$21))) FROM IIF(int$59 < int$60, int$59, doom$index(int$59, int$60)) + 1);
								int$59 = int$59 + 1;
							END
							-- return bytes(lowered)
							tops = items$5;
						END
					END
					-- if wall.one_sided or wall.marks_floor or wall.lower.texture != 0:  -- _render_seg_loop in render/walls.py
					IF (one_sided OR marks_floor OR int$56 <> 0) THEN
					BEGIN
						-- edge_at, as above
						long$12 = int$22 - BIN_SHR(BIN_SHL(int$46 * int$49, 16), 32);
						int$57 = BIN_SHR(BIN_SHL(0 - BIN_SHR(int$46 * int$52, 16), 32), 32);
						-- count = len(bottoms)  -- raise_bottoms in render/edges.py
						int$58 = OCTET_LENGTH(old_bottoms);
						-- if edge.row_at(0) >= window.height and edge.row_at(count) >= window.height:
						IF (BIN_SHR(long$12, 12) >= int$21 AND BIN_SHR(long$12 + int$57 * int$58, 12) >= int$21) THEN
						BEGIN
							-- return bottoms, False
							bottoms = old_bottoms;
							bool$10 = FALSE;
						END
						ELSE
						BEGIN
							-- raised: MutableRows = bytearray(bottoms)
							items$6 = old_bottoms;
							-- closes = False
							bool$10 = FALSE;
							-- n: i32 = 0
							int$59 = 0;
							-- while n < count:
							int$60 = OCTET_LENGTH(old_bottoms);
							WHILE (int$59 < int$58) DO
							BEGIN
								-- row_at, as above
								int$61 = BIN_SHR(long$12 + int$57 * int$59, 12);
								-- if row >= bottoms[n]:  -- raise_bottoms in render/edges.py
								IF (int$61 >= ASCII_VAL(SUBSTRING(old_bottoms FROM IIF(int$59 < int$60, int$59, doom$index(int$59, int$60)) + 1 FOR 1))) THEN
									-- n += 1
									int$59 = int$59 + 1;
								-- elif row > tops[n]:
								ELSE IF (int$61 > ASCII_VAL(SUBSTRING(old_tops FROM IIF(int$59 < OCTET_LENGTH(old_tops), int$59, doom$index(int$59, OCTET_LENGTH(old_tops))) + 1 FOR 1))) THEN
								BEGIN
									-- run = _clear_run(edge, n, tops, bottoms)
									run$5 = clear_run(int$44, long$12, int$57, int$59, old_tops, old_bottoms);
									-- raised[n : n + len(run)] = run
									int$61 = MINVALUE(int$59, OCTET_LENGTH(items$6));
									t$13 = OVERLAY(items$6 PLACING run$5 FROM int$61 + 1 FOR MAXVALUE(MINVALUE(int$59 + OCTET_LENGTH(run$5), OCTET_LENGTH(items$6)) - int$61, 0));
									items$6 = IIF(OCTET_LENGTH(t$13) <= 320 OR doom$outgrown('a list holds at most 320 items'), t$13, NULL);
									-- n += len(run)
									int$59 = int$59 + OCTET_LENGTH(run$5);
								END
								ELSE
								BEGIN
									-- raised[n], closes = min(tops[n], bottoms[n]), True
									items$6 = OVERLAY(items$6 PLACING ASCII_CHAR(MINVALUE(ASCII_VAL(SUBSTRING(old_tops FROM IIF(int$59 < OCTET_LENGTH(old_tops), int$59, doom$index(int$59, OCTET_LENGTH(old_tops))) + 1 FOR 1)), ASCII_VAL(SUBSTRING(old_bottoms FROM IIF(int$59 < int$60, int$59, doom$index(int$59, int$60)) + 1 FOR 1)))) FROM IIF(int$59 < OCTET_LENGTH(items$6), int$59, doom$index(int$59, OCTET_LENGTH(items$6))) + 1);
									bool$10 = TRUE;
									-- n += 1
									int$59 = int$59 + 1;
								END
							END
							-- return bytes(raised), closes
							bottoms = items$6;
						END
						-- if wall.marks_floor:  -- _render_seg_loop in render/walls.py
						IF (marks_floor) THEN
						BEGIN
							-- current.floor_plane = mark_plane(current.floor_plane, floor, left, bottoms, old_bottoms)
							int$58 = mark_plane(current_subsector$floor_plane_plane, current_subsector$floor_plane_left, current_subsector$floor_plane_right, current_subsector$front_floor, current_subsector$front_floor_pic, current_subsector$front_light_level, int$44, bottoms, old_bottoms);
							int$59 = mark_plane$result2;
							int$60 = mark_plane$result3;
							current_subsector$floor_plane_plane = int$58;
							current_subsector$floor_plane_left = int$59;
							current_subsector$floor_plane_right = int$60;
						END
						-- if closes and not wall.one_sided:
						IF (bool$10 AND NOT one_sided) THEN
						BEGIN
							-- raised: MutableRows = bytearray(bottoms)  -- pass_tops in render/edges.py
							items$7 = bottoms;
							-- for n in range(len(bottoms)):
							int$58 = OCTET_LENGTH(bottoms);
							int$59 = 0;
							int$60 = OCTET_LENGTH(items$7);
							int$61 = OCTET_LENGTH(bottoms);
							IF (int$59 < int$58 AND int$59 >= 0 AND int$59 < int$60) THEN
							BEGIN
								int$62 = int$59;
								int$63 = MINVALUE(int$58, int$59 + (int$60 - int$62));
								run$11 = x'';
								int$64 = int$63 - 3;
								IF (int$59 < int$64) THEN
								BEGIN
									WHILE (int$59 < int$64) DO
									BEGIN
										-- raised[n] = min(bottoms[n], max(edge.row_at(n), 0))
										run$11 = run$11 || (ASCII_CHAR(MINVALUE(ASCII_VAL(SUBSTRING(bottoms FROM IIF(int$59 < int$61, int$59, doom$index(int$59, int$61)) + 1 FOR 1)), MAXVALUE(BIN_SHR(long$12 + int$57 * int$59, 12), 0))) || ASCII_CHAR(MINVALUE(ASCII_VAL(SUBSTRING(bottoms FROM IIF(int$59 + 1 < int$61, int$59 + 1, doom$index(int$59 + 1, int$61)) + 1 FOR 1)), MAXVALUE(BIN_SHR(long$12 + int$57 * CAST(int$59 + 1 AS INTEGER), 12), 0))) || ASCII_CHAR(MINVALUE(ASCII_VAL(SUBSTRING(bottoms FROM IIF(int$59 + 2 < int$61, int$59 + 2, doom$index(int$59 + 2, int$61)) + 1 FOR 1)), MAXVALUE(BIN_SHR(long$12 + int$57 * CAST(int$59 + 2 AS INTEGER), 12), 0))) || ASCII_CHAR(MINVALUE(ASCII_VAL(SUBSTRING(bottoms FROM IIF(int$59 + 3 < int$61, int$59 + 3, doom$index(int$59 + 3, int$61)) + 1 FOR 1)), MAXVALUE(BIN_SHR(long$12 + int$57 * CAST(int$59 + 3 AS INTEGER), 12), 0))));
										-- pass_tops, as above
										int$59 = int$59 + 4;
									END
								END
								WHILE (int$59 < int$63) DO
								BEGIN
									run$11 = run$11 || ASCII_CHAR(MINVALUE(ASCII_VAL(SUBSTRING(bottoms FROM IIF(int$59 < int$61, int$59, doom$index(int$59, int$61)) + 1 FOR 1)), MAXVALUE(BIN_SHR(long$12 + int$57 * int$59, 12), 0)));
									int$59 = int$59 + 1;
								END
								items$7 = OVERLAY(items$7 PLACING run$11 FROM int$62 + 1);
							END
							WHILE (int$59 < int$58) DO
							BEGIN
								items$7 = OVERLAY(items$7 PLACING ASCII_CHAR(MINVALUE(ASCII_VAL(SUBSTRING(bottoms FROM IIF(int$59 < int$61, int$59, doom$index(int$59, int$61)) + 1 FOR 1)), MAXVALUE(BIN_SHR(long$12 + int$57 * int$59, 12), 0))) FROM IIF(int$59 < int$60, int$59, doom$index(int$59, int$60)) + 1);
								int$59 = int$59 + 1;
							END
							-- return bytes(raised)
							bottoms = items$7;
						END
					END
					-- if wall.one_sided:  -- _render_seg_loop in render/walls.py
					IF (one_sided) THEN
					BEGIN
						-- if wall.upper.texture != 0:
						IF (int$55 <> 0) THEN
							-- _draw_tier(wall, wall.upper, Part.MIDDLE, tops, bottoms)
							draw_tier(int$26, int$44, right$3, int$49, int$52, int$50, int$48, projection_centre_angle, int$53, TRUE, bool$9, marks_floor, int$54, int$38, int$37, int$55, long$10, bool$8, int$56, long$11, FALSE, int$55, long$10, bool$8, 1, tops, bottoms);
					END
					ELSE
					BEGIN
						-- if wall.upper.texture != 0:
						IF (int$55 <> 0) THEN
						BEGIN
							-- edge_at, as above
							int$54 = BIN_SHR(BIN_SHR(BIN_SHL(int$38 - int$16, 32), 32), 4);
							-- ends = lower_tops(edge_at(wall.world_high, projection, left, ROW_AFTER), tops, old_bottoms)[0]  -- _render_seg_loop in render/walls.py
							long$12 = int$22 - BIN_SHR(BIN_SHL(int$54 * int$49, 16), 32);
							int$54 = BIN_SHR(BIN_SHL(0 - BIN_SHR(int$54 * int$52, 16), 32), 32);
							-- lower_tops, as above
							int$57 = OCTET_LENGTH(tops);
							IF (BIN_SHR(long$12, 12) <= 0 AND BIN_SHR(long$12 + int$54 * int$57, 12) <= 0) THEN
								ends = tops;
							ELSE
							BEGIN
								items$8 = tops;
								int$58 = 0;
								int$59 = OCTET_LENGTH(tops);
								WHILE (int$58 < int$57) DO
								BEGIN
									-- row_at, as above
									int$60 = BIN_SHR(long$12 + int$54 * int$58, 12);
									-- lower_tops, as above
									IF (int$60 <= ASCII_VAL(SUBSTRING(tops FROM IIF(int$58 < int$59, int$58, doom$index(int$58, int$59)) + 1 FOR 1))) THEN
										int$58 = int$58 + 1;
									ELSE IF (int$60 < ASCII_VAL(SUBSTRING(old_bottoms FROM IIF(int$58 < OCTET_LENGTH(old_bottoms), int$58, doom$index(int$58, OCTET_LENGTH(old_bottoms))) + 1 FOR 1))) THEN
									BEGIN
										run$6 = clear_run(int$44, long$12, int$54, int$58, tops, old_bottoms);
										int$60 = MINVALUE(int$58, OCTET_LENGTH(items$8));
										t$14 = OVERLAY(items$8 PLACING run$6 FROM int$60 + 1 FOR MAXVALUE(MINVALUE(int$58 + OCTET_LENGTH(run$6), OCTET_LENGTH(items$8)) - int$60, 0));
										items$8 = IIF(OCTET_LENGTH(t$14) <= 320 OR doom$outgrown('a list holds at most 320 items'), t$14, NULL);
										int$58 = int$58 + OCTET_LENGTH(run$6);
									END
									ELSE
									BEGIN
										items$8 = OVERLAY(items$8 PLACING ASCII_CHAR(MAXVALUE(ASCII_VAL(SUBSTRING(tops FROM IIF(int$58 < int$59, int$58, doom$index(int$58, int$59)) + 1 FOR 1)), ASCII_VAL(SUBSTRING(old_bottoms FROM IIF(int$58 < OCTET_LENGTH(old_bottoms), int$58, doom$index(int$58, OCTET_LENGTH(old_bottoms))) + 1 FOR 1)))) FROM IIF(int$58 < OCTET_LENGTH(items$8), int$58, doom$index(int$58, OCTET_LENGTH(items$8))) + 1);
										int$58 = int$58 + 1;
									END
								END
								ends = items$8;
							END
							-- if tops == bottoms:  -- _draw_tier in render/walls.py
							IF (tops <> ends OR OCTET_LENGTH(tops) <> OCTET_LENGTH(ends)) THEN
							BEGIN
								-- texture = WallTexture.get(tier.texture)
								FOR SELECT animated, height FROM wall_texture WHERE id = :int$55 INTO bool$9, int$54 DO LEAVE;
								IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: wall_texture';
								-- texture_mid = Fixed(tier.peg + (texture.height << FRACBITS if tier.stands else 0) - camera.z)
								int$54 = BIN_SHR(BIN_SHL(long$10 + IIF(bool$8, BIN_SHL(int$54, 16), 0) - int$16, 32), 32);
								-- shown = animated_texture(tier.texture) if texture.animated else tier.texture
								IF (bool$9) THEN
								BEGIN
									-- texture = Texture.get(number)  -- animated_texture in animation.py
									FOR SELECT cycle_start, cycle_length, cycle_tics FROM texture WHERE id = :int$55 INTO int$57, int$58, int$59 DO LEAVE;
									IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: texture';
									-- return cycle_frame(number, texture.cycle_start, texture.cycle_length, texture.cycle_tics)
									long$10 = IIF(int$58 = 0 OR bool$2, int$55, int$57 + (MOD(IIF(steady$10 >= 0 AND int$59 >= 0, CAST(steady$10 / int$59 AS BIGINT), CAST(steady$10 / int$59 AS BIGINT) - IIF(IIF(int$59 < 0, MOD(steady$10, int$59) > 0, MOD(steady$10, int$59) < 0), 1, 0)) + int$55, int$58) + IIF(IIF(int$58 < 0, MOD(IIF(steady$10 >= 0 AND int$59 >= 0, CAST(steady$10 / int$59 AS BIGINT), CAST(steady$10 / int$59 AS BIGINT) - IIF(IIF(int$59 < 0, MOD(steady$10, int$59) > 0, MOD(steady$10, int$59) < 0), 1, 0)) + int$55, int$58) > 0, MOD(IIF(steady$10 >= 0 AND int$59 >= 0, CAST(steady$10 / int$59 AS BIGINT), CAST(steady$10 / int$59 AS BIGINT) - IIF(IIF(int$59 < 0, MOD(steady$10, int$59) > 0, MOD(steady$10, int$59) < 0), 1, 0)) + int$55, int$58) < 0), int$58, 0)));
								END
								ELSE
									-- _draw_tier, as above
									long$10 = int$55;
								-- put_wall(Wall(wall.left, tops, bottoms, 0, shown, texture_mid, wall.light, wall.projection), part, wall.seg )
								put_wall(int$44, tops, ends, 0, CAST(long$10 AS INTEGER), int$54, int$53, int$49, int$52, int$50, int$48, projection_centre_angle, 0, int$26);
							END
							-- tops = ends  -- _render_seg_loop in render/walls.py
							tops = ends;
						END
						-- if wall.lower.texture != 0:
						IF (int$56 <> 0) THEN
						BEGIN
							-- edge_at, as above
							int$54 = BIN_SHR(BIN_SHR(BIN_SHL(int$37 - int$16, 32), 32), 4);
							-- starts = raise_bottoms(edge_at(wall.world_low, projection, left, ROUND_UP), tops, bottoms)[0]  -- _render_seg_loop in render/walls.py
							long$10 = int$20 - BIN_SHR(BIN_SHL(int$54 * int$49, 16), 32);
							int$54 = BIN_SHR(BIN_SHL(0 - BIN_SHR(int$54 * int$52, 16), 32), 32);
							-- raise_bottoms, as above
							int$55 = OCTET_LENGTH(bottoms);
							IF (BIN_SHR(long$10, 12) >= int$21 AND BIN_SHR(long$10 + int$54 * int$55, 12) >= int$21) THEN
								starts = bottoms;
							ELSE
							BEGIN
								items$9 = bottoms;
								int$57 = 0;
								int$58 = OCTET_LENGTH(bottoms);
								WHILE (int$57 < int$55) DO
								BEGIN
									-- row_at, as above
									int$59 = BIN_SHR(long$10 + int$54 * int$57, 12);
									-- raise_bottoms, as above
									IF (int$59 >= ASCII_VAL(SUBSTRING(bottoms FROM IIF(int$57 < int$58, int$57, doom$index(int$57, int$58)) + 1 FOR 1))) THEN
										int$57 = int$57 + 1;
									ELSE IF (int$59 > ASCII_VAL(SUBSTRING(tops FROM IIF(int$57 < OCTET_LENGTH(tops), int$57, doom$index(int$57, OCTET_LENGTH(tops))) + 1 FOR 1))) THEN
									BEGIN
										run$7 = clear_run(int$44, long$10, int$54, int$57, tops, bottoms);
										int$59 = MINVALUE(int$57, OCTET_LENGTH(items$9));
										t$15 = OVERLAY(items$9 PLACING run$7 FROM int$59 + 1 FOR MAXVALUE(MINVALUE(int$57 + OCTET_LENGTH(run$7), OCTET_LENGTH(items$9)) - int$59, 0));
										items$9 = IIF(OCTET_LENGTH(t$15) <= 320 OR doom$outgrown('a list holds at most 320 items'), t$15, NULL);
										int$57 = int$57 + OCTET_LENGTH(run$7);
									END
									ELSE
									BEGIN
										items$9 = OVERLAY(items$9 PLACING ASCII_CHAR(MINVALUE(ASCII_VAL(SUBSTRING(tops FROM IIF(int$57 < OCTET_LENGTH(tops), int$57, doom$index(int$57, OCTET_LENGTH(tops))) + 1 FOR 1)), ASCII_VAL(SUBSTRING(bottoms FROM IIF(int$57 < int$58, int$57, doom$index(int$57, int$58)) + 1 FOR 1)))) FROM IIF(int$57 < OCTET_LENGTH(items$9), int$57, doom$index(int$57, OCTET_LENGTH(items$9))) + 1);
										int$57 = int$57 + 1;
									END
								END
								starts = items$9;
							END
							-- _draw_tier, as above
							IF (starts <> bottoms OR OCTET_LENGTH(starts) <> OCTET_LENGTH(bottoms)) THEN
							BEGIN
								FOR SELECT animated FROM wall_texture WHERE id = :int$56 INTO bool$8 DO LEAVE;
								IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: wall_texture';
								int$54 = BIN_SHR(BIN_SHL(long$11 - int$16, 32), 32);
								IF (bool$8) THEN
								BEGIN
									-- animated_texture, as above
									FOR SELECT cycle_start, cycle_length, cycle_tics FROM texture WHERE id = :int$56 INTO int$55, int$57, int$58 DO LEAVE;
									IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: texture';
									long$10 = IIF(int$57 = 0 OR bool$2, int$56, int$55 + (MOD(IIF(steady$10 >= 0 AND int$58 >= 0, CAST(steady$10 / int$58 AS BIGINT), CAST(steady$10 / int$58 AS BIGINT) - IIF(IIF(int$58 < 0, MOD(steady$10, int$58) > 0, MOD(steady$10, int$58) < 0), 1, 0)) + int$56, int$57) + IIF(IIF(int$57 < 0, MOD(IIF(steady$10 >= 0 AND int$58 >= 0, CAST(steady$10 / int$58 AS BIGINT), CAST(steady$10 / int$58 AS BIGINT) - IIF(IIF(int$58 < 0, MOD(steady$10, int$58) > 0, MOD(steady$10, int$58) < 0), 1, 0)) + int$56, int$57) > 0, MOD(IIF(steady$10 >= 0 AND int$58 >= 0, CAST(steady$10 / int$58 AS BIGINT), CAST(steady$10 / int$58 AS BIGINT) - IIF(IIF(int$58 < 0, MOD(steady$10, int$58) > 0, MOD(steady$10, int$58) < 0), 1, 0)) + int$56, int$57) < 0), int$57, 0)));
								END
								ELSE
									-- _draw_tier, as above
									long$10 = int$56;
								put_wall(int$44, starts, bottoms, 0, CAST(long$10 AS INTEGER), int$54, int$53, int$49, int$52, int$50, int$48, projection_centre_angle, 2, int$26);
							END
							-- bottoms = starts  -- _render_seg_loop in render/walls.py
							bottoms = starts;
						END
						-- if tops != old_tops or bottoms != old_bottoms:
						IF (tops <> old_tops OR OCTET_LENGTH(tops) <> OCTET_LENGTH(old_tops) OR bottoms <> old_bottoms OR OCTET_LENGTH(bottoms) <> OCTET_LENGTH(old_bottoms)) THEN
						BEGIN
							-- clip.tops, clip.bottoms = splice(clip.tops, left, tops), splice(clip.bottoms, left, bottoms)  -- narrow_clip in render/clipping.py
							rows_ = clip$tops;
							-- return rows[:left] + part + rows[left + len(part) :]  -- splice in render/clipping.py
							int$53 = int$44 + OCTET_LENGTH(tops);
							-- narrow_clip, as above
							rows$2 = clip$bottoms;
							-- splice, as above
							int$54 = int$44 + OCTET_LENGTH(bottoms);
							-- narrow_clip, as above
							t$16 = SUBSTRING(rows_ FROM 1 FOR int$44) || tops || SUBSTRING(rows_ FROM int$53 + 1 FOR MAXVALUE(OCTET_LENGTH(rows_) - int$53, 0));
							clip$tops = IIF(OCTET_LENGTH(t$16) <= 320 OR doom$overflow(), t$16, NULL);
							t$17 = SUBSTRING(rows$2 FROM 1 FOR int$44) || bottoms || SUBSTRING(rows$2 FROM int$54 + 1 FOR MAXVALUE(OCTET_LENGTH(rows$2) - int$54, 0));
							clip$bottoms = IIF(OCTET_LENGTH(t$17) <= 320 OR doom$overflow(), t$17, NULL);
							-- clip.corners[left] = clip.corners[right] = CORNER[0]
							clip$corners = OVERLAY(clip$corners PLACING x'01' FROM IIF(int$44 < int$23, int$44, doom$index(int$44, int$23)) + 1);
							clip$corners = OVERLAY(clip$corners PLACING x'01' FROM IIF(right$3 < int$23, right$3, doom$index(right$3, int$23)) + 1);
						END
					END
					-- if camera.marks_lines_seen:  -- store_wall_range in render/walls.py
					IF (marks_lines_seen) THEN
					BEGIN
						-- at = line >> 3  -- mark_line_seen in render/automap.py
						int$53 = BIN_SHR(int$33, 3);
						-- if at >= len(frame_lines.seen):
						IF (int$53 >= OCTET_LENGTH(frame_lines$seen)) THEN
						BEGIN
							-- frame_lines.seen.extend(bytearray(b"\0" * (at + 1 - len(frame_lines.seen))))
							t$18 = frame_lines$seen || RPAD(CAST(x'' AS VARBINARY(1)), IIF(MAXVALUE(int$53 + 1 - OCTET_LENGTH(frame_lines$seen), 0) <= 32765 OR doom$overflow(), MAXVALUE(int$53 + 1 - OCTET_LENGTH(frame_lines$seen), 0), NULL), x'00');
							frame_lines$seen = IIF(OCTET_LENGTH(t$18) <= 4096 OR doom$outgrown('frame_lines.seen holds at most 4096 items'), t$18, NULL);
						END
						-- bits = frame_lines.seen[at]
						int$54 = ASCII_VAL(SUBSTRING(frame_lines$seen FROM IIF(int$53 BETWEEN 0 AND OCTET_LENGTH(frame_lines$seen) - 1, int$53, doom$index(int$53, OCTET_LENGTH(frame_lines$seen))) + 1 FOR 1));
						-- if not bits & bit:
						IF (BIN_AND(int$54, int$47) = 0) THEN
						BEGIN
							-- frame_lines.seen[at] = bits | bit
							frame_lines$seen = OVERLAY(frame_lines$seen PLACING ASCII_CHAR(BIN_OR(int$54, int$47)) FROM IIF(int$53 BETWEEN 0 AND OCTET_LENGTH(frame_lines$seen) - 1, int$53, doom$index(int$53, OCTET_LENGTH(frame_lines$seen))) + 1);
							-- frame_lines.grown = True
							frame_lines$grown = TRUE;
						END
					END
					-- top_silhouette, bottom_silhouette = ((MININT, MAXINT) if one_sided else _silhouette(front, back, middle != 0) )  -- store_wall_range in render/walls.py
					IF (one_sided) THEN
					BEGIN
						int$53 = -2147483648;
						int$54 = 2147483647;
					END
					ELSE
					BEGIN
						bool$8 = int$42 <> 0;
						-- above, below = MININT, MAXINT  -- _silhouette in render/walls.py
						int$53 = -2147483648;
						int$54 = 2147483647;
						-- if back.floor < front.ceiling:
						IF (int$37 < front_ceiling) THEN
						BEGIN
							-- if front.ceiling < back.ceiling:
							IF (front_ceiling < int$38) THEN
								-- above = front.ceiling
								int$53 = front_ceiling;
							-- elif back.ceiling >= camera.z and not masked:
							ELSE IF (int$38 >= int$16 AND NOT bool$8) THEN
								-- above = MAXINT
								int$53 = 2147483647;
						END
						-- if back.ceiling > front.floor:
						IF (int$38 > current_subsector$front_floor) THEN
						BEGIN
							-- if front.floor > back.floor:
							IF (current_subsector$front_floor > int$37) THEN
								-- below = front.floor
								int$54 = current_subsector$front_floor;
							-- elif back.floor <= camera.z and not masked:
							ELSE IF (int$37 <= int$16 AND NOT bool$8) THEN
								-- below = MININT
								int$54 = -2147483648;
						END
					END
					-- if top_silhouette != MAXINT or bottom_silhouette != MININT:  -- store_wall_range in render/walls.py
					IF (int$53 <> 2147483647 OR int$54 <> -2147483648) THEN
					BEGIN
						-- drawseg = DrawSeg(seg=seg, left=left, right=right, min_scale=min(projection.scale, last_scale), max_scale=max(projection.scale, last_scale), top_silhouette=top_silhouette, bottom_silhouette=bottom_sil...
						IF (closed_above) THEN
							-- return bytes([row]) * min(count, SCREEN_WIDTH)  -- uniform_rows in render/clipping.py
							chosen$12 = RPAD(CAST(x'' AS VARBINARY(1)), MAXVALUE(MINVALUE(right$3 - int$44, 320), 0), ASCII_CHAR(int$21));
						ELSE
							-- store_wall_range, as above
							chosen$12 = tops;
						IF (closed_below) THEN
							-- uniform_rows, as above
							chosen$13 = RPAD(CAST(x'' AS VARBINARY(1)), MAXVALUE(MINVALUE(right$3 - int$44, 320), 0), x'00');
						ELSE
							-- store_wall_range, as above
							chosen$13 = bottoms;
						draw_seg$last$id = draw_seg$last$id + 1;
						int$55 = MINVALUE(int$49, int$51);
						int$51 = MAXVALUE(int$49, int$51);
						INSERT INTO draw_seg (id, seg, "LEFT", "RIGHT", min_scale, max_scale, top_silhouette, bottom_silhouette, tops, bottoms) VALUES (:draw_seg$last$id, :int$26, :int$44, :right$3, :int$55, :int$51, :int$53, :int$54, :chosen$12, :chosen$13);
						-- if middle != 0 and not one_sided:
						IF (int$42 <> 0 AND NOT one_sided) THEN
						BEGIN
							-- front = seg.front  -- add_masked_wall in render/masked.py
							FOR SELECT x1, y1, x2, y2, side, front, flags FROM seg WHERE id = :int$26 INTO int$42, int$53, int$54, int$56, int$57, int$58, int$59 DO LEAVE;
							IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: seg';
							-- texture = WallTexture.get(animated_texture(seg.side.mid_texture))
							FOR SELECT row_offset, mid_texture FROM side WHERE id = :int$57 INTO int$60, int$61 DO LEAVE;
							IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: side';
							-- animated_texture, as above
							FOR SELECT cycle_start, cycle_length, cycle_tics FROM texture WHERE id = :int$61 INTO int$57, int$62, int$63 DO LEAVE;
							IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: texture';
							-- if length == 0 or level.time == 0:  -- cycle_frame in animation.py
							long$10 = IIF(int$62 = 0 OR bool$2, int$61, int$57 + (MOD(IIF(steady$10 >= 0 AND int$63 >= 0, CAST(steady$10 / int$63 AS BIGINT), CAST(steady$10 / int$63 AS BIGINT) - IIF(IIF(int$63 < 0, MOD(steady$10, int$63) > 0, MOD(steady$10, int$63) < 0), 1, 0)) + int$61, int$62) + IIF(IIF(int$62 < 0, MOD(IIF(steady$10 >= 0 AND int$63 >= 0, CAST(steady$10 / int$63 AS BIGINT), CAST(steady$10 / int$63 AS BIGINT) - IIF(IIF(int$63 < 0, MOD(steady$10, int$63) > 0, MOD(steady$10, int$63) < 0), 1, 0)) + int$61, int$62) > 0, MOD(IIF(steady$10 >= 0 AND int$63 >= 0, CAST(steady$10 / int$63 AS BIGINT), CAST(steady$10 / int$63 AS BIGINT) - IIF(IIF(int$63 < 0, MOD(steady$10, int$63) > 0, MOD(steady$10, int$63) < 0), 1, 0)) + int$61, int$62) < 0), int$62, 0)));
							-- add_masked_wall, as above
							FOR SELECT height FROM wall_texture WHERE id = :long$10 INTO int$57 DO LEAVE;
							IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: wall_texture';
							-- if seg.flags & ml.DONTPEGBOTTOM:
							IF (BIN_AND(int$59, 16) <> 0) THEN
							BEGIN
								-- top = max(front.floor_height, back_floor) + (texture.height << FRACBITS)
								FOR SELECT floor_height, light_level FROM sector WHERE id = :int$58 INTO int$59, int$61 DO LEAVE;
								IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
								long$11 = MAXVALUE(int$59, int$37) + BIN_SHL(int$57, 16);
							END
							ELSE
							BEGIN
								-- top = min(front.ceiling_height, back_ceiling)
								FOR SELECT ceiling_height, light_level FROM sector WHERE id = :int$58 INTO int$57, int$61 DO LEAVE;
								IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
								long$11 = MINVALUE(int$57, int$38);
							END
							-- masked_walls.count += 1
							masked_walls$count = masked_walls$count + 1;
							-- MaskedWall(id=-masked_walls.count, seg=seg, left=drawseg.left, right=drawseg.right, max_scale=drawseg.max_scale, min_scale=drawseg.min_scale, projection=projection, texture=texture, texture_mid=Fixed(...
							INSERT INTO masked_wall (id, seg, "LEFT", "RIGHT", max_scale, min_scale, projection_scale, projection_scale_step, projection_distance, projection_offset, projection_centre_angle, texture, texture_mid, light, tops, bottoms) VALUES (0 - :masked_walls$count, :int$26, :int$44, :right$3, :int$51, :int$55, :int$49, :int$52, :int$50, :int$48, :projection_centre_angle, :long$10, BIN_SHR(BIN_SHL(:long$11 + :int$60 - :int$16, 32), 32), MAXVALUE(0, MINVALUE(BIN_SHR(:int$61, 4) + :int$10 + IIF(:int$53 = :int$56, -1, IIF(:int$42 = :int$54, 1, 0)), 15)), :chosen$12, :chosen$13);
						END
					END
					-- if is_solid:  -- _clip_wall_segment in render/bsp.py
					IF (bool$3) THEN
					BEGIN
						-- clip.columns = splice(clip.columns, start, SOLID * (stop - start))  -- mark_solid in render/clipping.py
						rows$3 = clip$columns;
						t$19 = RPAD(CAST(x'' AS VARBINARY(1)), MAXVALUE(right$3 - int$44, 0), x'01');
						part = IIF(OCTET_LENGTH(t$19) <= 320 OR doom$overflow(), t$19, NULL);
						-- splice, as above
						int$42 = int$44 + OCTET_LENGTH(part);
						-- mark_solid, as above
						t$20 = SUBSTRING(rows$3 FROM 1 FOR int$44) || part || SUBSTRING(rows$3 FROM int$42 + 1 FOR MAXVALUE(OCTET_LENGTH(rows$3) - int$42, 0));
						clip$columns = IIF(OCTET_LENGTH(t$20) <= 320 OR doom$overflow(), t$20, NULL);
					END
					-- left = stop if right == stop else next_column(OPEN, right, stop)  -- _clip_wall_segment in render/bsp.py
					IF (right$3 = int$43) THEN int$44 = int$43;
					ELSE
					BEGIN
						-- next_column, as above
						int$42 = POSITION(x'00', SUBSTRING(clip$columns FROM right$3 + 1 FOR MAXVALUE(int$43 - right$3, 0)), 1) - 1;
						int$44 = IIF(int$42 < 0, int$43, right$3 + int$42);
					END
				END
			END
		END
		-- while True:  -- render_bsp in render/bsp.py
		columns = clip$columns;
		repeat$7: WHILE (TRUE) DO
		BEGIN
			-- if not far_sides:
			IF (OCTET_LENGTH(items$3) = 0) THEN
				LEAVE repeat$8;
			-- far = far_sides.pop()
			int$2 = OCTET_LENGTH(items$3) / 23;
			int$2 = IIF(int$2 + -1 >= 0, int$2 + -1, doom$index(-1, int$2));
			int$24 = CAST(SUBSTRING(items$3 FROM int$2 * 23 + 1 FOR 5) AS INTEGER);
			int$25 = CAST(SUBSTRING(items$3 FROM int$2 * 23 + 6 FOR 5) AS INTEGER);
			bool$3 = ASCII_VAL(SUBSTRING(items$3 FROM int$2 * 23 + 11 FOR 1)) = 1;
			int$26 = CAST(SUBSTRING(items$3 FROM int$2 * 23 + 12 FOR 6) AS INTEGER);
			int$27 = CAST(SUBSTRING(items$3 FROM int$2 * 23 + 18 FOR 6) AS INTEGER);
			items$3 = SUBSTRING(items$3 FROM 1 FOR int$2 * 23);
			-- return first < BEHIND and second < BEHIND and has_open_column(first + SLACK, second)  -- is_surely_seen in render/culling.py
			IF (int$26 < 1000) THEN
			BEGIN
				IF (int$27 < 1000) THEN
				BEGIN
					int$2 = int$26 + 2;
					-- has_open_column, as above
					IF (int$27 > 0) THEN
					BEGIN
						int$2 = MAXVALUE(int$2, 0);
						bool$4 = POSITION(x'00', SUBSTRING(columns FROM int$2 + 1 FOR MAXVALUE(int$27 - int$2, 0))) > 0;
					END
					ELSE bool$4 = FALSE;
				END
				ELSE
					-- is_surely_seen, as above
					bool$4 = FALSE;
			END
			ELSE bool$4 = FALSE;
			-- if is_surely_seen(far.first, far.second) or (not is_surely_hidden(far.first, far.second) and _check_bbox(_box_of(Node.get(far.node), far.is_front)) ):  -- render_bsp in render/bsp.py
			IF (NOT bool$4) THEN
			BEGIN
				-- is_surely_hidden, as above
				IF (int$26 >= 1000 OR int$27 >= 1000) THEN
					bool$4 = int$26 = 1000 AND int$27 = 1000;
				ELSE
				BEGIN
					int$2 = int$27 + 2;
					-- has_open_column, as above
					IF (int$2 > 0) THEN
					BEGIN
						int$26 = MAXVALUE(int$26, 0);
						bool$4 = POSITION(x'00', SUBSTRING(columns FROM int$26 + 1 FOR MAXVALUE(int$2 - int$26, 0))) > 0;
					END
					ELSE bool$4 = FALSE;
					-- is_surely_hidden, as above
					bool$4 = NOT bool$4;
				END
				-- render_bsp, as above
				IF (NOT bool$4) THEN
				BEGIN
					FOR SELECT front_top, front_bottom, front_left, front_right, back_top, back_bottom, back_left, back_right FROM node WHERE id = :int$25 INTO int$2, int$26, int$27, int$28, int$29, int$30, int$31, int$32 DO LEAVE;
					IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: node';
					-- _box_of, as above
					IF (NOT bool$3) THEN
					BEGIN
						int$27 = int$31;
						int$28 = int$32;
						int$26 = int$30;
						int$2 = int$29;
					END
					-- if box.holds_eye():  -- _check_bbox in render/bsp.py
					IF (int$27 < int$3 AND int$3 < int$28 AND int$26 < int$4 AND int$4 < int$2) THEN
					BEGIN
						-- child = far.child  -- render_bsp in render/bsp.py
						int$2 = int$24;
						LEAVE repeat$7;
					END
					ELSE
					BEGIN
						-- outline, as above
						bool$3 = int$3 <= int$27;
						bool$4 = int$4 >= int$2;
						bool$5 = NOT bool$3 AND int$3 >= int$28;
						bool$6 = NOT bool$4 AND int$4 <= int$26;
						int$25 = IIF(bool$6 OR bool$5 AND NOT bool$4, int$28, int$27);
						int$29 = IIF(bool$5 OR bool$4 AND NOT bool$3, int$2, int$26);
						-- point_to_angle, as above
						int$27 = BIN_SHR(BIN_SHL(IIF(bool$4 OR bool$5 AND NOT bool$6, int$28, int$27) - int$3, 32), 32);
						int$2 = BIN_SHR(BIN_SHL(IIF(bool$3 OR bool$4 AND NOT bool$5, int$2, int$26) - int$4, 32), 32);
						-- vector_angle, as above
						IF (int$27 = 0 AND int$2 = 0) THEN
							long$5 = 0;
						ELSE
						BEGIN
							long$5 = ABS(int$27);
							long$6 = ABS(int$2);
							bool$3 = long$5 > long$6;
							long$7 = MAXVALUE(long$5, long$6);
							int$26 = CAST(SUBSTRING(tantoangle$page.items FROM CAST(IIF(long$7 < 512, 2048, MINVALUE(CAST(BIN_AND(BIN_SHL(MINVALUE(long$5, long$6), 3), 4294967295) / BIN_SHR(long$7, 8) AS BIGINT), 2048)) AS INTEGER) * 9 + 1 FOR 9) AS INTEGER);
							IF (int$27 >= 0) THEN
								long$5 = IIF(int$2 >= 0, IIF(bool$3, int$26, 1073741823 - int$26), IIF(bool$3, BIN_AND(0 - int$26, 4294967295), int$26 + 3221225472));
							ELSE
								long$5 = IIF(int$2 >= 0, IIF(bool$3, 2147483647 - int$26, int$26 + 1073741824), IIF(bool$3, int$26 + 2147483648, 3221225471 - int$26));
						END
						-- point_to_angle, as above
						int$2 = BIN_SHR(BIN_SHL(int$25 - int$3, 32), 32);
						int$25 = BIN_SHR(BIN_SHL(int$29 - int$4, 32), 32);
						-- vector_angle, as above
						IF (int$2 = 0 AND int$25 = 0) THEN
							long$6 = 0;
						ELSE
						BEGIN
							long$6 = ABS(int$2);
							long$7 = ABS(int$25);
							bool$3 = long$6 > long$7;
							long$8 = MAXVALUE(long$6, long$7);
							int$26 = CAST(SUBSTRING(tantoangle$page.items FROM CAST(IIF(long$8 < 512, 2048, MINVALUE(CAST(BIN_AND(BIN_SHL(MINVALUE(long$6, long$7), 3), 4294967295) / BIN_SHR(long$8, 8) AS BIGINT), 2048)) AS INTEGER) * 9 + 1 FOR 9) AS INTEGER);
							IF (int$2 >= 0) THEN
								long$6 = IIF(int$25 >= 0, IIF(bool$3, int$26, 1073741823 - int$26), IIF(bool$3, BIN_AND(0 - int$26, 4294967295), int$26 + 3221225472));
							ELSE
								long$6 = IIF(int$25 >= 0, IIF(bool$3, 2147483647 - int$26, int$26 + 1073741824), IIF(bool$3, int$26 + 2147483648, 3221225471 - int$26));
						END
						-- if Angle(first - second) >= ANG180:  -- _check_bbox in render/bsp.py
						IF (BIN_AND(long$5 - long$6, 4294967295) >= 2147483648) THEN
						BEGIN
							-- render_bsp, as above
							int$2 = int$24;
							LEAVE repeat$7;
						END
						ELSE
						BEGIN
							-- columns_between, as above
							long$7 = BIN_AND(long$5 - long$6, 4294967295);
							long$5 = BIN_AND(long$5 - angle$2, 4294967295);
							long$6 = BIN_AND(long$6 - angle$2, 4294967295);
							long$8 = BIN_AND(long$5 + clip_angle, 4294967295) - long$4;
							long$9 = BIN_AND(clip_angle - long$6, 4294967295) - long$4;
							IF (long$8 > 0 AND long$8 >= long$7 OR long$9 > 0 AND long$9 >= long$7) THEN
							BEGIN
								int$2 = 0;
								int$25 = 0;
							END
							ELSE
							BEGIN
								IF (long$8 > 0) THEN int$2 = 0;
								ELSE
								BEGIN
									-- column_at, as above
									int$2 = BIN_SHR(BIN_AND(long$5 + 1073741824, 4294967295), 19);
									int$2 = IIF(int$2 < 4096, int$2, doom$index(int$2, 4096));
									int$2 = MAXVALUE(0, MINVALUE(BIN_SHR(int$14 - BIN_SHR(BIN_SHL(IIF(int$2 < 3200, CAST(SUBSTRING(finetangent$page.items FROM int$2 * 10 + 1 FOR 10) AS INTEGER), CAST(SUBSTRING(finetangent$2$page.items FROM int$2 * 10 + -31999 FOR 10) AS INTEGER)) * int$15, 16), 32), 16), int$8));
								END
								-- _project, as above
								long$5 = IIF(long$9 > 0, steady$4, long$6) + 1073741824;
								int$25 = BIN_SHR(BIN_AND(long$5, 4294967295), 19);
								int$25 = IIF(int$25 < 4096, int$25, doom$index(int$25, 4096));
								int$25 = BIN_SHR(int$14 - BIN_SHR(BIN_SHL(IIF(int$25 < 3200, CAST(SUBSTRING(finetangent$page.items FROM int$25 * 10 + 1 FOR 10) AS INTEGER), CAST(SUBSTRING(finetangent$2$page.items FROM int$25 * 10 + -31999 FOR 10) AS INTEGER)) * int$15, 16), 32), 16);
								-- columns_between, as above
								int$25 = MAXVALUE(0, MINVALUE(int$25, int$8));
							END
							-- has_open_column, as above
							IF (int$25 > 0) THEN
							BEGIN
								-- render_bsp, as above
								IF (POSITION(x'00', SUBSTRING(columns FROM int$2 + 1 FOR MAXVALUE(int$25 - int$2, 0))) > 0) THEN
								BEGIN
									int$2 = int$24;
									LEAVE repeat$7;
								END
							END
						END
					END
				END
			END
			ELSE
			BEGIN
				int$2 = int$24;
				LEAVE repeat$7;
			END
		END
	END
	-- for visplane in Visplane.where(height=0):  -- draw_planes in render/planes.py
	FOR SELECT id FROM visplane WHERE height = 0 AND flat = :game$sky_flat PLAN (visplane ORDER visplane$height) ORDER BY height, id INTO int$2 DO
	BEGIN
		-- _draw_plane(visplane)
		draw_plane(int$2);
	END
	-- for visplane in Visplane.all():
	FOR SELECT id FROM visplane WHERE flat <> :game$sky_flat PLAN (visplane ORDER visplane$id) ORDER BY id INTO int$2 DO
	BEGIN
		-- _draw_plane(visplane)
		draw_plane(int$2);
	END
	-- for sprite in sorted(VisSprite.all(), key=lambda s: (s.scale, s.sector_rank, s.link_rank)):  -- draw_sprites in render/sprites.py
	FOR SELECT id, thing, patch, x, y, z, top_z, "LEFT", "RIGHT", scale, first_column, column_step, shade FROM vis_sprite ORDER BY scale, sector_rank, link_rank, id INTO int$2, int$3, int$4, int$5, int$6, int$7, int$8, int$9, int$10, int$11, int$12, int$13, int$14 DO
	BEGIN
		-- if masked_walls.count == 0:  -- draw_masked_walls_behind in render/masked.py
		IF (masked_walls$count <> 0) THEN
		BEGIN
			-- for wall in MaskedWall.all():
			FOR SELECT id, seg, "LEFT", "RIGHT", max_scale, min_scale, projection_scale, projection_scale_step, projection_distance, projection_offset, projection_centre_angle, texture, texture_mid, light, tops FROM masked_wall WHERE "LEFT" < :int$10 AND "RIGHT" > :int$9 PLAN (masked_wall ORDER masked_wall$id) ORDER BY id INTO int$2, int$15, int$16, int$17, int$18, int$19, int$20, int$21, int$22, int$23, int$24, int$25, int$26, int$27, wall_tops DO
			BEGIN
				-- if (wall.left < right and wall.right > left and (wall.max_scale < scale or (wall.min_scale < scale and not point_on_seg_side(wall.seg, x, y))) ):
				IF (int$18 >= int$11) THEN
				BEGIN
					IF (int$19 < int$11) THEN
					BEGIN
						-- return point_on_side(x, y, seg.x1, seg.y1, Fixed(seg.x2 - seg.x1), Fixed(seg.y2 - seg.y1))  -- point_on_seg_side in render/masked.py
						FOR SELECT x1, y1, x2, y2 FROM seg WHERE id = :int$15 INTO int$18, int$19, int$28, int$29 DO LEAVE;
						IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: seg';
						int$28 = BIN_SHR(BIN_SHL(int$28 - int$18, 32), 32);
						int$29 = BIN_SHR(BIN_SHL(int$29 - int$19, 32), 32);
						-- point_on_side, as above
						IF (int$28 = 0) THEN
							bool$2 = IIF(int$5 <= int$18, int$29 > 0, int$29 < 0);
						ELSE IF (int$29 = 0) THEN
							bool$2 = IIF(int$6 <= int$19, int$28 < 0, int$28 > 0);
						ELSE
						BEGIN
							int$18 = BIN_SHR(BIN_SHL(int$5 - int$18, 32), 32);
							int$19 = BIN_SHR(BIN_SHL(int$6 - int$19, 32), 32);
							bool$2 = (int$29 < 0) <> (int$18 < 0);
							bool$2 = IIF(bool$2 <> ((int$28 < 0) <> (int$19 < 0)), bool$2, BIN_SHR(int$19 * CAST(BIN_SHR(int$28, 16) AS INTEGER), 16) >= BIN_SHR(CAST(BIN_SHR(int$29, 16) AS INTEGER) * int$18, 16));
						END
						-- draw_masked_walls_behind, as above
						bool$2 = NOT bool$2;
					END
					ELSE bool$2 = FALSE;
				END
				ELSE bool$2 = TRUE;
				IF (bool$2) THEN
				BEGIN
					-- _render_masked_seg_range(wall, max(left, wall.left), min(right, wall.right))
					int$18 = MAXVALUE(int$9, int$16);
					-- first, last = left - wall.left, right - wall.left  -- _render_masked_seg_range in render/masked.py
					int$19 = int$18 - int$16;
					int$16 = MINVALUE(int$10, int$17) - int$16;
					-- tops: Rows = wall.tops[first:last]
					int$17 = IIF(int$19 < 0, MAXVALUE(int$19 + OCTET_LENGTH(wall_tops), 0), int$19);
					tops$4 = SUBSTRING(wall_tops FROM int$17 + 1 FOR MAXVALUE(IIF(int$16 < 0, MAXVALUE(int$16 + OCTET_LENGTH(wall_tops), 0), int$16) - int$17, 0));
					-- bottoms: Rows = wall.bottoms[first:last]
					FOR SELECT bottoms FROM masked_wall WHERE id = :int$2 INTO wall_bottoms DO LEAVE;
					IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: masked_wall';
					int$17 = IIF(int$19 < 0, MAXVALUE(int$19 + OCTET_LENGTH(wall_bottoms), 0), int$19);
					bottoms$4 = SUBSTRING(wall_bottoms FROM int$17 + 1 FOR MAXVALUE(IIF(int$16 < 0, MAXVALUE(int$16 + OCTET_LENGTH(wall_bottoms), 0), int$16) - int$17, 0));
					-- if tops == bottoms:
					IF (tops$4 <> bottoms$4 OR OCTET_LENGTH(tops$4) <> OCTET_LENGTH(bottoms$4)) THEN
					BEGIN
						-- wall.bottoms = splice(wall.bottoms, first, tops)
						int$16 = IIF(int$19 >= 0 OR doom$overflow(), int$19, NULL);
						-- splice, as above
						int$17 = int$16 + OCTET_LENGTH(tops$4);
						-- _render_masked_seg_range, as above
						t$25 = SUBSTRING(wall_bottoms FROM 1 FOR int$16) || tops$4 || SUBSTRING(wall_bottoms FROM int$17 + 1 FOR MAXVALUE(OCTET_LENGTH(wall_bottoms) - int$17, 0));
						UPDATE masked_wall SET bottoms = IIF(OCTET_LENGTH(:t$25) <= 320 OR doom$overflow(), :t$25, NULL) WHERE id = :int$2;
						IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: masked_wall';
						-- output.masked_count += 1  -- next_order in render/output.py
						output$masked_count = output$masked_count + 1;
						-- put_wall(shown, Part.MASKED, wall.seg.id)  -- _render_masked_seg_range in render/masked.py
						put_wall(int$18, tops$4, bottoms$4, output$masked_count, int$25, int$26, int$27, CAST(int$20 + int$21 * int$19 AS INTEGER), int$21, int$22, int$23, int$24, 6, int$15);
					END
				END
			END
		END
		-- uniform_rows, as above
		tops$5 = RPAD(CAST(x'' AS VARBINARY(1)), MAXVALUE(MINVALUE(int$10 - int$9, 320), 0), x'00');
		bottoms$5 = RPAD(CAST(x'' AS VARBINARY(1)), MAXVALUE(MINVALUE(int$10 - int$9, 320), 0), ASCII_CHAR(window$height));
		-- for drawseg in [each for each in DrawSeg.all() if each.left < right and each.right > left and each.max_scale >= scale ]:  -- _draw_sprite in render/sprites.py
		FOR SELECT id, seg, "LEFT", "RIGHT", min_scale, top_silhouette, bottom_silhouette, tops, bottoms FROM draw_seg WHERE "LEFT" < :int$10 AND "RIGHT" > :int$9 AND max_scale >= :int$11 PLAN (draw_seg ORDER draw_seg$id) ORDER BY id INTO int$2, int$15, int$16, int$17, int$18, int$19, int$20, drawseg_tops, drawseg_bottoms DO
		BEGIN
			-- if drawseg.min_scale >= scale or point_on_seg_side(drawseg.seg, x, y):
			IF (int$18 < int$11) THEN
			BEGIN
				-- point_on_seg_side, as above
				FOR SELECT x1, y1, x2, y2 FROM seg WHERE id = :int$15 INTO int$2, int$18, int$21, int$22 DO LEAVE;
				IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: seg';
				int$15 = BIN_SHR(BIN_SHL(int$21 - int$2, 32), 32);
				int$21 = BIN_SHR(BIN_SHL(int$22 - int$18, 32), 32);
				-- point_on_side, as above
				IF (int$15 = 0) THEN
					bool$2 = IIF(int$5 <= int$2, int$21 > 0, int$21 < 0);
				ELSE IF (int$21 = 0) THEN
					bool$2 = IIF(int$6 <= int$18, int$15 < 0, int$15 > 0);
				ELSE
				BEGIN
					int$2 = BIN_SHR(BIN_SHL(int$5 - int$2, 32), 32);
					int$18 = BIN_SHR(BIN_SHL(int$6 - int$18, 32), 32);
					bool$2 = (int$21 < 0) <> (int$2 < 0);
					bool$2 = IIF(bool$2 <> ((int$15 < 0) <> (int$18 < 0)), bool$2, BIN_SHR(int$18 * CAST(BIN_SHR(int$15, 16) AS INTEGER), 16) >= BIN_SHR(CAST(BIN_SHR(int$21, 16) AS INTEGER) * int$2, 16));
				END
			END
			ELSE
				-- _draw_sprite, as above
				bool$2 = TRUE;
			IF (bool$2) THEN
			BEGIN
				-- start, stop = max(left, drawseg.left), min(right, drawseg.right)
				int$2 = MAXVALUE(int$9, int$16);
				-- first, last = start - drawseg.left, stop - drawseg.left
				int$15 = int$2 - int$16;
				int$16 = MINVALUE(int$10, int$17) - int$16;
				-- if top_z > drawseg.top_silhouette:
				IF (int$8 > int$19) THEN
				BEGIN
					-- tops = splice(tops, start - left, drawseg.tops[first:last])
					int$17 = IIF(int$15 < 0, MAXVALUE(int$15 + OCTET_LENGTH(drawseg_tops), 0), int$15);
					int$18 = IIF(int$2 - int$9 >= 0 OR doom$overflow(), int$2 - int$9, NULL);
					part$2 = SUBSTRING(drawseg_tops FROM int$17 + 1 FOR MAXVALUE(IIF(int$16 < 0, MAXVALUE(int$16 + OCTET_LENGTH(drawseg_tops), 0), int$16) - int$17, 0));
					-- splice, as above
					int$17 = int$18 + OCTET_LENGTH(part$2);
					t$26 = SUBSTRING(tops$5 FROM 1 FOR int$18) || part$2 || SUBSTRING(tops$5 FROM int$17 + 1 FOR MAXVALUE(OCTET_LENGTH(tops$5) - int$17, 0));
					tops$5 = IIF(OCTET_LENGTH(t$26) <= 320 OR doom$overflow(), t$26, NULL);
				END
				-- if z < drawseg.bottom_silhouette:  -- _draw_sprite in render/sprites.py
				IF (int$7 < int$20) THEN
				BEGIN
					-- bottoms = splice(bottoms, start - left, drawseg.bottoms[first:last])
					int$15 = IIF(int$15 < 0, MAXVALUE(int$15 + OCTET_LENGTH(drawseg_bottoms), 0), int$15);
					int$2 = IIF(int$2 - int$9 >= 0 OR doom$overflow(), int$2 - int$9, NULL);
					part$3 = SUBSTRING(drawseg_bottoms FROM int$15 + 1 FOR MAXVALUE(IIF(int$16 < 0, MAXVALUE(int$16 + OCTET_LENGTH(drawseg_bottoms), 0), int$16) - int$15, 0));
					-- splice, as above
					int$15 = int$2 + OCTET_LENGTH(part$3);
					t$27 = SUBSTRING(bottoms$5 FROM 1 FOR int$2) || part$3 || SUBSTRING(bottoms$5 FROM int$15 + 1 FOR MAXVALUE(OCTET_LENGTH(bottoms$5) - int$15, 0));
					bottoms$5 = IIF(OCTET_LENGTH(t$27) <= 320 OR doom$overflow(), t$27, NULL);
				END
			END
		END
		-- if bottoms != uniform_rows(0, right - left):  -- _draw_sprite in render/sprites.py
		t$28 = RPAD(CAST(x'' AS VARBINARY(1)), MAXVALUE(MINVALUE(int$10 - int$9, 320), 0), x'00');
		IF (bottoms$5 <> t$28 OR OCTET_LENGTH(bottoms$5) <> OCTET_LENGTH(t$28)) THEN
		BEGIN
			-- next_order, as above
			output$masked_count = output$masked_count + 1;
			-- shown = Sprite(left=left, tops=tops, bottoms=bottoms, order=next_order(), patch=sprite.patch.id, texture_mid=Fixed(top_z - camera.z), shade=sprite.shade, scale=scale, first_column=sprite.first_column,  -- _draw_sprite in render/sprites.py
			int$2 = BIN_SHR(BIN_SHL(int$8 - camera$z, 32), 32);
			-- if output.for_painter:  -- put_sprite in render/output.py
			IF (output$for_painter) THEN
				-- output.sprites.append(sprite)
				output$sprites = BLOB_APPEND(output$sprites, BIN_SHL(int$9, 32) + 100000002147483648 + BIN_SHL(OCTET_LENGTH(tops$5), 48) + output$masked_count, BIN_SHL(OCTET_LENGTH(bottoms$5), 32) + 100002147483648 + int$4 + BIN_SHL(int$14, 41), int$2 + 3147483648, int$11 + 3147483648, int$12 + 3147483648, int$13 + 3147483648, tops$5, bottoms$5);
			ELSE
			BEGIN
				-- trace.part, trace.owner, trace.picture = part, owner, sprite.patch
				frame_trace$part = 7;
				frame_trace$owner = int$3;
				frame_trace$picture = int$4;
				-- patch = SpritePatch.get(sprite.patch)  -- draw_vissprite in render/pixels/columns.py
				FOR SELECT width, outline_first_strip, outline_strip_bits, outline_plain_post FROM sprite_patch WHERE id = :int$4 INTO int$3, int$5, int$6, long$2 DO LEAVE;
				IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sprite_patch';
				-- step = abs(sprite.column_step) >> window.detail
				long$3 = BIN_SHR(ABS(int$13), window$detail);
				-- for n in range(len(sprite.tops)):
				int$4 = OCTET_LENGTH(tops$5);
				int$7 = 0;
				int$8 = OCTET_LENGTH(tops$5);
				int$10 = OCTET_LENGTH(bottoms$5);
				WHILE (int$7 < int$4) DO
				BEGIN
					-- top, bottom = sprite.tops[n], sprite.bottoms[n]
					int$15 = ASCII_VAL(SUBSTRING(tops$5 FROM IIF(int$7 < int$8, int$7, doom$index(int$7, int$8)) + 1 FOR 1));
					int$16 = ASCII_VAL(SUBSTRING(bottoms$5 FROM IIF(int$7 < int$10, int$7, doom$index(int$7, int$10)) + 1 FOR 1));
					-- column = sprite.first_column + n * sprite.column_step >> FRACBITS
					int$17 = BIN_SHR(int$12 + int$7 * int$13, 16);
					-- if top < bottom and 0 <= column < width:
					IF (int$15 < int$16 AND 0 <= int$17 AND int$17 < int$3) THEN
						-- _draw_masked_column(sprite.left + n, top, bottom, outline, column, sprite.texture_mid, sprite.scale, step, sprite.shade, )
						draw_masked_column(int$9 + int$7, int$15, int$16, int$5, int$6, long$2, int$17, int$2, int$11, CAST(long$3 AS INTEGER), int$14);
					-- draw_vissprite, as above
					int$7 = int$7 + 1;
				END
			END
		END
	END
	-- for wall in MaskedWall.all():  -- draw_remaining_masked_walls in render/masked.py
	FOR SELECT id, seg, "LEFT", "RIGHT", projection_scale, projection_scale_step, projection_distance, projection_offset, projection_centre_angle, texture, texture_mid, light, tops FROM masked_wall PLAN (masked_wall ORDER masked_wall$id) ORDER BY id INTO int$2, int$3, int$4, int$5, int$6, int$7, int$8, int$9, int$10, int$11, int$12, int$13, wall_tops$2 DO
	BEGIN
		-- _render_masked_seg_range, as above
		int$14 = int$4 - int$4;
		int$5 = int$5 - int$4;
		int$15 = IIF(int$14 < 0, MAXVALUE(int$14 + OCTET_LENGTH(wall_tops$2), 0), int$14);
		tops$8 = SUBSTRING(wall_tops$2 FROM int$15 + 1 FOR MAXVALUE(IIF(int$5 < 0, MAXVALUE(int$5 + OCTET_LENGTH(wall_tops$2), 0), int$5) - int$15, 0));
		FOR SELECT bottoms FROM masked_wall WHERE id = :int$2 INTO wall_bottoms$2 DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: masked_wall';
		int$15 = IIF(int$14 < 0, MAXVALUE(int$14 + OCTET_LENGTH(wall_bottoms$2), 0), int$14);
		bottoms$8 = SUBSTRING(wall_bottoms$2 FROM int$15 + 1 FOR MAXVALUE(IIF(int$5 < 0, MAXVALUE(int$5 + OCTET_LENGTH(wall_bottoms$2), 0), int$5) - int$15, 0));
		IF (tops$8 <> bottoms$8 OR OCTET_LENGTH(tops$8) <> OCTET_LENGTH(bottoms$8)) THEN
		BEGIN
			int$5 = IIF(int$14 >= 0 OR doom$overflow(), int$14, NULL);
			-- splice, as above
			int$15 = int$5 + OCTET_LENGTH(tops$8);
			-- _render_masked_seg_range, as above
			t$29 = SUBSTRING(wall_bottoms$2 FROM 1 FOR int$5) || tops$8 || SUBSTRING(wall_bottoms$2 FROM int$15 + 1 FOR MAXVALUE(OCTET_LENGTH(wall_bottoms$2) - int$15, 0));
			UPDATE masked_wall SET bottoms = IIF(OCTET_LENGTH(:t$29) <= 320 OR doom$overflow(), :t$29, NULL) WHERE id = :int$2;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: masked_wall';
			-- next_order, as above
			output$masked_count = output$masked_count + 1;
			-- _render_masked_seg_range, as above
			put_wall(int$4, tops$8, bottoms$8, output$masked_count, int$11, int$12, int$13, CAST(int$6 + int$7 * int$14 AS INTEGER), int$7, int$8, int$9, int$10, 6, int$3);
		END
	END
END

-- R_RenderPlayerView.
-- def render_player_view(target: Target, number: int | None, screenblocks: int, low_detail: bool, fuzz: int ) -> None:
DECLARE FUNCTION render_player_view (target INTEGER, number INTEGER, screenblocks INTEGER, low_detail BOOLEAN, fuzz INTEGER) RETURNS BOOLEAN AS
DECLARE t INTEGER;
DECLARE t_body INTEGER;
DECLARE t_view_z INTEGER;
DECLARE t_invisibility INTEGER;
DECLARE t_extra_light INTEGER;
DECLARE t_fixed_colormap INTEGER;
DECLARE t_body_x INTEGER;
DECLARE t_body_y INTEGER;
DECLARE t_body_angle BIGINT;
DECLARE t_body_sector INTEGER;
DECLARE sine_result INTEGER;
DECLARE cosine_result INTEGER;
DECLARE mapped_level_load INTEGER;
DECLARE mapped INTEGER;
DECLARE mapped_seen VARBINARY(4096);
DECLARE t_body_sector_light_level INTEGER;
DECLARE light INTEGER;
DECLARE holds BOOLEAN;
DECLARE psprite BIGINT;
DECLARE psprite$2 BIGINT;
DECLARE mapped$2 INTEGER;
BEGIN
	-- _begin(target, screenblocks, low_detail, fuzz)
	begin_(target, screenblocks, low_detail, fuzz);
	-- player = Player.get(game.console_player if number is None else number)
	IF (NOT game$is$read) THEN read$game();
	t = IIF(number IS NULL, game$console_player, number);
	FOR SELECT body, view_z, invisibility, extra_light, fixed_colormap FROM player WHERE id = :t INTO t_body, t_view_z, t_invisibility, t_extra_light, t_fixed_colormap DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: player';
	-- assert body is not None, "the player has not spawned"  -- mo in schema/things.py
	IF (t_body IS NULL) THEN EXCEPTION doom$error 'AssertionError: the player has not spawned';
	-- setup_frame(player.mo.x, player.mo.y, player.view_z, player.mo.angle)
	FOR SELECT x, y, angle, sector FROM mobj WHERE id = :t_body INTO t_body_x, t_body_y, t_body_angle, t_body_sector DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	-- camera.x = x  -- setup_frame in render/camera.py
	camera$x = t_body_x;
	-- camera.y = y
	camera$y = t_body_y;
	-- camera.z = z
	camera$z = t_view_z;
	-- camera.angle = angle
	camera$angle = t_body_angle;
	-- return FINESINE[angle >> ANGLETOFINESHIFT]  -- sine in maths.py
	sine_result = finesine$at(BIN_SHR(t_body_angle, 19));
	-- camera.sin = sine(angle)  -- setup_frame in render/camera.py
	camera$sin = sine_result;
	-- return FINESINE[(angle >> ANGLETOFINESHIFT) + FINEANGLES // 4]  -- cosine in maths.py
	cosine_result = finesine$at(BIN_SHR(t_body_angle, 19) + 2048);
	-- camera.cos = cosine(angle)  -- setup_frame in render/camera.py
	camera$cos = cosine_result;
	-- camera.depth = x * camera.cos + y * camera.sin
	camera$depth = t_body_x * cosine_result + t_body_y * sine_result;
	-- camera.across = x * camera.sin - y * camera.cos
	camera$across = t_body_x * sine_result - t_body_y * cosine_result;
	-- camera.extra_light = player.extra_light
	camera$extra_light = t_extra_light;
	-- camera.fixed_colormap = player.fixed_colormap
	camera$fixed_colormap = IIF(t_fixed_colormap >= 0 AND t_fixed_colormap <= 255 OR doom$overflow(), t_fixed_colormap, NULL);
	-- if target is not Target.TRACE:
	IF (target <> 2) THEN
	BEGIN
		-- mapped = MappedLines.find(game.tic % MAPPED_LINES_ROWS)  -- load_seen_lines in render/automap.py
		FOR SELECT level_load, id FROM mapped_lines WHERE id = BIN_AND(:game$tic, 3) INTO mapped_level_load, mapped DO LEAVE;
		IF (ROW_COUNT = 0) THEN mapped = NULL;
		-- if mapped is not None and mapped.level_load == level.loads:
		IF (NOT level$is$read) THEN read$level();
		IF (mapped IS NOT NULL AND mapped_level_load = level$loads) THEN
		BEGIN
			-- frame_lines.seen = mapped.seen.copy()
			FOR SELECT seen FROM mapped_lines WHERE id = :mapped INTO mapped_seen DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mapped_lines';
			frame_lines$seen = mapped_seen;
		END
		-- camera.marks_lines_seen = True
		camera$marks_lines_seen = TRUE;
	END
	-- _draw_world()
	draw_world();
	-- light = light_number(player.mo.sector.light_level)  -- draw_player_sprites in render/sprites.py
	FOR SELECT light_level FROM sector WHERE id = :t_body_sector INTO t_body_sector_light_level DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
	-- return max(0, min((light_level >> 4) + camera.extra_light + contrast, LIGHTLEVELS - 1))  -- light_number in render/lighting.py
	light = MAXVALUE(0, MINVALUE(BIN_SHR(t_body_sector_light_level, 4) + t_extra_light, 15));
	-- invisible = player.invisibility > FADING_TICS or player.invisibility & 8 != 0  -- draw_player_sprites in render/sprites.py
	holds = t_invisibility > 128 OR BIN_AND(t_invisibility, 8) <> 0;
	-- return Psprite.get(2 * self.id)  -- weapon_sprite in schema/things.py
	psprite = t * 2;
	IF (NOT EXISTS(SELECT id FROM psprite WHERE id = :psprite)) THEN EXCEPTION doom$error 'MissingRowError: psprite';
	-- _draw_psprite(player.weapon_sprite, light, invisible)  -- draw_player_sprites in render/sprites.py
	draw_psprite(psprite, light, holds);
	-- return Psprite.get(2 * self.id + 1)  -- flash_sprite in schema/things.py
	psprite$2 = t * 2 + 1;
	IF (NOT EXISTS(SELECT id FROM psprite WHERE id = :psprite$2)) THEN EXCEPTION doom$error 'MissingRowError: psprite';
	-- _draw_psprite(player.flash_sprite, light, invisible)  -- draw_player_sprites in render/sprites.py
	draw_psprite(psprite$2, light, holds);
	-- if frame_lines.grown:  -- store_seen_lines in render/automap.py
	IF (frame_lines$grown) THEN
	BEGIN
		-- mapped = MappedLines.find(game.tic % MAPPED_LINES_ROWS)
		FOR SELECT id FROM mapped_lines WHERE id = BIN_AND(:game$tic, 3) INTO mapped$2 DO LEAVE;
		IF (ROW_COUNT = 0) THEN mapped$2 = NULL;
		-- if mapped is None:
		IF (mapped$2 IS NULL) THEN
		BEGIN
			-- MappedLines(id=game.tic % MAPPED_LINES_ROWS, level_load=level.loads, seen=frame_lines.seen.copy())
			IF (NOT level$is$read) THEN read$level();
			INSERT INTO mapped_lines (id, level_load, seen) VALUES (BIN_AND(:game$tic, 3), :level$loads, :frame_lines$seen);
		END
		ELSE
		BEGIN
			-- mapped.seen = frame_lines.seen.copy()
			IF (NOT level$is$read) THEN read$level();
			UPDATE mapped_lines SET level_load = :level$loads, seen = :frame_lines$seen WHERE id = :mapped$2 AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mapped_lines';
		END
	END
END

-- def _draw_free_view(target: Target, x: Fixed, y: Fixed, angle: Angle, screenblocks: int, low_detail: bool ) -> None:
DECLARE FUNCTION draw_free_view (target INTEGER, x INTEGER, y INTEGER, angle BIGINT, screenblocks INTEGER, low_detail BOOLEAN) RETURNS BOOLEAN AS
DECLARE sector INTEGER;
DECLARE sector_floor_height INTEGER;
DECLARE sector_ceiling_height INTEGER;
DECLARE sine_result INTEGER;
DECLARE cosine_result INTEGER;
BEGIN
	-- _begin(target, screenblocks, low_detail, 0)
	begin_(target, screenblocks, low_detail, 0);
	-- sector = sector_at(x, y)
	sector = sector_at(x, y);
	-- setup_frame(x, y, Fixed(min(sector.floor_height + EYE_HEIGHT, sector.ceiling_height - HEADROOM)), angle)
	FOR SELECT floor_height, ceiling_height FROM sector WHERE id = :sector INTO sector_floor_height, sector_ceiling_height DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
	-- camera.x = x  -- setup_frame in render/camera.py
	camera$x = x;
	-- camera.y = y
	camera$y = y;
	-- camera.z = z
	camera$z = BIN_SHR(BIN_SHL(MINVALUE(sector_floor_height + 2686976, sector_ceiling_height - 262144), 32), 32);
	-- camera.angle = angle
	camera$angle = angle;
	-- return FINESINE[angle >> ANGLETOFINESHIFT]  -- sine in maths.py
	sine_result = finesine$at(BIN_SHR(angle, 19));
	-- camera.sin = sine(angle)  -- setup_frame in render/camera.py
	camera$sin = sine_result;
	-- return FINESINE[(angle >> ANGLETOFINESHIFT) + FINEANGLES // 4]  -- cosine in maths.py
	cosine_result = finesine$at(BIN_SHR(angle, 19) + 2048);
	-- camera.cos = cosine(angle)  -- setup_frame in render/camera.py
	camera$cos = cosine_result;
	-- camera.depth = x * camera.cos + y * camera.sin
	camera$depth = x * cosine_result + y * sine_result;
	-- camera.across = x * camera.sin - y * camera.cos
	camera$across = x * sine_result - y * cosine_result;
	-- _draw_world()
	draw_world();
END
