<feed xmlns="http://www.w3.org/2005/Atom" xml:base="/news/"><title type="html">A &lt;b>B&lt;/b></title><author><name>Desk</name></author>
<entry xml:base="2026/"><id>urn:1</id><link href="../a#b"/><link rel="enclosure" href="//cdn.example/a.mp3"/><updated>2026-08-15T09:00:00.5+02:00</updated>
<category term="t" label="T"/><summary mode="base64">SGk=</summary><content type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml">a<br/><a href="b">c</a></div></content></entry></feed>
