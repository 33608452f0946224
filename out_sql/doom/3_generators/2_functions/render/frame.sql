-- Written by `doomc build`. Do not edit: change the Python and build again.
-- The functions of render/frame.py, in doom$generators. It does not load alone: see 0_index.sql.

-- def _begin(target: Target, screenblocks: int, low_detail: bool, fuzz: int) -> None:
DECLARE FUNCTION begin_ (target INTEGER, screenblocks INTEGER, low_detail BOOLEAN, fuzz INTEGER) RETURNS BOOLEAN AS
DECLARE position_ INTEGER;
DECLARE t INTEGER;
DECLARE remainder INTEGER;
DECLARE blank VARBINARY(32000);
BEGIN
	-- if game.phase is not Phase.LEVEL:
	IF (game$phase <> 1) THEN
		EXCEPTION doom$error 'ValueError: there is no frame, as no level is being played';
	-- if loaded_graphics.digest == "":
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
	-- window.centre_x = window.width // 2 * FRACUNIT
	window$centre_x = CAST(BIN_SHR(window$width, 1) AS INTEGER) * 65536;
	-- window.centre_y = window.horizon * FRACUNIT
	window$centre_y = window$horizon * 65536;
	-- window.focal_length = fixed_div(window.centre_x, _EDGE_TANGENT)
	window$focal_length = BIN_SHL(window$centre_x, 16) / 65586;
	-- window.first_column = _FIRST_COLUMNS[window.width]
	position_ = (SELECT ASCII_VAL(SUBSTRING(items FROM :window$width - 48 + 1 FOR 1)) FROM doom$first_columns_keys$2ff9ee78) + -1;
	IF (position_ < 0) THEN EXCEPTION doom$error 'KeyError: no such key in _FIRST_COLUMNS';
	window$first_column = CAST(SUBSTRING(_octets '   0  48 112 192 288 400 528 672 8321024124815041792' FROM position_ * 4 + 1 FOR 4) AS INTEGER);
	-- window.clip_angle = column_angle(0)
	t = BIN_SHL((SELECT CAST(SUBSTRING(items FROM :window$first_column * 5 + 1 FOR 5) AS INTEGER) FROM doom$column_angles$27db1e51), 19);
	window$clip_angle = BIN_AND(t, 4294967295);
	-- output.target = target
	output$target = target;
	-- output.fuzz_phase = fuzz % FUZZ_PERIOD
	remainder = MOD(fuzz, 50);
	output$fuzz_phase = remainder + IIF(remainder < 0, 50, 0);
	-- if target is Target.PIXELS:
	IF (target = 1) THEN
	BEGIN
		-- if not loaded_graphics.has_texels:  -- clear_canvas in render/canvas.py
		IF (NOT loaded_graphics$has_texels) THEN
			EXCEPTION doom$error 'ValueError: the texels are not loaded: run doomc load with an IWAD';
		-- blank = b"\0" * HALF_BYTES
		blank = RPAD(CAST(x'' AS VARBINARY(1)), 32000, x'00');
		-- picture.left = blank
		canvas$left = blank;
		-- picture.right = blank
		canvas$right = blank;
		-- picture.upper_spans = blank
		canvas$upper_spans = blank;
		-- picture.lower_spans = blank
		canvas$lower_spans = blank;
		-- picture.band = blank[:BAND_BYTES]
		canvas$band = SUBSTRING(blank FROM 1 FOR 1600);
	END
END

-- def _draw_world() -> None:
DECLARE FUNCTION draw_world RETURNS BOOLEAN AS
DECLARE t VARBINARY(1);
DECLARE t$3 VARBINARY(32765);
DECLARE far_sides VARBINARY(7680);
DECLARE child INTEGER;
DECLARE x INTEGER;
DECLARE y INTEGER;
DECLARE steady BIGINT;
DECLARE angle$4 BIGINT;
DECLARE clip_angle BIGINT;
DECLARE steady$2 INTEGER;
DECLARE focal_length INTEGER;
DECLARE width INTEGER;
DECLARE steady$3 BIGINT;
DECLARE sectors_length INTEGER;
DECLARE cos INTEGER;
DECLARE sin INTEGER;
DECLARE extra_light INTEGER;
DECLARE steady$4 BIGINT;
DECLARE time_ INTEGER;
DECLARE centre_x INTEGER;
DECLARE detail INTEGER;
DECLARE z INTEGER;
DECLARE sky_flat INTEGER;
DECLARE steady$5 BIGINT;
DECLARE first_column INTEGER;
DECLARE steady$6 INTEGER;
DECLARE height INTEGER;
DECLARE steady$7 INTEGER;
DECLARE marks_lines_seen BOOLEAN;
DECLARE steady$8 BOOLEAN;
DECLARE steady$9 BIGINT;
DECLARE child_x INTEGER;
DECLARE child_y INTEGER;
DECLARE child_dx INTEGER;
DECLARE child_dy INTEGER;
DECLARE child_front INTEGER;
DECLARE child_back INTEGER;
DECLARE child_front_top INTEGER;
DECLARE child_front_bottom INTEGER;
DECLARE child_front_left INTEGER;
DECLARE child_front_right INTEGER;
DECLARE child_back_top INTEGER;
DECLARE child_back_bottom INTEGER;
DECLARE child_back_left INTEGER;
DECLARE child_back_right INTEGER;
DECLARE point_on_side_result BOOLEAN;
DECLARE east INTEGER;
DECLARE north INTEGER;
DECLARE left_negative BOOLEAN;
DECLARE box_1 INTEGER;
DECLARE box_2 INTEGER;
DECLARE box_3 INTEGER;
DECLARE box_4 INTEGER;
DECLARE far_child INTEGER;
DECLARE west BOOLEAN;
DECLARE north$2 BOOLEAN;
DECLARE east$2 BOOLEAN;
DECLARE south BOOLEAN;
DECLARE start_ INTEGER;
DECLARE stop INTEGER;
DECLARE x2 INTEGER;
DECLARE y2 INTEGER;
DECLARE dx$2 INTEGER;
DECLARE dy$2 INTEGER;
DECLARE vector_angle_result BIGINT;
DECLARE abs_dx BIGINT;
DECLARE abs_dy BIGINT;
DECLARE shallow BOOLEAN;
DECLARE run BIGINT;
DECLARE angle INTEGER;
DECLARE dx$3 INTEGER;
DECLARE dy$3 INTEGER;
DECLARE vector_angle_result$2 BIGINT;
DECLARE abs_dx$2 BIGINT;
DECLARE abs_dy$2 BIGINT;
DECLARE shallow$2 BOOLEAN;
DECLARE run$2 BIGINT;
DECLARE angle$2 INTEGER;
DECLARE span BIGINT;
DECLARE view_ BIGINT;
DECLARE left$2 BIGINT;
DECLARE right$2 BIGINT;
DECLARE past_left BIGINT;
DECLARE past_right BIGINT;
DECLARE columns_between_1 INTEGER;
DECLARE columns_between_2 INTEGER;
DECLARE chosen INTEGER;
DECLARE t$4 INTEGER;
DECLARE place$2 INTEGER;
DECLARE t$5 BIGINT;
DECLARE t$6 INTEGER;
DECLARE place$3 INTEGER;
DECLARE project_result INTEGER;
DECLARE number_sector INTEGER;
DECLARE number_first_seg INTEGER;
DECLARE number_seg_count INTEGER;
DECLARE number_sector_floor_height INTEGER;
DECLARE number_sector_ceiling_height INTEGER;
DECLARE number_sector_floor_pic INTEGER;
DECLARE number_sector_ceiling_pic INTEGER;
DECLARE number_sector_light_level INTEGER;
DECLARE bits INTEGER;
DECLARE bit INTEGER;
DECLARE thing INTEGER;
DECLARE thing_x INTEGER;
DECLARE thing_y INTEGER;
DECLARE thing_z INTEGER;
DECLARE thing_angle BIGINT;
DECLARE thing_flags INTEGER;
DECLARE thing_next_state INTEGER;
DECLARE thing_sprite INTEGER;
DECLARE thing_frame INTEGER;
DECLARE thing_state_ends INTEGER;
DECLARE thing_due INTEGER;
DECLARE thing_linked BIGINT;
DECLARE east$3 INTEGER;
DECLARE north$3 INTEGER;
DECLARE depth INTEGER;
DECLARE across INTEGER;
DECLARE far INTEGER;
DECLARE dx$4 INTEGER;
DECLARE dy$4 INTEGER;
DECLARE vector_angle_result$3 BIGINT;
DECLARE abs_dx$3 BIGINT;
DECLARE abs_dy$3 BIGINT;
DECLARE shallow$3 BOOLEAN;
DECLARE run$3 BIGINT;
DECLARE angle$3 INTEGER;
DECLARE t$7 BIGINT;
DECLARE turn BIGINT;
DECLARE thing_next_state_tics INTEGER;
DECLARE thing_next_state_loop_tics INTEGER;
DECLARE current_ INTEGER;
DECLARE now BIGINT;
DECLARE t$8 BIGINT;
DECLARE t$9 INTEGER;
DECLARE remainder INTEGER;
DECLARE ends BIGINT;
DECLARE current_next INTEGER;
DECLARE current_loop_tics INTEGER;
DECLARE next_tics INTEGER;
DECLARE frame INTEGER;
DECLARE pose_of_ends INTEGER;
DECLARE number$2 INTEGER;
DECLARE patch_width INTEGER;
DECLARE patch_left_offset INTEGER;
DECLARE patch_top_offset INTEGER;
DECLARE patch INTEGER;
DECLARE column_scale INTEGER;
DECLARE edge INTEGER;
DECLARE left$4 INTEGER;
DECLARE right$3 INTEGER;
DECLARE scale INTEGER;
DECLARE shade INTEGER;
DECLARE chosen$3 INTEGER;
DECLARE t$10 INTEGER;
DECLARE x$5 INTEGER;
DECLARE y$5 INTEGER;
DECLARE second_ BIGINT;
DECLARE t$2 BIGINT;
DECLARE seg INTEGER;
DECLARE seg_x1 INTEGER;
DECLARE seg_y1 INTEGER;
DECLARE seg_x2 INTEGER;
DECLARE seg_y2 INTEGER;
DECLARE seg_angle BIGINT;
DECLARE seg_offset INTEGER;
DECLARE seg_line INTEGER;
DECLARE seg_side INTEGER;
DECLARE seg_back INTEGER;
DECLARE seg_flags INTEGER;
DECLARE chosen$4 BIGINT;
DECLARE dx$5 INTEGER;
DECLARE dy$5 INTEGER;
DECLARE vector_angle_result$4 BIGINT;
DECLARE abs_dx$4 BIGINT;
DECLARE abs_dy$4 BIGINT;
DECLARE shallow$4 BOOLEAN;
DECLARE run$4 BIGINT;
DECLARE angle$5 INTEGER;
DECLARE dx$6 INTEGER;
DECLARE dy$6 INTEGER;
DECLARE vector_angle_result$5 BIGINT;
DECLARE abs_dx$5 BIGINT;
DECLARE abs_dy$5 BIGINT;
DECLARE shallow$5 BOOLEAN;
DECLARE run$5 BIGINT;
DECLARE angle$6 INTEGER;
DECLARE span$2 BIGINT;
DECLARE view$2 BIGINT;
DECLARE left$5 BIGINT;
DECLARE right$4 BIGINT;
DECLARE past_left$2 BIGINT;
DECLARE past_right$2 BIGINT;
DECLARE start$2 INTEGER;
DECLARE stop$2 INTEGER;
DECLARE chosen$5 INTEGER;
DECLARE t$11 INTEGER;
DECLARE place$4 INTEGER;
DECLARE t$12 BIGINT;
DECLARE t$13 INTEGER;
DECLARE place$5 INTEGER;
DECLARE project_result$2 INTEGER;
DECLARE found INTEGER;
DECLARE back_floor INTEGER;
DECLARE back_ceiling INTEGER;
DECLARE back_floor_pic INTEGER;
DECLARE back_ceiling_pic INTEGER;
DECLARE back_light_level INTEGER;
DECLARE solid BOOLEAN;
DECLARE seg_back_floor_height INTEGER;
DECLARE seg_back_ceiling_height INTEGER;
DECLARE seg_back_floor_pic INTEGER;
DECLARE seg_back_ceiling_pic INTEGER;
DECLARE seg_back_light_level INTEGER;
DECLARE seg_side_mid_texture INTEGER;
DECLARE left$6 INTEGER;
DECLARE columns VARBINARY(321);
DECLARE steady$10 BIGINT;
DECLARE steady$11 BOOLEAN;
DECLARE front_ceiling INTEGER;
DECLARE front_floor INTEGER;
DECLARE steady$12 BOOLEAN;
DECLARE steady$13 BOOLEAN;
DECLARE steady$14 BOOLEAN;
DECLARE steady$15 BOOLEAN;
DECLARE steady$16 BOOLEAN;
DECLARE steady$17 BOOLEAN;
DECLARE steady$18 BIGINT;
DECLARE steady$19 INTEGER;
DECLARE steady$20 INTEGER;
DECLARE steady$21 INTEGER;
DECLARE steady$22 INTEGER;
DECLARE steady$23 INTEGER;
DECLARE found$2 INTEGER;
DECLARE right$5 INTEGER;
DECLARE one_sided BOOLEAN;
DECLARE seg_side_base_offset INTEGER;
DECLARE seg_side_row_offset INTEGER;
DECLARE seg_side_top_texture INTEGER;
DECLARE seg_side_bottom_texture INTEGER;
DECLARE seg_side_scroll INTEGER;
DECLARE far$2 INTEGER;
DECLARE bottom_unpegged BOOLEAN;
DECLARE ceiling INTEGER;
DECLARE upper_end INTEGER;
DECLARE upper_texture INTEGER;
DECLARE upper_peg BIGINT;
DECLARE upper_stands BOOLEAN;
DECLARE lower_texture INTEGER;
DECLARE lower_peg BIGINT;
DECLARE marks_ceiling BOOLEAN;
DECLARE marks_floor BOOLEAN;
DECLARE closed_above BOOLEAN;
DECLARE closed_below BOOLEAN;
DECLARE stands BOOLEAN;
DECLARE offset$2 BIGINT;
DECLARE normal BIGINT;
DECLARE turn$2 BIGINT;
DECLARE offset_angle INTEGER;
DECLARE dx$7 INTEGER;
DECLARE dy$7 INTEGER;
DECLARE longer INTEGER;
DECLARE shorter INTEGER;
DECLARE chosen$6 INTEGER;
DECLARE t$14 INTEGER;
DECLARE b INTEGER;
DECLARE fixed_div_result$2 INTEGER;
DECLARE distance INTEGER;
DECLARE along INTEGER;
DECLARE facing BIGINT;
DECLARE t$15 INTEGER;
DECLARE ray BIGINT;
DECLARE place$6 INTEGER;
DECLARE numerator INTEGER;
DECLARE place$7 INTEGER;
DECLARE denominator INTEGER;
DECLARE scale$2 INTEGER;
DECLARE fixed_div_result$3 INTEGER;
DECLARE last_scale INTEGER;
DECLARE step INTEGER;
DECLARE t$16 INTEGER;
DECLARE t$17 INTEGER;
DECLARE ray$2 BIGINT;
DECLARE place$8 INTEGER;
DECLARE numerator$2 INTEGER;
DECLARE place$9 INTEGER;
DECLARE denominator$2 INTEGER;
DECLARE fixed_div_result$4 INTEGER;
DECLARE projection_offset INTEGER;
DECLARE projection_facing INTEGER;
DECLARE old_tops VARBINARY(320);
DECLARE old_bottoms VARBINARY(320);
DECLARE tops VARBINARY(320);
DECLARE bottoms VARBINARY(320);
DECLARE above INTEGER;
DECLARE edge_row BIGINT;
DECLARE edge_step INTEGER;
DECLARE closed VARBINARY(320);
DECLARE crossed BOOLEAN;
DECLARE row_ BIGINT;
DECLARE x$6 INTEGER;
DECLARE high BIGINT;
DECLARE mark_plane_plane INTEGER;
DECLARE mark_plane_left INTEGER;
DECLARE mark_plane_right INTEGER;
DECLARE t$18 VARBINARY(1);
DECLARE bottoms$2 VARBINARY(320);
DECLARE closed$2 VARBINARY(320);
DECLARE row$2 BIGINT;
DECLARE x$7 INTEGER;
DECLARE high$2 BIGINT;
DECLARE above$2 INTEGER;
DECLARE closed$3 VARBINARY(320);
DECLARE crossed$2 BOOLEAN;
DECLARE row$3 BIGINT;
DECLARE x$8 INTEGER;
DECLARE low BIGINT;
DECLARE mark_plane_plane$2 INTEGER;
DECLARE mark_plane_left$2 INTEGER;
DECLARE mark_plane_right$2 INTEGER;
DECLARE tops$2 VARBINARY(320);
DECLARE closed$4 VARBINARY(320);
DECLARE row$4 BIGINT;
DECLARE x$9 INTEGER;
DECLARE low$2 BIGINT;
DECLARE ends$2 VARBINARY(320);
DECLARE above$3 INTEGER;
DECLARE edge_row$2 BIGINT;
DECLARE edge_step$2 INTEGER;
DECLARE closed$5 VARBINARY(320);
DECLARE row$5 BIGINT;
DECLARE x$10 INTEGER;
DECLARE high$3 BIGINT;
DECLARE above$4 INTEGER;
DECLARE edge_row$3 BIGINT;
DECLARE edge_step$3 INTEGER;
DECLARE closed$6 VARBINARY(320);
DECLARE row$6 BIGINT;
DECLARE x$11 INTEGER;
DECLARE low$3 BIGINT;
DECLARE at_ INTEGER;
DECLARE t$19 VARBINARY(32765);
DECLARE bits$2 INTEGER;
DECLARE bit$2 INTEGER;
DECLARE chosen$7 INTEGER;
DECLARE chosen$8 INTEGER;
DECLARE masked BOOLEAN;
DECLARE above$5 INTEGER;
DECLARE below INTEGER;
DECLARE t$20 VARBINARY(1);
DECLARE chosen$9 VARBINARY(320);
DECLARE chosen$10 VARBINARY(320);
DECLARE last_min_scale INTEGER;
DECLARE last_max_scale INTEGER;
DECLARE last_seg_x1 INTEGER;
DECLARE last_seg_y1 INTEGER;
DECLARE last_seg_x2 INTEGER;
DECLARE last_seg_y2 INTEGER;
DECLARE last_seg_side INTEGER;
DECLARE last_seg_front INTEGER;
DECLARE last_seg_flags INTEGER;
DECLARE last_seg_side_row_offset INTEGER;
DECLARE last_seg_side_mid_texture INTEGER;
DECLARE last_seg_side_mid_texture_cycle_start INTEGER;
DECLARE last_seg_side_mid_texture_cycle_length INTEGER;
DECLARE last_seg_side_mid_texture_cycle_tics INTEGER;
DECLARE cycle_frame_result BIGINT;
DECLARE cycle_frame_result_height INTEGER;
DECLARE last_seg_front_floor_height INTEGER;
DECLARE last_seg_front_light_level INTEGER;
DECLARE top$2 BIGINT;
DECLARE last_seg_front_ceiling_height INTEGER;
DECLARE chosen$11 INTEGER;
DECLARE found$3 INTEGER;
DECLARE t$21 VARBINARY(959);
DECLARE columns$2 VARBINARY(321);
DECLARE t$22 INTEGER;
DECLARE position_ INTEGER;
DECLARE start$3 INTEGER;
DECLARE popped INTEGER;
DECLARE popped$2 INTEGER;
DECLARE popped$3 INTEGER;
DECLARE plane INTEGER;
DECLARE plane_height INTEGER;
DECLARE plane_flat INTEGER;
DECLARE plane_light_level INTEGER;
DECLARE plane_left INTEGER;
DECLARE plane_right INTEGER;
DECLARE plane_tops VARBINARY(320);
DECLARE plane_bottoms VARBINARY(320);
DECLARE tops$5 VARBINARY(320);
DECLARE bottoms$5 VARBINARY(320);
DECLARE sky_texture_column_mask INTEGER;
DECLARE sky_texture_texels INTEGER;
DECLARE step$2 INTEGER;
DECLARE facing$2 INTEGER;
DECLARE bound INTEGER;
DECLARE x$12 INTEGER;
DECLARE steady$24 BIGINT;
DECLARE first_column$2 INTEGER;
DECLARE steady$25 BOOLEAN;
DECLARE t$23 INTEGER;
DECLARE t$24 INTEGER;
DECLARE word BIGINT;
DECLARE plane_flat_cycle_start INTEGER;
DECLARE plane_flat_cycle_length INTEGER;
DECLARE plane_flat_cycle_tics INTEGER;
DECLARE t$25 BIGINT;
DECLARE flat$3 INTEGER;
DECLARE height$3 INTEGER;
DECLARE far$3 INTEGER;
DECLARE rightward BIGINT;
DECLARE place$10 INTEGER;
DECLARE a INTEGER;
DECLARE east_per_column INTEGER;
DECLARE place$11 INTEGER;
DECLARE a$2 INTEGER;
DECLARE south_per_column INTEGER;
DECLARE facing$3 INTEGER;
DECLARE slope_numerator INTEGER;
DECLARE ends$3 VARBINARY(1280);
DECLARE open_top INTEGER;
DECLARE open_bottom INTEGER;
DECLARE more_tops VARBINARY(321);
DECLARE more_bottoms VARBINARY(321);
DECLARE count$7 INTEGER;
DECLARE top$3 INTEGER;
DECLARE bottom$2 INTEGER;
DECLARE horizon INTEGER;
DECLARE steady$26 BIGINT;
DECLARE steady$27 BIGINT;
DECLARE x$2 INTEGER;
DECLARE steady$28 BOOLEAN;
DECLARE fixed_colormap INTEGER;
DECLARE steady$29 BOOLEAN;
DECLARE t$26 INTEGER;
DECLARE x$13 INTEGER;
DECLARE y$6 INTEGER;
DECLARE dist_scale INTEGER;
DECLARE t$27 INTEGER;
DECLARE direction INTEGER;
DECLARE place$12 INTEGER;
DECLARE east$4 INTEGER;
DECLARE north$4 INTEGER;
DECLARE steady$30 BIGINT;
DECLARE distance$2 INTEGER;
DECLARE length INTEGER;
DECLARE t$28 BIGINT;
DECLARE place BIGINT;
DECLARE t$29 INTEGER;
DECLARE t$30 INTEGER;
DECLARE t$31 BIGINT;
DECLARE stepping BIGINT;
DECLARE bound$2 INTEGER;
DECLARE row$7 INTEGER;
DECLARE row$8 INTEGER;
DECLARE sprite$2 INTEGER;
DECLARE sprite_thing INTEGER;
DECLARE sprite_patch INTEGER;
DECLARE sprite_x INTEGER;
DECLARE sprite_y INTEGER;
DECLARE sprite_z INTEGER;
DECLARE sprite_top_z INTEGER;
DECLARE sprite_left INTEGER;
DECLARE sprite_right INTEGER;
DECLARE sprite_unclipped_left INTEGER;
DECLARE sprite_scale INTEGER;
DECLARE sprite_column_step INTEGER;
DECLARE sprite_shade INTEGER;
DECLARE wall INTEGER;
DECLARE wall_seg INTEGER;
DECLARE wall_left INTEGER;
DECLARE wall_right INTEGER;
DECLARE wall_max_scale INTEGER;
DECLARE wall_min_scale INTEGER;
DECLARE wall_seg_x1 INTEGER;
DECLARE wall_seg_y1 INTEGER;
DECLARE wall_seg_x2 INTEGER;
DECLARE wall_seg_y2 INTEGER;
DECLARE dx$8 INTEGER;
DECLARE dy$8 INTEGER;
DECLARE point_on_side_result$2 BOOLEAN;
DECLARE east$5 INTEGER;
DECLARE north$5 INTEGER;
DECLARE left_negative$2 BOOLEAN;
DECLARE tops$6 VARBINARY(320);
DECLARE t$32 VARBINARY(1);
DECLARE bottoms$6 VARBINARY(320);
DECLARE drawseg INTEGER;
DECLARE drawseg_seg INTEGER;
DECLARE drawseg_left INTEGER;
DECLARE drawseg_right INTEGER;
DECLARE drawseg_min_scale INTEGER;
DECLARE drawseg_top_silhouette INTEGER;
DECLARE drawseg_bottom_silhouette INTEGER;
DECLARE drawseg_tops VARBINARY(320);
DECLARE drawseg_bottoms VARBINARY(320);
DECLARE drawseg_seg_x1 INTEGER;
DECLARE drawseg_seg_y1 INTEGER;
DECLARE drawseg_seg_x2 INTEGER;
DECLARE drawseg_seg_y2 INTEGER;
DECLARE dx$9 INTEGER;
DECLARE dy$9 INTEGER;
DECLARE point_on_side_result$3 BOOLEAN;
DECLARE east$6 INTEGER;
DECLARE north$6 INTEGER;
DECLARE left_negative$3 BOOLEAN;
DECLARE holds$8 BOOLEAN;
DECLARE start$7 INTEGER;
DECLARE stop$3 INTEGER;
DECLARE bound$3 INTEGER;
DECLARE bound$4 INTEGER;
DECLARE start$8 INTEGER;
DECLARE right$12 INTEGER;
DECLARE t$33 VARBINARY(960);
DECLARE bound$5 INTEGER;
DECLARE bound$6 INTEGER;
DECLARE start$9 INTEGER;
DECLARE right$13 INTEGER;
DECLARE t$34 VARBINARY(960);
DECLARE t$35 VARBINARY(320);
DECLARE wall$2 INTEGER;
DECLARE wall_left$2 INTEGER;
DECLARE wall_right$2 INTEGER;
DECLARE tantoangle$page CURSOR FOR (SELECT items FROM doom$tantoangle$2084a352);
DECLARE finetangent$2$page CURSOR FOR (SELECT items FROM doom$finetangent$2$d4a08921);
DECLARE finetangent$page CURSOR FOR (SELECT items FROM doom$finetangent$7ad3c6d9);
DECLARE finesine$page CURSOR FOR (SELECT items FROM doom$finesine$ca0aa073);
DECLARE column_angles$page CURSOR FOR (SELECT items FROM doom$column_angles$27db1e51);
DECLARE finesine$2$page CURSOR FOR (SELECT items FROM doom$finesine$2$aa3d161c);
DECLARE column_angles$page$2 CURSOR FOR (SELECT items FROM doom$column_angles$27db1e51);
DECLARE finesine$2$page$2 CURSOR FOR (SELECT items FROM doom$finesine$2$aa3d161c);
DECLARE finesine$page$2 CURSOR FOR (SELECT items FROM doom$finesine$ca0aa073);
DECLARE dist_scales$page CURSOR FOR (SELECT items FROM doom$dist_scales$2c5ed162);
BEGIN
	-- clip.columns = OPEN * (SCREEN_WIDTH + 1)  -- clear_clip in render/clipping.py
	clip$columns = RPAD(CAST(x'' AS VARBINARY(1)), 321, x'00');
	-- clip.tops = uniform_rows(0, SCREEN_WIDTH)
	clip$tops = RPAD(CAST(x'' AS VARBINARY(1)), 320, x'00');
	-- clip.bottoms = uniform_rows(window.height, SCREEN_WIDTH)
	t = ASCII_CHAR(window$height);
	clip$bottoms = RPAD(CAST(x'' AS VARBINARY(1)), OCTET_LENGTH(t) * 320, t);
	-- visited.sectors = bytearray(b"\0" * (sector_count // 8 + 1))  -- clear_sprites in render/sprites.py
	t$3 = RPAD(CAST(x'' AS VARBINARY(1)), IIF(1 * CAST(MAXVALUE(BIN_SHR(level$sector_count, 3) + 1, 0) AS INTEGER) <= 32765 OR doom$overflow(), 1 * CAST(MAXVALUE(BIN_SHR(level$sector_count, 3) + 1, 0) AS INTEGER), NULL), x'00');
	visited_sectors$sectors = IIF(OCTET_LENGTH(t$3) <= 4096 OR doom$outgrown('visited_sectors.sectors holds at most 4096 bytes'), t$3, NULL);
	-- far_sides: Annotated[list[Branch], MaxLen(MAX_DEPTH)] = []  -- render_bsp in render/bsp.py
	far_sides = x'';
	-- child = level.root
	child = level$root;
	-- while True:
	x = camera$x;
	y = camera$y;
	steady = window$clip_angle * 2;
	angle$4 = camera$angle;
	clip_angle = window$clip_angle;
	steady$2 = window$centre_x + 65535;
	focal_length = window$focal_length;
	width = window$width;
	steady$3 = BIN_AND(0 - window$clip_angle, 4294967295);
	sectors_length = OCTET_LENGTH(visited_sectors$sectors);
	cos = camera$cos;
	sin = camera$sin;
	extra_light = camera$extra_light;
	steady$4 = level$time + 1;
	time_ = level$time;
	centre_x = window$centre_x;
	detail = window$detail;
	z = camera$z;
	sky_flat = game$sky_flat;
	steady$5 = camera$angle + 1073741824;
	first_column = window$first_column;
	steady$6 = BIN_SHL(window$horizon, 12) + 4095;
	height = window$height;
	steady$7 = BIN_SHL(window$horizon, 12) + 4096;
	marks_lines_seen = camera$marks_lines_seen;
	steady$8 = level$time = 0;
	steady$9 = level$time - 1;
	OPEN tantoangle$page; FETCH tantoangle$page;
	OPEN finetangent$2$page; FETCH finetangent$2$page;
	OPEN finetangent$page; FETCH finetangent$page;
	OPEN finesine$page; FETCH finesine$page;
	OPEN column_angles$page; FETCH column_angles$page;
	OPEN finesine$2$page; FETCH finesine$2$page;
	repeat$5: WHILE (TRUE) DO
	BEGIN
		-- while child < SUBSECTOR_BIT:
		WHILE (child < 32768) DO
		BEGIN
			-- node = Node.get(child)
			FOR SELECT x, y, dx, dy, front, back, front_top, front_bottom, front_left, front_right, back_top, back_bottom, back_left, back_right FROM node WHERE id = :child INTO child_x, child_y, child_dx, child_dy, child_front, child_back, child_front_top, child_front_bottom, child_front_left, child_front_right, child_back_top, child_back_bottom, child_back_left, child_back_right DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: node';
			-- if dx == 0:  -- point_on_side in maths.py
			IF (child_dx = 0) THEN
				-- return dy > 0 if x <= x1 else dy < 0
				point_on_side_result = IIF(x <= child_x, child_dy > 0, child_dy < 0);
			-- if dy == 0:
			ELSE IF (child_dy = 0) THEN
				-- return dx < 0 if y <= y1 else dx > 0
				point_on_side_result = IIF(y <= child_y, child_dx < 0, child_dx > 0);
			ELSE
			BEGIN
				-- east, north = Fixed(x - x1), Fixed(y - y1)
				east = BIN_SHR(BIN_SHL(x - child_x, 32), 32);
				north = BIN_SHR(BIN_SHL(y - child_y, 32), 32);
				-- left_negative = (dy < 0) != (east < 0)
				left_negative = (child_dy < 0) <> (east < 0);
				-- if left_negative != ((dx < 0) != (north < 0)):
				point_on_side_result = IIF(left_negative <> ((child_dx < 0) <> (north < 0)), left_negative, BIN_SHR(north * CAST(BIN_SHR(child_dx, 16) AS INTEGER), 16) >= BIN_SHR(CAST(BIN_SHR(child_dy, 16) AS INTEGER) * east, 16));
			END
			-- if point_on_side(camera.x, camera.y, node.x, node.y, node.dx, node.dy):  -- render_bsp in render/bsp.py
			IF (point_on_side_result) THEN
			BEGIN
				-- box = (node.front_left, node.front_right, node.front_bottom, node.front_top)
				box_1 = child_front_left;
				box_2 = child_front_right;
				box_3 = child_front_bottom;
				box_4 = child_front_top;
				-- far_child, child = node.front, node.back
				far_child = child_front;
				child = child_back;
			END
			ELSE
			BEGIN
				-- box = (node.back_left, node.back_right, node.back_bottom, node.back_top)
				box_1 = child_back_left;
				box_2 = child_back_right;
				box_3 = child_back_bottom;
				box_4 = child_back_top;
				-- far_child, child = node.back, node.front
				far_child = child_back;
				child = child_front;
			END
			-- west, north = camera.x <= left, camera.y >= top  -- _check_bbox in render/bsp.py
			west = x <= box_1;
			north$2 = y >= box_4;
			-- east, south = not west and camera.x >= right, not north and camera.y <= bottom
			east$2 = NOT west AND x >= box_2;
			south = NOT north$2 AND y <= box_3;
			-- if not (west or east or north or south):
			IF (NOT (west OR east$2 OR north$2 OR south)) THEN
			BEGIN
				-- return _NEVER_HIDDEN
				start_ = 320;
				stop = 321;
			END
			ELSE
			BEGIN
				-- x2 = right if south or (east and not north) else left
				x2 = IIF(south OR east$2 AND NOT north$2, box_2, box_1);
				-- y2 = top if east or (north and not west) else bottom
				y2 = IIF(east$2 OR north$2 AND NOT west, box_4, box_3);
				-- return vector_angle(Fixed(x2 - x1), Fixed(y2 - y1))  -- point_to_angle in maths.py
				dx$2 = BIN_SHR(BIN_SHL(IIF(north$2 OR east$2 AND NOT south, box_2, box_1) - x, 32), 32);
				dy$2 = BIN_SHR(BIN_SHL(IIF(west OR north$2 AND NOT east$2, box_4, box_3) - y, 32), 32);
				-- if dx == 0 and dy == 0:  -- vector_angle in maths.py
				IF (dx$2 = 0 AND dy$2 = 0) THEN
					-- return 0
					vector_angle_result = 0;
				ELSE
				BEGIN
					-- abs_dx, abs_dy = abs(dx), abs(dy)
					abs_dx = ABS(dx$2);
					abs_dy = ABS(dy$2);
					-- shallow = abs_dx > abs_dy
					shallow = abs_dx > abs_dy;
					-- angle = TANTOANGLE[slope_div(min(abs_dx, abs_dy), max(abs_dx, abs_dy))]
					run = MAXVALUE(abs_dx, abs_dy);
					angle = CAST(SUBSTRING(tantoangle$page.items FROM CAST(IIF(run < 512, 2048, MINVALUE(CAST(BIN_AND(BIN_SHL(MINVALUE(abs_dx, abs_dy), 3), 4294967295) / BIN_SHR(run, 8) AS BIGINT), 2048)) AS INTEGER) * 9 + 1 FOR 9) AS INTEGER);
					-- if dx >= 0:
					IF (dx$2 >= 0) THEN
						-- if dy >= 0:
						vector_angle_result = IIF(dy$2 >= 0, IIF(shallow, angle, 1073741823 - angle), IIF(shallow, BIN_AND(0 - angle, 4294967295), angle + 3221225472));
					ELSE
						-- if dy >= 0:
						vector_angle_result = IIF(dy$2 >= 0, IIF(shallow, 2147483647 - angle, angle + 1073741824), IIF(shallow, angle + 2147483648, 3221225471 - angle));
				END
				-- point_to_angle, as above
				dx$3 = BIN_SHR(BIN_SHL(x2 - x, 32), 32);
				dy$3 = BIN_SHR(BIN_SHL(y2 - y, 32), 32);
				-- vector_angle, as above
				IF (dx$3 = 0 AND dy$3 = 0) THEN
					vector_angle_result$2 = 0;
				ELSE
				BEGIN
					abs_dx$2 = ABS(dx$3);
					abs_dy$2 = ABS(dy$3);
					shallow$2 = abs_dx$2 > abs_dy$2;
					run$2 = MAXVALUE(abs_dx$2, abs_dy$2);
					angle$2 = CAST(SUBSTRING(tantoangle$page.items FROM CAST(IIF(run$2 < 512, 2048, MINVALUE(CAST(BIN_AND(BIN_SHL(MINVALUE(abs_dx$2, abs_dy$2), 3), 4294967295) / BIN_SHR(run$2, 8) AS BIGINT), 2048)) AS INTEGER) * 9 + 1 FOR 9) AS INTEGER);
					IF (dx$3 >= 0) THEN
						vector_angle_result$2 = IIF(dy$3 >= 0, IIF(shallow$2, angle$2, 1073741823 - angle$2), IIF(shallow$2, BIN_AND(0 - angle$2, 4294967295), angle$2 + 3221225472));
					ELSE
						vector_angle_result$2 = IIF(dy$3 >= 0, IIF(shallow$2, 2147483647 - angle$2, angle$2 + 1073741824), IIF(shallow$2, angle$2 + 2147483648, 3221225471 - angle$2));
				END
				-- if Angle(first - second) >= ANG180:  -- _check_bbox in render/bsp.py
				IF (BIN_AND(vector_angle_result - vector_angle_result$2, 4294967295) >= 2147483648) THEN
				BEGIN
					-- return _NEVER_HIDDEN
					start_ = 320;
					stop = 321;
				END
				ELSE
				BEGIN
					-- span = Angle(first - second)  -- _columns_between in render/bsp.py
					span = BIN_AND(vector_angle_result - vector_angle_result$2, 4294967295);
					-- view = 2 * window.clip_angle
					view_ = steady;
					-- left = Angle(first - camera.angle)
					left$2 = BIN_AND(vector_angle_result - angle$4, 4294967295);
					-- right = Angle(second - camera.angle)
					right$2 = BIN_AND(vector_angle_result$2 - angle$4, 4294967295);
					-- past_left = Angle(left + window.clip_angle) - view
					past_left = BIN_AND(left$2 + clip_angle, 4294967295) - view_;
					-- past_right = Angle(window.clip_angle - right) - view
					past_right = BIN_AND(clip_angle - right$2, 4294967295) - view_;
					-- if (past_left > 0 and past_left >= span) or (past_right > 0 and past_right >= span):
					IF (past_left > 0 AND past_left >= span OR past_right > 0 AND past_right >= span) THEN
					BEGIN
						-- return 0, 0
						columns_between_1 = 0;
						columns_between_2 = 0;
					END
					ELSE
					BEGIN
						-- start = 0 if past_left > 0 else column_at(left)
						IF (past_left > 0) THEN chosen = 0;
						ELSE
						BEGIN
							-- return max(0, min(_project(tangent, window.centre_x, window.focal_length), window.width))  -- column_at in render/camera.py
							t$4 = BIN_SHR(BIN_AND(left$2 + 1073741824, 4294967295), 19);
							place$2 = IIF(t$4 < 4096, t$4, doom$index(t$4, 4096));
							chosen = MAXVALUE(0, MINVALUE(BIN_SHR(steady$2 - BIN_SHR(BIN_SHL(IIF(place$2 < 3200, CAST(SUBSTRING(finetangent$page.items FROM place$2 * 10 + 1 FOR 10) AS INTEGER), CAST(SUBSTRING(finetangent$2$page.items FROM place$2 * 10 + -31999 FOR 10) AS INTEGER)) * focal_length, 16), 32), 16), width));
						END
						-- return (centre - fixed_mul(tangent, focal_length) + FRACUNIT - 1) >> FRACBITS  -- _project in render/camera.py
						t$5 = IIF(past_right > 0, steady$3, right$2) + 1073741824;
						t$6 = BIN_SHR(BIN_AND(t$5, 4294967295), 19);
						place$3 = IIF(t$6 < 4096, t$6, doom$index(t$6, 4096));
						project_result = BIN_SHR(steady$2 - BIN_SHR(BIN_SHL(IIF(place$3 < 3200, CAST(SUBSTRING(finetangent$page.items FROM place$3 * 10 + 1 FOR 10) AS INTEGER), CAST(SUBSTRING(finetangent$2$page.items FROM place$3 * 10 + -31999 FOR 10) AS INTEGER)) * focal_length, 16), 32), 16);
						-- return start, stop  -- _columns_between in render/bsp.py
						columns_between_1 = chosen;
						columns_between_2 = MAXVALUE(0, MINVALUE(project_result, width));
					END
					-- return _columns_between(first, second)  -- _check_bbox in render/bsp.py
					start_ = columns_between_1;
					stop = columns_between_2;
				END
			END
			-- if start < stop:  -- render_bsp in render/bsp.py
			IF (start_ < stop) THEN
				-- far_sides.append(Branch(far_child, start, stop))
				far_sides = IIF(OCTET_LENGTH(far_sides) + 15 <= 7680 OR doom$overflow(), far_sides || (LPAD(far_child, 5) || LPAD(start_, 5) || LPAD(stop, 5)), NULL);
		END
		-- subsector = Subsector.get(number)  -- _draw_subsector in render/bsp.py
		FOR SELECT sector, first_seg, seg_count FROM subsector WHERE id = BIN_AND(:child, 32767) INTO number_sector, number_first_seg, number_seg_count DO LEAVE;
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
		IF (number_sector <> current_subsector$sector) THEN
		BEGIN
			-- current.sector = sector.id
			current_subsector$sector = number_sector;
			-- return SectorView(sector.floor_height, sector.ceiling_height, sector.floor_pic, sector.ceiling_pic, sector.light_level )  -- view_of in render/walls.py
			FOR SELECT floor_height, ceiling_height, floor_pic, ceiling_pic, light_level FROM sector WHERE id = :number_sector INTO number_sector_floor_height, number_sector_ceiling_height, number_sector_floor_pic, number_sector_ceiling_pic, number_sector_light_level DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
			-- current.front = view_of(sector)  -- enter_subsector in render/walls.py
			current_subsector$front_floor = number_sector_floor_height;
			current_subsector$front_ceiling = number_sector_ceiling_height;
			current_subsector$front_floor_pic = number_sector_floor_pic;
			current_subsector$front_ceiling_pic = number_sector_ceiling_pic;
			current_subsector$front_light_level = number_sector_light_level;
			-- bits = visited.sectors[sector.id >> 3]  -- add_sprites in render/sprites.py
			bits = ASCII_VAL(SUBSTRING(visited_sectors$sectors FROM IIF(BIN_SHR(number_sector, 3) BETWEEN 0 AND sectors_length - 1, BIN_SHR(number_sector, 3), doom$index(BIN_SHR(number_sector, 3), sectors_length)) + 1 FOR 1));
			-- bit = 1 << (sector.id & 7)
			bit = BIN_SHL(1, BIN_AND(number_sector, 7));
			-- if bits & bit:
			IF (BIN_AND(bits, bit) = 0) THEN
			BEGIN
				-- visited.sectors[sector.id >> 3] = bits | bit
				visited_sectors$sectors = OVERLAY(visited_sectors$sectors PLACING ASCII_CHAR(BIN_OR(bits, bit)) FROM IIF(BIN_SHR(number_sector, 3) BETWEEN 0 AND sectors_length - 1, BIN_SHR(number_sector, 3), doom$index(BIN_SHR(number_sector, 3), sectors_length)) + 1);
				-- visited.count += 1
				visited_sectors$count = visited_sectors$count + 1;
				-- for thing in Mobj.where(shown_in=sector):
				FOR SELECT id, x, y, z, angle, flags, next_state, sprite, frame, state_ends, due, linked FROM mobj WHERE shown_in = :number_sector PLAN (mobj ORDER mobj$shown_in) ORDER BY shown_in, id INTO thing, thing_x, thing_y, thing_z, thing_angle, thing_flags, thing_next_state, thing_sprite, thing_frame, thing_state_ends, thing_due, thing_linked DO
				BEGIN
					-- east, north = Fixed(thing.x - camera.x), Fixed(thing.y - camera.y)
					east$3 = BIN_SHR(BIN_SHL(thing_x - x, 32), 32);
					north$3 = BIN_SHR(BIN_SHL(thing_y - y, 32), 32);
					-- depth = Fixed(fixed_mul(east, camera.cos) + fixed_mul(north, camera.sin))
					depth = BIN_SHR(BIN_SHL(BIN_SHR(east$3 * cos, 16) + BIN_SHR(north$3 * sin, 16), 32), 32);
					-- if depth >= MIN_Z:
					IF (depth >= 262144) THEN
					BEGIN
						-- across = Fixed(fixed_mul(east, camera.sin) - fixed_mul(north, camera.cos))
						across = BIN_SHR(BIN_SHL(BIN_SHR(east$3 * sin, 16) - BIN_SHR(north$3 * cos, 16), 32), 32);
						-- if abs(across) <= Fixed(depth * 4):
						IF (ABS(across) <= BIN_SHR(BIN_SHL(depth * 4, 32), 32)) THEN
						BEGIN
							-- _project_sprite(thing, depth, across, far_shade(light_level))
							far = CAST(15 - MAXVALUE(0, MINVALUE(BIN_SHR(number_sector_light_level, 4) + extra_light, 15)) AS INTEGER) * 4;
							-- point_to_angle, as above
							dx$4 = BIN_SHR(BIN_SHL(thing_x - x, 32), 32);
							dy$4 = BIN_SHR(BIN_SHL(thing_y - y, 32), 32);
							-- vector_angle, as above
							IF (dx$4 = 0 AND dy$4 = 0) THEN
								vector_angle_result$3 = 0;
							ELSE
							BEGIN
								abs_dx$3 = ABS(dx$4);
								abs_dy$3 = ABS(dy$4);
								shallow$3 = abs_dx$3 > abs_dy$3;
								run$3 = MAXVALUE(abs_dx$3, abs_dy$3);
								angle$3 = CAST(SUBSTRING(tantoangle$page.items FROM CAST(IIF(run$3 < 512, 2048, MINVALUE(CAST(BIN_AND(BIN_SHL(MINVALUE(abs_dx$3, abs_dy$3), 3), 4294967295) / BIN_SHR(run$3, 8) AS BIGINT), 2048)) AS INTEGER) * 9 + 1 FOR 9) AS INTEGER);
								IF (dx$4 >= 0) THEN
									vector_angle_result$3 = IIF(dy$4 >= 0, IIF(shallow$3, angle$3, 1073741823 - angle$3), IIF(shallow$3, BIN_AND(0 - angle$3, 4294967295), angle$3 + 3221225472));
								ELSE
									vector_angle_result$3 = IIF(dy$4 >= 0, IIF(shallow$3, 2147483647 - angle$3, angle$3 + 1073741824), IIF(shallow$3, angle$3 + 2147483648, 3221225471 - angle$3));
							END
							-- turn = Angle(point_to_angle(camera.x, camera.y, thing.x, thing.y) - thing.angle + ANG45 // 2 * 9)  -- _project_sprite in render/sprites.py
							t$7 = vector_angle_result$3 - thing_angle + 2415919104;
							turn = BIN_AND(t$7, 4294967295);
							-- if mo.due <= IDLING and mo.state_ends < next_countdown(mo):  -- pose_of in world/clock.py
							IF (thing_due <= -4 AND thing_state_ends < IIF(thing <= turn$counted, steady$4, time_)) THEN
							BEGIN
								-- return _pose_in_loop(State.get(mo.next_state), mo.state_ends, next_countdown(mo))
								FOR SELECT tics, loop_tics FROM state WHERE id = :thing_next_state INTO thing_next_state_tics, thing_next_state_loop_tics DO LEAVE;
								IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: state';
								current_ = thing_next_state;
								now = IIF(thing <= turn$counted, steady$4, time_);
								-- ends = now - 1 - (now - 1 - since) % max(current.loop_tics, 1) + current.tics  -- _pose_in_loop in world/clock.py
								t$8 = now - 1 - thing_state_ends;
								t$9 = MAXVALUE(thing_next_state_loop_tics, 1);
								remainder = MOD(t$8, t$9);
								ends = now - 1 - (remainder + IIF(remainder < 0, t$9, 0)) + thing_next_state_tics;
								-- while ends < now and current.loop_tics:
								repeat$2: WHILE (TRUE) DO
								BEGIN
									IF (ends < now) THEN
									BEGIN
										FOR SELECT next, loop_tics FROM state WHERE id = :current_ INTO current_next, current_loop_tics DO LEAVE;
										IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: state';
										IF (current_loop_tics = 0) THEN LEAVE repeat$2;
									END
									ELSE LEAVE repeat$2;
									-- current = State.get(current.next)
									IF (NOT EXISTS(SELECT id FROM state WHERE id = :current_next)) THEN EXCEPTION doom$error 'MissingRowError: state';
									current_ = current_next;
									-- ends += current.tics
									FOR SELECT tics FROM state WHERE id = :current_next INTO next_tics DO LEAVE;
									IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: state';
									ends = ends + next_tics;
								END
								-- return Pose(current.id, current.frame, min(ends, MAXINT))
								FOR SELECT frame FROM state WHERE id = :current_ INTO frame DO LEAVE;
								IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: state';
								-- pose_of, as above
								pose_of_ends = MINVALUE(ends, 2147483647);
							END
							ELSE
								-- return Pose(mo.state, mo.frame, mo.state_ends)
								frame = thing_frame;
							-- number = frame & FULLBRIGHT - 1  -- _find_patch in render/sprites.py
							number$2 = BIN_AND(frame, 32767);
							-- return SpritePatch.find(sprite_patch_id(sprite, number, rotation) if number < FRAMES_PER_SPRITE else -1)
							FOR SELECT width, left_offset, top_offset, id FROM sprite_patch WHERE id = IIF(:number$2 < 32, CAST(:thing_sprite * 32 + :number$2 AS INTEGER) * 8 + BIN_SHR(:turn, 29), -1) INTO patch_width, patch_left_offset, patch_top_offset, patch DO LEAVE;
							IF (ROW_COUNT = 0) THEN patch = NULL;
							-- if patch is None:  -- _project_sprite in render/sprites.py
							IF (patch IS NOT NULL) THEN
							BEGIN
								-- return Fixed(cdiv(a << FRACBITS, b))  -- fixed_div in library/fixed.py
								column_scale = BIN_SHL(centre_x, 16) / depth;
								-- edge = Fixed(across - (patch.left_offset << FRACBITS))  -- _columns_of in render/sprites.py
								edge = BIN_SHR(BIN_SHL(across - BIN_SHL(patch_left_offset, 16), 32), 32);
								-- return left >> FRACBITS, right >> FRACBITS
								left$4 = BIN_SHR(BIN_SHR(BIN_SHL(centre_x + BIN_SHR(edge * column_scale, 16), 32), 32), 16);
								right$3 = BIN_SHR(BIN_SHR(BIN_SHL(centre_x + BIN_SHR(CAST(BIN_SHR(BIN_SHL(edge + BIN_SHL(patch_width, 16), 32), 32) AS INTEGER) * column_scale, 16), 32), 32), 16);
								-- if max(left, 0) >= min(right, window.width):  -- _project_sprite in render/sprites.py
								IF (MAXVALUE(left$4, 0) < MINVALUE(right$3, width)) THEN
								BEGIN
									-- scale = Fixed(column_scale << window.detail)
									scale = BIN_SHL(column_scale, detail);
									-- if thing.flags & mf.SHADOW:
									IF (BIN_AND(thing_flags, 262144) <> 0) THEN
										-- shade = FUZZ
										shade = 255;
									ELSE
									BEGIN
										-- return camera.fixed_colormap if frame & FULLBRIGHT else shade_at_scale(far, scale)  -- _shade in render/sprites.py
										chosen$3 = IIF(BIN_AND(frame, 32768) <> 0, camera$fixed_colormap, IIF(camera$fixed_colormap <> 0, camera$fixed_colormap, MAXVALUE(0, MINVALUE(far - CAST(CAST(BIN_SHR(MINVALUE(scale, 192512), 12) AS INTEGER) * 160 AS INTEGER) / window$pixel_width, 31))));
										-- shade = _shade(frame, far, scale) + colour * PLAYER_COLOUR  -- _project_sprite in render/sprites.py
										shade = chosen$3 + CAST(BIN_SHR(BIN_AND(thing_flags, 201326592), 26) AS INTEGER) * 64;
									END
									-- VisSprite(thing=thing.id, patch=patch, x=thing.x, y=thing.y, z=thing.z, top_z=Fixed(thing.z + (patch.top_offset << FRACBITS)), left=max(left, 0), right=min(right, window.width), unclipped_left=left, s...
									vis_sprite$last$id = vis_sprite$last$id + 1;
									t$10 = MINVALUE(right$3, width);
									INSERT INTO vis_sprite (id, thing, patch, x, y, z, top_z, "LEFT", "RIGHT", unclipped_left, scale, column_step, shade, sector_rank, link_rank) VALUES (:vis_sprite$last$id, :thing, :patch, :thing_x, :thing_y, :thing_z, BIN_SHR(BIN_SHL(:thing_z + BIN_SHL(:patch_top_offset, 16), 32), 32), MAXVALUE(:left$4, 0), IIF(:t$10 >= 0 OR doom$overflow(), :t$10, NULL), :left$4, :scale, IIF(4 >= :column_scale, 2147483647, CAST(4294967296 / :column_scale AS BIGINT)), IIF(:shade <= 255 OR doom$overflow(), :shade, NULL), :visited_sectors$count, 0 - :thing_linked);
								END
							END
						END
					END
				END
			END
		END
		-- x, y = camera.x, camera.y  -- _draw_subsector in render/bsp.py
		x$5 = x;
		y$5 = y;
		-- second: Angle = 0
		second_ = 0;
		-- for seg in Seg.between(first_seg, first_seg + seg_count):
		t$2 = number_first_seg + number_seg_count;
		FOR SELECT id, x1, y1, x2, y2, angle, "OFFSET", line, side, back, flags FROM seg WHERE id >= :number_first_seg AND id < :t$2 PLAN (seg ORDER seg$id) ORDER BY id INTO seg, seg_x1, seg_y1, seg_x2, seg_y2, seg_angle, seg_offset, seg_line, seg_side, seg_back, seg_flags DO
		BEGIN
			-- first = second if joined else point_to_angle(camera.x, camera.y, seg.x1, seg.y1)
			IF (seg_x1 = x$5 AND seg_y1 = y$5) THEN chosen$4 = second_;
			ELSE
			BEGIN
				-- point_to_angle, as above
				dx$5 = BIN_SHR(BIN_SHL(seg_x1 - x, 32), 32);
				dy$5 = BIN_SHR(BIN_SHL(seg_y1 - y, 32), 32);
				-- vector_angle, as above
				IF (dx$5 = 0 AND dy$5 = 0) THEN
					vector_angle_result$4 = 0;
				ELSE
				BEGIN
					abs_dx$4 = ABS(dx$5);
					abs_dy$4 = ABS(dy$5);
					shallow$4 = abs_dx$4 > abs_dy$4;
					run$4 = MAXVALUE(abs_dx$4, abs_dy$4);
					angle$5 = CAST(SUBSTRING(tantoangle$page.items FROM CAST(IIF(run$4 < 512, 2048, MINVALUE(CAST(BIN_AND(BIN_SHL(MINVALUE(abs_dx$4, abs_dy$4), 3), 4294967295) / BIN_SHR(run$4, 8) AS BIGINT), 2048)) AS INTEGER) * 9 + 1 FOR 9) AS INTEGER);
					IF (dx$5 >= 0) THEN
						vector_angle_result$4 = IIF(dy$5 >= 0, IIF(shallow$4, angle$5, 1073741823 - angle$5), IIF(shallow$4, BIN_AND(0 - angle$5, 4294967295), angle$5 + 3221225472));
					ELSE
						vector_angle_result$4 = IIF(dy$5 >= 0, IIF(shallow$4, 2147483647 - angle$5, angle$5 + 1073741824), IIF(shallow$4, angle$5 + 2147483648, 3221225471 - angle$5));
				END
				-- point_to_angle, as above
				chosen$4 = vector_angle_result$4;
			END
			-- x, y = seg.x2, seg.y2  -- _draw_subsector in render/bsp.py
			x$5 = seg_x2;
			y$5 = seg_y2;
			-- point_to_angle, as above
			dx$6 = BIN_SHR(BIN_SHL(seg_x2 - x, 32), 32);
			dy$6 = BIN_SHR(BIN_SHL(seg_y2 - y, 32), 32);
			-- vector_angle, as above
			IF (dx$6 = 0 AND dy$6 = 0) THEN
				vector_angle_result$5 = 0;
			ELSE
			BEGIN
				abs_dx$5 = ABS(dx$6);
				abs_dy$5 = ABS(dy$6);
				shallow$5 = abs_dx$5 > abs_dy$5;
				run$5 = MAXVALUE(abs_dx$5, abs_dy$5);
				angle$6 = CAST(SUBSTRING(tantoangle$page.items FROM CAST(IIF(run$5 < 512, 2048, MINVALUE(CAST(BIN_AND(BIN_SHL(MINVALUE(abs_dx$5, abs_dy$5), 3), 4294967295) / BIN_SHR(run$5, 8) AS BIGINT), 2048)) AS INTEGER) * 9 + 1 FOR 9) AS INTEGER);
				IF (dx$6 >= 0) THEN
					vector_angle_result$5 = IIF(dy$6 >= 0, IIF(shallow$5, angle$6, 1073741823 - angle$6), IIF(shallow$5, BIN_AND(0 - angle$6, 4294967295), angle$6 + 3221225472));
				ELSE
					vector_angle_result$5 = IIF(dy$6 >= 0, IIF(shallow$5, 2147483647 - angle$6, angle$6 + 1073741824), IIF(shallow$5, angle$6 + 2147483648, 3221225471 - angle$6));
			END
			-- point_to_angle, as above
			second_ = vector_angle_result$5;
			-- if Angle(first - second) < ANG180:  -- _draw_subsector in render/bsp.py
			IF (BIN_AND(chosen$4 - vector_angle_result$5, 4294967295) < 2147483648) THEN
			BEGIN
				-- _columns_between, as above
				span$2 = BIN_AND(chosen$4 - vector_angle_result$5, 4294967295);
				view$2 = steady;
				left$5 = BIN_AND(chosen$4 - angle$4, 4294967295);
				right$4 = BIN_AND(vector_angle_result$5 - angle$4, 4294967295);
				past_left$2 = BIN_AND(left$5 + clip_angle, 4294967295) - view$2;
				past_right$2 = BIN_AND(clip_angle - right$4, 4294967295) - view$2;
				IF (past_left$2 > 0 AND past_left$2 >= span$2 OR past_right$2 > 0 AND past_right$2 >= span$2) THEN
				BEGIN
					start$2 = 0;
					stop$2 = 0;
				END
				ELSE
				BEGIN
					IF (past_left$2 > 0) THEN chosen$5 = 0;
					ELSE
					BEGIN
						-- column_at, as above
						t$11 = BIN_SHR(BIN_AND(left$5 + 1073741824, 4294967295), 19);
						place$4 = IIF(t$11 < 4096, t$11, doom$index(t$11, 4096));
						chosen$5 = MAXVALUE(0, MINVALUE(BIN_SHR(steady$2 - BIN_SHR(BIN_SHL(IIF(place$4 < 3200, CAST(SUBSTRING(finetangent$page.items FROM place$4 * 10 + 1 FOR 10) AS INTEGER), CAST(SUBSTRING(finetangent$2$page.items FROM place$4 * 10 + -31999 FOR 10) AS INTEGER)) * focal_length, 16), 32), 16), width));
					END
					-- _project, as above
					t$12 = IIF(past_right$2 > 0, steady$3, right$4) + 1073741824;
					t$13 = BIN_SHR(BIN_AND(t$12, 4294967295), 19);
					place$5 = IIF(t$13 < 4096, t$13, doom$index(t$13, 4096));
					project_result$2 = BIN_SHR(steady$2 - BIN_SHR(BIN_SHL(IIF(place$5 < 3200, CAST(SUBSTRING(finetangent$page.items FROM place$5 * 10 + 1 FOR 10) AS INTEGER), CAST(SUBSTRING(finetangent$2$page.items FROM place$5 * 10 + -31999 FOR 10) AS INTEGER)) * focal_length, 16), 32), 16);
					-- _columns_between, as above
					start$2 = chosen$5;
					stop$2 = MAXVALUE(0, MINVALUE(project_result$2, width));
				END
				-- if start < stop:  -- _draw_subsector in render/bsp.py
				IF (start$2 < stop$2) THEN
				BEGIN
					-- found = clip.columns[start:stop].find(kind)  -- next_column in render/clipping.py
					found = POSITION(x'00', SUBSTRING(clip$columns FROM start$2 + 1 FOR MAXVALUE(stop$2 - start$2, 0)), 1) - 1;
					-- return stop if found < 0 else start + found
					start$2 = IIF(found < 0, stop$2, start$2 + found);
					-- if start < stop:  -- _draw_subsector in render/bsp.py
					IF (start$2 < stop$2) THEN
					BEGIN
						-- back, solid = NO_BACK_SECTOR, True  -- _clip_wall_segment in render/bsp.py
						back_floor = 0;
						back_ceiling = 0;
						back_floor_pic = 0;
						back_ceiling_pic = 0;
						back_light_level = 0;
						solid = TRUE;
						clip_wall_segment: WHILE (TRUE) DO
						BEGIN
							-- if back_sector is not None:
							IF (seg_back IS NOT NULL) THEN
							BEGIN
								-- view_of, as above
								FOR SELECT floor_height, ceiling_height, floor_pic, ceiling_pic, light_level FROM sector WHERE id = :seg_back INTO seg_back_floor_height, seg_back_ceiling_height, seg_back_floor_pic, seg_back_ceiling_pic, seg_back_light_level DO LEAVE;
								IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
								back_floor = seg_back_floor_height;
								back_ceiling = seg_back_ceiling_height;
								back_floor_pic = seg_back_floor_pic;
								back_ceiling_pic = seg_back_ceiling_pic;
								back_light_level = seg_back_light_level;
								-- solid = back.ceiling <= current.front.floor or back.floor >= current.front.ceiling  -- _clip_wall_segment in render/bsp.py
								solid = seg_back_ceiling_height <= current_subsector$front_floor OR seg_back_floor_height >= current_subsector$front_ceiling;
								-- if not solid and back == current.front and seg.side.mid_texture == 0:
								IF (NOT solid AND seg_back_floor_height = current_subsector$front_floor AND seg_back_ceiling_height = current_subsector$front_ceiling AND seg_back_floor_pic = current_subsector$front_floor_pic AND seg_back_ceiling_pic = current_subsector$front_ceiling_pic AND seg_back_light_level = current_subsector$front_light_level) THEN
								BEGIN
									FOR SELECT mid_texture FROM side WHERE id = :seg_side INTO seg_side_mid_texture DO LEAVE;
									IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: side';
									IF (seg_side_mid_texture = 0) THEN
										LEAVE clip_wall_segment;
								END
							END
							-- left = start
							left$6 = start$2;
							-- while left < stop:
							columns = clip$columns;
							steady$10 = BIN_SHR(current_subsector$front_light_level, 4) + extra_light;
							steady$11 = BIN_AND(seg_flags, 16) <> 0;
							front_ceiling = current_subsector$front_ceiling;
							front_floor = current_subsector$front_floor;
							steady$12 = current_subsector$front_ceiling > z OR current_subsector$front_ceiling_pic = sky_flat;
							steady$13 = current_subsector$front_floor < z;
							steady$14 = back_floor >= current_subsector$front_ceiling;
							steady$15 = back_ceiling <= current_subsector$front_floor;
							steady$16 = current_subsector$front_ceiling_pic = sky_flat AND back_ceiling_pic = sky_flat;
							steady$17 = back_floor <> current_subsector$front_floor OR back_floor_pic <> current_subsector$front_floor_pic;
							steady$18 = BIN_AND(seg_angle + 1073741824, 4294967295);
							steady$19 = BIN_SHR(BIN_SHL(seg_x1 - x, 32), 32);
							steady$20 = BIN_SHR(BIN_SHL(seg_y1 - y, 32), 32);
							steady$21 = BIN_SHR(BIN_SHR(BIN_SHL(current_subsector$front_floor - z, 32), 32), 4);
							steady$22 = BIN_SHR(BIN_SHR(BIN_SHL(back_floor - z, 32), 32), 4);
							steady$23 = BIN_SHL(1, BIN_AND(seg_line, 7));
							WHILE (left$6 < stop$2) DO
							BEGIN
								-- next_column, as above
								found$2 = POSITION(x'01', SUBSTRING(columns FROM left$6 + 1 FOR MAXVALUE(stop$2 - left$6, 0)), 1) - 1;
								right$5 = IIF(found$2 < 0, stop$2, left$6 + found$2);
								-- front, side, line, one_sided = current.front, seg.side, seg.line, seg.back is None  -- store_wall_range in render/walls.py
								one_sided = seg_back IS NULL;
								-- middle, row_offset = side.mid_texture, side.row_offset
								FOR SELECT base_offset, row_offset, top_texture, mid_texture, bottom_texture, "SCROLL" FROM side WHERE id = :seg_side INTO seg_side_base_offset, seg_side_row_offset, seg_side_top_texture, seg_side_mid_texture, seg_side_bottom_texture, seg_side_scroll DO LEAVE;
								IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: side';
								-- return (15 - max(0, min((light_level >> 4) + camera.extra_light + contrast, 15))) * 4  -- far_shade in render/lighting.py
								far$2 = CAST(15 - MAXVALUE(0, MINVALUE(steady$10 + IIF(seg_y1 = seg_y2, -1, IIF(seg_x1 = seg_x2, 1, 0)), 15)) AS INTEGER) * 4;
								-- bottom_unpegged = seg.flags & ml.DONTPEGBOTTOM != 0  -- store_wall_range in render/walls.py
								bottom_unpegged = steady$11;
								-- ceiling, upper_end = front.ceiling, front.floor
								ceiling = front_ceiling;
								upper_end = front_floor;
								-- upper, lower = NO_TIER, NO_TIER
								upper_texture = 0;
								upper_peg = 0;
								upper_stands = FALSE;
								lower_texture = 0;
								lower_peg = 0;
								-- marks_ceiling = front.ceiling > camera.z or front.ceiling_pic == game.sky_flat
								marks_ceiling = steady$12;
								-- marks_floor = front.floor < camera.z
								marks_floor = steady$13;
								-- closed_above = one_sided or back.floor >= front.ceiling
								closed_above = one_sided OR steady$14;
								-- closed_below = one_sided or back.ceiling <= front.floor
								closed_below = one_sided OR steady$15;
								-- if one_sided:
								IF (one_sided) THEN
								BEGIN
									-- upper = Tier(middle, (front.floor if bottom_unpegged else ceiling) + row_offset, bottom_unpegged)
									upper_texture = seg_side_mid_texture;
									upper_peg = IIF(bottom_unpegged, front_floor, front_ceiling) + seg_side_row_offset;
									upper_stands = bottom_unpegged;
								END
								ELSE
								BEGIN
									-- upper_end = back.ceiling
									upper_end = back_ceiling;
									-- if front.ceiling_pic == game.sky_flat and back.ceiling_pic == game.sky_flat:
									IF (steady$16) THEN
										-- ceiling = upper_end
										ceiling = back_ceiling;
									-- if upper_end < ceiling:
									IF (back_ceiling < ceiling) THEN
									BEGIN
										-- stands = seg.flags & ml.DONTPEGTOP == 0
										stands = BIN_AND(seg_flags, 8) = 0;
										-- upper = Tier(side.top_texture, (upper_end if stands else ceiling) + row_offset, stands)
										upper_texture = seg_side_top_texture;
										upper_peg = IIF(stands, back_ceiling, ceiling) + seg_side_row_offset;
										upper_stands = stands;
									END
									-- if back.floor > front.floor:
									IF (back_floor > front_floor) THEN
									BEGIN
										-- lower = Tier(side.bottom_texture, (ceiling if bottom_unpegged else back.floor) + row_offset, False )
										lower_texture = seg_side_bottom_texture;
										lower_peg = IIF(bottom_unpegged, ceiling, back_floor) + seg_side_row_offset;
									END
									-- if not (closed_above or closed_below) and back.light_level == front.light_level:
									IF (NOT (closed_above OR closed_below) AND back_light_level = current_subsector$front_light_level) THEN
									BEGIN
										-- marks_ceiling = marks_ceiling and (upper_end != ceiling or back.ceiling_pic != front.ceiling_pic)
										marks_ceiling = marks_ceiling AND (back_ceiling <> ceiling OR back_ceiling_pic <> current_subsector$front_ceiling_pic);
										-- marks_floor = marks_floor and (back.floor != front.floor or back.floor_pic != front.floor_pic)
										marks_floor = marks_floor AND steady$17;
									END
								END
								-- projection = project_seg(seg.x1, seg.y1, seg.angle, direction, seg.offset + side.texture_offset, left, right )
								offset$2 = seg_offset + BIN_SHR(BIN_SHL(seg_side_base_offset + CAST(seg_side_scroll * time_ * 65536 AS BIGINT), 32), 32);
								-- normal = Angle(angle + ANG90)  -- project_seg in render/projection.py
								normal = steady$18;
								-- turn = Angle(normal - direction)
								turn$2 = BIN_AND(normal - chosen$4, 4294967295);
								-- offset_angle: Angle = min(turn if turn < ANG180 else Angle(-turn), ANG90)
								offset_angle = MINVALUE(IIF(turn$2 < 2147483648, turn$2, BIN_AND(0 - turn$2, 4294967295)), 1073741824);
								-- hypotenuse = vector_length(Fixed(x - camera.x), Fixed(y - camera.y))
								dx$7 = steady$19;
								dy$7 = steady$20;
								-- longer, shorter = Fixed(max(abs(dx), abs(dy))), Fixed(min(abs(dx), abs(dy)))  -- vector_length in maths.py
								longer = BIN_SHR(BIN_SHL(MAXVALUE(ABS(dx$7), ABS(dy$7)), 32), 32);
								shorter = BIN_SHR(BIN_SHL(MINVALUE(ABS(dx$7), ABS(dy$7)), 32), 32);
								-- slope = fixed_div(shorter, longer) if longer > 0 else 0
								chosen$6 = IIF(longer > 0, IIF(BIN_SHR(ABS(shorter), 14) >= longer, IIF(shorter < 0, -2147483648, 2147483647), BIN_SHR(BIN_SHL(CAST(BIN_SHL(shorter, 16) / longer AS BIGINT), 32), 32)), 0);
								-- return fixed_div(longer, cosine(TANTOANGLE[min(slope >> _SLOPE_SHIFT, SLOPERANGE)]))
								t$14 = MINVALUE(BIN_SHR(chosen$6, 5), 2048);
								b = CAST(SUBSTRING(finesine$page.items FROM CAST(BIN_SHR(CAST(SUBSTRING(tantoangle$page.items FROM CAST(IIF(t$14 BETWEEN 0 AND 2048, t$14, doom$index(t$14, 2049)) AS INTEGER) * 9 + 1 FOR 9) AS INTEGER), 19) + 2048 AS INTEGER) * 6 + 1 FOR 6) AS INTEGER);
								-- if abs(a) >> 14 >= abs(b):  -- fixed_div in library/fixed.py
								fixed_div_result$2 = IIF(BIN_SHR(ABS(longer), 14) >= ABS(b), IIF((longer < 0) <> (b < 0), -2147483648, 2147483647), BIN_SHR(BIN_SHL(CAST(BIN_SHL(longer, 16) / b AS BIGINT), 32), 32));
								-- return Fixed(a * b >> FRACBITS)  -- fixed_mul in library/fixed.py
								distance = BIN_SHR(fixed_div_result$2 * CAST(SUBSTRING(finesine$page.items FROM CAST(BIN_SHR(1073741824 - offset_angle, 19) AS INTEGER) * 6 + 1 FOR 6) AS INTEGER), 16);
								along = BIN_SHR(fixed_div_result$2 * CAST(SUBSTRING(finesine$page.items FROM CAST(BIN_SHR(offset_angle, 19) AS INTEGER) * 6 + 1 FOR 6) AS INTEGER), 16);
								-- facing = Angle(ANG90 + camera.angle - normal)  -- project_seg in render/projection.py
								facing = BIN_AND(steady$5 - normal, 4294967295);
								-- return Angle(COLUMN_ANGLES[window.first_column + x] << ANGLETOFINESHIFT)  -- column_angle in render/camera.py
								t$15 = BIN_SHL(CAST(SUBSTRING(column_angles$page.items FROM CAST(first_column + left$6 AS INTEGER) * 5 + 1 FOR 5) AS INTEGER), 19);
								ray = BIN_AND(t$15, 4294967295);
								-- numerator = Fixed(fixed_mul(window.centre_x, sine(Angle(facing + ray))) << window.detail)  -- _scale_from_global_angle in render/projection.py
								place$6 = BIN_SHR(BIN_AND(facing + ray, 4294967295), 19);
								numerator = BIN_SHL(BIN_SHR(centre_x * IIF(place$6 < 5333, CAST(SUBSTRING(finesine$page.items FROM place$6 * 6 + 1 FOR 6) AS INTEGER), CAST(SUBSTRING(finesine$2$page.items FROM place$6 * 6 + -31997 FOR 6) AS INTEGER)), 16), detail);
								-- fixed_mul, as above
								place$7 = BIN_SHR(BIN_AND(ray + 1073741824, 4294967295), 19);
								denominator = BIN_SHR(distance * IIF(place$7 < 5333, CAST(SUBSTRING(finesine$page.items FROM place$7 * 6 + 1 FOR 6) AS INTEGER), CAST(SUBSTRING(finesine$2$page.items FROM place$7 * 6 + -31997 FOR 6) AS INTEGER)), 16);
								-- if denominator <= numerator >> FRACBITS:  -- _scale_from_global_angle in render/projection.py
								IF (denominator <= BIN_SHR(numerator, 16)) THEN
									-- return MAX_SCALE
									scale$2 = 4194304;
								ELSE
								BEGIN
									-- fixed_div, as above
									fixed_div_result$3 = IIF(BIN_SHR(ABS(numerator), 14) >= ABS(denominator), IIF((numerator < 0) <> (denominator < 0), -2147483648, 2147483647), BIN_SHR(BIN_SHL(CAST(BIN_SHL(numerator, 16) / denominator AS BIGINT), 32), 32));
									-- return max(MIN_SCALE, min(fixed_div(numerator, denominator), MAX_SCALE))  -- _scale_from_global_angle in render/projection.py
									scale$2 = MAXVALUE(256, MINVALUE(fixed_div_result$3, 4194304));
								END
								-- last_scale = scale  -- project_seg in render/projection.py
								last_scale = scale$2;
								-- step = 0
								step = 0;
								-- if right - left > 1:
								IF (right$5 - left$6 > 1) THEN
								BEGIN
									-- column_angle, as above
									t$16 = first_column + IIF(right$5 - 1 >= 0 OR doom$overflow(), right$5 - 1, NULL);
									t$17 = BIN_SHL(CAST(SUBSTRING(column_angles$page.items FROM CAST(IIF(t$16 < 2112, t$16, doom$index(t$16, 2112)) AS INTEGER) * 5 + 1 FOR 5) AS INTEGER), 19);
									ray$2 = BIN_AND(t$17, 4294967295);
									-- _scale_from_global_angle, as above
									place$8 = BIN_SHR(BIN_AND(facing + ray$2, 4294967295), 19);
									numerator$2 = BIN_SHL(BIN_SHR(centre_x * IIF(place$8 < 5333, CAST(SUBSTRING(finesine$page.items FROM place$8 * 6 + 1 FOR 6) AS INTEGER), CAST(SUBSTRING(finesine$2$page.items FROM place$8 * 6 + -31997 FOR 6) AS INTEGER)), 16), detail);
									-- fixed_mul, as above
									place$9 = BIN_SHR(BIN_AND(ray$2 + 1073741824, 4294967295), 19);
									denominator$2 = BIN_SHR(distance * IIF(place$9 < 5333, CAST(SUBSTRING(finesine$page.items FROM place$9 * 6 + 1 FOR 6) AS INTEGER), CAST(SUBSTRING(finesine$2$page.items FROM place$9 * 6 + -31997 FOR 6) AS INTEGER)), 16);
									-- _scale_from_global_angle, as above
									IF (denominator$2 <= BIN_SHR(numerator$2, 16)) THEN
										last_scale = 4194304;
									ELSE
									BEGIN
										-- fixed_div, as above
										fixed_div_result$4 = IIF(BIN_SHR(ABS(numerator$2), 14) >= ABS(denominator$2), IIF((numerator$2 < 0) <> (denominator$2 < 0), -2147483648, 2147483647), BIN_SHR(BIN_SHL(CAST(BIN_SHL(numerator$2, 16) / denominator$2 AS BIGINT), 32), 32));
										-- _scale_from_global_angle, as above
										last_scale = MAXVALUE(256, MINVALUE(fixed_div_result$4, 4194304));
									END
									-- step = cdiv(last_scale - scale, right - left - 1)  -- project_seg in render/projection.py
									step = CAST(last_scale - scale$2 AS INTEGER) / CAST(right$5 - left$6 - 1 AS INTEGER);
								END
								-- return Projection(scale, last_scale, step, distance, Fixed(offset), facing >> ANGLETOFINESHIFT)
								projection_offset = BIN_SHR(BIN_SHL(IIF(turn$2 < 2147483648, offset$2 - along, offset$2 + along), 32), 32);
								projection_facing = BIN_SHR(facing, 19);
								-- output.owner = seg.id  -- store_wall_range in render/walls.py
								output$owner = seg;
								-- old_tops, old_bottoms = clip.tops, clip.bottoms
								old_tops = clip$tops;
								old_bottoms = clip$bottoms;
								-- tops: Rows = old_tops
								tops = old_tops;
								-- bottoms: Rows = old_bottoms
								bottoms = old_bottoms;
								-- if one_sided or marks_ceiling or upper.texture != 0:
								IF (one_sided OR marks_ceiling OR upper_texture <> 0) THEN
								BEGIN
									-- above = Fixed(height - camera.z) >> FRACBITS - ROW_BITS  -- edge_at in render/clipping.py
									above = BIN_SHR(BIN_SHR(BIN_SHL(ceiling - z, 32), 32), 4);
									-- return Edge(row, Fixed(-fixed_mul(above, projection.scale_step)))
									edge_row = steady$6 - BIN_SHR(BIN_SHL(above * scale$2, 16), 32);
									edge_step = BIN_SHR(BIN_SHL(0 - BIN_SHR(above * step, 16), 32), 32);
									-- assert len(tops) == SCREEN_WIDTH and len(bottoms) == SCREEN_WIDTH and right <= SCREEN_WIDTH  -- lower_tops in render/clipping.py
									IF (NOT (OCTET_LENGTH(old_tops) = 320 AND OCTET_LENGTH(old_bottoms) = 320 AND right$5 <= 320)) THEN EXCEPTION doom$error 'AssertionError: ';
									-- closed: MutableRows = bytearray(tops)
									closed = old_tops;
									-- crossed = False
									crossed = FALSE;
									-- if edge.row_at(0) > 0 or edge.row_at(right - left) > 0:
									IF (BIN_SHR(edge_row, 12) > 0 OR BIN_SHR(edge_row + edge_step * CAST(right$5 - left$6 AS INTEGER), 12) > 0) THEN
									BEGIN
										-- row = edge.row
										row_ = edge_row;
										-- for x in range(left, right):
										x$6 = left$6;
										WHILE (x$6 < right$5) DO
										BEGIN
											-- high = row >> ROW_BITS
											high = BIN_SHR(row_, 12);
											-- row += edge.step
											row_ = row_ + edge_step;
											-- if high > closed[x]:
											IF (high > ASCII_VAL(SUBSTRING(closed FROM x$6 + 1 FOR 1))) THEN
											BEGIN
												-- if high <= bottoms[x]:
												IF (high <= ASCII_VAL(SUBSTRING(old_bottoms FROM x$6 + 1 FOR 1))) THEN
													-- closed[x] = high
													closed = OVERLAY(closed PLACING ASCII_CHAR(high) FROM x$6 + 1);
												ELSE
												BEGIN
													-- closed[x] = max(closed[x], bottoms[x])
													closed = OVERLAY(closed PLACING ASCII_CHAR(MAXVALUE(ASCII_VAL(SUBSTRING(closed FROM x$6 + 1 FOR 1)), ASCII_VAL(SUBSTRING(old_bottoms FROM x$6 + 1 FOR 1)))) FROM x$6 + 1);
													-- crossed = True
													crossed = TRUE;
												END
											END
											-- lower_tops, as above
											x$6 = x$6 + 1;
										END
									END
									-- return bytes(closed), crossed
									tops = closed;
									-- if marks_ceiling:  -- store_wall_range in render/walls.py
									IF (marks_ceiling) THEN
									BEGIN
										-- current.ceiling_plane = mark_plane(current.ceiling_plane, surface, left, right, old_tops[left:right], tops[left:right] )
										mark_plane_plane = mark_plane(current_subsector$ceiling_plane_plane, current_subsector$ceiling_plane_left, current_subsector$ceiling_plane_right, front_ceiling, current_subsector$front_ceiling_pic, current_subsector$front_light_level, left$6, right$5, SUBSTRING(old_tops FROM left$6 + 1 FOR MAXVALUE(right$5 - left$6, 0)), SUBSTRING(closed FROM left$6 + 1 FOR MAXVALUE(right$5 - left$6, 0)));
										mark_plane_left = mark_plane$result2;
										mark_plane_right = mark_plane$result3;
										current_subsector$ceiling_plane_plane = mark_plane_plane;
										current_subsector$ceiling_plane_left = mark_plane_left;
										current_subsector$ceiling_plane_right = mark_plane_right;
									END
									-- if crossed and not one_sided:
									IF (crossed AND NOT one_sided) THEN
									BEGIN
										-- tops = lower_tops(edge, left, right, tops, uniform_rows(window.height, SCREEN_WIDTH))[0]
										t$18 = ASCII_CHAR(height);
										bottoms$2 = RPAD(CAST(x'' AS VARBINARY(1)), OCTET_LENGTH(t$18) * 320, t$18);
										-- lower_tops, as above
										closed$2 = closed;
										IF (BIN_SHR(edge_row, 12) > 0 OR BIN_SHR(edge_row + edge_step * CAST(right$5 - left$6 AS INTEGER), 12) > 0) THEN
										BEGIN
											row$2 = edge_row;
											x$7 = left$6;
											WHILE (x$7 < right$5) DO
											BEGIN
												high$2 = BIN_SHR(row$2, 12);
												row$2 = row$2 + edge_step;
												IF (high$2 > ASCII_VAL(SUBSTRING(closed$2 FROM x$7 + 1 FOR 1))) THEN
												BEGIN
													IF (high$2 <= ASCII_VAL(SUBSTRING(bottoms$2 FROM x$7 + 1 FOR 1))) THEN
														closed$2 = OVERLAY(closed$2 PLACING ASCII_CHAR(high$2) FROM x$7 + 1);
													ELSE
														closed$2 = OVERLAY(closed$2 PLACING ASCII_CHAR(MAXVALUE(ASCII_VAL(SUBSTRING(closed$2 FROM x$7 + 1 FOR 1)), ASCII_VAL(SUBSTRING(bottoms$2 FROM x$7 + 1 FOR 1)))) FROM x$7 + 1);
												END
												x$7 = x$7 + 1;
											END
										END
										tops = closed$2;
									END
								END
								-- if one_sided or marks_floor or lower.texture != 0:  -- store_wall_range in render/walls.py
								IF (one_sided OR marks_floor OR lower_texture <> 0) THEN
								BEGIN
									-- edge_at, as above
									above$2 = steady$21;
									edge_row = steady$7 - BIN_SHR(BIN_SHL(above$2 * scale$2, 16), 32);
									edge_step = BIN_SHR(BIN_SHL(0 - BIN_SHR(above$2 * step, 16), 32), 32);
									-- assert len(tops) == SCREEN_WIDTH and len(bottoms) == SCREEN_WIDTH and right <= SCREEN_WIDTH  -- raise_bottoms in render/clipping.py
									IF (NOT (OCTET_LENGTH(old_tops) = 320 AND OCTET_LENGTH(old_bottoms) = 320 AND right$5 <= 320)) THEN EXCEPTION doom$error 'AssertionError: ';
									-- closed: MutableRows = bytearray(bottoms)
									closed$3 = old_bottoms;
									-- crossed = False
									crossed$2 = FALSE;
									-- if edge.row_at(0) < window.height or edge.row_at(right - left) < window.height:
									IF (BIN_SHR(edge_row, 12) < height OR BIN_SHR(edge_row + edge_step * CAST(right$5 - left$6 AS INTEGER), 12) < height) THEN
									BEGIN
										-- row = edge.row
										row$3 = edge_row;
										-- for x in range(left, right):
										x$8 = left$6;
										WHILE (x$8 < right$5) DO
										BEGIN
											-- low = row >> ROW_BITS
											low = BIN_SHR(row$3, 12);
											-- row += edge.step
											row$3 = row$3 + edge_step;
											-- if low < closed[x]:
											IF (low < ASCII_VAL(SUBSTRING(closed$3 FROM x$8 + 1 FOR 1))) THEN
											BEGIN
												-- if low >= tops[x]:
												IF (low >= ASCII_VAL(SUBSTRING(old_tops FROM x$8 + 1 FOR 1))) THEN
													-- closed[x] = low
													closed$3 = OVERLAY(closed$3 PLACING ASCII_CHAR(low) FROM x$8 + 1);
												ELSE
												BEGIN
													-- closed[x] = min(closed[x], tops[x])
													closed$3 = OVERLAY(closed$3 PLACING ASCII_CHAR(MINVALUE(ASCII_VAL(SUBSTRING(closed$3 FROM x$8 + 1 FOR 1)), ASCII_VAL(SUBSTRING(old_tops FROM x$8 + 1 FOR 1)))) FROM x$8 + 1);
													-- crossed = True
													crossed$2 = TRUE;
												END
											END
											-- raise_bottoms, as above
											x$8 = x$8 + 1;
										END
									END
									-- return bytes(closed), crossed
									bottoms = closed$3;
									-- if marks_floor:  -- store_wall_range in render/walls.py
									IF (marks_floor) THEN
									BEGIN
										-- current.floor_plane = mark_plane(current.floor_plane, surface, left, right, bottoms[left:right], old_bottoms[left:right] )
										mark_plane_plane$2 = mark_plane(current_subsector$floor_plane_plane, current_subsector$floor_plane_left, current_subsector$floor_plane_right, front_floor, current_subsector$front_floor_pic, current_subsector$front_light_level, left$6, right$5, SUBSTRING(closed$3 FROM left$6 + 1 FOR MAXVALUE(right$5 - left$6, 0)), SUBSTRING(old_bottoms FROM left$6 + 1 FOR MAXVALUE(right$5 - left$6, 0)));
										mark_plane_left$2 = mark_plane$result2;
										mark_plane_right$2 = mark_plane$result3;
										current_subsector$floor_plane_plane = mark_plane_plane$2;
										current_subsector$floor_plane_left = mark_plane_left$2;
										current_subsector$floor_plane_right = mark_plane_right$2;
									END
									-- if crossed and not one_sided:
									IF (crossed$2 AND NOT one_sided) THEN
									BEGIN
										-- bottoms = raise_bottoms(edge, left, right, uniform_rows(0, SCREEN_WIDTH), bottoms)[0]
										tops$2 = RPAD(CAST(x'' AS VARBINARY(1)), 320, x'00');
										-- raise_bottoms, as above
										closed$4 = closed$3;
										IF (BIN_SHR(edge_row, 12) < height OR BIN_SHR(edge_row + edge_step * CAST(right$5 - left$6 AS INTEGER), 12) < height) THEN
										BEGIN
											row$4 = edge_row;
											x$9 = left$6;
											WHILE (x$9 < right$5) DO
											BEGIN
												low$2 = BIN_SHR(row$4, 12);
												row$4 = row$4 + edge_step;
												IF (low$2 < ASCII_VAL(SUBSTRING(closed$4 FROM x$9 + 1 FOR 1))) THEN
												BEGIN
													IF (low$2 >= ASCII_VAL(SUBSTRING(tops$2 FROM x$9 + 1 FOR 1))) THEN
														closed$4 = OVERLAY(closed$4 PLACING ASCII_CHAR(low$2) FROM x$9 + 1);
													ELSE
														closed$4 = OVERLAY(closed$4 PLACING ASCII_CHAR(MINVALUE(ASCII_VAL(SUBSTRING(closed$4 FROM x$9 + 1 FOR 1)), ASCII_VAL(SUBSTRING(tops$2 FROM x$9 + 1 FOR 1)))) FROM x$9 + 1);
												END
												x$9 = x$9 + 1;
											END
										END
										bottoms = closed$4;
									END
								END
								-- if upper.texture != 0:  -- store_wall_range in render/walls.py
								IF (upper_texture <> 0) THEN
								BEGIN
									-- output.part = Part.MIDDLE if one_sided else Part.UPPER
									output$part = IIF(one_sided, 1, 0);
									-- ends: Rows = bottoms
									ends$2 = bottoms;
									-- if not one_sided:
									IF (NOT one_sided) THEN
									BEGIN
										-- edge_at, as above
										above$3 = BIN_SHR(BIN_SHR(BIN_SHL(upper_end - z, 32), 32), 4);
										-- ends = lower_tops(edge_at(upper_end, projection, ROW_AFTER), left, right, tops, old_bottoms)[0]  -- store_wall_range in render/walls.py
										edge_row$2 = steady$7 - BIN_SHR(BIN_SHL(above$3 * scale$2, 16), 32);
										edge_step$2 = BIN_SHR(BIN_SHL(0 - BIN_SHR(above$3 * step, 16), 32), 32);
										-- lower_tops, as above
										IF (NOT (OCTET_LENGTH(tops) = 320 AND OCTET_LENGTH(old_bottoms) = 320 AND right$5 <= 320)) THEN EXCEPTION doom$error 'AssertionError: ';
										closed$5 = tops;
										IF (BIN_SHR(edge_row$2, 12) > 0 OR BIN_SHR(edge_row$2 + edge_step$2 * CAST(right$5 - left$6 AS INTEGER), 12) > 0) THEN
										BEGIN
											row$5 = edge_row$2;
											x$10 = left$6;
											WHILE (x$10 < right$5) DO
											BEGIN
												high$3 = BIN_SHR(row$5, 12);
												row$5 = row$5 + edge_step$2;
												IF (high$3 > ASCII_VAL(SUBSTRING(closed$5 FROM x$10 + 1 FOR 1))) THEN
												BEGIN
													IF (high$3 <= ASCII_VAL(SUBSTRING(old_bottoms FROM x$10 + 1 FOR 1))) THEN
														closed$5 = OVERLAY(closed$5 PLACING ASCII_CHAR(high$3) FROM x$10 + 1);
													ELSE
														closed$5 = OVERLAY(closed$5 PLACING ASCII_CHAR(MAXVALUE(ASCII_VAL(SUBSTRING(closed$5 FROM x$10 + 1 FOR 1)), ASCII_VAL(SUBSTRING(old_bottoms FROM x$10 + 1 FOR 1)))) FROM x$10 + 1);
												END
												x$10 = x$10 + 1;
											END
										END
										ends$2 = closed$5;
									END
									-- draw_tier(upper, left, tops[left:right], ends[left:right], projection, far)  -- store_wall_range in render/walls.py
									draw_tier(upper_texture, upper_peg, upper_stands, left$6, SUBSTRING(tops FROM left$6 + 1 FOR MAXVALUE(right$5 - left$6, 0)), SUBSTRING(ends$2 FROM left$6 + 1 FOR MAXVALUE(right$5 - left$6, 0)), scale$2, last_scale, step, distance, projection_offset, projection_facing, far$2);
									-- tops = ends
									tops = ends$2;
								END
								-- if lower.texture != 0:
								IF (lower_texture <> 0) THEN
								BEGIN
									-- output.part = Part.LOWER
									output$part = 2;
									-- edge_at, as above
									above$4 = steady$22;
									-- starts = raise_bottoms(edge_at(back.floor, projection, ROUND_UP), left, right, tops, bottoms)[0]  -- store_wall_range in render/walls.py
									edge_row$3 = steady$6 - BIN_SHR(BIN_SHL(above$4 * scale$2, 16), 32);
									edge_step$3 = BIN_SHR(BIN_SHL(0 - BIN_SHR(above$4 * step, 16), 32), 32);
									-- raise_bottoms, as above
									IF (NOT (OCTET_LENGTH(tops) = 320 AND OCTET_LENGTH(bottoms) = 320 AND right$5 <= 320)) THEN EXCEPTION doom$error 'AssertionError: ';
									closed$6 = bottoms;
									IF (BIN_SHR(edge_row$3, 12) < height OR BIN_SHR(edge_row$3 + edge_step$3 * CAST(right$5 - left$6 AS INTEGER), 12) < height) THEN
									BEGIN
										row$6 = edge_row$3;
										x$11 = left$6;
										WHILE (x$11 < right$5) DO
										BEGIN
											low$3 = BIN_SHR(row$6, 12);
											row$6 = row$6 + edge_step$3;
											IF (low$3 < ASCII_VAL(SUBSTRING(closed$6 FROM x$11 + 1 FOR 1))) THEN
											BEGIN
												IF (low$3 >= ASCII_VAL(SUBSTRING(tops FROM x$11 + 1 FOR 1))) THEN
													closed$6 = OVERLAY(closed$6 PLACING ASCII_CHAR(low$3) FROM x$11 + 1);
												ELSE
													closed$6 = OVERLAY(closed$6 PLACING ASCII_CHAR(MINVALUE(ASCII_VAL(SUBSTRING(closed$6 FROM x$11 + 1 FOR 1)), ASCII_VAL(SUBSTRING(tops FROM x$11 + 1 FOR 1)))) FROM x$11 + 1);
											END
											x$11 = x$11 + 1;
										END
									END
									-- draw_tier(lower, left, starts[left:right], bottoms[left:right], projection, far)  -- store_wall_range in render/walls.py
									draw_tier(lower_texture, lower_peg, FALSE, left$6, SUBSTRING(closed$6 FROM left$6 + 1 FOR MAXVALUE(right$5 - left$6, 0)), SUBSTRING(bottoms FROM left$6 + 1 FOR MAXVALUE(right$5 - left$6, 0)), scale$2, last_scale, step, distance, projection_offset, projection_facing, far$2);
									-- bottoms = starts
									bottoms = closed$6;
								END
								-- if not one_sided:
								IF (NOT one_sided) THEN
								BEGIN
									-- clip.tops, clip.bottoms = tops, bottoms
									clip$tops = tops;
									clip$bottoms = bottoms;
								END
								-- if camera.marks_lines_seen:
								IF (marks_lines_seen) THEN
								BEGIN
									-- at = line >> 3  -- mark_line_seen in render/automap.py
									at_ = BIN_SHR(seg_line, 3);
									-- if at >= len(frame_lines.seen):
									IF (at_ >= OCTET_LENGTH(frame_lines$seen)) THEN
									BEGIN
										-- frame_lines.seen.extend(bytearray(b"\0" * (at + 1 - len(frame_lines.seen))))
										t$19 = frame_lines$seen || RPAD(CAST(x'' AS VARBINARY(1)), IIF(1 * CAST(MAXVALUE(at_ + 1 - OCTET_LENGTH(frame_lines$seen), 0) AS INTEGER) <= 32765 OR doom$overflow(), 1 * CAST(MAXVALUE(at_ + 1 - OCTET_LENGTH(frame_lines$seen), 0) AS INTEGER), NULL), x'00');
										frame_lines$seen = IIF(OCTET_LENGTH(t$19) <= 4096 OR doom$outgrown('frame_lines.seen holds at most 4096 bytes'), t$19, NULL);
									END
									-- bits = frame_lines.seen[at]
									bits$2 = ASCII_VAL(SUBSTRING(frame_lines$seen FROM IIF(at_ BETWEEN 0 AND OCTET_LENGTH(frame_lines$seen) - 1, at_, doom$index(at_, OCTET_LENGTH(frame_lines$seen))) + 1 FOR 1));
									-- bit = 1 << (line & 7)
									bit$2 = steady$23;
									-- if not bits & bit:
									IF (BIN_AND(bits$2, bit$2) = 0) THEN
									BEGIN
										-- frame_lines.seen[at] = bits | bit
										frame_lines$seen = OVERLAY(frame_lines$seen PLACING ASCII_CHAR(BIN_OR(bits$2, bit$2)) FROM IIF(at_ BETWEEN 0 AND OCTET_LENGTH(frame_lines$seen) - 1, at_, doom$index(at_, OCTET_LENGTH(frame_lines$seen))) + 1);
										-- frame_lines.grown = True
										frame_lines$grown = TRUE;
									END
								END
								-- top_silhouette, bottom_silhouette = ((MININT, MAXINT) if one_sided else _silhouette(front, back, middle != 0) )  -- store_wall_range in render/walls.py
								IF (one_sided) THEN
								BEGIN
									chosen$7 = -2147483648;
									chosen$8 = 2147483647;
								END
								ELSE
								BEGIN
									masked = seg_side_mid_texture <> 0;
									-- above, below = MININT, MAXINT  -- _silhouette in render/walls.py
									above$5 = -2147483648;
									below = 2147483647;
									-- if back.floor < front.ceiling:
									IF (back_floor < front_ceiling) THEN
									BEGIN
										-- if front.ceiling < back.ceiling:
										IF (front_ceiling < back_ceiling) THEN
											-- above = front.ceiling
											above$5 = front_ceiling;
										-- elif back.ceiling >= camera.z and not masked:
										ELSE IF (back_ceiling >= z AND NOT masked) THEN
											-- above = MAXINT
											above$5 = 2147483647;
									END
									-- if back.ceiling > front.floor:
									IF (back_ceiling > front_floor) THEN
									BEGIN
										-- if front.floor > back.floor:
										IF (front_floor > back_floor) THEN
											-- below = front.floor
											below = front_floor;
										-- elif back.floor <= camera.z and not masked:
										ELSE IF (back_floor <= z AND NOT masked) THEN
											-- below = MININT
											below = -2147483648;
									END
									-- return above, below
									chosen$7 = above$5;
									chosen$8 = below;
								END
								-- if top_silhouette != MAXINT or bottom_silhouette != MININT:  -- store_wall_range in render/walls.py
								IF (chosen$7 <> 2147483647 OR chosen$8 <> -2147483648) THEN
								BEGIN
									-- drawseg = DrawSeg(seg=seg, left=left, right=right, min_scale=min(projection.scale, projection.last_scale), max_scale=max(projection.scale, projection.last_scale), top_silhouette=top_silhouette, bottom...
									IF (closed_above) THEN
									BEGIN
										-- return bytes([row]) * min(count, SCREEN_WIDTH)  -- uniform_rows in render/clipping.py
										t$20 = ASCII_CHAR(height);
										chosen$9 = RPAD(CAST(x'' AS VARBINARY(1)), OCTET_LENGTH(t$20) * CAST(MAXVALUE(MINVALUE(right$5 - left$6, 320), 0) AS INTEGER), t$20);
									END
									ELSE
										-- store_wall_range, as above
										chosen$9 = SUBSTRING(tops FROM left$6 + 1 FOR MAXVALUE(right$5 - left$6, 0));
									IF (closed_below) THEN
										-- uniform_rows, as above
										chosen$10 = RPAD(CAST(x'' AS VARBINARY(1)), 1 * CAST(MAXVALUE(MINVALUE(right$5 - left$6, 320), 0) AS INTEGER), x'00');
									ELSE
										-- store_wall_range, as above
										chosen$10 = SUBSTRING(bottoms FROM left$6 + 1 FOR MAXVALUE(right$5 - left$6, 0));
									draw_seg$last$id = draw_seg$last$id + 1;
									last_min_scale = MINVALUE(scale$2, last_scale);
									last_max_scale = MAXVALUE(scale$2, last_scale);
									INSERT INTO draw_seg (id, seg, "LEFT", "RIGHT", min_scale, max_scale, top_silhouette, bottom_silhouette, tops, bottoms) VALUES (:draw_seg$last$id, :seg, :left$6, :right$5, :last_min_scale, :last_max_scale, :chosen$7, :chosen$8, :chosen$9, :chosen$10);
									-- if middle != 0 and not one_sided:
									IF (seg_side_mid_texture <> 0 AND NOT one_sided) THEN
									BEGIN
										-- front = seg.front  -- add_masked_wall in render/masked.py
										FOR SELECT x1, y1, x2, y2, side, front, flags FROM seg WHERE id = :seg INTO last_seg_x1, last_seg_y1, last_seg_x2, last_seg_y2, last_seg_side, last_seg_front, last_seg_flags DO LEAVE;
										IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: seg';
										-- texture = WallTexture.get(animated_texture(seg.side.mid_texture))
										FOR SELECT row_offset, mid_texture FROM side WHERE id = :last_seg_side INTO last_seg_side_row_offset, last_seg_side_mid_texture DO LEAVE;
										IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: side';
										-- texture = Texture.get(number)  -- animated_texture in animation.py
										FOR SELECT cycle_start, cycle_length, cycle_tics FROM texture WHERE id = :last_seg_side_mid_texture INTO last_seg_side_mid_texture_cycle_start, last_seg_side_mid_texture_cycle_length, last_seg_side_mid_texture_cycle_tics DO LEAVE;
										IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: texture';
										-- if length == 0 or level.time == 0:  -- cycle_frame in animation.py
										cycle_frame_result = IIF(last_seg_side_mid_texture_cycle_length = 0 OR steady$8, last_seg_side_mid_texture, last_seg_side_mid_texture_cycle_start + (MOD(IIF(steady$9 >= 0 AND last_seg_side_mid_texture_cycle_tics >= 0, CAST(steady$9 / last_seg_side_mid_texture_cycle_tics AS BIGINT), CAST(steady$9 / last_seg_side_mid_texture_cycle_tics AS BIGINT) - IIF(IIF(last_seg_side_mid_texture_cycle_tics < 0, MOD(steady$9, last_seg_side_mid_texture_cycle_tics) > 0, MOD(steady$9, last_seg_side_mid_texture_cycle_tics) < 0), 1, 0)) + last_seg_side_mid_texture, last_seg_side_mid_texture_cycle_length) + IIF(IIF(last_seg_side_mid_texture_cycle_length < 0, MOD(IIF(steady$9 >= 0 AND last_seg_side_mid_texture_cycle_tics >= 0, CAST(steady$9 / last_seg_side_mid_texture_cycle_tics AS BIGINT), CAST(steady$9 / last_seg_side_mid_texture_cycle_tics AS BIGINT) - IIF(IIF(last_seg_side_mid_texture_cycle_tics < 0, MOD(steady$9, last_seg_side_mid_texture_cycle_tics) > 0, MOD(steady$9, last_seg_side_mid_texture_cycle_tics) < 0), 1, 0)) + last_seg_side_mid_texture, last_seg_side_mid_texture_cycle_length) > 0, MOD(IIF(steady$9 >= 0 AND last_seg_side_mid_texture_cycle_tics >= 0, CAST(steady$9 / last_seg_side_mid_texture_cycle_tics AS BIGINT), CAST(steady$9 / last_seg_side_mid_texture_cycle_tics AS BIGINT) - IIF(IIF(last_seg_side_mid_texture_cycle_tics < 0, MOD(steady$9, last_seg_side_mid_texture_cycle_tics) > 0, MOD(steady$9, last_seg_side_mid_texture_cycle_tics) < 0), 1, 0)) + last_seg_side_mid_texture, last_seg_side_mid_texture_cycle_length) < 0), last_seg_side_mid_texture_cycle_length, 0)));
										-- add_masked_wall, as above
										FOR SELECT height FROM wall_texture WHERE id = :cycle_frame_result INTO cycle_frame_result_height DO LEAVE;
										IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: wall_texture';
										-- if seg.flags & ml.DONTPEGBOTTOM:
										IF (BIN_AND(last_seg_flags, 16) <> 0) THEN
										BEGIN
											-- top = max(front.floor_height, back_floor) + (texture.height << FRACBITS)
											FOR SELECT floor_height, light_level FROM sector WHERE id = :last_seg_front INTO last_seg_front_floor_height, last_seg_front_light_level DO LEAVE;
											IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
											top$2 = MAXVALUE(last_seg_front_floor_height, back_floor) + BIN_SHL(cycle_frame_result_height, 16);
										END
										ELSE
										BEGIN
											-- top = min(front.ceiling_height, back_ceiling)
											FOR SELECT ceiling_height, light_level FROM sector WHERE id = :last_seg_front INTO last_seg_front_ceiling_height, last_seg_front_light_level DO LEAVE;
											IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
											top$2 = MINVALUE(last_seg_front_ceiling_height, back_ceiling);
										END
										-- masked_walls.count += 1
										masked_walls$count = masked_walls$count + 1;
										-- MaskedWall(id=-masked_walls.count, seg=seg, left=drawseg.left, right=drawseg.right, max_scale=drawseg.max_scale, min_scale=drawseg.min_scale, projection=projection, texture=texture, anchor=Fixed(top +...
										INSERT INTO masked_wall (id, seg, "LEFT", "RIGHT", max_scale, min_scale, projection_scale, projection_last_scale, projection_scale_step, projection_distance, projection_offset, projection_facing, texture, anchor, far_shade, tops, bottoms) VALUES (0 - :masked_walls$count, :seg, :left$6, :right$5, :last_max_scale, :last_min_scale, :scale$2, :last_scale, :step, :distance, :projection_offset, :projection_facing, :cycle_frame_result, BIN_SHR(BIN_SHL(:top$2 + :last_seg_side_row_offset - :z, 32), 32), CAST(15 - MAXVALUE(0, MINVALUE(BIN_SHR(:last_seg_front_light_level, 4) + :extra_light + IIF(:last_seg_y1 = :last_seg_y2, -1, IIF(:last_seg_x1 = :last_seg_x2, 1, 0)), 15)) AS INTEGER) * 4, :chosen$9, :chosen$10);
									END
								END
								-- left = stop if right == stop else next_column(OPEN, right, stop)  -- _clip_wall_segment in render/bsp.py
								IF (right$5 = stop$2) THEN chosen$11 = stop$2;
								ELSE
								BEGIN
									-- next_column, as above
									found$3 = POSITION(x'00', SUBSTRING(columns FROM right$5 + 1 FOR MAXVALUE(stop$2 - right$5, 0)), 1) - 1;
									chosen$11 = IIF(found$3 < 0, stop$2, right$5 + found$3);
								END
								-- _clip_wall_segment, as above
								left$6 = chosen$11;
							END
							-- if solid:
							IF (solid) THEN
							BEGIN
								-- clip.columns = clip.columns[:start] + SOLID * (stop - start) + clip.columns[stop:]  -- mark_solid in render/clipping.py
								t$21 = SUBSTRING(clip$columns FROM 1 FOR start$2) || RPAD(CAST(x'' AS VARBINARY(1)), 1 * CAST(MAXVALUE(stop$2 - start$2, 0) AS INTEGER), x'01') || SUBSTRING(clip$columns FROM stop$2 + 1 FOR MAXVALUE(OCTET_LENGTH(clip$columns) - stop$2, 0));
								clip$columns = IIF(OCTET_LENGTH(t$21) <= 321 OR doom$outgrown('clip.columns holds at most 321 bytes'), t$21, NULL);
							END
							LEAVE clip_wall_segment;
						END
					END
				END
			END
		END
		-- while True:  -- render_bsp in render/bsp.py
		columns$2 = clip$columns;
		repeat$4: WHILE (TRUE) DO
		BEGIN
			-- if not far_sides:
			IF (OCTET_LENGTH(far_sides) = 0) THEN
				LEAVE repeat$5;
			-- child, start, stop = far_sides.pop()
			t$22 = OCTET_LENGTH(far_sides) / 15;
			position_ = IIF(t$22 + -1 >= 0, t$22 + -1, doom$index(-1, t$22));
			start$3 = position_ * 15;
			popped = CAST(SUBSTRING(far_sides FROM start$3 + 1 FOR 5) AS INTEGER);
			popped$2 = CAST(SUBSTRING(far_sides FROM start$3 + 6 FOR 5) AS INTEGER);
			popped$3 = CAST(SUBSTRING(far_sides FROM start$3 + 11 FOR 5) AS INTEGER);
			far_sides = SUBSTRING(far_sides FROM 1 FOR position_ * 15);
			child = popped;
			-- if OPEN in clip.columns[start:stop]:
			IF (POSITION(x'00', SUBSTRING(columns$2 FROM popped$2 + 1 FOR MAXVALUE(popped$3 - popped$2, 0)), 1) - 1 >= 0) THEN
				LEAVE repeat$4;
		END
	END
	-- for plane in Visplane.all():  -- draw_planes in render/planes.py
	OPEN column_angles$page$2; FETCH column_angles$page$2;
	OPEN finesine$2$page$2; FETCH finesine$2$page$2;
	OPEN finesine$page$2; FETCH finesine$page$2;
	OPEN dist_scales$page; FETCH dist_scales$page;
	FOR SELECT id, height, flat, light_level, "LEFT", "RIGHT", tops, bottoms FROM visplane PLAN (visplane ORDER visplane$id) ORDER BY id INTO plane, plane_height, plane_flat, plane_light_level, plane_left, plane_right, plane_tops, plane_bottoms DO
	BEGIN
		-- tops: Rows = plane.tops[left:right]
		tops$5 = SUBSTRING(plane_tops FROM plane_left + 1 FOR MAXVALUE(plane_right - plane_left, 0));
		-- bottoms: Rows = plane.bottoms[left:right]
		bottoms$5 = SUBSTRING(plane_bottoms FROM plane_left + 1 FOR MAXVALUE(plane_right - plane_left, 0));
		-- output.owner = plane.id
		output$owner = plane;
		-- if plane.flat == game.sky_flat:
		IF (plane_flat = game$sky_flat) THEN
		BEGIN
			-- sky = WallTexture.get(game.sky_texture)  -- _draw_sky in render/planes.py
			FOR SELECT column_mask, texels FROM wall_texture WHERE id = :game$sky_texture INTO sky_texture_column_mask, sky_texture_texels DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: wall_texture';
			-- output.part, output.picture = Part.SKY, sky.id
			output$part = 5;
			output$picture = game$sky_texture;
			-- step = cdiv(FRACUNIT * SCREEN_WIDTH, window.width) >> window.detail
			step$2 = BIN_SHR(20971520 / window$width, window$detail);
			-- facing = camera.angle >> ANGLETOFINESHIFT
			facing$2 = BIN_SHR(camera$angle, 19);
			-- if output.target is Target.PACKED:  -- begin_run in render/output.py
			IF (output$target = 0) THEN
				-- output.walls.write(place, WORD_MARK + anchor, tops, bottoms)
				output$walls = BLOB_APPEND(output$walls, sky_texture_texels + 1000000000000000000 + BIN_SHL(plane_left, 30) + BIN_SHL(OCTET_LENGTH(tops$5), 39), 1000000000006553600, tops$5, bottoms$5);
			ELSE
			BEGIN
				-- column_run.left, column_run.tops, column_run.bottoms, column_run.texels, column_run.anchor = (left, tops, bottoms, texels, anchor, )
				column_run$left = plane_left;
				column_run$tops = tops$5;
				column_run$bottoms = bottoms$5;
				column_run$texels = sky_texture_texels;
				column_run$anchor = 6553600;
			END
			-- for x in range(left, min(left + len(tops), SCREEN_WIDTH)):  -- _draw_sky in render/planes.py
			bound = MINVALUE(plane_left + OCTET_LENGTH(tops$5), 320);
			x$12 = plane_left;
			steady$24 = 1000000000000000000 + BIN_SHL(step$2, 16);
			first_column$2 = window$first_column;
			steady$25 = output$target = 0;
			WHILE (x$12 < bound) DO
			BEGIN
				-- word = WORD_MARK + column + (step << 16) + (shade << 40)  -- draw_column in render/output.py
				t$23 = facing$2 + CAST(SUBSTRING(column_angles$page$2.items FROM CAST(first_column$2 + x$12 AS INTEGER) * 5 + 1 FOR 5) AS INTEGER);
				t$24 = BIN_SHR(BIN_AND(t$23, 8191), 3);
				word = steady$24 + BIN_AND(t$24, sky_texture_column_mask);
				-- if output.target is Target.PACKED:
				IF (steady$25) THEN
					-- output.walls.write(word)
					output$walls = BLOB_APPEND(output$walls, word);
				ELSE
					-- _unpack_column(x, word - WORD_MARK)
					unpack_column(x$12, word - 1000000000000000000);
				-- _draw_sky, as above
				x$12 = x$12 + 1;
			END
		END
		ELSE
		BEGIN
			-- flat = Flat.get(number)  -- animated_flat in animation.py
			FOR SELECT cycle_start, cycle_length, cycle_tics FROM flat WHERE id = :plane_flat INTO plane_flat_cycle_start, plane_flat_cycle_length, plane_flat_cycle_tics DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: flat';
			-- flat: i16 = animated_flat(plane.flat)  -- _draw_flat in render/planes.py
			t$25 = IIF(plane_flat_cycle_length = 0 OR level$time = 0, plane_flat, plane_flat_cycle_start + (MOD(IIF(level$time - 1 >= 0 AND plane_flat_cycle_tics >= 0, CAST((level$time - 1) / plane_flat_cycle_tics AS BIGINT), CAST((level$time - 1) / plane_flat_cycle_tics AS BIGINT) - IIF(IIF(plane_flat_cycle_tics < 0, MOD(level$time - 1, plane_flat_cycle_tics) > 0, MOD(level$time - 1, plane_flat_cycle_tics) < 0), 1, 0)) + plane_flat, plane_flat_cycle_length) + IIF(IIF(plane_flat_cycle_length < 0, MOD(IIF(level$time - 1 >= 0 AND plane_flat_cycle_tics >= 0, CAST((level$time - 1) / plane_flat_cycle_tics AS BIGINT), CAST((level$time - 1) / plane_flat_cycle_tics AS BIGINT) - IIF(IIF(plane_flat_cycle_tics < 0, MOD(level$time - 1, plane_flat_cycle_tics) > 0, MOD(level$time - 1, plane_flat_cycle_tics) < 0), 1, 0)) + plane_flat, plane_flat_cycle_length) > 0, MOD(IIF(level$time - 1 >= 0 AND plane_flat_cycle_tics >= 0, CAST((level$time - 1) / plane_flat_cycle_tics AS BIGINT), CAST((level$time - 1) / plane_flat_cycle_tics AS BIGINT) - IIF(IIF(plane_flat_cycle_tics < 0, MOD(level$time - 1, plane_flat_cycle_tics) > 0, MOD(level$time - 1, plane_flat_cycle_tics) < 0), 1, 0)) + plane_flat, plane_flat_cycle_length) < 0), plane_flat_cycle_length, 0)));
			flat$3 = IIF(t$25 >= -32768 AND t$25 <= 32767 OR doom$overflow(), t$25, NULL);
			-- output.picture = flat
			output$picture = flat$3;
			-- output.part = Part.FLOOR if plane.height < camera.z else Part.CEILING
			output$part = IIF(plane_height < camera$z, 4, 3);
			-- height = Fixed(abs(plane.height - camera.z))
			height$3 = BIN_SHR(BIN_SHL(ABS(plane_height - camera$z), 32), 32);
			-- far_shade, as above
			far$3 = CAST(15 - MAXVALUE(0, MINVALUE(BIN_SHR(plane_light_level, 4) + camera$extra_light, 15)) AS INTEGER) * 4;
			-- rightward = Angle(camera.angle - ANG90)  -- _draw_flat in render/planes.py
			rightward = BIN_AND(camera$angle - 1073741824, 4294967295);
			-- east_per_column = fixed_div(cosine(rightward), window.centre_x)
			place$10 = BIN_SHR(rightward, 19) + 2048;
			a = IIF(place$10 < 5333, CAST(SUBSTRING(finesine$page$2.items FROM place$10 * 6 + 1 FOR 6) AS INTEGER), CAST(SUBSTRING(finesine$2$page$2.items FROM place$10 * 6 + -31997 FOR 6) AS INTEGER));
			-- fixed_div, as above
			east_per_column = IIF(BIN_SHR(ABS(a), 14) >= window$centre_x, IIF(a < 0, -2147483648, 2147483647), BIN_SHR(BIN_SHL(CAST(BIN_SHL(a, 16) / window$centre_x AS BIGINT), 32), 32));
			-- south_per_column = Fixed(-fixed_div(sine(rightward), window.centre_x))  -- _draw_flat in render/planes.py
			place$11 = BIN_SHR(rightward, 19);
			a$2 = IIF(place$11 < 5333, CAST(SUBSTRING(finesine$page$2.items FROM place$11 * 6 + 1 FOR 6) AS INTEGER), CAST(SUBSTRING(finesine$2$page$2.items FROM place$11 * 6 + -31997 FOR 6) AS INTEGER));
			south_per_column = BIN_SHR(BIN_SHL(0 - IIF(BIN_SHR(ABS(a$2), 14) >= window$centre_x, IIF(a$2 < 0, -2147483648, 2147483647), BIN_SHR(BIN_SHL(CAST(BIN_SHL(a$2, 16) / window$centre_x AS BIGINT), 32), 32)), 32), 32);
			-- facing = camera.angle >> ANGLETOFINESHIFT
			facing$3 = BIN_SHR(camera$angle, 19);
			-- slope_numerator: i32 = window.pixel_width << FRACBITS
			slope_numerator = BIN_SHL(window$pixel_width, 16);
			-- ends: Annotated[list[u16], MaxLen(_ROWS)] = [0] * _ROWS
			ends$3 = RPAD(CAST(x'' AS VARBINARY(1)), 1280, _octets '    0');
			-- open_top: u8 = 0
			open_top = 0;
			-- open_bottom: u8 = 0
			open_bottom = 0;
			-- more_tops: _Padded = b"\0" + tops  -- _changes_leftwards in render/planes.py
			more_tops = x'00' || tops$5;
			-- more_bottoms: _Padded = b"\0" + bottoms
			more_bottoms = x'00' || bottoms$5;
			-- count = len(more_tops)
			count$7 = OCTET_LENGTH(more_tops);
			-- top: u8 = 0
			top$3 = 0;
			-- bottom: u8 = 0
			bottom$2 = 0;
			-- while count > 0:
			horizon = window$horizon;
			steady$26 = 1000000000000000000 + BIN_SHL(flat$3, 16);
			steady$27 = 0 - camera$y;
			x$2 = camera$x;
			steady$28 = camera$fixed_colormap <> 0;
			fixed_colormap = camera$fixed_colormap;
			steady$29 = output$target = 0;
			WHILE (count$7 > 0) DO
			BEGIN
				-- if count == len(more_tops):
				IF (count$7 = OCTET_LENGTH(more_tops)) THEN
				BEGIN
					-- top = more_tops[count - 1]
					top$3 = ASCII_VAL(SUBSTRING(more_tops FROM IIF(count$7 - 1 < OCTET_LENGTH(more_tops), count$7 - 1, doom$index(count$7 - 1, OCTET_LENGTH(more_tops))) + 1 FOR 1));
					-- more_tops = more_tops.rstrip(bytes([top]))
					more_tops = TRIM(TRAILING ASCII_CHAR(top$3) FROM more_tops);
				END
				-- if count == len(more_bottoms):
				IF (count$7 = OCTET_LENGTH(more_bottoms)) THEN
				BEGIN
					-- bottom = more_bottoms[count - 1]
					bottom$2 = ASCII_VAL(SUBSTRING(more_bottoms FROM IIF(count$7 - 1 < OCTET_LENGTH(more_bottoms), count$7 - 1, doom$index(count$7 - 1, OCTET_LENGTH(more_bottoms))) + 1 FOR 1));
					-- more_bottoms = more_bottoms.rstrip(bytes([bottom]))
					more_bottoms = TRIM(TRAILING ASCII_CHAR(bottom$2) FROM more_bottoms);
				END
				-- for x, top, bottom in _changes_leftwards(left, tops, bottoms):  -- _draw_flat in render/planes.py
				t$26 = plane_left - 1 + count$7;
				x$13 = IIF(t$26 <= 65535 OR doom$overflow(), t$26, NULL);
				-- y: u8 = open_top if open_top < top else max(open_top, bottom)
				y$6 = IIF(open_top < top$3, open_top, MAXVALUE(open_top, bottom$2));
				-- if y < open_bottom:
				IF (y$6 < open_bottom) THEN
				BEGIN
					-- dist_scale = DIST_SCALES[window.first_column + x]
					dist_scale = CAST(SUBSTRING(dist_scales$page.items FROM CAST(IIF(window$first_column + x$13 < 2112, window$first_column + x$13, doom$index(window$first_column + x$13, 2112)) AS INTEGER) * 5 + 1 FOR 5) AS INTEGER);
					-- direction = (facing + COLUMN_ANGLES[window.first_column + x]) & FINEMASK
					t$27 = facing$3 + CAST(SUBSTRING(column_angles$page$2.items FROM CAST(IIF(window$first_column + x$13 < 2112, window$first_column + x$13, doom$index(window$first_column + x$13, 2112)) AS INTEGER) * 5 + 1 FOR 5) AS INTEGER);
					direction = BIN_AND(t$27, 8191);
					-- east = FINESINE[direction + FINEANGLES // 4]
					place$12 = direction + 2048;
					east$4 = IIF(place$12 < 5333, CAST(SUBSTRING(finesine$page$2.items FROM place$12 * 6 + 1 FOR 6) AS INTEGER), CAST(SUBSTRING(finesine$2$page$2.items FROM place$12 * 6 + -31997 FOR 6) AS INTEGER));
					-- north = FINESINE[direction]
					north$4 = IIF(direction < 5333, CAST(SUBSTRING(finesine$page$2.items FROM direction * 6 + 1 FOR 6) AS INTEGER), CAST(SUBSTRING(finesine$2$page$2.items FROM direction * 6 + -31997 FOR 6) AS INTEGER));
					-- while y < open_bottom:
					steady$30 = steady$26 + BIN_SHL(x$13, 38);
					WHILE (y$6 < open_bottom) DO
					BEGIN
						-- fixed_mul, as above
						distance$2 = BIN_SHR(BIN_SHL(height$3 * CAST(slope_numerator / CAST(ABS(CAST(y$6 - horizon AS INTEGER) * 2 + 1) AS INTEGER) AS INTEGER), 16), 32);
						length = BIN_SHR(BIN_SHL(distance$2 * dist_scale, 16), 32);
						-- place = WORD_MARK + du + (flat << 16) + (y << 30) + (left << 38) + (right << 47)  -- draw_span in render/output.py
						t$28 = BIN_SHR(distance$2 * east_per_column, 22);
						place = steady$30 + BIN_AND(t$28, 65535) + BIN_SHL(y$6, 30) + BIN_SHL(CAST(SUBSTRING(ends$3 FROM y$6 * 5 + 1 FOR 5) AS INTEGER), 47);
						-- stepping = WORD_MARK + v + (u << 16) + (dv << 32) + (shade << 48)
						t$29 = BIN_SHR(steady$27 - BIN_SHR(north$4 * length, 16), 6);
						t$30 = BIN_SHR(x$2 + BIN_SHR(east$4 * length, 16), 6);
						t$31 = BIN_SHR(distance$2 * south_per_column, 22);
						stepping = BIN_AND(t$29, 65535) + 1000000000000000000 + BIN_SHL(BIN_AND(t$30, 65535), 16) + BIN_SHL(BIN_AND(t$31, 65535), 32) + BIN_SHL(IIF(steady$28, fixed_colormap, MAXVALUE(0, MINVALUE(far$3 - 80 / CAST(BIN_AND(BIN_SHR(distance$2, 20), 4095) + 1 AS INTEGER), 31))), 48);
						-- if output.target is Target.PACKED:
						IF (steady$29) THEN
							-- output.spans.write(place, stepping)
							output$spans = BLOB_APPEND(output$spans, place, stepping);
						ELSE
							-- _unpack_span(place - WORD_MARK, stepping - WORD_MARK)
							unpack_span(place - 1000000000000000000, stepping - 1000000000000000000);
						-- y += 1  -- _draw_flat in render/planes.py
						y$6 = y$6 + 1;
						-- if y == top:
						IF (y$6 = top$3) THEN
							-- y = bottom
							y$6 = bottom$2;
					END
				END
				-- if top < open_top:
				IF (top$3 < open_top) THEN
				BEGIN
					-- for row in range(top, min(bottom, open_top)):
					bound$2 = MINVALUE(bottom$2, open_top);
					row$7 = top$3;
					WHILE (row$7 < bound$2) DO
					BEGIN
						-- ends[row] = x
						ends$3 = OVERLAY(ends$3 PLACING LPAD(x$13, 5) FROM row$7 * 5 + 1);
						-- _draw_flat, as above
						row$7 = row$7 + 1;
					END
				END
				-- if bottom > open_bottom:
				IF (bottom$2 > open_bottom) THEN
				BEGIN
					-- for row in range(max(top, open_bottom), bottom):
					row$8 = MAXVALUE(top$3, open_bottom);
					WHILE (row$8 < bottom$2) DO
					BEGIN
						-- ends[row] = x
						ends$3 = OVERLAY(ends$3 PLACING LPAD(x$13, 5) FROM row$8 * 5 + 1);
						-- _draw_flat, as above
						row$8 = row$8 + 1;
					END
				END
				-- open_top = top
				open_top = top$3;
				-- open_bottom = bottom
				open_bottom = bottom$2;
				-- count = max(len(more_tops), len(more_bottoms))  -- _changes_leftwards in render/planes.py
				count$7 = MAXVALUE(OCTET_LENGTH(more_tops), OCTET_LENGTH(more_bottoms));
			END
		END
	END
	-- if output.target is Target.PIXELS:  -- draw_planes in render/planes.py
	IF (output$target = 1) THEN
		-- _copy_flats()
		copy_flats();
	-- for sprite in sorted(VisSprite.all(), key=lambda s: (s.scale, s.sector_rank, s.link_rank)):  -- draw_sprites in render/sprites.py
	FOR SELECT id, thing, patch, x, y, z, top_z, "LEFT", "RIGHT", unclipped_left, scale, column_step, shade FROM vis_sprite ORDER BY scale, sector_rank, link_rank, id INTO sprite$2, sprite_thing, sprite_patch, sprite_x, sprite_y, sprite_z, sprite_top_z, sprite_left, sprite_right, sprite_unclipped_left, sprite_scale, sprite_column_step, sprite_shade DO
	BEGIN
		-- if masked_walls.count == 0:  -- draw_masked_walls_behind in render/masked.py
		IF (masked_walls$count <> 0) THEN
		BEGIN
			-- for wall in MaskedWall.all():
			FOR SELECT id, seg, "LEFT", "RIGHT", max_scale, min_scale FROM masked_wall PLAN (masked_wall ORDER masked_wall$id) ORDER BY id INTO wall, wall_seg, wall_left, wall_right, wall_max_scale, wall_min_scale DO
			BEGIN
				-- if (wall.left < right and wall.right > left and (wall.max_scale < scale or (wall.min_scale < scale and not point_on_seg_side(wall.seg, x, y))) ):
				IF (wall_left < sprite_right AND wall_right > sprite_left) THEN
				BEGIN
					IF (wall_max_scale >= sprite_scale) THEN
					BEGIN
						IF (wall_min_scale < sprite_scale) THEN
						BEGIN
							-- return point_on_side(x, y, seg.x1, seg.y1, Fixed(seg.x2 - seg.x1), Fixed(seg.y2 - seg.y1))  -- point_on_seg_side in render/masked.py
							FOR SELECT x1, y1, x2, y2 FROM seg WHERE id = :wall_seg INTO wall_seg_x1, wall_seg_y1, wall_seg_x2, wall_seg_y2 DO LEAVE;
							IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: seg';
							dx$8 = BIN_SHR(BIN_SHL(wall_seg_x2 - wall_seg_x1, 32), 32);
							dy$8 = BIN_SHR(BIN_SHL(wall_seg_y2 - wall_seg_y1, 32), 32);
							-- point_on_side, as above
							IF (dx$8 = 0) THEN
								point_on_side_result$2 = IIF(sprite_x <= wall_seg_x1, dy$8 > 0, dy$8 < 0);
							ELSE IF (dy$8 = 0) THEN
								point_on_side_result$2 = IIF(sprite_y <= wall_seg_y1, dx$8 < 0, dx$8 > 0);
							ELSE
							BEGIN
								east$5 = BIN_SHR(BIN_SHL(sprite_x - wall_seg_x1, 32), 32);
								north$5 = BIN_SHR(BIN_SHL(sprite_y - wall_seg_y1, 32), 32);
								left_negative$2 = (dy$8 < 0) <> (east$5 < 0);
								point_on_side_result$2 = IIF(left_negative$2 <> ((dx$8 < 0) <> (north$5 < 0)), left_negative$2, BIN_SHR(north$5 * CAST(BIN_SHR(dx$8, 16) AS INTEGER), 16) >= BIN_SHR(CAST(BIN_SHR(dy$8, 16) AS INTEGER) * east$5, 16));
							END
							-- draw_masked_walls_behind, as above
							IF (NOT point_on_side_result$2) THEN
								-- _render_masked_seg_range(wall, max(left, wall.left), min(right, wall.right))
								render_masked_seg_range(wall, MAXVALUE(sprite_left, wall_left), MINVALUE(sprite_right, wall_right));
						END
					END
					ELSE render_masked_seg_range(wall, MAXVALUE(sprite_left, wall_left), MINVALUE(sprite_right, wall_right));
				END
			END
		END
		-- uniform_rows, as above
		tops$6 = RPAD(CAST(x'' AS VARBINARY(1)), 1 * CAST(MAXVALUE(MINVALUE(sprite_right - sprite_left, 320), 0) AS INTEGER), x'00');
		t$32 = ASCII_CHAR(window$height);
		bottoms$6 = RPAD(CAST(x'' AS VARBINARY(1)), OCTET_LENGTH(t$32) * CAST(MAXVALUE(MINVALUE(sprite_right - sprite_left, 320), 0) AS INTEGER), t$32);
		-- for drawseg in [each for each in DrawSeg.all() if each.left < right and each.right > left and each.max_scale >= scale ]:  -- _draw_sprite in render/sprites.py
		FOR SELECT id, seg, "LEFT", "RIGHT", min_scale, top_silhouette, bottom_silhouette, tops, bottoms FROM draw_seg WHERE "LEFT" < :sprite_right AND "RIGHT" > :sprite_left AND max_scale >= :sprite_scale PLAN (draw_seg ORDER draw_seg$id) ORDER BY id INTO drawseg, drawseg_seg, drawseg_left, drawseg_right, drawseg_min_scale, drawseg_top_silhouette, drawseg_bottom_silhouette, drawseg_tops, drawseg_bottoms DO
		BEGIN
			-- if drawseg.min_scale >= scale or point_on_seg_side(drawseg.seg, x, y):
			IF (drawseg_min_scale < sprite_scale) THEN
			BEGIN
				-- point_on_seg_side, as above
				FOR SELECT x1, y1, x2, y2 FROM seg WHERE id = :drawseg_seg INTO drawseg_seg_x1, drawseg_seg_y1, drawseg_seg_x2, drawseg_seg_y2 DO LEAVE;
				IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: seg';
				dx$9 = BIN_SHR(BIN_SHL(drawseg_seg_x2 - drawseg_seg_x1, 32), 32);
				dy$9 = BIN_SHR(BIN_SHL(drawseg_seg_y2 - drawseg_seg_y1, 32), 32);
				-- point_on_side, as above
				IF (dx$9 = 0) THEN
					point_on_side_result$3 = IIF(sprite_x <= drawseg_seg_x1, dy$9 > 0, dy$9 < 0);
				ELSE IF (dy$9 = 0) THEN
					point_on_side_result$3 = IIF(sprite_y <= drawseg_seg_y1, dx$9 < 0, dx$9 > 0);
				ELSE
				BEGIN
					east$6 = BIN_SHR(BIN_SHL(sprite_x - drawseg_seg_x1, 32), 32);
					north$6 = BIN_SHR(BIN_SHL(sprite_y - drawseg_seg_y1, 32), 32);
					left_negative$3 = (dy$9 < 0) <> (east$6 < 0);
					point_on_side_result$3 = IIF(left_negative$3 <> ((dx$9 < 0) <> (north$6 < 0)), left_negative$3, BIN_SHR(north$6 * CAST(BIN_SHR(dx$9, 16) AS INTEGER), 16) >= BIN_SHR(CAST(BIN_SHR(dy$9, 16) AS INTEGER) * east$6, 16));
				END
				-- point_on_seg_side, as above
				holds$8 = point_on_side_result$3;
			END
			ELSE
				-- _draw_sprite, as above
				holds$8 = TRUE;
			IF (holds$8) THEN
			BEGIN
				-- start, stop = max(left, drawseg.left), min(right, drawseg.right)
				start$7 = MAXVALUE(sprite_left, drawseg_left);
				stop$3 = MINVALUE(sprite_right, drawseg_right);
				-- if top_z > drawseg.top_silhouette:
				IF (sprite_top_z > drawseg_top_silhouette) THEN
				BEGIN
					-- tops = splice(tops, start - left, stop - left, drawseg.tops[start - drawseg.left : stop - drawseg.left] )
					bound$3 = start$7 - drawseg_left;
					bound$4 = stop$3 - drawseg_left;
					start$8 = IIF(bound$3 < 0, MAXVALUE(bound$3 + OCTET_LENGTH(drawseg_tops), 0), bound$3);
					right$12 = IIF(stop$3 - sprite_left >= 0 OR doom$overflow(), stop$3 - sprite_left, NULL);
					-- return rows[:left] + part + rows[right:]  -- splice in render/clipping.py
					t$33 = SUBSTRING(tops$6 FROM 1 FOR IIF(start$7 - sprite_left >= 0 OR doom$overflow(), start$7 - sprite_left, NULL)) || SUBSTRING(drawseg_tops FROM start$8 + 1 FOR MAXVALUE(IIF(bound$4 < 0, MAXVALUE(bound$4 + OCTET_LENGTH(drawseg_tops), 0), bound$4) - start$8, 0)) || SUBSTRING(tops$6 FROM right$12 + 1 FOR MAXVALUE(OCTET_LENGTH(tops$6) - right$12, 0));
					tops$6 = IIF(OCTET_LENGTH(t$33) <= 320 OR doom$overflow(), t$33, NULL);
				END
				-- if z < drawseg.bottom_silhouette:  -- _draw_sprite in render/sprites.py
				IF (sprite_z < drawseg_bottom_silhouette) THEN
				BEGIN
					-- bottoms = splice(bottoms, start - left, stop - left, drawseg.bottoms[start - drawseg.left : stop - drawseg.left], )
					bound$5 = start$7 - drawseg_left;
					bound$6 = stop$3 - drawseg_left;
					start$9 = IIF(bound$5 < 0, MAXVALUE(bound$5 + OCTET_LENGTH(drawseg_bottoms), 0), bound$5);
					right$13 = IIF(stop$3 - sprite_left >= 0 OR doom$overflow(), stop$3 - sprite_left, NULL);
					-- splice, as above
					t$34 = SUBSTRING(bottoms$6 FROM 1 FOR IIF(start$7 - sprite_left >= 0 OR doom$overflow(), start$7 - sprite_left, NULL)) || SUBSTRING(drawseg_bottoms FROM start$9 + 1 FOR MAXVALUE(IIF(bound$6 < 0, MAXVALUE(bound$6 + OCTET_LENGTH(drawseg_bottoms), 0), bound$6) - start$9, 0)) || SUBSTRING(bottoms$6 FROM right$13 + 1 FOR MAXVALUE(OCTET_LENGTH(bottoms$6) - right$13, 0));
					bottoms$6 = IIF(OCTET_LENGTH(t$34) <= 320 OR doom$overflow(), t$34, NULL);
				END
			END
		END
		-- if bottoms != uniform_rows(0, right - left):  -- _draw_sprite in render/sprites.py
		t$35 = RPAD(CAST(x'' AS VARBINARY(1)), 1 * CAST(MAXVALUE(MINVALUE(sprite_right - sprite_left, 320), 0) AS INTEGER), x'00');
		IF (bottoms$6 <> t$35 OR OCTET_LENGTH(bottoms$6) <> OCTET_LENGTH(t$35)) THEN
		BEGIN
			-- output.part, output.owner = Part.SPRITE, sprite.thing
			output$part = 7;
			output$owner = sprite_thing;
			-- _draw_vissprite(sprite.patch, left, skipped, tops, bottoms, scale, sprite.column_step, anchor, sprite.shade, )
			draw_vissprite(sprite_patch, sprite_left, CAST(sprite_left - sprite_unclipped_left AS INTEGER), tops$6, bottoms$6, sprite_scale, sprite_column_step, BIN_SHR(BIN_SHL(sprite_top_z - camera$z, 32), 32), sprite_shade);
		END
	END
	-- for wall in MaskedWall.all():  -- draw_remaining_masked_walls in render/masked.py
	FOR SELECT id, "LEFT", "RIGHT" FROM masked_wall PLAN (masked_wall ORDER masked_wall$id) ORDER BY id INTO wall$2, wall_left$2, wall_right$2 DO
	BEGIN
		-- _render_masked_seg_range(wall, wall.left, wall.right)
		render_masked_seg_range(wall$2, wall_left$2, wall_right$2);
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
DECLARE ledger_level_load INTEGER;
DECLARE ledger INTEGER;
DECLARE ledger_seen VARBINARY(4096);
DECLARE t_body_sector_light_level INTEGER;
DECLARE far INTEGER;
DECLARE holds BOOLEAN;
DECLARE psprite BIGINT;
DECLARE psprite$2 BIGINT;
DECLARE ledger$2 INTEGER;
BEGIN
	-- _begin(target, screenblocks, low_detail, fuzz)
	begin_(target, screenblocks, low_detail, fuzz);
	-- player = Player.get(game.console_player if number is None else number)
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
	-- camera.sin = sine(angle)
	camera$sin = finesine$at(BIN_SHR(t_body_angle, 19));
	-- camera.cos = cosine(angle)
	camera$cos = finesine$at(BIN_SHR(t_body_angle, 19) + 2048);
	-- camera.extra_light = player.extra_light
	camera$extra_light = t_extra_light;
	-- camera.fixed_colormap = player.fixed_colormap
	camera$fixed_colormap = IIF(t_fixed_colormap >= 0 AND t_fixed_colormap <= 255 OR doom$overflow(), t_fixed_colormap, NULL);
	-- if target is not Target.ROWS:
	IF (target <> 2) THEN
	BEGIN
		-- ledger = SightLedger.find(game.tic % LEDGERS)  -- load_seen_lines in render/automap.py
		FOR SELECT level_load, id FROM sight_ledger WHERE id = BIN_AND(:game$tic, 3) INTO ledger_level_load, ledger DO LEAVE;
		IF (ROW_COUNT = 0) THEN ledger = NULL;
		-- if ledger is not None and ledger.level_load == level.loads:
		IF (ledger IS NOT NULL AND ledger_level_load = level$loads) THEN
		BEGIN
			-- frame_lines.seen = ledger.seen.copy()
			FOR SELECT seen FROM sight_ledger WHERE id = :ledger INTO ledger_seen DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sight_ledger';
			frame_lines$seen = ledger_seen;
		END
		-- camera.marks_lines_seen = True
		camera$marks_lines_seen = TRUE;
	END
	-- _draw_world()
	draw_world();
	-- far = far_shade(player.mo.sector.light_level)  -- draw_player_sprites in render/sprites.py
	FOR SELECT light_level FROM sector WHERE id = :t_body_sector INTO t_body_sector_light_level DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
	-- return (15 - max(0, min((light_level >> 4) + camera.extra_light + contrast, 15))) * 4  -- far_shade in render/lighting.py
	far = CAST(15 - MAXVALUE(0, MINVALUE(BIN_SHR(t_body_sector_light_level, 4) + t_extra_light, 15)) AS INTEGER) * 4;
	-- invisible = player.invisibility > FADING_TICS or player.invisibility & 8 != 0  -- draw_player_sprites in render/sprites.py
	holds = t_invisibility > 128 OR BIN_AND(t_invisibility, 8) <> 0;
	-- return Psprite.get(2 * self.id)  -- weapon_sprite in schema/things.py
	psprite = t * 2;
	IF (NOT EXISTS(SELECT id FROM psprite WHERE id = :psprite)) THEN EXCEPTION doom$error 'MissingRowError: psprite';
	-- _draw_psprite(player.weapon_sprite, far, invisible)  -- draw_player_sprites in render/sprites.py
	draw_psprite(psprite, far, holds);
	-- return Psprite.get(2 * self.id + 1)  -- flash_sprite in schema/things.py
	psprite$2 = t * 2 + 1;
	IF (NOT EXISTS(SELECT id FROM psprite WHERE id = :psprite$2)) THEN EXCEPTION doom$error 'MissingRowError: psprite';
	-- _draw_psprite(player.flash_sprite, far, invisible)  -- draw_player_sprites in render/sprites.py
	draw_psprite(psprite$2, far, holds);
	-- if frame_lines.grown:  -- store_seen_lines in render/automap.py
	IF (frame_lines$grown) THEN
	BEGIN
		-- ledger = SightLedger.find(game.tic % LEDGERS)
		FOR SELECT id FROM sight_ledger WHERE id = BIN_AND(:game$tic, 3) INTO ledger$2 DO LEAVE;
		IF (ROW_COUNT = 0) THEN ledger$2 = NULL;
		-- if ledger is None:
		IF (ledger$2 IS NULL) THEN
			-- SightLedger(id=game.tic % LEDGERS, level_load=level.loads, seen=frame_lines.seen.copy())
			INSERT INTO sight_ledger (id, level_load, seen) VALUES (BIN_AND(:game$tic, 3), :level$loads, :frame_lines$seen);
		ELSE
		BEGIN
			-- ledger.seen = frame_lines.seen.copy()
			UPDATE sight_ledger SET level_load = :level$loads, seen = :frame_lines$seen WHERE id = :ledger$2 AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sight_ledger';
		END
	END
END

-- def _draw_free_view(target: Target, x: Fixed, y: Fixed, angle: Angle, screenblocks: int, low_detail: bool ) -> None:
DECLARE FUNCTION draw_free_view (target INTEGER, x INTEGER, y INTEGER, angle BIGINT, screenblocks INTEGER, low_detail BOOLEAN) RETURNS BOOLEAN AS
DECLARE sector INTEGER;
DECLARE sector_floor_height INTEGER;
DECLARE sector_ceiling_height INTEGER;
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
	-- camera.sin = sine(angle)
	camera$sin = finesine$at(BIN_SHR(angle, 19));
	-- camera.cos = cosine(angle)
	camera$cos = finesine$at(BIN_SHR(angle, 19) + 2048);
	-- _draw_world()
	draw_world();
END
