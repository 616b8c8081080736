@param parlour.web.Page page
<input type="hidden" name="csrf" value="${page.csrf()}">
