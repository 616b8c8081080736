@param String current = ""
<nav class="fill-nav no-print" aria-label="Fill-ins">
<a href="/fill" aria-current="${current.equals("play") ? "page" : null}">Play</a>
<a href="/fill/all" aria-current="${current.equals("all") ? "page" : null}">All stories</a>
<a href="/fill/make" aria-current="${current.equals("make") ? "page" : null}">Make your own</a>
<a href="/fill/shared" aria-current="${current.equals("shared") ? "page" : null}">Shared</a>
</nav>
