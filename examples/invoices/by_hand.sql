-- The routines of invoices.py, written by hand. benchmark.py compares the two.
SET TERM ^ ;

CREATE EXCEPTION order_error 'The order can''t be changed in this way'^

CREATE FUNCTION open_order (customer INTEGER NOT NULL, ordered_on DATE NOT NULL) RETURNS INTEGER
AS
DECLARE order_no INTEGER;
BEGIN
  INSERT INTO orders (cust_no, ordered_on) VALUES (:customer, :ordered_on) RETURNING order_no INTO order_no;
  RETURN order_no;
END^

CREATE FUNCTION add_line (
  order_no INTEGER NOT NULL, sku VARCHAR(12) CHARACTER SET UTF8 NOT NULL, quantity INTEGER NOT NULL
) RETURNS SMALLINT
AS
DECLARE discount rate;
DECLARE price money;
DECLARE line_no SMALLINT;
BEGIN
  SELECT COALESCE(c.discount, 0) FROM orders o JOIN customers c ON c.cust_no = o.cust_no
  WHERE o.order_no = :order_no AND o.status = 'O' INTO discount;
  IF (ROW_COUNT = 0) THEN EXCEPTION order_error 'order ' || order_no || ' is not open';
  UPDATE products SET stock = stock - :quantity
  WHERE sku = :sku AND :quantity BETWEEN 1 AND stock RETURNING price INTO price;
  IF (ROW_COUNT = 0) THEN EXCEPTION order_error quantity || ' of ' || sku || ' are not in stock';
  SELECT COALESCE(MAX(line_no), 0) + 1 FROM order_lines WHERE order_no = :order_no INTO line_no;
  INSERT INTO order_lines VALUES (:order_no, :line_no, :sku, :quantity, :price * (1 - :discount));
  RETURN line_no;
END^

CREATE FUNCTION invoice_order (order_no INTEGER NOT NULL, issued_on DATE NOT NULL) RETURNS INTEGER
AS
DECLARE cust_no INTEGER;
DECLARE terms_days SMALLINT;
DECLARE net money;
DECLARE vat money;
DECLARE invoice_no INTEGER;
BEGIN
  SELECT c.cust_no, c.terms_days FROM orders o JOIN customers c ON c.cust_no = o.cust_no
  WHERE o.order_no = :order_no AND o.status = 'O' INTO cust_no, terms_days;
  IF (ROW_COUNT = 0) THEN EXCEPTION order_error 'order ' || order_no || ' is not open';
  SELECT SUM(l.quantity * l.unit_price), SUM(ROUND(l.quantity * l.unit_price * p."VAT Rate", 2))
  FROM order_lines l JOIN products p ON p.sku = l.sku WHERE l.order_no = :order_no INTO net, vat;
  IF (COALESCE(net, 0) = 0) THEN EXCEPTION order_error 'order ' || order_no || ' is empty';
  invoice_no = next_invoice_no(EXTRACT(YEAR FROM issued_on));
  INSERT INTO invoices (invoice_no, cust_no, due_on, net, vat)
  VALUES (:invoice_no, :cust_no, :issued_on + :terms_days, :net, :vat);
  UPDATE orders SET status = 'I', invoice_no = :invoice_no WHERE order_no = :order_no;
  RETURN invoice_no;
END^

CREATE FUNCTION pay (invoice_no INTEGER NOT NULL, amount money NOT NULL) RETURNS money
AS
DECLARE owed money;
BEGIN
  UPDATE invoices SET paid = paid + :amount WHERE invoice_no = :invoice_no RETURNING net + vat - paid INTO owed;
  IF (ROW_COUNT = 0) THEN EXCEPTION order_error 'there is no invoice ' || invoice_no;
  RETURN owed;
END^

CREATE FUNCTION reprice (category SMALLINT NOT NULL, percent NUMERIC(5, 2) NOT NULL) RETURNS INTEGER
AS
BEGIN
  UPDATE products SET price = price * (1 + :percent * 0.01) WHERE category = :category;
  RETURN ROW_COUNT;
END^

CREATE PROCEDURE cancel_empty_orders (before_day DATE NOT NULL)
AS
BEGIN
  UPDATE orders o SET status = 'X' WHERE o.status = 'O' AND o.ordered_on < :before_day
    AND NOT EXISTS (SELECT 1 FROM order_lines l WHERE l.order_no = o.order_no);
END^

CREATE PROCEDURE invoice_lines (invoice_no INTEGER NOT NULL)
RETURNS (line_no SMALLINT, product label, quantity INTEGER, amount money)
AS
BEGIN
  FOR SELECT l.line_no, p.name, l.quantity, l.quantity * l.unit_price
      FROM orders o JOIN order_lines l ON l.order_no = o.order_no JOIN products p ON p.sku = l.sku
      WHERE o.invoice_no = :invoice_no ORDER BY o.order_no, l.line_no
      INTO line_no, product, quantity, amount
  DO SUSPEND;
END^

CREATE PROCEDURE overdue (today DATE NOT NULL)
RETURNS (invoice INTEGER, customer label, days_late INTEGER, owed money)
AS
BEGIN
  FOR SELECT i.invoice_no, c.name, :today - i.due_on, i.net + i.vat - i.paid
      FROM invoices i JOIN customers c ON c.cust_no = i.cust_no
      WHERE i.due_on < :today AND i.paid < i.net + i.vat ORDER BY i.due_on, i.invoice_no
      INTO invoice, customer, days_late, owed
  DO SUSPEND;
END^

CREATE PROCEDURE best_customers (since DATE NOT NULL, most SMALLINT NOT NULL)
RETURNS (customer label, total money)
AS
BEGIN
  FOR SELECT c.name, best.total
      FROM (SELECT o.cust_no, SUM(l.quantity * l.unit_price) AS total
            FROM orders o JOIN order_lines l ON l.order_no = o.order_no WHERE o.ordered_on >= :since
            GROUP BY o.cust_no ORDER BY 2 DESC, 1 ROWS :most) best
      JOIN customers c ON c.cust_no = best.cust_no ORDER BY best.total DESC, best.cust_no
      INTO customer, total
  DO SUSPEND;
END^

SET TERM ; ^
COMMIT;
