-- Written by `doomc build`. Do not edit: change the Python and build again.
-- The functions of render/masked.py, in doom$generators. It does not load alone: see 0_index.sql.

-- R_RenderMaskedSegRange.
-- def _render_masked_seg_range(wall: MaskedWall, left: u16, right: u16) -> None:
DECLARE FUNCTION render_masked_seg_range (wall INTEGER, left_ INTEGER, right_ INTEGER) RETURNS BOOLEAN AS
DECLARE wall_seg INTEGER;
DECLARE wall_left INTEGER;
DECLARE wall_projection_scale INTEGER;
DECLARE wall_projection_scale_step INTEGER;
DECLARE wall_projection_distance INTEGER;
DECLARE wall_projection_offset INTEGER;
DECLARE wall_projection_facing INTEGER;
DECLARE wall_texture INTEGER;
DECLARE wall_anchor INTEGER;
DECLARE wall_far_shade INTEGER;
DECLARE wall_tops VARBINARY(320);
DECLARE wall_bottoms VARBINARY(320);
DECLARE first INTEGER;
DECLARE last INTEGER;
DECLARE start_ INTEGER;
DECLARE tops VARBINARY(320);
DECLARE start$2 INTEGER;
DECLARE bottoms VARBINARY(320);
DECLARE right$2 INTEGER;
DECLARE t VARBINARY(960);
DECLARE wall_texture_column_mask INTEGER;
DECLARE wall_texture_outline_first_strip INTEGER;
DECLARE wall_texture_outline_strip_bits INTEGER;
DECLARE wall_texture_outline_plain_post BIGINT;
DECLARE first_scale BIGINT;
DECLARE strip VARBINARY(10240);
DECLARE number BIGINT;
DECLARE tops$3 VARBINARY(320);
DECLARE bottoms$5 VARBINARY(320);
DECLARE count_ INTEGER;
DECLARE start$3 INTEGER;
DECLARE top_stop INTEGER;
DECLARE bottom_stop INTEGER;
DECLARE top INTEGER;
DECLARE bottom INTEGER;
DECLARE left$2 INTEGER;
DECLARE first_column INTEGER;
DECLARE steady INTEGER;
DECLARE steady$2 INTEGER;
DECLARE steady$3 BOOLEAN;
DECLARE centre_y INTEGER;
DECLARE steady$4 BOOLEAN;
DECLARE fixed_colormap INTEGER;
DECLARE pixel_width INTEGER;
DECLARE steady$5 BOOLEAN;
DECLARE stop INTEGER;
DECLARE n INTEGER;
DECLARE x INTEGER;
DECLARE scale INTEGER;
DECLARE t$2 INTEGER;
DECLARE t$3 INTEGER;
DECLARE place$2 INTEGER;
DECLARE t$4 INTEGER;
DECLARE column_ INTEGER;
DECLARE post BIGINT;
DECLARE t$5 INTEGER;
DECLARE t$6 INTEGER;
DECLARE post$2 BIGINT;
DECLARE origin$2 INTEGER;
DECLARE steady$6 BIGINT;
DECLARE steady$7 INTEGER;
DECLARE row_ INTEGER;
DECLARE begin_ BIGINT;
DECLARE high INTEGER;
DECLARE low INTEGER;
DECLARE place BIGINT;
DECLARE t$7 BIGINT;
DECLARE stepping BIGINT;
DECLARE t$8 INTEGER;
DECLARE column_angles$page CURSOR FOR (SELECT items FROM doom$column_angles$27db1e51);
DECLARE finetangent$2$page CURSOR FOR (SELECT items FROM doom$finetangent$2$d4a08921);
DECLARE finetangent$page CURSOR FOR (SELECT items FROM doom$finetangent$7ad3c6d9);
BEGIN
	-- first, last = left - wall.left, right - wall.left
	FOR SELECT seg, "LEFT", projection_scale, projection_scale_step, projection_distance, projection_offset, projection_facing, texture, anchor, far_shade, tops, bottoms FROM masked_wall WHERE id = :wall INTO wall_seg, wall_left, wall_projection_scale, wall_projection_scale_step, wall_projection_distance, wall_projection_offset, wall_projection_facing, wall_texture, wall_anchor, wall_far_shade, wall_tops, wall_bottoms DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: masked_wall';
	first = left_ - wall_left;
	last = right_ - wall_left;
	-- tops: Rows = wall.tops[first:last]
	start_ = IIF(first < 0, MAXVALUE(first + OCTET_LENGTH(wall_tops), 0), first);
	tops = SUBSTRING(wall_tops FROM start_ + 1 FOR MAXVALUE(IIF(last < 0, MAXVALUE(last + OCTET_LENGTH(wall_tops), 0), last) - start_, 0));
	-- bottoms: Rows = wall.bottoms[first:last]
	start$2 = IIF(first < 0, MAXVALUE(first + OCTET_LENGTH(wall_bottoms), 0), first);
	bottoms = SUBSTRING(wall_bottoms FROM start$2 + 1 FOR MAXVALUE(IIF(last < 0, MAXVALUE(last + OCTET_LENGTH(wall_bottoms), 0), last) - start$2, 0));
	-- if tops == bottoms:
	IF (tops = bottoms AND OCTET_LENGTH(tops) = OCTET_LENGTH(bottoms)) THEN
		RETURN NULL;
	-- wall.bottoms = splice(wall.bottoms, first, last, tops)
	right$2 = IIF(last >= 0 OR doom$overflow(), last, NULL);
	t = SUBSTRING(wall_bottoms FROM 1 FOR IIF(first >= 0 OR doom$overflow(), first, NULL)) || tops || SUBSTRING(wall_bottoms FROM right$2 + 1 FOR MAXVALUE(OCTET_LENGTH(wall_bottoms) - right$2, 0));
	UPDATE masked_wall SET bottoms = IIF(OCTET_LENGTH(:t) <= 320 OR doom$overflow(), :t, NULL) WHERE id = :wall;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: masked_wall';
	-- outline, column_mask = wall.texture.outline, wall.texture.column_mask
	FOR SELECT column_mask, outline_first_strip, outline_strip_bits, outline_plain_post FROM wall_texture WHERE id = :wall_texture INTO wall_texture_column_mask, wall_texture_outline_first_strip, wall_texture_outline_strip_bits, wall_texture_outline_plain_post DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: wall_texture';
	-- output.part, output.owner, output.picture = Part.MASKED, wall.seg.id, wall.texture.id
	output$part = 6;
	output$owner = wall_seg;
	output$picture = wall_texture;
	-- first_scale = projection.scale + first * projection.scale_step
	first_scale = wall_projection_scale + first * wall_projection_scale_step;
	-- strip: Posts = []
	strip = x'';
	-- number = -1
	number = -1;
	-- for start, stop, top, bottom in equal_runs(tops, bottoms):
	tops$3 = tops;
	bottoms$5 = bottoms;
	-- count = len(tops)  -- equal_runs in render/clipping.py
	count_ = OCTET_LENGTH(tops);
	-- start, top_stop, bottom_stop = 0, 0, 0
	start$3 = 0;
	top_stop = 0;
	bottom_stop = 0;
	-- top: u8 = 0
	top = 0;
	-- bottom: u8 = 0
	bottom = 0;
	-- while start < count:
	left$2 = left_;
	first_column = window$first_column;
	steady = BIN_AND(wall_texture_outline_strip_bits, 15);
	steady$2 = BIN_SHL(1, BIN_AND(wall_texture_outline_strip_bits, 15)) - 1;
	steady$3 = wall_texture_outline_plain_post = 0;
	centre_y = window$centre_y;
	steady$4 = camera$fixed_colormap <> 0;
	fixed_colormap = camera$fixed_colormap;
	pixel_width = window$pixel_width;
	steady$5 = output$target = 0;
	OPEN column_angles$page; FETCH column_angles$page;
	OPEN finetangent$2$page; FETCH finetangent$2$page;
	OPEN finetangent$page; FETCH finetangent$page;
	WHILE (start$3 < count_) DO
	BEGIN
		-- if start == top_stop:
		IF (start$3 = top_stop) THEN
		BEGIN
			-- top = tops[0]
			top = ASCII_VAL(SUBSTRING(tops$3 FROM IIF(0 < OCTET_LENGTH(tops$3), 0, doom$index(0, OCTET_LENGTH(tops$3))) + 1 FOR 1));
			-- tops = tops.lstrip(bytes([top]))
			tops$3 = TRIM(LEADING ASCII_CHAR(top) FROM tops$3);
			-- top_stop = count - len(tops)
			top_stop = count_ - OCTET_LENGTH(tops$3);
		END
		-- if start == bottom_stop:
		IF (start$3 = bottom_stop) THEN
		BEGIN
			-- bottom = bottoms[0]
			bottom = ASCII_VAL(SUBSTRING(bottoms$5 FROM IIF(0 < OCTET_LENGTH(bottoms$5), 0, doom$index(0, OCTET_LENGTH(bottoms$5))) + 1 FOR 1));
			-- bottoms = bottoms.lstrip(bytes([bottom]))
			bottoms$5 = TRIM(LEADING ASCII_CHAR(bottom) FROM bottoms$5);
			-- bottom_stop = count - len(bottoms)
			bottom_stop = count_ - OCTET_LENGTH(bottoms$5);
		END
		-- stop = min(top_stop, bottom_stop)
		stop = MINVALUE(top_stop, bottom_stop);
		-- if top < bottom:
		IF (top < bottom) THEN
		BEGIN
			-- for n in range(start, stop):
			n = start$3;
			WHILE (n < stop) DO
			BEGIN
				-- x, scale = left + n, Fixed(first_scale + n * projection.scale_step)
				x = left$2 + n;
				scale = BIN_SHR(BIN_SHL(first_scale + n * wall_projection_scale_step, 32), 32);
				-- column = texture_column(projection, x) & column_mask
				t$2 = first_column + IIF(x >= 0 AND x <= 65535 OR doom$overflow(), x, NULL);
				t$3 = wall_projection_facing + CAST(SUBSTRING(column_angles$page.items FROM CAST(IIF(t$2 < 2112, t$2, doom$index(t$2, 2112)) AS INTEGER) * 5 + 1 FOR 5) AS INTEGER);
				place$2 = BIN_AND(t$3, 4095);
				t$4 = BIN_SHR(wall_projection_offset - BIN_SHR(IIF(place$2 < 3200, CAST(SUBSTRING(finetangent$page.items FROM place$2 * 10 + 1 FOR 10) AS INTEGER), CAST(SUBSTRING(finetangent$2$page.items FROM place$2 * 10 + -31999 FOR 10) AS INTEGER)) * wall_projection_distance, 16), 16);
				column_ = BIN_AND(t$4, wall_texture_column_mask);
				-- post = outline.plain_post + column * COLUMN_BYTES
				post = wall_texture_outline_plain_post + column_ * 128;
				-- if outline.plain_post == 0:
				IF (steady$3) THEN
				BEGIN
					-- if outline.strip_of(column) != number:
					IF (wall_texture_outline_first_strip + BIN_SHR(column_, steady) <> number) THEN
					BEGIN
						-- return self.first_strip + (column >> (self.strip_bits & 15))  -- strip_of in render/assets.py
						number = wall_texture_outline_first_strip + BIN_SHR(column_, steady);
						-- strip = PostStrip.get(number).posts.copy()
						FOR SELECT posts FROM post_strip WHERE id = :number INTO strip DO LEAVE;
						IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: post_strip';
					END
					-- post = strip[outline.place_of(column)]
					t$5 = BIN_AND(column_, steady$2);
					t$6 = OCTET_LENGTH(strip) / 20;
					post = SUBSTRING(strip FROM CAST(IIF(t$5 < t$6, t$5, doom$index(t$5, t$6)) AS INTEGER) * 20 + 1 FOR 20);
				END
				-- for high, low, texels, row in visible_posts(strip, post, top, bottom, origin, scale):
				post$2 = post;
				origin$2 = BIN_SHR(BIN_SHL(centre_y - BIN_SHR(wall_anchor * scale, 16), 32), 32);
				-- while post != 0:  -- visible_posts in render/posts.py
				steady$6 = 1000000000000000000 + BIN_SHL(x, 46);
				steady$7 = CAST(BIN_SHR(MINVALUE(scale, 192512), 12) AS INTEGER) * 160;
				repeat$2: WHILE (post$2 <> 0) DO
				BEGIN
					-- row: i16 = post >> POST_TOP_SHIFT & (1 << POST_NEXT_SHIFT - POST_TOP_SHIFT) - 1
					row_ = BIN_AND(BIN_SHR(post$2, 38), 8191);
					-- begin = origin + scale * row + FRACUNIT - 1
					begin_ = origin$2 + 65535 + scale * row_;
					-- high = max(begin >> FRACBITS, top)
					high = MAXVALUE(BIN_SHR(begin_, 16), top);
					-- low = min(begin + scale * (post >> POST_LENGTH_SHIFT & 0xFF) >> FRACBITS, bottom)
					low = MINVALUE(BIN_SHR(begin_ + scale * CAST(BIN_AND(BIN_SHR(post$2, 30), 255) AS INTEGER), 16), bottom);
					-- if high < low:
					IF (high < low) THEN
					BEGIN
						-- place = WORD_MARK + texels + (top << ADDRESS_BITS) + (bottom << 38) + (x << 46)  -- put_post in render/output.py
						place = steady$6 + BIN_AND(post$2, 1073741823) + BIN_SHL(high, 30) + BIN_SHL(low, 38);
						-- stepping = WORD_MARK + anchor + (shade << 23) + (step << 31)
						t$7 = wall_anchor - BIN_SHL(row_, 16);
						stepping = BIN_AND(t$7, 8388607) + 1000000000000000000 + BIN_SHL(IIF(steady$4, fixed_colormap, MAXVALUE(0, MINVALUE(wall_far_shade - steady$7 / pixel_width, 31))), 23) + BIN_SHL(CAST(CAST(4294967295 / scale AS BIGINT) AS INTEGER), 31);
						-- if output.target is Target.PACKED:
						IF (steady$5) THEN
							-- output.masked.write(place, stepping)
							output$masked = BLOB_APPEND(output$masked, place, stepping);
						ELSE
							-- _unpack_post(place - WORD_MARK, stepping - WORD_MARK)
							unpack_post(place - 1000000000000000000, stepping - 1000000000000000000);
					END
					-- if post < 1 << POST_NEXT_SHIFT:  -- visible_posts in render/posts.py
					IF (post$2 < 2251799813685248) THEN
						LEAVE repeat$2;
					-- post = strip[post >> POST_NEXT_SHIFT]
					t$8 = OCTET_LENGTH(strip) / 20;
					post$2 = SUBSTRING(strip FROM CAST(IIF(BIN_SHR(post$2, 51) < t$8, BIN_SHR(post$2, 51), doom$index(BIN_SHR(post$2, 51), t$8)) AS INTEGER) * 20 + 1 FOR 20);
				END
				-- for n in range(start, stop):
				n = n + 1;
			END
		END
		-- start = stop  -- equal_runs in render/clipping.py
		start$3 = stop;
	END
END
