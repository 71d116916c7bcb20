# The front matter of a page exported to Hugo. Make it match your archetype.
# $name is required and $name? is optional. Values come from --date, --set and the draft's own
# front matter.
title: $title
description: $description
date: $date
tags: $tags?
params:
  author: $author?
draft: true
