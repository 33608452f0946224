-- Written by `doomc build`. Do not edit: change the Python and build again.
-- The compiler's own functions, in doom$core. It does not load alone: see 0_index.sql.

DECLARE FUNCTION call_mobj (code INTEGER, argument INTEGER, depth INTEGER) RETURNS BOOLEAN AS
DECLARE argument_target INTEGER;
DECLARE argument_flags INTEGER;
BEGIN
	IF (code < 881428881) THEN
	BEGIN
		IF (code < 426601320) THEN
		BEGIN
			IF (code < 332237349) THEN
			BEGIN
				IF (code < 166427656) THEN
				BEGIN
					IF (code < 39365278) THEN
					BEGIN
						IF (code = 39002148) THEN
						BEGIN
							-- _melee_or_missile(actor, sfx.CLAW, 8, 10, mt.BRUISERSHOT)  -- baron_attack in monsters/attacks.py
							melee_or_missile(argument, 55, 8, 10, 16, depth + 1);
							RETURN NULL;
						END
					END
					ELSE
					BEGIN
						IF (code = 39365278) THEN
						BEGIN
							-- _face_and_fire(actor, mt.ROCKET)  -- cyberdemon_attack in monsters/attacks.py
							face_and_fire(argument, 33, depth + 1);
							RETURN NULL;
						END
						IF (code = 51458172) THEN
						BEGIN
							A_SkelMissile(argument, depth + 1);
							RETURN NULL;
						END
					END
				END
				ELSE IF (code < 186035406) THEN
				BEGIN
					IF (code = 166427656) THEN
					BEGIN
						A_Chase(argument, depth + 1);
						RETURN NULL;
					END
				END
				ELSE
				BEGIN
					IF (code = 186035406) THEN
					BEGIN
						A_Fire(argument);
						RETURN NULL;
					END
					IF (code = 213355620) THEN
					BEGIN
						-- _fire_bullets(actor, sfx.SHOTGN, 1)  -- chaingunner_attack in monsters/attacks.py
						fire_bullets(argument, 2, 1, depth + 1);
						RETURN NULL;
					END
				END
			END
			ELSE IF (code < 386370547) THEN
			BEGIN
				IF (code < 368187083) THEN
				BEGIN
					IF (code = 332237349) THEN
					BEGIN
						A_XScream(argument);
						RETURN NULL;
					END
				END
				ELSE
				BEGIN
					IF (code = 368187083) THEN
					BEGIN
						-- _face_and_fire(actor, mt.ARACHPLAZ)  -- arachnotron_attack in monsters/attacks.py
						face_and_fire(argument, 36, depth + 1);
						RETURN NULL;
					END
					IF (code = 376242461) THEN
					BEGIN
						A_PainAttack(argument, depth + 1);
						RETURN NULL;
					END
				END
			END
			ELSE IF (code < 402589275) THEN
			BEGIN
				IF (code = 386370547) THEN
				BEGIN
					A_Tracer(argument, depth + 1);
					RETURN NULL;
				END
				IF (code = 389070922) THEN
				BEGIN
					A_BrainAwake(argument);
					RETURN NULL;
				END
			END
			ELSE
			BEGIN
				IF (code = 402589275) THEN
				BEGIN
					-- start_sound(actor, sfx.BSPWLK)  -- baby_metal in monsters/footsteps.py
					start_sound(argument, 79);
					-- chase(actor)
					A_Chase(argument, depth + 1);
					RETURN NULL;
				END
				IF (code = 425561167) THEN
				BEGIN
					-- _mancubus_volley(actor, -_FAT_SPREAD, 0, -2 * _FAT_SPREAD)  -- mancubus_attack_right in monsters/attacks.py
					mancubus_volley(argument, -134217728, 0, -268435456, depth + 1);
					RETURN NULL;
				END
			END
		END
		ELSE IF (code < 701761850) THEN
		BEGIN
			IF (code < 581213088) THEN
			BEGIN
				IF (code < 526437520) THEN
				BEGIN
					IF (code = 426601320) THEN
					BEGIN
						-- face_target(actor)  -- cacodemon_attack in monsters/attacks.py
						A_FaceTarget(argument);
						-- _melee_or_missile(actor, sfx.NONE, 6, 10, mt.HEADSHOT)
						melee_or_missile(argument, 0, 6, 10, 32, depth + 1);
						RETURN NULL;
					END
				END
				ELSE
				BEGIN
					IF (code = 526437520) THEN
					BEGIN
						-- _fire_bullets(actor, sfx.SHOTGN, 3)  -- shotgun_guy_attack in monsters/attacks.py
						fire_bullets(argument, 2, 3, depth + 1);
						RETURN NULL;
					END
					IF (code = 541286268) THEN
					BEGIN
						-- _refire(actor, 10)  -- spider_refire in monsters/attacks.py
						refire(argument, 10, depth + 1);
						RETURN NULL;
					END
				END
			END
			ELSE IF (code < 584979460) THEN
			BEGIN
				IF (code = 581213088) THEN
				BEGIN
					-- start_sound(actor, sfx.METAL)  -- metal in monsters/footsteps.py
					start_sound(argument, 85);
					-- chase(actor)
					A_Chase(argument, depth + 1);
					RETURN NULL;
				END
			END
			ELSE
			BEGIN
				IF (code = 584979460) THEN
				BEGIN
					-- _mancubus_volley(actor, 0, -_FAT_SPREAD // 2, _FAT_SPREAD // 2)  -- mancubus_attack_centre in monsters/attacks.py
					mancubus_volley(argument, 0, -67108864, 67108864, depth + 1);
					RETURN NULL;
				END
				IF (code = 678329336) THEN
				BEGIN
					A_PlayerScream(argument);
					RETURN NULL;
				END
			END
		END
		ELSE IF (code < 808760617) THEN
		BEGIN
			IF (code < 711178119) THEN
			BEGIN
				IF (code = 701761850) THEN
				BEGIN
					A_Pain(argument);
					RETURN NULL;
				END
			END
			ELSE
			BEGIN
				IF (code = 711178119) THEN
				BEGIN
					A_BrainExplode(argument, depth + 1);
					RETURN NULL;
				END
				IF (code = 782816133) THEN
				BEGIN
					-- game.secret_exit = False  -- exit_level in flow/exits.py
					game$secret_exit = FALSE;
					-- game.pending = Pending.COMPLETE_LEVEL
					game$pending = 2;
					RETURN NULL;
				END
			END
		END
		ELSE IF (code < 838110527) THEN
		BEGIN
			IF (code = 808760617) THEN
			BEGIN
				A_BrainSpit(argument, depth + 1);
				RETURN NULL;
			END
			IF (code = 820275421) THEN
			BEGIN
				-- start_sound(cube, sfx.BOSCUB)  -- spawn_sound in monsters/boss_brain.py
				start_sound(argument, 95);
				-- spawn_fly(cube)
				A_SpawnFly(argument, depth + 1);
				RETURN NULL;
			END
		END
		ELSE
		BEGIN
			IF (code = 838110527) THEN
			BEGIN
				-- _fire_bullets(actor, sfx.PISTOL, 1)  -- zombie_attack in monsters/attacks.py
				fire_bullets(argument, 1, 1, depth + 1);
				RETURN NULL;
			END
			IF (code = 853852712) THEN
			BEGIN
				A_Look(argument, depth + 1);
				RETURN NULL;
			END
		END
	END
	ELSE IF (code < 1386353783) THEN
	BEGIN
		IF (code < 1069660489) THEN
		BEGIN
			IF (code < 1005619143) THEN
			BEGIN
				IF (code < 970090699) THEN
				BEGIN
					IF (code = 881428881) THEN
					BEGIN
						A_SkullAttack(argument);
						RETURN NULL;
					END
				END
				ELSE
				BEGIN
					IF (code = 970090699) THEN
					BEGIN
						-- face_target(actor)  -- demon_attack in monsters/attacks.py
						A_FaceTarget(argument);
						-- _melee(actor, sfx.NONE, 10, 4)
						melee(argument, 0, 10, 4, depth + 1);
						RETURN NULL;
					END
					IF (code = 990088770) THEN
					BEGIN
						A_VileStart(argument);
						RETURN NULL;
					END
				END
			END
			ELSE IF (code < 1023775076) THEN
			BEGIN
				IF (code = 1005619143) THEN
				BEGIN
					A_BFGSpray(argument, depth + 1);
					RETURN NULL;
				END
			END
			ELSE
			BEGIN
				IF (code = 1023775076) THEN
				BEGIN
					A_FireCrackle(argument);
					RETURN NULL;
				END
				IF (code = 1051837887) THEN
				BEGIN
					A_BossDeath(argument);
					RETURN NULL;
				END
			END
		END
		ELSE IF (code < 1227717312) THEN
		BEGIN
			IF (code < 1088916282) THEN
			BEGIN
				IF (code = 1069660489) THEN
				BEGIN
					A_VileChase(argument, depth + 1);
					RETURN NULL;
				END
			END
			ELSE
			BEGIN
				IF (code = 1088916282) THEN
				BEGIN
					-- _refire(actor, 40)  -- chaingunner_refire in monsters/attacks.py
					refire(argument, 40, depth + 1);
					RETURN NULL;
				END
				IF (code = 1179011738) THEN
				BEGIN
					-- face_target(actor)  -- imp_attack in monsters/attacks.py
					A_FaceTarget(argument);
					-- _melee_or_missile(actor, sfx.CLAW, 8, 3, mt.TROOPSHOT)
					melee_or_missile(argument, 55, 8, 3, 31, depth + 1);
					RETURN NULL;
				END
			END
		END
		ELSE IF (code < 1242380253) THEN
		BEGIN
			IF (code = 1227717312) THEN
			BEGIN
				-- sounds.count += 1  -- _record in sound.py
				sounds$count = sounds$count + 1;
				-- Sound(id=sounds.count, sound=sound, origin=origin, x=x, y=y)
				INSERT INTO sound (id, sound, origin, x, y) VALUES (:sounds$count, 97, 0, 0, 0);
				RETURN NULL;
			END
			IF (code = 1241603248) THEN
			BEGIN
				A_FaceTarget(argument);
				RETURN NULL;
			END
		END
		ELSE
		BEGIN
			IF (code = 1242380253) THEN
			BEGIN
				-- start_sound(actor, sfx.HOOF)  -- hoof in monsters/footsteps.py
				start_sound(argument, 84);
				-- chase(actor)
				A_Chase(argument, depth + 1);
				RETURN NULL;
			END
			IF (code = 1261779783) THEN
			BEGIN
				A_BrainScream(argument, depth + 1);
				RETURN NULL;
			END
		END
	END
	ELSE IF (code < 1690706657) THEN
	BEGIN
		IF (code < 1578142045) THEN
		BEGIN
			IF (code < 1440294034) THEN
			BEGIN
				IF (code = 1386353783) THEN
				BEGIN
					-- radius_attack(actor, actor.target, 128)  -- explode in monsters/deaths.py
					IF (argument IS NOT DISTINCT FROM mobj$id) THEN argument_target = mobj$target;
					ELSE
					BEGIN
						FOR SELECT target FROM mobj WHERE id = :argument INTO argument_target DO LEAVE;
						IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
					END
					radius_attack(argument, argument_target, 128, depth + 1);
					RETURN NULL;
				END
			END
			ELSE
			BEGIN
				IF (code = 1440294034) THEN
				BEGIN
					-- _mancubus_volley(actor, _FAT_SPREAD, 0, _FAT_SPREAD)  -- mancubus_attack_left in monsters/attacks.py
					mancubus_volley(argument, 134217728, 0, 134217728, depth + 1);
					RETURN NULL;
				END
				IF (code = 1523697583) THEN
				BEGIN
					-- actor.flags &= ~mf.SOLID  -- fall in monsters/deaths.py
					IF (argument IS NOT DISTINCT FROM mobj$id) THEN argument_flags = mobj$flags;
					ELSE
					BEGIN
						FOR SELECT flags FROM mobj WHERE id = :argument INTO argument_flags DO LEAVE;
						IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
					END
					IF (argument IS DISTINCT FROM mobj$id) THEN open$mobj(argument);
					mobj$flags = BIN_AND(argument_flags, -3);
					mobj$flags$changed = TRUE;
					RETURN NULL;
				END
			END
		END
		ELSE IF (code < 1625811631) THEN
		BEGIN
			IF (code = 1578142045) THEN
			BEGIN
				A_SkelWhoosh(argument);
				RETURN NULL;
			END
		END
		ELSE
		BEGIN
			IF (code = 1625811631) THEN
			BEGIN
				A_Scream(argument);
				RETURN NULL;
			END
			IF (code = 1643939143) THEN
			BEGIN
				-- face_target(actor)  -- revenant_punch in monsters/attacks.py
				A_FaceTarget(argument);
				-- _melee(actor, sfx.SKEPCH, 10, 6)
				melee(argument, 53, 10, 6, depth + 1);
				RETURN NULL;
			END
		END
	END
	ELSE IF (code < 1755989022) THEN
	BEGIN
		IF (code < 1744759048) THEN
		BEGIN
			IF (code = 1690706657) THEN
			BEGIN
				A_KeenDie(argument);
				RETURN NULL;
			END
		END
		ELSE
		BEGIN
			IF (code = 1744759048) THEN
			BEGIN
				A_SpawnFly(argument, depth + 1);
				RETURN NULL;
			END
			IF (code = 1753073021) THEN
			BEGIN
				A_VileAttack(argument, depth + 1);
				RETURN NULL;
			END
		END
	END
	ELSE IF (code < 1956990547) THEN
	BEGIN
		IF (code = 1755989022) THEN
		BEGIN
			A_VileTarget(argument);
			RETURN NULL;
		END
		IF (code = 1762526481) THEN
		BEGIN
			A_FatRaise(argument);
			RETURN NULL;
		END
	END
	ELSE
	BEGIN
		IF (code = 1956990547) THEN
		BEGIN
			A_StartFire(argument);
			RETURN NULL;
		END
		IF (code = 2031751536) THEN
		BEGIN
			A_PainDie(argument, depth + 1);
			RETURN NULL;
		END
	END
	EXCEPTION doom$error 'OverflowError: a row names a function that this build does not have';
END

DECLARE FUNCTION close$mobj RETURNS BOOLEAN AS
BEGIN
	UPDATE mobj SET type = :mobj$type, x = :mobj$x, y = :mobj$y, z = :mobj$z, angle = :mobj$angle, momx = :mobj$momx, momy = :mobj$momy, momz = :mobj$momz, floorz = :mobj$floorz, ceilingz = :mobj$ceilingz, radius = :mobj$radius, height = :mobj$height, flags = :mobj$flags, health = :mobj$health, state = :mobj$state, next_state = :mobj$next_state, sprite = :mobj$sprite, frame = :mobj$frame, state_ends = :mobj$state_ends, due = :mobj$due, movedir = :mobj$movedir, movecount = :mobj$movecount, reactiontime = :mobj$reactiontime, threshold = :mobj$threshold, lastlook = :mobj$lastlook, blind_spot = :mobj$blind_spot, target = :mobj$target, tracer = :mobj$tracer, player = :mobj$player, spawn_point = :mobj$spawn_point, sector = :mobj$sector, shown_in = :mobj$shown_in, block = :mobj$block, linked = :mobj$linked, removed = :mobj$removed, wanted_at = :mobj$wanted_at WHERE id = :mobj$id AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	mobj$type$changed = FALSE;
	mobj$x$changed = FALSE;
	mobj$y$changed = FALSE;
	mobj$radius$changed = FALSE;
	mobj$flags$changed = FALSE;
	mobj$health$changed = FALSE;
	mobj$due$changed = FALSE;
	mobj$target$changed = FALSE;
	mobj$tracer$changed = FALSE;
	mobj$player$changed = FALSE;
	mobj$sector$changed = FALSE;
	mobj$block$changed = FALSE;
	mobj$linked$changed = FALSE;
	mobj$removed$changed = FALSE;
	mobj$wanted_at$changed = FALSE;
	mobj$id = NULL;
END

DECLARE FUNCTION close$player RETURNS BOOLEAN AS
BEGIN
	UPDATE player SET state = :player$state, body = :player$body, forward_move = :player$forward_move, side_move = :player$side_move, angle_turn = :player$angle_turn, buttons = :player$buttons, attack_down = :player$attack_down, use_down = :player$use_down, view_z = :player$view_z, view_height = :player$view_height, delta_view_height = :player$delta_view_height, bob = :player$bob, health = :player$health, armor_points = :player$armor_points, armor_type = :player$armor_type, cards = :player$cards, backpack = :player$backpack, ammo = :player$ammo, max_ammo = :player$max_ammo, weapons = :player$weapons, ready_weapon = :player$ready_weapon, pending_weapon = :player$pending_weapon, refire = :player$refire, invulnerability = :player$invulnerability, strength = :player$strength, invisibility = :player$invisibility, iron_feet = :player$iron_feet, all_map = :player$all_map, infrared = :player$infrared, god_mode = :player$god_mode, no_clip = :player$no_clip, kill_count = :player$kill_count, item_count = :player$item_count, secret_count = :player$secret_count, frags = :player$frags, did_secret = :player$did_secret, attacker = :player$attacker, damage_count = :player$damage_count, bonus_count = :player$bonus_count, extra_light = :player$extra_light, fixed_colormap = :player$fixed_colormap, message = :player$message WHERE id = :player$id AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: player';
	player$state$changed = FALSE;
	player$body$changed = FALSE;
	player$buttons$changed = FALSE;
	player$health$changed = FALSE;
	player$kill_count$changed = FALSE;
	player$item_count$changed = FALSE;
	player$secret_count$changed = FALSE;
	player$frags$changed = FALSE;
	player$did_secret$changed = FALSE;
	player$attacker$changed = FALSE;
	player$id = NULL;
END

DECLARE FUNCTION close$psprite RETURNS BOOLEAN AS
BEGIN
	UPDATE psprite SET state = :psprite$state, tics = :psprite$tics, sx = :psprite$sx, sy = :psprite$sy WHERE id = :psprite$id AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: psprite';
	psprite$id = NULL;
END

DECLARE FUNCTION close$sector RETURNS BOOLEAN AS
BEGIN
	UPDATE sector SET floor_height = :sector$floor_height, ceiling_height = :sector$ceiling_height, floor_pic = :sector$floor_pic, ceiling_pic = :sector$ceiling_pic, light_level = :sector$light_level, special = :sector$special, tag = :sector$tag, sound_target = :sector$sound_target, mover = :sector$mover, centre_x = :sector$centre_x, centre_y = :sector$centre_y, block_left = :sector$block_left, block_right = :sector$block_right, block_bottom = :sector$block_bottom, block_top = :sector$block_top WHERE id = :sector$id AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
	sector$floor_height$changed = FALSE;
	sector$ceiling_height$changed = FALSE;
	sector$light_level$changed = FALSE;
	sector$tag$changed = FALSE;
	sector$sound_target$changed = FALSE;
	sector$mover$changed = FALSE;
	sector$centre_x$changed = FALSE;
	sector$centre_y$changed = FALSE;
	sector$id = NULL;
END

DECLARE FUNCTION close$side RETURNS BOOLEAN AS
BEGIN
	UPDATE side SET base_offset = :side$base_offset, row_offset = :side$row_offset, top_texture = :side$top_texture, mid_texture = :side$mid_texture, bottom_texture = :side$bottom_texture, "SCROLL" = :side$scroll, as_built_present = :side$as_built_present, as_built_base_offset = :side$as_built_base_offset, as_built_row_offset = :side$as_built_row_offset, as_built_top_texture = :side$as_built_top_texture, as_built_mid_texture = :side$as_built_mid_texture, as_built_bottom_texture = :side$as_built_bottom_texture, as_built_scroll = :side$as_built_scroll WHERE id = :side$id AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: side';
	side$base_offset$changed = FALSE;
	side$row_offset$changed = FALSE;
	side$top_texture$changed = FALSE;
	side$mid_texture$changed = FALSE;
	side$bottom_texture$changed = FALSE;
	side$scroll$changed = FALSE;
	side$as_built_present$changed = FALSE;
	side$as_built_base_offset$changed = FALSE;
	side$as_built_row_offset$changed = FALSE;
	side$as_built_top_texture$changed = FALSE;
	side$as_built_mid_texture$changed = FALSE;
	side$as_built_bottom_texture$changed = FALSE;
	side$as_built_scroll$changed = FALSE;
	side$id = NULL;
END

DECLARE FUNCTION close$thinker RETURNS BOOLEAN AS
BEGIN
	UPDATE thinker SET due = :thinker$due, style = :thinker$style, direction = :thinker$direction, speed = :thinker$speed, low = :thinker$low, high = :thinker$high, wait = :thinker$wait, "COUNT" = :thinker$count, crush = :thinker$crush, tag = :thinker$tag, stoppable = :thinker$stoppable, new_pic = :thinker$new_pic, new_special = :thinker$new_special WHERE id = :thinker$id AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: thinker';
	thinker$due$changed = FALSE;
	thinker$tag$changed = FALSE;
	thinker$stoppable$changed = FALSE;
	thinker$id = NULL;
END

DECLARE FUNCTION finesine$at (place INTEGER) RETURNS INTEGER AS
BEGIN
	RETURN IIF(place < 5333, (SELECT CAST(SUBSTRING(items FROM :place * 6 + 1 FOR 6) AS INTEGER) FROM doom$finesine$ca0aa073), (SELECT CAST(SUBSTRING(items FROM :place * 6 + -31997 FOR 6) AS INTEGER) FROM doom$finesine$2$aa3d161c));
END

DECLARE FUNCTION finetangent$at (place INTEGER) RETURNS INTEGER AS
BEGIN
	RETURN IIF(place < 3200, (SELECT CAST(SUBSTRING(items FROM :place * 10 + 1 FOR 10) AS INTEGER) FROM doom$finetangent$7ad3c6d9), (SELECT CAST(SUBSTRING(items FROM :place * 10 + -31999 FOR 10) AS INTEGER) FROM doom$finetangent$2$d4a08921));
END

DECLARE FUNCTION open$mobj (wanted BIGINT) RETURNS BOOLEAN AS
BEGIN
	IF (mobj$id IS NOT NULL) THEN
	BEGIN
		UPDATE mobj SET type = :mobj$type, x = :mobj$x, y = :mobj$y, z = :mobj$z, angle = :mobj$angle, momx = :mobj$momx, momy = :mobj$momy, momz = :mobj$momz, floorz = :mobj$floorz, ceilingz = :mobj$ceilingz, radius = :mobj$radius, height = :mobj$height, flags = :mobj$flags, health = :mobj$health, state = :mobj$state, next_state = :mobj$next_state, sprite = :mobj$sprite, frame = :mobj$frame, state_ends = :mobj$state_ends, due = :mobj$due, movedir = :mobj$movedir, movecount = :mobj$movecount, reactiontime = :mobj$reactiontime, threshold = :mobj$threshold, lastlook = :mobj$lastlook, blind_spot = :mobj$blind_spot, target = :mobj$target, tracer = :mobj$tracer, player = :mobj$player, spawn_point = :mobj$spawn_point, sector = :mobj$sector, shown_in = :mobj$shown_in, block = :mobj$block, linked = :mobj$linked, removed = :mobj$removed, wanted_at = :mobj$wanted_at WHERE id = :mobj$id AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
		mobj$type$changed = FALSE;
		mobj$x$changed = FALSE;
		mobj$y$changed = FALSE;
		mobj$radius$changed = FALSE;
		mobj$flags$changed = FALSE;
		mobj$health$changed = FALSE;
		mobj$due$changed = FALSE;
		mobj$target$changed = FALSE;
		mobj$tracer$changed = FALSE;
		mobj$player$changed = FALSE;
		mobj$sector$changed = FALSE;
		mobj$block$changed = FALSE;
		mobj$linked$changed = FALSE;
		mobj$removed$changed = FALSE;
		mobj$wanted_at$changed = FALSE;
	END
	FOR SELECT type, x, y, z, angle, momx, momy, momz, floorz, ceilingz, radius, height, flags, health, state, next_state, sprite, frame, state_ends, due, movedir, movecount, reactiontime, threshold, lastlook, blind_spot, target, tracer, player, spawn_point, sector, shown_in, block, linked, removed, wanted_at FROM mobj WHERE id = :wanted INTO mobj$type, mobj$x, mobj$y, mobj$z, mobj$angle, mobj$momx, mobj$momy, mobj$momz, mobj$floorz, mobj$ceilingz, mobj$radius, mobj$height, mobj$flags, mobj$health, mobj$state, mobj$next_state, mobj$sprite, mobj$frame, mobj$state_ends, mobj$due, mobj$movedir, mobj$movecount, mobj$reactiontime, mobj$threshold, mobj$lastlook, mobj$blind_spot, mobj$target, mobj$tracer, mobj$player, mobj$spawn_point, mobj$sector, mobj$shown_in, mobj$block, mobj$linked, mobj$removed, mobj$wanted_at DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	mobj$id = wanted;
END

DECLARE FUNCTION open$player (wanted BIGINT) RETURNS BOOLEAN AS
BEGIN
	IF (player$id IS NOT NULL) THEN
	BEGIN
		UPDATE player SET state = :player$state, body = :player$body, forward_move = :player$forward_move, side_move = :player$side_move, angle_turn = :player$angle_turn, buttons = :player$buttons, attack_down = :player$attack_down, use_down = :player$use_down, view_z = :player$view_z, view_height = :player$view_height, delta_view_height = :player$delta_view_height, bob = :player$bob, health = :player$health, armor_points = :player$armor_points, armor_type = :player$armor_type, cards = :player$cards, backpack = :player$backpack, ammo = :player$ammo, max_ammo = :player$max_ammo, weapons = :player$weapons, ready_weapon = :player$ready_weapon, pending_weapon = :player$pending_weapon, refire = :player$refire, invulnerability = :player$invulnerability, strength = :player$strength, invisibility = :player$invisibility, iron_feet = :player$iron_feet, all_map = :player$all_map, infrared = :player$infrared, god_mode = :player$god_mode, no_clip = :player$no_clip, kill_count = :player$kill_count, item_count = :player$item_count, secret_count = :player$secret_count, frags = :player$frags, did_secret = :player$did_secret, attacker = :player$attacker, damage_count = :player$damage_count, bonus_count = :player$bonus_count, extra_light = :player$extra_light, fixed_colormap = :player$fixed_colormap, message = :player$message WHERE id = :player$id AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: player';
		player$state$changed = FALSE;
		player$body$changed = FALSE;
		player$buttons$changed = FALSE;
		player$health$changed = FALSE;
		player$kill_count$changed = FALSE;
		player$item_count$changed = FALSE;
		player$secret_count$changed = FALSE;
		player$frags$changed = FALSE;
		player$did_secret$changed = FALSE;
		player$attacker$changed = FALSE;
	END
	FOR SELECT state, body, forward_move, side_move, angle_turn, buttons, attack_down, use_down, view_z, view_height, delta_view_height, bob, health, armor_points, armor_type, cards, backpack, ammo, max_ammo, weapons, ready_weapon, pending_weapon, refire, invulnerability, strength, invisibility, iron_feet, all_map, infrared, god_mode, no_clip, kill_count, item_count, secret_count, frags, did_secret, attacker, damage_count, bonus_count, extra_light, fixed_colormap, message FROM player WHERE id = :wanted INTO player$state, player$body, player$forward_move, player$side_move, player$angle_turn, player$buttons, player$attack_down, player$use_down, player$view_z, player$view_height, player$delta_view_height, player$bob, player$health, player$armor_points, player$armor_type, player$cards, player$backpack, player$ammo, player$max_ammo, player$weapons, player$ready_weapon, player$pending_weapon, player$refire, player$invulnerability, player$strength, player$invisibility, player$iron_feet, player$all_map, player$infrared, player$god_mode, player$no_clip, player$kill_count, player$item_count, player$secret_count, player$frags, player$did_secret, player$attacker, player$damage_count, player$bonus_count, player$extra_light, player$fixed_colormap, player$message DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: player';
	player$id = wanted;
END

DECLARE FUNCTION open$psprite (wanted BIGINT) RETURNS BOOLEAN AS
BEGIN
	IF (psprite$id IS NOT NULL) THEN
	BEGIN
		UPDATE psprite SET state = :psprite$state, tics = :psprite$tics, sx = :psprite$sx, sy = :psprite$sy WHERE id = :psprite$id AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: psprite';
	END
	FOR SELECT state, tics, sx, sy FROM psprite WHERE id = :wanted INTO psprite$state, psprite$tics, psprite$sx, psprite$sy DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: psprite';
	psprite$id = wanted;
END

DECLARE FUNCTION open$sector (wanted BIGINT) RETURNS BOOLEAN AS
BEGIN
	IF (sector$id IS NOT NULL) THEN
	BEGIN
		UPDATE sector SET floor_height = :sector$floor_height, ceiling_height = :sector$ceiling_height, floor_pic = :sector$floor_pic, ceiling_pic = :sector$ceiling_pic, light_level = :sector$light_level, special = :sector$special, tag = :sector$tag, sound_target = :sector$sound_target, mover = :sector$mover, centre_x = :sector$centre_x, centre_y = :sector$centre_y, block_left = :sector$block_left, block_right = :sector$block_right, block_bottom = :sector$block_bottom, block_top = :sector$block_top WHERE id = :sector$id AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
		sector$floor_height$changed = FALSE;
		sector$ceiling_height$changed = FALSE;
		sector$light_level$changed = FALSE;
		sector$tag$changed = FALSE;
		sector$sound_target$changed = FALSE;
		sector$mover$changed = FALSE;
		sector$centre_x$changed = FALSE;
		sector$centre_y$changed = FALSE;
	END
	FOR SELECT floor_height, ceiling_height, floor_pic, ceiling_pic, light_level, special, tag, sound_target, mover, centre_x, centre_y, block_left, block_right, block_bottom, block_top FROM sector WHERE id = :wanted INTO sector$floor_height, sector$ceiling_height, sector$floor_pic, sector$ceiling_pic, sector$light_level, sector$special, sector$tag, sector$sound_target, sector$mover, sector$centre_x, sector$centre_y, sector$block_left, sector$block_right, sector$block_bottom, sector$block_top DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
	sector$id = wanted;
END

DECLARE FUNCTION open$side (wanted BIGINT) RETURNS BOOLEAN AS
BEGIN
	IF (side$id IS NOT NULL) THEN
	BEGIN
		UPDATE side SET base_offset = :side$base_offset, row_offset = :side$row_offset, top_texture = :side$top_texture, mid_texture = :side$mid_texture, bottom_texture = :side$bottom_texture, "SCROLL" = :side$scroll, as_built_present = :side$as_built_present, as_built_base_offset = :side$as_built_base_offset, as_built_row_offset = :side$as_built_row_offset, as_built_top_texture = :side$as_built_top_texture, as_built_mid_texture = :side$as_built_mid_texture, as_built_bottom_texture = :side$as_built_bottom_texture, as_built_scroll = :side$as_built_scroll WHERE id = :side$id AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: side';
		side$base_offset$changed = FALSE;
		side$row_offset$changed = FALSE;
		side$top_texture$changed = FALSE;
		side$mid_texture$changed = FALSE;
		side$bottom_texture$changed = FALSE;
		side$scroll$changed = FALSE;
		side$as_built_present$changed = FALSE;
		side$as_built_base_offset$changed = FALSE;
		side$as_built_row_offset$changed = FALSE;
		side$as_built_top_texture$changed = FALSE;
		side$as_built_mid_texture$changed = FALSE;
		side$as_built_bottom_texture$changed = FALSE;
		side$as_built_scroll$changed = FALSE;
	END
	FOR SELECT sector, base_offset, row_offset, top_texture, mid_texture, bottom_texture, "SCROLL", as_built_present, as_built_base_offset, as_built_row_offset, as_built_top_texture, as_built_mid_texture, as_built_bottom_texture, as_built_scroll FROM side WHERE id = :wanted INTO side$sector, side$base_offset, side$row_offset, side$top_texture, side$mid_texture, side$bottom_texture, side$scroll, side$as_built_present, side$as_built_base_offset, side$as_built_row_offset, side$as_built_top_texture, side$as_built_mid_texture, side$as_built_bottom_texture, side$as_built_scroll DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: side';
	side$id = wanted;
END

DECLARE FUNCTION open$thinker (wanted BIGINT) RETURNS BOOLEAN AS
BEGIN
	IF (thinker$id IS NOT NULL) THEN
	BEGIN
		UPDATE thinker SET due = :thinker$due, style = :thinker$style, direction = :thinker$direction, speed = :thinker$speed, low = :thinker$low, high = :thinker$high, wait = :thinker$wait, "COUNT" = :thinker$count, crush = :thinker$crush, tag = :thinker$tag, stoppable = :thinker$stoppable, new_pic = :thinker$new_pic, new_special = :thinker$new_special WHERE id = :thinker$id AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: thinker';
		thinker$due$changed = FALSE;
		thinker$tag$changed = FALSE;
		thinker$stoppable$changed = FALSE;
	END
	FOR SELECT machine, sector, after, due, style, direction, speed, low, high, wait, "COUNT", crush, tag, stoppable, new_pic, new_special FROM thinker WHERE id = :wanted INTO thinker$machine, thinker$sector, thinker$after, thinker$due, thinker$style, thinker$direction, thinker$speed, thinker$low, thinker$high, thinker$wait, thinker$count, thinker$crush, thinker$tag, thinker$stoppable, thinker$new_pic, thinker$new_special DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: thinker';
	thinker$id = wanted;
END

DECLARE FUNCTION rndtable$at (place INTEGER) RETURNS INTEGER AS
BEGIN
	RETURN (SELECT ASCII_VAL(SUBSTRING(items FROM :place + 1 FOR 1)) FROM doom$rndtable$908b5291);
END

DECLARE FUNCTION texts$at (place INTEGER) RETURNS VARCHAR(11) CHARACTER SET UTF8 AS
BEGIN
	RETURN CAST(TRIM(TRAILING _octets '>' FROM TRIM(TRAILING _octets ' ' FROM (SELECT SUBSTRING(items FROM :place * 13 + 2 FOR 12) FROM doom$texts$557073dc))) AS VARCHAR(11) CHARACTER SET UTF8);
END
