-- Written by `doomc build`. Do not edit: change the Python and build again.
-- The functions of monsters/footsteps.py, in doom$core. It does not load alone: see 0_index.sql.

-- A_Hoof: A_Chase, with the cyberdemon's hoof.
-- def hoof(actor: Mobj) -> None:
DECLARE FUNCTION A_Hoof (actor INTEGER, depth INTEGER) RETURNS BOOLEAN AS
DECLARE actor_x INTEGER;
DECLARE actor_y INTEGER;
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
	-- sounds.count += 1  -- _record in sound.py
	sounds$count = sounds$count + 1;
	-- Sound(id=sounds.count, sound=sound, origin=origin, x=x, y=y)
	INSERT INTO sound (id, sound, origin, x, y) VALUES (:sounds$count, 84, :actor, :actor_x, :actor_y);
	-- chase(actor)
	A_Chase(actor, depth + 1);
END

-- A_Metal: A_Chase, with the metal step of the cyberdemon or the spider mastermind.
-- def metal(actor: Mobj) -> None:
DECLARE FUNCTION A_Metal (actor INTEGER, depth INTEGER) RETURNS BOOLEAN AS
DECLARE actor_x INTEGER;
DECLARE actor_y INTEGER;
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
	-- sounds.count += 1  -- _record in sound.py
	sounds$count = sounds$count + 1;
	-- Sound(id=sounds.count, sound=sound, origin=origin, x=x, y=y)
	INSERT INTO sound (id, sound, origin, x, y) VALUES (:sounds$count, 85, :actor, :actor_x, :actor_y);
	-- chase(actor)
	A_Chase(actor, depth + 1);
END

-- A_BabyMetal: A_Chase, with the arachnotron's step.
-- def baby_metal(actor: Mobj) -> None:
DECLARE FUNCTION A_BabyMetal (actor INTEGER, depth INTEGER) RETURNS BOOLEAN AS
DECLARE actor_x INTEGER;
DECLARE actor_y INTEGER;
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
	-- sounds.count += 1  -- _record in sound.py
	sounds$count = sounds$count + 1;
	-- Sound(id=sounds.count, sound=sound, origin=origin, x=x, y=y)
	INSERT INTO sound (id, sound, origin, x, y) VALUES (:sounds$count, 79, :actor, :actor_x, :actor_y);
	-- chase(actor)
	A_Chase(actor, depth + 1);
END
