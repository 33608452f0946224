-- Written by `doomc build`. Do not edit: change the Python and build again.
-- The functions of world/ticker.py, in doom$core. It does not load alone: see 0_index.sql.

-- P_Ticker.
-- def run_level() -> None:
DECLARE FUNCTION run_level (depth INTEGER) RETURNS BOOLEAN AS
DECLARE player INTEGER;
BEGIN
	-- for player in Player.all():
	FOR SELECT id FROM player PLAN (player ORDER player$id) ORDER BY id INTO player DO
	BEGIN
		-- return self.present >> player & 1 != 0  -- has in schema/globals.py
		IF (player < 0) THEN EXCEPTION doom$error 'ValueError: negative shift count';
		-- if game.has(player.id):
		IF (MOD(BIN_SHR(game$present, MINVALUE(player, 63)), 2) <> 0) THEN
			-- run_player(player)
			run_player(player, depth + 1);
	END
	-- _run_thinkers()
	run_thinkers(depth + 1);
	-- turn.counted = MAXINT
	turn$counted = 2147483647;
	-- release_buttons()
	release_buttons();
	-- if game.mode is Mode.ALTDEATH:
	IF (game$mode = 2) THEN
		-- respawn_specials()
		respawn_specials();
	-- turn.counted = 0
	turn$counted = 0;
	-- level.time += 1
	level$time = level$time + 1;
	-- if level.time == game.time_limit:
	IF (level$time = game$time_limit) THEN
	BEGIN
		-- game.secret_exit = False  -- exit_level in flow/exits.py
		game$secret_exit = FALSE;
		-- game.pending = Pending.COMPLETE_LEVEL
		game$pending = 2;
	END
	-- if level.time % COLLECT_INTERVAL == 0:
	IF (BIN_AND(level$time, 255) = 0) THEN
		-- collect_garbage()
		collect_garbage();
END

-- P_RunThinkers: run each thing and sector thinker that is due, oldest first.
-- def _run_thinkers() -> None:
DECLARE FUNCTION run_thinkers (depth INTEGER) RETURNS BOOLEAN AS
DECLARE timed INTEGER;
DECLARE continuous INTEGER;
DECLARE last_thinker INTEGER;
DECLARE holds$2 BOOLEAN;
DECLARE thinker INTEGER;
DECLARE chosen INTEGER;
BEGIN
	-- return next((each for each in Thinker.where(due=level.time) if each.id > last), None)  -- _next_timed
	IF (thinker$due$changed) THEN close$thinker();
	FOR SELECT id FROM thinker WHERE due = :level$time AND id > 0 PLAN (thinker ORDER thinker$due) ORDER BY due, id FETCH FIRST ROW ONLY INTO timed DO LEAVE;
	IF (ROW_COUNT = 0) THEN timed = NULL;
	-- return next((each for each in Thinker.where(due=EVERY_TIC) if each.id > last and each.after >= last_serial), None )  -- _next_continuous
	IF (thinker$due$changed) THEN close$thinker();
	FOR SELECT id FROM thinker WHERE due = -2 AND id > 0 AND after >= 0 PLAN (thinker ORDER thinker$due) ORDER BY due, id FETCH FIRST ROW ONLY INTO continuous DO LEAVE;
	IF (ROW_COUNT = 0) THEN continuous = NULL;
	-- last_thinker = 0
	last_thinker = 0;
	-- turn.things_changed = True
	turn$things_changed = TRUE;
	-- while True:
	WHILE (TRUE) DO
	BEGIN
		-- thinker = (timed if continuous is None or (timed is not None and timed.id < continuous.id) else continuous )
		IF (continuous IS NOT NULL) THEN holds$2 = timed IS NOT NULL AND timed < continuous;
		ELSE holds$2 = TRUE;
		thinker = IIF(holds$2, timed, continuous);
		-- after = MAXINT if thinker is None else thinker.after
		IF (thinker IS NULL) THEN chosen = 2147483647;
		ELSE IF (thinker IS NOT DISTINCT FROM thinker$id) THEN chosen = thinker$after;
		ELSE
		BEGIN
			FOR SELECT after FROM thinker WHERE id = :thinker INTO chosen DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: thinker';
		END
		-- turn.thinkers_changed = False
		turn$thinkers_changed = FALSE;
		-- _run_things(after)
		run_things(chosen, depth + 1);
		-- if not turn.thinkers_changed:
		IF (NOT turn$thinkers_changed) THEN
		BEGIN
			-- if thinker is None:
			IF (thinker IS NULL) THEN
				RETURN NULL;
			-- last_thinker = thinker.id
			last_thinker = thinker;
			-- turn.counted = after
			turn$counted = chosen;
			-- _run_thinker(thinker)
			run_thinker(thinker, depth + 1);
		END
		-- if turn.thinkers_changed or thinker is timed:
		IF (turn$thinkers_changed OR thinker IS NOT DISTINCT FROM timed) THEN
		BEGIN
			-- _next_timed, as above
			IF (thinker$due$changed) THEN close$thinker();
			FOR SELECT id FROM thinker WHERE due = :level$time AND id > :last_thinker PLAN (thinker ORDER thinker$due) ORDER BY due, id FETCH FIRST ROW ONLY INTO timed DO LEAVE;
			IF (ROW_COUNT = 0) THEN timed = NULL;
		END
		-- if turn.thinkers_changed or thinker is continuous:
		IF (turn$thinkers_changed OR thinker IS NOT DISTINCT FROM continuous) THEN
		BEGIN
			-- _next_continuous, as above
			IF (thinker$due$changed) THEN close$thinker();
			FOR SELECT id FROM thinker WHERE due = -2 AND id > :last_thinker AND after >= :turn$counted PLAN (thinker ORDER thinker$due) ORDER BY due, id FETCH FIRST ROW ONLY INTO continuous DO LEAVE;
			IF (ROW_COUNT = 0) THEN continuous = NULL;
		END
	END
END

-- Run the things with ids up to `last_serial`, stopping early if one changes the sector thinkers.
-- def _run_things(last_serial: i32) -> None:
DECLARE FUNCTION run_things (last_serial INTEGER, depth INTEGER) RETURNS BOOLEAN AS
DECLARE next_thing_result INTEGER;
DECLARE remainder INTEGER;
DECLARE due$3 INTEGER;
DECLARE next_thing_result$2 INTEGER;
DECLARE holds BOOLEAN;
DECLARE remainder$2 INTEGER;
DECLARE due$4 INTEGER;
DECLARE next_thing_result$3 INTEGER;
DECLARE next_thing_result$4 INTEGER;
BEGIN
	-- while not turn.thinkers_changed:
	WHILE (NOT turn$thinkers_changed) DO
	BEGIN
		-- if turn.things_changed:
		IF (turn$things_changed) THEN
		BEGIN
			-- turn.things_changed = False
			turn$things_changed = FALSE;
			-- return next((mo for mo in Mobj.where(due=due) if mo.id > turn.counted), None)  -- _next_thing
			IF (mobj$due$changed) THEN close$mobj();
			FOR SELECT id FROM mobj WHERE due = :level$time AND id > :turn$counted PLAN (mobj ORDER mobj$due) ORDER BY due, id FETCH FIRST ROW ONLY INTO next_thing_result DO LEAVE;
			IF (ROW_COUNT = 0) THEN next_thing_result = NULL;
			-- next_things.due = _next_thing(level.time)
			next_things$due = next_thing_result;
			-- next_things.looker = _next_thing(look_due(level.time))
			remainder = MOD(level$time, 10);
			due$3 = -5 - (remainder + IIF(remainder < 0, 10, 0));
			-- _next_thing, as above
			IF (mobj$due$changed) THEN close$mobj();
			FOR SELECT id FROM mobj WHERE due = :due$3 AND id > :turn$counted PLAN (mobj ORDER mobj$due) ORDER BY due, id FETCH FIRST ROW ONLY INTO next_thing_result$2 DO LEAVE;
			IF (ROW_COUNT = 0) THEN next_thing_result$2 = NULL;
			-- next_things.looker = _next_thing(look_due(level.time))
			next_things$looker = next_thing_result$2;
		END
		-- if looker is not None and looker.id <= last_serial and (due is None or looker.id < due.id):
		IF (next_things$looker IS NOT NULL AND next_things$looker <= last_serial) THEN holds = next_things$due IS NULL OR next_things$looker < next_things$due;
		ELSE holds = FALSE;
		IF (holds) THEN
		BEGIN
			-- _run_look(looker)
			IF (next_things$looker IS NULL) THEN EXCEPTION doom$error 'OverflowError: None is not Mobj';
			-- turn.counted = mo.id  -- _run_look
			turn$counted = next_things$looker;
			-- look(mo)
			A_Look(next_things$looker, depth + 1);
			-- next_things.looker = _next_thing(look_due(level.time))
			remainder$2 = MOD(level$time, 10);
			due$4 = -5 - (remainder$2 + IIF(remainder$2 < 0, 10, 0));
			-- _next_thing, as above
			IF (mobj$due$changed) THEN close$mobj();
			FOR SELECT id FROM mobj WHERE due = :due$4 AND id > :next_things$looker PLAN (mobj ORDER mobj$due) ORDER BY due, id FETCH FIRST ROW ONLY INTO next_thing_result$3 DO LEAVE;
			IF (ROW_COUNT = 0) THEN next_thing_result$3 = NULL;
			-- next_things.looker = _next_thing(look_due(level.time))
			next_things$looker = next_thing_result$3;
		END
		-- elif due is not None and due.id <= last_serial:
		ELSE IF (next_things$due IS NOT NULL AND next_things$due <= last_serial) THEN
		BEGIN
			-- _mobj_thinker(due)
			mobj_thinker(next_things$due, depth + 1);
			-- _next_thing, as above
			IF (mobj$due$changed) THEN close$mobj();
			FOR SELECT id FROM mobj WHERE due = :level$time AND id > :turn$counted PLAN (mobj ORDER mobj$due) ORDER BY due, id FETCH FIRST ROW ONLY INTO next_thing_result$4 DO LEAVE;
			IF (ROW_COUNT = 0) THEN next_thing_result$4 = NULL;
			-- next_things.due = _next_thing(level.time)
			next_things$due = next_thing_result$4;
		END
		ELSE
			RETURN NULL;
	END
END

-- def _run_thinker(thinker: Thinker) -> None:
DECLARE FUNCTION run_thinker (thinker INTEGER, depth INTEGER) RETURNS BOOLEAN AS
DECLARE thinker_machine INTEGER;
BEGIN
	-- match thinker.machine:
	IF (thinker IS NOT DISTINCT FROM thinker$id) THEN thinker_machine = thinker$machine;
	ELSE
	BEGIN
		FOR SELECT machine FROM thinker WHERE id = :thinker INTO thinker_machine DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: thinker';
	END
	-- case Machine.GLOW:
	IF (thinker_machine = 8) THEN
		-- lights.glow(thinker)
		glow(thinker);
	-- case Machine.STROBE:
	ELSE IF (thinker_machine = 7) THEN
		-- lights.strobe_flash(thinker)
		strobe_flash(thinker);
	-- case Machine.FLASH:
	ELSE IF (thinker_machine = 6) THEN
		-- lights.light_flash(thinker)
		light_flash(thinker);
	-- case Machine.FIRE:
	ELSE IF (thinker_machine = 5) THEN
		-- lights.fire_flicker(thinker)
		fire_flicker(thinker);
	-- case Machine.DOOR:  -- _run_mover
	ELSE IF (thinker_machine = 1) THEN
		-- doors.door_think(mover)
		door_think(thinker, depth + 1);
	-- case Machine.LIFT:
	ELSE IF (thinker_machine = 2) THEN
		-- plats.plat_think(mover)
		plat_think(thinker, depth + 1);
	-- case Machine.FLOOR:
	ELSE IF (thinker_machine = 3) THEN
		-- floors.floor_think(mover)
		floor_think(thinker, depth + 1);
	ELSE
		-- ceilings.ceiling_think(mover)
		ceiling_think(thinker, depth + 1);
END

-- P_MobjThinker.
-- def _mobj_thinker(mo: Mobj) -> None:
DECLARE FUNCTION mobj_thinker (mo INTEGER, depth INTEGER) RETURNS BOOLEAN AS
DECLARE mo_z INTEGER;
DECLARE mo_momz INTEGER;
DECLARE mo_floorz INTEGER;
DECLARE mo_removed BOOLEAN;
DECLARE mo_flags INTEGER;
DECLARE mo_next_state INTEGER;
DECLARE mo_state_ends INTEGER;
BEGIN
	-- mo.due = NEVER
	IF (mo IS DISTINCT FROM mobj$id) THEN open$mobj(mo);
	mobj$due = -1;
	mobj$due$changed = TRUE;
	-- turn.running = mo.id
	turn$running = mo;
	-- turn.counted = mo.id - 1
	turn$counted = mo - 1;
	-- if mo.momx or mo.momy or mo.flags & mf.SKULLFLY:
	IF (mobj$momx <> 0 OR mobj$momy <> 0 OR BIN_AND(mobj$flags, 16777216) <> 0) THEN
		-- xy_movement(mo)
		xy_movement(mo, depth + 1);
	-- if (mo.z != mo.floorz or mo.momz) and not mo.removed:
	IF (mo IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		mo_z = mobj$z;
		mo_momz = mobj$momz;
		mo_floorz = mobj$floorz;
		mo_removed = mobj$removed;
	END
	ELSE
	BEGIN
		FOR SELECT z, momz, floorz, removed FROM mobj WHERE id = :mo INTO mo_z, mo_momz, mo_floorz, mo_removed DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	IF (mo_z = mo_floorz) THEN
	BEGIN
		IF (mo_momz <> 0 AND NOT mo_removed) THEN
			-- z_movement(mo)
			z_movement(mo, depth + 1);
	END
	-- if (mo.z != mo.floorz or mo.momz) and not mo.removed:
	ELSE IF (NOT mo_removed) THEN
		-- z_movement(mo)
		z_movement(mo, depth + 1);
	-- turn.counted = mo.id
	turn$counted = mo;
	-- if not mo.removed:
	IF (mo IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		mo_flags = mobj$flags;
		mo_next_state = mobj$next_state;
		mo_state_ends = mobj$state_ends;
		mo_removed = mobj$removed;
	END
	ELSE
	BEGIN
		FOR SELECT flags, next_state, state_ends, removed FROM mobj WHERE id = :mo INTO mo_flags, mo_next_state, mo_state_ends, mo_removed DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	IF (NOT mo_removed) THEN
	BEGIN
		-- if mo.state_ends == level.time:
		IF (mo_state_ends = level$time) THEN
			-- set_state(mo, mo.next_state)
			set_state(mo, mo_next_state, depth + 1);
		-- elif game.respawn and mo.state_ends < level.time - 1 and mo.flags & mf.COUNTKILL:
		ELSE IF (game$respawn AND mo_state_ends < level$time - 1 AND BIN_AND(mo_flags, 4194304) <> 0) THEN
			-- nightmare_respawn(mo)
			nightmare_respawn(mo, depth + 1);
	END
	-- end_turn(mo)
	end_turn(mo);
END
