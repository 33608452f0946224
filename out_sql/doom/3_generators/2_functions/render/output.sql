-- Written by `doomc build`. Do not edit: change the Python and build again.
-- The functions of render/output.py, in doom$generators. It does not load alone: see 0_index.sql.

-- def _unpack_column(x: int, word: int) -> None:
DECLARE FUNCTION unpack_column (x INTEGER, word BIGINT) RETURNS BOOLEAN AS
DECLARE t INTEGER;
DECLARE t$2 INTEGER;
DECLARE field_result INTEGER;
BEGIN
	-- top, bottom, shade = (column_run.tops[x - column_run.left], column_run.bottoms[x - column_run.left], _field(word, 40, 8), )
	t = ASCII_VAL(SUBSTRING(column_run$tops FROM IIF(x - column_run$left BETWEEN 0 AND OCTET_LENGTH(column_run$tops) - 1, x - column_run$left, doom$index(x - column_run$left, OCTET_LENGTH(column_run$tops))) + 1 FOR 1));
	t$2 = ASCII_VAL(SUBSTRING(column_run$bottoms FROM IIF(x - column_run$left BETWEEN 0 AND OCTET_LENGTH(column_run$bottoms) - 1, x - column_run$left, doom$index(x - column_run$left, OCTET_LENGTH(column_run$bottoms))) + 1 FOR 1));
	-- return word >> shift & (1 << bits) - 1  -- _field
	field_result = BIN_AND(BIN_SHR(word, 40), 255);
	-- if top >= bottom:
	IF (t >= t$2) THEN
		RETURN NULL;
	-- if output.target is Target.ROWS:
	IF (output$target = 2) THEN
	BEGIN
		-- DrawCall(part=output.part, owner=output.owner, picture=output.picture, left=left, right=right, top=top, bottom=bottom, shade=shade, )  -- _record
		draw_call$last$id = draw_call$last$id + 1;
		INSERT INTO draw_call (id, part, owner, picture, "LEFT", "RIGHT", top, bottom, shade) VALUES (:draw_call$last$id, :output$part, :output$owner, :output$picture, :x, :x + 1, :t, :t$2, :field_result);
	END
	ELSE
		-- canvas.paint_column(x, top, bottom, address, column_run.anchor, _field(word, 16, 24), shade)
		paint_column(x, t, t$2, CAST(column_run$texels + CAST(BIN_AND(word, 65535) AS INTEGER) * 128 AS INTEGER), column_run$anchor, BIN_AND(BIN_SHR(word, 16), 16777215), field_result);
END

-- def _unpack_post(place: int, stepping: int) -> None:
DECLARE FUNCTION unpack_post (place BIGINT, stepping BIGINT) RETURNS BOOLEAN AS
DECLARE field_result INTEGER;
DECLARE field_result$2 INTEGER;
DECLARE field_result$3 INTEGER;
DECLARE field_result$4 INTEGER;
DECLARE field_result$5 INTEGER;
BEGIN
	-- return word >> shift & (1 << bits) - 1  -- _field
	field_result = BIN_AND(BIN_SHR(place, 30), 255);
	field_result$2 = BIN_AND(BIN_SHR(place, 38), 255);
	field_result$3 = BIN_AND(BIN_SHR(place, 46), 511);
	field_result$4 = BIN_AND(stepping, 8388607);
	field_result$5 = BIN_AND(BIN_SHR(stepping, 23), 255);
	-- if output.target is Target.ROWS:
	IF (output$target = 2) THEN
	BEGIN
		-- DrawCall(part=output.part, owner=output.owner, picture=output.picture, left=left, right=right, top=top, bottom=bottom, shade=shade, )  -- _record
		draw_call$last$id = draw_call$last$id + 1;
		INSERT INTO draw_call (id, part, owner, picture, "LEFT", "RIGHT", top, bottom, shade) VALUES (:draw_call$last$id, :output$part, :output$owner, :output$picture, :field_result$3, :field_result$3 + 1, :field_result, :field_result$2, :field_result$5);
	END
	-- elif shade == FUZZ:
	ELSE IF (field_result$5 = 255) THEN
		-- canvas.paint_fuzz(x, top, bottom, anchor)
		paint_fuzz(field_result$3, field_result, field_result$2, field_result$4);
	ELSE
		-- canvas.paint_column(x, top, bottom, address, anchor, _field(stepping, 31, 31), shade)
		paint_column(field_result$3, field_result, field_result$2, BIN_AND(place, 1073741823), field_result$4, BIN_AND(BIN_SHR(stepping, 31), 2147483647), field_result$5);
END

-- def _unpack_span(place: int, stepping: int) -> None:
DECLARE FUNCTION unpack_span (place BIGINT, stepping BIGINT) RETURNS BOOLEAN AS
DECLARE field_result INTEGER;
DECLARE field_result$2 INTEGER;
DECLARE field_result$3 INTEGER;
DECLARE shade INTEGER;
BEGIN
	-- return word >> shift & (1 << bits) - 1  -- _field
	field_result = BIN_AND(BIN_SHR(place, 30), 255);
	field_result$2 = BIN_AND(BIN_SHR(place, 38), 511);
	field_result$3 = BIN_AND(BIN_SHR(place, 47), 511);
	shade = BIN_SHR(stepping, 48);
	-- if output.target is Target.ROWS:
	IF (output$target = 2) THEN
	BEGIN
		-- DrawCall(part=output.part, owner=output.owner, picture=output.picture, left=left, right=right, top=top, bottom=bottom, shade=shade, )  -- _record
		draw_call$last$id = draw_call$last$id + 1;
		INSERT INTO draw_call (id, part, owner, picture, "LEFT", "RIGHT", top, bottom, shade) VALUES (:draw_call$last$id, :output$part, :output$owner, :output$picture, :field_result$2, :field_result$3, :field_result, IIF(:field_result + 1 <= 255 OR doom$overflow(), :field_result + 1, NULL), :shade);
	END
	ELSE
		-- canvas.paint_span(y, left, right, _field(place, 16, 14), u32(stepping), step, shade)
		paint_span(field_result, field_result$2, field_result$3, BIN_AND(BIN_SHR(place, 16), 16383), BIN_AND(stepping, 4294967295), BIN_SHL(BIN_AND(place, 65535), 16) + MOD(BIN_SHR(stepping, 32), 65536), shade);
END
