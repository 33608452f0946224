-- Written by `doomc build`. Do not edit: change the Python and build again.
-- The functions of monsters/chase.py, in doom$core. It does not load alone: see 0_index.sql.

-- P_Move: take a step, or float toward a gap, or open a door. Returns False if blocked.
-- def move(actor: Mobj) -> bool:
DECLARE FUNCTION P_Move (actor INTEGER, depth INTEGER) RETURNS BOOLEAN AS
DECLARE actor_type INTEGER;
DECLARE actor_x INTEGER;
DECLARE actor_y INTEGER;
DECLARE actor_movedir INTEGER;
DECLARE chosen INTEGER;
DECLARE P_TryMove_result BOOLEAN;
DECLARE actor_floorz INTEGER;
DECLARE actor_flags INTEGER;
DECLARE actor_z INTEGER;
DECLARE opened BOOLEAN;
DECLARE t INTEGER;
DECLARE position_ INTEGER;
DECLARE popped INTEGER;
DECLARE use_special_line_result BOOLEAN;
BEGIN
	-- if actor.movedir == NO_DIRECTION:
	IF (actor IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		actor_type = mobj$type;
		actor_x = mobj$x;
		actor_y = mobj$y;
		actor_movedir = mobj$movedir;
	END
	ELSE
	BEGIN
		FOR SELECT type, x, y, movedir FROM mobj WHERE id = :actor INTO actor_type, actor_x, actor_y, actor_movedir DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	IF (actor_movedir = 8) THEN
		RETURN FALSE;
	-- return _FAST_SPEED if game.fast and mo.type in _FAST_MISSILES else mo.info.speed  -- speed_of in world/missiles.py
	IF (game$fast AND actor_type IN (16, 31, 32)) THEN chosen = 1310720;
	ELSE
	BEGIN
		-- return info.MobjInfo.get(self.type)  -- info in schema/things.py
		FOR SELECT speed FROM mobj_info WHERE id = :actor_type INTO chosen DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj_info';
	END
	-- if try_move(actor, x, y):
	P_TryMove_result = P_TryMove(actor, BIN_SHR(BIN_SHL(actor_x + chosen * CAST(SUBSTRING(_octets ' 65536 47000     0-47000-65536-47000     0 47000' FROM CAST(IIF(actor_movedir < 8, actor_movedir, doom$index(actor_movedir, 8)) AS INTEGER) * 6 + 1 FOR 6) AS INTEGER), 32), 32), BIN_SHR(BIN_SHL(actor_y + chosen * CAST(SUBSTRING(_octets '     0 47000 65536 47000     0-47000-65536-47000' FROM CAST(IIF(actor_movedir < 8, actor_movedir, doom$index(actor_movedir, 8)) AS INTEGER) * 6 + 1 FOR 6) AS INTEGER), 32), 32), depth + 1);
	IF (P_TryMove_result) THEN
	BEGIN
		-- actor.flags &= ~mf.INFLOAT
		IF (actor IS NOT DISTINCT FROM mobj$id) THEN
		BEGIN
			actor_floorz = mobj$floorz;
			actor_flags = mobj$flags;
		END
		ELSE
		BEGIN
			FOR SELECT floorz, flags FROM mobj WHERE id = :actor INTO actor_floorz, actor_flags DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
		END
		actor_flags = BIN_AND(actor_flags, -2097153);
		IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
		mobj$flags = actor_flags;
		mobj$flags$changed = TRUE;
		-- if not actor.flags & mf.FLOAT:
		IF (BIN_AND(actor_flags, 16384) = 0) THEN
			-- actor.z = actor.floorz
			mobj$z = actor_floorz;
		RETURN TRUE;
	END
	-- if actor.flags & mf.FLOAT and tm.float_ok:
	IF (actor IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		actor_z = mobj$z;
		actor_flags = mobj$flags;
	END
	ELSE
	BEGIN
		FOR SELECT z, flags FROM mobj WHERE id = :actor INTO actor_z, actor_flags DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	IF (BIN_AND(actor_flags, 16384) <> 0 AND position_check$float_ok) THEN
	BEGIN
		-- actor.flags |= mf.INFLOAT
		IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
		mobj$z = BIN_SHR(BIN_SHL(actor_z + IIF(actor_z < position_check$floor_z, 262144, -262144), 32), 32);
		mobj$flags = BIN_OR(actor_flags, 2097152);
		mobj$flags$changed = TRUE;
		-- if mo.id != turn.running:  -- schedule in world/clock.py
		IF (actor <> turn$running) THEN
			-- _schedule(mo)
			schedule_2(actor);
		RETURN TRUE;
	END
	-- opened = False
	opened = FALSE;
	-- while tm.spechit:
	WHILE (OCTET_LENGTH(position_check$spechit) <> 0) DO
	BEGIN
		-- actor.movedir = NO_DIRECTION
		IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
		mobj$movedir = 8;
		-- if use_special_line(tm.spechit.pop(), False, actor):
		t = OCTET_LENGTH(position_check$spechit) / 11;
		position_ = IIF(t + -1 >= 0, t + -1, doom$index(-1, t));
		popped = CAST(SUBSTRING(position_check$spechit FROM position_ * 11 + 1 FOR 11) AS INTEGER);
		position_check$spechit = SUBSTRING(position_check$spechit FROM 1 FOR position_ * 11);
		use_special_line_result = use_special_line(popped, FALSE, actor);
		IF (use_special_line_result) THEN
			-- opened = True
			opened = TRUE;
	END
	-- return opened
	RETURN opened;
END

-- P_NewChaseDir: pick a new direction to walk in.
-- def _choose_direction(actor: Mobj, target: Mobj) -> None:
DECLARE FUNCTION choose_direction (actor INTEGER, target INTEGER, depth INTEGER) RETURNS BOOLEAN AS
DECLARE actor_x INTEGER;
DECLARE actor_y INTEGER;
DECLARE actor_movedir INTEGER;
DECLARE turnaround INTEGER;
DECLARE target_x INTEGER;
DECLARE target_y INTEGER;
DECLARE dx INTEGER;
DECLARE dy INTEGER;
DECLARE toward_result INTEGER;
DECLARE toward_result$2 INTEGER;
DECLARE first INTEGER;
DECLARE second_ INTEGER;
DECLARE northward INTEGER;
DECLARE southward INTEGER;
DECLARE diagonal INTEGER;
DECLARE P_Move_result BOOLEAN;
DECLARE random_result$3 INTEGER;
DECLARE P_Move_result$2 BOOLEAN;
DECLARE random_result$4 INTEGER;
DECLARE P_Move_result$3 BOOLEAN;
DECLARE random_result$5 INTEGER;
DECLARE P_Move_result$4 BOOLEAN;
DECLARE random_result$6 INTEGER;
DECLARE anticlockwise INTEGER;
DECLARE step INTEGER;
DECLARE steady BOOLEAN;
DECLARE direction INTEGER;
DECLARE P_Move_result$5 BOOLEAN;
DECLARE random_result$7 INTEGER;
DECLARE P_Move_result$6 BOOLEAN;
DECLARE random_result$8 INTEGER;
BEGIN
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
	toward_result = IIF(dx > 655360, 0, IIF(dx < -655360, 4, 8));
	toward_result$2 = IIF(dy > 655360, 2, IIF(dy < -655360, 6, 8));
	-- first, second = _toward(dx, EAST, WEST), _toward(dy, NORTH, SOUTH)
	first = toward_result;
	second_ = toward_result$2;
	-- if first != NO_DIRECTION and second != NO_DIRECTION:
	IF (toward_result <> 8 AND toward_result$2 <> 8) THEN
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
			IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
			mobj$movedir = diagonal;
			-- if not move(actor):
			P_Move_result = P_Move(actor, depth + 1);
			IF (P_Move_result) THEN
			BEGIN
				-- actor.movecount = random() & 15
				random_result$3 = random();
				IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
				mobj$movecount = BIN_AND(random_result$3, 15);
				RETURN NULL;
			END
		END
	END
	-- game.random_index = (game.random_index + 1) & 255  -- random in randomness.py
	game$random_index = MOD(game$random_index + 1, 256);
	-- if random() > 200 or abs(dy) > abs(dx):
	IF ((SELECT ASCII_VAL(SUBSTRING(items FROM :game$random_index + 1 FOR 1)) FROM doom$rndtable$908b5291) > 200 OR ABS(dy) > ABS(dx)) THEN
	BEGIN
		-- first, second = second, first
		first = toward_result$2;
		second_ = toward_result;
	END
	-- if first != NO_DIRECTION and first != turnaround and _set_off(actor, first):
	IF (first <> 8 AND first <> turnaround) THEN
	BEGIN
		-- _set_off, as above
		IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
		mobj$movedir = first;
		P_Move_result$2 = P_Move(actor, depth + 1);
		IF (P_Move_result$2) THEN
		BEGIN
			random_result$4 = random();
			IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
			mobj$movecount = BIN_AND(random_result$4, 15);
			RETURN NULL;
		END
	END
	-- if second != NO_DIRECTION and second != turnaround and _set_off(actor, second):
	IF (second_ <> 8 AND second_ <> turnaround) THEN
	BEGIN
		-- _set_off, as above
		IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
		mobj$movedir = second_;
		P_Move_result$3 = P_Move(actor, depth + 1);
		IF (P_Move_result$3) THEN
		BEGIN
			random_result$5 = random();
			IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
			mobj$movecount = BIN_AND(random_result$5, 15);
			RETURN NULL;
		END
	END
	-- if old_direction != NO_DIRECTION and _set_off(actor, old_direction):
	IF (actor_movedir <> 8) THEN
	BEGIN
		-- _set_off, as above
		IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
		mobj$movedir = actor_movedir;
		P_Move_result$4 = P_Move(actor, depth + 1);
		IF (P_Move_result$4) THEN
		BEGIN
			random_result$6 = random();
			IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
			mobj$movecount = BIN_AND(random_result$6, 15);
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
	WHILE (step < 8) DO
	BEGIN
		-- direction = step if anticlockwise else SOUTHEAST - step
		direction = IIF(steady, step, 7 - step);
		-- if direction != turnaround and _set_off(actor, direction):
		IF (direction <> turnaround) THEN
		BEGIN
			-- _set_off, as above
			IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
			mobj$movedir = direction;
			P_Move_result$5 = P_Move(actor, depth + 1);
			IF (P_Move_result$5) THEN
			BEGIN
				random_result$7 = random();
				IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
				mobj$movecount = BIN_AND(random_result$7, 15);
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
		IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
		mobj$movedir = turnaround;
		P_Move_result$6 = P_Move(actor, depth + 1);
		IF (NOT P_Move_result$6) THEN
		BEGIN
			-- actor.movedir = NO_DIRECTION
			IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
			mobj$movedir = 8;
		END
		ELSE
		BEGIN
			-- _set_off, as above
			random_result$8 = random();
			IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
			mobj$movecount = BIN_AND(random_result$8, 15);
		END
	END
	ELSE
	BEGIN
		-- actor.movedir = NO_DIRECTION
		IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
		mobj$movedir = 8;
	END
END

-- A_Chase: attack the target if possible, or else walk toward it.
-- def chase(actor: Mobj) -> None:
DECLARE FUNCTION A_Chase (actor INTEGER, depth INTEGER) RETURNS BOOLEAN AS
DECLARE actor_type INTEGER;
DECLARE actor_x INTEGER;
DECLARE actor_y INTEGER;
DECLARE actor_angle BIGINT;
DECLARE actor_flags INTEGER;
DECLARE actor_movedir INTEGER;
DECLARE actor_movecount INTEGER;
DECLARE actor_reactiontime INTEGER;
DECLARE actor_threshold INTEGER;
DECLARE actor_target INTEGER;
DECLARE actor_sector INTEGER;
DECLARE actor_target_health INTEGER;
DECLARE chosen BIGINT;
DECLARE angle$2 BIGINT;
DECLARE delta INTEGER;
DECLARE t BIGINT;
DECLARE actor_type_spawnstate INTEGER;
DECLARE actor_type_attacksound INTEGER;
DECLARE actor_type_meleestate INTEGER;
DECLARE actor_type_missilestate INTEGER;
DECLARE actor_type_activesound INTEGER;
DECLARE actor_target_flags INTEGER;
DECLARE look_for_players_result BOOLEAN;
DECLARE actor_target_type INTEGER;
DECLARE actor_target_x INTEGER;
DECLARE actor_target_y INTEGER;
DECLARE actor_target_sector INTEGER;
DECLARE actor_target_type_radius INTEGER;
DECLARE abs_dx BIGINT;
DECLARE abs_dy BIGINT;
DECLARE t$2 BIGINT;
DECLARE bit BIGINT;
DECLARE piece_bits VARBINARY(105);
DECLARE piece INTEGER;
DECLARE t$3 INTEGER;
DECLARE holds$9 BOOLEAN;
DECLARE holds$4 BOOLEAN;
DECLARE holds$5 BOOLEAN;
DECLARE t$4 BIGINT;
DECLARE bit$2 BIGINT;
DECLARE piece_bits$2 VARBINARY(105);
DECLARE piece$2 INTEGER;
DECLARE t$5 INTEGER;
DECLARE holds$12 BOOLEAN;
DECLARE abs_dx$2 BIGINT;
DECLARE abs_dy$2 BIGINT;
DECLARE distance INTEGER;
DECLARE t$6 BIGINT;
DECLARE bit$3 BIGINT;
DECLARE piece_bits$3 VARBINARY(105);
DECLARE piece$3 INTEGER;
DECLARE t$7 INTEGER;
DECLARE holds$14 BOOLEAN;
DECLARE holds$6 BOOLEAN;
DECLARE P_Move_result BOOLEAN;
BEGIN
	IF (depth > 2000) THEN EXCEPTION doom$error 'RecursionError: maximum recursion depth exceeded';
	-- target = actor.target
	IF (actor IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		actor_type = mobj$type;
		actor_x = mobj$x;
		actor_y = mobj$y;
		actor_angle = mobj$angle;
		actor_flags = mobj$flags;
		actor_movedir = mobj$movedir;
		actor_movecount = mobj$movecount;
		actor_reactiontime = mobj$reactiontime;
		actor_threshold = mobj$threshold;
		actor_target = mobj$target;
		actor_sector = mobj$sector;
	END
	ELSE
	BEGIN
		FOR SELECT type, x, y, angle, flags, movedir, movecount, reactiontime, threshold, target, sector FROM mobj WHERE id = :actor INTO actor_type, actor_x, actor_y, actor_angle, actor_flags, actor_movedir, actor_movecount, actor_reactiontime, actor_threshold, actor_target, actor_sector DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	-- if actor.reactiontime:
	IF (actor_reactiontime <> 0) THEN
	BEGIN
		-- actor.reactiontime = i32(actor.reactiontime - 1)
		actor_reactiontime = BIN_SHR(BIN_SHL(actor_reactiontime - 1, 32), 32);
		IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
		mobj$reactiontime = actor_reactiontime;
	END
	-- if actor.threshold:
	IF (actor_threshold <> 0) THEN
	BEGIN
		-- actor.threshold = 0 if target is None or target.health <= 0 else actor.threshold - 1
		IF (actor_target IS NOT NULL) THEN
		BEGIN
			IF (actor_target IS NOT DISTINCT FROM mobj$id) THEN actor_target_health = mobj$health;
			ELSE
			BEGIN
				FOR SELECT health FROM mobj WHERE id = :actor_target INTO actor_target_health DO LEAVE;
				IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
			END
			chosen = IIF(actor_target_health <= 0, 0, actor_threshold - 1);
		END
		ELSE chosen = 0;
		actor_threshold = chosen;
		IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
		mobj$threshold = actor_threshold;
	END
	-- if actor.movedir == NO_DIRECTION:  -- _turn_to_direction
	IF (actor_movedir <> 8) THEN
	BEGIN
		-- angle = actor.angle & 7 * ANG45
		angle$2 = BIN_AND(actor_angle, 3758096384);
		-- delta = i32(angle - actor.movedir * ANG45)
		delta = BIN_SHR(BIN_SHL(angle$2 - actor_movedir * 536870912, 32), 32);
		-- if delta:
		IF (delta <> 0) THEN
		BEGIN
			-- angle = Angle(angle - ANG45 if delta > 0 else angle + ANG45)
			t = IIF(delta > 0, angle$2 - 536870912, angle$2 + 536870912);
			angle$2 = BIN_AND(t, 4294967295);
		END
		-- actor.angle = angle
		IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
		mobj$angle = angle$2;
	END
	-- return info.MobjInfo.get(self.type)  -- info in schema/things.py
	FOR SELECT spawnstate, attacksound, meleestate, missilestate, activesound FROM mobj_info WHERE id = :actor_type INTO actor_type_spawnstate, actor_type_attacksound, actor_type_meleestate, actor_type_missilestate, actor_type_activesound DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj_info';
	-- if target is None or not target.flags & mf.SHOOTABLE:
	IF (actor_target IS NOT NULL) THEN
	BEGIN
		IF (actor_target IS NOT DISTINCT FROM mobj$id) THEN actor_target_flags = mobj$flags;
		ELSE
		BEGIN
			FOR SELECT flags FROM mobj WHERE id = :actor_target INTO actor_target_flags DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
		END
		IF (BIN_AND(actor_target_flags, 4) = 0) THEN
		BEGIN
			-- if not look_for_players(actor, True):
			look_for_players_result = look_for_players(actor, TRUE);
			IF (NOT look_for_players_result) THEN
				-- set_state(actor, info.spawnstate)
				set_state(actor, actor_type_spawnstate, depth + 1);
			RETURN NULL;
		END
	END
	ELSE
	BEGIN
		-- if not look_for_players(actor, True):
		look_for_players_result = look_for_players(actor, TRUE);
		IF (NOT look_for_players_result) THEN
			-- set_state(actor, info.spawnstate)
			set_state(actor, actor_type_spawnstate, depth + 1);
		RETURN NULL;
	END
	-- if actor.flags & mf.JUSTATTACKED:
	IF (BIN_AND(actor_flags, 128) <> 0) THEN
	BEGIN
		-- actor.flags &= ~mf.JUSTATTACKED
		IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
		mobj$flags = BIN_AND(actor_flags, -129);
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
			actor_target_type = mobj$type;
			actor_target_x = mobj$x;
			actor_target_y = mobj$y;
			actor_target_sector = mobj$sector;
		END
		ELSE
		BEGIN
			FOR SELECT type, x, y, sector FROM mobj WHERE id = :actor_target INTO actor_target_type, actor_target_x, actor_target_y, actor_target_sector DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
		END
		FOR SELECT radius FROM mobj_info WHERE id = :actor_target_type INTO actor_target_type_radius DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj_info';
		-- abs_dx, abs_dy = abs(Fixed(dx)), abs(Fixed(dy))  -- approx_distance in maths.py
		abs_dx = ABS(BIN_SHR(BIN_SHL(actor_target_x - actor_x, 32), 32));
		abs_dy = ABS(BIN_SHR(BIN_SHL(actor_target_y - actor_y, 32), 32));
		-- return distance_between(actor, target) < reach and can_see(actor, target)  -- check_melee_range in monsters/senses.py
		IF (BIN_SHR(BIN_SHL(abs_dx + abs_dy - BIN_SHR(MINVALUE(abs_dx, abs_dy), 1), 32), 32) < actor_target_type_radius + 2883584) THEN
		BEGIN
			-- bit = u32(here.id * level.sector_count + there.id)  -- is_rejected in world/sight.py
			t$2 = actor_sector * level$sector_count + actor_target_sector;
			bit = BIN_AND(t$2, 4294967295);
			-- piece = Reject.find((bit >> 3) // REJECT_PIECE)
			FOR SELECT bits, id FROM reject WHERE id = CAST(BIN_SHR(:bit, 3) AS INTEGER) / 105 INTO piece_bits, piece DO LEAVE;
			IF (ROW_COUNT = 0) THEN piece = NULL;
			-- return piece is not None and piece.bits[(bit >> 3) % REJECT_PIECE] >> (bit & 7) & 1 != 0
			IF (piece IS NOT NULL) THEN
			BEGIN
				-- return not is_rejected(looker.sector, other.sector) and has_line_of_sight(looker, other)  -- can_see in world/sight.py
				t$3 = MOD(BIN_SHR(bit, 3), 105);
				IF (MOD(BIN_SHR(ASCII_VAL(SUBSTRING(piece_bits FROM IIF(t$3 < OCTET_LENGTH(piece_bits), t$3, doom$index(t$3, OCTET_LENGTH(piece_bits))) + 1 FOR 1)), BIN_AND(bit, 7)), 2) = 0) THEN holds$9 = has_line_of_sight(actor, actor_target);
				ELSE holds$9 = FALSE;
			END
			ELSE holds$9 = has_line_of_sight(actor, actor_target);
			-- if info.meleestate != st.NULL and check_melee_range(actor, target):
			IF (holds$9) THEN
			BEGIN
				-- if sound != sfx.NONE:  -- _record in sound.py
				IF (actor_type_attacksound <> 0) THEN
				BEGIN
					-- sounds.count += 1
					sounds$count = sounds$count + 1;
					-- Sound(id=sounds.count, sound=sound, origin=origin, x=x, y=y)
					INSERT INTO sound (id, sound, origin, x, y) VALUES (:sounds$count, :actor_type_attacksound, :actor, :actor_x, :actor_y);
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
		holds$4 = game$fast;
		IF (NOT game$fast) THEN holds$4 = actor_movecount = 0;
		holds$5 = holds$4;
		IF (holds$4) THEN
		BEGIN
			-- if (actor.reactiontime and not actor.flags & mf.JUSTHIT) or not can_see(actor, target):  -- check_missile_range in monsters/senses.py
			IF (NOT (actor_reactiontime <> 0 AND BIN_AND(actor_flags, 64) = 0)) THEN
			BEGIN
				-- can_see, as above
				IF (actor_target IS NOT DISTINCT FROM mobj$id) THEN
				BEGIN
					actor_target_x = mobj$x;
					actor_target_y = mobj$y;
					actor_target_sector = mobj$sector;
				END
				ELSE
				BEGIN
					FOR SELECT x, y, sector FROM mobj WHERE id = :actor_target INTO actor_target_x, actor_target_y, actor_target_sector DO LEAVE;
					IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
				END
				-- is_rejected, as above
				t$4 = actor_sector * level$sector_count + actor_target_sector;
				bit$2 = BIN_AND(t$4, 4294967295);
				FOR SELECT bits, id FROM reject WHERE id = CAST(BIN_SHR(:bit$2, 3) AS INTEGER) / 105 INTO piece_bits$2, piece$2 DO LEAVE;
				IF (ROW_COUNT = 0) THEN piece$2 = NULL;
				IF (piece$2 IS NOT NULL) THEN
				BEGIN
					-- can_see, as above
					t$5 = MOD(BIN_SHR(bit$2, 3), 105);
					IF (MOD(BIN_SHR(ASCII_VAL(SUBSTRING(piece_bits$2 FROM IIF(t$5 < OCTET_LENGTH(piece_bits$2), t$5, doom$index(t$5, OCTET_LENGTH(piece_bits$2))) + 1 FOR 1)), BIN_AND(bit$2, 7)), 2) = 0) THEN holds$12 = has_line_of_sight(actor, actor_target);
					ELSE holds$12 = FALSE;
				END
				ELSE holds$12 = has_line_of_sight(actor, actor_target);
				-- check_missile_range, as above
				IF (NOT holds$12) THEN
					-- return False
					holds$5 = FALSE;
				-- if actor.flags & mf.JUSTHIT:
				ELSE IF (BIN_AND(actor_flags, 64) <> 0) THEN
				BEGIN
					-- actor.flags &= ~mf.JUSTHIT
					IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
					mobj$flags = BIN_AND(actor_flags, -65);
					mobj$flags$changed = TRUE;
					-- return True
					holds$5 = TRUE;
				END
				ELSE
				BEGIN
					-- approx_distance, as above
					abs_dx$2 = ABS(BIN_SHR(BIN_SHL(actor_target_x - actor_x, 32), 32));
					abs_dy$2 = ABS(BIN_SHR(BIN_SHL(actor_target_y - actor_y, 32), 32));
					-- distance = Fixed(distance_between(actor, target) - allowance) >> FRACBITS  -- check_missile_range in monsters/senses.py
					distance = BIN_SHR(BIN_SHR(BIN_SHL(abs_dx$2 + abs_dy$2 - BIN_SHR(MINVALUE(abs_dx$2, abs_dy$2), 1) - IIF(actor_type_meleestate = 0, 12582912, 4194304), 32), 32), 16);
					-- case mt.VILE if distance > 14 * 64:
					IF (actor_type = 3 AND distance > 896) THEN
						-- return False
						holds$5 = FALSE;
					-- case mt.UNDEAD if distance < 196:
					ELSE IF (actor_type = 5 AND distance < 196) THEN
						-- return False
						holds$5 = FALSE;
					ELSE
					BEGIN
						-- case mt.UNDEAD | mt.SPIDER | mt.SKULL:
						IF (actor_type IN (5, 18, 19)) THEN
							-- distance >>= 1
							distance = BIN_SHR(distance, 1);
						-- case mt.CYBORG:
						ELSE IF (actor_type = 21) THEN
							-- distance = min(distance >> 1, 160)
							distance = MINVALUE(BIN_SHR(distance, 1), 160);
						-- game.random_index = (game.random_index + 1) & 255  -- random in randomness.py
						game$random_index = MOD(game$random_index + 1, 256);
						-- return random() >= min(distance, 200)  -- check_missile_range in monsters/senses.py
						holds$5 = (SELECT ASCII_VAL(SUBSTRING(items FROM :game$random_index + 1 FOR 1)) FROM doom$rndtable$908b5291) >= MINVALUE(distance, 200);
					END
				END
			END
			ELSE
				-- check_missile_range, as above
				holds$5 = FALSE;
		END
	END
	ELSE
		-- if (info.missilestate != st.NULL and (game.fast or not actor.movecount) and check_missile_range(actor, target) ):
		holds$5 = FALSE;
	IF (holds$5) THEN
	BEGIN
		-- set_state(actor, info.missilestate)
		set_state(actor, actor_type_missilestate, depth + 1);
		-- actor.flags |= mf.JUSTATTACKED
		IF (actor IS NOT DISTINCT FROM mobj$id) THEN actor_flags = mobj$flags;
		ELSE
		BEGIN
			FOR SELECT flags FROM mobj WHERE id = :actor INTO actor_flags DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
		END
		IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
		mobj$flags = BIN_OR(actor_flags, 128);
		mobj$flags$changed = TRUE;
		RETURN NULL;
	END
	-- if game.netgame and not actor.threshold and not can_see(actor, target) and look_for_players(actor, True):
	IF (BIN_OR(game$present, game$departed) > 1 AND actor_threshold = 0) THEN
	BEGIN
		-- can_see, as above
		IF (actor_target IS NOT DISTINCT FROM mobj$id) THEN actor_target_sector = mobj$sector;
		ELSE
		BEGIN
			FOR SELECT sector FROM mobj WHERE id = :actor_target INTO actor_target_sector DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
		END
		-- is_rejected, as above
		t$6 = actor_sector * level$sector_count + actor_target_sector;
		bit$3 = BIN_AND(t$6, 4294967295);
		FOR SELECT bits, id FROM reject WHERE id = CAST(BIN_SHR(:bit$3, 3) AS INTEGER) / 105 INTO piece_bits$3, piece$3 DO LEAVE;
		IF (ROW_COUNT = 0) THEN piece$3 = NULL;
		IF (piece$3 IS NOT NULL) THEN
		BEGIN
			-- can_see, as above
			t$7 = MOD(BIN_SHR(bit$3, 3), 105);
			IF (MOD(BIN_SHR(ASCII_VAL(SUBSTRING(piece_bits$3 FROM IIF(t$7 < OCTET_LENGTH(piece_bits$3), t$7, doom$index(t$7, OCTET_LENGTH(piece_bits$3))) + 1 FOR 1)), BIN_AND(bit$3, 7)), 2) = 0) THEN holds$14 = has_line_of_sight(actor, actor_target);
			ELSE holds$14 = FALSE;
		END
		ELSE holds$14 = has_line_of_sight(actor, actor_target);
		-- if game.netgame and not actor.threshold and not can_see(actor, target) and look_for_players(actor, True):
		IF (NOT holds$14) THEN
		BEGIN
			holds$6 = look_for_players(actor, TRUE);
			IF (holds$6) THEN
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
		P_Move_result = P_Move(actor, depth + 1);
		IF (NOT P_Move_result) THEN
			-- _choose_direction(actor, target)
			choose_direction(actor, actor_target, depth + 1);
	END
	ELSE choose_direction(actor, actor_target, depth + 1);
	-- if info.activesound and random() < 3:
	IF (actor_type_activesound <> 0) THEN
	BEGIN
		-- random, as above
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
