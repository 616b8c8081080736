@param parlour.web.Page page
@param String sheets
@param java.util.List<parlour.text.Message> notices
@param String fileName
@param String pdf
@template.fill.frame(page = page, title = page.say("paper.print-page"), content = @`
    <div class="notice stack no-print printable-notice">
    <h1>${page.say("paper.print-page")}</h1>
    <p>${page.say("paper.lacks-letters")}</p>
    @for(var notice : notices)
        @if(!notice.key().equals("paper.boxes"))<p>${notice.in(page.language())}</p>@endif
    @endfor
    <div class="row">
    <button class="needs-script" type="button" data-print>${page.say("fill.print")}</button>
    <a class="button quiet" download="${fileName}" href="data:application/pdf;base64,${pdf}">${page.say("paper.pdf-anyway")}</a>
    </div>
    </div>
    $unsafe{sheets}
`)
