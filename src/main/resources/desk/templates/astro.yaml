# The front matter of a post exported to Astro. Make it match your collection's schema.
# $name is required and $name? is optional. Values come from --date, --set and the draft's own
# front matter.
title: $title
description: $description
pubDate: $date
author: $author?
tags: $tags?
heroImage: $heroImage?
draft: true
