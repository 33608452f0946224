-- Written by `doomc build`. Do not edit: change the Python and build again.
-- The functions of render/edges.py, in doom$generators. It does not load alone: see 0_index.sql.

-- The rows of an edge that is clear of the clip at column `start`, for as far as it is known to be.
-- def _clear_run(edge: Edge, start: i32, tops: Rows, bottoms: Rows) -> Rows:
DECLARE FUNCTION clear_run (edge_left INTEGER, edge_frac BIGINT, edge_step INTEGER, start_ INTEGER, tops VARBINARY(320), bottoms VARBINARY(320)) RETURNS VARBINARY(320) AS
DECLARE long$2 BIGINT;
DECLARE int$2 INTEGER;
DECLARE corners VARBINARY(321);
DECLARE int$3 INTEGER;
DECLARE int$4 INTEGER;
DECLARE long$3 BIGINT;
DECLARE int$5 INTEGER;
DECLARE bottoms$2 VARBINARY(320);
DECLARE int$6 INTEGER;
DECLARE tops$2 VARBINARY(320);
DECLARE int$7 INTEGER;
DECLARE t VARBINARY(321);
DECLARE long$4 BIGINT;
DECLARE edge_row_at_result INTEGER;
DECLARE long$5 BIGINT;
DECLARE long$6 BIGINT;
DECLARE rows_ VARBINARY(320);
DECLARE edge_rows_result VARBINARY(320);
DECLARE t$3 BIGINT;
DECLARE t$4 BIGINT;
DECLARE t$5 BIGINT;
BEGIN
	-- last, final = start, len(tops) - 1
	long$2 = start_;
	int$2 = OCTET_LENGTH(tops) - 1;
	-- while last < final:
	corners = clip$corners;
	int$3 = edge_left + 1;
	int$4 = 0 - edge_left - 1;
	long$3 = edge_frac;
	int$5 = edge_step;
	bottoms$2 = bottoms;
	int$6 = OCTET_LENGTH(bottoms);
	tops$2 = tops;
	int$7 = OCTET_LENGTH(tops);
	repeat: WHILE (long$2 < int$2) DO
	BEGIN
		-- return clip.corners.find(CORNER, x + 1)  -- next_corner in render/clipping.py
		t = corners;
		long$4 = int$3 + long$2;
		-- trial = min(max(next_corner(edge.left + last) - edge.left - 1, last + 1), final)
		long$4 = MINVALUE(MAXVALUE(int$4 + (POSITION(x'01', t, IIF(long$4 < 0, MAXVALUE(long$4 + OCTET_LENGTH(t), 0), long$4) + 1) - 1), long$2 + 1), int$2);
		-- return self.frac + self.step * n >> HEIGHTBITS  -- row_at
		edge_row_at_result = BIN_SHR(long$3 + int$5 * CAST(long$4 AS INTEGER), 12);
		-- if not edge.is_clear_at(trial, tops, bottoms):
		IF (NOT (ASCII_VAL(SUBSTRING(tops$2 FROM IIF(long$4 BETWEEN 0 AND int$7 - 1, long$4, doom$index(long$4, int$7)) + 1 FOR 1)) < edge_row_at_result AND edge_row_at_result < ASCII_VAL(SUBSTRING(bottoms$2 FROM IIF(long$4 BETWEEN 0 AND int$6 - 1, long$4, doom$index(long$4, int$6)) + 1 FOR 1)))) THEN
		BEGIN
			-- while trial - last > 1:
			WHILE (long$4 - long$2 > 1) DO
			BEGIN
				-- middle = (last + trial) // 2
				long$5 = BIN_SHR(long$2 + long$4, 1);
				-- if edge.is_clear_at(middle, tops, bottoms):
				int$2 = long$5;
				-- row_at, as above
				long$6 = BIN_SHR(long$3 + int$5 * int$2, 12);
				-- return tops[n] < self.row_at(n) < bottoms[n]  -- is_clear_at
				IF (ASCII_VAL(SUBSTRING(tops$2 FROM IIF(int$2 BETWEEN 0 AND int$7 - 1, int$2, doom$index(int$2, int$7)) + 1 FOR 1)) < long$6) THEN
				BEGIN
					-- if edge.is_clear_at(middle, tops, bottoms):
					IF (long$6 < ASCII_VAL(SUBSTRING(bottoms$2 FROM IIF(int$2 BETWEEN 0 AND int$6 - 1, int$2, doom$index(int$2, int$6)) + 1 FOR 1))) THEN
						-- last = middle
						long$2 = long$5;
					ELSE
						-- trial = middle
						long$4 = long$5;
				END
				ELSE long$4 = long$5;
			END
			LEAVE repeat;
		END
		-- last = trial
		long$2 = long$4;
	END
	-- return edge.rows(start, last + 1)
	int$2 = long$2 + 1;
	-- rows: Rows = b""  -- rows
	rows_ = x'';
	-- frac, step = self.frac + self.step * start, self.step
	long$2 = edge_frac + edge_step * start_;
	-- if -STEEP < step < STEEP:
	IF (-1365 < edge_step AND edge_step < 1365) THEN
	BEGIN
		-- row, last_row = u8(frac >> HEIGHTBITS), u8(self.row_at(stop - 1))
		int$3 = BIN_AND(BIN_SHR(long$2, 12), 255);
		int$4 = BIN_SHR(edge_frac + edge_step * CAST(int$2 - 1 AS INTEGER), 12);
		int$4 = BIN_AND(int$4, 255);
		-- if row != last_row:
		IF (int$3 <> int$4) THEN
		BEGIN
			-- slope, direction = abs(step), 1 if step > 0 else -1
			int$5 = ABS(edge_step);
			int$6 = IIF(edge_step > 0, 1, -1);
			-- to_next_row: i32 = slope + (ROUND_UP - frac % HEIGHTUNIT if step > 0 else frac % HEIGHTUNIT)
			int$7 = int$5 + IIF(edge_step > 0, 4095 - BIN_AND(long$2, 4095), BIN_AND(long$2, 4095));
			-- while row != last_row:
			WHILE (int$3 <> int$4) DO
			BEGIN
				-- rows = rows.ljust(min(to_next_row // slope, SCREEN_WIDTH), bytes([row]))
				rows_ = RPAD(rows_, MAXVALUE(MINVALUE(int$7 / int$5, 320), OCTET_LENGTH(rows_)), ASCII_CHAR(int$3));
				-- row = u8(row + direction)
				int$3 = BIN_AND(int$3 + int$6, 255);
				-- to_next_row += HEIGHTUNIT
				int$7 = int$7 + 4096;
			END
		END
		-- return rows.ljust(min(stop - start, SCREEN_WIDTH), bytes([row]))
		edge_rows_result = RPAD(rows_, MAXVALUE(MINVALUE(int$2 - start_, 320), OCTET_LENGTH(rows_)), ASCII_CHAR(int$3));
	END
	ELSE
	BEGIN
		-- for _ in range(start, stop):
		int$3 = start_;
		int$4 = edge_step;
		long$3 = MINVALUE(int$2, int$3 + (320 - OCTET_LENGTH(rows_))) - 3;
		IF (int$3 < long$3) THEN
		BEGIN
			long$4 = int$4 * 2;
			long$5 = int$4 * 3;
			long$6 = int$4 * 4;
			WHILE (int$3 < long$3) DO
			BEGIN
				-- rows += bytes([u8(frac >> HEIGHTBITS)])
				t$3 = BIN_SHR(long$2 + int$4, 12);
				t$4 = BIN_SHR(long$2 + long$4, 12);
				t$5 = BIN_SHR(long$2 + long$5, 12);
				rows_ = rows_ || (ASCII_CHAR(BIN_AND(BIN_SHR(long$2, 12), 255)) || ASCII_CHAR(BIN_AND(t$3, 255)) || ASCII_CHAR(BIN_AND(t$4, 255)) || ASCII_CHAR(BIN_AND(t$5, 255)));
				-- frac += step
				long$2 = long$2 + long$6;
				-- rows, as above
				int$3 = int$3 + 4;
			END
		END
		WHILE (int$3 < int$2) DO
		BEGIN
			rows_ = IIF(OCTET_LENGTH(rows_) + 1 <= 320 OR doom$overflow(), rows_ || ASCII_CHAR(BIN_AND(BIN_SHR(long$2, 12), 255)), NULL);
			long$2 = long$2 + int$4;
			int$3 = int$3 + 1;
		END
		-- return rows
		edge_rows_result = rows_;
	END
	-- return edge.rows(start, last + 1)
	RETURN edge_rows_result;
END
