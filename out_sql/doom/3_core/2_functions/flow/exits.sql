-- Written by `doomc build`. Do not edit: change the Python and build again.
-- The functions of flow/exits.py, in doom$core. It does not load alone: see 0_index.sql.

-- The part of G_DoCompleted that picks the map.
-- def choose_next_map() -> int:
DECLARE FUNCTION choose_next_map RETURNS BIGINT AS
DECLARE position_ INTEGER;
DECLARE chosen BIGINT;
BEGIN
	-- if not rules.commercial:
	IF (NOT (rules$edition = 3 OR rules$edition = 4)) THEN
	BEGIN
		-- if game.secret_exit:
		IF (game$secret_exit) THEN
			-- return SECRET_MAP
			RETURN 9;
		-- return _AFTER_SECRET.get(game.episode, game.next_map) if game.map == SECRET_MAP else game.map + 1
		IF (game$map = 9) THEN
		BEGIN
			position_ = CASE game$episode WHEN 1 THEN 0 WHEN 2 THEN 1 WHEN 3 THEN 2 WHEN 4 THEN 3 ELSE -1 END;
			chosen = IIF(position_ < 0, game$next_map, CASE position_ WHEN 1 THEN 6 WHEN 2 THEN 7 WHEN 3 THEN 3 ELSE 4 END);
		END
		ELSE chosen = game$map + 1;
		RETURN chosen;
	END
	-- if not game.secret_exit:
	IF (NOT game$secret_exit) THEN
		-- return 16 if game.map == 31 or game.map == 32 else game.map + 1
		RETURN IIF(game$map = 31 OR game$map = 32, 16, game$map + 1);
	-- if game.map == 15:
	IF (game$map = 15) THEN
		RETURN 31;
	-- return 32 if game.map == 31 else game.next_map
	RETURN IIF(game$map = 31, 32, game$next_map);
END
