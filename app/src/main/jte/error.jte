@param parlour.web.Page page
@param int status
@param String title
@param String message
@template.layout(page = page, title = title, width = "narrow", content = @`
    <h1>${title}</h1>
    <p class="lead keep-lines">${message}</p>
    @if(status == 401)
        @template.hostKey(page = page)
    @endif
    <p><a class="button quiet" href="/">Back to the parlour</a></p>
`)
