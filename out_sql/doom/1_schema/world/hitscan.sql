-- Written by `doomc build`. Do not edit: change the Python and build again.
SET TERM ^ ;

CREATE TABLE attack (
  id INTEGER NOT NULL,
  range INTEGER DEFAULT 0 NOT NULL,
  CONSTRAINT attack$id PRIMARY KEY (id)
)^

SET TERM ; ^
COMMIT;
