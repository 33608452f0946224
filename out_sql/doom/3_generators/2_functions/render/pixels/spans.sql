-- Written by `doomc build`. Do not edit: change the Python and build again.
-- The functions of render/pixels/spans.py, in doom$generators. It does not load alone: see 0_index.sql.

-- R_MakeSpans: at each column, end the spans that it lacks, and start those that it adds.
-- def make_spans(plane: Plane) -> None:
DECLARE FUNCTION make_spans (plane_left INTEGER, plane_tops VARBINARY(320), plane_bottoms VARBINARY(320), plane_is_sky BOOLEAN, plane_picture INTEGER, plane_height INTEGER, plane_light INTEGER) RETURNS BOOLEAN AS
DECLARE int$2 INTEGER;
DECLARE int$3 INTEGER;
DECLARE data VARBINARY(8191);
DECLARE piece VARBINARY(4096);
DECLARE source VARBINARY(4096);
DECLARE long$2 BIGINT;
DECLARE items$2 VARBINARY(1000);
DECLARE tops VARBINARY(321);
DECLARE bottoms VARBINARY(321);
DECLARE int$4 INTEGER;
DECLARE int$5 INTEGER;
DECLARE lowest BIGINT;
DECLARE bound INTEGER;
DECLARE n INTEGER;
DECLARE tops_length INTEGER;
DECLARE plane_left$2 INTEGER;
DECLARE bottoms_length INTEGER;
DECLARE plane_height$2 INTEGER;
DECLARE steady INTEGER;
DECLARE horizon INTEGER;
DECLARE first_column INTEGER;
DECLARE angle BIGINT;
DECLARE x$2 INTEGER;
DECLARE steady$2 BIGINT;
DECLARE steady$3 BOOLEAN;
DECLARE fixed_colormap INTEGER;
DECLARE steady$4 INTEGER;
DECLARE part INTEGER;
DECLARE owner INTEGER;
DECLARE picture INTEGER;
DECLARE source_length INTEGER;
DECLARE enabled BOOLEAN;
DECLARE t INTEGER;
DECLARE x INTEGER;
DECLARE bottom INTEGER;
DECLARE y BIGINT;
DECLARE int$6 INTEGER;
DECLARE int$7 INTEGER;
DECLARE int$8 INTEGER;
DECLARE int$9 INTEGER;
DECLARE long$3 BIGINT;
DECLARE int$10 INTEGER;
DECLARE int$11 INTEGER;
DECLARE step BIGINT;
DECLARE data$2 VARBINARY(511);
DECLARE piece$2 VARBINARY(256);
DECLARE pixels VARBINARY(320);
DECLARE stride BIGINT;
DECLARE stride$2 BIGINT;
DECLARE stride$3 BIGINT;
DECLARE t$8 BIGINT;
DECLARE t$9 BIGINT;
DECLARE t$10 BIGINT;
DECLARE steady$5 BOOLEAN;
DECLARE int$12 INTEGER;
DECLARE int$13 INTEGER;
DECLARE at$5 INTEGER;
DECLARE at$7 INTEGER;
DECLARE packed VARBINARY(4000);
DECLARE dist_scales$page CURSOR FOR (SELECT items FROM doom$dist_scales$2c5ed162);
DECLARE column_angles$page CURSOR FOR (SELECT items FROM doom$column_angles$27db1e51);
DECLARE finesine$2$page CURSOR FOR (SELECT items FROM doom$finesine$2$aa3d161c);
DECLARE finesine$page CURSOR FOR (SELECT items FROM doom$finesine$ca0aa073);
BEGIN
	-- start = flat * FLAT_BYTES  -- flat_texels in render/pixels/canvas.py
	int$2 = CAST(IIF(plane_picture >= 0 AND plane_picture <= 65535 OR doom$overflow(), plane_picture, NULL) AS INTEGER) * 4096;
	-- return texels[start : start + FLAT_BYTES]
	IF (BIN_SHR(int$2, 12) IS DISTINCT FROM heap$texel_page$id) THEN heap$fetch_texel_page(BIN_SHR(int$2, 12));
	int$3 = BIN_AND(int$2, 4095);
	data = IIF(heap$texel_page$found IS NULL, CAST(x'' AS VARBINARY(1)), SUBSTRING(heap$texel_page$page FROM int$3 + 1 FOR 4096 - int$3));
	pages: WHILE (OCTET_LENGTH(data) < 4096) DO
	BEGIN
		IF (BIN_SHR(int$2 + OCTET_LENGTH(data), 12) IS DISTINCT FROM heap$texel_page$id) THEN heap$fetch_texel_page(BIN_SHR(int$2 + OCTET_LENGTH(data), 12));
		int$3 = MOD(int$2 + OCTET_LENGTH(data), 4096);
		piece = IIF(heap$texel_page$found IS NULL, CAST(x'' AS VARBINARY(1)), SUBSTRING(heap$texel_page$page FROM int$3 + 1 FOR MINVALUE(4096 - OCTET_LENGTH(data), 4096 - int$3)));
		IF (OCTET_LENGTH(piece) = 0) THEN LEAVE pages;
		data = data || piece;
	END
	source = IIF(OCTET_LENGTH(data) <= 4096 OR doom$overflow(), data, NULL);
	-- rightward = Angle(camera.angle - ANG90)
	long$2 = BIN_AND(camera$angle - 1073741824, 4294967295);
	-- x_scale = fixed_div(cosine(rightward), window.centre_x)
	int$2 = finesine$at(BIN_SHR(long$2, 19) + 2048);
	-- if abs(a) >> 14 >= abs(b):  -- fixed_div in library/fixed.py
	int$2 = IIF(BIN_SHR(ABS(int$2), 14) >= window$centre_x, IIF(int$2 < 0, -2147483648, 2147483647), BIN_SHR(BIN_SHL(CAST(BIN_SHL(int$2, 16) / window$centre_x AS BIGINT), 32), 32));
	-- y_scale = Fixed(-fixed_div(sine(rightward), window.centre_x))
	int$3 = finesine$at(BIN_SHR(long$2, 19));
	int$3 = BIN_SHR(BIN_SHL(0 - IIF(BIN_SHR(ABS(int$3), 14) >= window$centre_x, IIF(int$3 < 0, -2147483648, 2147483647), BIN_SHR(BIN_SHL(CAST(BIN_SHL(int$3, 16) / window$centre_x AS BIGINT), 32), 32)), 32), 32);
	-- span_starts: Annotated[list[u16], MaxLen(SCREEN_HEIGHT)] = [0] * SCREEN_HEIGHT
	items$2 = RPAD(x'', 1000, _octets '    0');
	-- tops, bottoms = plane.tops + b"\0", plane.bottoms + b"\0"  # An empty column ends the last spans.
	tops = plane_tops || x'00';
	bottoms = plane_bottoms || x'00';
	-- last_top, last_bottom = 0, 0
	int$4 = 0;
	int$5 = 0;
	-- highest, lowest = SCREEN_HEIGHT, 0
	long$2 = 200;
	lowest = 0;
	-- for n in range(len(tops)):
	bound = OCTET_LENGTH(tops);
	n = 0;
	tops_length = OCTET_LENGTH(tops);
	plane_left$2 = plane_left;
	bottoms_length = OCTET_LENGTH(bottoms);
	plane_height$2 = plane_height;
	steady = BIN_SHL(window$pixel_width, 16);
	horizon = window$horizon;
	first_column = window$first_column;
	angle = camera$angle;
	x$2 = camera$x;
	steady$2 = 0 - camera$y;
	steady$3 = camera$fixed_colormap <> 0;
	fixed_colormap = camera$fixed_colormap;
	steady$4 = CAST(15 - plane_light AS INTEGER) * 4;
	part = frame_trace$part;
	owner = frame_trace$owner;
	picture = frame_trace$picture;
	source_length = OCTET_LENGTH(source);
	enabled = frame_trace$enabled;
	OPEN dist_scales$page; FETCH dist_scales$page;
	OPEN column_angles$page; FETCH column_angles$page;
	OPEN finesine$2$page; FETCH finesine$2$page;
	OPEN finesine$page; FETCH finesine$page;
	WHILE (n < bound) DO
	BEGIN
		-- x, top, bottom = plane.left + n, tops[n], bottoms[n]
		t = ASCII_VAL(SUBSTRING(tops FROM IIF(n < tops_length, n, doom$index(n, tops_length)) + 1 FOR 1));
		x = plane_left$2 + n;
		bottom = ASCII_VAL(SUBSTRING(bottoms FROM IIF(n < bottoms_length, n, doom$index(n, bottoms_length)) + 1 FOR 1));
		-- if top == last_top and bottom == last_bottom:
		IF (NOT (t = int$4 AND bottom = int$5)) THEN
		BEGIN
			-- y = last_top
			y = int$4;
			-- while y < last_bottom:
			WHILE (y < int$5) DO
			BEGIN
				-- if top <= y < bottom:
				IF (t <= y AND y < bottom) THEN
					-- y = bottom
					y = bottom;
				ELSE
				BEGIN
					-- _map_plane(plane, source, x_scale, y_scale, y, span_starts[y], x)
					int$6 = IIF(y >= 0 OR doom$overflow(), y, NULL);
					int$7 = CAST(SUBSTRING(items$2 FROM CAST(IIF(y BETWEEN 0 AND 199, y, doom$index(y, 200)) AS INTEGER) * 5 + 1 FOR 5) AS INTEGER);
					-- return Fixed(a * b >> FRACBITS)  -- fixed_mul in library/fixed.py
					int$8 = BIN_SHR(BIN_SHL(plane_height$2 * CAST(steady / CAST(ABS(CAST(int$6 - horizon AS INTEGER) * 2 + 1) AS INTEGER) AS INTEGER), 16), 32);
					int$9 = BIN_SHR(BIN_SHL(int$8 * CAST(SUBSTRING(dist_scales$page.items FROM CAST(IIF(first_column + int$7 < 2112, first_column + int$7, doom$index(first_column + int$7, 2112)) AS INTEGER) * 5 + 1 FOR 5) AS INTEGER), 16), 32);
					-- angle = Angle(camera.angle + column_angle(left))  -- _map_plane
					long$3 = angle + BIN_SHL(CAST(SUBSTRING(column_angles$page.items FROM CAST(IIF(first_column + int$7 < 2112, first_column + int$7, doom$index(first_column + int$7, 2112)) AS INTEGER) * 5 + 1 FOR 5) AS INTEGER), 19);
					long$3 = BIN_AND(long$3, 4294967295);
					-- return (u16(x >> 6) << 16) + u16(y >> 6)  -- _position
					int$10 = BIN_SHR(long$3, 19) + 2048;
					int$11 = BIN_SHR(long$3, 19);
					int$10 = BIN_SHR(BIN_SHR(BIN_SHL(x$2 + BIN_SHR(IIF(int$10 < 5333, CAST(SUBSTRING(finesine$page.items FROM int$10 * 6 + 1 FOR 6) AS INTEGER), CAST(SUBSTRING(finesine$2$page.items FROM int$10 * 6 + -31997 FOR 6) AS INTEGER)) * int$9, 16), 32), 32), 6);
					int$9 = BIN_SHR(BIN_SHR(BIN_SHL(steady$2 - BIN_SHR(IIF(int$11 < 5333, CAST(SUBSTRING(finesine$page.items FROM int$11 * 6 + 1 FOR 6) AS INTEGER), CAST(SUBSTRING(finesine$2$page.items FROM int$11 * 6 + -31997 FOR 6) AS INTEGER)) * int$9, 16), 32), 32), 6);
					long$3 = BIN_SHL(BIN_AND(int$10, 65535), 16) + BIN_AND(int$9, 65535);
					int$9 = BIN_SHR(BIN_SHR(BIN_SHL(int$8 * int$2, 16), 32), 6);
					int$10 = BIN_SHR(BIN_SHR(BIN_SHL(int$8 * int$3, 16), 32), 6);
					step = BIN_SHL(BIN_AND(int$9, 65535), 16) + BIN_AND(int$10, 65535);
					-- if camera.fixed_colormap:  -- shade_at_distance in render/lighting.py
					int$8 = IIF(steady$3, fixed_colormap, MAXVALUE(0, MINVALUE(steady$4 - 80 / CAST(IIF(int$8 < 0, 127, MINVALUE(BIN_SHR(int$8, 20), 127)) + 1 AS INTEGER), 31)));
					-- if trace.enabled:  -- draw_span in render/pixels/canvas.py
					IF (enabled) THEN
					BEGIN
						-- DrawCall(part=trace.part, owner=trace.owner, picture=trace.picture, left=left, right=right, top=top, bottom=bottom, shade=shade, )  -- note_draw_call in render/pixels/trace.py
						draw_call$last$id = draw_call$last$id + 1;
						INSERT INTO draw_call (id, part, owner, picture, "LEFT", "RIGHT", top, bottom, shade) VALUES (:draw_call$last$id, :part, :owner, :picture, :int$7, IIF(:x <= 65535 OR doom$overflow(), :x, NULL), :int$6, :int$6 + 1, :int$8);
					END
					ELSE
					BEGIN
						-- start = number * COLOURS  -- _colormap in render/pixels/canvas.py
						int$8 = int$8 * 256;
						-- return colormaps[start : start + COLOURS]
						IF (BIN_SHR(int$8, 8) IS DISTINCT FROM heap$colormap$id) THEN heap$fetch_colormap(BIN_SHR(int$8, 8));
						int$9 = BIN_AND(int$8, 255);
						data$2 = IIF(heap$colormap$found IS NULL, CAST(x'' AS VARBINARY(1)), SUBSTRING(heap$colormap$page FROM int$9 + 1 FOR 256 - int$9));
						pages$2: WHILE (OCTET_LENGTH(data$2) < 256) DO
						BEGIN
							IF (BIN_SHR(int$8 + OCTET_LENGTH(data$2), 8) IS DISTINCT FROM heap$colormap$id) THEN heap$fetch_colormap(BIN_SHR(int$8 + OCTET_LENGTH(data$2), 8));
							int$9 = MOD(int$8 + OCTET_LENGTH(data$2), 256);
							piece$2 = IIF(heap$colormap$found IS NULL, CAST(x'' AS VARBINARY(1)), SUBSTRING(heap$colormap$page FROM int$9 + 1 FOR MINVALUE(256 - OCTET_LENGTH(data$2), 256 - int$9)));
							IF (OCTET_LENGTH(piece$2) = 0) THEN LEAVE pages$2;
							data$2 = data$2 || piece$2;
						END
						-- assert len(source) == FLAT_BYTES and len(colormap) == COLOURS  -- draw_span in render/pixels/canvas.py
						IF (NOT (source_length = 4096 AND OCTET_LENGTH(data$2) = 256)) THEN EXCEPTION doom$error 'AssertionError: ';
						-- pixels: Pixels = b""
						pixels = x'';
						-- for _ in range(left, right):
						int$8 = int$7;
						int$9 = MINVALUE(x, int$8 + (320 - OCTET_LENGTH(pixels))) - 3;
						IF (int$8 < int$9) THEN
						BEGIN
							stride = step * 2;
							stride$2 = step * 3;
							stride$3 = step * 4;
							WHILE (int$8 < int$9) DO
							BEGIN
								-- pixels += bytes([colormap[source[(position >> 4 & 0xFC0) + (position >> 26 & 0x3F)]]])
								t$8 = BIN_SHR(long$3 + step, 4);
								t$9 = BIN_SHR(long$3 + stride, 4);
								t$10 = BIN_SHR(long$3 + stride$2, 4);
								pixels = pixels || (SUBSTRING(data$2 FROM ASCII_VAL(SUBSTRING(source FROM BIN_AND(BIN_SHR(long$3, 4), 4032) + MOD(BIN_SHR(long$3, 26), 64) + 1 FOR 1)) + 1 FOR 1) || SUBSTRING(data$2 FROM ASCII_VAL(SUBSTRING(source FROM BIN_AND(t$8, 4032) + MOD(BIN_SHR(long$3 + step, 26), 64) + 1 FOR 1)) + 1 FOR 1) || SUBSTRING(data$2 FROM ASCII_VAL(SUBSTRING(source FROM BIN_AND(t$9, 4032) + MOD(BIN_SHR(long$3 + stride, 26), 64) + 1 FOR 1)) + 1 FOR 1) || SUBSTRING(data$2 FROM ASCII_VAL(SUBSTRING(source FROM BIN_AND(t$10, 4032) + MOD(BIN_SHR(long$3 + stride$2, 26), 64) + 1 FOR 1)) + 1 FOR 1));
								-- position += step
								long$3 = long$3 + stride$3;
								-- draw_span, as above
								int$8 = int$8 + 4;
							END
						END
						WHILE (int$8 < x) DO
						BEGIN
							pixels = IIF(OCTET_LENGTH(pixels) + 1 <= 320 OR doom$overflow(), pixels || SUBSTRING(data$2 FROM ASCII_VAL(SUBSTRING(source FROM BIN_AND(BIN_SHR(long$3, 4), 4032) + MOD(BIN_SHR(long$3, 26), 64) + 1 FOR 1)) + 1 FOR 1), NULL);
							long$3 = long$3 + step;
							int$8 = int$8 + 1;
						END
						-- at = y * SCREEN_WIDTH + left
						int$6 = int$6 * 320 + int$7;
						-- canvas.flats[at : at + len(pixels)] = pixels
						int$7 = MINVALUE(int$6, canvas$flats$length);
						int$6 = MAXVALUE(MINVALUE(int$6 + OCTET_LENGTH(pixels), canvas$flats$length) - int$7, 0);
						int$8 = OCTET_LENGTH(pixels);
						IF (int$8 <> int$6) THEN
						BEGIN
							int$9 = canvas$flats$length - int$6 + int$8;
							int$9 = IIF(int$9 <= 64000 OR doom$outgrown('canvas.flats holds at most 64000 items'), int$9, NULL);
							int$6 = int$7 + int$6;
							int$10 = canvas$flats$length - int$6;
							int$8 = int$7 + int$8;
							int$11 = 0;
							steady$5 = int$8 < int$6;
							WHILE (int$11 < int$10) DO
							BEGIN
								int$12 = MINVALUE(int$10 - int$11, 4000);
								int$13 = IIF(steady$5, int$11, int$10 - int$11 - int$12);
								at$5 = int$6 + int$13;
								int$13 = int$8 + int$13;
								at$7 = at$5 - canvas$flats$base;
								IF (at$7 >= 0 AND at$7 + int$12 <= 4000) THEN packed = SUBSTRING(canvas$flats$chunk FROM at$7 + 1 FOR int$12);
								ELSE packed = heap$read_canvas$flats_range(canvas$flats$handle, canvas$flats$base, canvas$flats$chunk, canvas$flats$is_dirty, 4000, 1, at$5, int$12);
								int$12 = int$13 - canvas$flats$base;
								IF (int$12 >= 0 AND int$12 + OCTET_LENGTH(packed) <= OCTET_LENGTH(canvas$flats$chunk)) THEN canvas$flats$chunk = OVERLAY(canvas$flats$chunk PLACING packed FROM int$12 + 1);
								ELSE
								BEGIN
									canvas$flats$chunk = heap$write_canvas$flats_range(canvas$flats$handle, canvas$flats$base, canvas$flats$chunk, canvas$flats$is_dirty, 4000, 1, int$13, packed);
									canvas$flats$handle = heap$write_canvas$flats_range$result2;
									canvas$flats$base = heap$write_canvas$flats_range$result3;
								END
								canvas$flats$is_dirty = TRUE;
								int$11 = int$11 + 4000;
							END
							canvas$flats$length = int$9;
						END
						int$6 = int$7 - canvas$flats$base;
						IF (int$6 >= 0 AND int$6 + OCTET_LENGTH(pixels) <= OCTET_LENGTH(canvas$flats$chunk)) THEN canvas$flats$chunk = OVERLAY(canvas$flats$chunk PLACING pixels FROM int$6 + 1);
						ELSE
						BEGIN
							canvas$flats$chunk = heap$write_canvas$flats_range(canvas$flats$handle, canvas$flats$base, canvas$flats$chunk, canvas$flats$is_dirty, 4000, 1, int$7, pixels);
							canvas$flats$handle = heap$write_canvas$flats_range$result2;
							canvas$flats$base = heap$write_canvas$flats_range$result3;
						END
						canvas$flats$is_dirty = TRUE;
					END
					-- highest, lowest = min(highest, y), max(lowest, y)
					IF (long$2 > y) THEN long$2 = y;
					IF (lowest < y) THEN lowest = y;
					-- y += 1
					y = y + 1;
				END
			END
			-- for y in range(top, min(bottom, last_top)):
			int$4 = MINVALUE(bottom, int$4);
			int$6 = t;
			IF (int$6 < int$4 AND int$6 >= 0 AND int$6 < 200) THEN
			BEGIN
				int$7 = MINVALUE(int$4, int$6 + (200 - int$6));
				-- span_starts[y] = x
				items$2 = OVERLAY(items$2 PLACING RPAD(CAST(x'' AS VARBINARY(1)), 5 * CAST(int$7 - int$6 AS INTEGER), LPAD(IIF(x <= 65535 OR doom$overflow(), x, NULL), 5)) FROM int$6 * 5 + 1);
				-- for y in range(top, min(bottom, last_top)):
				int$6 = int$7;
			END
			WHILE (int$6 < int$4) DO
			BEGIN
				-- span_starts[y] = x
				items$2 = OVERLAY(items$2 PLACING LPAD(IIF(x <= 65535 OR doom$overflow(), x, NULL), 5) FROM CAST(IIF(int$6 < 200, int$6, doom$index(int$6, 200)) AS INTEGER) * 5 + 1);
				-- for y in range(top, min(bottom, last_top)):
				int$6 = int$6 + 1;
			END
			-- for y in range(max(top, last_bottom), bottom):
			int$4 = MAXVALUE(t, int$5);
			IF (int$4 < bottom AND int$4 >= 0 AND int$4 < 200) THEN
			BEGIN
				int$5 = MINVALUE(bottom, int$4 + (200 - int$4));
				-- span_starts[y] = x
				items$2 = OVERLAY(items$2 PLACING RPAD(CAST(x'' AS VARBINARY(1)), 5 * CAST(int$5 - int$4 AS INTEGER), LPAD(IIF(x <= 65535 OR doom$overflow(), x, NULL), 5)) FROM int$4 * 5 + 1);
				-- for y in range(max(top, last_bottom), bottom):
				int$4 = int$5;
			END
			WHILE (int$4 < bottom) DO
			BEGIN
				-- span_starts[y] = x
				items$2 = OVERLAY(items$2 PLACING LPAD(IIF(x <= 65535 OR doom$overflow(), x, NULL), 5) FROM CAST(IIF(int$4 < 200, int$4, doom$index(int$4, 200)) AS INTEGER) * 5 + 1);
				-- for y in range(max(top, last_bottom), bottom):
				int$4 = int$4 + 1;
			END
			-- last_top, last_bottom = top, bottom
			int$4 = t;
			int$5 = bottom;
		END
		-- for n in range(len(tops)):
		n = n + 1;
	END
	-- if not trace.enabled:
	IF (NOT frame_trace$enabled) THEN
		-- copy_flats(plane.left, plane.tops, plane.bottoms, highest, lowest)
		copy_flats(plane_left, plane_tops, plane_bottoms, IIF(long$2 >= 0 OR doom$overflow(), long$2, NULL), IIF(lowest >= 0 AND lowest <= 255 OR doom$overflow(), lowest, NULL));
END
