@import parlour.fill.print.Paper
@param Paper paper
<select name="paper" aria-label="Paper size">
<option value="a4" selected="${paper == Paper.A4}">A4</option>
<option value="letter" selected="${paper == Paper.LETTER}">Letter</option>
</select>
