-- Written by `doomc build`. Do not edit: change the Python and build again.
-- The body, in doom$generators. It does not load alone: see 0_index.sql.

BEGIN
	IF (RDB$GET_CONTEXT('SYSTEM', 'SNAPSHOT_NUMBER') IS NULL) THEN doomc$began = RDB$GET_CONTEXT('SYSTEM', 'GLOBAL_CN');
	canvas$columns$chunk = x'';
	canvas$flats$chunk = x'';
	clip$columns = x'';
	clip$corners = x'';
	clip$tops = x'';
	clip$bottoms = x'';
	frame_lines$seen = x'';
	output$walls = CAST(x'' AS BLOB SUB_TYPE BINARY);
	output$planes = CAST(x'' AS BLOB SUB_TYPE BINARY);
	output$sprites = CAST(x'' AS BLOB SUB_TYPE BINARY);
	visited_sectors$sectors = x'';
	heap$canvas$columns$chunk0 = x'';
	heap$canvas$columns$chunk1 = x'';
	heap$canvas$columns$chunk2 = x'';
	heap$canvas$columns$chunk3 = x'';
	heap$canvas$columns$chunk4 = x'';
	heap$canvas$columns$chunk5 = x'';
	heap$canvas$columns$chunk6 = x'';
	heap$canvas$columns$chunk7 = x'';
	heap$canvas$columns$chunk8 = x'';
	heap$canvas$columns$chunk9 = x'';
	heap$canvas$columns$chunk10 = x'';
	heap$canvas$columns$chunk11 = x'';
	heap$canvas$columns$chunk12 = x'';
	heap$canvas$columns$chunk13 = x'';
	heap$canvas$columns$chunk14 = x'';
	heap$canvas$columns$chunk15 = x'';
	heap$canvas$flats$chunk0 = x'';
	heap$canvas$flats$chunk1 = x'';
	heap$canvas$flats$chunk2 = x'';
	heap$canvas$flats$chunk3 = x'';
	heap$canvas$flats$chunk4 = x'';
	heap$canvas$flats$chunk5 = x'';
	heap$canvas$flats$chunk6 = x'';
	heap$canvas$flats$chunk7 = x'';
	heap$canvas$flats$chunk8 = x'';
	heap$canvas$flats$chunk9 = x'';
	heap$canvas$flats$chunk10 = x'';
	heap$canvas$flats$chunk11 = x'';
	heap$canvas$flats$chunk12 = x'';
	heap$canvas$flats$chunk13 = x'';
	heap$canvas$flats$chunk14 = x'';
	heap$canvas$flats$chunk15 = x'';
	DELETE FROM draw_call;
	DELETE FROM draw_seg;
	DELETE FROM masked_wall;
	DELETE FROM vis_sprite;
	DELETE FROM visplane;
	-- frame
	IF (entry = 1526472294) THEN
	BEGIN
		player = in_int1;
		screenblocks = in_int2;
		low_detail = in_bool1;
		fuzz = in_int3;
		-- render_player_view(Target.PAINTER, player, screenblocks, low_detail, fuzz)  -- frame in render/frame.py
		render_player_view(0, player, screenblocks, low_detail, fuzz);
		-- return DrawList(window.left, window.top, window.width, window.height, 1 << window.detail, camera.x, camera.y, camera.angle, camera.fixed_colormap, canvas.fuzz_position, output.walls.getvalue(), output...  -- _draw_list in render/frame.py
		contents = CAST(output$walls AS BLOB SUB_TYPE BINARY) || x'';
		contents$2 = CAST(output$planes AS BLOB SUB_TYPE BINARY) || x'';
		contents$3 = CAST(output$sprites AS BLOB SUB_TYPE BINARY) || x'';
		draw_list_walls = contents;
		draw_list_planes = contents$2;
		draw_list_sprites = contents$3;
		game$is$read = FALSE;
		level$is$read = FALSE;
		loaded_graphics$is$read = FALSE;
		-- yield _draw_list()  -- frame in render/frame.py
		out_blob1 = draw_list_walls;
		out_blob2 = draw_list_planes;
		out_blob3 = draw_list_sprites;
		out_bool1 = NULL;
		out_int1 = window$left;
		out_int10 = canvas$fuzz_position;
		out_int2 = window$top;
		out_int3 = window$width;
		out_int4 = window$height;
		out_int5 = BIN_SHL(1, window$detail);
		out_int6 = camera$x;
		out_int7 = camera$y;
		out_int8 = camera$angle;
		out_int9 = camera$fixed_colormap;
		out_str1 = NULL;
		out_str2 = NULL;
		SUSPEND;
		heap$texel_page$id = NULL;
		heap$colormap$id = NULL;
	END
	-- frame_at
	ELSE IF (entry = 1969663125) THEN
	BEGIN
		x = in_int1;
		y = in_int2;
		angle = in_int3;
		screenblocks$2 = in_int4;
		low_detail$2 = in_bool1;
		-- _draw_free_view(Target.PAINTER, x, y, angle, screenblocks, low_detail)  -- frame_at in render/frame.py
		draw_free_view(0, x, y, angle, screenblocks$2, low_detail$2);
		-- _draw_list, as above
		contents$4 = CAST(output$walls AS BLOB SUB_TYPE BINARY) || x'';
		contents$5 = CAST(output$planes AS BLOB SUB_TYPE BINARY) || x'';
		contents$6 = CAST(output$sprites AS BLOB SUB_TYPE BINARY) || x'';
		draw_list_walls$2 = contents$4;
		draw_list_planes$2 = contents$5;
		draw_list_sprites$2 = contents$6;
		game$is$read = FALSE;
		level$is$read = FALSE;
		loaded_graphics$is$read = FALSE;
		-- yield _draw_list()  -- frame_at in render/frame.py
		out_blob1 = draw_list_walls$2;
		out_blob2 = draw_list_planes$2;
		out_blob3 = draw_list_sprites$2;
		out_bool1 = NULL;
		out_int1 = window$left;
		out_int10 = canvas$fuzz_position;
		out_int2 = window$top;
		out_int3 = window$width;
		out_int4 = window$height;
		out_int5 = BIN_SHL(1, window$detail);
		out_int6 = camera$x;
		out_int7 = camera$y;
		out_int8 = camera$angle;
		out_int9 = camera$fixed_colormap;
		out_str1 = NULL;
		out_str2 = NULL;
		SUSPEND;
		heap$texel_page$id = NULL;
		heap$colormap$id = NULL;
	END
	-- frame_pixel
	ELSE IF (entry = 1580550512) THEN
	BEGIN
		x$2 = in_int1;
		y$2 = in_int2;
		-- render_player_view(Target.TRACE, None, FULL_SCREEN, False, 0)  -- _trace_frame in render/queries.py
		render_player_view(2, NULL, 11, FALSE, 0);
		-- last = max((s.id for s in DrawCall.all() if s.left <= x < s.right and s.top <= y < s.bottom), default=0)  -- frame_pixel in render/queries.py
		FOR SELECT MAX(id) FROM draw_call WHERE "LEFT" <= :x$2 AND :x$2 < "RIGHT" AND top <= :y$2 AND :y$2 < bottom INTO total DO LEAVE;
		last = IIF(total IS NULL, 0, total);
		-- if last != 0:
		IF (last <> 0) THEN
		BEGIN
			-- yield _source_of(DrawCall.get(last))
			IF (NOT EXISTS(SELECT id FROM draw_call WHERE id = :last)) THEN EXCEPTION doom$error 'MissingRowError: draw_call';
			source_of_part = source_of(last);
			source_of_picture = source_of$result2;
			source_of_line = source_of$result3;
			source_of_plane = source_of$result4;
			source_of_mobj = source_of$result5;
			source_of_colormap = source_of$result6;
			game$is$read = FALSE;
			level$is$read = FALSE;
			loaded_graphics$is$read = FALSE;
			out_blob1 = NULL;
			out_blob2 = NULL;
			out_blob3 = NULL;
			out_bool1 = NULL;
			out_int1 = source_of_line;
			out_int10 = NULL;
			out_int2 = source_of_plane;
			out_int3 = source_of_mobj;
			out_int4 = source_of_colormap;
			out_int5 = NULL;
			out_int6 = NULL;
			out_int7 = NULL;
			out_int8 = NULL;
			out_int9 = NULL;
			out_str1 = source_of_part;
			out_str2 = source_of_picture;
			SUSPEND;
			heap$texel_page$id = NULL;
			heap$colormap$id = NULL;
		END
	END
	-- frame_pixels
	ELSE IF (entry = 1574708208) THEN
	BEGIN
		player$2 = in_int1;
		screenblocks$3 = in_int2;
		low_detail$3 = in_bool1;
		fuzz$2 = in_int3;
		-- render_player_view(Target.PIXELS, player, screenblocks, low_detail, fuzz)  -- frame_pixels in render/frame.py
		render_player_view(1, player$2, screenblocks$3, low_detail$3, fuzz$2);
		-- yield Screen(screen_pixels())
		screen_pixels_result = screen_pixels();
		game$is$read = FALSE;
		level$is$read = FALSE;
		loaded_graphics$is$read = FALSE;
		out_blob1 = screen_pixels_result;
		out_blob2 = NULL;
		out_blob3 = NULL;
		out_bool1 = NULL;
		out_int1 = NULL;
		out_int10 = NULL;
		out_int2 = NULL;
		out_int3 = NULL;
		out_int4 = NULL;
		out_int5 = NULL;
		out_int6 = NULL;
		out_int7 = NULL;
		out_int8 = NULL;
		out_int9 = NULL;
		out_str1 = NULL;
		out_str2 = NULL;
		SUSPEND;
		heap$texel_page$id = NULL;
		heap$colormap$id = NULL;
	END
	-- frame_pixels_at
	ELSE IF (entry = 818316166) THEN
	BEGIN
		x$3 = in_int1;
		y$3 = in_int2;
		angle$2 = in_int3;
		screenblocks$4 = in_int4;
		low_detail$4 = in_bool1;
		-- _draw_free_view(Target.PIXELS, x, y, angle, screenblocks, low_detail)  -- frame_pixels_at in render/frame.py
		draw_free_view(1, x$3, y$3, angle$2, screenblocks$4, low_detail$4);
		-- yield Screen(screen_pixels())
		screen_pixels_result$2 = screen_pixels();
		game$is$read = FALSE;
		level$is$read = FALSE;
		loaded_graphics$is$read = FALSE;
		out_blob1 = screen_pixels_result$2;
		out_blob2 = NULL;
		out_blob3 = NULL;
		out_bool1 = NULL;
		out_int1 = NULL;
		out_int10 = NULL;
		out_int2 = NULL;
		out_int3 = NULL;
		out_int4 = NULL;
		out_int5 = NULL;
		out_int6 = NULL;
		out_int7 = NULL;
		out_int8 = NULL;
		out_int9 = NULL;
		out_str1 = NULL;
		out_str2 = NULL;
		SUSPEND;
		heap$texel_page$id = NULL;
		heap$colormap$id = NULL;
	END
	-- frame_planes
	ELSE IF (entry = 1106199062) THEN
	BEGIN
		-- _trace_frame, as above
		render_player_view(2, NULL, 11, FALSE, 0);
		-- for plane in Visplane.all():  -- frame_planes in render/queries.py
		FOR SELECT id FROM visplane PLAN (visplane ORDER visplane$id) ORDER BY id INTO plane DO
		BEGIN
			-- first, last, pixels = plane.right, plane.left, 0
			FOR SELECT height, flat, light_level, "LEFT", "RIGHT", tops, bottoms FROM visplane WHERE id = :plane INTO plane_height, plane_flat, plane_light_level, plane_left, plane_right, plane_tops, plane_bottoms DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: visplane';
			first = plane_right;
			last$2 = plane_left;
			pixels = 0;
			-- for x in range(plane.left, plane.right):
			x$4 = plane_left;
			plane_bottoms_length = OCTET_LENGTH(plane_bottoms);
			plane_tops_length = OCTET_LENGTH(plane_tops);
			WHILE (x$4 < plane_right) DO
			BEGIN
				-- if plane.tops[x] < plane.bottoms[x]:
				IF (ASCII_VAL(SUBSTRING(plane_tops FROM IIF(x$4 < plane_tops_length, x$4, doom$index(x$4, plane_tops_length)) + 1 FOR 1)) < ASCII_VAL(SUBSTRING(plane_bottoms FROM IIF(x$4 < plane_bottoms_length, x$4, doom$index(x$4, plane_bottoms_length)) + 1 FOR 1))) THEN
				BEGIN
					-- first, last = min(first, x), x
					IF (first > x$4) THEN first = x$4;
					last$2 = x$4;
					-- pixels += plane.bottoms[x] - plane.tops[x]
					pixels = pixels + (ASCII_VAL(SUBSTRING(plane_bottoms FROM IIF(x$4 < plane_bottoms_length, x$4, doom$index(x$4, plane_bottoms_length)) + 1 FOR 1)) - ASCII_VAL(SUBSTRING(plane_tops FROM IIF(x$4 < plane_tops_length, x$4, doom$index(x$4, plane_tops_length)) + 1 FOR 1)));
				END
				-- frame_planes, as above
				x$4 = x$4 + 1;
			END
			-- if pixels > 0:
			IF (pixels > 0) THEN
			BEGIN
				-- name = Flat.get(plane.flat).name
				FOR SELECT name FROM flat WHERE id = :plane_flat INTO plane_flat_name DO LEAVE;
				IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: flat';
				game$is$read = FALSE;
				level$is$read = FALSE;
				loaded_graphics$is$read = FALSE;
				-- yield PlaneInView(plane.id, name, plane.height, plane.light_level, first, last, pixels)
				out_blob1 = NULL;
				out_blob2 = NULL;
				out_blob3 = NULL;
				out_bool1 = NULL;
				out_int1 = plane;
				out_int10 = NULL;
				out_int2 = plane_height;
				out_int3 = plane_light_level;
				out_int4 = first;
				out_int5 = last$2;
				out_int6 = pixels;
				out_int7 = NULL;
				out_int8 = NULL;
				out_int9 = NULL;
				out_str1 = plane_flat_name;
				out_str2 = NULL;
				SUSPEND;
				heap$texel_page$id = NULL;
				heap$colormap$id = NULL;
			END
		END
	END
	-- frame_sprites
	ELSE IF (entry = 1805714997) THEN
	BEGIN
		-- _trace_frame, as above
		render_player_view(2, NULL, 11, FALSE, 0);
		-- for sprite in VisSprite.all():  -- frame_sprites in render/queries.py
		FOR SELECT id FROM vis_sprite PLAN (vis_sprite ORDER vis_sprite$id) ORDER BY id INTO sprite DO
		BEGIN
			-- pixels = sum(s.bottom - s.top for s in DrawCall.where(part=Part.SPRITE, owner=sprite.thing))
			FOR SELECT thing, patch, "LEFT", "RIGHT", scale, shade FROM vis_sprite WHERE id = :sprite INTO sprite_thing, sprite_patch, sprite_left, sprite_right, sprite_scale, sprite_shade DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: vis_sprite';
			FOR SELECT COALESCE(SUM(bottom - top), 0) FROM draw_call WHERE part = 7 AND owner = :sprite_thing INTO pixels$2 DO LEAVE;
			-- yield SpriteInView(sprite.thing, sprite.patch.name, sprite.patch.flipped, sprite.left, sprite.right - 1, sprite.scale, _colormap(sprite.shade), pixels, )
			FOR SELECT name, flipped FROM sprite_patch WHERE id = :sprite_patch INTO sprite_patch_name, sprite_patch_flipped DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sprite_patch';
			-- return None if shade == FUZZ else shade % PLAYER_COLOUR  -- _colormap in render/queries.py
			colormap$3_result = IIF(sprite_shade = 255, NULL, BIN_AND(sprite_shade, 63));
			game$is$read = FALSE;
			level$is$read = FALSE;
			loaded_graphics$is$read = FALSE;
			-- frame_sprites, as above
			out_blob1 = NULL;
			out_blob2 = NULL;
			out_blob3 = NULL;
			out_bool1 = sprite_patch_flipped;
			out_int1 = sprite_thing;
			out_int10 = NULL;
			out_int2 = sprite_left;
			out_int3 = sprite_right - 1;
			out_int4 = sprite_scale;
			out_int5 = IIF(colormap$3_result IS NULL, NULL, colormap$3_result);
			out_int6 = pixels$2;
			out_int7 = NULL;
			out_int8 = NULL;
			out_int9 = NULL;
			out_str1 = sprite_patch_name;
			out_str2 = NULL;
			SUSPEND;
			heap$texel_page$id = NULL;
			heap$colormap$id = NULL;
		END
	END
	-- frame_walls
	ELSE IF (entry = 1175317895) THEN
	BEGIN
		-- _trace_frame, as above
		render_player_view(2, NULL, 11, FALSE, 0);
		-- for call in DrawCall.all():  -- frame_walls in render/queries.py
		FOR SELECT id FROM draw_call PLAN (draw_call ORDER draw_call$id) ORDER BY id INTO call DO
		BEGIN
			-- if _is_wall(call.part):
			FOR SELECT part, owner, picture, "LEFT", top, bottom, shade FROM draw_call WHERE id = :call INTO call_part, call_owner, call_picture, call_left, call_top, call_bottom, call_shade DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: draw_call';
			IF (call_part = 0 OR call_part = 1 OR call_part = 2 OR call_part = 6) THEN
			BEGIN
				-- yield WallSlice(call.left, call.top, call.bottom - 1, Seg.get(call.owner).line.id, PART_NAMES[call.part.value], Texture.get(call.picture).name, _colormap(call.shade), )
				FOR SELECT line FROM seg WHERE id = :call_owner INTO call_owner_line DO LEAVE;
				IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: seg';
				FOR SELECT name FROM texture WHERE id = :call_picture INTO call_picture_name DO LEAVE;
				IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: texture';
				-- _colormap, as above
				colormap$3_result$2 = IIF(call_shade = 255, NULL, BIN_AND(call_shade, 63));
				game$is$read = FALSE;
				level$is$read = FALSE;
				loaded_graphics$is$read = FALSE;
				-- frame_walls, as above
				out_blob1 = NULL;
				out_blob2 = NULL;
				out_blob3 = NULL;
				out_bool1 = NULL;
				out_int1 = call_left;
				out_int10 = NULL;
				out_int2 = call_top;
				out_int3 = call_bottom - 1;
				out_int4 = call_owner_line;
				out_int5 = IIF(colormap$3_result$2 IS NULL, NULL, colormap$3_result$2);
				out_int6 = NULL;
				out_int7 = NULL;
				out_int8 = NULL;
				out_int9 = NULL;
				out_str1 = CASE call_part WHEN 1 THEN CAST('middle' AS VARCHAR(6) CHARACTER SET UTF8) WHEN 2 THEN CAST('lower' AS VARCHAR(5) CHARACTER SET UTF8) WHEN 3 THEN CAST('ceiling' AS VARCHAR(7) CHARACTER SET UTF8) WHEN 4 THEN CAST('floor' AS VARCHAR(5) CHARACTER SET UTF8) WHEN 5 THEN CAST('sky' AS VARCHAR(3) CHARACTER SET UTF8) WHEN 6 THEN CAST('masked' AS VARCHAR(6) CHARACTER SET UTF8) WHEN 7 THEN CAST('sprite' AS VARCHAR(6) CHARACTER SET UTF8) WHEN 8 THEN CAST('weapon' AS VARCHAR(6) CHARACTER SET UTF8) ELSE CAST('upper' AS VARCHAR(5) CHARACTER SET UTF8) END;
				out_str2 = call_picture_name;
				SUSPEND;
				heap$texel_page$id = NULL;
				heap$colormap$id = NULL;
			END
		END
	END
	ELSE EXCEPTION doom$error 'ValueError: no such entry';
	game$is$read = FALSE;
	level$is$read = FALSE;
	loaded_graphics$is$read = FALSE;
END^

SET TERM ; ^
COMMIT;
