-- Written by `doomc build`. Do not edit: change the Python and build again.
-- The functions of render/output.py, in doom$generators. It does not load alone: see 0_index.sql.

-- def put_wall(wall: Wall, part: Part, seg: i32) -> None:
DECLARE FUNCTION put_wall (wall_left INTEGER, wall_tops VARBINARY(320), wall_bottoms VARBINARY(320), wall_order INTEGER, wall_texture INTEGER, wall_texture_mid INTEGER, wall_light INTEGER, wall_projection_scale INTEGER, wall_projection_scale_step INTEGER, wall_projection_distance INTEGER, wall_projection_offset INTEGER, wall_projection_centre_angle INTEGER, part INTEGER, seg INTEGER) RETURNS BOOLEAN AS
DECLARE wall_texture_column_mask INTEGER;
DECLARE int$2 INTEGER;
DECLARE int$3 INTEGER;
DECLARE long$2 BIGINT;
DECLARE int$4 INTEGER;
DECLARE int$5 INTEGER;
DECLARE wall_tops$2 VARBINARY(320);
DECLARE int$6 INTEGER;
DECLARE wall_bottoms$2 VARBINARY(320);
DECLARE int$7 INTEGER;
DECLARE bool$2 BOOLEAN;
DECLARE int$8 INTEGER;
DECLARE int$9 INTEGER;
DECLARE int$10 INTEGER;
DECLARE int$11 INTEGER;
DECLARE int$12 INTEGER;
DECLARE int$13 INTEGER;
DECLARE wall_tops$3 VARBINARY(320);
DECLARE wall_bottoms$3 VARBINARY(320);
DECLARE frac BIGINT;
DECLARE column_angles$page CURSOR FOR (SELECT items FROM doom$column_angles$27db1e51);
DECLARE finetangent$2$page CURSOR FOR (SELECT items FROM doom$finetangent$2$d4a08921);
DECLARE finetangent$page CURSOR FOR (SELECT items FROM doom$finetangent$7ad3c6d9);
DECLARE column_angles$page$2 CURSOR FOR (SELECT items FROM doom$column_angles$27db1e51);
DECLARE finetangent$2$page$2 CURSOR FOR (SELECT items FROM doom$finetangent$2$d4a08921);
DECLARE finetangent$page$2 CURSOR FOR (SELECT items FROM doom$finetangent$7ad3c6d9);
BEGIN
	-- if output.for_painter:
	IF (output$for_painter) THEN
	BEGIN
		-- output.walls.append(wall)
		output$walls = BLOB_APPEND(output$walls, BIN_SHL(wall_left, 32) + 100000002147483648 + BIN_SHL(OCTET_LENGTH(wall_tops), 48) + wall_order, BIN_SHL(OCTET_LENGTH(wall_bottoms), 48) + 100000002147483648 + wall_texture + BIN_SHL(wall_projection_centre_angle, 32), wall_texture_mid + 1002147483648 + BIN_SHL(wall_light, 32), wall_projection_scale + 3147483648, wall_projection_scale_step + 3147483648, wall_projection_distance + 3147483648, wall_projection_offset + 3147483648, wall_tops, wall_bottoms);
		RETURN NULL;
	END
	-- trace.part, trace.owner, trace.picture = part, seg, wall.texture
	frame_trace$part = part;
	frame_trace$owner = seg;
	frame_trace$picture = wall_texture;
	-- if part is Part.MASKED:
	IF (part = 6) THEN
	BEGIN
		-- texture = WallTexture.get(wall.texture)  -- draw_masked_wall in render/pixels/columns.py
		FOR SELECT column_mask, outline_first_strip, outline_strip_bits, outline_plain_post FROM wall_texture WHERE id = :wall_texture INTO wall_texture_column_mask, int$2, int$3, long$2 DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: wall_texture';
		-- for n in range(len(wall.tops)):
		int$4 = OCTET_LENGTH(wall_tops);
		int$5 = 0;
		wall_tops$2 = wall_tops;
		int$6 = OCTET_LENGTH(wall_tops);
		wall_bottoms$2 = wall_bottoms;
		int$7 = OCTET_LENGTH(wall_bottoms);
		bool$2 = camera$fixed_colormap <> 0;
		int$8 = CAST(15 - wall_light AS INTEGER) * 4;
		OPEN column_angles$page; FETCH column_angles$page;
		OPEN finetangent$2$page; FETCH finetangent$2$page;
		OPEN finetangent$page; FETCH finetangent$page;
		WHILE (int$5 < int$4) DO
		BEGIN
			-- top, bottom = wall.tops[n], wall.bottoms[n]
			int$9 = ASCII_VAL(SUBSTRING(wall_tops$2 FROM IIF(int$5 < int$6, int$5, doom$index(int$5, int$6)) + 1 FOR 1));
			int$10 = ASCII_VAL(SUBSTRING(wall_bottoms$2 FROM IIF(int$5 < int$7, int$5, doom$index(int$5, int$7)) + 1 FOR 1));
			-- if top < bottom:
			IF (int$9 < int$10) THEN
			BEGIN
				-- return self.scale + self.scale_step * column  -- scale_at in render/projection.py
				int$11 = wall_projection_scale + wall_projection_scale_step * int$5;
				-- x, scale = wall.left + n, wall.projection.scale_at(n)  -- draw_masked_wall in render/pixels/columns.py
				int$12 = wall_left + int$5;
				-- column = _texture_column(wall.projection, x) & column_mask
				int$13 = wall_projection_centre_angle + CAST(SUBSTRING(column_angles$page.items FROM CAST(IIF(window$first_column + int$12 < 2112, window$first_column + int$12, doom$index(window$first_column + int$12, 2112)) AS INTEGER) * 5 + 1 FOR 5) AS INTEGER);
				int$13 = BIN_AND(int$13, 4095);
				int$13 = BIN_SHR(wall_projection_offset - BIN_SHR(IIF(int$13 < 3200, CAST(SUBSTRING(finetangent$page.items FROM int$13 * 10 + 1 FOR 10) AS INTEGER), CAST(SUBSTRING(finetangent$2$page.items FROM int$13 * 10 + -31999 FOR 10) AS INTEGER)) * wall_projection_distance, 16), 16);
				int$13 = BIN_AND(int$13, wall_texture_column_mask);
				-- _draw_masked_column(x, top, bottom, outline, column, wall.texture_mid, scale, step, shade)
				draw_masked_column(int$12, int$9, int$10, int$2, int$3, long$2, int$13, wall_texture_mid, int$11, CAST(CAST(4294967295 / int$11 AS BIGINT) AS INTEGER), IIF(bool$2, camera$fixed_colormap, MAXVALUE(0, MINVALUE(int$8 - CAST(CAST(BIN_SHR(MINVALUE(int$11, 192512), 12) AS INTEGER) * 160 AS INTEGER) / window$pixel_width, 31))));
			END
			-- draw_masked_wall, as above
			int$5 = int$5 + 1;
		END
	END
	ELSE
	BEGIN
		-- texture = WallTexture.get(wall.texture)  -- draw_wall in render/pixels/columns.py
		FOR SELECT column_mask, texels FROM wall_texture WHERE id = :wall_texture INTO wall_texture_column_mask, int$2 DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: wall_texture';
		-- for n in range(len(wall.tops)):
		int$3 = OCTET_LENGTH(wall_tops);
		int$4 = 0;
		wall_tops$3 = wall_tops;
		int$5 = OCTET_LENGTH(wall_tops);
		wall_bottoms$3 = wall_bottoms;
		int$6 = OCTET_LENGTH(wall_bottoms);
		bool$2 = camera$fixed_colormap <> 0;
		int$7 = CAST(15 - wall_light AS INTEGER) * 4;
		OPEN column_angles$page$2; FETCH column_angles$page$2;
		OPEN finetangent$2$page$2; FETCH finetangent$2$page$2;
		OPEN finetangent$page$2; FETCH finetangent$page$2;
		WHILE (int$4 < int$3) DO
		BEGIN
			-- top, bottom = wall.tops[n], wall.bottoms[n]
			int$8 = ASCII_VAL(SUBSTRING(wall_tops$3 FROM IIF(int$4 < int$5, int$4, doom$index(int$4, int$5)) + 1 FOR 1));
			int$9 = ASCII_VAL(SUBSTRING(wall_bottoms$3 FROM IIF(int$4 < int$6, int$4, doom$index(int$4, int$6)) + 1 FOR 1));
			-- if top < bottom:
			IF (int$8 < int$9) THEN
			BEGIN
				-- scale_at, as above
				int$10 = wall_projection_scale + wall_projection_scale_step * int$4;
				-- x, scale = wall.left + n, wall.projection.scale_at(n)  -- draw_wall in render/pixels/columns.py
				int$11 = wall_left + int$4;
				-- source = address + (_texture_column(wall.projection, x) & column_mask) * COLUMN_BYTES
				int$12 = wall_projection_centre_angle + CAST(SUBSTRING(column_angles$page$2.items FROM CAST(IIF(window$first_column + int$11 < 2112, window$first_column + int$11, doom$index(window$first_column + int$11, 2112)) AS INTEGER) * 5 + 1 FOR 5) AS INTEGER);
				int$12 = BIN_AND(int$12, 4095);
				int$12 = BIN_SHR(wall_projection_offset - BIN_SHR(IIF(int$12 < 3200, CAST(SUBSTRING(finetangent$page$2.items FROM int$12 * 10 + 1 FOR 10) AS INTEGER), CAST(SUBSTRING(finetangent$2$page$2.items FROM int$12 * 10 + -31999 FOR 10) AS INTEGER)) * wall_projection_distance, 16), 16);
				long$2 = int$2 + BIN_AND(int$12, wall_texture_column_mask) * 128;
				-- if camera.fixed_colormap:  -- shade_at_scale in render/lighting.py
				int$12 = IIF(bool$2, camera$fixed_colormap, MAXVALUE(0, MINVALUE(int$7 - CAST(CAST(BIN_SHR(MINVALUE(int$10, 192512), 12) AS INTEGER) * 160 AS INTEGER) / window$pixel_width, 31)));
				-- draw_column(x, top, bottom, source, wall.texture_mid, _inverse_scale(scale), shade)  -- draw_wall in render/pixels/columns.py
				long$2 = IIF(long$2 >= 0 OR doom$overflow(), long$2, NULL);
				int$10 = 4294967295 / int$10;
				int$10 = IIF(int$10 >= 0 OR doom$overflow(), int$10, NULL);
				-- frac = texture_mid + (top - window.horizon) * step  -- draw_column in render/pixels/canvas.py
				frac = wall_texture_mid + CAST(int$8 - window$horizon AS INTEGER) * int$10;
				-- if shade == FUZZ:
				IF (int$12 = 255) THEN
					-- _draw_fuzz_column(x, top, bottom)
					draw_fuzz_column(int$11, int$8, int$9);
				-- elif trace.enabled:
				ELSE IF (frame_trace$enabled) THEN
				BEGIN
					-- DrawCall(part=trace.part, owner=trace.owner, picture=trace.picture, left=left, right=right, top=top, bottom=bottom, shade=shade, )  -- note_draw_call in render/pixels/trace.py
					draw_call$last$id = draw_call$last$id + 1;
					INSERT INTO draw_call (id, part, owner, picture, "LEFT", "RIGHT", top, bottom, shade) VALUES (:draw_call$last$id, :part, :seg, :wall_texture, IIF(:int$11 <= 65535 OR doom$overflow(), :int$11, NULL), IIF(:int$11 + 1 <= 65535 OR doom$overflow(), :int$11 + 1, NULL), :int$8, :int$9, :int$12);
				END
				-- elif shade >= PLAYER_COLOUR:  -- draw_column in render/pixels/canvas.py
				ELSE IF (int$12 >= 64) THEN
					-- _draw_translated_column(x, top, bottom, address, frac, step, shade)
					draw_translated_column(int$11, int$8, int$9, CAST(long$2 AS INTEGER), frac, int$10, int$12);
				ELSE
					-- _draw_plain_column(x, top, bottom, address, u32(frac), step, shade)
					draw_plain_column(int$11, int$8, int$9, long$2, BIN_AND(frac, 4294967295), int$10, int$12);
			END
			-- draw_wall, as above
			int$4 = int$4 + 1;
		END
	END
END
