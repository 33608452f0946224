-- Written by `doomc build`. Do not edit: change the Python and build again.
SET TERM ^ ;

CREATE OR ALTER FUNCTION doom$index (wanted BIGINT, items BIGINT) RETURNS INTEGER
AS
BEGIN
  IF (wanted < 0 AND wanted + items >= 0) THEN RETURN wanted + items;
  EXCEPTION doom$error 'IndexError: index out of range';
END^

CREATE OR ALTER FUNCTION doom$overflow RETURNS BOOLEAN
AS
BEGIN
  EXCEPTION doom$error 'OverflowError: a value outgrew its type';
END^

SET TERM ; ^
COMMIT;
