<%-- Names this copy of a form, so that sending it twice does one thing. See parlour.web.Repeats. --%>
<input type="hidden" name="once" value="${java.util.UUID.randomUUID().toString()}">
