@param parlour.web.Page page
@param parlour.web.Network network
@param String problem
@param java.util.List<parlour.classes.SchoolClass> classes
@param boolean hasRoom
@template.layout(page = page, title = "The host", styles = "site/host", scripts = "site/host", content = @`
    <div class="stack" lang="en">
        <h1>You are the host</h1>
        <p class="lead">Parlour is running, and everything stays on this computer. To play by yourself, just <a href="/stories">pick a story</a>. For a class or a club:</p>
        @if(!problem.isEmpty())
            <p class="notice bad" role="alert">${problem}</p>
        @endif
        <ol class="first-steps">
            <li id="devices" class="card stack" data-follows="/host">@template.host.devices(page = page, network = network)</li>
            <li class="card stack">
                <h2 class="${classes.isEmpty() ? null : "done"}">Make a class</h2>
                <p>For work that lasts. Paste the names and print a card each. Pupils then find their own stories on any device, and you read and answer them.</p>
                <p class="row">
                    @for(var group : classes)<a class="button" href="/classes/${group.id()}"><bdi>${group.name()}</bdi></a>@endfor
                    <a class="${classes.isEmpty() ? "button" : null}" href="/classes">${classes.isEmpty() ? "Make a class" : "Make another"}</a>
                </p>
            </li>
            <li class="card stack">
                <h2 class="${hasRoom ? "done" : null}">Open a room</h2>
                <p>For playing together now. The story is on the projector, and everyone votes or sends words from their own device. It needs no class.</p>
                <form class="row" method="post" action="/rooms">
                    @template.csrf(page = page)
                    @template.once()
                    @if(hasRoom)<a class="button" href="/rooms">Back to your rooms</a>@else<button>Open a room</button>@endif
                </form>
            </li>
        </ol>
        <h2 class="further">Make your own, and take it away</h2>
        <ul class="cards">
            <li class="card stack">
                <h3>Stories</h3>
                <p>Write one on cards, or open one from Twine. Download any as a web page, or as a book to print.</p>
                <a href="/workshop">Open the workshop</a>
            </li>
            <li class="card stack">
                <h3>Fill-ins and worksheets</h3>
                <p>Paste any text to make a game or a cloze exercise, for the screen or for paper.</p>
                <a href="/fill/make">Make a fill-in</a>
            </li>
            <li class="card stack">
                <h3>Parlour in one file</h3>
                <p>The workshop and your library, for a USB stick or a shared drive. A story with a mistake in it is left out.</p>
                <a href="/pocket">Download it</a>
            </li>
        </ul>
        <form method="post" action="/host/leave">
            @template.csrf(page = page)
            <button class="quiet small">Stop being the host in this browser</button>
        </form>
    </div>
`)
