-- Written by `doomc build`. Do not edit: change the Python and build again.
-- The functions of world/clock.py, in doom$core. It does not load alone: see 0_index.sql.

-- A thing's current state and frame, even if it is idling and its row is out of date.
-- def pose_of(mo: Mobj) -> Pose:
DECLARE FUNCTION pose_of (mo INTEGER) RETURNS INTEGER AS
DECLARE mo_state INTEGER;
DECLARE mo_next_state INTEGER;
DECLARE mo_frame INTEGER;
DECLARE mo_state_ends INTEGER;
DECLARE mo_due INTEGER;
DECLARE pose_in_loop_state INTEGER;
DECLARE pose_in_loop_frame INTEGER;
DECLARE pose_in_loop_ends INTEGER;
BEGIN
	-- if mo.due <= IDLING and mo.state_ends < next_countdown(mo):
	IF (mo IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		mo_state = mobj$state;
		mo_next_state = mobj$next_state;
		mo_frame = mobj$frame;
		mo_state_ends = mobj$state_ends;
		mo_due = mobj$due;
	END
	ELSE
	BEGIN
		FOR SELECT state, next_state, frame, state_ends, due FROM mobj WHERE id = :mo INTO mo_state, mo_next_state, mo_frame, mo_state_ends, mo_due DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	IF (mo_due <= -4 AND mo_state_ends < IIF(mo <= turn$counted, level$time + 1, level$time)) THEN
	BEGIN
		-- return _pose_in_loop(State.get(mo.next_state), mo.state_ends, next_countdown(mo))
		IF (NOT EXISTS(SELECT id FROM state WHERE id = :mo_next_state)) THEN EXCEPTION doom$error 'MissingRowError: state';
		pose_in_loop_state = pose_in_loop(mo_next_state, mo_state_ends, IIF(mo <= turn$counted, level$time + 1, level$time));
		pose_in_loop_frame = pose_in_loop$result2;
		pose_in_loop_ends = pose_in_loop$result3;
		pose_of$result2 = pose_in_loop_frame;
		pose_of$result3 = pose_in_loop_ends;
		RETURN pose_in_loop_state;
	END
	-- return Pose(mo.state, mo.frame, mo.state_ends)
	pose_of$result2 = mo_frame;
	pose_of$result3 = mo_state_ends;
	RETURN mo_state;
END

-- The pose at time `now` of a thing that entered a state of an idle loop at time `since`.
-- def _pose_in_loop(current: State, since: i32, now: int) -> Pose:
DECLARE FUNCTION pose_in_loop (current_ INTEGER, since INTEGER, now BIGINT) RETURNS INTEGER AS
DECLARE current_tics INTEGER;
DECLARE current_loop_tics INTEGER;
DECLARE t BIGINT;
DECLARE t$2 INTEGER;
DECLARE remainder INTEGER;
DECLARE ends BIGINT;
DECLARE current_next INTEGER;
DECLARE next_tics INTEGER;
DECLARE current_frame INTEGER;
BEGIN
	-- ends = now - 1 - (now - 1 - since) % max(current.loop_tics, 1) + current.tics
	FOR SELECT tics, loop_tics FROM state WHERE id = :current_ INTO current_tics, current_loop_tics DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: state';
	t = now - 1 - since;
	t$2 = MAXVALUE(current_loop_tics, 1);
	remainder = MOD(t, t$2);
	ends = now - 1 - (remainder + IIF(remainder < 0, t$2, 0)) + current_tics;
	-- while ends < now and current.loop_tics:
	repeat: WHILE (TRUE) DO
	BEGIN
		IF (ends < now) THEN
		BEGIN
			FOR SELECT next, loop_tics FROM state WHERE id = :current_ INTO current_next, current_loop_tics DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: state';
			IF (current_loop_tics = 0) THEN LEAVE repeat;
		END
		ELSE LEAVE repeat;
		-- current = State.get(current.next)
		IF (NOT EXISTS(SELECT id FROM state WHERE id = :current_next)) THEN EXCEPTION doom$error 'MissingRowError: state';
		current_ = current_next;
		-- ends += current.tics
		FOR SELECT tics FROM state WHERE id = :current_next INTO next_tics DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: state';
		ends = ends + next_tics;
	END
	-- return Pose(current.id, current.frame, min(ends, MAXINT))
	FOR SELECT frame FROM state WHERE id = :current_ INTO current_frame DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: state';
	pose_in_loop$result2 = current_frame;
	pose_in_loop$result3 = MINVALUE(ends, 2147483647);
	RETURN current_;
END

-- def _stop_idling(mo: Mobj) -> None:
DECLARE FUNCTION stop_idling (mo INTEGER) RETURNS BOOLEAN AS
DECLARE pose_of_state INTEGER;
DECLARE pose_of_frame INTEGER;
DECLARE pose_of_ends INTEGER;
DECLARE mo_state_next INTEGER;
BEGIN
	-- mo.state, mo.frame, mo.state_ends = pose_of(mo)
	pose_of_state = pose_of(mo);
	pose_of_frame = pose_of$result2;
	pose_of_ends = pose_of$result3;
	IF (mo IS DISTINCT FROM mobj$id) THEN open$mobj(mo);
	mobj$state = pose_of_state;
	mobj$frame = pose_of_frame;
	mobj$state_ends = pose_of_ends;
	-- mo.next_state = State.get(mo.state).next
	FOR SELECT next FROM state WHERE id = :pose_of_state INTO mo_state_next DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: state';
	mobj$next_state = mo_state_next;
	-- if mo.due != due:  -- set_due
	IF (mobj$due <> -1) THEN
	BEGIN
		-- mo.due = due
		IF (mobj$due <> -1) THEN
		BEGIN
			mobj$due = -1;
			mobj$due$changed = TRUE;
		END
		-- if mo.id > turn.counted and mo.id != turn.running:
		IF (mo > turn$counted AND mo <> turn$running) THEN
			-- turn.things_changed = True
			turn$things_changed = TRUE;
	END
END

-- Vanilla's `tics`: -1 for a state that never ends.
-- def tics_left(mo: Mobj) -> int:
DECLARE FUNCTION tics_left (mo INTEGER) RETURNS BIGINT AS
DECLARE pose_of_state INTEGER;
DECLARE pose_of_frame INTEGER;
DECLARE pose_of_ends INTEGER;
BEGIN
	-- return tics_until(mo, pose_of(mo).ends)
	pose_of_state = pose_of(mo);
	pose_of_frame = pose_of$result2;
	pose_of_ends = pose_of$result3;
	RETURN MAXVALUE(pose_of_ends - IIF(mo <= turn$counted, level$time + 1, level$time) + 1, -1);
END

-- Take up to `mask` tics off at random, so that things spawned together animate out of step.
-- def randomise_tics(mo: Mobj, mask: int) -> None:
DECLARE FUNCTION randomise_tics (mo INTEGER, mask INTEGER) RETURNS BOOLEAN AS
DECLARE pose_of_state INTEGER;
DECLARE pose_of_frame INTEGER;
DECLARE pose_of_ends INTEGER;
DECLARE t INTEGER;
DECLARE tics BIGINT;
DECLARE mo_due INTEGER;
DECLARE chosen INTEGER;
DECLARE mo_state_ends INTEGER;
BEGIN
	-- return tics_until(mo, pose_of(mo).ends)  -- tics_left
	pose_of_state = pose_of(mo);
	pose_of_frame = pose_of$result2;
	pose_of_ends = pose_of$result3;
	-- game.random_index = (game.random_index + 1) & 255  -- random in randomness.py
	game$random_index = MOD(game$random_index + 1, 256);
	-- set_tics(mo, max(tics_left(mo) - (random() & mask), 1))
	t = (SELECT ASCII_VAL(SUBSTRING(items FROM :game$random_index + 1 FOR 1)) FROM doom$rndtable$908b5291);
	tics = MAXVALUE(MAXVALUE(pose_of_ends - IIF(mo <= turn$counted, level$time + 1, level$time) + 1, -1) - BIN_AND(t, mask), 1);
	-- if mo.due <= IDLING:  -- wake
	IF (mo IS NOT DISTINCT FROM mobj$id) THEN mo_due = mobj$due;
	ELSE
	BEGIN
		FOR SELECT due FROM mobj WHERE id = :mo INTO mo_due DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	IF (mo_due <= -4) THEN
		-- _stop_idling(mo)
		stop_idling(mo);
	-- mo.state_ends = FOREVER if tics < 0 else min(next_countdown(mo) + tics - 1, MAXINT)  -- set_tics
	chosen = MINVALUE(IIF(mo <= turn$counted, level$time + 1, level$time) + tics - 1, 2147483647);
	IF (mo IS NOT DISTINCT FROM mobj$id) THEN mo_state_ends = mobj$state_ends;
	ELSE
	BEGIN
		FOR SELECT state_ends FROM mobj WHERE id = :mo INTO mo_state_ends DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	IF (mo_state_ends <> chosen) THEN
	BEGIN
		IF (mo IS DISTINCT FROM mobj$id) THEN open$mobj(mo);
		mobj$state_ends = chosen;
	END
	-- if mo.id != turn.running:  -- schedule
	IF (mo <> turn$running) THEN
		-- _schedule(mo)
		schedule_2(mo);
END

-- Work out when the thing next needs a turn.
-- def schedule(mo: Mobj) -> None:
DECLARE FUNCTION schedule (mo INTEGER) RETURNS BOOLEAN AS
BEGIN
	-- if mo.id != turn.running:
	IF (mo <> turn$running) THEN
		-- _schedule(mo)
		schedule_2(mo);
END

-- def _schedule(mo: Mobj) -> None:
DECLARE FUNCTION schedule_2 (mo INTEGER) RETURNS BOOLEAN AS
DECLARE int$2 INTEGER;
DECLARE mo_momx INTEGER;
DECLARE mo_momy INTEGER;
DECLARE mo_momz INTEGER;
DECLARE mo_floorz INTEGER;
DECLARE mo_ceilingz INTEGER;
DECLARE mo_height INTEGER;
DECLARE mo_flags INTEGER;
DECLARE mo_state_ends INTEGER;
DECLARE mo_due INTEGER;
DECLARE bool$2 BOOLEAN;
DECLARE soonest BIGINT;
BEGIN
	-- if mo.removed:
	IF (mo IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		int$2 = mobj$z;
		mo_momx = mobj$momx;
		mo_momy = mobj$momy;
		mo_momz = mobj$momz;
		mo_floorz = mobj$floorz;
		mo_ceilingz = mobj$ceilingz;
		mo_height = mobj$height;
		mo_flags = mobj$flags;
		mo_state_ends = mobj$state_ends;
		mo_due = mobj$due;
		bool$2 = mobj$removed;
	END
	ELSE
	BEGIN
		FOR SELECT z, momx, momy, momz, floorz, ceilingz, height, flags, state_ends, due, removed FROM mobj WHERE id = :mo INTO int$2, mo_momx, mo_momy, mo_momz, mo_floorz, mo_ceilingz, mo_height, mo_flags, mo_state_ends, mo_due, bool$2 DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	IF (bool$2) THEN
		RETURN NULL;
	-- return level.time + 1 if mo.id <= turn.counted else level.time  -- next_countdown
	soonest = IIF(mo <= turn$counted, level$time + 1, level$time);
	-- if EVERY_TURN or mo.momx or mo.momy or mo.momz or mo.flags & mf.SKULLFLY:  -- can_move
	IF (mo_momx <> 0 OR mo_momy <> 0 OR mo_momz <> 0 OR BIN_AND(mo_flags, 16777216) <> 0) THEN
		-- return True
		bool$2 = TRUE;
	-- if mo.z == mo.floorz:
	ELSE IF (int$2 = mo_floorz) THEN
		-- return False
		bool$2 = FALSE;
	ELSE
	BEGIN
		-- return not (hovering and mo.floorz < mo.z <= mo.ceilingz - mo.height)
		IF (BIN_AND(mo_flags, 16896) = 512) THEN bool$2 = mo_floorz < int$2 AND int$2 <= mo_ceilingz - mo_height;
		ELSE bool$2 = FALSE;
		bool$2 = NOT bool$2;
	END
	-- if can_move(mo):
	IF (bool$2) THEN
	BEGIN
		-- if mo.due <= IDLING:  -- wake
		IF (mo_due <= -4) THEN
			-- _stop_idling(mo)
			stop_idling(mo);
		-- set_due(mo, soonest)
		int$2 = soonest;
		-- if mo.due != due:  -- set_due
		IF (mo IS NOT DISTINCT FROM mobj$id) THEN mo_due = mobj$due;
		ELSE
		BEGIN
			FOR SELECT due FROM mobj WHERE id = :mo INTO mo_due DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
		END
		IF (mo_due <> int$2) THEN
		BEGIN
			-- mo.due = due
			IF (mo IS DISTINCT FROM mobj$id) THEN open$mobj(mo);
			mobj$due = int$2;
			mobj$due$changed = TRUE;
			-- if mo.id > turn.counted and mo.id != turn.running:
			IF (mo > turn$counted AND mo <> turn$running) THEN
				-- turn.things_changed = True
				turn$things_changed = TRUE;
		END
	END
	-- elif mo.due > IDLING:
	ELSE IF (mo_due > -4) THEN
	BEGIN
		-- waits_to_respawn = game.respawn and mo.flags & mf.COUNTKILL != 0
		bool$2 = game$respawn AND BIN_AND(mo_flags, 4194304) <> 0;
		-- set_due(mo, mo.state_ends if mo.state_ends >= soonest else soonest if waits_to_respawn else NEVER)
		int$2 = IIF(mo_state_ends >= soonest, mo_state_ends, IIF(bool$2, soonest, -1));
		-- set_due, as above
		IF (mo_due <> int$2) THEN
		BEGIN
			IF (mo IS DISTINCT FROM mobj$id) THEN open$mobj(mo);
			mobj$due = int$2;
			mobj$due$changed = TRUE;
			IF (mo > turn$counted AND mo <> turn$running) THEN
				turn$things_changed = TRUE;
		END
	END
END
