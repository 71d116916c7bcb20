-- Work that has used up its attempts, so that it is counted without reading the rest.
create index source_parked on source (id) where due_at is null and last_error is not null;
create index lane_parked on lane (id) where due_at is null and last_error is not null;
create index full_text_parked on full_text (id) where due_at is null and last_error is not null;
create index alert_parked on alert (id) where due_at is null and last_error is not null;
create index lead_parked on lead (id) where due_at is null and last_error is not null;
create index story_parked on story (id) where due_at is null and last_error is not null;
create index acceptance_parked on acceptance (id) where due_at is null and last_error is not null;

create index source_named on source (name); -- removed ones too, whose items stay
create index source_paused on source (id) where active = 1 and paused = 1;
create index source_items on source (items); -- added up without reading the wide rows

create index draft_status on draft (status, created_at, id);
