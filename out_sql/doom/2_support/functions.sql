-- Written by `doomc build`. Do not edit: change the Python and build again.
SET TERM ^ ;

CREATE OR ALTER FUNCTION doom$index (wanted BIGINT, items BIGINT) RETURNS INTEGER
AS
BEGIN
  IF (wanted < 0 AND wanted + items >= 0) THEN RETURN wanted + items;
  EXCEPTION doom$error 'IndexError: index out of range';
END^

CREATE OR ALTER FUNCTION doom$key$map$name (s VARCHAR(8) CHARACTER SET UTF8) RETURNS TYPE OF COLUMN map.name
AS
BEGIN
  IF (UNICODE_VAL(s) NOT BETWEEN 33 AND 126) THEN
    IF (s COLLATE UNICODE_CI_AI = '') THEN
    BEGIN
      IF (CAST(s AS TYPE OF COLUMN map.name) = '') THEN RETURN '';
      IF (CAST('a' AS TYPE OF COLUMN map.name) = 'A' AND CAST(ASCII_CHAR(1) AS TYPE OF COLUMN map.name) = '') THEN
        EXCEPTION doom$error 'OverflowError: a text of accents alone does not fit an index of map.name';
    END
  RETURN s;
  WHEN GDSCODE arith_except, GDSCODE transliteration_failed, GDSCODE malformed_string DO RETURN NULL;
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

CREATE OR ALTER FUNCTION doom$radix (n BIGINT, base INTEGER) RETURNS VARCHAR(100) CHARACTER SET UTF8 COLLATE UTF8
AS
DECLARE s VARCHAR(100) CHARACTER SET UTF8 COLLATE UTF8 = '';
BEGIN
  WHILE (n > 0 OR s = '') DO
  BEGIN
    s = SUBSTRING('0123456789abcdef' FROM MOD(n, base) + 1 FOR 1) || s;
    n = n / base;
  END
  RETURN s;
END^

CREATE OR ALTER FUNCTION doom$strip (s VARCHAR(8191) CHARACTER SET UTF8 COLLATE UTF8, unwanted VARCHAR(8191) CHARACTER SET UTF8 COLLATE UTF8, from_left BOOLEAN, from_right BOOLEAN) RETURNS VARCHAR(8191) CHARACTER SET UTF8 COLLATE UTF8
AS
DECLARE head INTEGER = 1;
DECLARE tail INTEGER;
BEGIN
  tail = CHAR_LENGTH(s);
  WHILE (from_left AND head <= tail AND POSITION(SUBSTRING(s FROM head FOR 1), unwanted) > 0) DO
    head = head + 1;
  WHILE (from_right AND head <= tail AND POSITION(SUBSTRING(s FROM tail FOR 1), unwanted) > 0) DO
    tail = tail - 1;
  RETURN SUBSTRING(s FROM head FOR tail - head + 1);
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
