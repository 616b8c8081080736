<%-- "I'm finished". Every page with a footer has it there. --%>
@param parlour.web.Page page
<form class="finish" method="post" action="/finish" data-forgets>
    @template.csrf(page = page)
    <span class="hint">${page.say("site.finish.hint")}</span>
    <button class="quiet small">${page.say("site.finish")}</button>
</form>
