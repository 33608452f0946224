-- Written by `doomc build`. Do not edit: change the Python and build again.
SET TERM ^ ;

CREATE TABLE jukebox (
  id INTEGER NOT NULL,
  chosen INTEGER DEFAULT 0 NOT NULL,
  CONSTRAINT jukebox$id PRIMARY KEY (id)
)^

SET TERM ; ^
COMMIT;
