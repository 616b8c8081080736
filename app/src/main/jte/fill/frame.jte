<%-- Every fill-in page has the same styles and scripts, so that revisit.js can show any of them in place of another. --%>
@param parlour.web.Page page
@param String title
@param gg.jte.Content content
@param String current = ""
@template.layout(page = page, title = title, styles = "fill/fill fill/sheet fill/cloze fill/make", scripts = "fill/fill", messages = "fill cloze", content = @`
    <nav class="fill-nav no-print" aria-label="${page.say("shelf.nav")}">
    <a href="/fill" aria-current="${current.equals("play") ? "page" : null}">${page.say("shelf.nav.play")}</a>
    <a href="/fill/all" aria-current="${current.equals("all") ? "page" : null}">${page.say("fill.all-stories")}</a>
    <a href="/fill/make" aria-current="${current.equals("make") ? "page" : null}">${page.say("shelf.nav.make")}</a>
    <a href="/fill/shared" aria-current="${current.equals("shared") ? "page" : null}">${page.say("shelf.nav.shared")}</a>
    </nav>
    ${content}
`)
