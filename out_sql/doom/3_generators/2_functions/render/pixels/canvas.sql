-- Written by `doomc build`. Do not edit: change the Python and build again.
-- The functions of render/pixels/canvas.py, in doom$generators. It does not load alone: see 0_index.sql.

-- The window in its place, with 0 round it.
-- def screen_pixels() -> Blob:
DECLARE FUNCTION screen_pixels RETURNS BLOB SUB_TYPE BINARY AS
DECLARE blob_ BLOB SUB_TYPE BINARY;
DECLARE done INTEGER;
DECLARE columns INTEGER;
DECLARE columns$2 INTEGER;
DECLARE step INTEGER;
DECLARE at_ INTEGER;
DECLARE packed VARBINARY(32000);
DECLARE screen BLOB SUB_TYPE BINARY;
DECLARE margin VARBINARY(22400);
DECLARE x INTEGER;
DECLARE pixel_width INTEGER;
DECLARE top INTEGER;
DECLARE detail INTEGER;
DECLARE columns$3 INTEGER;
DECLARE columns$4 INTEGER;
DECLARE steady INTEGER;
DECLARE t VARBINARY(60);
DECLARE x$3 INTEGER;
DECLARE start_ INTEGER;
DECLARE t$4 INTEGER;
DECLARE at$2 INTEGER;
DECLARE packed$2 VARBINARY(32765);
DECLARE contents BLOB SUB_TYPE BINARY;
BEGIN
	-- if window.width == SCREEN_WIDTH and window.height == SCREEN_HEIGHT:
	IF (window$width = 320 AND window$height = 200) THEN
	BEGIN
		-- return bytes(canvas.columns)
		blob_ = CAST(x'' AS BLOB SUB_TYPE BINARY);
		done = 0;
		columns = canvas$columns$length;
		columns$2 = canvas$columns$base;
		WHILE (done < columns) DO
		BEGIN
			step = MINVALUE(columns - done, 32000);
			at_ = done - columns$2;
			IF (at_ >= 0 AND at_ + step <= 4000) THEN packed = SUBSTRING(canvas$columns$chunk FROM at_ + 1 FOR step);
			ELSE packed = heap$read_canvas$columns_range(canvas$columns$handle, columns$2, canvas$columns$chunk, canvas$columns$is_dirty, 4000, 1, done, step);
			blob_ = BLOB_APPEND(blob_, packed);
			done = done + 32000;
		END
		RETURN CAST(blob_ AS BLOB SUB_TYPE BINARY) || x'';
	END
	-- screen, margin = Buffer(), bytes(window.left * SCREEN_HEIGHT)
	screen = CAST(x'' AS BLOB SUB_TYPE BINARY);
	margin = RPAD(CAST(x'' AS VARBINARY(1)), window$left * 200, x'00');
	-- screen.write(margin)
	screen = BLOB_APPEND(screen, margin);
	-- for x in range(window.pixel_width):
	x = 0;
	pixel_width = window$pixel_width;
	top = window$top;
	detail = window$detail;
	columns$3 = canvas$columns$length;
	columns$4 = canvas$columns$base;
	steady = 200 - window$top;
	WHILE (x < pixel_width) DO
	BEGIN
		-- screen.write(bytes(window.top), _column(x >> window.detail)[: SCREEN_HEIGHT - window.top])
		t = RPAD(CAST(x'' AS VARBINARY(1)), top, x'00');
		x$3 = BIN_SHR(x, detail);
		-- return bytes(canvas.columns[x * SCREEN_HEIGHT : (x + 1) * SCREEN_HEIGHT])  -- _column
		start_ = MINVALUE(x$3 * 200, columns$3);
		t$4 = MAXVALUE(MINVALUE(CAST(x$3 + 1 AS INTEGER) * 200, columns$3) - start_, 0);
		at$2 = start_ - columns$4;
		IF (at$2 >= 0 AND at$2 + t$4 <= 4000) THEN packed$2 = SUBSTRING(canvas$columns$chunk FROM at$2 + 1 FOR t$4);
		ELSE packed$2 = heap$read_canvas$columns_range(canvas$columns$handle, columns$4, canvas$columns$chunk, canvas$columns$is_dirty, 4000, 1, start_, IIF(t$4 <= 32765 OR doom$overflow(), t$4, NULL));
		-- screen.write(bytes(window.top), _column(x >> window.detail)[: SCREEN_HEIGHT - window.top])
		screen = BLOB_APPEND(screen, t, SUBSTRING(IIF(OCTET_LENGTH(packed$2) <= 320 OR doom$overflow(), packed$2, NULL) FROM 1 FOR steady));
		-- for x in range(window.pixel_width):
		x = x + 1;
	END
	-- screen.write(margin)
	screen = BLOB_APPEND(screen, margin);
	-- return screen.getvalue()
	contents = CAST(screen AS BLOB SUB_TYPE BINARY) || x'';
	RETURN contents;
END

-- R_DrawColumn.
-- def _draw_plain_column(x: int, top: int, bottom: int, address: u32, start: u32, step: Step, shade: u8 ) -> None:
DECLARE FUNCTION draw_plain_column (x INTEGER, top INTEGER, bottom INTEGER, address BIGINT, start_ BIGINT, step INTEGER, shade INTEGER) RETURNS BOOLEAN AS
DECLARE int$2 INTEGER;
DECLARE data$2 VARBINARY(128);
DECLARE long$2 BIGINT;
DECLARE piece$2 VARBINARY(128);
DECLARE int$3 INTEGER;
DECLARE data VARBINARY(511);
DECLARE piece VARBINARY(256);
DECLARE pixels VARBINARY(320);
DECLARE int$4 INTEGER;
DECLARE int$5 INTEGER;
DECLARE stride BIGINT;
DECLARE stride$2 BIGINT;
DECLARE stride$3 BIGINT;
DECLARE tail INTEGER;
DECLARE done INTEGER;
DECLARE steady BOOLEAN;
DECLARE int$6 INTEGER;
DECLARE int$7 INTEGER;
DECLARE at$4 INTEGER;
DECLARE at$6 INTEGER;
DECLARE packed VARBINARY(4000);
BEGIN
	-- source, colormap = texels[address : address + COLUMN_BYTES], _colormap(shade)
	IF (BIN_SHR(address, 12) IS DISTINCT FROM heap$texel_page$id) THEN heap$fetch_texel_page(BIN_SHR(address, 12));
	int$2 = BIN_AND(address, 4095);
	data$2 = IIF(heap$texel_page$found IS NULL, CAST(x'' AS VARBINARY(1)), SUBSTRING(heap$texel_page$page FROM int$2 + 1 FOR MINVALUE(128, 4096 - int$2)));
	long$2 = address;
	pages$2: WHILE (OCTET_LENGTH(data$2) < 128) DO
	BEGIN
		IF (BIN_SHR(long$2 + OCTET_LENGTH(data$2), 12) IS DISTINCT FROM heap$texel_page$id) THEN heap$fetch_texel_page(BIN_SHR(long$2 + OCTET_LENGTH(data$2), 12));
		int$2 = MOD(long$2 + OCTET_LENGTH(data$2), 4096);
		piece$2 = IIF(heap$texel_page$found IS NULL, CAST(x'' AS VARBINARY(1)), SUBSTRING(heap$texel_page$page FROM int$2 + 1 FOR MINVALUE(128 - OCTET_LENGTH(data$2), 4096 - int$2)));
		IF (OCTET_LENGTH(piece$2) = 0) THEN LEAVE pages$2;
		data$2 = IIF(OCTET_LENGTH(data$2) + OCTET_LENGTH(piece$2) <= 128 OR doom$overflow(), data$2 || piece$2, NULL);
	END
	-- start = number * COLOURS  -- _colormap
	int$2 = shade * 256;
	-- return colormaps[start : start + COLOURS]
	IF (BIN_SHR(int$2, 8) IS DISTINCT FROM heap$colormap$id) THEN heap$fetch_colormap(BIN_SHR(int$2, 8));
	int$3 = BIN_AND(int$2, 255);
	data = IIF(heap$colormap$found IS NULL, CAST(x'' AS VARBINARY(1)), SUBSTRING(heap$colormap$page FROM int$3 + 1 FOR 256 - int$3));
	pages: WHILE (OCTET_LENGTH(data) < 256) DO
	BEGIN
		IF (BIN_SHR(int$2 + OCTET_LENGTH(data), 8) IS DISTINCT FROM heap$colormap$id) THEN heap$fetch_colormap(BIN_SHR(int$2 + OCTET_LENGTH(data), 8));
		int$3 = MOD(int$2 + OCTET_LENGTH(data), 256);
		piece = IIF(heap$colormap$found IS NULL, CAST(x'' AS VARBINARY(1)), SUBSTRING(heap$colormap$page FROM int$3 + 1 FOR MINVALUE(256 - OCTET_LENGTH(data), 256 - int$3)));
		IF (OCTET_LENGTH(piece) = 0) THEN LEAVE pages;
		data = data || piece;
	END
	-- assert len(source) == COLUMN_BYTES and len(colormap) == COLOURS
	IF (NOT (OCTET_LENGTH(data$2) = 128 AND OCTET_LENGTH(data) = 256)) THEN EXCEPTION doom$error 'AssertionError: ';
	-- pixels: Pixels = b""
	pixels = x'';
	-- if step >= MAGNIFIED:
	IF (step >= 32768) THEN
	BEGIN
		-- frac = start
		long$2 = start_;
		-- for _ in range(top, bottom):
		int$2 = top;
		int$3 = bottom;
		int$4 = step;
		int$5 = MINVALUE(int$3, int$2 + (320 - OCTET_LENGTH(pixels))) - 3;
		IF (int$2 < int$5) THEN
		BEGIN
			stride = int$4 * 2;
			stride$2 = int$4 * 3;
			stride$3 = int$4 * 4;
			WHILE (int$2 < int$5) DO
			BEGIN
				-- pixels += bytes([colormap[source[(frac >> FRACBITS) % COLUMN_BYTES]]])
				pixels = pixels || (SUBSTRING(data FROM ASCII_VAL(SUBSTRING(data$2 FROM MOD(BIN_SHR(long$2, 16), 128) + 1 FOR 1)) + 1 FOR 1) || SUBSTRING(data FROM ASCII_VAL(SUBSTRING(data$2 FROM MOD(BIN_SHR(long$2 + int$4, 16), 128) + 1 FOR 1)) + 1 FOR 1) || SUBSTRING(data FROM ASCII_VAL(SUBSTRING(data$2 FROM MOD(BIN_SHR(long$2 + stride, 16), 128) + 1 FOR 1)) + 1 FOR 1) || SUBSTRING(data FROM ASCII_VAL(SUBSTRING(data$2 FROM MOD(BIN_SHR(long$2 + stride$2, 16), 128) + 1 FOR 1)) + 1 FOR 1));
				-- frac += step
				long$2 = long$2 + stride$3;
				-- for _ in range(top, bottom):
				int$2 = int$2 + 4;
			END
		END
		WHILE (int$2 < int$3) DO
		BEGIN
			-- pixels += bytes([colormap[source[(frac >> FRACBITS) % COLUMN_BYTES]]])
			pixels = IIF(OCTET_LENGTH(pixels) + 1 <= 320 OR doom$overflow(), pixels || SUBSTRING(data FROM ASCII_VAL(SUBSTRING(data$2 FROM MOD(BIN_SHR(long$2, 16), 128) + 1 FOR 1)) + 1 FOR 1), NULL);
			-- frac += step
			long$2 = long$2 + int$4;
			-- for _ in range(top, bottom):
			int$2 = int$2 + 1;
		END
	END
	ELSE
	BEGIN
		-- count, texel = bottom - top, start >> FRACBITS
		int$2 = bottom - top;
		long$2 = BIN_SHR(start_, 16);
		-- for end in range(first_end, count * step + FRACUNIT, FRACUNIT):
		int$3 = int$2 * step + 65536;
		int$4 = 65536 - BIN_AND(start_, 65535) + step - 1;
		int$5 = step;
		WHILE (int$4 < int$3) DO
		BEGIN
			-- pixels = pixels.ljust(min(end // step, count), bytes([colormap[source[texel % COLUMN_BYTES]]]))
			pixels = RPAD(pixels, MAXVALUE(MINVALUE(int$4 / int$5, int$2), OCTET_LENGTH(pixels)), SUBSTRING(data FROM ASCII_VAL(SUBSTRING(data$2 FROM BIN_AND(long$2, 127) + 1 FOR 1)) + 1 FOR 1));
			-- texel += 1
			long$2 = long$2 + 1;
			-- for end in range(first_end, count * step + FRACUNIT, FRACUNIT):
			int$4 = int$4 + 65536;
		END
	END
	-- start = x * SCREEN_HEIGHT + top  -- _put_column
	int$2 = x * 200 + top;
	-- canvas.columns[start : start + len(pixels)] = pixels
	int$3 = MINVALUE(int$2, canvas$columns$length);
	int$2 = MAXVALUE(MINVALUE(int$2 + OCTET_LENGTH(pixels), canvas$columns$length) - int$3, 0);
	int$4 = OCTET_LENGTH(pixels);
	IF (int$4 <> int$2) THEN
	BEGIN
		int$5 = canvas$columns$length - int$2 + int$4;
		int$5 = IIF(int$5 <= 64000 OR doom$outgrown('canvas.columns holds at most 64000 items'), int$5, NULL);
		int$2 = int$3 + int$2;
		tail = canvas$columns$length - int$2;
		int$4 = int$3 + int$4;
		done = 0;
		steady = int$4 < int$2;
		WHILE (done < tail) DO
		BEGIN
			int$6 = MINVALUE(tail - done, 4000);
			int$7 = IIF(steady, done, tail - done - int$6);
			at$4 = int$2 + int$7;
			int$7 = int$4 + int$7;
			at$6 = at$4 - canvas$columns$base;
			IF (at$6 >= 0 AND at$6 + int$6 <= 4000) THEN packed = SUBSTRING(canvas$columns$chunk FROM at$6 + 1 FOR int$6);
			ELSE packed = heap$read_canvas$columns_range(canvas$columns$handle, canvas$columns$base, canvas$columns$chunk, canvas$columns$is_dirty, 4000, 1, at$4, int$6);
			int$6 = int$7 - canvas$columns$base;
			IF (int$6 >= 0 AND int$6 + OCTET_LENGTH(packed) <= OCTET_LENGTH(canvas$columns$chunk)) THEN canvas$columns$chunk = OVERLAY(canvas$columns$chunk PLACING packed FROM int$6 + 1);
			ELSE
			BEGIN
				canvas$columns$chunk = heap$write_canvas$columns_range(canvas$columns$handle, canvas$columns$base, canvas$columns$chunk, canvas$columns$is_dirty, 4000, 1, int$7, packed);
				canvas$columns$handle = heap$write_canvas$columns_range$result2;
				canvas$columns$base = heap$write_canvas$columns_range$result3;
			END
			canvas$columns$is_dirty = TRUE;
			done = done + 4000;
		END
		canvas$columns$length = int$5;
	END
	int$2 = int$3 - canvas$columns$base;
	IF (int$2 >= 0 AND int$2 + OCTET_LENGTH(pixels) <= OCTET_LENGTH(canvas$columns$chunk)) THEN canvas$columns$chunk = OVERLAY(canvas$columns$chunk PLACING pixels FROM int$2 + 1);
	ELSE
	BEGIN
		canvas$columns$chunk = heap$write_canvas$columns_range(canvas$columns$handle, canvas$columns$base, canvas$columns$chunk, canvas$columns$is_dirty, 4000, 1, int$3, pixels);
		canvas$columns$handle = heap$write_canvas$columns_range$result2;
		canvas$columns$base = heap$write_canvas$columns_range$result3;
	END
	canvas$columns$is_dirty = TRUE;
END

-- R_DrawTranslatedColumn. It does not wrap at 128 texels.
-- def _draw_translated_column(x: int, top: int, bottom: int, address: i32, frac: int, step: i32, shade: u8 ) -> None:
DECLARE FUNCTION draw_translated_column (x INTEGER, top INTEGER, bottom INTEGER, address INTEGER, frac BIGINT, step INTEGER, shade INTEGER) RETURNS BOOLEAN AS
DECLARE int$2 INTEGER;
DECLARE int$3 INTEGER;
DECLARE data VARBINARY(511);
DECLARE piece VARBINARY(256);
DECLARE pixels VARBINARY(320);
DECLARE int$4 INTEGER;
DECLARE int$5 INTEGER;
DECLARE int$6 INTEGER;
DECLARE int$7 INTEGER;
DECLARE long$2 BIGINT;
DECLARE int$8 INTEGER;
DECLARE size BIGINT;
DECLARE page$2 VARBINARY(4224);
DECLARE steady$2 BOOLEAN;
DECLARE int$9 INTEGER;
DECLARE at$4 INTEGER;
DECLARE at$6 INTEGER;
DECLARE packed VARBINARY(4000);
BEGIN
	-- start = number * COLOURS  -- _colormap
	int$2 = BIN_AND(shade, 63) * 256;
	-- return colormaps[start : start + COLOURS]
	IF (BIN_SHR(int$2, 8) IS DISTINCT FROM heap$colormap$id) THEN heap$fetch_colormap(BIN_SHR(int$2, 8));
	int$3 = BIN_AND(int$2, 255);
	data = IIF(heap$colormap$found IS NULL, CAST(x'' AS VARBINARY(1)), SUBSTRING(heap$colormap$page FROM int$3 + 1 FOR 256 - int$3));
	pages: WHILE (OCTET_LENGTH(data) < 256) DO
	BEGIN
		IF (BIN_SHR(int$2 + OCTET_LENGTH(data), 8) IS DISTINCT FROM heap$colormap$id) THEN heap$fetch_colormap(BIN_SHR(int$2 + OCTET_LENGTH(data), 8));
		int$3 = MOD(int$2 + OCTET_LENGTH(data), 256);
		piece = IIF(heap$colormap$found IS NULL, CAST(x'' AS VARBINARY(1)), SUBSTRING(heap$colormap$page FROM int$3 + 1 FOR MINVALUE(256 - OCTET_LENGTH(data), 256 - int$3)));
		IF (OCTET_LENGTH(piece) = 0) THEN LEAVE pages;
		data = data || piece;
	END
	-- colormap, ramp = _colormap(shade % PLAYER_COLOUR), PLAYER_RAMPS[shade // PLAYER_COLOUR]
	int$2 = CASE BIN_SHR(shade, 6) WHEN 1 THEN 96 WHEN 2 THEN 64 WHEN 3 THEN 32 ELSE 112 END;
	-- pixels: Pixels = b""
	pixels = x'';
	-- for _ in range(top, bottom):
	int$3 = top;
	int$4 = bottom;
	int$5 = address;
	int$2 = -112 + int$2;
	int$6 = OCTET_LENGTH(data);
	int$7 = step;
	WHILE (int$3 < int$4) DO
	BEGIN
		-- texel = texels[address + (frac >> FRACBITS)]
		long$2 = int$5 + BIN_SHR(frac, 16);
		IF (long$2 < 0) THEN
		BEGIN
			FOR SELECT MAX(id) FROM texel_page INTO int$8 DO LEAVE;
			int$8 = IIF(int$8 IS NULL, 0, MAXVALUE(int$8, 0));
			IF (int$8 IS DISTINCT FROM heap$texel_page$id) THEN heap$fetch_texel_page(int$8);
			size = IIF(heap$texel_page$found IS NULL, 0, int$8 * 4096 + MINVALUE(OCTET_LENGTH(heap$texel_page$page), 4096));
		END
		ELSE size = 0;
		long$2 = long$2 + size;
		IF (long$2 < 0) THEN EXCEPTION doom$error 'IndexError: index out of range';
		IF (BIN_SHR(long$2, 12) IS DISTINCT FROM heap$texel_page$id) THEN heap$fetch_texel_page(BIN_SHR(long$2, 12));
		page$2 = heap$texel_page$page;
		int$8 = BIN_AND(long$2, 4095);
		IF (heap$texel_page$found IS NULL OR int$8 >= OCTET_LENGTH(page$2)) THEN EXCEPTION doom$error 'IndexError: index out of range';
		int$8 = ASCII_VAL(SUBSTRING(page$2 FROM int$8 + 1 FOR 1));
		-- pixels += bytes([colormap[texel - _GREEN + ramp if _GREEN <= texel < _GREEN + RAMP_LENGTH else texel]] )
		int$8 = IIF(112 <= int$8 AND int$8 < 128, int$2 + int$8, int$8);
		pixels = IIF(OCTET_LENGTH(pixels) + 1 <= 320 OR doom$overflow(), pixels || SUBSTRING(data FROM IIF(int$8 < int$6, int$8, doom$index(int$8, int$6)) + 1 FOR 1), NULL);
		-- frac += step
		frac = frac + int$7;
		-- for _ in range(top, bottom):
		int$3 = int$3 + 1;
	END
	-- start = x * SCREEN_HEIGHT + top  -- _put_column
	int$2 = x * 200 + top;
	-- canvas.columns[start : start + len(pixels)] = pixels
	int$3 = MINVALUE(int$2, canvas$columns$length);
	int$2 = MAXVALUE(MINVALUE(int$2 + OCTET_LENGTH(pixels), canvas$columns$length) - int$3, 0);
	int$4 = OCTET_LENGTH(pixels);
	IF (int$4 <> int$2) THEN
	BEGIN
		int$5 = canvas$columns$length - int$2 + int$4;
		int$5 = IIF(int$5 <= 64000 OR doom$outgrown('canvas.columns holds at most 64000 items'), int$5, NULL);
		int$2 = int$3 + int$2;
		int$6 = canvas$columns$length - int$2;
		int$4 = int$3 + int$4;
		int$7 = 0;
		steady$2 = int$4 < int$2;
		WHILE (int$7 < int$6) DO
		BEGIN
			int$8 = MINVALUE(int$6 - int$7, 4000);
			int$9 = IIF(steady$2, int$7, int$6 - int$7 - int$8);
			at$4 = int$2 + int$9;
			int$9 = int$4 + int$9;
			at$6 = at$4 - canvas$columns$base;
			IF (at$6 >= 0 AND at$6 + int$8 <= 4000) THEN packed = SUBSTRING(canvas$columns$chunk FROM at$6 + 1 FOR int$8);
			ELSE packed = heap$read_canvas$columns_range(canvas$columns$handle, canvas$columns$base, canvas$columns$chunk, canvas$columns$is_dirty, 4000, 1, at$4, int$8);
			int$8 = int$9 - canvas$columns$base;
			IF (int$8 >= 0 AND int$8 + OCTET_LENGTH(packed) <= OCTET_LENGTH(canvas$columns$chunk)) THEN canvas$columns$chunk = OVERLAY(canvas$columns$chunk PLACING packed FROM int$8 + 1);
			ELSE
			BEGIN
				canvas$columns$chunk = heap$write_canvas$columns_range(canvas$columns$handle, canvas$columns$base, canvas$columns$chunk, canvas$columns$is_dirty, 4000, 1, int$9, packed);
				canvas$columns$handle = heap$write_canvas$columns_range$result2;
				canvas$columns$base = heap$write_canvas$columns_range$result3;
			END
			canvas$columns$is_dirty = TRUE;
			int$7 = int$7 + 4000;
		END
		canvas$columns$length = int$5;
	END
	int$2 = int$3 - canvas$columns$base;
	IF (int$2 >= 0 AND int$2 + OCTET_LENGTH(pixels) <= OCTET_LENGTH(canvas$columns$chunk)) THEN canvas$columns$chunk = OVERLAY(canvas$columns$chunk PLACING pixels FROM int$2 + 1);
	ELSE
	BEGIN
		canvas$columns$chunk = heap$write_canvas$columns_range(canvas$columns$handle, canvas$columns$base, canvas$columns$chunk, canvas$columns$is_dirty, 4000, 1, int$3, pixels);
		canvas$columns$handle = heap$write_canvas$columns_range$result2;
		canvas$columns$base = heap$write_canvas$columns_range$result3;
	END
	canvas$columns$is_dirty = TRUE;
END

-- R_DrawFuzzColumn: each pixel becomes a darker copy of the one above or below it.
-- def _draw_fuzz_column(x: int, top: int, bottom: int) -> None:
DECLARE FUNCTION draw_fuzz_column (x INTEGER, top INTEGER, bottom INTEGER) RETURNS BOOLEAN AS
DECLARE data VARBINARY(511);
DECLARE int$2 INTEGER;
DECLARE piece VARBINARY(256);
DECLARE int$3 INTEGER;
DECLARE int$4 INTEGER;
DECLARE packed VARBINARY(32765);
DECLARE items$2 VARBINARY(320);
DECLARE int$5 INTEGER;
DECLARE int$6 INTEGER;
DECLARE done INTEGER;
DECLARE steady BOOLEAN;
DECLARE int$7 INTEGER;
DECLARE int$8 INTEGER;
DECLARE at$5 INTEGER;
DECLARE at$7 INTEGER;
DECLARE packed$2 VARBINARY(4000);
BEGIN
	-- top, bottom = max(top, 1), min(bottom, window.height - 1)
	IF (top < 1) THEN top = 1;
	bottom = MINVALUE(bottom, window$height - 1);
	-- if top >= bottom:
	IF (top >= bottom) THEN
		RETURN NULL;
	-- if trace.enabled:
	IF (frame_trace$enabled) THEN
	BEGIN
		-- DrawCall(part=trace.part, owner=trace.owner, picture=trace.picture, left=left, right=right, top=top, bottom=bottom, shade=shade, )  -- note_draw_call in render/pixels/trace.py
		draw_call$last$id = draw_call$last$id + 1;
		INSERT INTO draw_call (id, part, owner, picture, "LEFT", "RIGHT", top, bottom, shade) VALUES (:draw_call$last$id, :frame_trace$part, :frame_trace$owner, :frame_trace$picture, IIF(:x <= 65535 OR doom$overflow(), :x, NULL), IIF(:x + 1 <= 65535 OR doom$overflow(), :x + 1, NULL), :top, :bottom, 255);
		RETURN NULL;
	END
	-- return colormaps[start : start + COLOURS]  -- _colormap
	IF (6 IS DISTINCT FROM heap$colormap$id) THEN heap$fetch_colormap(6);
	data = IIF(heap$colormap$found IS NULL, CAST(x'' AS VARBINARY(1)), heap$colormap$page);
	pages: WHILE (OCTET_LENGTH(data) < 256) DO
	BEGIN
		IF (6 IS DISTINCT FROM heap$colormap$id) THEN heap$fetch_colormap(6);
		int$2 = MOD(OCTET_LENGTH(data) + 1536, 256);
		piece = IIF(heap$colormap$found IS NULL, CAST(x'' AS VARBINARY(1)), SUBSTRING(heap$colormap$page FROM int$2 + 1 FOR MINVALUE(256 - OCTET_LENGTH(data), 256 - int$2)));
		IF (OCTET_LENGTH(piece) = 0) THEN LEAVE pages;
		data = data || piece;
	END
	-- return bytes(canvas.columns[x * SCREEN_HEIGHT : (x + 1) * SCREEN_HEIGHT])  -- _column
	int$2 = MINVALUE(x * 200, canvas$columns$length);
	-- colormap, pixels = _colormap(FUZZ_SHADE), bytearray(_column(x))
	int$3 = MAXVALUE(MINVALUE(CAST(x + 1 AS INTEGER) * 200, canvas$columns$length) - int$2, 0);
	int$4 = int$2 - canvas$columns$base;
	IF (int$4 >= 0 AND int$4 + int$3 <= 4000) THEN packed = SUBSTRING(canvas$columns$chunk FROM int$4 + 1 FOR int$3);
	ELSE packed = heap$read_canvas$columns_range(canvas$columns$handle, canvas$columns$base, canvas$columns$chunk, canvas$columns$is_dirty, 4000, 1, int$2, IIF(int$3 <= 32765 OR doom$overflow(), int$3, NULL));
	items$2 = IIF(OCTET_LENGTH(packed) <= 320 OR doom$overflow(), packed, NULL);
	-- for y in range(top, bottom):
	int$2 = top;
	int$3 = bottom;
	int$4 = OCTET_LENGTH(items$2);
	int$5 = OCTET_LENGTH(data);
	WHILE (int$2 < int$3) DO
	BEGIN
		-- pixels[y] = colormap[pixels[y + FUZZ_OFFSETS[canvas.fuzz_position]]]
		int$6 = int$2 + (ASCII_VAL(SUBSTRING(x'0200020002020002020002020200020202000000000200000202020200020002020000020200000000020202020002020002' FROM canvas$fuzz_position + 1 FOR 1)) + -1);
		int$6 = ASCII_VAL(SUBSTRING(items$2 FROM IIF(int$6 < int$4, int$6, doom$index(int$6, int$4)) + 1 FOR 1));
		items$2 = OVERLAY(items$2 PLACING SUBSTRING(data FROM IIF(int$6 < int$5, int$6, doom$index(int$6, int$5)) + 1 FOR 1) FROM IIF(int$2 < int$4, int$2, doom$index(int$2, int$4)) + 1);
		-- canvas.fuzz_position = (canvas.fuzz_position + 1) % FUZZ_PERIOD
		canvas$fuzz_position = MOD(canvas$fuzz_position + 1, 50);
		-- for y in range(top, bottom):
		int$2 = int$2 + 1;
	END
	-- start = x * SCREEN_HEIGHT + top  -- _put_column
	int$2 = x * 200;
	-- canvas.columns[start : start + len(pixels)] = pixels
	int$3 = MINVALUE(int$2, canvas$columns$length);
	int$2 = MAXVALUE(MINVALUE(int$2 + OCTET_LENGTH(items$2), canvas$columns$length) - int$3, 0);
	int$4 = OCTET_LENGTH(items$2);
	IF (int$4 <> int$2) THEN
	BEGIN
		int$5 = canvas$columns$length - int$2 + int$4;
		int$5 = IIF(int$5 <= 64000 OR doom$outgrown('canvas.columns holds at most 64000 items'), int$5, NULL);
		int$2 = int$3 + int$2;
		int$6 = canvas$columns$length - int$2;
		int$4 = int$3 + int$4;
		done = 0;
		steady = int$4 < int$2;
		WHILE (done < int$6) DO
		BEGIN
			int$7 = MINVALUE(int$6 - done, 4000);
			int$8 = IIF(steady, done, int$6 - done - int$7);
			at$5 = int$2 + int$8;
			int$8 = int$4 + int$8;
			at$7 = at$5 - canvas$columns$base;
			IF (at$7 >= 0 AND at$7 + int$7 <= 4000) THEN packed$2 = SUBSTRING(canvas$columns$chunk FROM at$7 + 1 FOR int$7);
			ELSE packed$2 = heap$read_canvas$columns_range(canvas$columns$handle, canvas$columns$base, canvas$columns$chunk, canvas$columns$is_dirty, 4000, 1, at$5, int$7);
			int$7 = int$8 - canvas$columns$base;
			IF (int$7 >= 0 AND int$7 + OCTET_LENGTH(packed$2) <= OCTET_LENGTH(canvas$columns$chunk)) THEN canvas$columns$chunk = OVERLAY(canvas$columns$chunk PLACING packed$2 FROM int$7 + 1);
			ELSE
			BEGIN
				canvas$columns$chunk = heap$write_canvas$columns_range(canvas$columns$handle, canvas$columns$base, canvas$columns$chunk, canvas$columns$is_dirty, 4000, 1, int$8, packed$2);
				canvas$columns$handle = heap$write_canvas$columns_range$result2;
				canvas$columns$base = heap$write_canvas$columns_range$result3;
			END
			canvas$columns$is_dirty = TRUE;
			done = done + 4000;
		END
		canvas$columns$length = int$5;
	END
	int$2 = int$3 - canvas$columns$base;
	IF (int$2 >= 0 AND int$2 + OCTET_LENGTH(items$2) <= OCTET_LENGTH(canvas$columns$chunk)) THEN canvas$columns$chunk = OVERLAY(canvas$columns$chunk PLACING items$2 FROM int$2 + 1);
	ELSE
	BEGIN
		canvas$columns$chunk = heap$write_canvas$columns_range(canvas$columns$handle, canvas$columns$base, canvas$columns$chunk, canvas$columns$is_dirty, 4000, 1, int$3, items$2);
		canvas$columns$handle = heap$write_canvas$columns_range$result2;
		canvas$columns$base = heap$write_canvas$columns_range$result3;
	END
	canvas$columns$is_dirty = TRUE;
END

-- Copy a plane's spans, which are in these rows, to the window's columns.
-- def copy_flats(left: u16, tops: Rows, bottoms: Rows, first_row: u8, last_row: u8) -> None:
DECLARE FUNCTION copy_flats (left_ INTEGER, tops VARBINARY(320), bottoms VARBINARY(320), first_row INTEGER, last_row INTEGER) RETURNS BOOLEAN AS
DECLARE bound$2 INTEGER;
DECLARE band INTEGER;
DECLARE steady INTEGER;
DECLARE flats INTEGER;
DECLARE flats$2 INTEGER;
DECLARE int$2 INTEGER;
DECLARE tops$2 VARBINARY(320);
DECLARE bottoms$2 VARBINARY(320);
DECLARE bottoms_length INTEGER;
DECLARE left$2 INTEGER;
DECLARE height INTEGER;
DECLARE int$3 INTEGER;
DECLARE int$4 INTEGER;
DECLARE int$5 INTEGER;
DECLARE packed VARBINARY(32765);
DECLARE pixels VARBINARY(320);
DECLARE int$6 INTEGER;
DECLARE int$7 INTEGER;
DECLARE t VARBINARY(321);
DECLARE tail INTEGER;
DECLARE done INTEGER;
DECLARE steady$2 BOOLEAN;
DECLARE int$8 INTEGER;
DECLARE int$9 INTEGER;
DECLARE at$6 INTEGER;
DECLARE at$8 INTEGER;
DECLARE packed$2 VARBINARY(4000);
BEGIN
	-- for band in range(first_row, last_row + 1, BAND_ROWS):
	bound$2 = last_row + 1;
	band = first_row;
	steady = last_row + 1;
	flats = canvas$flats$length;
	flats$2 = canvas$flats$base;
	int$2 = OCTET_LENGTH(tops);
	tops$2 = tops;
	bottoms$2 = bottoms;
	bottoms_length = OCTET_LENGTH(bottoms);
	left$2 = left_;
	WHILE (band < bound$2) DO
	BEGIN
		-- height = min(last_row + 1 - band, BAND_ROWS)
		height = MINVALUE(steady - band, 100);
		-- source = bytes(canvas.flats[band * SCREEN_WIDTH : (band + height) * SCREEN_WIDTH])
		int$3 = CAST(band + height AS INTEGER) * 320;
		int$4 = MINVALUE(band * 320, flats);
		int$3 = MAXVALUE(MINVALUE(IIF(int$3 < 0, MAXVALUE(int$3 + flats, 0), int$3), flats) - int$4, 0);
		int$5 = int$4 - flats$2;
		IF (int$5 >= 0 AND int$5 + int$3 <= 4000) THEN packed = SUBSTRING(canvas$flats$chunk FROM int$5 + 1 FOR int$3);
		ELSE packed = heap$read_canvas$flats_range(canvas$flats$handle, flats$2, canvas$flats$chunk, canvas$flats$is_dirty, 4000, 1, int$4, IIF(int$3 <= 32765 OR doom$overflow(), int$3, NULL));
		-- for n in range(len(tops)):
		int$3 = 0;
		WHILE (int$3 < int$2) DO
		BEGIN
			-- top, bottom = max(tops[n] - band, 0), min(bottoms[n] - band, height)
			int$4 = MAXVALUE(ASCII_VAL(SUBSTRING(tops$2 FROM IIF(int$3 < int$2, int$3, doom$index(int$3, int$2)) + 1 FOR 1)) - band, 0);
			int$5 = MINVALUE(ASCII_VAL(SUBSTRING(bottoms$2 FROM IIF(int$3 < bottoms_length, int$3, doom$index(int$3, bottoms_length)) + 1 FOR 1)) - band, height);
			-- if top < bottom:
			IF (int$4 < int$5) THEN
			BEGIN
				-- pixels: Pixels = b""
				pixels = x'';
				-- for at in range(top * SCREEN_WIDTH + left + n, bottom * SCREEN_WIDTH, SCREEN_WIDTH):
				int$5 = int$5 * 320;
				int$6 = int$4 * 320 + left$2 + int$3;
				int$7 = MINVALUE(int$5, int$6 + CAST(320 - OCTET_LENGTH(pixels) AS INTEGER) * 320) - 960;
				IF (int$6 < int$7) THEN
				BEGIN
					WHILE (int$6 < int$7) DO
					BEGIN
						-- pixels += source[at : at + 1]
						pixels = pixels || (SUBSTRING(packed FROM int$6 + 1 FOR 1) || SUBSTRING(packed FROM int$6 + 321 FOR 1) || SUBSTRING(packed FROM int$6 + 641 FOR 1) || SUBSTRING(packed FROM int$6 + 961 FOR 1));
						-- for at in range(top * SCREEN_WIDTH + left + n, bottom * SCREEN_WIDTH, SCREEN_WIDTH):
						int$6 = int$6 + 1280;
					END
				END
				WHILE (int$6 < int$5) DO
				BEGIN
					-- pixels += source[at : at + 1]
					t = pixels || SUBSTRING(packed FROM int$6 + 1 FOR 1);
					pixels = IIF(OCTET_LENGTH(t) <= 320 OR doom$overflow(), t, NULL);
					-- for at in range(top * SCREEN_WIDTH + left + n, bottom * SCREEN_WIDTH, SCREEN_WIDTH):
					int$6 = int$6 + 320;
				END
				-- start = x * SCREEN_HEIGHT + top  -- _put_column
				int$4 = CAST(left$2 + int$3 AS INTEGER) * 200 + (band + int$4);
				-- canvas.columns[start : start + len(pixels)] = pixels
				int$5 = MINVALUE(int$4, canvas$columns$length);
				int$4 = MAXVALUE(MINVALUE(int$4 + OCTET_LENGTH(pixels), canvas$columns$length) - int$5, 0);
				int$6 = OCTET_LENGTH(pixels);
				IF (int$6 <> int$4) THEN
				BEGIN
					int$7 = canvas$columns$length - int$4 + int$6;
					int$7 = IIF(int$7 <= 64000 OR doom$outgrown('canvas.columns holds at most 64000 items'), int$7, NULL);
					int$4 = int$5 + int$4;
					tail = canvas$columns$length - int$4;
					int$6 = int$5 + int$6;
					done = 0;
					steady$2 = int$6 < int$4;
					WHILE (done < tail) DO
					BEGIN
						int$8 = MINVALUE(tail - done, 4000);
						int$9 = IIF(steady$2, done, tail - done - int$8);
						at$6 = int$4 + int$9;
						int$9 = int$6 + int$9;
						at$8 = at$6 - canvas$columns$base;
						IF (at$8 >= 0 AND at$8 + int$8 <= 4000) THEN packed$2 = SUBSTRING(canvas$columns$chunk FROM at$8 + 1 FOR int$8);
						ELSE packed$2 = heap$read_canvas$columns_range(canvas$columns$handle, canvas$columns$base, canvas$columns$chunk, canvas$columns$is_dirty, 4000, 1, at$6, int$8);
						int$8 = int$9 - canvas$columns$base;
						IF (int$8 >= 0 AND int$8 + OCTET_LENGTH(packed$2) <= OCTET_LENGTH(canvas$columns$chunk)) THEN canvas$columns$chunk = OVERLAY(canvas$columns$chunk PLACING packed$2 FROM int$8 + 1);
						ELSE
						BEGIN
							canvas$columns$chunk = heap$write_canvas$columns_range(canvas$columns$handle, canvas$columns$base, canvas$columns$chunk, canvas$columns$is_dirty, 4000, 1, int$9, packed$2);
							canvas$columns$handle = heap$write_canvas$columns_range$result2;
							canvas$columns$base = heap$write_canvas$columns_range$result3;
						END
						canvas$columns$is_dirty = TRUE;
						done = done + 4000;
					END
					canvas$columns$length = int$7;
				END
				int$4 = int$5 - canvas$columns$base;
				IF (int$4 >= 0 AND int$4 + OCTET_LENGTH(pixels) <= OCTET_LENGTH(canvas$columns$chunk)) THEN canvas$columns$chunk = OVERLAY(canvas$columns$chunk PLACING pixels FROM int$4 + 1);
				ELSE
				BEGIN
					canvas$columns$chunk = heap$write_canvas$columns_range(canvas$columns$handle, canvas$columns$base, canvas$columns$chunk, canvas$columns$is_dirty, 4000, 1, int$5, pixels);
					canvas$columns$handle = heap$write_canvas$columns_range$result2;
					canvas$columns$base = heap$write_canvas$columns_range$result3;
				END
				canvas$columns$is_dirty = TRUE;
			END
			-- for n in range(len(tops)):
			int$3 = int$3 + 1;
		END
		-- for band in range(first_row, last_row + 1, BAND_ROWS):
		band = band + 100;
	END
END
