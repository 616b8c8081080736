<%-- A button that takes the editor to a line. --%>
@param parlour.text.Position position
<button type="button" class="link" data-file="${position.file()}" data-line="${position.line()}">line ${position.line()}</button>