alter table draft add constraint draft_needs_an_acceptance
  foreign key (brief_id) references acceptance (id);
