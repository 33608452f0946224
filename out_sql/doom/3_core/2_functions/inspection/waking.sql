-- Written by `doomc build`. Do not edit: change the Python and build again.
-- The functions of inspection/waking.py, in doom$core. It does not load alone: see 0_index.sql.

-- Bring the rows of idling things up to date. This does not change how the game plays.
-- def host_wake_things() -> None:
DECLARE FUNCTION host_wake_things RETURNS BOOLEAN AS
DECLARE mo INTEGER;
DECLARE mo_due INTEGER;
BEGIN
	-- for mo in Mobj.all():
	FOR SELECT id FROM mobj PLAN (mobj ORDER mobj$id) ORDER BY id INTO mo DO
	BEGIN
		-- if mo.due <= IDLING:  -- wake in world/clock.py
		IF (mo IS NOT DISTINCT FROM mobj$id) THEN mo_due = mobj$due;
		ELSE
		BEGIN
			FOR SELECT due FROM mobj WHERE id = :mo INTO mo_due DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
		END
		IF (mo_due <= -4) THEN
			-- _stop_idling(mo)
			stop_idling(mo);
		-- if mo.id != turn.running:  -- schedule in world/clock.py
		IF (mo <> turn$running) THEN
			-- _schedule(mo)
			schedule_2(mo);
	END
END
