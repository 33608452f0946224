-- Written by `doomc build`. Do not edit: change the Python and build again.
SET TERM ^ ;

CREATE TABLE ammo_info (
  id INTEGER NOT NULL,
  maxammo INTEGER NOT NULL,
  clipammo INTEGER NOT NULL,
  CONSTRAINT ammo_info$id PRIMARY KEY (id)
)^

CREATE TABLE chunk (
  id INTEGER NOT NULL,
  map INTEGER NOT NULL,
  lump INTEGER NOT NULL,
  number INTEGER NOT NULL,
  data VARBINARY(5460) NOT NULL,
  CONSTRAINT chunk$id PRIMARY KEY (id)
)^

CREATE INDEX chunk$map$lump$number ON chunk (map, lump, number, id)^

CREATE TABLE flat (
  id INTEGER NOT NULL,
  name VARCHAR(8) CHARACTER SET UTF8 NOT NULL,
  key VARBINARY(8) NOT NULL,
  cycle_start INTEGER DEFAULT 0 NOT NULL,
  cycle_length INTEGER DEFAULT 0 NOT NULL,
  cycle_tics INTEGER DEFAULT 0 NOT NULL,
  CONSTRAINT flat$id PRIMARY KEY (id)
)^

CREATE INDEX flat$key ON flat (key, id)^

CREATE TABLE map (
  id INTEGER NOT NULL,
  name VARCHAR(8) CHARACTER SET UTF8 NOT NULL,
  loaded BOOLEAN DEFAULT FALSE NOT NULL,
  CONSTRAINT map$id PRIMARY KEY (id)
)^

CREATE INDEX map$name ON map (name, id)^

CREATE TABLE mobj_info (
  id INTEGER NOT NULL,
  doomednum INTEGER NOT NULL,
  spawnstate INTEGER NOT NULL,
  spawnhealth INTEGER NOT NULL,
  seestate INTEGER NOT NULL,
  seesound INTEGER NOT NULL,
  reactiontime INTEGER NOT NULL,
  attacksound INTEGER NOT NULL,
  painstate INTEGER NOT NULL,
  painchance INTEGER NOT NULL,
  painsound INTEGER NOT NULL,
  meleestate INTEGER NOT NULL,
  missilestate INTEGER NOT NULL,
  deathstate INTEGER NOT NULL,
  xdeathstate INTEGER NOT NULL,
  deathsound INTEGER NOT NULL,
  speed INTEGER NOT NULL,
  radius INTEGER NOT NULL,
  height INTEGER NOT NULL,
  mass INTEGER NOT NULL,
  damage INTEGER NOT NULL,
  activesound INTEGER NOT NULL,
  flags INTEGER NOT NULL,
  raisestate INTEGER NOT NULL,
  CONSTRAINT mobj_info$id PRIMARY KEY (id)
)^

CREATE INDEX mobj_info$doomednum ON mobj_info (doomednum, id)^

CREATE TABLE par_time (
  id INTEGER NOT NULL,
  seconds INTEGER NOT NULL,
  shown INTEGER NOT NULL,
  CONSTRAINT par_time$id PRIMARY KEY (id)
)^

CREATE TABLE rules (
  id INTEGER NOT NULL,
  edition INTEGER DEFAULT 3 NOT NULL,
  initial_health INTEGER DEFAULT 100 NOT NULL,
  initial_bullets INTEGER DEFAULT 50 NOT NULL,
  max_health INTEGER DEFAULT 200 NOT NULL,
  max_armor INTEGER DEFAULT 200 NOT NULL,
  green_armor_class INTEGER DEFAULT 1 NOT NULL,
  blue_armor_class INTEGER DEFAULT 2 NOT NULL,
  max_soulsphere INTEGER DEFAULT 200 NOT NULL,
  soulsphere_health INTEGER DEFAULT 100 NOT NULL,
  megasphere_health INTEGER DEFAULT 200 NOT NULL,
  god_mode_health INTEGER DEFAULT 100 NOT NULL,
  idfa_armor INTEGER DEFAULT 200 NOT NULL,
  idfa_armor_class INTEGER DEFAULT 2 NOT NULL,
  idkfa_armor INTEGER DEFAULT 200 NOT NULL,
  idkfa_armor_class INTEGER DEFAULT 2 NOT NULL,
  bfg_cells_per_shot INTEGER DEFAULT 40 NOT NULL,
  monsters_infight BOOLEAN DEFAULT FALSE NOT NULL,
  CONSTRAINT rules$id PRIMARY KEY (id)
)^

CREATE TABLE state (
  id INTEGER NOT NULL,
  sprite INTEGER NOT NULL,
  frame INTEGER NOT NULL,
  tics INTEGER NOT NULL,
  next INTEGER NOT NULL,
  action INTEGER DEFAULT NULL,
  weapon_action INTEGER DEFAULT NULL,
  misc1 INTEGER DEFAULT 0 NOT NULL,
  misc2 INTEGER DEFAULT 0 NOT NULL,
  loop_tics INTEGER DEFAULT 0 NOT NULL,
  CONSTRAINT state$id PRIMARY KEY (id)
)^

CREATE TABLE story (
  id INTEGER NOT NULL,
  letters INTEGER NOT NULL,
  CONSTRAINT story$id PRIMARY KEY (id)
)^

CREATE TABLE texture (
  id INTEGER NOT NULL,
  name VARCHAR(8) CHARACTER SET UTF8 NOT NULL,
  key VARBINARY(8) NOT NULL,
  height INTEGER NOT NULL,
  cycle_start INTEGER DEFAULT 0 NOT NULL,
  cycle_length INTEGER DEFAULT 0 NOT NULL,
  cycle_tics INTEGER DEFAULT 0 NOT NULL,
  switch_partner INTEGER DEFAULT NULL,
  switch_rank INTEGER DEFAULT 0 NOT NULL,
  CONSTRAINT texture$id PRIMARY KEY (id)
)^

CREATE INDEX texture$key ON texture (key, id)^

CREATE TABLE weapon_info (
  id INTEGER NOT NULL,
  ammo INTEGER NOT NULL,
  upstate INTEGER NOT NULL,
  downstate INTEGER NOT NULL,
  readystate INTEGER NOT NULL,
  atkstate INTEGER NOT NULL,
  flashstate INTEGER NOT NULL,
  CONSTRAINT weapon_info$id PRIMARY KEY (id)
)^

SET TERM ; ^
COMMIT;
