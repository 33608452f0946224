-- Written by `doomc build`. Do not edit: change the Python and build again.
SET TERM ^ ;

CREATE TABLE opening (
  id INTEGER NOT NULL,
  top INTEGER DEFAULT 0 NOT NULL,
  bottom INTEGER DEFAULT 0 NOT NULL,
  range INTEGER DEFAULT 0 NOT NULL,
  low_floor INTEGER DEFAULT 0 NOT NULL,
  CONSTRAINT opening$id PRIMARY KEY (id)
)^

SET TERM ; ^
COMMIT;
