-- Written by `doomc build`. Do not edit: change the Python and build again.
-- The functions of world/ticker.py, in doom$core. It does not load alone: see 0_index.sql.

-- P_Ticker.
-- def run_level() -> None:
DECLARE FUNCTION run_level (depth INTEGER) RETURNS BOOLEAN AS
DECLARE floor INTEGER;
DECLARE inherited BIGINT;
DECLARE player INTEGER;
DECLARE player_body INTEGER;
DECLARE player_no_clip BOOLEAN;
DECLARE player_body_z INTEGER;
DECLARE player_body_angle BIGINT;
DECLARE player_body_momx INTEGER;
DECLARE player_body_momy INTEGER;
DECLARE player_body_floorz INTEGER;
DECLARE player_body_flags INTEGER;
DECLARE player_body_reactiontime INTEGER;
DECLARE flags$10 INTEGER;
DECLARE flags$11 INTEGER;
DECLARE flags$12 INTEGER;
DECLARE player_state INTEGER;
DECLARE player_forward_move INTEGER;
DECLARE player_side_move INTEGER;
DECLARE player_angle_turn INTEGER;
DECLARE player_buttons INTEGER;
DECLARE player_use_down BOOLEAN;
DECLARE player_view_height INTEGER;
DECLARE player_delta_view_height INTEGER;
DECLARE t$2 BIGINT;
DECLARE amount INTEGER;
DECLARE place INTEGER;
DECLARE place$2 INTEGER;
DECLARE angle$4 BIGINT;
DECLARE amount$2 INTEGER;
DECLARE place$3 INTEGER;
DECLARE place$4 INTEGER;
DECLARE player_body_state INTEGER;
DECLARE player_body_ceilingz INTEGER;
DECLARE player_body_sector INTEGER;
DECLARE player_bob INTEGER;
DECLARE height INTEGER;
DECLARE delta BIGINT;
DECLARE place$5 INTEGER;
DECLARE player_view_z INTEGER;
DECLARE player_body_sector_special INTEGER;
DECLARE t INTEGER;
DECLARE psprite BIGINT;
DECLARE psprite$2 BIGINT;
DECLARE psprite_sx INTEGER;
DECLARE psprite_sy INTEGER;
DECLARE psprite_sx$2 INTEGER;
DECLARE psprite_sy$2 INTEGER;
DECLARE player_invulnerability INTEGER;
DECLARE player_strength INTEGER;
DECLARE player_invisibility INTEGER;
DECLARE player_iron_feet INTEGER;
DECLARE player_infrared INTEGER;
DECLARE player_damage_count INTEGER;
DECLARE player_bonus_count INTEGER;
DECLARE flags$13 INTEGER;
DECLARE thinker INTEGER;
DECLARE thinker_after INTEGER;
DECLARE timed_thinker INTEGER;
DECLARE timed_after INTEGER;
DECLARE thinker$2 INTEGER;
DECLARE thinker_after$2 INTEGER;
DECLARE continuous_thinker INTEGER;
DECLARE continuous_after INTEGER;
DECLARE last_thinker INTEGER;
DECLARE steady BOOLEAN;
DECLARE steady$2 BIGINT;
DECLARE holds BOOLEAN;
DECLARE holds$2 BOOLEAN;
DECLARE chosen$3 INTEGER;
DECLARE chosen$4 INTEGER;
DECLARE next_thing_result INTEGER;
DECLARE remainder INTEGER;
DECLARE due INTEGER;
DECLARE next_thing_result$2 INTEGER;
DECLARE chosen$5 INTEGER;
DECLARE chosen$6 INTEGER;
DECLARE player_body$2 INTEGER;
DECLARE player_body_sector$2 INTEGER;
DECLARE remainder$2 INTEGER;
DECLARE look_due_result INTEGER;
DECLARE mo INTEGER;
DECLARE mo_threshold INTEGER;
DECLARE mo_lastlook INTEGER;
DECLARE mo_sector INTEGER;
DECLARE t$3 BIGINT;
DECLARE bit BIGINT;
DECLARE piece_bits VARBINARY(105);
DECLARE piece INTEGER;
DECLARE t$4 INTEGER;
DECLARE mo_sector_sound_target INTEGER;
DECLARE looker INTEGER;
DECLARE remainder$3 INTEGER;
DECLARE due$2 INTEGER;
DECLARE due_player INTEGER;
DECLARE due_z INTEGER;
DECLARE due_momz INTEGER;
DECLARE due_floorz INTEGER;
DECLARE due_removed BOOLEAN;
DECLARE due_flags INTEGER;
DECLARE due_next_state INTEGER;
DECLARE due_state_ends INTEGER;
DECLARE due_due INTEGER;
DECLARE number INTEGER;
DECLARE v INTEGER;
DECLARE number_sprite INTEGER;
DECLARE number_frame INTEGER;
DECLARE number_tics INTEGER;
DECLARE number_next INTEGER;
DECLARE number_action INTEGER;
DECLARE tics$4 INTEGER;
DECLARE due_momx INTEGER;
DECLARE due_momy INTEGER;
DECLARE due_ceilingz INTEGER;
DECLARE due_height INTEGER;
DECLARE due_state INTEGER;
DECLARE can_move_result BOOLEAN;
DECLARE holds$5 BOOLEAN;
DECLARE due_state_action INTEGER;
DECLARE due_state_loop_tics INTEGER;
DECLARE remainder$4 INTEGER;
DECLARE next_thing_result$3 INTEGER;
DECLARE chosen_kind INTEGER;
DECLARE chosen_sector INTEGER;
DECLARE chosen_direction INTEGER;
DECLARE chosen_low INTEGER;
DECLARE chosen_high INTEGER;
DECLARE chosen_sector_light_level INTEGER;
DECLARE brightness INTEGER;
DECLARE thinker$3 INTEGER;
DECLARE thinker_after$3 INTEGER;
DECLARE thinker$4 INTEGER;
DECLARE thinker_after$4 INTEGER;
DECLARE button INTEGER;
DECLARE button_front_side INTEGER;
DECLARE button_front INTEGER;
DECLARE button_part INTEGER;
DECLARE button_texture INTEGER;
DECLARE button_front_centre_x INTEGER;
DECLARE button_front_centre_y INTEGER;
DECLARE finesine$2$page CURSOR FOR (SELECT items FROM doom$finesine$2$aa3d161c);
DECLARE finesine$page CURSOR FOR (SELECT items FROM doom$finesine$ca0aa073);
BEGIN
	floor = heap$newest;
	inherited = heap$held;
	-- for player in Player.all():
	IF (player$body$changed OR player$no_clip$changed) THEN close$player();
	OPEN finesine$2$page; FETCH finesine$2$page;
	OPEN finesine$page; FETCH finesine$page;
	FOR SELECT id, body, no_clip FROM player PLAN (player ORDER player$id) ORDER BY id INTO player, player_body, player_no_clip DO
	BEGIN
		IF (heap$held > BIN_SHL(MAXVALUE(inherited, heap$survived), 1) + 2000) THEN heap$collect(floor);
		-- return self.present >> player & 1 != 0  -- has in schema/globals.py
		IF (player < 0) THEN EXCEPTION doom$error 'ValueError: negative shift count';
		-- if game.has(player.id):
		IF (MOD(BIN_SHR(game$present, MINVALUE(player, 63)), 2) <> 0) THEN
		BEGIN
			-- assert body is not None, "the player has not spawned"  -- mo in schema/things.py
			IF (player_body IS NULL) THEN EXCEPTION doom$error 'AssertionError: the player has not spawned';
			-- if player.no_clip:  -- run_player in player/control.py
			IF (player_no_clip) THEN
			BEGIN
				-- mo.flags |= mf.NOCLIP
				IF (player_body IS NOT DISTINCT FROM mobj$id) THEN
				BEGIN
					player_body_z = mobj$z;
					player_body_angle = mobj$angle;
					player_body_momx = mobj$momx;
					player_body_momy = mobj$momy;
					player_body_floorz = mobj$floorz;
					player_body_flags = mobj$flags;
					player_body_reactiontime = mobj$reactiontime;
				END
				ELSE
				BEGIN
					FOR SELECT z, angle, momx, momy, floorz, flags, reactiontime FROM mobj WHERE id = :player_body INTO player_body_z, player_body_angle, player_body_momx, player_body_momy, player_body_floorz, player_body_flags, player_body_reactiontime DO LEAVE;
					IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
				END
				flags$10 = BIN_OR(player_body_flags, 4096);
				IF (player_body_flags <> flags$10) THEN
				BEGIN
					player_body_flags = flags$10;
					IF (player_body IS DISTINCT FROM mobj$id) THEN open$mobj(player_body);
					mobj$flags = flags$10;
					mobj$flags$changed = TRUE;
				END
			END
			ELSE
			BEGIN
				-- mo.flags &= ~mf.NOCLIP
				IF (player_body IS NOT DISTINCT FROM mobj$id) THEN
				BEGIN
					player_body_z = mobj$z;
					player_body_angle = mobj$angle;
					player_body_momx = mobj$momx;
					player_body_momy = mobj$momy;
					player_body_floorz = mobj$floorz;
					player_body_flags = mobj$flags;
					player_body_reactiontime = mobj$reactiontime;
				END
				ELSE
				BEGIN
					FOR SELECT z, angle, momx, momy, floorz, flags, reactiontime FROM mobj WHERE id = :player_body INTO player_body_z, player_body_angle, player_body_momx, player_body_momy, player_body_floorz, player_body_flags, player_body_reactiontime DO LEAVE;
					IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
				END
				flags$11 = BIN_AND(player_body_flags, -4097);
				IF (player_body_flags <> flags$11) THEN
				BEGIN
					player_body_flags = flags$11;
					IF (player_body IS DISTINCT FROM mobj$id) THEN open$mobj(player_body);
					mobj$flags = flags$11;
					mobj$flags$changed = TRUE;
				END
			END
			-- if mo.flags & mf.JUSTATTACKED:
			IF (BIN_AND(player_body_flags, 128) <> 0) THEN
			BEGIN
				-- mo.flags &= ~mf.JUSTATTACKED
				flags$12 = BIN_AND(player_body_flags, -129);
				IF (player_body_flags <> flags$12) THEN
				BEGIN
					IF (player_body IS DISTINCT FROM mobj$id) THEN open$mobj(player_body);
					mobj$flags = flags$12;
					mobj$flags$changed = TRUE;
				END
				-- player.side_move = 0
				IF (player IS DISTINCT FROM player$id) THEN open$player(player);
				player$angle_turn = 0;
				player$forward_move = 100;
				player$side_move = 0;
			END
			-- if player.state is PlayerState.DEAD:
			IF (player IS NOT DISTINCT FROM player$id) THEN
			BEGIN
				player_state = player$state;
				player_forward_move = player$forward_move;
				player_side_move = player$side_move;
				player_angle_turn = player$angle_turn;
				player_buttons = player$buttons;
				player_use_down = player$use_down;
				player_view_height = player$view_height;
				player_delta_view_height = player$delta_view_height;
			END
			ELSE
			BEGIN
				FOR SELECT state, forward_move, side_move, angle_turn, buttons, use_down, view_height, delta_view_height FROM player WHERE id = :player INTO player_state, player_forward_move, player_side_move, player_angle_turn, player_buttons, player_use_down, player_view_height, player_delta_view_height DO LEAVE;
				IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: player';
			END
			IF (player_state = 1) THEN
				-- _death_think(player)
				death_think(player, depth + 1);
			ELSE
			BEGIN
				-- if mo.reactiontime:
				IF (player_body_reactiontime <> 0) THEN
				BEGIN
					-- mo.reactiontime -= 1
					IF (player_body IS DISTINCT FROM mobj$id) THEN open$mobj(player_body);
					mobj$reactiontime = player_body_reactiontime - 1;
				END
				ELSE
				BEGIN
					-- if player.angle_turn:  -- _move_player in player/control.py
					IF (player_angle_turn <> 0) THEN
					BEGIN
						-- mo.angle = Angle(mo.angle + (player.angle_turn << FRACBITS))
						t$2 = player_body_angle + BIN_SHL(player_angle_turn, 16);
						player_body_angle = BIN_AND(t$2, 4294967295);
						IF (player_body IS DISTINCT FROM mobj$id) THEN open$mobj(player_body);
						mobj$angle = player_body_angle;
					END
					-- last_moved.on_ground = mo.z <= mo.floorz
					IF (NOT on_ground$is$read) THEN read$on_ground();
					on_ground$on_ground = player_body_z <= player_body_floorz;
					-- if not player.forward_move and not player.side_move:
					IF (NOT (player_forward_move = 0 AND player_side_move = 0)) THEN
					BEGIN
						-- if last_moved.on_ground:
						IF (on_ground$on_ground) THEN
						BEGIN
							-- _thrust(mo, mo.angle, player.forward_move * _THRUST)
							amount = player_forward_move * 2048;
							-- mo.momx = Fixed(mo.momx + fixed_mul(amount, cosine(angle)))  -- _thrust in player/control.py
							place = BIN_SHR(player_body_angle, 19) + 2048;
							player_body_momx = BIN_SHR(BIN_SHL(player_body_momx + BIN_SHR(amount * IIF(place < 5333, CAST(SUBSTRING(finesine$page.items FROM place * 6 + 1 FOR 6) AS INTEGER), CAST(SUBSTRING(finesine$2$page.items FROM place * 6 + -31997 FOR 6) AS INTEGER)), 16), 32), 32);
							-- mo.momy = Fixed(mo.momy + fixed_mul(amount, sine(angle)))
							place$2 = BIN_SHR(player_body_angle, 19);
							player_body_momy = BIN_SHR(BIN_SHL(player_body_momy + BIN_SHR(amount * IIF(place$2 < 5333, CAST(SUBSTRING(finesine$page.items FROM place$2 * 6 + 1 FOR 6) AS INTEGER), CAST(SUBSTRING(finesine$2$page.items FROM place$2 * 6 + -31997 FOR 6) AS INTEGER)), 16), 32), 32);
							IF (player_body IS DISTINCT FROM mobj$id) THEN open$mobj(player_body);
							mobj$momx = player_body_momx;
							mobj$momy = player_body_momy;
							mobj$momx$changed = TRUE;
							mobj$momy$changed = TRUE;
							-- _thrust(mo, Angle(mo.angle - ANG90), player.side_move * _THRUST)  -- _move_player in player/control.py
							angle$4 = BIN_AND(player_body_angle - 1073741824, 4294967295);
							amount$2 = player_side_move * 2048;
							-- _thrust, as above
							place$3 = BIN_SHR(angle$4, 19) + 2048;
							mobj$momx = BIN_SHR(BIN_SHL(player_body_momx + BIN_SHR(amount$2 * IIF(place$3 < 5333, CAST(SUBSTRING(finesine$page.items FROM place$3 * 6 + 1 FOR 6) AS INTEGER), CAST(SUBSTRING(finesine$2$page.items FROM place$3 * 6 + -31997 FOR 6) AS INTEGER)), 16), 32), 32);
							place$4 = BIN_SHR(angle$4, 19);
							mobj$momy = BIN_SHR(BIN_SHL(player_body_momy + BIN_SHR(amount$2 * IIF(place$4 < 5333, CAST(SUBSTRING(finesine$page.items FROM place$4 * 6 + 1 FOR 6) AS INTEGER), CAST(SUBSTRING(finesine$2$page.items FROM place$4 * 6 + -31997 FOR 6) AS INTEGER)), 16), 32), 32);
							mobj$momx$changed = TRUE;
							mobj$momy$changed = TRUE;
							-- if mo.id != turn.running:  -- schedule in world/clock.py
							IF (player_body <> turn$running) THEN
								-- _schedule(mo)
								schedule_2(player_body);
						END
						-- if mo.state == st.PLAY:  -- _move_player in player/control.py
						IF (player_body IS NOT DISTINCT FROM mobj$id) THEN player_body_state = mobj$state;
						ELSE
						BEGIN
							FOR SELECT state FROM mobj WHERE id = :player_body INTO player_body_state DO LEAVE;
							IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
						END
						IF (player_body_state = 149) THEN
							-- set_state(mo, st.PLAY_RUN1)
							set_state(player_body, 150, depth + 1);
					END
				END
				-- player.bob = min(Fixed(fixed_mul(mo.momx, mo.momx) + fixed_mul(mo.momy, mo.momy)) >> 2, _MAX_BOB)  -- _calc_height in player/control.py
				IF (player_body IS NOT DISTINCT FROM mobj$id) THEN
				BEGIN
					player_body_z = mobj$z;
					player_body_momx = mobj$momx;
					player_body_momy = mobj$momy;
					player_body_ceilingz = mobj$ceilingz;
					player_body_sector = mobj$sector;
				END
				ELSE
				BEGIN
					FOR SELECT z, momx, momy, ceilingz, sector FROM mobj WHERE id = :player_body INTO player_body_z, player_body_momx, player_body_momy, player_body_ceilingz, player_body_sector DO LEAVE;
					IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
				END
				player_bob = MINVALUE(BIN_SHR(BIN_SHR(BIN_SHL(BIN_SHR(player_body_momx * player_body_momx, 16) + BIN_SHR(player_body_momy * player_body_momy, 16), 32), 32), 2), 1048576);
				IF (player IS DISTINCT FROM player$id) THEN open$player(player);
				player$bob = player_bob;
				-- if not last_moved.on_ground:
				IF (NOT on_ground$is$read) THEN read$on_ground();
				IF (NOT on_ground$on_ground) THEN
					-- player.view_z = Fixed(mo.z + player.view_height)  # Vanilla bug: it may be above the ceiling.
					player$view_z = BIN_SHR(BIN_SHL(player_body_z + player_view_height, 32), 32);
				ELSE
				BEGIN
					-- if player.state is PlayerState.LIVE:
					IF (player$state = 0) THEN
					BEGIN
						-- height, delta = Fixed(player.view_height + player.delta_view_height), player.delta_view_height  -- _move_view_height in player/control.py
						height = BIN_SHR(BIN_SHL(player_view_height + player_delta_view_height, 32), 32);
						delta = player_delta_view_height;
						-- if height > VIEW_HEIGHT:
						IF (height > 2686976) THEN
						BEGIN
							-- height, delta = VIEW_HEIGHT, 0
							height = 2686976;
							delta = 0;
						END
						-- elif height < VIEW_HEIGHT // 2:
						ELSE IF (height < 1343488) THEN
						BEGIN
							-- height, delta = VIEW_HEIGHT // 2, max(delta, 1)
							height = 1343488;
							delta = MAXVALUE(player_delta_view_height, 1);
						END
						-- if delta:
						IF (delta <> 0) THEN
						BEGIN
							-- delta += FRACUNIT // 4
							delta = delta + 16384;
							-- if not delta:
							IF (delta = 0) THEN
								-- delta = 1
								delta = 1;
						END
						-- player.view_height = height
						player_view_height = height;
						-- player.delta_view_height = delta
						player$view_height = height;
						player$delta_view_height = delta;
					END
					-- player.view_z = min(Fixed(mo.z + player.view_height + bob), Fixed(mo.ceilingz - 4 * FRACUNIT))  -- _calc_height in player/control.py
					place$5 = BIN_AND(level$time * 409, 8191);
					player_view_z = MINVALUE(BIN_SHR(BIN_SHL(player_body_z + player_view_height + BIN_SHR(CAST(player_bob / 2 AS INTEGER) * IIF(place$5 < 5333, CAST(SUBSTRING(finesine$page.items FROM place$5 * 6 + 1 FOR 6) AS INTEGER), CAST(SUBSTRING(finesine$2$page.items FROM place$5 * 6 + -31997 FOR 6) AS INTEGER)), 16), 32), 32), BIN_SHR(BIN_SHL(player_body_ceilingz - 262144, 32), 32));
					player$view_z = player_view_z;
				END
				-- if mo.sector.special:  -- run_player in player/control.py
				IF (player_body_sector IS NOT DISTINCT FROM sector$id) THEN player_body_sector_special = sector$special;
				ELSE
				BEGIN
					FOR SELECT special FROM sector WHERE id = :player_body_sector INTO player_body_sector_special DO LEAVE;
					IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
				END
				IF (player_body_sector_special <> 0) THEN
					-- player_in_special_sector(player)
					player_in_special_sector(player, depth + 1);
				-- if player.buttons & bt.SPECIAL:
				IF (BIN_AND(player_buttons, 128) <> 0) THEN
				BEGIN
					-- player.buttons = 0
					player_buttons = 0;
					IF (player IS DISTINCT FROM player$id) THEN open$player(player);
					player$buttons = 0;
					player$buttons$changed = TRUE;
				END
				-- if player.buttons & bt.CHANGE:
				IF (BIN_AND(player_buttons, 4) <> 0) THEN
				BEGIN
					-- _select_weapon(player, Weapon((player.buttons & bt.WEAPON_MASK) >> bt.WEAPON_SHIFT))
					t = BIN_SHR(BIN_AND(player_buttons, 56), 3);
					IF (NOT (t IN (0, 1, 2, 3, 4, 5, 6, 7, 8, 10))) THEN EXCEPTION doom$error 'ValueError: not a valid Weapon';
					select_weapon(player, t);
				END
				-- if not player.buttons & bt.USE:
				IF (BIN_AND(player_buttons, 2) = 0) THEN
				BEGIN
					-- player.use_down = False
					IF (player IS DISTINCT FROM player$id) THEN open$player(player);
					player$use_down = FALSE;
				END
				-- elif not player.use_down:
				ELSE IF (NOT player_use_down) THEN
				BEGIN
					-- _use_lines(mo)
					use_lines(player_body);
					-- player.use_down = True
					IF (player IS DISTINCT FROM player$id) THEN open$player(player);
					player$use_down = TRUE;
				END
				-- return Psprite.get(2 * self.id)  -- weapon_sprite in schema/things.py
				psprite = player * 2;
				IF (psprite IS DISTINCT FROM psprite$id) THEN
				BEGIN
					IF (NOT EXISTS(SELECT id FROM psprite WHERE id = :psprite)) THEN EXCEPTION doom$error 'MissingRowError: psprite';
				END
				-- return Psprite.get(2 * self.id + 1)  -- flash_sprite in schema/things.py
				psprite$2 = player * 2 + 1;
				IF (psprite$2 IS DISTINCT FROM psprite$id) THEN
				BEGIN
					IF (NOT EXISTS(SELECT id FROM psprite WHERE id = :psprite$2)) THEN EXCEPTION doom$error 'MissingRowError: psprite';
				END
				-- _count_down(player, weapon)  -- move_psprites in player/weapons.py
				count_down(player, psprite, depth + 1);
				-- _count_down(player, flash)
				count_down(player, psprite$2, depth + 1);
				-- flash.sx = weapon.sx
				IF (psprite IS NOT DISTINCT FROM psprite$id) THEN
				BEGIN
					psprite_sx = psprite$sx;
					psprite_sy = psprite$sy;
				END
				ELSE
				BEGIN
					FOR SELECT sx, sy FROM psprite WHERE id = :psprite INTO psprite_sx, psprite_sy DO LEAVE;
					IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: psprite';
				END
				IF (psprite$2 IS NOT DISTINCT FROM psprite$id) THEN
				BEGIN
					psprite_sx$2 = psprite$sx;
					psprite_sy$2 = psprite$sy;
				END
				ELSE
				BEGIN
					FOR SELECT sx, sy FROM psprite WHERE id = :psprite$2 INTO psprite_sx$2, psprite_sy$2 DO LEAVE;
					IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: psprite';
				END
				IF (psprite_sx$2 <> psprite_sx) THEN
				BEGIN
					IF (psprite$2 IS DISTINCT FROM psprite$id) THEN open$psprite(psprite$2);
					psprite$sx = psprite_sx;
				END
				-- flash.sy = weapon.sy
				IF (psprite_sy$2 <> psprite_sy) THEN
				BEGIN
					IF (psprite$2 IS DISTINCT FROM psprite$id) THEN open$psprite(psprite$2);
					psprite$sy = psprite_sy;
				END
				-- if player.strength:  -- _count_down_powers in player/control.py
				IF (player IS NOT DISTINCT FROM player$id) THEN
				BEGIN
					player_invulnerability = player$invulnerability;
					player_strength = player$strength;
					player_invisibility = player$invisibility;
					player_iron_feet = player$iron_feet;
					player_infrared = player$infrared;
					player_damage_count = player$damage_count;
					player_bonus_count = player$bonus_count;
				END
				ELSE
				BEGIN
					FOR SELECT invulnerability, strength, invisibility, iron_feet, infrared, damage_count, bonus_count FROM player WHERE id = :player INTO player_invulnerability, player_strength, player_invisibility, player_iron_feet, player_infrared, player_damage_count, player_bonus_count DO LEAVE;
					IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: player';
				END
				IF (player_strength <> 0) THEN
				BEGIN
					-- player.strength += 1
					IF (player IS DISTINCT FROM player$id) THEN open$player(player);
					player$strength = player_strength + 1;
				END
				-- if player.invulnerability:
				IF (player_invulnerability <> 0) THEN
				BEGIN
					-- player.invulnerability -= 1
					player_invulnerability = player_invulnerability - 1;
					IF (player IS DISTINCT FROM player$id) THEN open$player(player);
					player$invulnerability = player_invulnerability;
				END
				-- if player.invisibility:
				IF (player_invisibility <> 0) THEN
				BEGIN
					-- player.invisibility -= 1
					player_invisibility = player_invisibility - 1;
					IF (player IS DISTINCT FROM player$id) THEN open$player(player);
					player$invisibility = player_invisibility;
					-- if not player.invisibility:
					IF (player_invisibility = 0) THEN
					BEGIN
						-- player.mo.flags &= ~mf.SHADOW
						IF (player_body IS NOT DISTINCT FROM mobj$id) THEN player_body_flags = mobj$flags;
						ELSE
						BEGIN
							FOR SELECT flags FROM mobj WHERE id = :player_body INTO player_body_flags DO LEAVE;
							IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
						END
						flags$13 = BIN_AND(player_body_flags, -262145);
						IF (player_body_flags <> flags$13) THEN
						BEGIN
							IF (player_body IS DISTINCT FROM mobj$id) THEN open$mobj(player_body);
							mobj$flags = flags$13;
							mobj$flags$changed = TRUE;
						END
					END
				END
				-- if player.infrared:
				IF (player_infrared <> 0) THEN
				BEGIN
					-- player.infrared -= 1
					player_infrared = player_infrared - 1;
					IF (player IS DISTINCT FROM player$id) THEN open$player(player);
					player$infrared = player_infrared;
				END
				-- if player.iron_feet:
				IF (player_iron_feet <> 0) THEN
				BEGIN
					-- player.iron_feet -= 1
					IF (player IS DISTINCT FROM player$id) THEN open$player(player);
					player$iron_feet = player_iron_feet - 1;
				END
				-- if player.damage_count:
				IF (player_damage_count <> 0) THEN
				BEGIN
					-- player.damage_count -= 1
					IF (player IS DISTINCT FROM player$id) THEN open$player(player);
					player$damage_count = player_damage_count - 1;
				END
				-- if player.bonus_count:
				IF (player_bonus_count <> 0) THEN
				BEGIN
					-- player.bonus_count -= 1
					IF (player IS DISTINCT FROM player$id) THEN open$player(player);
					player$bonus_count = player_bonus_count - 1;
				END
				-- if player.invulnerability:
				IF (player_invulnerability <> 0) THEN
				BEGIN
					-- player.fixed_colormap = _INVERSE_COLORMAP if _is_lit(player.invulnerability) else 0
					IF (player IS DISTINCT FROM player$id) THEN open$player(player);
					player$fixed_colormap = IIF(player_invulnerability > 128 OR BIN_AND(player_invulnerability, 8) <> 0, 32, 0);
				END
				ELSE
				BEGIN
					-- player.fixed_colormap = _BRIGHT_COLORMAP if _is_lit(player.infrared) else 0
					IF (player IS DISTINCT FROM player$id) THEN open$player(player);
					player$fixed_colormap = IIF(player_infrared > 128 OR BIN_AND(player_infrared, 8) <> 0, 1, 0);
				END
			END
		END
	END
	-- return _queued(next((each for each in Thinker.where(due=level.time) if each.id > last), None))  -- _next_timed
	IF (thinker$due$changed) THEN close$thinker();
	FOR SELECT id, after FROM thinker WHERE due = :level$time AND id > 0 PLAN (thinker ORDER thinker$due) ORDER BY due, id FETCH FIRST ROW ONLY INTO thinker, thinker_after DO LEAVE;
	IF (ROW_COUNT = 0) THEN thinker = NULL;
	timed_thinker = thinker;
	timed_after = IIF(thinker IS NULL, 2147483647, thinker_after);
	-- return _queued(next((each for each in Thinker.where(due=EVERY_TIC) if each.id > last and each.after >= last_serial), None, ) )  -- _next_continuous
	IF (thinker$due$changed) THEN close$thinker();
	FOR SELECT id, after FROM thinker WHERE due = -2 AND id > 0 AND after >= 0 PLAN (thinker ORDER thinker$due) ORDER BY due, id FETCH FIRST ROW ONLY INTO thinker$2, thinker_after$2 DO LEAVE;
	IF (ROW_COUNT = 0) THEN thinker$2 = NULL;
	continuous_thinker = thinker$2;
	continuous_after = IIF(thinker$2 IS NULL, 2147483647, thinker_after$2);
	-- last_thinker = 0  -- _run_thinkers
	last_thinker = 0;
	-- turn.things_changed = True
	turn$things_changed = TRUE;
	-- while True:
	steady = BIN_OR(game$present, game$departed) > 1;
	steady$2 = level$time + 1;
	repeat$2: WHILE (TRUE) DO
	BEGIN
		IF (heap$held > BIN_SHL(MAXVALUE(inherited, heap$survived), 1) + 2000) THEN heap$collect(floor);
		-- is_timed = continuous.thinker is None or (timed.thinker is not None and timed.thinker.id < continuous.thinker.id )
		IF (continuous_thinker IS NOT NULL) THEN
		BEGIN
			holds = timed_thinker IS NOT NULL AND timed_thinker < continuous_thinker;
			holds$2 = holds;
			-- thinker, after = timed if is_timed else continuous
			IF (holds) THEN
			BEGIN
				chosen$3 = timed_thinker;
				chosen$4 = timed_after;
			END
			ELSE
			BEGIN
				chosen$3 = continuous_thinker;
				chosen$4 = continuous_after;
			END
		END
		ELSE
		BEGIN
			-- _run_thinkers, as above
			holds$2 = TRUE;
			chosen$3 = timed_thinker;
			chosen$4 = timed_after;
		END
		-- turn.thinkers_changed = False
		turn$thinkers_changed = FALSE;
		-- while not turn.thinkers_changed:  -- _run_things
		repeat: WHILE (NOT turn$thinkers_changed) DO
		BEGIN
			IF (heap$held > BIN_SHL(MAXVALUE(inherited, heap$survived), 1) + 2000) THEN heap$collect(floor);
			-- if turn.things_changed:
			IF (turn$things_changed) THEN
			BEGIN
				-- turn.things_changed = False
				turn$things_changed = FALSE;
				-- return next((mo for mo in Mobj.where(due=due) if mo.id > turn.counted), None)  -- _next_thing
				IF (mobj$due$changed) THEN close$mobj();
				FOR SELECT id FROM mobj WHERE due = :level$time AND id > :turn$counted PLAN (mobj ORDER mobj$due) ORDER BY due, id FETCH FIRST ROW ONLY INTO next_thing_result DO LEAVE;
				IF (ROW_COUNT = 0) THEN next_thing_result = NULL;
				-- next_things.due = _next_thing(level.time)  -- _run_things
				next_things$due = next_thing_result;
				-- next_things.looker = _next_thing(look_due(level.time))
				remainder = MOD(level$time, 10);
				due = -5 - (remainder + IIF(remainder < 0, 10, 0));
				-- _next_thing, as above
				IF (mobj$due$changed) THEN close$mobj();
				FOR SELECT id FROM mobj WHERE due = :due AND id > :turn$counted PLAN (mobj ORDER mobj$due) ORDER BY due, id FETCH FIRST ROW ONLY INTO next_thing_result$2 DO LEAVE;
				IF (ROW_COUNT = 0) THEN next_thing_result$2 = NULL;
				-- _run_things, as above
				next_things$looker = next_thing_result$2;
			END
			-- last_looker = last_serial if due is None else min(due.id, last_serial)
			chosen$5 = IIF(next_things$due IS NULL, chosen$4, MINVALUE(next_things$due, chosen$4));
			-- if looker is not None and looker.id <= last_looker:
			IF (next_things$looker IS NOT NULL AND next_things$looker <= chosen$5) THEN
			BEGIN
				-- _run_looks(looker, last_looker)
				IF (next_things$looker IS NULL) THEN EXCEPTION doom$error 'OverflowError: None is not Mobj';
				-- looker = first if EVERY_LOOK or game.netgame else _first_aware(first, last_serial)  -- _run_looks
				IF (steady) THEN chosen$6 = next_things$looker;
				ELSE
				BEGIN
					-- player_sector = Player.get(0).mo.sector  -- _first_aware
					IF (0 IS NOT DISTINCT FROM player$id) THEN player_body$2 = player$body;
					ELSE
					BEGIN
						FOR SELECT body FROM player WHERE id = 0 INTO player_body$2 DO LEAVE;
						IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: player';
					END
					-- mo, as above
					IF (player_body$2 IS NULL) THEN EXCEPTION doom$error 'AssertionError: the player has not spawned';
					-- _first_aware, as above
					IF (player_body$2 IS NOT DISTINCT FROM mobj$id) THEN player_body_sector$2 = mobj$sector;
					ELSE
					BEGIN
						FOR SELECT sector FROM mobj WHERE id = :player_body$2 INTO player_body_sector$2 DO LEAVE;
						IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
					END
					-- return IDLING - 1 - tic % LOOK_TICS  -- look_due in world/clock.py
					remainder$2 = MOD(level$time, 10);
					look_due_result = -5 - (remainder$2 + IIF(remainder$2 < 0, 10, 0));
					first_aware: WHILE (TRUE) DO
					BEGIN
						-- for mo in Mobj.where(due=look_due(level.time)):  -- _first_aware
						IF (mobj$due$changed OR mobj$threshold$changed OR mobj$lastlook$changed OR mobj$sector$changed) THEN close$mobj();
						FOR SELECT id, threshold, lastlook, sector FROM mobj WHERE due = :look_due_result AND id >= :next_things$looker PLAN (mobj ORDER mobj$due) ORDER BY due, id INTO mo, mo_threshold, mo_lastlook, mo_sector DO
						BEGIN
							-- if mo.id > last_serial or not is_unaware(mo, player_sector):
							IF (mo <= chosen$5) THEN
							BEGIN
								-- return (actor.threshold == 0 and actor.lastlook == 0 and is_rejected(actor.sector, player_sector) and actor.sector.sound_target is None )  -- is_unaware in monsters/senses.py
								IF (mo_threshold = 0 AND mo_lastlook = 0) THEN
								BEGIN
									-- bit = u32(here.id * level.sector_count + there.id)  -- is_rejected in world/sight.py
									t$3 = mo_sector * level$sector_count + player_body_sector$2;
									bit = BIN_AND(t$3, 4294967295);
									-- piece = Reject.find((bit >> 3) // REJECT_PIECE)
									FOR SELECT bits, id FROM reject WHERE id = CAST(BIN_SHR(:bit, 3) AS INTEGER) / 105 INTO piece_bits, piece DO LEAVE;
									IF (ROW_COUNT = 0) THEN piece = NULL;
									-- return piece is not None and piece.bits[(bit >> 3) % REJECT_PIECE] >> (bit & 7) & 1 != 0
									IF (piece IS NOT NULL) THEN
									BEGIN
										-- is_unaware, as above
										t$4 = MOD(BIN_SHR(bit, 3), 105);
										IF (MOD(BIN_SHR(ASCII_VAL(SUBSTRING(piece_bits FROM IIF(t$4 < OCTET_LENGTH(piece_bits), t$4, doom$index(t$4, OCTET_LENGTH(piece_bits))) + 1 FOR 1)), BIN_AND(bit, 7)), 2) <> 0) THEN
										BEGIN
											IF (mo_sector IS NOT DISTINCT FROM sector$id) THEN mo_sector_sound_target = sector$sound_target;
											ELSE
											BEGIN
												FOR SELECT sound_target FROM sector WHERE id = :mo_sector INTO mo_sector_sound_target DO LEAVE;
												IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
											END
											-- _first_aware, as above
											IF (mo_sector_sound_target IS NOT NULL) THEN
											BEGIN
												-- return mo
												chosen$6 = mo;
												LEAVE first_aware;
											END
										END
										ELSE
										BEGIN
											chosen$6 = mo;
											LEAVE first_aware;
										END
									END
									ELSE
									BEGIN
										chosen$6 = mo;
										LEAVE first_aware;
									END
								END
								ELSE
								BEGIN
									chosen$6 = mo;
									LEAVE first_aware;
								END
							END
							ELSE
							BEGIN
								chosen$6 = mo;
								LEAVE first_aware;
							END
						END
						-- return None
						chosen$6 = NULL;
						LEAVE first_aware;
					END
				END
				-- _run_looks, as above
				looker = chosen$6;
				-- if looker is not None and looker.id <= last_serial:
				IF (chosen$6 IS NOT NULL AND chosen$6 <= chosen$5) THEN
				BEGIN
					-- turn.counted = looker.id
					turn$counted = chosen$6;
					-- look(looker)
					A_Look(chosen$6, depth + 1);
					-- looker = _next_thing(look_due(level.time))
					remainder$3 = MOD(level$time, 10);
					due$2 = -5 - (remainder$3 + IIF(remainder$3 < 0, 10, 0));
					-- _next_thing, as above
					IF (mobj$due$changed) THEN close$mobj();
					FOR SELECT id FROM mobj WHERE due = :due$2 AND id > :chosen$6 PLAN (mobj ORDER mobj$due) ORDER BY due, id FETCH FIRST ROW ONLY INTO looker DO LEAVE;
					IF (ROW_COUNT = 0) THEN looker = NULL;
				END
				-- next_things.looker = looker  -- _run_looks
				next_things$looker = looker;
			END
			-- elif due is not None and due.id <= last_serial:  -- _run_things
			ELSE IF (next_things$due IS NOT NULL AND next_things$due <= chosen$4) THEN
			BEGIN
				-- mo.due = NEVER  -- _mobj_thinker
				IF (next_things$due IS DISTINCT FROM mobj$id) THEN open$mobj(next_things$due);
				mobj$due = -1;
				mobj$due$changed = TRUE;
				-- turn.running = mo.id
				turn$running = next_things$due;
				-- turn.counted = mo.id - 1
				turn$counted = next_things$due - 1;
				-- if mo.momx or mo.momy or mo.flags & mf.SKULLFLY:
				due_player = mobj$player;
				IF (mobj$momx <> 0 OR mobj$momy <> 0 OR BIN_AND(mobj$flags, 16777216) <> 0) THEN
					-- xy_movement(mo)
					xy_movement(next_things$due, depth + 1);
				-- if (mo.z != mo.floorz or mo.momz) and not mo.removed:
				IF (next_things$due IS NOT DISTINCT FROM mobj$id) THEN
				BEGIN
					due_z = mobj$z;
					due_momz = mobj$momz;
					due_floorz = mobj$floorz;
					due_removed = mobj$removed;
				END
				ELSE
				BEGIN
					FOR SELECT z, momz, floorz, removed FROM mobj WHERE id = :next_things$due INTO due_z, due_momz, due_floorz, due_removed DO LEAVE;
					IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
				END
				IF (due_z = due_floorz) THEN
				BEGIN
					IF (due_momz <> 0 AND NOT due_removed) THEN
						-- z_movement(mo)
						z_movement(next_things$due, depth + 1);
				END
				-- _mobj_thinker, as above
				ELSE IF (NOT due_removed) THEN
					z_movement(next_things$due, depth + 1);
				-- turn.counted = mo.id
				turn$counted = next_things$due;
				-- if not mo.removed:
				IF (next_things$due IS NOT DISTINCT FROM mobj$id) THEN
				BEGIN
					due_flags = mobj$flags;
					due_next_state = mobj$next_state;
					due_state_ends = mobj$state_ends;
					due_due = mobj$due;
					due_removed = mobj$removed;
				END
				ELSE
				BEGIN
					FOR SELECT flags, next_state, state_ends, due, removed FROM mobj WHERE id = :next_things$due INTO due_flags, due_next_state, due_state_ends, due_due, due_removed DO LEAVE;
					IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
				END
				IF (NOT due_removed) THEN
				BEGIN
					-- if mo.state_ends == level.time:
					IF (due_state_ends = level$time) THEN
					BEGIN
						-- set_state(mo, mo.next_state)
						number = due_next_state;
						-- if mo.due <= IDLING:  -- wake in world/clock.py
						IF (due_due <= -4) THEN
							-- _stop_idling(mo)
							stop_idling(next_things$due);
						-- for _ in range(MAX_INSTANT_STATES):  -- set_state in world/lifecycle.py
						v = 0;
						set_state: WHILE (TRUE) DO
						BEGIN
							count_: WHILE (v < 1000) DO
							BEGIN
								IF (heap$held > BIN_SHL(MAXVALUE(inherited, heap$survived), 1) + 2000) THEN heap$collect(floor);
								-- mo.state = number
								IF (next_things$due IS DISTINCT FROM mobj$id) THEN open$mobj(next_things$due);
								mobj$state = number;
								-- if number == st.NULL:
								IF (number = 0) THEN
								BEGIN
									-- remove(mo)
									remove(next_things$due);
									LEAVE set_state;
								END
								-- entered = State.get(number)
								FOR SELECT sprite, frame, tics, next, action FROM state WHERE id = :number INTO number_sprite, number_frame, number_tics, number_next, number_action DO LEAVE;
								IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: state';
								-- mo.frame = entered.frame
								mobj$sprite = number_sprite;
								mobj$frame = number_frame;
								-- set_tics(mo, state_tics(number, entered.tics))
								tics$4 = IIF(game$fast AND 477 <= number AND number <= 489, BIN_SHR(number_tics, 1), number_tics);
								-- wake, as above
								IF (mobj$due <= -4) THEN
									stop_idling(next_things$due);
								-- number = entered.next  -- set_state in world/lifecycle.py
								number = number_next;
								-- mo.next_state = number
								IF (next_things$due IS DISTINCT FROM mobj$id) THEN open$mobj(next_things$due);
								mobj$state_ends = IIF(tics$4 < 0, -2, MINVALUE(IIF(next_things$due <= next_things$due, steady$2, level$time) + tics$4 - 1, 2147483647));
								mobj$next_state = number_next;
								-- if action is not None and actions.depth < MAX_NESTED_ACTIONS:
								IF (number_action IS NOT NULL AND actions$depth < 64) THEN
								BEGIN
									-- actions.depth += 1
									actions$depth = actions$depth + 1;
									-- action(mo)
									call_mobj(number_action, next_things$due, depth + 1);
									-- actions.depth -= 1
									actions$depth = actions$depth - 1;
								END
								-- if tics_until(mo, mo.state_ends) != 0:
								IF (next_things$due IS NOT DISTINCT FROM mobj$id) THEN due_state_ends = mobj$state_ends;
								ELSE
								BEGIN
									FOR SELECT state_ends FROM mobj WHERE id = :next_things$due INTO due_state_ends DO LEAVE;
									IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
								END
								IF (MAXVALUE(due_state_ends - IIF(next_things$due <= next_things$due, steady$2, level$time) + 1, -1) <> 0) THEN
									LEAVE count_;
								-- set_state, as above
								v = v + 1;
							END
							-- schedule, as above
							IF (next_things$due <> next_things$due) THEN
								schedule_2(next_things$due);
							LEAVE set_state;
						END
					END
					-- elif game.respawn and mo.state_ends < level.time - 1 and mo.flags & mf.COUNTKILL:  -- _mobj_thinker
					ELSE IF (game$respawn AND due_state_ends < level$time - 1 AND BIN_AND(due_flags, 4194304) <> 0) THEN
						-- nightmare_respawn(mo)
						nightmare_respawn(next_things$due, depth + 1);
				END
				-- turn.running = 0  -- end_turn in world/clock.py
				turn$running = 0;
				-- if mo.due == NEVER and mo.state_ends > level.time and mo.player is None and not can_move(mo):
				IF (next_things$due IS NOT DISTINCT FROM mobj$id) THEN
				BEGIN
					due_z = mobj$z;
					due_momx = mobj$momx;
					due_momy = mobj$momy;
					due_momz = mobj$momz;
					due_floorz = mobj$floorz;
					due_ceilingz = mobj$ceilingz;
					due_height = mobj$height;
					due_flags = mobj$flags;
					due_state = mobj$state;
					due_state_ends = mobj$state_ends;
					due_due = mobj$due;
				END
				ELSE
				BEGIN
					FOR SELECT z, momx, momy, momz, floorz, ceilingz, height, flags, state, state_ends, due FROM mobj WHERE id = :next_things$due INTO due_z, due_momx, due_momy, due_momz, due_floorz, due_ceilingz, due_height, due_flags, due_state, due_state_ends, due_due DO LEAVE;
					IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
				END
				IF (due_due = -1 AND due_state_ends > level$time AND due_player IS NULL) THEN
				BEGIN
					-- if EVERY_TURN or mo.momx or mo.momy or mo.momz or mo.flags & mf.SKULLFLY:  -- can_move in world/clock.py
					IF (due_momx <> 0 OR due_momy <> 0 OR due_momz <> 0 OR BIN_AND(due_flags, 16777216) <> 0) THEN
						-- return True
						can_move_result = TRUE;
					-- if mo.z == mo.floorz:
					ELSE IF (due_z = due_floorz) THEN
						-- return False
						can_move_result = FALSE;
					ELSE
					BEGIN
						-- return not (hovering and mo.floorz < mo.z <= mo.ceilingz - mo.height)
						IF (BIN_AND(due_flags, 16896) = 512) THEN holds$5 = due_floorz < due_z AND due_z <= due_ceilingz - due_height;
						ELSE holds$5 = FALSE;
						can_move_result = NOT holds$5;
					END
					-- end_turn, as above
					IF (NOT can_move_result) THEN
					BEGIN
						-- current = State.get(mo.state)
						FOR SELECT action, loop_tics FROM state WHERE id = :due_state INTO due_state_action, due_state_loop_tics DO LEAVE;
						IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: state';
						-- if current.loop_tics and current.action is None:
						IF (due_state_loop_tics <> 0) THEN
						BEGIN
							IF (due_state_action IS NULL) THEN
							BEGIN
								-- mo.due = IDLING
								IF (next_things$due IS DISTINCT FROM mobj$id) THEN open$mobj(next_things$due);
								mobj$due = -4;
								mobj$due$changed = TRUE;
							END
							-- elif current.loop_tics and mo.state_ends == level.time + LOOK_TICS:
							ELSE IF (due_state_loop_tics <> 0 AND due_state_ends = level$time + 10) THEN
							BEGIN
								-- mo.due = look_due(level.time)
								IF (next_things$due IS DISTINCT FROM mobj$id) THEN open$mobj(next_things$due);
								remainder$4 = MOD(level$time, 10);
								mobj$due = -5 - (remainder$4 + IIF(remainder$4 < 0, 10, 0));
								mobj$due$changed = TRUE;
							END
						END
					END
				END
				-- _schedule(mo)
				schedule_2(next_things$due);
				-- _next_thing, as above
				IF (mobj$due$changed) THEN close$mobj();
				FOR SELECT id FROM mobj WHERE due = :level$time AND id > :next_things$due PLAN (mobj ORDER mobj$due) ORDER BY due, id FETCH FIRST ROW ONLY INTO next_thing_result$3 DO LEAVE;
				IF (ROW_COUNT = 0) THEN next_thing_result$3 = NULL;
				-- next_things.due = _next_thing(level.time)  -- _run_things
				next_things$due = next_thing_result$3;
			END
			ELSE
				LEAVE repeat;
		END
		-- if not turn.thinkers_changed:  -- _run_thinkers
		IF (NOT turn$thinkers_changed) THEN
		BEGIN
			-- if thinker is None:
			IF (chosen$3 IS NULL) THEN
				LEAVE repeat$2;
			-- last_thinker = thinker.id
			last_thinker = chosen$3;
			-- turn.counted = after
			turn$counted = chosen$4;
			-- match thinker.kind:  -- _run_thinker
			IF (chosen$3 IS NOT DISTINCT FROM thinker$id) THEN
			BEGIN
				chosen_kind = thinker$kind;
				chosen_sector = thinker$sector;
				chosen_direction = thinker$direction;
				chosen_low = thinker$low;
				chosen_high = thinker$high;
			END
			ELSE
			BEGIN
				FOR SELECT kind, sector, direction, low, high FROM thinker WHERE id = :chosen$3 INTO chosen_kind, chosen_sector, chosen_direction, chosen_low, chosen_high DO LEAVE;
				IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: thinker';
			END
			-- case ThinkerKind.GLOW:
			IF (chosen_kind = 8) THEN
			BEGIN
				-- brightness = light.sector.light_level + light.direction * _GLOW_SPEED  -- glow in specials/lights.py
				IF (chosen_sector IS NOT DISTINCT FROM sector$id) THEN chosen_sector_light_level = sector$light_level;
				ELSE
				BEGIN
					FOR SELECT light_level FROM sector WHERE id = :chosen_sector INTO chosen_sector_light_level DO LEAVE;
					IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
				END
				brightness = chosen_sector_light_level + chosen_direction * 8;
				-- if brightness >= light.high if light.direction == UP else brightness <= light.low:
				IF (IIF(chosen_direction = 1, brightness >= chosen_high, brightness <= chosen_low)) THEN
				BEGIN
					-- light.direction = -light.direction
					IF (chosen$3 IS DISTINCT FROM thinker$id) THEN open$thinker(chosen$3);
					thinker$direction = IIF(0 - chosen_direction <= 127 OR doom$overflow(), 0 - chosen_direction, NULL);
				END
				-- light.sector.light_level = brightness
				ELSE IF (chosen_sector IS NOT DISTINCT FROM sector$id) THEN
				BEGIN
					sector$light_level = IIF(brightness >= -32768 AND brightness <= 32767 OR doom$overflow(), brightness, NULL);
					sector$light_level$changed = TRUE;
				END
				ELSE
				BEGIN
					UPDATE sector SET light_level = IIF(:brightness >= -32768 AND :brightness <= 32767 OR doom$overflow(), :brightness, NULL) WHERE id = :chosen_sector AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
					IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
				END
			END
			-- case ThinkerKind.STROBE:  -- _run_thinker
			ELSE IF (chosen_kind = 7) THEN
				-- lights.strobe_flash(thinker)
				strobe_flash(chosen$3);
			-- case ThinkerKind.FLASH:
			ELSE IF (chosen_kind = 6) THEN
				-- lights.light_flash(thinker)
				light_flash(chosen$3);
			-- case ThinkerKind.FIRE:
			ELSE IF (chosen_kind = 5) THEN
				-- lights.fire_flicker(thinker)
				fire_flicker(chosen$3);
			-- case ThinkerKind.DOOR:  -- _run_mover
			ELSE IF (chosen_kind = 1) THEN
				-- doors.door_think(mover)
				door_think(chosen$3, depth + 1);
			-- case ThinkerKind.LIFT:
			ELSE IF (chosen_kind = 2) THEN
				-- plats.plat_think(mover)
				plat_think(chosen$3, depth + 1);
			-- case ThinkerKind.FLOOR:
			ELSE IF (chosen_kind = 3) THEN
				-- floors.floor_think(mover)
				floor_think(chosen$3, depth + 1);
			ELSE
				-- ceilings.ceiling_think(mover)
				ceiling_think(chosen$3, depth + 1);
		END
		-- if turn.thinkers_changed or is_timed:  -- _run_thinkers
		IF (turn$thinkers_changed OR holds$2) THEN
		BEGIN
			-- _next_timed, as above
			IF (thinker$due$changed) THEN close$thinker();
			FOR SELECT id, after FROM thinker WHERE due = :level$time AND id > :last_thinker PLAN (thinker ORDER thinker$due) ORDER BY due, id FETCH FIRST ROW ONLY INTO thinker$3, thinker_after$3 DO LEAVE;
			IF (ROW_COUNT = 0) THEN thinker$3 = NULL;
			timed_thinker = thinker$3;
			timed_after = IIF(thinker$3 IS NULL, 2147483647, thinker_after$3);
		END
		-- if turn.thinkers_changed or not is_timed:  -- _run_thinkers
		IF (turn$thinkers_changed OR NOT holds$2) THEN
		BEGIN
			-- _next_continuous, as above
			IF (thinker$due$changed) THEN close$thinker();
			FOR SELECT id, after FROM thinker WHERE due = -2 AND id > :last_thinker AND after >= :turn$counted PLAN (thinker ORDER thinker$due) ORDER BY due, id FETCH FIRST ROW ONLY INTO thinker$4, thinker_after$4 DO LEAVE;
			IF (ROW_COUNT = 0) THEN thinker$4 = NULL;
			continuous_thinker = thinker$4;
			continuous_after = IIF(thinker$4 IS NULL, 2147483647, thinker_after$4);
		END
	END
	-- turn.counted = MAXINT
	turn$counted = 2147483647;
	-- for button in Button.where(due=level.time):  -- release_buttons in specials/switches.py
	FOR SELECT id FROM button WHERE due = :level$time PLAN (button ORDER button$due) ORDER BY due, id INTO button DO
	BEGIN
		-- line = Line.get(button.id)
		FOR SELECT front_side, front FROM line WHERE id = :button INTO button_front_side, button_front DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: line';
		-- _set_texture(line.front_side, button.part, button.texture)
		FOR SELECT part, texture FROM button WHERE id = :button INTO button_part, button_texture DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: button';
		-- if part is Part.TOP:  -- _set_texture in specials/switches.py
		IF (button_part = 1) THEN
		BEGIN
			-- side.top_texture = texture
			IF (button_front_side IS NOT DISTINCT FROM side$id) THEN
			BEGIN
				side$top_texture = button_texture;
				side$top_texture$changed = TRUE;
			END
			ELSE
			BEGIN
				UPDATE side SET top_texture = :button_texture WHERE id = :button_front_side AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
				IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: side';
			END
		END
		-- elif part is Part.MIDDLE:
		ELSE IF (button_part = 2) THEN
		BEGIN
			-- side.mid_texture = texture
			IF (button_front_side IS NOT DISTINCT FROM side$id) THEN
			BEGIN
				side$mid_texture = button_texture;
				side$mid_texture$changed = TRUE;
			END
			ELSE
			BEGIN
				UPDATE side SET mid_texture = :button_texture WHERE id = :button_front_side AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
				IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: side';
			END
		END
		-- side.bottom_texture = texture
		ELSE IF (button_front_side IS NOT DISTINCT FROM side$id) THEN
		BEGIN
			side$bottom_texture = button_texture;
			side$bottom_texture$changed = TRUE;
		END
		ELSE
		BEGIN
			UPDATE side SET bottom_texture = :button_texture WHERE id = :button_front_side AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: side';
		END
		-- _record(sound, -1 - sector.id, sector.centre_x, sector.centre_y)  -- start_sector_sound in sound.py
		IF (button_front IS NOT DISTINCT FROM sector$id) THEN
		BEGIN
			button_front_centre_x = sector$centre_x;
			button_front_centre_y = sector$centre_y;
		END
		ELSE
		BEGIN
			FOR SELECT centre_x, centre_y FROM sector WHERE id = :button_front INTO button_front_centre_x, button_front_centre_y DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
		END
		-- sounds.count += 1  -- _record in sound.py
		sounds$count = sounds$count + 1;
		-- Sound(id=sounds.count, sound=sound, origin=origin, x=x, y=y)
		INSERT INTO sound (id, sound, origin, x, y) VALUES (:sounds$count, 23, -1 - :button_front, :button_front_centre_x, :button_front_centre_y);
		-- button.delete()  -- release_buttons in specials/switches.py
		DELETE FROM button WHERE id = :button AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: button';
	END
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
