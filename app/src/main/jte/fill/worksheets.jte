<%-- The sheets of a PDF, for a browser to print instead. --%>
@import parlour.fill.Template
@import parlour.fill.cloze.Cloze
@import parlour.fill.page.ClozeHtml
@import parlour.fill.page.SheetHtml
@import parlour.fill.print.Worksheet
@param parlour.web.Page page
@param java.util.List<Worksheet> sheets
@param boolean keys
@for(Worksheet sheet : sheets)
    !{Template form = sheet.template();}
    @if(form.isCloze())
        <section class="paper-page">
        @template.fill.pupilLine(sheet = sheet)
        <p class="hint">${sheet.instructions()}</p>
        $unsafe{ClozeHtml.sheet(Cloze.of(form), false, sheet.language())}
        </section>
    @else
        <section class="paper-page">
        @template.fill.pupilLine(sheet = sheet)
        <h2>${sheet.title()}</h2>
        <p class="hint">${sheet.instructions()}</p>
        <ol class="paper-questions">
        @for(var question : form.questions())
            <li><b>${question.blank().prompt(sheet.language())}</b> <small>${question.hint().in(sheet.language())}</small></li>
        @endfor
        </ol>
        </section>
        <section class="paper-page">
        @template.fill.pupilLine(sheet = sheet)
        $unsafe{SheetHtml.of(form.unfilled(), sheet.language())}
        @if(!sheet.bank().isEmpty())
            <h3>${sheet.language().say("cloze.bank")}</h3>
            <ul class="chips">@for(String word : sheet.bank())<li class="chip">${word}</li>@endfor</ul>
        @endif
        </section>
    @endif
@endfor
@for(Worksheet sheet : sheets)
    @if(keys && sheet.template().hasAnswers())
        <section class="paper-page">
        <h2>${sheet.keyTitle()}</h2>
        $unsafe{sheet.template().isCloze() ? ClozeHtml.sheet(Cloze.of(sheet.template()), true, sheet.language()) : SheetHtml.of(sheet.template().fillLiterally(sheet.template().answers()), sheet.language())}
        </section>
    @endif
@endfor
