-- Written by `doomc build`. Do not edit: change the Python and build again.
SET TERM ^ ;

CREATE TABLE block_line (
  id INTEGER NOT NULL,
  block INTEGER NOT NULL,
  line INTEGER NOT NULL,
  x INTEGER NOT NULL,
  y INTEGER NOT NULL,
  dx INTEGER NOT NULL,
  dy INTEGER NOT NULL,
  "LEFT" INTEGER NOT NULL,
  "RIGHT" INTEGER NOT NULL,
  bottom INTEGER NOT NULL,
  top INTEGER NOT NULL,
  CONSTRAINT block_line$id PRIMARY KEY (id)
)^

CREATE INDEX block_line$block ON block_line (block, id)^

CREATE TABLE border (
  id INTEGER NOT NULL,
  sector INTEGER NOT NULL,
  line INTEGER NOT NULL,
  neighbour INTEGER,
  blocks_sound BOOLEAN NOT NULL,
  CONSTRAINT border$id PRIMARY KEY (id)
)^

CREATE INDEX border$sector ON border (sector, id)^

CREATE TABLE cell (
  id INTEGER NOT NULL,
  child INTEGER NOT NULL,
  fork INTEGER DEFAULT NULL,
  sector INTEGER DEFAULT NULL,
  CONSTRAINT cell$id PRIMARY KEY (id)
)^

CREATE TABLE fork (
  id INTEGER NOT NULL,
  x INTEGER NOT NULL,
  y INTEGER NOT NULL,
  dx INTEGER NOT NULL,
  dy INTEGER NOT NULL,
  front_fork INTEGER,
  front_sector INTEGER,
  front_child INTEGER NOT NULL,
  back_fork INTEGER,
  back_sector INTEGER,
  back_child INTEGER NOT NULL,
  CONSTRAINT fork$id PRIMARY KEY (id)
)^

CREATE TABLE line (
  id INTEGER NOT NULL,
  x INTEGER NOT NULL,
  y INTEGER NOT NULL,
  dx INTEGER NOT NULL,
  dy INTEGER NOT NULL,
  flags INTEGER NOT NULL,
  special INTEGER NOT NULL,
  tag INTEGER NOT NULL,
  front_side INTEGER NOT NULL,
  back_side INTEGER,
  front INTEGER NOT NULL,
  back INTEGER,
  traced BOOLEAN NOT NULL,
  as_built_present BOOLEAN DEFAULT NULL,
  as_built_flags INTEGER DEFAULT NULL,
  as_built_special INTEGER DEFAULT NULL,
  as_built_tag INTEGER DEFAULT NULL,
  CONSTRAINT line$id PRIMARY KEY (id)
)^

CREATE INDEX line$traced ON line (traced, id)^

CREATE TABLE map_thing (
  id INTEGER NOT NULL,
  x INTEGER NOT NULL,
  y INTEGER NOT NULL,
  degrees INTEGER NOT NULL,
  doomednum INTEGER NOT NULL,
  options INTEGER NOT NULL,
  CONSTRAINT map_thing$id PRIMARY KEY (id)
)^

CREATE TABLE node (
  id INTEGER NOT NULL,
  x INTEGER NOT NULL,
  y INTEGER NOT NULL,
  dx INTEGER NOT NULL,
  dy INTEGER NOT NULL,
  front INTEGER NOT NULL,
  back INTEGER NOT NULL,
  front_top INTEGER NOT NULL,
  front_bottom INTEGER NOT NULL,
  front_left INTEGER NOT NULL,
  front_right INTEGER NOT NULL,
  back_top INTEGER NOT NULL,
  back_bottom INTEGER NOT NULL,
  back_left INTEGER NOT NULL,
  back_right INTEGER NOT NULL,
  front_first INTEGER NOT NULL,
  front_last INTEGER NOT NULL,
  back_first INTEGER NOT NULL,
  back_last INTEGER NOT NULL,
  CONSTRAINT node$id PRIMARY KEY (id)
)^

CREATE TABLE reject (
  id INTEGER NOT NULL,
  bits VARBINARY(105) NOT NULL,
  CONSTRAINT reject$id PRIMARY KEY (id)
)^

CREATE TABLE sector (
  id INTEGER NOT NULL,
  floor_height INTEGER NOT NULL,
  ceiling_height INTEGER NOT NULL,
  floor_pic INTEGER NOT NULL,
  ceiling_pic INTEGER NOT NULL,
  light_level INTEGER NOT NULL,
  special INTEGER NOT NULL,
  tag INTEGER NOT NULL,
  sound_target INTEGER DEFAULT NULL,
  mover INTEGER DEFAULT NULL,
  centre_x INTEGER DEFAULT 0 NOT NULL,
  centre_y INTEGER DEFAULT 0 NOT NULL,
  block_left INTEGER DEFAULT 0 NOT NULL,
  block_right INTEGER DEFAULT 0 NOT NULL,
  block_bottom INTEGER DEFAULT 0 NOT NULL,
  block_top INTEGER DEFAULT 0 NOT NULL,
  CONSTRAINT sector$id PRIMARY KEY (id)
)^

CREATE INDEX sector$tag ON sector (tag, id)^

CREATE TABLE seg (
  id INTEGER NOT NULL,
  x1 INTEGER NOT NULL,
  y1 INTEGER NOT NULL,
  x2 INTEGER NOT NULL,
  y2 INTEGER NOT NULL,
  angle BIGINT NOT NULL,
  "OFFSET" INTEGER NOT NULL,
  line INTEGER NOT NULL,
  side INTEGER NOT NULL,
  front INTEGER NOT NULL,
  back INTEGER,
  flags INTEGER NOT NULL,
  line_x INTEGER NOT NULL,
  line_y INTEGER NOT NULL,
  line_dx INTEGER NOT NULL,
  line_dy INTEGER NOT NULL,
  CONSTRAINT seg$id PRIMARY KEY (id)
)^

CREATE TABLE side (
  id INTEGER NOT NULL,
  sector INTEGER NOT NULL,
  base_offset INTEGER NOT NULL,
  row_offset INTEGER NOT NULL,
  top_texture INTEGER NOT NULL,
  mid_texture INTEGER NOT NULL,
  bottom_texture INTEGER NOT NULL,
  "SCROLL" INTEGER DEFAULT 0 NOT NULL,
  as_built_present BOOLEAN DEFAULT NULL,
  as_built_base_offset INTEGER DEFAULT NULL,
  as_built_row_offset INTEGER DEFAULT NULL,
  as_built_top_texture INTEGER DEFAULT NULL,
  as_built_mid_texture INTEGER DEFAULT NULL,
  as_built_bottom_texture INTEGER DEFAULT NULL,
  as_built_scroll INTEGER DEFAULT NULL,
  CONSTRAINT side$id PRIMARY KEY (id)
)^

CREATE TABLE subsector (
  id INTEGER NOT NULL,
  sector INTEGER NOT NULL,
  first_seg INTEGER NOT NULL,
  seg_count INTEGER NOT NULL,
  CONSTRAINT subsector$id PRIMARY KEY (id)
)^

CREATE TABLE vertex (
  id INTEGER NOT NULL,
  x INTEGER NOT NULL,
  y INTEGER NOT NULL,
  CONSTRAINT vertex$id PRIMARY KEY (id)
)^

SET TERM ; ^
COMMIT;
