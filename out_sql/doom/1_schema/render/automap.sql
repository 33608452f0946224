-- Written by `doomc build`. Do not edit: change the Python and build again.
SET TERM ^ ;

CREATE TABLE sight_ledger (
  id INTEGER NOT NULL,
  level_load INTEGER NOT NULL,
  seen VARBINARY(4096) NOT NULL,
  CONSTRAINT sight_ledger$id PRIMARY KEY (id)
)^

SET TERM ; ^
COMMIT;
