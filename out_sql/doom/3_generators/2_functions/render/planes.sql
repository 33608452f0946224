-- Written by `doomc build`. Do not edit: change the Python and build again.
-- The functions of render/planes.py, in doom$generators. It does not load alone: see 0_index.sql.

-- Add the rows between `tops` and `bottoms` to a visplane.
-- def mark_plane(current: CurrentPlane, surface: Surface, left: u16, right: u16, tops: Rows, bottoms: Rows ) -> CurrentPlane:
DECLARE FUNCTION mark_plane (current_plane INTEGER, current_left INTEGER, current_right INTEGER, surface_height INTEGER, surface_flat INTEGER, surface_light_level INTEGER, left_ INTEGER, right_ INTEGER, tops VARBINARY(320), bottoms VARBINARY(320)) RETURNS INTEGER AS
DECLARE chosen INTEGER;
DECLARE chosen$2 INTEGER;
DECLARE plane INTEGER;
DECLARE plane_left INTEGER;
DECLARE plane_right INTEGER;
DECLARE plane_tops VARBINARY(320);
DECLARE plane_bottoms VARBINARY(320);
DECLARE first INTEGER;
DECLARE last INTEGER;
DECLARE t$3 VARBINARY(320);
DECLARE t$4 VARBINARY(320);
DECLARE t VARBINARY(959);
DECLARE t$2 VARBINARY(959);
DECLARE find_plane_result INTEGER;
DECLARE rows_ VARBINARY(320);
DECLARE rows$2 VARBINARY(320);
DECLARE t$5 VARBINARY(959);
DECLARE t$6 VARBINARY(959);
BEGIN
	-- if tops == bottoms:
	IF (tops = bottoms AND OCTET_LENGTH(tops) = OCTET_LENGTH(bottoms)) THEN
	BEGIN
		-- if current.left == current.right:
		IF (current_left = current_right) THEN
		BEGIN
			-- return CurrentPlane(current.plane, left, right)
			mark_plane$result2 = left_;
			mark_plane$result3 = right_;
			RETURN current_plane;
		END
		-- if left == current.right or right == current.left:
		IF (left_ = current_right OR right_ = current_left) THEN
		BEGIN
			-- return CurrentPlane(current.plane, min(left, current.left), max(right, current.right))
			mark_plane$result2 = MINVALUE(left_, current_left);
			mark_plane$result3 = MAXVALUE(right_, current_right);
			RETURN current_plane;
		END
	END
	-- height, flat, light = Surface(0, surface.flat, 0) if surface.flat == game.sky_flat else surface  -- _find_plane
	IF (surface_flat = game$sky_flat) THEN
	BEGIN
		chosen = 0;
		chosen$2 = 0;
	END
	ELSE
	BEGIN
		chosen = surface_height;
		chosen$2 = surface_light_level;
	END
	-- plane = current.plane
	plane = current_plane;
	-- if plane is None:
	IF (current_plane IS NULL) THEN
	BEGIN
		-- plane = next((p for p in Visplane.where(height=height) if p.flat == flat and p.light_level == light), None )
		FOR SELECT id FROM visplane WHERE height = :chosen AND flat = :surface_flat AND light_level = :chosen$2 PLAN (visplane ORDER visplane$height) ORDER BY height, id FETCH FIRST ROW ONLY INTO plane DO LEAVE;
		IF (ROW_COUNT = 0) THEN plane = NULL;
	END
	find_plane: WHILE (TRUE) DO
	BEGIN
		-- if plane is not None:
		IF (plane IS NOT NULL) THEN
		BEGIN
			-- all_tops: Rows = plane.tops
			FOR SELECT "LEFT", "RIGHT", tops, bottoms FROM visplane WHERE id = :plane INTO plane_left, plane_right, plane_tops, plane_bottoms DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: visplane';
			-- first, last = min(plane.left, left), max(plane.right, right)
			first = MINVALUE(plane_left, left_);
			last = MAXVALUE(plane_right, right_);
			-- if all_tops[left:right] == all_bottoms[left:right] and (current.left == current.right or all_tops[current.left : current.right] == all_bottoms[current.left : current.right] ):
			t$3 = SUBSTRING(plane_tops FROM left_ + 1 FOR MAXVALUE(right_ - left_, 0));
			t$4 = SUBSTRING(plane_bottoms FROM left_ + 1 FOR MAXVALUE(right_ - left_, 0));
			IF (t$3 = t$4 AND OCTET_LENGTH(t$3) = OCTET_LENGTH(t$4) AND (current_left = current_right OR SUBSTRING(plane_tops FROM current_left + 1 FOR MAXVALUE(current_right - current_left, 0)) = SUBSTRING(plane_bottoms FROM current_left + 1 FOR MAXVALUE(current_right - current_left, 0)) AND OCTET_LENGTH(SUBSTRING(plane_tops FROM current_left + 1 FOR MAXVALUE(current_right - current_left, 0))) = OCTET_LENGTH(SUBSTRING(plane_bottoms FROM current_left + 1 FOR MAXVALUE(current_right - current_left, 0))))) THEN
			BEGIN
				-- plane.bottoms = splice(all_bottoms, left, right, bottoms)
				t = SUBSTRING(plane_tops FROM 1 FOR left_) || tops || SUBSTRING(plane_tops FROM right_ + 1 FOR MAXVALUE(OCTET_LENGTH(plane_tops) - right_, 0));
				t$2 = SUBSTRING(plane_bottoms FROM 1 FOR left_) || bottoms || SUBSTRING(plane_bottoms FROM right_ + 1 FOR MAXVALUE(OCTET_LENGTH(plane_bottoms) - right_, 0));
				UPDATE visplane SET "LEFT" = :first, "RIGHT" = :last, tops = IIF(OCTET_LENGTH(:t) <= 320 OR doom$overflow(), :t, NULL), bottoms = IIF(OCTET_LENGTH(:t$2) <= 320 OR doom$overflow(), :t$2, NULL) WHERE id = :plane;
				IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: visplane';
				-- return plane
				find_plane_result = plane;
				LEAVE find_plane;
			END
		END
		-- return Visplane(height=height, flat=flat, light_level=light, left=left, right=right, tops=splice(_EMPTY, left, right, tops), bottoms=splice(_EMPTY, left, right, bottoms), )
		rows_ = RPAD(x'', 320, x'00');
		rows$2 = RPAD(x'', 320, x'00');
		visplane$last$id = visplane$last$id + 1;
		t$5 = SUBSTRING(rows_ FROM 1 FOR left_) || tops || SUBSTRING(rows_ FROM right_ + 1 FOR 320 - right_);
		t$6 = SUBSTRING(rows$2 FROM 1 FOR left_) || bottoms || SUBSTRING(rows$2 FROM right_ + 1 FOR 320 - right_);
		INSERT INTO visplane (id, height, flat, light_level, "LEFT", "RIGHT", tops, bottoms) VALUES (:visplane$last$id, :chosen, :surface_flat, :chosen$2, :left_, :right_, IIF(OCTET_LENGTH(:t$5) <= 320 OR doom$overflow(), :t$5, NULL), IIF(OCTET_LENGTH(:t$6) <= 320 OR doom$overflow(), :t$6, NULL));
		find_plane_result = visplane$last$id;
		LEAVE find_plane;
	END
	-- return CurrentPlane(_find_plane(current, surface, left, right, tops, bottoms), 0, 0)
	mark_plane$result2 = 0;
	mark_plane$result3 = 0;
	RETURN find_plane_result;
END

-- def _copy_flats() -> None:
DECLARE FUNCTION copy_flats RETURNS BOOLEAN AS
DECLARE plane INTEGER;
DECLARE plane_flat INTEGER;
DECLARE plane_left INTEGER;
DECLARE plane_right INTEGER;
DECLARE plane_tops VARBINARY(320);
DECLARE plane_bottoms VARBINARY(320);
BEGIN
	-- for plane in Visplane.all():
	FOR SELECT id, flat, "LEFT", "RIGHT", tops, bottoms FROM visplane PLAN (visplane ORDER visplane$id) ORDER BY id INTO plane, plane_flat, plane_left, plane_right, plane_tops, plane_bottoms DO
	BEGIN
		-- if plane.flat != game.sky_flat:
		IF (plane_flat <> game$sky_flat) THEN
			-- canvas.copy_spans(left, plane.tops[left:right], plane.bottoms[left:right])
			copy_spans(plane_left, SUBSTRING(plane_tops FROM plane_left + 1 FOR MAXVALUE(plane_right - plane_left, 0)), SUBSTRING(plane_bottoms FROM plane_left + 1 FOR MAXVALUE(plane_right - plane_left, 0)));
	END
END
