-- Written by `doomc build`. Do not edit: change the Python and build again.
-- The functions of render/sprites.py, in doom$generators. It does not load alone: see 0_index.sql.

-- R_DrawVisSprite, over as many columns as `tops` has. `skipped` more lie left of the window.
-- def _draw_vissprite(patch: SpritePatch, left: u16, skipped: i32, tops: Rows, bottoms: Rows, scale: Fixed, column_step: Fixed, anchor: Fixed, shade: u8, ) -> None:
DECLARE FUNCTION draw_vissprite (patch INTEGER, left_ INTEGER, skipped INTEGER, tops VARBINARY(320), bottoms VARBINARY(320), scale INTEGER, column_step INTEGER, anchor INTEGER, shade INTEGER) RETURNS BOOLEAN AS
DECLARE patch_width INTEGER;
DECLARE patch_flipped BOOLEAN;
DECLARE patch_outline_first_strip INTEGER;
DECLARE patch_outline_strip_bits INTEGER;
DECLARE step INTEGER;
DECLARE origin INTEGER;
DECLARE position_ BIGINT;
DECLARE strip VARBINARY(10240);
DECLARE number BIGINT;
DECLARE tops$2 VARBINARY(320);
DECLARE bottoms$2 VARBINARY(320);
DECLARE count_ INTEGER;
DECLARE start_ INTEGER;
DECLARE top_stop INTEGER;
DECLARE bottom_stop INTEGER;
DECLARE top INTEGER;
DECLARE bottom INTEGER;
DECLARE column_step$2 INTEGER;
DECLARE steady INTEGER;
DECLARE steady$2 INTEGER;
DECLARE steady$3 BIGINT;
DECLARE scale$2 INTEGER;
DECLARE left$2 INTEGER;
DECLARE anchor$3 INTEGER;
DECLARE steady$4 BIGINT;
DECLARE steady$5 BOOLEAN;
DECLARE shade$2 INTEGER;
DECLARE steady$6 BOOLEAN;
DECLARE steady$7 BOOLEAN;
DECLARE stop INTEGER;
DECLARE n INTEGER;
DECLARE column_ BIGINT;
DECLARE t INTEGER;
DECLARE t$2 INTEGER;
DECLARE post$2 BIGINT;
DECLARE row_ INTEGER;
DECLARE begin_ BIGINT;
DECLARE high INTEGER;
DECLARE low INTEGER;
DECLARE x INTEGER;
DECLARE texels INTEGER;
DECLARE anchor$2 BIGINT;
DECLARE place BIGINT;
DECLARE stepping BIGINT;
DECLARE t$3 INTEGER;
BEGIN
	-- output.picture = patch.id
	output$picture = patch;
	-- outline, width = patch.outline, patch.width
	FOR SELECT width, flipped, outline_first_strip, outline_strip_bits FROM sprite_patch WHERE id = :patch INTO patch_width, patch_flipped, patch_outline_first_strip, patch_outline_strip_bits DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sprite_patch';
	-- step: Fixed = column_step >> window.detail
	step = BIN_SHR(column_step, window$detail);
	-- origin = Fixed(window.centre_y - fixed_mul(anchor, scale))
	origin = BIN_SHR(BIN_SHL(window$centre_y - BIN_SHR(anchor * scale, 16), 32), 32);
	-- position = skipped * column_step
	position_ = skipped * column_step;
	-- if patch.flipped:
	IF (patch_flipped) THEN
	BEGIN
		-- position = (width << FRACBITS) - 1 - position
		position_ = BIN_SHL(patch_width, 16) - 1 - position_;
		-- column_step = -column_step
		column_step = 0 - column_step;
	END
	-- strip: Posts = []
	strip = x'';
	-- number = -1
	number = -1;
	-- for start, stop, top, bottom in equal_runs(tops, bottoms):
	tops$2 = tops;
	bottoms$2 = bottoms;
	-- count = len(tops)  -- equal_runs in render/clipping.py
	count_ = OCTET_LENGTH(tops);
	-- start, top_stop, bottom_stop = 0, 0, 0
	start_ = 0;
	top_stop = 0;
	bottom_stop = 0;
	-- top: u8 = 0
	top = 0;
	-- bottom: u8 = 0
	bottom = 0;
	-- while start < count:
	column_step$2 = column_step;
	steady = BIN_AND(patch_outline_strip_bits, 15);
	steady$2 = BIN_SHL(1, BIN_AND(patch_outline_strip_bits, 15)) - 1;
	steady$3 = origin + 65535;
	scale$2 = scale;
	left$2 = left_;
	anchor$3 = anchor;
	steady$4 = 1000000000000000000 + BIN_SHL(shade, 23) + BIN_SHL(step, 31);
	steady$5 = output$target = 0;
	shade$2 = shade;
	steady$6 = shade = 255;
	steady$7 = shade < 64;
	WHILE (start_ < count_) DO
	BEGIN
		-- if start == top_stop:
		IF (start_ = top_stop) THEN
		BEGIN
			-- top = tops[0]
			top = ASCII_VAL(SUBSTRING(tops$2 FROM IIF(0 < OCTET_LENGTH(tops$2), 0, doom$index(0, OCTET_LENGTH(tops$2))) + 1 FOR 1));
			-- tops = tops.lstrip(bytes([top]))
			tops$2 = TRIM(LEADING ASCII_CHAR(top) FROM tops$2);
			-- top_stop = count - len(tops)
			top_stop = count_ - OCTET_LENGTH(tops$2);
		END
		-- if start == bottom_stop:
		IF (start_ = bottom_stop) THEN
		BEGIN
			-- bottom = bottoms[0]
			bottom = ASCII_VAL(SUBSTRING(bottoms$2 FROM IIF(0 < OCTET_LENGTH(bottoms$2), 0, doom$index(0, OCTET_LENGTH(bottoms$2))) + 1 FOR 1));
			-- bottoms = bottoms.lstrip(bytes([bottom]))
			bottoms$2 = TRIM(LEADING ASCII_CHAR(bottom) FROM bottoms$2);
			-- bottom_stop = count - len(bottoms)
			bottom_stop = count_ - OCTET_LENGTH(bottoms$2);
		END
		-- stop = min(top_stop, bottom_stop)
		stop = MINVALUE(top_stop, bottom_stop);
		-- if top < bottom:
		IF (top < bottom) THEN
		BEGIN
			-- for n in range(start, stop):
			n = start_;
			WHILE (n < stop) DO
			BEGIN
				-- column = position + n * column_step >> FRACBITS
				column_ = BIN_SHR(position_ + n * column_step$2, 16);
				-- if 0 <= column < width:
				IF (0 <= column_ AND column_ < patch_width) THEN
				BEGIN
					-- if outline.strip_of(column) != number:
					IF (patch_outline_first_strip + BIN_SHR(column_, steady) <> number) THEN
					BEGIN
						-- return self.first_strip + (column >> (self.strip_bits & 15))  -- strip_of in render/assets.py
						number = patch_outline_first_strip + BIN_SHR(column_, steady);
						-- strip = PostStrip.get(number).posts.copy()
						FOR SELECT posts FROM post_strip WHERE id = :number INTO strip DO LEAVE;
						IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: post_strip';
					END
					-- for high, low, texels, row in visible_posts(strip, post, top, bottom, origin, scale):
					t = BIN_AND(column_, steady$2);
					t$2 = OCTET_LENGTH(strip) / 20;
					post$2 = SUBSTRING(strip FROM CAST(IIF(t < t$2, t, doom$index(t, t$2)) AS INTEGER) * 20 + 1 FOR 20);
					-- while post != 0:  -- visible_posts in render/posts.py
					repeat$2: WHILE (post$2 <> 0) DO
					BEGIN
						-- row: i16 = post >> POST_TOP_SHIFT & (1 << POST_NEXT_SHIFT - POST_TOP_SHIFT) - 1
						row_ = BIN_AND(BIN_SHR(post$2, 38), 8191);
						-- begin = origin + scale * row + FRACUNIT - 1
						begin_ = steady$3 + scale$2 * row_;
						-- high = max(begin >> FRACBITS, top)
						high = MAXVALUE(BIN_SHR(begin_, 16), top);
						-- low = min(begin + scale * (post >> POST_LENGTH_SHIFT & 0xFF) >> FRACBITS, bottom)
						low = MINVALUE(BIN_SHR(begin_ + scale$2 * CAST(BIN_AND(BIN_SHR(post$2, 30), 255) AS INTEGER), 16), bottom);
						-- if high < low:
						IF (high < low) THEN
						BEGIN
							-- draw_post(left + n, high, low, texels, anchor - (row << FRACBITS), step, shade)
							x = left$2 + n;
							texels = BIN_AND(post$2, 1073741823);
							anchor$2 = anchor$3 - BIN_SHL(row_, 16);
							-- if shade < PLAYER_COLOUR:  -- draw_post in render/posts.py
							IF (steady$7) THEN
							BEGIN
								-- place = WORD_MARK + texels + (top << ADDRESS_BITS) + (bottom << 38) + (x << 46)  -- put_post in render/output.py
								place = texels + 1000000000000000000 + BIN_SHL(high, 30) + BIN_SHL(low, 38) + BIN_SHL(x, 46);
								-- stepping = WORD_MARK + anchor + (shade << 23) + (step << 31)
								stepping = steady$4 + BIN_AND(anchor$2, 8388607);
								-- if output.target is Target.PACKED:
								IF (steady$5) THEN
									-- output.masked.write(place, stepping)
									output$masked = BLOB_APPEND(output$masked, place, stepping);
								ELSE
									-- _unpack_post(place - WORD_MARK, stepping - WORD_MARK)
									unpack_post(place - 1000000000000000000, stepping - 1000000000000000000);
							END
							-- elif shade == FUZZ:  -- draw_post in render/posts.py
							ELSE IF (steady$6) THEN
								-- _draw_fuzz(x, top, bottom)
								draw_fuzz(IIF(x >= 0 AND x <= 65535 OR doom$overflow(), x, NULL), high, low);
							ELSE
								-- _draw_unwrapped(x, top, bottom, texels, anchor, step, shade)
								draw_unwrapped(IIF(x >= 0 AND x <= 65535 OR doom$overflow(), x, NULL), high, low, texels, anchor$2, step, shade$2);
						END
						-- if post < 1 << POST_NEXT_SHIFT:  -- visible_posts in render/posts.py
						IF (post$2 < 2251799813685248) THEN
							LEAVE repeat$2;
						-- post = strip[post >> POST_NEXT_SHIFT]
						t$3 = OCTET_LENGTH(strip) / 20;
						post$2 = SUBSTRING(strip FROM CAST(IIF(BIN_SHR(post$2, 51) < t$3, BIN_SHR(post$2, 51), doom$index(BIN_SHR(post$2, 51), t$3)) AS INTEGER) * 20 + 1 FOR 20);
					END
				END
				-- for n in range(start, stop):
				n = n + 1;
			END
		END
		-- start = stop  -- equal_runs in render/clipping.py
		start_ = stop;
	END
END

-- R_DrawPSprite.
-- def _draw_psprite(psprite: Psprite, far: u8, invisible: bool) -> None:
DECLARE FUNCTION draw_psprite (psprite INTEGER, far INTEGER, invisible BOOLEAN) RETURNS BOOLEAN AS
DECLARE psprite_state INTEGER;
DECLARE psprite_sx INTEGER;
DECLARE psprite_sy INTEGER;
DECLARE psprite_state_sprite INTEGER;
DECLARE psprite_state_frame INTEGER;
DECLARE number INTEGER;
DECLARE patch_width INTEGER;
DECLARE patch_left_offset INTEGER;
DECLARE patch_top_offset INTEGER;
DECLARE patch INTEGER;
DECLARE scale INTEGER;
DECLARE edge INTEGER;
DECLARE first INTEGER;
DECLARE left_ INTEGER;
DECLARE right_ INTEGER;
DECLARE uniform_rows_result VARBINARY(320);
DECLARE t VARBINARY(1);
DECLARE uniform_rows_result$2 VARBINARY(320);
DECLARE t$2 INTEGER;
DECLARE t$3 INTEGER;
DECLARE chosen INTEGER;
BEGIN
	-- if psprite.state == 0:
	FOR SELECT state, sx, sy FROM psprite WHERE id = :psprite INTO psprite_state, psprite_sx, psprite_sy DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: psprite';
	IF (psprite_state = 0) THEN
		RETURN NULL;
	-- shown = State.get(psprite.state)
	FOR SELECT sprite, frame FROM state WHERE id = :psprite_state INTO psprite_state_sprite, psprite_state_frame DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: state';
	-- number = frame & FULLBRIGHT - 1  -- _find_patch
	number = BIN_AND(psprite_state_frame, 32767);
	-- return SpritePatch.find(sprite_patch_id(sprite, number, rotation) if number < FRAMES_PER_SPRITE else -1)
	FOR SELECT width, left_offset, top_offset, id FROM sprite_patch WHERE id = IIF(:number < 32, CAST(:psprite_state_sprite * 32 + :number AS INTEGER) * 8, -1) INTO patch_width, patch_left_offset, patch_top_offset, patch DO LEAVE;
	IF (ROW_COUNT = 0) THEN patch = NULL;
	-- if patch is None:
	IF (patch IS NULL) THEN
		RETURN NULL;
	-- scale: Fixed = FRACUNIT * window.width // SCREEN_WIDTH
	scale = CAST(window$width * 65536 AS INTEGER) / 320;
	-- edge = Fixed(across - (patch.left_offset << FRACBITS))  -- _columns_of
	edge = BIN_SHR(BIN_SHL(psprite_sx - 10485760 - BIN_SHL(patch_left_offset, 16), 32), 32);
	-- return left >> FRACBITS, right >> FRACBITS
	first = BIN_SHR(BIN_SHR(BIN_SHL(window$centre_x + BIN_SHR(edge * scale, 16), 32), 32), 16);
	-- left, right = max(first, 0), min(last, window.width)
	left_ = MAXVALUE(first, 0);
	right_ = MINVALUE(BIN_SHR(BIN_SHR(BIN_SHL(window$centre_x + BIN_SHR(CAST(BIN_SHR(BIN_SHL(edge + BIN_SHL(patch_width, 16), 32), 32) AS INTEGER) * scale, 16), 32), 32), 16), window$width);
	-- if left < right:
	IF (left_ < right_) THEN
	BEGIN
		-- output.part, output.owner = Part.WEAPON, psprite.id
		output$part = 8;
		output$owner = psprite;
		-- return bytes([row]) * min(count, SCREEN_WIDTH)  -- uniform_rows in render/clipping.py
		uniform_rows_result = RPAD(CAST(x'' AS VARBINARY(1)), 1 * CAST(MAXVALUE(right_ - left_, 0) AS INTEGER), x'00');
		t = ASCII_CHAR(window$height);
		uniform_rows_result$2 = RPAD(CAST(x'' AS VARBINARY(1)), OCTET_LENGTH(t) * CAST(MAXVALUE(right_ - left_, 0) AS INTEGER), t);
		-- _draw_vissprite(patch, left, left - first, uniform_rows(0, right - left), uniform_rows(window.height, right - left), scale << window.detail, FRACUNIT * SCREEN_WIDTH // window.width, Fixed((SCREEN_HEIG...
		t$2 = BIN_SHL(scale, window$detail);
		t$3 = 20971520 / window$width;
		IF (invisible) THEN chosen = 255;
		ELSE
			-- return camera.fixed_colormap if frame & FULLBRIGHT else shade_at_scale(far, scale)  -- _shade
			chosen = IIF(BIN_AND(psprite_state_frame, 32768) <> 0, camera$fixed_colormap, IIF(camera$fixed_colormap <> 0, camera$fixed_colormap, MAXVALUE(0, MINVALUE(far - 7520 / window$pixel_width, 31))));
		-- _draw_vissprite(patch, left, left - first, uniform_rows(0, right - left), uniform_rows(window.height, right - left), scale << window.detail, FRACUNIT * SCREEN_WIDTH // window.width, Fixed((SCREEN_HEIG...
		draw_vissprite(patch, left_, left_ - first, uniform_rows_result, uniform_rows_result$2, t$2, t$3, BIN_SHR(BIN_SHL(CAST(patch_top_offset + 100 AS INTEGER) * 65536 + 32768 - psprite_sy, 32), 32), chosen);
	END
END
