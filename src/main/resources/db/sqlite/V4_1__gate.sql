-- Triggers, because SQLite checks foreign keys only on connections that ask it to.
create trigger gate_on_insert before insert on draft
when not exists (select 1 from acceptance where id = new.brief_id)
begin
  select raise(abort, 'draft_needs_an_acceptance');
end;

create trigger gate_on_update before update of brief_id on draft
when not exists (select 1 from acceptance where id = new.brief_id)
begin
  select raise(abort, 'draft_needs_an_acceptance');
end;

create trigger gate_on_delete before delete on acceptance
when exists (select 1 from draft where brief_id = old.id)
begin
  select raise(abort, 'draft_needs_an_acceptance');
end;
