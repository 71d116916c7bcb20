-- A token is kept only as its SHA-256. A revoked one keeps its row, so that it cannot come back.
create table token (
  hash text primary key,
  name text not null,
  role text not null check (role in ('engineer', 'editor', 'tool')),
  created_at bigint not null,
  revoked_at bigint
);

-- Each node may start with an admin token of its own.
create unique index token_name on token (name) where revoked_at is null and name <> 'admin';
