<%-- A pupil's fill-in on its sheet, and a way to play it afresh. --%>
@param parlour.web.Page page
@param parlour.classes.FillInWork fillIn
@template.fill.sheet(story = fillIn.story(), language = page.language())
<form method="post" action="/fill" class="no-print">
    @template.csrf(page = page)
    <input type="hidden" name="source" value="${fillIn.source()}">
    <button class="quiet" name="do" value="again">${page.say("classes.fillIns.again")}</button>
</form>
