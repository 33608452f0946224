-- TPC-C's nine tables. Addresses and most other columns that no transaction uses are left out.
SET TERM ^ ;

CREATE TABLE warehouse (
  w_id INTEGER NOT NULL PRIMARY KEY,
  w_name VARCHAR(10) NOT NULL,
  w_tax NUMERIC(4, 4) NOT NULL,
  w_ytd NUMERIC(12, 2) NOT NULL
)^

CREATE TABLE district (
  d_w_id INTEGER NOT NULL REFERENCES warehouse,
  d_id SMALLINT NOT NULL,
  d_name VARCHAR(10) NOT NULL,
  d_tax NUMERIC(4, 4) NOT NULL,
  d_ytd NUMERIC(12, 2) NOT NULL,
  d_next_o_id INTEGER NOT NULL,
  PRIMARY KEY (d_w_id, d_id)
)^

CREATE TABLE customer (
  c_w_id INTEGER NOT NULL,
  c_d_id SMALLINT NOT NULL,
  c_id INTEGER NOT NULL,
  c_first VARCHAR(16) NOT NULL,
  c_last VARCHAR(16) NOT NULL,
  c_credit CHAR(2) NOT NULL,
  c_discount NUMERIC(4, 4) NOT NULL,
  c_balance NUMERIC(12, 2) NOT NULL,
  c_ytd_payment NUMERIC(12, 2) NOT NULL,
  c_payment_cnt INTEGER NOT NULL,
  c_delivery_cnt INTEGER NOT NULL,
  c_data VARCHAR(500) NOT NULL,
  PRIMARY KEY (c_w_id, c_d_id, c_id),
  FOREIGN KEY (c_w_id, c_d_id) REFERENCES district
)^

CREATE INDEX customer_name ON customer (c_w_id, c_d_id, c_last, c_first)^

CREATE TABLE history (
  h_c_w_id INTEGER NOT NULL,
  h_c_d_id SMALLINT NOT NULL,
  h_c_id INTEGER NOT NULL,
  h_w_id INTEGER NOT NULL,
  h_d_id SMALLINT NOT NULL,
  h_date TIMESTAMP NOT NULL,
  h_amount NUMERIC(6, 2) NOT NULL,
  h_data VARCHAR(24) NOT NULL,
  FOREIGN KEY (h_c_w_id, h_c_d_id, h_c_id) REFERENCES customer,
  FOREIGN KEY (h_w_id, h_d_id) REFERENCES district
)^

CREATE TABLE item (
  i_id INTEGER NOT NULL PRIMARY KEY,
  i_name VARCHAR(24) NOT NULL,
  i_price NUMERIC(5, 2) NOT NULL,
  i_data VARCHAR(50) NOT NULL
)^

CREATE TABLE stock (
  s_w_id INTEGER NOT NULL REFERENCES warehouse,
  s_i_id INTEGER NOT NULL REFERENCES item,
  s_quantity SMALLINT NOT NULL,
  s_dist_01 CHAR(24) NOT NULL,
  s_dist_02 CHAR(24) NOT NULL,
  s_ytd INTEGER NOT NULL,
  s_order_cnt INTEGER NOT NULL,
  s_remote_cnt INTEGER NOT NULL,
  s_data VARCHAR(50) NOT NULL,
  PRIMARY KEY (s_w_id, s_i_id)
)^

CREATE TABLE orders (
  o_w_id INTEGER NOT NULL,
  o_d_id SMALLINT NOT NULL,
  o_id INTEGER NOT NULL,
  o_c_id INTEGER NOT NULL,
  o_entry_d TIMESTAMP NOT NULL,
  o_carrier_id SMALLINT,
  o_ol_cnt SMALLINT NOT NULL,
  o_all_local SMALLINT NOT NULL,
  PRIMARY KEY (o_w_id, o_d_id, o_id),
  FOREIGN KEY (o_w_id, o_d_id, o_c_id) REFERENCES customer
)^

CREATE TABLE new_order (
  no_w_id INTEGER NOT NULL,
  no_d_id SMALLINT NOT NULL,
  no_o_id INTEGER NOT NULL,
  PRIMARY KEY (no_w_id, no_d_id, no_o_id),
  FOREIGN KEY (no_w_id, no_d_id, no_o_id) REFERENCES orders
)^

CREATE TABLE order_line (
  ol_w_id INTEGER NOT NULL,
  ol_d_id SMALLINT NOT NULL,
  ol_o_id INTEGER NOT NULL,
  ol_number SMALLINT NOT NULL,
  ol_i_id INTEGER NOT NULL,
  ol_supply_w_id INTEGER NOT NULL,
  ol_delivery_d TIMESTAMP,
  ol_quantity SMALLINT NOT NULL,
  ol_amount NUMERIC(6, 2) NOT NULL,
  ol_dist_info CHAR(24) NOT NULL,
  PRIMARY KEY (ol_w_id, ol_d_id, ol_o_id, ol_number),
  FOREIGN KEY (ol_w_id, ol_d_id, ol_o_id) REFERENCES orders,
  FOREIGN KEY (ol_supply_w_id, ol_i_id) REFERENCES stock
)^

SET TERM ; ^
COMMIT;
