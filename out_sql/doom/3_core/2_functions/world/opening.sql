-- Written by `doomc build`. Do not edit: change the Python and build again.
-- The functions of world/opening.py, in doom$core. It does not load alone: see 0_index.sql.

-- P_LineOpening.
-- def line_opening(line: Line) -> None:
DECLARE FUNCTION line_opening (line INTEGER) RETURNS BOOLEAN AS
DECLARE line_front INTEGER;
DECLARE line_back INTEGER;
DECLARE line_front_floor_height INTEGER;
DECLARE line_front_ceiling_height INTEGER;
DECLARE line_back_floor_height INTEGER;
DECLARE line_back_ceiling_height INTEGER;
BEGIN
	-- front, back = line.front, line.back
	FOR SELECT front, back FROM line WHERE id = :line INTO line_front, line_back DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: line';
	-- if back is None:
	IF (line_back IS NULL) THEN
	BEGIN
		-- opening.range = 0
		IF (NOT opening$is$read) THEN read$opening();
		opening$range = 0;
		RETURN NULL;
	END
	-- opening.top = min(front.ceiling_height, back.ceiling_height)
	IF (line_front IS NOT DISTINCT FROM sector$id) THEN
	BEGIN
		line_front_floor_height = sector$floor_height;
		line_front_ceiling_height = sector$ceiling_height;
	END
	ELSE
	BEGIN
		FOR SELECT floor_height, ceiling_height FROM sector WHERE id = :line_front INTO line_front_floor_height, line_front_ceiling_height DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
	END
	IF (line_back IS NOT DISTINCT FROM sector$id) THEN
	BEGIN
		line_back_floor_height = sector$floor_height;
		line_back_ceiling_height = sector$ceiling_height;
	END
	ELSE
	BEGIN
		FOR SELECT floor_height, ceiling_height FROM sector WHERE id = :line_back INTO line_back_floor_height, line_back_ceiling_height DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
	END
	IF (NOT opening$is$read) THEN read$opening();
	opening$top = MINVALUE(line_front_ceiling_height, line_back_ceiling_height);
	-- opening.bottom = max(front.floor_height, back.floor_height)
	opening$bottom = MAXVALUE(line_front_floor_height, line_back_floor_height);
	-- opening.low_floor = min(front.floor_height, back.floor_height)
	opening$low_floor = MINVALUE(line_front_floor_height, line_back_floor_height);
	-- opening.range = Fixed(opening.top - opening.bottom)
	opening$range = BIN_SHR(BIN_SHL(opening$top - opening$bottom, 32), 32);
END
