-- Written by `doomc build`. Do not edit: change the Python and build again.
SET TERM ^ ;

CREATE TABLE finale (
  id INTEGER NOT NULL,
  scene INTEGER DEFAULT 0 NOT NULL,
  tics INTEGER DEFAULT 0 NOT NULL,
  game_over BOOLEAN DEFAULT FALSE NOT NULL,
  CONSTRAINT finale$id PRIMARY KEY (id)
)^

SET TERM ; ^
COMMIT;
