-- Written by `doomc build`. Do not edit: change the Python and build again.
-- The functions of flow/finale.py, in doom$core. It does not load alone: see 0_index.sql.

-- F_Ticker.
-- def finale_ticker() -> None:
DECLARE FUNCTION finale_ticker RETURNS BOOLEAN AS
DECLARE can_skip BOOLEAN;
DECLARE tics$2 INTEGER;
DECLARE holds BOOLEAN;
DECLARE player INTEGER;
DECLARE text_tics_result BIGINT;
BEGIN
	-- can_skip = rules.commercial and finale.tics > _UNSKIPPABLE_TICS
	IF (NOT finale$is$read) THEN read$finale();
	can_skip = (rules$edition = 3 OR rules$edition = 4) AND finale$tics > 50;
	-- finale.tics += 1
	finale$tics = finale$tics + 1;
	-- if finale.scene is Scene.CAST:
	IF (finale$scene = 3) THEN
		-- cast_ticker()
		cast_ticker();
	-- elif finale.scene is Scene.BUNNY:
	ELSE IF (finale$scene = 2) THEN
	BEGIN
		-- if bullet_holes(finale.tics) > max(bullet_holes(finale.tics - 1), 0):
		tics$2 = finale$tics - 1;
		IF (IIF(finale$tics < 1130, -1, MINVALUE(CAST(MAXVALUE(finale$tics - 1180, 0) AS INTEGER) / 5, 6)) > MAXVALUE(IIF(tics$2 < 1130, -1, MINVALUE(CAST(MAXVALUE(tics$2 - 1180, 0) AS INTEGER) / 5, 6)), 0)) THEN
		BEGIN
			-- sounds.count += 1  -- _record in sound.py
			sounds$count = sounds$count + 1;
			-- Sound(id=sounds.count, sound=sound, origin=origin, x=x, y=y)
			INSERT INTO sound (id, sound, origin, x, y) VALUES (:sounds$count, 1, 0, 0, 0);
		END
	END
	ELSE
	BEGIN
		-- elif can_skip and any(player.buttons != 0 for player in Player.all()):
		holds = can_skip;
		IF (can_skip) THEN
		BEGIN
			IF (player$buttons$changed) THEN close$player();
			FOR SELECT id FROM player WHERE buttons <> 0 FETCH FIRST ROW ONLY INTO player DO LEAVE;
			IF (ROW_COUNT = 0) THEN player = NULL;
			holds = player IS NOT NULL;
		END
		IF (holds) THEN
			-- _skip_text()
			skip_text();
		-- elif finale.scene is Scene.TEXT and not rules.commercial and finale.tics > _text_tics():
		ELSE IF (finale$scene = 0 AND NOT (rules$edition = 3 OR rules$edition = 4)) THEN
		BEGIN
			text_tics_result = text_tics();
			IF (finale$tics > text_tics_result) THEN
			BEGIN
				-- finale.scene = scene  -- _begin
				finale$scene = IIF(game$episode = 3, 2, 1);
				-- finale.tics = 0
				finale$tics = 0;
			END
		END
	END
END

-- def _skip_text() -> None:
DECLARE FUNCTION skip_text RETURNS BOOLEAN AS
DECLARE mobj_info_seestate INTEGER;
DECLARE mobj_info_seestate_tics INTEGER;
BEGIN
	-- if finale.game_over or game.map == _LAST_MAP:
	IF (NOT finale$is$read) THEN read$finale();
	IF (finale$game_over OR game$map = 30) THEN
	BEGIN
		-- finale.game_over = True
		finale$game_over = TRUE;
		-- finale.scene = scene  -- _begin
		finale$scene = 3;
		-- finale.tics = 0
		finale$tics = 0;
		-- newly_pressed()  # Consume the press that skipped the text, so that it kills nobody.  -- start_cast in flow/cast.py
		newly_pressed();
		-- cast.member = 0
		IF (NOT cast$is$read) THEN read$cast();
		cast$member = 0;
		-- cast.dying = False
		cast$dying = FALSE;
		-- cast.melee_next = False
		cast$melee_next = FALSE;
		-- return MobjInfo.get(ORDER[cast.member])  -- _actor in flow/cast.py
		FOR SELECT seestate FROM mobj_info WHERE id = 1 INTO mobj_info_seestate DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj_info';
		-- cast.pose = _actor().seestate  -- _stop_attack in flow/cast.py
		cast$pose = mobj_info_seestate;
		-- cast.frames = 0
		cast$frames = 0;
		-- cast.attacking = False
		cast$attacking = FALSE;
		-- tics = State.get(cast.pose).tics  -- _reset_tics in flow/cast.py
		FOR SELECT tics FROM state WHERE id = :mobj_info_seestate INTO mobj_info_seestate_tics DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: state';
		-- cast.tics = _CORPSE_TICS if tics == -1 else tics
		cast$tics = IIF(mobj_info_seestate_tics = -1, 15, mobj_info_seestate_tics);
	END
	ELSE
		-- game.pending = Pending.NEXT_LEVEL
		game$pending = 3;
END

-- def _text_tics() -> int:
DECLARE FUNCTION text_tics RETURNS BIGINT AS
DECLARE chapter_result INTEGER;
DECLARE position_ INTEGER;
DECLARE story_letters INTEGER;
DECLARE story$2 INTEGER;
BEGIN
	-- if not rules.commercial:  -- chapter
	IF (NOT (rules$edition = 3 OR rules$edition = 4)) THEN
		-- return game.episode
		chapter_result = game$episode;
	ELSE
	BEGIN
		-- return _CHAPTERS[game.map if game.map in _CHAPTERS and not finale.game_over else _LAST_MAP]
		IF (NOT finale$is$read) THEN read$finale();
		position_ = ASCII_VAL(SUBSTRING(x'0100000000020000000500000000030000000000000000000406' FROM IIF(game$map IN (6, 11, 15, 20, 30, 31) AND NOT finale$game_over, game$map, 30) - 6 + 1 FOR 1)) + -1;
		IF (position_ < 0) THEN EXCEPTION doom$error 'KeyError: no such key in _CHAPTERS';
		chapter_result = ASCII_VAL(SUBSTRING(x'000102030405' FROM position_ + 1 FOR 1)) + 1;
	END
	-- story = Story.find(chapter())
	FOR SELECT letters, id FROM story WHERE id = :chapter_result INTO story_letters, story$2 DO LEAVE;
	IF (ROW_COUNT = 0) THEN story$2 = NULL;
	-- return _TEXT_WAIT + (0 if story is None else story.letters * _TEXT_SPEED)
	RETURN IIF(story$2 IS NULL, 0, story_letters * 3) + 250;
END
