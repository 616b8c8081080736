<%-- Buttons that take a made template to a room. --%>
@param parlour.web.Page page
