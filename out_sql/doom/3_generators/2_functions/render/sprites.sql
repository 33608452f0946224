-- Written by `doomc build`. Do not edit: change the Python and build again.
-- The functions of render/sprites.py, in doom$generators. It does not load alone: see 0_index.sql.

-- R_DrawPSprite.
-- def _draw_psprite(psprite: Psprite, light: u8, invisible: bool) -> None:
DECLARE FUNCTION draw_psprite (psprite INTEGER, light INTEGER, invisible BOOLEAN) RETURNS BOOLEAN AS
DECLARE int$2 INTEGER;
DECLARE int$3 INTEGER;
DECLARE int$4 INTEGER;
DECLARE int$5 INTEGER;
DECLARE int$6 INTEGER;
DECLARE patch_width INTEGER;
DECLARE patch_left_offset INTEGER;
DECLARE patch_top_offset INTEGER;
DECLARE patch_flipped BOOLEAN;
DECLARE patch_outline_first_strip INTEGER;
DECLARE patch_outline_strip_bits INTEGER;
DECLARE patch_outline_plain_post BIGINT;
DECLARE int$7 INTEGER;
DECLARE left_ INTEGER;
DECLARE int$8 INTEGER;
DECLARE skipped BIGINT;
DECLARE uniform_rows_result VARBINARY(320);
DECLARE uniform_rows_result$2 VARBINARY(320);
DECLARE n INTEGER;
DECLARE uniform_rows_result_length INTEGER;
DECLARE uniform_rows_result_length$2 INTEGER;
DECLARE t$2 INTEGER;
DECLARE bottom INTEGER;
DECLARE column_ INTEGER;
BEGIN
	-- if psprite.state == 0:
	FOR SELECT state, sx, sy FROM psprite WHERE id = :psprite INTO int$2, int$3, int$4 DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: psprite';
	IF (int$2 = 0) THEN
		RETURN NULL;
	-- shown = State.get(psprite.state)
	FOR SELECT sprite, frame FROM state WHERE id = :int$2 INTO int$5, int$6 DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: state';
	-- number = frame & FULLBRIGHT - 1  -- _find_patch
	int$2 = BIN_AND(int$6, 32767);
	-- return SpritePatch.find(sprite_patch_id(sprite, number, rotation) if number < FRAMES_PER_SPRITE else -1)
	FOR SELECT width, left_offset, top_offset, flipped, outline_first_strip, outline_strip_bits, outline_plain_post, id FROM sprite_patch WHERE id = IIF(:int$2 < 32, CAST(:int$5 * 32 + :int$2 AS INTEGER) * 8, -1) INTO patch_width, patch_left_offset, patch_top_offset, patch_flipped, patch_outline_first_strip, patch_outline_strip_bits, patch_outline_plain_post, int$7 DO LEAVE;
	IF (ROW_COUNT = 0) THEN int$7 = NULL;
	-- if patch is None:
	IF (int$7 IS NULL) THEN
		RETURN NULL;
	-- scale: Fixed = FRACUNIT * window.width // SCREEN_WIDTH
	int$2 = CAST(window$width * 65536 AS INTEGER) / 320;
	-- edge = Fixed(across - (patch.left_offset << FRACBITS))  -- _columns_of
	int$3 = BIN_SHR(BIN_SHL(int$3 - 10485760 - BIN_SHL(patch_left_offset, 16), 32), 32);
	-- return left >> FRACBITS, right >> FRACBITS
	int$5 = BIN_SHR(BIN_SHR(BIN_SHL(window$centre_x + BIN_SHR(int$3 * int$2, 16), 32), 32), 16);
	-- left, right = max(first, 0), min(last, window.width)
	left_ = MAXVALUE(int$5, 0);
	int$3 = MINVALUE(BIN_SHR(BIN_SHR(BIN_SHL(window$centre_x + BIN_SHR(CAST(BIN_SHR(BIN_SHL(int$3 + BIN_SHL(patch_width, 16), 32), 32) AS INTEGER) * int$2, 16), 32), 32), 16), window$width);
	-- if left < right:
	IF (left_ < int$3) THEN
	BEGIN
		-- first_column, column_step = _stepping(patch, first, FRACUNIT * SCREEN_WIDTH // window.width)
		int$8 = 20971520 / window$width;
		-- skipped = max(-left, 0) * step  -- _stepping
		skipped = CAST(MAXVALUE(0 - int$5, 0) AS INTEGER) * int$8;
		-- if patch.flipped:
		IF (patch_flipped) THEN
		BEGIN
			-- return Fixed((patch.width << FRACBITS) - 1 - skipped), -step
			int$5 = BIN_SHR(BIN_SHL(BIN_SHL(patch_width, 16) - 1 - skipped, 32), 32);
			int$8 = 0 - int$8;
		END
		ELSE
			-- return Fixed(skipped), step
			int$5 = BIN_SHR(BIN_SHL(skipped, 32), 32);
		-- return bytes([row]) * min(count, SCREEN_WIDTH)  -- uniform_rows in render/clipping.py
		uniform_rows_result = RPAD(CAST(x'' AS VARBINARY(1)), MAXVALUE(int$3 - left_, 0), x'00');
		uniform_rows_result$2 = RPAD(CAST(x'' AS VARBINARY(1)), MAXVALUE(int$3 - left_, 0), ASCII_CHAR(window$height));
		-- output.masked_count += 1  -- next_order in render/output.py
		output$masked_count = output$masked_count + 1;
		-- weapon = Sprite(left=left, tops=uniform_rows(0, right - left), bottoms=uniform_rows(window.height, right - left), order=next_order(), patch=patch.id, texture_mid=Fixed((SCREEN_HEIGHT // 2 + patch.top_...
		IF (invisible) THEN int$3 = 255;
		ELSE
			-- return camera.fixed_colormap if frame & FULLBRIGHT else shade_at_scale(light, scale)  -- _shade
			int$3 = IIF(BIN_AND(int$6, 32768) <> 0, camera$fixed_colormap, IIF(camera$fixed_colormap <> 0, camera$fixed_colormap, MAXVALUE(0, MINVALUE(CAST(15 - light AS INTEGER) * 4 - 7520 / window$pixel_width, 31))));
		-- put_sprite(weapon, Part.WEAPON, psprite.id)
		int$4 = BIN_SHR(BIN_SHL(CAST(patch_top_offset + 100 AS INTEGER) * 65536 + 32768 - int$4, 32), 32);
		int$2 = BIN_SHL(int$2, window$detail);
		-- if output.for_painter:  -- put_sprite in render/output.py
		IF (output$for_painter) THEN
			-- output.sprites.append(sprite)
			output$sprites = BLOB_APPEND(output$sprites, BIN_SHL(left_, 32) + 100000002147483648 + BIN_SHL(OCTET_LENGTH(uniform_rows_result), 48) + output$masked_count, BIN_SHL(OCTET_LENGTH(uniform_rows_result$2), 32) + 100002147483648 + int$7 + BIN_SHL(int$3, 41), int$4 + 3147483648, int$2 + 3147483648, int$5 + 3147483648, int$8 + 3147483648, uniform_rows_result, uniform_rows_result$2);
		ELSE
		BEGIN
			-- trace.part, trace.owner, trace.picture = part, owner, sprite.patch
			frame_trace$part = 8;
			frame_trace$owner = psprite;
			frame_trace$picture = int$7;
			-- step = abs(sprite.column_step) >> window.detail  -- draw_vissprite in render/pixels/columns.py
			int$6 = BIN_SHR(ABS(int$8), window$detail);
			-- for n in range(len(sprite.tops)):
			int$7 = OCTET_LENGTH(uniform_rows_result);
			n = 0;
			uniform_rows_result_length = OCTET_LENGTH(uniform_rows_result);
			uniform_rows_result_length$2 = OCTET_LENGTH(uniform_rows_result$2);
			WHILE (n < int$7) DO
			BEGIN
				-- top, bottom = sprite.tops[n], sprite.bottoms[n]
				t$2 = ASCII_VAL(SUBSTRING(uniform_rows_result FROM IIF(n < uniform_rows_result_length, n, doom$index(n, uniform_rows_result_length)) + 1 FOR 1));
				bottom = ASCII_VAL(SUBSTRING(uniform_rows_result$2 FROM IIF(n < uniform_rows_result_length$2, n, doom$index(n, uniform_rows_result_length$2)) + 1 FOR 1));
				-- column = sprite.first_column + n * sprite.column_step >> FRACBITS
				column_ = BIN_SHR(int$5 + n * int$8, 16);
				-- if top < bottom and 0 <= column < width:
				IF (t$2 < bottom AND 0 <= column_ AND column_ < patch_width) THEN
					-- _draw_masked_column(sprite.left + n, top, bottom, outline, column, sprite.texture_mid, sprite.scale, step, sprite.shade, )
					draw_masked_column(left_ + n, t$2, bottom, patch_outline_first_strip, patch_outline_strip_bits, patch_outline_plain_post, column_, int$4, int$2, int$6, int$3);
				-- draw_vissprite, as above
				n = n + 1;
			END
		END
	END
END
