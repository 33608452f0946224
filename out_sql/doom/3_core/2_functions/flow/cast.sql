-- Written by `doomc build`. Do not edit: change the Python and build again.
-- The functions of flow/cast.py, in doom$core. It does not load alone: see 0_index.sql.

-- F_CastResponder, F_CastTicker.
-- def cast_ticker() -> None:
DECLARE FUNCTION cast_ticker RETURNS BOOLEAN AS
DECLARE newly_pressed_result BOOLEAN;
DECLARE pose_tics INTEGER;
DECLARE pose_next INTEGER;
DECLARE mobj_info_seestate INTEGER;
DECLARE position_ INTEGER;
DECLARE sound INTEGER;
DECLARE holds$3 BOOLEAN;
DECLARE mobj_info_seestate$2 INTEGER;
DECLARE holds$2 BOOLEAN;
BEGIN
	-- if newly_pressed() and not cast.dying:
	newly_pressed_result = newly_pressed();
	IF (NOT cast$is$read) THEN read$cast();
	IF (newly_pressed_result AND NOT cast$dying) THEN
		-- _die()
		die();
	-- cast.tics -= 1
	cast$tics = cast$tics - 1;
	-- if cast.tics > 0:
	IF (cast$tics > 0) THEN
		RETURN NULL;
	-- pose = State.get(cast.pose)
	FOR SELECT tics, next FROM state WHERE id = :cast$pose INTO pose_tics, pose_next DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: state';
	-- if pose.tics == -1 or pose.next == st.NULL:
	IF (pose_tics = -1 OR pose_next = 0) THEN
		-- _next_member()
		next_member();
	-- elif pose.id == st.PLAY_ATK1:
	ELSE IF (cast$pose = 154) THEN
	BEGIN
		-- return MobjInfo.get(ORDER[cast.member])  -- _actor
		FOR SELECT seestate FROM mobj_info WHERE id = ASCII_VAL(SUBSTRING(x'01020a0b0c120e110f1416050803131500' FROM IIF(:cast$member BETWEEN 0 AND 16, :cast$member, doom$index(:cast$member, 17)) + 1 FOR 1)) INTO mobj_info_seestate DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj_info';
		-- cast.pose = _actor().seestate  -- _stop_attack
		cast$pose = mobj_info_seestate;
		-- cast.frames = 0
		cast$frames = 0;
		-- cast.attacking = False
		cast$attacking = FALSE;
	END
	ELSE
	BEGIN
		-- cast.pose = pose.next
		cast$pose = pose_next;
		-- cast.frames += 1
		cast$frames = cast$frames + 1;
		-- start_global_sound(_SOUNDS.get(cast.pose, sfx.NONE))
		position_ = IIF(pose_next >= 154 AND pose_next <= 710, (SELECT ASCII_VAL(SUBSTRING(items FROM :pose_next - 154 + 1 FOR 1)) FROM doom$sounds_keys$6d6281d4) + -1, -1);
		sound = IIF(position_ < 0, 0, ASCII_VAL(SUBSTRING(x'03000101010101013537346a0f0f0f0f0f0f36333232070d0d0d' FROM position_ + 1 FOR 1)) + 1);
		-- if sound != sfx.NONE:  -- _record in sound.py
		IF (sound <> 0) THEN
		BEGIN
			-- sounds.count += 1
			sounds$count = sounds$count + 1;
			-- Sound(id=sounds.count, sound=sound, origin=origin, x=x, y=y)
			INSERT INTO sound (id, sound, origin, x, y) VALUES (:sounds$count, :sound, 0, 0, 0);
		END
	END
	-- if cast.frames == _ATTACK_FRAME:
	IF (cast$frames = 12) THEN
		-- _start_attack()
		start_attack();
	-- if cast.attacking and (cast.frames == _LAST_ATTACK_FRAME or cast.pose == _actor().seestate):
	holds$3 = cast$attacking;
	IF (cast$attacking) THEN
	BEGIN
		IF (cast$frames <> 24) THEN
		BEGIN
			-- _actor, as above
			FOR SELECT seestate FROM mobj_info WHERE id = ASCII_VAL(SUBSTRING(x'01020a0b0c120e110f1416050803131500' FROM IIF(:cast$member BETWEEN 0 AND 16, :cast$member, doom$index(:cast$member, 17)) + 1 FOR 1)) INTO mobj_info_seestate$2 DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj_info';
			-- if cast.attacking and (cast.frames == _LAST_ATTACK_FRAME or cast.pose == _actor().seestate):
			holds$2 = cast$pose = mobj_info_seestate$2;
		END
		ELSE holds$2 = TRUE;
		holds$3 = holds$2;
	END
	IF (holds$3) THEN
	BEGIN
		-- _actor, as above
		FOR SELECT seestate FROM mobj_info WHERE id = ASCII_VAL(SUBSTRING(x'01020a0b0c120e110f1416050803131500' FROM IIF(:cast$member BETWEEN 0 AND 16, :cast$member, doom$index(:cast$member, 17)) + 1 FOR 1)) INTO mobj_info_seestate DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj_info';
		-- _stop_attack, as above
		cast$pose = mobj_info_seestate;
		cast$frames = 0;
		cast$attacking = FALSE;
	END
	-- tics = State.get(cast.pose).tics  -- _reset_tics
	FOR SELECT tics FROM state WHERE id = :cast$pose INTO pose_tics DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: state';
	-- cast.tics = _CORPSE_TICS if tics == -1 else tics
	cast$tics = IIF(pose_tics = -1, 15, pose_tics);
END

-- def _next_member() -> None:
DECLARE FUNCTION next_member RETURNS BOOLEAN AS
DECLARE remainder INTEGER;
DECLARE mobj_info_seesound INTEGER;
DECLARE mobj_info_seestate INTEGER;
BEGIN
	-- cast.member = (cast.member + 1) % len(ORDER)
	IF (NOT cast$is$read) THEN read$cast();
	remainder = MOD(cast$member + 1, 17);
	cast$member = remainder + IIF(remainder < 0, 17, 0);
	-- cast.dying = False
	cast$dying = FALSE;
	-- return MobjInfo.get(ORDER[cast.member])  -- _actor
	FOR SELECT seesound FROM mobj_info WHERE id = ASCII_VAL(SUBSTRING(x'01020a0b0c120e110f1416050803131500' FROM :cast$member + 1 FOR 1)) INTO mobj_info_seesound DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj_info';
	-- if sound != sfx.NONE:  -- _record in sound.py
	IF (mobj_info_seesound <> 0) THEN
	BEGIN
		-- sounds.count += 1
		sounds$count = sounds$count + 1;
		-- Sound(id=sounds.count, sound=sound, origin=origin, x=x, y=y)
		INSERT INTO sound (id, sound, origin, x, y) VALUES (:sounds$count, :mobj_info_seesound, 0, 0, 0);
	END
	-- _actor, as above
	FOR SELECT seestate FROM mobj_info WHERE id = ASCII_VAL(SUBSTRING(x'01020a0b0c120e110f1416050803131500' FROM :cast$member + 1 FOR 1)) INTO mobj_info_seestate DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj_info';
	-- cast.pose = _actor().seestate  -- _stop_attack
	cast$pose = mobj_info_seestate;
	-- cast.frames = 0
	cast$frames = 0;
	-- cast.attacking = False
	cast$attacking = FALSE;
END

-- A monster with both a melee and a missile attack alternates between them.
-- def _start_attack() -> None:
DECLARE FUNCTION start_attack RETURNS BOOLEAN AS
DECLARE mobj_info_meleestate INTEGER;
DECLARE mobj_info_missilestate INTEGER;
BEGIN
	-- return MobjInfo.get(ORDER[cast.member])  -- _actor
	IF (NOT cast$is$read) THEN read$cast();
	FOR SELECT meleestate, missilestate FROM mobj_info WHERE id = ASCII_VAL(SUBSTRING(x'01020a0b0c120e110f1416050803131500' FROM IIF(:cast$member BETWEEN 0 AND 16, :cast$member, doom$index(:cast$member, 17)) + 1 FOR 1)) INTO mobj_info_meleestate, mobj_info_missilestate DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj_info';
	-- cast.pose = actor.meleestate if in_melee else actor.missilestate
	cast$pose = IIF(mobj_info_meleestate <> 0, IIF(NOT cast$melee_next, IIF(mobj_info_missilestate = 0, mobj_info_meleestate, mobj_info_missilestate), IIF(cast$melee_next, mobj_info_meleestate, mobj_info_missilestate)), mobj_info_missilestate);
	-- cast.attacking = True
	cast$attacking = TRUE;
	-- cast.melee_next = not cast.melee_next
	cast$melee_next = NOT cast$melee_next;
END

-- def _die() -> None:
DECLARE FUNCTION die RETURNS BOOLEAN AS
DECLARE mobj_info_deathstate INTEGER;
DECLARE mobj_info_deathsound INTEGER;
DECLARE mobj_info_deathstate_tics INTEGER;
BEGIN
	-- return MobjInfo.get(ORDER[cast.member])  -- _actor
	IF (NOT cast$is$read) THEN read$cast();
	FOR SELECT deathstate FROM mobj_info WHERE id = ASCII_VAL(SUBSTRING(x'01020a0b0c120e110f1416050803131500' FROM IIF(:cast$member BETWEEN 0 AND 16, :cast$member, doom$index(:cast$member, 17)) + 1 FOR 1)) INTO mobj_info_deathstate DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj_info';
	-- cast.pose = _actor().deathstate
	cast$pose = mobj_info_deathstate;
	-- cast.frames = 0
	cast$frames = 0;
	-- cast.dying = True
	cast$dying = TRUE;
	-- cast.attacking = False
	cast$attacking = FALSE;
	-- _actor, as above
	FOR SELECT deathsound FROM mobj_info WHERE id = ASCII_VAL(SUBSTRING(x'01020a0b0c120e110f1416050803131500' FROM IIF(:cast$member BETWEEN 0 AND 16, :cast$member, doom$index(:cast$member, 17)) + 1 FOR 1)) INTO mobj_info_deathsound DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj_info';
	-- if sound != sfx.NONE:  -- _record in sound.py
	IF (mobj_info_deathsound <> 0) THEN
	BEGIN
		-- sounds.count += 1
		sounds$count = sounds$count + 1;
		-- Sound(id=sounds.count, sound=sound, origin=origin, x=x, y=y)
		INSERT INTO sound (id, sound, origin, x, y) VALUES (:sounds$count, :mobj_info_deathsound, 0, 0, 0);
	END
	-- tics = State.get(cast.pose).tics  -- _reset_tics
	FOR SELECT tics FROM state WHERE id = :mobj_info_deathstate INTO mobj_info_deathstate_tics DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: state';
	-- cast.tics = _CORPSE_TICS if tics == -1 else tics
	cast$tics = IIF(mobj_info_deathstate_tics = -1, 15, mobj_info_deathstate_tics);
END
