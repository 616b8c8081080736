@param parlour.text.Language language
@param String pane
<button type="button" role="tab" id="${pane}-tab" aria-controls="${pane}">@template.workshop.icon(pane)${language.say("workshop.tab." + pane)}</button>
