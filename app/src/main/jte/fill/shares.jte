@import java.time.ZoneId
@import java.time.format.DateTimeFormatter
@import java.util.Locale
@import parlour.fill.SharedStory
@param parlour.web.Page page
@param java.util.List<SharedStory> shares
!{DateTimeFormatter day = DateTimeFormatter.ofPattern(page.say("share.date"), Locale.forLanguageTag(page.language().tag())).withZone(ZoneId.systemDefault());}
@template.fill.frame(page = page, title = page.say("share.title"), current = "shared", content = @`
    <h1>${page.say("share.title")}</h1>
    <p class="lead">${page.isHost() ? "As the host, you see the latest stories that anyone has shared here." : page.say("share.lead")}</p>
    @if(shares.isEmpty())
        <p>${page.say("share.none")} <a href="/fill">${page.say("share.none-link")}</a></p>
    @else
        <ul class="cards">
        @for(SharedStory shared : shares)
            <li class="card template">
            <h2><a href="/fill/shared/${shared.id()}">${shared.story().title().isEmpty() ? page.say("share.untitled") : shared.story().title()}</a></h2>
            <form class="spread" method="post" action="/fill/shared/${shared.id()}/delete" data-confirm="${page.say("share.delete-question")}">
            @template.once()
            @template.csrf(page = page)
            <span class="hint">${day.format(shared.sharedAt())}</span>
            <button class="danger small">${page.say("share.delete")}</button>
            </form>
            </li>
        @endfor
        </ul>
    @endif
`)
