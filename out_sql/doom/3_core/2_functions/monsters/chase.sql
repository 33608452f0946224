-- Written by `doomc build`. Do not edit: change the Python and build again.
-- The functions of monsters/chase.py, in doom$core. It does not load alone: see 0_index.sql.

-- P_Move: take a step, or float toward a gap, or open a door. Returns False if blocked.
-- def move(actor: Mobj) -> bool:
DECLARE FUNCTION P_Move (actor INTEGER, depth INTEGER) RETURNS BOOLEAN AS
DECLARE int$2 INTEGER;
DECLARE int$3 INTEGER;
DECLARE int$4 INTEGER;
DECLARE int$5 INTEGER;
DECLARE chosen INTEGER;
DECLARE bool$2 BOOLEAN;
DECLARE use_special_line_result BOOLEAN;
BEGIN
	-- if actor.movedir == NO_DIRECTION:
	IF (actor IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		int$2 = mobj$type;
		int$3 = mobj$x;
		int$4 = mobj$y;
		int$5 = mobj$movedir;
	END
	ELSE
	BEGIN
		FOR SELECT type, x, y, movedir FROM mobj WHERE id = :actor INTO int$2, int$3, int$4, int$5 DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	IF (int$5 = 8) THEN
		RETURN FALSE;
	-- return _FAST_SPEED if game.fast and mo.type in _FAST_MISSILES else mo.info.speed  -- speed_of in world/missiles.py
	IF (game$fast AND int$2 IN (16, 31, 32)) THEN chosen = 1310720;
	ELSE
	BEGIN
		-- return info.MobjInfo.get(self.type)  -- info in schema/things.py
		FOR SELECT speed FROM mobj_info WHERE id = :int$2 INTO chosen DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj_info';
	END
	-- if try_move(actor, x, y):
	bool$2 = P_TryMove(actor, BIN_SHR(BIN_SHL(int$3 + chosen * CAST(SUBSTRING(_octets ' 65536 47000     0-47000-65536-47000     0 47000' FROM CAST(IIF(int$5 < 8, int$5, doom$index(int$5, 8)) AS INTEGER) * 6 + 1 FOR 6) AS INTEGER), 32), 32), BIN_SHR(BIN_SHL(int$4 + chosen * CAST(SUBSTRING(_octets '     0 47000 65536 47000     0-47000-65536-47000' FROM CAST(IIF(int$5 < 8, int$5, doom$index(int$5, 8)) AS INTEGER) * 6 + 1 FOR 6) AS INTEGER), 32), 32), depth + 1);
	IF (bool$2) THEN
	BEGIN
		-- actor.flags &= ~mf.INFLOAT
		IF (actor IS NOT DISTINCT FROM mobj$id) THEN
		BEGIN
			int$2 = mobj$z;
			int$3 = mobj$floorz;
			int$4 = mobj$flags;
		END
		ELSE
		BEGIN
			FOR SELECT z, floorz, flags FROM mobj WHERE id = :actor INTO int$2, int$3, int$4 DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
		END
		int$5 = BIN_AND(int$4, -2097153);
		IF (int$4 <> int$5) THEN
		BEGIN
			int$4 = int$5;
			IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
			mobj$flags = int$5;
			mobj$flags$changed = TRUE;
		END
		-- if not actor.flags & mf.FLOAT:
		IF (BIN_AND(int$4, 16384) = 0) THEN
		BEGIN
			-- actor.z = actor.floorz
			IF (int$2 <> int$3) THEN
			BEGIN
				IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
				mobj$z = int$3;
				mobj$z$changed = TRUE;
			END
		END
		RETURN TRUE;
	END
	-- if actor.flags & mf.FLOAT and tm.float_ok:
	IF (actor IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		int$2 = mobj$z;
		int$4 = mobj$flags;
	END
	ELSE
	BEGIN
		FOR SELECT z, flags FROM mobj WHERE id = :actor INTO int$2, int$4 DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	IF (BIN_AND(int$4, 16384) <> 0 AND position_check$float_ok) THEN
	BEGIN
		-- actor.flags |= mf.INFLOAT
		IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
		mobj$z = BIN_SHR(BIN_SHL(int$2 + IIF(int$2 < position_check$floor_z, 262144, -262144), 32), 32);
		mobj$flags = BIN_OR(int$4, 2097152);
		mobj$z$changed = TRUE;
		mobj$flags$changed = TRUE;
		-- if mo.id != turn.running:  -- schedule in world/clock.py
		IF (actor <> turn$running) THEN
			-- _schedule(mo)
			schedule_2(actor);
		RETURN TRUE;
	END
	-- opened = False
	bool$2 = FALSE;
	-- while tm.spechit:
	WHILE (OCTET_LENGTH(position_check$spechit) <> 0) DO
	BEGIN
		-- actor.movedir = NO_DIRECTION
		IF (actor IS NOT DISTINCT FROM mobj$id) THEN int$5 = mobj$movedir;
		ELSE
		BEGIN
			FOR SELECT movedir FROM mobj WHERE id = :actor INTO int$5 DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
		END
		IF (int$5 <> 8) THEN
		BEGIN
			IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
			mobj$movedir = 8;
		END
		-- if use_special_line(tm.spechit.pop(), False, actor):
		int$2 = OCTET_LENGTH(position_check$spechit) / 11;
		int$2 = IIF(int$2 + -1 >= 0, int$2 + -1, doom$index(-1, int$2));
		int$3 = CAST(SUBSTRING(position_check$spechit FROM int$2 * 11 + 1 FOR 11) AS INTEGER);
		position_check$spechit = SUBSTRING(position_check$spechit FROM 1 FOR int$2 * 11);
		use_special_line_result = use_special_line(int$3, FALSE, actor);
		IF (use_special_line_result) THEN
			-- opened = True
			bool$2 = TRUE;
	END
	-- return opened
	RETURN bool$2;
END

-- P_NewChaseDir: pick a new direction to walk in.
-- def _choose_direction(actor: Mobj, target: Mobj) -> None:
DECLARE FUNCTION choose_direction (actor INTEGER, target INTEGER, depth INTEGER) RETURNS BOOLEAN AS
DECLARE floor INTEGER;
DECLARE inherited BIGINT;
DECLARE actor_x INTEGER;
DECLARE actor_y INTEGER;
DECLARE actor_movedir INTEGER;
DECLARE old_direction INTEGER;
DECLARE turnaround INTEGER;
DECLARE target_x INTEGER;
DECLARE target_y INTEGER;
DECLARE dx INTEGER;
DECLARE dy INTEGER;
DECLARE toward_result$3 INTEGER;
DECLARE toward_result$4 INTEGER;
DECLARE first INTEGER;
DECLARE second_ INTEGER;
DECLARE northward INTEGER;
DECLARE southward INTEGER;
DECLARE diagonal INTEGER;
DECLARE P_Move_result BOOLEAN;
DECLARE movecount INTEGER;
DECLARE actor_movecount INTEGER;
DECLARE P_Move_result$2 BOOLEAN;
DECLARE movecount$2 INTEGER;
DECLARE P_Move_result$3 BOOLEAN;
DECLARE movecount$3 INTEGER;
DECLARE P_Move_result$4 BOOLEAN;
DECLARE movecount$4 INTEGER;
DECLARE anticlockwise INTEGER;
DECLARE step INTEGER;
DECLARE steady BOOLEAN;
DECLARE direction INTEGER;
DECLARE P_Move_result$5 BOOLEAN;
DECLARE movecount$5 INTEGER;
DECLARE P_Move_result$6 BOOLEAN;
DECLARE movecount$6 INTEGER;
DECLARE rndtable$page CURSOR FOR (SELECT items FROM doom$rndtable$908b5291);
BEGIN
	floor = heap$newest;
	inherited = heap$held;
	-- old_direction = actor.movedir
	IF (actor IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		actor_x = mobj$x;
		actor_y = mobj$y;
		actor_movedir = mobj$movedir;
	END
	ELSE
	BEGIN
		FOR SELECT x, y, movedir FROM mobj WHERE id = :actor INTO actor_x, actor_y, actor_movedir DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	old_direction = actor_movedir;
	-- turnaround = NO_DIRECTION if old_direction == NO_DIRECTION else (old_direction + 4) % 8
	turnaround = IIF(actor_movedir = 8, 8, MOD(actor_movedir + 4, 8));
	-- dx, dy = Fixed(target.x - actor.x), Fixed(target.y - actor.y)
	IF (target IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		target_x = mobj$x;
		target_y = mobj$y;
	END
	ELSE
	BEGIN
		FOR SELECT x, y FROM mobj WHERE id = :target INTO target_x, target_y DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	dx = BIN_SHR(BIN_SHL(target_x - actor_x, 32), 32);
	dy = BIN_SHR(BIN_SHL(target_y - actor_y, 32), 32);
	-- if distance > _CLOSE_ENOUGH:  -- _toward
	toward_result$3 = IIF(dx > 655360, 0, IIF(dx < -655360, 4, 8));
	toward_result$4 = IIF(dy > 655360, 2, IIF(dy < -655360, 6, 8));
	-- first, second = _toward(dx, EAST, WEST), _toward(dy, NORTH, SOUTH)
	first = toward_result$3;
	second_ = toward_result$4;
	-- if first != NO_DIRECTION and second != NO_DIRECTION:
	IF (toward_result$3 <> 8 AND toward_result$4 <> 8) THEN
	BEGIN
		-- northward = NORTHEAST if dx > 0 else NORTHWEST
		northward = IIF(dx > 0, 1, 3);
		-- southward = SOUTHEAST if dx > 0 else SOUTHWEST
		southward = IIF(dx > 0, 7, 5);
		-- diagonal = southward if dy < 0 else northward
		diagonal = IIF(dy < 0, southward, northward);
		-- if diagonal != turnaround and _set_off(actor, diagonal):
		IF (diagonal <> turnaround) THEN
		BEGIN
			-- actor.movedir = direction  -- _set_off
			IF (actor_movedir <> diagonal) THEN
			BEGIN
				IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
				mobj$movedir = diagonal;
			END
			-- if not move(actor):
			P_Move_result = P_Move(actor, depth + 1);
			IF (P_Move_result) THEN
			BEGIN
				-- game.random_index = (game.random_index + 1) & 255  -- random in randomness.py
				game$random_index = MOD(game$random_index + 1, 256);
				-- actor.movecount = random() & 15  -- _set_off
				movecount = MOD((SELECT ASCII_VAL(SUBSTRING(items FROM :game$random_index + 1 FOR 1)) FROM doom$rndtable$908b5291), 16);
				IF (actor IS NOT DISTINCT FROM mobj$id) THEN actor_movecount = mobj$movecount;
				ELSE
				BEGIN
					FOR SELECT movecount FROM mobj WHERE id = :actor INTO actor_movecount DO LEAVE;
					IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
				END
				IF (actor_movecount <> movecount) THEN
				BEGIN
					IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
					mobj$movecount = movecount;
				END
				RETURN NULL;
			END
		END
	END
	-- random, as above
	game$random_index = MOD(game$random_index + 1, 256);
	-- if random() > 200 or abs(dy) > abs(dx):
	IF ((SELECT ASCII_VAL(SUBSTRING(items FROM :game$random_index + 1 FOR 1)) FROM doom$rndtable$908b5291) > 200 OR ABS(dy) > ABS(dx)) THEN
	BEGIN
		-- first, second = second, first
		first = toward_result$4;
		second_ = toward_result$3;
	END
	-- if first != NO_DIRECTION and first != turnaround and _set_off(actor, first):
	IF (first <> 8 AND first <> turnaround) THEN
	BEGIN
		-- _set_off, as above
		IF (actor IS NOT DISTINCT FROM mobj$id) THEN actor_movedir = mobj$movedir;
		ELSE
		BEGIN
			FOR SELECT movedir FROM mobj WHERE id = :actor INTO actor_movedir DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
		END
		IF (actor_movedir <> first) THEN
		BEGIN
			IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
			mobj$movedir = first;
		END
		P_Move_result$2 = P_Move(actor, depth + 1);
		IF (P_Move_result$2) THEN
		BEGIN
			-- random, as above
			game$random_index = MOD(game$random_index + 1, 256);
			-- _set_off, as above
			movecount$2 = MOD((SELECT ASCII_VAL(SUBSTRING(items FROM :game$random_index + 1 FOR 1)) FROM doom$rndtable$908b5291), 16);
			IF (actor IS NOT DISTINCT FROM mobj$id) THEN actor_movecount = mobj$movecount;
			ELSE
			BEGIN
				FOR SELECT movecount FROM mobj WHERE id = :actor INTO actor_movecount DO LEAVE;
				IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
			END
			IF (actor_movecount <> movecount$2) THEN
			BEGIN
				IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
				mobj$movecount = movecount$2;
			END
			RETURN NULL;
		END
	END
	-- if second != NO_DIRECTION and second != turnaround and _set_off(actor, second):
	IF (second_ <> 8 AND second_ <> turnaround) THEN
	BEGIN
		-- _set_off, as above
		IF (actor IS NOT DISTINCT FROM mobj$id) THEN actor_movedir = mobj$movedir;
		ELSE
		BEGIN
			FOR SELECT movedir FROM mobj WHERE id = :actor INTO actor_movedir DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
		END
		IF (actor_movedir <> second_) THEN
		BEGIN
			IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
			mobj$movedir = second_;
		END
		P_Move_result$3 = P_Move(actor, depth + 1);
		IF (P_Move_result$3) THEN
		BEGIN
			-- random, as above
			game$random_index = MOD(game$random_index + 1, 256);
			-- _set_off, as above
			movecount$3 = MOD((SELECT ASCII_VAL(SUBSTRING(items FROM :game$random_index + 1 FOR 1)) FROM doom$rndtable$908b5291), 16);
			IF (actor IS NOT DISTINCT FROM mobj$id) THEN actor_movecount = mobj$movecount;
			ELSE
			BEGIN
				FOR SELECT movecount FROM mobj WHERE id = :actor INTO actor_movecount DO LEAVE;
				IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
			END
			IF (actor_movecount <> movecount$3) THEN
			BEGIN
				IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
				mobj$movecount = movecount$3;
			END
			RETURN NULL;
		END
	END
	-- if old_direction != NO_DIRECTION and _set_off(actor, old_direction):
	IF (old_direction <> 8) THEN
	BEGIN
		-- _set_off, as above
		IF (actor IS NOT DISTINCT FROM mobj$id) THEN actor_movedir = mobj$movedir;
		ELSE
		BEGIN
			FOR SELECT movedir FROM mobj WHERE id = :actor INTO actor_movedir DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
		END
		IF (actor_movedir <> old_direction) THEN
		BEGIN
			IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
			mobj$movedir = old_direction;
		END
		P_Move_result$4 = P_Move(actor, depth + 1);
		IF (P_Move_result$4) THEN
		BEGIN
			-- random, as above
			game$random_index = MOD(game$random_index + 1, 256);
			-- _set_off, as above
			movecount$4 = MOD((SELECT ASCII_VAL(SUBSTRING(items FROM :game$random_index + 1 FOR 1)) FROM doom$rndtable$908b5291), 16);
			IF (actor IS NOT DISTINCT FROM mobj$id) THEN actor_movecount = mobj$movecount;
			ELSE
			BEGIN
				FOR SELECT movecount FROM mobj WHERE id = :actor INTO actor_movecount DO LEAVE;
				IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
			END
			IF (actor_movecount <> movecount$4) THEN
			BEGIN
				IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
				mobj$movecount = movecount$4;
			END
			RETURN NULL;
		END
	END
	-- random, as above
	game$random_index = MOD(game$random_index + 1, 256);
	-- anticlockwise = random() & 1
	anticlockwise = MOD((SELECT ASCII_VAL(SUBSTRING(items FROM :game$random_index + 1 FOR 1)) FROM doom$rndtable$908b5291), 2);
	-- for step in range(8):
	step = 0;
	steady = anticlockwise <> 0;
	OPEN rndtable$page; FETCH rndtable$page;
	WHILE (step < 8) DO
	BEGIN
		IF (heap$held > BIN_SHL(MAXVALUE(inherited, heap$survived), 1) + 2000) THEN heap$collect(floor);
		-- direction = step if anticlockwise else SOUTHEAST - step
		direction = IIF(steady, step, 7 - step);
		-- if direction != turnaround and _set_off(actor, direction):
		IF (direction <> turnaround) THEN
		BEGIN
			-- _set_off, as above
			IF (actor IS NOT DISTINCT FROM mobj$id) THEN actor_movedir = mobj$movedir;
			ELSE
			BEGIN
				FOR SELECT movedir FROM mobj WHERE id = :actor INTO actor_movedir DO LEAVE;
				IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
			END
			IF (actor_movedir <> direction) THEN
			BEGIN
				IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
				mobj$movedir = direction;
			END
			P_Move_result$5 = P_Move(actor, depth + 1);
			IF (P_Move_result$5) THEN
			BEGIN
				-- random, as above
				game$random_index = MOD(game$random_index + 1, 256);
				-- _set_off, as above
				movecount$5 = MOD(ASCII_VAL(SUBSTRING(rndtable$page.items FROM game$random_index + 1 FOR 1)), 16);
				IF (actor IS NOT DISTINCT FROM mobj$id) THEN actor_movecount = mobj$movecount;
				ELSE
				BEGIN
					FOR SELECT movecount FROM mobj WHERE id = :actor INTO actor_movecount DO LEAVE;
					IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
				END
				IF (actor_movecount <> movecount$5) THEN
				BEGIN
					IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
					mobj$movecount = movecount$5;
				END
				RETURN NULL;
			END
		END
		-- for step in range(8):
		step = step + 1;
	END
	-- if turnaround == NO_DIRECTION or not _set_off(actor, turnaround):
	IF (turnaround <> 8) THEN
	BEGIN
		-- _set_off, as above
		IF (actor IS NOT DISTINCT FROM mobj$id) THEN actor_movedir = mobj$movedir;
		ELSE
		BEGIN
			FOR SELECT movedir FROM mobj WHERE id = :actor INTO actor_movedir DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
		END
		IF (actor_movedir <> turnaround) THEN
		BEGIN
			IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
			mobj$movedir = turnaround;
		END
		P_Move_result$6 = P_Move(actor, depth + 1);
		IF (NOT P_Move_result$6) THEN
		BEGIN
			-- actor.movedir = NO_DIRECTION
			IF (actor IS NOT DISTINCT FROM mobj$id) THEN actor_movedir = mobj$movedir;
			ELSE
			BEGIN
				FOR SELECT movedir FROM mobj WHERE id = :actor INTO actor_movedir DO LEAVE;
				IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
			END
			IF (actor_movedir <> 8) THEN
			BEGIN
				IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
				mobj$movedir = 8;
			END
		END
		ELSE
		BEGIN
			-- random, as above
			game$random_index = MOD(game$random_index + 1, 256);
			-- _set_off, as above
			movecount$6 = MOD((SELECT ASCII_VAL(SUBSTRING(items FROM :game$random_index + 1 FOR 1)) FROM doom$rndtable$908b5291), 16);
			IF (actor IS NOT DISTINCT FROM mobj$id) THEN actor_movecount = mobj$movecount;
			ELSE
			BEGIN
				FOR SELECT movecount FROM mobj WHERE id = :actor INTO actor_movecount DO LEAVE;
				IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
			END
			IF (actor_movecount <> movecount$6) THEN
			BEGIN
				IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
				mobj$movecount = movecount$6;
			END
		END
	END
	ELSE
	BEGIN
		-- actor.movedir = NO_DIRECTION
		IF (actor IS NOT DISTINCT FROM mobj$id) THEN actor_movedir = mobj$movedir;
		ELSE
		BEGIN
			FOR SELECT movedir FROM mobj WHERE id = :actor INTO actor_movedir DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
		END
		IF (actor_movedir <> 8) THEN
		BEGIN
			IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
			mobj$movedir = 8;
		END
	END
END

-- A_Chase: attack the target if possible, or else walk toward it.
-- def chase(actor: Mobj) -> None:
DECLARE FUNCTION A_Chase (actor INTEGER, depth INTEGER) RETURNS BOOLEAN AS
DECLARE int$2 INTEGER;
DECLARE actor_x INTEGER;
DECLARE actor_y INTEGER;
DECLARE long$2 BIGINT;
DECLARE int$3 INTEGER;
DECLARE int$4 INTEGER;
DECLARE actor_movecount INTEGER;
DECLARE int$5 INTEGER;
DECLARE actor_threshold INTEGER;
DECLARE actor_target INTEGER;
DECLARE long$3 BIGINT;
DECLARE actor_type_meleestate INTEGER;
DECLARE actor_type_missilestate INTEGER;
DECLARE actor_type_activesound INTEGER;
DECLARE bool$2 BOOLEAN;
DECLARE actor_target_type_radius INTEGER;
BEGIN
	IF (depth > 2000) THEN EXCEPTION doom$error 'RecursionError: maximum recursion depth exceeded';
	-- target = actor.target
	IF (actor IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		int$2 = mobj$type;
		actor_x = mobj$x;
		actor_y = mobj$y;
		long$2 = mobj$angle;
		int$3 = mobj$flags;
		int$4 = mobj$movedir;
		actor_movecount = mobj$movecount;
		int$5 = mobj$reactiontime;
		actor_threshold = mobj$threshold;
		actor_target = mobj$target;
	END
	ELSE
	BEGIN
		FOR SELECT type, x, y, angle, flags, movedir, movecount, reactiontime, threshold, target FROM mobj WHERE id = :actor INTO int$2, actor_x, actor_y, long$2, int$3, int$4, actor_movecount, int$5, actor_threshold, actor_target DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	-- if actor.reactiontime:
	IF (int$5 <> 0) THEN
	BEGIN
		-- actor.reactiontime = i32(actor.reactiontime - 1)
		IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
		mobj$reactiontime = BIN_SHR(BIN_SHL(int$5 - 1, 32), 32);
	END
	-- if actor.threshold:
	IF (actor_threshold <> 0) THEN
	BEGIN
		-- actor.threshold = 0 if target is None or target.health <= 0 else actor.threshold - 1
		IF (actor_target IS NOT NULL) THEN
		BEGIN
			IF (actor_target IS NOT DISTINCT FROM mobj$id) THEN int$5 = mobj$health;
			ELSE
			BEGIN
				FOR SELECT health FROM mobj WHERE id = :actor_target INTO int$5 DO LEAVE;
				IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
			END
			long$3 = IIF(int$5 <= 0, 0, actor_threshold - 1);
		END
		ELSE long$3 = 0;
		actor_threshold = long$3;
		IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
		mobj$threshold = actor_threshold;
		mobj$threshold$changed = TRUE;
	END
	-- if actor.movedir == NO_DIRECTION:  -- _turn_to_direction
	IF (int$4 <> 8) THEN
	BEGIN
		-- angle = actor.angle & 7 * ANG45
		long$2 = BIN_AND(long$2, 3758096384);
		-- delta = i32(angle - actor.movedir * ANG45)
		int$4 = BIN_SHR(BIN_SHL(long$2 - int$4 * 536870912, 32), 32);
		-- if delta:
		IF (int$4 <> 0) THEN
		BEGIN
			-- angle = Angle(angle - ANG45 if delta > 0 else angle + ANG45)
			long$2 = IIF(int$4 > 0, long$2 - 536870912, long$2 + 536870912);
			long$2 = BIN_AND(long$2, 4294967295);
		END
		-- actor.angle = angle
		IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
		mobj$angle = long$2;
	END
	-- return info.MobjInfo.get(self.type)  -- info in schema/things.py
	FOR SELECT spawnstate, attacksound, meleestate, missilestate, activesound FROM mobj_info WHERE id = :int$2 INTO int$4, int$5, actor_type_meleestate, actor_type_missilestate, actor_type_activesound DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj_info';
	-- if target is None or not target.flags & mf.SHOOTABLE:
	IF (actor_target IS NOT NULL) THEN
	BEGIN
		IF (actor_target IS NOT DISTINCT FROM mobj$id) THEN int$2 = mobj$flags;
		ELSE
		BEGIN
			FOR SELECT flags FROM mobj WHERE id = :actor_target INTO int$2 DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
		END
		IF (BIN_AND(int$2, 4) = 0) THEN
		BEGIN
			-- if not look_for_players(actor, True):
			bool$2 = look_for_players(actor, TRUE);
			IF (NOT bool$2) THEN
				-- set_state(actor, info.spawnstate)
				set_state(actor, int$4, depth + 1);
			RETURN NULL;
		END
	END
	ELSE
	BEGIN
		-- if not look_for_players(actor, True):
		bool$2 = look_for_players(actor, TRUE);
		IF (NOT bool$2) THEN
			-- set_state(actor, info.spawnstate)
			set_state(actor, int$4, depth + 1);
		RETURN NULL;
	END
	-- if actor.flags & mf.JUSTATTACKED:
	IF (BIN_AND(int$3, 128) <> 0) THEN
	BEGIN
		-- actor.flags &= ~mf.JUSTATTACKED
		IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
		mobj$flags = BIN_AND(int$3, -129);
		mobj$flags$changed = TRUE;
		-- if not game.fast:
		IF (NOT game$fast) THEN
			-- _choose_direction(actor, target)
			choose_direction(actor, actor_target, depth + 1);
		RETURN NULL;
	END
	-- if info.meleestate != st.NULL and check_melee_range(actor, target):
	IF (actor_type_meleestate <> 0) THEN
	BEGIN
		-- info, as above
		IF (actor_target IS NOT DISTINCT FROM mobj$id) THEN
		BEGIN
			int$2 = mobj$type;
			int$3 = mobj$x;
			int$4 = mobj$y;
		END
		ELSE
		BEGIN
			FOR SELECT type, x, y FROM mobj WHERE id = :actor_target INTO int$2, int$3, int$4 DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
		END
		FOR SELECT radius FROM mobj_info WHERE id = :int$2 INTO actor_target_type_radius DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj_info';
		-- abs_dx, abs_dy = abs(Fixed(dx)), abs(Fixed(dy))  -- approx_distance in maths.py
		long$2 = ABS(BIN_SHR(BIN_SHL(int$3 - actor_x, 32), 32));
		long$3 = ABS(BIN_SHR(BIN_SHL(int$4 - actor_y, 32), 32));
		-- return distance_between(actor, target) < reach and can_see(actor, target)  -- check_melee_range in monsters/senses.py
		IF (BIN_SHR(BIN_SHL(long$2 + long$3 - BIN_SHR(MINVALUE(long$2, long$3), 1), 32), 32) < actor_target_type_radius + 2883584) THEN
		BEGIN
			bool$2 = can_see(actor, actor_target);
			-- if info.meleestate != st.NULL and check_melee_range(actor, target):
			IF (bool$2) THEN
			BEGIN
				-- if sound != sfx.NONE:  -- _record in sound.py
				IF (int$5 <> 0) THEN
				BEGIN
					-- sounds.count += 1
					sounds$count = sounds$count + 1;
					-- Sound(id=sounds.count, sound=sound, origin=origin, x=x, y=y)
					INSERT INTO sound (id, sound, origin, x, y) VALUES (:sounds$count, :int$5, :actor, :actor_x, :actor_y);
				END
				-- set_state(actor, info.meleestate)
				set_state(actor, actor_type_meleestate, depth + 1);
				RETURN NULL;
			END
		END
	END
	-- if (info.missilestate != st.NULL and (game.fast or not actor.movecount) and check_missile_range(actor, target) ):
	IF (actor_type_missilestate <> 0) THEN
	BEGIN
		bool$2 = game$fast;
		IF (NOT game$fast) THEN bool$2 = actor_movecount = 0;
		IF (bool$2) THEN
		BEGIN
			bool$2 = check_missile_range(actor, actor_target);
			IF (bool$2) THEN
			BEGIN
				-- set_state(actor, info.missilestate)
				set_state(actor, actor_type_missilestate, depth + 1);
				-- actor.flags |= mf.JUSTATTACKED
				IF (actor IS NOT DISTINCT FROM mobj$id) THEN int$3 = mobj$flags;
				ELSE
				BEGIN
					FOR SELECT flags FROM mobj WHERE id = :actor INTO int$3 DO LEAVE;
					IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
				END
				IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
				mobj$flags = BIN_OR(int$3, 128);
				mobj$flags$changed = TRUE;
				RETURN NULL;
			END
		END
	END
	-- if game.netgame and not actor.threshold and not can_see(actor, target) and look_for_players(actor, True):
	IF (BIN_OR(game$present, game$departed) > 1 AND actor_threshold = 0) THEN
	BEGIN
		bool$2 = can_see(actor, actor_target);
		IF (NOT bool$2) THEN
		BEGIN
			bool$2 = look_for_players(actor, TRUE);
			IF (bool$2) THEN
				RETURN NULL;
		END
	END
	-- actor.movecount -= 1
	actor_movecount = actor_movecount - 1;
	IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
	mobj$movecount = actor_movecount;
	-- if actor.movecount < 0 or not move(actor):
	IF (actor_movecount >= 0) THEN
	BEGIN
		bool$2 = P_Move(actor, depth + 1);
		IF (NOT bool$2) THEN
			-- _choose_direction(actor, target)
			choose_direction(actor, actor_target, depth + 1);
	END
	ELSE choose_direction(actor, actor_target, depth + 1);
	-- if info.activesound and random() < 3:
	IF (actor_type_activesound <> 0) THEN
	BEGIN
		-- game.random_index = (game.random_index + 1) & 255  -- random in randomness.py
		game$random_index = MOD(game$random_index + 1, 256);
		-- if info.activesound and random() < 3:
		IF ((SELECT ASCII_VAL(SUBSTRING(items FROM :game$random_index + 1 FOR 1)) FROM doom$rndtable$908b5291) < 3) THEN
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
			-- _record, as above
			IF (actor_type_activesound <> 0) THEN
			BEGIN
				sounds$count = sounds$count + 1;
				INSERT INTO sound (id, sound, origin, x, y) VALUES (:sounds$count, :actor_type_activesound, :actor, :actor_x, :actor_y);
			END
		END
	END
END
