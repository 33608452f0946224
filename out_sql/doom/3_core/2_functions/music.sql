-- Written by `doomc build`. Do not edit: change the Python and build again.
-- The functions of music.py, in doom$core. It does not load alone: see 0_index.sql.

-- Choose a track by IDMUS's two digits: a map, or an episode and a map. False if there is none.
-- def choose_music(tens: int, ones: int) -> bool:
DECLARE FUNCTION choose_music (tens BIGINT, ones INTEGER) RETURNS BOOLEAN AS
DECLARE first INTEGER;
DECLARE count_ INTEGER;
DECLARE offset_ BIGINT;
BEGIN
	-- if rules.commercial:
	IF (rules$edition = 3 OR rules$edition = 4) THEN
	BEGIN
		-- first, count, offset = _MAP01, _DOOM2_TRACKS, 10 * tens + ones - 1
		first = 33;
		count_ = 35;
		offset_ = CAST(tens * 10 AS BIGINT) + ones - 1;
	END
	ELSE
	BEGIN
		-- first, count, offset = _E1M1, _DOOM_TRACKS, _MAPS_PER_EPISODE * (tens - 1) + ones - 1
		first = 1;
		count_ = 32;
		offset_ = CAST((tens - 1) * 9 AS BIGINT) + ones - 1;
	END
	-- if not 0 <= offset < count:
	IF (NOT (0 <= offset_ AND offset_ < count_)) THEN
		RETURN FALSE;
	-- music_cheat.chosen = first + offset
	IF (NOT music_cheat$is$read) THEN read$music_cheat();
	music_cheat$chosen = first + offset_;
	RETURN TRUE;
END
