@import parlour.text.Plural
@import parlour.web.Links
@param parlour.web.Page page
@param parlour.library.ShelvedTemplate shelved
<li class="card template">
<h3><a href="/fill/play/${Links.segment(shelved.name())}">${shelved.template().title()}</a></h3>
<p class="spread hint">
<span>${Plural.of(shelved.questions().size(), "word")}@for(String tag : shelved.template().tags()) · ${tag}@endfor</span>
<a href="${Links.of("/fill/print", "template", shelved.name())}" aria-label="PDF worksheet of ${shelved.template().title()}">PDF</a>
</p>
@if(page.isHost() && !shelved.file().bundled())
    <details>
    <summary>Delete…</summary>
    <form method="post" action="/fill/delete">
    @template.csrf(page = page)
    <button class="danger small" name="template" value="${shelved.name()}">${shelved.isInPack() ? "Delete every story in " + shelved.file().name() : "Delete it for good"}</button>
    </form>
    </details>
@endif
</li>
