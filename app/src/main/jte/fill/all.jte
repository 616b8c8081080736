@import java.util.List
@import parlour.fill.english.Sentences
@import parlour.library.ShelvedTemplate
@import parlour.library.TemplateShelf
@import parlour.text.Plural
@import parlour.web.Links
@param parlour.web.Page page
@param List<ShelvedTemplate> found
@param List<String> tags
@param parlour.web.fill.Browsing browsing
@param java.util.Optional<ShelvedTemplate> saved
@param List<String> problems
@param parlour.pdf.Paper paper
!{String tag = browsing.tag();}
!{String search = browsing.search();}
@template.fill.frame(page = page, title = page.say("shelf.title"), current = "all", content = @`
    <h1>${page.say("shelf.title")}</h1>
    <div class="stack">
    @if(saved.isPresent())
        <p class="notice good" role="status"><a href="/fill/play/${Links.segment(saved.get().name())}">${saved.get().template().title()}</a> is in the library.</p>
    @endif
    @if(!problems.isEmpty())
        <details class="notice">
        <summary>${Plural.of(problems.size(), "template")} in the library could not be used</summary>
        @for(String problem : problems)
            <pre>${problem}</pre>
        @endfor
        </details>
    @endif
    <form class="search" action="/fill/all" role="search">
    <input type="search" name="q" value="${search}" aria-label="${page.say("shelf.search-label")}" placeholder="${page.say("shelf.search-example")}">
    <button>${page.say("shelf.search")}</button>
    </form>
    <div class="sideways">
    <ul class="chips" aria-label="${page.say("shelf.tags")}">
    <li><a class="chip" href="/fill/all" aria-current="${tag.isEmpty() && search.isEmpty() ? "true" : null}">${page.say("shelf.every-tag")}</a></li>
    @for(String each : tags)
        <li class="${each.equalsIgnoreCase(tag) ? "current" : null}"><a class="chip" href="${Links.of("/fill/all", "tag", each)}" aria-current="${each.equalsIgnoreCase(tag) ? "true" : null}">${each}</a></li>
    @endfor
    </ul>
    </div>
    @if(found.isEmpty())
        <p>${page.say("shelf.no-match")} <a href="/fill/make">${page.say("shelf.make-one")}</a></p>
    @else
        <form class="row" action="/fill/print">
        <input type="hidden" name="tag" value="${tag}">
        <input type="hidden" name="q" value="${search}">
        <span class="joined"><button class="quiet">${found.size() == 1 ? page.say("shelf.print-one") : page.say("shelf.print-all", found.size())}</button>@template.fill.paper(page = page, paper = paper)</span>
        <label><input type="checkbox" name="bank">${page.say("shelf.with-bank")}</label>
        @if(found.stream().anyMatch(shelved -> !shelved.template().answers().isEmpty()))
            <label><input type="checkbox" name="key">${page.say("shelf.with-keys")}</label>
        @endif
        <button class="quiet" formaction="/fill/export">${found.size() == 1 ? page.say("shelf.download") : page.say("shelf.download-all", found.size())}</button>
        </form>
    @endif
    </div>
    @for(var theme : TemplateShelf.byTheme(found).entrySet())
        <h2>${Sentences.capitalised(theme.getValue().get(0).template().tags().isEmpty() ? page.say("fill.no-theme") : theme.getKey())}</h2>
        <ul class="cards">
        @for(ShelvedTemplate shelved : theme.getValue())
            @template.fill.card(page = page, shelved = shelved, browsing = browsing)
        @endfor
        </ul>
    @endfor
`)
