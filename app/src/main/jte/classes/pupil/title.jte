@param parlour.web.Page page
@param String title
<bdi>${title.isBlank() ? page.say("classes.untitled") : title}</bdi>
