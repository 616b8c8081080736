@param parlour.web.Page page
@param int status
@param String title
@param String message
@param String next
@template.layout(page = page, title = title, width = "narrow", content = @`
    <h1>${title}</h1>
    <p class="lead keep-lines">${message}</p>
    @if(status == 401)
        @template.hostKey(page = page, next = next)
    @endif
    <p><a class="button quiet" href="/">${page.say("error.back")}</a></p>
`)
