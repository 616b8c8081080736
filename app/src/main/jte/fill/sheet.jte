<%-- A story on its sheet of paper. Only the first `shown` of its lines are sent. Styled by sheet.css. --%>
@param parlour.fill.FilledStory story
@param java.util.List<String> givenBy = java.util.List.of()
@param int shown = Integer.MAX_VALUE
@param parlour.text.Language language = parlour.text.Language.ENGLISH
$unsafe{parlour.fill.page.SheetHtml.of(story, givenBy, shown, language)}
