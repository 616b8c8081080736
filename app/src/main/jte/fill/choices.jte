<%-- How Parlour should choose a passage's blanks. --%>
@import parlour.fill.Category
@import parlour.fill.make.Passage
@param parlour.web.fill.Making making
<div class="row">
<div class="field"><label for="count">How many blanks</label><input id="count" name="count" type="number" min="1" max="10000" value="${making.count()}" placeholder="to suit"></div>
<div class="field"><label for="seed">Seed</label><input id="seed" name="seed" type="number" min="0" max="999999999" value="${making.seed()}" placeholder="any" aria-describedby="seed-hint"></div>
</div>
<p class="hint" id="seed-hint">The same seed always gives the same blanks. Leave it empty for new ones each time.</p>
<fieldset>
<legend>Kinds of word</legend>
<div class="row">
@for(Category category : Passage.CATEGORIES)
    <label><input type="checkbox" name="category" value="${category.id()}" checked="${making.ticked().contains(category.id())}">${category.name()}</label>
@endfor
</div>
<p class="hint">Tick none to have every kind.</p>
</fieldset>
