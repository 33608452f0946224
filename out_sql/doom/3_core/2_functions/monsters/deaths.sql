-- Written by `doomc build`. Do not edit: change the Python and build again.
-- The functions of monsters/deaths.py, in doom$core. It does not load alone: see 0_index.sql.

-- A_Pain: play the pain sound.
-- def pain(actor: Mobj) -> None:
DECLARE FUNCTION A_Pain (actor INTEGER) RETURNS BOOLEAN AS
DECLARE actor_type INTEGER;
DECLARE actor_x INTEGER;
DECLARE actor_y INTEGER;
DECLARE actor_type_painsound INTEGER;
BEGIN
	-- return info.MobjInfo.get(self.type)  -- info in schema/things.py
	IF (actor IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		actor_type = mobj$type;
		actor_x = mobj$x;
		actor_y = mobj$y;
	END
	ELSE
	BEGIN
		FOR SELECT type, x, y FROM mobj WHERE id = :actor INTO actor_type, actor_x, actor_y DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	FOR SELECT painsound FROM mobj_info WHERE id = :actor_type INTO actor_type_painsound DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj_info';
	-- if sound != sfx.NONE:  -- _record in sound.py
	IF (actor_type_painsound <> 0) THEN
	BEGIN
		-- sounds.count += 1
		sounds$count = sounds$count + 1;
		-- Sound(id=sounds.count, sound=sound, origin=origin, x=x, y=y)
		INSERT INTO sound (id, sound, origin, x, y) VALUES (:sounds$count, :actor_type_painsound, :actor, :actor_x, :actor_y);
	END
END

-- A_Scream: play the death sound, or one of its variants.
-- def scream(actor: Mobj) -> None:
DECLARE FUNCTION A_Scream (actor INTEGER) RETURNS BOOLEAN AS
DECLARE actor_type INTEGER;
DECLARE actor_type_deathsound INTEGER;
DECLARE sound INTEGER;
BEGIN
	-- return info.MobjInfo.get(self.type)  -- info in schema/things.py
	IF (actor IS NOT DISTINCT FROM mobj$id) THEN actor_type = mobj$type;
	ELSE
	BEGIN
		FOR SELECT type FROM mobj WHERE id = :actor INTO actor_type DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	FOR SELECT deathsound FROM mobj_info WHERE id = :actor_type INTO actor_type_deathsound DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj_info';
	sound = actor_type_deathsound;
	-- if sfx.PODTH1 <= sound <= sfx.PODTH3:
	IF (59 <= actor_type_deathsound AND actor_type_deathsound <= 61) THEN
	BEGIN
		-- game.random_index = (game.random_index + 1) & 255  -- random in randomness.py
		game$random_index = MOD(game$random_index + 1, 256);
		-- sound = sfx.PODTH1 + random() % 3
		sound = MOD((SELECT ASCII_VAL(SUBSTRING(items FROM :game$random_index + 1 FOR 1)) FROM doom$rndtable$908b5291), 3) + 59;
	END
	-- elif sfx.BGDTH1 <= sound <= sfx.BGDTH2:
	ELSE IF (62 <= actor_type_deathsound AND actor_type_deathsound <= 63) THEN
	BEGIN
		-- random, as above
		game$random_index = MOD(game$random_index + 1, 256);
		-- sound = sfx.BGDTH1 + random() % 2
		sound = MOD((SELECT ASCII_VAL(SUBSTRING(items FROM :game$random_index + 1 FOR 1)) FROM doom$rndtable$908b5291), 2) + 62;
	END
	-- start_monster_sound(actor, sound)
	start_monster_sound(actor, sound);
END

-- A_XScream: play the sound of being gibbed.
-- def gib_scream(actor: Mobj) -> None:
DECLARE FUNCTION A_XScream (actor INTEGER) RETURNS BOOLEAN AS
DECLARE actor_x INTEGER;
DECLARE actor_y INTEGER;
BEGIN
	-- _record(sound, mo.id, mo.x, mo.y)  -- start_sound in sound.py
	IF (actor IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		actor_x = mobj$x;
		actor_y = mobj$y;
	END
	ELSE
	BEGIN
		FOR SELECT x, y FROM mobj WHERE id = :actor INTO actor_x, actor_y DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	-- sounds.count += 1  -- _record in sound.py
	sounds$count = sounds$count + 1;
	-- Sound(id=sounds.count, sound=sound, origin=origin, x=x, y=y)
	INSERT INTO sound (id, sound, origin, x, y) VALUES (:sounds$count, 31, :actor, :actor_x, :actor_y);
END

-- A_PlayerScream: play a player's death sound.
-- def player_scream(actor: Mobj) -> None:
DECLARE FUNCTION A_PlayerScream (actor INTEGER) RETURNS BOOLEAN AS
DECLARE actor_health INTEGER;
DECLARE holds BOOLEAN;
DECLARE sound INTEGER;
DECLARE actor_x INTEGER;
DECLARE actor_y INTEGER;
BEGIN
	-- start_sound(actor, sfx.PDIEHI if rules.commercial and actor.health < -50 else sfx.PLDETH)
	IF (rules$edition = 3 OR rules$edition = 4) THEN
	BEGIN
		IF (actor IS NOT DISTINCT FROM mobj$id) THEN actor_health = mobj$health;
		ELSE
		BEGIN
			FOR SELECT health FROM mobj WHERE id = :actor INTO actor_health DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
		END
		holds = actor_health < -50;
	END
	ELSE
		-- return self.edition is Edition.DOOM2 or self.edition is Edition.FINAL  -- commercial in schema/info.py
		holds = FALSE;
	-- start_sound(actor, sfx.PDIEHI if rules.commercial and actor.health < -50 else sfx.PLDETH)
	sound = IIF(holds, 58, 57);
	-- _record(sound, mo.id, mo.x, mo.y)  -- start_sound in sound.py
	IF (actor IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		actor_x = mobj$x;
		actor_y = mobj$y;
	END
	ELSE
	BEGIN
		FOR SELECT x, y FROM mobj WHERE id = :actor INTO actor_x, actor_y DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	-- sounds.count += 1  -- _record in sound.py
	sounds$count = sounds$count + 1;
	-- Sound(id=sounds.count, sound=sound, origin=origin, x=x, y=y)
	INSERT INTO sound (id, sound, origin, x, y) VALUES (:sounds$count, :sound, :actor, :actor_x, :actor_y);
END

-- A_Explode: the blast of a rocket or a barrel.
-- def explode(actor: Mobj) -> None:
DECLARE FUNCTION A_Explode (actor INTEGER, depth INTEGER) RETURNS BOOLEAN AS
DECLARE actor_target INTEGER;
BEGIN
	-- radius_attack(actor, actor.target, 128)
	IF (actor IS NOT DISTINCT FROM mobj$id) THEN actor_target = mobj$target;
	ELSE
	BEGIN
		FOR SELECT target FROM mobj WHERE id = :actor INTO actor_target DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	radius_attack(actor, actor_target, 128, depth + 1);
END

-- A_KeenDie: when the last Commander Keen dies, open the doors with tag 666.
-- def keen_die(actor: Mobj) -> None:
DECLARE FUNCTION A_KeenDie (actor INTEGER) RETURNS BOOLEAN AS
DECLARE actor_type INTEGER;
DECLARE actor_flags INTEGER;
DECLARE flags$2 INTEGER;
DECLARE mobj INTEGER;
DECLARE sector INTEGER;
DECLARE sector_ceiling_height INTEGER;
DECLARE sector_centre_x INTEGER;
DECLARE sector_centre_y INTEGER;
DECLARE sector_mover INTEGER;
DECLARE add_door_result INTEGER;
DECLARE add_door_result_high INTEGER;
BEGIN
	-- actor.flags &= ~mf.SOLID  -- fall
	IF (actor IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		actor_type = mobj$type;
		actor_flags = mobj$flags;
	END
	ELSE
	BEGIN
		FOR SELECT type, flags FROM mobj WHERE id = :actor INTO actor_type, actor_flags DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	flags$2 = BIN_AND(actor_flags, -3);
	IF (actor_flags <> flags$2) THEN
	BEGIN
		IF (actor IS NOT DISTINCT FROM mobj$id) THEN
		BEGIN
			mobj$flags = flags$2;
			mobj$flags$changed = TRUE;
		END
		ELSE
		BEGIN
			UPDATE mobj SET flags = :flags$2 WHERE id = :actor AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
		END
	END
	-- return not any(mo.type == kind and mo.health > 0 and not mo.removed and mo is not actor for mo in Mobj.all() )  -- _last_of_its_kind
	IF (mobj$type$changed OR mobj$health$changed OR mobj$removed$changed) THEN close$mobj();
	FOR SELECT id FROM mobj WHERE type = :actor_type AND health > 0 AND NOT removed AND id <> :actor FETCH FIRST ROW ONLY INTO mobj DO LEAVE;
	IF (ROW_COUNT = 0) THEN mobj = NULL;
	-- if _last_of_its_kind(actor):
	IF (mobj IS NULL) THEN
	BEGIN
		-- for sector in Sector.where(tag=tag):  -- do_door in specials/doors.py
		IF (sector$ceiling_height$changed OR sector$tag$changed OR sector$centre_x$changed OR sector$centre_y$changed) THEN close$sector();
		FOR SELECT id, ceiling_height, centre_x, centre_y FROM sector WHERE tag = 666 PLAN (sector ORDER sector$tag) ORDER BY tag, id INTO sector, sector_ceiling_height, sector_centre_x, sector_centre_y DO
		BEGIN
			-- if sector.mover is not None:
			IF (sector IS NOT DISTINCT FROM sector$id) THEN sector_mover = sector$mover;
			ELSE
			BEGIN
				FOR SELECT mover FROM sector WHERE id = :sector INTO sector_mover DO LEAVE;
				IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
			END
			IF (sector_mover IS NULL) THEN
			BEGIN
				-- elif _add_door(sector, style, UP).high != sector.ceiling_height:
				add_door_result = add_door(sector, 2, 1);
				IF (add_door_result IS NOT DISTINCT FROM thinker$id) THEN add_door_result_high = thinker$high;
				ELSE
				BEGIN
					FOR SELECT high FROM thinker WHERE id = :add_door_result INTO add_door_result_high DO LEAVE;
					IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: thinker';
				END
				IF (add_door_result_high <> sector_ceiling_height) THEN
				BEGIN
					-- sounds.count += 1  -- _record in sound.py
					sounds$count = sounds$count + 1;
					-- Sound(id=sounds.count, sound=sound, origin=origin, x=x, y=y)
					INSERT INTO sound (id, sound, origin, x, y) VALUES (:sounds$count, 20, -1 - :sector, :sector_centre_x, :sector_centre_y);
				END
			END
		END
	END
END

-- A_BossDeath: when a map's last boss dies and a player is alive, open the way or end the level.
-- def boss_death(actor: Mobj) -> None:
DECLARE FUNCTION A_BossDeath (actor INTEGER) RETURNS BOOLEAN AS
DECLARE actor_type INTEGER;
DECLARE actor_sector INTEGER;
DECLARE key BIGINT;
DECLARE position_ INTEGER;
DECLARE any_ BOOLEAN;
DECLARE item INTEGER;
DECLARE mobj INTEGER;
DECLARE sector$3 INTEGER;
DECLARE sector_mover INTEGER;
DECLARE destination_height_result BIGINT;
BEGIN
	-- if not _is_boss_here(actor.type):
	IF (actor IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		actor_type = mobj$type;
		actor_sector = mobj$sector;
	END
	ELSE
	BEGIN
		FOR SELECT type, sector FROM mobj WHERE id = :actor INTO actor_type, actor_sector DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	-- if rules.commercial:  -- _is_boss_here
	IF (rules$edition = 3 OR rules$edition = 4) THEN
	BEGIN
		-- if not _is_boss_here(actor.type):
		IF (NOT (game$map = 7 AND (actor_type = 8 OR actor_type = 20))) THEN
			RETURN NULL;
	END
	-- if rules.edition is Edition.ULTIMATE and game.episode <= 4:  -- _is_boss_here
	ELSE IF (rules$edition = 2 AND game$episode <= 4) THEN
	BEGIN
		-- return _ULTIMATE_BOSSES.get(10 * game.episode + game.map, -1) == kind
		key = game$episode * 10 + game$map;
		position_ = IIF(key >= 18 AND key <= 48, ASCII_VAL(SUBSTRING(x'01000000000000000000020000000000000000000300000000000000040005' FROM key - 18 + 1 FOR 1)) + -1, -1);
		-- if not _is_boss_here(actor.type):
		IF (IIF(position_ < 0, -1, ASCII_VAL(SUBSTRING(x'0006040604' FROM position_ + 1 FOR 1)) + 15) <> actor_type) THEN
			RETURN NULL;
	END
	-- if not _is_boss_here(actor.type):
	ELSE IF (NOT (game$map = 8 AND (actor_type <> 15 OR game$episode = 1 OR game$episode > 4))) THEN
		RETURN NULL;
	-- if not any(player.health > 0 and game.has(player.id) for player in Player.all()):
	any_ = FALSE;
	IF (player$health$changed) THEN close$player();
	rows_: FOR SELECT id FROM player WHERE health > 0 PLAN (player ORDER player$id) ORDER BY id INTO item DO
	BEGIN
		-- return self.present >> player & 1 != 0  -- has in schema/globals.py
		IF (item < 0) THEN EXCEPTION doom$error 'ValueError: negative shift count';
		-- if not any(player.health > 0 and game.has(player.id) for player in Player.all()):
		IF (MOD(BIN_SHR(game$present, MINVALUE(item, 63)), 2) <> 0) THEN
		BEGIN
			any_ = TRUE;
			LEAVE rows_;
		END
	END
	IF (NOT any_) THEN
		RETURN NULL;
	-- return not any(mo.type == kind and mo.health > 0 and not mo.removed and mo is not actor for mo in Mobj.all() )  -- _last_of_its_kind
	IF (mobj$type$changed OR mobj$health$changed OR mobj$removed$changed) THEN close$mobj();
	FOR SELECT id FROM mobj WHERE type = :actor_type AND health > 0 AND NOT removed AND id <> :actor FETCH FIRST ROW ONLY INTO mobj DO LEAVE;
	IF (ROW_COUNT = 0) THEN mobj = NULL;
	-- if not _last_of_its_kind(actor):
	IF (mobj IS NOT NULL) THEN
		RETURN NULL;
	-- if rules.commercial and actor.type == mt.BABY:
	IF ((rules$edition = 3 OR rules$edition = 4) AND actor_type = 20) THEN
	BEGIN
		-- for sector in Sector.where(tag=tag):  -- do_floor in specials/floors.py
		IF (sector$tag$changed) THEN close$sector();
		FOR SELECT id FROM sector WHERE tag = 667 PLAN (sector ORDER sector$tag) ORDER BY tag, id INTO sector$3 DO
		BEGIN
			-- if sector.mover is not None:
			IF (sector$3 IS NOT DISTINCT FROM sector$id) THEN sector_mover = sector$mover;
			ELSE
			BEGIN
				FOR SELECT mover FROM sector WHERE id = :sector$3 INTO sector_mover DO LEAVE;
				IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
			END
			IF (sector_mover IS NULL) THEN
			BEGIN
				-- floor = _add_floor(sector, style, DOWN if style in _LOWERING else UP, speed, _destination_height(sector, style) )
				destination_height_result = destination_height(sector$3, 9);
				add_floor(sector$3, 9, 1, 65536, destination_height_result);
			END
		END
	END
	-- elif rules.commercial or game.episode == 1 or (game.episode == 4 and game.map == 8):
	ELSE IF (rules$edition = 3 OR rules$edition = 4 OR game$episode = 1 OR game$episode = 4 AND game$map = 8) THEN
		-- do_floor(_BOSS_TAG, Floor.LOWER_TO_LOWEST, actor.sector)
		do_floor(666, 2, actor_sector);
	-- elif game.episode == 4:
	ELSE IF (game$episode = 4) THEN
		-- do_door(_BOSS_TAG, Door.BLAZE_OPEN)
		do_door(666, 7);
	ELSE
	BEGIN
		-- game.secret_exit = False  -- exit_level in flow/exits.py
		game$secret_exit = FALSE;
		-- game.pending = Pending.COMPLETE_LEVEL
		game$pending = 2;
	END
END
