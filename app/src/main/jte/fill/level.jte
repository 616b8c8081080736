@import parlour.fill.cloze.ClozeLevel
@param parlour.web.Page page
@param String chosen
<select name="level" aria-label="${page.say("maker.level")}">
@for(ClozeLevel level : ClozeLevel.values())
    <option value="${level.keyword()}" selected="${ClozeLevel.named(chosen).equals(java.util.List.of(level))}">${level.title().in(page.language())}</option>
@endfor
<option value="all" selected="${chosen.equals("all")}">${page.say("maker.all-levels")}</option>
</select>
