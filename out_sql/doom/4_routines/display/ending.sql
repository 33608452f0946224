-- Written by `doomc build`. Do not edit: change the Python and build again.
SET TERM ^ ;

CREATE OR ALTER PROCEDURE host_finale RETURNS (chapter INTEGER, letters INTEGER, scrolled INTEGER, bullet_holes INTEGER, cast_member INTEGER, sprite INTEGER, frame INTEGER)
AS
DECLARE cast$member INTEGER;
DECLARE cast$pose INTEGER;
DECLARE finale$tics INTEGER;
DECLARE finale$game_over BOOLEAN;
DECLARE game$episode INTEGER;
DECLARE game$map INTEGER;
DECLARE rules$edition INTEGER;
DECLARE game$is$read BOOLEAN = FALSE;
DECLARE pose_sprite INTEGER;
DECLARE pose_frame INTEGER;
DECLARE chapter_result INTEGER;
DECLARE position_ INTEGER;

DECLARE FUNCTION read$game RETURNS BOOLEAN AS
BEGIN
	FOR SELECT episode, map FROM game WHERE id = 1 INTO game$episode, game$map DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: game';
	game$is$read = TRUE;
END

BEGIN
	FOR SELECT member, pose FROM "CAST" WHERE id = 1 INTO cast$member, cast$pose DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: cast';
	FOR SELECT tics, game_over FROM finale WHERE id = 1 INTO finale$tics, finale$game_over DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: finale';
	FOR SELECT edition FROM rules WHERE id = 1 INTO rules$edition DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: rules';
	-- pose = State.get(cast.pose)
	FOR SELECT sprite, frame FROM state WHERE id = :cast$pose INTO pose_sprite, pose_frame DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: state';
	-- if not rules.commercial:  -- chapter in flow/finale.py
	IF (NOT (rules$edition = 3 OR rules$edition = 4)) THEN
	BEGIN
		-- return game.episode
		IF (NOT game$is$read) THEN read$game();
		chapter_result = game$episode;
	END
	ELSE
	BEGIN
		-- return _CHAPTERS[game.map if game.map in _CHAPTERS and not finale.game_over else _LAST_MAP]
		IF (NOT game$is$read) THEN read$game();
		position_ = ASCII_VAL(SUBSTRING(x'0100000000020000000500000000030000000000000000000406' FROM IIF(game$map IN (6, 11, 15, 20, 30, 31) AND NOT finale$game_over, game$map, 30) - 6 + 1 FOR 1)) + -1;
		IF (position_ < 0) THEN EXCEPTION doom$error 'KeyError: no such key in _CHAPTERS';
		chapter_result = ASCII_VAL(SUBSTRING(x'000102030405' FROM position_ + 1 FOR 1)) + 1;
	END
	-- return Ending(chapter=chapter(), letters=letters_typed(finale.tics), scrolled=columns_scrolled(finale.tics), bullet_holes=bullet_holes(finale.tics), cast_member=cast.member, sprite=pose.sprite, frame=...
	chapter = chapter_result;
	letters = CAST(MAXVALUE(finale$tics - 10, 0) AS INTEGER) / 3;
	scrolled = MINVALUE(BIN_SHR(MAXVALUE(finale$tics - 230, 0), 1), 320);
	bullet_holes = IIF(finale$tics < 1130, -1, MINVALUE(CAST(MAXVALUE(finale$tics - 1180, 0) AS INTEGER) / 5, 6));
	cast_member = cast$member;
	sprite = pose_sprite;
	frame = BIN_AND(pose_frame, -32769);
	SUSPEND;
END^

SET TERM ; ^
COMMIT;
