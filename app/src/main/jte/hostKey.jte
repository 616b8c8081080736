@param parlour.web.Page page
@param String next = ""
<form method="post" action="/host" class="card stack">
    @template.csrf(page = page)
    <input type="hidden" name="next" value="${next}">
    <p>Open the host link that <code>parlour serve</code> printed when it started, or paste the key from its end here.</p>
    <div class="field">
        <label for="host-key">Host key</label>
        <div class="search">
            <input id="host-key" name="key" type="password" autocomplete="off" required>
            <button>Be the host</button>
        </div>
    </div>
</form>
