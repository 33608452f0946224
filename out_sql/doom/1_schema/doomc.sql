-- Written by `doomc build`. Do not edit: change the Python and build again.
SET TERM ^ ;

CREATE OR ALTER EXCEPTION doom$error 'error'^

CREATE TABLE doom$ids (
  id INTEGER NOT NULL,
  result INTEGER DEFAULT 0 NOT NULL,
  taken_item INTEGER DEFAULT 0 NOT NULL,
  CONSTRAINT doom$ids$id PRIMARY KEY (id)
)^

CREATE GLOBAL TEMPORARY TABLE doom$empty (
  id INTEGER NOT NULL
) ON COMMIT PRESERVE ROWS^

CREATE GLOBAL TEMPORARY TABLE doom$conflicts (
  id INTEGER NOT NULL
) ON COMMIT PRESERVE ROWS^

SET TERM ; ^
COMMIT;
