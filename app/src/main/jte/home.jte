@param parlour.web.Page page
@template.layout(page = page, title = "Text games", styles = "site/home", content = @`
    <div class="welcome">
        <img src="/assets/site/logo.svg" alt="" width="128" height="128">
        <h1>Come in and play</h1>
        <p class="lead">Text games for classrooms, clubs and families.</p>
    </div>
    <ul class="cards parts">
        <li class="card">
            <h2>Play a story</h2>
            <p class="taste terminal" aria-hidden="true"><span>The witch has taken Granny!<br>Will you rescue her? <b>y</b></span></p>
            <p>Choose your own way through an adventure, or write one and see it drawn as a map.</p>
            <p class="row"><a class="button" href="/stories">Pick a story</a> <a href="/workshop">Write one</a></p>
        </li>
        <li class="card">
            <h2>Play a fill-in</h2>
            <p class="taste pad" aria-hidden="true"><span>My <b>walrus</b> ate my<br><b>wobbly</b> homework.</span></p>
            <p>Give words for a story you cannot see, then read it aloud. Any text can be a game.</p>
            <p class="row"><a class="button" href="/fill">Play one</a> <a href="/fill/make">Make one</a></p>
        </li>
        <li class="card">
            <h2>Find a game</h2>
            <p class="taste chips" aria-hidden="true"><span class="chip">Co-op</span> <span class="chip">Puzzle</span> <s class="chip">Horror</s></p>
            <p>Say what you are in the mood for, and search your own list of games by its tags.</p>
            <p class="row"><a class="button" href="/games">Search by tags</a></p>
        </li>
    </ul>
    <section class="card spread together">
        <div>
            <h2>Playing together?</h2>
            <p>One big screen, a phone each, and no accounts.</p>
        </div>
        <p class="row"><a class="button" href="/join">Join a room</a> <a class="button quiet" href="/rooms">Open a room</a></p>
    </section>
`)
