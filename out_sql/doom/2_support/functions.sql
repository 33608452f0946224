-- Written by `doomc build`. Do not edit: change the Python and build again.
SET TERM ^ ;

CREATE OR ALTER FUNCTION doom$index (wanted BIGINT, items BIGINT) RETURNS INTEGER
AS
BEGIN
  IF (wanted < 0 AND wanted + items >= 0) THEN RETURN wanted + items;
  EXCEPTION doom$error 'IndexError: index out of range';
END^

CREATE OR ALTER FUNCTION doom$outgrown (message VARCHAR(255) CHARACTER SET UTF8) RETURNS BOOLEAN
AS
BEGIN
  EXCEPTION doom$error 'OverflowError: ' || message;
END^

CREATE OR ALTER FUNCTION doom$overflow RETURNS BOOLEAN
AS
BEGIN
  EXCEPTION doom$error 'OverflowError: a value outgrew its type';
END^

CREATE OR ALTER FUNCTION doom$unchanged (committed BIGINT, began BIGINT) RETURNS BOOLEAN
AS
BEGIN
  IF (committed <= began) THEN RETURN TRUE;
  IN AUTONOMOUS TRANSACTION DO UPDATE OR INSERT INTO doom$conflicts (id) VALUES (1) MATCHING (id);
  FOR SELECT id FROM doom$conflicts AS CURSOR stale DO
  BEGIN
    IN AUTONOMOUS TRANSACTION DO UPDATE doom$conflicts SET id = 1;
    UPDATE doom$conflicts SET id = 1 WHERE CURRENT OF stale;
  END
  RETURN FALSE;
END^

SET TERM ; ^
COMMIT;
