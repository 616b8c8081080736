@param parlour.web.Page page
@param parlour.web.stories.Screen screen
@template.csrf(page = page)
<input type="hidden" name="turn" value="${screen.sitting().turn()}">
