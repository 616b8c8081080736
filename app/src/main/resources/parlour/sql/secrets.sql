-- name: insert-if-absent
INSERT INTO secrets (name, secret) VALUES (:name, :secret) ON CONFLICT (name) DO NOTHING;

-- name: find
SELECT secret FROM secrets WHERE name = :name;
