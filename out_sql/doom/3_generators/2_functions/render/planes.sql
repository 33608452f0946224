-- Written by `doomc build`. Do not edit: change the Python and build again.
-- The functions of render/planes.py, in doom$generators. It does not load alone: see 0_index.sql.

-- Add the rows between `tops` and `bottoms` to a visplane, in the columns from `left`.
-- def mark_plane(current: CurrentPlane, surface: Surface, left: u16, tops: Rows, bottoms: Rows) -> CurrentPlane:
DECLARE FUNCTION mark_plane (current_plane INTEGER, current_left INTEGER, current_right INTEGER, surface_height INTEGER, surface_flat INTEGER, surface_light_level INTEGER, left_ INTEGER, tops VARBINARY(320), bottoms VARBINARY(320)) RETURNS INTEGER AS
DECLARE int$2 INTEGER;
DECLARE int$3 INTEGER;
DECLARE chosen$2 INTEGER;
DECLARE int$4 INTEGER;
DECLARE int$5 INTEGER;
DECLARE int$6 INTEGER;
DECLARE plane_tops VARBINARY(320);
DECLARE plane_bottoms VARBINARY(320);
DECLARE t$3 VARBINARY(320);
DECLARE t$4 VARBINARY(320);
DECLARE t VARBINARY(959);
DECLARE t$2 VARBINARY(959);
DECLARE rows_ VARBINARY(320);
DECLARE rows$2 VARBINARY(320);
DECLARE t$5 VARBINARY(959);
DECLARE t$6 VARBINARY(959);
BEGIN
	-- right = left + len(tops)
	int$2 = left_ + OCTET_LENGTH(tops);
	-- if tops == bottoms:
	IF (tops = bottoms AND OCTET_LENGTH(tops) = OCTET_LENGTH(bottoms)) THEN
	BEGIN
		-- if current.left == current.right:
		IF (current_left = current_right) THEN
		BEGIN
			-- return CurrentPlane(current.plane, left, right)
			mark_plane$result2 = left_;
			mark_plane$result3 = int$2;
			RETURN current_plane;
		END
		-- if left == current.right or right == current.left:
		IF (left_ = current_right OR int$2 = current_left) THEN
		BEGIN
			-- return CurrentPlane(current.plane, min(left, current.left), max(right, current.right))
			mark_plane$result2 = MINVALUE(left_, current_left);
			mark_plane$result3 = MAXVALUE(int$2, current_right);
			RETURN current_plane;
		END
	END
	-- height, flat, light = Surface(0, surface.flat, 0) if surface.flat == game.sky_flat else surface  -- _find_plane
	IF (NOT game$is$read) THEN read$game();
	IF (surface_flat = game$sky_flat) THEN
	BEGIN
		int$3 = 0;
		chosen$2 = 0;
	END
	ELSE
	BEGIN
		int$3 = surface_height;
		chosen$2 = surface_light_level;
	END
	-- plane = current.plane
	int$4 = current_plane;
	-- if plane is None:
	IF (current_plane IS NULL) THEN
	BEGIN
		-- plane = next((p for p in Visplane.where(height=height) if p.flat == flat and p.light_level == light), None )
		FOR SELECT id FROM visplane WHERE height = :int$3 AND flat = :surface_flat AND light_level = :chosen$2 PLAN (visplane ORDER visplane$height) ORDER BY height, id FETCH FIRST ROW ONLY INTO int$4 DO LEAVE;
		IF (ROW_COUNT = 0) THEN int$4 = NULL;
	END
	find_plane: WHILE (TRUE) DO
	BEGIN
		-- if plane is not None:
		IF (int$4 IS NOT NULL) THEN
		BEGIN
			-- all_tops: Rows = plane.tops
			FOR SELECT "LEFT", "RIGHT", tops, bottoms FROM visplane WHERE id = :int$4 INTO int$5, int$6, plane_tops, plane_bottoms DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: visplane';
			-- first, last = min(plane.left, left), max(plane.right, right)
			int$5 = MINVALUE(int$5, left_);
			int$6 = MAXVALUE(int$6, int$2);
			-- if all_tops[left:right] == all_bottoms[left:right] and (current.left == current.right or all_tops[current.left : current.right] == all_bottoms[current.left : current.right] ):
			t$3 = SUBSTRING(plane_tops FROM left_ + 1 FOR MAXVALUE(int$2 - left_, 0));
			t$4 = SUBSTRING(plane_bottoms FROM left_ + 1 FOR MAXVALUE(int$2 - left_, 0));
			IF (t$3 = t$4 AND OCTET_LENGTH(t$3) = OCTET_LENGTH(t$4) AND (current_left = current_right OR SUBSTRING(plane_tops FROM current_left + 1 FOR MAXVALUE(current_right - current_left, 0)) = SUBSTRING(plane_bottoms FROM current_left + 1 FOR MAXVALUE(current_right - current_left, 0)) AND OCTET_LENGTH(SUBSTRING(plane_tops FROM current_left + 1 FOR MAXVALUE(current_right - current_left, 0))) = OCTET_LENGTH(SUBSTRING(plane_bottoms FROM current_left + 1 FOR MAXVALUE(current_right - current_left, 0))))) THEN
			BEGIN
				-- return rows[:left] + part + rows[left + len(part) :]  -- splice in render/clipping.py
				int$2 = left_ + OCTET_LENGTH(tops);
				int$3 = left_ + OCTET_LENGTH(bottoms);
				-- plane.bottoms = splice(all_bottoms, left, bottoms)  -- _find_plane
				t = SUBSTRING(plane_tops FROM 1 FOR left_) || tops || SUBSTRING(plane_tops FROM int$2 + 1 FOR MAXVALUE(OCTET_LENGTH(plane_tops) - int$2, 0));
				t$2 = SUBSTRING(plane_bottoms FROM 1 FOR left_) || bottoms || SUBSTRING(plane_bottoms FROM int$3 + 1 FOR MAXVALUE(OCTET_LENGTH(plane_bottoms) - int$3, 0));
				UPDATE visplane SET "LEFT" = :int$5, "RIGHT" = :int$6, tops = IIF(OCTET_LENGTH(:t) <= 320 OR doom$overflow(), :t, NULL), bottoms = IIF(OCTET_LENGTH(:t$2) <= 320 OR doom$overflow(), :t$2, NULL) WHERE id = :int$4;
				IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: visplane';
				LEAVE find_plane;
			END
		END
		-- return Visplane(height=height, flat=flat, light_level=light, left=left, right=right, tops=splice(_EMPTY, left, tops), bottoms=splice(_EMPTY, left, bottoms), )
		rows_ = RPAD(x'', 320, x'00');
		-- splice, as above
		int$4 = left_ + OCTET_LENGTH(tops);
		-- _find_plane, as above
		rows$2 = RPAD(x'', 320, x'00');
		-- splice, as above
		int$5 = left_ + OCTET_LENGTH(bottoms);
		-- _find_plane, as above
		visplane$last$id = visplane$last$id + 1;
		t$5 = SUBSTRING(rows_ FROM 1 FOR left_) || tops || SUBSTRING(rows_ FROM int$4 + 1 FOR MAXVALUE(320 - int$4, 0));
		t$6 = SUBSTRING(rows$2 FROM 1 FOR left_) || bottoms || SUBSTRING(rows$2 FROM int$5 + 1 FOR MAXVALUE(320 - int$5, 0));
		INSERT INTO visplane (id, height, flat, light_level, "LEFT", "RIGHT", tops, bottoms) VALUES (:visplane$last$id, :int$3, :surface_flat, :chosen$2, :left_, :int$2, IIF(OCTET_LENGTH(:t$5) <= 320 OR doom$overflow(), :t$5, NULL), IIF(OCTET_LENGTH(:t$6) <= 320 OR doom$overflow(), :t$6, NULL));
		int$4 = visplane$last$id;
		LEAVE find_plane;
	END
	-- return CurrentPlane(_find_plane(current, surface, left, right, tops, bottoms), 0, 0)
	mark_plane$result2 = 0;
	mark_plane$result3 = 0;
	RETURN int$4;
END

-- def _draw_plane(visplane: Visplane) -> None:
DECLARE FUNCTION draw_plane (visplane INTEGER) RETURNS BOOLEAN AS
DECLARE int$2 INTEGER;
DECLARE int$3 INTEGER;
DECLARE int$4 INTEGER;
DECLARE visplane_left INTEGER;
DECLARE int$5 INTEGER;
DECLARE visplane_tops VARBINARY(320);
DECLARE visplane_bottoms VARBINARY(320);
DECLARE tops VARBINARY(320);
DECLARE bottoms VARBINARY(320);
DECLARE is_sky BOOLEAN;
DECLARE long$2 BIGINT;
DECLARE int$6 INTEGER;
DECLARE int$7 INTEGER;
DECLARE n INTEGER;
DECLARE tops_length INTEGER;
DECLARE bottoms_length INTEGER;
DECLARE t INTEGER;
DECLARE bottom INTEGER;
DECLARE x INTEGER;
DECLARE t$3 INTEGER;
DECLARE frac BIGINT;
DECLARE column_angles$page CURSOR FOR (SELECT items FROM doom$column_angles$27db1e51);
BEGIN
	-- left, right, height, flat = visplane.left, visplane.right, visplane.height, visplane.flat
	FOR SELECT height, flat, light_level, "LEFT", "RIGHT", tops, bottoms FROM visplane WHERE id = :visplane INTO int$2, int$3, int$4, visplane_left, int$5, visplane_tops, visplane_bottoms DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: visplane';
	-- tops: Rows = visplane.tops[left:right]
	tops = SUBSTRING(visplane_tops FROM visplane_left + 1 FOR MAXVALUE(int$5 - visplane_left, 0));
	-- bottoms: Rows = visplane.bottoms[left:right]
	bottoms = SUBSTRING(visplane_bottoms FROM visplane_left + 1 FOR MAXVALUE(int$5 - visplane_left, 0));
	-- if tops == bottoms:
	IF (tops = bottoms AND OCTET_LENGTH(tops) = OCTET_LENGTH(bottoms)) THEN
		RETURN NULL;
	-- return max(0, min((light_level >> 4) + camera.extra_light + contrast, LIGHTLEVELS - 1))  -- light_number in render/lighting.py
	int$4 = MAXVALUE(0, MINVALUE(BIN_SHR(int$4, 4) + camera$extra_light, 15));
	-- is_sky = flat == game.sky_flat
	IF (NOT game$is$read) THEN read$game();
	is_sky = int$3 = game$sky_flat;
	-- picture = game.sky_texture if is_sky else animated_flat(flat)
	IF (is_sky) THEN long$2 = game$sky_texture;
	ELSE
	BEGIN
		-- flat = Flat.get(number)  -- animated_flat in animation.py
		FOR SELECT cycle_start, cycle_length, cycle_tics FROM flat WHERE id = :int$3 INTO int$5, int$6, int$7 DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: flat';
		-- return cycle_frame(number, flat.cycle_start, flat.cycle_length, flat.cycle_tics)
		IF (NOT level$is$read) THEN read$level();
		long$2 = IIF(int$6 = 0 OR level$time = 0, int$3, int$5 + (MOD(IIF(level$time - 1 >= 0 AND int$7 >= 0, CAST((level$time - 1) / int$7 AS BIGINT), CAST((level$time - 1) / int$7 AS BIGINT) - IIF(IIF(int$7 < 0, MOD(level$time - 1, int$7) > 0, MOD(level$time - 1, int$7) < 0), 1, 0)) + int$3, int$6) + IIF(IIF(int$6 < 0, MOD(IIF(level$time - 1 >= 0 AND int$7 >= 0, CAST((level$time - 1) / int$7 AS BIGINT), CAST((level$time - 1) / int$7 AS BIGINT) - IIF(IIF(int$7 < 0, MOD(level$time - 1, int$7) > 0, MOD(level$time - 1, int$7) < 0), 1, 0)) + int$3, int$6) > 0, MOD(IIF(level$time - 1 >= 0 AND int$7 >= 0, CAST((level$time - 1) / int$7 AS BIGINT), CAST((level$time - 1) / int$7 AS BIGINT) - IIF(IIF(int$7 < 0, MOD(level$time - 1, int$7) > 0, MOD(level$time - 1, int$7) < 0), 1, 0)) + int$3, int$6) < 0), int$6, 0)));
	END
	-- put_plane(Plane(left, tops, bottoms, is_sky, picture, Fixed(abs(height - camera.z)), light), part, visplane.id )
	int$3 = long$2;
	int$5 = BIN_SHR(BIN_SHL(ABS(int$2 - camera$z), 32), 32);
	int$2 = IIF(is_sky, 5, IIF(int$2 < camera$z, 4, 3));
	-- if output.for_painter:  -- put_plane in render/output.py
	IF (output$for_painter) THEN
		-- output.planes.append(plane)
		output$planes = BLOB_APPEND(output$planes, BIN_SHL(visplane_left, 32) + 100000002147483648 + BIN_SHL(OCTET_LENGTH(tops), 48) + BIN_SHL(IIF(is_sky, 1, 0), 57) + int$3, BIN_SHL(OCTET_LENGTH(bottoms), 32) + 100002147483648 + int$5 + BIN_SHL(int$4, 41), tops, bottoms);
	ELSE
	BEGIN
		-- trace.part, trace.owner, trace.picture = part, visplane, plane.picture
		frame_trace$part = int$2;
		frame_trace$owner = visplane;
		frame_trace$picture = int$3;
		-- if plane.is_sky:
		IF (is_sky) THEN
		BEGIN
			-- texture = WallTexture.get(sky.picture)  -- draw_sky in render/pixels/columns.py
			FOR SELECT column_mask, texels FROM wall_texture WHERE id = :int$3 INTO int$4, int$5 DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: wall_texture';
			-- step = cdiv(FRACUNIT * SCREEN_WIDTH, window.width) >> window.detail
			int$6 = BIN_SHR(20971520 / window$width, window$detail);
			-- for n in range(len(sky.tops)):
			int$7 = OCTET_LENGTH(tops);
			n = 0;
			tops_length = OCTET_LENGTH(tops);
			bottoms_length = OCTET_LENGTH(bottoms);
			OPEN column_angles$page; FETCH column_angles$page;
			WHILE (n < int$7) DO
			BEGIN
				-- top, bottom = sky.tops[n], sky.bottoms[n]
				t = ASCII_VAL(SUBSTRING(tops FROM IIF(n < tops_length, n, doom$index(n, tops_length)) + 1 FOR 1));
				bottom = ASCII_VAL(SUBSTRING(bottoms FROM IIF(n < bottoms_length, n, doom$index(n, bottoms_length)) + 1 FOR 1));
				-- if top < bottom:
				IF (t < bottom) THEN
				BEGIN
					-- x = sky.left + n
					x = visplane_left + n;
					-- draw_column(x, top, bottom, address + column * COLUMN_BYTES, SKY_TEXTURE_MID, step, 0)
					long$2 = camera$angle + BIN_SHL(CAST(SUBSTRING(column_angles$page.items FROM CAST(IIF(window$first_column + x < 2112, window$first_column + x, doom$index(window$first_column + x, 2112)) AS INTEGER) * 5 + 1 FOR 5) AS INTEGER), 19);
					t$3 = BIN_SHR(BIN_AND(long$2, 4294967295), 22);
					long$2 = int$5 + BIN_AND(t$3, int$4) * 128;
					long$2 = IIF(long$2 >= 0 OR doom$overflow(), long$2, NULL);
					-- frac = texture_mid + (top - window.horizon) * step  -- draw_column in render/pixels/canvas.py
					frac = CAST(t - window$horizon AS INTEGER) * int$6 + 6553600;
					-- elif trace.enabled:
					IF (frame_trace$enabled) THEN
					BEGIN
						-- DrawCall(part=trace.part, owner=trace.owner, picture=trace.picture, left=left, right=right, top=top, bottom=bottom, shade=shade, )  -- note_draw_call in render/pixels/trace.py
						draw_call$last$id = draw_call$last$id + 1;
						INSERT INTO draw_call (id, part, owner, picture, "LEFT", "RIGHT", top, bottom, shade) VALUES (:draw_call$last$id, :int$2, :visplane, :int$3, IIF(:x <= 65535 OR doom$overflow(), :x, NULL), IIF(:x + 1 <= 65535 OR doom$overflow(), :x + 1, NULL), :t, :bottom, 0);
					END
					ELSE
						-- _draw_plain_column(x, top, bottom, address, u32(frac), step, shade)  -- draw_column in render/pixels/canvas.py
						draw_plain_column(x, t, bottom, long$2, BIN_AND(frac, 4294967295), int$6, 0);
				END
				-- draw_sky, as above
				n = n + 1;
			END
		END
		ELSE
			-- make_spans(plane)  -- put_plane in render/output.py
			make_spans(visplane_left, tops, bottoms, FALSE, int$3, int$5, int$4);
	END
END
