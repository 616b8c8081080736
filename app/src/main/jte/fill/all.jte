@import java.util.List
@import parlour.fill.english.Sentences
@import parlour.library.ShelvedTemplate
@import parlour.library.TemplateShelf
@import parlour.text.Plural
@import parlour.web.Links
@param parlour.web.Page page
@param List<ShelvedTemplate> found
@param List<String> tags
@param String tag
@param String search
@param java.util.Optional<ShelvedTemplate> saved
@param List<String> problems
@param parlour.fill.print.Paper paper
@template.layout(page = page, title = "All fill-ins", styles = "fill/fill", content = @`
    @template.fill.nav(current = "all")
    <h1>All fill-ins</h1>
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
    <input type="search" name="q" value="${search}" aria-label="Search by title or tag" placeholder="A title or a tag">
    <button>Search</button>
    </form>
    <ul class="chips" aria-label="Tags">
    <li><a class="chip" href="/fill/all" aria-current="${tag.isEmpty() && search.isEmpty() ? "true" : null}">all</a></li>
    @for(String each : tags)
        <li><a class="chip" href="${Links.of("/fill/all", "tag", each)}" aria-current="${each.equalsIgnoreCase(tag) ? "true" : null}">${each}</a></li>
    @endfor
    </ul>
    @if(found.isEmpty())
        <p>Sorry, no story matches. You could <a href="/fill/make">make one</a>!</p>
    @else
        <form class="row" action="/fill/print">
        <input type="hidden" name="tag" value="${tag}">
        <input type="hidden" name="q" value="${search}">
        <span class="joined"><button class="quiet">Print ${found.size() == 1 ? "this one" : "all " + found.size()} (PDF)</button>@template.fill.paper(paper = paper)</span>
        <label><input type="checkbox" name="bank">With a word bank</label>
        </form>
    @endif
    </div>
    @for(var theme : TemplateShelf.byTheme(found).entrySet())
        <h2>${Sentences.capitalised(theme.getKey())}</h2>
        <ul class="cards">
        @for(ShelvedTemplate shelved : theme.getValue())
            @template.fill.card(page = page, shelved = shelved)
        @endfor
        </ul>
    @endfor
`)
