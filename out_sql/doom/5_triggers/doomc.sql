-- Written by `doomc build`. Do not edit: change the Python and build again.
SET TERM ^ ;

CREATE OR ALTER TRIGGER edit$numbering FOR edit BEFORE INSERT
AS
DECLARE passed BIGINT;
BEGIN
  IF (NEW.id IS NULL) THEN
    NEW.id = NEXT VALUE FOR edit$sequence;
  ELSE IF (NEW.id > GEN_ID(edit$sequence, 0)) THEN
    passed = GEN_ID(edit$sequence, MAXVALUE(NEW.id - GEN_ID(edit$sequence, 0), 0));
END^

CREATE OR ALTER TRIGGER result$numbering FOR result BEFORE INSERT
AS
BEGIN
  IF (NEW.id IS NULL) THEN
    UPDATE doom$ids SET result = result + 1 RETURNING result INTO NEW.id;
  ELSE
    UPDATE doom$ids SET result = NEW.id WHERE result < NEW.id;
END^

CREATE OR ALTER TRIGGER taken_item$numbering FOR taken_item BEFORE INSERT
AS
BEGIN
  IF (NEW.id IS NULL) THEN
    UPDATE doom$ids SET taken_item = taken_item + 1 RETURNING taken_item INTO NEW.id;
  ELSE
    UPDATE doom$ids SET taken_item = NEW.id WHERE taken_item < NEW.id;
END^

SET TERM ; ^
COMMIT;
