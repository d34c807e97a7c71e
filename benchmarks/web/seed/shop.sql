CREATE TABLE authors (id INTEGER PRIMARY KEY, name TEXT NOT NULL, country TEXT, born INTEGER);
CREATE TABLE books (
  id INTEGER PRIMARY KEY, title TEXT NOT NULL, author_id INTEGER REFERENCES authors (id),
  genre TEXT, price REAL, stock INTEGER DEFAULT 0
);
CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT, email TEXT, city TEXT, notes TEXT);
CREATE INDEX books_genre ON books (genre);
CREATE UNIQUE INDEX books_title ON books (title);
INSERT INTO authors VALUES
  (1, 'Ines Marlowe', 'Ireland', 1961), (2, 'Tariq Benali', 'Morocco', 1974),
  (3, 'Hana Sato', 'Japan', 1988), (4, 'Owen Pryce', 'Wales', 1952);
INSERT INTO books VALUES
  (1, 'The Salt Road', 2, 'travel', 14.5, 12), (2, 'Winter Orchard', 1, 'novel', 9.99, 40),
  (3, 'Paper Lanterns', 3, 'poetry', 7.25, 0), (4, 'A Field of Engines', 4, 'history', 22.0, 5),
  (5, 'Low Tide', 1, 'novel', 11.75, 18), (6, 'Counting Swifts', 3, 'nature', 16.4, 27);
INSERT INTO customers VALUES
  (1, 'Greta Lund', 'greta@example.org', 'Bergen', NULL),
  (2, 'Paulo Reis', 'paulo@example.org', 'Porto', 'Collects first editions'),
  (3, 'Mina Park', 'mina@example.org', 'Busan', NULL);
