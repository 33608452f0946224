-- Written by `doomc build`. Do not edit: change the Python and build again.
SET TERM ^ ;

CREATE TABLE sound (
  id INTEGER NOT NULL,
  sound INTEGER NOT NULL,
  origin INTEGER NOT NULL,
  x INTEGER NOT NULL,
  y INTEGER NOT NULL,
  CONSTRAINT sound$id PRIMARY KEY (id)
)^

CREATE TABLE sounds (
  id INTEGER NOT NULL,
  "COUNT" INTEGER DEFAULT 0 NOT NULL,
  CONSTRAINT sounds$id PRIMARY KEY (id)
)^

SET TERM ; ^
COMMIT;
