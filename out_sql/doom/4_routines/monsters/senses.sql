-- Written by `doomc build`. Do not edit: change the Python and build again.
SET TERM ^ ;

CREATE OR ALTER PROCEDURE A_Look (actor INTEGER NOT NULL)
AS
-- A_Look: stand still until a player is heard or seen. The ticker skips it where `is_unaware`.
DECLARE out_bool1 BOOLEAN;
DECLARE out_str1 VARCHAR(8) CHARACTER SET UTF8;
BEGIN
	-- The body is the function A_Look of doom$core, in 3_core/2_functions/monsters/senses.sql.
	EXECUTE PROCEDURE doom$core(853852712, NULL, NULL, NULL, actor, NULL, NULL, NULL, NULL, NULL, NULL, NULL) RETURNING_VALUES out_bool1, out_str1;
END^

COMMENT ON PROCEDURE "A_LOOK" IS 'A_Look: stand still until a player is heard or seen. The ticker skips it where `is_unaware`.'^

CREATE OR ALTER PROCEDURE A_FaceTarget (actor INTEGER NOT NULL)
AS
-- A_FaceTarget: turn to the target, with a random error if it is invisible.
DECLARE game$random_index INTEGER;
DECLARE mobj$id INTEGER;
DECLARE mobj$x INTEGER;
DECLARE mobj$y INTEGER;
DECLARE mobj$angle BIGINT;
DECLARE mobj$flags INTEGER;
DECLARE mobj$target INTEGER;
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

DECLARE FUNCTION close$mobj RETURNS BOOLEAN AS
BEGIN
	UPDATE mobj SET angle = :mobj$angle, flags = :mobj$flags WHERE id = :mobj$id AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	mobj$id = NULL;
END

BEGIN
	IF (RDB$GET_CONTEXT('SYSTEM', 'SNAPSHOT_NUMBER') IS NULL) THEN doomc$began = RDB$GET_CONTEXT('SYSTEM', 'GLOBAL_CN');
	FOR SELECT random_index FROM game WHERE id = 1 INTO game$random_index DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: game';
	-- target = actor.target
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
			game$random_index = MOD(game$random_index + 1, 256);
			-- return RNDTABLE[game.random_index]
			first = (SELECT ASCII_VAL(SUBSTRING(items FROM :game$random_index + 1 FOR 1)) FROM doom$rndtable$908b5291);
			-- random, as above
			game$random_index = MOD(game$random_index + 1, 256);
			-- actor.angle = Angle(actor.angle + (sub_random() << 21))
			IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
			t = actor_angle + BIN_SHL(first - (SELECT ASCII_VAL(SUBSTRING(items FROM :game$random_index + 1 FOR 1)) FROM doom$rndtable$908b5291), 21);
			mobj$angle = BIN_AND(t, 4294967295);
		END
	END
	IF (mobj$id IS NOT NULL) THEN close$mobj();
	UPDATE game SET random_index = :game$random_index WHERE id = 1 AND random_index IS DISTINCT FROM :game$random_index AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
END^

COMMENT ON PROCEDURE "A_FACETARGET" IS 'A_FaceTarget: turn to the target, with a random error if it is invisible.'^

SET TERM ; ^
COMMIT;
