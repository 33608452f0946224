-- Written by `doomc build`. Do not edit: change the Python and build again.
SET TERM ^ ;

CREATE OR ALTER PROCEDURE A_BrainExplode (actor INTEGER NOT NULL)
AS
-- A_BrainExplode: start another explosion near this one.
DECLARE out_bool1 BOOLEAN;
DECLARE out_str1 VARCHAR(8) CHARACTER SET UTF8;
BEGIN
	-- The body is the function A_BrainExplode of doom$core, in 3_core/2_functions/monsters/boss_brain.sql.
	EXECUTE PROCEDURE doom$core(711178119, NULL, NULL, NULL, actor, NULL, NULL, NULL, NULL, NULL, NULL, NULL) RETURNING_VALUES out_bool1, out_str1;
END^

COMMENT ON PROCEDURE "A_BRAINEXPLODE" IS 'A_BrainExplode: start another explosion near this one.'^

CREATE OR ALTER PROCEDURE A_BrainScream (actor INTEGER NOT NULL)
AS
-- A_BrainScream: start a row of explosions across the wall.
DECLARE out_bool1 BOOLEAN;
DECLARE out_str1 VARCHAR(8) CHARACTER SET UTF8;
BEGIN
	-- The body is the function A_BrainScream of doom$core, in 3_core/2_functions/monsters/boss_brain.sql.
	EXECUTE PROCEDURE doom$core(1261779783, NULL, NULL, NULL, actor, NULL, NULL, NULL, NULL, NULL, NULL, NULL) RETURNING_VALUES out_bool1, out_str1;
END^

COMMENT ON PROCEDURE "A_BRAINSCREAM" IS 'A_BrainScream: start a row of explosions across the wall.'^

CREATE OR ALTER PROCEDURE A_BrainSpit (actor INTEGER NOT NULL)
AS
-- A_BrainSpit: send a cube to the next target. With no targets vanilla crashes; this does nothing.
DECLARE out_bool1 BOOLEAN;
DECLARE out_str1 VARCHAR(8) CHARACTER SET UTF8;
BEGIN
	-- The body is the function A_BrainSpit of doom$core, in 3_core/2_functions/monsters/boss_brain.sql.
	EXECUTE PROCEDURE doom$core(808760617, NULL, NULL, NULL, actor, NULL, NULL, NULL, NULL, NULL, NULL, NULL) RETURNING_VALUES out_bool1, out_str1;
END^

COMMENT ON PROCEDURE "A_BRAINSPIT" IS 'A_BrainSpit: send a cube to the next target. With no targets vanilla crashes; this does nothing.'^

CREATE OR ALTER PROCEDURE A_SpawnFly (cube INTEGER NOT NULL)
AS
-- A_SpawnFly: when a cube reaches its spot, replace it with a random monster.
DECLARE out_bool1 BOOLEAN;
DECLARE out_str1 VARCHAR(8) CHARACTER SET UTF8;
BEGIN
	-- The body is the function A_SpawnFly of doom$core, in 3_core/2_functions/monsters/boss_brain.sql.
	EXECUTE PROCEDURE doom$core(1744759048, NULL, NULL, NULL, cube, NULL, NULL, NULL, NULL, NULL, NULL, NULL) RETURNING_VALUES out_bool1, out_str1;
END^

COMMENT ON PROCEDURE "A_SPAWNFLY" IS 'A_SpawnFly: when a cube reaches its spot, replace it with a random monster.'^

CREATE OR ALTER PROCEDURE A_SpawnSound (cube INTEGER NOT NULL)
AS
-- A_SpawnSound: A_SpawnFly, with the cube's sound.
DECLARE out_bool1 BOOLEAN;
DECLARE out_str1 VARCHAR(8) CHARACTER SET UTF8;
BEGIN
	-- The body is the function A_SpawnSound of doom$core, in 3_core/2_functions/monsters/boss_brain.sql.
	EXECUTE PROCEDURE doom$core(820275421, NULL, NULL, NULL, cube, NULL, NULL, NULL, NULL, NULL, NULL, NULL) RETURNING_VALUES out_bool1, out_str1;
END^

COMMENT ON PROCEDURE "A_SPAWNSOUND" IS 'A_SpawnSound: A_SpawnFly, with the cube''s sound.'^

CREATE OR ALTER PROCEDURE A_BrainAwake (actor INTEGER NOT NULL)
AS
-- A_BrainAwake: list the spots that cubes will fly to.
DECLARE brain$targets INTEGER;
DECLARE brain$next_target INTEGER;
DECLARE sounds$count INTEGER;
DECLARE doomc$began BIGINT;
DECLARE mo INTEGER;
BEGIN
	IF (RDB$GET_CONTEXT('SYSTEM', 'SNAPSHOT_NUMBER') IS NULL) THEN doomc$began = RDB$GET_CONTEXT('SYSTEM', 'GLOBAL_CN');
	FOR SELECT targets, next_target FROM brain WHERE id = 1 INTO brain$targets, brain$next_target DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: brain';
	FOR SELECT "COUNT" FROM sounds WHERE id = 1 INTO sounds$count DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sounds';
	-- BrainTarget.clear()  -- clear_brain_targets
	DELETE FROM brain_target;
	-- brain.targets = 0
	brain$targets = 0;
	-- brain.next_target = 0
	brain$next_target = 0;
	-- for mo in Mobj.all():
	FOR SELECT id FROM mobj WHERE type = 27 AND NOT removed PLAN (mobj ORDER mobj$id) ORDER BY id INTO mo DO
	BEGIN
		-- BrainTarget(id=brain.targets, spot=mo)
		INSERT INTO brain_target (id, spot) VALUES (:brain$targets, :mo);
		-- brain.targets += 1
		brain$targets = brain$targets + 1;
	END
	-- sounds.count += 1  -- _record in sound.py
	sounds$count = sounds$count + 1;
	-- Sound(id=sounds.count, sound=sound, origin=origin, x=x, y=y)
	INSERT INTO sound (id, sound, origin, x, y) VALUES (:sounds$count, 96, 0, 0, 0);
	UPDATE brain SET targets = :brain$targets, next_target = :brain$next_target WHERE id = 1 AND (targets IS DISTINCT FROM :brain$targets OR next_target IS DISTINCT FROM :brain$next_target) AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
	UPDATE sounds SET "COUNT" = :sounds$count WHERE id = 1 AND "COUNT" IS DISTINCT FROM :sounds$count AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
END^

COMMENT ON PROCEDURE "A_BRAINAWAKE" IS 'A_BrainAwake: list the spots that cubes will fly to.'^

CREATE OR ALTER PROCEDURE A_BrainDie (actor INTEGER NOT NULL)
AS
-- A_BrainDie: end the level.
DECLARE game$pending INTEGER;
DECLARE game$secret_exit BOOLEAN;
DECLARE doomc$began BIGINT;
BEGIN
	IF (RDB$GET_CONTEXT('SYSTEM', 'SNAPSHOT_NUMBER') IS NULL) THEN doomc$began = RDB$GET_CONTEXT('SYSTEM', 'GLOBAL_CN');
	FOR SELECT pending, secret_exit FROM game WHERE id = 1 INTO game$pending, game$secret_exit DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: game';
	-- game.secret_exit = False  -- exit_level in flow/exits.py
	game$secret_exit = FALSE;
	-- game.pending = Pending.COMPLETE_LEVEL
	game$pending = 2;
	UPDATE game SET pending = :game$pending, secret_exit = :game$secret_exit WHERE id = 1 AND (pending IS DISTINCT FROM :game$pending OR secret_exit IS DISTINCT FROM :game$secret_exit) AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
END^

COMMENT ON PROCEDURE "A_BRAINDIE" IS 'A_BrainDie: end the level.'^

CREATE OR ALTER PROCEDURE A_BrainPain (actor INTEGER NOT NULL)
AS
-- A_BrainPain: play the pain sound at full volume.
DECLARE sounds$count INTEGER;
DECLARE doomc$began BIGINT;
BEGIN
	IF (RDB$GET_CONTEXT('SYSTEM', 'SNAPSHOT_NUMBER') IS NULL) THEN doomc$began = RDB$GET_CONTEXT('SYSTEM', 'GLOBAL_CN');
	FOR SELECT "COUNT" FROM sounds WHERE id = 1 INTO sounds$count DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sounds';
	-- sounds.count += 1  -- _record in sound.py
	sounds$count = sounds$count + 1;
	-- Sound(id=sounds.count, sound=sound, origin=origin, x=x, y=y)
	INSERT INTO sound (id, sound, origin, x, y) VALUES (:sounds$count, 97, 0, 0, 0);
	UPDATE sounds SET "COUNT" = :sounds$count WHERE id = 1 AND "COUNT" IS DISTINCT FROM :sounds$count AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
END^

COMMENT ON PROCEDURE "A_BRAINPAIN" IS 'A_BrainPain: play the pain sound at full volume.'^

SET TERM ; ^
COMMIT;
