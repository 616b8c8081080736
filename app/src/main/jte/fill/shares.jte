@import java.time.ZoneId
@import java.time.format.DateTimeFormatter
@import java.util.Locale
@import parlour.fill.SharedStory
@param parlour.web.Page page
@param java.util.List<SharedStory> shares
!{DateTimeFormatter day = DateTimeFormatter.ofPattern("d MMMM yyyy", Locale.UK).withZone(ZoneId.systemDefault());}
@template.layout(page = page, title = "Shared stories", styles = "fill/fill", content = @`
    @template.fill.nav(current = "shared")
    <h1>Shared stories</h1>
    <p class="lead">${page.isHost() ? "As the host, you see the latest stories that anyone has shared here." : "These are the stories shared from this browser. Each link lasts until you delete it."}</p>
    @if(shares.isEmpty())
        <p>There are none. <a href="/fill">Play a fill-in</a>, then press Share.</p>
    @else
        <ul class="cards">
        @for(SharedStory shared : shares)
            <li class="card template">
            <h2><a href="/fill/shared/${shared.id()}">${shared.story().title().isEmpty() ? "A story with no title" : shared.story().title()}</a></h2>
            <form class="spread" method="post" action="/fill/shared/${shared.id()}/delete">
            @template.csrf(page = page)
            <span class="hint">${day.format(shared.sharedAt())}</span>
            <button class="danger small">Delete</button>
            </form>
            </li>
        @endfor
        </ul>
    @endif
`)
