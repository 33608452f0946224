-- Written by `doomc build`. Do not edit: change the Python and build again.
SET TERM ^ ;

CREATE TABLE brain (
  id INTEGER NOT NULL,
  targets INTEGER DEFAULT 0 NOT NULL,
  next_target INTEGER DEFAULT 0 NOT NULL,
  odd_spit BOOLEAN DEFAULT FALSE NOT NULL,
  CONSTRAINT brain$id PRIMARY KEY (id)
)^

CREATE TABLE brain_target (
  id INTEGER NOT NULL,
  spot INTEGER NOT NULL,
  CONSTRAINT brain_target$id PRIMARY KEY (id)
)^

SET TERM ; ^
COMMIT;
