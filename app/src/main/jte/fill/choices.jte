<%-- How Parlour should choose words by their kind. --%>
@import parlour.fill.Category
@import parlour.fill.make.Passage
@param parlour.web.Page page
@param parlour.web.fill.Making making
<div class="row">
<div class="field"><label for="count">${page.say("maker.count")}</label><input id="count" name="count" type="number" min="1" max="10000" value="${making.get("count")}" placeholder="${page.say("maker.count-example")}"></div>
<div class="field"><label for="seed">${page.say("maker.seed")}</label><input id="seed" name="seed" type="number" min="0" max="999999999" value="${making.get("seed")}" placeholder="${page.say("maker.seed-example")}" aria-describedby="seed-hint"></div>
</div>
<p class="hint" id="seed-hint">${page.say("maker.seed-hint")}</p>
<fieldset>
<legend>${page.say("maker.kinds")}</legend>
<div class="row">
@for(Category category : Passage.CATEGORIES)
    <label><input type="checkbox" name="category" value="${category.id()}" checked="${making.ticked().contains(category.id())}">${category.title().in(page.language())}</label>
@endfor
</div>
<p class="hint">${making.isCloze() ? page.say("maker.kinds-hint-cloze") : page.say("maker.kinds-hint")}</p>
</fieldset>
