-- The transactions of tpcc.py, written by hand. benchmark.py compares the two.
SET TERM ^ ;

CREATE EXCEPTION unknown_item 'There is no such item'^

-- Each line is 28 characters: 11 for the item, 11 for the supplying warehouse and 6 for the quantity.
CREATE FUNCTION new_order (w INTEGER, d SMALLINT, c INTEGER, lines VARBINARY(420), now TIMESTAMP)
RETURNS NUMERIC(12, 2)
AS
DECLARE warehouse_tax NUMERIC(4, 4);
DECLARE district_tax NUMERIC(4, 4);
DECLARE discount NUMERIC(4, 4);
DECLARE o INTEGER;
DECLARE line_count INTEGER;
DECLARE n INTEGER = 0;
DECLARE all_local SMALLINT = 1;
DECLARE item INTEGER;
DECLARE supplier INTEGER;
DECLARE quantity INTEGER;
DECLARE price NUMERIC(5, 2);
DECLARE label CHAR(24);
DECLARE total NUMERIC(12, 2) = 0;
BEGIN
  SELECT w_tax FROM warehouse WHERE w_id = :w INTO warehouse_tax;
  UPDATE district SET d_next_o_id = d_next_o_id + 1 WHERE d_w_id = :w AND d_id = :d
  RETURNING OLD.d_next_o_id, d_tax INTO o, district_tax;
  SELECT c_discount FROM customer WHERE c_w_id = :w AND c_d_id = :d AND c_id = :c INTO discount;
  line_count = OCTET_LENGTH(lines) / 28;
  WHILE (n < line_count AND all_local = 1) DO
  BEGIN
    IF (CAST(SUBSTRING(lines FROM n * 28 + 12 FOR 11) AS INTEGER) <> w) THEN all_local = 0;
    n = n + 1;
  END
  INSERT INTO orders VALUES (:w, :d, :o, :c, :now, NULL, :line_count, :all_local);
  INSERT INTO new_order VALUES (:w, :d, :o);
  n = 0;
  WHILE (n < line_count) DO
  BEGIN
    item = SUBSTRING(lines FROM n * 28 + 1 FOR 11);
    supplier = SUBSTRING(lines FROM n * 28 + 12 FOR 11);
    quantity = SUBSTRING(lines FROM n * 28 + 23 FOR 6);
    n = n + 1;
    SELECT i_price FROM item WHERE i_id = :item INTO price;
    IF (ROW_COUNT = 0) THEN EXCEPTION unknown_item;
    UPDATE stock SET
      s_quantity = s_quantity - :quantity + IIF(s_quantity - :quantity >= 10, 0, 91),
      s_ytd = s_ytd + :quantity,
      s_order_cnt = s_order_cnt + 1,
      s_remote_cnt = s_remote_cnt + IIF(:supplier = :w, 0, 1)
    WHERE s_w_id = :supplier AND s_i_id = :item
    RETURNING IIF(:d = 1, s_dist_01, s_dist_02) INTO label;
    INSERT INTO order_line
    VALUES (:w, :d, :o, :n, :item, :supplier, NULL, :quantity, :quantity * :price, :label);
    total = total + quantity * price;
  END
  RETURN total * (1 - discount) * (1 + warehouse_tax + district_tax);
END^

CREATE FUNCTION middle_namesake (w INTEGER, d SMALLINT, last_name VARCHAR(16)) RETURNS INTEGER
AS
DECLARE n INTEGER;
DECLARE c INTEGER;
BEGIN
  SELECT COUNT(*) FROM customer WHERE c_w_id = :w AND c_d_id = :d AND c_last = :last_name INTO n;
  SELECT FIRST 1 SKIP ((:n - 1) / 2) c_id FROM customer
  WHERE c_w_id = :w AND c_d_id = :d AND c_last = :last_name ORDER BY c_first INTO c;
  RETURN c;
END^

CREATE FUNCTION payment (
  w INTEGER, d SMALLINT, c INTEGER, last_name VARCHAR(16), amount NUMERIC(12, 2), now TIMESTAMP
) RETURNS NUMERIC(12, 2)
AS
DECLARE warehouse_name VARCHAR(10);
DECLARE district_name VARCHAR(10);
DECLARE balance NUMERIC(12, 2);
BEGIN
  UPDATE warehouse SET w_ytd = w_ytd + :amount WHERE w_id = :w RETURNING w_name INTO warehouse_name;
  UPDATE district SET d_ytd = d_ytd + :amount WHERE d_w_id = :w AND d_id = :d
  RETURNING d_name INTO district_name;
  IF (c IS NULL) THEN c = middle_namesake(w, d, last_name);
  UPDATE customer SET
    c_balance = c_balance - :amount,
    c_ytd_payment = c_ytd_payment + :amount,
    c_payment_cnt = c_payment_cnt + 1,
    c_data = IIF(c_credit = 'BC', LEFT(:c || ' ' || :d || ' ' || :w || ' ' || :amount || ' ' || c_data, 500), c_data)
  WHERE c_w_id = :w AND c_d_id = :d AND c_id = :c RETURNING c_balance INTO balance;
  INSERT INTO history VALUES (:w, :d, :c, :w, :d, :now, :amount, :warehouse_name || '    ' || :district_name);
  RETURN balance;
END^

CREATE PROCEDURE order_status (w INTEGER, d SMALLINT, c INTEGER, last_name VARCHAR(16))
RETURNS (order_number INTEGER, item INTEGER, quantity SMALLINT, amount NUMERIC(12, 2), delivered_at TIMESTAMP)
AS
BEGIN
  IF (c IS NULL) THEN c = middle_namesake(w, d, last_name);
  SELECT MAX(o_id) FROM orders WHERE o_w_id = :w AND o_d_id = :d AND o_c_id = :c INTO order_number;
  FOR SELECT ol_i_id, ol_quantity, ol_amount, ol_delivery_d FROM order_line
      WHERE ol_w_id = :w AND ol_d_id = :d AND ol_o_id = :order_number ORDER BY ol_number
      INTO item, quantity, amount, delivered_at
  DO SUSPEND;
END^

CREATE FUNCTION delivery (w INTEGER, carrier SMALLINT, now TIMESTAMP) RETURNS INTEGER
AS
DECLARE d SMALLINT;
DECLARE o INTEGER;
DECLARE c INTEGER;
DECLARE total NUMERIC(12, 2);
DECLARE delivered INTEGER = 0;
BEGIN
  FOR SELECT d_id FROM district WHERE d_w_id = :w INTO d DO
  BEGIN
    SELECT FIRST 1 no_o_id FROM new_order WHERE no_w_id = :w AND no_d_id = :d
    ORDER BY no_w_id, no_d_id, no_o_id INTO o;
    IF (ROW_COUNT = 0) THEN CONTINUE;
    DELETE FROM new_order WHERE no_w_id = :w AND no_d_id = :d AND no_o_id = :o;
    UPDATE orders SET o_carrier_id = :carrier WHERE o_w_id = :w AND o_d_id = :d AND o_id = :o
    RETURNING o_c_id INTO c;
    UPDATE order_line SET ol_delivery_d = :now WHERE ol_w_id = :w AND ol_d_id = :d AND ol_o_id = :o;
    SELECT SUM(ol_amount) FROM order_line WHERE ol_w_id = :w AND ol_d_id = :d AND ol_o_id = :o INTO total;
    UPDATE customer SET c_balance = c_balance + :total, c_delivery_cnt = c_delivery_cnt + 1
    WHERE c_w_id = :w AND c_d_id = :d AND c_id = :c;
    delivered = delivered + 1;
  END
  RETURN delivered;
END^

CREATE FUNCTION stock_level (w INTEGER, d SMALLINT, threshold SMALLINT) RETURNS INTEGER
AS
DECLARE next_order INTEGER;
BEGIN
  SELECT d_next_o_id FROM district WHERE d_w_id = :w AND d_id = :d INTO next_order;
  RETURN (
    SELECT COUNT(DISTINCT s_i_id) FROM order_line JOIN stock ON s_w_id = :w AND s_i_id = ol_i_id
    WHERE ol_w_id = :w AND ol_d_id = :d AND ol_o_id >= :next_order - 20 AND ol_o_id < :next_order
      AND s_quantity < :threshold);
END^

SET TERM ; ^
COMMIT;
