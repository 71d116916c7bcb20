<rdf:RDF xmlns="http://purl.org/rss/1.0/" xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"><channel><title>T</title><items><rdf:Seq/></items></channel>
<item rdf:about="https://site.example/a"><title>A</title><dc:date>2026-08-15</dc:date></item></rdf:RDF>
