-- Written by `doomc build`. Do not edit: change the Python and build again.
-- The functions of world/missiles.py, in doom$core. It does not load alone: see 0_index.sql.

-- A thing's speed. With fast monsters, G_InitNew speeds up three kinds of fireball.
-- def speed_of(mo: Mobj) -> int:
DECLARE FUNCTION speed_of (mo INTEGER) RETURNS INTEGER AS
DECLARE holds BOOLEAN;
DECLARE mo_type INTEGER;
DECLARE chosen INTEGER;
BEGIN
	-- return _FAST_SPEED if game.fast and mo.type in _FAST_MISSILES else mo.info.speed
	holds = game$fast;
	IF (game$fast) THEN
	BEGIN
		IF (mo IS NOT DISTINCT FROM mobj$id) THEN mo_type = mobj$type;
		ELSE
		BEGIN
			FOR SELECT type FROM mobj WHERE id = :mo INTO mo_type DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
		END
		holds = mo_type IN (16, 31, 32);
	END
	IF (holds) THEN chosen = 1310720;
	ELSE
	BEGIN
		-- return info.MobjInfo.get(self.type)  -- info in schema/things.py
		IF (mo IS NOT DISTINCT FROM mobj$id) THEN mo_type = mobj$type;
		ELSE
		BEGIN
			FOR SELECT type FROM mobj WHERE id = :mo INTO mo_type DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
		END
		FOR SELECT speed FROM mobj_info WHERE id = :mo_type INTO chosen DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj_info';
	END
	-- return _FAST_SPEED if game.fast and mo.type in _FAST_MISSILES else mo.info.speed
	RETURN chosen;
END

-- Send a missile in a direction, at its own speed.
-- def steer(missile: Mobj, angle: Angle) -> None:
DECLARE FUNCTION steer (missile INTEGER, angle BIGINT) RETURNS BOOLEAN AS
DECLARE missile_type INTEGER;
DECLARE chosen INTEGER;
BEGIN
	-- return _FAST_SPEED if game.fast and mo.type in _FAST_MISSILES else mo.info.speed  -- speed_of
	IF (game$fast) THEN
	BEGIN
		IF (missile IS NOT DISTINCT FROM mobj$id) THEN missile_type = mobj$type;
		ELSE
		BEGIN
			FOR SELECT type FROM mobj WHERE id = :missile INTO missile_type DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
		END
		IF (missile_type IN (16, 31, 32)) THEN chosen = 1310720;
		ELSE
		BEGIN
			-- return info.MobjInfo.get(self.type)  -- info in schema/things.py
			FOR SELECT speed FROM mobj_info WHERE id = :missile_type INTO chosen DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj_info';
		END
	END
	ELSE
	BEGIN
		IF (missile IS NOT DISTINCT FROM mobj$id) THEN missile_type = mobj$type;
		ELSE
		BEGIN
			FOR SELECT type FROM mobj WHERE id = :missile INTO missile_type DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
		END
		FOR SELECT speed FROM mobj_info WHERE id = :missile_type INTO chosen DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj_info';
	END
	-- missile.momy = fixed_mul(speed, sine(angle))
	IF (missile IS DISTINCT FROM mobj$id) THEN open$mobj(missile);
	mobj$angle = angle;
	mobj$momx = BIN_SHR(chosen * finesine$at(BIN_SHR(angle, 19) + 2048), 16);
	mobj$momy = BIN_SHR(chosen * finesine$at(BIN_SHR(angle, 19)), 16);
	-- if mo.id != turn.running:  -- schedule in world/clock.py
	IF (missile <> turn$running) THEN
		-- _schedule(mo)
		schedule_2(missile);
END

-- The vertical speed that gains `rise` on the way from one thing to another.
-- def climb_rate(mo: Mobj, dest: Mobj, rise: int, speed: int) -> Fixed:
DECLARE FUNCTION climb_rate (mo INTEGER, dest INTEGER, rise BIGINT, speed INTEGER) RETURNS INTEGER AS
DECLARE dest_x INTEGER;
DECLARE dest_y INTEGER;
DECLARE mo_x INTEGER;
DECLARE mo_y INTEGER;
DECLARE abs_dx BIGINT;
DECLARE abs_dy BIGINT;
DECLARE chosen BIGINT;
BEGIN
	-- tics = cdiv(approx_distance(dest.x - mo.x, dest.y - mo.y), speed) if speed else 1
	IF (speed <> 0) THEN
	BEGIN
		IF (dest IS NOT DISTINCT FROM mobj$id) THEN
		BEGIN
			dest_x = mobj$x;
			dest_y = mobj$y;
		END
		ELSE
		BEGIN
			FOR SELECT x, y FROM mobj WHERE id = :dest INTO dest_x, dest_y DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
		END
		IF (mo IS NOT DISTINCT FROM mobj$id) THEN
		BEGIN
			mo_x = mobj$x;
			mo_y = mobj$y;
		END
		ELSE
		BEGIN
			FOR SELECT x, y FROM mobj WHERE id = :mo INTO mo_x, mo_y DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
		END
		-- abs_dx, abs_dy = abs(Fixed(dx)), abs(Fixed(dy))  -- approx_distance in maths.py
		abs_dx = ABS(BIN_SHR(BIN_SHL(dest_x - mo_x, 32), 32));
		abs_dy = ABS(BIN_SHR(BIN_SHL(dest_y - mo_y, 32), 32));
		-- tics = cdiv(approx_distance(dest.x - mo.x, dest.y - mo.y), speed) if speed else 1
		chosen = CAST(BIN_SHR(BIN_SHL(abs_dx + abs_dy - BIN_SHR(MINVALUE(abs_dx, abs_dy), 1), 32), 32) AS INTEGER) / speed;
	END
	ELSE chosen = 1;
	-- return cdiv(Fixed(rise), max(tics, 1))
	RETURN BIN_SHR(BIN_SHL(rise, 32), 32) / MAXVALUE(chosen, 1);
END

-- P_SpawnMissile.
-- def spawn_missile(source: Mobj, dest: Mobj, kind: int) -> Mobj:
DECLARE FUNCTION spawn_missile (source INTEGER, dest INTEGER, kind INTEGER, depth INTEGER) RETURNS INTEGER AS
DECLARE source_x INTEGER;
DECLARE source_y INTEGER;
DECLARE source_z INTEGER;
DECLARE missile$2 INTEGER;
DECLARE missile_type INTEGER;
DECLARE missile_x INTEGER;
DECLARE missile_y INTEGER;
DECLARE missile_z INTEGER;
DECLARE missile_type_seesound INTEGER;
DECLARE missile_type_speed INTEGER;
DECLARE dest_x INTEGER;
DECLARE dest_y INTEGER;
DECLARE dest_z INTEGER;
DECLARE dest_flags INTEGER;
DECLARE dx INTEGER;
DECLARE dy INTEGER;
DECLARE vector_angle_result BIGINT;
DECLARE abs_dx BIGINT;
DECLARE abs_dy BIGINT;
DECLARE shallow BOOLEAN;
DECLARE run BIGINT;
DECLARE angle$2 INTEGER;
DECLARE angle BIGINT;
DECLARE first INTEGER;
DECLARE t BIGINT;
DECLARE chosen INTEGER;
DECLARE missile_momx INTEGER;
DECLARE missile_momy INTEGER;
DECLARE chosen$2 INTEGER;
DECLARE rise$2 BIGINT;
DECLARE abs_dx$2 BIGINT;
DECLARE abs_dy$2 BIGINT;
DECLARE chosen$3 BIGINT;
DECLARE missile_momz INTEGER;
DECLARE P_TryMove_result BOOLEAN;
DECLARE mobj_info_result INTEGER;
DECLARE mobj_info_result_deathstate INTEGER;
DECLARE missile_flags INTEGER;
DECLARE mobj_info_result$2 INTEGER;
DECLARE mobj_info_result_deathsound INTEGER;
BEGIN
	-- missile = spawn(source.x, source.y, Fixed(source.z + _MUZZLE_HEIGHT), kind)  -- _spawn_at_muzzle
	IF (source IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		source_x = mobj$x;
		source_y = mobj$y;
		source_z = mobj$z;
	END
	ELSE
	BEGIN
		FOR SELECT x, y, z FROM mobj WHERE id = :source INTO source_x, source_y, source_z DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	missile$2 = spawn$2(source_x, source_y, BIN_SHR(BIN_SHL(source_z + 2097152, 32), 32), kind);
	-- return info.MobjInfo.get(self.type)  -- info in schema/things.py
	IF (missile$2 IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		missile_type = mobj$type;
		missile_x = mobj$x;
		missile_y = mobj$y;
		missile_z = mobj$z;
	END
	ELSE
	BEGIN
		FOR SELECT type, x, y, z FROM mobj WHERE id = :missile$2 INTO missile_type, missile_x, missile_y, missile_z DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	FOR SELECT seesound, speed FROM mobj_info WHERE id = :missile_type INTO missile_type_seesound, missile_type_speed DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj_info';
	-- if sound != sfx.NONE:  -- _record in sound.py
	IF (missile_type_seesound <> 0) THEN
	BEGIN
		-- sounds.count += 1
		sounds$count = sounds$count + 1;
		-- Sound(id=sounds.count, sound=sound, origin=origin, x=x, y=y)
		INSERT INTO sound (id, sound, origin, x, y) VALUES (:sounds$count, :missile_type_seesound, :missile$2, :missile_x, :missile_y);
	END
	-- missile.target = source  -- _spawn_at_muzzle
	IF (missile$2 IS DISTINCT FROM mobj$id) THEN open$mobj(missile$2);
	mobj$target = source;
	mobj$target$changed = TRUE;
	-- angle = point_to_angle(source.x, source.y, dest.x, dest.y)
	IF (dest IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		dest_x = mobj$x;
		dest_y = mobj$y;
		dest_z = mobj$z;
		dest_flags = mobj$flags;
	END
	ELSE
	BEGIN
		FOR SELECT x, y, z, flags FROM mobj WHERE id = :dest INTO dest_x, dest_y, dest_z, dest_flags DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	-- return vector_angle(Fixed(x2 - x1), Fixed(y2 - y1))  -- point_to_angle in maths.py
	dx = BIN_SHR(BIN_SHL(dest_x - source_x, 32), 32);
	dy = BIN_SHR(BIN_SHL(dest_y - source_y, 32), 32);
	-- if dx == 0 and dy == 0:  -- vector_angle in maths.py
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
		angle$2 = (SELECT CAST(SUBSTRING(items FROM CAST(IIF(:run < 512, 2048, MINVALUE(CAST(BIN_AND(BIN_SHL(MINVALUE(:abs_dx, :abs_dy), 3), 4294967295) / BIN_SHR(:run, 8) AS BIGINT), 2048)) AS INTEGER) * 9 + 1 FOR 9) AS INTEGER) FROM doom$tantoangle$2084a352);
		-- if dx >= 0:
		IF (dx >= 0) THEN
			-- if dy >= 0:
			vector_angle_result = IIF(dy >= 0, IIF(shallow, angle$2, 1073741823 - angle$2), IIF(shallow, BIN_AND(0 - angle$2, 4294967295), angle$2 + 3221225472));
		ELSE
			-- if dy >= 0:
			vector_angle_result = IIF(dy >= 0, IIF(shallow, 2147483647 - angle$2, angle$2 + 1073741824), IIF(shallow, angle$2 + 2147483648, 3221225471 - angle$2));
	END
	-- point_to_angle, as above
	angle = vector_angle_result;
	-- if dest.flags & mf.SHADOW:
	IF (BIN_AND(dest_flags, 262144) <> 0) THEN
	BEGIN
		-- game.random_index = (game.random_index + 1) & 255  -- random in randomness.py
		game$random_index = MOD(game$random_index + 1, 256);
		-- return RNDTABLE[game.random_index]
		first = (SELECT ASCII_VAL(SUBSTRING(items FROM :game$random_index + 1 FOR 1)) FROM doom$rndtable$908b5291);
		-- random, as above
		game$random_index = MOD(game$random_index + 1, 256);
		-- angle = Angle(angle + (sub_random() << 20))
		t = vector_angle_result + BIN_SHL(first - (SELECT ASCII_VAL(SUBSTRING(items FROM :game$random_index + 1 FOR 1)) FROM doom$rndtable$908b5291), 20);
		angle = BIN_AND(t, 4294967295);
	END
	-- return _FAST_SPEED if game.fast and mo.type in _FAST_MISSILES else mo.info.speed  -- speed_of
	chosen = IIF(game$fast AND missile_type IN (16, 31, 32), 1310720, missile_type_speed);
	-- missile.momx = fixed_mul(speed, cosine(angle))  -- steer
	missile_momx = BIN_SHR(chosen * finesine$at(BIN_SHR(angle, 19) + 2048), 16);
	-- missile.momy = fixed_mul(speed, sine(angle))
	missile_momy = BIN_SHR(chosen * finesine$at(BIN_SHR(angle, 19)), 16);
	mobj$angle = angle;
	mobj$momx = missile_momx;
	mobj$momy = missile_momy;
	-- if mo.id != turn.running:  -- schedule in world/clock.py
	IF (missile$2 <> turn$running) THEN
		-- _schedule(mo)
		schedule_2(missile$2);
	-- speed_of, as above
	chosen$2 = IIF(game$fast AND missile_type IN (16, 31, 32), 1310720, missile_type_speed);
	-- missile.momz = climb_rate(source, dest, dest.z - source.z, speed_of(missile))
	rise$2 = dest_z - source_z;
	-- tics = cdiv(approx_distance(dest.x - mo.x, dest.y - mo.y), speed) if speed else 1  -- climb_rate
	IF (chosen$2 <> 0) THEN
	BEGIN
		-- abs_dx, abs_dy = abs(Fixed(dx)), abs(Fixed(dy))  -- approx_distance in maths.py
		abs_dx$2 = ABS(BIN_SHR(BIN_SHL(dest_x - source_x, 32), 32));
		abs_dy$2 = ABS(BIN_SHR(BIN_SHL(dest_y - source_y, 32), 32));
		-- climb_rate, as above
		chosen$3 = CAST(BIN_SHR(BIN_SHL(abs_dx$2 + abs_dy$2 - BIN_SHR(MINVALUE(abs_dx$2, abs_dy$2), 1), 32), 32) AS INTEGER) / chosen$2;
	END
	ELSE chosen$3 = 1;
	-- missile.momz = climb_rate(source, dest, dest.z - source.z, speed_of(missile))
	missile_momz = BIN_SHR(BIN_SHL(rise$2, 32), 32) / MAXVALUE(chosen$3, 1);
	IF (missile$2 IS DISTINCT FROM mobj$id) THEN open$mobj(missile$2);
	mobj$momz = missile_momz;
	-- randomise_tics(missile, 3)  -- _check_missile_spawn
	randomise_tics(missile$2, 3);
	-- missile.x = Fixed(missile.x + (missile.momx >> 1))
	missile_x = BIN_SHR(BIN_SHL(missile_x + BIN_SHR(missile_momx, 1), 32), 32);
	-- missile.y = Fixed(missile.y + (missile.momy >> 1))
	missile_y = BIN_SHR(BIN_SHL(missile_y + BIN_SHR(missile_momy, 1), 32), 32);
	-- missile.z = Fixed(missile.z + (missile.momz >> 1))
	IF (missile$2 IS DISTINCT FROM mobj$id) THEN open$mobj(missile$2);
	mobj$x = missile_x;
	mobj$y = missile_y;
	mobj$z = BIN_SHR(BIN_SHL(missile_z + BIN_SHR(missile_momz, 1), 32), 32);
	mobj$x$changed = TRUE;
	mobj$y$changed = TRUE;
	-- if not try_move(missile, missile.x, missile.y):
	P_TryMove_result = P_TryMove(missile$2, missile_x, missile_y, depth + 1);
	IF (NOT P_TryMove_result) THEN
	BEGIN
		-- halt(missile)  -- explode_missile
		halt(missile$2);
		-- set_state(missile, missile.info.deathstate)
		mobj_info_result = mobj_info(missile$2);
		FOR SELECT deathstate FROM mobj_info WHERE id = :mobj_info_result INTO mobj_info_result_deathstate DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj_info';
		set_state(missile$2, mobj_info_result_deathstate, depth + 1);
		-- randomise_tics(missile, 3)
		randomise_tics(missile$2, 3);
		-- missile.flags &= ~mf.MISSILE
		IF (missile$2 IS NOT DISTINCT FROM mobj$id) THEN missile_flags = mobj$flags;
		ELSE
		BEGIN
			FOR SELECT flags FROM mobj WHERE id = :missile$2 INTO missile_flags DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
		END
		IF (missile$2 IS DISTINCT FROM mobj$id) THEN open$mobj(missile$2);
		mobj$flags = BIN_AND(missile_flags, -65537);
		mobj$flags$changed = TRUE;
		-- start_sound(missile, missile.info.deathsound)
		mobj_info_result$2 = mobj_info(missile$2);
		FOR SELECT deathsound FROM mobj_info WHERE id = :mobj_info_result$2 INTO mobj_info_result_deathsound DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj_info';
		start_sound(missile$2, mobj_info_result_deathsound);
	END
	-- return missile
	RETURN missile$2;
END

-- P_SpawnPlayerMissile.
-- def spawn_player_missile(source: Mobj, kind: int) -> None:
DECLARE FUNCTION spawn_player_missile (source INTEGER, kind INTEGER, depth INTEGER) RETURNS BOOLEAN AS
DECLARE position_ INTEGER;
DECLARE offset_ INTEGER;
DECLARE source_x INTEGER;
DECLARE source_y INTEGER;
DECLARE source_z INTEGER;
DECLARE source_angle BIGINT;
DECLARE angle$3 BIGINT;
DECLARE slope$2 INTEGER;
DECLARE angle BIGINT;
DECLARE slope INTEGER;
DECLARE missile$2 INTEGER;
DECLARE missile_type INTEGER;
DECLARE missile_x INTEGER;
DECLARE missile_y INTEGER;
DECLARE missile_z INTEGER;
DECLARE missile_type_seesound INTEGER;
DECLARE missile_type_speed INTEGER;
DECLARE chosen INTEGER;
DECLARE missile_momx INTEGER;
DECLARE missile_momy INTEGER;
DECLARE missile_momz INTEGER;
DECLARE P_TryMove_result BOOLEAN;
BEGIN
	-- for offset in (0, _AUTOAIM_ANGLE, -_AUTOAIM_ANGLE):  -- bullet_slope in world/hitscan.py
	position_ = 0;
	bullet_slope: WHILE (TRUE) DO
	BEGIN
		WHILE (position_ < 3) DO
		BEGIN
			offset_ = CASE position_ WHEN 1 THEN 67108864 WHEN 2 THEN -67108864 ELSE 0 END;
			-- angle = Angle(shooter.angle + offset)
			IF (source IS NOT DISTINCT FROM mobj$id) THEN
			BEGIN
				source_x = mobj$x;
				source_y = mobj$y;
				source_z = mobj$z;
				source_angle = mobj$angle;
			END
			ELSE
			BEGIN
				FOR SELECT x, y, z, angle FROM mobj WHERE id = :source INTO source_x, source_y, source_z, source_angle DO LEAVE;
				IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
			END
			angle$3 = BIN_AND(source_angle + offset_, 4294967295);
			-- slope = aim_line_attack(shooter, angle, AIM_RANGE)
			slope$2 = aim_line_attack(source, angle$3, 67108864);
			-- if aimed.target is not None:
			IF (aim$target IS NOT NULL) THEN
			BEGIN
				-- return angle, slope
				angle = angle$3;
				slope = slope$2;
				LEAVE bullet_slope;
			END
			-- bullet_slope, as above
			position_ = position_ + 1;
		END
		-- return shooter.angle, 0
		IF (source IS NOT DISTINCT FROM mobj$id) THEN
		BEGIN
			source_x = mobj$x;
			source_y = mobj$y;
			source_z = mobj$z;
			angle = mobj$angle;
		END
		ELSE
		BEGIN
			FOR SELECT x, y, z, angle FROM mobj WHERE id = :source INTO source_x, source_y, source_z, angle DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
		END
		slope = 0;
		LEAVE bullet_slope;
	END
	-- missile = spawn(source.x, source.y, Fixed(source.z + _MUZZLE_HEIGHT), kind)  -- _spawn_at_muzzle
	missile$2 = spawn$2(source_x, source_y, BIN_SHR(BIN_SHL(source_z + 2097152, 32), 32), kind);
	-- return info.MobjInfo.get(self.type)  -- info in schema/things.py
	IF (missile$2 IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		missile_type = mobj$type;
		missile_x = mobj$x;
		missile_y = mobj$y;
		missile_z = mobj$z;
	END
	ELSE
	BEGIN
		FOR SELECT type, x, y, z FROM mobj WHERE id = :missile$2 INTO missile_type, missile_x, missile_y, missile_z DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	FOR SELECT seesound, speed FROM mobj_info WHERE id = :missile_type INTO missile_type_seesound, missile_type_speed DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj_info';
	-- if sound != sfx.NONE:  -- _record in sound.py
	IF (missile_type_seesound <> 0) THEN
	BEGIN
		-- sounds.count += 1
		sounds$count = sounds$count + 1;
		-- Sound(id=sounds.count, sound=sound, origin=origin, x=x, y=y)
		INSERT INTO sound (id, sound, origin, x, y) VALUES (:sounds$count, :missile_type_seesound, :missile$2, :missile_x, :missile_y);
	END
	-- missile.target = source  -- _spawn_at_muzzle
	IF (missile$2 IS DISTINCT FROM mobj$id) THEN open$mobj(missile$2);
	mobj$target = source;
	mobj$target$changed = TRUE;
	-- return _FAST_SPEED if game.fast and mo.type in _FAST_MISSILES else mo.info.speed  -- speed_of
	chosen = IIF(game$fast AND missile_type IN (16, 31, 32), 1310720, missile_type_speed);
	-- missile.momx = fixed_mul(speed, cosine(angle))  -- steer
	missile_momx = BIN_SHR(chosen * finesine$at(BIN_SHR(angle, 19) + 2048), 16);
	-- missile.momy = fixed_mul(speed, sine(angle))
	missile_momy = BIN_SHR(chosen * finesine$at(BIN_SHR(angle, 19)), 16);
	mobj$angle = angle;
	mobj$momx = missile_momx;
	mobj$momy = missile_momy;
	-- if mo.id != turn.running:  -- schedule in world/clock.py
	IF (missile$2 <> turn$running) THEN
		-- _schedule(mo)
		schedule_2(missile$2);
	-- missile.momz = fixed_mul(speed_of(missile), slope)
	missile_momz = BIN_SHR(BIN_SHL(IIF(game$fast AND missile_type IN (16, 31, 32), 1310720, missile_type_speed) * slope, 16), 32);
	IF (missile$2 IS DISTINCT FROM mobj$id) THEN open$mobj(missile$2);
	mobj$momz = missile_momz;
	-- randomise_tics(missile, 3)  -- _check_missile_spawn
	randomise_tics(missile$2, 3);
	-- missile.x = Fixed(missile.x + (missile.momx >> 1))
	missile_x = BIN_SHR(BIN_SHL(missile_x + BIN_SHR(missile_momx, 1), 32), 32);
	-- missile.y = Fixed(missile.y + (missile.momy >> 1))
	missile_y = BIN_SHR(BIN_SHL(missile_y + BIN_SHR(missile_momy, 1), 32), 32);
	-- missile.z = Fixed(missile.z + (missile.momz >> 1))
	IF (missile$2 IS DISTINCT FROM mobj$id) THEN open$mobj(missile$2);
	mobj$x = missile_x;
	mobj$y = missile_y;
	mobj$z = BIN_SHR(BIN_SHL(missile_z + BIN_SHR(missile_momz, 1), 32), 32);
	mobj$x$changed = TRUE;
	mobj$y$changed = TRUE;
	-- if not try_move(missile, missile.x, missile.y):
	P_TryMove_result = P_TryMove(missile$2, missile_x, missile_y, depth + 1);
	IF (NOT P_TryMove_result) THEN
		-- explode_missile(missile)
		explode_missile(missile$2, depth + 1);
END

-- def _spawn_at_muzzle(source: Mobj, kind: int) -> Mobj:
DECLARE FUNCTION spawn_at_muzzle (source INTEGER, kind INTEGER) RETURNS INTEGER AS
DECLARE source_x INTEGER;
DECLARE source_y INTEGER;
DECLARE source_z INTEGER;
DECLARE missile INTEGER;
DECLARE missile_type INTEGER;
DECLARE missile_x INTEGER;
DECLARE missile_y INTEGER;
DECLARE missile_type_seesound INTEGER;
BEGIN
	-- missile = spawn(source.x, source.y, Fixed(source.z + _MUZZLE_HEIGHT), kind)
	IF (source IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		source_x = mobj$x;
		source_y = mobj$y;
		source_z = mobj$z;
	END
	ELSE
	BEGIN
		FOR SELECT x, y, z FROM mobj WHERE id = :source INTO source_x, source_y, source_z DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	missile = spawn$2(source_x, source_y, BIN_SHR(BIN_SHL(source_z + 2097152, 32), 32), kind);
	-- return info.MobjInfo.get(self.type)  -- info in schema/things.py
	IF (missile IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		missile_type = mobj$type;
		missile_x = mobj$x;
		missile_y = mobj$y;
	END
	ELSE
	BEGIN
		FOR SELECT type, x, y FROM mobj WHERE id = :missile INTO missile_type, missile_x, missile_y DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	FOR SELECT seesound FROM mobj_info WHERE id = :missile_type INTO missile_type_seesound DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj_info';
	-- if sound != sfx.NONE:  -- _record in sound.py
	IF (missile_type_seesound <> 0) THEN
	BEGIN
		-- sounds.count += 1
		sounds$count = sounds$count + 1;
		-- Sound(id=sounds.count, sound=sound, origin=origin, x=x, y=y)
		INSERT INTO sound (id, sound, origin, x, y) VALUES (:sounds$count, :missile_type_seesound, :missile, :missile_x, :missile_y);
	END
	-- missile.target = source
	IF (missile IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		mobj$target = source;
		mobj$target$changed = TRUE;
	END
	ELSE
	BEGIN
		UPDATE mobj SET target = :source WHERE id = :missile AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	-- return missile
	RETURN missile;
END

-- P_CheckMissileSpawn: move half a step, so that a missile that explodes at once has a direction.
-- def _check_missile_spawn(missile: Mobj) -> None:
DECLARE FUNCTION check_missile_spawn (missile INTEGER, depth INTEGER) RETURNS BOOLEAN AS
DECLARE missile_x INTEGER;
DECLARE missile_y INTEGER;
DECLARE missile_z INTEGER;
DECLARE missile_momx INTEGER;
DECLARE missile_momy INTEGER;
DECLARE missile_momz INTEGER;
DECLARE P_TryMove_result BOOLEAN;
DECLARE mobj_info_result INTEGER;
DECLARE mobj_info_result_deathstate INTEGER;
DECLARE missile_flags INTEGER;
DECLARE mobj_info_result$2 INTEGER;
DECLARE mobj_info_result_deathsound INTEGER;
BEGIN
	IF (depth > 2000) THEN EXCEPTION doom$error 'RecursionError: maximum recursion depth exceeded';
	-- randomise_tics(missile, 3)
	randomise_tics(missile, 3);
	-- missile.x = Fixed(missile.x + (missile.momx >> 1))
	IF (missile IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		missile_x = mobj$x;
		missile_y = mobj$y;
		missile_z = mobj$z;
		missile_momx = mobj$momx;
		missile_momy = mobj$momy;
		missile_momz = mobj$momz;
	END
	ELSE
	BEGIN
		FOR SELECT x, y, z, momx, momy, momz FROM mobj WHERE id = :missile INTO missile_x, missile_y, missile_z, missile_momx, missile_momy, missile_momz DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	missile_x = BIN_SHR(BIN_SHL(missile_x + BIN_SHR(missile_momx, 1), 32), 32);
	-- missile.y = Fixed(missile.y + (missile.momy >> 1))
	missile_y = BIN_SHR(BIN_SHL(missile_y + BIN_SHR(missile_momy, 1), 32), 32);
	-- missile.z = Fixed(missile.z + (missile.momz >> 1))
	IF (missile IS DISTINCT FROM mobj$id) THEN open$mobj(missile);
	mobj$x = missile_x;
	mobj$y = missile_y;
	mobj$z = BIN_SHR(BIN_SHL(missile_z + BIN_SHR(missile_momz, 1), 32), 32);
	mobj$x$changed = TRUE;
	mobj$y$changed = TRUE;
	-- if not try_move(missile, missile.x, missile.y):
	P_TryMove_result = P_TryMove(missile, missile_x, missile_y, depth + 1);
	IF (NOT P_TryMove_result) THEN
	BEGIN
		-- halt(missile)  -- explode_missile
		halt(missile);
		-- set_state(missile, missile.info.deathstate)
		mobj_info_result = mobj_info(missile);
		FOR SELECT deathstate FROM mobj_info WHERE id = :mobj_info_result INTO mobj_info_result_deathstate DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj_info';
		set_state(missile, mobj_info_result_deathstate, depth + 1);
		-- randomise_tics(missile, 3)
		randomise_tics(missile, 3);
		-- missile.flags &= ~mf.MISSILE
		IF (missile IS NOT DISTINCT FROM mobj$id) THEN missile_flags = mobj$flags;
		ELSE
		BEGIN
			FOR SELECT flags FROM mobj WHERE id = :missile INTO missile_flags DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
		END
		IF (missile IS DISTINCT FROM mobj$id) THEN open$mobj(missile);
		mobj$flags = BIN_AND(missile_flags, -65537);
		mobj$flags$changed = TRUE;
		-- start_sound(missile, missile.info.deathsound)
		mobj_info_result$2 = mobj_info(missile);
		FOR SELECT deathsound FROM mobj_info WHERE id = :mobj_info_result$2 INTO mobj_info_result_deathsound DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj_info';
		start_sound(missile, mobj_info_result_deathsound);
	END
END

-- P_ExplodeMissile.
-- def explode_missile(missile: Mobj) -> None:
DECLARE FUNCTION explode_missile (missile INTEGER, depth INTEGER) RETURNS BOOLEAN AS
DECLARE missile_type_deathstate INTEGER;
DECLARE missile_type_deathsound INTEGER;
DECLARE missile_x INTEGER;
DECLARE missile_y INTEGER;
DECLARE missile_flags INTEGER;
BEGIN
	-- mo.momz = 0  -- halt in world/damage.py
	IF (missile IS DISTINCT FROM mobj$id) THEN open$mobj(missile);
	mobj$momx = 0;
	mobj$momy = 0;
	mobj$momz = 0;
	-- return info.MobjInfo.get(self.type)  -- info in schema/things.py
	FOR SELECT deathstate, deathsound FROM mobj_info WHERE id = :mobj$type INTO missile_type_deathstate, missile_type_deathsound DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj_info';
	-- set_state(missile, missile.info.deathstate)
	set_state(missile, missile_type_deathstate, depth + 1);
	-- randomise_tics(missile, 3)
	randomise_tics(missile, 3);
	-- missile.flags &= ~mf.MISSILE
	IF (missile IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		missile_x = mobj$x;
		missile_y = mobj$y;
		missile_flags = mobj$flags;
	END
	ELSE
	BEGIN
		FOR SELECT x, y, flags FROM mobj WHERE id = :missile INTO missile_x, missile_y, missile_flags DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	IF (missile IS DISTINCT FROM mobj$id) THEN open$mobj(missile);
	mobj$flags = BIN_AND(missile_flags, -65537);
	mobj$flags$changed = TRUE;
	-- if sound != sfx.NONE:  -- _record in sound.py
	IF (missile_type_deathsound <> 0) THEN
	BEGIN
		-- sounds.count += 1
		sounds$count = sounds$count + 1;
		-- Sound(id=sounds.count, sound=sound, origin=origin, x=x, y=y)
		INSERT INTO sound (id, sound, origin, x, y) VALUES (:sounds$count, :missile_type_deathsound, :missile, :missile_x, :missile_y);
	END
END
