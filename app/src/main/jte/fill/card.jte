@import parlour.web.Links
@param parlour.web.Page page
@param parlour.library.ShelvedTemplate shelved
@param parlour.web.fill.Browsing browsing
<li class="card template">
<h3 lang="${shelved.template().language()}"><a href="${browsing.link("/fill/play/" + Links.segment(shelved.name()))}">${shelved.template().title()}</a></h3>
<p class="spread hint">
<span>${shelved.template().isCloze() ? page.say("fill.gaps", shelved.template().blanks().size()) : page.say("fill.words", shelved.questions().size())}@for(String tag : shelved.template().tags()) · ${tag}@endfor</span>
<span class="row">
<a href="${Links.of("/fill/print", "template", shelved.name())}" aria-label="${page.say("shelf.pdf-of", shelved.template().title())}">PDF</a>
@if(!shelved.template().answers().isEmpty())
    <a href="${Links.of("/fill/print", "template", shelved.name(), "key", "on")}" aria-label="${page.say("shelf.keyed-pdf-of", shelved.template().title())}">${page.say("shelf.keyed-pdf")}</a>
@endif
</span>
</p>
@if(page.isHost() && !shelved.file().bundled())
    <details>
    <summary>Delete…</summary>
    <form method="post" action="/fill/delete">
    @template.once()
    @template.csrf(page = page)
    <button class="danger small" name="template" value="${shelved.name()}">${shelved.isInPack() ? "Delete every story in " + shelved.file().name() : "Delete it for good"}</button>
    </form>
    </details>
@endif
</li>
