@import parlour.pdf.Paper
@param parlour.web.Page page
@param Paper paper
<select name="paper" aria-label="${page.say("paper.size")}">
<option value="a4" selected="${paper == Paper.A4}">A4</option>
<option value="letter" selected="${paper == Paper.LETTER}">${page.say("paper.letter")}</option>
</select>
