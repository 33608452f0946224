-- Written by `doomc build`. Do not edit: change the Python and build again.
SET TERM ^ ;

CREATE OR ALTER PROCEDURE A_BruisAttack (actor INTEGER NOT NULL)
AS
-- A_BruisAttack: a claw or a fireball. Unlike the other attacks, it does not face the target.
DECLARE out_bool1 BOOLEAN;
DECLARE out_str1 VARCHAR(8) CHARACTER SET UTF8;
BEGIN
	-- The body is the function A_BruisAttack of doom$core, in 3_core/2_functions/monsters/attacks.sql.
	EXECUTE PROCEDURE doom$core(39002148, NULL, NULL, NULL, actor, NULL, NULL, NULL, NULL, NULL, NULL, NULL) RETURNING_VALUES out_bool1, out_str1;
END^

COMMENT ON PROCEDURE "A_BRUISATTACK" IS 'A_BruisAttack: a claw or a fireball. Unlike the other attacks, it does not face the target.'^

CREATE OR ALTER PROCEDURE A_BspiAttack (actor INTEGER NOT NULL)
AS
-- A_BspiAttack: a plasma ball.
DECLARE out_bool1 BOOLEAN;
DECLARE out_str1 VARCHAR(8) CHARACTER SET UTF8;
BEGIN
	-- The body is the function A_BspiAttack of doom$core, in 3_core/2_functions/monsters/attacks.sql.
	EXECUTE PROCEDURE doom$core(368187083, NULL, NULL, NULL, actor, NULL, NULL, NULL, NULL, NULL, NULL, NULL) RETURNING_VALUES out_bool1, out_str1;
END^

COMMENT ON PROCEDURE "A_BSPIATTACK" IS 'A_BspiAttack: a plasma ball.'^

CREATE OR ALTER PROCEDURE A_CPosAttack (actor INTEGER NOT NULL)
AS
-- A_CPosAttack: one bullet of a burst.
DECLARE out_bool1 BOOLEAN;
DECLARE out_str1 VARCHAR(8) CHARACTER SET UTF8;
BEGIN
	-- The body is the function A_CPosAttack of doom$core, in 3_core/2_functions/monsters/attacks.sql.
	EXECUTE PROCEDURE doom$core(213355620, NULL, NULL, NULL, actor, NULL, NULL, NULL, NULL, NULL, NULL, NULL) RETURNING_VALUES out_bool1, out_str1;
END^

COMMENT ON PROCEDURE "A_CPOSATTACK" IS 'A_CPosAttack: one bullet of a burst.'^

CREATE OR ALTER PROCEDURE A_CPosRefire (actor INTEGER NOT NULL)
AS
-- A_CPosRefire: keep firing while the target is in sight.
DECLARE out_bool1 BOOLEAN;
DECLARE out_str1 VARCHAR(8) CHARACTER SET UTF8;
BEGIN
	-- The body is the function A_CPosRefire of doom$core, in 3_core/2_functions/monsters/attacks.sql.
	EXECUTE PROCEDURE doom$core(1088916282, NULL, NULL, NULL, actor, NULL, NULL, NULL, NULL, NULL, NULL, NULL) RETURNING_VALUES out_bool1, out_str1;
END^

COMMENT ON PROCEDURE "A_CPOSREFIRE" IS 'A_CPosRefire: keep firing while the target is in sight.'^

CREATE OR ALTER PROCEDURE A_CyberAttack (actor INTEGER NOT NULL)
AS
-- A_CyberAttack: a rocket.
DECLARE out_bool1 BOOLEAN;
DECLARE out_str1 VARCHAR(8) CHARACTER SET UTF8;
BEGIN
	-- The body is the function A_CyberAttack of doom$core, in 3_core/2_functions/monsters/attacks.sql.
	EXECUTE PROCEDURE doom$core(39365278, NULL, NULL, NULL, actor, NULL, NULL, NULL, NULL, NULL, NULL, NULL) RETURNING_VALUES out_bool1, out_str1;
END^

COMMENT ON PROCEDURE "A_CYBERATTACK" IS 'A_CyberAttack: a rocket.'^

CREATE OR ALTER PROCEDURE A_FatAttack1 (actor INTEGER NOT NULL)
AS
-- A_FatAttack1: one shot at the target, and one to the left.
DECLARE out_bool1 BOOLEAN;
DECLARE out_str1 VARCHAR(8) CHARACTER SET UTF8;
BEGIN
	-- The body is the function A_FatAttack1 of doom$core, in 3_core/2_functions/monsters/attacks.sql.
	EXECUTE PROCEDURE doom$core(1440294034, NULL, NULL, NULL, actor, NULL, NULL, NULL, NULL, NULL, NULL, NULL) RETURNING_VALUES out_bool1, out_str1;
END^

COMMENT ON PROCEDURE "A_FATATTACK1" IS 'A_FatAttack1: one shot at the target, and one to the left.'^

CREATE OR ALTER PROCEDURE A_FatAttack2 (actor INTEGER NOT NULL)
AS
-- A_FatAttack2: one shot at the target, and one to the right.
DECLARE out_bool1 BOOLEAN;
DECLARE out_str1 VARCHAR(8) CHARACTER SET UTF8;
BEGIN
	-- The body is the function A_FatAttack2 of doom$core, in 3_core/2_functions/monsters/attacks.sql.
	EXECUTE PROCEDURE doom$core(425561167, NULL, NULL, NULL, actor, NULL, NULL, NULL, NULL, NULL, NULL, NULL) RETURNING_VALUES out_bool1, out_str1;
END^

COMMENT ON PROCEDURE "A_FATATTACK2" IS 'A_FatAttack2: one shot at the target, and one to the right.'^

CREATE OR ALTER PROCEDURE A_FatAttack3 (actor INTEGER NOT NULL)
AS
-- A_FatAttack3: one shot to each side of the target.
DECLARE out_bool1 BOOLEAN;
DECLARE out_str1 VARCHAR(8) CHARACTER SET UTF8;
BEGIN
	-- The body is the function A_FatAttack3 of doom$core, in 3_core/2_functions/monsters/attacks.sql.
	EXECUTE PROCEDURE doom$core(584979460, NULL, NULL, NULL, actor, NULL, NULL, NULL, NULL, NULL, NULL, NULL) RETURNING_VALUES out_bool1, out_str1;
END^

COMMENT ON PROCEDURE "A_FATATTACK3" IS 'A_FatAttack3: one shot to each side of the target.'^

CREATE OR ALTER PROCEDURE A_HeadAttack (actor INTEGER NOT NULL)
AS
-- A_HeadAttack: a bite or a fireball.
DECLARE out_bool1 BOOLEAN;
DECLARE out_str1 VARCHAR(8) CHARACTER SET UTF8;
BEGIN
	-- The body is the function A_HeadAttack of doom$core, in 3_core/2_functions/monsters/attacks.sql.
	EXECUTE PROCEDURE doom$core(426601320, NULL, NULL, NULL, actor, NULL, NULL, NULL, NULL, NULL, NULL, NULL) RETURNING_VALUES out_bool1, out_str1;
END^

COMMENT ON PROCEDURE "A_HEADATTACK" IS 'A_HeadAttack: a bite or a fireball.'^

CREATE OR ALTER PROCEDURE A_PainAttack (actor INTEGER NOT NULL)
AS
-- A_PainAttack: spit a lost soul at the target.
DECLARE out_bool1 BOOLEAN;
DECLARE out_str1 VARCHAR(8) CHARACTER SET UTF8;
BEGIN
	-- The body is the function A_PainAttack of doom$core, in 3_core/2_functions/monsters/attacks.sql.
	EXECUTE PROCEDURE doom$core(376242461, NULL, NULL, NULL, actor, NULL, NULL, NULL, NULL, NULL, NULL, NULL) RETURNING_VALUES out_bool1, out_str1;
END^

COMMENT ON PROCEDURE "A_PAINATTACK" IS 'A_PainAttack: spit a lost soul at the target.'^

CREATE OR ALTER PROCEDURE A_PainDie (actor INTEGER NOT NULL)
AS
-- A_PainDie: release three lost souls.
DECLARE out_bool1 BOOLEAN;
DECLARE out_str1 VARCHAR(8) CHARACTER SET UTF8;
BEGIN
	-- The body is the function A_PainDie of doom$core, in 3_core/2_functions/monsters/attacks.sql.
	EXECUTE PROCEDURE doom$core(2031751536, NULL, NULL, NULL, actor, NULL, NULL, NULL, NULL, NULL, NULL, NULL) RETURNING_VALUES out_bool1, out_str1;
END^

COMMENT ON PROCEDURE "A_PAINDIE" IS 'A_PainDie: release three lost souls.'^

CREATE OR ALTER PROCEDURE A_PosAttack (actor INTEGER NOT NULL)
AS
-- A_PosAttack: the zombieman's bullet.
DECLARE out_bool1 BOOLEAN;
DECLARE out_str1 VARCHAR(8) CHARACTER SET UTF8;
BEGIN
	-- The body is the function A_PosAttack of doom$core, in 3_core/2_functions/monsters/attacks.sql.
	EXECUTE PROCEDURE doom$core(838110527, NULL, NULL, NULL, actor, NULL, NULL, NULL, NULL, NULL, NULL, NULL) RETURNING_VALUES out_bool1, out_str1;
END^

COMMENT ON PROCEDURE "A_POSATTACK" IS 'A_PosAttack: the zombieman''s bullet.'^

CREATE OR ALTER PROCEDURE A_SargAttack (actor INTEGER NOT NULL)
AS
-- A_SargAttack: a bite.
DECLARE out_bool1 BOOLEAN;
DECLARE out_str1 VARCHAR(8) CHARACTER SET UTF8;
BEGIN
	-- The body is the function A_SargAttack of doom$core, in 3_core/2_functions/monsters/attacks.sql.
	EXECUTE PROCEDURE doom$core(970090699, NULL, NULL, NULL, actor, NULL, NULL, NULL, NULL, NULL, NULL, NULL) RETURNING_VALUES out_bool1, out_str1;
END^

COMMENT ON PROCEDURE "A_SARGATTACK" IS 'A_SargAttack: a bite.'^

CREATE OR ALTER PROCEDURE A_SkelFist (actor INTEGER NOT NULL)
AS
-- A_SkelFist: the punch itself.
DECLARE out_bool1 BOOLEAN;
DECLARE out_str1 VARCHAR(8) CHARACTER SET UTF8;
BEGIN
	-- The body is the function A_SkelFist of doom$core, in 3_core/2_functions/monsters/attacks.sql.
	EXECUTE PROCEDURE doom$core(1643939143, NULL, NULL, NULL, actor, NULL, NULL, NULL, NULL, NULL, NULL, NULL) RETURNING_VALUES out_bool1, out_str1;
END^

COMMENT ON PROCEDURE "A_SKELFIST" IS 'A_SkelFist: the punch itself.'^

CREATE OR ALTER PROCEDURE A_SkelMissile (actor INTEGER NOT NULL)
AS
-- A_SkelMissile: a homing missile, fired from the shoulders.
DECLARE out_bool1 BOOLEAN;
DECLARE out_str1 VARCHAR(8) CHARACTER SET UTF8;
BEGIN
	-- The body is the function A_SkelMissile of doom$core, in 3_core/2_functions/monsters/attacks.sql.
	EXECUTE PROCEDURE doom$core(51458172, NULL, NULL, NULL, actor, NULL, NULL, NULL, NULL, NULL, NULL, NULL) RETURNING_VALUES out_bool1, out_str1;
END^

COMMENT ON PROCEDURE "A_SKELMISSILE" IS 'A_SkelMissile: a homing missile, fired from the shoulders.'^

CREATE OR ALTER PROCEDURE A_SkullAttack (actor INTEGER NOT NULL)
AS
-- A_SkullAttack: a lost soul flies at its target like a missile.
DECLARE out_bool1 BOOLEAN;
DECLARE out_str1 VARCHAR(8) CHARACTER SET UTF8;
BEGIN
	-- The body is the function A_SkullAttack of doom$core, in 3_core/2_functions/monsters/attacks.sql.
	EXECUTE PROCEDURE doom$core(881428881, NULL, NULL, NULL, actor, NULL, NULL, NULL, NULL, NULL, NULL, NULL) RETURNING_VALUES out_bool1, out_str1;
END^

COMMENT ON PROCEDURE "A_SKULLATTACK" IS 'A_SkullAttack: a lost soul flies at its target like a missile.'^

CREATE OR ALTER PROCEDURE A_SpidRefire (actor INTEGER NOT NULL)
AS
-- A_SpidRefire: keep firing while the target is in sight.
DECLARE out_bool1 BOOLEAN;
DECLARE out_str1 VARCHAR(8) CHARACTER SET UTF8;
BEGIN
	-- The body is the function A_SpidRefire of doom$core, in 3_core/2_functions/monsters/attacks.sql.
	EXECUTE PROCEDURE doom$core(541286268, NULL, NULL, NULL, actor, NULL, NULL, NULL, NULL, NULL, NULL, NULL) RETURNING_VALUES out_bool1, out_str1;
END^

COMMENT ON PROCEDURE "A_SPIDREFIRE" IS 'A_SpidRefire: keep firing while the target is in sight.'^

CREATE OR ALTER PROCEDURE A_SPosAttack (actor INTEGER NOT NULL)
AS
-- A_SPosAttack: three pellets.
DECLARE out_bool1 BOOLEAN;
DECLARE out_str1 VARCHAR(8) CHARACTER SET UTF8;
BEGIN
	-- The body is the function A_SPosAttack of doom$core, in 3_core/2_functions/monsters/attacks.sql.
	EXECUTE PROCEDURE doom$core(526437520, NULL, NULL, NULL, actor, NULL, NULL, NULL, NULL, NULL, NULL, NULL) RETURNING_VALUES out_bool1, out_str1;
END^

COMMENT ON PROCEDURE "A_SPOSATTACK" IS 'A_SPosAttack: three pellets.'^

CREATE OR ALTER PROCEDURE A_Tracer (missile INTEGER NOT NULL)
AS
-- A_Tracer: leave smoke, and steer a homing missile toward its target.
DECLARE out_bool1 BOOLEAN;
DECLARE out_str1 VARCHAR(8) CHARACTER SET UTF8;
BEGIN
	-- The body is the function A_Tracer of doom$core, in 3_core/2_functions/monsters/attacks.sql.
	EXECUTE PROCEDURE doom$core(386370547, NULL, NULL, NULL, missile, NULL, NULL, NULL, NULL, NULL, NULL, NULL) RETURNING_VALUES out_bool1, out_str1;
END^

COMMENT ON PROCEDURE "A_TRACER" IS 'A_Tracer: leave smoke, and steer a homing missile toward its target.

Vanilla bug: it is timed by gametic, not leveltime, so a pause changes which missiles home.'^

CREATE OR ALTER PROCEDURE A_TroopAttack (actor INTEGER NOT NULL)
AS
-- A_TroopAttack: a claw or a fireball.
DECLARE out_bool1 BOOLEAN;
DECLARE out_str1 VARCHAR(8) CHARACTER SET UTF8;
BEGIN
	-- The body is the function A_TroopAttack of doom$core, in 3_core/2_functions/monsters/attacks.sql.
	EXECUTE PROCEDURE doom$core(1179011738, NULL, NULL, NULL, actor, NULL, NULL, NULL, NULL, NULL, NULL, NULL) RETURNING_VALUES out_bool1, out_str1;
END^

COMMENT ON PROCEDURE "A_TROOPATTACK" IS 'A_TroopAttack: a claw or a fireball.'^

CREATE OR ALTER PROCEDURE A_FatRaise (actor INTEGER NOT NULL)
AS
-- A_FatRaise: the cry before a volley.
DECLARE game$random_index INTEGER;
DECLARE sounds$count INTEGER;
DECLARE mobj$id INTEGER;
DECLARE mobj$x INTEGER;
DECLARE mobj$y INTEGER;
DECLARE mobj$angle BIGINT;
DECLARE mobj$flags INTEGER;
DECLARE mobj$target INTEGER;
DECLARE game$is$read BOOLEAN = FALSE;
DECLARE doomc$began BIGINT;
DECLARE actor_x INTEGER;
DECLARE actor_y INTEGER;
DECLARE actor_angle BIGINT;
DECLARE actor_flags INTEGER;
DECLARE actor_target INTEGER;
DECLARE flags$3 INTEGER;
DECLARE actor_target_x INTEGER;
DECLARE actor_target_y INTEGER;
DECLARE actor_target_flags INTEGER;
DECLARE point_to_angle_result BIGINT;
DECLARE first INTEGER;
DECLARE t BIGINT;

DECLARE FUNCTION open$mobj (wanted BIGINT) RETURNS BOOLEAN AS
BEGIN
	IF (mobj$id IS NOT NULL) THEN
	BEGIN
		UPDATE mobj SET angle = :mobj$angle, flags = :mobj$flags WHERE id = :mobj$id AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	FOR SELECT x, y, angle, flags, target FROM mobj WHERE id = :wanted INTO mobj$x, mobj$y, mobj$angle, mobj$flags, mobj$target DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	mobj$id = wanted;
END

-- def point_to_angle(x1: Fixed, y1: Fixed, x2: Fixed, y2: Fixed) -> Angle:
DECLARE FUNCTION point_to_angle (x1 INTEGER, y1 INTEGER, x2 INTEGER, y2 INTEGER) RETURNS BIGINT AS
DECLARE dx INTEGER;
DECLARE dy INTEGER;
DECLARE vector_angle_result BIGINT;
DECLARE abs_dx BIGINT;
DECLARE abs_dy BIGINT;
DECLARE shallow BOOLEAN;
DECLARE run BIGINT;
DECLARE angle INTEGER;
BEGIN
	-- return vector_angle(Fixed(x2 - x1), Fixed(y2 - y1))
	dx = BIN_SHR(BIN_SHL(x2 - x1, 32), 32);
	dy = BIN_SHR(BIN_SHL(y2 - y1, 32), 32);
	-- if dx == 0 and dy == 0:  -- vector_angle
	IF (dx = 0 AND dy = 0) THEN
		-- return 0
		vector_angle_result = 0;
	ELSE
	BEGIN
		-- abs_dx, abs_dy = abs(dx), abs(dy)
		abs_dx = ABS(dx);
		abs_dy = ABS(dy);
		-- shallow = abs_dx > abs_dy
		shallow = abs_dx > abs_dy;
		-- angle = TANTOANGLE[slope_div(min(abs_dx, abs_dy), max(abs_dx, abs_dy))]
		run = MAXVALUE(abs_dx, abs_dy);
		angle = (SELECT CAST(SUBSTRING(items FROM CAST(IIF(:run < 512, 2048, MINVALUE(CAST(BIN_AND(BIN_SHL(MINVALUE(:abs_dx, :abs_dy), 3), 4294967295) / BIN_SHR(:run, 8) AS BIGINT), 2048)) AS INTEGER) * 9 + 1 FOR 9) AS INTEGER) FROM doom$tantoangle$2084a352);
		-- if dx >= 0:
		IF (dx >= 0) THEN
			-- if dy >= 0:
			vector_angle_result = IIF(dy >= 0, IIF(shallow, angle, 1073741823 - angle), IIF(shallow, BIN_AND(0 - angle, 4294967295), angle + 3221225472));
		ELSE
			-- if dy >= 0:
			vector_angle_result = IIF(dy >= 0, IIF(shallow, 2147483647 - angle, angle + 1073741824), IIF(shallow, angle + 2147483648, 3221225471 - angle));
	END
	-- return vector_angle(Fixed(x2 - x1), Fixed(y2 - y1))
	RETURN vector_angle_result;
END

DECLARE FUNCTION read$game RETURNS BOOLEAN AS
BEGIN
	FOR SELECT random_index FROM game WHERE id = 1 INTO game$random_index DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: game';
	game$is$read = TRUE;
END

DECLARE FUNCTION close$mobj RETURNS BOOLEAN AS
BEGIN
	UPDATE mobj SET angle = :mobj$angle, flags = :mobj$flags WHERE id = :mobj$id AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	mobj$id = NULL;
END

BEGIN
	IF (RDB$GET_CONTEXT('SYSTEM', 'SNAPSHOT_NUMBER') IS NULL) THEN doomc$began = RDB$GET_CONTEXT('SYSTEM', 'GLOBAL_CN');
	FOR SELECT "COUNT" FROM sounds WHERE id = 1 INTO sounds$count DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sounds';
	-- target = actor.target  -- face_target in monsters/senses.py
	IF (actor IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		actor_x = mobj$x;
		actor_y = mobj$y;
		actor_angle = mobj$angle;
		actor_flags = mobj$flags;
		actor_target = mobj$target;
	END
	ELSE
	BEGIN
		FOR SELECT x, y, angle, flags, target FROM mobj WHERE id = :actor INTO actor_x, actor_y, actor_angle, actor_flags, actor_target DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	-- if target is None:
	IF (actor_target IS NOT NULL) THEN
	BEGIN
		-- actor.flags &= ~mf.AMBUSH
		flags$3 = BIN_AND(actor_flags, -33);
		IF (actor_flags <> flags$3) THEN
		BEGIN
			IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
			mobj$flags = flags$3;
		END
		-- actor.angle = point_to_angle(actor.x, actor.y, target.x, target.y)
		IF (actor_target IS NOT DISTINCT FROM mobj$id) THEN
		BEGIN
			actor_target_x = mobj$x;
			actor_target_y = mobj$y;
			actor_target_flags = mobj$flags;
		END
		ELSE
		BEGIN
			FOR SELECT x, y, flags FROM mobj WHERE id = :actor_target INTO actor_target_x, actor_target_y, actor_target_flags DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
		END
		point_to_angle_result = point_to_angle(actor_x, actor_y, actor_target_x, actor_target_y);
		IF (actor_angle <> point_to_angle_result) THEN
		BEGIN
			actor_angle = point_to_angle_result;
			IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
			mobj$angle = point_to_angle_result;
		END
		-- if target.flags & mf.SHADOW:
		IF (BIN_AND(actor_target_flags, 262144) <> 0) THEN
		BEGIN
			-- game.random_index = (game.random_index + 1) & 255  -- random in randomness.py
			IF (NOT game$is$read) THEN read$game();
			game$random_index = MOD(game$random_index + 1, 256);
			-- return RNDTABLE[game.random_index]
			first = (SELECT ASCII_VAL(SUBSTRING(items FROM :game$random_index + 1 FOR 1)) FROM doom$rndtable$908b5291);
			-- random, as above
			game$random_index = MOD(game$random_index + 1, 256);
			-- actor.angle = Angle(actor.angle + (sub_random() << 21))  -- face_target in monsters/senses.py
			IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
			t = actor_angle + BIN_SHL(first - (SELECT ASCII_VAL(SUBSTRING(items FROM :game$random_index + 1 FOR 1)) FROM doom$rndtable$908b5291), 21);
			mobj$angle = BIN_AND(t, 4294967295);
		END
	END
	-- sounds.count += 1  -- _record in sound.py
	sounds$count = sounds$count + 1;
	-- Sound(id=sounds.count, sound=sound, origin=origin, x=x, y=y)
	INSERT INTO sound (id, sound, origin, x, y) VALUES (:sounds$count, 99, :actor, :actor_x, :actor_y);
	IF (mobj$id IS NOT NULL) THEN close$mobj();
	IF (game$is$read) THEN UPDATE game SET random_index = :game$random_index WHERE id = 1 AND random_index IS DISTINCT FROM :game$random_index AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
	UPDATE sounds SET "COUNT" = :sounds$count WHERE id = 1 AND "COUNT" IS DISTINCT FROM :sounds$count AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
END^

COMMENT ON PROCEDURE "A_FATRAISE" IS 'A_FatRaise: the cry before a volley.'^

CREATE OR ALTER PROCEDURE A_SkelWhoosh (actor INTEGER NOT NULL)
AS
-- A_SkelWhoosh: the wind-up of a punch.
DECLARE game$random_index INTEGER;
DECLARE sounds$count INTEGER;
DECLARE mobj$id INTEGER;
DECLARE mobj$x INTEGER;
DECLARE mobj$y INTEGER;
DECLARE mobj$angle BIGINT;
DECLARE mobj$flags INTEGER;
DECLARE mobj$target INTEGER;
DECLARE game$is$read BOOLEAN = FALSE;
DECLARE sounds$is$read BOOLEAN = FALSE;
DECLARE doomc$began BIGINT;
DECLARE actor_x INTEGER;
DECLARE actor_y INTEGER;
DECLARE actor_angle BIGINT;
DECLARE actor_flags INTEGER;
DECLARE actor_target INTEGER;
DECLARE flags$3 INTEGER;
DECLARE actor_target_x INTEGER;
DECLARE actor_target_y INTEGER;
DECLARE actor_target_flags INTEGER;
DECLARE point_to_angle_result BIGINT;
DECLARE first INTEGER;
DECLARE t BIGINT;

DECLARE FUNCTION open$mobj (wanted BIGINT) RETURNS BOOLEAN AS
BEGIN
	IF (mobj$id IS NOT NULL) THEN
	BEGIN
		UPDATE mobj SET angle = :mobj$angle, flags = :mobj$flags WHERE id = :mobj$id AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	FOR SELECT x, y, angle, flags, target FROM mobj WHERE id = :wanted INTO mobj$x, mobj$y, mobj$angle, mobj$flags, mobj$target DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	mobj$id = wanted;
END

-- def point_to_angle(x1: Fixed, y1: Fixed, x2: Fixed, y2: Fixed) -> Angle:
DECLARE FUNCTION point_to_angle (x1 INTEGER, y1 INTEGER, x2 INTEGER, y2 INTEGER) RETURNS BIGINT AS
DECLARE dx INTEGER;
DECLARE dy INTEGER;
DECLARE vector_angle_result BIGINT;
DECLARE abs_dx BIGINT;
DECLARE abs_dy BIGINT;
DECLARE shallow BOOLEAN;
DECLARE run BIGINT;
DECLARE angle INTEGER;
BEGIN
	-- return vector_angle(Fixed(x2 - x1), Fixed(y2 - y1))
	dx = BIN_SHR(BIN_SHL(x2 - x1, 32), 32);
	dy = BIN_SHR(BIN_SHL(y2 - y1, 32), 32);
	-- if dx == 0 and dy == 0:  -- vector_angle
	IF (dx = 0 AND dy = 0) THEN
		-- return 0
		vector_angle_result = 0;
	ELSE
	BEGIN
		-- abs_dx, abs_dy = abs(dx), abs(dy)
		abs_dx = ABS(dx);
		abs_dy = ABS(dy);
		-- shallow = abs_dx > abs_dy
		shallow = abs_dx > abs_dy;
		-- angle = TANTOANGLE[slope_div(min(abs_dx, abs_dy), max(abs_dx, abs_dy))]
		run = MAXVALUE(abs_dx, abs_dy);
		angle = (SELECT CAST(SUBSTRING(items FROM CAST(IIF(:run < 512, 2048, MINVALUE(CAST(BIN_AND(BIN_SHL(MINVALUE(:abs_dx, :abs_dy), 3), 4294967295) / BIN_SHR(:run, 8) AS BIGINT), 2048)) AS INTEGER) * 9 + 1 FOR 9) AS INTEGER) FROM doom$tantoangle$2084a352);
		-- if dx >= 0:
		IF (dx >= 0) THEN
			-- if dy >= 0:
			vector_angle_result = IIF(dy >= 0, IIF(shallow, angle, 1073741823 - angle), IIF(shallow, BIN_AND(0 - angle, 4294967295), angle + 3221225472));
		ELSE
			-- if dy >= 0:
			vector_angle_result = IIF(dy >= 0, IIF(shallow, 2147483647 - angle, angle + 1073741824), IIF(shallow, angle + 2147483648, 3221225471 - angle));
	END
	-- return vector_angle(Fixed(x2 - x1), Fixed(y2 - y1))
	RETURN vector_angle_result;
END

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

DECLARE FUNCTION close$mobj RETURNS BOOLEAN AS
BEGIN
	UPDATE mobj SET angle = :mobj$angle, flags = :mobj$flags WHERE id = :mobj$id AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	mobj$id = NULL;
END

BEGIN
	IF (RDB$GET_CONTEXT('SYSTEM', 'SNAPSHOT_NUMBER') IS NULL) THEN doomc$began = RDB$GET_CONTEXT('SYSTEM', 'GLOBAL_CN');
	-- if actor.target is not None:
	IF (actor IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		actor_x = mobj$x;
		actor_y = mobj$y;
		actor_angle = mobj$angle;
		actor_flags = mobj$flags;
		actor_target = mobj$target;
	END
	ELSE
	BEGIN
		FOR SELECT x, y, angle, flags, target FROM mobj WHERE id = :actor INTO actor_x, actor_y, actor_angle, actor_flags, actor_target DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	IF (actor_target IS NOT NULL) THEN
	BEGIN
		-- actor.flags &= ~mf.AMBUSH  -- face_target in monsters/senses.py
		flags$3 = BIN_AND(actor_flags, -33);
		IF (actor_flags <> flags$3) THEN
		BEGIN
			IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
			mobj$flags = flags$3;
		END
		-- actor.angle = point_to_angle(actor.x, actor.y, target.x, target.y)
		IF (actor_target IS NOT DISTINCT FROM mobj$id) THEN
		BEGIN
			actor_target_x = mobj$x;
			actor_target_y = mobj$y;
			actor_target_flags = mobj$flags;
		END
		ELSE
		BEGIN
			FOR SELECT x, y, flags FROM mobj WHERE id = :actor_target INTO actor_target_x, actor_target_y, actor_target_flags DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
		END
		point_to_angle_result = point_to_angle(actor_x, actor_y, actor_target_x, actor_target_y);
		IF (actor_angle <> point_to_angle_result) THEN
		BEGIN
			actor_angle = point_to_angle_result;
			IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
			mobj$angle = point_to_angle_result;
		END
		-- if target.flags & mf.SHADOW:
		IF (BIN_AND(actor_target_flags, 262144) <> 0) THEN
		BEGIN
			-- game.random_index = (game.random_index + 1) & 255  -- random in randomness.py
			IF (NOT game$is$read) THEN read$game();
			game$random_index = MOD(game$random_index + 1, 256);
			-- return RNDTABLE[game.random_index]
			first = (SELECT ASCII_VAL(SUBSTRING(items FROM :game$random_index + 1 FOR 1)) FROM doom$rndtable$908b5291);
			-- random, as above
			game$random_index = MOD(game$random_index + 1, 256);
			-- actor.angle = Angle(actor.angle + (sub_random() << 21))  -- face_target in monsters/senses.py
			IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
			t = actor_angle + BIN_SHL(first - (SELECT ASCII_VAL(SUBSTRING(items FROM :game$random_index + 1 FOR 1)) FROM doom$rndtable$908b5291), 21);
			mobj$angle = BIN_AND(t, 4294967295);
		END
		-- sounds.count += 1  -- _record in sound.py
		IF (NOT sounds$is$read) THEN read$sounds();
		sounds$count = sounds$count + 1;
		-- Sound(id=sounds.count, sound=sound, origin=origin, x=x, y=y)
		INSERT INTO sound (id, sound, origin, x, y) VALUES (:sounds$count, 56, :actor, :actor_x, :actor_y);
	END
	IF (mobj$id IS NOT NULL) THEN close$mobj();
	IF (game$is$read) THEN UPDATE game SET random_index = :game$random_index WHERE id = 1 AND random_index IS DISTINCT FROM :game$random_index AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
	IF (sounds$is$read) THEN UPDATE sounds SET "COUNT" = :sounds$count WHERE id = 1 AND "COUNT" IS DISTINCT FROM :sounds$count AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
END^

COMMENT ON PROCEDURE "A_SKELWHOOSH" IS 'A_SkelWhoosh: the wind-up of a punch.'^

SET TERM ; ^
COMMIT;
