@param parlour.web.Page page
@param String problem
@param String code
@param String next
@template.layout(page = page, title = page.say("classes.signIn.title"), width = "narrow", styles = "classes/classes", scripts = "classes/sign-in", content = @`
    <div class="stack">
        <h1>${page.say("classes.signIn.title")}</h1>
        <p class="lead">${page.say("classes.signIn.lead")}</p>
        @if(page.signedInElsewhere())
            <p class="notice">${page.say("classes.signIn.elsewhere")}</p>
        @endif
        @if(!problem.isEmpty())
            <p class="notice bad" role="alert">${problem}</p>
        @endif
        @template.classes.pupil.codeForm(page = page, code = code, next = next, focus = true)
        <p>${page.say("classes.signIn.lost")}</p>
        <p><a href="/classes">${page.say("classes.signIn.teacher")}</a></p>
    </div>
`)
