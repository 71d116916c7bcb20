-- The items that a run is handing over. No other run emits them until the claim ends.
create table action_claim (
  scope bigint not null,
  hash bigint not null,
  lease text not null,
  expires_at bigint not null,
  primary key (scope, hash)
) ${clustered};

-- A feed's last body and its validators, encrypted. See action.Copies.
create table action_copy (
  scope ${key},
  head ${bytes} not null,
  body ${bytes} not null
);
