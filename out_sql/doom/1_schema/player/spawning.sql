-- Written by `doomc build`. Do not edit: change the Python and build again.
SET TERM ^ ;

CREATE TABLE arrivals (
  id INTEGER NOT NULL,
  deathmatch_starts INTEGER DEFAULT 0 NOT NULL,
  corpses INTEGER DEFAULT 0 NOT NULL,
  CONSTRAINT arrivals$id PRIMARY KEY (id)
)^

CREATE TABLE corpse (
  id INTEGER NOT NULL,
  body INTEGER NOT NULL,
  CONSTRAINT corpse$id PRIMARY KEY (id)
)^

CREATE TABLE "START" (
  id INTEGER NOT NULL,
  spot INTEGER NOT NULL,
  CONSTRAINT start$id PRIMARY KEY (id)
)^

SET TERM ; ^
COMMIT;
