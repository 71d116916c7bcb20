<br /><b>Warning</b><rss><channel><!-- c --><?p i?><item><title a=b>One < two</title><description>a<br>b<p>c</description><item><title>Two</title></item></channel></rss
