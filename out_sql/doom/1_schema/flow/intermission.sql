-- Written by `doomc build`. Do not edit: change the Python and build again.
SET TERM ^ ;

CREATE TABLE intermission (
  id INTEGER NOT NULL,
  stage INTEGER DEFAULT 0 NOT NULL,
  pause INTEGER DEFAULT 0 NOT NULL,
  counter INTEGER DEFAULT 0 NOT NULL,
  tics INTEGER DEFAULT 0 NOT NULL,
  par INTEGER DEFAULT 0 NOT NULL,
  CONSTRAINT intermission$id PRIMARY KEY (id)
)^

CREATE TABLE result (
  id INTEGER NOT NULL,
  ended_at INTEGER NOT NULL,
  episode INTEGER NOT NULL,
  map INTEGER NOT NULL,
  tics INTEGER NOT NULL,
  par INTEGER NOT NULL,
  player INTEGER NOT NULL,
  kills INTEGER NOT NULL,
  items INTEGER NOT NULL,
  secrets INTEGER NOT NULL,
  frags VARBINARY(44) NOT NULL,
  total_kills INTEGER NOT NULL,
  total_items INTEGER NOT NULL,
  total_secrets INTEGER NOT NULL,
  CONSTRAINT result$id PRIMARY KEY (id)
)^

SET TERM ; ^
COMMIT;
