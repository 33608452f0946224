-- Written by `doomc build`. Do not edit: change the Python and build again.
SET TERM ^ ;

CREATE OR ALTER PROCEDURE A_BossDeath (actor INTEGER NOT NULL)
AS
-- A_BossDeath: when a map's last boss dies and a player is alive, open the way or end the level.
DECLARE out_bool1 BOOLEAN;
DECLARE out_str1 VARCHAR(8) CHARACTER SET UTF8;
BEGIN
	-- The body is the function A_BossDeath of doom$core, in 3_core/2_functions/monsters/deaths.sql.
	EXECUTE PROCEDURE doom$core(1051837887, NULL, NULL, NULL, actor, NULL, NULL, NULL, NULL, NULL, NULL, NULL) RETURNING_VALUES out_bool1, out_str1;
END^

COMMENT ON PROCEDURE "A_BOSSDEATH" IS 'A_BossDeath: when a map''s last boss dies and a player is alive, open the way or end the level.'^

CREATE OR ALTER PROCEDURE A_Explode (actor INTEGER NOT NULL)
AS
-- A_Explode: the blast of a rocket or a barrel.
DECLARE out_bool1 BOOLEAN;
DECLARE out_str1 VARCHAR(8) CHARACTER SET UTF8;
BEGIN
	-- The body is the function A_Explode of doom$core, in 3_core/2_functions/monsters/deaths.sql.
	EXECUTE PROCEDURE doom$core(1386353783, NULL, NULL, NULL, actor, NULL, NULL, NULL, NULL, NULL, NULL, NULL) RETURNING_VALUES out_bool1, out_str1;
END^

COMMENT ON PROCEDURE "A_EXPLODE" IS 'A_Explode: the blast of a rocket or a barrel.'^

CREATE OR ALTER PROCEDURE A_Fall (actor INTEGER NOT NULL)
AS
-- A_Fall: let the corpse be walked over.
DECLARE doomc$began BIGINT;
DECLARE actor_flags INTEGER;
DECLARE flags$2 INTEGER;
BEGIN
	IF (RDB$GET_CONTEXT('SYSTEM', 'SNAPSHOT_NUMBER') IS NULL) THEN doomc$began = RDB$GET_CONTEXT('SYSTEM', 'GLOBAL_CN');
	-- actor.flags &= ~mf.SOLID
	FOR SELECT flags FROM mobj WHERE id = :actor INTO actor_flags DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	flags$2 = BIN_AND(actor_flags, -3);
	IF (actor_flags <> flags$2) THEN
	BEGIN
		UPDATE mobj SET flags = :flags$2 WHERE id = :actor AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
END^

COMMENT ON PROCEDURE "A_FALL" IS 'A_Fall: let the corpse be walked over.'^

CREATE OR ALTER PROCEDURE A_KeenDie (actor INTEGER NOT NULL)
AS
-- A_KeenDie: when the last Commander Keen dies, open the doors with tag 666.
DECLARE level$last_serial INTEGER;
DECLARE level$last_thinker INTEGER;
DECLARE sounds$count INTEGER;
DECLARE turn$thinkers_changed BOOLEAN = FALSE;
DECLARE thinker$id INTEGER;
DECLARE thinker$style INTEGER;
DECLARE thinker$direction INTEGER;
DECLARE thinker$speed INTEGER;
DECLARE thinker$high INTEGER;
DECLARE thinker$tag INTEGER;
DECLARE level$is$read BOOLEAN = FALSE;
DECLARE sounds$is$read BOOLEAN = FALSE;
DECLARE doomc$began BIGINT;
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

DECLARE FUNCTION read$level RETURNS BOOLEAN AS
BEGIN
	FOR SELECT last_serial, last_thinker FROM level WHERE id = 1 INTO level$last_serial, level$last_thinker DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: level';
	level$is$read = TRUE;
END

DECLARE FUNCTION open$thinker (wanted BIGINT) RETURNS BOOLEAN AS
BEGIN
	IF (thinker$id IS NOT NULL) THEN
	BEGIN
		UPDATE thinker SET style = :thinker$style, direction = :thinker$direction, speed = :thinker$speed, high = :thinker$high, tag = :thinker$tag WHERE id = :thinker$id AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: thinker';
	END
	FOR SELECT style, direction, speed, high, tag FROM thinker WHERE id = :wanted INTO thinker$style, thinker$direction, thinker$speed, thinker$high, thinker$tag DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: thinker';
	thinker$id = wanted;
END

-- def _add_door(sector: Sector, style: Door, direction: int) -> Thinker:
DECLARE FUNCTION add_door (sector INTEGER, style INTEGER, direction INTEGER) RETURNS INTEGER AS
DECLARE speed INTEGER;
DECLARE sector_tag INTEGER;
DECLARE sector_mover INTEGER;
DECLARE height BIGINT;
DECLARE entry_neighbour INTEGER;
DECLARE entry_neighbour_ceiling_height INTEGER;
BEGIN
	-- door = add_mover(ThinkerKind.DOOR, sector, style, direction, 4 * _DOOR_SPEED if style in _BLAZING else _DOOR_SPEED )
	speed = IIF(style >= 6, 524288, 131072);
	-- level.last_thinker += 1  -- add_thinker in specials/thinkers.py
	IF (NOT level$is$read) THEN read$level();
	level$last_thinker = level$last_thinker + 1;
	-- turn.thinkers_changed = True
	turn$thinkers_changed = TRUE;
	-- return Thinker(id=level.last_thinker, kind=kind, sector=sector, after=level.last_serial, due=due)
	INSERT INTO thinker (id, kind, sector, after, due) VALUES (:level$last_thinker, 1, :sector, :level$last_serial, -2);
	-- mover.speed = speed  -- add_mover in specials/thinkers.py
	IF (level$last_thinker IS DISTINCT FROM thinker$id) THEN open$thinker(level$last_thinker);
	thinker$style = style;
	thinker$direction = direction;
	thinker$speed = speed;
	-- mover.tag = sector.tag
	FOR SELECT tag, mover FROM sector WHERE id = :sector INTO sector_tag, sector_mover DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
	thinker$tag = sector_tag;
	-- sector.mover = mover
	IF (sector_mover IS DISTINCT FROM level$last_thinker) THEN
	BEGIN
		UPDATE sector SET mover = :level$last_thinker WHERE id = :sector AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
	END
	-- height = MAXINT  -- lowest_ceiling in specials/neighbours.py
	height = 2147483647;
	-- for entry in SectorLine.where(sector=sector):  -- neighbours in specials/neighbours.py
	FOR SELECT neighbour FROM sector_line WHERE sector = :sector AND neighbour IS NOT NULL PLAN (sector_line ORDER sector_line$sector) ORDER BY sector, id INTO entry_neighbour DO
	BEGIN
		-- height = min(height, other.ceiling_height)  -- lowest_ceiling in specials/neighbours.py
		FOR SELECT ceiling_height FROM sector WHERE id = :entry_neighbour INTO entry_neighbour_ceiling_height DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
		IF (height > entry_neighbour_ceiling_height) THEN height = entry_neighbour_ceiling_height;
	END
	-- door.high = Fixed(lowest_ceiling(sector) - 4 * FRACUNIT)
	thinker$high = BIN_SHR(BIN_SHL(CAST(height AS INTEGER) - 262144, 32), 32);
	-- return door
	RETURN level$last_thinker;
END

DECLARE FUNCTION read$sounds RETURNS BOOLEAN AS
BEGIN
	FOR SELECT "COUNT" FROM sounds WHERE id = 1 INTO sounds$count DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sounds';
	sounds$is$read = TRUE;
END

DECLARE FUNCTION close$thinker RETURNS BOOLEAN AS
BEGIN
	UPDATE thinker SET style = :thinker$style, direction = :thinker$direction, speed = :thinker$speed, high = :thinker$high, tag = :thinker$tag WHERE id = :thinker$id AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: thinker';
	thinker$id = NULL;
END

BEGIN
	IF (RDB$GET_CONTEXT('SYSTEM', 'SNAPSHOT_NUMBER') IS NULL) THEN doomc$began = RDB$GET_CONTEXT('SYSTEM', 'GLOBAL_CN');
	-- actor.flags &= ~mf.SOLID  -- fall
	FOR SELECT type, flags FROM mobj WHERE id = :actor INTO actor_type, actor_flags DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	flags$2 = BIN_AND(actor_flags, -3);
	IF (actor_flags <> flags$2) THEN
	BEGIN
		UPDATE mobj SET flags = :flags$2 WHERE id = :actor AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	-- return not any(mo.type == kind and mo.health > 0 and not mo.removed and mo is not actor for mo in Mobj.all() )  -- _last_of_its_kind
	FOR SELECT id FROM mobj WHERE type = :actor_type AND health > 0 AND NOT removed AND id <> :actor FETCH FIRST ROW ONLY INTO mobj DO LEAVE;
	IF (ROW_COUNT = 0) THEN mobj = NULL;
	-- if _last_of_its_kind(actor):
	IF (mobj IS NULL) THEN
	BEGIN
		-- for sector in Sector.where(tag=tag):  -- do_door in specials/doors.py
		FOR SELECT id, ceiling_height, centre_x, centre_y FROM sector WHERE tag = 666 PLAN (sector ORDER sector$tag) ORDER BY tag, id INTO sector, sector_ceiling_height, sector_centre_x, sector_centre_y DO
		BEGIN
			-- if sector.mover is not None:
			FOR SELECT mover FROM sector WHERE id = :sector INTO sector_mover DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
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
					IF (NOT sounds$is$read) THEN read$sounds();
					sounds$count = sounds$count + 1;
					-- Sound(id=sounds.count, sound=sound, origin=origin, x=x, y=y)
					INSERT INTO sound (id, sound, origin, x, y) VALUES (:sounds$count, 20, -1 - :sector, :sector_centre_x, :sector_centre_y);
				END
			END
		END
	END
	IF (thinker$id IS NOT NULL) THEN close$thinker();
	IF (level$is$read) THEN UPDATE level SET last_thinker = :level$last_thinker WHERE id = 1 AND last_thinker IS DISTINCT FROM :level$last_thinker AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
	IF (sounds$is$read) THEN UPDATE sounds SET "COUNT" = :sounds$count WHERE id = 1 AND "COUNT" IS DISTINCT FROM :sounds$count AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
END^

COMMENT ON PROCEDURE "A_KEENDIE" IS 'A_KeenDie: when the last Commander Keen dies, open the doors with tag 666.'^

CREATE OR ALTER PROCEDURE A_Pain (actor INTEGER NOT NULL)
AS
-- A_Pain: play the pain sound.
DECLARE sounds$count INTEGER;
DECLARE doomc$began BIGINT;
DECLARE actor_type INTEGER;
DECLARE actor_x INTEGER;
DECLARE actor_y INTEGER;
DECLARE actor_type_painsound INTEGER;
BEGIN
	IF (RDB$GET_CONTEXT('SYSTEM', 'SNAPSHOT_NUMBER') IS NULL) THEN doomc$began = RDB$GET_CONTEXT('SYSTEM', 'GLOBAL_CN');
	FOR SELECT "COUNT" FROM sounds WHERE id = 1 INTO sounds$count DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sounds';
	-- return info.MobjInfo.get(self.type)  -- info in schema/things.py
	FOR SELECT type, x, y FROM mobj WHERE id = :actor INTO actor_type, actor_x, actor_y DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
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
	UPDATE sounds SET "COUNT" = :sounds$count WHERE id = 1 AND "COUNT" IS DISTINCT FROM :sounds$count AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
END^

COMMENT ON PROCEDURE "A_PAIN" IS 'A_Pain: play the pain sound.'^

CREATE OR ALTER PROCEDURE A_PlayerScream (actor INTEGER NOT NULL)
AS
-- A_PlayerScream: play a player's death sound.
DECLARE rules$edition INTEGER;
DECLARE sounds$count INTEGER;
DECLARE doomc$began BIGINT;
DECLARE actor_health INTEGER;
DECLARE holds BOOLEAN;
DECLARE sound INTEGER;
DECLARE actor_x INTEGER;
DECLARE actor_y INTEGER;
BEGIN
	IF (RDB$GET_CONTEXT('SYSTEM', 'SNAPSHOT_NUMBER') IS NULL) THEN doomc$began = RDB$GET_CONTEXT('SYSTEM', 'GLOBAL_CN');
	FOR SELECT edition FROM rules WHERE id = 1 INTO rules$edition DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: rules';
	FOR SELECT "COUNT" FROM sounds WHERE id = 1 INTO sounds$count DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sounds';
	-- start_sound(actor, sfx.PDIEHI if rules.commercial and actor.health < -50 else sfx.PLDETH)
	IF (rules$edition = 3 OR rules$edition = 4) THEN
	BEGIN
		FOR SELECT health FROM mobj WHERE id = :actor INTO actor_health DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
		holds = actor_health < -50;
	END
	ELSE
		-- return self.edition is Edition.DOOM2 or self.edition is Edition.FINAL  -- commercial in schema/info.py
		holds = FALSE;
	-- start_sound(actor, sfx.PDIEHI if rules.commercial and actor.health < -50 else sfx.PLDETH)
	sound = IIF(holds, 58, 57);
	-- _record(sound, mo.id, mo.x, mo.y)  -- start_sound in sound.py
	FOR SELECT x, y FROM mobj WHERE id = :actor INTO actor_x, actor_y DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	-- sounds.count += 1  -- _record in sound.py
	sounds$count = sounds$count + 1;
	-- Sound(id=sounds.count, sound=sound, origin=origin, x=x, y=y)
	INSERT INTO sound (id, sound, origin, x, y) VALUES (:sounds$count, :sound, :actor, :actor_x, :actor_y);
	UPDATE sounds SET "COUNT" = :sounds$count WHERE id = 1 AND "COUNT" IS DISTINCT FROM :sounds$count AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
END^

COMMENT ON PROCEDURE "A_PLAYERSCREAM" IS 'A_PlayerScream: play a player''s death sound.'^

CREATE OR ALTER PROCEDURE A_Scream (actor INTEGER NOT NULL)
AS
-- A_Scream: play the death sound, or one of its variants.
DECLARE game$random_index INTEGER;
DECLARE sounds$count INTEGER;
DECLARE game$is$read BOOLEAN = FALSE;
DECLARE sounds$is$read BOOLEAN = FALSE;
DECLARE doomc$began BIGINT;
DECLARE actor_type INTEGER;
DECLARE actor_type_deathsound INTEGER;
DECLARE sound INTEGER;

DECLARE FUNCTION read$game RETURNS BOOLEAN AS
BEGIN
	FOR SELECT random_index FROM game WHERE id = 1 INTO game$random_index DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: game';
	game$is$read = TRUE;
END

DECLARE FUNCTION read$sounds RETURNS BOOLEAN AS
BEGIN
	FOR SELECT "COUNT" FROM sounds WHERE id = 1 INTO sounds$count DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sounds';
	sounds$is$read = TRUE;
END

-- def start_monster_sound(actor: Mobj, sound: int) -> None:
DECLARE FUNCTION start_monster_sound (actor INTEGER, sound INTEGER) RETURNS BOOLEAN AS
DECLARE actor_type INTEGER;
DECLARE actor_x INTEGER;
DECLARE actor_y INTEGER;
BEGIN
	-- if actor.type == mt.SPIDER or actor.type == mt.CYBORG:
	FOR SELECT type, x, y FROM mobj WHERE id = :actor INTO actor_type, actor_x, actor_y DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	IF (actor_type = 19 OR actor_type = 21) THEN
	BEGIN
		-- if sound != sfx.NONE:  -- _record in sound.py
		IF (sound <> 0) THEN
		BEGIN
			-- sounds.count += 1
			IF (NOT sounds$is$read) THEN read$sounds();
			sounds$count = sounds$count + 1;
			-- Sound(id=sounds.count, sound=sound, origin=origin, x=x, y=y)
			INSERT INTO sound (id, sound, origin, x, y) VALUES (:sounds$count, :sound, 0, 0, 0);
		END
	END
	-- _record, as above
	ELSE IF (sound <> 0) THEN
	BEGIN
		IF (NOT sounds$is$read) THEN read$sounds();
		sounds$count = sounds$count + 1;
		INSERT INTO sound (id, sound, origin, x, y) VALUES (:sounds$count, :sound, :actor, :actor_x, :actor_y);
	END
END

BEGIN
	IF (RDB$GET_CONTEXT('SYSTEM', 'SNAPSHOT_NUMBER') IS NULL) THEN doomc$began = RDB$GET_CONTEXT('SYSTEM', 'GLOBAL_CN');
	-- return info.MobjInfo.get(self.type)  -- info in schema/things.py
	FOR SELECT type FROM mobj WHERE id = :actor INTO actor_type DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	FOR SELECT deathsound FROM mobj_info WHERE id = :actor_type INTO actor_type_deathsound DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj_info';
	sound = actor_type_deathsound;
	-- if sfx.PODTH1 <= sound <= sfx.PODTH3:
	IF (59 <= actor_type_deathsound AND actor_type_deathsound <= 61) THEN
	BEGIN
		-- game.random_index = (game.random_index + 1) & 255  -- random in randomness.py
		IF (NOT game$is$read) THEN read$game();
		game$random_index = MOD(game$random_index + 1, 256);
		-- sound = sfx.PODTH1 + random() % 3
		sound = MOD((SELECT ASCII_VAL(SUBSTRING(items FROM :game$random_index + 1 FOR 1)) FROM doom$rndtable$908b5291), 3) + 59;
	END
	-- elif sfx.BGDTH1 <= sound <= sfx.BGDTH2:
	ELSE IF (62 <= actor_type_deathsound AND actor_type_deathsound <= 63) THEN
	BEGIN
		-- random, as above
		IF (NOT game$is$read) THEN read$game();
		game$random_index = MOD(game$random_index + 1, 256);
		-- sound = sfx.BGDTH1 + random() % 2
		sound = MOD((SELECT ASCII_VAL(SUBSTRING(items FROM :game$random_index + 1 FOR 1)) FROM doom$rndtable$908b5291), 2) + 62;
	END
	-- start_monster_sound(actor, sound)
	start_monster_sound(actor, sound);
	IF (game$is$read) THEN UPDATE game SET random_index = :game$random_index WHERE id = 1 AND random_index IS DISTINCT FROM :game$random_index AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
	IF (sounds$is$read) THEN UPDATE sounds SET "COUNT" = :sounds$count WHERE id = 1 AND "COUNT" IS DISTINCT FROM :sounds$count AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
END^

COMMENT ON PROCEDURE "A_SCREAM" IS 'A_Scream: play the death sound, or one of its variants.'^

CREATE OR ALTER PROCEDURE A_XScream (actor INTEGER NOT NULL)
AS
-- A_XScream: play the sound of being gibbed.
DECLARE sounds$count INTEGER;
DECLARE doomc$began BIGINT;
DECLARE actor_x INTEGER;
DECLARE actor_y INTEGER;
BEGIN
	IF (RDB$GET_CONTEXT('SYSTEM', 'SNAPSHOT_NUMBER') IS NULL) THEN doomc$began = RDB$GET_CONTEXT('SYSTEM', 'GLOBAL_CN');
	FOR SELECT "COUNT" FROM sounds WHERE id = 1 INTO sounds$count DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sounds';
	-- _record(sound, mo.id, mo.x, mo.y)  -- start_sound in sound.py
	FOR SELECT x, y FROM mobj WHERE id = :actor INTO actor_x, actor_y DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	-- sounds.count += 1  -- _record in sound.py
	sounds$count = sounds$count + 1;
	-- Sound(id=sounds.count, sound=sound, origin=origin, x=x, y=y)
	INSERT INTO sound (id, sound, origin, x, y) VALUES (:sounds$count, 31, :actor, :actor_x, :actor_y);
	UPDATE sounds SET "COUNT" = :sounds$count WHERE id = 1 AND "COUNT" IS DISTINCT FROM :sounds$count AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
END^

COMMENT ON PROCEDURE "A_XSCREAM" IS 'A_XScream: play the sound of being gibbed.'^

SET TERM ; ^
COMMIT;
