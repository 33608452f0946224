-- Written by `doomc build`. Do not edit: change the Python and build again.
-- The functions of render/posts.py, in doom$generators. It does not load alone: see 0_index.sql.

-- Fuzz copies from the rows above and below, so it skips the window's first and last rows.
-- def _draw_fuzz(x: u16, top: u8, bottom: u8) -> None:
DECLARE FUNCTION draw_fuzz (x INTEGER, top INTEGER, bottom INTEGER) RETURNS BOOLEAN AS
DECLARE high INTEGER;
DECLARE low INTEGER;
DECLARE place BIGINT;
DECLARE stepping BIGINT;
DECLARE t INTEGER;
DECLARE remainder INTEGER;
BEGIN
	-- high, low = max(top, 1), min(bottom, window.height - 1)
	high = MAXVALUE(top, 1);
	low = MINVALUE(bottom, window$height - 1);
	-- if high < low:
	IF (high < low) THEN
	BEGIN
		-- place = WORD_MARK + texels + (top << ADDRESS_BITS) + (bottom << 38) + (x << 46)  -- put_post in render/output.py
		place = BIN_SHL(high, 30) + 1000000000000000000 + BIN_SHL(low, 38) + BIN_SHL(x, 46);
		-- stepping = WORD_MARK + anchor + (shade << 23) + (step << 31)
		stepping = output$fuzz_phase + 1000000002139095040;
		-- if output.target is Target.PACKED:
		IF (output$target = 0) THEN
			-- output.masked.write(place, stepping)
			output$masked = BLOB_APPEND(output$masked, place, stepping);
		ELSE
			-- _unpack_post(place - WORD_MARK, stepping - WORD_MARK)
			unpack_post(place - 1000000000000000000, stepping - 1000000000000000000);
		-- output.fuzz_phase = (output.fuzz_phase + low - high) % FUZZ_PERIOD
		t = output$fuzz_phase + low - high;
		remainder = MOD(t, 50);
		output$fuzz_phase = remainder + IIF(remainder < 0, 50, 0);
	END
END

-- R_DrawTranslatedColumn does not wrap at 128 texels, so draw in pieces too short to wrap.
-- def _draw_unwrapped(x: u16, top: u8, bottom: u8, texels: i32, anchor: int, step: Fixed, shade: u8) -> None:
DECLARE FUNCTION draw_unwrapped (x INTEGER, top INTEGER, bottom INTEGER, texels INTEGER, anchor BIGINT, step INTEGER, shade INTEGER) RETURNS BOOLEAN AS
DECLARE rows_ INTEGER;
DECLARE bottom$2 INTEGER;
DECLARE anchor$2 BIGINT;
DECLARE steady BIGINT;
DECLARE steady$2 BIGINT;
DECLARE steady$3 BOOLEAN;
DECLARE end_ INTEGER;
DECLARE skipped INTEGER;
DECLARE place BIGINT;
DECLARE t BIGINT;
DECLARE stepping BIGINT;
BEGIN
	-- rows = max((COLUMN_BYTES - 1) * FRACUNIT // step, 1)
	rows_ = MAXVALUE(IIF(step >= 0, 8323072 / step, 8323072 / step - IIF(IIF(step < 0, MOD(8323072, step) > 0, MOD(8323072, step) < 0), 1, 0)), 1);
	-- while top < bottom:
	bottom$2 = bottom;
	anchor$2 = anchor;
	steady = texels + 1000000000000000000 + BIN_SHL(x, 46);
	steady$2 = 1000000000000000000 + BIN_SHL(shade, 23) + BIN_SHL(step, 31);
	steady$3 = output$target = 0;
	WHILE (top < bottom$2) DO
	BEGIN
		-- end = min(top + rows, bottom)
		end_ = MINVALUE(top + rows_, bottom$2);
		-- skipped = anchor + (top - window.horizon) * step >> FRACBITS
		skipped = BIN_SHR(anchor$2 + CAST(top - window$horizon AS INTEGER) * step, 16);
		-- place = WORD_MARK + texels + (top << ADDRESS_BITS) + (bottom << 38) + (x << 46)  -- put_post in render/output.py
		place = steady + skipped + BIN_SHL(top, 30) + BIN_SHL(end_, 38);
		-- stepping = WORD_MARK + anchor + (shade << 23) + (step << 31)
		t = anchor$2 - BIN_SHL(skipped, 16);
		stepping = steady$2 + BIN_AND(t, 8388607);
		-- if output.target is Target.PACKED:
		IF (steady$3) THEN
			-- output.masked.write(place, stepping)
			output$masked = BLOB_APPEND(output$masked, place, stepping);
		ELSE
			-- _unpack_post(place - WORD_MARK, stepping - WORD_MARK)
			unpack_post(place - 1000000000000000000, stepping - 1000000000000000000);
		-- top = end
		top = end_;
	END
END
