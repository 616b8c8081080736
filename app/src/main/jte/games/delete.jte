@import parlour.web.Page
@param Page page
@param String name
@template.layout(page = page, title = "Delete " + name, width = "narrow", content = @`
    <h1>Delete ${name}?</h1>
    <p>This takes the list out of the library for good, with any earlier copies that it replaced.</p>
    <form class="row" method="post">
        @template.csrf(page = page)
        <button class="danger">Delete it</button>
        <a class="button quiet" href="/games/catalogs">Keep it</a>
    </form>
`)
