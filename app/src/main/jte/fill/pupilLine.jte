@param parlour.fill.print.Worksheet sheet
<p class="pupil-line hint"><span>${sheet.language().say("paper.name")}</span> <span>${sheet.language().say("paper.date")}</span> ${sheet.dots()}</p>
