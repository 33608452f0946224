-- Written by `doomc build`. Do not edit: change the Python and build again.
-- The functions of render/canvas.py, in doom$generators. It does not load alone: see 0_index.sql.

-- def _load_colours(shade: u8) -> None:
DECLARE FUNCTION load_colours (shade INTEGER) RETURNS BOOLEAN AS
DECLARE colormap_colours VARBINARY(256);
BEGIN
	-- texel_cache.shade = shade
	texel_cache$shade = shade;
	-- texel_cache.colours = Colormap.get(shade % PLAYER_COLOUR).colours
	FOR SELECT colours FROM colormap WHERE id = BIN_AND(:shade, 63) INTO colormap_colours DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: colormap';
	texel_cache$colours = colormap_colours;
	-- if shade >= PLAYER_COLOUR:
	IF (shade >= 64) THEN
		-- texel_cache.colours = (texel_cache.colours[:_GREEN] + texel_cache.colours[ramp : ramp + RAMP_LENGTH] + texel_cache.colours[_GREEN + RAMP_LENGTH :] )
		texel_cache$colours = SUBSTRING(colormap_colours FROM 1 FOR 112) || SUBSTRING(colormap_colours FROM CASE BIN_SHR(shade, 6) WHEN 1 THEN 96 WHEN 2 THEN 64 WHEN 3 THEN 32 ELSE 112 END + 1 FOR 16) || SUBSTRING(colormap_colours FROM 129 FOR MAXVALUE(OCTET_LENGTH(colormap_colours) - 128, 0));
END

-- def _change_band(number: u8) -> None:
DECLARE FUNCTION change_band (number INTEGER) RETURNS BOOLEAN AS
DECLARE at_ INTEGER;
DECLARE bound INTEGER;
DECLARE t VARBINARY(32765);
DECLARE bound$2 INTEGER;
DECLARE t$2 VARBINARY(32765);
BEGIN
	-- at = picture.band_number * BAND_BYTES % HALF_BYTES
	at_ = MOD(canvas$band_number * 1600, 32000);
	-- if picture.band_number < HALF_BYTES // BAND_BYTES:
	IF (canvas$band_number < 20) THEN
	BEGIN
		-- picture.left = picture.left[:at] + picture.band + picture.left[at + BAND_BYTES :]
		bound = at_ + 1600;
		t = SUBSTRING(canvas$left FROM 1 FOR at_) || canvas$band || SUBSTRING(canvas$left FROM bound + 1 FOR MAXVALUE(OCTET_LENGTH(canvas$left) - bound, 0));
		canvas$left = IIF(OCTET_LENGTH(t) <= 32000 OR doom$outgrown('canvas.left holds at most 32000 bytes'), t, NULL);
	END
	ELSE
	BEGIN
		-- picture.right = picture.right[:at] + picture.band + picture.right[at + BAND_BYTES :]
		bound$2 = at_ + 1600;
		t$2 = SUBSTRING(canvas$right FROM 1 FOR at_) || canvas$band || SUBSTRING(canvas$right FROM bound$2 + 1 FOR MAXVALUE(OCTET_LENGTH(canvas$right) - bound$2, 0));
		canvas$right = IIF(OCTET_LENGTH(t$2) <= 32000 OR doom$outgrown('canvas.right holds at most 32000 bytes'), t$2, NULL);
	END
	-- picture.band_number = number
	canvas$band_number = number;
	-- at = number * BAND_BYTES % HALF_BYTES
	at_ = MOD(number * 1600, 32000);
	-- if number < HALF_BYTES // BAND_BYTES:
	IF (number < 20) THEN
		-- picture.band = picture.left[at : at + BAND_BYTES]
		canvas$band = SUBSTRING(canvas$left FROM at_ + 1 FOR 1600);
	ELSE
		-- picture.band = picture.right[at : at + BAND_BYTES]
		canvas$band = SUBSTRING(canvas$right FROM at_ + 1 FOR 1600);
END

-- R_DrawColumn and R_DrawTranslatedColumn.
-- def paint_column(x: u16, top: u8, bottom: u8, address: i32, anchor: Fixed, step: u32, shade: u8) -> None:
DECLARE FUNCTION paint_column (x INTEGER, top INTEGER, bottom INTEGER, address INTEGER, anchor INTEGER, step INTEGER, shade INTEGER) RETURNS BOOLEAN AS
DECLARE page INTEGER;
DECLARE page_texels VARBINARY(4224);
DECLARE texels VARBINARY(128);
DECLARE colours VARBINARY(256);
DECLARE pixels VARBINARY(323);
DECLARE t BIGINT;
DECLARE position_ BIGINT;
DECLARE end_ BIGINT;
DECLARE steady INTEGER;
DECLARE step$2 INTEGER;
DECLARE t$2 BIGINT;
DECLARE rows_ INTEGER;
DECLARE t$3 VARBINARY(1);
DECLARE t$4 VARBINARY(578);
DECLARE double_ BIGINT;
DECLARE triple BIGINT;
DECLARE stride BIGINT;
DECLARE step$3 INTEGER;
DECLARE bound$2 INTEGER;
DECLARE pixels$2 VARBINARY(322);
DECLARE at$12 INTEGER;
DECLARE start$7 INTEGER;
DECLARE t$5 VARBINARY(3522);
BEGIN
	-- _load_texels(address >> PAGE_BITS, shade)
	page = BIN_SHR(address, 12);
	-- if page != texel_cache.page:  -- _load_texels
	IF (page <> texel_cache$page) THEN
	BEGIN
		-- texel_cache.page = page
		texel_cache$page = page;
		-- texel_cache.texels = TexelPage.get(page).texels
		FOR SELECT texels FROM texel_page WHERE id = :page INTO page_texels DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: texel_page';
		texel_cache$texels = page_texels;
	END
	-- if shade != texel_cache.shade:
	IF (shade <> texel_cache$shade) THEN
		-- _load_colours(shade)
		load_colours(shade);
	-- texels = texel_cache.texels[at : at + COLUMN_BYTES]
	texels = SUBSTRING(texel_cache$texels FROM BIN_AND(address, 4095) + 1 FOR 128);
	-- colours = texel_cache.colours
	colours = texel_cache$colours;
	-- assert len(texels) == COLUMN_BYTES and len(colours) == COLOURS
	IF (NOT (OCTET_LENGTH(texels) = 128 AND OCTET_LENGTH(colours) = 256)) THEN EXCEPTION doom$error 'AssertionError: ';
	-- pixels: Pixels = b""
	pixels = x'';
	-- position = (anchor + (top - window.horizon) * step) % (COLUMN_BYTES * FRACUNIT)
	t = anchor + CAST(top - window$horizon AS INTEGER) * step;
	position_ = BIN_AND(t, 8388607);
	-- end = position + (bottom - top) * step
	end_ = position_ + CAST(bottom - top AS INTEGER) * step;
	-- if step < MAGNIFIED:
	IF (step < 21845) THEN
	BEGIN
		-- while position < end:
		steady = step - 1;
		step$2 = step;
		WHILE (position_ < end_) DO
		BEGIN
			-- rows: u8 = cdiv(min(FRACUNIT - position % FRACUNIT, i32(end - position)) + step - 1, step)
			t$2 = (steady + MINVALUE(65536 - BIN_AND(position_, 65535), BIN_SHR(BIN_SHL(end_ - position_, 32), 32))) / step$2;
			rows_ = IIF(t$2 >= 0 AND t$2 <= 255 OR doom$overflow(), t$2, NULL);
			-- pixels += _pixel(texels, colours, _column_index(position)) * rows
			t$3 = SUBSTRING(colours FROM ASCII_VAL(SUBSTRING(texels FROM MOD(BIN_SHR(position_, 16), 128) + 1 FOR 1)) + 1 FOR 1);
			t$4 = pixels || RPAD(CAST(x'' AS VARBINARY(1)), OCTET_LENGTH(t$3) * rows_, t$3);
			pixels = IIF(OCTET_LENGTH(t$4) <= 323 OR doom$overflow(), t$4, NULL);
			-- position += rows * step
			position_ = position_ + rows_ * step$2;
		END
	END
	ELSE
	BEGIN
		-- double, triple, stride = 2 * step, 3 * step, 4 * step
		double_ = step * 2;
		triple = step * 3;
		stride = step * 4;
		-- while position < end:
		step$3 = step;
		WHILE (position_ < end_) DO
		BEGIN
			-- pixels += (_pixel(texels, colours, _column_index(position)) + _pixel(texels, colours, _column_index(position + step)) + _pixel(texels, colours, _column_index(position + double)) + _pixel(texels, colou...
			pixels = IIF(OCTET_LENGTH(pixels) + 4 <= 323 OR doom$overflow(), pixels || (SUBSTRING(colours FROM ASCII_VAL(SUBSTRING(texels FROM MOD(BIN_SHR(position_, 16), 128) + 1 FOR 1)) + 1 FOR 1) || SUBSTRING(colours FROM ASCII_VAL(SUBSTRING(texels FROM MOD(BIN_SHR(position_ + step$3, 16), 128) + 1 FOR 1)) + 1 FOR 1) || SUBSTRING(colours FROM ASCII_VAL(SUBSTRING(texels FROM MOD(BIN_SHR(position_ + double_, 16), 128) + 1 FOR 1)) + 1 FOR 1) || SUBSTRING(colours FROM ASCII_VAL(SUBSTRING(texels FROM MOD(BIN_SHR(position_ + triple, 16), 128) + 1 FOR 1)) + 1 FOR 1)), NULL);
			-- position += stride
			position_ = position_ + stride;
		END
	END
	-- _put(x, top, pixels[: bottom - top])
	bound$2 = bottom - top;
	pixels$2 = SUBSTRING(pixels FROM 1 FOR IIF(bound$2 < 0, MAXVALUE(bound$2 + OCTET_LENGTH(pixels), 0), bound$2));
	-- if x // BAND_COLUMNS != picture.band_number:  -- _offset_in_band
	IF (BIN_SHR(x, 3) <> canvas$band_number) THEN
		-- _change_band(x // BAND_COLUMNS)
		change_band(BIN_SHR(x, 3));
	-- at = _offset_in_band(x) + top  -- _put
	at$12 = BIN_AND(x, 7) * 200 + top;
	-- picture.band = picture.band[:at] + pixels + picture.band[at + len(pixels) :]
	start$7 = at$12 + OCTET_LENGTH(pixels$2);
	t$5 = SUBSTRING(canvas$band FROM 1 FOR at$12) || pixels$2 || SUBSTRING(canvas$band FROM start$7 + 1 FOR MAXVALUE(OCTET_LENGTH(canvas$band) - start$7, 0));
	canvas$band = IIF(OCTET_LENGTH(t$5) <= 1600 OR doom$outgrown('canvas.band holds at most 1600 bytes'), t$5, NULL);
END

-- R_DrawFuzzColumn: each pixel becomes a darker copy of the one above or below it.
-- def paint_fuzz(x: u16, top: u8, bottom: u8, phase: int) -> None:
DECLARE FUNCTION paint_fuzz (x INTEGER, top INTEGER, bottom INTEGER, phase INTEGER) RETURNS BOOLEAN AS
DECLARE colormap_colours VARBINARY(256);
DECLARE pixels VARBINARY(200);
DECLARE y INTEGER;
DECLARE bottom$2 INTEGER;
DECLARE pixels_length INTEGER;
DECLARE steady INTEGER;
DECLARE colormap_colours_length INTEGER;
DECLARE remainder INTEGER;
DECLARE t INTEGER;
DECLARE t$2 INTEGER;
DECLARE at$2 INTEGER;
DECLARE start$2 INTEGER;
DECLARE t$3 VARBINARY(3200);
BEGIN
	-- colours = Colormap.get(FUZZ_SHADE).colours
	FOR SELECT colours FROM colormap WHERE id = 6 INTO colormap_colours DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: colormap';
	-- if x // BAND_COLUMNS != picture.band_number:  -- _offset_in_band
	IF (BIN_SHR(x, 3) <> canvas$band_number) THEN
		-- _change_band(x // BAND_COLUMNS)
		change_band(BIN_SHR(x, 3));
	-- pixels: Annotated[bytearray, MaxLen(SCREEN_HEIGHT)] = bytearray(_column(x))
	pixels = SUBSTRING(canvas$band FROM BIN_AND(x, 7) * 200 + 1 FOR 200);
	-- for y in range(top, bottom):
	y = top;
	bottom$2 = bottom;
	pixels_length = OCTET_LENGTH(pixels);
	steady = phase - top;
	colormap_colours_length = OCTET_LENGTH(colormap_colours);
	WHILE (y < bottom$2) DO
	BEGIN
		-- pixels[y] = colours[pixels[y + FUZZ_OFFSETS[(phase + y - top) % FUZZ_PERIOD]]]
		remainder = MOD(steady + y, 50);
		t = y + (ASCII_VAL(SUBSTRING(x'0200020002020002020002020200020202000000000200000202020200020002020000020200000000020202020002020002' FROM remainder + IIF(remainder < 0, 50, 0) + 1 FOR 1)) + -1);
		t$2 = ASCII_VAL(SUBSTRING(pixels FROM IIF(t BETWEEN 0 AND pixels_length - 1, t, doom$index(t, pixels_length)) + 1 FOR 1));
		pixels = OVERLAY(pixels PLACING ASCII_CHAR(ASCII_VAL(SUBSTRING(colormap_colours FROM IIF(t$2 < colormap_colours_length, t$2, doom$index(t$2, colormap_colours_length)) + 1 FOR 1))) FROM IIF(y < pixels_length, y, doom$index(y, pixels_length)) + 1);
		-- for y in range(top, bottom):
		y = y + 1;
	END
	-- _offset_in_band, as above
	IF (BIN_SHR(x, 3) <> canvas$band_number) THEN
		change_band(BIN_SHR(x, 3));
	-- at = _offset_in_band(x) + top  -- _put
	at$2 = BIN_AND(x, 7) * 200;
	-- picture.band = picture.band[:at] + pixels + picture.band[at + len(pixels) :]
	start$2 = at$2 + OCTET_LENGTH(pixels);
	t$3 = SUBSTRING(canvas$band FROM 1 FOR at$2) || pixels || SUBSTRING(canvas$band FROM start$2 + 1 FOR MAXVALUE(OCTET_LENGTH(canvas$band) - start$2, 0));
	canvas$band = IIF(OCTET_LENGTH(t$3) <= 1600 OR doom$outgrown('canvas.band holds at most 1600 bytes'), t$3, NULL);
END

-- R_DrawSpan. Both coordinates are in one word, so one carries into the other, as in vanilla.
-- def paint_span(y: u8, left: u16, right: u16, flat: i16, start: u32, step: u32, shade: u8) -> None:
DECLARE FUNCTION paint_span (y INTEGER, left_ INTEGER, right_ INTEGER, flat INTEGER, start_ BIGINT, step BIGINT, shade INTEGER) RETURNS BOOLEAN AS
DECLARE flat_texels VARBINARY(4224);
DECLARE texels VARBINARY(4096);
DECLARE colours VARBINARY(256);
DECLARE pixels VARBINARY(323);
DECLARE position_ BIGINT;
DECLARE double_ BIGINT;
DECLARE triple BIGINT;
DECLARE stride BIGINT;
DECLARE v INTEGER;
DECLARE right$2 INTEGER;
DECLARE step$2 BIGINT;
DECLARE position$3 BIGINT;
DECLARE position$4 BIGINT;
DECLARE position$5 BIGINT;
DECLARE bound$3 INTEGER;
DECLARE at_ INTEGER;
DECLARE bound$5 INTEGER;
DECLARE t VARBINARY(32765);
DECLARE bound$7 INTEGER;
DECLARE t$2 VARBINARY(32765);
BEGIN
	-- if page != texel_cache.page:  -- _load_texels
	IF (flat <> texel_cache$page) THEN
	BEGIN
		-- texel_cache.page = page
		texel_cache$page = flat;
		-- texel_cache.texels = TexelPage.get(page).texels
		FOR SELECT texels FROM texel_page WHERE id = :flat INTO flat_texels DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: texel_page';
		texel_cache$texels = flat_texels;
	END
	-- if shade != texel_cache.shade:
	IF (shade <> texel_cache$shade) THEN
		-- _load_colours(shade)
		load_colours(shade);
	-- texels = texel_cache.texels[:FLAT_BYTES]
	texels = SUBSTRING(texel_cache$texels FROM 1 FOR 4096);
	-- colours = texel_cache.colours
	colours = texel_cache$colours;
	-- assert len(texels) == FLAT_BYTES and len(colours) == COLOURS
	IF (NOT (OCTET_LENGTH(texels) = 4096 AND OCTET_LENGTH(colours) = 256)) THEN EXCEPTION doom$error 'AssertionError: ';
	-- pixels: Pixels = b""
	pixels = x'';
	-- position = start
	position_ = start_;
	-- double, triple, stride = 2 * step, 3 * step, 4 * step
	double_ = step * 2;
	triple = step * 3;
	stride = step * 4;
	-- for _ in range(left, right, 4):
	v = left_;
	right$2 = right_;
	step$2 = step;
	WHILE (v < right$2) DO
	BEGIN
		-- pixels += (_pixel(texels, colours, _flat_index(position)) + _pixel(texels, colours, _flat_index(position + step)) + _pixel(texels, colours, _flat_index(position + double)) + _pixel(texels, colours, _f...
		position$3 = position_ + step$2;
		position$4 = position_ + double_;
		position$5 = position_ + triple;
		pixels = IIF(OCTET_LENGTH(pixels) + 4 <= 323 OR doom$overflow(), pixels || (SUBSTRING(colours FROM ASCII_VAL(SUBSTRING(texels FROM BIN_AND(BIN_SHR(position_, 4), 4032) + MOD(BIN_SHR(position_, 26), 64) + 1 FOR 1)) + 1 FOR 1) || SUBSTRING(colours FROM ASCII_VAL(SUBSTRING(texels FROM BIN_AND(BIN_SHR(position$3, 4), 4032) + MOD(BIN_SHR(position$3, 26), 64) + 1 FOR 1)) + 1 FOR 1) || SUBSTRING(colours FROM ASCII_VAL(SUBSTRING(texels FROM BIN_AND(BIN_SHR(position$4, 4), 4032) + MOD(BIN_SHR(position$4, 26), 64) + 1 FOR 1)) + 1 FOR 1) || SUBSTRING(colours FROM ASCII_VAL(SUBSTRING(texels FROM BIN_AND(BIN_SHR(position$5, 4), 4032) + MOD(BIN_SHR(position$5, 26), 64) + 1 FOR 1)) + 1 FOR 1)), NULL);
		-- position += stride
		position_ = position_ + stride;
		-- for _ in range(left, right, 4):
		v = v + 4;
	END
	-- pixels = pixels[: right - left]
	bound$3 = right_ - left_;
	pixels = SUBSTRING(pixels FROM 1 FOR IIF(bound$3 < 0, MAXVALUE(bound$3 + OCTET_LENGTH(pixels), 0), bound$3));
	-- at = y % HALF_HEIGHT * SCREEN_WIDTH
	at_ = CAST(MOD(y, 100) AS INTEGER) * 320;
	-- if y < HALF_HEIGHT:
	IF (y < 100) THEN
	BEGIN
		-- picture.upper_spans = picture.upper_spans[: at + left] + pixels + picture.upper_spans[at + right :]
		bound$5 = at_ + right_;
		t = SUBSTRING(canvas$upper_spans FROM 1 FOR at_ + left_) || pixels || SUBSTRING(canvas$upper_spans FROM bound$5 + 1 FOR MAXVALUE(OCTET_LENGTH(canvas$upper_spans) - bound$5, 0));
		canvas$upper_spans = IIF(OCTET_LENGTH(t) <= 32000 OR doom$outgrown('canvas.upper_spans holds at most 32000 bytes'), t, NULL);
	END
	ELSE
	BEGIN
		-- picture.lower_spans = picture.lower_spans[: at + left] + pixels + picture.lower_spans[at + right :]
		bound$7 = at_ + right_;
		t$2 = SUBSTRING(canvas$lower_spans FROM 1 FOR at_ + left_) || pixels || SUBSTRING(canvas$lower_spans FROM bound$7 + 1 FOR MAXVALUE(OCTET_LENGTH(canvas$lower_spans) - bound$7, 0));
		canvas$lower_spans = IIF(OCTET_LENGTH(t$2) <= 32000 OR doom$outgrown('canvas.lower_spans holds at most 32000 bytes'), t$2, NULL);
	END
END

-- Move the columns of a visplane into the picture, once all spans are painted.
-- def copy_spans(left: u16, tops: Pixels, bottoms: Pixels) -> None:
DECLARE FUNCTION copy_spans (left_ INTEGER, tops VARBINARY(320), bottoms VARBINARY(320)) RETURNS BOOLEAN AS
DECLARE bound INTEGER;
DECLARE n INTEGER;
DECLARE tops$2 VARBINARY(320);
DECLARE tops_length INTEGER;
DECLARE bottoms$2 VARBINARY(320);
DECLARE bottoms_length INTEGER;
DECLARE left$2 INTEGER;
DECLARE lower_spans_length INTEGER;
DECLARE t INTEGER;
DECLARE bottom INTEGER;
DECLARE x INTEGER;
DECLARE start_ INTEGER;
DECLARE stop INTEGER;
DECLARE pixels VARBINARY(323);
DECLARE rows_ VARBINARY(32000);
DECLARE pixels$2 VARBINARY(323);
DECLARE bound$4 INTEGER;
DECLARE at_ INTEGER;
DECLARE t$2 VARBINARY(327);
DECLARE bound$2 INTEGER;
DECLARE bound$3 INTEGER;
DECLARE rows$2 VARBINARY(32000);
DECLARE pixels$3 VARBINARY(323);
DECLARE bound$9 INTEGER;
DECLARE at$5 INTEGER;
DECLARE t$3 VARBINARY(327);
DECLARE x$2 INTEGER;
DECLARE at$9 INTEGER;
DECLARE start$12 INTEGER;
DECLARE t$4 VARBINARY(3523);
BEGIN
	-- for n in range(len(tops)):
	bound = OCTET_LENGTH(tops);
	n = 0;
	tops$2 = tops;
	tops_length = OCTET_LENGTH(tops);
	bottoms$2 = bottoms;
	bottoms_length = OCTET_LENGTH(bottoms);
	left$2 = left_;
	lower_spans_length = OCTET_LENGTH(canvas$lower_spans);
	WHILE (n < bound) DO
	BEGIN
		-- top, bottom = tops[n], bottoms[n]
		t = ASCII_VAL(SUBSTRING(tops$2 FROM IIF(n < tops_length, n, doom$index(n, tops_length)) + 1 FOR 1));
		bottom = ASCII_VAL(SUBSTRING(bottoms$2 FROM IIF(n < bottoms_length, n, doom$index(n, bottoms_length)) + 1 FOR 1));
		-- x = left + n
		x = left$2 + n;
		-- if top < bottom:
		IF (t < bottom) THEN
		BEGIN
			-- start, stop = top * SCREEN_WIDTH + x, bottom * SCREEN_WIDTH
			start_ = t * 320 + x;
			stop = bottom * 320;
			-- pixels: Pixels = b""
			pixels = x'';
			-- if top < HALF_HEIGHT:
			IF (t < 100) THEN
			BEGIN
				-- pixels = _first_column(picture.upper_spans[start:stop])
				rows_ = SUBSTRING(canvas$upper_spans FROM start_ + 1 FOR MAXVALUE(stop - start_, 0));
				-- pixels: Pixels = b""  -- _first_column
				pixels$2 = x'';
				-- for at in range(0, len(rows), 4 * SCREEN_WIDTH):
				bound$4 = OCTET_LENGTH(rows_);
				at_ = 0;
				WHILE (at_ < bound$4) DO
				BEGIN
					-- pixels += (_byte_at(rows, at) + _byte_at(rows, at + SCREEN_WIDTH) + _byte_at(rows, at + 2 * SCREEN_WIDTH) + _byte_at(rows, at + 3 * SCREEN_WIDTH) )
					t$2 = pixels$2 || (SUBSTRING(rows_ FROM at_ + 1 FOR 1) || SUBSTRING(rows_ FROM at_ + 321 FOR 1) || SUBSTRING(rows_ FROM at_ + 641 FOR 1) || SUBSTRING(rows_ FROM at_ + 961 FOR 1));
					pixels$2 = IIF(OCTET_LENGTH(t$2) <= 323 OR doom$overflow(), t$2, NULL);
					-- _first_column, as above
					at_ = at_ + 1280;
				END
				-- return pixels
				pixels = pixels$2;
			END
			-- if bottom > HALF_HEIGHT:
			IF (bottom > 100) THEN
			BEGIN
				-- pixels += _first_column(picture.lower_spans[max(start - HALF_BYTES, x) : stop - HALF_BYTES])
				bound$2 = MAXVALUE(start_ - 32000, x);
				bound$3 = stop - 32000;
				rows$2 = SUBSTRING(canvas$lower_spans FROM bound$2 + 1 FOR MAXVALUE(IIF(bound$3 < 0, MAXVALUE(bound$3 + lower_spans_length, 0), bound$3) - bound$2, 0));
				-- _first_column, as above
				pixels$3 = x'';
				bound$9 = OCTET_LENGTH(rows$2);
				at$5 = 0;
				WHILE (at$5 < bound$9) DO
				BEGIN
					t$3 = pixels$3 || (SUBSTRING(rows$2 FROM at$5 + 1 FOR 1) || SUBSTRING(rows$2 FROM at$5 + 321 FOR 1) || SUBSTRING(rows$2 FROM at$5 + 641 FOR 1) || SUBSTRING(rows$2 FROM at$5 + 961 FOR 1));
					pixels$3 = IIF(OCTET_LENGTH(t$3) <= 323 OR doom$overflow(), t$3, NULL);
					at$5 = at$5 + 1280;
				END
				-- pixels += _first_column(picture.lower_spans[max(start - HALF_BYTES, x) : stop - HALF_BYTES])
				pixels = IIF(OCTET_LENGTH(pixels) + OCTET_LENGTH(pixels$3) <= 323 OR doom$overflow(), pixels || pixels$3, NULL);
			END
			-- _put(x, top, pixels)
			x$2 = IIF(x <= 65535 OR doom$overflow(), x, NULL);
			-- if x // BAND_COLUMNS != picture.band_number:  -- _offset_in_band
			IF (BIN_SHR(x$2, 3) <> canvas$band_number) THEN
				-- _change_band(x // BAND_COLUMNS)
				change_band(IIF(BIN_SHR(x$2, 3) <= 255 OR doom$overflow(), BIN_SHR(x$2, 3), NULL));
			-- at = _offset_in_band(x) + top  -- _put
			at$9 = BIN_AND(x$2, 7) * 200 + t;
			-- picture.band = picture.band[:at] + pixels + picture.band[at + len(pixels) :]
			start$12 = at$9 + OCTET_LENGTH(pixels);
			t$4 = SUBSTRING(canvas$band FROM 1 FOR at$9) || pixels || SUBSTRING(canvas$band FROM start$12 + 1 FOR MAXVALUE(OCTET_LENGTH(canvas$band) - start$12, 0));
			canvas$band = IIF(OCTET_LENGTH(t$4) <= 1600 OR doom$outgrown('canvas.band holds at most 1600 bytes'), t$4, NULL);
		END
		-- for n in range(len(tops)):
		n = n + 1;
	END
END

-- The whole screen, column by column, with 0 outside the window.
-- def screen_pixels() -> Blob:
DECLARE FUNCTION screen_pixels RETURNS BLOB SUB_TYPE BINARY AS
DECLARE screen BLOB SUB_TYPE BINARY;
DECLARE margin VARBINARY(22400);
DECLARE above VARBINARY(60);
DECLARE x INTEGER;
DECLARE pixel_width INTEGER;
DECLARE detail INTEGER;
DECLARE steady INTEGER;
DECLARE x$2 INTEGER;
DECLARE contents BLOB SUB_TYPE BINARY;
BEGIN
	-- screen = Buffer()
	screen = CAST(x'' AS BLOB SUB_TYPE BINARY);
	-- margin = b"\0" * (window.left * SCREEN_HEIGHT)
	margin = RPAD(CAST(x'' AS VARBINARY(1)), 1 * CAST(window$left * 200 AS INTEGER), x'00');
	-- above = b"\0" * window.top
	above = RPAD(CAST(x'' AS VARBINARY(1)), 1 * window$top, x'00');
	-- screen.write(margin)
	screen = BLOB_APPEND(screen, margin);
	-- for x in range(window.pixel_width):
	x = 0;
	pixel_width = window$pixel_width;
	detail = window$detail;
	steady = 200 - window$top;
	WHILE (x < pixel_width) DO
	BEGIN
		-- screen.write(above, _column(x >> window.detail)[: SCREEN_HEIGHT - window.top])
		x$2 = BIN_SHR(x, detail);
		-- if x // BAND_COLUMNS != picture.band_number:  -- _offset_in_band
		IF (BIN_SHR(x$2, 3) <> canvas$band_number) THEN
			-- _change_band(x // BAND_COLUMNS)
			change_band(BIN_SHR(x$2, 3));
		-- screen.write(above, _column(x >> window.detail)[: SCREEN_HEIGHT - window.top])
		screen = BLOB_APPEND(screen, above, SUBSTRING(SUBSTRING(canvas$band FROM BIN_AND(x$2, 7) * 200 + 1 FOR 200) FROM 1 FOR steady));
		-- for x in range(window.pixel_width):
		x = x + 1;
	END
	-- screen.write(margin)
	screen = BLOB_APPEND(screen, margin);
	-- return screen.getvalue()
	contents = CAST(screen AS BLOB SUB_TYPE BINARY) || x'';
	RETURN contents;
END
