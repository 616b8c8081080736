<%-- How Parlour should choose a cloze's gaps. --%>
@param parlour.web.Page page
@param parlour.web.fill.Making making
@param boolean english
!{String rule = making.get("rule").isEmpty() ? (english ? "kinds" : "every") : making.get("rule");}
<fieldset class="stack gap-rules choosing">
<legend>${page.say("maker.rule")}</legend>
@if(english)
    <div>
    <input type="radio" id="by-kinds" name="rule" value="kinds" checked="${rule.equals("kinds")}"><label for="by-kinds">${page.say("maker.rule.kinds")}</label>
    <div class="stack">@template.fill.choices(page = page, making = making)</div>
    </div>
@endif
<div>
<input type="radio" id="by-every" name="rule" value="every" checked="${rule.equals("every")}"><label for="by-every">${page.say("maker.rule.every")}</label>
<div class="field"><label for="every">${page.say("maker.interval")}</label><input id="every" name="every" type="number" min="2" max="1000" value="${making.get("every").isEmpty() ? String.valueOf(parlour.fill.make.ClozeGaps.USUAL_INTERVAL) : making.get("every")}"></div>
</div>
<div>
<input type="radio" id="by-list" name="rule" value="list" checked="${rule.equals("list")}"><label for="by-list">${page.say("maker.rule.list")}</label>
<div class="field"><label for="words">${page.say("maker.list")}</label><textarea id="words" name="words" rows="3">${making.get("words")}</textarea></div>
</div>
<div>
<input type="radio" id="by-click" name="rule" value="click" checked="${rule.equals("click")}"><label for="by-click">${page.say("maker.rule.click")}</label>
</div>
</fieldset>
