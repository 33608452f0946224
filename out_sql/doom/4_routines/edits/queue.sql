-- Written by `doomc build`. Do not edit: change the Python and build again.
SET TERM ^ ;

CREATE OR ALTER PROCEDURE discard_edits
AS
-- Have the next tic drop the edits that are waiting for it.
DECLARE edit_lock$locked BOOLEAN;
DECLARE level$loads INTEGER;
DECLARE edit INTEGER;
BEGIN
	FOR SELECT locked FROM edit_lock WHERE id = 1 INTO edit_lock$locked DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: edit_lock';
	FOR SELECT loads FROM level WHERE id = 1 INTO level$loads DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: level';
	-- if edit_lock.locked:  -- queue
	IF (edit_lock$locked) THEN
		-- raise ValueError("a network game can't be edited: it would put the players out of step")
		EXCEPTION doom$error _utf8 x'56616c75654572726f723a2061206e6574776f726b2067616d652063616e2774206265206564697465643a20697420776f756c64207075742074686520706c6179657273206f7574206f662073746570';
	-- return Edit(action=action, target=target, a=a, b=b, c=c, d=d, level_load=level.loads).id
	edit = NEXT VALUE FOR edit$sequence;
	INSERT INTO edit (id, action, target, a, b, c, d, level_load) VALUES (:edit, 'discard', 0, 0, 0, 0, 0, :level$loads);
END^

COMMENT ON PROCEDURE "DISCARD_EDITS" IS 'Have the next tic drop the edits that are waiting for it.'^

CREATE OR ALTER PROCEDURE host_queue_edit (action VARCHAR(24) CHARACTER SET UTF8 NOT NULL, target INTEGER NOT NULL, a BIGINT NOT NULL, b BIGINT NOT NULL, c BIGINT NOT NULL, d BIGINT NOT NULL)
AS
-- Queue a recorded edit again.
DECLARE edit_lock$locked BOOLEAN;
DECLARE level$loads INTEGER;
DECLARE edit INTEGER;
BEGIN
	IF (CHAR_LENGTH(action) > 24) THEN EXCEPTION doom$error 'OverflowError: action is out of range';
	FOR SELECT locked FROM edit_lock WHERE id = 1 INTO edit_lock$locked DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: edit_lock';
	FOR SELECT loads FROM level WHERE id = 1 INTO level$loads DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: level';
	-- if edit_lock.locked:  -- queue
	IF (edit_lock$locked) THEN
		-- raise ValueError("a network game can't be edited: it would put the players out of step")
		EXCEPTION doom$error _utf8 x'56616c75654572726f723a2061206e6574776f726b2067616d652063616e2774206265206564697465643a20697420776f756c64207075742074686520706c6179657273206f7574206f662073746570';
	-- return Edit(action=action, target=target, a=a, b=b, c=c, d=d, level_load=level.loads).id
	edit = NEXT VALUE FOR edit$sequence;
	INSERT INTO edit (id, action, target, a, b, c, d, level_load) VALUES (:edit, :action, :target, :a, :b, :c, :d, :level$loads);
END^

COMMENT ON PROCEDURE "HOST_QUEUE_EDIT" IS 'Queue a recorded edit again.'^

SET TERM ; ^
COMMIT;
