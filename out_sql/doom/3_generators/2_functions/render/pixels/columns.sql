-- Written by `doomc build`. Do not edit: change the Python and build again.
-- The functions of render/pixels/columns.py, in doom$generators. It does not load alone: see 0_index.sql.

-- R_DrawMaskedColumn: draw what shows of each post in rows `top` up to `bottom`.
-- def _draw_masked_column(x: int, top: u8, bottom: u8, outline: Outline, column: int, texture_mid: Fixed, scale: Fixed, step: i32, shade: u8, ) -> None:
DECLARE FUNCTION draw_masked_column (x INTEGER, top INTEGER, bottom INTEGER, outline_first_strip INTEGER, outline_strip_bits INTEGER, outline_plain_post BIGINT, column_ INTEGER, texture_mid INTEGER, scale INTEGER, step INTEGER, shade INTEGER) RETURNS BOOLEAN AS
DECLARE top_screen INTEGER;
DECLARE int$2 INTEGER;
DECLARE strip BIGINT;
DECLARE long$2 BIGINT;
DECLARE strip_posts VARBINARY(10240);
DECLARE int$3 INTEGER;
DECLARE int$4 INTEGER;
DECLARE long$3 BIGINT;
DECLARE high INTEGER;
DECLARE low INTEGER;
DECLARE step$2 INTEGER;
BEGIN
	-- top_screen = Fixed(window.centre_y - fixed_mul(texture_mid, scale))
	top_screen = BIN_SHR(BIN_SHL(window$centre_y - BIN_SHR(texture_mid * scale, 16), 32), 32);
	-- bits = self.strip_bits & 15  -- posts in render/assets.py
	int$2 = BIN_AND(outline_strip_bits, 15);
	-- strip = self.first_strip + (column >> bits)
	strip = outline_first_strip + BIN_SHR(column_, int$2);
	-- stored = self.plain_post + column * COLUMN_BYTES
	long$2 = outline_plain_post + column_ * 128;
	-- if self.plain_post == 0:
	IF (outline_plain_post = 0) THEN
	BEGIN
		-- stored = PostStrip.get(strip).posts[column & (1 << bits) - 1]
		FOR SELECT posts FROM post_strip WHERE id = :strip INTO strip_posts DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: post_strip';
		int$2 = BIN_SHL(1, int$2) - 1;
		int$2 = BIN_AND(column_, int$2);
		int$3 = OCTET_LENGTH(strip_posts) / 20;
		long$2 = SUBSTRING(strip_posts FROM CAST(IIF(int$2 < int$3, int$2, doom$index(int$2, int$3)) AS INTEGER) * 20 + 1 FOR 20);
	END
	-- while stored != 0:
	int$2 = scale;
	WHILE (long$2 <> 0) DO
	BEGIN
		-- for post in outline.posts(column):
		int$3 = BIN_SHR(BIN_AND(long$2, 2251799813685247), 38);
		int$4 = BIN_AND(long$2, 1073741823);
		-- start = top_screen + scale * post.top + FRACUNIT - 1
		long$3 = top_screen + 65535 + int$2 * int$3;
		-- high, low = max(start >> FRACBITS, top), min(start + scale * post.length >> FRACBITS, bottom)
		high = MAXVALUE(BIN_SHR(long$3, 16), top);
		low = MINVALUE(BIN_SHR(long$3 + int$2 * CAST(BIN_AND(BIN_SHR(long$2, 30), 255) AS INTEGER), 16), bottom);
		-- if high < low:
		IF (high < low) THEN
		BEGIN
			-- draw_column(x, high, low, post.address, texture_mid - (post.top << FRACBITS), step, shade)
			step$2 = IIF(step >= 0 OR doom$overflow(), step, NULL);
			-- frac = texture_mid + (top - window.horizon) * step  -- draw_column in render/pixels/canvas.py
			long$3 = texture_mid - BIN_SHL(int$3, 16) + CAST(high - window$horizon AS INTEGER) * step$2;
			-- if shade == FUZZ:
			IF (shade = 255) THEN
				-- _draw_fuzz_column(x, top, bottom)
				draw_fuzz_column(x, high, low);
			-- elif trace.enabled:
			ELSE IF (frame_trace$enabled) THEN
			BEGIN
				-- DrawCall(part=trace.part, owner=trace.owner, picture=trace.picture, left=left, right=right, top=top, bottom=bottom, shade=shade, )  -- note_draw_call in render/pixels/trace.py
				draw_call$last$id = draw_call$last$id + 1;
				INSERT INTO draw_call (id, part, owner, picture, "LEFT", "RIGHT", top, bottom, shade) VALUES (:draw_call$last$id, :frame_trace$part, :frame_trace$owner, :frame_trace$picture, IIF(:x <= 65535 OR doom$overflow(), :x, NULL), IIF(:x + 1 <= 65535 OR doom$overflow(), :x + 1, NULL), :high, :low, :shade);
			END
			-- elif shade >= PLAYER_COLOUR:  -- draw_column in render/pixels/canvas.py
			ELSE IF (shade >= 64) THEN
				-- _draw_translated_column(x, top, bottom, address, frac, step, shade)
				draw_translated_column(x, high, low, int$4, long$3, step$2, shade);
			ELSE
				-- _draw_plain_column(x, top, bottom, address, u32(frac), step, shade)
				draw_plain_column(x, high, low, int$4, BIN_AND(long$3, 4294967295), step$2, shade);
		END
		-- following = stored >> POST_NEXT_SHIFT  -- posts in render/assets.py
		int$3 = BIN_SHR(long$2, 51);
		-- stored = PostStrip.get(strip).posts[following] if following else 0
		IF (int$3 <> 0) THEN
		BEGIN
			FOR SELECT posts FROM post_strip WHERE id = :strip INTO strip_posts DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: post_strip';
			int$4 = OCTET_LENGTH(strip_posts) / 20;
			long$2 = SUBSTRING(strip_posts FROM CAST(IIF(int$3 BETWEEN 0 AND int$4 - 1, int$3, doom$index(int$3, int$4)) AS INTEGER) * 20 + 1 FOR 20);
		END
		ELSE long$2 = 0;
	END
END
